"""What arrives in the background completes an open sheet, and takes nothing from under a finger."""

import pytest
from playwright.sync_api import expect

from support.budget import figures
from support.server import eventually


@pytest.fixture
def slow_phone(new_phone, server, ana):
    return new_phone(server, service_workers="block").hold_rules()


def press_during(phone, target, happening):
    target.hover()
    phone.page.mouse.down()
    happening()
    phone.page.mouse.up()


def test_a_tasks_sheet_gets_its_choices_when_the_rules_come(slow_phone, ana, project):
    paint = ana.add("/todos", projectID=project["id"], title="Paint", tags=["indoors"])
    ana.add("/todos", projectID=project["id"], title="Order")
    ana.add("/todos", projectID=project["id"], title="Fit", waitsFor=[paint["id"]])
    slow_phone.sign_in("Ana", f"/projects/{project['id']}/checklists").row("Fit").locator(".row-main").last.click()
    menu = slow_phone.reveal(slow_phone.sheet.locator("[data-behaviour=waits] select"))
    slow_phone.release_rules()
    expect(slow_phone.sheet.locator('[data-part=chip][data-key="order"]')).to_contain_text("Paint")
    expect(slow_phone.sheet.locator(".suggestions .tag")).to_have_text(["indoors"])
    menu.select_option(label="Order")
    slow_phone.save()
    assert len(next(todo for todo in ana.list("/todos") if todo["title"] == "Fit")["waitsFor"]) == 2


def test_a_small_payment_is_asked_about_when_the_rules_come(slow_phone, ana, project):
    ana.add("/todos", projectID=project["id"], title="Flowers", estimate="4000")
    slow_phone.sign_in("Ana", f"/projects/{project['id']}/budget").page.locator(".add-button").click()
    slow_phone.fill(amount="800", title="Deposit", todoID="Flowers")
    slow_phone.release_rules()
    expect(slow_phone.sheet).to_contain_text("well under the £4,000")


def test_a_chip_takes_its_tap_while_a_ledger_comes(phone):
    phone.page.locator(".add-button").click()
    phone.fill(title="Order fabric !high")
    chip = phone.sheet.locator(".chip", has_text="High")
    press_during(phone, chip, lambda: phone.page.evaluate("document.dispatchEvent(new Event('hub:rules'))"))
    expect(chip).to_have_count(0)


def test_a_recent_search_takes_its_tap_while_the_page_is_drawn_again(phone):
    phone.open("/search").page.locator("#search input").fill("cake")
    phone.page.keyboard.press("Enter")
    phone.page.wait_for_url("**/search?q=cake*")
    recent = phone.open("/search").page.get_by_role("link", name="cake")
    press_during(phone, recent, lambda: phone.page.evaluate("document.dispatchEvent(new Event('hub:outbox'))"))
    expect(phone.page.locator("#search input")).to_have_value("cake")


def test_without_the_rules_the_server_multiplies_a_price(slow_phone, ana, project):
    ana.add("/todos", projectID=project["id"], title="Tiles", quantity="14", estimate="32.50")
    slow_phone.sign_in("Ana", f"/projects/{project['id']}/checklists").tick("Tiles").click()
    slow_phone.save(unitPrice="29.95")
    slow_phone.synced()
    figures(slow_phone.open(f"/projects/{project['id']}/budget"), paid="£419.30")
    slow_phone.row("Tiles").locator(".row-main").click()
    slow_phone.save(unitPrice="30")
    figures(slow_phone, paid="£420")


def test_an_emoji_that_is_suggested_late_is_no_typing_to_ask_about(slow_phone):
    page = slow_phone.sign_in("Ana", "/projects").page
    held = {}
    page.route("**/*?name=*", lambda route: held.update(emoji=route))
    page.route("**/plans/new?*", lambda route: held.update(plan=route))
    page.locator(".add-button").click()
    slow_phone.fill(name="Our wedding")
    slow_phone.sheet.get_by_role("link", name="Generate with AI").click()
    eventually(lambda: page.evaluate("1") and len(held) == 2)
    held["emoji"].continue_()
    expect(slow_phone.field("emoji")).to_have_value("💍")
    held["plan"].continue_()
    expect(page.locator("main textarea")).to_have_value("Our wedding")


def test_a_new_category_is_on_offer_before_the_page_has_come_again(new_phone, server, ana, project):
    phone = new_phone(server, service_workers="block").sign_in("Ana", f"/projects/{project['id']}/budget")
    held = []
    phone.page.route("**/budget", lambda route: held.append(route))
    phone.button("New category").click()
    phone.save(name="Catering")
    phone.outbox("all => all.every(change => change.state !== 'waiting')")
    phone.add(title="Dinner", amount="60", categoryID="Catering")
    assert eventually(lambda: ana.list("/expenses"))[0]["categoryID"] == ana.list("/categories")[0]["id"]
    phone.page.unroute_all(behavior="ignoreErrors")
