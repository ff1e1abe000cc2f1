"""`make dense-mutants`: scores the stock cases against mutants that take only dense NHWC tensors,
as most users' kernels do.

    dense.py BUILD [NAME...]
"""
import itertools
import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutants.score import CASES, Mutant, catch, chosen_mutants, first_of

# What each needs before its slip makes any difference.
OUT_OF_REACH = {
    "gaps": ["instancenorm-plane-stride", "leakyrelu-border-too-narrow", "min-checks-base-only",
             "mul-shared-strides", "reducemax-padded-rows"],
    "NCHW": ["access-window-padding", "concat-output-layout", "deconv-stored-unvalidated"]}
# Without gaps these show only in tensors past 32 bits. Each is held to one case, so that a miss
# cannot hide behind another case that is skipped for lack of memory.
GIANT_CASES = {"floor-unsigned-element-index": "huge-floor-elements-f32-both",
               "gather-batch-stride": "huge-gather-images-f32-input",
               "sqrt-signed-byte-offset": "huge-sqrt-bytes-f32-both"}


def outcome(mutant: Mutant) -> tuple[str, str]:
    """A word, and a remark."""
    backend = str(mutant.build / "test" / ("aarch64" if mutant.processor else "") / "narrow.so")
    environment = {"TAKES": "dense nhwc", "INNER": str(mutant.library.resolve())}
    if mutant.name not in GIANT_CASES:
        return "caught" if catch(mutant, backend, environment) else "MISSED", ""
    record = first_of(["fail", "skipped"], mutant, backend, [CASES / "huge"],
                      "--filter", GIANT_CASES[mutant.name], environment=environment)
    if not record:
        return "MISSED", ""
    return ("caught" if record["verdict"] == "fail" else "SKIPPED",
            f" ({record['id']}: {record['message']})")


def main(build: str, *names: str) -> int:
    left_out = {name for listed in OUT_OF_REACH.values() for name in listed}
    mutants = [mutant for mutant in chosen_mutants(Path(build), names)
               if mutant.name not in left_out]
    small = [mutant for mutant in mutants if mutant.name not in GIANT_CASES]
    giant = [mutant for mutant in mutants if mutant.name in GIANT_CASES]
    counts: Counter[str] = Counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        # The giant ones come one at a time, as each may need most of the memory.
        outcomes = itertools.chain(pool.map(outcome, small), map(outcome, giant))
        for mutant, (word, remark) in zip(small + giant, outcomes):
            print(f"{word} {mutant.kind}/{mutant.name}{remark}", flush=True)
            counts[word] += 1
    for need, listed in OUT_OF_REACH.items():
        print(f"Left out, since they need {need}: {' '.join(listed)}")
    print(f"{counts['caught']} caught, {counts['MISSED']} missed, {counts['SKIPPED']} skipped")
    return int(counts["MISSED"] > 0 or counts["caught"] == 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
