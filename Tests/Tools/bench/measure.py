"""CPU time, as the kernel counts it for a whole process."""

import http.client
import statistics
import time
import uuid
from urllib.parse import urlencode

from support.server import PASSWORD


def cpu_milliseconds(process, work, seconds=1.0):
    """For one call of `work(number)`: the median of five rounds, after one to warm up."""
    # Linux's clock id for another process's CPU time.
    clock, rounds, number = (~process.pid << 3) | 2, [], 0
    for _ in range(6):
        before, first, end = time.clock_gettime(clock), number, time.monotonic() + seconds
        while number < first + 3 or time.monotonic() < end:
            work(number)
            number += 1
        rounds.append((time.clock_gettime(clock) - before) / (number - first) * 1000)
    return statistics.median(rounds[1:])


class Browser:
    """Keeps one connection, and asks for gzip."""

    def __init__(self, port, headers):
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        self.headers = {"Accept-Encoding": "gzip"} | headers

    def send(self, method, path, body=None, headers=None):
        self.connection.request(method, path, body, self.headers | (headers or {}))
        self.answer = self.connection.getresponse()
        content = self.answer.read()
        assert self.answer.status < 303, (path, self.answer.status, content[:300])
        return content

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, **form):
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Idempotency-Key": str(uuid.uuid4())}
        return self.send("POST", path, urlencode(form).encode(), headers)


def sign_in(server, name):
    """Answers with the header that carries the session."""
    answer = server.request("POST", "/sign-in", urlencode({"name": name, "password": PASSWORD}))
    return {"Cookie": answer.headers["Set-Cookie"].split(";")[0]}
