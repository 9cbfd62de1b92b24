from playwright.sync_api import expect

from support.site import png


def figures(phone, **wanted):
    card = phone.page.locator(".forecast").first
    for name, text in wanted.items():
        expect(card.locator(".forecast-total" if name == "forecast" else f".figures .{name} dd")).to_have_text(text)
    return card


def buy_part(phone, title, quantity, left):
    phone.tick(title).click()
    phone.save(quantity=quantity)
    expect(phone.row(title)).to_contain_text(f"{left} left")
    expect(phone.tick(title)).not_to_be_checked()


def add_receipt(phone, *titles):
    phone.button("Add a receipt").click()
    phone.field("receipt").set_input_files({"name": "till.png", "mimeType": "image/png", "buffer": png(40, 90)})
    for title in titles:
        phone.sheet.get_by_label(title).check()
    phone.save()
