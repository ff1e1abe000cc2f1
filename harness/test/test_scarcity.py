"""Machines that are short of something."""
import json
import os
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

NOBODY = 65534
WIDE = "{op: Abs, inputs: [[64, 4096]], fill: exact, matrix: {threads: [1, 64]}}"


@pytest.fixture
def unprivileged(plumbline):
    """Runs a case under resource limits, never as root. Gives the process and its records."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        shutil.copy(plumbline.program, folder)
        shutil.copytree(Path(plumbline.program).parent / "lib", folder / "lib",
                        ignore=shutil.ignore_patterns("arm64", "mutants"))

        def run(text, *arguments, **limits):
            def restrict():
                if os.geteuid() == 0:
                    os.setgroups([])
                    os.setgid(NOBODY)
                    os.setuid(NOBODY)
                for limit, value in limits.items():
                    resource.setrlimit(getattr(resource, limit), (value, value))

            (folder / "case.yaml").write_text(text)
            done = subprocess.run(["./plumbline", "run", "case.yaml", "--out", "out", *arguments],
                                  cwd=folder, text=True, capture_output=True, timeout=120,
                                  preexec_fn=restrict)
            if done.returncode not in (0, 1):
                return done, None
            lines = (folder / "out" / "results.jsonl").read_text().splitlines()
            return done, [json.loads(line) for line in lines[1:]]
        yield run


def tasks_of_the_user():
    user = os.geteuid() or NOBODY
    count = 0
    for task in Path("/proc").glob("[0-9]*/task/*"):
        try:
            count += task.stat().st_uid == user
        except FileNotFoundError:
            pass
    return count


def test_it_needs_no_root(unprivileged):
    done, records = unprivileged(WIDE, "--strict")
    assert done.returncode == 0, done.stderr
    assert records and {record["verdict"] for record in records} == {"pass"}


def test_threads_that_cannot_start_are_named_as_the_cause(unprivileged):
    done, records = unprivileged(WIDE, "--backend", "opt", "--jobs", "1", "--strict",
                                 RLIMIT_NPROC=tasks_of_the_user() + 24)
    assert done.returncode == 1
    assert [record["verdict"] for record in records] == ["pass", "fail"], records
    assert "cannot start thread" in records[1]["message"]


def test_the_executor_does_the_work_of_threads_that_cannot_start(unprivileged):
    done, _ = unprivileged("{op: Abs, inputs: [[64, 32768]], fill: exact, threads: 64}",
                           "--backend", "ref", "--strict", RLIMIT_NPROC=tasks_of_the_user() + 24)
    assert done.stdout.endswith("1 passed, 0 failed, 0 skipped\n"), done.stdout + done.stderr


def test_a_worker_that_cannot_start_is_an_error(unprivileged):
    done, _ = unprivileged(WIDE, "--backend", "ref", RLIMIT_NPROC=1)
    assert done.returncode == 2 and "cannot start a worker" in done.stderr


def test_memory_that_cannot_be_mapped_neither_passes_nor_fails_the_kernel(unprivileged):
    done, [record] = unprivileged("{op: Abs, inputs: [[2^28]], fill: exact}", "--backend", "opt",
                                  RLIMIT_AS=1 << 29)
    assert done.returncode == 1
    assert record["verdict"] == "skipped" and "MiB of memory" in record["message"]


@pytest.mark.parametrize("limits", [
    {"RLIMIT_FSIZE": 4 << 20}, {"RLIMIT_AS": 100 << 30}, {"RLIMIT_AS": 1 << 30},
    {"RLIMIT_NOFILE": 20}], ids=str)
def test_a_run_works_under_the_limits_of_a_scheduler(unprivileged, limits):
    done, _ = unprivileged("{op: Add, inputs: [[3, W], [W]], matrix: {W: 1..20, threads: [1, 3],"
                           " memory: [dense, far]}}", "--backend", "ref", "--backend", "opt",
                           "--jobs", "8", "--strict", **limits)
    assert done.stdout.endswith("320 passed, 0 failed, 0 skipped\n"), done.stdout + done.stderr


def test_the_guards_are_as_wide_under_a_limit_on_address_space(plumbline):
    limited = plumbline.write(f"#!/bin/sh\nulimit -v {1 << 20}\nexec \"$@\"\n", "limited")
    plumbline.run_faulty("wrap-offset", "{op: Abs, inputs: [[9]], fill: exact, threads: 2}",
                         "--launcher", f"sh {limited}")
    [record] = plumbline.records()
    assert "2147483648 bytes before the start of the output" in record["message"]


def test_only_tensors_past_the_limit_on_file_sizes_are_skipped(unprivileged):
    _, records = unprivileged("{op: Abs, inputs: [[W]], fill: exact, matrix: {W: [2^20, 9]}}",
                              "--backend", "opt", "--jobs", "1", RLIMIT_FSIZE=4 << 20)
    assert [record["verdict"] for record in records] == ["skipped", "pass"]
    assert "ulimit -f" in records[0]["message"]


def test_too_few_descriptors_are_named_as_the_cause(unprivileged):
    done, _ = unprivileged(WIDE, "--backend", "opt", RLIMIT_NOFILE=9)
    assert done.returncode == 2 and "Too many open files (ulimit -n)" in done.stderr


@pytest.mark.parametrize("problem, megabytes", [
    ("op: Gemm, inputs: [[1, 1], {shape: [1, N], axis: 1}], dtype: qs8, matrix: {N: [2^24, 2]}",
     128),
    ("op: Neg, inputs: [[N]], matrix: {N: [1500000, 2]}", 56)], ids=["scales", "expected values"])
def test_a_problem_that_cannot_fit_is_skipped_and_the_run_goes_on(unprivileged, problem, megabytes):
    done, records = unprivileged(f"{{{problem}, fill: random}}", "--backend", "opt", "--jobs", "1",
                                 RLIMIT_AS=megabytes << 20)
    assert done.returncode == 0, done.stderr
    assert [record["verdict"] for record in records] == ["skipped", "pass"]
    assert "MiB of memory" in records[0]["message"]


def test_a_backend_that_runs_out_of_memory_fails_that_variant(plumbline):
    plumbline.run_faulty("no-memory", "{op: Abs, inputs: [[9]], fill: exact,"
                                      " matrix: {threads: [1, 2, 3]}}")
    assert sorted(record.get("reason", "") for record in plumbline.records()) == ["", "", "crash"]


def test_what_a_backend_leaks_does_not_pile_up(plumbline):
    done = plumbline.run_faulty(
        "leak", "{op: Abs, inputs: [[W]], fill: exact, threads: 2, matrix: {W: 1..10}}",
        "--jobs", 1)
    assert done.stdout.endswith("10 passed, 0 failed, 0 skipped\n")


def test_tensors_take_no_room_in_dev_shm_or_tmp(plumbline):
    """So Docker's 64 MiB is enough, and a killed run leaves no memory behind."""
    plumbline.run_faulty("show-mappings", "{op: Abs, inputs: [[9]], fill: exact, threads: 2}")
    [record] = plumbline.records()
    shared = record["printed"].splitlines()
    assert shared and all("/memfd:" in line for line in shared), shared
