"""Every screen, and every sheet that it holds, is checked by axe-core and for text that runs off the side."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe

from support.phone import DESKTOP
from support.server import eventually

OPEN_SHEET = """async ([name, isNew]) => {
    const main = document.querySelector('script[type=module]').src;
    const { openSheet } = await import(main.replace('main.js', 'forms/sheets.js'));
    const opener = [...document.querySelectorAll(`[data-edit="${name}"]`)]
        .sort((a, b) => b.parentElement.children.length + b.parentElement.textContent.length
            - a.parentElement.children.length - a.parentElement.textContent.length)[0];
    openSheet(name, isNew ? undefined : opener?.closest('[data-record]').dataset.record);
}"""

# What sticks out of the screen sideways, other than in a row that is meant to scroll.
OVERFLOWING = """() => [...document.querySelectorAll('main *, dialog *, .tabs *')]
    .filter(node => !node.closest('.pills, svg, .unseen, .book-preview, .format-bar') && node.checkVisibility())
    .filter(node => node.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
    .map(node => node.outerHTML.slice(0, 100))"""


@pytest.fixture
def demo(start_server):
    demo = start_server("--demo", "--https", "household", "--https-port", "0").client("demo")
    projects = {project["name"]: project for project in demo.list("/projects")}
    knight, bathroom, wedding = (projects[name] for name in ["Forest knight", "Bathroom", "Wedding"])
    repeats = [todo["id"] for todo in demo.list("/todos") if todo["repeat"]]
    failed = demo.add("/ideas", projectID=wedding["id"], url="https://example.com/out-of-reach")
    eventually(lambda: demo.get(f"/ideas/{failed['id']}")["preview"] == "failed")
    demo.call("DELETE", f"/todos/{demo.list('/todos')[0]['id']}")
    empty = demo.add("/projects", name="Empty")
    sections = [
        "",
        "/overview",
        "/checklists",
        "/ideas",
        "/budget",
        "/notes",
        "/timeline",
        "/details",
        "/vendors",
        "/imports",
        "/documents",
    ]
    novel = next(project for project in demo.list("/projects") if project["kind"] == "novel")
    documents = {document["name"]: document for document in demo.list(f"/documents?project={novel['id']}")}
    folder, text, script = (documents[name] for name in ["Manuscript", "First snow", "The toll, for radio"])
    demo.patch(f"/documents/{text['id']}", body=text["body"] + "\nMore.")
    version = demo.list(f"/documents/{text['id']}/versions")[0]["number"]
    friend = demo.server.add_account("Friend")
    demo.share(wedding, friend)
    friend.add("/todos", projectID=wedding["id"], title="Hire chairs", done=True)
    friend.add("/todos", projectID=wedding["id"], title="Call the band", assigneeID=demo.get("/account")["id"])
    demo.add(f"/projects/{wedding['id']}/invitations")
    piece = next(todo["id"] for todo in demo.list("/todos") if todo["format"])
    settings = [
        "services",
        "other-apps",
        "sign-in",
        "phone",
        "backups/folder",
        "device",
        "devices",
        "notifications",
        "capture",
        "server",
        "privacy",
        "recovery",
        "delete-account",
    ]
    demo.screens = [
        "/help",
        *[f"/settings/{page}" for page in settings],
        *[f"/content{page}" for page in ["", "/platforms", "/analytics", "/weeks/2027-03-01", "/youtube/comment"]],
        *[f"/todos/{piece}", "/insights", "/imports", "/plans/new?text=wedding"],
        *[f"/projects/{wedding['id']}/people", f"/projects/{wedding['id']}/activity", "/join", "/recover"],
        *[
            f"/projects/{wedding['id']}/{page}"
            for page in ["guests", "guests?view=tables", "quotes", "payers", "share"]
        ],
        *[
            demo.add(f"/projects/{wedding['id']}/links", kind=kind, subject="Friends")["path"]
            for kind in ["reply", "guests"]
        ],
        *[f"/projects/{knight['id']}{section}" for section in ["", "/timeline"]],
        *["/", "/review", "/upcoming", "/all-tasks", "/someday", "/logbook", "/tags?name=errands"],
        *["/projects", "/projects?status=archived", "/search", "/search?q=le", "/search?q=zzz"],
        *[f"/projects/{project['id']}{section}" for project in (wedding, empty) for section in sections],
        *[
            f"/projects/{bathroom['id']}",
            f"/projects/{bathroom['id']}/budget",
            f"/notes/{demo.list('/notes')[0]['id']}",
        ],
        *[
            f"/projects/{wedding['id']}/{page}"
            for page in ["move?to=2099-01-01", "currencies?currency=EUR&conversionRate=1.2"]
        ],
        *[f"/projects/{novel['id']}", f"/documents/{folder['id']}", "/ideas", "/notes/new"],
        *[f"/projects/{novel['id']}/{page}" for page in ["outline", "compile", "submissions"]],
        *[f"/documents/{folder['id']}?read=true", f"/documents/{script['id']}"],
        *[f"/documents/{text['id']}{view}" for view in ["", "?read=true", f"/versions?earlier={version}"]],
        *["/more", "/trash", "/settings", "/settings/password", "/settings/tokens", "/offline", "/nowhere"],
        *["/calendar", "/calendar?view=month", "/habits", "/journal", "/templates", "/templates/wedding", "/focus"],
        *[f"/todos/{todo}" for todo in repeats],
        *[f"/projects/{demo.list('/projects')[0]['id']}", f"/focus?project={empty['id']}"],
        *["/welcome/1", "/welcome/2", "/welcome/3", "/phone", "/paired"],
    ]
    return demo


def task_states(phone):
    for name in ["when", "move", "add-tags", "palette", "keys"]:
        phone.page.evaluate(OPEN_SHEET, [name, False])
        yield f"sheet {name}"
        phone.page.keyboard.press("Escape")
    phone.row("save-the-dates").get_by_role("link").click()
    for chip in phone.sheet.locator("[data-part=chip]").all():
        key = chip.get_attribute("data-key")
        phone.reveal(phone.sheet.locator(f'[data-part=panel][data-key="{key}"] > *').first)
        yield f"editor, panel {key}"
    phone.page.keyboard.press("Escape")


def desk_states(phone):
    phone.page.locator("[data-part=command][data-key=find]").click()
    phone.page.locator(".find-bar summary").click()
    yield "the find bar"
    for pane in (
        phone.page.locator('[name="pane"]:not(:checked)')
        .filter(visible=True)
        .evaluate_all("all => all.map(pane => pane.value)")
    ):
        phone.page.locator(f'[name="pane"][value="{pane}"]').check()
        yield f"the {pane}"


def import_states(phone):
    table = "Päivä;Selite;Määrä;Laji\n16.11.2026;Kukka kauppa;18,60;V\n20.11.2026;Palautus kauppa;10,00;H\n"
    file = {"name": "tili.csv", "mimeType": "text/csv", "buffer": table.encode()}
    phone.page.locator('main [type="file"]').set_input_files(file)
    phone.page.locator("main form button").first.click()
    phone.page.locator(".question").first.wait_for()
    phone.page.eval_on_selector_all("main details", "all => all.forEach(fold => fold.open = true)")
    yield "a table's preview"


def states(phone, demo):
    """Puts the browser in each state in turn, and names it."""
    page = phone.page
    phone.open("/sign-in")
    yield "/sign-in"
    phone.open(demo.server.link)
    seen = set()
    for screen in demo.screens:
        phone.open(screen)
        yield screen
        for name in page.eval_on_selector_all("template[data-sheet]", "all => all.map(sheet => sheet.dataset.sheet)"):
            for is_new, opener in [(True, "data-new"), (False, "data-edit")]:
                if (name, is_new) not in seen and page.locator(f'[{opener}="{name}"]').count():
                    seen.add((name, is_new))
                    page.evaluate(OPEN_SHEET, [name, is_new])
                    yield f"{screen}, sheet {name}"
                    page.keyboard.press("Escape")
        if page.locator(".inspector").count():
            yield from desk_states(phone)
        if screen == "/imports":
            yield from import_states(phone)
        if screen == "/":
            yield from task_states(phone)
        if page.locator("[data-part=toggle-editing]").count() and page.locator(".todo").filter(visible=True).count():
            page.locator("[data-part=toggle-editing]").click()
            page.locator(".select-box").filter(visible=True).first.check()
            yield f"{screen}, Edit mode"
    assert {name for name, _ in seen} >= {
        "todo",
        "checklist",
        "project",
        "menu",
        "view",
        "idea",
        "tag",
        "expense",
        "note",
    }


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [
        (fault["id"], node["html"][:150])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


@pytest.mark.parametrize("look", [{}, DESKTOP | {"color_scheme": "dark"}], ids=["light phone", "dark desktop"])
def test_axe_finds_nothing_serious(new_phone, demo, look):
    phone = new_phone(demo.server, reduced_motion="reduce", **look)
    faults = {state: found for state in states(phone, demo) if (found := serious_faults(phone.page))}
    assert faults == {}, json.dumps(faults, indent=1, ensure_ascii=False)


def test_axe_finds_nothing_serious_in_setting_up(new_phone, server):
    for scheme in ["light", "dark"]:
        phone = new_phone(server, color_scheme=scheme)
        assert [serious_faults(phone.open(screen).page) for screen in [server.link, "/sign-in", "/join", "/pair"]] == [
            []
        ] * 4
    server.add_account("Ana")
    assert serious_faults(phone.sign_in("Ana", "/settings/phone").page) == []


@pytest.mark.parametrize(("language", "size"), [("en", "200%"), ("ru", "100%"), ("kk", "200%")])
def test_nothing_runs_off_a_phones_screen(new_phone, demo, language, size):
    demo.patch("/account", language=language)
    phone = new_phone(demo.server, reduced_motion="reduce")
    faults = {}
    for state in states(phone, demo):
        phone.page.evaluate("size => document.documentElement.style.fontSize = size", size)
        if found := phone.page.evaluate(OVERFLOWING):
            faults[state] = found[:3]
    assert faults == {}, json.dumps(faults, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_offer_of_notifications_passes_both_checks(new_phone, whole_browser, server, ana, scheme):
    ana.patch("/account", language="kk")
    page = new_phone(server, whole_browser, color_scheme=scheme).sign_in("Ana", "/settings/notifications").page
    page.locator('[data-part=turn][data-key="on"]').filter(visible=True).wait_for()
    assert serious_faults(page) == []
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(OVERFLOWING) == []
