"""Both adapters, against stand-ins for the providers."""

import json
import threading

import pytest
from jsonschema import Draft202012Validator
from playwright.sync_api import expect

from support.server import eventually

PATHS = {"openai": "/v1/chat/completions", "anthropic": "/v1/messages"}
PLAN = {
    "name": "Garden party",
    "items": [
        {"type": "category", "title": "Food", "price": 200},
        {
            "type": "todo",
            "title": "Order cake",
            "checklist": "To buy",
            "category": "food",
            "daysFromToday": 10,
            "price": 45.555,
        },
        {"type": "todo", "title": "Hire a <b>llama</b>", "checklist": "To buy", "daysFromToday": 1e30, "price": -5},
        {"type": "habit", "title": "Water the lawn", "checklist": "Garden", "timesAWeek": 3},
        {"type": "todo", "title": "order CAKE"},
        {"type": "expense", "title": "Nonsense"},
        {"type": "subtask", "title": "Ring the baker"},
        "not an item",
    ],
}


def reply(provider, text, end=None):
    if provider == "anthropic":
        return {"content": [{"type": "thinking"}, {"type": "text", "text": text}], "stop_reason": end or "end_turn"}
    return {"choices": [{"finish_reason": end or "stop", "message": {"content": text, "refusal": None}}]}


def set_up(phone, site, provider, **fields):
    site.serve(PATHS[provider], json.dumps(reply(provider, json.dumps(PLAN))))
    form = {"provider": provider, "address": f"http://{site.host}", "model": "small", "key": "sk-secret"} | fields
    page = phone.context.request.post("/settings/services/ai", form=form).text()
    assert ("The connection works" in page, "sk-secret" in page) == (True, False)


@pytest.mark.parametrize("provider", PATHS)
def test_a_draft_is_corrected_accepted_and_undone(phone, server, site, ana, provider):
    set_up(phone, site, provider)
    server.set_time("2027-03-01T12:00:00+00:00")
    ana.call("PATCH", "/journal/2027-03-01", {"body": "Private worry"})
    page = phone.open("/projects#new").page
    phone.sheet.get_by_role("link", name="Generate with AI").click()
    expect(page.locator("#sent")).to_contain_text("goes to 127.0.0.1")
    for label, text in {
        "What do you want to do?": "A party for 20",
        "Target date": "2027-04-01",
        "Budget": "500",
    }.items():
        page.get_by_label(label).fill(text)
    phone.button("Draft it").click()
    expect(page.locator(".draft-item textarea")).to_have_text(
        ["Food", "Order cake", "Hire a <b>llama</b>", "Water the lawn"]
    )
    assert ana.list("/projects") == []

    _, headers, body = site.received[-1]
    sent = json.loads(body)
    assert (headers["Authorization"], sent["max_tokens"], "temperature" in sent, b"Private" in body) == (
        "Bearer sk-secret",
        16000,
        False,
        False,
    )
    assert all(fact in sent["messages"][-1]["content"] for fact in ["A party for 20", "2027-04-01", "Budget: 500.00"])
    Draft202012Validator.check_schema(
        (sent["output_config"]["format"] if provider == "anthropic" else sent["response_format"]["json_schema"])[
            "schema"
        ]
    )

    phone.ready().tick("Keep Hire a <b>llama</b>").uncheck()
    page.locator('[name="title1"]').fill("Order lemon cake")
    phone.button("Add what is ticked").click()
    expect(phone.titles()).to_have_text(["Order lemon cake", "Water the lawn"])
    (cake, lawn), (food,) = ana.list("/todos"), ana.list("/categories")
    assert (cake["dueDay"], cake["daysBeforeTarget"], cake["estimate"]["amount"], cake["categoryID"]) == (
        "2027-03-11",
        21,
        "45.56",
        food["id"],
    )
    assert (lawn["weeklyQuota"], food["limit"]) == (3, "200.00")
    phone.button("Undo").click()
    eventually(lambda: phone.page.evaluate("1") and ana.list("/projects") == [])
    assert "sk-secret" not in server.log.read_text()


@pytest.mark.parametrize("provider", PATHS)
def test_each_failure_has_its_message_and_costs_no_allowance(phone, site, ana, project, provider):
    set_up(phone, site, provider, allowance="1", seconds="2")
    todo = ana.add("/todos", projectID=project["id"], title="Cake")
    cut, refused = ("max_tokens", "refusal") if provider == "anthropic" else ("length", "content_filter")

    def outcome(answer, **options):
        site.serve(PATHS[provider], json.dumps(answer), **options)
        plan = ana.add("/plans", todoID=todo["id"])["id"]
        return eventually(lambda: (found := ana.get(f"/plans/{plan}"))["ready"] and found)

    gate = threading.Event()
    for answer, options, words in [
        (reply(provider, '{"items": [{"ty', cut), {}, "cut off"),
        (reply(provider, "", refused), {}, "declined"),
        (reply(provider, "Sure! First, buy a cake."), {}, "nothing usable"),
        ({}, {"status": 429, "Retry_After": "17"}, "in 17 s"),
        ({"error": {"code": "insufficient_quota"}}, {"status": 429}, "out of credit"),
        ({}, {"status": 401}, "refused the key"),
        ({"error": {"message": "No model for sk-secret"}}, {"status": 404}, "404 No model for …"),
        ({}, {"gate": gate}, "too long"),
    ]:
        failed = outcome(answer, **options)
        assert words in failed["problem"]
    gate.set()
    site.serve(PATHS[provider], json.dumps(reply(provider, f"```json\n{json.dumps(PLAN)}\n```")))
    phone.open(f"/plans/{failed['id']}").button("Try again").click()
    expect(phone.page.locator(".draft-item")).to_have_count(1)
    phone.ready().button("Add what is ticked").click()
    expect(phone.row("Cake")).to_contain_text("0 of 1")
    assert "this month’s drafts" in ana.send("POST", "/plans", {"text": "More"}).json["error"]["message"]


def test_a_slow_draft_shows_progress_and_is_cancelled(phone, site, project):
    set_up(phone, site, "openai")
    site.serve(PATHS["openai"], gate=(gate := threading.Event()))
    phone.open(f"/plans/new?projectID={project['id']}").page.locator("textarea").fill("More flowers")
    expect(phone.page.locator("#sent")).to_contain_text("Project: Wedding")
    phone.button("Draft it").click()
    expect(phone.page.get_by_role("timer")).to_contain_text("Drafting")
    draft = phone.page.url
    phone.button("Cancel").click()
    expect(phone.page.locator("textarea")).to_have_value("More flowers")
    gate.set()
    assert phone.context.request.get(draft).status == 404


def test_with_no_provider_the_closest_templates_are_offered(phone, new_phone, server, ben):
    phone.open("/projects").page.locator(".add-button").click()
    phone.fill(name="Our wedding")
    phone.sheet.get_by_role("link", name="Generate with AI").click()
    expect(phone.page.locator("main textarea")).to_have_value("Our wedding")
    expect(phone.titles().first).to_contain_text("Wedding")
    phone.page.locator("main textarea").fill("We are renovating the kitchen")
    phone.button("Find templates").click()
    expect(phone.titles().first).to_contain_text("enovation")
    assert (
        new_phone(server).sign_in("Ben").context.request.post("/settings/services/ai", form={"remove": "true"}).status
        == 404
    )


def test_a_draft_is_asked_for_once_with_its_fields_in_our_order(phone, site, ana):
    set_up(phone, site, "openai")
    first, again = (ana.send("POST", "/plans", {"text": "A party"}, {"Idempotency-Key": "k"}) for _ in range(2))
    assert (first.status, again.json["id"]) == (202, first.json["id"])
    eventually(lambda: len(site.received) == 2)
    schema = json.loads(site.received[-1][2])["response_format"]["json_schema"]["schema"]
    assert list(schema["properties"]) == ["name", "items"]
    assert list(schema["properties"]["items"]["items"]["properties"])[:3] == ["type", "title", "checklist"]


def test_an_error_inside_a_list_is_told_and_a_lower_cap_is_tried(phone, site, ana):
    set_up(phone, site, "openai")
    site.serve(PATHS["openai"], '[{"error": {"code": 400, "message": "max_tokens is too large"}}]', status=400)
    plan = ana.add("/plans", text="A party")
    assert "max_tokens is too large" in eventually(lambda: ana.get(f"/plans/{plan['id']}")["problem"])
    eventually(lambda: [json.loads(body)["max_tokens"] for *_, body in site.received[1:]] == [16000, 4000])


def test_a_server_that_takes_less_is_asked_for_less(phone, site, ana):
    def answer(request):
        sent = json.loads(request.body)
        objections = {
            "Use 'max_completion_tokens' instead": "max_tokens" in sent,
            "This response_format type is unavailable": sent["response_format"]["type"] != "json_object",
        }
        if objection := next((words for words, holds in objections.items() if holds), None):
            return 400, {}, json.dumps({"error": {"message": objection}}).encode(), None
        parts = [{"type": "thinking"}, {"type": "text", "text": json.dumps(PLAN)}]
        return 200, {}, json.dumps(reply("openai", parts)).encode(), None

    set_up(phone, site, "openai")
    site.pages.clear()
    site.answer = answer
    plan = ana.add("/plans", text="A party")
    assert eventually(lambda: (now := ana.get(f"/plans/{plan['id']}"))["ready"] and now)["name"] == "Garden party"
