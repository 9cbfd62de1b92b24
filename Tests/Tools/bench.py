"""CPU time per request and memory, with 10,000 todos in 100 projects. Fails if a target is missed."""

import http.client
import os
import random
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path
from urllib.parse import urlencode

from support.server import EXECUTABLE, PASSWORD, Server

WORDS = "paint order call book measure cut sew film write fix buy plan tiles cake fabric venue lamp script frame glaze"
ROUNDS, REQUESTS = 5, 400


def fill(client):
    """Answers with the projects' ids. The data is the same on every run."""
    dice = random.Random(1)
    projects = [client.add("/projects", name=f"Project {number}", budget="5000")["id"] for number in range(100)]
    # Each project's todos are spread through the file, as they are after months of use.
    for number in range(10_000):
        todo = {"projectID": projects[number % 100], "title": " ".join(dice.sample(WORDS.split(), 4)).capitalize()}
        parts = {
            "dueDay": (0.5, str(date.today() + timedelta(dice.randint(-20, 200)))),
            "priority": (0.3, dice.choice(["low", "medium", "high"])),
            "done": (0.3, True),
            "estimate": (0.2, {"amount": f"{dice.randint(1, 900)}.50"}),
            "notes": (0.2, "Ask about delivery before paying the deposit."),
            "subtasks": (0.1, ["First step", "Second step", "Third step"]),
        }
        client.add("/todos", **todo, **{name: value for name, (share, value) in parts.items() if dice.random() < share})
    return projects


def add_repeats(server):
    """200 repeats that began five years ago, a quarter each daily, on two weekdays, weekly and monthly, 90% kept."""
    client, dice, today = server.add_account("Repeats"), random.Random(2), date.today()
    start = today - timedelta(5 * 365)
    rules = ["FREQ=DAILY", "FREQ=WEEKLY;BYDAY=MO,TH", "FREQ=WEEKLY", "FREQ=MONTHLY"]
    for number in range(200):
        client.add(
            "/todos", title=f"Repeat {number}", repeat=rules[number % 4], dueDay=str(start + timedelta(number % 28))
        )
    # Through the API, 130,000 ticks would take many minutes.
    rows = []
    for days in range(0, 5 * 365, 73):
        window = f"from={start + timedelta(days)}&to={start + timedelta(days + 72)}"
        rows += [
            (str(uuid.uuid4()), item["id"], item["day"])
            for item in client.list(f"/agenda?{window}")
            if dice.random() < 0.9
        ]
    with closing(sqlite3.connect(server.data / "creativityhub.sqlite")) as database, database:
        columns = "id, todo_id, day, account_id, completed_at, is_occurrence, is_skipped, created_at, modified_at"
        database.executemany(f"INSERT INTO completions ({columns}) VALUES (?, ?, ?, '', 0, 1, 0, 0, 0)", rows)


def add_five_years(server):
    """Each weekday a piece, four todos and an expense; each day a mood, ten habits and eight glasses."""
    client, today = server.add_account("Creator"), date.today()
    start = today - timedelta(5 * 365)
    client.patch("/account", platforms=["youtube", "tiktok", "instagram"])
    project, account = client.add("/projects", name="Channel", kind="content")["id"], client.get("/account")["id"]
    habits = [client.add("/todos", title=f"Habit {n}", habit=True, dueDay=str(start))["id"] for n in range(10)]
    water = client.add("/todos", title="Water", dailyTarget=8, dueDay=str(start))["id"]
    days = [start + timedelta(number) for number in range(5 * 365 + 28)]
    for day in days:
        made, shared = {"Action-Made-At": f"{day}T12:00:00Z"}, {"projectID": project, "title": f"Thing of {day}"}
        todo = shared | {"dueDay": str(day), "done": day < today}
        client.call("PATCH", f"/journal/{day}", {"mood": "calm"})
        if day.weekday() < 5:
            client.add("/expenses", **shared, amount="12.50", day=str(day))
            for parts in [{"platforms": ["youtube", "tiktok"]}, {}, {}, {}, {}]:
                assert client.send("POST", "/todos", todo | parts, made).status == 201
    with closing(sqlite3.connect(server.data / "creativityhub.sqlite")) as database, database:
        ticks = [(str(uuid.uuid4()), habit, str(day), account) for day in days[:-28] for habit in habits]
        glasses = [(str(uuid.uuid4()), water, str(day), account) for day in days[:-28] for _ in range(8)]
        database.executemany("INSERT INTO completions VALUES (?, ?, ?, ?, 0, 1, 0, 0, 0)", ticks)
        database.executemany("INSERT INTO habit_entries VALUES (?, ?, ?, 1, ?, 0, 0)", glasses)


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
    printed = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    assert all(words in printed for words in ["25000 of 50000 rows", "Imported 50000 expenses"]), printed
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def search_p95(folder):
    """Milliseconds to the whole answer, over 100,000 records whose words are as uneven as a language's."""
    dice, server = random.Random(4), Server(folder / "search")
    vocabulary = ["".join(dice.choices("aeiounrstlcdmpbghkvz", k=dice.randint(4, 9))) for _ in range(20_000)]
    weights = list(accumulate(1 / rank for rank in range(1, 20_001)))

    def some(count):
        return " ".join(dice.choices(vocabulary, cum_weights=weights, k=count))

    server.add_account("Search")
    for number in range(10):
        rows = [f"{some(4)},{some(12)},{row + 1}" for row in range(10_000)]
        (folder / "rows.csv").write_text("\n".join(["Title,Notes,Amount", *rows]))
        server.command("import", folder / "rows.csv", "--project", f"Project {number}")
    try:
        cookie, times = sign_in(server.start(), "Search"), []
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
            send(server, cookie, lambda _, path=path: (path, None), 1)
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


def first_screen_kilobytes(server, cookie):
    """Today with its style sheet, its scripts and its icons, as they cross the network."""
    html = server.request("GET", "/", headers={"Cookie": cookie}).body.decode()
    paths = {"/", *re.findall(r'"(/assets/[^"#]+\.(?:css|js|svg))', html)}
    folder = next(path for path in paths if path.endswith("/main.js")).removesuffix("main.js")
    # The search box's behaviour imports that of the recent searches.
    names = ["recent-searches", *re.findall(r'data-behaviour="([^"]+)"', html)]
    paths |= {f"{folder}behaviours/{name}.js" for name in names}
    headers = {"Cookie": cookie, "Accept-Encoding": "gzip"}
    return sum(len(server.request("GET", path, headers=headers).body) for path in paths) / 1000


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


def sign_in(server, name):
    answer = server.request("POST", "/sign-in", urlencode({"name": name, "password": PASSWORD}))
    return answer.headers["Set-Cookie"].split(";")[0]


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(server, name):
    return int(re.search(rf"{name}:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) * 1024 / 1e6


def drop_executable_from_cache():
    """As after a reboot. A file that was just written is cached in large blocks, each counted whole once touched."""
    with EXECUTABLE.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def send(server, cookie, request, count):
    """Sends `request(number)` as a browser would: on one connection, asking for gzip."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    for number in range(count):
        path, form = request(number)
        headers = {"Cookie": cookie, "Accept-Encoding": "gzip"} | (
            {"Idempotency-Key": str(uuid.uuid4())} if form else {}
        )
        connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        response = connection.getresponse()
        response.read()
        assert response.status == 200, (path, response.status)
    connection.close()


def cpu_milliseconds(server, cookie, request):
    def measure():
        before = cpu_seconds(server)
        send(server, cookie, request, REQUESTS)
        return (cpu_seconds(server) - before) / REQUESTS * 1000

    send(server, cookie, request, 100)
    return statistics.median(measure() for _ in range(ROUNDS))


def main(server):
    seconds, peak = import_expenses(server.data.parent)
    projects = fill(server.start().add_account("Bench"))
    cookie = sign_in(server, "Bench")
    # A new process has hashed no password, so its peak memory leaves that out.
    server.stop()
    drop_executable_from_cache()
    started = time.perf_counter()
    server.start().request("GET", "/healthz")
    results = [("Start to first answer", (time.perf_counter() - started) * 1000, "ms", None)]

    work = {
        "Project page with 100 todos": (lambda number: (f"/projects/{projects[number % 100]}", None), 2),
        "Today": (lambda _: ("/", None), None),
        "List of 100 projects": (lambda _: ("/projects", None), None),
        "Search, about 400 matches": (lambda _: ("/search?q=paint+tiles", None), None),
        "Add a todo": (lambda number: ("/todos", {"title": f"New todo {number}"}), None),
    }
    results += [
        (name, cpu_milliseconds(server, cookie, request), "ms CPU", most) for name, (request, most) in work.items()
    ]
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda pair: send(server, cookie, pair[0], 200), list(work.values()) * 4))
    results.append(("Peak resident memory, with 20 clients", megabytes(server, "VmHWM"), "MB", 40))
    results.append(("Of which not mapped from files", megabytes(server, "RssAnon"), "MB", None))

    results.append(("First screen, compressed", first_screen_kilobytes(server, cookie), "kB", 60))
    results.append(("With 500 open event streams", megabytes_with_streams(server, server.client("Bench")), "MB", 50))
    results.append(("A 100 MB upload adds", upload_growth(server, server.client("Bench"), projects[0]), "MB", 10))
    results.append(("Search in 100,000 records, p95", search_p95(server.data.parent), "ms", 10))

    add_repeats(server)
    month = cpu_milliseconds(server, sign_in(server, "Repeats"), lambda _: ("/calendar?view=month", None))
    results.append(("Month with 200 repeats", month, "ms CPU", 10))

    add_five_years(server)
    cookie = sign_in(server, "Creator")
    for name, path in {"Content stream, five years": "/content", "Insights, five years": "/insights"}.items():
        results.append((name, cpu_milliseconds(server, cookie, lambda _, path=path: (path, None)), "ms CPU", 10))

    results += [("Import 50,000 expenses", seconds, "s", 5), ("Its peak memory", peak, "MB", 150)]

    for name, value, unit, most in results:
        verdict = "" if most is None else f"target {most}: {'met' if value <= most else 'MISSED'}"
        print(f"{name:40} {value:7.2f} {unit:7} {verdict}")
    return all(most is None or value <= most for _, value, _, most in results)


with tempfile.TemporaryDirectory() as folder:
    bench = Server(Path(folder))
    try:
        sys.exit(0 if main(bench) else 1)
    finally:
        bench.stop()
