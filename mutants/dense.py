"""`make dense-mutants`: scores the stock cases against mutants that take only dense NHWC tensors,
as most users' kernels do.

    dense.py BUILD [NAME...]
"""
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutants.score import Mutant, catch, chosen_mutants

# What each needs before its slip makes any difference.
OUT_OF_REACH = {
    "gaps": ["instancenorm-plane-stride", "leakyrelu-border-too-narrow", "min-checks-base-only",
             "mul-shared-strides", "reducemax-padded-rows"],
    "NCHW": ["access-window-padding", "concat-output-layout", "deconv-stored-unvalidated"],
    "gaps, or dense tensors of 2 to 16 GiB": ["floor-unsigned-element-index", "gather-batch-stride",
                                              "sqrt-signed-byte-offset"]}


def is_caught(mutant: Mutant) -> bool:
    inner = mutant.build / "lib" / "mutants" / f"{mutant.name}.so"
    return bool(catch(mutant, str(mutant.build / "test" / "narrow.so"),
                      {"TAKES": "dense nhwc", "INNER": str(inner.resolve())}))


def main(build: str, *names: str) -> int:
    left_out = {name for listed in OUT_OF_REACH.values() for name in listed}
    mutants = [mutant for mutant in chosen_mutants(Path(build), names)
               if mutant.name not in left_out]
    missed = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for mutant, caught in zip(mutants, pool.map(is_caught, mutants)):
            print(f"{'caught' if caught else 'MISSED'} {mutant.kind}/{mutant.name}", flush=True)
            missed += not caught
    for need, listed in OUT_OF_REACH.items():
        print(f"Left out, since they need {need}: {' '.join(listed)}")
    print(f"{len(mutants) - missed} caught, {missed} missed")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
