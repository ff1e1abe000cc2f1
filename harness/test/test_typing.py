"""Files as people save and type them, and files past a limit."""
import io
import os
import resource
import subprocess

import numpy
import pytest

CLEAN = """\
name: café
op: Conv
inputs: [[1, 2, 5, W], {shape: [3, 2, 1, 1], fill: {min: -0.5, max: 1.5}}]
matrix: {W: [3, 4], layout: [nchw, nhwc], dtype: [f32], threads: [1, 19]}
"""


def outcome(plumbline, path, **environment):
    """What ran, and on which data."""
    done = plumbline("run", path, "--backend", "ref", "--jobs", 1, **environment)
    assert done.returncode == 0, done.stderr
    return [{key: record[key] for key in ("id", "settings", "worst")}
            for record in plumbline.records()]


@pytest.mark.parametrize("name, saved", [
    ("crlf.yaml", CLEAN.replace("\n", "\r\n").encode()),
    ("mark.yaml", CLEAN.encode("utf-8-sig")),
    ("little.yaml", ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode("utf-16-le")),
    ("big.yaml", ("\ufeff" + CLEAN).encode("utf-16-be")),
    ("no-newline.yaml", CLEAN.rstrip().encode()),
    ("documents.yaml", f"%YAML 1.1\n---\n{CLEAN}...\n---\n# nothing more\n".encode()),
    ("merged.yaml", CLEAN.replace("op: Conv", "<<: [&c {op: Conv}, *c, {op: Abs}]").encode()),
    ("quoted.yaml", CLEAN.replace("19", '"19"').replace("1.5", "'1.5'").encode()),
    ("words.yaml", CLEAN.replace("Conv", "conv").replace("nhwc", "NHWC")
     .replace("f32", "Float32").encode()),
    ("short.yml", CLEAN.encode()),
    ("LOUD.YAML", CLEAN.encode()),
    ("mes cas/déjà vu.yaml", CLEAN.encode()),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_file_means_the_same_however_it_is_saved(plumbline, name, saved):
    path = plumbline.folder / "saved" / name
    path.parent.mkdir(parents=True)
    path.write_bytes(saved)
    assert outcome(plumbline, "saved") == outcome(plumbline, plumbline.write(CLEAN))


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16-le"])
def test_an_encoding_that_cannot_be_told_is_named(plumbline, encoding):
    (plumbline.folder / "x.yaml").write_bytes(CLEAN.encode(encoding))
    done = plumbline("list", "x.yaml")
    assert done.returncode == 2
    assert done.stderr.startswith("x.yaml:1:") and "UTF-8" in done.stderr


def test_the_locale_changes_nothing(plumbline):
    subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", plumbline.folder / "tr"],
                   check=True)
    turkish = {"LOCPATH": str(plumbline.folder), "LC_ALL": "tr"}
    assert subprocess.check_output(["locale", "decimal_point"], env=turkish) == b",\n"
    case = plumbline.write(CLEAN + "auto_pad: valid")
    assert outcome(plumbline, case, **turkish) == outcome(plumbline, case, LC_ALL="C")


def test_all_the_errors_of_a_file_come_at_once(plumbline):
    done = plumbline("list", plumbline.write("""
        - op: MaxPool
          inputs: [[1, 2, 4, 4]]
          kernel_shape: [2, 2]
          stride: [2, 2]
          threads: 2
          threads: 3
        - op: Abs
          inputs: [[1, 2, 4, 4]]
          layout: nwhc
          memory: fra
        - {op: MaxPol, inputs: [[1]]}
        - {op: Add, inputs: [[2], [3]]}
        - {op: Abs, inputs: [{shape: [3], data: [1, 2]}]}
        - {op: Abs, inputs: [[2^64]]}
        - {op: Abs, inputs: [[3]], matrix: {W: [1]}}
        - {name: twin, op: Abs, inputs: [[3]]}
        - {name: twin, op: Abs, inputs: [[3]]}
        """))
    assert (done.returncode, done.stdout) == (2, "")
    lines = {int(line.split(":")[1]) for line in done.stderr.splitlines()
             if line.startswith("case.yaml:")}
    assert lines == {4, 6, 9, 10, 11, 12, 13, 14, 15, 17}, done.stderr


@pytest.mark.parametrize("lines", [
    ["op: MaxPool", "inputs: [[1, 2, 4, 4]]", "kernel_shap: [2, 2] #!", "pads: [1, 1] #!",
     "layout: nwhc #!", "K: 3 #!", "seed: x #!"],
    ["op: Ad #!", "inputs: [[2], [3]] #!", "threads: 0 #!", "remarkable: 1 #!"],
    ["op: Abs", "input: [[W]] #!", "matrx: #!", "  W: [1, 2]", "  threads: [] #!",
     "  seed: 3..1 #!", "  memory: [dense, fra] #!", "timeout: #!"],
    ["op: Add", "inputs:", "- {shape: [3], data: [1, 2]} #!", "- [2^64] #!", "fill: exakt #!"],
    ["op: Abs", "inputs:", "- data:", "  - one #!", "  - two #!", "tags: {a: b} #!", "cover: 4 #!"],
    ["op: ReduceSum", "inputs: [[2, 3]]", "matrix: {axes: [[1], [2]]}", "layout: x #!",
     "exclude: [{axis: [2]}] #!"],
    ["op: ReduceSum", "inputs: [[2, 3]]", "axes: [2]", "invalid: rejct #!", "schedule: x #!"],
    ["op: Abs", "inputs: [[A, B]]", "layout: x #!", "matrix:", "  B:", "  - 1", "  - x #!",
     "  A: 1..2000000"],
    ["op: Nonsense #!", "inputs: [[W]]", "W: 1", "memory: x #!"],
    ["- {op: Add, inputs: [[2], [3]]} #!", "- op: Ab #!", "  thread: 2 #!", "  matrix:",
     "\tW: [1] #!", "  inputs: [[W]]"],
    ["name: #!", "op: Abs", "inputs: [[2]]", "tags:", "cover: #!", "output:", "  scale: null",
     "  data: #!"],
], ids=lambda lines: lines[0])
def test_one_error_in_a_case_neither_hides_another_nor_invents_one(plumbline, lines):
    done = plumbline("list", plumbline.write("\n".join(lines)))
    assert (done.returncode, done.stdout) == (2, "")
    assert sorted(int(line.split(":")[1]) for line in done.stderr.splitlines()) == [
        number for number, line in enumerate(lines, 1) if line.endswith("#!")], done.stderr


@pytest.mark.parametrize("source, status, said", [
    ("echo '{name: a, op: Abs, inputs: [[1]]}'", 0, "a/fill=exact"),
    ("true", 2, "holds no case"),
    ("yes -- '- 1'", 2, "64 MiB"),
])
def test_a_pipe_is_read_up_to_the_limit_of_a_file(plumbline, source, status, said):
    done = subprocess.run(["bash", "-c", f'ulimit -v {256 << 10}; {source} | "$0" list /dev/stdin',
                           plumbline.program], capture_output=True, text=True, timeout=60)
    assert done.returncode == status and said in done.stdout + done.stderr, done.stderr


def saved(array, version=None):
    file = io.BytesIO()
    numpy.lib.format.write_array(file, numpy.asarray(array), version)
    return file.getvalue()


def run_on_npy(plumbline, content):
    (plumbline.folder / "x.npy").write_bytes(content)
    return plumbline("run", "--backend", "ref", plumbline.write(
        "{op: Neg, inputs: [{file: x.npy}], output: {data: [-1, 2.5]}}"))


@pytest.mark.parametrize("major", [1, 2, 3])
def test_every_version_of_npy_loads(plumbline, major):
    assert run_on_npy(plumbline, saved([1, -2.5], (major, 0))).returncode == 0


@pytest.mark.parametrize("content, cause", [
    (b"", "not a .npy file"),
    (b"PK\3\4" + bytes(99), "not a .npy file"),
    (saved([1, -2.5])[:-1], "ends"),
    (saved([1, -2.5])[:20], "cut short"),
    (saved([1, -2.5]) + saved([3.0]), "goes on after"),
    (saved([1, -2.5]).replace(b"NUMPY\1", b"NUMPY\4"), "version"),
    (saved([1j, 2]), "floats or integers"),
    (saved(["a", "b"]), "floats or integers"),
    (saved([None, 1]), "floats or integers"),
    (saved(numpy.zeros(2, "f4,i4")), "floats or integers"),
    (saved(numpy.zeros([1] * 9)), "8"),
    (saved([1.0]).replace(b"(1,), }" + b" " * 12, b"(9999999999999,), }"), "2^24"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_bad_npy_file_is_refused_by_cause(plumbline, content, cause):
    done = run_on_npy(plumbline, content)
    assert done.returncode == 2
    assert done.stderr.startswith("case.yaml:1:") and cause in done.stderr


def aliases():
    rows = [f"k{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]" for i in range(1, 12)]
    return "\n".join(["k0: &a0 [1]", *rows])


@pytest.mark.parametrize("text, cause", [
    (lambda: "a: [" + "1, " * (22 << 20) + "1]", "64 MiB"),
    (lambda: "[" * (60 << 20), "deeper than 32"),
    (lambda: "{op: Abs, inputs: [[A, B]], matrix: {A: 1..9999, B: 1..9999}}", "10000000 variants"),
    (lambda: "{op: Abs, inputs: [[A]], matrix: {A: 1..999999999999}}", "10000000"),
    (aliases, "aliases expand to over"),
    (lambda: f"a: &a {'0' * 99999}\nb: [{'*a, ' * 9999}]", "aliases expand"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_past_a_limit_the_refusal_fits_in_256_mib(plumbline, text, cause):
    done = subprocess.run(
        [plumbline.program, "list", plumbline.write(text())], cwd=plumbline.folder, text=True,
        capture_output=True, timeout=60,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (256 << 20,) * 2))
    os.remove(plumbline.folder / "case.yaml")
    assert done.returncode == 2 and cause in done.stderr, done.stderr


NUMBERS = "1," * 1_000_000
LONG_CASE = "- {op: Abs, inputs: [{data: [" + NUMBERS + "1]}%s]%s}\n"
MANY_CASES = "- {op: Abs, inputs: [{data: [%s1]}], fill: exact}\n" % NUMBERS[:2000] * 1000


@pytest.mark.parametrize("text, cause", [
    (lambda: LONG_CASE % ("", "") + "- " + "[" * 40, "deeper than 32"),
    (lambda: LONG_CASE % (", [1]" * 16, ""), "at most 16 tensors"),
    (lambda: LONG_CASE % ("", ", matrix: {seed: 1..99999, threads: 1..999}"), "10000000 variants"),
    (lambda: f"{{op: Abs, inputs: [[N]], matrix: {{N: [{NUMBERS}1], seed: 1..5}}}}", "10000000"),
    (lambda: MANY_CASES + "- {op: Abs, inputs: [[2^30, 2^30]]}", "2^48"),
    (lambda: MANY_CASES + "- {", "did not find expected"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_limit_near_the_end_is_found_before_the_file_is_kept(plumbline, text, cause):
    """Its tree would take 100 MB."""
    done = subprocess.run(
        [plumbline.program, "list", plumbline.write(text())], cwd=plumbline.folder, text=True,
        capture_output=True, timeout=60,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (48 << 20,) * 2))
    assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_a_large_file_that_is_sound_passes_the_first_pass(plumbline):
    rows = ",".join(["[" + NUMBERS[:199] + "]"] * 300)
    assert plumbline.ids(f"""
        - &base {{name: a, op: Add, inputs: [&x {{data: [{rows}]}}, [100]], fill: exact}}
        - {{<<: [{{inputs: [*x, {{data: [{rows}]}}]}}, *base], name: b}}
        # {"-" * (1 << 20)}
        - {{op: Abs, name: c, inputs: [{{data: [{rows}]}}], matrix: {{threads: [1, 2]}}}}
        """) == ["a", "b", "c/threads=1", "c/threads=2"]
