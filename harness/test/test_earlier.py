"""No slip costs a finished run, and old runs do not pile up."""
import pytest

CASE = "{name: abs, op: Abs, inputs: [[N]], fill: exact, matrix: {N: 1..6, threads: [1, 2]}}"


def run(plumbline, *arguments):
    return plumbline.run_faulty("skip-last", CASE, *arguments)


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def kept(plumbline):
    return [files_of(folder) for folder in plumbline.out.glob("earlier/*")]


@pytest.fixture
def finished(plumbline):
    run(plumbline)
    return files_of(plumbline.out)


def test_smaller_runs_set_it_aside_however_many_they_are(plumbline, finished):
    for size in range(1, 6):
        done = run(plumbline, "--filter", f"abs/N={size},threads=2")
        assert len(plumbline.records()) == 1 and "is now in reports/latest/earlier/" in done.stdout
    assert finished in kept(plumbline) and len(kept(plumbline)) == 2


def test_a_filter_that_selects_nothing_leaves_it_in_place(plumbline, finished):
    done = run(plumbline, "--filter", "asb")
    assert (done.returncode, done.stdout) == (1, "0 passed, 0 failed, 0 skipped\n")
    assert files_of(plumbline.out) == finished


@pytest.mark.parametrize("slip", [
    ["--filter", "asb", "--out", "reports/latest"], ["--fail-fast", "--jobs", 1],
    ["--shard", "20/20"], ["--backend", "ref", "--seed", 1]])
def test_a_run_that_is_empty_stops_or_differs_sets_it_aside(plumbline, finished, slip):
    assert run(plumbline, *slip).returncode == 1
    assert kept(plumbline) == [finished]


def test_a_report_of_other_results_sets_it_aside(plumbline, finished):
    run(plumbline, "--filter", "*threads=1", "--out", "other")
    assert plumbline("report", "other").returncode == 0
    assert kept(plumbline) == [finished]


def test_the_same_run_again_clears_all_but_what_the_user_renamed(plumbline, finished):
    run(plumbline, "--filter", "abs/N=1,*")
    next(plumbline.out.glob("earlier/*")).rename(plumbline.out / "earlier" / "mine")
    for arguments in [], ["--filter", "abs/N=2,*"], [], []:
        run(plumbline, *arguments)
    assert kept(plumbline) == [finished]


def test_an_earlier_run_stays_while_it_is_the_baseline_and_no_copies_pile_up(plumbline, finished):
    run(plumbline, "--seed", 1)
    baseline, = plumbline.out.glob("earlier/*")
    for _ in range(2):
        plumbline("report", plumbline.out, "--baseline", baseline)
        assert kept(plumbline) == [finished]
