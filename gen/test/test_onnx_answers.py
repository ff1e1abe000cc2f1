"""ONNX's own tests of single operators, as known answers for the oracle and the tuned library."""
import json
import os
import re
from collections import Counter
from pathlib import Path

import numpy as np
import onnx
import pytest

from plumbline_gen.emit import to_yaml
from plumbline_gen.importer.graph import nodes_of
from plumbline_gen.importer.layer import case_of, outputs_of
from plumbline_gen.importer.reader import load_model, stored_value
from plumbline_gen.importer.translate import ALIASES, translate
from plumbline_gen.importer.values import LeftOut
from plumbline_gen.operators import OPERATORS

DEBIAN = Path("/usr/share/libonnx-testdata/data")
# PyTorch's answers add old opsets, and grouped, dilated, 1-D and 3-D convolutions.
FOLDERS = [DEBIAN / "node", DEBIAN / "pytorch-converted", DEBIAN / "pytorch-operator",
           *map(Path, filter(None, os.environ.get("ONNX_NODE_TESTS", "").split(os.pathsep)))]
# These answers were typed with four decimals.
TYPED_ANSWERS = ["test_averagepool_2d_ceil_last_window_starts_on_pad", "test_gridsample_bicubic",
                 "test_roialign_aligned_false", "test_roialign_aligned_true"]
NARROW_RANGES = {"int4": (-8, 7), "uint4": (0, 15), "int2": (-2, 1), "uint2": (0, 3)}


def stored(test, file, name):
    tensor = onnx.load_tensor(str(test / "test_data_set_0" / file))
    value = stored_value(name, tensor, test / file)
    value.constant = False
    return value


def only_node(test):
    """The test's one node, its inputs holding the test's data; None if it is not one of ours."""
    model = load_model(test / "model.onnx")
    protos = [proto for proto in model.graph.node if proto.op_type != "Constant"]
    if len(protos) != 1 or protos[0].op_type not in (*OPERATORS, *ALIASES):
        return None
    weights = {tensor.name for tensor in model.graph.initializer}
    names = [info.name for info in model.graph.input if info.name not in weights]
    given = {name: stored(test, f"input_{i}.pb", name) for i, name in enumerate(names)}
    # The output's shape must be inferred, as it is when a network is imported.
    del model.graph.output[:]
    return next(node for node in nodes_of(model, test / "model.onnx", {}, given)
                if node.op != "Constant")


def where_a_cast_is_defined(x, answer, element):
    """ONNX leaves a float undefined if it is outside an integer type's range. It becomes 0."""
    if element not in NARROW_RANGES:
        return x, answer
    low, high = NARROW_RANGES[element]
    return [np.where((low <= x) & (x <= high), array, 0) for array in (x, answer)]


def known_answer(test, node, folder):
    layer = translate(node)
    case = {"name": test.name, **case_of(layer), "matrix": {"layout": ["nchw", "nhwc"]}}
    tensors = list(filter(None, case["inputs"]))
    arrays = [operand.value.array() for operand in layer.inputs]
    named = [pair for pair in zip(node.outputs, outputs_of(case)) if pair[0].name]
    assert len(named) == len(list(test.glob("test_data_set_0/output_*"))), test
    for number, (output, tensor) in enumerate(named):
        answer = stored(test, f"output_{number}.pb", "answer")
        if answer.element == "uint16":  # An old onnx stores bfloat16 so.
            raise LeftOut("Plumbline has no such type", answer.element)
        assert (output.shape, output.element) == (answer.shape, answer.element), test
        tensors.append(tensor)
        arrays.append(answer.array())
    if layer.op == "Cast":
        arrays = where_a_cast_is_defined(*arrays, node.outputs[0].element)
    for i, (tensor, array) in enumerate(zip(tensors, arrays)):
        tensor["file"] = f"{test.name}-{i}.npy"
        np.save(folder / tensor["file"], array.reshape(tensor["shape"]))
    return case


def convert(source, folder):
    """The cases, and the cause for each test of our operators that gives none."""
    cases, excluded = [], {}
    for test in sorted(path.parent for path in source.glob("*/model.onnx")):
        node = only_node(test)
        try:
            cases += [known_answer(test, node, folder)] if node else []
        except LeftOut as why:
            excluded[test.name] = why
    return cases, excluded


def documented(root):
    """The manual's table: for each set of tests, the number in each row."""
    page = (root / "docs" / "onnx-check.md").read_text(encoding="utf-8")
    table = re.search(r"^(\| Tests \|.*?)\n\n", page, re.M | re.S)[1]
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines()]
    return [{row[0].replace("Excluded: ", ""): int(row[column].replace(",", ""))
             for row in rows[2:] if row[column] != "0"} for column in range(1, len(rows[0]))]


def cause_of(why):
    missing = str(why).removeprefix("Plumbline has no such type: ")
    if missing in ("string", "complex64", "complex128", "double", "uint16", "uint32", "uint64"):
        return "strings, f64, or unsigned integers past 8 bits"
    return "8-bit floats of the kinds `fnuz` and `e8m0`" if "float8" in missing else str(why)


def hold_to_onnxs_tolerance(tools, case):
    """Takes the answer out of the case, so that the backends are then held to the oracle's."""
    record = tools.run(to_yaml([case]), "--backend", "ref", "--dump", "dump")[0]
    assert record["reason"] == "known-answer"
    np.testing.assert_allclose(np.load(tools.folder / record["dump"] / "expected.npy"),
                               np.load(tools.folder / case["output"].pop("file")), 1e-3, 1e-7)


@pytest.mark.parametrize("source", FOLDERS, ids=str)
def test_every_test_of_our_operators_passes_or_has_a_documented_cause(tools, source):
    cases, excluded = convert(source, tools.folder)
    assert cases, f"{source} holds no ONNX tests"
    for case in cases:
        if case["name"] in TYPED_ANSWERS:
            hold_to_onnxs_tolerance(tools, case)
    # The tuned backends run by default, wherever they can.
    assert tools.failures(to_yaml(cases)) == []
    assert tools.failures(to_yaml(cases), "--backend", "ref") == []

    causes = Counter(map(cause_of, excluded.values()))
    counts = {"In the set": len(list(source.glob("*/model.onnx"))),
              "Of our operators": len(cases) + len(excluded), "Passed": len(cases), **causes}
    columns = documented(tools.root)
    assert set(causes) <= {cause for column in columns for cause in column}, json.dumps(counts)
    # Another release of ONNX has other counts.
    if DEBIAN in source.parents or counts["In the set"] in [c["In the set"] for c in columns]:
        assert counts in columns, json.dumps(counts)


def test_a_wrong_answer_fails(tools):
    test = DEBIAN / "node" / "test_averagepool_2d_pads"
    case = known_answer(test, only_node(test), tools.folder)
    answer = np.load(tools.folder / case["output"]["file"])
    answer.flat[-1] *= 1.0001
    np.save(tools.folder / case["output"]["file"], answer)
    records = tools.run(to_yaml([case]), "--backend", "ref")
    assert [(record["reason"], record["bad"]) for record in records] == [("known-answer", 1)] * 2
