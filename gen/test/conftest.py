"""Runs the generator and the built driver as a user does."""
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PLUMBLINE = Path(os.environ.get("PLUMBLINE", ROOT / "build" / "plumbline")).resolve()

sys.path.insert(0, str(ROOT / "gen"))


class Tools:
    root = ROOT

    def __init__(self, folder):
        self.folder = folder

    def _call(self, *command):
        return subprocess.run([*map(str, command)], cwd=self.folder, capture_output=True,
                              encoding="utf-8", timeout=600)

    def gen(self, *arguments):
        return self._call(sys.executable, ROOT / "gen" / "plumbline-gen", *arguments)

    def driver(self, *arguments):
        return self._call(PLUMBLINE, *arguments)

    def run(self, text, *arguments):
        """The records of a run of these cases, which must at least be accepted."""
        (self.folder / "cases.yaml").write_text(text, encoding="utf-8")
        done = self.driver("run", "cases.yaml", "--out", "out", *arguments)
        assert done.returncode in (0, 1), done.stderr
        with open(self.folder / "out" / "results.jsonl", encoding="utf-8") as file:
            return [json.loads(line) for line in file][1:]

    def failures(self, text, *arguments):
        records = self.run(text, *arguments)
        assert records
        return [(record["id"], record["backend"], record["message"], record.get("first_bad"))
                for record in records if record["verdict"] != "pass"]


@pytest.fixture
def tools(tmp_path):
    return Tools(tmp_path)
