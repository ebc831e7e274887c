"""Serves a built site on loopback, as any static host would."""

from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class StaticFiles(SimpleHTTPRequestHandler):
    # The system's own table may lack these, and browsers refuse scripts of any other type.
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript"}  # noqa: RUF012

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


def serve(folder: Path, port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), lambda *request: StaticFiles(*request, directory=str(folder)))
    except OSError as error:
        raise SystemExit(f"Cannot serve on port {port}: {error.strerror}. Try `npm start -- --serve 8001`.") from None
    print(f"whowrote is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
    with server:
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
