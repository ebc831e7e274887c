"""Writes the static site to dist/. Run it through `npm run build`, which sets up what it needs."""

import argparse
import shutil
from pathlib import Path

from sitebuild.examples import add_examples
from sitebuild.files import ROOT, Files
from sitebuild.notices import notices
from sitebuild.page import add_page
from sitebuild.runtime import add_runtime
from sitebuild.serve import serve
from sitebuild.typescript import write_types
from sitebuild.wheels import dependencies

NOTICES = "third-party-notices.txt"


def build() -> Files:
    write_types()
    wheels = dependencies()
    site = {NOTICES: notices(list(wheels.values()))}
    add_page(site, add_runtime(site, wheels) | {"examples": add_examples(site)})
    return site


def write(site: Files, folder: Path) -> None:
    if folder.exists():
        if any(folder.iterdir()) and not (folder / NOTICES).exists():
            raise SystemExit(f"{folder} holds something other than an earlier build. Choose an empty folder.")
        shutil.rmtree(folder)
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to write (default: dist)")
    parser.add_argument("--serve", type=int, metavar="PORT", help="then serve the site on loopback")
    options = parser.parse_args()
    site = build()
    write(site, options.out)
    print(f"Wrote {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB, to {options.out}")
    if options.serve is not None:
        serve(options.out, options.serve)


if __name__ == "__main__":
    main()
