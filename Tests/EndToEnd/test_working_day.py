"""Monday 4 January, with the taps counted."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from support.phone import DESKTOP

COUNT_TAPS = "addEventListener('pointerdown', () => sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1, true)"
TODAY = ["Plumber", "Fitting", "Cards", "Parcel", "Measure", "Paint", "Foam"]


@contextmanager
def taps(phone, count):
    phone.page.evaluate("sessionStorage.taps = 0")
    yield
    assert phone.page.evaluate("+sessionStorage.taps") == count


@pytest.fixture
def kitchen(server, ana, project):
    server.set_time("2027-01-04T08:00:00+00:00")
    kitchen = ana.add("/projects", name="Kitchen", currency="EUR", budget="6000")
    for number in range(5):
        ana.add("/todos", title=f"Late {number}", dueDay="2027-01-02")
    for title, time in zip(TODAY, ["09:30", "14:00", *[None] * 5], strict=True):
        home = project if title in ("Fitting", "Cards") else kitchen
        ana.add("/todos", projectID=home["id"], title=title, dueDay="2027-01-04", dueTime=time)
    for title in ["Glaze", "Kiln"]:
        ana.add("/todos", title=title, dueDay="2027-01-06")
    ana.add("/todos", title="Write", habit=True)
    run = ana.add("/todos", title="Run", targetAmount="20", unit="km", targetPeriod="week", dueDay="2026-12-28")
    ana.call("PUT", f"/todos/{run['id']}/entries/{kitchen['id']}", {"day": "2026-12-30", "amount": "21"})
    return kitchen


def todo(client, title):
    return next(found for found in client.list("/todos") if found["title"] == title)


def choose_when(phone, title, choice):
    phone.row(title).locator(".when").click()
    phone.sheet.get_by_role("button", name=re.compile(f"^{choice}")).click()
    expect(phone.sheet).to_have_count(0)


@pytest.mark.parametrize("fault", [None, "drop"], ids=["online", "offline"])
def test_a_working_day(new_phone, new_relay, server, ana, kitchen, fault):
    network = new_relay(server)
    phone = new_phone(network, timezone_id="UTC", viewport={"width": 390, "height": 1200})
    phone.context.add_init_script(COUNT_TAPS)
    page = phone.sign_in("Ana").page
    phone.keeps_all(ana)
    network.set(fault)
    phone.open("/")
    listed = phone.titles(".day-section")
    overdue = page.locator(".overdue-fold")

    expect(listed).to_have_text(TODAY)
    expect(overdue.locator("summary")).to_have_text("5 overdue")
    expect(phone.row("Late 0")).to_be_hidden()
    expect(page.locator(".habit-title")).to_have_count(2)

    with taps(phone, 2):
        phone.add(title="Dentist tomorrow at 5")
    with taps(phone, 2):
        choose_when(phone, "Measure", "Tomorrow")
    with taps(phone, 2):
        choose_when(phone, "Parcel", "This evening")
    expect(listed).to_have_text(["Plumber", "Fitting", "Cards", "Paint", "Foam", "Parcel"])
    with taps(phone, 1):
        phone.button("Move to today").click()
    expect(listed).to_have_count(11)
    expect(overdue).to_be_hidden()
    phone.button("Undo").click()
    expect(overdue.locator("summary")).to_have_text("5 overdue")

    with taps(phone, 6):
        phone.button("Select").click()
        for title in ["Cards", "Paint", "Foam"]:
            phone.row(title).get_by_role("link").click()
        page.locator(".selection-bar").get_by_role("button", name="When").click()
        phone.sheet.get_by_role("button", name="Someday").click()
    expect(listed).to_have_text(["Plumber", "Fitting", "Parcel"])
    expect(phone.open("/someday").titles()).to_have_count(3)
    expect(phone.open("/search?q=foam").titles()).to_have_text(["Foam"])

    phone.tab("Upcoming")
    tuesday, wednesday, friday = (f'[id="2027-01-0{day}"]' for day in (5, 6, 8))
    expect(phone.titles(tuesday)).to_have_text(["Dentist", "Measure"])
    phone.touch(phone.point(phone.row("Glaze")), phone.point(page.locator(friday)), hold=1)
    expect(phone.titles(friday)).to_have_text(["Glaze"])
    phone.row("Kiln").locator(".when").click()
    phone.sheet.get_by_role("button", name="Friday 8 January").click()
    expect(phone.titles(friday)).to_have_text(["Glaze", "Kiln"])
    expect(phone.titles(wednesday)).to_have_count(0)

    phone.tab("Today")
    expect(overdue).to_be_visible()
    phone.add(title="Water plants every! 3 days")
    expect(phone.row("Water plants")).to_contain_text("after done")
    with taps(phone, 2):
        page.get_by_role("button", name="Add to Run").click()
        phone.save(amount="2.5")
    expect(page.locator(".habit-rings")).to_contain_text("2.5 of 20 km")
    page.locator(".habit-rings").get_by_role("link", name="Run").click()
    phone.button("Pause").click()
    phone.button("1 week").click()
    expect(page.get_by_text("Paused until 10 January").first).to_be_visible()
    expect(page.locator(".big-figures dd").first).to_have_text("1 week")

    with taps(phone.open(f"/projects/{kitchen['id']}/budget"), 2):
        phone.add(amount="12.40", title="Glue")
    expect(phone.row("Glue")).to_contain_text("€12.40")

    phone.open("/").button("Select").click()
    for title in ["Plumber", "Fitting"]:
        phone.row(title).get_by_role("link").click()
    page.locator(".selection-bar").get_by_role("button", name="Tag").click()
    page.keyboard.type("errands\n")
    expect(phone.row("Fitting")).to_contain_text("errands")
    expect(phone.open("/tags?name=errands").titles('[data-list="todo"]')).to_have_text(["Plumber", "Fitting"])

    network.set(None)
    phone.open("/").synced()
    dentist, run = todo(ana, "Dentist"), todo(ana, "Run")
    assert (dentist["dueDay"], dentist["dueTime"], dentist["silent"]) == ("2027-01-05", "17:00", False)
    assert [todo(ana, title)["dueDay"] for title in ["Late 0", "Glaze", "Kiln", "Foam"]] == [
        "2027-01-02",
        "2027-01-08",
        "2027-01-08",
        None,
    ]
    assert ana.get(f"/todos/{run['id']}/streak?on=2027-01-12")["current"] == 1
    assert ana.get(f"/projects/{kitchen['id']}/budget")["paid"] == "12.40"

    server.set_time("2027-01-06T08:00:00+00:00")
    phone.open("/").keeps_all(ana)
    network.set(fault)
    overdue.locator("summary").click()
    phone.tick("Water plants").click()
    page.locator(".day-done summary").click()
    expect(phone.row("Water plants")).to_contain_text("Next: Sat 9 January")
    network.set(None)
    phone.open("/").synced()
    assert todo(ana, "Water plants")["nextDay"] == "2027-01-09"


def test_a_laptop_needs_no_mouse(new_phone, server, ana, kitchen):
    desk = new_phone(server, **DESKTOP)
    desk.context.add_init_script(COUNT_TAPS)
    page = desk.sign_in("Ana").page
    keys = page.keyboard

    def go(place, heading):
        keys.press("Control+k")
        keys.type(f"{place}\n")
        expect(page.get_by_role("heading", name=heading, level=1)).to_be_visible()

    expect(page.locator(".sidebar-places a")).to_contain_text(["Kitchen", "Wedding"])
    with taps(desk, 0):
        go("kit", "Kitchen")
        keys.press("n")
        keys.type("Order handles\n")
        expect(desk.sheet).to_have_count(0)
        desk.synced()
        link = desk.row("Order handles").get_by_role("link")
        for _ in range(6):
            keys.press("ArrowDown")
        expect(link).to_be_focused()
        keys.press("w")
        for key in ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"]:
            keys.press(key)
        expect(desk.row("Order handles")).to_contain_text("Tomorrow")
        keys.press("Enter")
        expect(page.locator("dialog:not(:modal)")).to_be_visible()
        keys.press("Escape")
        keys.press("Space")
        go("logb", "Logbook")
    expect(desk.titles()).to_have_text(["Order handles"])


def test_today_is_ordered_by_dragging_and_a_swipe_asks_when(phone, ana, kitchen):
    page = phone.open("/").page
    first = phone.titles(".day-section:first-of-type")
    phone.touch(phone.point(phone.row("Parcel")), phone.point(phone.row("Plumber"), down=0.2), hold=1)
    expect(first).to_have_text(["Parcel", "Plumber", "Fitting", "Cards"])
    phone.synced()
    assert [found["title"] for found in ana.get("/today")["first"]] == ["Parcel", "Plumber", "Fitting", "Cards"]
    phone.touch(phone.point(phone.row("Cards"), 0.7), phone.point(phone.row("Cards"), 0.2))
    phone.sheet.get_by_role("button", name="Weekend").click()
    expect(first).to_have_text(["Parcel", "Plumber", "Fitting"])
    phone.synced()
    assert todo(ana, "Cards")["dueDay"] == "2027-01-09"

    page.locator(".add-button").click()
    page.keyboard.type("Sand #Ki")
    phone.sheet.get_by_role("button", name="#Kitchen").click()
    expect(phone.field("title")).to_have_value("Sand #Kitchen ")
    phone.field("title").fill("")
    phone.paste(phone.field("title"), "Sand friday\nVarnish")
    expect(phone.sheet.get_by_label("As separate tasks: 2")).to_be_checked()
    phone.save()
    phone.synced()
    assert [todo(ana, title)["dueDay"] for title in ["Sand", "Varnish"]] == ["2027-01-08", "2027-01-04"]


def test_the_add_button_makes_a_habit_on_habits(phone, ana):
    phone.open("/habits").add(title="Read", targetAmount="12.5", unit="pages")
    expect(phone.page.locator(".habit-rings")).to_contain_text("0 of 12.5 pages")
    phone.page.get_by_role("link", name="Read").click()
    phone.page.get_by_label("A note on this day").fill("On the train")
    expect(phone.page.locator(".history")).to_contain_text("On the train")
