"""`make check-shrink`: shrinks a failure of each mutant, and checks the case that comes out.

    on_mutants.py BUILD [NAME...]

The case must fail for the same reason, pass on `opt`, and have no neighbour one step smaller that
fails as it does, in the sense of docs/regression.md. The neighbours are made and judged here, by
nothing that `shrink` itself uses.
"""
import json
import math
import os
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Iterator, Optional

import yaml

from mutants.score import QUICK, Mutant, Record, catch, chosen_mutants

HANG_SECONDS = "3"
# Its smallest case has a workspace of 4 GiB, and so has each trial on the way there.
SLOWEST = "conv-workspace-over-4gib"
QUICK_STEP = 3
ERROR_RATIO = 256
SLIGHT_ERROR = 0.1
TENSOR_WORDS = ("the output|the workspace|an input|in the run before|floating-point mode|"
                "callee-saved|streaming mode|ZA on")
# Keys that are never left out, and keys whose numbers are no sizes.
FIXED_KEYS = {"op", "about", "link", "tags", "invalid", "timeout", "fill"}
UNSIZED_KEYS = {"data", "scale", "zero_point", "axis", "fill", "seed", "min", "max", "alpha",
                "beta", "bias", "epsilon", "constant_value", "clamp", "scales"}


def one_less(value: Any, least: int) -> Iterator[Any]:
    """Copies of a value in which one integer is one nearer to `least`."""
    if isinstance(value, int) and abs(value) > least:
        yield value - 1 if value > 0 else value + 1
    elif isinstance(value, list):
        for place, item in enumerate(value):
            for less in one_less(item, least):
                yield [*value[:place], less, *value[place + 1:]]
    elif isinstance(value, dict):
        for key in value.keys() - UNSIZED_KEYS:
            for less in one_less(value[key], 1 if key in ("inputs", "shape") else 0):
                yield {**value, key: less}


def neighbours(case: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield from one_less(case, 0)
    # Without its replay, a race would fail only by luck.
    for key in case.keys() - FIXED_KEYS - ({"schedule"} if "threads" in case else set()):
        yield {other: value for other, value in case.items() if other != key}
    yield {**case, "inputs": case["inputs"][:-1]}
    for fill in ("exact", "random"):
        if fill == case.get("fill", "exact"):
            break
        yield {**case, "fill": fill}


def run(mutant: Mutant, backend: str, text: str, *options: str) -> Optional[Record]:
    """The record of a case with one variant, or None if the case is refused."""
    folder = mutant.build / "shrunk" / mutant.name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "trial.yaml").write_text(text, "utf-8")
    done = subprocess.run([mutant.build / "plumbline", "run", folder / "trial.yaml", "--backend",
                           backend, "--out", folder, *options], capture_output=True)
    if done.returncode == 2:
        return None
    _, line = (folder / "results.jsonl").read_text("utf-8").splitlines()
    return dict(json.loads(line))


def error_size(record: Record) -> float:
    """Of the elements that are shown: 0 if there is none, NaN if no error is finite."""
    pairs = [(float(bad["expected"]), float(bad["actual"])) for bad in record["first_bad"]]
    finite = [pair for pair in pairs if math.isfinite(pair[0] - pair[1])]
    if not finite:
        return math.nan if pairs else 0
    return max(abs(a - b) for a, b in finite) / (max(abs(x) for pair in finite for x in pair) or 1)


def look_alike(a: Record, b: Record) -> bool:
    if a["reason"] == "mismatch":
        small, large = sorted(map(error_size, (a, b)))
        if math.isnan(small) or math.isnan(large):
            return math.isnan(small) and math.isnan(large)
        return large <= small * ERROR_RATIO if small else large < SLIGHT_ERROR
    pattern = r"\b[a-z]+\b" if a["reason"] in ("crash", "hang") else TENSOR_WORDS
    return set(re.findall(pattern, a["message"])) == set(re.findall(pattern, b["message"]))


def faults_of(mutant: Mutant, failure: Record, text: str) -> Iterator[str]:
    time_limit = ("--timeout", HANG_SECONDS) if failure["reason"] == "hang" else ()
    needed = "".join(re.findall("it needs each of: (.*)", text)).replace(",", " ").split()

    def failure_of(case: dict[str, Any]) -> Optional[Record]:
        record = run(mutant, failure["backend"], yaml.safe_dump(case), *time_limit)
        return record if record and record.get("reason") == failure["reason"] else None

    def fails_without(case: dict[str, Any], key: str) -> bool:
        rest = {other: value for other, value in case.items() if other != key}
        fills = ["exact", "random"] * (failure["reason"] == "overrun")
        return bool(failure_of(rest) or rest.get("fill") in fills
                    and any(failure_of({**rest, "fill": fill}) for fill in fills))

    if (record := run(mutant, "opt", text)) is None or record["verdict"] != "pass":
        yield f"it does not pass on opt: {record and record['message']}"
    own = run(mutant, failure["backend"], text, *time_limit)
    if not own or own.get("reason") != failure["reason"]:
        yield f"it does not fail with {failure['reason']}"
        return
    for smaller in neighbours(yaml.safe_load(text)):
        other = failure_of(smaller)
        if (other and look_alike(own, other)
                and not any(fails_without(smaller, key) for key in needed)):
            yield f"a smaller case fails too: {smaller}"


def check(mutant: Mutant) -> tuple[float, list[str]]:
    failure = catch(mutant)
    if not failure:
        return 0, ["no stock case fails on it"]
    started = time.monotonic()
    done = subprocess.run(failure["shrink"], shell=True, capture_output=True, encoding="utf-8")
    seconds = time.monotonic() - started
    if done.returncode != 0:
        return seconds, [done.stderr]
    (mutant.build / "shrunk" / f"{mutant.name}.yaml").write_text(done.stdout, "utf-8")
    return seconds, list(faults_of(mutant, failure, done.stdout))


def main(build: str, *names: str) -> int:
    mutants = chosen_mutants(Path(build), names)
    if QUICK and not names:
        mutants = [mutant for mutant in mutants if mutant.name != SLOWEST][::QUICK_STEP]
    (Path(build) / "shrunk").mkdir(exist_ok=True)
    times = []
    faulty = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for mutant, (seconds, faults) in zip(mutants, pool.map(check, mutants)):
            print(f"{'WRONG' if faults else 'ok   '} {mutant.name} ({seconds:.2f} s)", *faults,
                  sep="\n  ", flush=True)
            times.append(seconds)
            faulty += bool(faults)
    print(f"The median took {statistics.median(times):.2f} s, and the longest {max(times):.1f} s. "
          f"The cases are in {build}/shrunk/.")
    print(f"{len(mutants) - faulty} minimal, {faulty} wrong")
    return int(faulty > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
