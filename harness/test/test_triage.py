"""From many failures to their cause: groups, dumps and `shrink`."""
import numpy
import pytest
import yaml

POOL = """
    op: MaxPool
    inputs: [[2, C, 5, W]]
    kernel_shape: [2, 2]
    matrix: {C: 1..30, W: 3..27, layout: [nchw, nhwc], threads: [1, 3]}
    """
MUTANT = "mutant:pool-nhwc-channels"


def test_thousands_of_failures_of_one_bug_are_one_group(plumbline):
    done = plumbline("run", plumbline.write(POOL), "--backend", MUTANT)
    assert done.stdout.splitlines()[-1] == "3100 passed, 2900 failed, 0 skipped"
    assert "only nhwc, with C above 1" in done.stdout
    assert done.stdout.count("FAIL ") == 1
    assert len(done.stdout.splitlines()) < 50


def test_a_group_says_where_the_bad_elements_lie(plumbline):
    done = plumbline.run_faulty("ignore-last-columns", """
        op: Abs
        inputs: [[6, W]]
        matrix: {W: [9, 12, 20], threads: [1, 2]}
        """)
    assert "the last 3 columns" in done.stdout
    assert "threads" in done.stdout.split("when")[1].splitlines()[0]
    assert ".###" in done.stdout.replace(" ", "")


def test_a_dump_holds_what_was_compared(plumbline):
    plumbline("run", plumbline.write(POOL), "--backend", MUTANT, "--dump", "saved",
              "--filter", "*/C=3,W=4,layout=nhwc,threads=1,fill=exact")
    record, = plumbline.records()
    x, expected, actual = (numpy.load(plumbline.folder / record["dump"] / f"{name}.npy")
                           for name in ("input0", "expected", "actual"))
    windows = numpy.lib.stride_tricks.sliding_window_view(x, (2, 2), (2, 3))
    assert (expected == windows.max((4, 5))).all()
    assert (actual != expected).sum() == record["bad"] > 0


def test_a_dump_is_in_logical_order_however_the_oracle_cuts_the_output(plumbline):
    plumbline.run_faulty("last-bit", "{op: Neg, inputs: [[2, 20000, 3]], fill: exact, threads: 2}",
                         "--dump", "saved")
    record, = plumbline.records()
    x, expected = (numpy.load(plumbline.folder / record["dump"] / f"{name}.npy")
                   for name in ("input0", "expected"))
    assert numpy.array_equal(expected, -x)


def test_a_dump_replaces_all_of_an_earlier_one_and_nothing_else(plumbline):
    plumbline.run_faulty("last-bit", "{op: Max, inputs: [[3], [3]], dtype: qu8, fill: exact,"
                                     " threads: 2}", "--dump", "saved")
    plumbline.write("mine", plumbline.records()[0]["dump"] + "/input0-edited.npy")
    plumbline.run_faulty("refuse", "{op: Abs, inputs: [[5]], fill: exact, threads: 2}",
                         "--dump", "saved")
    record, = plumbline.records()
    assert sorted(path.name for path in (plumbline.folder / record["dump"]).iterdir()) == [
        "bound.npy", "expected.npy", "input0-edited.npy", "input0.npy"]


def test_the_founding_pool_shrinks_to_two_channels(plumbline):
    done = plumbline("shrink", plumbline.root / "cases/regressions/pool-nhwc-channels.yaml",
                     "--backend", MUTANT)
    case = yaml.safe_load(done.stdout)
    assert (case["inputs"][0][:2], case["layout"]) == ([1, 2], "nhwc")
    assert plumbline("run", plumbline.write(done.stdout), "--backend", MUTANT).returncode == 1
    assert plumbline("run", "case.yaml", "--backend", "opt", "--strict").returncode == 0


@pytest.mark.parametrize("fault, reason", [("segfault", "crash"), ("hang", "hang")])
def test_crashes_and_hangs_shrink(plumbline, fault, reason):
    case = plumbline.write("op: Abs\ninputs: [[3, 9]]\nthreads: 2\nmemory: padded")
    done = plumbline("shrink", case, "--backend", plumbline.faulty, "--timeout", 1, FAULT=fault)
    assert yaml.safe_load(done.stdout) == {"about": f"Abs failed with {reason}.", "op": "Abs",
                                           "inputs": [[]], "threads": 2, "fill": "exact"}


@pytest.mark.parametrize("fault, case, kept", [
    ("two-bugs-alike", "{inputs: [[2, 3, 9]], layout: nhwc",
     {"inputs": [[1, 2, 2]], "layout": "nhwc"}),
    ("two-bugs-unlike", "{inputs: [[2, 3, 9]]", {"inputs": [[6]]})])
def test_shrinking_keeps_to_the_bug_that_it_began_with(plumbline, fault, case, kept):
    done = plumbline("shrink", plumbline.write(case + ", op: Abs, threads: 2}"),
                     "--backend", plumbline.faulty, FAULT=fault)
    assert kept.items() <= yaml.safe_load(done.stdout).items()


def test_there_is_nothing_to_shrink_in_a_pass(plumbline):
    done = plumbline("shrink", plumbline.root / "examples/pool.yaml", "--backend", "ref")
    assert (done.returncode, done.stdout) == (1, "")
