"""What the servers are filled with. It is the same on every run, but for being dated around today."""

import http.client
import json
import random
import uuid
from datetime import date, timedelta

WORDS = "paint order call book measure cut sew film write fix buy plan tiles cake fabric venue lamp script frame glaze"
# It is in 500 titles at any size.
RARE = "lantern"


def records(scale):
    """Pairs of a path and a record. Each project's are spread through the list, as they are after months of use."""
    dice = random.Random(1)
    projects = [str(uuid.UUID(int=dice.getrandbits(128), version=4)) for _ in range(100 * scale)]

    def thing(number, **fields):
        title = " ".join(dice.sample(WORDS.split(), 4)).capitalize()
        return {"projectID": projects[number % len(projects)], "title": title} | fields

    def day():
        return str(date.today() + timedelta(dice.randint(-20, 200)))

    for number, project in enumerate(projects):
        yield "/projects", {"id": project, "name": f"Project {number}", "budget": "5000"}
    rare = set(dice.sample(range(10_000 * scale), 500))
    for number in range(10_000 * scale):
        parts = {
            "dueDay": (0.5, day()),
            "priority": (0.3, dice.choice(["low", "medium", "high"])),
            "done": (0.3, True),
            "estimate": (0.2, {"amount": f"{dice.randint(1, 900)}.50"}),
            "notes": (0.2, "Ask about delivery before paying the deposit."),
            "subtasks": (0.1, ["First step", "Second step", "Third step"]),
        }
        todo = thing(number, **{name: value for name, (share, value) in parts.items() if dice.random() < share})
        todo["title"] += f" {RARE}" * (number in rare)
        yield "/todos", todo
    for number in range(2_000 * scale):
        yield "/ideas", thing(number, notes="Seen in a shop window.")
        yield (
            "/expenses",
            thing(
                number, amount=f"{dice.randint(1, 900)}.25", day=day(), status=dice.choice(["paid", "paid", "pending"])
            ),
        )
    for number in range(1_000 * scale):
        yield "/notes", thing(number, body=" ".join(dice.choices(WORDS.split(), k=100)))


def chained_todos(count):
    """A project that is behind, in which each todo waits for the one before it."""
    today, project = date.today(), str(uuid.uuid4())
    pace = {"targetDay": str(today + timedelta(365)), "hoursPerWeek": "10", "currency": "GBP", "budget": "9000"}
    yield "/projects", {"id": project, "name": "Chain", **pace}
    ids = [str(uuid.uuid4()) for _ in range(count)]
    for number, todo in enumerate(ids):
        fields = {"id": todo, "projectID": project, "title": f"Step {number}", "minutes": 45, "leadDays": number % 2}
        day = {"dueDay": str(today + timedelta(number // 6))} if number % 2 else {"estimate": {"amount": "12"}}
        yield "/todos", fields | day | {"waitsFor": ids[max(0, number - 1) : number]}


def fill(client, rows):
    connection = http.client.HTTPConnection("127.0.0.1", client.server.port)
    headers = {"Authorization": f"Bearer {client.token}", "Content-Type": "application/json"}
    for path, record in rows:
        connection.request("POST", f"/api/v1{path}", json.dumps(record).encode(), headers)
        answer = connection.getresponse()
        assert (answer.status, bool(answer.read())) == (201, True), record
    connection.close()
