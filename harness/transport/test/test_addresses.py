"""What ssh and adb are given. Both are stand-ins here, which run the command on this machine."""
import json
import sys
from pathlib import Path

import pytest

CASE = "{op: Relu, inputs: [[3, 9]], matrix: {memory: [dense, far]}}"
RECORD = """\
import json, os, sys
with open(os.environ["CALLS"], "a") as calls:
    print(json.dumps([os.path.basename(sys.argv[0]), *sys.argv[1:]]), file=calls)
"""
SSH = 'os.execvp("sh", ["sh", "-c", sys.argv[-1]])'
# From adb's manual: `adb [-s SERIAL] shell [-e ESCAPE] [-n] [-Tt] [-x] [COMMAND...]`. -T asks for
# no terminal, -n would withhold standard input, and -x would mix standard error into the output.
# The words of the command are joined with spaces for the device's shell.
ADB = """\
words = sys.argv[1:]
if words[0] == "-s":
    if words[1] != "192.0.2.1:5555":
        sys.exit(f"adb: device '{words[1]}' not found")
    words = words[2:]
assert words[:2] == ["shell", "-T"] and not words[2].startswith("-"), words
os.execvp("sh", ["sh", "-c", " ".join(words[2:])])
"""


@pytest.fixture
def calls(tmp_path, monkeypatch):
    for name, text in ("ssh", SSH), ("adb", ADB):
        (tmp_path / name).write_text(f"#!{sys.executable}\n{RECORD}{text}")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "calls").touch()
    (tmp_path / "there").mkdir()
    monkeypatch.setenv("PATH", f"{tmp_path}:/usr/bin:/bin")
    monkeypatch.setenv("CALLS", str(tmp_path / "calls"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "there"))
    monkeypatch.delenv("PLUMBLINE_SSH", raising=False)
    yield lambda: list(map(json.loads, (tmp_path / "calls").read_text().splitlines()))
    assert not list(Path(tmp_path / "there").iterdir())


def run(plumbline, address, *arguments):
    return plumbline("run", plumbline.case(CASE), "--backend", "ref", "--remote", address,
                     *arguments)


@pytest.mark.parametrize("address, words", [
    ("ssh://board.invalid", "ssh -T -oClearAllForwardings=yes -- board.invalid"),
    ("ssh://a@b@board.invalid:2222/", "ssh -T -oClearAllForwardings=yes -l a@b -p 2222 -- "
                                      "board.invalid"),
    ("ssh://[2001:db8::1]:22", "ssh -T -oClearAllForwardings=yes -p 22 -- 2001:db8::1"),
    ("adb://", "adb shell -T"),
    ("adb://192.0.2.1:5555", "adb -s 192.0.2.1:5555 shell -T")])
def test_one_call_serves_all_jobs(plumbline, calls, address, words):
    done = run(plumbline, address, "--jobs", 4)
    assert done.stdout.endswith("4 passed, 0 failed, 0 skipped\n"), done.stderr
    [call] = calls()
    assert call[:-1] == words.split()
    assert ("/data/local/tmp" in call[-1]) == address.startswith("adb")


def test_plumbline_ssh_is_read_by_a_shell_and_the_address_is_not(plumbline, calls, monkeypatch):
    monkeypatch.setenv("PLUMBLINE_SSH", "LC_ALL=C ssh -i 'my key'")
    assert run(plumbline, "ssh://[2001:db8::1]").returncode == 0
    assert calls()[0][:-1] == ["ssh", "-i", "my key", "-T", "-oClearAllForwardings=yes", "--",
                               "2001:db8::1"]


@pytest.mark.parametrize("address", [
    "board", "http://board", "ssh://", "ssh://-oProxyCommand=true", "ssh://-l@board", "ssh://a b",
    "ssh://$(true)", "ssh://a;true@board", "ssh://board:0", "ssh://board:65536", "ssh://board:2x",
    "ssh://board:", "ssh://::1", "ssh://[::1]x", "ssh://[-v]", "ssh://board/a\nb", "adb://-d",
    "adb://a b"])
def test_a_bad_address_starts_nothing(plumbline, calls, address):
    done = run(plumbline, address)
    assert done.returncode == 2 and f"cannot reach {address}: a" in done.stderr
    assert not calls()


def test_the_clients_own_complaint_is_shown(plumbline, calls):
    done = run(plumbline, "adb://other")
    assert done.returncode == 2
    assert "device 'other' not found" in done.stderr and "adb exited with status 1" in done.stderr


def test_a_missing_client_is_named(plumbline, calls, monkeypatch):
    monkeypatch.setenv("PATH", "/nonexistent")
    assert "adb exited with status 127; is it installed?" in run(plumbline, "adb://").stderr


@pytest.mark.parametrize("program, text, words", [
    ("uname", "echo armv7l", "it is armv7l, and workers run on aarch64 and x86_64"),
    ("chmod", "true", "does not start there")])
def test_a_machine_that_cannot_run_the_relay_is_told_so(plumbline, calls, program, text, words):
    (plumbline.folder / program).write_text(f"#!/bin/sh\n{text}\n")
    (plumbline.folder / program).chmod(0o755)
    done = run(plumbline, "adb://")
    assert done.returncode == 2 and words in done.stderr


def test_the_limits_of_the_remote_machine_decide_what_is_skipped(plumbline, calls, monkeypatch):
    monkeypatch.setenv("PLUMBLINE_SSH", f"ulimit -v {600 << 10}; ssh")
    case = "{op: Abs, inputs: [[W]], fill: exact, matrix: {W: [2^26, 9]}}"
    plumbline("run", plumbline.case(case), "--backend", "ref", "--remote", "ssh://board.invalid")
    large, small = plumbline.records()
    assert large["message"].endswith("MiB are available on the remote machine")
    assert (large["verdict"], small["verdict"]) == ("skipped", "pass")
