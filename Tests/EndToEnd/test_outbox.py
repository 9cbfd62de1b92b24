import signal
import threading

from playwright.sync_api import expect

from support.server import PASSWORD, eventually


def open_kept(phone, project, section=""):
    phone.open(f"/projects/{project['id']}{section}").kept()


def test_changes_made_offline_wait_through_a_reload_and_arrive_once(phone, ana, project):
    ana.add("/todos", projectID=project["id"], title="Tiles")
    ana.add("/todos", projectID=project["id"], title="Tap")
    open_kept(phone, project)
    phone.context.set_offline(True)

    phone.type_todo("Grout")
    phone.row("Grout").click()
    phone.save(title="White grout", priority="high")
    phone.row("Tap").click()
    phone.save(notes="Brass", dueDay="2031-05-10")
    phone.tick("Tiles").tap()
    phone.outbox("all => all.length === 4")
    phone.reload()

    expect(phone.notices).to_contain_text("4 changes waiting")
    expect(phone.titles()).to_have_text(["Tiles", "Tap", "White grout"])
    expect(phone.page.locator("main").get_by_text("Not sent yet")).to_have_count(3)
    expect(phone.tick("Tiles")).to_be_checked()
    expect(phone.row("White grout")).to_contain_text("High")
    expect(phone.row("Tap")).to_contain_text("10 May")
    assert [(todo["title"], todo["done"]) for todo in ana.list("/todos")] == [("Tiles", False), ("Tap", False)]

    ana.patch(f"/todos/{ana.list('/todos')[1]['id']}", estimate={"amount": "149"})
    phone.context.set_offline(False)
    phone.synced()
    expect(phone.page.locator("main").get_by_text("Not sent yet")).to_have_count(0)
    tiles, tap, grout = ana.list("/todos")
    assert tiles["done"]
    assert (grout["title"], grout["priority"]) == ("White grout", "high")
    assert (tap["notes"], tap["dueDay"], tap["estimate"]["amount"]) == ("Brass", "2031-05-10", "149.00")


def test_a_change_whose_answer_is_lost_is_applied_once(new_phone, server, ana, project):
    phone = new_phone(server, service_workers="block").sign_in("Ana", f"/projects/{project['id']}")

    def lose_answer(route):
        route.fetch()
        route.abort()

    phone.page.route("**/todos", lose_answer, times=2)
    phone.type_todo("Only once")
    phone.synced()
    assert [todo["title"] for todo in ana.list("/todos")] == ["Only once"]
    assert server.log.read_text().count("POST /todos 200") == 3


def test_a_kept_page_opens_when_the_server_hangs(phone, server, ana, project):
    ana.add("/todos", projectID=project["id"], title="Tiles")
    open_kept(phone, project)
    server.process.send_signal(signal.SIGSTOP)
    try:
        expect(phone.reload().titles()).to_have_text(["Tiles"])
    finally:
        server.process.send_signal(signal.SIGCONT)


def test_an_old_copy_of_a_page_shows_what_was_sent_since(phone, server, ana, project):
    ana.add("/todos", projectID=project["id"], title="Tiles", evening=True)
    phone.open("/").kept()
    open_kept(phone, project)
    phone.tick("Tiles").tap()
    phone.synced()
    server.stop()
    expect(phone.open("/").row("Tiles").locator(".tick")).to_be_checked()
    expect(phone.open("/trash").page.get_by_role("heading")).to_have_text("Offline")


def test_a_refused_change_shows_its_text_and_does_not_block_the_rest(phone, ana, project):
    open_kept(phone, project, "/budget")
    phone.context.set_offline(True)
    phone.add(title="Spacers", amount="12abc")
    phone.add(title="Paint", amount="72,98")
    phone.context.set_offline(False)
    phone.synced()
    assert [expense["amount"] for expense in ana.list("/expenses")] == ["72.98"]
    for text in ["This isn’t an amount", "Spacers", "12abc"]:
        expect(phone.reload().notices).to_contain_text(text)
    phone.button("Discard").click()
    expect(phone.notices).to_be_empty()


def test_undo_offline_drops_the_change(phone, ana, project):
    ana.add("/todos", projectID=project["id"], title="Tiles")
    open_kept(phone, project)
    phone.context.set_offline(True)
    phone.tick("Tiles").tap()
    phone.button("Undo").click()
    expect(phone.tick("Tiles")).not_to_be_checked()
    phone.outbox("all => all.length === 0")


def test_a_project_made_offline_gets_a_suffix_if_its_name_is_taken(phone, ana):
    phone.open("/projects").kept()
    phone.context.set_offline(True)
    phone.add(name="Attic")
    expect(phone.row("Attic")).to_contain_text("Not sent yet")
    ana.add("/projects", name="attic")
    phone.context.set_offline(False)
    expect(phone.titles()).to_have_text(["attic", "Attic (2)"])


def test_waiting_changes_outlast_a_sign_in_and_never_go_to_another_account(phone, server, ana):
    ben = server.add_account("Ben")
    phone.kept()
    server.command("user", "reset-password", "Ana", "--password-stdin", stdin=PASSWORD)
    phone.add(title="Ana’s own")
    expect(phone.notices.get_by_role("link", name="Sign in")).to_be_visible()

    phone.sign_in("Ben").add(title="Ben’s own")
    expect(phone.titles()).to_have_text(["Ben’s own"])
    phone.outbox("all => all.some(change => change.state === 'sent')")
    phone.sign_in("Ana").synced()
    assert [[todo["title"] for todo in person.list("/todos")] for person in (ana, ben)] == [
        ["Ana’s own"],
        ["Ben’s own"],
    ]


def test_typing_in_a_note_merges_with_an_edit_from_elsewhere(phone, ana, project):
    note = ana.add("/notes", projectID=project["id"], title="Plan", body="\nFirst\nLast")
    text = phone.open(f"/notes/{note['id']}").editor()
    ana.patch(f"/notes/{note['id']}", body="\nFirst, from the laptop\nLast", version=1)
    phone.page.get_by_role("radio", name="Write").check()
    text.click()
    text.press("ControlOrMeta+End")
    text.press_sequentially(", typed slowly on the phone", delay=90)
    merged = "\nFirst, from the laptop\nLast, typed slowly on the phone"
    phone.has_text(merged)
    phone.until("() => { const text = document.querySelector('.note-body'); return text.value === text.defaultValue }")
    phone.synced()
    assert ana.get(f"/notes/{note['id']}")["body"] == merged


def test_a_mistake_made_offline_is_mended_by_editing_its_row(phone, ana, project):
    open_kept(phone, project)
    phone.context.set_offline(True)
    phone.button("New checklist").click()
    phone.save(title="Shop")
    for title in ["Cake", "Band"]:
        phone.add(title=title, estimate="12 50", checklistID="Shop")
    phone.row("Cake").click()
    phone.save(estimate="12.50")
    phone.row("Band").click()
    phone.sheet.get_by_placeholder("Add a step").fill("Typed, not entered")
    phone.save()
    phone.context.set_offline(False)

    expect(phone.row("Band")).to_contain_text("Not saved")
    assert [todo["title"] for todo in ana.list("/todos")] == ["Cake"]
    phone.row("Band").click()
    phone.save(estimate="7")
    phone.outbox("all => all.every(change => change.state === 'sent')")
    assert [(todo["estimate"]["amount"], len(todo["subtasks"])) for todo in ana.list("/todos")] == [
        ("12.50", 0),
        ("7.00", 1),
    ]


def test_a_new_note_outlives_a_refused_title(phone, ana, project):
    phone.open(f"/projects/{project['id']}/notes").page.locator(".add-button").click()
    phone.sheet.get_by_label("Title").fill("x" * 501)
    expect(phone.notices).to_contain_text("at most 500")
    phone.editor().fill("Worth keeping")
    phone.sheet.get_by_label("Title").fill("Short")
    phone.button("Done").click()
    phone.outbox("all => all.every(change => change.state === 'sent')")
    assert [(note["title"], note["body"]) for note in ana.list("/notes")] == [("Short", "Worth keeping")]


def test_a_note_deleted_elsewhere_stays_open_and_keeps_the_typing(phone, ana, project):
    note = ana.add("/notes", projectID=project["id"])
    text = phone.open(f"/notes/{note['id']}").editor()
    ana.call("DELETE", f"/notes/{note['id']}")
    text.press_sequentially("Still writing here", delay=90)
    expect(phone.notices).to_contain_text("in the trash")
    text.blur()
    phone.outbox("all => all.every(change => change.state === 'sent')")
    ana.add(f"/trash/{note['id']}/restore")
    assert ana.get(f"/notes/{note['id']}")["body"] == "Still writing here"


def test_going_back_asks_before_it_drops_typing(phone, project):
    phone.reload().row("Wedding").click()
    expect(phone.page.get_by_role("heading", name="Wedding")).to_be_visible()
    phone.page.locator(".add-button").click()
    phone.fill(title="Half typed")
    with phone.page.expect_event("dialog") as question:
        phone.page.once("dialog", lambda asked: asked.dismiss())
        phone.page.evaluate("history.back()")
    assert question.value.message == "Discard what you typed?"
    phone.save()
    expect(phone.titles()).to_have_text(["Half typed"])


def test_a_page_that_updates_itself_gains_no_warning_about_scripts(phone, ana):
    ana.add("/projects", name="Kitchen")
    expect(phone.titles()).to_contain_text(["Kitchen"])
    expect(phone.page.locator(".callout")).to_have_count(0)


def test_a_page_that_comes_late_does_not_take_away_what_was_typed_meanwhile(new_phone, new_relay, server, ana):
    network, answers, questions = new_relay(server), threading.Event(), []
    phone = new_phone(network, service_workers="block").sign_in("Ana")
    network.fault = lambda method, path: path == "/more" and answers.wait(60)
    phone.page.on("dialog", lambda question: (questions.append(question.type), question.dismiss()))
    phone.tab("More")
    phone.page.locator(".add-button").click()
    phone.fill(title="Buy thread")
    answers.set()
    eventually(lambda: phone.page.title() and questions)
    phone.save()
    assert [todo["title"] for todo in eventually(lambda: ana.list("/todos"))] == ["Buy thread"]


def test_a_moments_wait_across_a_second_does_not_count_as_a_second(phone, server, ana, project):
    todo = ana.add("/todos", projectID=project["id"], title="Rings")
    open_kept(phone, project)
    phone.context.set_offline(True)
    phone.page.clock.set_fixed_time("2027-03-01T12:00:00.999Z")
    phone.tick("Rings").click()
    phone.outbox("all => all.length === 1")
    phone.page.clock.set_fixed_time("2027-03-01T12:00:01.001Z")
    server.set_time("2027-03-09T00:00:00.100+00:00")
    phone.context.set_offline(False)
    assert eventually(lambda: ana.get(f"/todos/{todo['id']}")["doneOn"]) == "2027-03-09"
