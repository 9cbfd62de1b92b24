"""Hooks for Schemathesis, whose random ids would get 404 and whose random bodies would be refused at their first fault.
Three requests in four get real ids, and a body that is sound but for a field or two.
An operation's first is all sound."""

import contextlib
import json
import os
import random
import re
import urllib.error
import urllib.request
import uuid
from pathlib import Path

import schemathesis

SETTINGS = json.loads(os.environ["REAL_IDS"])
# By the name of a parameter or field.
KNOWN = SETTINGS["known"]
# By operation: the fields that it needs beside those that its schema requires.
NEEDED = SETTINGS["needed"]
PICTURE = Path(__file__).parents[3] / "Sources/HubServices/Assets/pictures/tiles.jpg"
dice = random.Random(1)
tried = set()


def is_id(value):
    return isinstance(value, str) and re.fullmatch(r"[0-9a-f-]{36}", value)


def known(name, otherwise):
    return KNOWN.get(name) or KNOWN.get(name.removesuffix("ID"), otherwise)


def real(name, value):
    if isinstance(value, list):
        return [real(name, item) for item in value]
    return known(name, value) if is_id(value) else value


def sound(values, required, drawn_count):
    """The required fields as they should be, and so many others as they were drawn."""
    drawn = dice.sample(sorted(values), min(len(values), drawn_count))
    fields = {name: known(name, values.get(name)) for name in required}
    return fields | {name: real(name, values[name]) for name in drawn}


@schemathesis.hook
def before_call(context, case, kwargs):
    is_first = case.operation.label not in tried
    tried.add(case.operation.label)
    # Schemathesis also takes ids from answers, so any request may change something and need its Undo.
    case.headers = {**(case.headers or {}), "Idempotency-Key": str(uuid.uuid4())}
    if not is_first and dice.random() < 0.25:
        return
    drawn_count = 0 if is_first else dice.randint(0, 2)
    definition = case.operation.definition.raw
    needed = NEEDED.get(case.operation.label, {})
    for name in case.path_parameters or {}:
        case.path_parameters[name] = needed.get(f"{{{name}}}") or KNOWN.get(name, case.path_parameters[name])
    fields = {name: value for name, value in needed.items() if "{" not in name}
    asked = [
        part["name"] for part in definition.get("parameters", []) if part["in"] == "query" and part.get("required")
    ]
    case.query = sound(case.query or {}, asked, drawn_count) | (fields if case.method == "GET" else {})
    if content := definition.get("requestBody", {}).get("content"):
        case.media_type = next(iter(content))
        schema = content[case.media_type]["schema"]
        drawn = case.body if isinstance(case.body, dict) else {}
        required = sorted(set(schema.get("required", [])) - set(fields))
        case.body = fields | sound(drawn, required, drawn_count)
        if "file" in schema["properties"]:
            case.body["file"] = fields["file"].encode() if "file" in fields else PICTURE.read_bytes()
    case.headers = {"Authorization": SETTINGS["authorization"], "Idempotency-Key": case.headers["Idempotency-Key"]}


@schemathesis.hook
def after_call(context, case, response):
    """A change that went through is undone, so that the next request finds the records as they were."""
    with Path(SETTINGS["log"]).open("a") as log:
        print(
            json.dumps([case.operation.label, response.status_code, response.content[:200].decode(errors="replace")]),
            file=log,
        )
    key = (case.headers or {}).get("Idempotency-Key")
    if case.method != "GET" and response.status_code < 300 and is_id(key):
        undo = urllib.request.Request(f"{SETTINGS['api']}/actions/{key}/undo", method="POST")
        undo.add_header("Authorization", SETTINGS["authorization"])
        # An action that changed nothing has no Undo.
        with contextlib.suppress(urllib.error.HTTPError):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(undo).close()
