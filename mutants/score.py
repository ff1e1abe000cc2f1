"""`make mutants`: runs the stock cases against each mutant, and fails on a miss.

    score.py BUILD [NAME...]

A mutant is the oracle except on its own operators, so only their cases are run: the generated
sweeps first, then the regression cases. With QUICK set, the variant in catches.json goes first, a
twin runs only the case that caught its mutant, and the conventional test is left out. An AArch64
mutant runs on the emulated processor that it names, and is skipped if that is not offered.
"""
import functools
import json
import os
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Mapping, Optional, Sequence

HERE = Path(__file__).parent
CASES = Path("cases")
KINDS = 19
LEAST_OF_A_KIND = 4
QUICK = bool(os.environ.get("QUICK"))

Record = dict[str, Any]


@functools.cache
def offered_processors(build: Path) -> set[str]:
    table = subprocess.run([build / "plumbline", "cpus"], capture_output=True, encoding="utf-8",
                           check=True).stdout
    return set(re.findall(r"^(\S+) +\S+ +yes ", table, re.MULTILINE))


@dataclass(frozen=True)
class Mutant:
    source: Path
    build: Path

    @property
    def name(self) -> str:
        return self.source.stem

    @property
    def kind(self) -> str:
        return self.source.parent.name

    @property
    def library(self) -> Path:
        return self.build / "lib" / "mutants" / f"{self.name}.so"

    @property
    def twin(self) -> Path:
        return self.build / "test" / "healed" / f"{self.name}.so"

    @property
    def processor(self) -> str:
        """The emulated one that shows it, or nothing."""
        return "".join(re.findall(r'\.shown_on = "(.*?)"', self.source.read_text("utf-8")))

    def placed(self, backend: str) -> str:
        return f"{backend}@{self.processor}" if self.processor else backend

    def can_run(self) -> bool:
        return not self.processor or (self.library.exists()
                                      and self.processor in offered_processors(self.build))

    def operators(self) -> list[str]:
        names: str = re.findall(r'\.operators = "(.*?)"', self.source.read_text("utf-8"))[0]
        return names.split()

    def sweeps(self) -> list[Path]:
        return [CASES / "sweeps" / f"{op.split('+')[0]}.yaml" for op in self.operators()]

    def regressions(self) -> list[Path]:
        named = re.compile(rf"\bop:.*\b({'|'.join(self.operators())})\b")
        return [path for path in sorted((CASES / "regressions").glob("*.yaml"))
                if named.search(path.read_text("utf-8"))]


@dataclass(frozen=True)
class Score:
    caught_by: Optional[Record]
    false_alarm: Optional[Record]
    conventional: bool


def first_of(verdicts: Sequence[str], mutant: Mutant, backend: str, paths: list[Path],
             *options: str, environment: Optional[Mapping[str, str]] = None) -> Optional[Record]:
    """Runs the cases up to a failure, and gives the first record with one of these verdicts."""
    out = mutant.build / "mutants" / mutant.name
    done = subprocess.run(
        [mutant.build / "plumbline", "run", *paths, "--backend", mutant.placed(backend),
         "--jobs", "1", "--fail-fast", "--out", out, *options],
        capture_output=True, encoding="utf-8", env={**os.environ, **(environment or {})})
    if done.returncode in (0, 1):
        with open(out / "results.jsonl", encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                if record.get("verdict") in verdicts:
                    return dict(record)
    if done.returncode != 0:
        raise RuntimeError(f"{backend} could not be run:\n{done.stdout}{done.stderr}")
    return None


def first_failure(mutant: Mutant, backend: str, paths: list[Path], *options: str,
                  environment: Optional[Mapping[str, str]] = None) -> Optional[Record]:
    return first_of(["fail"], mutant, backend, paths, "--skip-tag", "slow", "--skip-tag", "huge",
                    *options, environment=environment)


def usual_catch(mutant: Mutant, backend: str, *options: str,
                environment: Optional[Mapping[str, str]] = None) -> Optional[Record]:
    """Tries the variant that caught it before, which may have left the cases since."""
    usual = json.loads((HERE / "catches.json").read_text("utf-8")).get(mutant.name)
    try:
        return first_failure(mutant, backend, [usual["file"]], "--filter", usual["id"], *options,
                             environment=environment) if usual else None
    except RuntimeError:
        return None


def catch(mutant: Mutant, backend: str = "",
          environment: Optional[Mapping[str, str]] = None) -> Optional[Record]:
    """`backend` is one that wraps the mutant."""
    backend = backend or f"mutant:{mutant.name}"

    def among(paths: list[Path], *options: str) -> Optional[Record]:
        return first_failure(mutant, backend, paths, *options,
                             environment=environment) if paths else None

    if QUICK and (usual := usual_catch(mutant, backend, environment=environment)):
        return usual
    # Real threads may show a race too, but only a replay shows it every time.
    replayed = among(mutant.sweeps(), "--tag", "replay") if mutant.kind == "race" else None
    return replayed or among(mutant.sweeps()) or among(mutant.regressions())


def conventional_status(mutant: Mutant, library: Path) -> int:
    done = subprocess.run(
        [mutant.build / "test" / "conventional", library, mutant.twin, *mutant.sweeps(),
         *mutant.regressions()], capture_output=True, encoding="utf-8")
    if done.returncode > 1:
        raise RuntimeError(f"the conventional test of {mutant.name} failed:\n{done.stderr}")
    return done.returncode


def conventional_catch(mutant: Mutant) -> bool:
    if mutant.processor:
        return False
    status = conventional_status(mutant, mutant.library)
    if status < 0 and conventional_status(mutant, mutant.twin) != 0:
        raise RuntimeError(f"the conventional test crashes on the twin of {mutant.name} too")
    return status != 0


def score(mutant: Mutant) -> Score:
    false_alarm = None if QUICK else first_failure(mutant, str(mutant.twin), mutant.sweeps())
    caught_by = catch(mutant)
    if caught_by and not false_alarm:
        false_alarm = first_failure(mutant, str(mutant.twin), [caught_by["file"]],
                                    "--filter", caught_by["case" if QUICK else "id"])
    return Score(caught_by, false_alarm, not QUICK and conventional_catch(mutant))


def describe(mutant: Mutant, result: Score) -> str:
    verdict = "caught" if result.caught_by and not result.false_alarm else "MISSED"
    lines = [f"{verdict} {mutant.kind}/{mutant.name}"
             f"{' (by a conventional test too)' * result.conventional}"]
    for title, record in ("by", result.caught_by), ("BUT ITS TWIN FAILS", result.false_alarm):
        if record:
            lines += [f"  {title} {record['id']}", f"  {record['reason']}: {record['message']}"]
    return "\n".join(lines)


def all_mutants(build: Path) -> list[Mutant]:
    return [Mutant(source, build) for source in sorted(HERE.glob("*/*-*.c"))]


def chosen_mutants(build: Path, names: Sequence[str]) -> list[Mutant]:
    """Those that are named, or else all that can run here."""
    mutants = all_mutants(build)
    if unknown := set(names) - {mutant.name for mutant in mutants}:
        sys.exit(f"No such mutant: {' '.join(sorted(unknown))}")
    if names:
        return [mutant for mutant in mutants if mutant.name in names]
    for mutant in mutants:
        if not mutant.can_run():
            print(f"SKIPPED {mutant.kind}/{mutant.name}, which needs --cpu {mutant.processor}")
    return [mutant for mutant in mutants if mutant.can_run()]


def main(build: str, *names: str) -> int:
    kinds = Counter(mutant.kind for mutant in all_mutants(Path(build)))
    if len(kinds) != KINDS or min(kinds.values()) < LEAST_OF_A_KIND:
        print(f"Each of {KINDS} kinds needs {LEAST_OF_A_KIND} mutants: {dict(kinds)}")
        return 2
    mutants = chosen_mutants(Path(build), names)
    catches = {}
    conventional = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for mutant, result in zip(mutants, pool.map(score, mutants)):
            print(describe(mutant, result), flush=True)
            conventional += result.conventional
            if result.caught_by and not result.false_alarm:
                catches[mutant.name] = {key: result.caught_by[key] for key in ("file", "id")}
    (Path(build) / "mutants" / "catches.json").write_text(json.dumps(catches, indent=1) + "\n",
                                                          "utf-8")
    if not QUICK:
        native = sum(not mutant.processor for mutant in mutants)
        print(f"A conventional test of the same problems catches {conventional} of the {native} "
              "that run natively.")
    print(f"{len(catches)} caught, {len(mutants) - len(catches)} missed")
    return int(len(catches) < len(mutants))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
