"""What real browsers cost the server."""

import shutil
import statistics
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from bench.measure import cpu_seconds
from support.phone import Phone, launch_profile

HAS_ALL = "() => JSON.parse(localStorage.kept ?? '{}').cursor"


@contextmanager
def opened(server, session, profiles):
    """A phone for each folder, which holds all that its browser stores."""
    with sync_playwright() as playwright:
        phones = [Phone(playwright, launch_profile(playwright, profile), server) for profile in profiles]
        name, value = session["Cookie"].split("=")
        for phone in phones:
            phone.context.add_cookies([{"name": name, "value": value, "url": server.url}])
        yield phones
        for phone in phones:
            phone.context.close()


def first_visit(server, session, profile):
    """The seconds until a new device shows Today, and until it keeps everything."""
    with opened(server, session, [profile]) as [phone]:
        started = time.perf_counter()
        phone.open("/")
        shown = time.perf_counter() - started
        while not phone.page.evaluate(HAS_ALL):
            phone.page.wait_for_timeout(2000)
        return shown, time.perf_counter() - started


def twenty_edits(server, session, profile, project):
    """The server's CPU seconds. Four copies of the device are open, and the first adds and ticks tasks."""
    copies = [shutil.copytree(profile, f"{profile}-{number}", symlinks=True) for number in range(4)]
    with opened(server, session, copies) as phones:
        for phone, address in zip(
            phones, [f"/projects/{project}", f"/projects/{project}/budget", "/", "/calendar"], strict=True
        ):
            phone.open(address)
        editor = phones[0]
        editor.page.wait_for_timeout(20_000)
        before, started = cpu_seconds(server.process), time.monotonic()
        for number in range(20):
            if number % 2 == 0:
                editor.type_todo(f"Edit {number}")
            else:
                editor.tick(f"Edit {number - 1}").click()
            editor.page.wait_for_timeout(max(0, started + number + 1 - time.monotonic()) * 1000)
        editor.page.wait_for_timeout(60_000)
        spent = cpu_seconds(server.process) - before
        whole_list = f"/projects/{project}?limit=all"
        for phone in phones:
            phone.until("async kept => (await (await caches.match(kept))?.text())?.includes('Edit 18')", whole_list)
        return spent


def minute_of_typing(server, session, profile, client, project):
    """The kilobytes that go up and come down, with their headers, while a Russian text of 100,000 words is typed in."""
    body = "\n\n".join(
        " ".join(["Она открыла окно, и комната наполнилась запахом мокрой сирени снова."] * 10) for _ in range(1000)
    )
    text = client.add("/documents", projectID=project, name="Novel", body=body)["id"]
    with opened(server, session, [profile]) as [phone]:
        area = phone.open(f"/documents/{text}").editor()
        phone.page.wait_for_timeout(20_000)
        area.press("ControlOrMeta+End")
        requests, typed, end = [], "", time.monotonic() + 60
        phone.context.on("requestfinished", lambda request: requests.append(request))
        while time.monotonic() < end:
            typed += (letter := "далее "[len(typed) % 6])
            phone.page.keyboard.insert_text(letter)
            phone.page.wait_for_timeout(200)
        sizes = [request.sizes() for request in list(requests)]
        phone.page.wait_for_timeout(10_000)
        assert client.get(f"/documents/{text}")["body"] == body + typed
        return [
            sum(size[f"{way}HeadersSize"] + size[f"{way}BodySize"] for size in sizes) / 1000
            for way in ["request", "response"]
        ]


SCROLL = """async () => {
    const gaps = [];
    for (let last = await new Promise(requestAnimationFrame); gaps.length < 200; scrollBy(0, 120)) {
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
    }
    return gaps.sort((a, b) => a - b)[190];
}"""

UNTIL_DRAWN = """async (steps) => {
    const times = [];
    for (const [selector, value] of steps) {
        const [target, started] = [document.querySelector(selector), performance.now()];
        const counts = () => document.querySelector('.headcount').textContent;
        const before = counts();
        if (value === null) target.click();
        else Object.assign(target, {value}).dispatchEvent(new Event('input', {bubbles: true}));
        do await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
        while (value === null && counts() === before);
        times.push(performance.now() - started);
        await new Promise(resolve => setTimeout(resolve, 1000));
    }
    return times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
}"""


def guest_list(server, session, profile, project):
    """In milliseconds: the 95th percentile of frames while it scrolls, and the medians for a filter and for a reply."""
    with opened(server, session, [profile]) as [phone]:
        page = phone.open(f"/projects/{project}/guests").page
        while not page.evaluate(HAS_ALL):
            page.wait_for_timeout(1000)
        frame = page.evaluate(SCROLL)
        page.evaluate("scrollTo(0, 0)")
        typing = [["[data-part=words]", words] for words in ["g", "guest 1", "guest 12", "guest", ""]]
        return frame, page.evaluate(UNTIL_DRAWN, typing), page.evaluate(UNTIL_DRAWN, [[".reply.asked", None]] * 5)


OPEN_TEXT = """async (address) => {
    const main = document.querySelector('script[type=module]').src;
    const { navigate } = await import(main.replace('main.js', 'page/navigation.js'));
    const started = performance.now();
    await navigate(address);
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    return document.querySelector('.cm-line') && performance.now() - started;
}"""

TIME_KEYS = """() => {
    window.keyTimes = [];
    addEventListener('keydown', ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => keyTimes.push(performance.now() - timeStamp))), true);
}"""


def long_text(server, session, profile, text):
    """In milliseconds: the median time to open it, and from a key to its frame the median and the 95th percentile."""
    with opened(server, session, [profile]) as [phone]:
        page = phone.open("/").page
        while not page.evaluate(HAS_ALL):
            page.wait_for_timeout(1000)
        opening = [phone.open("/").page.evaluate(OPEN_TEXT, f"/documents/{text}") for _ in range(5)]
        phone.editor().press("ControlOrMeta+End")
        page.wait_for_timeout(2000)
        page.evaluate(TIME_KEYS)
        page.keyboard.type(" and then the tide came in" * 6, delay=120)
        keys = page.evaluate("keyTimes")
        return statistics.median(opening), statistics.median(keys), statistics.quantiles(keys, n=20)[-1]
