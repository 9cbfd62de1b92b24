import re

from playwright.sync_api import expect

from support.phone import DESKTOP


def on(server, day, time="09:00"):
    """Sets the clock to a day of March 2027, in Berlin's winter time."""
    server.set_time(f"2027-03-{day:02}T{time}:00+01:00")


def figures(phone, *expected):
    expect(phone.page.locator(".big-figures dd")).to_have_text(list(expected))


def set_day(phone, todo, day, state):
    phone.open(f"/todos/{todo}?day=2027-03-{day:02}").page.get_by_role("radio", name=state, exact=True).check()
    phone.synced()


def test_the_habits_journey(new_phone, start_server, server, ana):
    ana.patch("/account", timeZone="Europe/Berlin")
    on(server, 1)
    phone = new_phone(server).sign_in("Ana", "/settings")
    page = phone.page
    page.get_by_label("My day ends at").select_option(label="03:00")
    phone.synced()

    for name in ["Water", "Exercise"]:
        phone.open("/templates").row(re.compile(f"^{name}$")).get_by_role("button", name="Use").click()
        expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
    expect(phone.row("Work out")).to_contain_text("3 days a week")
    page.locator(".add-button").click()
    page.keyboard.type("Cardio every day 6:30 for 30 days")
    expect(phone.sheet.locator(".chip")).to_have_text(["06:30", "Daily · Until 30 March"])
    phone.save()
    phone.synced()
    water, exercise, cardio = (todo["id"] for todo in ana.list("/todos"))

    phone.open("/habits")
    for glasses, count, done in [(5, "5/8", "0 of 3"), (3, "8/8", "1 of 3")]:
        for _ in range(glasses):
            page.get_by_role("button", name="Add one to Drink a glass of water").click()
        expect(page.locator(".counter .ring")).to_have_text(count)
        expect(page.locator(".aside")).to_have_text(done)

    for day in range(1, 8):
        on(server, day)
        phone.open("/").tick("Cardio").check()
        phone.synced()
    on(server, 8)
    figures(phone.open(f"/todos/{cardio}"), "7 days", "7", "100%")

    on(server, 9, "00:40")
    phone.open("/calendar").tick("Cardio").click()
    expect(page.get_by_role("heading", name="Monday 8 March")).to_be_visible()
    expect(phone.row("Cardio")).to_be_hidden()
    project = ana.get(f"/todos/{cardio}")["projectID"]
    expect(phone.open(f"/projects/{project}").tick("Cardio")).to_be_checked()
    phone.row("Cardio").click()
    figures(phone, "8 days", "8", "100%")
    expect(page.locator(".history li").first).to_contain_text("Ticked 9 March at 00:40")

    on(server, 9)
    set_day(phone, cardio, 9, "Skipped")
    figures(phone, "8 days", "8", "100%")
    on(server, 11)
    figures(phone.reload(), "0 days", "8", "88%")
    expect(phone.open("/").page.get_by_text("Cardio")).to_have_count(1)
    expect(page.locator(".overdue-fold")).to_be_hidden()

    on(server, 14)
    for day in [2, 4, 6, 8, 12, 14]:
        set_day(phone, exercise, day, "Done")
    figures(phone, "2 weeks", "2", "100%")
    expect(page.get_by_text("Weeks done: 2 · Skipped: 0 · Missed: 0")).to_be_visible()

    for day in range(11, 31):
        ana.call("PUT", f"/todos/{cardio}/completions/2027-03-{day}")
    on(server, 31)
    phone.open(f"/projects/{project}").page.get_by_text("1 ended").click()
    phone.row("Cardio").click()
    figures(phone, "20 days", "20", "96%")
    expect(page.get_by_text("Done: 28 · Skipped: 1 · Missed: 1")).to_be_visible()
    page.get_by_role("link", name="10 March · Missed").click()
    page.get_by_role("radio", name="Done", exact=True).check()
    figures(phone, "29 days", "29", "100%")
    assert ana.get(f"/todos/{water}/streak?on=2027-03-02")["current"] == 1

    phone.synced()
    export = phone.open("/imports").download("Export everything")
    empty = start_server(folder="empty")
    on(empty, 31)
    again = empty.add_account("Ana")
    empty.command("import", export)
    figures(new_phone(empty).sign_in("Ana", f"/todos/{cardio}"), "29 days", "29", "100%")
    streaks = [
        f"/todos/{habit}/streak?on=2027-03-{day:02}" for habit in (water, exercise, cardio) for day in range(1, 32)
    ]
    assert [again.get(path) for path in streaks] == [ana.get(path) for path in streaks]


def test_a_repeat_is_made_and_changed_in_its_form(phone, server, ana, project):
    on(server, 8)
    page = phone.open(f"/projects/{project['id']}").page
    page.locator(".add-button").click()
    phone.fill(title="Pay rent", steps="Send\nFile", repeatFrequency="Monthly", dueDay="2027-01-31")
    expect(phone.sheet.get_by_text("Starts")).to_be_visible()
    phone.fill(repeatInterval="0")
    phone.submit()
    expect(phone.field("repeatInterval")).to_have_accessible_description(re.compile("from 1 to"))
    phone.save(repeatInterval="1")
    expect(phone.row("Pay rent")).to_contain_text("Overdue")
    agenda = ana.list("/agenda?from=2027-02-01&to=2027-04-30")
    assert [item["day"] for item in agenda] == ["2027-02-28", "2027-03-31", "2027-04-30"]

    phone.row("Pay rent").click()
    expect(page.get_by_role("heading", name="Pay rent")).to_be_visible()
    phone.button("Edit").click()
    expect(phone.field("dueDay")).to_have_value("2027-01-31")
    expect(phone.sheet.locator(".subtask")).to_have_count(2)
    phone.fill(dueDay="2027-03-09", repeatFrequency="Weekly", repeatEnding="On a day")
    expect(phone.field("repeatUntil")).to_have_value("2027-04-08")
    for day in ["Tuesday", "Friday"]:
        phone.sheet.get_by_role("checkbox", name=day).check()
    phone.save()
    assert ana.list("/todos")[0]["repeat"] == "FREQ=WEEKLY;BYDAY=TU,FR;UNTIL=20270408"
    phone.button("Edit").click()
    phone.delete()
    expect(page.get_by_role("heading", name="Wedding")).to_be_visible()


def test_the_calendar_moves_filters_and_adds_on_a_day(phone, server, ana, project):
    on(server, 8)
    ana.add("/todos", projectID=project["id"], title="Fitting", dueDay="2027-03-16", priority="high")
    ana.add("/todos", title="Bins", dueDay="2027-03-02", repeat="FREQ=WEEKLY")
    page = phone.open("/calendar").page
    phone.touch(phone.point(page.locator(".day-grid"), 0.9), phone.point(page.locator(".day-grid"), 0.2))
    page.get_by_role("link", name="Tuesday 16 March · 2 open · High").click()
    expect(phone.titles()).to_have_text(["Fitting", "Bins"])
    phone.tick("Bins").click()
    phone.add(title="Cake")
    phone.row("Fitting").click()
    phone.save(dueDay="2027-03-17")
    expect(phone.titles()).to_have_text(["Cake"])
    phone.synced()
    assert [item["done"] for item in ana.list("/agenda?from=2027-03-01&to=2027-03-24") if item["title"] == "Bins"] == [
        False,
        False,
        True,
        False,
    ]

    page.get_by_role("link", name="Month", exact=True).click()
    expect(page.locator(".day")).to_have_count(35)
    page.get_by_role("link", name="High", exact=True).click()
    expect(page.locator(".day small:not(:empty)")).to_have_count(1)
    phone.button("Filters").click()
    phone.sheet.get_by_label("Project").select_option(label="Inbox")
    phone.button("Apply").click()
    expect(page.locator(".day small:not(:empty)")).to_have_count(0)
    phone.ready().button("March").click()
    phone.sheet.get_by_label("Year").fill("2029")
    phone.button("Go").click()
    expect(page.get_by_role("heading", name="1 March 2029")).to_be_visible()


def test_the_journal_has_one_entry_a_day(phone, server, ana):
    on(server, 12)
    page = phone.open("/journal").page
    page.get_by_label("Text").press_sequentially("A quiet morning.")
    for mood in ["Calm", "Stressed"]:
        page.get_by_role("radio", name=mood).check()
    phone.synced()
    expect(page.get_by_role("link", name="12 March · Stressed").first).to_be_visible()
    entries = ana.list("/journal?from=2027-03-01&to=2027-03-31")
    assert [(entry["mood"], entry["body"]) for entry in entries] == [("stressed", "A quiet morning.")]
    assert server.add_account("Ben").send("GET", "/journal/2027-03-12").status == 404
    phone.open("/search?q=quiet").row("12 March 2027").click()
    expect(page.get_by_label("Text")).to_have_value("A quiet morning.")

    ana.patch("/journal/2027-03-06", body="Rain all day.")
    phone.open("/journal").keeps_all(ana)
    server.stop()
    page.get_by_role("link", name="Saturday 6 March").click()
    expect(page.get_by_label("Text")).to_have_value("Rain all day.")


def test_focus_takes_one_todo_at_a_time_and_keeps_its_timer(phone, ana, project):
    ana.add("/todos", projectID=project["id"], title="Stretch", habit=True)
    for title in ["One", "Two", "Three"]:
        ana.add("/todos", projectID=project["id"], title=title)
    page = phone.page
    page.clock.install()
    phone.open(f"/projects/{project['id']}").page.get_by_role("link", name="Focus").click()
    card = page.locator(".focus-card").filter(visible=True)
    expect(card.locator("h2")).to_have_text("One")
    page.clock.fast_forward("25:00")
    expect(phone.reload().page.get_by_role("timer")).to_have_text(re.compile(r"^2[5-9]:"))
    phone.button("Done").click()
    expect(card.locator("h2")).to_have_text("Two")
    phone.touch(phone.point(card, 0.9), phone.point(card, 0.1))
    expect(card.locator("h2")).to_have_text("Three")
    phone.button("Done").click()
    expect(page.locator(".big-figures dd")).to_have_text(["2", "1", re.compile(r"^2[5-9]:")])
    phone.synced()
    assert [todo["title"] for todo in ana.list("/todos") if not todo["done"] and not todo["habit"]] == ["Two"]


def test_quick_add_by_keyboard_with_a_chip_dismissed(new_phone, server, ana, project):
    on(server, 8)
    desk = new_phone(server, **DESKTOP).sign_in("Ana")
    keys = desk.page.keyboard
    keys.press("n")
    keys.type("Order fabric next friday 3pm !high #Wedding ~£120")
    chips = desk.sheet.locator(".chip")
    expect(chips).to_have_text(["Fri 19 March", "15:00", "High", "Wedding", "about £120"])
    chips.filter(has_text="High").click()
    expect(chips).to_have_count(4)
    desk.save()
    desk.add(title="https://example.com/vase #Wedding")
    todo = ana.list("/todos")[0]
    assert [todo[name] for name in ["title", "dueDay", "priority", "projectID"]] == [
        "Order fabric !high",
        "2027-03-19",
        "none",
        project["id"],
    ]
    assert ana.list("/ideas")[0]["projectID"] == project["id"]
    keys.press("?")
    expect(desk.sheet).to_contain_text("Keyboard shortcuts")
    keys.press("Escape")
    keys.press("/")
    expect(desk.page.get_by_role("searchbox")).to_be_focused()

    rehearsed = ana.add("/quick-add", text="Cardio every day for 30 days", today="2027-03-01", dryRun=True)
    assert (rehearsed["repeat"], len(ana.list("/todos"))) == ("FREQ=DAILY;UNTIL=20270330", 1)


def test_a_template_is_previewed_used_and_used_as_a_template(phone, server, ana):
    on(server, 8)
    page = phone.open("/projects").page
    page.locator(".add-button").click()
    page.keyboard.type("Garden plans")
    expect(phone.field("emoji")).to_have_value("🌱")
    questions = []
    page.once("dialog", lambda question: (questions.append(question.message), question.accept()))
    phone.sheet.get_by_role("link", name="Start from a template").click()
    phone.row("Cosplay").get_by_role("link").click()
    assert questions == ["Discard what you typed?"]
    page.get_by_label("Target date").fill("2027-07-10")
    phone.button("Use this template").click()
    phone.section("Timeline")
    expect(phone.titles()).to_have_text(
        ["Start", "Today", re.compile("^Order the wig"), "Sew the costume", re.compile("^Full fitting"), "Target date"]
    )
    expect(phone.row("Full fitting")).to_contain_text("Sat 3 July")
    phone.button("Project menu").click()
    phone.button("Use as template").click()
    phone.save(name="Second costume", targetDay="2027-12-08")
    expect(phone.page.get_by_role("heading", name="Second costume")).to_be_visible()
    phone.section("Checklists")
    expect(phone.row("Full fitting").first).to_contain_text("1 December")
    ana.add("/templates/packing/projects")
    phone.open("/projects").page.get_by_role("link", name="List", exact=True).click()
    expect(phone.titles()).to_have_text(["Packing"])


def test_a_crowded_day_shows_its_most_urgent_and_counts_them_all(phone, server, ana, project):
    on(server, 8)
    for number in range(34):
        ana.add(
            "/todos",
            title=f"Task {number}",
            dueDay="2027-03-08",
            priority="high" if number == 33 else "none",
            done=number == 0,
        )
    for day in ["08", "09"]:
        ana.add(
            "/expenses", projectID=project["id"], title="Deposit", amount="5", status="pending", day=f"2027-03-{day}"
        )
    page = phone.open("/calendar").page
    expect(page.locator(".day small:not(:empty)")).to_have_text(["34", "1"])
    expect(phone.titles()).to_have_text(["Task 33", *[f"Task {number}" for number in range(1, 30)], "Deposit"])
    page.get_by_role("link", name="Show more").click()
    expect(phone.titles()).to_have_count(34)
    expect(page.get_by_text("1 completed")).to_be_visible()


def test_a_monthly_streak_is_not_called_days(phone, server, ana):
    on(server, 1)
    rent = ana.add("/todos", title="Pay rent", dueDay="2027-01-31", repeat="FREQ=MONTHLY")["id"]
    for day in ["2027-01-31", "2027-02-28"]:
        ana.call("PUT", f"/todos/{rent}/completions/{day}")
    figures(phone.open(f"/todos/{rent}"), "2 times", "2", "100%")
