"""Where things are, a cache that several builds can share, and the site as it is being put together."""

import hashlib
import io
import os
import zipfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"

Files = dict[str, bytes]
"""Contents by relative path."""


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    partial.write_bytes(data)
    partial.replace(path)


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    path = CACHE / name
    if not path.exists():
        write_atomically(path, make())
    return path.read_bytes()


def read_folder(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def unzipped(archive: bytes, wanted: Callable[[str], object] = bool) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as source:
        return {name: source.read(name) for name in source.namelist() if not name.endswith("/") and wanted(name)}


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """The same files always give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as target:
        for name in sorted(files):
            target.writestr(zipfile.ZipInfo(name), files[name], compression)
    return archive.getvalue()


def add_hashed(site: Files, path: str, data: bytes) -> str:
    """Add a file under a name that changes with its content, so that no cache can mix two releases."""
    plain = PurePosixPath(path)
    hashed = str(plain.with_stem(f"{plain.stem}-{digest(data)[:12]}"))
    site[hashed] = data
    return hashed
