"""What `plumbline init` writes works as it is."""
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.test.conftest import PLUMBLINE, ROOT

OPERATORS = [line.split()[0] for line in subprocess.run(
    [PLUMBLINE, "ops"], capture_output=True, text=True, check=True).stdout.splitlines()]
OWN_KERNELS = sorted(path.stem for path in ROOT.glob("examples/starters/*.c"))
UNLIKE_OTHERS = ["Split", "Where", "QuantizeLinear"]
CHOSEN = OWN_KERNELS + UNLIKE_OTHERS if os.environ.get("QUICK") else OPERATORS


def check(folder, shard):
    flags = "-O0 -Wall -Werror"
    done = subprocess.run(
        ["make", "-s", "check", f"RUN_FLAGS=--jobs 1 --shard {shard}/{shard}", f"CFLAGS={flags}",
         f"CXXFLAGS={flags}"], cwd=folder, capture_output=True, text=True,
        env={"PATH": os.environ["PATH"], "PLUMBLINE_PYTHON": sys.executable})
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
    assert re.search(r"\n[1-9]\d* passed, 0 failed", done.stdout)


@pytest.mark.parametrize("op, language", [
    *[(op, language) for op in CHOSEN for language in ("c", "python")],
    *[(op, "c++") for op in (*OWN_KERNELS, "LSTM")]])
def test_its_checks_pass(plumbline, op, language):
    assert plumbline("init", "new/one", "--op", op, "--language", language).returncode == 0
    sweep = (ROOT / f"cases/sweeps/{op}.yaml").read_text()
    assert (plumbline.folder / f"new/one/cases/{op}.yaml").read_text() == sweep
    check(plumbline.folder / "new/one", shard=2 + len(sweep.splitlines()) // 60)


def test_plumbline_may_lie_in_any_folder(plumbline):
    home = plumbline.folder / "my $tools #1 é's"
    (home / "build").mkdir(parents=True)
    plumbline.program = shutil.copy(PLUMBLINE, home / "build")
    (home / "build/lib").symlink_to(PLUMBLINE.parent / "lib")
    for name in "include", "examples", "cases":
        (home / name).symlink_to(ROOT / name)
    assert plumbline("init", "a b", "--op", "Neg").returncode == 0
    check(plumbline.folder / "a b", shard=8)


@pytest.mark.parametrize("arguments, words", [
    ([], "one folder"), (["a", "b"], "one folder"), (["a", "--op", "Abs", "--op", "Neg"], "one"),
    (["a", "--op", "Rlu"], "Relu"), (["a", "--op", "Add+Relu"], "steps"),
    (["a", "--language", "go"], "'go'"), (["."], "Makefile exists"),
    (["Makefile"], "Not a directory")])
def test_bad_input_writes_nothing(plumbline, arguments, words):
    plumbline.write("mine", "Makefile")
    done = plumbline("init", *arguments)
    assert done.returncode == 2 and words in done.stderr
    assert [path.name for path in Path(plumbline.folder).iterdir()] == ["Makefile"]
