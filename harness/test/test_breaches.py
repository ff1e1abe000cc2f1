"""What a kernel owes its caller on AArch64."""
import shutil

import pytest

from conftest import PLUMBLINE

BACKEND = PLUMBLINE.parent / "test" / "aarch64" / "breaching.so"
CASE = "op: Relu\ninputs: [[5]]\nfill: exact\n"
THREADED = CASE + "threads: 3\n"
REGISTERS = [*(f"x{n}" for n in range(19, 30)), "sp", *(f"d{n}" for n in range(8, 16))]

pytestmark = pytest.mark.skipif(not shutil.which("qemu-aarch64") or not BACKEND.exists(),
                                reason="there is no emulator or cross compiler")
with_sme = pytest.mark.skipif(not (PLUMBLINE.parent / "qemu").exists(),
                              reason="`make deps` has fetched no qemu")


def outcomes(plumbline, case, cpu="cortex-a53", **environment):
    plumbline("run", plumbline.write(case), "--backend", f"{BACKEND}@{cpu}", "--jobs", 1,
              **environment)
    return {(record.get("reason", record["verdict"]), record.get("message", ""))
            for record in plumbline.records()}


@pytest.mark.parametrize("fault, names", [*zip(REGISTERS, REGISTERS), ("pair", "x19, d15"),
                                          ("popped", "sp")])
def test_run_must_restore_each_register(plumbline, fault, names):
    assert outcomes(plumbline, CASE, FAULT=fault) == {
        ("clobber", f"run returned without restoring callee-saved {names}")}


@pytest.mark.parametrize("schedule", ["", "schedule: replay"])
@pytest.mark.parametrize("name", ["x19", "sp", "d15"])
def test_so_must_a_task(plumbline, name, schedule):
    assert outcomes(plumbline, THREADED + schedule, FAULT=name, IN_TASK="1") == {
        ("clobber", f"a task returned without restoring callee-saved {name}")}


def test_other_registers_and_upper_halves_are_free(plumbline):
    assert outcomes(plumbline, THREADED, FAULT="allowed", IN_TASK="1") == {("pass", "")}


@with_sme
@pytest.mark.parametrize("who, environment", [("run", {}), ("a task", {"IN_TASK": "1"})])
@pytest.mark.parametrize("fault, words", [
    ("za", "with ZA on"),
    ("streaming", "in streaming mode, and without restoring callee-saved "
                  "d8, d9, d10, d11, d12, d13, d14, d15")])
def test_sme_must_be_off_again(plumbline, fault, words, who, environment):
    assert outcomes(plumbline, THREADED, "sme512", FAULT=fault, **environment) == {
        ("clobber", f"{who} returned {words}")}


@with_sme
def test_a_task_is_not_blamed_for_the_za_of_its_caller(plumbline):
    assert outcomes(plumbline, THREADED, "sme512", IN_TASK="1", DORMANT_ZA="1") == {("pass", "")}
