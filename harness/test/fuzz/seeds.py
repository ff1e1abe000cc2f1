"""Writes the inputs that the fuzzers start from, below the folder given."""
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy
import yaml

ALIASES = """\
- &a {name: a, op: Abs, inputs: [[W]], matrix: {W: [1..3, 7], layout: [nchw, nhwc]}}
- {<<: *a, name: b, exclude: [{W: [1..2, 7], layout: nhwc}, {W: 3}], cover: 2}
"""


def small_cases(path: Path) -> Iterator[str]:
    """A few cases of a file, with short axes: the fuzzer's time should go on new inputs."""
    cases = [case for document in yaml.load_all(path.read_text(), yaml.CSafeLoader)
             for case in (document if isinstance(document, list) else [document])]
    for case in cases[::1 + len(cases) // 5]:
        for place, (key, values) in enumerate(case.get("matrix", {}).items()):
            if isinstance(values, list) and not any(key in it for it in case.get("exclude", [])):
                case["matrix"][key] = values[-2 if place < 2 else -1:]
        yield yaml.safe_dump(case, default_flow_style=None, sort_keys=False)


def main(folder: Path) -> None:
    seeds = {name: folder / name / "corpus" for name in ("case", "npy", "results")}
    for path in seeds.values():
        path.mkdir(parents=True, exist_ok=True)
    for path in Path("cases").rglob("*.yaml"):
        for number, text in enumerate(small_cases(path)):
            (seeds["case"] / f"{path.stem}-{number}").write_text(text)
    (seeds["case"] / "aliases").write_text(ALIASES)
    for number, dtype in enumerate(["<f2", ">f4", "<f8", "|i1", ">i4", "<u8", "|b1"]):
        with open(seeds["npy"] / str(number), "wb") as file:
            numpy.lib.format.write_array(file, numpy.ones((2, 3), dtype).T, (1 + number % 3, 0))
    head, *records = Path("harness/test/released/0.1.0/results.jsonl").read_text().splitlines(True)
    for number in range(len(records)):
        (seeds["results"] / str(number)).write_text("".join([head, *records[number:][:5]]))
    (seeds["results"] / "whole").write_text("".join([head, *records]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
