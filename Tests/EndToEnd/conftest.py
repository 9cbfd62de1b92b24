import sys

import pytest
from playwright.sync_api import sync_playwright

from support.dav import DAV
from support.phone import Phone, launch
from support.relay import Relay
from support.server import Server
from support.site import Site
from support.webkit import launch_webkit


@pytest.fixture
def site():
    site = Site()
    yield site
    site.close()


@pytest.fixture
def start_server(tmp_path, site):
    servers = []

    def start(*flags, port=0, folder="", at=None, variables=None):
        servers.append(Server(tmp_path / folder, "--allow-host", site.host, *flags))
        servers[-1].port = port or servers[-1].port
        servers[-1].variables = variables or {}
        if at:
            servers[-1].set_time(at)
        return servers[-1].start()

    yield start
    for server in servers:
        server.stop()
        assert " error: " not in server.log.read_text()


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def ana(server):
    return server.add_account("Ana")


@pytest.fixture
def project(ana):
    return ana.add("/projects", name="Wedding", currency="GBP")


@pytest.fixture
def ben(server, ana):
    return server.add_account("Ben")


@pytest.fixture
def dav(ana):
    return DAV(ana)


@pytest.fixture
def new_relay():
    relays = []

    def make(server):
        relays.append(Relay(server))
        return relays[-1]

    yield make
    for relay in relays:
        relay.close()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield playwright, browser
        browser.close()


@pytest.fixture(scope="session")
def whole_browser(chromium):
    """For notifications, which the headless shell always blocks, and a worker's badge, which it lacks."""
    with launch(chromium[0], whole=True) as browser:
        yield browser


@pytest.fixture
def new_phone(chromium):
    playwright, shell = chromium
    phones = []

    def make(server, browser=shell, **options):
        phones.append(Phone(playwright, browser, server, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
        assert phone.errors == []


@pytest.fixture
def phone(new_phone, server, ana):
    return new_phone(server).sign_in(ana.name)


@pytest.fixture
def webkit(tmp_path):
    if sys.platform != "linux":
        pytest.skip("WebKitGTK is Linux's")
    with launch_webkit(tmp_path) as webkit:
        yield webkit
