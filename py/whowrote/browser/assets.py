"""Files that the page fetches only when a task needs them: format libraries and reference statistics.

Python cannot wait for a download, so the task is abandoned, and run again once the worker has the file.
"""

import sys
from collections.abc import Sequence
from importlib.abc import MetaPathFinder
from types import ModuleType

from whowrote.assets import AssetUnavailable
from whowrote.errors import WhowroteError

references: dict[str, bytes] = {}
unavailable: set[str] = set()
"""What could not be fetched during the present call."""
done_without: set[str] = set()
"""The languages whose statistics a fit had to do without."""


class Needed(BaseException):
    """Not an Exception, so that it passes the handlers with which readers catch damaged files."""

    def __init__(self, kind: str, name: str) -> None:
        self.kind = kind
        self.name = name


class WheelFinder(MetaPathFinder):
    """Comes last among the finders, so it only hears of modules that are not installed."""

    def __init__(self, modules: Sequence[str]) -> None:
        self.modules = modules

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> None:
        if name in self.modules:
            raise Needed("wheel", name)


def forget_half_imported() -> None:
    """An abandoned import leaves the submodules of a package that is itself gone."""
    for name in list(sys.modules):
        if name.partition(".")[0] not in sys.modules:
            del sys.modules[name]


def downloaded_asset(language: str) -> bytes:
    if language in references:
        return references.pop(language)
    if language in unavailable:
        done_without.add(language)
        raise AssetUnavailable(language)
    raise Needed("reference", language)


def offline() -> WhowroteError:
    remedy = "Check the connection and try again."
    return WhowroteError("offline", f"whowrote could not fetch the library that reads this kind of file. {remedy}")
