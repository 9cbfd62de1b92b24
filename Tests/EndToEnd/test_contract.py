"""What programs and stored data may rely on in every later version."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.process import length
from support.server import ROOT, environment, run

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
        assert run("import", release / "export.zip", "--data", data).returncode == 0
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


def test_schemathesis_finds_no_server_error_and_no_answer_off_the_schema(start_server, tmp_path):
    server = start_server("--demo")
    demo = server.client("demo")
    kinds = {kind: f"/{kind}s" for kind in ["project", "checklist", "todo", "subtask", "idea", "tag", "expense"]}
    kinds |= {kind: f"/{kind}s" for kind in ["vendor", "note", "document", "metric"]}
    kinds |= {"category": "/categories", "push": "/pushes", "folder": "/documents", "target": "/todos"}
    ids = {kind: [item["id"] for item in demo.list(path)] for kind, path in kinds.items()}
    hooks = {"SCHEMATHESIS_HOOKS": str(ROOT / "Tests/EndToEnd/support/real_ids.py"), "REAL_IDS": json.dumps(ids)}
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/openapi.json"]
    command += ["--header", f"Authorization: Bearer {demo.token}", "--exclude-path", "/events"]
    command += [
        "--checks",
        "not_a_server_error,response_schema_conformance,content_type_conformance,status_code_conformance",
    ]
    command += ["--phases", length("fuzzing", "coverage,fuzzing,stateful"), "--max-examples", length("8", "40")]
    command += ["--seed", "1", "--generation-database", "none", "--suppress-health-check", "all", "--no-color"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=environment(**hooks))
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr
    print(done.stdout[-600:])
