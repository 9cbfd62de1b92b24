"""Safari's engine, as WebKitGTK on a screen of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from support.server import PASSWORD, running


@contextmanager
def launch_webkit(home, authorities=None):
    """`authorities` is a file that it sees in place of the system's list of certificate authorities."""
    with running(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as screen:
        variables = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        if authorities:
            wrapper = home / "browser"
            seen = f"--dev-bind / / --ro-bind '{authorities}' /etc/ssl/certs/ca-certificates.crt"
            wrapper.write_text(f'#!/bin/sh\nexec bwrap --die-with-parent {seen} {options.binary_location} "$@"\n')
            wrapper.chmod(0o700)
            options.binary_location = str(wrapper)
        options.accept_insecure_certs = False
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
        driver = webdriver.WebKitGTK(options, service)
        driver.set_window_size(430, 950)
        yield WebKit(driver)
        driver.quit()


class WebKit:
    def __init__(self, driver):
        self.driver = driver

    def until(self, step):
        return WebDriverWait(self.driver, 30, 0.1, [WebDriverException]).until(lambda _: step())

    def find(self, selector):
        return self.driver.find_element("css selector", f"body.ready {selector}")

    def click(self, selector):
        self.until(
            lambda: self.driver.execute_script("return !document.querySelector('dialog')?.getAnimations().length")
        )
        self.until(lambda: self.find(selector).click() or True)

    def type_in(self, selector, text):
        self.until(lambda: self.find(selector).send_keys(text) or True)

    def sign_in(self, name, url):
        """At the sign-in page, or at the link that makes the first account."""
        self.driver.get(url)
        self.type_in('[name="name"]', name)
        self.type_in('[name="password"]', PASSWORD + Keys.ENTER)

    def shows(self, text):
        script = "return document.querySelector('dialog') ? '' : document.body.innerText"
        self.until(lambda: text in self.driver.execute_script(script))

    def has_worker(self):
        self.until(lambda: self.driver.execute_script("return !!navigator.serviceWorker.controller"))

    def add(self, **fields):
        self.click(".add-button")
        for name, text in fields.items():
            self.type_in(f'dialog [name="{name}"]', text)
        self.click('[form="sheet-form"]')
