"""`ops --json` and `ops --infer`: what other programs learn of the operators."""
import json
import random
import subprocess

import pytest
from conftest import PLUMBLINE

DESCRIPTION = json.loads(subprocess.check_output([PLUMBLINE, "ops", "--json"]))
OPERATORS = {op["name"]: op for op in DESCRIPTION["operators"]}
# Chance does not find their shapes. draw_test.c shows that explore does.
TIED_SHAPES = {"Attention", "RotaryEmbedding", "LSTM", "GRU", "RoiAlign", "Col2Im"}
IMAGE = {"shape": [1, 4, 5, 7]}
CONV = {"op": "Conv", "inputs": [IMAGE, {"shape": [6, 2, 3, 3]}], "attributes": {"group": 2}}


def ask(*questions):
    lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in questions]
    done = subprocess.run([PLUMBLINE, "ops", "--infer"], input=b"\n".join(lines), check=True,
                          capture_output=True)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(answers) == len(questions)
    return answers


def attribute(op, name):
    return next(each for each in OPERATORS[op]["attributes"] if each["name"] == name)


def test_it_lists_what_the_table_for_people_does(plumbline):
    rows = [line.split("|") for line in plumbline("ops", "--markdown").stdout.splitlines()[2:]]
    assert [[cell.replace("`", "").replace(",", "").split() for cell in (row[1], *row[3:7])]
            for row in rows] == [
        [[name], op["dtypes"],
         [each["name"] + "?" * each["optional"] + "..." * each["variadic"]
          for each in op["inputs"]],
         [each["name"] for each in op["attributes"]],
         [each["name"] for each in op["later_outputs"]]] for name, op in OPERATORS.items()]


@pytest.mark.parametrize("op, name, fields", [
    ("Conv", "pads", {"kind": "ints", "default": 0, "length": "per-spatial-axis", "both_ends": True,
                      "values": "range", "least": 0, "most": 2**48, "onnx_input": None}),
    ("Conv", "clamp", {"required": False, "default": None, "values": "limits", "extension": True}),
    ("Pad", "pads", {"required": True, "length": "per-item", "other_list": "axes",
                     "onnx_input": 1}),
    ("Pad", "mode", {"default": "constant", "words": ["constant", "reflect", "edge", "wrap"]}),
    ("Clip", "max", {"kind": "element", "default": None, "default_text": "none", "onnx_input": 2}),
    ("LeakyRelu", "alpha", {"kind": "float", "default": 0.01, "extension": False}),
    ("Softmax", "axis", {"default": -1, "values": "axis", "length": None}),
    ("Transpose", "perm", {"length": "per-axis", "values": "permutation"}),
])
def test_an_attribute_has_its_default_and_domain(op, name, fields):
    assert {key: attribute(op, name).get(key) for key in fields} == fields


def test_the_default_word_is_the_same_for_people_and_programs():
    assert [each["name"] for op in OPERATORS.values() for each in op["attributes"]
            if each["kind"] == "word" and each["default"] != each["default_text"]] == []


def test_it_lists_the_number_formats_and_the_limits():
    half = next(each for each in DESCRIPTION["dtypes"] if each["name"] == "f16")
    assert half == {**half, "bits": 16, "digits": 11, "highest": 65504, "numpy": "<f2",
                    "floating": True, "quantized": False}
    assert DESCRIPTION["limits"] == {"inputs": 16, "outputs": 8, "rank": 8, "spatial_axes": 3,
                                     "elements": 2**48}


@pytest.mark.parametrize("others", [["Conv"], ["--schema"], ["--infer"]])
def test_one_form_at_a_time(plumbline, others):
    done = plumbline("ops", "--json", *others)
    assert (done.returncode, done.stdout) == (2, "") and "ops takes names, or" in done.stderr


def test_a_problem_gets_its_outputs_shape_and_type():
    codes = {**IMAGE, "dtype": "qs8"}
    assert [tuple(answer.values()) for answer in ask(
        CONV,
        {**CONV, "inputs": [codes, {"shape": [6, 2, 3, 3], "axis": 0}, {"shape": [6]}]},
        {"op": "ArgMax", "inputs": [codes], "attributes": {"keepdims": 0}},
        {"op": "Cast", "inputs": [{"shape": []}], "output": {"dtype": "f16"}},
        {"op": "Gemm", "inputs": [{"shape": [2, 3]}, {"shape": [3, 5]}, None],
         "attributes": {"clamp": [0, "inf"]}},
        {"op": "Resize", "inputs": [{"shape": [10]}], "attributes": {"scales": [0.7]}},
    )] == [([1, 6, 3, 5], "f32", False), ([1, 6, 3, 5], "qs8", False), ([4, 5, 7], "s64", False),
           ([], "f16", False), ([2, 5], "f32", False), ([6], "f32", True)]


@pytest.mark.parametrize("op, attributes, key, text", [
    ("MaxPool", {}, "op", "MaxPool needs the attribute kernel_shape"),
    ("MaxPool", {"kernel_shape": [2]}, "kernel_shape", "needs 2 values here, and has 1"),
    ("MaxPool", {"kernel_shape": [2, 0]}, "kernel_shape", "holds 0, outside 1 to 2^48"),
    ("MaxPool", {"kernel_shape": [2, 2], "ceil_mode": 2}, "ceil_mode", "is 0 or 1, not 2"),
    ("MaxPool", {"kernel_shape": [2, 8]}, "inputs", "the window spans 8 elements"),
    ("LpPool", {"kernel_shape": [2, 2], "p": 17}, "p", "p must be from 1 to 16"),
    ("Softmax", {"axis": -5}, "axis", "a tensor of rank 4 has no axis -5"),
    ("ReduceSum", {"axes": [1, -3]}, "axes", "axes names axis 1 twice"),
    ("Transpose", {"perm": [0, 1, 2, -1]}, "perm", "perm holds -1, outside 0 to 2^48"),
    ("Pad", {"pads": [1, 1], "axes": [1, 4]}, "axes", "has no axis 4"),
    ("Pad", {"pads": [1, 1], "axes": [1, 2]}, "pads", "needs 4 values here, and has 2"),
    ("Slice", {"starts": [0], "ends": [1], "steps": [0]}, "steps", "a step cannot be 0"),
    ("Slice", {"starts": [0] * 9, "ends": [1] * 9}, "axes", "a tensor of rank 4 has no axis 4"),
    ("Resize", {"scales": [1, 1, 1, "nan"]}, "scales", "a scale must be positive"),
    ("Reshape", {"shape": [1] * 9}, "shape", "shape has more than 8 extents"),
])
def test_an_invalid_problem_gets_the_reason(op, attributes, key, text):
    [answer] = ask({"op": op, "inputs": [IMAGE], "attributes": attributes})
    assert answer["key"] == key and text in answer["invalid"]


def test_a_default_axis_must_exist_too():
    [answer] = ask({"op": "Softmax", "inputs": [{"shape": []}]})
    assert answer == {"invalid": "a tensor of rank 0 has no axis -1", "key": "axis"}


@pytest.mark.parametrize("question, text", [
    (b"", "expected"), (b"\xff{", "0xff"), ([], "Expected object"), ({"op": "Abs"}, "inputs"),
    ({**CONV, "op": "x" + "é" * 200}, "unknown operator"),
    ({**CONV, "pads": [1]}, "pads"),
    ({**CONV, "output": {"dtype": "f7"}}, "unknown dtype 'f7'"),
    ({**CONV, "inputs": [IMAGE] * 17}, "at most 16 tensors"),
    ({**CONV, "inputs": [{"shape": [1] * 9}]}, "at most 8 integers"),
    ({**CONV, "inputs": [{"shape": [1.5]}]}, "at most 8 integers"),
    ({**CONV, "inputs": [{**IMAGE, "axis": 4}]}, "axis is one of its own"),
    ({**CONV, "attributes": []}, "attributes is an object"),
    ({**CONV, "attributes": {"axis": 1}}, "Conv has no attribute 'axis'"),
    ({**CONV, "attributes": {"pads": [0] * 17}}, "pads is a list of at most 16"),
    ({**CONV, "attributes": {"group": 2.5}}, "group takes no such value"),
    ({**CONV, "attributes": {"auto_pad": "SAME"}}, "auto_pad takes no such value"),
    ({**CONV, "attributes": {"clamp": [0, "six"]}}, "clamp takes no such value"),
])
def test_a_malformed_question_gets_an_error_and_the_next_its_answer(question, text):
    error, answer = ask(question, CONV)
    assert text in error["error"] and answer["shape"] == [1, 6, 3, 5]


def test_each_answer_comes_before_the_next_question():
    with subprocess.Popen([PLUMBLINE, "ops", "--infer"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as process:
        print(json.dumps(CONV), file=process.stdin, flush=True)
        line = subprocess.check_output(["head", "-1"], stdin=process.stdout, timeout=60)
    assert json.loads(line)["shape"] == [1, 6, 3, 5]


def draw_value(draw, spec, stated, rank):
    """From the domain alone, knowing no operator."""
    if spec["kind"] == "word":
        return draw.choice(spec["words"])
    if spec["kind"] == "words":
        return draw.choices(spec["words"], k=2)
    count = {"per-axis": rank, "per-spatial-axis": max(rank - 2, 0),
             "per-item": len(stated.get(spec.get("other_list"), range(rank))),
             None: 1}.get(spec.get("length"), draw.randint(1, rank))
    count *= 1 + spec.get("both_ends", 0)
    least, most = spec.get("least", 0), spec.get("most", 1 if spec["kind"] == "flag" else 3)
    choices = {"nonzero": [-1, 2], "positive": [1, 2], "group-count": [1]}.get(
        spec["values"], range(max(least, -1), min(most, 3) + 1))
    values = {"axis": [axis - draw.choice([0, rank]) for axis in draw.sample(range(rank), rank)],
              "permutation": draw.sample(range(rank), rank), "limits": [0, 6]}.get(
        spec["values"], draw.choices(choices, k=count))
    return values[:None if spec["values"] == "limits" else count] if "length" in spec else values[0]


def draw_problem(draw, op):
    # A default axis may need more than one.
    least = max([1] + [-spec["default"] for spec in op["attributes"]
                       if spec["values"] == "axis" and spec.get("default")])
    rank, extent = draw.randint(least, 4), draw.choice([1, 2, 4])
    stated = {}
    for spec in sorted(op["attributes"], key=lambda spec: "other_list" in spec):
        if spec["required"] or draw.random() < 0.5:
            stated[spec["name"]] = draw_value(draw, spec, stated, rank)
    return {"op": op["name"], "attributes": stated,
            "inputs": [{"shape": [extent] * (draw.choice([1, rank]) if place else rank)}
                       for place in range(len(op["inputs"]))]}


@pytest.mark.parametrize("op", OPERATORS)
def test_draws_from_the_domains_give_valid_problems_with_every_attribute(op):
    draw = random.Random(op)
    problems = [draw_problem(draw, OPERATORS[op]) for _ in range(400)]
    answers = ask(*problems)
    assert [answer for answer in answers
            if any(words in answer.get("invalid", "") for words in
                   ("values here", "outside", "has no axis", "twice", "not implemented"))
            or "error" in answer] == []
    if op in TIED_SHAPES:
        return
    valid = [problem for problem, answer in zip(problems, answers) if "shape" in answer]
    assert len(valid) > len(problems) / 40
    assert ({name for problem in valid for name in problem["attributes"]}
            == {spec["name"] for spec in OPERATORS[op]["attributes"]})
