import csv
import io
import subprocess
from datetime import UTC, datetime
from decimal import Decimal

from playwright.sync_api import expect

from support.budget import figures
from support.feed import events, make_feed
from support.site import png

PDF = {"name": "Contract.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.4\n%%EOF\n"}


def pdf_text(path):
    return subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, text=True, check=True).stdout


def download(phone, name):
    with phone.page.expect_download() as started:
        phone.page.get_by_role("link", name=name).click()
    return started.value.path()


def set_rate(phone, **fields):
    phone.page.get_by_role("link", name="Currencies").click()
    phone.page.locator('[data-edit="rates"]').click()
    phone.save(**fields)
    phone.page.locator(".back-link").click()


def plan_the_wedding(phone, partner, server):
    page = phone.page
    server.set_time("2027-01-11T12:00:00+00:00")
    phone.open("/projects").add(
        name="Wedding", targetDay="2027-10-16", timeZone="Europe/Rome", budget="20,000", currency="GBP · British Pound"
    )
    partner.join(phone.invite())
    phone.page.locator(".back-link").click()
    phone.section("Budget")
    set_rate(phone, rateCurrency="EUR · Euro", rate="0,86")
    for name, limit in {
        "Venue": "8000",
        "Catering": "6000",
        "Photo": "2500",
        "Attire": "2000",
        "Flowers": "1000",
    }.items():
        phone.button("New category").click()
        phone.save(name=name, limit=limit)
    expect(page.get_by_text("£500 unallocated")).to_be_visible()

    page.get_by_role("link", name="Vendors").click()
    for name in ["Hill Villa", "Lantern Photo", "Olive Kitchen"]:
        page.locator(".add-button").click()
        phone.field("file").set_input_files(PDF)
        phone.save(name=name, phone="+39 (0)55 123", email="hello@example.com")
    expect(page.get_by_role("link", name="Call Hill Villa")).to_have_attribute("href", "tel:+3955123")
    phone.row("Hill Villa").locator(".row-main").first.click()
    contract = phone.sheet.get_by_role("link", name="Contract.pdf").get_attribute("href")
    assert phone.context.request.get(f"{contract}/file").body() == PDF["buffer"]
    phone.save()
    page.locator(".back-link").click()

    phone.button("Pay in instalments").click()
    phone.fill(title="Venue", amount="9000", currency="EUR", categoryID="Venue", vendor="Hill Villa", split="percent")
    phone.save(share1="30", day1="2027-01-15", share2="30", day2="2027-06-01", daysBeforeTarget3="30")
    expect(page.locator(".expense .amounts")).to_have_text(["£2,322.00€2,700", "£2,322.00€2,700", "£3,096.00€3,600"])
    expect(phone.row("Venue (3/3)")).to_contain_text("16 September")
    phone.button("Pay in instalments").click()
    phone.save(
        title="Photographer",
        amount="2000",
        categoryID="Photo",
        vendor="Lantern Photo",
        day1="2027-02-01",
        day2="2027-05-01",
        daysBeforeTarget3="14",
    )
    expect(phone.row("Photographer").locator(".amounts")).to_have_text(["£666.67", "£666.67", "£666.66"])
    phone.add(
        title="Dinner",
        currency="EUR",
        categoryID="Catering",
        vendor="Olive Kitchen",
        status="planned",
        quantity="80",
        unitPrice="85",
        daysBeforeTarget="7",
    )
    expect(phone.row("Dinner")).to_contain_text("£5,848.00")

    phone.section("Checklists")
    phone.add(title="Book venue")
    phone.tick("Book venue").click()
    phone.add(title="Buy outfits", estimate="1800", categoryID="Attire", daysBeforeTarget="120")
    phone.add(title="Send invitations", daysBeforeTarget="90", assigneeID="Ben")
    phone.add(title="Order flowers", estimate="€1100", categoryID="Flowers", daysBeforeTarget="60")
    phone.add(title="Final headcount", daysBeforeTarget="21")
    phone.add(title="Renew passports", dueDay="2027-05-10")
    expect(phone.row("Order flowers")).to_contain_text("17 August")


def test_the_wedding_abroad(phone, new_phone, server, ana):
    page, partner = phone.page, new_phone(server)
    plan_the_wedding(phone, partner, server)
    ana.call("PATCH", "/journal/2027-01-11", {"body": "Invitations worry me"})
    ana.add("/todos", title="Invitations to the surprise")
    expect(partner.open("/search?q=invitations").titles()).to_have_text(["Send invitations"])
    expect(partner.open("/upcoming?mine=true").titles()).to_have_text(["Send invitations"])
    wedding = ana.list("/projects")[0]
    assert wedding["progress"] == 16

    server.set_time("2027-01-15T12:00:00+00:00")
    phone.section("Budget")
    phone.row("Venue (1/3)").get_by_role("button", name="Pay").click()
    phone.save(charged="2,349.00")
    card = figures(phone, paid="£2,349", pending="£7,418", planned="£5,848", estimates="£2,746", forecast="£18,361")
    for text in ["£1,639 free", "£17,651 remaining"]:
        expect(card).to_contain_text(text)
    expect(phone.row("Venue (1/3)")).to_contain_text("€2,700 at 0.87")
    set_rate(phone, **{"rates.EUR": "0.88"})
    figures(phone, paid="£2,349", forecast="£18,645")
    expect(page.locator(".category").first).to_contain_text("£7,893 of £8,000")
    phone.row("Dinner").locator(".row-main").click()
    phone.save(quantity="84")
    expect(page.get_by_text("Catering is heading £283.20 over its limit.")).to_be_visible()
    server.set_time("2027-02-01T12:00:00+00:00")
    partner.open(page.url).row("Photographer (1/3)").get_by_role("button", name="Pay").click()
    partner.save()
    figures(phone, paid="£3,015.67", forecast="£18,944.20")

    day = ana.add("/checklists", projectID=wedding["id"], title="The day", countsInProgress=False)
    times = ["14:00", "15:00", "16:00", "18:30", "22:00", "00:30"]
    entries = [
        ana.add("/todos", checklistID=day["id"], title=f"At {time}", dueTime=time, daysBeforeTarget=-int(time < "01"))
        for time in times
    ]
    feed = make_feed(phone, wedding["name"])

    def ceremony():
        timed = [event for event in events(server, feed) if event["SUMMARY"].startswith("At ")]
        assert len(timed) == len(entries)
        return next(event["DTSTART"].dt for event in timed if event["UID"] == entries[1]["id"])

    assert ceremony() == datetime(2027, 10, 16, 13, tzinfo=UTC)

    server.set_time("2027-04-12T12:00:00+00:00")
    months = page.locator(".months > div")
    for undoes in [True, False]:
        phone.open(f"/projects/{wedding['id']}/budget")
        expect(months.filter(has_text="September")).to_contain_text("£3,168 due")
        expect(months.filter(has_text="October")).to_contain_text("£6,949.86 due")
        phone.button("Project menu").click()
        phone.sheet.get_by_role("link", name="Move the date").click()
        page.get_by_label("New date").fill("2027-11-06")
        phone.button("Show what moves").click()
        moved = ["9 July", "8 August", "7 September", "7 October", "16 October", "23 October", "30 October"]
        expect(page.locator("#moving strong")).to_contain_text(moved + ["6 November"] * 5 + ["7 November"])
        expect(page.get_by_text("13 things move")).to_be_visible()
        expect(phone.titles("#staying")).to_have_text(["Photographer (2/3)", "Renew passports", "Venue (2/3)"])
        expect(phone.titles("#to-tell")).to_have_text(["Hill Villa", "Lantern Photo", "Olive Kitchen"])
        phone.button("Move to Sat 6 November").click()
        phone.synced()
        expect(phone.row("Buy outfits")).to_contain_text("9 July")
        assert ana.get(f"/todos/{entries[1]['id']}")["dueAt"] == "2027-11-06T14:00:00Z"
        assert ceremony() == datetime(2027, 11, 6, 14, tzinfo=UTC)
        if undoes:
            phone.button("Undo").click()
            expect(phone.row("Buy outfits")).to_contain_text("18 June")
    phone.section("Budget")
    expect(months.filter(has_text="October")).to_contain_text("£10,117.86 due")
    expect(months.filter(has_text="September")).to_have_count(0)

    phone.add(title="Venue fee", amount="250", currency="EUR", categoryID="Venue", status="pending")
    expect(figures(phone, forecast="£19,164.20")).to_contain_text("£835.80 free")
    expect(page.get_by_text("Venue is heading £113 over its limit.")).to_be_visible()
    page.locator(".filters").get_by_label("Vendor").select_option(label="Lantern Photo")
    expect(page.locator(".expense")).to_have_count(3)

    rows = list(csv.DictReader(io.StringIO(download(phone, "CSV").read_text("utf-8-sig"))))
    assert (len(rows), sum(Decimal(row["Amount (GBP)"]) for row in rows)) == (8, Decimal("16396.20"))
    assert {(row["Currency"], row["Rate"]) for row in rows} == {("EUR", "0.87"), ("EUR", "0.88"), ("GBP", "")}
    report = pdf_text(download(phone, "Budget as PDF"))
    assert all(text in report for text in ["£16,396.20", "£1,800.00", "£968.00", "£19,164.20"])


def test_the_bathrooms_purchases(phone, ana):
    page = phone.page
    bathroom = ana.add("/projects", name="Bathroom", currency="EUR", budget="3000")["id"]
    ana.add("/expenses", projectID=bathroom, title="Plumber", amount="650", status="pending")
    phone.open(f"/projects/{bathroom}")
    for title, quantity, price in [
        ("Tiles", "14", "32.50"),
        ("Adhesive", "3", "18.90"),
        ("Grout", "2", "12.45"),
        ("Tap", "", "129"),
        ("Paint", "2", "34.99"),
    ]:
        phone.add(title=title, quantity=quantity, estimate=price)
    expect(page.get_by_text("about €735.58")).to_be_visible()

    phone.tick("Tiles").click()
    expect(phone.field("amount")).to_have_value("455.00")
    phone.fill(unitPrice="29,95")
    expect(phone.field("amount")).to_have_value("419.30")
    phone.save()
    phone.tick("Adhesive").click()
    phone.save(quantity="2")
    expect(phone.row("Adhesive")).to_contain_text("1 left")
    expect(phone.tick("Adhesive")).not_to_be_checked()
    phone.tick("Paint").click()
    phone.save(unitPrice="36.49")
    phone.tick("Tap").click()
    phone.button("Not now").click()
    phone.button("Undo").click()
    phone.tick("Grout").click()
    phone.save(amount="23.80")
    phone.row("Tap").locator(".row-main").click()
    phone.save(estimate="149")
    page.locator(".done-todos summary").click()
    expect(phone.row("Tiles").locator(".row-end")).to_have_text("€419.30est. €455")

    phone.section("Budget")
    phone.add(title="Spacers", amount="4.79")
    phone.button("Add a receipt").click()
    phone.field("receipt").set_input_files({"name": "till.png", "mimeType": "image/png", "buffer": png(40, 90)})
    for title in ["Tiles", "Adhesive", "Paint", "Spacers"]:
        phone.sheet.get_by_label(title).check()
    phone.save()
    figures(phone, paid="€558.67", estimates="€167.90", forecast="€1,376.57")
    receipts = [file for expense in ana.list("/expenses") for file in expense["fileIDs"]]
    assert (len(receipts), len(set(receipts))) == (4, 1)

    phone.row("Tiles").locator(".row-main").first.click()
    phone.button("Add a refund").click()
    phone.save(quantity="2")
    figures(phone, paid="€498.77", forecast="€1,316.67")
    assert ana.list("/todos")[0]["done"]


def test_a_receipt_is_kept_upright_and_without_its_location(ana, project, tmp_path):
    expense = ana.add("/expenses", projectID=project["id"], title="Tiles", amount="5")
    plain = tmp_path / "plain.png"
    plain.write_bytes(png(60, 20))
    for suffix in ["jpg", "webp", "heic"]:
        subprocess.run(["vips", "copy", plain, tmp_path / f"photo.{suffix}[strip]"], check=True)
    # Turned a quarter, and with a place name where a camera puts its position.
    tiff = b"MM\0*\0\0\0\x08\0\x02\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\x88\x25\0\x04\0\0\0\x01\0\0\0\x26\0\0\0\0"
    tiff += b"\0\x01\0\x12\0\x02\0\0\0\x07\0\0\0\x38\0\0\0\0Almaty\0"
    photo = (tmp_path / "photo.jpg").read_bytes()
    turned = photo[:2] + b"\xff\xe1" + (len(tiff) + 8).to_bytes(2) + b"Exif\0\0" + tiff + photo[2:]
    for content, size in [
        (turned, "20x60"),
        *[((tmp_path / f"photo.{kind}").read_bytes(), "60x20") for kind in ["webp", "heic"]],
    ]:
        receipt = ana.upload(f"/expenses/{expense['id']}/files", content, method="POST").json
        (tmp_path / "kept.jpg").write_bytes(ana.send("GET", f"/documents/{receipt['id']}/file").body)
        assert size in subprocess.check_output(["vipsheader", tmp_path / "kept.jpg"], text=True)
    assert not any(b"Almaty" in file.read_bytes() for file in (ana.server.data / "uploads").iterdir())
    refused = ana.upload(f"/expenses/{expense['id']}/files", b"<svg onload='alert(1)'/>", method="POST")
    assert (refused.status, refused.json["error"]["field"]) == (422, "file")


def test_rates_are_fetched_and_a_new_home_currency_is_shown_first(start_server, new_phone, site):
    ecb = site.serve(
        "/ecb",
        "<Envelope><Cube><Cube time='2027-03-08'><Cube currency='GBP' rate='0.8'/>"
        "<Cube currency='USD' rate='1.2'/></Cube></Cube></Envelope>",
    )
    server = start_server(
        "--service",
        f"https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml={ecb}",
        "--service",
        f"https://nationalbank.kz/rss/get_rates.cfm=http://{site.host}/nbk",
    )
    server.set_time("2027-03-08T12:00:00+00:00")
    items = [("GBP", "640.00", 1), ("AMD", "12.8", 10)]
    site.serve(
        "/nbk?fdate=08.03.2027",
        "<rates>"
        + "".join(
            f"<item><title>{code}</title><description>{tenge}</description><quant>{units}</quant></item>"
            for code, tenge, units in items
        )
        + "</rates>",
    )
    ana = server.add_account("Ana")
    trip = ana.add(
        "/projects",
        name="Trip",
        currency="GBP",
        budget="1000",
        rates=dict.fromkeys(["EUR", "USD", "KZT", "AMD", "MNT"], "1"),
    )["id"]
    ana.add("/expenses", projectID=trip, title="Hotel", amount="100", currency="USD", rate="0.5")
    phone = new_phone(server).sign_in("Ana", f"/projects/{trip}/currencies")
    page = phone.page
    page.get_by_role("link", name="Fetch today’s rates").click()
    expect(page.get_by_text("Neither bank lists it")).to_be_visible()
    phone.button("Use these rates").click()
    phone.synced()
    assert ana.get(f"/projects/{trip}")["rates"] == {
        "EUR": "0.8",
        "USD": "0.666667",
        "KZT": "0.0015625",
        "AMD": "0.002",
        "MNT": "1",
    }

    page.locator('main [name="currency"]').select_option("EUR")
    page.get_by_label("1 GBP in the new currency").fill("1,25")
    phone.button("Show the result").click()
    expect(page.get_by_text("£1,000 → €1,250")).to_be_visible()
    assert ana.get(f"/projects/{trip}")["currency"] == "GBP"
    phone.button("Change to EUR").click()
    figures(phone, paid="€62.50")
    phone.button("Undo").click()
    figures(phone, paid="£50")

    site.pages.clear()
    phone.open(f"/projects/{trip}/todays-rates")
    expect(page.get_by_text("The banks couldn’t be reached.")).to_be_visible()


def test_a_long_report_breaks_its_pages_and_repeats_its_headings(ana, project, tmp_path):
    ana.patch("/account", language="kk")
    for number in range(70):
        ana.add("/expenses", projectID=project["id"], title=f"Әшекей <b>{number}</b> & қағаз", amount="1")
    (tmp_path / "all.pdf").write_bytes(ana.send("GET", f"/projects/{project['id']}/project.pdf").body)
    pages = pdf_text(tmp_path / "all.pdf").split("\f")[:-1]
    assert len(pages) > 1
    assert all("Сома" in page for page in pages)
    assert all(f"Әшекей <b>{number}</b> & қағаз" in "".join(pages) for number in range(70))


def test_the_scripts_line_total_is_the_servers_or_none(phone, ana):
    lines = [
        ("14", "29,95"),
        ("3.5", "18.90"),
        ("0,5", "0.01"),
        ("2", "1 200"),
        ("0.3333", ".5"),
        ("2", "1,200"),
        ("x", "1"),
        ("3", "1.250"),
    ]
    totals = phone.page.evaluate(
        """async lines => {
            const main = document.querySelector('script[type=module]').src;
            const { lineTotal, decimalsOf } = await import(main.replace('main.js', 'amounts.js'));
            return ['EUR', 'JPY', 'KWD'].map(code => [code, lines.map(line => lineTotal(...line, decimalsOf(code)))]);
        }""",
        lines,
    )
    assert totals[0][1] == ["419.30", "66.15", "0.01", "2400.00", "0.17", "", "", ""]
    for code, column in totals:
        project = ana.add("/projects", name=code, currency=code)["id"]
        for (quantity, price), total in zip(lines, column, strict=True):
            if total:
                form = {"projectID": project, "title": "Line", "quantity": quantity, "unitPrice": price}
                phone.context.request.post("/expenses", form=form)
                assert ana.list(f"/expenses?project={project}")[-1]["amount"] == total
