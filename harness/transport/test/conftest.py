"""Runs the built driver as a user does, with an sshd of the tests' own to reach."""
import json
import os
import subprocess
import time
from pathlib import Path

import loopback
import pytest

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("PLUMBLINE", ROOT / "build" / "plumbline")).parent


class Driver:
    root, build = ROOT, BUILD
    program = str(BUILD / "plumbline")
    faulty, threaded = str(BUILD / "test/faulty.so"), str(BUILD / "test/threaded.so")

    def __init__(self, folder):
        self.folder = folder
        self.out = folder / "reports" / "latest"

    def case(self, text):
        (self.folder / "case.yaml").write_text(text)
        return "case.yaml"

    def __call__(self, *arguments, timeout=120):
        return subprocess.run([self.program, *map(str, arguments)], cwd=self.folder, text=True,
                              capture_output=True, timeout=timeout)

    def head(self):
        return json.loads((self.out / "results.jsonl").read_text().splitlines()[0])

    def records(self):
        lines = (self.out / "results.jsonl").read_text().splitlines()[1:]
        return sorted(map(json.loads, lines), key=lambda record: (record["id"], record["backend"]))

    def findings(self):
        """All that must not depend on where the workers ran."""
        return [{key: value for key, value in record.items() if key not in ("rerun", "shrink")}
                for record in self.records()]


@pytest.fixture
def plumbline(tmp_path):
    return Driver(tmp_path)


@pytest.fixture(scope="session")
def sshd():
    with loopback.sshd(BUILD) as server:
        yield server


def programs_below(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        try:
            found += [link] if os.readlink(link).startswith(f"{folder}/") else []
        except OSError:
            pass
    return found


@pytest.fixture
def server(sshd, monkeypatch):
    """Whatever a test has done, no file and no process may stay there."""
    monkeypatch.setenv("PLUMBLINE_SSH", sshd.ssh)
    yield sshd
    deadline = time.monotonic() + 20
    while left := [*sshd.home.iterdir(), *programs_below(sshd.home)]:
        assert time.monotonic() < deadline, left
        time.sleep(0.02)
