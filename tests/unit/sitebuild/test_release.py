import subprocess
from importlib.metadata import version

import pytest

from sitebuild.files import ROOT
from sitebuild.release import check_tag


def test_a_tag_must_name_the_version():
    check_tag(f"v{version('whowrote')}")
    with pytest.raises(SystemExit, match=r"v0\.0\.0.*pyproject\.toml"):
        check_tag("v0.0.0")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_a_clone_on_windows_has_the_same_bytes(tmp_path):
    files = ["biome.json", ".ci/run", "tests/unit/ingest/aes_locked.pdf"]
    checkout = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/", *files]
    subprocess.run(checkout, cwd=ROOT, check=True)
    for name in files:
        stored = subprocess.run(["git", "show", f":{name}"], cwd=ROOT, check=True, capture_output=True).stdout
        assert (tmp_path / name).read_bytes() == stored
