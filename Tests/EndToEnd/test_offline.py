import random
import re
import threading
from collections import Counter

from playwright.sync_api import expect

from support.budget import add_receipt, buy_part
from support.phone import DESKTOP
from support.site import png

KEPT_TEXT = """async () => {
    const pages = await caches.open('pages');
    return (await Promise.all((await pages.matchAll()).map(page => page.text()))).join();
}"""


def shows_picture(phone, selector):
    phone.page.locator(selector).scroll_into_view_if_needed()
    phone.until("selector => document.querySelector(selector).naturalWidth > 0", selector)


def test_the_bathroom_in_a_shop_with_no_signal(new_phone, new_relay, server, ana, ben):
    bathroom = ana.add("/projects", name="Bathroom", currency="EUR", budget="3000")
    home, place = f"/projects/{bathroom['id']}", {"projectID": bathroom["id"]}
    ana.add("/expenses", **place, title="Plumber", amount="650", status="pending")
    ana.share(bathroom, ben)
    prices = {"Tiles": ("14", "32.50"), "Adhesive": ("3", "18.90"), "Grout": ("2", "12.45"), "Tap": ("1", "129")}
    for title, (quantity, price) in (prices | {"Paint": ("2", "34.99")}).items():
        ana.add("/todos", **place, title=title, quantity=quantity, estimate={"amount": price})
    note = ana.add("/notes", **place, title="Maße: 2.40 x 1.85 m", pinned=True)
    ana.upload(f"/notes/{note['id']}/files", png(30, 20), method="POST")
    ana.upload(f"/ideas/{ana.add('/ideas', **place, title='Grüne Fliesen')['id']}/picture", png(20, 30, (0, 99, 0)))
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", "/more")
    page = phone.page
    phone.until("() => localStorage.kept?.match(/.picture./g)?.length === 2", seconds=90)
    phone.keeps_all(ana)

    for fault in ["hang", "drop"]:
        network.set(fault)
        expect(phone.open(home).page.get_by_text("about €735.58")).to_be_visible()
    phone.tab("Search")
    for query in ["grune", "lies"]:
        page.get_by_role("searchbox").fill(query)
        expect(page).to_have_url(re.compile(query))
        expect(phone.titles()).to_have_text(["Grüne Fliesen"])
    phone.row("Grüne").click()
    shows_picture(phone, "dialog img")
    shows_picture(phone.open(f"/notes/{note['id']}"), ".attached-picture")

    phone.open(home).tick("Tiles").click()
    phone.save(unitPrice="29,95")
    buy_part(phone, "Adhesive", quantity="2", left="1")
    phone.tick("Paint").click()
    phone.save(unitPrice="36.49")
    phone.add(title="Spacers", estimate="4.79")
    phone.tick("Spacers").click()
    phone.save()
    phone.section("Budget")
    add_receipt(phone, "Tiles", "Adhesive", "Paint", "Spacers")
    expect(page.locator(".forecast-total")).to_have_text("€1,385.58")
    expect(page.get_by_text("€534.87 waiting")).to_be_visible()

    housemate = new_phone(server).sign_in("Ben", home)
    housemate.tick("Grout").click()
    housemate.save(amount="23.80")
    housemate.row("Tap").locator(".row-main").click()
    housemate.save(estimate="149")
    housemate.row("Paint").locator(".row-main").click()
    housemate.sheet.get_by_role("button", name="Delete", exact=True).click()
    housemate.synced()
    housemate.section("Budget")
    phone.section("Checklists")
    phone.row("Tap").locator(".row-main").click()
    phone.save(notes="Brass")

    phone.outbox("all => all.length === 11")
    expect(phone.open(f"{home}/budget").notices).to_have_text("Offline · 11 changes waiting")
    shows_picture(phone, ".waiting-files img")

    cuts = ["cut"]
    network.fault = lambda method, path: cuts.pop() if path == "/receipts" and method == "POST" and cuts else None
    expect(phone.reload().notices).to_contain_text("Paint")
    for screen in [phone, housemate]:
        for part, amount in {".paid dd": "€558.67", ".estimates dd": "€167.90", ".forecast-total": "€1,376.57"}.items():
            expect(screen.page.locator(f".forecast {part}").first).to_have_text(amount)
        expect(screen.page.locator(".project-header")).to_contain_text("4 of 6")
    phone.synced()
    receipts = [file for expense in ana.list("/expenses") for file in expense["fileIDs"]]
    assert (cuts, len(receipts), len(set(receipts))) == ([], 4, 1)
    tap = next(todo for todo in ben.list("/todos") if todo["title"] == "Tap")
    assert (tap["estimate"]["amount"], tap["notes"]) == ("149.00", "Brass")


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
    ana.add("/todos", projectID=project["id"], title="Water", habit=True, dailyTarget=50)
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
        expect(phone.page.locator(".counter .ring")).to_have_text(f"{glasses}/50")


def test_another_devices_change_arrives_without_disturbing_typing(phone, ana, project):
    box = phone.open(f"/projects/{project['id']}").page.get_by_placeholder("Add a task")
    box.press_sequentially("Half typ")
    ana.add("/todos", projectID=project["id"], title="From the laptop")
    expect(phone.titles()).to_have_text(["From the laptop"])
    phone.page.keyboard.type("ed")
    expect(box).to_have_value("Half typed")


def test_the_script_folds_a_query_as_the_server_does(phone, ana, project):
    titles = [
        "Papier MÂCHÉ",
        "Maße: 2.40",
        "Әдемі қағаз ЙОД ёлка",
        "周末去买水彩",
        "C++ œuvre",
        "ﬁne Łódź 🎂x",
        "ガラス",
    ]
    for title in titles:
        ana.add("/todos", projectID=project["id"], title=title)
    kept = phone.context.request.get(f"/projects/{project['id']}/words.json").json()
    folded = phone.page.evaluate(
        """async titles => {
            const main = document.querySelector('script[type=module]').src;
            const { searchWords } = await import(main.replace('main.js', 'folding.js'));
            return titles.map(title => searchWords(title).join(' '));
        }""",
        titles,
    )
    assert dict(zip(titles, folded, strict=True)).items() <= {entry["title"]: entry["words"] for entry in kept}.items()
