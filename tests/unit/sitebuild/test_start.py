import ast
import subprocess
import sys
from pathlib import Path

import whowrote
from sitebuild.runtime import NOT_AT_START, UNUSED_OWN, UNUSED_STANDARD

# The page's pathlib does not import urllib, and its NumPy is trimmed, so what they bring in natively does not count.
IMPORTS = """
import sys, numpy, pathlib, importlib.resources
before = set(sys.modules)
import whowrote.browser.bridge
print(*set(sys.modules) - before)
"""


def test_python_starts_without_the_modules_that_come_later():
    names = subprocess.run([sys.executable, "-c", IMPORTS], capture_output=True, text=True, check=True).stdout.split()
    assert "whowrote.browser.bridge" in names
    assert [name for name in names if NOT_AT_START.match(name.replace(".", "/") + ".py")] == []


def test_no_shipped_module_of_ours_imports_what_the_page_leaves_out():
    package = Path(whowrote.__file__).parent
    shipped = [
        path for path in package.rglob("*.py") if not path.relative_to(package).as_posix().startswith(UNUSED_OWN)
    ]
    nodes = [node for path in shipped for node in ast.walk(ast.parse(path.read_bytes()))]
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert "re" in names
    paths = [name.replace(".", "/") + ending for name in names for ending in (".py", "/")]
    assert list(filter(UNUSED_STANDARD.match, paths)) == []
