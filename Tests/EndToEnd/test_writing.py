import zipfile

from playwright.sync_api import expect

from support.pdf import pdf_text, pdf_word_starts
from support.phone import DESKTOP
from support.site import png
from support.word import CLIPBOARD, paragraphs

SCRIPT = "<img src=x onerror=window.ran=1><script>window.ran=1</script>"
# How far from the left edge two words of the poem start.
STARTS = """root => Object.fromEntries(['eight', 'gap'].map(word => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(word));
    const range = new Range();
    range.setStart(texts.currentNode, texts.currentNode.data.indexOf(word));
    range.collapse(true);
    return [word, Math.round(range.getBoundingClientRect().left - root.getBoundingClientRect().left)];
}))"""


def words(count, word="word"):
    return " ".join([word] * count)


def upload(phone, *files):
    chosen = [{"name": name, "mimeType": "application/octet-stream", "buffer": content} for name, content in files]
    phone.page.locator("main .upload input[multiple]").set_input_files(chosen)
    expect(phone.page.locator("main")).to_contain_text(files[-1][0].split(".")[0])
    phone.synced()


def enter(phone, *names):
    for name in names:
        phone.row(name).locator(".row-main").click()
        expect(phone.page.locator("h1")).to_have_text(name)


def type_at(phone, key, text):
    phone.editor().press(f"ControlOrMeta+{key}")
    phone.page.keyboard.insert_text(text)


def select(phone, start, end):
    """As a slice of the text does."""
    phone.page.evaluate(
        """places => {
            const field = document.querySelector('.note-body');
            field.focus();
            const fromEnd = place => place < 0 || place === null;
            field.setSelectionRange(...places.map(place => fromEnd(place) ? field.textLength + place : place));
        }""",
        [start, end],
    )


def pane(phone, name):
    phone.page.get_by_role("radio", name=name, exact=True).check()


def test_a_novel(phone, new_phone, server, ana):
    page = phone.page
    server.set_time("2027-03-01T12:00:00+00:00")
    phone.open("/projects").button("New project").first.click()
    phone.save(name="Salt Road", kind="Novel")
    expect(phone.titles()).to_have_text(["Manuscript", "Characters", "Research", "Cuts"])
    home = page.url

    def goal(*figures):
        phone.synced()
        phone.open(home)
        expect(page.locator(".goal .forecast-total, .goal dd")).to_have_text(list(figures))

    enter(phone, "Manuscript")
    upload(
        phone,
        ("One.md", f"# One\n\nMara’s marathon **{words(3197)}**".encode()),
        ("Two.md", f"{words(2000)}\n\nMara {words(2099)}".encode("utf-16")),
    )
    upload(phone, ("Three.txt", words(3900, "слово").encode("cp1251")), ("Scene.md", words(1200, "scene").encode()))
    expect(phone.notices).to_contain_text("Read as windows-1251, a line of it says: “слово")
    phone.button("Try again").click()
    phone.synced()
    phone.open(home)
    enter(phone, "Research")
    upload(phone, ("Salt.txt", words(900, "brine").encode()))
    goal("12,400 words", "0")
    phone.button("Set a goal").click()
    phone.field("goalWeekdaysOnly").check()
    phone.save(wordGoal="80000", goalDay="2027-06-30")
    expect(page.locator(".goal")).to_contain_text("88 writing days left")
    expect(page.locator(".goal dd").nth(1)).to_have_text("769")

    enter(phone, "Manuscript", "Three")
    type_at(phone, "End", f"\n\n{words(1000, 'fresh')}")
    expect(page.get_by_text("Today 1,000 of 769")).to_be_visible()
    select(phone, -900, None)
    page.keyboard.press("Backspace")
    page.get_by_role("link", name="Documents").click()
    goal("13,250 words", "850", "769", "768")
    expect(page.locator(".goal")).to_contain_text("16% of 80,000")

    enter(phone, "Manuscript")
    phone.button("Options for Scene").click()
    phone.save(folderID="Cuts")
    goal("12,050 words", "850", "782", "782")

    server.set_time("2027-03-02T12:00:00+00:00")
    enter(phone, "Manuscript", "Two")
    laptop = new_phone(server, **DESKTOP).sign_in("Ana", page.url)
    phone.context.set_offline(True)
    type_at(laptop, "Home", words(120, "start") + " ")
    expect(laptop.page.get_by_text("4,220 words")).to_be_visible()
    type_at(phone, "End", " " + words(300, "end"))
    expect(phone.notices).to_contain_text("1 change waiting")
    phone.context.set_offline(False)
    expect(page.get_by_text("4,520 words")).to_be_visible()
    goal("12,470 words", "420", "782", "786")

    enter(phone, "Manuscript")
    phone.button("Options for One").click()
    phone.sheet.get_by_role("button", name="Delete").click()
    phone.synced()
    expect(phone.open(home).page.locator(".goal")).to_contain_text("9,270 words")
    phone.open("/trash").button("Restore").click()
    goal("12,470 words", "420", "782", "786")

    page.get_by_role("link", name="Compile").click()
    for name in ["Markdown", "PDF"]:
        path = phone.download(f"Manuscript as {name}")
        text = path.read_text() if name == "Markdown" else pdf_text(path)
        assert text.index("One") < text.index("Two") < text.index("Three") < text.index("слово")
        assert [text.count(word) for word in ["scene", "brine", "fresh"]] == [0, 0, 850]

    enter(phone.open(home), "Manuscript", "Two")
    cut = len(f"{words(120, 'start')} {words(2000)}\n\n")
    select(phone, cut, cut)
    pane(phone, "Details")
    phone.button("Split at the cursor").click()
    phone.save(name="fight (fix!)", folderName="The Crossing")
    pane(phone, "Binder")
    phone.synced()
    page.locator(".binder summary", has_text="The Crossing").click()
    page.get_by_role("link", name="fight (fix!)").click()
    expect(page.locator("h1")).to_have_text("fight (fix!)")
    type_at(phone, "End", "\n\n")
    phone.button("Private comment").click()
    page.keyboard.type("Check the tides\n\n")
    pane(phone, "Details")
    page.get_by_label("Synopsis").fill("They lose the cart")
    pane(phone, "Binder")
    phone.synced()
    expect(page.locator(".binder h2").first).to_have_text("Manuscript · 12,470")
    pane(phone, "Text")
    type_at(phone, "End", "")
    phone.paste_html(CLIPBOARD)
    expect(page.locator(".cm-content .italic").first).to_contain_text("early")
    expect(page.get_by_text("Today 425 of 782")).to_be_visible()

    def manuscript():
        expect(page.locator(".desk-status").get_by_text("Saved")).to_be_visible()
        phone.synced()
        return ana.send("GET", f"/projects/{home[-36:]}/manuscript.md").body.decode()

    before = manuscript()
    phone.button("Find and replace").click()
    page.get_by_label("Find", exact=True).fill("Mara")
    page.get_by_text("Replace, and options").click()
    page.get_by_label("Whole words").check()
    phone.button("In the whole manuscript…").click()
    expect(phone.sheet).to_contain_text("2 matches · 2 texts")
    phone.save(replaceWith="Nina")
    expect(phone.notices).to_contain_text("Replaced in 2 places")
    assert manuscript() == before.replace("Mara", "Nina") != before
    phone.button("Undo").click()
    assert manuscript() == before

    page.get_by_role("link", name="Compile").click()
    page.get_by_label("Author").fill("Ana Lind")
    file = phone.download("Manuscript for Word")
    found = paragraphs(file)
    chapter = found.index(("Heading1", "The Crossing"))
    assert [style for style, _ in found[chapter : chapter + 3]] == ["Heading1", "FirstParagraph", "SceneBreak"]
    assert found[chapter + 2][1] == "#"
    assert {("Date", "about 12,500 words"), ("Author", "by Ana Lind")} <= set(found)
    assert [text for _, text in found if any(word in text for word in ["fight", "cart", "tides", "Two"])] == []
    assert b"<w:pageBreakBefore" in zipfile.ZipFile(file).read("word/styles.xml")
    assert b"Lind / SALT ROAD / " in zipfile.ZipFile(file).read("word/header1.xml")
    page.get_by_role("link", name="Record where you sent it").click()
    phone.save(sentTo="Harbour Agency", askAfterWeeks="8")
    expect(phone.row("Harbour Agency")).to_contain_text("Ask again on 27 Apr")

    enter(phone.open(home), "Manuscript", "The Crossing", "Two")
    pane(phone, "Details")
    page.get_by_role("link", name="All versions").click()
    page.locator("main .row-main").last.click()
    expect(page.locator("ins").first).to_contain_text("start")
    phone.button("Restore this version").click()
    expect(page.get_by_text("4,100 words")).to_be_visible()


def test_a_poem_keeps_its_shape_everywhere(phone, ana):
    page = phone.page
    project = ana.add("/projects", name="Autumn Poems", kind="poetry")
    enter(phone.open(f"/projects/{project['id']}"), "Poems")
    page.locator(".add-button").click()
    phone.sheet.get_by_label("Title").fill("Leaf")
    poem = "edge\n        eight in\na      gap\n- Wait, she said\nlast"
    phone.editor().press_sequentially(poem)
    phone.button("Done").click()
    phone.synced()
    enter(phone, "Leaf")
    phone.has_text(poem)
    expect(page.get_by_text("5 lines · 9 words")).to_be_visible()
    written = page.locator(".cm-content").evaluate(STARTS)
    assert written["eight"] > 25
    assert written["gap"] > 25
    pane(phone, "Details")
    page.get_by_role("link", name="Read", exact=True).click()
    assert page.locator(".reading").evaluate(STARTS) == written
    expect(page.locator(".reading li")).to_have_count(0)

    page.get_by_role("link", name="Compile").click()
    assert ("Verse", poem) in paragraphs(phone.download("Manuscript for Word"))
    # A space is a quarter of the type's 12 points wide, and the margin is 72.
    places = pdf_word_starts(phone.download("Manuscript as PDF"))
    assert [round(places[word]) for word in ["edge", "eight", "gap", "-"]] == [72, 72 + 24, 72 + 5 + 18, 72]


def test_a_note_is_formatted_without_knowing_markdown(new_phone, server, ana, project):
    todo = ana.add("/todos", projectID=project["id"], title="Order cake")
    note = ana.add("/notes", projectID=project["id"], title="Plan")
    desk = new_phone(server, **DESKTOP).sign_in("Ana", f"/notes/{note['id']}")
    page, keys = desk.page, desk.page.keyboard
    desk.editor().click()
    for shortcut, text in [("b", "Bold"), ("u", "under")]:
        keys.press(f"ControlOrMeta+{shortcut}")
        keys.type(f"{text} ")
        keys.press(f"ControlOrMeta+{shortcut}")
    keys.press("Enter")
    desk.button("Checklist").click()
    keys.type("Milk\nEggs\n\n")
    desk.button("Numbered list").click()
    keys.type("First\nSecond\n\n    an indented verse")
    page.get_by_role("radio", name="Read").check()
    expect(page.locator(".reading :is(strong, u, ol li)")).to_have_text(["Bold", "under", "First", "Second"])
    expect(page.locator(".reading > p").last).to_have_js_property("textContent", "\u2002" * 4 + "an indented verse")

    page.get_by_role("checkbox", name="Eggs").check()
    upload(desk, ("room.png", png(30, 20)))
    expect(page.get_by_alt_text("room.png")).to_be_visible()
    assert "- [ ] Milk\n- [x] Eggs\n\n1. First\n2. Second" in ana.get(f"/notes/{note['id']}")["body"]
    page.get_by_label("Link a task or an idea").select_option(todo["id"])
    page.get_by_role("link", name="Order cake").click()
    desk.sheet.get_by_role("link", name="Plan").click()
    expect(page.get_by_role("checkbox", name="Eggs")).to_be_checked()
    desk.open(f"/projects/{project['id']}/documents").page.get_by_role("link", name="Receipts and attachments").click()
    expect(desk.titles()).to_have_text(["room.png"])


def test_a_quick_note_survives_a_reload_straight_after_the_last_key(phone, ana):
    phone.open("/notes/new").editor().fill("Ring the florist")
    phone.reload().synced()
    assert [(note["body"], note["projectID"]) for note in ana.list("/notes")] == [
        ("Ring the florist", ana.get("/account")["inboxID"])
    ]


def test_script_that_people_type_or_upload_never_runs(phone, ana, project):
    page = phone.page
    body = f"{SCRIPT}\n\n[tap](javascript:window.ran=1) <u onclick=window.ran=1>x</u> ![p](https://example.com/p.png)"
    note = ana.add("/notes", projectID=project["id"], title=SCRIPT, body=body)
    phone.open(f"/notes/{note['id']}")
    expect(page.locator(".reading")).to_contain_text(SCRIPT)
    assert page.eval_on_selector_all(".reading :is(a, img, script, u)", "all => all.map(node => node.href)") == [
        "https://example.com/p.png"
    ]
    phone.open(f"/projects/{project['id']}/documents")
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" onload="localStorage.ran=1"/>'
    upload(phone, ("<img src=x onerror=window.ran=1>", svg), ("drawing.svg", svg))
    enter(phone, "<img src=x onerror=window.ran=1>")
    with page.expect_download():
        page.evaluate("id => { location.href = `/documents/${id}/file` }", ana.list("/documents")[1]["id"])
    assert page.evaluate("() => [window.ran, localStorage.ran]") == [None, None]


def test_search_filters_suggests_and_remembers(phone, ana, project):
    page = phone.page
    ana.add("/todos", projectID=project["id"], title="Grüne Fliesen", dueDay="2027-05-01")
    ana.add("/documents", name="Fliesenplan", body="Lay the green tiles upright")
    box = phone.open("/search").page.get_by_role("searchbox")
    box.fill("lies")
    expect(page.locator(".results mark")).to_have_text(["lies", "lies"])
    box.fill("flie")
    expect(page.get_by_role("navigation", name="Suggestions").get_by_role("link")).to_have_text(
        ["fliesenplan", "fliesen"]
    )
    page.get_by_label("Type").select_option(label="Document")
    expect(phone.titles()).to_have_text(["Fliesenplan"])
    page.get_by_label("Type").select_option("")
    page.get_by_label("Project", exact=True).select_option(label="Wedding")
    expect(phone.titles()).to_have_text(["Grüne Fliesen"])
    phone.open("/search?q=upirght").page.get_by_role("link", name="Search for “upright”").click()
    phone.row("Fliesenplan").locator(".row-main").click()
    phone.until("() => getSelection().toString() === 'upright'")
    expect(phone.open("/search").page.get_by_role("link", name="upright")).to_be_visible()
    phone.button("Clear").click()
    expect(page.get_by_text("Recent searches")).to_be_hidden()
