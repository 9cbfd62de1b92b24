"""A hook for Schemathesis. It turns most random ids into those of real records, so that requests get past 404."""

import json
import os
import re

import schemathesis

IDS = json.loads(os.environ["REAL_IDS"])


def make_real(values):
    for name, value in values.items() if isinstance(values, dict) else []:
        known = IDS.get(name.removesuffix("ID"))
        if known and isinstance(value, str) and re.fullmatch(r"[0-9a-f-]{35}[0-9a-d]", value):
            values[name] = known[int(value[:4], 16) % len(known)]


@schemathesis.hook
def before_call(context, case, kwargs):
    # What is deleted is not there for the requests that follow.
    if case.method != "DELETE" or case.path.count("{") > 1:
        for values in [case.path_parameters, case.query, case.body]:
            make_real(values)
