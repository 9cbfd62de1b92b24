"""What programs and stored data may rely on in every later version."""

import json
import re
import shutil
import sqlite3
import uuid
import zipfile
from contextlib import closing

import pytest

from support.server import ROOT, run

RELEASED = ROOT / "Tests/Released"


def names(schema, document, path):
    """Every field below `schema`, with its type and each choice that it has."""
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    kinds = schema.get("type", [])
    yield from (
        f"{path} {kind}" for kind in [*([kinds] if isinstance(kinds, str) else kinds), *schema.get("enum", [])] if kind
    )
    for name, part in schema.get("properties", {}).items():
        yield from names(part, document, f"{path}.{name}")
    for part in [*schema.get("anyOf", []), *schema.get("oneOf", []), *filter(None, [schema.get("items")])]:
        yield from names(part, document, path)


def interface(server):
    document = server.request("GET", "/api/v1/openapi.json").json
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield from [
                route,
                *(
                    f"{route} ?{given['name']}"
                    for given in operation.get("parameters", [])
                    if given.get("in") == "query"
                ),
            ]
            bodies = {"takes": operation.get("requestBody", {})} | {
                code: answer for code, answer in operation["responses"].items() if code < "300"
            }
            for role, body in bodies.items():
                for content in body.get("content", {}).values():
                    yield from names(content.get("schema", {}), document, f"{route} {role}")
    for line in run("--help").stdout.splitlines():
        if line.startswith("  "):
            command = [word for word in line.strip().split("  ")[0].split() if word.islower()]
            flags = [row.split()[0] for row in run(*command, "--help").stdout.splitlines() if row.startswith("  --")]
            yield from (" ".join(["creativityhub", *command, flag]) for flag in flags)


def test_every_released_route_field_and_flag_is_still_there(server):
    """More may be added. At a release, add the new lines to the file; none is ever taken out."""
    now = set(interface(server))
    assert [line for line in (RELEASED / "interface.txt").read_text().splitlines() if line not in now] == []


@pytest.mark.parametrize("source", ["data", "export", "backup"])
@pytest.mark.parametrize("release", sorted(RELEASED.glob("format-*")), ids=lambda folder: folder.name)
def test_what_a_release_stored_opens_whole(start_server, tmp_path, release, source):
    data = tmp_path / "data"
    if source == "data":
        shutil.unpack_archive(release / "data.tar.gz", data)
    elif source == "backup":
        assert run("restore", release / "backup.zip", "--data", data).returncode == 0
    else:
        run("user", "add", "demo", "--password-stdin", "--data", data, stdin="correct horse")
        assert json.loads(run("import", release / "export.zip", "--data", data, "--json").stdout)["remarks"] == []
    expected = json.loads((release / "answers.json").read_text())
    server = start_server(at=expected.pop("at"))
    demo = server.client("demo")
    # An import has its own account and Inbox.
    own = {expected["/account"][name]: demo.get("/account")[name] for name in ["id", "inboxID"]}

    def check(now, then, where):
        if isinstance(then, dict):
            for name, value in then.items():
                check(now[name], value, f"{where}.{name}")
        elif isinstance(then, list):
            assert len(now) == len(then), where
            if then and isinstance(then[0], dict) and "id" in then[0]:
                now, then = (sorted(items, key=lambda item: item["id"]) for items in (now, then))
            for pair in zip(now, then, strict=True):
                check(*pair, where)
        else:
            assert now == own.get(then, then), where

    for path, answer in expected.items():
        check(demo.get(path), answer, path)
    assert "are sound" in server.command("check")
    assert list(data.glob("backups/mended-*")) == []


def test_what_the_first_release_let_in_beyond_the_limits_is_mended_on_upgrade_and_on_import(start_server, tmp_path):
    long_title = "word " * 120 + "ending"
    data = tmp_path / "data"
    shutil.unpack_archive(RELEASED / "format-1/data.tar.gz", data)
    with closing(sqlite3.connect(data / "creativityhub.sqlite")) as database, database:
        [(todo, account)] = database.execute(
            "SELECT todos.id, accounts.id FROM todos, accounts WHERE rule NOT NULL LIMIT 1"
        )
        database.execute(
            "UPDATE todos SET title = ?, estimate = -5, estimate_currency = 'GBP' WHERE id = ?", (long_title, todo)
        )
        reminder = (str(uuid.uuid4()), account, todo, todo)
        database.execute("REPLACE INTO reminders VALUES (?, ?, ?, NULL, ?, -99999, 0, 0)", reminder)

    edited = tmp_path / "edited.zip"
    with zipfile.ZipFile(RELEASED / "format-1/export.zip") as old, zipfile.ZipFile(edited, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name == "data/todos.jsonl":
                changes = {"title": long_title, "estimate": -5, "estimate_currency": "GBP"}
                rows = [json.loads(line) for line in content.splitlines()]
                content = "\n".join(json.dumps(row | changes if row["id"] == todo else row) for row in rows)
            new.writestr(name, content)

    upgraded, empty = start_server(), start_server(folder="other")
    empty.add_account("demo")
    [report] = data.glob("backups/mended-in-upgrade-*.txt")
    assert [line.split(":")[0].split(", ")[::2] for line in report.read_text().splitlines()] == [
        ["todos", "title"],
        ["todos", "estimate"],
        ["reminders", "minutes_before"],
    ]
    assert re.findall(r"todos, line \d+, (\w+):", empty.command("import", edited)) == ["title", "estimate"]
    for server in [upgraded, empty]:
        mended = server.client("demo").get(f"/todos/{todo}")
        assert (len(mended["title"]) <= 500, "ending" in mended["notes"], mended["estimate"]) == (True, True, None)
        assert "are sound" in server.command("check")
    assert upgraded.client("demo").get(f"/todos/{todo}")["remindMinutesBefore"] == 0
