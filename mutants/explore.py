"""`make explore-mutants`: scores `plumbline explore` against each mutant.

    explore.py BUILD [NAME...]

It is given the mutant's operators, or with EVERY_OPERATOR=1 not even those. A find counts only if
the case that it writes fails on the mutant and passes on its healed twin.
"""
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Optional

from mutants.score import Mutant, chosen_mutants, first_failure

SECONDS = 60
LEAST_SHARE = 0.9


def seconds_to_find(mutant: Mutant) -> Optional[float]:
    out = mutant.build / "explored" / mutant.name
    backend = f"mutant:{mutant.name}"
    shutil.rmtree(out, ignore_errors=True)
    operators = [] if os.environ.get("EVERY_OPERATOR") else mutant.operators()
    began = time.monotonic()
    done = subprocess.run(
        [mutant.build / "plumbline", "explore", *operators, "--backend", mutant.placed(backend),
         "--time", str(SECONDS), "--seed", "1", "--fail-fast", "--out", out],
        capture_output=True, encoding="utf-8")
    seconds = time.monotonic() - began
    cases = sorted(out.glob("cases/*.yaml"))
    if done.returncode != bool(cases):
        raise RuntimeError(f"{backend} could not be explored:\n{done.stdout}{done.stderr}")
    if cases and first_failure(mutant, str(mutant.twin), cases):
        raise RuntimeError(f"a case in {out} fails on the twin of {mutant.name} too")
    return seconds if cases and first_failure(mutant, backend, cases) else None


def main(build: str, *names: str) -> int:
    mutants = chosen_mutants(Path(build), names)
    times = []
    for mutant in mutants:
        seconds = seconds_to_find(mutant)
        outcome = "MISSED" if seconds is None else f"found in {seconds:.1f} s"
        print(f"{mutant.kind}/{mutant.name}: {outcome}", flush=True)
        times += [] if seconds is None else [seconds]
    median = f", the median in {statistics.median(times):.1f} s" if times else ""
    print(f"{len(times)} of {len(mutants)} found{median}")
    return int(not mutants or len(times) < LEAST_SHARE * len(mutants))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
