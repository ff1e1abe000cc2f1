"""A backend that misbehaves fails that variant, for the right reason, and the run goes on."""
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

SUM = """
    op: ReduceSum
    inputs: [[3, 5, 7]]
    axes: [2]
    matrix: {threads: [1, 2, 3]}
    """


def at_two_threads(plumbline):
    """The faulty backend is right at any other count, also straight after it has failed."""
    records = plumbline.records()
    assert {r["verdict"] for r in records if r["settings"]["threads"] != 2} == {"pass"}
    return [r for r in records if r["settings"]["threads"] == 2]


@pytest.mark.parametrize("fault, settings, reason, words", [
    ("segfault", "", "crash", "signal 11"),
    ("abort", "", "crash", "signal 6"),
    ("exit", "", "crash", "exited with status 0"),
    ("hang", "timeout: 2\n    fill: exact", "hang", "within 2 s"),
    ("stop", "timeout: 2\n    fill: exact", "hang", "within 2 s"),
    ("killed", "", "crash", "signal 9"),
    ("close-channel", "", "crash", "descriptor 5, which the backend closed in run"),
    ("close-requests", "", "crash", "descriptor 3, which the backend closed in run"),
    ("close-buffers", "", "crash", "descriptor 4, which the backend closed in run"),
    ("replace-channel", "", "crash", "descriptor 5, which the backend closed in run"),
    ("close-all-and-overrun", "", "overrun", "2147483648 bytes before the start of the output"),
    ("close-all-and-abort", "", "crash", "signal 6"),
    ("abort-before-a-child", "timeout: 5", "crash", "signal 6"),
    ("write-to-channel", "", "crash", "wrote to the harness's own channel"),
    ("byte-in-channel", "", "crash", "wrote to the harness's own channel"),
    ("flood-channel", "", "crash", "wrote to the harness's own channel"),
    ("scribble-on-memory", "", "overrun", "wrote"),
    ("cut-memory", "", "crash", "signal 6"),
    ("erase-memory", "", "overrun", "wrote"),
    ("write-after-output", "", "overrun", "1 byte past the end of the output"),
    ("write-after-output", "memory: padded", "overrun", "wrote 1 byte past the end of the output"),
    ("write-before-output", "", "overrun", "4 bytes before the start of the output"),
    ("write-after-workspace", "", "overrun", "past the end of the workspace"),
    ("wrap-offset", "", "overrun", "2147483648 bytes before the start of the output"),
    ("narrow-strides", "memory: far", "overrun", "data"),
    ("change-input", "", "clobber", "[2, 4, 6] of data"),
    ("ignore-region", "region: {start: [1, 0, 0], shape: [9, 9, 9]}", "clobber", "[0, 0, 0]"),
    ("ignore-region", "region: {start: [0, 0, 0], shape: [3, 4, 1]}", "clobber", "[0, 4, 0]"),
    ("skip-last", "", "unwritten", "1 of 15"),
    ("skip-last", "fill: special", "unwritten", "1 of 15"),
    ("last-bit", "fill: exact", "mismatch", "1 of 15"),
    ("last-bit", "dtype: s32", "mismatch", "1 of 15"),
    ("round-upward", "", "clobber", "run left the floating-point mode changed"),
    ("round-upward-on-a-thread", "", "clobber", "run left the floating-point mode changed"),
    ("share-scratch", "schedule: replay", "race", "both wrote byte 0 of the workspace"),
    ("share-output", "schedule: replay\n    memory: far", "race", "byte 0 of the output"),
    ("cache-data", "lifecycle: rerun", "mismatch", "of 15"),
    ("cache-address", "lifecycle: rerun", "overrun", "the address that data had"),
    ("refuse", "", "refused-valid", "<no> & \"never\" \\xff"),
    ("accept-anything", "lifecycle: reconfigure", "accepted-invalid", "wrong shape"),
    ("accept-anything", "keepdims: 2\n    invalid: reject", "accepted-invalid", "keepdims"),
])
def test_a_fault_has_its_reason(plumbline, fault, settings, reason, words):
    done = plumbline.run_faulty(fault, SUM + settings)
    assert done.returncode == 1, done.stderr
    records = at_two_threads(plumbline)
    assert records
    for record in records:
        assert (record["verdict"], record.get("reason")) == ("fail", reason)
        assert words in record["message"]


@pytest.mark.parametrize("fault", ["read-after-input", "read-before-input"])
def test_the_two_default_fills_meet_both_guards(plumbline, fault):
    plumbline.run_faulty(fault, SUM)
    assert sorted(r.get("reason", "") for r in at_two_threads(plumbline)) == ["", "overrun"]


@pytest.mark.parametrize("fault", ["share-output", "cache-data", "cache-address"])
def test_some_faults_need_their_setting_to_show(plumbline, fault):
    assert plumbline.run_faulty(fault, SUM).returncode == 0


def test_only_running_in_place_shows_an_output_written_too_early(plumbline):
    case = "op: Neg\ninputs: [[3, 5]]\nmatrix: {threads: [1, 2], lifecycle: [once, inplace]}"
    plumbline.run_faulty("clear-output-first", case)
    assert {(r["settings"]["threads"], r["settings"]["lifecycle"], r["bad"])
            for r in plumbline.records() if r["verdict"] != "pass"} == {(2, "inplace", 1)}
    plumbline("run", "case.yaml", "--backend", "ref", "--filter", "*inplace*", "--no-fit")
    assert {record["verdict"] for record in plumbline.records()} == {"unsupported"}


def test_data_that_a_constant_would_pass_is_marked_weak(plumbline):
    done = plumbline("run", "--backend", "ref", plumbline.write(
        "op: Softmax\ninputs: [[9, W]]\nfill: random\nmatrix: {W: [1, 2]}"))
    assert {r["id"]: r.get("weak") for r in plumbline.records()} == {
        "case/W=1": True, "case/W=2": None}
    assert "1 of the passes expect one value" in done.stdout


def test_a_stated_border_is_the_backends_only_where_it_exists(plumbline):
    assert plumbline.run_faulty("use-stated-border", SUM + "memory: negotiated").returncode == 0
    assert plumbline.run_faulty("use-stated-border", SUM + "memory: short-right").returncode == 1


def test_an_unwritten_code_never_passes_by_equalling_the_poison(plumbline):
    plumbline.run_faulty("skip-last", """
        op: ReduceMax
        inputs: [[2, 1]]
        axes: [1]
        dtype: qu8
        threads: 2
        matrix: {seed: 1..1000}
        """)
    assert {record.get("reason") for record in plumbline.records()} == {"unwritten"}


def poison_of(plumbline, case):
    """What the last element holds, as the backend that skips it shows."""
    plumbline.run_faulty("skip-last", case)
    [record] = plumbline.records()
    assert record["reason"] == "unwritten"
    return int(record["first_bad"][0]["actual"])


@pytest.mark.parametrize("dtype, count", [("qu8", 1_600_000), ("s32", 9)])
def test_an_unwritten_element_fails_even_if_its_poison_is_its_answer(plumbline, dtype, count):
    case = ("{op: Pad, inputs: [{shape: [1], data: [%d]}], mode: edge, threads: 2, fill: exact,"
            f" pads: [0, {count}], dtype: {dtype}}}")
    poison = poison_of(plumbline, case % 0)
    assert poison_of(plumbline, case % poison) != poison
    assert plumbline.run_faulty("none", case % poison).returncode == 0


def test_an_unwritten_code_fails_even_if_it_is_the_other_neighbour_at_a_tie(plumbline):
    case = ("{op: Resize, inputs: [{shape: [2], data: [0, %d]}], sizes: [1], mode: nearest,"
            " dtype: qu8, threads: 2}")
    plumbline.run_faulty("skip-last", case % poison_of(plumbline, case % 0))
    assert {record.get("reason") for record in plumbline.records()} == {"unwritten"}


def test_an_unwritten_code_fails_even_where_any_code_would_pass(plumbline):
    plumbline.run_faulty("skip-last", """
        {op: QuantizeLinear, inputs: [{shape: [2], data: [1, .nan]}], threads: 2,
         output: {dtype: qu8, scale: 1}}""")
    assert {record.get("reason") for record in plumbline.records()} == {"unwritten"}


@pytest.mark.parametrize("terms", [4608, 65536])
def test_the_aggregate_bound_sees_half_precision_in_a_long_sum(plumbline, terms):
    plumbline.run_faulty("half-precision", f"""
        op: MatMul
        inputs: [[16, {terms}], [{terms}, 16]]
        fill: random
        matrix: {{threads: [1, 2]}}
        """)
    [record] = at_two_threads(plumbline)
    assert (record["reason"], record["bad"]) == ("mismatch", 0)
    assert record["aggregate"] > 1


@pytest.mark.parametrize("fault, reason", [("last-bit", "mismatch"), ("change-input", "clobber")])
def test_every_element_counts_in_tensors_too_large_to_hold(plumbline, fault, reason):
    plumbline.run_faulty(fault, """
        op: ReduceMax
        inputs: [[2, 1801, 1901]]
        axes: [0]
        fill: exact
        threads: 2
        """)
    [record] = plumbline.records()
    assert record["reason"] == reason
    if reason == "mismatch":
        assert (record["compared"], record["bad"]) == (1801 * 1901, 1)
        assert record["first_bad"][0]["index"] == [0, 1800, 1900]


def test_what_a_backend_printed_stays_with_its_failure(plumbline):
    done = plumbline.run_faulty("abort", SUM)
    assert "printed  last words" in done.stdout
    assert {record["printed"] for record in at_two_threads(plumbline)} == {"last words"}


@pytest.mark.parametrize("fault", ["chatter", "stretch-output"])
def test_a_backend_that_prints_much_disturbs_nothing(plumbline, fault):
    done = plumbline.run_faulty(fault, SUM)
    assert (done.returncode, "0000" in done.stdout + done.stderr) == (0, False)


def test_the_crash_of_a_backends_child_is_not_the_workers(plumbline):
    assert plumbline.run_faulty("lose-a-child", SUM).returncode == 0


@pytest.mark.parametrize("operators, hangs, words", [
    ("[Abs]", 8, "8 variants of this operator"), ("[Abs, Neg, Exp]", 16, "16 variants")])
def test_a_backend_that_keeps_hanging_is_given_up(plumbline, operators, hangs, words):
    done = plumbline.run_faulty("hang", f"""
        inputs: [[W]]
        threads: 2
        fill: exact
        matrix: {{op: {operators}, W: 1..100}}
        """, "--timeout", 1, "--jobs", 8)
    records = plumbline.records()
    assert done.returncode == 1
    assert hangs <= sum(record.get("reason") == "hang" for record in records) < 2 * hangs
    assert {record["verdict"] for record in records} == {"fail", "skipped"}
    assert any(words in record["message"] for record in records)


def test_unsupported_is_no_failure_unless_strict(plumbline):
    done = plumbline.run_faulty("unsupported", SUM)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "4 passed, 0 failed, 2 skipped")
    assert {record["verdict"] for record in at_two_threads(plumbline)} == {"unsupported"}
    assert plumbline.run_faulty("unsupported", SUM, "--strict").returncode == 1


def test_too_little_memory_skips_with_the_amount_needed(plumbline):
    assert plumbline.run_faulty("greedy", SUM).returncode == 0
    for record in at_two_threads(plumbline):
        assert record["verdict"] == "skipped"
        assert f"needs {500 * 1024 + 257} MiB" in record["message"]


def workers_of(path):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            words = (process / "cmdline").read_bytes().split(b"\0")
        except OSError:
            continue
        if b"/worker-" in words[0] and os.fsencode(path) in words:
            found.append(process.name)
    return found


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_run_leaves_no_process_not_even_one_that_a_backend_started(plumbline):
    backend = plumbline.folder / "forking.so"
    backend.symlink_to(plumbline.faulty)
    done = plumbline("run", plumbline.write(SUM), "--backend", backend, FAULT="leave-a-child")
    assert done.returncode == 0
    wait_until(lambda: not workers_of(backend))


@pytest.mark.parametrize("fault, launcher", [
    ("hang", []), ("stop", []), ("hang", ["--launcher", """sh -c '"$@"; true' sh"""])])
def test_no_worker_outlives_a_killed_driver(plumbline, fault, launcher):
    backend = plumbline.folder / "hanging.so"
    backend.symlink_to(plumbline.faulty)
    command = [plumbline.program, "run", plumbline.write(SUM), "--backend", backend, *launcher]
    with subprocess.Popen(command, cwd=plumbline.folder, env={**os.environ, "FAULT": fault},
                          stdout=subprocess.DEVNULL) as driver:
        try:
            results = plumbline.out / "results.jsonl"
            wait_until(lambda: results.exists() and results.read_text().count("\n") > 1)
            assert workers_of(backend)
        finally:
            driver.send_signal(signal.SIGKILL)
    wait_until(lambda: not workers_of(backend))


def test_a_special_value_that_the_draw_lacks_is_planted_in_a_further_round(plumbline):
    plumbline.run_faulty("clamp-infinity", "{op: Abs, inputs: [[2]], fill: special, threads: 2,"
                                           " matrix: {seed: 0..19}}")
    records = plumbline.records()
    assert {record.get("reason") for record in records} == {"mismatch"}
    assert any(record["message"].endswith(" planted in X)") for record in records)
