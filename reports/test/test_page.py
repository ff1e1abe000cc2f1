"""index.html, in headless Chromium."""
import json
import os
import re
import shutil
from collections import Counter

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from harness.test.conftest import plumbline  # noqa: F401

HOSTILE = "</script><img src=x onerror=alert(1)> & <b>"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", f"user-data-dir={tmp_path_factory.mktemp('profile')}",
                 *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as it:
        yield it


@pytest.fixture
def driver(request):
    return request.getfixturevalue("plumbline")


@pytest.fixture
def page(browser, driver):
    known = driver.write(json.dumps([{"backend": "*faulty*", "id": "neg*", "reason": HOSTILE,
                                      "link": "javascript:alert(1)"}]), "known.yaml")
    done = driver.run_faulty("last-bit", f"""
        - name: '{HOSTILE.replace("/", "")}'
          op: ReduceSum
          inputs: [[9, W]]
          axes: [0]
          fill: exact
          matrix: {{W: 5..9, threads: [1, 2]}}
        - name: exp
          op: Exp
          inputs: [[1, 2, 3, W]]
          matrix: {{W: 1..9, layout: [nchw, nhwc]}}
        - {{name: neg, op: Neg, inputs: [[9]], fill: exact, threads: 2}}
        """, "--backend", "ref", "--known", known)
    assert done.returncode == 1, done.stderr
    browser.get((driver.out / "index.html").as_uri())
    yield browser
    assert browser.get_log("browser") == []


def text(page, name):
    return page.find_element(By.ID, name).get_attribute("textContent")


def test_the_verdict_comes_first_and_the_failure_has_its_command(page, driver):
    failure = next(record for record in driver.records() if record["verdict"] == "fail")
    assert "fail" in page.find_element(By.TAG_NAME, "h1").text.lower()
    assert re.search("threads (from 2|above 1|2)", text(page, "sections"))
    assert failure["rerun"].split("W=")[0] in text(page, "sections")


def test_text_stays_text_and_nothing_is_fetched(page):
    assert HOSTILE.replace("/", "") in text(page, "failures")
    assert HOSTILE in text(page, "known") and "javascript:alert(1)" in text(page, "known")
    assert page.find_elements(By.CSS_SELECTOR, "img[src=x], a[href^=javascript]") == []
    assert page.execute_script("return performance.getEntriesByType('resource').length") == 0


def test_the_filter_narrows_the_page(page):
    assert "ReduceSum" in text(page, "matrix")
    page.find_element(By.NAME, "text").send_keys("exp")
    assert "Exp" in text(page, "matrix") and "ReduceSum" not in text(page, "matrix")


def test_a_seventh_backend_does_not_stand_alone(browser, driver):
    copies = [shutil.copy(driver.faulty, driver.folder / f"{name}.so") for name in "abcdefg"]
    driver("run", driver.write("{op: Abs, inputs: [[1]]}"), "--jobs", 1,
           *(f"--backend={copy}" for copy in copies))
    browser.set_window_size(1400, 900)
    browser.get((driver.out / "index.html").as_uri())
    tops = [card.rect["y"] for card in browser.find_elements(By.CSS_SELECTOR, "#verdict .card")]
    assert list(Counter(tops).values()) == [4, 3]


def test_it_fits_a_phone(page):
    page.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                         {"width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": True})
    width = page.execute_script("return document.documentElement.scrollWidth")
    page.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert width == 360


@pytest.mark.parametrize("media, scheme, light_text", [
    ("screen", "light", False), ("screen", "dark", True), ("print", "dark", False)])
def test_the_colours_follow_the_medium(page, media, scheme, light_text):
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {
        "media": media, "features": [{"name": "prefers-color-scheme", "value": scheme}]})
    colour = page.execute_script("return getComputedStyle(document.body).color")
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {})
    assert (int(re.findall(r"\d+", colour)[1]) > 128) == light_text


def test_200000_variants_make_small_reports(browser, driver):
    cases = [{"op": op, "inputs": [[1, "C", 1, "W"]], "fill": "exact", "dtype": "f32",
              "matrix": {"C": f"{first}..{first + 4}", "W": "1..20", "threads": [1, 2]}}
             for op in ("Abs", "Neg", "Floor", "Relu", "Transpose") * 100 for first in (1, 6)]
    done = driver.run_faulty("last-bit", json.dumps(cases))
    assert done.stdout.endswith("100000 passed, 100000 failed, 0 skipped\n")
    for name, most in ("index.html", 5e6), ("junit.xml", 5e6), ("summary.md", 2**20):
        assert (driver.out / name).stat().st_size < most
    browser.get((driver.out / "index.html").as_uri())
    assert "100,000" in text(browser, "verdict")
