"""A plain static server, as on Pages: a sub-path, and no headers of ours. It can also fail."""

import itertools
import os
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from blackjack.site import folder

SUB_PATH = "games/blackjack"
_deploys = itertools.count(int(time.time()) - 86_400)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.requests.append(self.path)
        fault = next((kind for part, kind in host.faults.items() if part in self.path), None)
        if fault is None:
            return super().do_GET()
        if fault == "missing":
            return self.send_error(404)
        if fault == "front page":
            self.path = f"/{SUB_PATH}/"
            return super().do_GET()
        with open(self.translate_path(self.path), "rb") as file:
            whole = file.read()
        half = whole[: len(whole) // 2]
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(self.path))
        # "short" is a file that was deployed incomplete, and that the browser will cache.
        self.send_header("Content-Length", str(len(half if fault == "short" else whole)))
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.wfile.write(half)
        if fault == "stalled":
            host.released.wait(60)
            self.wfile.write(whole[len(half) :])
        return None

    def guess_type(self, path):
        return self.server.types.get(os.path.splitext(path)[1]) or super().guess_type(path)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, root, files):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.root, self.requests, self.faults = root, [], {}
        self.types = {}  # those that it gets wrong, by suffix
        self.released = threading.Event()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/{SUB_PATH}/"
        self.deploy(files)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def deploy(self, files):
        folder.write(self.root / SUB_PATH, files)
        stamp = next(_deploys)  # Last-Modified counts in whole seconds
        for name in files:
            os.utime(self.root / SUB_PATH / name, (stamp, stamp))

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        pass  # browsers hang up whenever they like
