"""`bench` times only what is right and real, and its figures agree. No test asserts a speed."""
import json
import platform
import subprocess
import time
from pathlib import Path
from statistics import geometric_mean

import pytest

PRODUCT = """
    op: MatMul
    inputs: [[3, 4], [4, N]]
    threads: 2
    matrix:
      N: [1, 5]
    """


def bench(plumbline, text, *backends, fault="none"):
    done = plumbline("bench", plumbline.write(text), "--json", "--time", "0.002",
                     *(f"--backend={name}" for name in backends), FAULT=fault)
    *variants, total = map(json.loads, done.stdout.splitlines())
    return done.returncode, variants, total


def test_rates_and_ratios_follow_from_the_times(plumbline):
    status, variants, total = bench(plumbline, PRODUCT, "opt", "ref", plumbline.faulty)
    assert (status, total["timed"], total["failed"], total["untimed"]) == (0, 6, 0, 0)
    assert [(each["work"], each["unit"]) for each in variants] == [
        (24, "GFLOP/s"), (120, "GFLOP/s")]
    for each in variants:
        first, *others = each["backends"]
        assert 0 < first["least"] <= first["median"]
        assert first["rate"] == pytest.approx(each["work"] / first["median"] / 1e9, rel=1e-4)
        ratios = [other["median"] / first["median"] for other in others]
        assert [other["ratio"] for other in others] == pytest.approx(ratios, rel=1e-4)
        assert each["ratio"] == pytest.approx(min(ratios), rel=1e-4)
    overall = total["ratios"][-1]
    worst = min(variants, key=lambda each: each["ratio"])
    assert overall["mean"] == pytest.approx(geometric_mean(v["ratio"] for v in variants), rel=1e-4)
    assert (overall["worst"], overall["worst_id"]) == (worst["ratio"], worst["id"])


def test_other_operators_count_bytes(plumbline):
    _, (variant,), _ = bench(plumbline, "{op: Add, inputs: [[2, 5], [5]]}", "opt")
    assert (variant["work"], variant["unit"]) == (4 * (10 + 5 + 10), "GB/s")


@pytest.mark.parametrize("fault, reason", [
    ("half-precision", "mismatch"), ("cache-data", "mismatch"),
    ("rest-on-repeats", "unwritten"), ("tire-of-repeats", "crash")])
def test_a_wrong_result_is_not_a_speed(plumbline, fault, reason):
    status, variants, total = bench(plumbline, PRODUCT, "opt", plumbline.faulty, fault=fault)
    assert (status, total["timed"], total["failed"], total["ratios"]) == (1, 2, 2, [])
    for each in variants:
        assert each["backends"][1]["reason"] == reason and "median" not in each["backends"][1]


def test_timed_runs_keep_the_promise_of_same_weights(plumbline):
    status, _, total = bench(plumbline, PRODUCT, plumbline.faulty, fault="trust-the-promise")
    assert (status, total["timed"]) == (0, 2)


@pytest.mark.skipif(platform.machine() == "aarch64", reason="neon is native here")
def test_emulated_time_is_never_shown(plumbline):
    status, variants, total = bench(plumbline, PRODUCT, "neon")
    assert (status, total["timed"], total["untimed"]) == (1, 0, 2)
    assert variants[0]["backends"] == [
        {"backend": "neon", "verdict": "pass", "message": "emulated time is not speed"}]


def test_the_table_shows_each_backend_and_the_mean(plumbline):
    done = plumbline("bench", plumbline.write(PRODUCT), "--time=0.002", "--backend=opt",
                     "--backend=ref")
    assert done.stdout.count("GFLOP/s") == 4 and done.stdout.count("  ratio ") == 2
    assert "over ref: geometric mean" in done.stdout
    assert done.stdout.endswith("4 timed, 0 failed, 0 not timed\n")


@pytest.mark.parametrize("seconds", ["0", "nan", "1s"])
def test_a_bad_time_is_refused(plumbline, seconds):
    done = plumbline("bench", plumbline.write(PRODUCT), "--time", seconds)
    assert done.returncode == 2 and "--time takes seconds" in done.stderr


def stopped_children(process):
    children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    return {child for child in children
            if "T (stopped)" in Path(f"/proc/{child}/status").read_text()}


def test_a_worker_is_stopped_during_anothers_turn(plumbline):
    command = [plumbline.program, "bench", plumbline.write(PRODUCT), "--time=1", "--backend=opt",
               "--backend=ref"]
    seen = set()
    with subprocess.Popen(command, cwd=plumbline.folder, stdout=subprocess.DEVNULL) as driver:
        while len(seen) < 2 and driver.poll() is None:
            time.sleep(0.02)
            try:
                seen |= stopped_children(driver.pid)
            except (FileNotFoundError, ProcessLookupError):
                continue
        driver.kill()
    assert len(seen) == 2
