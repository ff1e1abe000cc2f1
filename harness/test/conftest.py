"""Runs the built driver as a user does."""
import json
import os
import subprocess
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PLUMBLINE = Path(os.environ.get("PLUMBLINE", ROOT / "build" / "plumbline"))


class Driver:
    root = ROOT
    program = str(PLUMBLINE)
    faulty = str(PLUMBLINE.parent / "test" / "faulty.so")

    def __init__(self, folder):
        self.folder = folder
        self.out = folder / "reports" / "latest"

    def write(self, text, name="case.yaml"):
        (self.folder / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    def __call__(self, *arguments, **environment):
        return subprocess.run(
            [self.program, *map(str, arguments)], cwd=self.folder, capture_output=True,
            encoding="utf-8", env={**os.environ, **environment}, timeout=600)

    def ids(self, text, *arguments):
        done = self("list", self.write(text), *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    def lines(self):
        with open(self.out / "results.jsonl", encoding="utf-8") as file:
            return [json.loads(line) for line in file]

    def records(self):
        return self.lines()[1:]

    def run_faulty(self, fault, text, *arguments):
        return self("run", self.write(text), "--backend", self.faulty, *arguments, FAULT=fault)


@pytest.fixture
def plumbline(tmp_path):
    return Driver(tmp_path)
