"""Prints each figure beside its target, and fails if one is missed. docs/performance.md gives the method."""

import contextlib
import ssl
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import alone, data, devices, feel, peers, screens
from bench.measure import Browser, cpu_milliseconds
from bench.servers import filled, lived_in_account
from support.process import megabytes
from support.server import Server, free_port

missed = []


def report(name, value, unit, most=None, least=None):
    target = most or least
    is_met = value <= most if most else value >= (least or 0)
    missed.extend([] if is_met else [name])
    print(
        f"{name:52} {value:8.2f} {unit:7} {f'target {target}: ' + ('met' if is_met else 'MISSED') if target else ''}",
        flush=True,
    )


def every_screen(folder):
    print("\nEvery screen: ms CPU at the usual size and at ten times that; the same just after an edit; kB")
    with lived_in_account(folder / "screens-1", 1) as usual, lived_in_account(folder / "screens-10", 10) as tenfold:
        costs = [screens.costs(server.start(), session, ids) for server, session, ids in [usual, tenfold]]
    for name in costs[0]:
        small, large = costs[0][name], costs[1][name]
        is_met = max(small.again, small.after_edit) < 15 and max(large.again, large.after_edit) <= 30
        missed.extend([] if is_met else [name])
        figures = [small.again, large.again, small.after_edit, large.after_edit, small.kilobytes, large.kilobytes]
        print(f"{name:42}", *(f"{figure:7.1f}" for figure in figures), "" if is_met else "MISSED")


def slow_phone(folder):
    print("\nWith the CPU slowed four times and a round trip of 100 ms")
    demo = Server(folder / "demo", "--demo").start()
    try:
        cookie = demo.request("GET", demo.link.removeprefix(demo.url)).headers["Set-Cookie"].split(";")[0]
        report("First screen, the demo's", feel.first_screen_kilobytes(demo, {"Cookie": cookie}), "kB", most=60)
    finally:
        demo.stop()
    with lived_in_account(folder / "feel", 1) as (server, session, _):
        report(
            "First screen, with 60 overdue tasks", feel.first_screen_kilobytes(server.start(), session), "kB", most=60
        )
        project = next(data.records(1))[1]["id"]
        times = feel.times(server, session, folder / "slow-phone", project)
    for name, milliseconds in times.items():
        report(name, milliseconds, "ms", most=500 if "starts" in name else 50 if "tick" in name else 150)


def requests(rows):
    """Each takes a browser and a count. What writes comes last."""
    projects = [row["id"] for path, row in rows if path == "/projects"]
    return {
        "Project page": lambda browser, number: browser.get(f"/projects/{projects[number % len(projects)]}"),
        "Search": lambda browser, _: browser.get(f"/search?q={data.RARE}"),
        "Create a todo": lambda browser, number: browser.post("/todos", title=f"New todo {number}"),
    }


def contender(server, session, request):
    browser = Browser(server.port, session)
    return server.process, lambda number: request(browser, number)


def crowd(server, session, work):
    """Over HTTPS, each on its own connection."""
    port = int(server.flags[-1])
    trust = ssl.create_default_context(cadata=server.request("GET", "/household.pem").body.decode())
    tabs = [lambda browser, _, tab=tab: browser.get(tab) for tab in ["/", "/upcoming", "/projects"]]

    def client(request):
        browser = Browser(port, session, trust)
        for number in range(100):
            request(browser, number)

    with ThreadPoolExecutor(24) as pool:
        list(pool.map(client, [*work.values(), *tabs] * 4))


def beside_redmine(folder):
    ours, theirs = {}, {}
    with contextlib.ExitStack() as running:
        for size, scale in {"usual": 1, "ten times": 10}.items():
            rows, place = list(data.records(scale)), folder / f"size-{scale}"
            server, session, _ = running.enter_context(lived_in_account(place, scale))
            server.flags += ["--https", "household", "--host", "127.0.0.1", "--https-port", str(free_port())]
            ours[size] = (server, session, requests(rows))
            theirs[size] = running.enter_context(peers.redmine(place, rows))
        alone.drop_executable_from_cache()
        for size, (server, _, _) in ours.items():
            started = time.perf_counter()
            server.start().request("GET", "/healthz")
            report(f"Start to first answer, {size}", (time.perf_counter() - started) * 1000, "ms")
        for name in ours["usual"][2]:
            least = {"Project page": 100, "Search": 50, "Create a todo": 50}[name]
            costs = cpu_milliseconds(
                *(contender(server, session, work[name]) for server, session, work in ours.values()),
                *(redmine[name] for redmine in theirs.values()),
            )
            for size, our, their in zip(ours, costs[:2], costs[2:], strict=True):
                report(f"{name}, {size}", our, "ms CPU")
                report(f"{name}, {size}: Redmine's {their:.0f} ms", their / our, "times", least=least)
        for size, (server, session, work) in ours.items():
            crowd(server, session, work)
            report(f"Peak memory with HTTPS and 24 clients, {size}", megabytes(server, "VmHWM"), "MB", most=60)
            report("  not mapped from files", megabytes(server, "RssAnon"), "MB")


def caldav(folder):
    (path, project), *rest = data.records(1)
    todos = [(path, row | {"projectID": project["id"], "subtasks": []}) for path, row in rest if path == "/todos"]
    print("\nCalDAV, with 2,000 todos in one list")
    with filled(folder / "caldav", [(path, project), *todos[:2000]]) as (server, _):
        costs = peers.beside_radicale(folder, server.start().client("Bench"), project)
    for name, least, (our, their) in zip(["First sync", "Sync with no change"], [10, 100], costs, strict=True):
        report(name, our, "ms CPU")
        report(f"{name}: Radicale's {their:.0f} ms is", their / our, "times", least=least)


def outlook(folder):
    rows = list(data.chained_todos(2000))
    address = f"/projects/{rows[0][1]['id']}"
    with filled(folder / "outlook", rows) as (server, session):
        server.start()

        def edit_and_look(browser, number):
            browser.post(f"/todos/{rows[1][1]['id']}", title=f"First {number} {time.monotonic()}")
            browser.get(address)

        unchanged, changed = cpu_milliseconds(
            contender(server, session, lambda browser, _: browser.get(address)),
            contender(server, session, edit_and_look),
        )
    report("Overview of 2,000 chained todos", unchanged, "ms CPU", most=50)
    report("  with an edit before each", changed, "ms CPU", most=50)


def guests(folder):
    path, project = next(data.records(1))
    names = [{"name": f"Guest {number}", "household": f"Household {number // 3}"} for number in range(1000)]
    rows = [(path, project), *(("/guests", name | {"projectID": project["id"]}) for name in names)]
    with filled(folder / "guests", rows) as (server, session):
        frame, filtering, replying = devices.guest_list(server.start(), session, folder / "guest-list", project["id"])
    report("1,000 guests: a frame while scrolling, p95", frame, "ms", most=33)
    report("  a filter shows after", filtering, "ms", most=100)
    report("  a reply shows after", replying, "ms")


def writing(folder):
    paragraph = " ".join(["Она открыла *окно*, и комната наполнилась запахом мокрой сирени снова."] * 10)
    with filled(folder / "writing", []) as (server, session):
        client = server.start().client("Bench")
        project = client.add("/projects", name="Novel", kind="novel")["id"]
        manuscript = client.list(f"/documents?project={project}")[0]["id"]
        text = client.add(
            "/documents", projectID=project, folderID=manuscript, name="All", body="\n\n".join([paragraph] * 1000)
        )
        opening, key, slow_key = devices.long_text(server, session, folder / "writer", text["id"])
        report("100,000 words open in", opening, "ms", most=500)
        report("  a key shows after", key, "ms", most=30)
        report("  95th percentile", slow_key, "ms")
        for ending in ["md", "pdf", "epub", "docx"]:
            started = time.perf_counter()
            answer = client.send("GET", f"/projects/{project}/manuscript.{ending}")
            assert answer.status == 200
            report(f"  compile to {ending}", time.perf_counter() - started, "s", most=10)
        started = time.perf_counter()
        assert client.upload("/imports", answer.body, "POST").status == 200
        report("  import that docx", time.perf_counter() - started, "s")


def without_peers(folder):
    print("\nOther work")
    with lived_in_account(folder / "other", 1) as (server, _, ids):
        alone.drop_executable_from_cache()
        client = server.start().client("Bench")
        report("Memory with 500 open event streams", alone.megabytes_with_streams(server, client), "MB", most=60)
        report("A 100 MB upload adds", alone.upload_growth(server, client, ids["project"]), "MB", most=10)
    report("Search in 100,000 records, p95", alone.search_p95(folder), "ms", most=10)
    seconds, peak = alone.import_expenses(folder)
    report("Import 50,000 expenses", seconds, "s", most=5)
    report("  its peak memory", peak, "MB", most=150)


def browsers(folder):
    print("\nWith real browsers")
    for size, scale, most in [("usual", 1, 2), ("ten times", 10, 3)]:
        profile, project = folder / f"profile-{scale}", next(data.records(scale))[1]["id"]
        with lived_in_account(folder / f"browsers-{scale}", scale) as (server, session, _):
            shown, kept = devices.first_visit(server.start(), session, profile)
            report(f"A new device shows Today, {size}", shown, "s", most=1)
            report("  and keeps everything after", kept, "s")
            report(
                f"Twenty edits with four devices, {size}",
                devices.twenty_edits(server, session, profile, project),
                "s CPU",
                most=most,
            )
            if scale == 1:
                up, down = devices.minute_of_typing(server, session, profile, server.client("Bench"), project)
                report("A minute of typing in 100,000 words sends", up, "kB", most=100)
                report("  and receives", down, "kB")


PARTS = {
    "screens": every_screen,
    "feel": slow_phone,
    "peers": beside_redmine,
    "browsers": browsers,
    "caldav": caldav,
    "outlook": outlook,
    "guests": guests,
    "writing": writing,
    "other": without_peers,
}
with tempfile.TemporaryDirectory() as scratch:
    for part in sys.argv[1:] or PARTS:
        PARTS[part](Path(scratch))
sys.exit(f"\nMissed: {'; '.join(missed)}" if missed else 0)
