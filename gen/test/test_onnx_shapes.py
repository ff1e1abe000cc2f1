"""On seeded nodes, the oracle's shape rules agree with the installed onnx's shape inference.

Nothing of the importer takes part but its list of operators.
"""
import math
import random
from collections import Counter

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from plumbline_gen.emit import to_yaml
from plumbline_gen.importer.operators import OPERATORS

OPSET = min(onnx.defs.onnx_opset_version(), 23)
NODES_FOR_EACH_OPERATOR = 60
# The attributes that ONNX takes as inputs, in order.
AS_INPUTS = {"Pad": ["pads", "constant_value", "axes"], "Resize": ["roi", "scales", "sizes"],
             "Slice": ["starts", "ends", "axes", "steps"], "Reshape": ["shape"],
             **{op: ["axes"] for op in OPERATORS
                if op == "ReduceSum" or op.startswith("Reduce") and OPSET >= 18}}


class Draw(random.Random):
    def ints(self, count, low, high):
        return [self.randint(low, high) for _ in range(count)]

    def shape(self, least_rank=0, least=0):
        return self.ints(self.randint(least_rank, 5), least, 4)

    def axis(self, rank):
        return self.randrange(-rank, rank)

    def axes(self, rank):
        return [axis - self.choice([0, rank])
                for axis in self.sample(range(rank), self.randint(1, rank))]

    def flag(self):
        return self.randint(0, 1)

    def narrowed(self, shape):
        """A shape that broadcasts to this one."""
        return [self.choice([extent, 1]) for extent in shape[self.randint(0, len(shape)):]]

    def some(self, **attributes):
        return {key: value for key, value in attributes.items() if self.random() < 0.7}


def window(draw, rank, dilated):
    kernel = draw.ints(rank, 1, 3)
    attributes = draw.some(strides=draw.ints(rank, 1, 4))
    if dilated:
        attributes.update(draw.some(dilations=draw.ints(rank, 1, 2)))
    if draw.flag():
        attributes["pads"] = draw.ints(2 * rank, 0, 2)
    else:
        attributes.update(draw.some(auto_pad=draw.choice(["SAME_UPPER", "SAME_LOWER", "VALID"])))
    return draw.ints(rank, 5, 9), kernel, attributes


def conv(draw, op):
    space, kernel, attributes = window(draw, draw.randint(1, 3), True)
    group, channels, filters = draw.ints(3, 1, 3)
    weights = [group * filters, channels]
    if op == "ConvTranspose":
        weights = [group * channels, filters]
        strides = attributes.get("strides", [1] * len(space))
        # With SAME, onnx infers an extent that is not the specification's input times stride.
        if attributes.get("auto_pad", "").startswith("SAME"):
            kernel = [max(pair) for pair in zip(kernel, strides)]
        else:
            attributes.update(draw.some(output_padding=[draw.randrange(s) for s in strides]))
        if "pads" not in attributes and "auto_pad" not in attributes and draw.flag():
            attributes["output_shape"] = [extent * s for extent, s in zip(space, strides)]
    inputs = [[draw.randint(0, 2), group * channels, *space], weights + kernel, [group * filters]]
    return inputs[:draw.randint(2, 3)], {"group": group, **attributes}


def pool(draw, op):
    space, kernel, attributes = window(draw, draw.randint(1, 3), op == "MaxPool" or OPSET >= 19)
    # Before opset 22, inference kept a last window that starts in the padding.
    if "auto_pad" not in attributes and OPSET >= 22:
        attributes["ceil_mode"] = draw.flag()
    elif "auto_pad" not in attributes and op != "LpPool":
        pads = attributes.get("pads", [0] * 2 * len(space))[len(space):]
        strides = attributes.get("strides", [1] * len(space))
        attributes["ceil_mode"] = int(all(s + p <= k for s, p, k in zip(strides, pads, kernel)))
    return [draw.ints(2, 0, 3) + space], {"kernel_shape": kernel, **attributes}


def gemm(draw, op):
    m, n, k = draw.ints(3, 0, 5)
    trans_a, trans_b = draw.flag(), draw.flag()
    inputs = [[k, m] if trans_a else [m, k], [n, k] if trans_b else [k, n], draw.narrowed([m, n])]
    return inputs[:draw.randint(2, 3)], {"transA": trans_a, "transB": trans_b}


def matmul(draw, op):
    batch, (m, n, k) = draw.ints(3, 0, 3), draw.ints(3, 0, 5)
    depth = draw.choice([k] * 5 + [k + 1])
    return [draw.choice([[k], *[draw.narrowed(batch) + [m, k]] * 3]),
            draw.choice([[depth], *[draw.narrowed(batch) + [depth, n]] * 3])], {}


def reduction(draw, op):
    shape = draw.shape(1)
    attributes = draw.some(axes=draw.axes(len(shape)), keepdims=draw.flag())
    if "axes" not in attributes and OPSET >= 18:
        attributes["noop_with_empty_axes"] = draw.flag()
    return [shape], attributes


def on_an_axis(draw, op):
    shape = draw.shape(1, least=1)
    keepdims = draw.some(keepdims=draw.flag()) if op.startswith("Arg") else {}
    return [shape], {**draw.some(axis=draw.axis(len(shape))), **keepdims}


def broadcast(draw, op):
    shape = draw.shape()
    count = draw.randint(1, 4) if op in ("Min", "Max") else 2
    return [draw.narrowed(shape) if draw.random() < 0.9 else draw.shape() for _ in range(count)], {}


def with_parameters(draw, op):
    shape = draw.shape(3, least=1)
    parameters = {"BatchNormalization": [shape[1:2]] * 4, "InstanceNormalization": [shape[1:2]] * 2,
                  "PRelu": [draw.narrowed(shape)], "LayerNormalization": [shape[-1:]],
                  "RMSNormalization": [shape[-1:]]}
    return [shape, *parameters.get(op, [])], {"size": 3} if op == "LRN" else {}


def resize(draw, op):
    shape = draw.shape(1, least=1)
    attributes = draw.some(axes=draw.axes(len(shape))) if OPSET >= 18 else {}
    count = len(attributes.get("axes", shape))
    if draw.flag():
        # Releases differ on whether 10 times the f32 0.7 is 6 or 7, so these products are exact.
        return [shape], {"scales": [draw.randint(4, 14) / 4 for _ in range(count)], **attributes}
    if OPSET >= 18:
        attributes["keep_aspect_ratio_policy"] = draw.choice(["stretch", "not_larger",
                                                              "not_smaller"])
    return [shape], {"sizes": draw.ints(count, 2, 6), **attributes}


def pad(draw, op):
    shape = draw.shape(1, least=2)
    attributes = draw.some(axes=draw.axes(len(shape))) if OPSET >= 18 else {}
    return [shape], {"pads": draw.ints(2 * len(attributes.get("axes", shape)), -1, 2), **attributes}


def transpose(draw, op):
    shape = draw.shape(1)
    return [shape], draw.some(perm=draw.sample(range(len(shape)), len(shape)))


def concat(draw, op):
    shape = draw.shape(1)
    axis = draw.axis(len(shape))
    inputs = [list(shape) for _ in range(draw.randint(1, 4))]
    for each in inputs:
        each[axis if draw.random() < 0.9 else 0] = draw.randint(0, 4)
    return inputs, {"axis": axis}


def slices(draw, op):
    shape = draw.shape(1, least=1)
    axes = draw.axes(len(shape))
    limits = [*range(-6, 7), -2**63, 2**63 - 1]
    return [shape], {"starts": draw.choices(limits, k=len(axes)),
                     "ends": draw.choices(limits, k=len(axes)),
                     **draw.some(axes=axes, steps=draw.choices([-3, -2, -1, 1, 2, 3], k=len(axes)))}


def reshape(draw, op):
    shape = draw.shape(1, least=1)
    factors, cut = draw.sample(shape, len(shape)), draw.randrange(len(shape))
    target = factors[:cut] + [math.prod(factors[cut:])]
    target = [0 if extent == old and draw.flag() else extent for extent, old in zip(target, shape)]
    if draw.flag():
        target[draw.randrange(len(target))] = -1
    return [shape], {"shape": target}


def gather(draw, op):
    shape = draw.shape(1, least=1)
    return [shape, draw.ints(draw.randint(0, 2), 0, 3)], draw.some(axis=draw.axis(len(shape)))


def blocks(draw, op):
    side, (n, c, h, w) = draw.randint(1, 3), draw.ints(4, 0, 3)
    shape = [n, c * side**2, h, w] if op == "DepthToSpace" else [n, c, h * side, w * side]
    return [shape], {"blocksize": side}


RULES = {op: rule for rule, names in {
    conv: "Conv ConvTranspose", pool: "MaxPool AveragePool LpPool", gemm: "Gemm", matmul: "MatMul",
    reduction: " ".join(op for op in OPERATORS if op.startswith("Reduce")),
    on_an_axis: "ArgMax ArgMin Softmax LogSoftmax LpNormalization",
    broadcast: "Add Sub Mul Div Min Max Pow",
    with_parameters: "GlobalAveragePool GlobalMaxPool BatchNormalization InstanceNormalization "
                     "LayerNormalization RMSNormalization LRN PRelu",
    resize: "Resize", pad: "Pad", transpose: "Transpose", concat: "Concat", slices: "Slice",
    reshape: "Reshape", gather: "Gather", blocks: "DepthToSpace SpaceToDepth",
}.items() for op in names.split()}


def inferred(op, inputs, attributes):
    """The output's shape, or None if onnx refuses the node."""
    attributes = dict(attributes, **({"to": onnx.TensorProto.FLOAT} if op == "Cast" else {}))
    types = {("Gather", 1): onnx.TensorProto.INT64, ("DequantizeLinear", 0): onnx.TensorProto.UINT8}
    if op.endswith("Linear"):
        inputs = inputs + [[]]
    infos = [helper.make_tensor_value_info(f"x{i}", types.get((op, i), onnx.TensorProto.FLOAT), s)
             for i, s in enumerate(inputs)]
    names = [name if name in attributes else "" for name in AS_INPUTS.get(op, [])]
    while names and not names[-1]:
        names.pop()
    constants = [numpy_helper.from_array(
        np.array(attributes.pop(name), np.float32 if name == "scales" else np.int64), name)
        for name in names if name]
    node = helper.make_node(op, [info.name for info in infos] + names, ["y"], **attributes)
    model = helper.make_model(helper.make_graph([node], "node", infos, [], constants),
                              opset_imports=[helper.make_opsetid("", OPSET)])
    try:
        outputs = onnx.shape_inference.infer_shapes(model, strict_mode=True).graph.value_info
    except onnx.shape_inference.InferenceError:
        return None
    dims = outputs[0].type.tensor_type.shape.dim
    assert all(dim.HasField("dim_value") for dim in dims), (op, inputs, attributes)
    return [dim.dim_value for dim in dims]


@pytest.fixture(scope="module")
def drawn():
    """Cases that state the shape that onnx infers, and cases that onnx refuses."""
    valid, refused = [], []
    for op in filter(onnx.defs.has, OPERATORS):
        draw = Draw(op)
        for number in range(NODES_FOR_EACH_OPERATOR if op in RULES else 5):
            inputs, attributes = RULES[op](draw, op) if op in RULES else ([draw.shape()], {})
            case = {"name": f"{op}-{number}", "op": op, "inputs": inputs, **attributes,
                    "dtype": "qu8" if op == "DequantizeLinear" else "f32", "fill": "random"}
            shape = inferred(op, inputs, attributes)
            if shape is None:
                refused.append({**case, "invalid": "reject"})
            else:
                valid.append({**case, "output": {"shape": shape}})
    return valid, refused


def test_the_oracle_gives_the_shape_that_onnx_infers(tools, drawn):
    counts = Counter(case["op"] for case in drawn[0])
    assert all(counts[op] > NODES_FOR_EACH_OPERATOR / 2 for op in filter(onnx.defs.has, RULES))
    assert tools.failures(to_yaml(drawn[0]), "--backend", "opt") == []


def test_the_oracle_refuses_what_onnx_refuses(tools, drawn):
    assert len(drawn[1]) >= 20
    records = tools.run(to_yaml(drawn[1]), "--backend", "opt")
    assert [r["id"] for r in records if r["verdict"] != "pass" or "compared" in r] == []
    assert len(records) == len(drawn[1])
