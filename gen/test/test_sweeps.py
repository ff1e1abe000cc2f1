"""The stock sweeps are the generator's, and reach what the manual says that they reach."""
import collections
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
SWEEPS = ROOT / "cases" / "sweeps"
PLUMBLINE = os.environ.get("PLUMBLINE", ROOT / "build" / "plumbline")
sys.path.insert(0, str(ROOT / "gen"))

from plumbline_gen import operators, program, sweeps  # noqa: E402


def output_of(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def generate(*arguments):
    return subprocess.run([sys.executable, ROOT / "gen" / "plumbline-gen", *arguments],
                          capture_output=True, encoding="utf-8")


OPERATORS = [line.split()[0] for line in output_of(PLUMBLINE, "ops").splitlines()]


@pytest.fixture(scope="module")
def cases():
    return [case for path in SWEEPS.iterdir()
            for case in yaml.load_all(path.read_text(encoding="utf-8"), yaml.CSafeLoader)]


def types_stated_on_first_inputs(cases, op):
    """An id has only a hash of these. Without `invalid` or `exclude`, each of them is run."""
    firsts = [inputs[0] for case in cases
              if case["op"] == op and not {"invalid", "exclude"} & set(case)
              for inputs in case["matrix"].get("inputs", [])]
    return {first.get("dtype") for first in firsts if isinstance(first, dict)}


@pytest.fixture(scope="module")
def variants(cases):
    """For each operator, the keys and values of every variant, as its id spells them."""
    fixed = {case["name"]: {key: str(value) for key, value in case.items()} for case in cases}
    found = collections.defaultdict(list)
    for line in output_of(PLUMBLINE, "list", SWEEPS).splitlines():
        name, _, axes = line.partition("/")
        varied = dict(re.findall("([^,=]+)=([^,]+)", axes))
        found[fixed[name]["op"]].append({**fixed[name], **varied})
    return found


def test_the_stock_sweeps_have_not_drifted():
    assert sorted(path.name for path in SWEEPS.iterdir()) == sorted(
        f"{op}.yaml" for op in OPERATORS)
    for op in OPERATORS:
        assert (SWEEPS / f"{op}.yaml").read_text(encoding="utf-8") == sweeps.text_of(op), (
            "run `make sweeps`")


def test_the_command_prints_a_sweep_for_a_name_in_any_letter_case():
    assert generate("sweep", "maxpool").stdout == (SWEEPS / "MaxPool.yaml").read_text("utf-8")


def test_a_misspelt_operator_gets_the_nearest():
    done = generate("sweep", "Sofmax")
    assert (done.returncode, done.stdout) == (2, "")
    assert "did you mean 'Softmax'?" in done.stderr


def test_two_backends_get_over_100000_variants(variants):
    assert 2 * sum(map(len, variants.values())) > 100000


RATIONED = [form.op for form, _ in sweeps.SWEEPS.values() if form.rationed]


def quick_ones(variants):
    return [variant for variant in variants if "slow" not in variant["tags"]]


@pytest.mark.parametrize("op", RATIONED)
def test_a_few_quick_variants_meet_every_type_setting_and_attribute(variants, op):
    own = [variant for variant in quick_ones(variants[op]) if "then" not in variant]

    def values(key):
        return {variant.get(key) for variant in own} - {None, "null"}

    described = operators.OPERATORS[op]
    assert len(own) <= (500 if op == "Attention" else 150)
    assert values("dtype") == set(described.dtypes)
    assert values("layout") == {"nchw", "nhwc"}
    assert values("memory") == {"dense", "padded", "sliced", "misaligned", "negotiated", "far"}
    assert values("lifecycle") >= {"rerun", "repeat", "reconfigure", "retune"}
    assert "replay" in values("schedule") and "64" in values("threads")
    assert any("65567" in variant.values() for variant in own)
    assert [name for name in described.attributes if not values(name)] == []


def test_every_operator_that_can_be_a_step_is_one_in_a_quick_case(cases):
    tried = {step["op"] for case in cases if "slow" not in case["tags"]
             for chain in case["matrix"].get("then", []) for step in chain}
    assert tried == {op["name"] for op in program.description()["operators"] if op["step"]}


@pytest.mark.parametrize("op", OPERATORS)
def test_every_setting_type_and_attribute_is_tried(cases, variants, op):
    def values(key):
        return {variant.get(key) for variant in variants[op]} - {None, "null"}

    described = output_of(PLUMBLINE, "ops", op)
    assert values("dtype") | types_stated_on_first_inputs(cases, op) >= set(
        re.search("Types: (.*)", described).group(1).split())
    assert values("layout") == {"nchw", "nhwc"}
    assert values("threads") >= {"1", "2", "3", "8", "18", "19", "32", "64", "1024"}
    assert values("memory") >= {"dense", "padded", "sliced", "misaligned", "negotiated", "far"}
    assert values("fill") >= {"exact", "random", "special", "negative", "offset", "wide"}
    assert values("lifecycle") >= {"rerun", "reconfigure"}
    assert "replay" in values("schedule")
    for attribute in re.findall(r"^  (\w+)", described.split("Attributes:")[1], re.MULTILINE):
        assert values(attribute), attribute
