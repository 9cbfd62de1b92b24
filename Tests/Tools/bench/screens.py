"""Every screen of the route table, which a Swift test holds `routes.txt` to."""

import gzip
import re
import statistics
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bench.data import RARE
from bench.measure import Browser, cpu_seconds

# The same screens as they look when asked for something else.
VIEWS = {
    "/calendar": ["", "?view=month"],
    "/search": [f"?q={RARE}"],
    "/focus": ["", "?project={project}"],
}
OF_THE_NOVEL = ["documents", "outline", "compile", "submissions"]


def addresses(server, session, ids):
    """By its pattern, each address that answers with a page. What lacks an id, such as a staged import, is left out."""
    ids = ids | {"day": date.today(), "template": "wedding"}
    found = {}
    for pattern in Path(__file__).with_name("routes.txt").read_text().split():
        named = ids | ({"project": ids["novel"]} if pattern.rpartition("/")[2] in OF_THE_NOVEL else {})
        if pattern == "/events" or "." in pattern or not set(re.findall(r":(\w+)", pattern)) <= named.keys():
            continue
        for view in VIEWS.get(pattern, [""]):
            address = (re.sub(r":(\w+)", r"{\1}", pattern) + view).format(**named)
            answer = server.request("GET", address, headers=session)
            if answer.status == 200 and answer.headers["Content-Type"].startswith("text/html"):
                found[pattern + view] = address
    return found


@dataclass
class Cost:
    """The medians of the server's CPU milliseconds, and the size of the HTML."""

    again: float
    after_edit: float
    kilobytes: float


def costs(server, session, ids):
    """The edit, which is not counted, renames a task of the largest project and ticks or unticks a habit."""
    browser, found = Browser(server.port, session), {}
    task = server.client("Bench").list(f"/todos?project={ids['project']}&limit=1")[0]["id"]

    def milliseconds(address):
        before = cpu_seconds(server.process)
        browser.get(address)
        return (cpu_seconds(server.process) - before) * 1000

    def after_edit(address, number):
        browser.post(f"/todos/{task}", title=f"{address} {number}")
        browser.post(f"/todos/{ids['todo']}/days", occurrence=date.today(), state=["done", "open"][number % 2])
        return milliseconds(address)

    for name, address in addresses(server, session, ids).items():
        page = browser.get(address)
        found[name] = Cost(
            again=statistics.median(milliseconds(address) for _ in range(9)),
            after_edit=statistics.median(after_edit(address, number) for number in range(6)),
            kilobytes=len(gzip.decompress(page) if page[:2] == b"\x1f\x8b" else page) / 1000,
        )
    return found
