"""The network between one phone and the server, with the faults that networks have."""

import http.client
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Relay:
    """`fault(method, path)` gives None, "drop", "hang", "double" or "cut" (after the server's answer).

    `scripts` holds, by path, JavaScript that is answered in the server's place.
    """

    def __init__(self, server):
        self.fault = lambda method, path: None
        self.scripts = {}
        self.requested = []
        self.closed = threading.Event()
        relay = self

        class Handler(BaseHTTPRequestHandler):
            def forward(self, body):
                connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
                connection.request(self.command, self.path, body, dict(self.headers) | {"Connection": "close"})
                return connection.getresponse()

            def relay(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                fault = relay.fault(self.command, self.path)
                if fault == "hang":
                    relay.closed.wait(60)
                if fault in ("drop", "hang"):
                    return
                relay.requested.append(self.path)
                if script := relay.scripts.get(self.path):
                    self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/javascript\r\n\r\n" + script)
                    return
                if fault in ("double", "cut"):
                    self.forward(body).read()
                if fault == "cut":
                    return
                with self.forward(body) as response:
                    self.send_response_only(response.status)
                    for name, value in response.getheaders():
                        if name.lower() != "transfer-encoding":
                            self.send_header(name, value)
                    self.end_headers()
                    while (piece := response.read1()) and relay.fault("GET", self.path) not in ("drop", "hang"):
                        self.wfile.write(piece)

            def do_GET(self):
                try:
                    self.relay()
                except (OSError, http.client.HTTPException):
                    return  # Either end may go away.

            def do_POST(self):
                self.do_GET()

        ThreadingHTTPServer.request_queue_size = 128
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def set(self, fault):
        self.fault = lambda method, path: fault

    def close(self):
        self.closed.set()
        self.server.shutdown()
        self.server.server_close()
