"""A long list comes in parts, and a page that is kept shows before the server has answered."""

import re
import signal

import pytest
from playwright.sync_api import expect

from support.server import eventually

COUNT = 330


@pytest.fixture
def house(server, ana, tmp_path):
    """Every tenth task is done, and a second checklist follows."""
    lines = [f"- [{'x' if number % 10 == 9 else ' '}] Task {number:03}\n" for number in range(COUNT)]
    (tmp_path / "house.md").write_text("".join(["# Inside\n", *lines, "# Garden\n- [ ] Mow\n"]))
    server.command("import", tmp_path / "house.md", "--project", "House")
    return ana.list("/projects")[0]["id"]


def scroll_until(phone, title):
    phone.until(
        """title => {
            scrollTo(0, document.body.scrollHeight);
            return [...document.querySelectorAll('main .row-title')].some(row => row.textContent === title);
        }""",
        title,
    )


def test_a_long_checklist_grows_as_it_is_scrolled_and_its_counts_are_whole(phone, house):
    page = phone.open(f"/projects/{house}").page
    expect(page.locator(".open-todos > li")).to_have_count(100)
    expect(page.locator(".checklist .aside").first).to_have_text("33 of 330")
    scroll_until(phone, "Mow")
    expect(page.locator(".open-todos > li")).to_have_count(298)
    page.get_by_text("33 completed").click()
    page.locator(".done-todos .row-title").last.scroll_into_view_if_needed()
    expect(phone.row("Task 329")).to_be_attached()
    expect(page.get_by_role("link", name="Show more")).to_have_count(0)


def test_it_is_whole_offline_and_a_link_finds_a_row_beyond_the_first_part(phone, server, ana, house):
    last = next(todo for todo in ana.list(f"/todos?project={house}&limit=1000") if todo["title"] == "Task 328")
    phone.keeps_all(ana)
    server.stop()
    phone.open(f"/projects/{house}")
    scroll_until(phone, "Mow")
    phone.open("/all-tasks")
    scroll_until(phone, "Mow")
    phone.open(f"/projects/{house}/checklists#{last['id']}")
    expect(phone.field("title")).to_have_value("Task 328")


def things(text):
    return len(set(re.findall(r"Thing \d\d", text)))


def grows(phone, address, to):
    def shown():
        phone.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        return things(phone.page.locator("main").text_content())

    phone.open(address)
    eventually(lambda: shown() == to)


@pytest.mark.parametrize(
    ("kind", "page", "fields"),
    [("notes", "notes", {}), ("ideas", "ideas", {}), ("expenses", "budget", {"amount": "1"})],
)
def test_a_projects_other_lists_grow_too_and_are_whole_offline(phone, server, ana, project, kind, page, fields):
    for number in range(70):
        ana.add(f"/{kind}", projectID=project["id"], title=f"Thing {number:02}", **fields)
    address = f"/projects/{project['id']}/{page}"
    assert things(phone.context.request.get(address).text()) <= 60
    grows(phone, address, to=70)
    phone.keeps_all(ana)
    server.stop()
    grows(phone, address, to=70)


def test_the_list_of_projects_grows(new_phone, server, ana):
    for number in range(70):
        ana.add("/projects", name=f"Thing {number:02}")
    phone = new_phone(server, service_workers="block").sign_in("Ana")
    assert things(phone.context.request.get("/projects").text()) <= 60
    grows(phone, "/projects", to=70)


def test_an_expense_can_be_linked_to_a_task_that_the_page_does_not_name(phone, ana, house):
    phone.open(f"/projects/{house}/budget").keeps_all(ana)
    phone.page.locator(".add-button").click()
    menu = phone.reveal(phone.field("todoID"))
    expect(menu.locator("option")).to_have_count(61)
    phone.until("menu => (menu.blur(), menu.focus(), menu.length > 61)", menu.element_handle())
    phone.save(title="Petrol", amount="9", todoID="Mow")
    phone.synced()
    assert ana.get(f"/todos/{ana.list('/expenses')[0]['todoID']}")["title"] == "Mow"


def test_the_button_for_what_is_overdue_says_how_many_it_moves_if_that_is_not_all(phone, ana):
    for number in range(64):
        ana.add("/todos", title=f"Late {number}", dueDay="2020-01-01")
    phone.open("/").button("Move 60 to today").click()
    phone.button("Move to today").click()
    expect(phone.page.locator(".overdue-fold")).to_be_hidden()


def test_focus_goes_on_past_its_first_cards(phone, ana, house):
    page = phone.open(f"/focus?project={house}").page
    expect(page.get_by_text("Left to do: 60+")).to_be_visible()
    phone.until("""() => {
        document.querySelector('.focus-card:not([hidden]) [data-key=left]')?.click();
        return document.querySelector('.focus-card:not([hidden]) h2')?.textContent === 'Task 070';
    }""")


def test_the_installed_app_shows_its_kept_pages_first_and_then_the_fresh_ones(new_phone, server, ana, project):
    phone = new_phone(server).install().sign_in("Ana")
    phone.keeps_all(ana)
    phone.page.goto("about:blank")
    ana.add("/todos", title="Added meanwhile", projectID=project["id"], evening=True)
    server.process.send_signal(signal.SIGSTOP)
    try:
        phone.open("/")
        expect(phone.page.get_by_text("No tasks are due today")).to_be_visible()
        phone.page.get_by_role("link", name="Wedding").last.click()
        expect(phone.page.locator(".project-header")).to_be_visible()
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(phone.titles()).to_have_text(["Added meanwhile"])


def test_a_kept_today_gives_way_to_signing_in_once_the_session_has_ended(new_phone, server, ana):
    phone = new_phone(server).install().sign_in("Ana")
    phone.keeps_all(ana)
    phone.context.clear_cookies()
    phone.page.goto("/", wait_until="commit")
    expect(phone.page.get_by_label("Pairing code")).to_be_visible()


CHANGED_BY_LATER_STYLES = """() => {
    const parts = [...document.querySelectorAll('body :not(.row-more *)')];
    const names = 'display position color background font margin padding gap border content flex'.split(' ');
    const looks = () => parts.map(part => [null, '::before', '::after'].flatMap(pseudo => {
        const style = getComputedStyle(part, pseudo);
        return names.map(name => style.getPropertyValue(name));
    }).join());
    const withThem = looks();
    document.styleSheets[1].disabled = true;
    const without = looks();
    return parts.filter((_, index) => withThem[index] !== without[index]).map(part => part.cloneNode().outerHTML);
}"""


def test_today_looks_the_same_without_the_later_styles(start_server, new_phone):
    server = start_server("--demo")
    phone = new_phone(server, reduced_motion="reduce").open(server.link)
    page = phone.page
    phone.until("() => document.styleSheets.length === 2")
    # A row's template has every part that a row can have.
    page.evaluate("document.querySelector('.on-day ul').append(document.querySelector('[data-row=todo]').content)")
    assert "".join(page.evaluate(CHANGED_BY_LATER_STYLES)) == ""
