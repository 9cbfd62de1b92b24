"""The real executable, on a loopback port of its own."""

import http.client
import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import cycle
from pathlib import Path

ROOT = Path(__file__).parents[3]
EXECUTABLE = Path(os.environ.get("CREATIVITYHUB_EXECUTABLE", ROOT / ".build/debug/creativityhub"))
PASSWORD = "correct horse"
# What the server takes for its address on the home network, so that no test leaves loopback.
HOME_ADDRESS = "127.0.0.2"
WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", f"gw{8 + os.getpid() % 32}").removeprefix("gw"))
PORTS = cycle(range(12_000 + 500 * WORKER, 12_500 + 500 * WORKER))


def environment(**extra):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("CREATIVITYHUB_")}
    return inherited | {"PATH": f"{ROOT / '.tools/pandoc/bin'}:{os.environ['PATH']}"} | extra


def run(*arguments, stdin="", **variables):
    command = [EXECUTABLE, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, timeout=60, env=environment(**variables)
    )


def replace(file, text):
    """A reader never sees half of it."""
    scratch = file.with_suffix(".new")
    scratch.write_text(text)
    scratch.replace(file)


def free_port():
    """One that stays free until it is used: each test process has its own, below those that the system hands out."""
    for port in PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    def __init__(self, folder, *flags):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.clock = folder / "clock"
        self.network = folder / "network"
        self.set_network(f"{HOME_ADDRESS}/24 laptop")
        self.flags = list(flags)
        self.variables = {}
        self.wrapper = []
        self.program = [EXECUTABLE, "serve"]
        self.port = free_port()
        self.process = None

    def start(self):
        """Started again, it takes the same port, so that a browser finds it."""
        command = [
            *self.wrapper,
            *self.program,
            "--data",
            self.data,
            "--port",
            str(self.port),
            "--outbound",
            "none",
            *self.flags,
        ]
        with self.log.open("a") as log:
            variables = environment(
                CREATIVITYHUB_TEST_CLOCK=str(self.clock), CREATIVITYHUB_TEST_NETWORK=str(self.network), **self.variables
            )
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=variables)
        self.printed = ""
        while not (link := re.search(r"https?://\S+", self.printed)):
            line = self.process.stdout.readline()
            assert line, f"The server did not start: {self.log.read_text()}"
            self.printed += line
        self.link = link[0]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(how)
        self.process.stdout.close()
        return self.process.wait(timeout=30)

    def set_time(self, instant):
        replace(self.clock, str(datetime.fromisoformat(instant).timestamp() - time.time()))

    def skip_days(self, days):
        """Puts the clock so far ahead of the real one."""
        replace(self.clock, str(days * 86_400))

    def set_network(self, line):
        """An address with its prefix length and, if the machine announces one, its name."""
        replace(self.network, line)

    def command(self, *arguments, stdin=""):
        result = run(*arguments, "--data", self.data, stdin=stdin)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def query(self, sql):
        with closing(sqlite3.connect(self.data / "creativityhub.sqlite")) as database:
            return database.execute(sql).fetchall()

    def add_account(self, name):
        self.command("user", "add", name, "--password-stdin", stdin=PASSWORD)
        return self.client(name)

    def client(self, name):
        return Client(self, name, self.command("token", "create", "--user", name))

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=180)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()


@dataclass
class Client:
    """An account's way into the API."""

    server: Server
    name: str
    token: str

    def send(self, method, path, body=None, headers=None):
        payload = body if body is None or isinstance(body, bytes) else json.dumps(body)
        defaults = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        return self.server.request(method, f"/api/v1{path}", payload, defaults | (headers or {}))

    def call(self, method, path, body=None):
        answer = self.send(method, path, body)
        assert answer.status < 300, answer.body
        return answer.json if answer.body else None

    def get(self, path):
        return self.call("GET", path)

    def list(self, path):
        return self.get(path)["items"]

    def add(self, path, **fields):
        return self.call("POST", path, fields)

    def patch(self, path, **fields):
        return self.call("PATCH", path, fields)

    def share(self, project, other, role="editor"):
        other.add("/join", code=self.add(f"/projects/{project['id']}/invitations", role=role)["code"])

    def upload(self, path, content, method="PUT", fields=()):
        parts = [f'--cut\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n{text}\r\n' for name, text in fields]
        head = "".join(parts).encode()
        head += b'--cut\r\nContent-Disposition: form-data; name="file"; filename="a.png"\r\n\r\n'
        return self.send(
            method, path, head + content + b"\r\n--cut--\r\n", {"Content-Type": "multipart/form-data; boundary=cut"}
        )


def eventually(read, seconds=30):
    """The first true value that `read` gives."""
    deadline = time.monotonic() + seconds
    while not (value := read()):
        assert time.monotonic() < deadline, "It never became true."
        time.sleep(0.05)
    return value
