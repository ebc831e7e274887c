"""The packages that only some users install."""

from importlib.util import find_spec

from whowrote.errors import WhowroteError


def require(package: str, extra: str) -> None:
    if find_spec(package) is None:
        message = f"This needs {package}, which is not installed. Install it, or whowrote’s extra “{extra}”."
        raise WhowroteError("not-installed", message)
