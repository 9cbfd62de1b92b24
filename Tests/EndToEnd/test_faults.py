"""The server is killed, and its disk and files fail. `bin/faults` runs these at full length."""

import contextlib
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.process import length, only_on_linux
from support.server import Server, eventually, run


def query(server, sql):
    with contextlib.closing(sqlite3.connect(server.data / "creativityhub.sqlite")) as database:
        return database.execute(sql).fetchall()


def test_a_kill_loses_no_answered_write_and_leaves_none_half_done(server, ana, project):
    dice, answered, cut = random.Random(1), [], []

    def send(id):
        todo = {"id": id, "projectID": project["id"], "title": "Tiles", "subtasks": ["a", "b", "c"], "done": True}
        assert ana.send("POST", "/todos", todo, {"Idempotency-Key": id}).status == 201
        answered.append(id)

    def write():
        while True:
            id = str(uuid.uuid4())
            try:
                send(id)
            except (OSError, HTTPException):
                return cut.append(id)

    kills = length(8, 200)
    for _ in range(kills):
        with ThreadPoolExecutor(4) as pool:
            writers, before = [pool.submit(write) for _ in range(4)], len(answered)
            eventually(lambda before=before: len(answered) > before)
            time.sleep(dice.random() * 0.1)
            server.stop(signal.SIGKILL)
        assert [writer.result() for writer in writers] == [None] * 4
        server.start()
        whole = (
            "SELECT id, done_on NOT NULL AND (SELECT count(*) FROM subtasks WHERE todo_id = todos.id) = 3 FROM todos"
        )
        stored = dict(query(server, whole))
        assert (set(answered) <= set(stored) <= {*answered, *cut}, all(stored.values())) == (True, True)
        # What a phone would do: send again what got no answer.
        while cut:
            send(cut.pop())
    assert query(server, "SELECT count(*) FROM todos") == [(len(answered),)]
    assert "are sound" in server.command("check")
    print(f"{kills} kills, {len(answered)} writes")


@pytest.fixture
def cramped(tmp_path):
    """A server whose data folder is a disk of 8 MB, mounted where only it can see it."""
    server = Server(tmp_path)
    server.data.mkdir()
    mount = ["unshare", *([] if os.geteuid() == 0 else ["--map-root-user"]), "--mount", "sh", "-c"]
    server.wrapper = [*mount, 'mount -t tmpfs -o size=8m tmpfs "$0" && exec "$@"', server.data]
    if not shutil.which("unshare") or subprocess.run([*server.wrapper, "true"], capture_output=True).returncode:
        pytest.skip("This machine does not let a test mount a small disk.")
    server.start()
    server.data = Path(f"/proc/{server.process.pid}/root{server.data}")
    yield server
    server.stop()


@only_on_linux
def test_a_full_disk_is_told_and_writes_go_on_with_space(cramped, new_phone):
    phone = new_phone(cramped).open(cramped.link)
    phone.context.request.post(
        "/setup", form={"name": "Ana", "password": "correct horse", "code": cramped.link.split("=")[1]}
    )
    send = phone.context.request.post
    assert send("/todos", form={"title": "Before", "dueDay": "2020-01-01"}).ok
    phone.open("/")
    with pytest.raises(OSError, match="No space"):
        (cramped.data / "filler").write_bytes(bytes(9_000_000))

    refused = send("/notes", form={"body": "word " * 400_000})
    assert (refused.status, "disk is full" in refused.text()) == (507, True)
    file = {"name": "a.bin", "mimeType": "text/plain", "buffer": bytes(100_000)}
    assert send("/imports", multipart={"file": file}).status == 507
    send("/settings/backups")
    expect(phone.open("/settings").page.locator("main .callout")).to_contain_text("The last backup failed")
    expect(phone.open("/").titles()).to_have_text(["Before"])
    eventually(lambda: send("/todos", form={"title": "Last drops"}).status == 507)
    phone.add(title="Typed while full today")
    expect(phone.page.get_by_text("disk is full")).to_be_visible()

    (cramped.data / "filler").unlink()
    phone.synced()
    expect(phone.reload().titles()).to_have_text(["Before", "Typed while full"])


def test_a_missing_or_damaged_upload_is_named_and_the_rest_works(server, ana, project, tmp_path):
    lost, _, kept = (
        ana.upload(f"/projects/{project['id']}/documents", text, "POST").json for text in [b"1", b"2", b"3"]
    )
    files = {file.read_bytes(): file for file in (server.data / "uploads").iterdir()}
    files[b"1"].unlink()
    files[b"2"].write_bytes(b"Changed")
    assert ana.send("GET", f"/documents/{lost['id']}/file").json["error"]["code"] == "file_missing"
    assert ana.send("GET", f"/documents/{kept['id']}/file").body == b"3"
    wanted = [f"{files[b'1'].name} is missing", f"{files[b'2'].name} is damaged"]
    server.command("export", tmp_path / "export.zip")
    server.command("backup", tmp_path / "backup.zip")
    checked, restored = (
        run("check", "--data", server.data),
        run("restore", tmp_path / "backup.zip", "--data", tmp_path / "new"),
    )
    assert (checked.returncode, restored.returncode) == (1, 0)
    assert all(words in checked.stdout and words in restored.stdout for words in wanted)


def test_a_damaged_database_is_told_and_not_written_to(server, ana, tmp_path):
    ana.add("/todos", title="Rings")
    server.command("backup", tmp_path / "good.zip")
    server.stop()
    ((page,),) = query(server, "SELECT rootpage FROM sqlite_schema WHERE name = 'todos'")
    with (server.data / "creativityhub.sqlite").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    server.start()
    for answer in [ana.send("GET", "/todos"), ana.send("POST", "/projects", {"name": "New"})]:
        assert (answer.status, answer.json["error"]["code"]) == (503, "damaged_data")
    assert "damaged" in run("check", "--data", server.data).stdout
    assert (
        "damaged" in run("backup", tmp_path / "bad.zip", "--data", server.data).stderr,
        list(tmp_path.glob("bad*")),
    ) == (True, [])
    server.stop()
    server.log.write_text("")
    server.command("restore", tmp_path / "good.zip", "--replace")
    server.start()
    assert [todo["title"] for todo in ana.list("/todos")] == ["Rings"]
