"""The ways in which a phone reaches the server: the local network, HTTPS, and Safari's engine."""

import os
import re

from playwright.sync_api import expect
from selenium.webdriver.common.keys import Keys

from support.phone import Phone, launch
from support.qr import scan
from support.server import PASSWORD, ROOT, eventually, free_port, running


def test_the_qr_code_holds_the_printed_link(start_server, tmp_path):
    server = start_server("--lan", "--host", "127.0.0.1")
    lines = []
    while "HTTPS" not in (line := server.process.stdout.readline()):
        lines += re.findall(r"107m(.*)\x1b", line)
    rows = [[0 if square in dark else 255 for square in line] for line in lines for dark in ("▀█", "▄█")]
    pixels = b"".join(bytes(shade for shade in row for _ in range(6)) * 6 for row in rows)
    (tmp_path / "code.pgm").write_bytes(f"P5 {len(rows[0]) * 6} {len(rows) * 6} 255\n".encode() + pixels)
    assert scan(tmp_path / "code.pgm") == server.link


def test_the_main_journey_through_caddy(chromium, start_server, tmp_path):
    port = free_port()
    origin = f"https://localhost:{port}"
    server = start_server("--public-url", origin, "--trusted-proxy", "127.0.0.1")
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
        expect(phone.page.get_by_text("£380 remaining")).to_be_visible()
        expect(phone.notices).to_contain_text("1 change waiting")
        server.start()
        phone.synced()
        assert ([todo["done"] for todo in ana.list("/todos")], phone.errors) == ([True, False], [])


def test_the_main_journey_in_webkit(webkit, server):
    webkit.sign_in("Ana", server.link)
    webkit.shows("Skip")
    # WebKit's install can hang if the page is left in the very instant that it is answered (docs/phone.md).
    webkit.has_worker()
    webkit.driver.get(f"{server.url}/projects")
    webkit.add(name="Wedding")
    webkit.type_in(".add-row input[name=title]", f"Book venue{Keys.ENTER}Cake{Keys.ENTER}")
    ana = server.client("Ana")
    eventually(lambda: len(ana.list("/todos")) == 2)
    webkit.click('.tick[aria-label="Book venue"]')
    webkit.shows("1 of 2")
    project = ana.list("/projects")[0]["id"]
    ana.add("/todos", projectID=project, title="From the laptop")
    webkit.shows("From the laptop")
    webkit.click('.sections a[href$="/budget"]')
    webkit.shows("Forecast")
    webkit.add(title="Deposit", amount="120.50")
    webkit.shows("Deposit")
    eventually(lambda: ana.get(f"/projects/{project}/budget")["paid"] == "120.50")
    cursor = int(ana.get("/changes")["cursor"])
    webkit.driver.refresh()
    eventually(
        lambda: webkit.driver.execute_script("return JSON.parse(localStorage.kept ?? '{}').cursor") == cursor, 90
    )

    server.stop()
    webkit.driver.get(f"{server.url}/projects/{project}")
    webkit.click('.tick[aria-label="Cake"]')
    webkit.shows("1 change waiting")
    webkit.click('[data-part=tab][data-key="search"]')
    webkit.type_in("#search input", "depos")
    webkit.shows("Deposit")
    server.start()
    eventually(lambda: ana.get(f"/projects/{project}")["progress"] == 66)
