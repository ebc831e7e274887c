"""The page itself: its scripts and styles, its policy, and the service worker that stores a release."""

import base64
import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from sitebuild.files import NODE_MODULES, ROOT, Files, digest, read_folder

WEB = ROOT / "web"
ESBUILD = shutil.which("esbuild", path=NODE_MODULES / ".bin") or "esbuild"
STORED_ONCE_USED = ("examples/", "reference/")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; connect-src 'self'; "
    "style-src 'self'; img-src 'self' data: blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def add_page(site: Files, manifest: dict[str, Any]) -> None:
    """Call this last: the release is whatever the site then holds."""
    site.update(read_folder(WEB / "public"))
    worker, _ = _bundle(
        "worker/worker.ts", "--format=esm", "--entry-names=worker-[hash]", "--external:node:*", "--external:ws"
    )
    scripts, outputs = _bundle("main.tsx", "--format=esm", "--splitting", "--entry-names=[name]-[hash]")
    site.update({f"assets/{name}": data for name, data in (worker | scripts).items()})

    template = (WEB / "index.html").read_text("utf-8")
    release = digest(template.encode(), POLICY.encode(), *(path.encode() + site[path] for path in sorted(site)))[:12]
    manifest = manifest | {"release": release, "worker": f"assets/{next(iter(worker))}"}
    site["index.html"] = template.replace("<!-- head -->", _head(manifest, outputs)).encode()

    release_files = {
        "release": release,
        "required": {path: _integrity(data) for path, data in site.items() if not path.startswith(STORED_ONCE_USED)},
        "optional": [path for path in site if path.startswith(STORED_ONCE_USED)],
    }
    site.update(_bundle("service-worker.ts", f"--define:RELEASE_FILES={json.dumps(release_files, sort_keys=True)}")[0])


def _bundle(entry: str, *options: str) -> tuple[Files, dict[str, Any]]:
    """The files that esbuild makes of an entry point, and what it says about each."""
    with tempfile.TemporaryDirectory() as folder:
        out, report = Path(folder, "out"), Path(folder, "report.json")
        common = ["--bundle", "--minify", "--target=es2022", "--log-level=warning", "--legal-comments=none"]
        command = [ESBUILD, f"web/src/{entry}", *common, *options, f"--outdir={out}", f"--metafile={report}"]
        if subprocess.run(command, cwd=ROOT).returncode:
            raise SystemExit(f"esbuild could not bundle web/src/{entry}.")
        outputs = json.loads(report.read_bytes())["outputs"]
        return read_folder(out), {Path(path).name: output for path, output in outputs.items()}


def _head(manifest: dict[str, Any], outputs: dict[str, Any]) -> str:
    name, main = next(item for item in outputs.items() if item[1].get("entryPoint") == "web/src/main.tsx")
    chunks = [Path(link["path"]).name for link in main["imports"] if link["kind"] == "import-statement"]
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        f'<script type="application/json" id="site">{json.dumps(manifest)}</script>',
        f'<script type="module" src="assets/{name}"></script>',
        *(f'<link rel="modulepreload" href="assets/{chunk}">' for chunk in chunks),
        f'<link rel="stylesheet" href="assets/{Path(main["cssBundle"]).name}">',
    ]
    return "\n    ".join(tags)


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
