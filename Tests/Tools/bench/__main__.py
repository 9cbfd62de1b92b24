"""Prints each figure beside its target, and fails if one is missed. docs/performance.md gives the method."""

import contextlib
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import alone, data, peers
from bench.measure import Browser, cpu_milliseconds, sign_in
from support.process import megabytes
from support.server import Server

missed = []


def report(name, value, unit, most=None, least=None):
    target = most or least
    is_met = value <= most if most else value >= (least or 0)
    missed.extend([] if is_met else [name])
    print(
        f"{name:52} {value:8.2f} {unit:7} {f'target {target}: ' + ('met' if is_met else 'MISSED') if target else ''}",
        flush=True,
    )


@contextlib.contextmanager
def filled(folder, rows):
    """A server that is yet to start, with its data on disk. It is filled in memory, where commits are quick."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as quick:
        server = Server(Path(quick))
        try:
            data.fill(server.start().add_account("Bench"), rows)
            session = sign_in(server, "Bench")
        finally:
            server.stop()
        shutil.copytree(quick, folder)
    server = Server(folder, "--backup-count", "0")
    try:
        yield server, session
    finally:
        server.stop()


def requests(rows):
    """Each takes a browser and a count. What writes comes last."""
    projects = [row["id"] for path, row in rows if path == "/projects"]
    return {
        "Today": lambda browser, _: browser.get("/"),
        "Calendar": lambda browser, _: browser.get("/calendar"),
        "List of projects": lambda browser, _: browser.get("/projects"),
        "Project page": lambda browser, number: browser.get(f"/projects/{projects[number % len(projects)]}"),
        "Search": lambda browser, _: browser.get(f"/search?q={data.RARE}"),
        "Create a todo": lambda browser, number: browser.post("/todos", title=f"New todo {number}"),
    }


def cost(server, session, request):
    browser = Browser(server.port, session)
    return cpu_milliseconds(server.process, lambda number: request(browser, number))


def at_size(folder, scale):
    rows = list(data.records(scale))
    print(f"\n{10_000 * scale:,} todos")
    with filled(folder / f"size-{scale}", rows) as (server, session):
        alone.drop_executable_from_cache()
        started = time.perf_counter()
        server.start().request("GET", "/healthz")
        report("Start to first answer", (time.perf_counter() - started) * 1000, "ms", most=100)
        costs = {name: cost(server, session, request) for name, request in requests(rows).items()}

        def client(request):
            browser = Browser(server.port, session)
            for number in range(100):
                request(browser, number)

        with ThreadPoolExecutor(24) as pool:
            list(pool.map(client, list(requests(rows).values()) * 4))
        report("Peak resident memory, with 24 clients", megabytes(server, "VmHWM"), "MB", most=40)
        report("  not mapped from files", megabytes(server, "RssAnon"), "MB")
    for name, value in costs.items():
        report(name, value, "ms CPU")
    targets = {"Project page": 200, "Search": 30, "Create a todo": 50}
    for (name, least), theirs in zip(targets.items(), peers.redmine(folder / f"size-{scale}", rows), strict=True):
        report(f"{name}: Redmine's {theirs:.0f} ms is", theirs / costs[name], "times", least=least)
    return costs


def caldav(folder):
    (path, project), *rest = data.records(1)
    todos = [(path, row | {"projectID": project["id"], "subtasks": []}) for path, row in rest if path == "/todos"]
    print("\nCalDAV, with 2,000 todos in one list")
    with filled(folder / "caldav", [(path, project), *todos[:2000]]) as (server, _):
        ours, theirs = peers.beside_radicale(folder, server.start().client("Bench"), project)
    for name, least, our, their in zip(["First sync", "Sync with no change"], [10, 100], ours, theirs, strict=True):
        report(name, our, "ms CPU")
        report(f"{name}: Radicale's {their:.0f} ms is", their / our, "times", least=least)


def without_peers(folder):
    print("\nOther work")
    rows = list(data.records(1))
    with filled(folder / "other", rows) as (server, session):
        client = server.start().client("Bench")
        report("First screen, compressed", alone.first_screen_kilobytes(server, session), "kB", most=60)
        report("Memory with 500 open event streams", alone.megabytes_with_streams(server, client), "MB", most=50)
        report("A 100 MB upload adds", alone.upload_growth(server, client, rows[0][1]["id"]), "MB", most=10)
        data.add_repeats(server)
        data.add_five_years(server)
        for name, account, path in [
            ("Month with 200 repeats", "Repeats", "/calendar?view=month"),
            ("Content stream, five years", "Creator", "/content"),
            ("Insights, five years", "Creator", "/insights"),
        ]:
            report(
                name,
                cost(server, sign_in(server, account), lambda browser, _, path=path: browser.get(path)),
                "ms CPU",
                most=10,
            )
    report("Search in 100,000 records, p95", alone.search_p95(folder), "ms", most=10)
    seconds, peak = alone.import_expenses(folder)
    report("Import 50,000 expenses", seconds, "s", most=5)
    report("  its peak memory", peak, "MB", most=150)


def sizes(folder):
    usual, large = at_size(folder, 1), at_size(folder, 10)
    for name in ["Today", "Project page", "Calendar"]:
        report(f"{name}: ten times the data costs", large[name] / usual[name], "times", most=1.5)


PARTS = {"sizes": sizes, "caldav": caldav, "other": without_peers}
with tempfile.TemporaryDirectory() as scratch:
    for part in sys.argv[1:] or PARTS:
        PARTS[part](Path(scratch))
sys.exit(f"\nMissed: {'; '.join(missed)}" if missed else 0)
