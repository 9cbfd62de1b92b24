"""The ways in which a phone reaches the server: the local network, HTTPS, and Safari's engine."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from support.phone import Phone, launch
from support.server import PASSWORD, ROOT, eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return holder.getsockname()[1]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_the_qr_code_holds_the_printed_link(start_server, tmp_path):
    server = start_server("--lan")
    lines = []
    while "HTTPS" not in (line := server.process.stdout.readline()):
        lines += re.findall(r"107m(.*)\x1b", line)
    rows = [[0 if square in dark else 255 for square in line] for line in lines for dark in ("▀█", "▄█")]
    pixels = b"".join(bytes(shade for shade in row for _ in range(6)) * 6 for row in rows)
    (tmp_path / "code.pgm").write_bytes(f"P5 {len(rows[0]) * 6} {len(rows) * 6} 255\n".encode() + pixels)
    assert (
        subprocess.check_output(["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "code.pgm"], text=True).strip()
        == server.link
    )


def test_the_main_journey_through_caddy(chromium, start_server, tmp_path):
    port = free_port()
    origin = f"https://localhost:{port}"
    server = start_server("--public-url", origin, "--trusted-proxy", "127.0.0.1", port=free_port())
    options = "admin off\nocsp_stapling off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
    (tmp_path / "Caddyfile").write_text(f"{{\n{options}\n}}\nimport {ROOT / 'Config/Caddyfile'}\n")
    variables = {
        "HUB_DOMAIN": f"localhost:{port}",
        "HUB_SERVER": f"127.0.0.1:{server.port}",
        "HOME": str(tmp_path),
        "PATH": os.environ["PATH"],
    }
    log = tmp_path / "caddy.log"
    with (
        log.open("w") as output,
        running(["caddy", "run"], cwd=tmp_path, env=variables, stderr=output),
        launch(chromium[0], "--ignore-certificate-errors") as browser,
    ):
        eventually(lambda: "certificate obtained" in log.read_text())
        phone = Phone(chromium[0], browser, server, base_url=origin, ignore_https_errors=True).open(server.link)
        phone.page.locator('[name="name"]').fill("Ana")
        phone.page.locator('[name="password"]').fill(PASSWORD)
        phone.page.locator("form button").click()
        phone.page.wait_for_url("**/welcome/1")
        assert phone.context.cookies()[0]["secure"]
        phone.open("/projects").add(name="Wedding", budget="500")
        phone.type_todo("Cake")
        phone.synced()
        ana = server.client("Ana")
        ana.add("/expenses", projectID=ana.list("/projects")[0]["id"], title="Deposit", amount="120")
        ana.add("/todos", projectID=ana.list("/projects")[0]["id"], title="Band")
        expect(phone.titles()).to_have_text(["Cake", "Band"])
        phone.keeps_all(ana)

        server.stop()
        phone.reload().tick("Cake").click()
        phone.section("Budget")
        expect(phone.page.get_by_text("$380 remaining")).to_be_visible()
        expect(phone.notices).to_contain_text("1 change waiting")
        server.start()
        phone.synced()
        assert ([todo["done"] for todo in ana.list("/todos")], phone.errors) == ([True, False], [])


@pytest.fixture
def webkit(tmp_path):
    with running(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as screen:
        variables = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "HOME": str(tmp_path),
            "PATH": os.environ["PATH"],
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        driver = webdriver.WebKitGTK(
            options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
        )
        driver.set_window_size(430, 950)
        yield driver
        driver.quit()


@pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is Linux's")
def test_the_main_journey_in_webkit(webkit, server):
    def until(step):
        return WebDriverWait(webkit, 30, 0.1, [WebDriverException]).until(step)

    def click(selector):
        until(lambda _: webkit.find_element("css selector", f"body[data-ready] {selector}").click() or True)

    def type_in(selector, text):
        until(lambda _: webkit.find_element("css selector", f"body[data-ready] {selector}").send_keys(text) or True)

    def shows(text):
        until(
            lambda _: (
                text in webkit.execute_script("return document.querySelector('dialog') ? '' : document.body.innerText")
            )
        )

    def add(**fields):
        click(".add-button")
        for name, text in fields.items():
            type_in(f'dialog [name="{name}"]', text)
        click('[form="sheet-form"]')

    webkit.get(server.link)
    type_in('[name="name"]', "Ana")
    type_in('[name="password"]', PASSWORD + Keys.ENTER)
    shows("Skip")
    webkit.get(f"{server.url}/projects")
    add(name="Wedding")
    type_in(".add-row input[name=title]", f"Book venue{Keys.ENTER}Cake{Keys.ENTER}")
    ana = server.client("Ana")
    eventually(lambda: len(ana.list("/todos")) == 2)
    click('.tick[aria-label="Book venue"]')
    shows("1 of 2")
    project = ana.list("/projects")[0]["id"]
    ana.add("/todos", projectID=project, title="From the laptop")
    shows("From the laptop")
    click('.sections a[href$="/budget"]')
    shows("Forecast")
    add(title="Deposit", amount="120.50")
    shows("Deposit")
    eventually(lambda: ana.get(f"/projects/{project}/budget")["paid"] == "120.50")
    cursor = int(ana.get("/changes")["cursor"])
    eventually(lambda: webkit.execute_script("return JSON.parse(localStorage.kept ?? '{}').cursor") == cursor, 90)

    server.stop()
    webkit.get(f"{server.url}/projects/{project}")
    click('.tick[aria-label="Cake"]')
    shows("1 change waiting")
    click('[data-tab="search"]')
    type_in("#search input", "depos")
    shows("Deposit")
    server.start()
    eventually(lambda: ana.get(f"/projects/{project}")["progress"] == 66)
