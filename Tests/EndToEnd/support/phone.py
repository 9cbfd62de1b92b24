"""A real Chromium, by default as an iPhone."""

import shutil
from types import SimpleNamespace

from playwright.sync_api import expect

from support.server import HOME_ADDRESS, PASSWORD, eventually

expect.set_options(timeout=20_000)

NAME_RULES = f"MAP laptop.local {HOME_ADDRESS}, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.*"
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False, "device_scale_factor": 1}
PASTE = """(editor, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    clipboardData.setData('text/plain', html.replace(/<[^>]*>/g, ''));
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}"""


def launch(playwright, *flags, whole=False, env=None):
    """By default the headless shell: the same engine without the window, which takes a third of the tests' time."""
    return playwright.chromium.launch(**launch_options(flags, whole), env=env)


def launch_profile(playwright, folder):
    """Like a browser, but its one context stores everything in `folder`."""
    start = playwright.chromium.launch_persistent_context
    return SimpleNamespace(new_context=lambda **options: start(folder, **launch_options(), **options))


def launch_options(flags=(), whole=False):
    shell = None if whole else shutil.which("chromium-headless-shell")
    path = shell or shutil.which("chromium") or shutil.which("google-chrome")
    quiet = ["--disable-background-networking", "--disable-component-update"]
    program = {"executable_path": path} if path else {"channel": "chrome"}
    return program | {"args": [*quiet, *flags, f"--host-resolver-rules={NAME_RULES}"]}


class Phone:
    def __init__(self, playwright, browser, server, **options):
        device = playwright.devices["iPhone 13"] | {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 1}
        del device["default_browser_type"]
        self.server = server
        self.context = browser.new_context(**(device | {"base_url": server.url, "locale": "en-GB"} | options))
        self.page = self.context.new_page()
        self.sheet = self.page.locator("dialog")
        self.notices = self.page.locator("#notices")
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))

    def sign_in(self, name, path="/"):
        self.context.request.post("/sign-in", form={"name": name, "password": PASSWORD})
        return self.open(path)

    def install(self):
        """From now on its pages are as in an app on an iPhone's home screen."""
        self.context.add_init_script("navigator.standalone = true")
        return self

    def hold_rules(self):
        """As on a slow network, they come only with `release_rules`. The service worker must be blocked."""
        self.held = []
        self.page.route("**/rules.wasm", lambda route: self.held.append(route))
        return self

    def release_rules(self):
        """Waits until the page has heard of the rules, and then of their ledgers."""
        self.page.evaluate("window.news = 0, document.addEventListener('hub:rules', () => news++)")
        eventually(lambda: self.page.evaluate("1") and self.held)[-1].continue_()
        self.until("() => news >= 2")

    def open(self, path):
        self.page.goto(path)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.locator("body.ready").wait_for(state="attached")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).filter(visible=True)

    def field(self, name):
        return self.sheet.locator(f'#sheet-form [name="{name}"]')

    def row(self, title):
        return self.page.locator("main .row-title").filter(has_text=title).locator("xpath=ancestor::li[1]")

    def titles(self, within="main"):
        return self.page.locator(f"{within} .row-title").filter(visible=True)

    def tick(self, title):
        return self.page.get_by_role("checkbox", name=title, exact=True).filter(visible=True)

    def tab(self, name):
        self.page.get_by_role("navigation", name="Main").get_by_role("link", name=name, exact=True).click()

    def section(self, name):
        sections = self.page.get_by_role("navigation", name="Sections")
        link = sections.get_by_role("link", name=name)
        sections.wait_for()
        if not link.is_visible():
            sections.locator("summary").click()
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def reveal(self, control):
        """Opens the fold or the panels in which a sheet's control lies."""
        for panel in control.locator("xpath=ancestor::*[@data-part='panel']").all():
            if not panel.is_visible():
                self.sheet.locator(f'[data-part=chip][data-key="{panel.get_attribute("data-key")}"]').click()
        if control.locator("xpath=ancestor::details[not(@open)]").count():
            control.locator("xpath=ancestor::details/summary").click()
        return control

    def delete(self):
        """The record whose sheet is open."""
        self.reveal(self.sheet.locator("button", has_text="Delete").last).click()

    def fill(self, **values):
        """Fills the open sheet. A menu takes an option's text, and radio buttons a value."""
        for name, value in values.items():
            control = self.field(name).first
            if not control.is_visible():
                control.wait_for(state="attached")
                self.reveal(control)
            if control.get_attribute("type") == "radio":
                self.sheet.locator(f'[name="{name}"][value="{value}"]').check()
            elif control.evaluate("control => control.localName") == "select":
                control.select_option(label=value)
            else:
                control.fill(value)

    def submit(self):
        self.sheet.locator('[form="sheet-form"]').click()

    def save(self, **values):
        self.fill(**values)
        self.submit()
        expect(self.sheet).to_have_count(0)

    def add(self, **values):
        self.page.locator(".add-button").click()
        self.save(**values)

    def type_todo(self, title, checklist=0):
        box = self.page.get_by_placeholder("Add a task").nth(checklist)
        box.fill(title)
        box.press("Enter")

    def paste(self, box, text):
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        box.click()
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        box.press("ControlOrMeta+V")

    def editor(self):
        return self.page.get_by_role("textbox", name="Text", exact=True)

    def has_text(self, text):
        """The editor holds just this, marks and all."""
        self.until("text => document.querySelector('.note-body')?.value === text", text)

    def paste_html(self, html):
        self.editor().evaluate(PASTE, html)

    def download(self, link, within=None):
        with self.page.expect_download() as started:
            (within or self.page).get_by_role("link", name=link).click()
        return started.value.path()

    def until(self, expression, argument=None, seconds=20):
        for _ in range(seconds * 20):
            if self.page.evaluate(expression, argument):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"It never became true: {expression}")

    def outbox(self, is_wanted):
        """Waits until the changes that are stored in the browser meet a condition, given as JavaScript."""
        self.until(f"""async () => {{
            const main = document.querySelector('script[type=module]').src;
            await (await import(main.replace('main.js', 'outbox/outbox.js'))).stored();
            return ({is_wanted})(await (await import(main.replace('main.js', 'outbox/storage.js'))).loadChanges());
        }}""")

    def synced(self):
        """Waits until every change has arrived, and the page is the server's own again."""
        self.outbox("""all => all.every(change => change.state !== 'waiting'
            && (change.cursor ?? 0) <= JSON.parse(document.querySelector('#app').dataset.page).cursor)""")

    def knows_rules(self):
        """Waits for the rules and their ledgers, without which nothing is foreseen."""
        self.until("""async () => {
            const main = document.querySelector('script[type=module]').src;
            return (await import(main.replace('main.js', 'rules/ledgers.js'))).hasOpening();
        }""")

    def kept(self):
        """Waits until the service worker has a copy of this page."""
        self.until("() => !!navigator.serviceWorker.controller")
        self.until("async () => !!(await caches.match(location.href, {ignoreVary: true}))")

    def keeps_all(self, client):
        """Comes back to the app, and waits until the device has all that the server lists for it, as it is now."""
        cursor = int(client.get("/changes")["cursor"])
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        self.until("cursor => JSON.parse(localStorage.kept ?? '{}').cursor >= cursor", cursor, seconds=90)

    def invite(self, role="editor"):
        """From a project's page. Answers with the link."""
        self.page.get_by_role("link", name="People").click()
        self.page.locator(f'main [name="role"][value="{role}"]').check()
        self.button("Make an invitation").click()
        link = self.page.locator(".secret").first.inner_text()
        self.ready()
        return link

    def join(self, link, name="Ben"):
        self.open(link[link.index("/join") :])
        self.page.locator('[name="name"]').fill(name)
        self.page.locator('[name="password"]').fill(PASSWORD)
        self.page.locator("form button").click()
        self.page.locator(".project-header").wait_for()
        return self.ready()

    def touch(self, start, end, hold=0):
        """Moves a finger from one point to another, as real touch input."""
        session = self.context.new_cdp_session(self.page)

        def send(kind, *points):
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
            )

        send("touchStart", start)
        if hold:
            self.page.locator(".dragging").wait_for()
        for step in range(1, 11):
            send("touchMove", tuple(a + (b - a) * step / 10 for a, b in zip(start, end, strict=True)))
        send("touchEnd")

    def point(self, locator, across=0.5, down=0.5):
        self.until("() => document.getAnimations().every(animation => animation.playState !== 'running')")
        box = locator.bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down
