"""`make lint-walls` on small trees, each with one fault."""
import subprocess
import sys
from pathlib import Path

import pytest

SOUND = {
    "include/plumbline.h": "",
    "ref/view.h": '#include "plumbline.h"',
    "opt/core/row.h": "",
    "opt/gemm/gemm.h": '#include "opt/core/row.h"',
    "opt/ops/gemm.h": '#include "opt/gemm/gemm.h"',
    "harness/os/machine.h": 'fopen("/proc/cpuinfo")',
    "harness/results/json_read.c": '#include <jansson.h>\n#include "ref/view.h"',
    "harness/report/page.h": '#include "harness/os/machine.h"',
}


def check(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text + "\n")
    return subprocess.run([sys.executable, Path(__file__).parents[1] / "walls.py", *files],
                          cwd=folder, capture_output=True, text=True)


def test_a_sound_tree_passes(tmp_path):
    done = check(tmp_path, SOUND)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name, text, said", [
    ("opt/core/row.h", '#include "ref/view.h"', "opt/ may not include ref/"),
    ("opt/core/row.h", '#  include "../../ref/view.h"', "opt/ may not include ref/"),
    ("adapters/acl/a.cpp", "#include <ref/view.h>", "adapters/ may not include ref/"),
    ("harness/report/page.h", '#include "opt/core/row.h"', "harness/ may not include opt/"),
    ("harness/schedule/job.c", '#include "harness/report/page.h"', "comes before report/"),
    ("harness/run/job.c", '#include "harness/report/page.h"', "harness/run/ has no place"),
    ("opt/core/row.h", '#include "opt/ops/gemm.h"', "a cycle of includes: opt/"),
    ("harness/report/page.h", "json_t *record;", "has json_t"),
    ("harness/problem/problem.h", "#include <yaml.h>", "YAML stays in"),
    ("harness/trial/trial.c", "mmap(BUFFERS_FD)", "memory sharing stays in"),
    ("harness/memory/placement.c", "getpagesize()", "page size stays in"),
    ("harness/report/page.h", 'fopen("/proc/cpuinfo")', "only one system has"),
])
def test_a_fault_is_named(tmp_path, name, text, said):
    done = check(tmp_path, SOUND | {name: text})
    assert done.returncode == 1 and said in done.stderr
