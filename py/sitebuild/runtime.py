"""Python for the page: Pyodide, and every library trimmed and compiled to bytecode ahead of time."""

import gzip
import json
import os
import re
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from sitebuild.files import NODE_MODULES, ROOT, Files, add_hashed, cached, digest, read_folder, unzipped, zipped
from sitebuild.wheels import Wheel

PYODIDE = NODE_MODULES / "pyodide"
COMPILER = Path(__file__).with_name("compile.mjs")
ASSETS = "data/"

UNUSED_STANDARD = re.compile(
    r"(_pyrepl|pydoc_data|unittest|multiprocessing|wsgiref|xmlrpc|dbm|sqlite3|venv|curses|__phello__|tomllib)/"
    r"|(pydoc|pdb|bdb|doctest|_pydecimal|_pydatetime|_pyio|imaplib|smtplib|ftplib|poplib|pickletools|trace|turtle)\.py"
    r"|(mailbox|optparse|configparser|cProfile|profile|pstats|modulefinder|socketserver|wave|compileall|fileinput)\.py"
    r"|(cmd|symtable|timeit|tabnanny|pyclbr|filecmp|shelve|zipapp|netrc|http/server|logging/(config|handlers))\.py"
)
UNUSED_NUMPY = re.compile(
    r"numpy/(f2py|testing|distutils|typing/mypy|_pyinstaller|conftest|doc|_core/(include|lib))\b"
    r"|numpy/(random|fft|polynomial|linalg/lapack_lite)\b"
    r"|.*(/tests/|_tests\.|\.(pyi|pxd|typed)$|\.dist-info/)"
)
UNUSED_OWN = ("cli/", "__main__", "sklearn", "present/figures/", "present/frames")
UNUSED_IN_WHEELS = re.compile(r".*(\.(pyi|pyx|c|h|typed)$|\.data/)")

NOT_AT_START = re.compile(
    r"(numpy/ma|email|xml|http)/|encodings/(cp(?!125[12])|mac|iso|koi)"
    r"|urllib/request"
    r"|(tarfile|argparse|ipaddress|statistics|difflib|plistlib)\.py"
)
REPLACED = {
    # Collecting garbage while modules load finds none. whowrote.browser.bridge turns it on again.
    "sitecustomize.py": b"import gc; gc.disable()",
    # These only attach docstrings.
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
}


def add_runtime(site: Files, wheels: dict[str, Wheel]) -> dict[str, Any]:
    """Add Python's files to the site, and return the part of the site's manifest that lists them."""
    core = {"pyodide.asm.mjs": (PYODIDE / "pyodide.asm.mjs").read_bytes()}
    # Pyodide insists on a zipped standard library. Ours is a pack, which the browser unpacks faster than Python could.
    core["python_stdlib.zip"] = zipped({})
    folder = f"python/pyodide-{digest(*core.values())[:12]}/"
    site.update({folder + name: data for name, data in core.items()})

    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    packed_wasm = cached(f"bytecode/{digest(wasm)[:20]}.gzip", partial(gzip.compress, wasm, mtime=0))

    standard = unzipped((PYODIDE / "python_stdlib.zip").read_bytes(), lambda name: not UNUSED_STANDARD.match(name))
    numpy = unzipped(wheels["numpy"].read(), lambda name: not UNUSED_NUMPY.match(name))
    first = standard | numpy | REPLACED
    later = {name: first.pop(name) for name in list(first) if NOT_AT_START.match(name)}
    own = read_folder(ROOT / "py/whowrote")
    reference = {name: own.pop(name) for name in list(own) if name.startswith(ASSETS)}
    own = {f"whowrote/{name}": data for name, data in own.items() if not name.startswith(UNUSED_OWN)}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        packs = pool.map(partial(_add_pack, site), ("libraries", "whowrote", "later"), (first, own, later), (2, 0, 2))
        optional = pool.map(partial(_add_wheel, site), [wheel for name, wheel in wheels.items() if name != "numpy"])
    *at_start, after_start = packs
    return {
        "pyodide": folder,
        "wasm": _add_download(site, "python/pyodide-gzip.wasm", packed_wasm),
        "lock": {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
        "packs": at_start,
        "later": after_start,
        "wheels": list(optional),
        "reference": {
            Path(name).name: add_hashed(site, f"reference/{Path(name).name}", data) for name, data in reference.items()
        },
    }


def _add_pack(site: Files, name: str, files: Files, optimize: int) -> dict[str, object]:
    """A pack is gzip of: a line of JSON that lists each file's path and size, then the files."""

    def pack() -> bytes:
        compiled = _compiled(files, optimize)
        index = json.dumps([(path, len(data)) for path, data in compiled.items()])
        return gzip.compress(b"".join([index.encode(), b"\n", *compiled.values()]), mtime=0)

    return _add_download(site, f"python/{name}.pack", cached(f"bytecode/{name}-{_key(files, optimize)}.pack", pack))


def _add_download(site: Files, path: str, data: bytes) -> dict[str, object]:
    return {"path": add_hashed(site, path, data), "size": len(data)}


def _add_wheel(site: Files, wheel: Wheel) -> dict[str, object]:
    files = unzipped(wheel.read(), lambda name: not UNUSED_IN_WHEELS.match(name))
    data = cached(
        f"bytecode/{wheel.name}-{_key(files, 0)}.whl", lambda: zipped(_compiled(files, 0), zipfile.ZIP_DEFLATED)
    )
    return {
        "path": add_hashed(site, f"python/{wheel.name}.whl", data),
        "modules": sorted({re.split(r"/|\.py$", path)[0] for path in files if ".dist-info/" not in path}),
    }


def _key(files: Files, optimize: int) -> str:
    recipe = (COMPILER, PYODIDE / "package.json")
    return digest(bytes([optimize]), *(path.read_bytes() for path in recipe), *map(str.encode, files), *files.values())[
        :20
    ]


def _compiled(files: Files, optimize: int) -> Files:
    """The files with bytecode in place of each source. Optimisation 2 drops docstrings."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    command = ["node", str(COMPILER), str(optimize)]
    bytecode = subprocess.run(command, input=zipped(sources), stdout=subprocess.PIPE, check=True).stdout
    return {name: data for name, data in files.items() if name not in sources} | unzipped(bytecode)
