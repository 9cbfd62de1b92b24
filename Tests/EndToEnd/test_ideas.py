import gzip
import itertools
import signal
import threading

import pytest
from playwright.sync_api import expect

from support.server import eventually
from support.site import Site, png


def read(ana, idea, until=lambda state: state != "waiting"):
    return eventually(lambda: (found := ana.get(f"/ideas/{idea['id']}")) and until(found["preview"]) and found)


def test_redirects_are_followed_and_the_picture_is_kept_as_a_thumbnail(ana, site):
    page = '<meta charset="Shift_JIS"><title>陶芸の道具</title><meta property="og:image" content="img/a.jpg">'
    site.serve("/shop/vases/blue.html", gzip.compress(page.encode("shift_jis")), Content_Encoding="gzip")
    site.serve("/shop/vases/img/a.jpg", png(3000, 1500), "image/jpeg")
    link = site.serve("/s/1", status=302, Location="/shop/vases/blue.html")
    idea = read(ana, ana.add("/ideas", url=link))
    assert (idea["title"], idea["url"], idea["source"], idea["hasPicture"]) == ("陶芸の道具", link, "web", True)
    assert ana.send("GET", f"/ideas/{idea['id']}/picture").body.startswith(b"\xff\xd8\xff")


@pytest.mark.parametrize("path", ["/missing", "/walled", "/endless", "/loop", "/huge", "/bomb", "/to-file"])
def test_a_page_that_fails_keeps_its_link_and_nothing_else(ana, site, path):
    site.serve("/walled", status=302, Location=site.serve("/accounts/login", "<title>Sign in</title>"))
    site.serve("/endless", itertools.repeat(b"<p>More</p>" * 1000))
    site.serve("/loop", status=302, Location="/loop")
    site.serve("/huge", "<title>Huge</title>" + "a" * 6_000_000)
    site.serve("/bomb", gzip.compress(b"<title>Bomb</title>" + b"a" * 20_000_000), Content_Encoding="gzip")
    site.serve("/to-file", status=302, Location="file:///no/such/file")
    idea = read(ana, ana.add("/ideas", url=f"http://{site.host}{path}"))
    assert (idea["preview"], idea["title"], idea["url"]) == (
        "walled" if path == "/walled" else "failed",
        None,
        f"http://{site.host}{path}",
    )


def test_a_slow_page_and_a_picture_bomb_cost_only_their_own_previews(ana, site):
    gate = threading.Event()
    slow = ana.add("/ideas", url=site.serve("/slow", "<title>Late</title>", gate=gate))
    bomb = site.serve("/bomb.png", png(20_000, 20_000, rows=1), "image/png")
    page = site.serve("/page", f'<title>Vase</title><meta property="og:image" content="{bomb}">')
    found = [read(ana, ana.add("/ideas", url=link)) for link in [bomb, page]] + [read(ana, slow)]
    gate.set()
    assert [(idea["preview"], idea["hasPicture"]) for idea in found] == [
        ("failed", False),
        ("ready", False),
        ("failed", False),
    ]


def test_a_host_that_is_not_allowed_is_never_called_even_by_redirect(ana, site):
    other = Site()
    try:
        forbidden = other.serve("/", "<title>Private</title>")
        for link in [forbidden, site.serve("/away", status=302, Location=forbidden)]:
            assert read(ana, ana.add("/ideas", url=link))["preview"] == "failed"
        assert other.requested == []
    finally:
        other.close()


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_preview_never_holds_up_a_save_and_survives_a_restart(server, ana, site, how):
    gate = threading.Event()
    idea = ana.add("/ideas", url=site.serve("/slow", "<title>Worth the wait</title>", gate=gate))
    assert idea["preview"] == "waiting"
    eventually(lambda: site.requested)
    server.stop(how)
    gate.set()
    server.start()
    assert read(ana, idea)["title"] == "Worth the wait"


def test_a_passing_failure_is_tried_again_later_and_my_title_stays(server, ana, site):
    server.set_time("2027-03-08T12:00:00Z")
    idea = ana.add("/ideas", url=site.serve("/busy", status=503), title="My own title")
    assert read(ana, idea)["preview"] == "failed"
    eventually(lambda: "failed: status(503)" in server.log.read_text())
    ana.patch("/account", accent="teal")
    site.serve("/busy", "<title>Theirs</title>")
    days = iter(range(10, 29))

    def is_read_later():
        server.set_time(f"2027-03-{next(days, 29)}T12:00:00Z")
        return ana.get(f"/ideas/{idea['id']}")["preview"] == "ready"

    eventually(is_read_later)
    assert ana.get(f"/ideas/{idea['id']}")["title"] == "My own title"


def test_a_failed_card_can_be_retried_edited_and_tagged(phone, ana, site, project):
    page = phone.open(f"/projects/{project['id']}/ideas").page
    box = page.get_by_placeholder("Paste a link")
    phone.paste(box, "ftp://vases")
    expect(page.get_by_role("alert")).to_contain_text("This isn’t a web address")
    expect(box).to_have_value("ftp://vases")
    box.fill(f"Look: http://{site.host}/vase")
    box.press("Enter")
    expect(page.get_by_text("The page couldn’t be read.")).to_be_visible()
    site.serve("/vase", "<title>Blue vase</title>")
    phone.button("Try again").click()
    phone.row("Blue vase").locator(".row-main").click()
    phone.save(notes="For the hall", tags="clay, blue")
    phone.add(title="Lemon trees")
    expect(phone.titles()).to_have_text(["Lemon trees", "Blue vase"])
    page.get_by_role("navigation", name="Filters").get_by_role("link", name="#clay").click()
    expect(phone.titles()).to_have_text(["Blue vase"])

    page.get_by_text("Edit tags").click()
    page.locator("[data-list=tag]").get_by_role("link", name="clay").click()
    phone.save(name="pottery", color="olive")
    expect(phone.row("Blue vase").get_by_text("#pottery")).to_have_attribute("data-tint", "olive")
    assert ana.list("/ideas")[0]["tags"] == ["pottery", "blue"]


def test_links_and_words_are_told_apart_wherever_they_are_put(phone, ana, site, project):
    links = [site.serve(f"/{name}", f"<title>{name}</title>") for name in ["One", "Two", "Three"]]
    box = phone.open(f"/projects/{project['id']}/ideas").page.get_by_placeholder("Paste a link")
    phone.paste(box, f"{links[0]}\n{links[1]}")
    phone.paste(box, "blue vases")
    phone.add(title=links[2])
    expect(phone.titles()).to_have_text(["Three", "blue vases", "Two", "One"])


def test_pictures_open_full_size_and_cards_on_the_board_lie_apart(phone, ana, project):
    for width in [900, 1000, 1100]:
        idea = ana.add("/ideas", projectID=project["id"], title=f"Vase {width}", boardX=10, boardY=10)
        ana.upload(f"/ideas/{idea['id']}/picture", png(width, 600))
    page = phone.open(f"/projects/{project['id']}/ideas").page
    expect(page.locator(".idea img")).to_have_count(3)
    phone.row("Vase 1100").locator(".row-main").click()
    phone.button("View full size").click()
    shows_width = "width => document.querySelector('.viewer img').naturalWidth === width"
    phone.until(shows_width, 1100)
    phone.touch((300, 400), (60, 400))
    phone.until(shows_width, 1000)
    page.locator(".viewer").get_by_role("button", name="Zoom in").click()
    assert page.locator(".viewer img").bounding_box()["width"] == 780

    ana.patch("/account", ideaLayout="board")
    phone.reload()
    phone.until("() => document.querySelector('.idea').style.left")
    boxes = [card.bounding_box() for card in page.locator(".idea").all()]
    for one, other in itertools.combinations(boxes, 2):
        assert abs(one["x"] - other["x"]) >= one["width"] or abs(one["y"] - other["y"]) >= one["height"]


def test_a_link_that_is_there_already_is_not_added_again(phone, ana, site, project):
    link = site.serve("/vase", "<title>Vase</title>")
    ana.add("/ideas", projectID=project["id"], url=link)
    phone.open(f"/projects/{project['id']}/ideas").add(title=f"{link}?utm_source=chat")
    expect(phone.notices).to_contain_text("already")
    assert len(ana.list("/ideas")) == 1
