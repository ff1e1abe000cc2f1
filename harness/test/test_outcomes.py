"""Every report agrees with the exit status, and says how much really ran."""
import json
import os
import re
import subprocess
from xml.etree import ElementTree

import pytest

# The faulty backend misbehaves at two threads.
CASE = "{name: abs, op: Abs, inputs: [[N]], fill: exact, matrix: {N: 1..4, threads: [1, 2, 3]}}"


def verdicts(folder):
    """Whether junit.xml, summary.md and index.html each show a green run."""
    junit = ElementTree.parse(folder / "junit.xml").getroot()
    heading = (folder / "summary.md").read_text().splitlines()[0]
    digest = re.search('id="digest".*?>(.*?)</script>', (folder / "index.html").read_text())[1]
    return [junit.get("failures") == junit.get("errors") == "0",
            bool(re.fullmatch(r"# Plumbline: \d+ passed, 0 failed, \d+ skipped", heading)),
            json.loads(digest)["state"] == "passed"]


@pytest.mark.parametrize("on_run, on_merge", [([], []), (["--strict"], []), ([], ["--strict"])])
def test_strict_shows_in_every_report_and_survives_a_merge(plumbline, on_run, on_merge):
    done = plumbline.run_faulty("unsupported", CASE, *on_run)
    assert (done.returncode, verdicts(plumbline.out)) == (len(on_run), [not on_run] * 3)
    for index in 1, 2:
        plumbline.run_faulty("unsupported", CASE, *on_run, "--shard", f"{index}/2", "--out", index)
    done = plumbline("report", 1, 2, *on_merge)
    strict = on_run + on_merge
    assert (done.returncode, verdicts(plumbline.out)) == (len(strict), [not strict] * 3)


def test_a_merge_holds_only_the_strict_runs_to_it(plumbline):
    plumbline.run_faulty("unsupported", CASE, "--out", "lax")
    plumbline("run", "case.yaml", "--backend", "ref", "--strict", "--out", "strict")
    assert plumbline("report", "strict", "lax").returncode == 0


def test_a_run_without_a_backend_leaves_no_green_report(plumbline):
    assert plumbline("run", plumbline.write(CASE), "--backend", "ref").returncode == 0
    assert plumbline("run", "case.yaml", "--launcher", "false").returncode == 1
    assert verdicts(plumbline.out) == [False] * 3


def test_output_that_cannot_be_written_fails_the_reports_too(plumbline):
    with open("/dev/full", "w") as full:
        done = subprocess.run([plumbline.program, "run", plumbline.write(CASE), "--backend", "ref"],
                              cwd=plumbline.folder, stdout=full, stderr=subprocess.DEVNULL)
    assert (done.returncode, verdicts(plumbline.out)) == (1, [False] * 3)


@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"])
def test_closed_streams_spoil_no_file(plumbline, closed):
    plumbline.write(CASE)
    done = subprocess.run(
        ["sh", "-c", f"""exec {closed}
            "$0" run case.yaml --backend "$1" --out first; test $? = 1 &&
            "$0" record first --known known.yaml &&
            "$0" run case.yaml --backend "$1" --out second --known known.yaml &&
            "$0" report second""", plumbline.program, plumbline.faulty],
        cwd=plumbline.folder, capture_output=True, env={**os.environ, "FAULT": "skip-last"})
    assert (done.returncode, len(plumbline.records())) == (0, 12)


def test_the_share_that_ran_stands_above_the_last_line(plumbline):
    known = plumbline.write("{backend: '*', id: abs, reason: x, flaky: true}", "known.yaml")
    done = plumbline.run_faulty("unsupported", CASE, "--backend", "ref")
    assert done.stdout.splitlines()[-3:] == [
        f"{plumbline.faulty} ran 8 of 12 variants (66.6%); 4 unsupported.",
        "ref ran 12 of 12 variants (100%).", "20 passed, 0 failed, 4 skipped"]
    assert "| 8 of 12 variants (66.6%); 4 unsupported |" in (
        plumbline.out / "summary.md").read_text()
    done = plumbline.run_faulty("skip-last", CASE, "--known", known)
    assert done.stdout.endswith("ran 12 of 12 variants (100%).\n8 passed, 0 failed, 4 skipped\n")


POOLS = """
    - {name: bad, op: MaxPool, inputs: [[1, 1, 2]], kernel_shape: [0], fill: exact, invalid: reject,
       matrix: {threads: [1, 2]}}
    - {name: good, op: MaxPool, inputs: [[1, 1, 2]], kernel_shape: [1], fill: exact, threads: 2}
    - {name: abs, op: Abs, inputs: [[2]], fill: exact}
    """


def test_refusing_an_operator_altogether_earns_no_pass(plumbline):
    """On one thread the backend finds the problem invalid, and on two it supports nothing."""
    whole = plumbline.run_faulty("unsupported", POOLS, "--no-fit")
    for index in 1, 2, 3:
        plumbline.run_faulty("unsupported", POOLS, "--no-fit", "--shard", f"{index}/3",
                             "--out", index)
    for done in whole, plumbline("report", 1, 2, 3):
        assert re.search("^MaxPool +3 unsupported$", done.stdout, re.MULTILINE)
        assert done.stdout.endswith("\n1 passed, 0 failed, 3 skipped\n")
    done = plumbline.run_faulty(
        "unsupported", POOLS, "--no-fit", "--strict", "--filter", "bad/threads=2",
        "--filter", "abs")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "1 passed, 0 failed, 1 skipped")
    assert plumbline.run_faulty("none", POOLS).stdout.endswith("4 passed, 0 failed, 0 skipped\n")


def test_a_merge_adds_up_the_times_of_its_shards(plumbline):
    for index in 1, 2:
        plumbline.run_faulty("none", CASE, "--shard", f"{index}/2", "--out", index)
        path = plumbline.folder / str(index) / "results.jsonl"
        head, records = path.read_text().split("\n", 1)
        assert list(json.loads(head)["backends"][0]["seconds"]) == ["abs"]
        path.write_text(re.sub('"abs":[^}]*', f'"abs":{index}.25', head) + "\n" + records)
    plumbline("report", 1, 2)
    junit = ElementTree.parse(plumbline.out / "junit.xml")
    assert {element.get("time") for element in junit.iter()} == {"3.500", None}


# What Jenkins's junit-10.xsd allows, of the attributes that reports commonly have.
ALLOWED = {
    "testsuites": {"name", "time", "tests", "failures", "errors"},
    "testsuite": {"name", "time", "tests", "failures", "errors", "skipped"},
    "testcase": {"name", "time", "classname"},
    "failure": {"type", "message"}, "error": {"type", "message"}, "skipped": {"type", "message"},
    "system-out": set(),
}


@pytest.mark.parametrize("fault", ["skip-last", "unsupported"])
def test_junit_has_times_and_only_what_jenkins_allows(plumbline, fault):
    plumbline.run_faulty(fault, CASE, "--strict")
    for element in ElementTree.parse(plumbline.out / "junit.xml").iter():
        assert set(element.attrib) <= ALLOWED[element.tag]
        if element.tag.startswith("test"):
            assert re.fullmatch(r"\d+\.\d{3}", element.get("time"))
