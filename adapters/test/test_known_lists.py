"""The shipped lists of known failures hide no other bug."""
import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
PLUMBLINE = Path(os.environ.get("PLUMBLINE", ROOT / "build" / "plumbline"))
sys.path.insert(0, str(ROOT))

from mutants.score import all_mutants, first_failure, usual_catch  # noqa: E402

LISTS = {path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
         for path in sorted((ROOT / "known").glob("*.yaml"))}
ENTRIES = [entry for entries in LISTS.values() for entry in entries]
MUTANTS = all_mutants(PLUMBLINE.parent)
# These mutants copy a finding, so they fail where that library does.
COPIES = {"conv-workspace-over-4gib": "acl", "matmul-saturating-pairs": "onednn",
          "reducemax-from-lowest-finite": "onednn"}


def test_the_entries_are_those_of_the_manuals_findings():
    page = (ROOT / "docs/libraries.md").read_text(encoding="utf-8").split("## Findings")[1]
    findings = re.findall(r"^\| `(.*?)` (.*)", page, re.MULTILINE)
    # The lists are for AVX2. test_findings.py runs the cases of the others with AVX-512.
    assert ({entry["reason"].split(":")[0] for entry in ENTRIES}
            == {name for name, text in findings if "| With AVX-512, " not in text})


def test_a_failure_that_always_comes_is_recorded_exactly():
    assert [entry["reason"] for entry in ENTRIES
            if "recorded" not in entry and not entry.get("flaky")] == []


def stays_red(mutant, folder):
    # As flaky entries they cannot turn the run red by passing.
    known = folder / f"{mutant.name}.yaml"
    known.write_text(json.dumps([{**entry, "backend": "*", "flaky": True}
                                 for library, entries in LISTS.items() for entry in entries
                                 if library != COPIES.get(mutant.name)]))
    backend, options = f"mutant:{mutant.name}", ["--known", str(known), "--timeout", "5"]
    if usual := usual_catch(mutant, backend, *options):
        return usual
    replayed = mutant.kind == "race" and first_failure(mutant, backend, mutant.sweeps(), *options,
                                                       "--tag", "replay")
    return (replayed or first_failure(mutant, backend, mutant.sweeps(), *options)
            or first_failure(mutant, backend, mutant.regressions() or mutant.sweeps(), *options))


def test_every_mutant_stays_red_under_all_the_lists(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    mutants = [mutant for mutant in MUTANTS if mutant.can_run()]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = pool.map(stays_red, mutants, [tmp_path] * len(mutants))
    assert [mutant.name for mutant, failure in zip(mutants, failures) if not failure] == []
