"""A phone that holds changes of a release's own app, made with no signal, while the server is upgraded."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from support.phone import Phone, launch
from support.server import EXECUTABLE, ROOT, Server, eventually

RELEASES = (ROOT / "Tests/Release/commits.txt").read_text().split()


class PhoneOfAnyRelease(Phone):
    def ready(self):
        self.page.locator("body.ready, body[data-ready]").wait_for(state="attached")
        return self


@pytest.fixture(scope="module", params=RELEASES)
def released(request):
    """The executable of that commit. Its build is kept."""
    folder = ROOT / ".build/releases" / request.param
    executable = folder / "creativityhub"
    if not executable.exists():
        source = folder / "source"
        source.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", request.param], cwd=ROOT)
        subprocess.run(["tar", "--extract", "--directory", source], input=archive, check=True)
        subprocess.run(["swift", "build", "--product", "creativityhub"], cwd=source, check=True)
        shutil.copy(source / ".build/debug/creativityhub", executable)
        shutil.rmtree(source)
    return executable


@pytest.mark.parametrize("is_left_open", [True, False], ids=["sent by the old scripts", "sent by the new"])
def test_what_waited_in_an_outbox_arrives_whole(released, tmp_path, is_left_open):
    server = Server(tmp_path)
    server.program = [released, "serve"]
    with sync_playwright() as playwright, launch(playwright) as browser:
        try:
            phone, project = work_offline(playwright, browser, server.start())
            if not is_left_open:
                phone.page.goto("about:blank")
            server.program = [EXECUTABLE, "serve"]
            ana = server.start().client("Ana")
            if not is_left_open:
                phone.open(f"/projects/{project}/checklists")
            eventually(
                lambda: phone.page.wait_for_timeout(200) or any(idea["hasPicture"] for idea in ana.list("/ideas")), 60
            )

            todos = {todo["title"]: todo["done"] for todo in ana.list("/todos")}
            assert todos == {"Tiles": True, "Grout": False}
            assert [(cost["title"], cost["amount"]) for cost in ana.list("/expenses")] == [("Spacers", "4.79")]
            assert [note["body"] for note in ana.list("/notes")] == ["2.40 x 1.85 m, and the niche"]
            phone.open(f"/projects/{project}/checklists").synced()
            expect(phone.row("Grout")).to_be_visible()
            expect(phone.page.locator(".refusal")).to_have_count(0)
            assert "are sound" in server.command("check")
        finally:
            server.stop()


def work_offline(playwright, browser, server):
    """Through the released app's own screens. It leaves the server stopped."""
    phone = PhoneOfAnyRelease(playwright, browser, server)
    post = phone.context.request.post
    post("/setup", form={"name": "Ana", "password": "correct horse", "code": server.link.split("=")[1]})
    project, note = "11111111-1111-4111-8111-111111111111", "22222222-2222-4222-8222-222222222222"
    assert post("/projects", form={"id": project, "name": "Bathroom"}).ok
    assert post("/todos", form={"projectID": project, "title": "Tiles"}).ok
    assert post("/notes", form={"id": note, "projectID": project, "body": "2.40 x 1.85 m"}).ok
    pages = [f"/projects/{project}/{section}" for section in ["checklists", "budget", "ideas"]] + [f"/notes/{note}"]
    for address in pages:
        phone.open(address).kept()
    server.stop()

    phone.open(pages[0]).tick("Tiles").click()
    phone.type_todo("Grout")
    wait_until_stored(phone, "Grout")
    phone.open(pages[1]).add(title="Spacers", amount="4,79")
    wait_until_stored(phone, "Spacers")
    phone.open(pages[3]).page.get_by_role("radio", name="Write").check()
    phone.page.locator("main textarea[name=body]").fill("2.40 x 1.85 m, and the niche")
    wait_until_stored(phone, "the niche")
    phone.open(pages[2]).page.locator(".paste-box input[type=file]").set_input_files(
        ROOT / "Sources/HubServices/Assets/pictures/tiles.jpg"
    )
    wait_until_stored(phone, "/ideas")
    return phone, project


def wait_until_stored(phone, text):
    phone.until(
        """async text => {
            const main = document.querySelector('script[type=module]').src;
            const { loadChanges } = await import(main.replace('main.js', 'outbox/storage.js'));
            return JSON.stringify(await loadChanges()).includes(text);
        }""",
        text,
    )
