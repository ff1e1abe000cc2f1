"""Prints the share of the tuned library's lines that a run executed, and fails below 95%.

    line_coverage.py OBJECTS GCOV

A line of a header counts once, however many files include it.
"""
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LEAST_SHARE = 0.95


def executed_lines(objects: Path, gcov: str) -> dict[tuple[str, int], bool]:
    notes = sorted(objects.rglob("*.gcno"))
    output = subprocess.run([gcov, "--json-format", "--stdout", *notes], check=True,
                            capture_output=True, encoding="utf-8").stdout
    executed: dict[tuple[str, int], bool] = defaultdict(bool)
    for unit in map(json.loads, output.splitlines()):
        for source in unit["files"]:
            name = Path(source["file"])
            for line in source["lines"] if name.parts[0] == "opt" else []:
                executed[str(name), line["line_number"]] |= line["count"] > 0
    return executed


def main(objects: str, gcov: str) -> int:
    executed = executed_lines(Path(objects), gcov)
    missed = defaultdict(list)
    for name, number in sorted(executed):
        if not executed[name, number]:
            missed[name].append(number)
    for name, numbers in missed.items():
        print(f"  not reached in {name}:", *numbers)
    reached = sum(executed.values())
    share = reached / len(executed)
    print(f"{Path(objects).name}: {reached} of {len(executed)} lines, {share:.1%}")
    return int(share < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
