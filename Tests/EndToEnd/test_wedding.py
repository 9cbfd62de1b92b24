import csv
import io
from datetime import UTC, datetime
from decimal import Decimal

from playwright.sync_api import expect

from support.budget import figures
from support.feed import events, make_feed
from support.pdf import pdf_text

PDF = {"name": "Contract.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.4\n%%EOF\n"}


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
        phone.button("Move to 6 November").click()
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

    rows = list(csv.DictReader(io.StringIO(phone.download("CSV").read_text("utf-8-sig"))))
    assert (len(rows), sum(Decimal(row["Amount (GBP)"]) for row in rows)) == (8, Decimal("16396.20"))
    assert {(row["Currency"], row["Rate"]) for row in rows} == {("EUR", "0.87"), ("EUR", "0.88"), ("GBP", "")}
    report = pdf_text(phone.download("Budget as PDF"))
    assert all(text in report for text in ["£16,396.20", "£1,800.00", "£968.00", "£19,164.20"])
    assert ["Unallocated", "£500.00", "£500.00"] in [line.split() for line in report.splitlines()]
