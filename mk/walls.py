"""Checks which folder includes which, and that a library or a system's own call stays in its place.

Usage: walls.py FILE... from the root of the tree. docs/architecture.md gives the reasons.
"""
import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# Besides its own files and those of include/.
MAY_INCLUDE: dict[str, list[str]] = {
    "include": [], "ref": [], "opt": [], "adapters": [], "examples": [], "python": [],
    "mutants": ["ref"], "harness": ["ref"], "bench": ["harness", "ref"],
}

# It includes nothing of the project, so it is part of no cycle.
INTERFACE = Path("include/plumbline.h")

# A folder of harness/ includes only those before it.
STAGES = ("base os problem casefile explore data memory transport worker relay backend judge "
          "trial fit results known schedule triage report shrink search timing cli test").split()


class Confined(NamedTuple):
    """What only some files of the driver, the worker and the oracle may mention."""
    what: str
    pattern: str
    homes: str


CONFINED = [
    Confined("YAML", r"<yaml\.h>", r"harness/(casefile|known)/"),
    Confined("JSON", r"<jansson\.h>|\bjson_t\b",
             r"harness/(results/json|report/page_data|cli/(schema|ops_)|base/utf8)"),
    Confined("memory sharing", r"\b(BUFFERS_FD|NOTES_FD|file_offsets|MAP_SHARED)\b",
             r"harness/(transport|os)/"),
    Confined("this machine's page size", r"\b(getpagesize|_SC_PAGE_?SIZE)\b",
             r"harness/(worker|os)/"),
    Confined("what only one system has",
             r'"/(proc|sys)\b|<(elf|link|linux/\w+|sys/(auxv|prctl|sendfile|syscall|sysinfo))\.h>|'
             r"__APPLE__|<(mach|mach-o|dispatch)/|"
             r"\b(memfd_create|mremap|fallocate|sched_[gs]etaffinity|pipe2|gettid|close_range|"
             r"renameat2|O_TMPFILE|MAP_POPULATE|MAP_FIXED_NOREPLACE|F_[GS]ETPIPE_SZ)\b",
             r"harness/os/"),
]


def includes(path: Path, text: str) -> Iterator[Path]:
    """The project's files that it includes, found as the compiler finds them."""
    for name in re.findall(r'^\s*#\s*include\s*["<]([^">]+)', text, re.MULTILINE):
        found = [file for file in (path.parent / name, Path(name), "include" / Path(name))
                 if file.is_file()]
        if found:
            yield found[0].resolve().relative_to(Path.cwd())


def crossing(path: Path, included: Path) -> str | None:
    part, other = path.parts[0], included.parts[0]
    if other not in (part, "include", *MAY_INCLUDE[part]):
        return f"{part}/ may not include {other}/"
    if part == other == "harness":
        for stage in path.parts[1], included.parts[1]:
            if stage not in STAGES:
                return f"harness/{stage}/ has no place among the stages in mk/walls.py"
        if STAGES.index(included.parts[1]) > STAGES.index(path.parts[1]):
            return f"{path.parts[1]}/ comes before {included.parts[1]}/"
    return None


def strays(path: Path, text: str) -> Iterator[str]:
    if path.parts[0] in ("harness", "ref") and "test" not in path.parts:
        for rule in CONFINED:
            found = re.search(rule.pattern, text)
            if found and not re.match(rule.homes, str(path)):
                yield f"{path}: has {found[0]}, but {rule.what} stays in {rule.homes}"


def faults(paths: list[Path]) -> Iterator[str]:
    needs: dict[Path, set[Path]] = defaultdict(set)
    for path in paths:
        text = path.read_text(encoding="utf-8")
        yield from strays(path, text)
        for included in includes(path, text):
            if reason := crossing(path, included):
                yield f"{path}: includes {included}, but {reason}"
            elif included.parent != path.parent and included != INTERFACE:
                needs[path.parent].add(included.parent)
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        yield "a cycle of includes: " + " -> ".join(f"{folder}/" for folder in error.args[1][::-1])


if __name__ == "__main__":
    sys.exit("\n".join(faults([Path(name) for name in sys.argv[1:]])) or 0)
