"""A kitchen: will I make it?"""

import re

import pytest
from playwright.sync_api import expect

from support.budget import figures
from support.dav import address, task
from support.phone import DESKTOP
from support.server import eventually

TASKS = [
    ("Strip out", {"dueDay": "2027-01-10", "minutes": "840"}, []),
    ("Plumbing", {"dueDay": "2027-01-14", "estimate": "1200"}, []),
    ("Plaster", {"dueDay": "2027-01-19", "leadDays": "7", "leadCause": "Drying"}, ["Plumbing"]),
    ("Paint", {"dueDay": "2027-01-28", "minutes": "720"}, ["Plaster"]),
    ("Order units", {"estimate": "4000", "leadDays": "28", "leadCause": "Delivery"}, []),
    ("Fit units", {"dueDay": "2027-02-08", "minutes": "1080"}, ["Paint", "Order units"]),
    ("Build shelves", {"priority": "low", "minutes": "480", "estimate": "240"}, []),
]


@pytest.fixture(autouse=True)
def monday(server):
    server.set_time("2027-01-04T10:00:00+00:00")


def wait_for(phone, *titles):
    for title in titles:
        phone.reveal(phone.sheet.locator("[data-behaviour=waits] select")).select_option(label=title)


def edit(phone, title):
    phone.row(title).locator(".row-main").click()


def days(client, *titles, field="dueDay"):
    found = {todo["title"]: todo[field] for todo in client.list("/todos")}
    return [found[title] for title in titles]


def test_the_kitchen(new_phone, new_relay, server, ana):
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", "/projects")
    page = phone.page
    verdict, gauges, ways = page.locator(".verdict"), page.locator(".gauges"), page.locator(".ways summary")
    page.locator(".add-button").click()
    phone.fill(name="Kitchen", budget="6000", targetDay="2027-02-28", bufferDays="7", hoursPerWeek="6")
    phone.save(currency=phone.field("currency").locator('[value="EUR"]').inner_text())
    expect(gauges).to_contain_text("0 h of 42 h")
    kitchen = ana.list("/projects")[0]

    def outlook(*names):
        found = ana.get(f"/projects/{kitchen['id']}/outlook")
        return [found[name] for name in names]

    assert outlook("finishDay", "daysLeft") == ["2027-02-21", 49]

    phone.section("Checklists")
    for title, fields, blockers in TASKS:
        page.locator(".add-button").click()
        phone.fill(title=title, **fields)
        wait_for(phone, *blockers)
        phone.save()
    expect(phone.row("Order units")).to_contain_text("Order by 11 Jan")
    expect(phone.row("Plaster")).to_contain_text("by 21 Jan")
    expect(phone.row("Fit units")).to_contain_text("Waits for Paint, Order units")

    edit(phone, "Plumbing")
    wait_for(phone, "Fit units")
    phone.submit()
    expect(phone.sheet.get_by_role("alert")).to_contain_text("Plumbing → Fit units → Paint → Plaster → Plumbing")
    phone.button("Cancel").click()

    phone.section("Overview")
    expect(verdict).to_have_text("Behind: 10 hours short")
    for text in ["52 h of 42 h", "€560 free", "€5,440"]:
        expect(gauges).to_contain_text(text)
    expect(page.get_by_text("3 tasks have no duration")).to_be_visible()
    expect(page.get_by_text("At 6 h a week you finish on 5 March.")).to_be_visible()
    expect(ways).to_contain_text(["7.5 hours a week", "by 12 days", "Drop “Build shelves”"])
    expect(ways.last).to_contain_text("2 hours short · €800 free")
    for way in ways.all():
        way.click()
    assert outlook("verdict", "minutesLeft", "minutesShort", "free") == ["behind", 3120, 600, "560.00"]

    phone.button("Do this").last.click()
    expect(verdict).to_have_text("Behind: 2 hours short")
    for text in ["44 h of 42 h", "€5,200"]:
        expect(gauges).to_contain_text(text)
    expect(page.locator(".project-header")).to_contain_text("0 of 6")
    phone.button("Hours and slack").click()
    phone.save(hoursPerWeek="7")
    expect(verdict).to_have_text("On track")
    expect(gauges).to_contain_text("44 h of 49 h")
    phone.synced()
    phone.keeps_all(ana)
    network.set("drop")
    phone.reload().button("Take back").click()
    expect(verdict).to_have_text("Behind: 3 hours short")
    ways.last.click()
    phone.button("Do this").last.click()
    expect(verdict).to_have_text("On track")
    network.set(None)
    phone.reload().synced()

    phone.section("Checklists")
    phone.knows_rules()
    chain = ["Plumbing", "Plaster", "Paint", "Fit units"]
    for undoes in [True, False]:
        phone.row("Plumbing").locator(".when").click()
        phone.sheet.locator('[type="date"]').fill("2027-01-21")
        phone.button("Set").click()
        expect(page.locator(".followers strong")).to_have_text(["26 Jan", "4 Feb", "15 Feb"])
        phone.button("Move them too").click()
        expect(phone.row("Order units")).to_contain_text("Order by 18 Jan")
        phone.synced()
        assert days(ana, *chain) == ["2027-01-21", "2027-01-26", "2027-02-04", "2027-02-15"]
        if undoes:
            phone.button("Undo").click()
            phone.synced()
            assert days(ana, *chain) == ["2027-01-14", "2027-01-19", "2027-01-28", "2027-02-08"]

    phone.section("Budget")
    page.locator(".add-button").click()
    phone.fill(amount="800", title="Deposit", todoID="Order units")
    expect(phone.sheet).to_contain_text("well under the €4,000")
    phone.submit()
    expect(phone.field("partPayment")).to_have_attribute("aria-invalid", "true")
    phone.save(partPayment="A part: the rest is still to pay")
    figures(phone, paid="€800", estimates="€4,400", forecast="€5,200")

    phone.section("Checklists")
    for title in ["Strip out", "Plumbing"]:
        phone.tick(title).click()
    phone.button("Not now").click()
    phone.section("Budget")
    expect(page.locator(".costs-to-enter li")).to_have_count(1)
    figures(phone, forecast="€5,200")
    phone.button("Enter").click()
    phone.save(amount="1,350")
    figures(phone, forecast="€5,350")
    expect(page.locator(".costs-to-enter li")).to_have_count(0)
    phone.synced()
    assert (outlook("verdict"), ana.list("/notices")) == (["onTrack"], [])

    server.set_time("2027-01-19T10:00:00+00:00")
    assert [notice["kind"] for notice in eventually(lambda: ana.list("/notices"))] == ["behind"]
    phone.open("/")
    expect(phone.row("Kitchen")).to_contain_text("Behind")
    page.locator(".notice-list").get_by_text("Behind: “Order units” is late").click()
    expect(verdict).to_have_text("Behind: “Order units” is late")


def test_a_bar_is_dragged_with_what_follows(new_phone, server, ana, project):
    ana.patch(f"/projects/{project['id']}", targetDay="2027-01-31")
    first = ana.add("/todos", projectID=project["id"], title="Cut", dueDay="2027-01-06")
    ana.add("/todos", projectID=project["id"], title="Sew", dueDay="2027-01-10", waitsFor=[first["id"]])
    desk = new_phone(server, **DESKTOP).sign_in("Ana", f"/projects/{project['id']}/timeline")
    desk.keeps_all(ana)
    track = desk.page.locator(".track").first
    desk.page.mouse.move(*desk.point(track, 2.5 / 28))
    target = desk.point(track, 5.5 / 28)
    desk.page.mouse.down()
    desk.page.mouse.move(*target, steps=5)
    desk.page.mouse.up()
    desk.button("Move them too").click()
    expect(desk.page.locator(".work-timeline .meta")).to_contain_text(["9 Jan", "13 Jan"])
    desk.synced()
    assert days(ana, "Cut", "Sew") == ["2027-01-09", "2027-01-13"]


def test_focus_counts_against_a_duration_and_the_review_replans_what_slipped(phone, server, ana, project):
    ana.patch("/account", hoursPerWeek="5")
    ana.patch(f"/projects/{project['id']}", targetDay="2027-06-01", hoursPerWeek="7.5")
    for title in ["Hem", "Press"]:
        ana.add("/todos", projectID=project["id"], title=title, minutes=60, dueDay="2027-01-04")
    page = phone.page
    page.clock.install()
    phone.open("/focus")
    for button, time in [("Done", "25:00"), ("Skip", "10:00")]:
        page.clock.fast_forward(time)
        phone.button(button).click()
    phone.synced()
    assert days(ana, "Hem", "Press", field="minutesSpent") == [25, 10]
    expect(phone.open("/upcoming").page.locator(".callout")).to_contain_text("7.5 h a week, and you have 5")

    eventually(lambda: server.set_time("2027-01-11T10:00:00+00:00") or ana.list("/notices"))
    phone.open("/review")
    expect(page.locator(".facts dd")).to_have_text(["1", "35 min"])
    expect(page.locator(".courses")).to_contain_text("Behind: “Press” is late")
    phone.button("Move to today").click()
    expect(page.locator(".courses")).to_contain_text("On track")
    assert days(ana, "Press") == ["2027-01-11"]


def test_a_template_shows_its_squeezed_days_first(phone, ana):
    page = phone.open("/templates/wedding").page
    page.get_by_label("Target date").fill("2027-05-04")
    expect(page.get_by_text("the days are closer together")).to_be_visible()
    expect(phone.row("Agree on the budget")).to_contain_text("4 January")
    phone.button("Use this template").click()
    expect(page.locator(".verdict")).to_have_text("On track")
    unfitted = ana.add("/templates/wedding/projects", targetDay="2027-05-04")
    assert ana.get(f"/projects/{unfitted['id']}/outlook")["verdict"] == "behind"


def test_other_apps_drop_and_leave_a_cost_open(dav, server, ana, project):
    dav.put(address(project, "a"), task("a", "SUMMARY:Doves", "STATUS:CANCELLED"))
    [doves] = ana.list("/todos")
    assert (doves["dropped"], doves["done"]) == (True, False)
    ana.patch(f"/todos/{doves['id']}", dropped=False, estimate={"amount": "90"})
    ana.add("/todos", projectID=project["id"], title="Cake", estimate={"amount": "200"})
    dav.edit(address(project, "a"), "NEEDS-ACTION", "COMPLETED")
    server.command("done", "Cake")
    assert ana.get(f"/projects/{project['id']}/budget")["estimates"] == "290.00"
    ana.patch(f"/todos/{doves['id']}", dropped=True)
    assert re.findall(r"STATUS:(\w+)", dav.text(address(project, "a"))) == ["CANCELLED"]


def test_the_next_offer_to_drop_a_task_arrives_closed(phone, ana):
    project = ana.add("/projects", name="Shed", targetDay="2027-01-10", hoursPerWeek="2")["id"]
    ana.add("/todos", projectID=project, title="Shelves", minutes=60, priority="low")
    ana.add("/todos", projectID=project, title="Roof", minutes=600)
    offer = phone.open(f"/projects/{project}").page.locator(".ways details").last
    offer.locator("summary").click()
    phone.button("Do this").click()
    expect(offer).to_contain_text("Roof")
    expect(phone.button("Do this")).to_have_count(0)


def test_done_takes_the_day_that_was_picked_and_a_new_form_does_not_offer_the_last_undo(phone, ana):
    ana.add("/todos", title="Call the plumber", dueDay="2027-01-04")
    phone.open("/").row("Call the plumber").locator(".when").click()
    phone.sheet.get_by_label("Another day").fill("2027-01-21")
    phone.button("Done").click()
    expect(phone.button("Undo")).to_be_visible()
    phone.page.locator(".add-button").click()
    expect(phone.field("title")).to_be_visible()
    assert phone.button("Undo").count() == 0
    phone.synced()
    assert days(ana, "Call the plumber") == ["2027-01-21"]


def test_a_duration_is_typed_in_hours_or_in_minutes(phone, ana, project):
    phone.open(f"/projects/{project['id']}/checklists").page.locator(".add-button").click()
    phone.fill(title="Strip out")
    hours = phone.reveal(phone.sheet.get_by_label("Takes, in hours"))
    hours.fill("a day")
    phone.submit()
    expect(phone.sheet.get_by_role("alert")).to_contain_text("as a number")
    hours.fill("14,5")
    expect(phone.field("minutes")).to_have_value("870")
    phone.save()
    phone.synced()
    assert ana.list("/todos")[0]["minutes"] == 870
    edit(phone, "Strip out")
    expect(phone.reveal(hours)).to_have_value("14.5")
    phone.button("15 min").click()
    expect(hours).to_have_value("0.25")


def test_a_deposit_is_paid_from_its_task_with_no_signal(phone, server, ana, project):
    units = ana.add(
        "/todos", projectID=project["id"], title="Order units", estimate={"amount": "4000", "currency": "GBP"}
    )
    phone.open(f"/projects/{project['id']}/checklists").keeps_all(ana)
    server.stop()
    edit(phone, "Order units")
    phone.reveal(phone.sheet.locator("button", has_text="Pay a deposit")).click()
    phone.save(amount="800")
    expect(phone.tick("Order units")).not_to_be_checked()
    phone.section("Budget")
    figures(phone, paid="£800", estimates="£3,200", forecast="£4,000")
    server.start()
    phone.reload().synced()
    figures(phone, paid="£800", estimates="£3,200", forecast="£4,000")
    assert [(found["todoID"], found["partPayment"]) for found in ana.list("/expenses")] == [(units["id"], True)]
