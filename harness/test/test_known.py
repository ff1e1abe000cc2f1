"""--known, --shard and --fail-fast."""
import re

import pytest

# The faulty backend fails at two threads.
CASE = """
    name: sum
    op: ReduceSum
    inputs: [[N, 5]]
    dtype: s32
    fill: random
    matrix: {N: 1..4, threads: [1, 2]}
    """


def run(plumbline, known, *arguments):
    done = plumbline.run_faulty(
        "last-bit", CASE, "--known", plumbline.write(known, "known.yaml"), *arguments)
    return done.returncode, done.stdout.splitlines()[-1]


def reasons(plumbline):
    return {r["id"]: r["reason"] for r in plumbline.records() if r["verdict"] == "fail"}


def test_a_listed_failure_is_xfail_even_if_strict(plumbline):
    known = "{backend: faulty.so, id: sum, reason: Off by one.}"
    assert run(plumbline, known, "--strict") == (0, "4 passed, 0 failed, 4 skipped")
    assert {(r["verdict"], r.get("known")) for r in plumbline.records()} == {
        ("pass", None), ("xfail", "Off by one.")}


@pytest.mark.parametrize("entry, failed", [
    ("backend: ref, id: sum", 4),
    ("backend: '*', id: sum, fails_as: [crash, hang]", 4),
    ("backend: '*', id: 'sum/N=[12],*', fails_as: mismatch", 2),
])
def test_other_failures_still_fail(plumbline, entry, failed):
    assert run(plumbline, f"- {{{entry}, reason: x}}")[0] == 1
    assert list(reasons(plumbline).values()) == ["mismatch"] * failed


STALE = "- {backend: '*', id: ['*threads=2', '*threads=1', 'sum/N=1,threads=1'], reason: x%s}"


def test_a_glob_that_no_longer_fails_is_an_unexpected_pass(plumbline):
    assert run(plumbline, STALE % "") == (1, "3 passed, 1 failed, 4 skipped")
    assert reasons(plumbline) == {"sum/N=1,threads=1": "unexpected-pass"}
    assert len(plumbline.records()) == 8
    assert run(plumbline, STALE % ", flaky: true")[0] == 0


def test_a_glob_is_not_stale_while_some_of_its_variants_did_not_run(plumbline):
    known = "- {backend: '*', id: '*', reason: x}"
    assert run(plumbline, known, "--filter", "*threads=1")[0] == 0
    assert [run(plumbline, known, "--shard", f"{i}/8")[0] for i in range(1, 9)] == [0] * 8
    plumbline.write("{op: Relu, inputs: [[9]], tags: quick}", "relu.yaml")
    assert run(plumbline, known, "relu.yaml", "--tag", "quick")[0] == 0


@pytest.mark.parametrize("known, words", [
    ("- {backend: a, id: b}", "known.yaml:1:3: the entry has no 'reason'"),
    ("- {backend: a, ids: b, reason: c}", "did you mean 'id'"),
    ("- {backend: a, id: b, reason: c, fails_as: crush}", "did you mean 'crash'"),
    ("- {backend: a, id: [], reason: c}", "id is empty"),
    ("- sum", "an entry is a mapping"),
])
def test_a_bad_list_is_refused(plumbline, known, words):
    done = plumbline.run_faulty("", CASE, "--known", plumbline.write(known, "known.yaml"))
    assert (done.returncode, done.stdout) == (2, "") and words in done.stderr


@pytest.mark.parametrize("block", [0, 1])
def test_the_manuals_lists_excuse_the_readmes_failure(plumbline, block):
    page = (plumbline.root / "docs" / "known-failures.md").read_text()
    known = plumbline.write(re.findall("```yaml\n(.*?)```", page, re.DOTALL)[block])
    done = plumbline("run", plumbline.root / "examples" / "pool.yaml", "--known", known,
                     "--backend", "mutant:pool-nhwc-channels")
    assert done.returncode == 0 and done.stdout.endswith("3 passed, 0 failed, 1 skipped\n")


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_shards_cover_each_variant_once_and_are_balanced(plumbline, count):
    case = "{op: Relu, inputs: [[N]], fill: exact, matrix: {N: [4, 5], threads: 1..100}}"
    shards = [plumbline.ids(case, "--shard", f"{i + 1}/{count}") for i in range(count)]
    assert sorted(sum(shards, [])) == sorted(plumbline.ids(case))
    assert max(map(len, shards)) - min(map(len, shards)) <= 3


def test_shards_balance_work_and_not_counts(plumbline):
    case = "{op: Relu, inputs: [[N]], fill: exact, matrix: {N: [1..50, 2^24]}}"
    assert plumbline.ids(case, "--shard", "1/2") == ["case/N=2_24"]


def test_a_long_group_counts_once_in_a_shards_work(plumbline):
    case = """[{op: Softmax, inputs: [[60000]], fill: exact},
               {op: Relu, inputs: [[2^20]], fill: exact, matrix: {threads: 1..20}}]"""
    assert len(plumbline.ids(case, "--shard", "1/2")) > 1


def test_a_shard_runs_what_it_lists(plumbline):
    plumbline.run_faulty("", CASE, "--shard", "2/3")
    assert sorted(r["id"] for r in plumbline.records()) == plumbline.ids(CASE, "--shard", "2/3")


@pytest.mark.parametrize("shard", ["0/2", "3/2", "1", "1/2x", "1/99999"])
def test_a_bad_shard_is_refused(plumbline, shard):
    done = plumbline("list", "--shard", shard)
    assert done.returncode == 2 and "--shard takes I/N" in done.stderr


def test_fail_fast_stops_at_the_first_failure_that_is_not_known(plumbline):
    known = "- {backend: '*', id: 'sum/N=1,*', reason: x}"
    assert run(plumbline, known, "--fail-fast", "--jobs", 1) == (1, "2 passed, 1 failed, 1 skipped")
    assert "incomplete" in (plumbline.out / "summary.md").read_text().splitlines()[0].lower()


def test_thousands_of_entries_each_meet_their_own_case(plumbline):
    cases = "".join(f"- {{name: c-{i}, op: Abs, inputs: [[2]], threads: {1 + i % 2}}}\n"
                    for i in range(2000))
    known = "".join(f"- {{backend: '*', id: 'c-{i}/*', reason: c-{i}}}\n" for i in range(2000))
    done = plumbline.run_faulty("skip-last", cases, "--known", plumbline.write(known, "known.yaml"))
    assert done.stdout.endswith("1000 passed, 1000 failed, 2000 skipped\n")
    assert all(record.get("known", record["case"]) == record["case"]
               for record in plumbline.records())
    assert "And 1970 more." in (plumbline.out / "summary.md").read_text()
