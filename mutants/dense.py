"""`make dense-mutants`: scores the stock cases against mutants that take only dense NHWC tensors,
as most users' kernels do.

    dense.py BUILD [NAME...]
"""
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutants.score import Mutant, catch, chosen_mutants

# Their slips make no difference there.
HIDDEN: set[str] = set()


def is_caught(mutant: Mutant) -> bool:
    inner = mutant.build / "lib" / "mutants" / f"{mutant.name}.so"
    return bool(catch(mutant, str(mutant.build / "test" / "narrow.so"),
                      {"TAKES": "dense nhwc", "INNER": str(inner.resolve())}))


def main(build: str, *names: str) -> int:
    mutants = [mutant for mutant in chosen_mutants(Path(build), names) if mutant.name not in HIDDEN]
    missed = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for mutant, caught in zip(mutants, pool.map(is_caught, mutants)):
            print(f"{'caught' if caught else 'MISSED'} {mutant.kind}/{mutant.name}", flush=True)
            missed += not caught
    print(f"{len(mutants) - missed} caught, {missed} missed")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
