"""The server's disk, its files and what lies between it and a phone fail. `bin/faults` runs these at full length."""

import contextlib
import os
import shutil
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.process import length, only_on_linux
from support.server import EXECUTABLE, Server, environment, eventually, run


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
    expect(phone.open("/").page.get_by_text("1 overdue")).to_be_visible()
    eventually(lambda: send("/todos", form={"title": "Last drops"}).status == 507)
    phone.add(title="Typed while full today")
    expect(phone.page.get_by_text("disk is full")).to_be_visible()

    (cramped.data / "filler").unlink()
    phone.synced()
    expect(phone.reload().titles()).to_have_text(["Typed while full"])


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
    ((page,),) = server.query("SELECT rootpage FROM sqlite_schema WHERE name = 'todos'")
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


def test_reads_go_on_during_a_long_import_and_writes_wait_or_are_told_to(server, ana, project, tmp_path):
    rows = length(3_000, 150_000)
    (tmp_path / "long.md").write_text("".join(f"- [ ] Task {row}\n" for row in range(rows)))
    command = [EXECUTABLE, "import", tmp_path / "long.md", "--data", server.data]
    importing = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment())

    def is_writing():
        with contextlib.closing(sqlite3.connect(server.data / "creativityhub.sqlite", timeout=0)) as database:
            try:
                database.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                return True

    def send(key):
        return ana.send("POST", "/todos", {"title": key, "projectID": project["id"]}, {"Idempotency-Key": key})

    # Held still in the middle, it is as long as any import can be.
    eventually(is_writing, length(60, 600))
    importing.send_signal(signal.SIGSTOP)
    try:
        with ThreadPoolExecutor(6) as pool:
            writes = [pool.submit(send, key) for key in "abcdef"]
            time.sleep(1)
            assert (server.request("GET", "/healthz").status, len(ana.list("/projects"))) == (200, 1)
            assert not any(write.done() for write in writes)
        assert {(write.result().status, write.result().headers["Retry-After"]) for write in writes} == {(503, "5")}
    finally:
        importing.send_signal(signal.SIGCONT)
    for key in "abcdef":
        eventually(lambda key=key: send(key).status == 201, 600)
    assert importing.wait(600) == 0
    assert server.query("SELECT count(*) FROM todos") == [(rows + 6,)]


@pytest.fixture
def proxied(new_phone, server, ana, project):
    return new_phone(server, service_workers="block").sign_in("Ana", f"/projects/{project['id']}")


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ({"status": 502, "body": "<h1>Bad Gateway</h1>"}, "error 502"),
        ({"status": 200, "body": "<h1>Hotel Wi-Fi</h1>"}, "Another page answered"),
        ({"status": 200, "json": {"captive": True}}, "Another page answered"),
        ({"status": 404, "json": {"error": "no route"}}, "error 404"),
    ],
)
def test_a_foreign_answer_that_may_pass_is_told_and_the_order_is_kept(proxied, ana, answer, why):
    proxied.page.route("**/todos", lambda route: route.fulfill(**answer))
    for title in ["First", "Second"]:
        proxied.type_todo(title)
    expect(proxied.notices).to_contain_text(why)
    expect(proxied.button("Set aside")).to_be_visible()
    proxied.page.unroute("**/todos")
    proxied.synced()
    assert [todo["title"] for todo in ana.list("/todos")] == ["First", "Second"]


def test_what_a_proxy_finds_too_large_is_set_aside_and_can_be_saved(proxied, ana):
    def limit(route):
        return route.fulfill(status=413, body="Too large") if len(route.request.post_data) > 400 else route.fallback()

    long = "Long " * 90 + "end"
    proxied.context.set_offline(True)
    for title in [long, "Short"]:
        proxied.type_todo(title)
    proxied.page.route("**/todos", limit)
    proxied.context.set_offline(False)
    expect(proxied.notices).to_contain_text("too large for the proxy")
    proxied.outbox("all => all.every(change => change.state !== 'waiting')")
    assert [todo["title"] for todo in ana.list("/todos")] == ["Short"]
    with proxied.page.expect_download() as saved:
        proxied.button("Save a copy").click()
    assert saved.value.path().read_text() == long
    proxied.button("Discard").click()
    proxied.synced()


def test_the_outbox_waits_as_long_as_it_is_told_to(proxied, ana):
    times = []

    def busy(route):
        times.append(time.monotonic())
        return route.fulfill(status=503, headers={"Retry-After": "4"}) if len(times) == 1 else route.fallback()

    proxied.page.route("**/todos", busy)
    for title in ["First", "Second"]:
        proxied.type_todo(title)
    proxied.synced()
    assert times[1] - times[0] >= 4


@only_on_linux
def test_a_backup_goes_to_another_disk_when_the_datas_own_is_full(cramped, tmp_path):
    def command(*arguments, stdin=None):
        inside = [
            "nsenter",
            f"--target={cramped.process.pid}",
            "--mount",
            *([] if os.geteuid() == 0 else ["--user", "--preserve-credentials"]),
        ]
        whole = [*inside, EXECUTABLE, *arguments, "--data", tmp_path / "data"]
        subprocess.run(whole, input=stdin, text=True, check=True, env=environment())

    command("user", "add", "Ana", "--password-stdin", stdin="correct horse")
    with pytest.raises(OSError, match="No space"):
        (cramped.data / "filler").write_bytes(bytes(9_000_000))
    command("backup", tmp_path / "rescue.zip")
    assert run("restore", tmp_path / "rescue.zip", "--data", tmp_path / "restored").returncode == 0
