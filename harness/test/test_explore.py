"""`plumbline explore` finds bugs without a case file, and keeps a case for each."""
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

POOL = "mutant:pool-nhwc-channels"


def explore(plumbline, ops, backend, *arguments, draws=160, seed=1, **environment):
    return plumbline("explore", *ops.split(), "--backend", backend, "--draws", draws,
                     "--seed", seed, *arguments, **environment)


def cases(folder):
    return {path.name: path.read_text() for path in folder.glob("cases/*.yaml")}


def total(done):
    return [int(count) for count in re.fullmatch(
        r"(\d+) passed, (\d+) failed, (\d+) skipped", done.stdout.splitlines()[-1]).groups()]


def test_right_kernels_pass(plumbline):
    done = explore(plumbline, "", "opt", "--backend", "ref", draws=10)
    passed, failed, skipped = total(done)
    assert (done.returncode, failed, passed + skipped) == (0, 0, 2 * 10 * (110 + 12)), done.stdout
    assert passed > 2300 and not plumbline.out.exists()


@pytest.mark.parametrize("op, mutant, needs", [
    ("MaxPool", "pool-nhwc-channels", "nhwc"), ("Gemm", "gemm-beta-as-flag", "beta, C"),
    ("ReduceMax", "reducemax-padded-rows", "gaps"), ("Add", "add-remainder-lost", "threads"),
    ("Gemm", "gemm-weights-packed-once", "rerun")])
def test_each_case_is_shrunk_and_fails_only_the_mutant(plumbline, op, mutant, needs):
    done = explore(plumbline, op, f"mutant:{mutant}")
    written = cases(plumbline.out)
    assert done.returncode == 1 and f"  needs    {needs}\n" in done.stdout
    assert len(written) == done.stdout.count("\nFAIL ") < total(done)[1]
    assert all("it no longer fails that way" in text for text in written.values())
    for command in re.findall("  rerun    (.*)", done.stdout):
        again = subprocess.run(command, shell=True, cwd=plumbline.folder, capture_output=True)
        assert again.stdout.endswith(b"0 passed, 1 failed, 0 skipped\n")
    assert plumbline("run", plumbline.out / "cases", "--backend", "opt").returncode == 0


def test_a_kernel_for_one_format_of_blocks_is_reached(plumbline):
    backend = Path(plumbline.faulty).with_name("block_product.so")
    done = explore(plumbline, "MatMul", backend, draws=4000, FORM="widen only_q4_0")
    assert total(done)[0] >= 10, done.stdout


def test_a_seed_repeats_on_any_jobs_and_shards_differ(plumbline):
    one, many, shard, other = (
        explore(plumbline, "MaxPool", POOL, "--out", name, *more, draws=48, seed=seed)
        for name, seed, more in [("a", 1, ["--jobs", 1]), ("b", 1, ["--jobs", 3]),
                                 ("c", 1, ["--shard", "2/2"]), ("d", 2, [])])
    assert one.stdout.replace("a/cases", "b/cases") == many.stdout
    assert cases(plumbline.folder / "a") == cases(plumbline.folder / "b")
    assert total(shard) != total(one) != total(other)


def test_without_a_seed_it_takes_a_new_one(plumbline):
    first, second = (plumbline("explore", "Abs", "--backend", "ref", "--draws", 1) for _ in "12")
    assert first.stdout.startswith("Exploring with --seed ") and first.stdout != second.stdout


def test_an_earlier_searchs_files_stay(plumbline):
    explore(plumbline, "MaxPool", POOL, draws=16)
    for path in plumbline.out.glob("cases/*"):
        path.write_text(path.read_text() + "# Mine.\n")
    before = cases(plumbline.out)
    explore(plumbline, "MaxPool", POOL, draws=48)
    assert before and before.items() <= cases(plumbline.out).items()


def test_known_settings_are_passed_over(plumbline):
    entry = "{backend: '*', when: {op: %s}, reason: Known.}"
    done = explore(plumbline, "MaxPool", POOL, "--known", plumbline.write(entry % "MaxPool"))
    assert done.returncode == 0 and total(done)[2] > 0 and not cases(plumbline.out)
    assert explore(plumbline, "MaxPool", POOL, "--known",
                   plumbline.write(entry % "Conv")).returncode == 1


def test_its_own_recorded_cases_are_passed_over(plumbline):
    explore(plumbline, "Gemm", "mutant:gemm-beta-as-flag", "--out", "found")
    plumbline("run", "found/cases", "--backend", "mutant:gemm-beta-as-flag")
    plumbline("record", plumbline.out, "--known", "known.yaml")
    done = explore(plumbline, "Gemm", "mutant:gemm-beta-as-flag", "--known", "known.yaml")
    assert done.returncode == 0 and "  listed   known.yaml:" in done.stdout


def test_a_recorded_variant_excuses_its_cause_and_no_other(plumbline):
    (plumbline.folder / "cases").mkdir()
    plumbline.write("{op: Gemm, inputs: [[2, 3], [3, 4], [4]], beta: 0.5}", "cases/beta.yaml")
    plumbline("run", "--backend", "mutant:gemm-beta-as-flag")
    plumbline("record", plumbline.out, "--known", "known.yaml")
    known = plumbline.folder / "known.yaml"
    known.write_text(re.sub("backend: .*", "backend: '*'", known.read_text()))
    same, other = (explore(plumbline, "Gemm", f"mutant:{name}", "--known", known).stdout
                   for name in ("gemm-beta-as-flag", "gemm-weights-packed-once"))
    assert re.search("known mismatch in Gemm .*\n  needs    beta, C\n", same)
    assert re.search("FAIL mismatch in Gemm .*\n  needs    rerun\n", other)


def test_a_backend_of_one_operator_takes_one_line_and_must_run_something(plumbline):
    subprocess.run(["cc", "-shared", "-fPIC", f"-I{plumbline.root}/include", "-o", "leaky.so",
                    plumbline.root / "examples/backend/leaky.c"], cwd=plumbline.folder, check=True)
    done = explore(plumbline, "", "./leaky.so", draws=8)
    assert done.returncode == 0 and len(done.stdout.splitlines()) == 3
    assert " It ran only LeakyRelu.\n" in done.stdout
    done = explore(plumbline, "Conv", "./leaky.so", draws=8)
    assert done.returncode == 1 and "a backend ran nothing" in done.stderr


@pytest.mark.parametrize("fault, reason", [("late-write", "late-write"),
                                           ("fail-once", "did not fail again")])
def test_what_does_not_show_at_once_or_again_is_a_failure_too(plumbline, fault, reason):
    backend = Path(plumbline.faulty).with_name("threaded.so")
    done = explore(plumbline, "MatMul", backend, "--fail-fast", "--jobs", 1, "--time", 60,
                   draws=5000, FAULT=fault)
    assert done.returncode == 1 and reason in done.stdout, done.stdout
    assert any(reason in text for text in cases(plumbline.out).values())


def test_a_hang_outlasts_the_time_and_is_found(plumbline):
    done = plumbline("explore", "Abs", "--backend", plumbline.faulty, "--time", 2, "--seed", 1,
                     "--timeout", 4, FAULT="hang")
    assert done.returncode == 1 and "FAIL hang in Abs" in done.stdout


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_search_keeps_what_it_was_shrinking(plumbline, number):
    command = [plumbline.program, "explore", "Abs", "--backend", plumbline.faulty, "--jobs", "1",
               "--time", "600", "--timeout", "1", "--seed", "1"]
    with subprocess.Popen(command, cwd=plumbline.folder, stdout=subprocess.PIPE, text=True,
                          env={**os.environ, "FAULT": "hang"}) as driver:
        while not any("threads: 2" in text for text in cases(plumbline.out).values()):
            assert driver.poll() is None
            time.sleep(0.01)
        driver.send_signal(number)
        printed = driver.communicate(timeout=60)[0]
    [(name, text)] = cases(plumbline.out).items()
    assert driver.returncode == -number and "hang" in text
    assert number == signal.SIGKILL or name in printed and ", 1 failed, " in printed


def test_a_case_that_cannot_be_saved_is_printed(plumbline):
    done = explore(plumbline, "MaxPool", POOL, "--fail-fast", "--out", plumbline.write("A file."))
    assert done.returncode == 1 and "cannot write" in done.stderr and "op: MaxPool" in done.stderr


@pytest.mark.parametrize("arguments, words", [
    (["Convolution"], "unknown operator"), (["--draws", "0"], "--draws takes"),
    (["--backend", "none"], "cannot run"), (["--known", "none.yaml"], "none.yaml"),
    (["--filter", "x"], "does not take --filter")])
def test_bad_input_is_refused(plumbline, arguments, words):
    done = plumbline("explore", *arguments)
    assert done.returncode == 2 and words in done.stderr
