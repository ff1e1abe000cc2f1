"""A run that is watched, stopped or cannot write never looks green, and harms nothing."""
import contextlib
import os
import pty
import resource
import signal
import subprocess
import time

import pytest

# The faulty backend hangs on the last variant.
STUCK = """
    - {op: Abs, inputs: [[3]]}
    - {op: Abs, inputs: [[3]], fill: exact, threads: 2, timeout: 600}
    """
QUICK = "op: Abs\ninputs: [[W]]\nmatrix: {W: 1..200}"


@contextlib.contextmanager
def stuck_run(plumbline, output=subprocess.DEVNULL, **environment):
    command = [plumbline.program, "run", plumbline.write(STUCK), "--backend", plumbline.faulty]
    with subprocess.Popen(command, cwd=plumbline.folder, stdout=output, stderr=output,
                          env={**os.environ, "FAULT": "hang", **environment}) as driver:
        try:
            results = plumbline.out / "results.jsonl"
            while not results.exists() or results.read_text().count("\n") < 3:
                assert driver.poll() is None
                time.sleep(0.01)
            yield driver
        finally:
            driver.kill()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_leaves_a_report_marked_incomplete(plumbline, number):
    with stuck_run(plumbline) as driver:
        driver.send_signal(number)
        assert driver.wait(60) == -number
    if number == signal.SIGKILL:
        with open(plumbline.out / "results.jsonl", "a") as results:
            results.write('{"id":"cut sho')
        assert plumbline("report", plumbline.out).returncode == 1
    assert len(plumbline.records()) == 2
    for name in "summary.md", "junit.xml", "index.html":
        assert "incomplete" in (plumbline.out / name).read_text().lower()


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_a_bar_with_the_time_left(plumbline, no_color):
    screen, terminal = pty.openpty()
    shown = b""
    with stuck_run(plumbline, terminal, TERM="xterm", NO_COLOR=no_color) as driver:
        os.close(terminal)
        while b" left" not in shown:
            shown += os.read(screen, 4096)
        driver.send_signal(signal.SIGINT)
        with contextlib.suppress(OSError):
            while True:
                shown += os.read(screen, 4096)
    os.close(screen)
    assert b"\r[###" in shown and b"2 of 3" in shown
    assert (b"\033[0m" in shown) == (not no_color)


def test_a_log_gets_plain_lines(plumbline):
    done = plumbline.run_faulty("last-bit", "op: Abs\ninputs: [[3]]\nthreads: 2")
    assert done.returncode == 1
    assert "\033" not in done.stdout + done.stderr


def test_a_second_run_or_a_report_needs_a_folder_of_its_own(plumbline):
    run = "run", plumbline.write(QUICK, "b.yaml"), "--backend", "ref"
    with stuck_run(plumbline):
        before = plumbline.lines()
        done = plumbline(*run, "--out", "other")
        assert done.stdout.endswith("400 passed, 0 failed, 0 skipped\n")
        for done in plumbline(*run), plumbline("report", "other", "--out", plumbline.out):
            assert (done.returncode, "another run is writing it" in done.stderr) == (2, True)
        assert plumbline.lines() == before


def test_an_unwritable_folder_is_an_error(plumbline):
    done = plumbline("run", plumbline.write(QUICK), "--backend", "ref", "--out", "case.yaml/x")
    assert (done.returncode, "cannot write case.yaml/x" in done.stderr) == (2, True)


def test_an_unwritable_dump_stops_the_run(plumbline):
    done = plumbline.run_faulty("last-bit", QUICK + "\nthreads: 2", "--dump", "case.yaml/x")
    assert (done.returncode, "cannot write the tensors" in done.stderr) == (1, True)
    assert "incomplete" in (plumbline.out / "summary.md").read_text()


def test_a_full_disk_is_an_error(plumbline):
    plumbline.out.mkdir(parents=True)
    (plumbline.out / "results.jsonl").symlink_to("/dev/full")
    done = plumbline("run", plumbline.write(QUICK), "--backend", "ref")
    assert (done.returncode, "cannot write" in done.stderr) == (2, True)


@pytest.mark.parametrize("room, name", [(0, "results.jsonl"), (10_000, "index.html")])
def test_a_disk_that_fills_during_a_run_is_an_error(plumbline, room, name):
    """The backend waits on the last variant, while the limit on file sizes is lowered."""
    with stuck_run(plumbline, subprocess.PIPE, FAULT="wait-for-file") as driver:
        limit = (plumbline.out / "results.jsonl").stat().st_size + room
        resource.prlimit(driver.pid, resource.RLIMIT_FSIZE, (limit, limit))
        plumbline.write("", "go-on")
        errors = driver.communicate(timeout=60)[1].decode()
    assert driver.returncode == 1 and f"cannot write reports/latest/{name}" in errors, errors
    assert [path.name for path in plumbline.out.iterdir()] == ["results.jsonl"]


def test_a_run_leaves_other_files_alone(plumbline):
    plumbline.out.mkdir(parents=True)
    (plumbline.out / "notes.txt").write_text("mine")
    assert plumbline("run", plumbline.write(QUICK), "--backend", "ref").returncode == 0
    assert sorted(path.name for path in plumbline.out.iterdir()) == [
        "index.html", "junit.xml", "notes.txt", "results.jsonl", "summary.md"]
