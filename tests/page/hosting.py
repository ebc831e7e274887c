"""A static host of the tests' own, which serves the site under a sub-path as GitHub Pages does."""

import re
import threading
from http.server import ThreadingHTTPServer

from sitebuild.serve import StaticFiles

SUB_PATH = "/some/sub-path/"


class Host:
    """`requests` lists each (method, path); paths that match `missing` are not found; `folder` may be swapped."""

    def __init__(self, folder):
        self.folder = folder
        self.requests = []
        self.missing = None
        host = self

        class Handler(StaticFiles):
            def parse_request(self):
                understood = super().parse_request()
                if understood:
                    host.requests.append((self.command, self.path))
                return understood

            def translate_path(self, path):
                self.directory = str(host.folder)
                found = path.startswith(SUB_PATH) and not (host.missing and re.search(host.missing, path))
                return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if found else "/nothing")

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, request, client_address):
                """Browsers hang up in mid-download when a page closes."""

        self.server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}{SUB_PATH}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
