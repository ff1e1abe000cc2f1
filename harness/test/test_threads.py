"""Backends with threads and state of their own: what fails is the variant that is at fault."""
import json
import subprocess
from pathlib import Path

import pytest

# The backend misbehaves where M is 7, and suffers for it where M is 9.
ROWS = "{op: MatMul, inputs: [[M, 3], [3, N]], fill: exact, matrix: {N: 1..%d, M: %s}}"
REPLAY = """
    op: MatMul
    inputs: [[2, K], [K, 2]]
    schedule: replay
    matrix: {K: [8, 9, 33], threads: [2, 4]}
    """


def run(plumbline, fault, text, *arguments):
    backend = Path(plumbline.faulty).with_name("threaded.so")
    done = plumbline("run", plumbline.write(text), "--backend", backend, "--jobs", 1, *arguments,
                     FAULT=fault)
    assert done.returncode == any(r["verdict"] == "fail" for r in plumbline.records()), done.stderr
    return plumbline.records()


def reasons_by_rows(records):
    return {(r["settings"]["inputs"][0]["shape"][0], r.get("reason")) for r in records}


@pytest.mark.parametrize("fault, reason", [
    ("late-write", "late-write"), ("late-write-from-a-pool", "late-write"),
    ("stray-far", "overrun"), ("unset-local", "mismatch"),
    ("leak-descriptor", "leak"), ("keep-descriptor", None), ("spin", None)])
def test_only_the_guilty_variants_fail(plumbline, fault, reason):
    records = run(plumbline, fault, ROWS % (10, "6..9"))
    assert reasons_by_rows(records) == {(6, None), (7, reason), (8, None), (9, None)}


def test_a_late_write_is_caught_alone_and_shrinks(plumbline):
    [record] = run(plumbline, "late-write", ROWS % (1, "[7]"))
    assert "touched the output" in record["message"]
    done = subprocess.run(f"FAULT=late-write {record['shrink']}", shell=True, text=True,
                          cwd=plumbline.folder, capture_output=True)
    assert "late-write" in done.stdout and "[7, 1]" in done.stdout, done.stderr


def test_a_write_too_late_for_its_own_record_still_names_its_variant(plumbline):
    records = run(plumbline, "very-late-write", """
        - {name: guilty, op: MatMul, inputs: [[7, 1], [1, 1]], fill: exact}
        - {name: slow, op: MatMul, inputs: [[9, 1], [1, N]], fill: exact, matrix: {N: 1..8}}
        """)
    [failure] = [record for record in records if record["verdict"] == "fail"]
    assert failure.get("after", failure["id"]) == "guilty"


def test_the_earlier_variant_that_causes_a_failure_is_found(plumbline):
    records = run(plumbline, "spoil-state", """
        - {name: before, op: MatMul, inputs: [[M, 3], [3, 2]], fill: exact, matrix: {M: 1..8}}
        - {name: between, op: MatMul, inputs: [[2, 3], [3, N]], matrix: {N: 1..20}}
        - {name: victim, op: MatMul, inputs: [[9, 3], [3, N]], fill: exact, matrix: {N: 1..3}}
        """)
    [failure] = [record for record in records if record["verdict"] == "fail"]
    assert (failure["id"], failure["reason"], failure["after"]) == (
        "victim/N=1", "earlier-variant", "before/M=7")
    subprocess.run(f"FAULT=spoil-state {failure['rerun']}", shell=True, cwd=plumbline.folder,
                   capture_output=True)
    lines = (plumbline.folder / "reports/rerun/results.jsonl").read_text().splitlines()
    assert [json.loads(line).get("after") for line in lines[1:]] == [None, "before/M=7"]


def test_a_cause_may_be_several_variants(plumbline):
    records = run(plumbline, "wear-out", """
        - {name: before, op: MatMul, inputs: [[7, 3], [3, N]], fill: exact, matrix: {N: 1..5}}
        - {name: victim, op: MatMul, inputs: [[9, 3], [3, 1]], fill: exact}
        """)
    assert "after before/N=3 and the 2 that ran next" in records[-1]["message"]


def test_a_failure_that_does_not_come_again_still_fails_and_blames_nobody(plumbline):
    record = run(plumbline, "fail-once", ROWS % (1, "7..9"))[-1]
    assert (record["reason"], record.get("after")) == ("mismatch", None)
    assert "not every time" in record["message"]


def test_a_known_failure_is_not_tried_again(plumbline):
    known = plumbline.write("- {backend: '*', id: case/*M=9*, reason: Known.}", "known.yaml")
    record = run(plumbline, "fail-once", ROWS % (1, "7..9"), "--known", known)[-1]
    assert (record["verdict"], record["message"]) == ("xfail", "1 of 9 elements are wrong")


@pytest.mark.parametrize("fault", ["unlocked-sum", "shared-static"])
def test_disturbed_timing_shows_a_race_that_a_replay_cannot_see(plumbline, fault):
    records = run(plumbline, fault, REPLAY)
    assert any(r.get("reason") == "race" and "disturbed timing" in r["message"] for r in records)


@pytest.mark.parametrize("fault, words", [
    ("none", "16 more runs under disturbed timing"), ("spin", "under disturbed timing"),
    ("system-call", "could not be disturbed"), ("block-signals", "16 more runs"),
    ("borrow-stack", "16 more runs under disturbed timing")])
def test_sums_that_depend_on_timing_pass_and_say_what_was_not_checked(plumbline, fault, words):
    for record in run(plumbline, fault, REPLAY.replace("[8, 9, 33]", "[33]")):
        assert record["verdict"] == "pass", record["message"]
        assert "the backend's own threads" in record["unchecked"] and words in record["message"]


def test_a_replay_says_so_only_of_what_it_cannot_track(plumbline):
    plumbline("run", "--backend", "opt", plumbline.write("""
        {op: Neg, inputs: [[W]], fill: exact, threads: 2, schedule: replay,
         matrix: {W: [9, 8400000]}}"""), "--jobs", 1)
    small, large = plumbline.records()
    assert (small["verdict"], large["verdict"], small.get("message")) == ("pass", "pass", None)
    assert "an output of over 32 MiB" in large["unchecked"]
