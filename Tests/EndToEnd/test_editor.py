import pytest
from playwright.sync_api import expect
from selenium.webdriver.common.keys import Keys

from support.phone import DESKTOP, PASTE
from support.server import eventually
from support.word import CLIPBOARD

GOOGLE_DOCS = """<b style="font-weight:normal;" id="docs-internal-guid-1">
<h2><span style="font-weight:700">Plan</span></h2>
<p><span style="font-weight:400;font-style:italic;">See</span><span> </span><a href="https://example.org/a(1)"><span
style="text-decoration:underline">this</span></a> <a href="javascript:alert(1)">not this</a></p>
<ol><li><p><span style="font-weight:700">One</span></p></li><li><p><span>Two*</span></p></li></ol></b>"""
WORD_LIST = """<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span
style='mso-list:Ignore'>·<span>&nbsp;&nbsp; </span></span><![endif]>Salt</p><p class=MsoListParagraph
style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·</span>Rope</p><p class=MsoNormal>- Wait</p>"""


@pytest.fixture
def novel(ana):
    project = ana.add("/projects", name="Salt Road", kind="novel")
    folders = {folder["name"]: folder["id"] for folder in ana.list(f"/documents?project={project['id']}")}

    def add(name, body="", folder="Manuscript", **others):
        record = ana.add(
            "/documents",
            projectID=project["id"],
            folderID=folders[folder],
            name=name,
            body=body,
            imported=True,
            **others,
        )
        folders[name] = record["id"]
        return f"/documents/{record['id']}"

    add.home = f"/projects/{project['id']}"
    return add


@pytest.fixture
def desk(new_phone, server, ana):
    return new_phone(server, **DESKTOP).sign_in("Ana")


def test_what_is_typed_gets_the_marks_of_its_language(desk, novel):
    for typed, expected in [
        (
            "\"It's--well,\" she said, 'no'\n- Wait\n5'10\" <!-- a -->\n---",
            "“It’s—well,” she said, ‘no’\n- Wait\n5'10\" <!-- a -->\n---",
        ),
        ('Он - "автор "Пути""\n- Стой', "Он — «автор „Пути“»\n— Стой"),
        ("See https://example.org/a--b'c", "See https://example.org/a--b'c"),
    ]:
        desk.open(novel("Typed")).editor().press_sequentially(typed)
        desk.has_text(expected)
    desk.editor().press_sequentially(' "')
    desk.editor().press("ControlOrMeta+z")
    desk.has_text("See https://example.org/a--b'c \"")


def test_pasting_keeps_emphasis_headings_lists_and_links(desk, novel):
    for html, expected in [
        (GOOGLE_DOCS, "## Plan\n\n*See* [this](https://example.org/a%281%29) not this\n\n1. **One**\n2. Two\\*"),
        (WORD_LIST, "* Salt\n* Rope\n\n- Wait"),
        ("<div>Plain *as* typed</div>", "Plain *as* typed"),
    ]:
        desk.open(novel("Pasted")).editor().click()
        desk.paste_html(html)
        desk.has_text(expected)


def test_all_that_is_replaced_in_a_text_comes_back_with_one_undo(desk, novel):
    text = "Mara, Tamara\n\n" + "filler\n\n" * 500 + "MARA"
    page = desk.open(novel("One", text)).page
    desk.editor().press("ControlOrMeta+f")
    page.keyboard.type("mara")
    expect(page.get_by_text("1 of 3")).to_be_visible()
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".found.current")).to_have_text("MARA")
    expect(page.locator(".found.current")).to_be_in_viewport()
    page.get_by_text("Replace, and options").click()
    page.get_by_label("Whole words").check()
    page.get_by_label("Replace with").fill("nina")
    desk.button("Replace all").click()
    desk.has_text(text.replace("Mara", "Nina").replace("MARA", "NINA"))
    desk.button("Close the search").click()
    page.keyboard.press("ControlOrMeta+z")
    desk.has_text(text)


def test_edits_from_another_device_leave_the_cursor_in_its_place(desk, novel, ana):
    address = novel("One", "First\n\nMiddle\n\nLast")
    desk.open(address)
    for key in ["ControlOrMeta+Home", "ArrowDown", "ArrowDown", "End"]:
        desk.editor().press(key)
    ana.patch(address, body="A new first\n\nMiddle\n\nLast, and more")
    desk.has_text("A new first\n\nMiddle\n\nLast, and more")
    desk.page.keyboard.type("!")
    desk.has_text("A new first\n\nMiddle!\n\nLast, and more")
    for _ in range(2):
        desk.page.keyboard.press("ControlOrMeta+z")
    desk.has_text("A new first\n\nMiddle\n\nLast, and more")


def test_focus_mode_hides_the_panes_and_keeps_the_line_in_the_middle(desk, novel):
    page = desk.open(novel("One", "line\n" * 100)).page
    page.get_by_label("Focus mode").check()
    expect(page.get_by_role("navigation", name="Binder")).to_be_hidden()
    desk.editor().press("ControlOrMeta+End")
    page.keyboard.type("one\ntwo\nthree")
    desk.until("() => Math.abs(getSelection().getRangeAt(0).getBoundingClientRect().top - innerHeight * 0.45) < 30")
    expect(page.get_by_text("103 words")).to_be_visible()


def test_a_name_links_to_its_note_which_lists_where_it_is_mentioned(desk, novel):
    novel("The carter", "Tall", "Characters")
    page = desk.open(novel("One")).page
    desk.editor().press_sequentially("[[Tide tables]] and [[cart")
    page.get_by_role("option", name="The carter").click()
    desk.has_text("[[Tide tables]] and [[The carter]]")
    inspector = page.get_by_role("complementary")
    inspector.get_by_role("link", name="The carter").click()
    inspector.get_by_role("link", name="One").click()
    desk.until("() => getSelection().toString() === '[[The carter'")
    desk.button("Make a note on “Tide tables”").click()
    desk.save(folderID="Research")
    expect(page.locator("h1")).to_have_text("Tide tables")
    expect(inspector.get_by_role("link", name="One")).to_be_visible()


def test_scenes_are_dragged_merged_and_read_as_one(desk, novel, ana):
    novel("Crossing", kind="folder")
    first = novel("Dawn", "At dawn.", "Crossing", synopsis="They leave")
    novel("Noon", "At noon. <!-- hot -->", "Crossing")
    novel("Night", "At night.")
    page = desk.open(first).page
    binder = page.get_by_role("navigation", name="Binder")

    def drag(source, target, **place):
        page.mouse.move(*desk.point(source))
        page.mouse.down()
        page.mouse.move(*desk.point(target, **place), steps=8)
        page.mouse.up()
        desk.synced()

    drag(binder.get_by_role("link", name="Night"), binder.get_by_role("link", name="Noon"), down=0.2)
    expect(binder.locator("details .row-main .row-title")).to_have_text(["Dawn", "Night", "Noon"])
    page.get_by_role("link", name="Outline").click()
    cards = page.locator(".cards > li")
    drag(cards.nth(2).locator(".meta"), cards.nth(1), across=0.2)
    expect(cards.locator(".row-title")).to_have_text(["Dawn", "Noon", "Night"])
    expect(cards.first.get_by_role("textbox")).to_have_value("They leave")
    cards.get_by_role("link", name="Noon").click()
    desk.button("Merge into “Dawn”").click()
    desk.has_text("At dawn.\n\nAt noon. <!-- hot -->")
    page.locator(".text-page").get_by_role("link", name="Crossing").click()
    expect(page.locator(".reading p")).to_have_text(["At dawn.", "At noon.", "At night."])


def test_a_text_is_written_and_split_offline_beside_a_binder_that_is_up_to_date(phone, novel, ana):
    address = novel("One", "First half\n\nSecond half")
    phone.keeps_all(ana)
    novel("Two", "Added later")
    phone.keeps_all(ana)
    phone.context.set_offline(True)
    page = phone.open(address).page
    phone.editor().press("ControlOrMeta+End")
    page.keyboard.type(" and more")
    expect(page.locator(".desk-status")).to_contain_text("6 words")
    expect(page.locator(".desk-status")).to_contain_text("Today 2")
    page.keyboard.press("Home")
    page.get_by_role("radio", name="Details").check()
    phone.button("Split at the cursor").click()
    phone.save(name="Later")
    phone.has_text("First half")
    page.get_by_role("radio", name="Binder").check()
    expect(page.locator(".binder .row-main .row-title")).to_have_text(["One", "Later", "Two"])
    page.get_by_role("link", name="Later").click()
    phone.sheet.get_by_role("textbox", name="Text").press("ControlOrMeta+End")
    page.keyboard.type(" still")
    phone.button("Done").click()
    phone.context.set_offline(False)
    phone.synced()
    compiled = ana.send("GET", f"{novel.home}/manuscript.md").body.decode()
    assert compiled == "# One\n\nFirst half\n\n# Later\n\nSecond half and more still\n\n# Two\n\nAdded later\n"


def test_a_script_is_laid_out_as_it_is_typed(desk, novel):
    page = desk.open(novel("Scene", form="screenplay")).page
    desk.editor().press_sequentially("INT. KITCHEN - DAY\n\nMARA\n(low)\nIt's salt.")
    expect(page.locator(".script-heading, .script-character, .script-parenthetical, .script-dialogue")).to_have_count(4)
    expect(page.locator(".desk-status")).to_contain_text("1 page · 7 words")
    expect(page.get_by_role("link", name="INT. KITCHEN - DAY p. 1")).to_be_visible()


@pytest.fixture
def slow_desk(new_phone, server, ana):
    return new_phone(server, service_workers="block", **DESKTOP).hold_rules()


def test_the_names_on_offer_stay_when_the_rules_come(slow_desk, novel):
    novel("The carter", "Tall", "Characters")
    slow_desk.sign_in("Ana", novel("One")).editor().press_sequentially("[[cart")
    name = slow_desk.page.get_by_role("option", name="The carter")
    expect(name).to_be_visible()
    slow_desk.release_rules()
    name.click()
    slow_desk.has_text("[[The carter]]")


def test_a_script_is_laid_out_and_searched_once_the_rules_come(slow_desk, novel):
    page = slow_desk.sign_in("Ana", novel("Scene", "INT. HALL - DAY\n\nMARA\nThe hall.", form="screenplay")).page
    slow_desk.editor().press("ControlOrMeta+f")
    page.keyboard.type("hall")
    count = page.get_by_role("search").get_by_role("status")
    expect(count).to_have_text("Can’t search yet", use_inner_text=True)
    slow_desk.release_rules()
    expect(count).to_have_text("1 of 2", use_inner_text=True)
    expect(page.locator(".script-heading")).to_have_text("INT. HALL - DAY")


def test_only_pages_that_write_load_the_editor(new_phone, server, ana, novel):
    phone = new_phone(server, service_workers="block")
    loaded = []
    phone.page.on("request", lambda request: "/editor/" in request.url and loaded.append(request.url))
    phone.sign_in("Ana").open(f"{novel.home}/checklists")
    assert loaded == []
    phone.open(novel("One"))
    assert loaded != []


def test_the_editor_in_safaris_engine(webkit, server, ana, novel):
    address = novel("One", "Mara left.")
    webkit.sign_in("Ana", server.url)
    webkit.shows("Welcome")
    webkit.driver.get(server.url + address)
    webkit.shows("2 words")
    webkit.click(".cm-content")
    webkit.type_in(".cm-content", ' "Wait"' + Keys.ENTER + "- No" + Keys.ENTER)
    webkit.click('[data-key="comment"]')
    webkit.type_in(".cm-content", "private" + Keys.ENTER)
    webkit.driver.execute_script(f"({PASTE})(...arguments)", webkit.find(".cm-content"), CLIPBOARD)
    webkit.shows("9 words")
    webkit.click('[data-key="find"]')
    webkit.type_in('.find-bar [data-key="find"]', "mara")
    webkit.click(".find-bar summary")
    webkit.type_in('[data-key="replaceWith"]', "Nina")
    webkit.click("[data-part=replace-all]")
    written = "Nina left. “Wait”\n- No\n<!-- private -->\n"
    eventually(lambda: ana.get(address)["body"] == written + "It turns *early* in spring.")
    webkit.driver.execute_script(
        f"document.querySelector('.note-body').setSelectionRange({len(written)}, {len(written)})"
    )
    webkit.click('[name="pane"][value="inspector"]')
    webkit.click('[data-edit="split"]')
    webkit.click('[form="sheet-form"]')
    eventually(lambda: ana.list("/documents")[-1]["body"] == "It turns *early* in spring.")
