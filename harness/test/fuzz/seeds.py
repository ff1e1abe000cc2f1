"""Writes the inputs that the fuzzers start from, below the folder given."""
import re
import sys
from pathlib import Path

import numpy


def main(folder: Path) -> None:
    seeds = {name: folder / name / "corpus" for name in ("case", "npy", "results")}
    for path in seeds.values():
        path.mkdir(parents=True, exist_ok=True)
    for path in Path("cases").rglob("*.yaml"):
        cases = re.split(r"^---\n|^(?=- )", path.read_text(), flags=re.MULTILINE)
        for number, case in enumerate(cases[:4]):
            (seeds["case"] / f"{path.stem}-{number}").write_text(case)
    for number, dtype in enumerate(["<f2", ">f4", "<f8", "|i1", ">i4", "<u8", "|b1"]):
        with open(seeds["npy"] / str(number), "wb") as file:
            numpy.lib.format.write_array(file, numpy.ones((2, 3), dtype).T, (1 + number % 3, 0))
    head, *records = Path("harness/test/released/0.1.0/results.jsonl").read_text().splitlines(True)
    for number in range(len(records)):
        (seeds["results"] / str(number)).write_text("".join([head, *records[number:][:5]]))
    (seeds["results"] / "whole").write_text("".join([head, *records]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
