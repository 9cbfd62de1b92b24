"""Many clients, and slow ones. `bin/faults` runs these at full length."""

import contextlib
import random
import resource
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support.dav import DAV, address
from support.process import length, megabytes, only_on_linux, open_files
from support.server import eventually

pytestmark = only_on_linux


def test_64_clients_get_no_server_error_and_leave_nothing_behind(start_server):
    server = start_server("--demo", "--backup-count", "0")
    demo, projects = server.client("demo"), server.client("demo").list("/projects")
    cookie = {"Cookie": server.request("GET", server.link.removeprefix(server.url)).headers["Set-Cookie"].split(";")[0]}

    def client(seed, seconds):
        dice, statuses, end = random.Random(seed), Counter(), time.monotonic() + seconds
        while time.monotonic() < end or not statuses:
            project = dice.choice(projects)
            made = demo.send("POST", "/todos", {"projectID": project["id"], "title": f"Task {seed}"})
            page = dice.choice(
                ["/", "/calendar", "/search?q=task", f"/projects/{project['id']}", f"/projects/{project['id']}/budget"]
            )
            answers = [
                made,
                server.request("GET", page, headers=cookie),
                demo.send("PATCH", f"/todos/{made.json['id']}", {"done": True}),
                dice.choice(
                    [
                        lambda: demo.send("GET", "/expenses"),
                        lambda project=project: DAV(demo).send("PROPFIND", address(project)),
                    ]
                )(),
                demo.send("DELETE", f"/todos/{made.json['id']}"),
            ]
            statuses.update(answer.status for answer in answers)
        return statuses

    readings = []
    for third in range(3):
        with ThreadPoolExecutor(64) as pool:
            statuses = sum(pool.map(client, range(third * 64, third * 64 + 64), [length(2, 20)] * 64), Counter())
        assert max(statuses) < 300, statuses
        eventually(lambda: open_files(server) < 40)
        readings.append((statuses.total(), round(megabytes(server, "RssAnon"), 1), open_files(server)))
    print("Requests, megabytes and open files after each third:", readings)
    assert readings[2][1] < readings[0][1] + 8


def test_clients_that_never_finish_do_not_starve_the_rest(server, ana):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    starts = [b"", b"GET / HT", b"POST /sign-in HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000\r\n\r\nname="]
    with contextlib.ExitStack() as sockets:
        # More than the server has places for.
        for number in range(min(most - 100, 3500)):
            sockets.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30)).send(
                starts[number % 3]
            )
            if number % 250 == 0:
                ana.add("/todos", title="Heard")
        assert len(ana.list("/todos")) > 3
        assert open_files(server) < 600
