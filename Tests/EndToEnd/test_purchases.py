import subprocess

from playwright.sync_api import expect

from support.budget import add_receipt, buy_part, figures
from support.phone import DESKTOP
from support.site import png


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
    buy_part(phone, "Adhesive", quantity="2", left="1")
    phone.tick("Paint").click()
    phone.save(unitPrice="36.49")
    phone.tick("Tap").click()
    phone.button("Not now").click()
    phone.button("Undo").click()
    phone.tick("Grout").click()
    phone.save(amount="23.80")
    phone.row("Tap").locator(".row-main").click()
    phone.save(estimate="149")
    page.get_by_text("3 completed").click()
    expect(phone.row("Tiles").locator(".row-end")).to_contain_text("€419.30est. €455")

    phone.section("Budget")
    phone.add(title="Spacers", amount="4.79")
    add_receipt(phone, "Tiles", "Adhesive", "Paint", "Spacers")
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


def test_the_keyboard_follows_an_expense_that_was_paid(new_phone, server, ana, project):
    ana.add("/expenses", projectID=project["id"], title="Venue", amount="900", status="pending")
    desk = new_phone(server, **DESKTOP).sign_in("Ana", f"/projects/{project['id']}/budget")
    desk.button("Pay").press("Enter")
    desk.sheet.locator('[form="sheet-form"]').press("Enter")
    expect(desk.button("Pay")).to_have_count(0)
    desk.synced()
    expect(desk.row("Venue").locator(":focus")).to_have_count(1)
