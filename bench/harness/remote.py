"""Measures small variants a second over ssh on loopback, with and without a delay on the wire.

    remote.py BUILD

Each figure is for the whole command: connecting, copying, running and writing the reports.
"""
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from loopback import Wire, sshd

SEEDS = 10
VARIANTS = 1000 * SEEDS
ROUND_TRIP = 0.02


def rate(build: Path, *options: str) -> float:
    cases = Path(__file__).with_name("small.yaml").read_text()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cases.yaml")
        path.write_text(cases.replace("seed: 1..1", f"seed: 1..{SEEDS}"))
        start = time.perf_counter()
        done = subprocess.run([build / "plumbline", "run", path, "--backend", "opt", "--out",
                               folder, *options], text=True, stdout=subprocess.PIPE)
        seconds = time.perf_counter() - start
    if not done.stdout.endswith(f"{VARIANTS} passed, 0 failed, 0 skipped\n"):
        sys.exit(done.stdout)
    return VARIANTS / seconds


def main(build: Path) -> None:
    local = rate(build)
    print(f"On this machine: {local:,.0f} variants a second", flush=True)
    with sshd(build) as server:
        os.environ["PLUMBLINE_SSH"] = server.ssh
        near = rate(build, "--remote", server.address())
        print(f"Over ssh on loopback: {near:,.0f}, or {near / local:.2f} of that", flush=True)
        with Wire(server.port, round_trip=ROUND_TRIP) as wire:
            far = rate(build, "--remote", server.address(wire.port))
    print(f"With a round trip of {ROUND_TRIP * 1000:.0f} ms: {far:,.0f}, "
          f"or {far * ROUND_TRIP:.1f} variants a round trip")
    print(f"Bytes a variant, with the copied files: {wire.sent / VARIANTS:,.0f} there, "
          f"and {wire.received / VARIANTS:,.0f} back")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
