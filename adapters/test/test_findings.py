"""Each finding that the manual lists shows in the harness, and in the library without it."""
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("PLUMBLINE", ROOT / "build" / "plumbline")).parent
ALONE = {
    "acl": [*(["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-cpu", "neoverse-n1"]
              if os.uname().machine != "aarch64" else []), BUILD / "test/findings/acl"],
    "xnnpack": [BUILD / "test/findings/xnnpack"],
    "onednn": [BUILD / "test/findings/onednn"],
    "ggml": [BUILD / "test/findings/ggml"],
    "kleidiai": [BUILD / "qemu/bin/qemu-execve-aarch64", "-L", "/usr/aarch64-linux-gnu", "-cpu",
                 "max", BUILD / "test/findings/kleidiai"],
    **{library: [os.environ.get(f"{library.upper()}_PYTHON") or sys.executable,
                 ROOT / f"adapters/{library}/test/findings.py"]
       for library in ("onnxruntime", "pytorch")},
}
PAGE = (ROOT / "docs/libraries.md").read_text().split("## Findings")[1]
LISTED = re.findall(rf"^\| `({'|'.join(ALONE)})-(.*?)` ", PAGE, re.MULTILINE)
FOUNDING = "acl", "workspace-over-4gib"
# These show only on some processors: our name for one, and qemu's.
EMULATED = {("xnnpack", "gemm-threads-on-zen"): ("zen", "EPYC"),
            ("onednn", "int4-zero-points-use-avx512"): ("haswell", "Haswell")}
# No emulator has what these need, and known/onednn.yaml is for AVX2.
WITH_AVX512 = re.findall(r"^\| `onednn-(.*?)` .*\| With AVX-512, ", PAGE, re.MULTILINE)
REPACKED = "ggml-repacked-strided-rows"
CANNOT_BE_SHOWN = 77


def needs(library):
    if not list(BUILD.glob(f"lib/backends/{library}*")):
        pytest.skip(f"{library} is not built")
    if library == "onnxruntime" and not os.environ.get("ONNXRUNTIME_PYTHON"):
        pytest.importorskip("onnxruntime")


def use_avx512(monkeypatch):
    if "avx512_bf16" not in Path("/proc/cpuinfo").read_text():
        pytest.skip("this processor lacks AVX-512 with bf16")
    monkeypatch.setenv("DNNL_MAX_CPU_ISA", "AVX512_CORE_BF16")


def run(folder, *arguments):
    done = subprocess.run([BUILD / "plumbline", "run", "--out", folder, *arguments], cwd=ROOT,
                          capture_output=True, encoding="utf-8")
    lines = (folder / "results.jsonl").read_text().splitlines()
    return done, [json.loads(line) for line in lines[1:]]


@pytest.mark.parametrize("library", ALONE)
def test_the_manual_the_cases_and_the_confirmations_name_the_same_faults(library):
    needs(library)
    listed = {name for owner, name in LISTED if owner == library}
    cases = yaml.safe_load((ROOT / f"cases/libraries/{library}.yaml").read_text())
    assert set(subprocess.check_output(ALONE[library], text=True).split()) == listed
    assert ({case["name"] for case in cases}
            == {f"{library}-{name}" for name in listed if (library, name) != FOUNDING})


def test_the_readme_counts_only_the_defects_of_current_releases():
    parts = PAGE.split("## Older releases")
    current, older = (re.findall(r"^\| `.*?` \| (.*?) \|", part, re.MULTILINE) for part in parts)
    assert {*current, *older} <= {"Defect", "Same cause", "Documented", "Unclear"}
    readme = (ROOT / "README.md").read_text()
    for text, classes in zip((*parts, readme), (current, older, current)):
        assert re.findall(r"(\d+) defects", text) == [str(classes.count("Defect"))]


@pytest.mark.parametrize("library, name", LISTED)
def test_the_library_alone_has_the_fault(tmp_path, monkeypatch, library, name):
    needs(library)
    if library == "onednn" and name in WITH_AVX512:
        use_avx512(monkeypatch)
    command = [*ALONE[library], name]
    if (library, name) in EMULATED:
        command = ["qemu-x86_64", "-cpu", f"{EMULATED[library, name][1]},check=off", *command]
    control = subprocess.run([*command, "0"], cwd=tmp_path, timeout=300).returncode
    if control == CANNOT_BE_SHOWN:
        pytest.skip(f"this build of {library} lacks the code")
    assert control == 0
    limit = ["timeout", "--signal=KILL", "10"] if name.endswith("hang") else []
    status = subprocess.run([*limit, *command, "1"], cwd=tmp_path, timeout=300).returncode
    assert status == 10 or status < 0


@pytest.mark.parametrize("library", ALONE)
def test_each_smallest_case_fails_as_listed(tmp_path, library):
    needs(library)
    options = [f"cases/libraries/{library}.yaml", "--known", f"known/{library}.yaml",
               *(["--no-fit"] if library == "kleidiai" else [])]
    done, records = run(tmp_path, *options, "--backend", library)
    for (owner, name), (cpu, _) in EMULATED.items():
        if owner == library:
            records += run(tmp_path, *options, "--filter", f"{library}-{name}",
                           "--backend", f"{library}@{cpu}")[1]
    assert "fail" not in {record["verdict"] for record in records}, done.stdout
    expected = {record["case"] for record in records} - {f"onednn-{name}" for name in WITH_AVX512}
    if library == "ggml" and not any("repacked" in record.get("kernel", "") for record in records):
        expected.remove(REPACKED)
    assert {record["case"] for record in records if record["verdict"] == "xfail"} == expected


@pytest.mark.parametrize("name", WITH_AVX512)
def test_each_smallest_case_for_avx512_fails_there(tmp_path, monkeypatch, name):
    needs("onednn")
    use_avx512(monkeypatch)
    _, records = run(tmp_path, "cases/libraries/onednn.yaml", "--backend", "onednn", "--filter",
                     f"onednn-{name}")
    assert "fail" in {record["verdict"] for record in records}


def test_compute_library_passes_at_18_threads_and_fails_at_19(tmp_path):
    _, records = run(tmp_path, "cases/regressions/conv-workspace-over-4gib.yaml", "--backend",
                     "acl", "--filter", "*threads=1[89],fill=exact")
    assert {record["settings"]["threads"]: record.get("reason", record["verdict"])
            for record in records} == {18: "pass", 19: "overrun"}


def test_a_kernel_that_onednn_cannot_assemble_spoils_no_later_one(tmp_path):
    needs("onednn")
    _, records = run(tmp_path, "cases/sweeps/AveragePool.yaml", "--backend", "onednn", "--jobs",
                     "1", "--filter", "averagepool-far-strides", "--filter", "averagepool-corners")
    assert {record["case"] for record in records
            if "runtime_error" in json.dumps(record)} == {"averagepool-far-strides"}
