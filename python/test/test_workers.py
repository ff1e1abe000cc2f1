"""The process that holds a Python backend, and the commands that use one."""
import json
import os
import subprocess
import sys

import pytest

WIDTHS = "{op: Relu, inputs: [[W]], fill: random, matrix: {W: 1..6}}"
COUNTS_IMPORTS = "open('imports', 'a').write('.')\n"
LOSES_THE_TAIL = """
    def Relu(x):
        y = x.copy()
        y.fill(-1)
        y.flat[:x.size // 4 * 4] = x.clip(0).flat[:x.size // 4 * 4]
        return y
    """


def failures(records):
    return {record["settings"]["inputs"][0]["shape"][0]: record["reason"] for record in records
            if record["verdict"] != "pass"}


def test_a_crash_in_native_code_costs_one_variant(run):
    records = run("""
        import ctypes
        def Relu(x, *, out):
            if len(x) == 2:
                ctypes.string_at(8)
            if len(x) == 4:
                ctypes.memset(out.ctypes.data, 0, 8192)
            x.clip(0, out=out)
        """, WIDTHS, status=1)
    assert len(records) == 6 and failures(records) == {2: "crash", 4: "overrun"}


def test_a_hang_costs_one_variant(run):
    records = run("def Relu(x):\n while len(x) == 3: pass\n return x.clip(0)", WIDTHS,
                  "--timeout", 1, status=1)
    assert failures(records) == {3: "hang"}


def test_a_heavy_import_is_neither_a_leak_nor_a_hang(run, plumbline):
    run(COUNTS_IMPORTS + """
import os, threading, time
if os.path.getsize("imports") == 2:
    time.sleep(5.5)
    kept = b"x" * (600 << 20), [open(__file__) for _ in range(20)]
    threading.Thread(target=time.sleep, args=[600], daemon=True).start()
def Relu(x):
    time.sleep(0.02)
    return x.clip(0)
""", WIDTHS, "--timeout", 1, "--strict")
    # One worker says what the backend is, and one runs all the variants.
    assert (plumbline.folder / "imports").read_text() == ".."


def test_an_exception_does_not_cost_another_import(run, plumbline):
    plumbline.write("- {backend: mine.py, id: '*', reason: It raises.}", "known.yaml")
    run(COUNTS_IMPORTS + "def Relu(x): raise ValueError", WIDTHS, "--known", "known.yaml")
    assert (plumbline.folder / "imports").read_text() == ".."


@pytest.mark.parametrize("source, words", [
    ("def Relu(x:", "SyntaxError"), ("import absent_module", "PLUMBLINE_PYTHON"),
    ("declarations = {'acumulator': 'f16'}", "acumulator"), ("declarations = [1]", "a dict"),
    ("dtypes = ['float32']", "'float32', which is none of: f32"), ("features = 'all'", "'all'"),
    (None, "No such file")])
def test_a_file_that_does_not_load_is_bad_input(plumbline, source, words):
    if source:
        plumbline.write(source, "mine.py")
    done = plumbline("run", plumbline.write(WIDTHS), "--backend", "mine.py")
    assert done.returncode == 2 and words in done.stderr, done.stderr


def test_a_missing_python_is_named(plumbline):
    done = plumbline("run", plumbline.write(WIDTHS), "--backend", plumbline.write("", "mine.py"),
                     PLUMBLINE_PYTHON="absent-python")
    assert done.returncode == 2 and "absent-python" in done.stderr


def test_it_uses_the_active_environment_and_the_files_own_folder(run, plumbline):
    home = plumbline.folder / "my env"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "--system-site-packages", home],
                   check=True)
    packages, = home.glob("lib/python*/site-packages")
    (packages / "installed.py").write_text("ZERO = 0")
    plumbline.write("from installed import ZERO\ndef Relu(x): return x.clip(ZERO)", "beside.py")
    run("from beside import Relu", WIDTHS, "--strict", PLUMBLINE_PYTHON="",
        PATH=f"{home}/bin:{os.environ['PATH']}")


def test_shards_of_different_sources_do_not_merge(run, plumbline):
    for shard in 1, 2:
        plumbline.write(f"def Relu(x): return x.clip(0)  # {shard}", "mine.py")
        plumbline("run", plumbline.write(WIDTHS), "--backend", "mine.py", "--shard", f"{shard}/2",
                  "--out", shard)
    done = plumbline("report", 1, 2)
    assert done.returncode == 2 and "different builds" in done.stderr


def test_shrink(plumbline):
    done = plumbline("shrink", plumbline.write("{op: Relu, inputs: [[3, 5, 7]]}"), "--backend",
                     plumbline.write(LOSES_THE_TAIL, "mine.py"))
    assert done.returncode == 0, done.stderr
    assert plumbline("run", plumbline.write(done.stdout), "--backend", "mine.py").returncode == 1
    assert plumbline.records()[0]["settings"]["inputs"][0]["shape"] in ([], [1])


def test_explore(plumbline):
    done = plumbline("explore", "Relu", "--draws", 40, "--seed", 1, "--fail-fast", "--jobs", 1,
                     "--backend", plumbline.write(LOSES_THE_TAIL, "mine.py"))
    assert done.returncode == 1 and list(plumbline.out.glob("cases/explore-relu-*.yaml"))


def test_bench(plumbline):
    plumbline.write("def Relu(x, *, out): x.clip(0, out=out)", "mine.py")
    done = plumbline("bench", plumbline.write("{op: Relu, inputs: [[64]], fill: random}"),
                     "--backend", "mine.py", "--time", 0.01, "--json")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[0])["backends"][0]["median"] > 0
