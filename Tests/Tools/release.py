"""What `bin/pin-release` runs."""

import json
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

from support.dav import DAV, address, task
from support.server import Server, eventually
from test_contract import RELEASED, interface

AT = "2027-03-08T12:00:00+00:00"
LISTS = """projects checklists todos subtasks ideas tags expenses categories vendors notes documents pushes
metrics trash guests tables quotes payers settlements contributions comments submissions"""


def keep(server, folder):
    demo = server.client("demo")
    projects = demo.list("/projects")
    DAV(demo).put(address(projects[0], "a.ics"), task("a", "SUMMARY:From Reminders", "X-OWN:1"))
    demo.call("DELETE", f"/todos/{demo.add('/todos', projectID=projects[0]['id'], title='In the trash')['id']}")
    eventually(lambda: all(idea["preview"] != "pending" for idea in demo.list("/ideas")))
    paths = [f"/{name}?limit=1000" for name in LISTS.split()] + [
        f"/projects/{project['id']}/{figures}"
        for project in projects
        for figures in ["budget", "outlook", "headcount", "balances"]
    ]
    paths += [
        f"/todos/{todo['id']}/streak"
        for todo in demo.list("/todos?limit=1000")
        if todo["repeat"] and not todo["format"]
    ]
    answers = {path: demo.get(path) for path in [*paths, "/journal/2027-03-07"]}

    account = {name: value for name, value in demo.get("/account").items() if not name.endswith("At")}
    folder.mkdir()
    (folder / "answers.json").write_text(
        json.dumps({"at": AT, "/account": account} | answers, ensure_ascii=False) + "\n"
    )
    server.command("export", folder / "export.zip")
    server.command("backup", folder / "backup.zip")
    server.stop()
    with tarfile.open(folder / "data.tar.gz", "w:gz") as archive:
        for file in [*server.data.glob("creativityhub.sqlite*"), server.data / "uploads"]:
            archive.add(file, file.name)


with tempfile.TemporaryDirectory() as scratch:
    server = Server(Path(scratch), "--demo")
    server.set_time(AT)
    try:
        RELEASED.mkdir(exist_ok=True)
        pinned = RELEASED / "interface.txt"
        before = pinned.read_text().splitlines() if pinned.exists() else []
        pinned.write_text("\n".join(sorted({*before, *interface(server.start())})) + "\n")
        with closing(sqlite3.connect(server.data / "creativityhub.sqlite")) as database:
            format = RELEASED / f"format-{database.execute('PRAGMA user_version').fetchone()[0]}"
        if not format.exists():
            keep(server, format)
    finally:
        server.stop()
