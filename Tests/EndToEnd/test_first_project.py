import re
import signal
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from support.server import PASSWORD
from support.site import png


def test_a_new_user_plans_a_project_and_all_of_it_survives_a_kill(server, site, new_phone):
    site.serve("/bouquet.png", png(400, 500), "image/png")
    link = site.serve("/flowers", '<title>Loose garden bouquet</title><meta property="og:image" content="bouquet.png">')
    phone = new_phone(server, timezone_id="Europe/Rome").open(server.link)
    page = phone.page

    page.get_by_label("Name").fill("Ana")
    page.get_by_label("Password").fill(PASSWORD)
    phone.button("Create account").click()
    expect(page.get_by_role("heading", name="Welcome")).to_be_visible()
    phone.ready().page.get_by_role("link", name="Next").click()
    expect(page.get_by_label("Time zone")).to_have_value("Europe/Rome")
    expect(page.get_by_label("Currency")).to_have_value("GBP")
    page.get_by_role("link", name="Next").click()
    phone.button("New project").click()
    phone.save(name="Wedding", budget="£20,000")
    expect(page.get_by_role("heading", name="Wedding")).to_be_visible()

    for title in ["Book the venue", "Send invitations", "Order flowers"]:
        phone.type_todo(title)
    phone.tick("Book the venue").tap()
    expect(page.get_by_text("1 of 3 done")).to_be_visible()

    phone.section("Ideas")
    phone.paste(page.get_by_placeholder("Paste a link"), link)
    expect(phone.row("Loose garden bouquet").locator("img")).to_have_js_property("naturalWidth", 400)

    phone.section("Budget")
    phone.add(title="Deposit", amount="£1,200.50", vendor="Hill Villa")
    phone.add(title="Café tasting", amount="29,95", status="pending")
    expect(page.locator(".forecast")).to_contain_text("£1,230.45")

    phone.section("Notes")
    page.locator(".add-button").click()
    page.keyboard.type("Vows")
    page.keyboard.press("Enter")
    page.keyboard.type("Keep them short.\nMention the lighthouse.")
    phone.button("Done").click()
    phone.synced()

    server.stop(signal.SIGKILL)
    server.start()

    phone.open("/")
    expect(phone.row("Wedding")).to_contain_text("£18,769.55 free")
    expect(phone.row("Wedding")).to_contain_text("33%")
    expect(phone.open("/all-tasks").titles()).to_have_text(["Send invitations", "Order flowers"])
    phone.tab("Search")
    found = [("wedd", "Wedding"), ("VENUE", "Book the venue"), ("bouq", "Loose garden bouquet")]
    for query, title in [*found, ("cafe", "Café tasting"), ("deposit", "Deposit"), ("lighthouse", "Vows")]:
        page.get_by_role("searchbox").fill(query)
        expect(phone.titles()).to_have_text([title])
        expect(page.locator("mark")).to_have_count(1)
        expect(page.get_by_role("searchbox")).to_be_focused()
    phone.row("Vows").click()
    phone.has_text("Keep them short.\nMention the lighthouse.")

    phone.open("/search?q=villa").row("Deposit").click()
    expect(phone.field("amount")).to_have_value("1200.50")
    expect(page).to_have_url(re.compile(r"/budget\?expense="))


@pytest.mark.parametrize(
    ("languages", "currency"),
    [("en-US,en;q=0.9", "USD"), ("kk", "KZT"), ("ru-KZ", "KZT"), ("de-CH", "CHF"), ("es-419", "USD"), ("*", "USD")],
)
def test_the_first_currency_is_that_of_the_browsers_country(server, languages, currency):
    form = urlencode({"name": "Ana", "password": PASSWORD, "code": server.link.partition("code=")[2]})
    headers = {"Accept-Language": languages, "Content-Type": "application/x-www-form-urlencoded"}
    assert server.request("POST", "/setup", form, headers).status == 303
    assert server.client("Ana").get("/account")["currency"] == currency
