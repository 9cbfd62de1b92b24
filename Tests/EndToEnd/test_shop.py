"""The bathroom's purchases, made where there is no signal."""

import re

import pytest
from playwright.sync_api import expect

from support.budget import add_receipt, buy_part, figures
from support.site import png


def shows_picture(phone, selector):
    phone.page.locator(selector).scroll_into_view_if_needed()
    phone.until("selector => document.querySelector(selector).naturalWidth > 0", selector)


@pytest.fixture
def bathroom(server, ana):
    server.set_time("2027-03-03T12:00:00+00:00")
    bathroom = ana.add("/projects", name="Bathroom", currency="EUR", budget="3000")
    place = {"projectID": bathroom["id"]}
    ana.add("/expenses", **place, title="Plumber", amount="650", status="pending")
    prices = {"Tiles": ("14", "32.50"), "Adhesive": ("3", "18.90"), "Grout": ("2", "12.45"), "Tap": ("1", "129")}
    for title, (quantity, price) in (prices | {"Paint": ("2", "34.99")}).items():
        ana.add("/todos", **place, title=title, quantity=quantity, estimate={"amount": price})
    return bathroom


def test_the_bathroom_in_a_shop_with_no_signal(new_phone, new_relay, server, ana, ben, bathroom):
    home, place = f"/projects/{bathroom['id']}", {"projectID": bathroom["id"]}
    ana.share(bathroom, ben)
    note = ana.add("/notes", **place, title="Maße: 2.40 x 1.85 m", pinned=True)
    ana.upload(f"/notes/{note['id']}/files", png(30, 20), method="POST")
    ana.upload(f"/ideas/{ana.add('/ideas', **place, title='Grüne Fliesen')['id']}/picture", png(20, 30, (0, 99, 0)))
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", "/more")
    page = phone.page
    phone.until("() => localStorage.kept?.match(/.picture./g)?.length === 2", seconds=90)
    phone.keeps_all(ana)

    for fault in ["hang", "drop"]:
        network.set(fault)
        expect(phone.open(home).page.get_by_text("about €735.58")).to_be_visible()
    phone.tab("Search")
    for query in ["grune", "lies"]:
        page.get_by_role("searchbox").fill(query)
        expect(page).to_have_url(re.compile(query))
        expect(phone.titles()).to_have_text(["Grüne Fliesen"])
    phone.row("Grüne").click()
    shows_picture(phone, "dialog img")
    shows_picture(phone.open(f"/notes/{note['id']}"), ".attached-picture")

    phone.open(home).tick("Tiles").click()
    phone.save(unitPrice="29,95")
    buy_part(phone, "Adhesive", quantity="2", left="1")
    phone.tick("Paint").click()
    phone.save(unitPrice="36.49")
    phone.add(title="Spacers", estimate="4.79")
    phone.tick("Spacers").click()
    phone.save()
    phone.section("Budget")
    add_receipt(phone, "Tiles", "Adhesive", "Paint", "Spacers")
    card = figures(phone, paid="€534.87", estimates="€172.80", forecast="€1,357.67")
    expect(card.locator(".good")).to_have_text("€1,642.33 free")
    expect(page.locator(".project-header")).to_contain_text("3 of 6")
    expect(phone.notices).to_contain_text("10 changes waiting")
    phone.add(title="Bath", amount="1,700")
    expect(card.locator(".bad")).to_have_text("€57.67 over")
    expect(page.locator(".callout.warning")).to_contain_text("€57.67")
    phone.button("Undo").click()
    expect(card.locator(".good")).to_have_text("€1,642.33 free")

    phone.open("/calendar?day=2027-03-03").page.locator(".add-button").click()
    phone.fill(title="Return spare tiles saturday #Bathroom")
    expect(phone.sheet.locator(".chip")).to_have_text(["Sat 6 March", "Bathroom"])
    phone.save()
    page.get_by_role("link", name="Saturday 6 March").click()
    expect(phone.row("Return spare tiles").locator(".row-main")).to_contain_text("Return spare tilesBathroom")
    phone.button("Undo").click()
    expect(phone.titles()).to_have_count(0)
    phone.open(f"{home}/budget")

    housemate = new_phone(server).sign_in("Ben", home)
    housemate.tick("Grout").click()
    housemate.save(amount="23.80")
    housemate.row("Tap").locator(".row-main").click()
    housemate.save(estimate="149")
    housemate.row("Paint").locator(".row-main").click()
    housemate.delete()
    housemate.synced()
    housemate.section("Budget")
    phone.section("Checklists")
    phone.row("Tap").locator(".row-main").click()
    phone.save(notes="Brass")

    phone.outbox("all => all.length === 11")
    expect(phone.open(f"{home}/budget").notices).to_contain_text("11 changes waiting")
    shows_picture(phone, ".waiting-files img")

    cuts = ["cut"]
    network.fault = lambda method, path: cuts.pop() if path == "/receipts" and method == "POST" and cuts else None
    expect(phone.reload().notices).to_contain_text("Paint")
    for screen in [phone, housemate]:
        for part, amount in {".paid dd": "€558.67", ".estimates dd": "€167.90", ".forecast-total": "€1,376.57"}.items():
            expect(screen.page.locator(f".forecast {part}").first).to_have_text(amount)
        expect(screen.page.locator(".project-header")).to_contain_text("4 of 6")
    phone.synced()
    receipts = [file for expense in ana.list("/expenses") for file in expense["fileIDs"]]
    assert (cuts, len(receipts), len(set(receipts))) == ([], 4, 1)
    tap = next(todo for todo in ben.list("/todos") if todo["title"] == "Tap")
    assert (tap["estimate"]["amount"], tap["notes"]) == ("149.00", "Brass")


def test_the_bathrooms_figures_in_webkit(webkit, server, bathroom):
    webkit.sign_in("Ana", f"{server.url}/sign-in?return=/projects/{bathroom['id']}")
    webkit.has_worker()
    webkit.driver.get(f"{server.url}/projects/{bathroom['id']}")
    webkit.until(lambda: webkit.driver.execute_script("return JSON.parse(localStorage.kept).cursor"))
    server.stop()

    def buy(title, **fields):
        webkit.click(f'.tick[aria-label="{title}"]')
        for name, text in fields.items():
            webkit.until(lambda name=name: webkit.find(f'dialog [name="{name}"]').clear() or True)
            webkit.type_in(f'dialog [name="{name}"]', text)
        webkit.click('[form="sheet-form"]')
        webkit.shows("waiting")

    buy("Tiles", unitPrice="29,95")
    buy("Adhesive", quantity="2")
    buy("Paint", unitPrice="36.49")
    webkit.add(title="Spacers ~4.79")
    buy("Spacers")
    webkit.click('.sections [href$="/budget"]')
    for text in ["€534.87", "€172.80", "€1,357.67", "€1,642.33 free", "3 of 6", "9 changes waiting"]:
        webkit.shows(text)
    webkit.add(title="Bath", amount="1,700")
    webkit.until(lambda: webkit.find(".forecast .bad").text == "€57.67 over")
    webkit.click("[data-part=undo]")
    webkit.shows("€1,642.33 free")
    webkit.driver.get(f"{server.url}/projects/{bathroom['id']}")
    webkit.shows("Grout")
    webkit.add(title="Return spare tiles saturday")
    webkit.shows("Saturday")
