"""What the person waits for, on a slow phone with a slow network."""

import re
import socket
import socketserver
import statistics
import threading
import time
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from bench.devices import HAS_ALL, opened

ROUND_TRIP = 0.1

# From the start of the page's load to the first frame that has all of it, and to the first after the app listens.
NOTE_START = """{
    const note = name => requestAnimationFrame(() => setTimeout(() => window[name] = performance.now()));
    document.addEventListener('readystatechange', () => note('shownAfter'), { once: true });
    new MutationObserver((_, observer) => {
        if (!document.body?.classList.contains('ready')) return;
        observer.disconnect();
        note('startedAfter');
    }).observe(document, { subtree: true, attributeFilter: ['class'] });
}"""

# From a tap to the end of the first frame that shows what it did.
TAP = """async ([selector, shown]) => {
    const target = document.querySelector(selector);
    const started = performance.now();
    const frame = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    const heard = () => new Promise(resolve => document.addEventListener(shown, resolve, { once: true }));
    const drawn = shown ? heard().then(frame) : frame();
    target.click();
    await drawn;
    return performance.now() - started;
}"""


@contextmanager
def far_away(server):
    """The server behind a relay that holds back each request. DevTools' own delay spares a service worker's."""

    def pass_on(source, sink, delay):
        with suppress(OSError):
            while chunk := source.recv(1 << 20):
                time.sleep(delay)
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_RDWR)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as upstream:
                threading.Thread(target=pass_on, args=(upstream, self.request, 0), daemon=True).start()
                pass_on(self.request, upstream, far.delay)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        far = SimpleNamespace(url=f"http://127.0.0.1:{relay.server_address[1]}", delay=0)
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield far
        relay.shutdown()


def times(server, session, profile, project):
    """By name, the median of seven, in milliseconds. The app is installed and has kept everything."""
    with far_away(server) as far:
        with opened(far, session, [profile]) as [phone]:
            page = phone.install().open("/").page
            while not page.evaluate(HAS_ALL):
                page.wait_for_timeout(1000)
        far.delay = ROUND_TRIP
        with opened(far, session, [profile]) as [phone]:
            phone.install().context.add_init_script(NOTE_START)
            phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            rounds = [one_round(phone, project) for _ in range(7)]
    return {name: statistics.median(taken[name] for taken in rounds) for name in rounds[0]}


def one_round(phone, project):
    page = phone.page

    def tap(selector, shown="hub:navigate"):
        page.wait_for_timeout(2500)
        return page.evaluate(TAP, [selector, shown])

    phone.open("/projects").open("/").until("() => window.startedAfter")
    return {
        "The installed app starts, and shows Today": page.evaluate("shownAfter"),
        "  it starts to take taps": page.evaluate("startedAfter"),
        "A tick on Today": tap(".on-day .tick:not(:checked)", shown=None),
        "Upcoming opens": tap("[data-part=tab][data-key=upcoming]"),
        "More opens": tap("[data-part=tab][data-key=more]"),
        "Projects opens": tap("[data-part=tab][data-key=projects]"),
        "A project of 100 tasks opens": tap(f'main [href="/projects/{project}"]'),
        "A tick in it": tap(".open-todos > li:not(:has(.estimate)) .tick:not(:checked)", shown=None),
        "Its budget opens": tap('.sections [href$="/budget"]'),
        "Today opens": tap("[data-part=tab][data-key=today]"),
    }


def first_screen_kilobytes(server, session):
    """Today with its style sheet, its scripts and its icons, as they cross the network."""
    html = server.request("GET", "/", headers=session).body.decode()
    paths = {"/", *re.findall(r'"(/assets/[^"#]+\.(?:css|js|svg))', html)}
    headers = session | {"Accept-Encoding": "gzip"}
    return sum(len(server.request("GET", path, headers=headers).body) for path in paths) / 1000
