"""The release. It is written out because the page ships the package without its metadata."""

__version__ = "0.1.0"
