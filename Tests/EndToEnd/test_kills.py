"""`kill -9` at any moment loses nothing and leaves nothing half done. `bin/faults` makes 2,000 of them."""

import os
import random
import shutil
import signal
import subprocess
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from support.process import length
from support.server import EXECUTABLE, ROOT, Server, environment, eventually, run


def seconds_of(*arguments):
    started = time.monotonic()
    done = run(*arguments)
    assert done.returncode == 0, done.stderr
    return time.monotonic() - started


def kill_after(seconds, *arguments):
    """Answers whether the command was still running."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([EXECUTABLE, *arguments], env=environment(), **quiet) as process:
        time.sleep(seconds)
        process.kill()
    assert process.returncode in (0, -signal.SIGKILL)
    return process.returncode != 0


def moments(count, seconds):
    """Spread over the whole of some work, and taken until `count` of them have found it running."""
    dice, hits = random.Random(1), []
    while sum(hits) < count:
        yield lambda *arguments: hits.append(kill_after(dice.random() * seconds, *arguments))


def test_writes(server, ana, project):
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

    kills = length(8, 1500)
    for _ in range(kills):
        before = len(answered)
        with ThreadPoolExecutor(4) as pool:
            writers = [pool.submit(write) for _ in range(4)]
            eventually(lambda before=before: len(answered) > before)
            time.sleep(dice.random() * 0.05)
            server.stop(signal.SIGKILL)
        assert [writer.result() for writer in writers] == [None] * 4
        server.start()
        is_whole = "done_on NOT NULL AND (SELECT count(*) FROM subtasks WHERE todo_id = todos.id) = 3"
        stored = dict(server.query(f"SELECT id, {is_whole} FROM todos WHERE rowid > {before}"))
        assert set(answered[before:]) <= set(stored) <= {*answered[before:], *cut}
        assert all(stored.values())
        # What a phone would do: send again what got no answer.
        while cut:
            send(cut.pop())
    assert sorted(id for (id,) in server.query("SELECT id FROM todos")) == sorted(answered)
    assert "are sound" in server.command("check")
    print(f"{kills} kills, {len(answered)} writes")


def test_an_import_is_there_whole_or_not_at_all_and_can_be_made_again(tmp_path):
    empty, server = Server(tmp_path / "empty"), Server(tmp_path)
    empty.add_account("Ana")
    rows = [f"2027-03-08,Purchase {row},Kind {row % 7},-2.50" for row in range(1000)]
    (tmp_path / "bank.csv").write_text("\n".join(["Date,Description,Category,Amount", *rows]))
    command = ["import", tmp_path / "bank.csv", "--data", server.data]
    figures = "SELECT count(*), coalesce(sum(amount), 0), (SELECT count(*) FROM imports) FROM expenses"
    outcomes = Counter()
    shutil.copytree(empty.data, server.data)
    for kill in moments(length(3, 150), seconds_of(*command)):
        shutil.rmtree(server.data)
        shutil.copytree(empty.data, server.data)
        kill(*command)
        outcomes.update(server.query(figures))
        assert run(*command).returncode == 0
        assert server.query("SELECT count(*), sum(amount) FROM expenses") == [(1000, 250_000)]
        assert "are sound" in server.command("check")
    assert set(outcomes) <= {(0, 0, 0), (1000, 250_000, 1)}
    print(f"imports: {dict(outcomes)}")


def test_an_upgrade_leaves_the_old_format_or_the_new_and_is_finished_by_the_next_start(tmp_path):
    server, released = Server(tmp_path), ROOT / "Tests/Released/format-1/data.tar.gz"
    command = ["projects", "--data", server.data]

    def contents():
        tables = ["projects", "todos", "completions", "expenses", "notes", "documents", "ideas", "search_entries"]
        return [server.query(f"SELECT * FROM {table} ORDER BY id") for table in tables]

    shutil.unpack_archive(released, server.data)
    seconds = seconds_of(*command)
    upgraded, [newest] = contents(), server.query("PRAGMA user_version")
    formats = Counter()
    for kill in moments(length(3, 150), seconds):
        shutil.rmtree(server.data)
        shutil.unpack_archive(released, server.data)
        kill(*command)
        formats.update(server.query("PRAGMA user_version"))
        assert "are sound" in server.command("check")
        assert contents() == upgraded
        # The copy that is taken first can be gone back to.
        backups = list(server.data.glob("backups/*.zip"))
        assert backups
        for backup in backups:
            assert run("restore", backup, "--data", tmp_path / "restored", "--replace").returncode == 0
        shutil.rmtree(tmp_path / "restored")
    assert set(formats) <= {(1,), newest}
    print(f"upgrades: {dict(formats)}")


def test_a_backup_is_whole_or_absent_and_its_remains_are_cleared_away_by_the_next(server, ana, project, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    assert ana.upload(f"/projects/{project['id']}/documents", os.urandom(8_000_000), "POST").status == 201
    command = ["backup", disk / "backup.zip", "--data", server.data]
    for kill in moments(length(3, 150), seconds_of(*command)):
        (disk / "backup.zip").unlink(missing_ok=True)
        kill(*command)
        if (disk / "backup.zip").exists():
            restored = run("restore", disk / "backup.zip", "--data", tmp_path / "restored")
            assert (restored.returncode, "missing" in restored.stdout) == (0, False)
            shutil.rmtree(tmp_path / "restored")
        server.command("backup", disk / "next.zip")
        assert {file.name for file in disk.iterdir()} - {"backup.zip"} == {"next.zip"}
        (disk / "next.zip").unlink()
    assert "are sound" in server.command("check")
