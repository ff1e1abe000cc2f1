"""The giant cases are the generator's, and take every operator past 32 bits."""
import sys
from math import prod
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "gen"))

from plumbline_gen import huge  # noqa: E402
from plumbline_gen.operators import OPERATORS, infer  # noqa: E402

TEXT = (ROOT / "cases" / "huge" / "every-operator.yaml").read_text(encoding="utf-8")
CASES = list(yaml.load_all(TEXT, yaml.CSafeLoader))


def test_the_stock_cases_have_not_drifted():
    assert TEXT == huge.text(), "run `make sweeps`"


def test_no_quick_goal_selects_them():
    assert all({"slow", "huge", "native", "giant"} <= set(case["tags"]) for case in CASES)


def shapes_of(case):
    """Of the first input and the output."""
    inputs = [each if isinstance(each, dict) else {"shape": each} for each in case["inputs"]]
    attributes = {key: case[key] for key in OPERATORS[case["op"]].attributes if key in case}
    main = int(case["op"] == "Where")
    inputs[main] = {"dtype": case["dtype"], **inputs[main]}
    output = infer(case["op"], inputs, attributes, case.get("output"),
                   len(case.get("outputs", [None])))
    return inputs[main]["shape"], output.shape


@pytest.mark.parametrize("op", OPERATORS)
def test_every_operator_reads_past_element_2_32(op):
    own = [case for case in CASES if case["op"] == op]
    assert {case["tags"][-1] for case in own} == {"giant-bytes", "giant-images", "giant-elements"}
    assert any(prod(shapes_of(case)[0]) > 2 ** 32 for case in own)


@pytest.mark.parametrize("op", ["Relu", "Conv", "Gather", "Concat", "ReduceSum"])
def test_an_output_that_can_keep_up_passes_it_too(op):
    assert any(prod(shapes_of(case)[1]) > 2 ** 32 for case in CASES if case["op"] == op)
