"""`make mechanical-mutants`: changes one comparison, constant or operator of opt/ at a time, in a
line that the quick cases run, and prints the changes that those cases pass.

    mechanical.py BUILD BACKEND COVERAGE COUNT SEED

COVERAGE is a build of that backend for gcov. A change that does not compile, or leaves the same
machine code, is not counted. A survivor may be harmless, so each has to be read.
"""
import os
import random
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

from opt.test.line_coverage import executed_lines

# clang-format puts spaces around a binary operator, and around no other.
OPERATORS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "+": "-", "-": "+",
             "*": "+", "/": "*", "%": "/", "&&": "||", "||": "&&", "+=": "-=", "-=": "+=",
             "<<": ">>", ">>": "<<", "&": "|", "|": "&"}
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|/\*.*?(?:\*/|$)'
                   r"|(?<= )(?P<operator>[-<>=!+*/%&|]+)(?= |$)"
                   r"|(?<![\w.])(?<![eEpP][-+])(?P<constant>\d+)(?![\w.])")

Place = tuple[str, int]


@dataclass(frozen=True)
class Change:
    file: str
    line: int
    before: str
    after: str


def changes_of(file: str, number: int, line: str) -> Iterator[Change]:
    for token in TOKEN.finditer(line):
        new = (str(int(token["constant"]) + 1) if token["constant"]
               else OPERATORS.get(token["operator"]))
        if new:
            yield Change(file, number, line, line[:token.start()] + new + line[token.end():])


def passes(build: Path, library: Path, operators: list[str]) -> bool:
    done = subprocess.run(
        [build / "plumbline", "run", "cases/sweeps", "cases/regressions", "--backend", library,
         *(f"--op={name}" for name in operators), "--skip-tag", "slow", "--skip-tag", "huge",
         "--strict", "--fail-fast", "--out", build / "mechanical" / "results"],
        capture_output=True, encoding="utf-8")
    if done.returncode not in (0, 1):
        raise RuntimeError(f"{library} could not be run:\n{done.stdout}{done.stderr}")
    return done.returncode == 0


def operators_by_line(build: Path, backend: str, coverage: Path) -> dict[Place, list[str]]:
    """Only an operator whose cases reach a line can show a change in it."""
    reaching = defaultdict(list)
    for sweep in sorted(Path("cases/sweeps").glob("*.yaml")):
        for counts in coverage.rglob("*.gcda"):
            counts.unlink()
        if not passes(build, coverage / "lib" / "backends" / f"{backend}.so", [sweep.stem]):
            raise RuntimeError(f"{sweep.stem} fails before any change")
        for place, ran in executed_lines(coverage / "obj" / backend, "gcov").items():
            if ran:
                reaching[place].append(sweep.stem)
    return reaching


def compile_in(tree: Path, backend: str) -> Optional[Path]:
    library = Path("build", "lib", "backends", f"{backend}.so")
    done = subprocess.run(
        ["make", f"-j{len(os.sched_getaffinity(0))}", "-C", tree, "CI=", "CFLAGS=-O2", library],
        capture_output=True, env={**os.environ, "MAKEFLAGS": ""})
    return None if done.returncode else tree / library


def compile_original(tree: Path, backend: str) -> bytes:
    for folder in "opt", "include", "mk":
        shutil.copytree(folder, tree / folder)
    shutil.copy("Makefile", tree)
    library = compile_in(tree, backend)
    if not library:
        raise RuntimeError(f"{backend} does not compile in {tree}")
    return library.read_bytes()


def compile_changed(original: Path, backend: str, change: Change) -> Optional[Path]:
    tree = original.with_name("changed")
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(original, tree)
    lines = (tree / change.file).read_text("utf-8").split("\n")
    lines[change.line - 1] = change.after
    (tree / change.file).write_text("\n".join(lines), "utf-8")
    return compile_in(tree, backend)


def main(folder: str, backend: str, coverage: str, count: str, seed: str) -> int:
    build = Path(folder)
    original = build / "mechanical" / "original"
    shutil.rmtree(original.parent, ignore_errors=True)
    original_code = compile_original(original, backend)
    reaching = operators_by_line(build, backend, Path(coverage))
    sources = {file: (original / file).read_text("utf-8").split("\n") for file, _ in reaching}
    changes = [change for file, number in sorted(reaching)
               for change in changes_of(file, number, sources[file][number - 1])]
    random.Random(int(seed)).shuffle(changes)
    tried = survived = 0
    for change in changes:
        if tried == int(count):
            break
        library = compile_changed(original, backend, change)
        if library and library.read_bytes() != original_code:
            survives = passes(build, library, reaching[change.file, change.line])
            print(f"{'SURVIVED' if survives else 'caught'} {change.file}:{change.line}\n"
                  f"  - {change.before.strip()}\n  + {change.after.strip()}", flush=True)
            tried += 1
            survived += survives
    print(f"{tried - survived} caught, {survived} survived, of {len(changes)} possible changes")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
