"""A garden party: guests, quotes, who paid, and those outside."""

import subprocess
import zipfile

from playwright.sync_api import expect

from support.budget import figures
from support.dav import DAV
from support.pdf import pdf_text
from support.server import free_port

KEPT_PAGES = """async () => {
    const pages = await caches.open('pages');
    return (await Promise.all((await pages.matchAll()).map(page => page.text()))).join(' ');
}"""


def follow(phone, name):
    phone.page.locator("main").get_by_role("link", name=name, exact=True).filter(visible=True).click()


def from_menu(phone, name):
    phone.page.locator(".project-bar button").click()
    phone.sheet.get_by_role("link", name=name).click()
    expect(phone.sheet).to_have_count(0)


def pay(phone, title, payer):
    phone.row(title).get_by_role("button", name="Pay").click()
    phone.save(payerID=payer)


def test_the_garden_party(new_phone, new_relay, server, ana, ben, tmp_path):
    party = ana.add("/projects", name="Garden party", currency="EUR", budget="2000", kind="plan")
    home = f"/projects/{party['id']}"
    ana.share(party, ben)
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", f"{home}/budget")
    page = phone.page
    expected, balances = page.locator(".headcount h2"), page.locator(".payer > span:not(.row-main)")
    follow(phone, "Who paid")
    phone.paste(page.get_by_placeholder("New payer"), "A\nB\nC")
    expect(balances).to_have_text(["even"] * 3)
    follow(phone, "Garden party")
    from_menu(phone, "Guest list")
    phone.paste(page.get_by_placeholder("Add or paste names"), "Family, 4\nColleagues ×6")
    phone.button("Family: Yes").click()
    phone.add(name="Neighbours", count="2", rsvp="maybe")
    expect(expected).to_have_text("12 expected")

    phone.section("Budget")
    page.locator(".add-button").click()
    phone.fill(amount="28.50", title="Catering", status="planned")
    phone.reveal(phone.field("perGuest")).check()
    phone.save()
    figures(phone, planned="€342")
    phone.section("Checklists")
    phone.add(title="Hire a tent", estimate="400")
    phone.section("Budget")
    figures(phone, forecast="€742")

    phone.synced()
    phone.keeps_all(ana)
    network.set("drop")
    phone.section("Guests")
    phone.row("Colleagues").get_by_role("link").click()
    phone.button("They answer differently").click()
    phone.save(yes="4", no="2")
    expect(expected).to_have_text("10 expected")
    expect(page.locator(".per-guest")).to_have_text("Catering, 10 × €28.50€285.00")
    phone.section("Budget")
    figures(phone, forecast="€685")

    follow(phone, "Quotes")
    for vendor, amount in [("Canvas", "380"), ("Marquee", "455"), ("Awning", "362.50")]:
        phone.add(title=f"Tent from {vendor}", vendor=vendor, amount=amount, todoID="Hire a tent")
    expect(page.locator('.quote [data-field="amount"]')).to_have_text(["€380.00", "€455.00", "€362.50"])
    follow(phone, "Garden party")
    figures(phone, forecast="€685")
    follow(phone, "Quotes")
    phone.row("Awning").get_by_role("button", name="Accept").click()
    phone.save()
    expect(phone.row("Awning")).to_contain_text("Accepted")
    follow(phone, "Garden party")
    figures(phone, pending="€362.50", forecast="€647.50")

    pay(phone, "Tent from Awning", "A")
    follow(phone, "Who paid")
    expect(balances).to_have_text(["gets back €241.66", "owes €120.83", "owes €120.83"])
    follow(phone, "Garden party")
    page.locator(".add-button").click()
    phone.fill(amount="90", title="Drinks", payerID="B")
    phone.sheet.get_by_label("For whom").select_option(label="Some of them")
    phone.sheet.get_by_role("checkbox", name="C", exact=True).uncheck()
    phone.save()
    pay(phone, "Catering", "C")
    figures(phone, paid="€737.50")
    phone.section("Guests")
    phone.row("Neighbours").get_by_role("link").click()
    phone.save(rsvp="no")
    expect(expected).to_have_text("8 expected")
    phone.section("Budget")
    expect(phone.row("Catering")).to_contain_text("€285.00")

    follow(phone, "Who paid")
    for _ in ["offline", "as the server has it"]:
        expect(balances).to_have_text(["gets back €101.66", "owes €170.83", "gets back €69.17"])
        expect(page.locator(".transfers .row-main")).to_have_text(["B → A", "B → C"])
        network.set(None)
        phone.synced()
    phone.button("Settle").first.click()
    phone.save()
    expect(balances).to_have_text(["even", "owes €69.17", "gets back €69.17"])
    phone.button("New contribution").click()
    phone.save(title="A relative", amount="200")
    expect(page.locator(".own-part dd")).to_have_text(["€200.00", "€0.00", "€537.50"])
    follow(phone, "Garden party")
    figures(phone, paid="€737.50", forecast="€737.50")

    bens = new_phone(server).sign_in("Ben", home)
    bens.row("Hire a tent").get_by_role("link").click()
    bens.sheet.get_by_label("Add a comment").fill("Is it waterproof?")
    bens.button("@Ana").click()
    bens.button("Send").click()
    expect(bens.sheet.locator(".comment")).to_contain_text("Is it waterproof? @Ana")
    bens.synced()
    expect(phone.open("/").page.locator(".notice-list")).to_contain_text("Ben mentioned you")

    phone.open(f"{home}/people").page.locator('main [name="seesMoney"]').select_option("false")
    phone.button("Make an invitation").click()
    friend = new_phone(server).join(page.locator(".secret").first.inner_text(), name="Friend")
    friend.row("Hire a tent").get_by_role("link").click()
    expect(friend.button("Cost")).to_have_count(0)
    friend.save(title="Hire the tent", dueDay="2031-06-07", dueTime="09:30", location="The lawn")
    friend.tick("Hire the tent").click()
    friend.synced()
    theirs = server.client("Friend")
    friend.keeps_all(theirs)
    assert "€" not in friend.page.evaluate(KEPT_PAGES).replace("EUR · €", "")
    [tent] = ana.list("/todos")
    assert (tent["title"], tent["done"], tent["estimate"]["amount"]) == ("Hire the tent", True, "400.00")
    assert ana.get(f"{home}/budget")["forecast"] == "737.50"

    # Its owner can also take the money away from a device that has kept it.
    bens.keeps_all(ben)
    assert "362.50" in bens.page.evaluate(KEPT_PAGES)
    ana.patch(f"{home}/members/{ben.get('/account')['id']}", seesMoney=False)
    bens.keeps_all(ben)
    (tmp_path / "export.zip").write_bytes(theirs.send("GET", f"/export.zip?project={party['id']}").body)
    (tmp_path / "project.pdf").write_bytes(theirs.send("GET", f"{home}/project.pdf").body)
    with zipfile.ZipFile(tmp_path / "export.zip") as export:
        exported = b" ".join(export.read(name) for name in export.namelist()).decode()
    tasks = DAV(theirs).ask(
        "REPORT", f"/dav/projects/{party['id']}/", "C:calendar-query", "<prop><C:calendar-data/></prop>"
    )
    for text in [
        bens.page.evaluate(KEPT_PAGES),
        exported,
        pdf_text(tmp_path / "project.pdf"),
        "".join(tasks.itertext()),
    ]:
        assert "Hire the tent" in text
        assert [
            word for word in ["362.50", "400.00", ":40000", "Awning", "Catering", "A relative"] if word in text
        ] == []

    awning = next(vendor for vendor in ana.list("/vendors") if vendor["name"] == "Awning")
    ana.patch(f"/vendors/{awning['id']}", phone="020 7946 0456")
    from_menu(phone.open(home), "Send as a PDF or a link")
    sheet = pdf_text(phone.download("PDF", within=page.locator(".excerpt", has_text="7 June")))
    assert [word in sheet for word in ["09:30", "The lawn", "Awning", "020 7946 0456", "€", "362"]] == [True] * 4 + [
        False
    ] * 2


def test_guests_are_seated_filtered_and_changed_together(phone, ana, project):
    for name, count in [("Aunt", 1), ("Cousins", 3), ("Tenors", 2)]:
        ana.add("/guests", projectID=project["id"], name=name, count=count)
    page = phone.open(f"/projects/{project['id']}/guests?view=tables").page
    phone.button("New table").click()
    phone.save(name="Oak & Ash", seats="4")
    phone.synced()
    table = page.locator(".guest-groups > section", has_text="Oak & Ash")
    table.scroll_into_view_if_needed()
    page.evaluate("scrollBy(0, 200)")
    phone.touch(phone.point(phone.row("Cousins"), across=0.3), phone.point(table.locator("ul")), hold=True)
    expect(table).to_contain_text("3 of 4")
    phone.button("Edit").click()
    for name in ["Aunt", "Tenors"]:
        phone.tick(name).check()
    page.locator(".selection-bar").get_by_role("button", name="More").click()
    phone.sheet.get_by_label("Table").fill("oak & ash")
    phone.button("Save").click()
    expect(table).to_contain_text("6 of 4 · too many")
    phone.button("Undo").click()
    expect(table).to_contain_text("3 of 4")
    page.get_by_placeholder("Find a guest").fill("ten")
    expect(phone.titles()).to_have_text(["Tenors"])
    phone.synced()
    rows = phone.download("spreadsheet").read_text("utf-8-sig").splitlines()
    assert rows[2] == '"Cousins",,3,"Waiting",,"Oak & Ash",,,'


def test_a_household_replies_through_its_link(start_server, new_phone):
    port = free_port()
    server = start_server("--public-url", f"http://localhost:{port}", port=port)
    ana = server.add_account("Ana")
    wedding = ana.add("/projects", name="Wedding")
    for name, household, count in [("Cousins", "Leeds", 3), ("Aunt", "Leeds", 1), ("Tenors", "Choir", 2)]:
        ana.add("/guests", projectID=wedding["id"], name=name, household=household, count=count)
    phone = new_phone(server).sign_in("Ana", f"/projects/{wedding['id']}/share")
    leeds = phone.page.locator(".excerpt", has_text="Leeds")
    leeds.get_by_role("button", name="Make a link").click()
    link = leeds.locator(".secret").inner_text()

    guest = new_phone(server, java_script_enabled=False).page
    guest.goto(link)
    expect(guest.locator("legend")).to_have_text(["Cousins", "Aunt"])
    guest.get_by_label("How many are coming?").select_option("2")
    guest.get_by_label("Will you come?").select_option("yes")
    guest.get_by_label("Meal").last.fill("Fish")
    guest.get_by_role("button", name="Send the reply").click()
    expect(guest.get_by_text("Your reply is saved")).to_be_visible()
    assert ana.get(f"/projects/{wedding['id']}/headcount") == {
        "yes": 3,
        "no": 1,
        "waiting": 2,
        "maybe": 0,
        "expected": 5,
    }
    assert [notice["kind"] for notice in ana.list("/notices")] == ["replied"]

    leeds.get_by_role("button", name="Revoke").click()
    phone.synced()
    guest.reload()
    expect(guest.get_by_role("heading")).to_have_text("This link doesn’t work")
    assert 429 in [server.request("GET", f"/shared/{guess}").status for guess in range(40)]


def test_pictures_are_printed_and_hearts_put_an_idea_first(start_server, new_phone, tmp_path):
    server = start_server("--demo")
    demo, friend = server.client("demo"), server.add_account("Friend")
    wedding = next(project for project in demo.list("/projects") if project["name"] == "Wedding")
    for address, count in [("handout.pdf?kind=moodboard", 4), ("project.pdf", 5)]:
        (tmp_path / "out.pdf").write_bytes(demo.send("GET", f"/projects/{wedding['id']}/{address}").body)
        listed = subprocess.run(
            ["pdfimages", "-list", tmp_path / "out.pdf"], capture_output=True, text=True, check=True
        )
        assert listed.stdout.count(" jpeg ") == count

    demo.share(wedding, friend, role="viewer")
    phone = new_phone(server).sign_in("Friend", f"/projects/{wedding['id']}/ideas")
    phone.row("lemon cake").get_by_role("checkbox", name="Heart").check()
    follow(phone, "Most hearts")
    expect(phone.titles().first).to_have_text("Three-tier lemon cake")
    phone.row("lemon cake").locator(".row-main").click()
    phone.sheet.get_by_label("Add a comment").fill("This one")
    phone.button("Send").click()
    phone.synced()
    assert demo.list(f"/projects/{wedding['id']}/activity")[0]["verb"] == "commented"
