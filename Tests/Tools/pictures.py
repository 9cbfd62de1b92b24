import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from support.phone import DESKTOP, Phone, launch
from support.server import ROOT, Server

PICTURES = ROOT / "docs/pictures"


def shoot(phone, screen):
    phone.open(screen).until("() => [...document.images].every(image => image.complete || !image.checkVisibility())")
    return phone.page.screenshot()


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    server = Server(Path(folder), "--demo").start()
    try:
        browser = launch(playwright)
        homes = {project["name"]: f"/projects/{project['id']}" for project in server.client("demo").list("/projects")}
        wedding, knight = homes["Wedding"], homes["Forest knight"]
        phone = Phone(playwright, browser, server).open(server.link)
        shots = [shoot(phone, screen) for screen in ["/", knight, f"{wedding}/guests", f"{wedding}/budget"]]
        sheet = browser.new_page(viewport={"width": 1660, "height": 884})
        images = (
            f'<img style="border-radius:28px" src="data:image/png;base64,{base64.b64encode(s).decode()}">'
            for s in shots
        )
        sheet.set_content(f'<body style="display:flex;gap:20px;margin:20px;background:#e8e3da">{"".join(images)}')
        sheet.screenshot(path=PICTURES / "phone.png")
        desk = Phone(playwright, browser, server, color_scheme="dark", **DESKTOP).open(server.link)
        (PICTURES / "desktop.png").write_bytes(shoot(desk, f"{wedding}/budget"))
    finally:
        server.stop()
