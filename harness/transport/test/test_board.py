"""A whole AArch64 Linux: as a board to reach, and as the machine that a user works on."""
import json
import os
import re
import shlex
import subprocess

import board
import pytest
from conftest import BUILD, ROOT
from loopback import LOOPBACK, USER

CROSS = BUILD / "board/build"
FAULTY = CROSS / "test/faulty.so"
SUM = "{op: ReduceSum, inputs: [[3, 5, 7]], axes: [2], fill: exact, threads: 2, %s}"
SHARD = os.environ.get("BOARD_SHARD", "1/1")
HOURS = 6 * 3600


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    with board.boot(BUILD / "board", ROOT, tmp_path_factory.mktemp("board")) as server:
        yield server


def shell(machine, command, user=USER):
    return subprocess.run([*shlex.split(machine.ssh), "-p", str(machine.port),
                           f"{user}@{LOOPBACK}", command], text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, timeout=HOURS)


@pytest.fixture
def there(plumbline, machine, monkeypatch):
    monkeypatch.setenv("PLUMBLINE_SSH", machine.ssh)
    yield lambda *words: plumbline(*words, "--remote", machine.address(), timeout=HOURS)
    assert shell(machine, "ls -A /tmp; pidof relay worker-aarch64").stdout == ""


def test_the_board_has_no_root_compiler_or_libyaml(machine):
    assert shell(machine, "uname -m; id -u; which cc gcc; find /lib /usr -name '*yaml*'"
                 ).stdout == "aarch64\n1000\n"


def test_the_tuned_library_passes_there(plumbline, there):
    done = there("run", ROOT / "cases", "--skip-tag", "slow", "--shard", SHARD, "--strict")
    assert done.returncode == 0, done.stdout + done.stderr
    [backend] = plumbline.head()["backends"]
    assert (backend["name"], backend.get("emulated", False)) == ("neon", False)
    assert plumbline.head()["machine"]["architecture"] == "aarch64"
    print(done.stdout.splitlines()[-1])


@pytest.mark.parametrize("fault, settings, words", [
    ("segfault", "", "signal 11"), ("hang", "timeout: 2", "within 2 s"),
    ("wrap-offset", "", "2147483648 bytes before the start of the output"),
    ("narrow-strides", "memory: far", "data"), ("change-input", "", "[2, 4, 6] of data"),
    ("write-after-output", "memory: padded", "wrote 1 byte past the end of the output")])
def test_a_fault_is_caught_there(plumbline, there, fault, settings, words):
    there("run", plumbline.case(SUM % settings), "--backend", FAULTY, "--launcher",
          f"env FAULT={fault}")
    [record] = plumbline.records()
    assert record["verdict"] == "fail" and words in record["message"]


def test_a_mutant_is_shrunk_there(there):
    done = there("shrink", ROOT / "examples/pool.yaml", "--backend",
                 CROSS / "lib/mutants/pool-nhwc-channels.so")
    assert done.returncode == 0 and "nhwc" in done.stdout, done.stderr


def test_neon_is_timed_there(plumbline, there):
    done = there("bench", plumbline.case("{op: Relu, inputs: [[999]]}"), "--backend", "opt",
                 "--json")
    assert json.loads(done.stdout.splitlines()[-1])["timed"] == 1, done.stderr


def test_the_boards_memory_is_asked_for(plumbline, there):
    there("run", plumbline.case("{op: Abs, inputs: [[2^30]], fill: exact}"))
    [record] = plumbline.records()
    assert record["verdict"] == "skipped" and "on the remote machine" in record["message"]


def test_the_readmes_first_command_runs_there(machine):
    command = re.search(r"```sh\n(.*?) *#", (ROOT / "README.md").read_text())[1]
    script = f"cd /plumbline && MAKEFLAGS=-j2 RUN_FLAGS='--strict --shard {SHARD}' {command}"
    done = shell(machine, f"chroot /debian /bin/sh -c {shlex.quote(script)}", "root")
    assert done.returncode == 0, done.stdout[-4000:]
    assert "LD build/plumbline" in done.stdout
    assert re.search(r"^[1-9]\d* passed, 0 failed, 0 skipped$", done.stdout, re.MULTILINE)
    print(done.stdout.splitlines()[-1])
