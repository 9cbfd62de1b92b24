from datetime import date
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from support.feed import events, make_feed


def test_a_feed_has_tasks_payments_and_targets_until_it_is_revoked(phone, server, ana, project):
    server.set_time("2027-01-02T12:00:00+00:00")
    ana.patch(f"/projects/{project['id']}", targetDay="2027-10-16")
    ana.add("/expenses", projectID=project["id"], title="Venue", amount="900", status="pending", day="2027-03-01")
    todo = ana.add("/todos", title="Dentist\nEND:VEVENT", dueDay="2027-02-01")
    ana.add("/todos", title="Some day")
    mine, weddings = make_feed(phone), make_feed(phone, "Wedding")
    before = {event["UID"]: event["DTSTART"].dt for event in events(server, mine)}
    assert sorted(before.values()) == [date(2027, 2, 1), date(2027, 3, 1), date(2027, 10, 16)]
    assert sorted(event["SUMMARY"] for event in events(server, weddings)) == ["Venue · £900", "Wedding"]
    ana.patch(f"/todos/{todo['id']}", dueDay="2027-02-02")
    assert {event["UID"]: event["DTSTART"].dt for event in events(server, mine)} == before | {
        todo["id"]: date(2027, 2, 2)
    }

    phone.page.on("dialog", lambda question: question.accept())
    phone.open("/settings/other-apps").row("Wedding").get_by_role("button").click()
    expect(phone.titles()).to_have_text(["All projects"])
    phone.synced()
    assert [server.request("GET", feed).status for feed in [mine, weddings, "/calendar.ics?key=guess"]] == [
        200,
        404,
        404,
    ]


def test_a_feed_leaves_out_the_skipped_days_of_a_repeat(phone, server, ana):
    server.set_time("2027-01-02T12:00:00+00:00")
    ana.patch("/account", timeZone="Europe/Berlin")
    todo = ana.add("/todos", title="Choir", dueDay="2027-02-01", dueTime="19:00", repeat="FREQ=WEEKLY")
    for day, skipped in [("01", False), ("08", True)]:
        ana.call("PUT", f"/todos/{todo['id']}/completions/2027-02-{day}", {"skipped": skipped})
    (event,) = events(server, make_feed(phone))
    assert [left_out.dt.isoformat() for left_out in event["EXDATE"].dts] == ["2027-02-08T19:00:00+01:00"]


def test_leaving_a_project_ends_its_feed(new_phone, server, ana, ben, project):
    ana.share(project, ben, "viewer")
    feed = make_feed(new_phone(server).sign_in("Ben"), "Wedding")
    assert events(server, feed) == []
    ben.call("DELETE", f"/projects/{project['id']}/members/{ben.get('/account')['id']}")
    ana.share(project, ben, "viewer")
    assert server.request("GET", feed).status == 404


def test_a_dated_todo_can_be_added_to_google_calendar(phone, ana, project):
    ana.add("/todos", projectID=project["id"], title="Cake & tea", dueDay="2027-02-01")
    phone.open(f"/projects/{project['id']}").row("Cake & tea").locator(".row-main").click()
    link = phone.sheet.locator("a", has_text="Add to Google Calendar").get_attribute("href")
    target = urlsplit(phone.context.request.get(link, max_redirects=0).headers["location"])
    query = parse_qs(target.query)
    assert (target.netloc, query["text"], query["dates"]) == (
        "calendar.google.com",
        ["Cake & tea"],
        ["20270201/20270202"],
    )
