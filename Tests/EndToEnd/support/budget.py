from playwright.sync_api import expect


def figures(phone, **wanted):
    card = phone.page.locator(".forecast").first
    for name, text in wanted.items():
        expect(card.locator(".forecast-total" if name == "forecast" else f".figures .{name} dd")).to_have_text(text)
    return card
