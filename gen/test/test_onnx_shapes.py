"""On seeded nodes, the oracle's shape rules agree with the installed onnx's shape inference.

No draw is steered away from a disagreement. Each must be one that docs/onnx-check.md lists.
Nothing of the importer takes part but its list of operators.
"""
import json
import math
import re
from fractions import Fraction

import numpy as np
import onnx
import pytest
from node_draws import LOOSELY_INFERRED, OPSET, RULES, nodes
from onnx import helper, numpy_helper

from plumbline_gen.operators import OPERATORS

# The driver reports up to 100 errors at once.
BATCH = 90
NODES = 270
POOLS = ("MaxPool", "AveragePool", "LpPool")
# The oracle's words for what a spoilt node breaks, though inference does not look at it.
UNCHECKED = re.compile(
    "groups do not divide|channels, but W takes|must have the shape|does not broadcast|"
    "output_padding must be less|holds -?[0-9]+, outside|names axis . twice|the window is empty|"
    "columns, but B has|an empty axis cannot be resized|"
    "has no axis|a scale must be positive|perm needs|shape does not hold|blocksize must divide")
# The same for a node that was drawn in good faith, and has no result.
NO_RESULT = re.compile(
    "needs N, C and a spatial axis|needs the axes N and C|an empty axis has no extreme|"
    "no index is valid on an empty axis|has no element left to repeat")
# The attributes that ONNX takes as inputs, in order.
AS_INPUTS = {"Pad": ["pads", "constant_value", "axes"], "Resize": ["roi", "scales", "sizes"],
             "Slice": ["starts", "ends", "axes", "steps"], "Reshape": ["shape"],
             "Expand": ["shape"], "Tile": ["repeats"], "Split": ["split"], "TopK": ["k"],
             "CumSum": ["axis"], "Col2Im": ["image_shape", "block_shape"],
             **{op: ["axes"] for op in OPERATORS
                if op == "ReduceSum" or op.startswith("Reduce") and OPSET >= 18}}
OUTPUT_COUNTS = {"TopK": 2, "DynamicQuantizeLinear": 3}


def inferred(op, inputs, attributes):
    """The output's shape, with None for an extent that onnx leaves open; None if it refuses."""
    attributes = dict(attributes, **({"to": onnx.TensorProto.FLOAT} if op == "Cast" else {}))
    types = {("Gather", 1): onnx.TensorProto.INT64, ("DequantizeLinear", 0): onnx.TensorProto.UINT8}
    outputs = OUTPUT_COUNTS.get(op, len(attributes.get("split", [1])))
    if "batch_first" in attributes:
        attributes["layout"] = attributes.pop("batch_first")
    if op in ("QuantizeLinear", "DequantizeLinear"):
        inputs = inputs + [[]]
    infos = [helper.make_tensor_value_info(f"x{i}", types.get((op, i), onnx.TensorProto.FLOAT), s)
             for i, s in enumerate(inputs)]
    names = [name if name in attributes else "" for name in AS_INPUTS.get(op, [])]
    while names and not names[-1]:
        names.pop()
    constants = [numpy_helper.from_array(
        np.array(attributes.pop(name), np.float32 if name == "scales" else np.int64, ndmin=1), name)
        for name in names if name]
    node = helper.make_node(op, [info.name for info in infos] + names,
                            [f"y{i}" for i in range(outputs)], **attributes)
    model = helper.make_model(helper.make_graph([node], "node", infos, [], constants),
                              opset_imports=[helper.make_opsetid("", OPSET)])
    try:
        outputs = onnx.shape_inference.infer_shapes(model, strict_mode=True).graph.value_info
    except onnx.shape_inference.InferenceError:
        return None
    tensor = outputs[0].type.tensor_type
    if not tensor.HasField("shape"):
        return None
    shape = [dim.dim_value if dim.HasField("dim_value") else None for dim in tensor.shape.dim]
    return None if any(extent and extent < 0 for extent in shape) else shape


def case_lines(op, drawn, **settings):
    return "".join("- " + json.dumps({
        "name": f"n{number}", "op": op, "inputs": inputs, **attributes, "fill": "random",
        "dtype": OPERATORS[op].dtypes[0], **settings}) + "\n"
        for number, (inputs, attributes) in enumerate(drawn))


def answers(tools, op, drawn):
    """For each node the oracle's shape, or why it refuses. The tuned library must do the same."""
    records = tools.run(case_lines(op, drawn, invalid="reject"), "--backend", "opt")
    assert [(r["settings"], r["message"]) for r in records if r["verdict"] != "pass"] == []
    found = {record["line"] - 1: record["settings"]["output"]["shape"] for record in records}
    for first in range(0, len(drawn), BATCH):
        (tools.folder / "nodes.yaml").write_text(case_lines(op, drawn[first:first + BATCH]))
        errors = tools.driver("list", "nodes.yaml").stderr
        for line, why in re.findall(r"^nodes.yaml:(\d+):\d+: (.*)", errors, re.M):
            found[first + int(line) - 1] = why
    return [found[number] for number in range(len(drawn))]


def window_by_the_text(op, inputs, attributes):
    """The output's spatial extents by the formulas of opset 22."""
    space = inputs[0][2:]
    rule, pads = attributes.get("auto_pad", ""), attributes.get("pads", [0] * 2 * len(space))
    for i, (extent, kernel) in enumerate(zip(space, attributes.get("kernel_shape")
                                             or inputs[1][2:])):
        stride, dilation = (attributes.get(key, [1] * len(space))[i]
                            for key in ("strides", "dilations"))
        span, padding = (kernel - 1) * dilation + 1, pads[i] + pads[len(space) + i]
        steps = Fraction(extent + padding - span, stride)
        if "output_shape" in attributes:
            yield attributes["output_shape"][i]
        elif op == "ConvTranspose" and rule.startswith("SAME"):
            yield extent * stride
        elif op == "ConvTranspose":
            extra = attributes.get("output_padding", [0] * len(space))[i]
            yield stride * (extent - 1) + extra + span - padding
        elif rule.startswith("SAME"):
            yield math.ceil(Fraction(extent, stride))
        elif attributes.get("ceil_mode") and not rule:
            yield math.ceil(steps) + (math.ceil(steps) * stride < extent + pads[i])
        else:
            yield math.floor(steps) + 1


def resize_by_the_text(shape, attributes):
    axes = attributes.get("axes", range(len(shape)))
    policy = attributes.get("keep_aspect_ratio_policy", "stretch")
    if "scales" in attributes:
        extents = [math.floor(shape[axis] * Fraction(float(np.float32(scale))))
                   for axis, scale in zip(axes, attributes["scales"])]
    elif policy == "stretch":
        extents = attributes["sizes"]
    else:
        scale = (min if policy == "not_larger" else max)(
            Fraction(size, shape[axis]) for axis, size in zip(axes, attributes["sizes"]))
        extents = [math.floor(scale * shape[axis] + Fraction(1, 2)) for axis in axes]
    by_axis = {axis % len(shape): extent for axis, extent in zip(axes, extents)}
    return [by_axis.get(axis, extent) for axis, extent in enumerate(shape)]


def inference_may_differ(op, attributes):
    """Where inference is known to depart from the text."""
    rule = attributes.get("auto_pad", "")
    if op in POOLS:
        return attributes.get("ceil_mode") and (rule == "VALID" or OPSET < 22)
    if op == "Resize":
        return (attributes.get("keep_aspect_ratio_policy", "stretch") != "stretch"
                or "scales" in attributes and OPSET < 22)
    return op == "ConvTranspose" and rule.startswith("SAME")


def agrees(op, inputs, attributes, spoilt, ours, theirs):
    if isinstance(ours, str):
        if theirs is not None and re.match("the window spans|pads leave nothing", ours):
            return min(window_by_the_text(op, inputs, attributes)) < 1
        return theirs is None or NO_RESULT.search(ours) or spoilt and (
            op in LOOSELY_INFERRED or UNCHECKED.search(ours))
    if op == "GatherND" and ours == []:
        return theirs in (None, [])  # Inference gives a scalar no shape at all.
    if op == "Resize" and ours != resize_by_the_text(inputs[0], attributes):
        return False
    if op in POOLS or op.startswith("Conv"):
        if ours[2:] != list(window_by_the_text(op, inputs, attributes)):
            return False
        if "output_shape" in attributes and theirs and len(theirs) < len(ours):
            return True  # Inference stops at an extent that is below the input's.
    return theirs is not None and len(theirs) == len(ours) and (
        all(extent in (None, own) for extent, own in zip(theirs, ours))
        or inference_may_differ(op, attributes))


# onnx has no inference for GroupNormalization.
@pytest.mark.parametrize("op", [op for op in OPERATORS
                                if onnx.defs.has(op) and op != "GroupNormalization"])
def test_the_oracle_gives_and_refuses_the_shapes_that_onnx_does(tools, op):
    drawn = list(nodes(op, BATCH if op in LOOSELY_INFERRED else NODES if op in RULES else 6))
    ours = answers(tools, op, [(inputs, attributes) for inputs, attributes, _ in drawn])
    theirs = [inferred(op, inputs, attributes) for inputs, attributes, _ in drawn]
    differences = [f"{node}: {own}, but onnx gives {other}"
                   for node, own, other in zip(drawn, ours, theirs)
                   if not agrees(op, *node, own, other)]
    assert not differences, "\n".join(differences)
    assert sum(own == other for own, other in zip(ours, theirs)) > len(drawn) / 3
