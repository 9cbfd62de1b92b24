"""Schemathesis drives the whole API by its OpenAPI document, with the demo's records. `bin/faults` runs more."""

import json
import re
import subprocess
import sys
import uuid
from collections import defaultdict
from datetime import date
from pathlib import Path

from support.process import length
from support.server import ROOT, environment

CHECKS = "not_a_server_error,response_schema_conformance,content_type_conformance,status_code_conformance"
# They need an outside service, another person's deed or a code that works once. Other tests make them succeed.
OUT_OF_REACH = re.compile("/plans|/todays-rates|/join|/notices/|/cheer")
TODAY = str(date.today())


def known_values(demo, ben):
    """By the name of a parameter or field. The records are the wedding's, as they may not name another project's."""
    wedding = next(project for project in demo.list("/projects") if project["name"] == "Wedding")
    place = {"projectID": wedding["id"]}
    kinds = ["checklist", "subtask", "idea", "tag", "note", "comment", "guest"]
    kinds += ["expense", "vendor", "quote", "payer", "settlement", "contribution"]
    paths = {kind: f"/{kind}s" for kind in kinds} | {"category": "/categories", "guestTable": "/tables"}
    known = {kind: demo.list(f"{path}?project={wedding['id']}")[0]["id"] for kind, path in paths.items()}
    known |= {kind: demo.list(path)[0]["id"] for kind, path in {"metric": "/metrics", "push": "/pushes"}.items()}
    folder = demo.add("/documents", **place, name="Speeches", kind="folder")["id"]
    texts = [demo.add("/documents", **place, folderID=folder, name=name, body="Dear all.\n\nCheers.") for name in "AB"]
    habit = demo.add("/todos", **place, title="Water", dailyTarget=8, dueDay=TODAY)["id"]
    todo = demo.add("/todos", **place, title="Rings", estimate={"amount": "500"})["id"]
    demo.share(wedding, ben)
    action = str(uuid.uuid4())
    demo.send("POST", "/todos", place | {"title": "Undo me"}, {"Idempotency-Key": action})
    imported = str(uuid.uuid4())
    demo.upload(f"/projects/{wedding['id']}/imports", b"Title,Amount\nTape,1.20\n", "POST", [("id", imported)])
    return (
        known
        | {
            "project": wedding["id"],
            "todo": todo,
            "record": todo,
            "target": todo,
            "habit": habit,
            "folder": folder,
            "document": texts[0]["id"],
            "into": texts[1]["id"],
            "submission": demo.add("/submissions", **place, sentTo="A contest")["id"],
            "member": ben.get("/account")["id"],
            "assignee": ben.get("/account")["id"],
            "fromID": known["payer"],
            "toID": demo.list(f"/payers?project={wedding['id']}")[1]["id"],
            "action": action,
            "template": "wedding",
            "day": TODAY,
            "from": TODAY,
            "to": TODAY,
            "amount": "12.50",
            "q": "rings",
            "find": "Cheers",
            "entry": str(uuid.uuid4()),
            "invitation": demo.add(f"/projects/{wedding['id']}/invitations")["id"],
            "link": demo.add(f"/projects/{wedding['id']}/links", kind="guests")["id"],
            "import": imported,
        }
        | dict.fromkeys(["title", "name", "text", "sentTo"], "Something new")
    )


def needed_values(demo, ben, known):
    """By operation, where its schema does not say all. A name in braces is a parameter of the path."""
    place = {"projectID": known["project"]}
    file = {"{document}": demo.upload(f"/projects/{known['project']}/documents", b"A contract", "POST").json["id"]}
    habit = {"{todo}": known["habit"]}
    idea = next(idea for idea in demo.list("/ideas") if idea["hasPicture"])
    binned = [demo.add("/todos", **place, title="Binned")["id"] for _ in range(2)]
    for todo in binned:
        demo.call("DELETE", f"/todos/{todo}")
    demo.call("PATCH", f"/journal/{TODAY}", {"mood": "calm"})
    # Handing a project over cannot be undone, so it is tried on another.
    other = demo.add("/projects", name="Other")
    demo.share(other, ben)
    needed = {
        "POST /capture": {"text": "Buy ribbon"},
        "POST /ideas": {"title": "Lanterns"},
        "POST /imports": {"file": "- [ ] A task"},
        "POST /instalments": {"parts": [{"day": TODAY}, {"day": TODAY}]},
        "POST /metrics": {"platform": "youtube", "followers": 12},
        "POST /studio-exports": {"file": "Content,Video title,Views\nTotal,,9\nabcdefghijk,Tour,9\n"},
        "POST /projects/{project}/imports": {"file": "Title,Amount\nGlue,2.40\n"},
        "POST /documents/{document}/split": {"at": 11},
        "POST /trash/{item}/restore": {"{item}": binned[0]},
        "DELETE /trash/{item}": {"{item}": binned[1]},
        "DELETE /payers/{payer}": {"{payer}": demo.add("/payers", **place, name="Uncle")["id"]},
        "PATCH /projects/{project}/members/{member}": {"{project}": other["id"], "role": "viewer"},
        "GET /documents/{document}/file": file,
        "GET /ideas/{idea}/picture": {"{idea}": idea["id"]},
        "GET /todos/{todo}/picture": {"{todo}": demo.add(f"/ideas/{idea['id']}/todos")["id"]},
        "GET /todos/{todo}/streak": habit,
        "PUT /todos/{todo}/entries/{entry}": habit,
        "PUT /todos/{todo}/day-notes/{day}": habit | {"text": "Hot day"},
    }
    for kind in ["note", "document"]:
        record = f"/{kind}s/{known[kind]}"
        demo.patch(record, body=demo.get(record)["body"] + "\n\nCheers again.")
        version = {"number": demo.list(f"{record}/versions")[0]["number"]}
        needed |= {f"GET /{kind}s/{{{kind}}}/version": version, f"POST /{kind}s/{{{kind}}}/restore": version}
    for kind in ["expense", "note", "quote", "vendor"]:
        demo.call("PUT", f"/{kind}s/{known[kind]}/files/{file['{document}']}")
        needed |= {f"{method} /{kind}s/{{{kind}}}/files/{{document}}": file for method in ["PUT", "DELETE"]}
    return needed


def test_no_server_error_no_answer_off_the_schema_and_each_operation_accepts_some(start_server, tmp_path):
    server = start_server("--demo")
    demo = server.client("demo")
    ben = server.add_account("Ben")
    known = known_values(demo, ben)
    settings = {
        "known": known,
        "needed": needed_values(demo, ben, known),
        "log": str(tmp_path / "answers"),
        "api": f"{server.url}/api/v1",
        "authorization": f"Bearer {demo.token}",
    }
    hooks = {"SCHEMATHESIS_HOOKS": str(ROOT / "Tests/EndToEnd/support/real_ids.py"), "REAL_IDS": json.dumps(settings)}
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/openapi.json"]
    command += ["--header", f"Authorization: Bearer {demo.token}", "--exclude-path", "/events", "--checks", CHECKS]
    command += ["--phases", length("fuzzing", "coverage,fuzzing,stateful"), "--max-examples", length("8", "40")]
    command += ["--seed", "1", "--generation-database", "none", "--suppress-health-check", "all", "--no-color"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=environment(**hooks))
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr
    answers = defaultdict(list)
    for line in (tmp_path / "answers").read_text().splitlines():
        operation, status, text = json.loads(line)
        answers[operation].append((status, text))
    unreached = {name: own for name, own in answers.items() if all(status >= 300 for status, _ in own)}
    unexpected = [f"{name}: {own[0]}" for name, own in unreached.items() if not OUT_OF_REACH.search(name)]
    assert not unexpected, "\n".join(unexpected)
    statuses = [status for own in answers.values() for status, _ in own]
    print(f"{len(statuses)} cases in {len(answers)} operations, {len(unreached)} of which accepted none")
    print(f"{sum(status < 300 for status in statuses)} were accepted, and {statuses.count(404)} got 404")
