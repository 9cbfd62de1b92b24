"""A free name, with the real lego against Let's Encrypt's test server."""

import json
import os
import random
import shutil
import signal
import sys
import time

import pytest
from playwright.sync_api import expect

from support import tls
from support.names import TOKEN, NameHost, NameServer, Pebble
from support.process import length
from support.server import HOME_ADDRESS, eventually, free_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Pebble is installed on Linux only.")

DIRECTORY = "https://acme-v02.api.letsencrypt.org/directory"


@pytest.fixture
def host(site):
    return NameHost(site)


@pytest.fixture
def internet(host):
    with NameServer(host) as server:
        yield server


@pytest.fixture
def router(host):
    with NameServer(host) as server:
        yield server


@pytest.fixture
def pebble(tmp_path):
    return Pebble(tmp_path)


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def server(start_server, host, router, pebble, port, tmp_path):
    """Its lego is the real one, behind a script that notes what it is given."""
    (tmp_path / "bin").mkdir()
    spy = tmp_path / "bin/lego"
    spy.write_text(
        f'#!/bin/sh\n{{ echo "$@"; /usr/bin/env; }} >>{tmp_path}/lego.log\nexec {shutil.which("lego")} "$@"\n'
    )
    spy.chmod(0o700)
    flags = ["--https-port", str(port), "--resolver", router.address, "--allow-host", router.address]
    flags += [
        "--service",
        f"{DIRECTORY}=https://127.0.0.1:{pebble.port}/dir",
        "--allow-host",
        f"127.0.0.1:{pebble.port}",
    ]
    variables = {"SSL_CERT_FILE": str(pebble.certificate), "PATH": f"{spy.parent}:{os.environ['PATH']}"}
    return start_server(*host.flags, *flags, variables=variables)


def choose(phone, name="ana.duckdns.org", token=TOKEN):
    if "/settings/phone" not in phone.page.url:
        phone.open("/settings/phone")
    phone.page.get_by_label("The name").fill(name)
    phone.page.get_by_label("Its token").fill(token)
    phone.button("Use this name").click()


def expect_problem(phone, text):
    expect(phone.page.locator("main [role=alert]")).to_contain_text(text, timeout=60_000)


def expect_ready(phone):
    expect(phone.page.locator(".qr-code")).to_be_visible(timeout=60_000)
    expect(phone.page.locator("main [role=alert]")).to_have_count(0)


@pytest.mark.parametrize("name", ["ana.duckdns.org", "hub.ana.dedyn.io"])
def test_a_name_gets_a_certificate_follows_the_address_and_renews(
    phone, server, host, internet, pebble, port, tmp_path, name
):
    with pebble.running(internet):
        choose(phone, f" https://{name.upper()}/ ")
        expect(phone.page.get_by_text("Getting the certificate")).to_be_visible()
        expect_ready(phone)
        assert tls.get(port, "/sign-in", trusting=pebble.root, name=name, at=HOME_ADDRESS).status == 200
        assert host.records == {(f"{name}.", "A"): [HOME_ADDRESS], (f"_acme-challenge.{name}.", "TXT"): []}
        first = tls.served(port)

        server.stop()
        server.start()
        assert tls.served(port) == first
        server.set_network("127.0.0.3/24")
        eventually(lambda: host.records[f"{name}.", "A"] == ["127.0.0.3"] and tls.served(port, at="127.0.0.3"))

        server.skip_days(61)
        eventually(lambda: tls.served(port) != first, 60)
        assert tls.get(port, trusting=pebble.root, name=name, at="127.0.0.3").status == 200
    assert (tmp_path / "lego.log").read_text().count("--accept-tos") == 2
    assert TOKEN not in (tmp_path / "lego.log").read_text() + server.log.read_text() + phone.reload().page.content()
    assert [file for file in server.data.rglob("*") if file.stat().st_mode & 0o077] == []


def test_kills_during_a_renewal_leave_a_certificate_that_phones_trust(phone, server, internet, pebble, port):
    dice = random.Random(1)
    with pebble.running(internet):
        choose(phone)
        expect_ready(phone)
        phone.page.goto("about:blank")
        # Pebble keeps the true time, so from now on every start renews.
        server.stop()
        server.skip_days(61)
        server.start()
        first = tls.served(port)
        started = time.monotonic()
        eventually(lambda: tls.served(port) != first, 60)
        seconds = time.monotonic() - started
        for _ in range(length(1, 50)):
            server.stop()
            server.start()
            time.sleep(dice.random() * seconds)
            server.stop(signal.SIGKILL)
            server.start()
            assert tls.get(port, trusting=pebble.root, name="ana.duckdns.org", at=HOME_ADDRESS).status == 200
        last = tls.served(port)
        eventually(lambda: tls.served(port) != last, 60)
        server.stop()
    assert "are sound" in server.command("check")


def test_a_renewal_that_fails_warns_the_owner_weeks_ahead(phone, server, ana, host, internet, pebble, port):
    with pebble.running(internet):
        choose(phone)
        expect_ready(phone)
        first = tls.served(port)
        host.token = "another-token"
        server.skip_days(68)
        assert [notice["kind"] for notice in eventually(lambda: ana.list("/notices"))] == ["certificate"]
        phone.open("/").page.get_by_role("link", name="Your phones need attention").click()
        expect_problem(phone, "DuckDNS did not accept that token")
        assert tls.served(port) == first

        choose(phone, token="another-token")
        eventually(lambda: tls.served(port) != first, 60)
        server.skip_days(0)
        eventually(lambda: not ana.list("/notices"))


def test_what_is_typed_wrongly_is_named_and_kept(phone, ana, site, tmp_path):
    for name, token, problem in [
        ("ana", TOKEN, "Type the whole name"),
        ("ana.duckdns.org", "token: abc", "doesn’t look like a token"),
        ("ana.duckdns.org", "wrong-token", "DuckDNS did not accept that token"),
        ("hub.ana.dedyn.io", "wrong-token", "deSEC did not accept that token"),
        ("ben.dedyn.io", TOKEN, "Your deSEC account has no such name"),
    ]:
        choose(phone, name, token)
        expect_problem(phone, problem)
        expect(phone.page.get_by_label("The name")).to_have_value(name)
        expect(phone.page.get_by_label("Its token")).to_have_value(token)
    site.answer = lambda request: (503, {}, b"", None)
    choose(phone)
    expect_problem(phone, "DuckDNS is not answering")
    assert (ana.get("/phone-access")["way"], (tmp_path / "lego.log").exists()) == (None, False)


def test_each_failure_on_the_way_names_its_cause_until_it_works(phone, host, internet, router, pebble):
    choose(phone)
    expect_problem(phone, "Let’s Encrypt, which gives the certificate, can’t be reached")
    with pebble.running(internet):
        host.takes_proofs = False
        phone.button("Try again").click()
        expect_problem(phone, "DuckDNS is not answering")

        host.takes_proofs = True
        internet.instead["TXT"] = []
        phone.button("Try again").click()
        expect_problem(phone, "could not see the proof")

        internet.instead.clear()
        router.instead["A"] = []
        phone.button("Try again").click()
        expect_problem(phone, "Your router blocks ana.duckdns.org")

        router.instead["A"] = ["192.0.2.7"]
        phone.button("Try again").click()
        expect_problem(phone, "still leads to its old address")

        router.instead.clear()
        phone.button("Try again").click()
        expect_ready(phone)


@pytest.mark.parametrize(
    ("kind", "problem"), [("rateLimited", "too many requests"), ("serverInternal", "and said: “Down for repairs")]
)
def test_a_refusal_by_the_issuer_is_passed_on(start_server, new_phone, site, host, router, kind, problem):
    paths = {name: f"http://{site.host}/{name}" for name in ["newNonce", "newAccount", "newOrder"]}
    directory = site.serve("/directory", json.dumps(paths), "application/json")
    site.serve("/newNonce", Replay_Nonce="abc")
    error = {"type": f"urn:ietf:params:acme:error:{kind}", "detail": "Down for repairs"}
    site.serve("/newAccount", json.dumps(error), "application/problem+json", status=429)
    flags = ["--service", f"{DIRECTORY}={directory}", "--resolver", router.address, "--allow-host", router.address]
    server = start_server(*host.flags, *flags)
    phone = new_phone(server).sign_in(server.add_account("Ana").name)
    choose(phone)
    expect_problem(phone, problem)


@pytest.mark.parametrize("lacking", ["issuer", "resolver", "lego"])
def test_lego_is_not_started_unless_it_is_there_and_all_that_it_asks_is_allowed(
    phone, server, site, router, pebble, tmp_path, lacking
):
    server.stop()
    if lacking == "lego":
        server.variables["PATH"] = str(tmp_path)
    else:
        forbidden = router.address if lacking == "resolver" else f"127.0.0.1:{pebble.port}"
        place = len(server.flags) - 1 - server.flags[::-1].index(forbidden)
        del server.flags[place - 1 : place + 1]
    server.start()
    answer = phone.context.request.post(
        "/settings/phone", form={"wish": "freeName", "name": "ana.duckdns.org", "token": TOKEN}
    )
    assert (answer.status, ("“lego”" if lacking == "lego" else "--outbound none") in answer.text()) == (422, True)
    assert (site.requested, (tmp_path / "lego.log").exists()) == ([], False)
