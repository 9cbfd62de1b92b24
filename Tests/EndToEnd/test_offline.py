import random
import re
import threading
from collections import Counter

from playwright.sync_api import expect

from support.budget import figures
from support.phone import DESKTOP
from support.server import eventually

KEPT_TEXT = """async () => {
    const pages = await caches.open('pages');
    return (await Promise.all((await pages.matchAll()).map(page => page.text()))).join();
}"""


def test_a_slow_servers_page_takes_the_place_of_the_kept_one(new_phone, new_relay, server, ana, project):
    home = f"/projects/{project['id']}"
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", home)
    phone.keeps_all(ana)
    answers = threading.Event()

    def slow(method, path):
        # With all else dropped, the phone can only learn of the change from the page itself.
        if path != home:
            return "drop"
        answers.wait(60)

    network.fault = slow
    ana.add("/todos", projectID=project["id"], title="Rings")
    expect(phone.reload().titles()).to_have_count(0)
    answers.set()
    expect(phone.titles()).to_have_text(["Rings"])


def test_two_offline_phones_log_habits_on_the_right_day(new_phone, new_relay, server, ana):
    server.set_time("2027-03-01T12:00:00+00:00")
    ana.add("/todos", title="Water", habit=True, dailyTarget=8)
    cardio = ana.add("/todos", title="Cardio", habit=True)
    network = new_relay(server)
    phones = [new_phone(network).sign_in("Ana", "/more") for _ in range(2)]
    for phone in phones:
        phone.keeps_all(ana)
    network.set("drop")
    server.set_time("2027-03-03T12:00:00+00:00")
    for phone in phones:
        phone.context.service_workers[0].evaluate("() => { const now = Date.now; Date.now = () => now() + 2 * 864e5 }")
        phone.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 2 * 864e5 }")
        expect(phone.open("/").page.locator(".eyebrow")).to_have_text("Wednesday 3 March")
        phone.page.get_by_role("button", name="Add one to Water").click()
        expect(phone.page.locator(".counter .ring")).to_have_text("1/8")
        phone.tick("Cardio").check()
        phone.outbox("all => all.length === 2")
    network.set(None)
    for phone in phones:
        phone.reload().synced()
    expect(phones[0].page.locator(".counter .ring")).to_have_text("2/8")

    assert [mark["day"] for mark in ana.list(f"/todos/{cardio['id']}/completions?from=2027-03-01&to=2027-03-09")] == [
        "2027-03-03"
    ]


def test_only_what_changed_is_fetched_and_a_project_no_longer_shared_leaves(
    new_phone, new_relay, server, ana, ben, project
):
    own = ben.add("/projects", name="Shed")
    ana.add("/todos", projectID=project["id"], title="Secret cake")
    ana.share(project, ben)
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ben", f"/projects/{project['id']}/activity")
    phone.kept()
    phone.open("/more").keeps_all(ben)
    assert "Secret cake" in phone.page.evaluate(KEPT_TEXT)

    network.requested.clear()
    ben.add("/notes", projectID=own["id"], title="Paint")
    phone.keeps_all(ben)
    assert f"/projects/{own['id']}/notes" in network.requested
    assert not [path for path in network.requested if project["id"] in path or path.startswith("/calendar")]

    ana.call("DELETE", f"/projects/{project['id']}/members/{ben.get('/account')['id']}")
    phone.keeps_all(ben)
    assert not re.search("Secret cake|Wedding", phone.page.evaluate(KEPT_TEXT))

    phone.page.evaluate("async () => { localStorage.clear(); await caches.delete('pages') }")
    phone.reload().keeps_all(ben)
    network.set("drop")
    expect(phone.open(f"/projects/{own['id']}/notes").titles()).to_have_text(["Paint"])
    expect(phone.open("/settings/device").page.get_by_text("and works offline")).to_be_visible()
    network.set(None)
    phone.open("/more").button("Sign out").click()
    expect(phone.page).to_have_url(re.compile("/sign-in"))
    assert "Paint" not in phone.page.evaluate(KEPT_TEXT)


def test_three_clients_on_a_bad_network_end_with_every_change_once(new_phone, new_relay, server, ana, ben, project):
    ana.share(project, ben)
    ana.add("/todos", projectID=project["id"], title="Water", habit=True, dailyTarget=20)
    dice, met, titles, ticked, glasses = random.Random(6), Counter(), [], set(), 0

    def chaos(seed):
        own = random.Random(seed)

        def fault(method, path):
            choice = own.choice([None, None, "drop", "double", "cut"]) if method == "POST" else None
            met[choice] += 1
            return choice

        return fault

    phones = []
    for seed, name in enumerate(["Ana", "Ana", "Ben"]):
        network = new_relay(server)
        phones.append(
            new_phone(network, service_workers="block", **DESKTOP).sign_in(name, f"/projects/{project['id']}")
        )
        network.fault = chaos(seed)
    added = [[], [], []]
    for number in range(45):
        index, move = dice.randrange(3), dice.choice(["add", "add", "tick", "glass"])
        if move == "glass":
            phones[index].page.locator(".counter").dispatch_event("click")
            glasses += 1
        elif move == "tick" and added[index]:
            ticked.add(title := added[index].pop())
            phones[index].tick(title).dispatch_event("click")
        else:
            titles.append(f"Task {number}")
            added[index].append(titles[-1])
            phones[index].type_todo(titles[-1])
    for phone in phones:
        phone.until(
            "() => !dispatchEvent(new Event('online')) || !document.querySelector('[data-waiting]')", seconds=90
        )
        phone.synced()

    todos = ana.list("/todos")[1:]
    assert sorted(todo["title"] for todo in todos) == sorted(titles)
    assert {todo["title"] for todo in todos if todo["done"]} == ticked

    assert min(met[fault] for fault in ["drop", "double", "cut"]) > 3
    for phone in phones:
        expect(phone.page.locator("main .todo")).to_have_count(len(titles) + 1)
        expect(phone.page.locator(".counter .ring")).to_have_text(f"{glasses}/20")


def test_another_devices_change_arrives_without_disturbing_typing(phone, ana, project):
    box = phone.open(f"/projects/{project['id']}").page.get_by_placeholder("Add a task")
    box.press_sequentially("Half typ")
    ana.add("/todos", projectID=project["id"], title="From the laptop")
    expect(phone.titles()).to_have_text(["From the laptop"])
    phone.page.keyboard.type("ed")
    expect(box).to_have_value("Half typed")


def test_the_mark_says_since_when_and_lists_what_waits(new_phone, new_relay, server, ana, project):
    ana.add("/todos", projectID=project["id"], title="Rings")
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", f"/projects/{project['id']}")
    phone.keeps_all(ana)
    mark = phone.page.locator(".reach summary")
    expect(mark).to_have_count(0)
    network.set("drop")
    expect(phone.reload().page.locator(".reach summary")).to_have_text(re.compile(r"^Offline since \d\d:\d\d$"))

    phone.tick("Rings").click()
    phone.type_todo("Cake")
    expect(mark).to_contain_text("2 changes waiting")
    mark.click()
    expect(phone.page.locator(".reach li")).to_have_text([re.compile("^RingsCompleted"), re.compile("^CakeAdded")])
    network.set(None)
    phone.page.evaluate("document.querySelector('[data-part=reconnect]')?.click()")
    expect(mark).to_have_count(0)


def test_a_project_made_offline_opens_and_is_filled(new_phone, new_relay, server, ana):
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", "/projects")
    phone.keeps_all(ana)
    network.set("drop")
    phone.add(name='Shed <b>"$&', budget="500")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text('Shed <b>"$&')
    phone.type_todo("Dig")
    phone.page.locator(".add-button").click()
    phone.fill(title="Roof", estimate="120")
    phone.reveal(phone.field("milestone")).check()
    phone.save()
    expect(phone.row("Roof").locator(".meta")).to_have_text("Milestone")
    phone.section("Budget")
    phone.add(title="Nails", amount="4.50")
    for fault in ["drop", None]:
        network.set(fault)
        expect(figures(phone.reload(), paid="$4.50", estimates="$120")).to_contain_text("$375.50 free")
        expect(phone.page.locator(".project-header")).to_contain_text("0 of 2")
    phone.synced()
    [shed] = [project for project in ana.list("/projects") if project["name"].startswith("Shed")]
    assert [len(ana.list(f"/{kind}?project={shed['id']}")) for kind in ["checklists", "todos"]] == [1, 2]


def test_without_the_rules_a_figure_says_that_it_is_old_and_is_no_good_news(new_phone, new_relay, server, ana):
    bath = ana.add("/projects", name="Bath", currency="EUR", budget="100")
    network = new_relay(server)
    phone = new_phone(network)
    # As in an iPhone's Lockdown Mode.
    phone.context.add_init_script("delete window.WebAssembly")
    phone.sign_in("Ana", f"/projects/{bath['id']}/budget").keeps_all(ana)
    free = phone.page.get_by_text("€100 free")
    green = free.evaluate("text => getComputedStyle(text).color")
    network.set("drop")
    phone.add(title="Tap", amount="150")
    expect(phone.titles()).to_have_text(["Tap"])
    expect(figures(phone, paid="€0")).to_have_attribute("data-message", re.compile(r"as of \d\d:\d\d"))
    expect(free).not_to_have_css("color", green)


def test_a_page_kept_days_ago_counts_from_today(new_phone, new_relay, server, ana):
    server.set_time("2027-03-01T12:00:00+00:00")
    party = ana.add("/projects", name="Party", targetDay="2027-03-11")
    ana.add("/todos", projectID=party["id"], title="Invite", dueDay="2027-03-02")
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", f"/projects/{party['id']}")
    phone.keeps_all(ana)
    network.set("drop")
    phone.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 2 * 864e5 }")
    expect(phone.reload().page.locator(".project-header")).to_contain_text("8 days to go")
    expect(phone.row("Invite").locator(".overdue, .due").filter(visible=True)).to_have_text(["Overdue", "Yesterday"])


def test_a_hidden_tab_asks_for_nothing(new_phone, new_relay, server, ana, project):
    network = new_relay(server)
    hidden = new_phone(network).sign_in("Ana", f"/projects/{project['id']}")
    hidden.keeps_all(ana)
    hide = "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
    hidden.page.evaluate(f"{hide}; document.dispatchEvent(new Event('visibilitychange'))")
    shown = new_phone(server).sign_in("Ana", "/more")
    shown.keeps_all(ana)
    network.requested.clear()
    ana.add("/todos", projectID=project["id"], title="Rings")
    shown.until(f"async () => (await ({KEPT_TEXT})()).includes('Rings')")
    assert network.requested == []
    hidden.page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    expect(hidden.titles()).to_have_text(["Rings"])


def test_a_long_text_is_saved_as_what_changed_and_whole_if_it_must_be_merged(new_phone, server, ana, project):
    text = "\n\n".join(f"Абзац {number} 🎂" for number in range(2000))
    note = ana.add("/notes", projectID=project["id"], title="Novel", body=text)
    phone = new_phone(server, service_workers="block").sign_in("Ana", f"/notes/{note['id']}")
    sizes = []
    phone.page.on("request", lambda sent: sent.method == "POST" and sizes.append(len(sent.post_data_buffer)))
    phone.page.get_by_role("radio", name="Write").check()
    area = phone.editor()
    area.press("ControlOrMeta+End")
    area.press("Backspace")
    phone.page.keyboard.insert_text("🎁")
    eventually(lambda: phone.page.evaluate("1") and ana.get(f"/notes/{note['id']}")["body"] == text[:-1] + "🎁")
    assert max(sizes) < 200

    ana.patch(f"/notes/{note['id']}", body=f"Пролог\n\n{text[:-1]}🎁")
    phone.page.keyboard.insert_text("!")
    merged = f"Пролог\n\n{text[:-1]}🎁!"
    eventually(lambda: phone.page.evaluate("1") and ana.get(f"/notes/{note['id']}")["body"] == merged)
