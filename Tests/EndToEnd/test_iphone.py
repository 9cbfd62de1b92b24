"""What an iPhone does differently, as far as Chromium can be made to do the same."""

import re
import struct
import subprocess

import pytest
from playwright.sync_api import expect

from support.server import eventually
from support.site import png

# WebKit's bug 319985: a File is sent without its bytes, though a Blob is not.
LOSE_FILES = """() => {
    const append = FormData.prototype.append;
    FormData.prototype.append = function (name, value, ...rest) {
        append.call(this, name, value instanceof File ? new File([], value.name) : value, ...rest);
    };
}"""

SHARE_SHEET = """
    window.shared = [];
    window.isTapFresh = true;
    navigator.share = async ({ files: [file] }) => {
        if (!isTapFresh) throw new DOMException('', 'NotAllowedError');
        shared.push([file.name, file.type, await file.slice(0, 4).text()]);
    };"""


def add_picture(phone, name, media_type, content):
    phone.page.locator('.upload [type="file"]').set_input_files(
        {"name": name, "mimeType": media_type, "buffer": content}
    )


def test_a_photo_that_waited_arrives_whole(phone, server, ana, project):
    photo = png(300, 200)
    phone.open(f"/projects/{project['id']}/documents").kept()
    server.stop()
    add_picture(phone, "tiles.png", "image/png", photo)
    phone.outbox("all => all.length === 1")
    phone.reload().page.evaluate(LOSE_FILES)
    server.start()
    [document] = eventually(lambda: ana.list("/documents"))
    assert ana.send("GET", f"/documents/{document['id']}/file").body == photo


@pytest.mark.parametrize(
    ("content", "headers", "problem"),
    [(b"", {}, "empty"), (b"", {"Upload-Size": "9"}, "whole"), (b"half", {"Upload-Size": "8"}, "whole")],
)
def test_a_file_that_comes_without_all_its_bytes_is_refused(phone, ana, project, content, headers, problem):
    form = {
        "projectID": project["id"],
        "name": "a.png",
        "file": {"name": "a.png", "mimeType": "image/png", "buffer": content},
    }
    answer = phone.context.request.post("/documents", multipart=form, headers=headers | {"Accept": "application/json"})
    assert (answer.status, problem in answer.json()["error"]["message"], ana.list("/documents")) == (422, True, [])


def test_a_heic_is_converted_by_the_device_that_can_read_it(phone, ana, project):
    # Chromium reads no HEIC. A BMP stands in: the browser can decode it, and the server cannot.
    pixels = bytes([40, 90, 200]) * 16
    bitmap = (
        b"BM"
        + struct.pack("<IIIIiiHHIIiiII", 54 + len(pixels), 0, 54, 40, 4, 4, 1, 24, 0, len(pixels), 0, 0, 0, 0)
        + pixels
    )
    phone.open(f"/projects/{project['id']}/ideas")
    add_picture(phone, "IMG_1.HEIC", "image/heic", bitmap)
    [idea] = eventually(lambda: ana.list("/ideas"))
    assert eventually(lambda: ana.send("GET", f"/ideas/{idea['id']}/picture").body.startswith(b"\xff\xd8"))


def test_a_date_and_a_time_can_be_cleared(phone, ana, project):
    todo = ana.add("/todos", projectID=project["id"], title="Cake", dueDay="2027-03-08", dueTime="17:00")
    phone.open(f"/projects/{project['id']}/checklists#{todo['id']}")
    phone.reveal(phone.field("dueDay"))
    clear = phone.sheet.locator(".picker button").filter(visible=True)
    for left in [1, 0]:
        clear.last.click()
        expect(clear).to_have_count(left)
    phone.save()
    phone.synced()
    assert [ana.get(f"/todos/{todo['id']}")[name] for name in ["dueDay", "dueTime"]] == [None, None]


def test_the_installed_app_shares_files_and_stays_where_it_is(phone, ana, project):
    phone.install().context.add_init_script(SHARE_SHEET)
    address = f"/projects/{project['id']}/budget"
    phone.open(address).page.get_by_role("link", name="Budget as PDF").click()
    phone.until("() => shared.length === 1")
    assert phone.page.evaluate("shared[0].slice(1)") == ["application/pdf", "%PDF"]
    assert (phone.page.evaluate("shared[0][0]").startswith("Wedding"), phone.page.url.endswith(address)) == (True, True)

    note = ana.add("/notes", projectID=project["id"], title="Links", body="[Everything](/export.zip)")
    phone.open(f"/notes/{note['id']}").page.evaluate("isTapFresh = false")
    phone.page.get_by_role("link", name="Everything").click()
    expect(phone.notices).to_contain_text("Tap it again")
    phone.page.evaluate("isTapFresh = true")
    phone.page.get_by_role("link", name="Everything").click()
    phone.until("() => shared[0]?.[1] === 'application/zip'")


def test_every_page_of_a_pdf_is_shown(phone, ana, project):
    for number in range(70):
        ana.add("/expenses", projectID=project["id"], title=f"Chair {number}", amount="5")
    pdf = phone.context.request.get(f"/projects/{project['id']}/budget.pdf").body()
    count = int(re.search(rb"Pages: +(\d+)", subprocess.check_output(["pdfinfo", "-"], input=pdf))[1])
    phone.open(f"/projects/{project['id']}/documents")
    add_picture(phone, "contract.pdf", "application/pdf", pdf)
    add_picture(phone, "broken.pdf", "application/pdf", pdf[:200])
    phone.synced()
    whole, broken = ana.list("/documents")

    pages = phone.open(f"/documents/{whole['id']}").page.locator(".pdf-page")
    expect(pages).to_have_count(count)
    pages.last.scroll_into_view_if_needed()
    phone.until("() => [...document.querySelectorAll('.pdf-page')].at(-1).naturalHeight === 1800")
    assert (count > 1, phone.context.request.get(f"/documents/{whole['id']}/pages/{count + 1}").status) == (True, 404)
    expect(phone.open(f"/documents/{broken['id']}").page.get_by_text("can’t be shown here")).to_be_visible()


def test_a_browser_without_our_colours_is_told_so(new_phone, server):
    def as_if_unsupported(route):
        route.fulfill(
            content_type="text/css",
            body=re.sub(r"(@supports ?\(color: ?)light-dark", r"\1unknown", route.fetch().text()),
        )

    phone = new_phone(server)
    warning = phone.open("/sign-in").page.get_by_text("iOS 17.5 or later")
    expect(warning).to_be_hidden()
    phone.page.route("**/app.css", as_if_unsupported)
    phone.reload()
    expect(warning).to_be_visible()


def test_the_keyboard_is_asked_for_inside_the_tap_and_nothing_typed_meanwhile_is_lost(new_phone, server, ana):
    phone = new_phone(server, service_workers="block").sign_in("Ana", "/more")
    held = []
    phone.page.route("**/search", lambda route: held.append(route))
    phone.tab("Search")
    assert phone.page.evaluate("document.activeElement.localName") == "input"
    phone.page.keyboard.type("ca")
    eventually(lambda: phone.page.evaluate("1") and held)[0].continue_()
    expect(phone.page.locator("#search input")).to_be_focused()
    expect(phone.page.locator("#search input")).to_have_value("ca")


@pytest.mark.parametrize("width", [844, 932])
def test_nothing_lies_under_the_notch_when_held_sideways(new_phone, server, ana, project, width):
    ana.add("/todos", projectID=project["id"], title="Cake")
    phone = new_phone(server, viewport={"width": width, "height": 400})
    phone.context.new_cdp_session(phone.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 59, "right": 59}}
    )
    phone.sign_in("Ana", f"/projects/{project['id']}")
    boxes = [
        part.bounding_box()
        for part in phone.page.locator("h1, .tab, .add-button, main .card").filter(visible=True).all()
    ]
    assert (min(box["x"] for box in boxes) >= 59, max(box["x"] + box["width"] for box in boxes) <= width - 59) == (
        True,
        True,
    )
