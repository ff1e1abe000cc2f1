"""Over ssh, every command finds what it finds on this machine."""
import json
import platform
import shutil
import signal
import subprocess
import time

import numpy as np
import pytest
from loopback import Wire

SUM = "{op: ReduceSum, inputs: [[3, 5, 7]], axes: [2], %s matrix: {threads: [1, 2, 3]}}"
EVERY_WAY = """
op: Conv
inputs: [[2, 3, 5, 6], [4, 3, 3, 3], [4]]
pads: [1, 1, 1, 1]
matrix:
  dtype: [f32, qs8]
  memory: [dense, padded, negotiated, sliced, misaligned, far]
  lifecycle: [once, reconfigure, retune, rerun, repeat]
  threads: [1, 3]
  schedule: [threads, replay]
"""
ILLEGAL = r"""
#include <plumbline.h>
static int state;
static void *create(void) { return &state; }
static void destroy(void *unused) {}
static plumb_status unlucky() {
#ifdef __aarch64__
    __asm__(".inst 0xffffffff");
#else
    __asm__(".byte 0x06");
#endif
    return PLUMB_OK;
}
__attribute__((visibility("default"))) const plumb_backend *plumb_backend_entry(void) {
    static const plumb_backend backend = {
        .size = sizeof backend, .interface_version = PLUMB_INTERFACE_VERSION, .create = create,
        .configure = unlucky, .run = unlucky, .destroy = destroy};
    return &backend;
}
"""


def with_fault(backend, fault):
    return "--backend", backend, "--launcher", f"env FAULT={fault}"


def test_a_right_backend_passes_in_every_memory_and_lifecycle(plumbline, server):
    command = "run", plumbline.case(EVERY_WAY), "--backend", "opt", "--backend", "ref", "--strict"
    assert plumbline(*command).returncode == 0
    here = plumbline.findings()
    done = plumbline(*command, "--remote", server.address())
    assert (done.returncode, done.stderr) == (0, "")
    assert plumbline.findings() == here and len(here) == 960
    assert not list(server.home.iterdir())


@pytest.mark.parametrize("fault, settings, reason", [
    ("segfault", "", "crash"), ("abort", "", "crash"), ("close-channel", "", "crash"),
    ("hang", "timeout: 1, fill: exact,", "hang"),
    ("wrap-offset", "", "overrun"), ("narrow-strides", "memory: far,", "overrun"),
    ("write-after-output", "memory: padded,", "overrun"), ("write-after-workspace", "", "overrun"),
    ("erase-memory", "", "overrun"), ("cache-address", "lifecycle: rerun,", "overrun"),
    ("change-input", "", "clobber"), ("round-upward", "", "clobber"),
    ("skip-last", "", "unwritten"), ("last-bit", "fill: exact,", "mismatch"),
    ("share-scratch", "schedule: replay,", "race")])
def test_a_fault_is_reported_as_it_is_here(plumbline, server, fault, settings, reason):
    command = "run", plumbline.case(SUM % settings), *with_fault(plumbline.faulty, fault), "-j1"
    plumbline(*command)
    here = plumbline.findings()
    assert plumbline(*command, "--remote", server.address()).returncode == 1
    assert plumbline.findings() == here
    assert {(r["settings"]["threads"], r.get("reason")) for r in here} == {
        (1, None), (2, reason), (3, None)}


@pytest.mark.parametrize("fault, reason", [("late-write", "late-write"),
                                           ("leak-descriptor", "leak"), ("spin", None)])
def test_what_outlasts_a_run_is_charged_to_it(plumbline, server, fault, reason):
    case = "{op: MatMul, inputs: [[M, 3], [3, 2]], fill: exact, matrix: {M: [6, 8, 7]}}"
    with Wire(server.port, round_trip=0.01) as wire:
        plumbline("run", plumbline.case(case), *with_fault(plumbline.threaded, fault), "-j1",
                  "--remote", server.address(wire.port))
    assert [record.get("reason") for record in plumbline.records()] == [None, reason, None]


def test_packed_weights_stay_in_a_large_workspace(plumbline, server):
    case = "{op: MatMul, inputs: [[9, 300], [300, 200]], lifecycle: repeat}"
    done = plumbline("run", plumbline.case(case), "--backend", "opt", "--remote", server.address())
    assert done.returncode == 0, done.stdout
    assert all(record["workspace_bytes"] > 3 << 16 for record in plumbline.records())


def test_the_results_name_the_machine_and_rerun_there(plumbline, server):
    plumbline("run", plumbline.case(SUM % "fill: exact,"), "--remote", server.address(),
              *with_fault(plumbline.faulty, "last-bit"))
    assert plumbline.head()["remote"] == server.address()
    assert plumbline.head()["machine"]["architecture"] == platform.machine()
    [failure] = [record for record in plumbline.records() if record["verdict"] == "fail"]
    for verb, printed in ("rerun", "0 passed, 1 failed"), ("shrink", "op: ReduceSum"):
        assert f"--remote {server.address()}" in failure[verb].replace("'", "")
        done = subprocess.run(failure[verb], shell=True, cwd=plumbline.folder, text=True,
                              capture_output=True)
        assert printed in done.stdout, done.stderr


def test_a_dump_holds_what_the_kernel_wrote_there(plumbline, server):
    command = "run", plumbline.case(SUM % "fill: exact,"), *with_fault(plumbline.faulty, "last-bit")
    plumbline(*command, "--dump", "here")
    plumbline(*command, "--dump", "there", "--remote", server.address())
    here, there = ({file.name: np.load(file).tobytes()
                    for file in (plumbline.folder / name).rglob("*.npy")}
                   for name in ("here", "there"))
    assert here == there and there["actual.npy"] != there["expected.npy"]


def test_bench_times_the_kernel_and_not_the_link(plumbline, server):
    with Wire(server.port, round_trip=0.02) as wire:
        done = plumbline("bench", plumbline.case("{op: Relu, inputs: [[9]]}"), "--json", "--time",
                         0.01, "--backend", "opt", "--remote", server.address(wire.port))
    variant, total = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, total["timed"]) == (0, 1)
    assert 0 < variant["backends"][0]["median"] < 0.02


def test_an_illegal_instruction_is_named_with_its_symbol(plumbline, server):
    source = plumbline.folder / "illegal.c"
    source.write_text(ILLEGAL)
    subprocess.run(["cc", "-shared", "-fPIC", f"-I{plumbline.root}/include", source, "-o",
                    plumbline.folder / "illegal.so"], check=True)
    plumbline("run", plumbline.case("{op: Abs, inputs: [[9]], fill: exact}"), "--backend",
              "illegal.so", "--remote", server.address())
    [record] = plumbline.records()
    assert "illegal instruction at unlucky+0x" in record["message"]
    assert "in illegal.so: no processor" in record["message"]


def test_explore_draws_there(plumbline, server):
    done = plumbline("explore", "Add", "--backend", "opt", "--draws", 40, "--seed", 1, "--remote",
                     server.address())
    assert done.returncode == 0 and " 0 failed" in done.stdout, done.stderr


def test_only_backends_of_that_architecture_run(plumbline, server):
    own, other = ("neon", "avx2") if platform.machine() == "aarch64" else ("avx2", "neon")
    command = "run", plumbline.case(SUM % ""), "--remote", server.address()
    assert plumbline(*command, "--strict").returncode == 0
    assert {record["backend"] for record in plumbline.records()} == {own}
    done = plumbline(*command, "--backend", other)
    assert done.returncode == 2 and f"the backend {other} cannot run" in done.stderr
    (plumbline.folder / "mine.py").touch()
    done = plumbline(*command, "--backend", "mine.py")
    assert done.returncode == 2 and "Python runs only on this machine" in done.stderr


def traffic(plumbline, server, case):
    with Wire(server.port) as wire:
        done = plumbline("run", plumbline.case(case), "--backend", "opt", "--strict", "--remote",
                         server.address(wire.port))
    assert done.returncode == 0, done.stdout
    return np.array([wire.sent, wire.received])


def test_poison_gaps_and_unchanged_inputs_do_not_travel(plumbline, server):
    case = "{op: ReduceMax, inputs: [[%d, 16]], axes: [0], fill: random, memory: far}"
    least = traffic(plumbline, server, case % 2)
    sent, received = traffic(plumbline, server, case % 4096) - least
    assert plumbline.records()[0]["span_bytes"] > 16 << 30
    data = 4096 * 16 * 4
    assert 0.9 * data < sent < 1.5 * data and received < data / 20


def test_names_reach_no_shell(plumbline, server):
    name = "-o $(touch touched) `touch touched`;'\" *"
    backend = shutil.copy(plumbline.build / "lib/backends/ref.so", plumbline.folder / f"{name}.so")
    folder = server.home / name
    folder.mkdir()
    folder.chmod(0o777)
    done = plumbline("run", plumbline.case(SUM % ""), "--backend", backend, "--remote",
                     f"{server.address()}{folder}", "--launcher", "sh -c 'pwd; exec \"$@\"' sh")
    assert done.returncode == 0, done.stderr
    folder.rmdir()
    assert not [*plumbline.folder.rglob("touched"), *server.home.iterdir()]


def test_what_a_login_script_prints_does_no_harm(plumbline, server, monkeypatch):
    monkeypatch.setenv("PLUMBLINE_SSH", f"printf 'Welcome\\n%0999d'; {server.ssh}")
    assert plumbline("run", plumbline.case(SUM % ""), "--remote", server.address()).returncode == 0


def test_a_folder_that_is_not_there_is_named(plumbline, server):
    done = plumbline("run", plumbline.case(SUM % ""), "--remote", f"{server.address()}/absent")
    assert done.returncode == 2
    assert "/absent" in done.stderr and "ssh exited with status 1" in done.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_a_driver_that_is_stopped(plumbline, server, number):
    driver = subprocess.Popen(
        [plumbline.program, "run", plumbline.case(SUM % ""), "--remote", server.address(),
         *with_fault(plumbline.faulty, "hang")], cwd=plumbline.folder, stdout=subprocess.DEVNULL)
    while not (plumbline.out / "results.jsonl").exists():
        assert driver.poll() is None
        time.sleep(0.02)
    assert len(list(server.home.glob("plumbline.*/*"))) == 3
    driver.send_signal(number)
    assert driver.wait() == -number
