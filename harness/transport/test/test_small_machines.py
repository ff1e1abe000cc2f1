"""A worker asks for its page size and address space, which a preloaded library makes a phone's."""
import shutil

import pytest

MANY = "{op: Concat, axis: 0, inputs: [%s], matrix: {memory: [dense, far], lifecycle: %s}}" % (
    ", ".join(["[2, 3]"] * 16), "[once, rerun, reconfigure]")
WEIGHTS = "{op: MatMul, inputs: [[2, 3], [3, 4]], lifecycle: repeat, threads: 2}"


@pytest.fixture
def run_on(plumbline, server):
    library = shutil.copy(plumbline.build / "test/small_machine.so", server.home.parent)

    def run(machine, case, backend="opt"):
        plumbline("run", plumbline.case(case), "--backend", backend, "--remote", server.address(),
                  "--launcher", f"env LD_PRELOAD={library} {machine}")
        return plumbline.records()
    return run


def verdicts(records):
    return {record["verdict"] for record in records}


def test_seventeen_far_tensors_fit_into_39_bits(run_on):
    records = run_on("ADDRESS_BITS=39", MANY)
    assert verdicts(records) == {"pass"} and len(records) == 12


def test_what_cannot_fit_is_skipped_and_the_rest_runs(run_on):
    records = run_on("ADDRESS_BITS=37", MANY)
    assert {(r["settings"]["memory"], r["verdict"]) for r in records} == {
        ("dense", "pass"), ("far", "skipped")}


@pytest.mark.parametrize("bits", [36, 39])
def test_a_wrapped_offset_still_meets_its_own_guard(plumbline, run_on, bits):
    [record] = run_on(f"ADDRESS_BITS={bits} FAULT=wrap-offset",
                      "{op: Abs, inputs: [[9]], fill: exact, threads: 2}", plumbline.faulty)
    assert "2147483648 bytes before the start of the output" in record["message"]


def test_weights_stay_at_their_address_between_narrow_guards(plumbline, run_on):
    records = run_on("ADDRESS_BITS=37 FAULT=trust-the-promise", WEIGHTS, plumbline.faulty)
    assert verdicts(records) == {"pass"}


@pytest.mark.parametrize("page", [16384, 65536])
def test_guards_and_poison_follow_the_page_size(plumbline, run_on, page):
    assert verdicts(run_on(f"PAGE_BYTES={page}", MANY)) == {"pass"}
    for fault in "write-before-output", "write-after-workspace":
        records = run_on(f"PAGE_BYTES={page} FAULT={fault}", WEIGHTS, plumbline.faulty)
        assert [record["reason"] for record in records] == ["overrun"] * 2
    [record] = run_on(f"PAGE_BYTES={page} FAULT=show-mappings",
                      "{op: Abs, inputs: [[9]], fill: exact, threads: 2}", plumbline.faulty)
    spans = [[int(end, 16) for end in line.split()[0].split("-")]
             for line in record["printed"].splitlines() if "plumbline (" in line]
    assert spans and {end - start for start, end in spans} == {page}
