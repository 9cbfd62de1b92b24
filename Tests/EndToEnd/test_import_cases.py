"""Files in the shapes that banks and apps write, each with its right result in Tests/Cases/CASES.json."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from support.server import run

FOLDER = Path(__file__).parents[1] / "Cases"
CASES = json.loads((FOLDER / "CASES.json").read_text())
PLAIN = {"title", "amount", "currency", "status", "day", "vendor", "done", "dropped", "dueDay", "dueTime", "doneOn"}
PLAIN |= {"priority", "repeatsAfterDone", "url", "pinned", "homeAmount"}
TESTS = {
    "repeat": lambda item, rule: item["repeat"] in (rule if isinstance(rule, list) else [rule]),
    "titleContains": lambda item, text: text in item["title"],
    "notesContain": lambda item, text: text in item["notes"],
    "bodyContains": lambda item, text: text in item["body"],
    "tags": lambda item, tags: sorted(item["tags"]) == sorted(tags),
    "createdDay": lambda item, day: item["createdAt"][:10] == day,
    "dueDayOfMonth": lambda item, day: int(item["dueDay"][8:]) == day,
    "subtaskTitles": lambda item, titles: [step["title"] for step in item["subtasks"]] == titles,
}


def fits(item, wanted):
    return all(item[name] == value if name in PLAIN else TESTS[name](item, value) for name, value in wanted.items())


def packed(case, folder):
    source = FOLDER / case["file"]
    if "zipAs" not in case:
        return source
    with zipfile.ZipFile(target := folder / f"{source.name}.{case['zipAs']}", "w") as archive:
        for path in source.rglob("*"):
            archive.write(path, path.relative_to(source))
    return target


def bring(case, server, ana, folder):
    if case["name"] == "quick-add-dotted-date":
        return ana.call("POST", "/quick-add", {"text": case["input"]})
    if "input" in case or case["name"].startswith("words-"):
        project = ana.call("POST", "/projects", {"name": "Case", "kind": "novel"})
        if "input" in case:
            return ana.call("POST", "/expenses", {"projectID": project["id"], "title": "Sum", "amount": case["input"]})
        body = (FOLDER / case["file"]).read_text()
        return ana.call("POST", "/documents", {"projectID": project["id"], "name": "Text", "body": body})
    for path in [packed(case, folder)] + [FOLDER / case[name] for name in ["then"] if name in case]:
        done = run("import", path, "--data", server.data, "--project", "Case", *case.get("flags", []))
        assert done.returncode == 0, done.stderr
    return None


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_file_gives_its_right_result_with_no_question(case, server, ana, tmp_path):
    bring(case, server, ana, tmp_path)
    right = case["right"]
    for kind in ["todo", "expense", "idea", "note"]:
        items = ana.list(f"/{kind}s")
        if kind == "note":
            items = [ana.get(f"/notes/{note['id']}") for note in items]
        assert len(items) == right.get(f"{kind}Count", len(items))
        for wanted in right.get(f"{kind}s", []):
            assert any(fits(item, wanted) for item in items), (wanted, items)
    for project in ana.list("/projects"):
        budget = ana.get(f"/projects/{project['id']}/budget") | {"projectCurrency": project["currency"]}
        for figure in {"paid", "pending", "planned", "forecast", "projectCurrency"} & set(right):
            assert budget[figure] == right[figure], figure
    if "words" in right:
        words = sum(text["wordCount"] for text in ana.list("/documents") if text["kind"] == "text")
        assert words == right["words"]
    if "doneDays" in right:
        days = ana.list(re.search(r"/agenda\S+\d", case["how"])[0])
        assert [day["day"] for day in days if day["done"]] == right["doneDays"]
    if "bestStreak" in right:
        address = re.search(r"/todos/ID\S+", case["how"])[0].replace("ID", ana.list("/todos")[0]["id"])
        assert ana.get(address)["best"] == right["bestStreak"]
    if case["name"] == "guest-list":
        guests = [(guest["count"], guest["rsvp"]) for guest in ana.list("/guests")]
        assert guests == [(2, "yes"), (5, "yes"), (3, "no")]
