import json
import os
import pty
import subprocess

import pytest
from playwright.sync_api import expect

from support.server import EXECUTABLE, environment, run


def test_a_day_from_the_terminal_shows_live_in_the_browser(phone, server, ana, project):
    assert server.command("today") == "Nothing is due today."
    assert server.command("add", "Order", "flowers", "today", "#Wedding").startswith("Added “Order flowers” · 20")
    expect(phone.row("Order flowers")).to_be_visible()
    header, row = server.command("today").splitlines()
    assert (row.index("Order flowers"), row.index("Wedding")) == (header.index("Task"), header.index("Project"))
    assert server.command("search", "flow").splitlines()[1].split(None, 2) == [row[:8], "todo", "Order flowers"]
    server.command("add", "Order cake")
    assert "Several tasks match" in run("done", "order", "--data", server.data).stderr
    assert server.command("done", row.split()[0]) == "Done: Order flowers"
    assert [todo["title"] for todo in json.loads(server.command("done", "--json"))["items"]] == ["Order flowers"]
    assert server.command("projects").splitlines()[1].split() == ["Wedding", "plan", "active", "100"]


def test_done_twice_does_not_tick_another_task(server, ana):
    for title in ["Buy milk", "Buy milk powder"]:
        ana.add("/todos", title=title)
    assert [run("done", "buy milk", "--data", server.data).returncode for _ in range(2)] == [0, 1]
    assert [todo["done"] for todo in ana.list("/todos")] == [True, False]


def test_the_budget_is_the_apis(server, ana, project):
    ana.add("/expenses", projectID=project["id"], title="Venue", amount="1200.50")
    assert ["Paid", "1200.50"] in [line.split() for line in server.command("budget", "wedding").splitlines()]
    assert json.loads(server.command("budget", "Wedding", "--json")) == ana.get(f"/projects/{project['id']}/budget")


def test_colour_is_only_for_a_terminal_and_text_cannot_steer_one(server, ana):
    ana.add("/todos", title="Late \x1b[2J one", dueDay="2020-01-01")
    assert "\x1b" not in server.command("today")
    ours, theirs = pty.openpty()
    subprocess.run(
        [EXECUTABLE, "today", "--data", server.data], stdout=theirs, check=True, env=environment(NO_COLOR="")
    )
    printed = os.read(ours, 4096)
    assert (b"\x1b[31moverdue" in printed, b"\x1b[2J" in printed) == (True, False)


@pytest.mark.parametrize(
    ("words", "meant"), [(["todya"], "today"), (["today", "--jsn"], "--json"), (["budget", "Weding"], "Wedding")]
)
def test_a_slip_gets_a_suggestion(server, project, words, meant):
    refused = run(*words, "--data", server.data)
    assert (refused.returncode > 0, refused.stdout, f"Did you mean “{meant}”?" in refused.stderr) == (True, "", True)


def test_bash_completes_commands_and_flags():
    script = run("completions", "bash").stdout
    for words, wanted in [("bu", "budget"), ("import --dry", "--dry-run")]:
        ask = f"COMP_WORDS=(hub {words}); COMP_CWORD={len(words.split())}; _creativityhub; echo ${{COMPREPLY[@]}}"
        assert (
            subprocess.run(["bash", "-c", f"{script}\n{ask}"], capture_output=True, text=True).stdout.strip() == wanted
        )
    assert run("--version").stdout.startswith("creativityhub 1.")
