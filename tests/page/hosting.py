"""A static host of the tests' own, which serves the site under a sub-path as GitHub Pages does."""

import math
import re
import threading
import time
from http.server import ThreadingHTTPServer

from sitebuild.serve import StaticFiles

SUB_PATH = "/some/sub-path/"


class Host:
    """`requests` lists each (method, path); paths that match `missing` are not found; `folder` may be swapped.

    All downloads share one line, of `bytes_a_second`.
    """

    def __init__(self, folder, bytes_a_second=math.inf):
        self.folder = folder
        self.requests = []
        self.missing = None
        self.bytes_sent = 0
        host, line, free_at = self, threading.Lock(), 0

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

            def copyfile(self, source, target):
                nonlocal free_at
                while chunk := source.read(1 << 16):
                    with line:
                        host.bytes_sent += len(chunk)
                        arrival = free_at = max(free_at, time.monotonic()) + len(chunk) / bytes_a_second
                    time.sleep(max(arrival - time.monotonic(), 0))
                    target.write(chunk)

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
