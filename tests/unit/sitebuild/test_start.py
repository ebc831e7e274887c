import subprocess
import sys

from sitebuild.runtime import NOT_AT_START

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
