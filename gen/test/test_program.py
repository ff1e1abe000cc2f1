"""How the generator finds the program that knows the operators."""
import os
import shutil
import subprocess
import sys

import pytest
from conftest import PLUMBLINE, ROOT

SWEEP = (ROOT / "cases" / "sweeps" / "Abs.yaml").read_text(encoding="utf-8")


def generate(gen, *arguments, **environment):
    shutil.copytree(ROOT / "gen", gen, dirs_exist_ok=True)
    inherited = {key: value for key, value in os.environ.items() if key != "PLUMBLINE"}
    return subprocess.run([sys.executable, gen / "plumbline-gen", *(arguments or ["sweep", "Abs"])],
                          env={**inherited, "PATH": str(gen), **environment}, capture_output=True,
                          encoding="utf-8")


@pytest.mark.parametrize("gen, program", [
    ("gen", "build/plumbline"), ("share/plumbline/gen", "libexec/plumbline/plumbline"),
    ("gen", "bin/plumbline")], ids=["checkout", "installed", "PATH"])
def test_it_is_found(tmp_path, gen, program):
    (tmp_path / program).parent.mkdir(parents=True)
    (tmp_path / program).symlink_to(PLUMBLINE)
    assert generate(tmp_path / gen, PATH=str(tmp_path / "bin")).stdout == SWEEP


@pytest.mark.parametrize("environment, advice", [
    ({}, "run `make` in the checkout, put it on PATH, or set PLUMBLINE"),
    ({"PLUMBLINE": "nowhere/plumbline"}, "PLUMBLINE names nowhere/plumbline, which is not a"),
    ({"PLUMBLINE": shutil.which("false")}, "ops --json` gave no answer; if it is older"),
])
def test_without_it_the_user_is_told_what_to_do(tmp_path, environment, advice):
    done = generate(tmp_path / "gen", **environment)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr and "Traceback" not in done.stderr


def test_help_needs_no_program(tmp_path):
    assert generate(tmp_path / "gen", "--help").returncode == 0
