"""The Python side of the page: one entry for the worker, and the texts it holds."""
