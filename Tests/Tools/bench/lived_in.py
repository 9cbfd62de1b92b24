"""An account that has been lived in for so many years: its habits, its journal, and projects that grew all along."""

import json
import random
import sqlite3
import uuid
from contextlib import closing
from datetime import date, datetime, timedelta

from bench.data import WORDS, fill

RULES = ["FREQ=DAILY", "FREQ=WEEKLY;BYDAY=MO,TH", "FREQ=WEEKLY", "FREQ=MONTHLY"]


def add(client, years):
    """Answers with the ids that screens ask for, by the names that routes give them."""
    dice = random.Random(5)
    days = [date.today() - timedelta(back) for back in range(365 * years, 0, -1)]
    for day in days:
        client.call("PATCH", f"/journal/{day}", {"mood": "calm", "body": words(dice, 60)})
    add_channel(client, days)
    return {"todo": add_repeats(client, days, dice)} | add_house(client, years, dice) | add_novel(client, years, dice)


def words(dice, count):
    return " ".join(dice.choices(WORDS.split(), k=count)).capitalize()


def add_repeats(client, days, dice):
    """Ten habits, eight glasses a day and twenty chores, 90% kept. Answers with one of the habits."""
    account = client.get("/account")["id"]
    start = {"dueDay": str(days[0])}
    habits = [client.add("/todos", title=f"Habit {number}", habit=True, **start)["id"] for number in range(10)]
    water = client.add("/todos", title="Water", dailyTarget=8, **start)["id"]
    chores = {client.add("/todos", title=f"Chore {n}", repeat=RULES[n % 4], **start)["id"]: n % 4 for n in range(20)}

    def falls_on(rule, day):
        return [True, day.weekday() in (0, 3), day.weekday() == days[0].weekday(), day.day == days[0].day][rule]

    due = [(habit, day) for day in days for habit in habits]
    due += [(chore, day) for day in days for chore, rule in chores.items() if falls_on(rule, day)]
    ticks = [(str(uuid.uuid4()), todo, str(day), account, noon(day)) for todo, day in due if dice.random() < 0.9]
    glasses = [(str(uuid.uuid4()), water, str(day), account) for day in days for _ in range(8)]
    # Through the API, these would take many minutes.
    with closing(sqlite3.connect(client.server.data / "creativityhub.sqlite")) as database, database:
        database.executemany("INSERT INTO completions VALUES (?, ?, ?, ?, ?, 1, 0, 0, 0)", ticks)
        database.executemany("INSERT INTO habit_entries VALUES (?, ?, ?, 1, ?, 0, 0, NULL)", glasses)
    return habits[0]


def noon(day):
    return int(datetime.fromisoformat(f"{day}T12:00:00+00:00").timestamp() * 1000)


def add_channel(client, days):
    """Two pieces a week, all posted but those of the next month."""
    client.patch("/account", platforms=["youtube", "tiktok", "instagram"])
    channel = client.add("/projects", name="Channel", kind="content")["id"]
    for day in [*days, *(date.today() + timedelta(ahead) for ahead in range(28))]:
        if day.weekday() in (1, 4):
            piece = {"projectID": channel, "title": f"Piece of {day}", "platforms": ["youtube", "tiktok"]}
            piece |= {"dueDay": str(day), "done": day < date.today()}
            made = {"Action-Made-At": f"{min(day, date.today())}T00:00:00Z"}
            assert client.send("POST", "/todos", json.dumps(piece).encode(), made).status == 201


def add_house(client, years, dice):
    """For each year 500 todos, 200 ideas and expenses, and 100 notes and guests."""
    target = str(date.today() + timedelta(200))
    house = client.add("/projects", name="House", kind="plan", budget="900000", targetDay=target, hoursPerWeek="10")
    place = {"projectID": house["id"]}
    rooms = [client.add("/checklists", **place, title=f"Room {number}")["id"] for number in range(5)]
    payers = [client.add("/payers", **place, name=name)["id"] for name in ["A", "B"]]

    def day(first, last):
        return str(date.today() + timedelta(dice.randint(first, last)))

    def todo(number):
        parts = {"dueDay": (0.5, day(-20, 200)), "done": (0.3, True), "minutes": (0.5, 45)}
        parts["estimate"] = (0.2, {"amount": f"{dice.randint(1, 900)}.50"})
        chosen = {name: value for name, (share, value) in parts.items() if dice.random() < share}
        return {"checklistID": rooms[number % 5], **chosen}

    def expense(number):
        return {"amount": f"{dice.randint(1, 900)}.25", "day": day(-365 * years, 0), "payerID": payers[number % 2]}

    kinds = [
        ("/todos", 500, todo),
        ("/ideas", 200, lambda _: {"notes": "Seen in a shop window."}),
        ("/expenses", 200, expense),
        ("/notes", 100, lambda _: {"body": words(dice, 100)}),
    ]
    for path, count, fields in kinds:
        fill(client, [(path, place | {"title": words(dice, 4)} | fields(number)) for number in range(count * years)])
    guests = [{"name": f"Guest {number}", "household": f"Household {number // 3}"} for number in range(100 * years)]
    fill(client, [("/guests", place | guest) for guest in guests])
    return {"project": house["id"], "note": client.list(f"/notes?project={house['id']}")[0]["id"]}


def add_novel(client, years, dice):
    """For each year twenty scenes of a thousand words."""
    novel = client.add("/projects", name="Novel", kind="novel")["id"]
    place = {"projectID": novel, "folderID": client.list(f"/documents?project={novel}")[0]["id"]}
    for number in range(20 * years):
        body = "\n\n".join(words(dice, 100) for _ in range(10))
        scene = client.add("/documents", **place, name=f"Scene {number}", body=body)
    return {"novel": novel, "document": scene["id"]}


def spread_ticks(server, years):
    """The one-off todos were all ticked as they were added. This puts those ticks on days of the past years."""
    back = f"(completions.rowid * 7919 % {365 * years})"
    with closing(sqlite3.connect(server.data / "creativityhub.sqlite")) as database, database:
        database.execute(
            f"""UPDATE completions
            SET day = date(day, -{back} || ' days'), completed_at = completed_at - {back} * 86400000
            WHERE NOT is_occurrence AND day = '{date.today()}'"""
        )
        database.execute(
            "UPDATE todos SET done_on = (SELECT day FROM completions WHERE todo_id = todos.id) WHERE done_on NOT NULL"
        )
