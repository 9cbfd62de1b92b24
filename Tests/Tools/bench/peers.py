"""Redmine and Radicale, on loopback and with their data in a scratch folder."""

import contextlib
import json
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from bench.data import RARE
from bench.measure import Browser, cpu_milliseconds
from support.dav import DAV, NAMESPACES, address
from support.server import eventually, free_port, running

REDMINE = Path("/usr/share/redmine")
EMPTY_REDMINE = "/var/lib/dbconfig-common/sqlite3/redmine/instances/default/redmine_default"
MADE = {"created_on": "2026-01-01 00:00:00"}
CHANGED = MADE | {"updated_on": "2026-01-01 00:00:00"}


@contextlib.contextmanager
def serving(command, **options):
    """`command` is given a free port."""
    port = free_port()

    def is_up():
        assert process.poll() is None, "The peer did not start."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with running(command(port), stdout=subprocess.DEVNULL, **options) as process:
        eventually(is_up, 120)
        yield process, port


def fill_redmine(path, rows):
    """Todos are issues, ideas documents, expenses time entries and notes news."""
    with contextlib.closing(sqlite3.connect(shutil.copy(EMPTY_REDMINE, path))) as database, database:

        def add(table, **row):
            return database.execute(
                f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", list(row.values())
            ).lastrowid

        def choices(kind):
            return [
                row[0]
                for row in database.execute("SELECT id FROM enumerations WHERE type = ? ORDER BY position", [kind])
            ]

        database.execute("PRAGMA journal_mode = WAL")
        database.execute("UPDATE users SET must_change_passwd = 0")
        add("settings", name="rest_api_enabled", value="1")
        add("tokens", user_id=1, action="api", value="0" * 40, **CHANGED)
        projects, priorities = {}, dict(zip(["low", "medium", "high"], choices("IssuePriority"), strict=False))
        (category, *_), (activity, *_) = choices("DocumentCategory"), choices("TimeEntryActivity")
        for path, row in rows:
            if path == "/projects":
                place = len(projects)
                made = add(
                    "projects",
                    name=row["name"],
                    identifier=f"p{place}",
                    lft=2 * place + 1,
                    rgt=2 * place + 2,
                    **CHANGED,
                )
                projects[row["id"]] = made
                add("projects_trackers", project_id=made, tracker_id=1)
                for name in ["issue_tracking", "documents", "time_tracking", "news"]:
                    add("enabled_modules", project_id=made, name=name)
                continue
            home, title = {"project_id": projects[row["projectID"]]}, row["title"]
            if path == "/todos":
                issue = {"tracker_id": 1, "author_id": 1, "status_id": 5 if row.get("done") else 1, "lft": 1, "rgt": 2}
                issue |= {"priority_id": priorities[row.get("priority", "medium")], "due_date": row.get("dueDay")}
                add(
                    "issues",
                    subject=title,
                    description="\n".join([row.get("notes", ""), *row.get("subtasks", [])]),
                    **issue,
                    **home,
                    **CHANGED,
                )
            elif path == "/ideas":
                add("documents", title=title, description=row["notes"], category_id=category, **home, **MADE)
            elif path == "/expenses":
                spent = {
                    "user_id": 1,
                    "activity_id": activity,
                    "spent_on": row["day"],
                    "tyear": 0,
                    "tmonth": 0,
                    "tweek": 0,
                }
                add("time_entries", comments=title, hours=row["amount"], **spent, **home, **CHANGED)
            else:
                add("news", title=title, description=row["body"], author_id=1, **home, **MADE)
        database.execute("UPDATE issues SET root_id = id")


@contextlib.contextmanager
def redmine(folder, rows):
    """Its process with each piece of work, by name."""
    fill_redmine(folder / "redmine.sqlite", rows)
    (folder / "Gemfile").write_text(f'eval_gemfile "{REDMINE}/Gemfile"\ngem "puma"\n')
    variables = {"BUNDLE_GEMFILE": str(folder / "Gemfile"), "DATABASE_URL": f"sqlite3:{folder}/redmine.sqlite"}
    with serving(
        lambda port: ["puma", "--environment", "production", "--bind", f"tcp://127.0.0.1:{port}"],
        cwd=REDMINE,
        env=os.environ | variables,
    ) as (process, port):
        browser = Browser(port, {})
        token = re.search(rb'name="authenticity_token" value="([^"]+)"', browser.get("/login"))[1].decode()
        browser.headers["Cookie"] = browser.answer.headers["Set-Cookie"].split(";")[0]
        browser.post("/login", username="admin", password="admin", authenticity_token=token)
        browser.headers["Cookie"] = browser.answer.headers["Set-Cookie"].split(";")[0]

        def page(number):
            assert (
                browser.get(f"/projects/p{number % 100}/issues?set_filter=1&status_id=*&per_page=100").count(
                    b'<tr id="issue-'
                )
                == 100
            )

        def search(_):
            assert b"Results (500)" in browser.get(f"/search?q={RARE}")

        def create(number):
            issue = json.dumps({"issue": {"project_id": "p0", "subject": f"New todo {number}"}})
            browser.send(
                "POST", "/issues.json", issue, {"X-Redmine-API-Key": "0" * 40, "Content-Type": "application/json"}
            )

        yield {"Project page": (process, page), "Search": (process, search), "Create a todo": (process, create)}


def syncs(process, browser, path):
    """The process with a first sync, which fetches every task, and with one that finds no change."""

    def report(root, content):
        body = f"<{root} {NAMESPACES}>{content}</{root}>".encode()
        return ElementTree.fromstring(browser.send("REPORT", path, body, {"Accept-Encoding": "identity"}))

    def changes(token):
        answer = report(
            "sync-collection", f"<sync-token>{token}</sync-token><sync-level>1</sync-level><prop><getetag/></prop>"
        )
        return [href.text for href in answer.iterfind("{*}response/{*}href")], answer.findtext("{*}sync-token")

    def first(_):
        hrefs = "".join(f"<href>{href}</href>" for href in changes("")[0])
        assert (
            len(
                report("C:calendar-multiget", f"<prop><getetag/><C:calendar-data/></prop>{hrefs}").findall(
                    ".//{*}calendar-data"
                )
            )
            == 2000
        )

    token = changes("")[1]

    def unchanged(_):
        assert changes(token)[0] == []

    return [(process, first), (process, unchanged)]


def beside_radicale(folder, client, project):
    """For each kind of sync, our cost and Radicale's with the very same tasks."""
    dav, tasks = DAV(client), folder / "radicale/collection-root" / client.name / "tasks"
    tasks.mkdir(parents=True)
    (tasks / ".Radicale.props").write_text('{"tag": "VCALENDAR"}')
    for href in dav.sync(address(project))[0]:
        (tasks / Path(href).name).write_text(dav.text(href), newline="")
    ours = syncs(client.server.process, Browser(client.server.port, dav.headers), address(project))
    command = [sys.executable, "-m", "radicale", "--config", "", "--auth-type", "none", "--logging-level", "error"]
    command += ["--storage-filesystem-folder", folder / "radicale", "--server-hosts"]
    with serving(lambda port: [*command, f"127.0.0.1:{port}"]) as (process, port):
        theirs = syncs(process, Browser(port, dav.headers), f"/{client.name}/tasks/")
        return [cpu_milliseconds(*pair) for pair in zip(ours, theirs, strict=True)]
