"""index.html and bench.html, in headless Chromium."""
import json
import re
import shutil
from pathlib import Path

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from harness.test.conftest import PLUMBLINE, Driver

HOSTILE = "</script><img src=x onerror=alert(1)> & <b>"
VIEWS = ["", "failures", "failures&group=1", "matrix", "support", "support&backend=ref", "coverage",
         "precision", "run"]
TEST = PLUMBLINE.parent / "test"
CASES = f"""
    - name: '{HOSTILE.replace("/", "")}'
      op: ReduceSum
      inputs: [[9, W]]
      axes: [0]
      fill: exact
      matrix: {{W: 5..9, threads: [1, 2]}}
    - name: conv
      op: Conv
      inputs: [[1, 2, 3, W], [2, 2, 1, 1]]
      fill: exact
      matrix: {{W: 4..7, dtype: [f32, f16], layout: [nchw, nhwc], threads: [1, 2]}}
    - name: deconv
      op: ConvTranspose
      inputs: [[1, 2, 3, W], [2, 2, 1, 1]]
      fill: exact
      matrix: {{W: 4..7, threads: [1, 2]}}
    - {{name: neg, op: Neg, inputs: [[9]], fill: exact, threads: 2}}
    """


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    driver = Driver(tmp_path_factory.mktemp("results"))
    shutil.copy(driver.faulty, driver.folder)
    driver.faulty = "faulty.so"
    known = driver.write(json.dumps([{"backend": "*faulty*", "id": "neg*", "reason": HOSTILE,
                                      "link": "javascript:alert(1)"}]), "known.yaml")
    done = driver.run_faulty("last-bit", CASES, "--backend", "ref", "--known", known)
    assert done.returncode == 1, done.stderr
    return driver


@pytest.fixture
def page(show, results):
    return show(results.out / "index.html")


def failures(results, **wanted):
    return [record for record in results.records() if record["verdict"] == "fail" and all(
        {**record, **record["settings"]}[key] == value for key, value in wanted.items())]


def test_the_first_screen_says_what_fails_and_how_much_was_tested(page, results):
    assert page.text("h1") == f"{len(failures(results))} failures on faulty.so"
    first, second = (row.get_attribute("textContent") for row in page.all("#backends tbody tr"))
    assert all(words in first for words in ("faulty.so", "Fails: Conv", "Known: Neg", "100%"))
    assert results.lines()[0]["backends"][1]["description"] in second and "Fails" not in second
    table = page.one("#backends").rect
    assert table["y"] + table["height"] < 600


def test_a_backend_with_known_failures_comes_before_those_that_pass(show, driver):
    driver.write("[{backend: '*faulty*', id: '*', reason: old}]", "known.yaml")
    driver("run", driver.write("{op: Neg, inputs: [[9]], fill: exact, threads: 2}"), "--backend",
           "ref", "--backend", driver.faulty, "--known", "known.yaml", FAULT="last-bit")
    assert "Known: Neg" in show(driver.out / "index.html").all("#backends tbody tr")[0].text


@pytest.mark.parametrize("fault, arguments, kind, words", [
    ("none", [], "pass", "Passed: all 2 variants that ran"),
    ("last-bit", ["--known", "known.yaml"], "xfail", "1 known failure on"),
    ("none", ["--backend", TEST / "host" / "listed.so", "--kernel", "right"], "xfail",
     ":right ran nothing")])
def test_only_a_clean_run_is_green(show, driver, fault, arguments, kind, words):
    driver.write("[{backend: '*', id: '*threads=2', reason: old}]", "known.yaml")
    done = driver.run_faulty(fault, "{op: Neg, inputs: [[9]], fill: exact, "
                             "matrix: {threads: [1, 2]}}", *arguments)
    assert done.returncode == 0, done.stderr
    heading = show(driver.out / "index.html").one("h1")
    assert heading.get_attribute("class") == kind and words in heading.text


def test_a_reader_goes_down_to_one_failure_and_can_send_its_address(page, results):
    page.follow("faulty.so")
    assert "Operator by type" in page.text()
    page.one("a.cell[title^='Conv, f16']").click()
    page.settle()
    Select(page.one("[name=layout]")).select_by_value("nhwc")
    page.settle()
    page.one(".group").click()
    page.settle()
    shown = page.text()
    meant = failures(results, op="Conv", dtype="f16", layout="nhwc")
    assert f"{len(meant)} failures on" in shown
    assert any(record["rerun"] in page.text("#example") for record in meant)
    page.open(page.browser.current_url.split("#")[1])
    assert page.text() == shown and page.one("[name=type]").get_attribute("value") == "f16"


@pytest.mark.parametrize("view", ["", "failures", "failures&group=1", "matrix&rows=op", "support",
                                  "coverage", "precision"])
def test_each_filter_narrows_each_view_exactly(page, view):
    def shown(choices):
        page.open(f"view={view}&{choices}")
        for picker in page.all("#view select"):
            page.browser.execute_script("arguments[0].remove()", picker)
        return page.text()

    assert re.search("ConvTranspose|deconv", shown(""))
    assert not re.search("ConvTranspose|deconv|ReduceSum", shown("op=Conv"))
    assert not re.search("ConvTranspose|deconv|f32", shown("type=f16"))
    assert not re.search("ConvTranspose|deconv|nchw", shown("layout=nhwc"))
    assert "faulty" not in shown("backend=ref")


def test_the_search_is_kept_in_the_address(page):
    page.open("view=failures")
    page.one("[name=find]").send_keys("deconv/")
    page.browser.refresh()
    assert "ConvTranspose" in page.text("#found") and "ReduceSum" not in page.text("#found")


def test_the_support_table_is_that_of_the_summary(page, results):
    page.open("view=support&backend=faulty.so")
    markdown = page.text(".markdown")
    table = markdown[markdown.index("| Operator"):]
    assert re.search(r"\| Conv \| 16 passed, 16 FAILED \|  \| f32, f16 \|  \| nchw, nhwc", table)
    assert table in (results.out / "summary.md").read_text()


def test_the_support_table_names_refusals_and_declarations(show, driver):
    driver("run", driver.write("{op: Exp, inputs: [[9]], matrix: {dtype: [f32, f16]}}"), "--no-fit",
           "--backend", TEST / "deviant.so", DECLARE="exp_ulps(Exp, Tanh)=9;log_ulps(Log)=8")
    page = show(driver.out / "index.html")
    page.open("view=support")
    row = page.text(".markdown").splitlines()[-1]
    assert row.endswith("| exp\\_ulps: 9 |") and row in (driver.out / "summary.md").read_text()


def test_text_stays_text_and_nothing_is_fetched(page):
    page.open("view=failures")
    page.one("#known .group").click()
    page.settle()
    assert HOSTILE in page.text() and "javascript:alert(1)" in page.text()
    for view in (*VIEWS, "matrix&rows=constructor&op=<img src=x>"):
        page.open(f"view={view}")
        assert page.all("img, a[href^=javascript]") == []
    page.open("view=coverage")
    assert HOSTILE.replace("/", "") in page.text("#cases")
    assert page.browser.execute_script("return performance.getEntriesByType('resource')") == []


def test_the_keyboard_reaches_every_cell(page):
    def press(key):
        page.browser.switch_to.active_element.send_keys(key)
        return page.browser.switch_to.active_element

    page.open("view=matrix&backend=faulty.so")
    page.one("[name=columns]").send_keys(Keys.TAB)
    reached = set()
    for _ in page.all(".matrix tbody tr"):
        reached |= {press(Keys.RIGHT) for _ in range(2)}
        for key in (Keys.LEFT, Keys.LEFT, Keys.DOWN):
            press(key)
    assert reached == set(page.all("a.cell")) and len(reached) == 5
    assert "ReduceSum, f32: 5 passed, 5 failed" == press(Keys.RIGHT).get_attribute("title")
    assert page.text("#reading").startswith("ReduceSum, f32")
    page.browser.switch_to.active_element.send_keys(Keys.ENTER)
    page.settle()
    assert "mismatch in ReduceSum" in page.text()


def test_a_copied_command_is_confirmed(page):
    page.browser.execute_cdp_cmd("Browser.grantPermissions", {
        "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})
    page.open("view=failures&group=1")
    page.one(".command button").click()
    copied = page.browser.execute_async_script("navigator.clipboard.readText().then(arguments[0])")
    assert copied == page.text(".command pre") and page.text(".command .said") == "Copied"


def test_the_baseline_is_named_and_what_broke_leads(show, driver):
    driver.run_faulty("none", CASES, "--filter", "conv", "--out", "yesterday")
    driver.run_faulty("last-bit", CASES, "--out", "today")
    driver("report", "today", "--baseline", "yesterday")
    page = show(driver.out / "index.html")
    assert page.text("h1").startswith("16 variants broke since yesterday; 26 failures")
    assert re.search(r"The baseline is yesterday, started at 20\d\d-", page.text("#verdict"))
    page.follow("Changes")
    assert [page.text(f"#{kind} h2") for kind in ("broke", "new", "lost_precision")] == [
        "Broke: 16", "New and failing: 10", "Lost precision: 0"]
    page.open("view=changes&type=f16")
    assert page.text("#broke h2") == "Broke: 8"


@pytest.mark.skipif(not (TEST / "aarch64").exists(), reason="there is no cross compiler")
def test_the_processor_is_an_axis(show, driver):
    driver("run", driver.write("{op: Relu, inputs: [[9]]}"), "--cpu=sve256", "--cpu=sve512",
           "--backend", TEST / "aarch64" / "by_processor.so", FAULT="long")
    page = show(driver.out / "index.html")
    assert "only with SVE above 256 bits" in page.text("#failures")
    page.open("view=matrix&rows=op&columns=cpu")
    assert [cell.get_attribute("title") for cell in page.all("a.cell")] == [
        "Relu, sve256: 2 passed", "Relu, sve512: 2 failed"]
    page.open("cpu=sve256")
    assert page.all("#failures") == []


def test_listed_kernels_share_a_row_until_it_is_opened(show, driver):
    driver("run", driver.write("{op: Relu, inputs: [[9]]}"), "--backend", "ref",
           "--backend", TEST / "host" / "listed.so", "--kernel", "[!w]*")
    page = show(driver.out / "index.html")
    assert len(page.all("#backends tbody tr")) == 2 and "8 kernels" in page.text("#backends")
    page.follow("listed.so")
    assert len(page.all("#backends tbody tr")) == 8
    page.open("view=coverage&kernel=dispatches")
    assert "long <" in page.text("#kernels")


# The words, between punctuation, that lie on more than one line.
BROKEN_WORDS = """
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const word of texts.currentNode.data.matchAll(/[a-z0-9]+/gi)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) broken.push(word[0]);
      }
    }
    return broken;"""


@pytest.mark.parametrize("view", VIEWS)
def test_it_fits_a_phone_and_breaks_no_word(page, view):
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": True})
    page.open(f"view={view}")
    page.browser.execute_script("document.querySelectorAll('script').forEach(s => s.remove())")
    assert page.browser.execute_script("return document.documentElement.scrollWidth") == 360
    assert page.browser.execute_script(BROKEN_WORDS) == []


@pytest.mark.parametrize("media, scheme, light_text", [
    ("screen", "light", False), ("screen", "dark", True), ("print", "dark", False)])
def test_the_colours_follow_the_medium(page, media, scheme, light_text):
    page.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
        "media": media, "features": [{"name": "prefers-color-scheme", "value": scheme}]})
    colour = page.browser.execute_script("return getComputedStyle(document.body).color")
    page.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {})
    assert (int(re.findall(r"\d+", colour)[1]) > 128) == light_text


def test_200000_variants_make_small_reports(show, driver):
    cases = [{"op": op, "inputs": [[1, "C", 1, "W"]], "fill": "exact", "dtype": "f32",
              "matrix": {"C": f"{first}..{first + 4}", "W": "1..20", "threads": [1, 2]}}
             for op in ("Abs", "Neg", "Floor", "Relu", "Transpose") * 100 for first in (1, 6)]
    done = driver.run_faulty("last-bit", json.dumps(cases))
    assert done.stdout.endswith("100000 passed, 100000 failed, 0 skipped\n")
    for name, most in ("index.html", 5e6), ("junit.xml", 5e6), ("summary.md", 2**20):
        assert (driver.out / name).stat().st_size < most
    assert "100,000" in show(driver.out / "index.html").text("h1")


def test_a_benchmark_plots_its_ratios(show, driver):
    done = driver("bench", driver.write("{op: Abs, inputs: [[N]], matrix: {N: [64, 99, 640]}}"),
                  "--backend", "opt", "--backend", "ref", "--time", 0.001, "--json", "--out", "b")
    *variants, total = map(json.loads, done.stdout.splitlines())
    page = show(driver.folder / "b" / "bench.html")
    assert f"Geometric mean {total['ratios'][0]['mean']:.2f} of 3" in page.text()
    assert [dot.get_attribute("textContent").split(":")[0] for dot in page.all("circle")] == [
        variant["id"] for variant in sorted(variants, key=lambda variant: variant["ratio"])]


def test_the_published_report_is_small_and_draws_every_view(show):
    file = Path(__file__).parents[1] / "published" / "index.html"
    assert file.stat().st_size < 5_000_000
    page = show(file)
    assert all(name in page.text("#backends")
               for name in ("neon", "onednn", "onnxruntime", "ggml", "pytorch"))
    for view in ("failures", "matrix", "support&backend=ggml", "coverage", "precision", "run"):
        page.open(f"view={view}")
        assert len(page.text()) > 200
