"""What the servers are filled with. It is the same on every run, but for being dated around today."""

import http.client
import json
import random
import sqlite3
import uuid
from contextlib import closing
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


def add_repeats(server):
    """200 repeats that began five years ago, a quarter each daily, on two weekdays, weekly and monthly, 90% kept."""
    client, dice, today = server.add_account("Repeats"), random.Random(2), date.today()
    start = today - timedelta(5 * 365)
    rules = ["FREQ=DAILY", "FREQ=WEEKLY;BYDAY=MO,TH", "FREQ=WEEKLY", "FREQ=MONTHLY"]
    for number in range(200):
        client.add(
            "/todos", title=f"Repeat {number}", repeat=rules[number % 4], dueDay=str(start + timedelta(number % 28))
        )
    # Through the API, 130,000 ticks would take many minutes.
    rows = []
    for days in range(0, 5 * 365, 73):
        window = f"from={start + timedelta(days)}&to={start + timedelta(days + 72)}"
        rows += [
            (str(uuid.uuid4()), item["id"], item["day"])
            for item in client.list(f"/agenda?{window}")
            if dice.random() < 0.9
        ]
    with closing(sqlite3.connect(server.data / "creativityhub.sqlite")) as database, database:
        columns = "id, todo_id, day, account_id, completed_at, is_occurrence, is_skipped, created_at, modified_at"
        database.executemany(f"INSERT INTO completions ({columns}) VALUES (?, ?, ?, '', 0, 1, 0, 0, 0)", rows)


def add_five_years(server):
    """Each weekday a piece, four todos and an expense; each day a mood, ten habits and eight glasses."""
    client, today = server.add_account("Creator"), date.today()
    start = today - timedelta(5 * 365)
    client.patch("/account", platforms=["youtube", "tiktok", "instagram"])
    project, account = client.add("/projects", name="Channel", kind="content")["id"], client.get("/account")["id"]
    habits = [client.add("/todos", title=f"Habit {n}", habit=True, dueDay=str(start))["id"] for n in range(10)]
    water = client.add("/todos", title="Water", dailyTarget=8, dueDay=str(start))["id"]
    days = [start + timedelta(number) for number in range(5 * 365 + 28)]
    for day in days:
        made, shared = {"Action-Made-At": f"{day}T12:00:00Z"}, {"projectID": project, "title": f"Thing of {day}"}
        todo = shared | {"dueDay": str(day), "done": day < today}
        client.call("PATCH", f"/journal/{day}", {"mood": "calm"})
        if day.weekday() < 5:
            client.add("/expenses", **shared, amount="12.50", day=str(day))
            for parts in [{"platforms": ["youtube", "tiktok"]}, {}, {}, {}, {}]:
                assert client.send("POST", "/todos", todo | parts, made).status == 201
    with closing(sqlite3.connect(server.data / "creativityhub.sqlite")) as database, database:
        ticks = [(str(uuid.uuid4()), habit, str(day), account) for day in days[:-28] for habit in habits]
        glasses = [(str(uuid.uuid4()), water, str(day), account) for day in days[:-28] for _ in range(8)]
        database.executemany("INSERT INTO completions VALUES (?, ?, ?, ?, 0, 1, 0, 0, 0)", ticks)
        database.executemany("INSERT INTO habit_entries VALUES (?, ?, ?, 1, ?, 0, 0)", glasses)
