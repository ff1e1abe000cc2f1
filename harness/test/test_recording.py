"""`plumbline record`, and entries that match on settings."""
import json
import random
import re

import pytest
import yaml

# The faulty backend fails at two threads.
CASE = """
    name: sum
    op: ReduceSum
    inputs: [[N, 5]]
    dtype: s32
    fill: random
    matrix: {N: 1..4, threads: [1, 2]}
    """


def run(plumbline, *arguments, fault="last-bit", case=CASE):
    done = plumbline.run_faulty(fault, case, "--known", "known.yaml", *arguments)
    return done.returncode, done.stdout.splitlines()[-1]


def record(plumbline, *folders):
    done = plumbline("record", *(folders or [plumbline.out]), "--known", "known.yaml")
    assert done.returncode == 0, done.stderr
    return yaml.safe_load((plumbline.folder / "known.yaml").read_text())


def ids_with(plumbline, verdict):
    return sorted(r["id"] for r in plumbline.records() if r["verdict"] == verdict)


@pytest.fixture
def recorded(plumbline):
    plumbline.run_faulty("last-bit", CASE)
    return record(plumbline)


def test_what_was_recorded_is_green_and_any_other_failure_is_red(plumbline, recorded):
    assert recorded == [{
        "backend": "faulty.so", "reason": "Not yet explained: mismatch in ReduceSum.",
        "recorded": {"mismatch": ["4 of sum/threads=2"]}}]
    assert run(plumbline, "--strict") == (0, "4 passed, 0 failed, 4 skipped")
    assert run(plumbline, fault="segfault") == (1, "4 passed, 4 failed, 0 skipped")


def test_a_line_does_not_excuse_variants_that_its_case_has_gained(plumbline, recorded):
    assert run(plumbline, case=CASE.replace("1..4", "1..3"))[0] == 0
    assert run(plumbline, case=CASE.replace("1..4", "1..5"))[0] == 1
    assert "their case has grown: 1" in (plumbline.out / "summary.md").read_text()
    assert record(plumbline)[0]["recorded"] == {"mismatch": ["5 of sum/threads=2"]}


@pytest.mark.parametrize("part, stale", [
    ([], 4), (["--filter", "sum/N=3,*"], 1), (["--shard", "2/2"], 4)])
def test_a_recorded_variant_that_passes_is_stale_in_any_part_of_a_run(
        plumbline, recorded, part, stale):
    assert run(plumbline, *part, fault="none")[0] == 1
    assert [r["reason"] for r in plumbline.records() if "reason" in r] == (
        ["unexpected-pass"] * stale)


def test_recording_again_removes_what_was_fixed(plumbline, recorded):
    run(plumbline, fault="none")
    assert record(plumbline) is None
    assert run(plumbline, fault="none")[0] == 0


def test_a_new_failure_does_not_get_the_link_of_one_with_the_same_stock_reason(plumbline):
    plumbline.write("""
        - backend: faulty.so
          when: {N: 1}
          reason: "Not yet explained: mismatch in ReduceSum."
          link: bug-1
        """, "known.yaml")
    run(plumbline, "--jobs", 1)
    assert [(entry.get("link"), entry["recorded"]["mismatch"]) for entry in record(plumbline)] == [
        ("bug-1", ["sum/N=1,threads=2"]), (None, ["3 of sum/N=2|3|4,threads=2"])]


BROAD = """
    # Our open bugs.

    - backend: faulty.so   # Since the rewrite.
      when: {N: 1..2}
      reason: "Short rows: see #4."
      link: https://example.org/4#top
    # Needs a look.
    - {backend: "*faulty*", id: "s*", reason: All else.}
    - {backend: other, id: sum, fails_as: [hang, crash], when: {pads: null}, reason: Not ours.}
    - {backend: faulty.so, id: absent, reason: Not run.}
    # The end.
    """


def test_broad_entries_are_narrowed_and_nothing_else_is_lost(plumbline):
    path = plumbline.folder / plumbline.write(BROAD, "known.yaml")
    plumbline.run_faulty("last-bit", CASE)
    assert record(plumbline) == [
        {"backend": "faulty.so", "reason": "Short rows: see #4.",
         "link": "https://example.org/4#top",
         "recorded": {"mismatch": ["2 of sum/N=1|2,threads=2"]}},
        {"backend": "faulty.so", "reason": "All else.",
         "recorded": {"mismatch": ["2 of sum/N=3|4,threads=2"]}},
        {"backend": "other", "id": ["sum"], "fails_as": ["hang", "crash"], "when": {"pads": None},
         "reason": "Not ours."},
        {"backend": "faulty.so", "id": ["absent"], "reason": "Not run."}]
    text = path.read_text()
    assert re.findall("^# (.*)", text, re.MULTILINE) == [
        "Our open bugs.", "Since the rewrite.", "Needs a look.", "The end."]
    assert run(plumbline)[0] == 0
    record(plumbline)
    assert path.read_text() == text


def test_shards_record_what_the_whole_run_does(plumbline, recorded):
    (plumbline.folder / "known.yaml").unlink()
    for index in 1, 2, 3:
        plumbline.run_faulty("last-bit", CASE, "--shard", f"{index}/3", "--out", index)
    assert record(plumbline, 1, 2, 3) == recorded


def test_part_of_a_case_is_recorded_by_id_and_removes_nothing_unseen(plumbline):
    plumbline.run_faulty("last-bit", CASE, "--filter", "sum/N=[12],*")
    assert record(plumbline)[0]["recorded"] == {
        "mismatch": ["sum/N=1,threads=2", "sum/N=2,threads=2"]}
    assert run(plumbline) == (1, "4 passed, 2 failed, 2 skipped")
    whole = record(plumbline)
    run(plumbline, "--filter", "sum/N=1,*", fault="none")
    assert record(plumbline) == whole


def test_what_fails_in_only_some_runs_is_flaky_and_stays_so(plumbline):
    plumbline.run_faulty("last-bit", CASE, "--out", "bad")
    plumbline.run_faulty("none", CASE, "--out", "good")
    both = record(plumbline, "bad", "good")
    assert both[0]["flaky"] is True
    assert [run(plumbline, fault=fault)[0] for fault in ("last-bit", "none")] == [0, 0]
    assert record(plumbline, "good") == both


@pytest.mark.parametrize("seed", range(3))
def test_a_list_names_exactly_the_failures_however_they_lie(plumbline, seed):
    case = """
        name: "3 of *"
        op: Relu
        inputs: [[C, OC]]
        cover: 3
        matrix: {C: [1, 2, 11], OC: [1, 12], threads: [1, 3, 16], layout: [nchw, nhwc]}
        """
    plumbline.run_faulty("none", case)
    head, *records = plumbline.lines()
    failing = random.Random(seed).sample(sorted(records, key=lambda r: r["id"]), 12 * (seed + 1))
    for one in failing:
        one.update(verdict="fail", reason="mismatch")
    plumbline.write("".join(json.dumps(line) + "\n" for line in [head, *records]), "made.jsonl")
    record(plumbline, "made.jsonl")
    run(plumbline, fault="none", case=case)
    assert ids_with(plumbline, "fail") == sorted(one["id"] for one in failing)


@pytest.mark.parametrize("folder, known", [("missing", "[]"), ("reports/latest", "- {backend: a")])
def test_bad_input_leaves_the_list_alone(plumbline, folder, known):
    plumbline.run_faulty("last-bit", CASE)
    done = plumbline("record", folder, "--known", plumbline.write(known, "known.yaml"))
    assert (done.returncode, (plumbline.folder / "known.yaml").read_text()) == (2, known)


POOLS = """
    name: p
    op: MaxPool
    inputs: [[1, C, 6, 6]]
    kernel_shape: [2, 2]
    fill: random
    threads: 2
    matrix:
      C: [1, 5]
      strides: [null, [1, 2]]
      dtype: [f32, f16]
      layout: [nchw, nhwc]
    """


@pytest.mark.parametrize("when, pattern", [
    ("op: [conv, maxpool], threads: 2..64, memory: dense, fill: random", ""),
    ("op: Conv", "nothing"),
    ("dtype: float32, layout: NHWC", "f32.*nhwc"),
    ("C: 2..8", "C=5"),
    ("strides: [1, 2]", "1x2"),
    ("strides: [2, 1]", "nothing"),
    ("strides: [null, [3, 3]]", "null"),
    ("inputs: [{dtype: f16, layout: nchw}]", "f16.*nchw"),
    ("output: {rank: 4, shape: [1, 1, 1..9, 3]}", "C=1,.*1x2"),
])
def test_an_entry_matches_on_settings(plumbline, when, pattern):
    plumbline.write(f"{{backend: '*', when: {{{when}}}, reason: x}}", "known.yaml")
    run(plumbline, fault="skip-last", case=POOLS)
    expected = [name for name in plumbline.ids(POOLS) if re.search(pattern, name)]
    assert ids_with(plumbline, "xfail") == sorted(expected)
    assert plumbline.lines()[0]["backends"][0]["known"][0]["variants"] == len(expected)


def test_settings_under_which_nothing_fails_are_stale(plumbline):
    plumbline.write("{backend: '*', when: {threads: 1}, reason: x}", "known.yaml")
    assert run(plumbline, "--filter", "*threads=1") == (1, "3 passed, 1 failed, 0 skipped")


@pytest.mark.parametrize("entry, words", [
    ("when: {layuot: nhwc}", "did you mean 'layout'"),
    ("when: {layout: nhcw}", "unknown layout 'nhcw'"),
    ("when: {op: Covn}", "did you mean 'Conv'"),
    ("when: {threads: many}", "threads takes a number"),
    ("when: {inputs: [{type: f32}]}", "did you mean 'dtype'"),
    ("when: nhwc", "when is a mapping"),
    ("link: a", "no 'id' and no 'when'"),
    ("recorded: {crush: [a]}", "did you mean 'crash'"),
    ("recorded: {crash: [a]}, id: b", "has no id, when or fails_as"),
])
def test_a_bad_entry_is_refused(plumbline, entry, words):
    known = plumbline.write(f"{{backend: a, reason: b, {entry}}}", "known.yaml")
    done = plumbline.run_faulty("", CASE, "--known", known)
    assert (done.returncode, words in done.stderr) == (2, True), done.stderr
