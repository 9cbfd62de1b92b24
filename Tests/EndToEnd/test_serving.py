import gzip
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException

import pytest

from support.server import PASSWORD, eventually, run


def refusal(*arguments, **variables):
    result = run(*arguments, **variables)
    assert (result.returncode > 0, result.stdout, result.stderr.count("\n")) == (True, "", 1), result
    return result.stderr


def serve(data, *flags, **variables):
    return refusal("serve", "--outbound", "none", "--data", data, *flags, **variables)


def test_what_stops_a_start_is_told_in_one_line(server, tmp_path):
    assert f"Port {server.port} is already in use" in serve(tmp_path / "other", CREATIVITYHUB_PORT=str(server.port))
    assert "Another server is already using" in serve(server.data, "--port", 0)
    assert "cannot be written: Not a directory" in serve(server.log / "data", "--port", 0)
    server.stop()
    database = server.data / "creativityhub.sqlite"
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    assert "from a newer version" in serve(server.data, "--port", 0)
    database.write_text("Not a database, and long enough to be looked at." * 20)
    assert "cannot be opened" in serve(server.data, "--port", 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve", "--outbound", "none", "--port", "99999"], "--port takes a number"),
        (["serve", "--outbound", "none", "--prot", "1"], "has no flag --prot"),
        (["frobnicate"], "There is no command"),
        (["user", "add", "ana", "--password-stdin"], "“Ana” is already taken"),
        (["user", "add", "Ben"], "Use --password-stdin"),
        (["token", "create", "--user", "Ben"], "There is no account named “Ben”. The accounts are: Ana."),
    ],
)
def test_a_wrong_command_is_told_in_one_line(server, ana, arguments, message):
    assert message in refusal(*arguments, "--data", server.data, stdin=PASSWORD)


def test_sigterm_stops_cleanly_and_keeps_every_write_that_was_answered(server, ana):
    answered = []

    def write():
        for _ in range(5000):
            try:
                answer = ana.send("POST", "/todos", {"title": "Busy"})
            except (OSError, HTTPException):
                return
            if answer.status == 201:
                answered.append(answer.json["id"])

    with ThreadPoolExecutor(6) as pool:
        writers = [pool.submit(write) for _ in range(6)]
        eventually(lambda: len(answered) > 30)
        assert server.stop() == 0
        assert [writer.result() for writer in writers] == [None] * 6
    server.start()
    assert [ana.send("GET", f"/todos/{todo}").status for todo in answered] == [200] * len(answered)


def test_pages_are_compressed_and_only_assets_are_cached(server, ana):
    page = server.request("GET", "/sign-in", headers={"Accept-Encoding": "br, gzip"})
    assert (page.headers["Content-Encoding"], page.headers["Cache-Control"]) == ("gzip", "no-store")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    sheet = server.request("GET", re.search(r"/assets/\w+/app.css", gzip.decompress(page.body).decode())[0])
    assert (sheet.headers["Content-Encoding"], "immutable" in sheet.headers["Cache-Control"]) == (None, True)
    assert server.request("GET", "/healthz").status == 200


def test_no_secret_reaches_the_log_or_the_database(server):
    code = server.link.split("code=")[1]
    server.request("GET", f"/setup?code={code}")
    cookie = server.request("POST", "/setup", f"name=Ana&password=hunter2hunter2&code={code}").headers["Set-Cookie"]
    ana = server.client("Ana")
    ana.get("/search?q=embarrassing")
    server.stop()
    written = server.log.read_bytes() + b"".join(path.read_bytes() for path in server.data.glob("creativityhub.*"))
    assert b"GET /api/v1/search 200" in written
    secrets = [code, "hunter2", "embarrassing", ana.token, re.search("=(.*?);", cookie)[1]]
    assert [secret for secret in secrets if secret.encode() in written] == []


def test_the_demo_fills_only_an_empty_folder_and_is_dated_around_today(start_server):
    server = start_server("--demo")
    demo = server.client("demo")
    assert [project["name"] for project in demo.list("/projects")] == [
        "Autumn Poems",
        "Last Ferry",
        "Balcony garden",
        "Routines",
        "Forest knight",
        "Bathroom",
        "Salt Road",
        "Wedding",
        "Workshop channel",
    ]
    assert all(idea["hasPicture"] for idea in demo.list("/ideas") if idea["url"])
    cookie = server.request("GET", server.link.removeprefix(server.url)).headers["Set-Cookie"].split(";")[0]
    assert b"222 days to go" in server.request("GET", "/", headers={"Cookie": cookie}).body
    assert server.request("GET", "/demo?code=guess").headers["Set-Cookie"] is None
    server.stop()
    server.start()
    assert len(demo.list("/projects")) == 9
