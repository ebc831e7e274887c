"""The library: each task behind a function that takes paths and strings."""
