import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from support.dav import DAV, address, task
from support.server import eventually, run

# What belongs to the server or to a device, what is secret, and what is made again from the rest.
LEFT_OUT = {
    *[
        "credentials",
        "import_layouts",
        "upload_texts",
        "connections",
        "identities",
        "invitations",
        "share_links",
        "push_subscriptions",
        "settings",
        "usage",
    ],
    *[
        "actions",
        "changes",
        "versions",
        "verdicts",
        "request_keys",
        "jobs",
        "notices",
        "plans",
        "task_lists",
        "uploads",
        "sqlite_sequence",
    ],
}


def rows(server):
    """Every row of every table that an export must hold."""
    with closing(sqlite3.connect(server.data / "creativityhub.sqlite")) as database:
        database.row_factory = sqlite3.Row
        names = [
            row[0]
            for row in database.execute(
                "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'search%'"
            )
        ]
        found = {
            name: [dict(row) for row in database.execute(f"SELECT * FROM {name}")] for name in set(names) - LEFT_OUT
        }
    (account,) = found["accounts"]
    own = {account["id"]: "me", account["inbox_id"]: "inbox"}
    # The account that imports has its own Inbox and password already.
    found["projects"] = [row for row in found["projects"] if not row["is_inbox"]]
    found["memberships"] = [row for row in found["memberships"] if row["project_id"] not in own]
    account.update(password_hash=None, has_visited=None, created_at=None, modified_at=None)
    return {
        name: sorted(str([own.get(value, value) for value in row.values()]) for row in table)
        for name, table in found.items()
    }


@pytest.fixture
def demo(start_server):
    demo = start_server("--demo").client("demo")
    wedding = next(project for project in demo.list("/projects") if project["name"] == "Wedding")
    DAV(demo).put(address(wedding, "a.ics"), task("a", "SUMMARY:Rings", "X-OWN:1"))
    note = demo.list("/notes")[0]
    demo.patch(f"/notes/{note['id']}", body=note["body"] + "\nMore.")
    demo.call("DELETE", f"/todos/{demo.list('/todos')[0]['id']}")
    return demo


def test_an_export_gives_back_every_field_on_an_empty_server(demo, start_server, tmp_path):
    empty = start_server(folder="empty")
    again = empty.add_account("demo")
    demo.server.command("export", tmp_path / "first.zip")
    assert again.upload("/imports", (tmp_path / "first.zip").read_bytes(), "POST").status < 300
    restored = rows(empty)
    for table, wanted in rows(demo.server).items():
        assert (set(restored[table]) ^ set(wanted), len(restored[table])) == (set(), len(wanted)), table
    eventually(
        lambda: (
            {file.name for file in (empty.data / "uploads").iterdir()}
            >= {name[8:] for name in zipfile.ZipFile(tmp_path / "first.zip").namelist() if name.startswith("uploads/")}
        )
    )
    assert again.list("/search?q=rings") == demo.list("/search?q=rings") != []

    empty.command("export", tmp_path / "second.zip")
    assert json.loads(empty.command("import", tmp_path / "second.zip", "--json"))["imported"] == 0
    with zipfile.ZipFile(tmp_path / "first.zip") as first, zipfile.ZipFile(tmp_path / "second.zip") as second:
        assert {f"data/{name}.jsonl" for name in rows(empty) if name != "accounts"} <= set(first.namelist())
        assert sorted(first.namelist()) == sorted(second.namelist())
        copies = [name for name in first.namelist() if not name.startswith("data/") and name != "creativityhub.json"]
        assert [name for name in copies if first.read(name) != second.read(name)] == []


def test_one_project_is_exported_from_the_app_and_another_account_gets_a_copy(demo, new_phone):
    wedding = next(project for project in demo.list("/projects") if project["name"] == "Wedding")
    phone = new_phone(demo.server).open(demo.server.link).open(f"/projects/{wedding['id']}")
    phone.button("Project menu").click()
    export = phone.download("Export the project", within=phone.sheet)
    with zipfile.ZipFile(export) as archive:
        assert {name.split("/")[1] for name in archive.namelist() if name.startswith("readable/")} == {"Wedding"}
        assert "- [ ] Rings" in archive.read("readable/Wedding/Tasks.md").decode()
    ben = demo.server.add_account("Ben")
    assert ben.upload("/imports", export.read_bytes(), "POST").status < 300
    (copy,) = ben.list("/projects")
    assert copy["id"] != wedding["id"]
    figures = [
        [client.get(f"/projects/{project['id']}/budget")[name] for name in ["paid", "forecast"]]
        for client, project in [(ben, copy), (demo, wedding)]
    ]
    assert figures[0] == figures[1]


@pytest.mark.parametrize(
    ("part", "old", "new", "message"),
    [
        ("creativityhub.json", '"version":2', '"version":99', "newer version"),
        ("data/todos.jsonl", "2027-03-05", "2027-02-30", "todos, line 1, due_day"),
        ("data/todos.jsonl", '"title"', '"title) --"', "todos, line 1, title"),
        ("data/checklists.jsonl", '"project_id":"', '"project_id":"0', "checklists, line 1, project_id"),
    ],
)
def test_a_damaged_export_brings_nothing(server, ana, project, start_server, tmp_path, part, old, new, message):
    ana.add("/todos", projectID=project["id"], title="Rings", dueDay="2027-03-05")
    server.command("export", tmp_path / "good.zip")
    with zipfile.ZipFile(tmp_path / "good.zip") as good, zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, good.read(name).decode().replace(old, new if name == part else old))
    other = start_server(folder="other").add_account("Ben")
    assert message in run("import", tmp_path / "bad.zip", "--data", other.server.data).stderr
    assert other.list("/projects") == []
