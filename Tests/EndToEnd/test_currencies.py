from playwright.sync_api import expect

from support.budget import figures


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
