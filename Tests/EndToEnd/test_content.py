import io
import re
import zipfile

from playwright.sync_api import expect


def add_piece(phone, platforms, **fields):
    for platform in platforms:
        phone.sheet.get_by_role("checkbox", name=platform).check()
    phone.save(**fields)


def test_a_creators_week(new_phone, server, ana):
    ana.patch("/account", timeZone="America/New_York")
    channel = ana.add("/projects", name="Channel", kind="content")["id"]
    ana.add("/ideas", projectID=channel, title="Desk tour", notes="Start with the lamp")
    server.set_time("2027-03-07T12:00:00-05:00")
    phone = new_phone(server, permissions=["clipboard-read", "clipboard-write"]).sign_in("Ana", "/content")
    page, week = phone.page, phone.page.locator(".week-card")
    for platform in ["YouTube", "TikTok", "Instagram"]:
        page.get_by_role("checkbox", name=platform).check()
    phone.button("Save").click()
    expect(page.get_by_text("Nothing planned")).to_be_visible()

    server.set_time("2027-03-07T18:00:00-05:00")
    phone.open("/").page.get_by_role("link", name="Set the week’s intention").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Week of 8 March")
    for label, text in {"Intention": "Launch the desk series", "YouTube": "2", "TikTok": "3", "Instagram": "2"}.items():
        page.get_by_label(label).fill(text)
        page.get_by_label(label).blur()
    expect(week).to_contain_text("Planned 0 of 7")
    assert ana.list("/notices") == []

    server.set_time("2027-03-08T09:00:00-05:00")
    phone.open(f"/projects/{channel}/ideas").row("Desk tour").click()
    phone.button("Make it a piece").click()
    add_piece(phone, ["YouTube"], format="long", dueDay="2027-03-11", dueTime="17:00")
    phone.open("/content")
    for platforms, fields in [
        (["YouTube", "TikTok", "Instagram"], {"title": "Cable trick", "dueDay": "2027-03-09", "dueTime": "12:00"}),
        (["TikTok"], {"title": "Lamp test", "dueDay": "2027-03-12", "dueTime": "18:00"}),
        (["Instagram"], {"title": "Behind the scenes", "format": "story", "dueDay": "2027-03-13"}),
        (["TikTok"], {"title": "Outtakes", "dueDay": "2027-03-14", "dueTime": "18:00"}),
    ]:
        if fields["title"] == "Outtakes":
            expect(week).to_contain_text(re.compile("Planned 6 of 7.*TikTok is 1 short"))
        page.locator(".add-button").click()
        add_piece(phone, platforms, **fields)
    expect(week).to_contain_text("Planned 7 of 7")
    pieces = {todo["title"]: todo for todo in ana.list("/todos")}
    assert [pieces[title]["dueAt"][11:16] for title in ["Lamp test", "Outtakes"]] == ["23:00", "22:00"]
    assert pieces["Desk tour"]["notes"] == "Start with the lamp"

    phone.row("Desk tour").click()
    for title, amount in [("Props", "42.50"), ("Music", "15")]:
        phone.button("Add an expense").click()
        phone.save(title=title, amount=amount)

    server.set_time("2027-03-09T13:00:00-05:00")
    phone.open(f"/todos/{pieces['Cable trick']['id']}")
    tiktok, instagram = (page.locator(".push").filter(has_text=name) for name in ["TikTok", "Instagram"])
    tiktok.get_by_label("Caption").fill("One tie, no mess #desk")
    tiktok.get_by_role("button", name="Copy").click()
    phone.until("async () => await navigator.clipboard.readText() === 'One tie, no mess #desk'")
    for platform in ["TikTok", "YouTube"]:
        phone.tick(f"Posted on {platform}").check()
    expect(phone.row("Cable trick")).to_contain_text("2 of 3")
    instagram.get_by_text("More options").click()
    instagram.get_by_label("Date").fill("2027-03-10")
    phone.synced()
    assert ("push", "Cable trick") in [
        (item["type"], item["title"]) for item in ana.list("/agenda?from=2027-03-10&to=2027-03-10")
    ]
    server.set_time("2027-03-10T13:00:00-05:00")
    phone.tick("Posted on Instagram").check()
    expect(phone.tick("Cable trick")).to_be_checked()

    expect(phone.open("/content").page.locator(".week-card")).to_contain_text("Posted 3 of 7")
    points = ana.get("/insights")["points"]
    phone.row("Lamp test").dblclick()
    expect(week).to_contain_text("Posted 4 of 7")
    assert ana.get("/insights")["points"] == points + 15
    phone.button("Undo").click()
    expect(week).to_contain_text("Posted 3 of 7")
    assert ana.get("/insights")["points"] == points == 25

    page.locator(".filters").get_by_label("Platform").select_option(label="TikTok")
    expect(page.locator(".push-count")).to_have_text("TikTok · 3 pushes")
    page.locator(".filters").get_by_label("Status").select_option(label="Completed")
    expect(phone.titles()).to_have_text(["Cable trick"])

    server.set_time("2027-03-14T20:00:00-04:00")
    phone.open("/content")
    for title in ["Desk tour", "Lamp test", "Behind the scenes"]:
        phone.tick(title).check()
    phone.synced()
    week.click()
    phone.button("Close the week").click()
    expect(page.get_by_text("This week is closed")).to_be_visible()
    expect(week).to_contain_text(re.compile("85%Posted 6 of 7.*YouTube.*2/2.*TikTok.*2/3.*Instagram.*2/2"))
    assert ana.get(f"/todos/{pieces['Outtakes']['id']}")["dueDay"] == "2027-03-21"

    phone.open(f"/todos/{pieces['Desk tour']['id']}").button("Type in figures").click()
    phone.save(views="4,600")
    expect(page.locator(".piece-cost")).to_have_text("$57.50 · $12.50 per 1,000 views")

    table = "Content,Video title,Video publish time,Aufrufe\nTotal,,,9300\n"
    table += ' abcdefghijk,Desk tour,"Mar 11, 2027",9200\nbbcdefghij_,Old one,,100\n'
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("Totals.csv", "Date,Views\n2027-03-11,9300\n")
        archive.writestr("Tabellendaten.csv", table)
    phone.open("/content/analytics").button("Import from YouTube Studio").click()
    phone.field("file").set_input_files({"name": "a.zip", "mimeType": "application/zip", "buffer": buffer.getvalue()})
    phone.submit()
    expect(phone.sheet.get_by_role("alert")).to_contain_text("4 Aufrufe")
    phone.save(viewsColumn="4")
    expect(page.locator("#best li")).to_have_text([re.compile(r"Desk tour.*9,200.*\$6.25 per"), re.compile("Old one")])

    expect(phone.open("/insights").page.locator(".score")).to_contain_text("70 points")
    page.get_by_role("checkbox", name="Show points").uncheck()
    expect(page.locator(".score")).to_have_count(0)
