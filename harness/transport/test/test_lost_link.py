"""A link that breaks is dialled again, and is never a verdict on a kernel."""
import re

import pytest
from loopback import Wire

CASE = "{op: Add, inputs: [[30, W], [W]], matrix: {W: 1..100, lifecycle: [once, rerun]}}"
VARIANTS = 400


def run(plumbline, server, wire, *arguments):
    return plumbline(*arguments, "--backend", "ref", "--timeout", 5, "--remote",
                     server.address(wire.port))


@pytest.mark.parametrize("faults, silently, words", [(5, False, "was lost; trying again"),
                                                     (1, True, "has gone silent; trying again")])
def test_the_run_goes_on_and_loses_nothing(plumbline, server, faults, silently, words):
    plumbline("run", plumbline.case(CASE), "--backend", "ref")
    here = plumbline.findings()
    with Wire(server.port, faults=faults, good_bytes=200_000, silently=silently) as wire:
        done = run(plumbline, server, wire, "run", "case.yaml", "--strict")
    assert done.returncode == 0 and done.stderr.count(words) == faults, done.stderr
    assert plumbline.findings() == here and len(here) == VARIANTS


def test_a_link_that_stays_down_leaves_an_incomplete_run(plumbline, server):
    with Wire(server.port, faults=1, good_bytes=200_000, connections=1) as wire:
        done = run(plumbline, server, wire, "run", plumbline.case(CASE))
    assert done.returncode == 1
    assert f"the link to {server.address(wire.port)} was lost: ssh exited" in done.stderr
    assert 0 < len(plumbline.records()) < VARIANTS
    assert {record["verdict"] for record in plumbline.records()} == {"pass"}
    assert "incomplete" in (plumbline.out / "summary.md").read_text().splitlines()[0]
    assert plumbline("report", plumbline.out, "--out", "again").returncode == 1


@pytest.mark.parametrize("command", ["run", "shrink", "bench", "explore"])
def test_work_that_always_breaks_the_link_is_given_up(plumbline, server, command):
    what = ("Add" if command == "explore" else
            plumbline.case("{op: Neg, inputs: [[100000]], fill: random}"))
    with Wire(server.port, faults=1000, good_bytes=20_000) as wire:
        done = run(plumbline, server, wire, command, what)
    assert done.returncode == 1 and "it broke again each time" in done.stderr, done.stderr
    assert not re.search(r"[1-9]\d* failed", done.stdout)
