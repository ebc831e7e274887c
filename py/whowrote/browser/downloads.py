"""Files that the page fetches only when a task needs them: format libraries, and the assets in data/."""

import io
import sys
import zipfile
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Protocol

from whowrote.assets import AssetUnavailable


class JavaScriptBytes(Protocol):
    def to_bytes(self) -> bytes: ...


Fetch = Callable[[str], JavaScriptBytes | None]
"""The worker's function from a name to a file. It waits for the download, and gives None if that fails."""


@dataclass(eq=False)
class AssetDownloader:
    """The page's asset loader. `has_failed` tells that some fit had to do without."""

    fetch: Fetch
    has_failed: bool = False

    def __call__(self, name: str) -> bytes:
        if (data := self.fetch(name)) is None:
            self.has_failed = True
            raise AssetUnavailable(name)
        return data.to_bytes()


class LibraryUnavailable(BaseException):
    """Not an Exception, so that it passes the handlers with which readers catch damaged files."""


@dataclass(eq=False)
class WheelFinder(MetaPathFinder):
    """Unpacks a module's wheel into `folder`. It comes last among the finders, so it only hears of missing modules."""

    modules: Collection[str]
    fetch: Fetch
    folder: str

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        if (data := self.fetch(name)) is None:
            raise LibraryUnavailable(name)
        with zipfile.ZipFile(io.BytesIO(data.to_bytes())) as wheel:
            wheel.extractall(self.folder)
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name, [self.folder])


def forget_half_imported() -> None:
    """An import that failed midway leaves the submodules of a package that is itself gone."""
    for name in list(sys.modules):
        if name.partition(".")[0] not in sys.modules:
            del sys.modules[name]
