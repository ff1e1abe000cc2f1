"""One run on several emulated processors."""
import platform
import shutil
import subprocess

import pytest

from conftest import PLUMBLINE

TEST = PLUMBLINE.parent / "test"
ARM = str(TEST / "aarch64" / "by_processor.so")
HOST = str(TEST / "host" / "by_processor.so")
CASE = "op: Relu\ninputs: [[N]]\nmatrix: {N: 4..9}"
LENGTHS = ["sve128", "sve256", "sve512", "sve2048"]

pytestmark = pytest.mark.skipif(not shutil.which("qemu-aarch64") or not (TEST / "aarch64").exists(),
                                reason="there is no emulator or cross compiler")
on_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="it needs an x86 host")
with_sme = pytest.mark.skipif(not (PLUMBLINE.parent / "qemu").exists(),
                              reason="`make deps` has fetched no qemu")


@pytest.fixture(autouse=True)
def no_chosen_processor(monkeypatch):
    monkeypatch.delenv("QEMU_CPU", raising=False)


def run(plumbline, backend, cpus=(), *arguments, command="run", **environment):
    return plumbline(command, plumbline.write(CASE), "--backend", backend, "--jobs", 1,
                     *(f"--cpu={cpu}" for cpu in cpus), *arguments, **environment)


def backends(plumbline):
    return plumbline.lines()[0]["backends"]


@pytest.mark.parametrize("fault, cpus, words", [
    ("long", ["cortex-a53", *LENGTHS], "only with SVE above 256 bits"),
    ("short", LENGTHS[:3], "only with SVE below 256 bits"),
    ("assumes", LENGTHS[:3], "only with SVE at other than 256 bits"),
    ("sve", ["neon-i8mm", "sve128", "sve256"], "only with SVE and SVE2"),
    ("plain", ["cortex-a53", "neoverse-n1"], "only without fp16 or dotprod"),
    ("always", LENGTHS[:2], "on all 2 processors that ran them")])
def test_one_group_says_which_processors_fail(plumbline, fault, cpus, words):
    done = run(plumbline, ARM, cpus, FAULT=fault)
    assert done.returncode == 1 and done.stdout.count("  cpu      ") == 1
    assert f"  cpu      {words}\n" in done.stdout
    assert [backend["name"] for backend in backends(plumbline)] == [f"{ARM}@{cpu}" for cpu in cpus]


def test_commands_cases_and_lists_carry_the_processor(plumbline):
    run(plumbline, ARM, ["sve256", "sve512"], FAULT="long")
    failure = next(record for record in plumbline.records() if record["verdict"] == "fail")
    assert plumbline("record", plumbline.out, "--known", "known.yaml").returncode == 0
    again, shrunk = (subprocess.run(f"FAULT=long {failure[command]}", shell=True, text=True,
                                    cwd=plumbline.folder, capture_output=True).stdout
                     for command in ("rerun", "shrink"))
    assert again.endswith("\n0 passed, 1 failed, 0 skipped\n")
    assert f"# It fails on {ARM}@sve512\n" in shrunk
    assert run(plumbline, ARM, LENGTHS[:3], "--known", "known.yaml", FAULT="long").returncode == 0
    assert run(plumbline, ARM, LENGTHS, "--known", "known.yaml", FAULT="long").returncode == 1


def test_runs_on_two_processors_merge_and_compare(plumbline):
    for cpu in ("sve256", "sve512"):
        run(plumbline, f"{ARM}@{cpu}", (), "--out", cpu, FAULT="long")
    run(plumbline, ARM, ["sve256", "sve512"], "--out", "before")
    done = plumbline("report", "sve256", "sve512", "--baseline", "before")
    assert "only with SVE above 256 bits" in done.stdout
    assert f"  12 on {ARM}@sve512, from" in done.stdout


def test_the_results_describe_the_emulator(plumbline):
    assert run(plumbline, f"{ARM}@SVE256", QEMU_CPU="cortex-a53").returncode == 0
    [backend] = backends(plumbline)
    assert backend["cpu"] == "sve256" and "sve256" in backend["cpu_features"].split()
    assert " version " in backend["emulator"]


def test_all_takes_what_cpus_offers(plumbline):
    offered = [line.split()[0] for line in plumbline("cpus").stdout.splitlines()
               if line.split()[1:3] == ["aarch64", "yes"]]
    assert set(LENGTHS) < set(offered)
    assert run(plumbline, ARM, ["all"], "--strict", NEEDS="dotprod").returncode == 0
    assert [backend["cpu"] for backend in backends(plumbline) if "@" in backend["name"]] == [
        cpu for cpu in offered if cpu != "cortex-a53"]


@on_x86
def test_a_backend_gets_the_processor_that_it_needs(plumbline):
    assert run(plumbline, ARM, NEEDS="i8mm, sve").returncode == 0
    assert [(one["name"], one["cpu"]) for one in backends(plumbline)] == [(ARM, "sve512")]
    done = run(plumbline, ARM, NEEDS="sve", QEMU_CPU="cortex-a53")
    assert done.returncode == 2 and "it needs sve, which the processor lacks" in done.stderr


@on_x86
def test_a_kernel_that_no_processor_suits_is_named(plumbline):
    listed = str(TEST / "aarch64" / "listed.so")
    done = run(plumbline, listed, (), "--kernel", "wide*")
    assert done.returncode == 0 and f"The backend {listed}:widest could not run." in done.stdout
    assert [one["kernel"] for one in backends(plumbline)] == ["wide"]
    assert run(plumbline, listed, (), "--kernel", "wide*", "--strict").returncode == 1
    assert run(plumbline, listed, (), "--kernel", "widest").returncode == 2


@pytest.mark.parametrize("backend, cpus, words", [
    (ARM, ["sve265"], "did you mean 'sve256'?"), (f"{ARM}@z80", [], "'plumbline cpus' lists them"),
    (f"{ARM}@haswell", [], "it is built for aarch64"),
    pytest.param("ref", ["sve256"], "--cpu sve256 is for no backend", marks=on_x86)])
def test_a_processor_that_cannot_be_meant(plumbline, backend, cpus, words):
    done = run(plumbline, backend, cpus)
    assert (done.returncode, done.stdout) == (2, "") and words in done.stderr


def test_a_launcher_must_give_the_processor(plumbline):
    assert run(plumbline, ARM, ["sve512"], "--launcher", "qemu-aarch64",
               FAULT="long").returncode == 1
    done = run(plumbline, ARM, ["sve512"], "--launcher", "qemu-aarch64 -cpu cortex-a53")
    assert done.returncode == 2 and "the launcher does not" in done.stderr


@pytest.mark.parametrize("backend, cpus", [
    (ARM, ["neoverse-n1", "neon-i8mm"]), pytest.param(HOST, ["nehalem", "haswell"], marks=on_x86)])
def test_an_illegal_instruction_ends_that_backends_run(plumbline, backend, cpus):
    done = run(plumbline, backend, cpus, FAULT="unasked")
    assert done.stdout.endswith("\n12 passed, 1 failed, 11 skipped\n")
    [failure] = [record for record in plumbline.records() if record["verdict"] == "fail"]
    assert failure["reason"] == "illegal-instruction"
    assert "at unasked_tile+0x0 in by_processor.so" in failure["message"]
    assert f"--cpu {cpus[1]} has it" in failure["message"]


def test_a_trap_is_a_plain_crash(plumbline):
    run(plumbline, HOST, FAULT="trap")
    assert {record["reason"] for record in plumbline.records()} == {"crash"}


@with_sme
def test_neon_in_streaming_mode(plumbline):
    assert "but not in streaming mode" in run(plumbline, ARM, ["sme2-512"],
                                              FAULT="streaming").stdout


@on_x86
@pytest.mark.skipif(" 7.2." not in subprocess.getoutput("qemu-aarch64 --version"),
                    reason="it needs a qemu whose SME is wrong")
def test_an_emulator_with_wrong_sme_offers_none(plumbline):
    done = run(plumbline, ARM, ["sme512"], "--launcher", "qemu-aarch64")
    assert done.returncode == 2 and "gets SME's outer products wrong" in done.stderr
    done = run(plumbline, ARM, QEMU_CPU="max")
    assert done.returncode == 0 and "SME is left off" in done.stderr
    features = backends(plumbline)[0]["cpu_features"].split()
    assert "sve" in features and "sme" not in features
