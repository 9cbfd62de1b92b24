"""The rules that run in the browser, against the server's."""

import json
import random
import subprocess

import pytest
from playwright.sync_api import expect

from support.phone import DESKTOP
from support.server import ROOT

# Keeps each request to the WebAssembly module with its answer, in hexadecimal.
RECORDER = """{
    window.exchanges = [];
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async source => {
        const { memory, room, answer } = (await instantiate(source)).instance.exports;
        const hex = (start, size) =>
            Array.from(new Uint8Array(memory.buffer, start, size), byte => byte.toString(16).padStart(2, '0')).join('');
        const recorded = size => {
            const request = hex(room(0), size);
            const length = answer(size);
            exchanges.push([request, hex(room(0), length)]);
            return length;
        };
        return { instance: { exports: { memory, room, answer: recorded } } };
    };
}"""

FIGURES = """() => {
    const owner = node => node.closest('[data-record]')?.dataset.record;
    const named = [...document.querySelectorAll('main [data-figure]:not([data-figure=""])')];
    const rows = [...document.querySelectorAll('main :is(.todo, .expense) > :is(.row-main, .row-end, .amounts)')];
    const words = node => [...node.querySelectorAll('[data-field]:not([data-value=none])')]
        .map(slot => slot.textContent).filter(Boolean);
    return Object.fromEntries([
        ...named.map(node => [`${node.dataset.figure} ${owner(node)}`, node.outerHTML]),
        ...rows.filter(node => words(node).length)
            .map(node => [`${node.className} ${owner(node)}`, words(node).join()]),
        ...rows.map(node => [`list ${owner(node)}`, node.closest('[data-list]').dataset.group]),
    ]);
}"""


def agrees_with_the_native_build(phone):
    requests, answers = zip(*phone.page.evaluate("exchanges"), strict=True)
    driver = ROOT / ".build/debug/RulesDriver"
    native = subprocess.check_output([driver], input="\n".join(requests) + "\n", text=True).splitlines()
    assert [bytes.fromhex(answer).decode() for answer in answers] == [bytes.fromhex(line).decode() for line in native]
    return len(answers)


def ask(phone, requests):
    script = """async requests => {
        const main = document.querySelector('script[type=module]').src;
        const { ask, loadRules, searchWords } = await import(main.replace('main.js', 'rules/rules.js'));
        await loadRules();
        return requests.map(row => row[0] === 'words' ? searchWords(row[1]).join(' ') : ask(row)[0][0]);
    }"""
    return phone.page.evaluate(script, requests)


@pytest.mark.parametrize("seed", [1, 2])
def test_after_random_edits_offline_every_figure_is_the_servers(new_phone, new_relay, server, ana, seed):
    dice = random.Random(seed)
    flat = ana.add("/projects", name="Flat", currency="EUR", budget="2000")["id"]
    for name in ["Tiling", "Paint"]:
        ana.add("/categories", projectID=flat, name=name, limit="400")
    ana.add("/todos", projectID=flat, title="Water", habit=True, dailyTarget=3)
    ana.add("/todos", projectID=flat, title="Sweep", habit=True)
    to_buy, unpaid = [], []
    network = new_relay(server)
    phone = new_phone(network, **DESKTOP)
    phone.context.add_init_script(RECORDER)
    phone.sign_in("Ana", f"/projects/{flat}").keeps_all(ana)
    network.set("drop")

    def amount():
        return dice.choice([f"{dice.randint(1, 500)}.{dice.randint(10, 99)}", f"{dice.randint(1, 90)}+7"])

    def category():
        return dice.choice(["Tiling", "Paint"])

    for number in range(16):
        move, title = dice.choice(["plan", "plan", "buy", "buy", "habit"]), f"Thing {chr(65 + number)}"
        if move == "habit":
            dice.choice([phone.page.locator(".counter"), phone.tick("Sweep")]).click()
        elif move == "buy" and to_buy:
            phone.tick(to_buy.pop(dice.randrange(len(to_buy)))).click()
            phone.fill(quantity=dice.choice(["1", "3"]), unitPrice=amount())
            if phone.field("partPayment").is_visible():
                phone.field("partPayment").select_option("false")
            phone.save()
        else:
            when = dice.choice(["", " tomorrow", " friday !high"])
            phone.add(title=title + when, estimate=amount(), quantity="3", categoryID=category())
            to_buy.append(title)
    phone.section("Budget")
    for number in range(8):
        move, title = dice.choice(["spend", "owe", "owe", "pay", "change"]), f"Bill {number}"
        if move == "pay" and unpaid:
            phone.row(unpaid.pop()).get_by_role("button", name="Pay").click()
            phone.save()
        elif move == "change" and unpaid:
            phone.row(unpaid[0]).locator(".row-main").click()
            phone.save(amount=amount())
        else:
            phone.add(
                title=title, amount=amount(), status="paid" if move == "spend" else "pending", categoryID=category()
            )
            unpaid += [title] * (move != "spend")
    assert agrees_with_the_native_build(phone) > 200

    def look():
        for address in [f"/projects/{flat}", f"/projects/{flat}/budget", "/projects", "/habits"]:
            phone.open(address)
            expect(phone.page.locator("[data-is~=stale]")).to_have_count(0)
            phone.until("() => exchanges.length > 1")
            yield phone.page.evaluate(FIGURES)

    offline = list(look())
    network.set(None)
    phone.reload().synced()
    for foreseen, real in zip(offline, look(), strict=True):
        assert {
            (name, foreseen.get(name), real.get(name))
            for name in foreseen | real
            if foreseen.get(name) != real.get(name)
        } == set()
    assert sum(map(len, offline)) > 50


def test_both_builds_read_amounts_lines_and_words_alike(new_phone, server, ana, project):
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
    phone = new_phone(server)
    phone.context.add_init_script(RECORDER)
    phone.sign_in("Ana").until("() => exchanges.length > 1")

    kept = {
        entry["title"]: entry["words"]
        for entry in phone.context.request.get(f"/projects/{project['id']}/words.json").json()
    }
    assert ask(phone, [["words", title] for title in titles]) == [kept[title] for title in titles]
    lines = [["14", "29,95", "EUR"], ["3.5", "1,200", "JPY"], ["1000", "99,999,999.99", "USD"], ["x", "1", "EUR"]]
    assert ask(phone, [["total", *line] for line in lines]) == ["419.30", "4200", "99999999990.00", ""]

    dice = random.Random(3)
    words = ["tiles", "завтра", "ертең", "next friday", "every day", "3pm", "in 2 weeks", "31 dec", "until", "🎂"]
    words += ["!high", "#Wedding", "~€120", "~9,5", "9999-12-31", "at 7", "2-4pm", "17.02", "evening", "for 2 hours"]

    def number():
        return "".join(dice.choices("0123456789999.,+* ", k=dice.randint(1, 15)))

    def line():
        return " ".join(dice.choices(words, k=dice.randint(1, 6)))

    vectors = [["total", number(), number(), dice.choice(["EUR", "JPY", "KWD"])] for _ in range(1500)]
    vectors += [["chips", "", "", "", "2027-03-03", "", "", "", "title", line()] for _ in range(1500)]
    assert len(set(ask(phone, vectors))) > 200
    assert agrees_with_the_native_build(phone) > 3000


def test_a_waiting_day_is_written_in_kazakh(new_phone, new_relay, server, ana, project):
    server.set_time("2026-12-01T12:00:00+00:00")
    ana.patch("/account", language="kk")
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", f"/projects/{project['id']}")
    phone.keeps_all(ana)
    network.set("drop")
    phone.page.locator(".add-button").click()
    phone.fill(title="Той")
    phone.field("dueDay").evaluate(f"field => field.value = {json.dumps('2026-12-26')}")
    phone.save()
    expect(phone.row("Той").locator("[data-field=dueDay]")).to_have_text("26 желтоқсан")


@pytest.mark.parametrize("fault", [None, "drop"])
def test_a_lists_own_box_reads_what_is_typed_and_offers_both_times(new_phone, new_relay, server, ana, project, fault):
    server.set_time("2026-12-28T12:00:00+00:00")
    network = new_relay(server)
    phone = new_phone(network).sign_in("Ana", f"/projects/{project['id']}")
    phone.keeps_all(ana)
    network.set(fault)
    box, chips = phone.page.get_by_placeholder("Add a task"), phone.page.locator(".chip")
    box.fill("Dinner tomorrow at 7 for 2 hours")
    expect(chips).to_have_text(["Tue 29 December", "2 h", "At 07:00?", "At 19:00?"])
    chips.last.click()
    expect(chips).to_have_text(["Tue 29 December", "19:00", "2 h"])
    box.press("Enter")
    expect(chips).to_have_count(0)
    for line in ["Iron tonight", "Learn lace someday", "Run at 7"]:
        phone.type_todo(line)
    shown = phone.page.locator(".todo :is([data-field=title], .when [data-field])").filter(visible=True)
    rows = ["Dinner", "Tomorrow", "19:00", "2 h", "Iron", "Today", "Evening", "Learn lace", "Someday", "Run at 7"]
    expect(shown).to_have_text(rows)
    network.set(None)
    phone.reload().synced()
    expect(shown).to_have_text(rows)
    phone.open("/all-tasks")
    expect(phone.page.locator("main h2").filter(visible=True)).to_have_text(["Today", "Tomorrow", "No date", "Someday"])
