"""Measurements that have no peer."""

import contextlib
import http.client
import os
import random
import statistics
import subprocess
import time
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path
from urllib.parse import urlencode

from bench.data import WORDS
from bench.measure import Browser, sign_in
from support.process import megabytes
from support.server import EXECUTABLE, Server


def import_expenses(folder):
    """The seconds and the peak megabytes of `creativityhub import` with 50,000 rows."""
    dice, file, server = random.Random(3), folder / "bank.csv", Server(folder / "import")
    rows = [
        f"{date(2020, 1, 1) + timedelta(number // 25)},{' '.join(dice.sample(WORDS.split(), 3))} {number},"
        f"{dice.choice(WORDS.split())},-{dice.randint(1, 900)}.{dice.randint(10, 99)}"
        for number in range(50_000)
    ]
    file.write_text("\n".join(["Date,Description,Category,Amount", *rows]))
    server.add_account("Import")
    started = time.perf_counter()
    command = [EXECUTABLE, "import", file, "--data", server.data]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    # The peak that `wait4` gives would include this script's, from before the `exec`.
    server.process, peak = process, 0
    while process.poll() is None:
        with contextlib.suppress(TypeError, ProcessLookupError):
            peak = megabytes(server, "VmHWM")
        time.sleep(0.02)
    printed = process.stdout.read()
    assert all(words in printed for words in ["25000 of 50000 rows", "Imported 50000 expenses"]), printed
    return time.perf_counter() - started, peak


def search_p95(folder):
    """Milliseconds to the whole answer, over 100,000 records whose words are as uneven as a language's."""
    dice, server = random.Random(4), Server(folder / "search")
    vocabulary = ["".join(dice.choices("aeiounrstlcdmpbghkvz", k=dice.randint(4, 9))) for _ in range(20_000)]
    weights = list(accumulate(1 / rank for rank in range(1, 20_001)))

    def some(count):
        return " ".join(dice.choices(vocabulary, cum_weights=weights, k=count))

    server.add_account("Search")
    for number in range(10):
        rows = [f"{some(4)},{some(12)},5" for _ in range(10_000)]
        (folder / "rows.csv").write_text("\n".join(["Title,Notes,Amount", *rows]))
        server.command("import", folder / "rows.csv", "--project", f"Project {number}")
    try:
        session, times = sign_in(server.start(), "Search"), []
        browser = Browser(server.port, session)
        shapes = [
            lambda: some(1),
            lambda: some(2),
            lambda: some(1)[:3],
            lambda: some(1)[1:],
            lambda: f'"{some(2)}"',
            lambda: some(1) + "x",
        ]
        for number in range(600):
            path, started = f"/search?{urlencode({'q': shapes[number % 6]()})}", time.perf_counter()
            browser.get(path)
            times.append((time.perf_counter() - started) * 1000)
        return statistics.quantiles(times, n=20)[-1]
    finally:
        server.stop()


def upload_growth(server, client, project):
    """How many megabytes a 100 MB upload adds to the server's peak memory."""
    Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")
    before = megabytes(server, "VmHWM")
    assert client.upload(f"/projects/{project}/documents", os.urandom(100_000_000), method="POST").status == 201
    return megabytes(server, "VmHWM") - before


def megabytes_with_streams(server, client):
    """Resident memory once 500 open event streams have each heard of a change."""
    connections = [http.client.HTTPConnection("127.0.0.1", server.port, timeout=30) for _ in range(500)]
    for connection in connections:
        connection.request("GET", "/api/v1/events", headers={"Authorization": f"Bearer {client.token}"})
    streams = [connection.getresponse() for connection in connections]
    client.add("/todos", title="Heard by all")
    assert all(any(line.startswith(b"data:") for line in stream) for stream in streams)
    resident = megabytes(server, "VmRSS")
    for stream in streams:
        stream.close()
    return resident


def drop_executable_from_cache():
    """As after a reboot. A file that was just written is cached in large blocks, each counted whole once touched."""
    with EXECUTABLE.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
