"""Writes a release's files: the wheel, the source archive and the site. Run it through `npm run release`."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib

from sitebuild.files import ROOT

RELEASE = ROOT / "release"


def check_tag(tag: str) -> None:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    if tag != f"v{version}":
        raise SystemExit(f"The tag is {tag}, but pyproject.toml has the version {version}. Change one of them.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("uv", help="the uv that builds the package")
    parser.add_argument("tag", help="such as v1.2.0")
    options = parser.parse_args()
    check_tag(options.tag)
    subprocess.run([options.uv, "build", "--clear", "--no-create-gitignore", "--out-dir", RELEASE], check=True)
    with tempfile.TemporaryDirectory() as site:
        subprocess.run([sys.executable, ROOT / "build.py", "--out", site], check=True)
        shutil.make_archive(str(RELEASE / f"whowrote-site-{options.tag.removeprefix('v')}"), "zip", site)


if __name__ == "__main__":
    main()
