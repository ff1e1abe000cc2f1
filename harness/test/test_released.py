"""What users made with a release keeps working. Each release has a folder in released/."""
import json
import shutil
import subprocess
from pathlib import Path

import numpy
import pytest

HERE = Path(__file__).parent


@pytest.fixture(params=sorted((HERE / "released").iterdir()), ids=lambda path: path.name)
def release(request, plumbline):
    shutil.copytree(request.param, plumbline.folder, dirs_exist_ok=True)
    shutil.copy(plumbline.faulty, plumbline.folder)
    return request.param


def run_again(plumbline):
    plumbline("run", "cases.yaml", "--backend", "./faulty.so", "--known", "known.yaml",
              "--dump", "dump", FAULT="last-bit")


def test_its_cases_give_the_same_ids_and_verdicts_and_no_field_is_lost(plumbline, release):
    run_again(plumbline)
    now = {record["id"]: record for record in plumbline.records()}
    _, *records = map(json.loads, (release / "results.jsonl").read_text().splitlines())
    assert plumbline("list", "cases.yaml").stdout.split() == [record["id"] for record in records]
    for then in records:
        assert then.keys() <= now[then["id"]].keys()
        for field in "verdict", "reason", "settings":
            assert then.get(field) == now[then["id"]].get(field)


def test_its_cases_get_the_same_data(plumbline, release):
    run_again(plumbline)
    [dump] = (plumbline.folder / "dump").iterdir()
    pinned = json.loads((release / "data.json").read_text())
    assert pinned == {name: numpy.load(dump / name).tobytes().hex() for name in pinned} != {}


def test_its_results_open_whole_and_serve_as_a_baseline(plumbline, release):
    done = plumbline("report", "results.jsonl", "--out", plumbline.out)
    stored = [json.loads(line) for line in (release / "results.jsonl").read_text().splitlines()]
    assert (done.returncode, plumbline.records()) == (1, stored[1:])
    run_again(plumbline)
    done = plumbline("report", plumbline.out, "--baseline", "results.jsonl", "--out", "compared")
    assert done.stdout.count("since the baseline: 0\n") == 5


@pytest.mark.parametrize("header", ["backend", HERE.parent / "include"], ids=["its", "today's"])
def test_its_backend_runs_when_built_with_either_header(plumbline, release, header):
    subprocess.run(["cc", "-std=c11", "-Wall", "-Werror", "-shared", "-fPIC", f"-I{header}",
                    "backend/leaky.c", "-o", "leaky.so"], cwd=plumbline.folder, check=True)
    done = plumbline("run", "backend/cases.yaml", "--backend", "./leaky.so", "--strict")
    assert done.returncode == 0, done.stdout
