"""CPU time, as the kernel counts it for a whole process."""

import http.client
import statistics
import time
import uuid
from urllib.parse import urlencode

from support.server import PASSWORD


def cpu_seconds(process):
    # Linux's clock id for another process's CPU time.
    return time.clock_gettime((~process.pid << 3) | 2)


def cpu_milliseconds(*contenders):
    """For each pair of a process and its `work(number)`, the cost of one call: the median of five rounds, after one to
    warm up. They take turns, so that a slow spell of the machine meets them all."""
    rounds, numbers = [[] for _ in contenders], [0] * len(contenders)
    for _ in range(6):
        for place, (process, work) in enumerate(contenders):
            before, first, end = cpu_seconds(process), numbers[place], time.monotonic() + 1
            while numbers[place] < first + 3 or time.monotonic() < end:
                work(numbers[place])
                numbers[place] += 1
            rounds[place].append((cpu_seconds(process) - before) / (numbers[place] - first) * 1000)
    return [statistics.median(costs[1:]) for costs in rounds]


class Browser:
    """Keeps one connection, and asks for gzip."""

    def __init__(self, port, headers, trust=None):
        self.connection = (
            http.client.HTTPSConnection("127.0.0.1", port, context=trust)
            if trust
            else http.client.HTTPConnection("127.0.0.1", port)
        )
        self.headers = {"Accept-Encoding": "gzip"} | headers
        self.used_at = 0

    def send(self, method, path, body=None, headers=None):
        # A server closes a connection that has been idle.
        if time.monotonic() > self.used_at + 10:
            self.connection.close()
        self.used_at = time.monotonic()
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
