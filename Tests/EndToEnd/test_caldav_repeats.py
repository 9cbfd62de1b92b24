from datetime import date, datetime
from itertools import islice

import pytest
from dateutil.rrule import rrulestr

from support.dav import address, task, titles


@pytest.mark.parametrize(
    ("rule", "moved_to", "days"),
    [("DAILY", "15", ["15", "16", "17"]), ("WEEKLY;BYDAY=WE", "11", ["11", "17"]), ("WEEKLY", "11", ["11"])],
)
def test_putting_off_a_repeat_ticks_nothing(dav, server, ana, project, rule, moved_to, days):
    server.set_time("2027-03-10T12:00:00+00:00")
    for day in ["10", moved_to]:
        dav.put(address(project, "a"), task("a", f"DUE;VALUE=DATE:202703{day}", f"RRULE:FREQ={rule}"))
    assert [(item["day"][8:], item["done"]) for item in ana.list("/agenda?from=2027-03-10&to=2027-03-17")] == [
        (day, False) for day in days
    ]


@pytest.mark.parametrize(
    ("dates", "days"),
    [
        (["DUE;TZID=America/New_York:20270315T220000"], ["16", "23"]),
        (["DTSTART;VALUE=DATE:20270315", "DUE;VALUE=DATE:20270320"], ["20", "27"]),
    ],
)
def test_a_weekly_rule_follows_the_day_on_which_it_is_due_here(dav, server, ana, project, dates, days):
    server.set_time("2027-03-10T12:00:00+00:00")
    dav.put(address(project, "a"), task("a", "SUMMARY:Bins", *dates, "RRULE:FREQ=WEEKLY;BYDAY=MO"))
    dav.edit(address(project, "a"), "Bins", "All bins")
    assert [item["day"][8:] for item in ana.list("/agenda?from=2027-03-10&to=2027-03-28")] == days


def weekly(day, *more):
    return task(
        "bins",
        "SUMMARY:Bins",
        f"DTSTART;VALUE=DATE:202703{day}",
        f"DUE;VALUE=DATE:202703{day}",
        "RRULE:FREQ=WEEKLY",
        *more,
    )


DONE = ["SUMMARY:Bins", "DUE;VALUE=DATE:20270302", "STATUS:COMPLETED", "COMPLETED:20270302T100000Z"]
WAYS = {
    "Tasks.org": [("bins", [weekly("09")])],
    "Thunderbird": [("bins", [weekly("02"), task("bins", "RECURRENCE-ID;VALUE=DATE:20270302", *DONE)])],
    "Apple": [("bins", [weekly("09")]), ("copy", [task("copy", *DONE)])],
    "Apple, copy first": [("copy", [task("copy", *DONE)]), ("bins", [weekly("09")])],
    "simple": [("bins", [weekly("02", "STATUS:COMPLETED")])],
}


@pytest.mark.parametrize("way", WAYS)
def test_a_day_of_a_repeat_counts_once_however_it_is_completed(dav, server, ana, project, way):
    server.set_time("2027-03-02T12:00:00+00:00")
    dav.put(address(project, "bins"), weekly("02"))
    for name, parts in WAYS[way] * 2:
        dav.put(address(project, name), *parts)
    days = [(item["day"], item["done"]) for item in ana.list("/agenda?from=2027-03-01&to=2027-03-16")]
    assert (days, titles(ana)) == ([("2027-03-02", True), ("2027-03-09", False), ("2027-03-16", False)], ["Bins"])
    served = dav.todo(address(project, "bins"))
    assert (served["DUE"].dt, served["STATUS"]) == (date(2027, 3, 9), "NEEDS-ACTION")


def history(client):
    (todo,) = client.list("/todos")
    marks = client.list(f"/todos/{todo['id']}/completions?from=2027-03-01&to=2027-03-31")
    return {mark["day"][8:]: mark["skipped"] for mark in marks}


def test_a_day_that_is_skipped_ahead_does_not_keep_today_from_being_ticked(dav, server, ana, project):
    server.set_time("2027-03-02T12:00:00+00:00")
    dav.put(address(project, "bins"), weekly("02"))
    ana.call("PUT", f"/todos/{ana.list('/todos')[0]['id']}/completions/2027-03-16", {"skipped": True})
    dav.put(address(project, "bins"), weekly("09"))
    assert history(ana) == {"02": False, "16": True}


def test_days_that_a_client_leaves_out_or_cancels_are_skipped(dav, server, ana, project):
    server.set_time("2027-03-02T12:00:00+00:00")
    path = address(project, "bins")
    cancelled = task("bins", "RECURRENCE-ID;VALUE=DATE:20270323", "STATUS:CANCELLED")
    dav.put(path, weekly("02", "EXDATE;VALUE=DATE:20270309,20270316"), cancelled)
    assert history(ana) == {"09": True, "16": True, "23": True}
    ana.call("DELETE", f"/todos/{ana.list('/todos')[0]['id']}/completions/2027-03-16")
    dav.edit(path, "SUMMARY:Bins", "SUMMARY:All bins")
    assert history(ana) == {"09": True, "23": True}


def test_an_occurrence_named_by_its_start_is_done_on_the_day_that_it_is_due(dav, server, ana, project):
    server.set_time("2027-03-04T12:00:00+00:00")
    dav.put(
        address(project, "bins"),
        task("bins", "DTSTART;VALUE=DATE:20270302", "DUE;VALUE=DATE:20270305", "RRULE:FREQ=WEEKLY"),
        task("bins", "RECURRENCE-ID;VALUE=DATE:20270302", "STATUS:COMPLETED"),
    )
    assert history(ana) == {"05": False}


def test_repeats_are_served_as_rules_that_give_our_days(dav, server, ana, project):
    server.set_time("2027-01-02T12:00:00+00:00")
    rent = ana.add("/todos", projectID=project["id"], title="Rent", dueDay="2027-01-30", repeat="FREQ=MONTHLY")
    ana.add("/todos", projectID=project["id"], title="Water", dailyTarget=8)
    ana.add("/todos", projectID=project["id"], title="Run", weeklyQuota=3)
    (href,) = dav.sync(address(project))[0]
    rule = rrulestr(dav.todo(href)["RRULE"].to_ical().decode(), dtstart=datetime(2027, 1, 30))
    ours = [item["day"] for item in ana.list("/agenda?from=2027-01-01&to=2027-04-30") if item["id"] == rent["id"]]
    assert (
        [str(day.date()) for day in islice(rule, 4)] == ours == ["2027-01-30", "2027-02-28", "2027-03-30", "2027-04-30"]
    )
    dav.put(address(project, "fast"), task("fast", "DUE:20270715T163000Z", "RRULE:FREQ=SECONDLY;INTERVAL=86400"))
    assert "SECONDLY" not in dav.text(address(project, "fast"))


def test_a_count_goes_down_with_each_tick_and_a_new_end_keeps_the_history(dav, server, ana, project):
    server.set_time("2027-03-02T12:00:00+00:00")
    todo = ana.add("/todos", projectID=project["id"], title="Bins", dueDay="2027-03-02", repeat="FREQ=WEEKLY;COUNT=3")
    path = address(project, f"{todo['id']}.ics")
    assert (
        dav.send("PUT", path, dav.text(path).replace("20270302", "20270309").replace("COUNT=3", "COUNT=2")).status
        == 204
    )
    dav.edit(path, "SUMMARY:Bins", "SUMMARY:All bins")
    assert [item["done"] for item in ana.list("/agenda?from=2027-03-01&to=2027-04-30")] == [True, False, False]
    dav.edit(path, "COUNT=2", "UNTIL=20270323")
    assert [item["done"] for item in ana.list("/agenda?from=2027-03-01&to=2027-04-30")] == [True, False, False, False]


def test_a_repeat_after_done_comes_back_counted_from_its_tick(dav, server, ana, project):
    server.set_time("2027-03-10T12:00:00+00:00")
    rule = {"repeat": "FREQ=DAILY;INTERVAL=3", "repeatsAfterDone": True, "dueDay": "2027-03-08"}
    ana.add("/todos", projectID=project["id"], title="Plants", **rule)
    path = dav.sync(address(project))[0][0]
    dav.edit(path, "NEEDS-ACTION", "COMPLETED")
    served = dav.todo(path)
    assert (served["DUE"].dt, served["STATUS"], "RRULE" in served) == (date(2027, 3, 13), "NEEDS-ACTION", False)
