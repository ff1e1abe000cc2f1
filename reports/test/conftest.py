"""Headless Chromium, and ways to read a page."""
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from harness.test.conftest import Driver


class Page:
    def __init__(self, browser, file):
        self.browser = browser
        self.address = file.as_uri()
        self.open()

    def open(self, choices=""):
        self.browser.get("about:blank")
        self.browser.get(f"{self.address}#{choices}")

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector="#view"):
        return self.one(selector).get_attribute("textContent")

    def settle(self):
        """A change of address is drawn in a task of its own."""
        self.browser.execute_async_script("setTimeout(arguments[0], 30)")

    def follow(self, words):
        self.browser.find_element(By.PARTIAL_LINK_TEXT, words).click()
        self.settle()


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", f"user-data-dir={tmp_path_factory.mktemp('profile')}",
                 "window-size=1366,768", *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as it:
        yield it


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path)


@pytest.fixture
def show(browser):
    yield lambda file: Page(browser, file)
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert browser.get_log("browser") == []
