import pytest
from playwright.sync_api import expect

from support.phone import DESKTOP


@pytest.fixture
def lists(phone, ana, project):
    """Two checklists, the first with Cake, Band and Rings."""
    for title in ["Cake", "Band", "Rings"]:
        ana.add("/todos", projectID=project["id"], title=title)
    second = ana.add("/checklists", projectID=project["id"], title="To buy")
    ana.add("/todos", checklistID=second["id"], title="Shoes")
    phone.open(f"/projects/{project['id']}")


def stored(phone, first, second):
    """The open todos are these, as the server has them."""
    phone.synced()
    phone.reload()
    expect(phone.titles(".checklist:nth-child(1)")).to_have_text(first)
    expect(phone.titles(".checklist:nth-child(2)")).to_have_text(second)


def test_enter_adds_the_next_and_pasted_lines_are_one_action(phone, lists):
    box = phone.page.get_by_placeholder("Add a task").last
    box.click()
    phone.page.keyboard.type("Veil\nGloves\n")
    phone.synced()
    expect(box).to_be_focused()
    phone.paste(box, "- Hat\r\n\r\n- Belt\n")
    expect(phone.titles(".checklist:nth-child(2)")).to_have_text(["Shoes", "Veil", "Gloves", "Hat", "Belt"])
    phone.button("Undo").click()
    stored(phone, ["Cake", "Band", "Rings"], ["Shoes", "Veil", "Gloves"])


def test_a_ticked_todo_is_folded_away_and_can_be_filtered_or_undone(phone, lists):
    phone.tick("Band").tap()
    expect(phone.page.get_by_text("1 completed")).to_be_visible()
    phone.button("Undo").click()
    expect(phone.titles()).to_have_text(["Cake", "Band", "Rings", "Shoes"])
    phone.tick("Cake").tap()
    expect(phone.titles()).to_have_text(["Band", "Rings", "Shoes"])
    phone.page.get_by_role("radio", name="Completed").check()
    expect(phone.titles()).to_have_text(["Cake"])
    phone.page.get_by_role("radio", name="Pending").check()
    expect(phone.titles()).to_have_text(["Band", "Rings", "Shoes"])
    expect(phone.page.get_by_text("1 completed")).to_be_hidden()


def test_a_todo_keeps_every_field_and_its_steps(phone, ana, lists):
    phone.row("Cake").click()
    phone.sheet.get_by_placeholder("Add a step").click()
    phone.page.keyboard.type("Taste\nOrder\n")
    phone.tick("Taste").tap()
    phone.save(notes="Lemon", dueDay="2031-06-01", dueTime="15:30", priority="low", color="teal", estimate="1 200")
    expect(phone.row("Cake")).to_contain_text("1 of 2 steps")
    cake = ana.list("/todos")[0]
    assert [cake[name] for name in ["notes", "dueDay", "dueTime", "priority", "color"]] == [
        "Lemon",
        "2031-06-01",
        "15:30",
        "low",
        "teal",
    ]
    assert cake["estimate"] == {"amount": "1200.00", "currency": "GBP"}

    phone.synced()
    phone.row("Cake").click()
    expect(phone.field("estimate")).to_have_value("1200")
    phone.sheet.locator(".subtask textarea").last.click()
    phone.button("Delete step").last.click()
    phone.save(color="", dueDay="", dueTime="", checklistID="To buy")
    stored(phone, ["Band", "Rings"], ["Shoes", "Cake"])
    cake = ana.list("/todos")[0]
    assert (cake["color"], cake["dueDay"], [step["title"] for step in cake["subtasks"]]) == (None, None, ["Taste"])


def test_a_mistake_is_shown_beside_its_field_and_the_typing_stays(phone, lists):
    phone.page.locator(".add-button").click()
    phone.fill(title="Flowers", estimate="12abc", steps="Choose\nOrder")
    phone.submit()
    expect(phone.field("estimate")).to_have_accessible_description("This isn’t an amount. Write it like 29.95 or 1200.")
    expect(phone.field("title")).to_have_value("Flowers")
    expect(phone.notices).to_be_empty()
    phone.save(estimate="12")
    expect(phone.row("Flowers")).to_contain_text("0 of 2 steps")

    phone.type_todo("x" * 501)
    expect(phone.page.get_by_text("Use at most 500 characters.")).to_be_visible()
    expect(phone.page.get_by_placeholder("Add a task").first).to_have_value("x" * 501)


def test_a_swipe_ticks_and_the_trash_restores_what_is_deleted(phone, lists):
    phone.touch(phone.point(phone.row("Cake"), 0.3), phone.point(phone.row("Cake"), 0.9))
    expect(phone.row("Cake")).to_be_hidden()
    phone.row("Band").click()
    phone.delete()
    stored(phone, ["Rings"], ["Shoes"])
    phone.tab("More")
    phone.page.get_by_role("link", name="Trash").click()
    expect(phone.titles()).to_have_text(["Band"])
    phone.button("Restore").click()
    phone.synced()
    phone.tab("Projects")
    expect(phone.titles()).to_have_text(["Band", "Rings", "Shoes"])


def test_a_long_press_drags_within_and_between_lists(phone, lists):
    phone.touch(phone.point(phone.row("Rings")), phone.point(phone.row("Cake"), down=0.1), hold=True)
    stored(phone, ["Rings", "Cake", "Band"], ["Shoes"])
    phone.touch(phone.point(phone.row("Cake")), phone.point(phone.row("Shoes"), down=0.1), hold=True)
    stored(phone, ["Rings", "Band"], ["Cake", "Shoes"])


def test_a_mouse_drags_without_opening_the_todo(new_phone, server, project, lists):
    desk = new_phone(server, **DESKTOP).sign_in("Ana", f"/projects/{project['id']}")
    desk.page.mouse.move(*desk.point(desk.row("Rings")))
    target = desk.point(desk.row("Shoes"), down=0.1)
    desk.page.mouse.down()
    desk.page.mouse.move(*target, steps=8)
    desk.page.mouse.up()
    expect(desk.sheet).to_have_count(0)
    stored(desk, ["Cake", "Band"], ["Rings", "Shoes"])


def test_edit_mode_moves_by_buttons_and_acts_on_a_selection(phone, lists):
    phone.button("Edit").click()
    phone.row("Cake").get_by_role("button", name="Move down").click()
    expect(phone.titles()).to_have_text(["Band", "Cake", "Rings", "Shoes"])
    for title in ["Band", "Rings"]:
        phone.tick(title).check()
    phone.button("Move").click()
    phone.sheet.get_by_label("Checklist").select_option(label="To buy")
    stored(phone, ["Cake"], ["Shoes", "Band", "Rings"])

    for titles, action in [(["Shoes", "Cake"], "Complete"), (["Band"], "Delete")]:
        phone.button("Edit").click()
        for title in titles:
            phone.tick(title).check()
        phone.button(action).click()
    phone.button("Edit").click()
    phone.page.locator(".checklist > .section-header").last.get_by_role("button", name="Move up").click()
    stored(phone, ["Rings"], [])
    expect(phone.page.get_by_text("2 of 3 done")).to_be_visible()


def test_checklists_are_added_renamed_and_deleted(phone, lists):
    names = phone.page.locator(".checklist h2 a")
    phone.button("New checklist").click()
    phone.save(title="The day")
    names.nth(0).click()
    phone.save(title="First things")
    names.nth(1).click()
    phone.button("Delete").click()
    phone.synced()
    expect(names).to_have_text(["First things", "The day"])
    phone.button("Undo").click()
    expect(phone.titles()).to_have_text(["Cake", "Band", "Rings", "Shoes"])


def test_a_step_moves_up_by_keyboard(new_phone, server, ana, project):
    todo = ana.add("/todos", projectID=project["id"], title="Cake", subtasks=["Order", "Collect", "Taste"])
    desk = new_phone(server, **DESKTOP).sign_in("Ana", f"/projects/{project['id']}")
    desk.row("Cake").locator(".row-main").click()
    desk.sheet.locator(".subtask textarea").last.press("Tab")
    for place in [1, 0]:
        desk.page.keyboard.press("Enter")
        expect(desk.sheet.locator(".subtask textarea").nth(place)).to_have_value("Taste")
    desk.synced()
    assert [step["title"] for step in ana.get(f"/todos/{todo['id']}")["subtasks"]] == ["Taste", "Order", "Collect"]


def test_the_keyboard_goes_on_from_the_next_row_after_a_tick(new_phone, server, ana, project):
    for title in ["Venue", "Cake"]:
        ana.add("/todos", projectID=project["id"], title=title)
    desk = new_phone(server, **DESKTOP).sign_in("Ana", f"/projects/{project['id']}")
    desk.tick("Venue").press("Space")
    expect(desk.tick("Cake")).to_be_focused()
