"""Seeded nodes for each of our operators, valid and invalid, as input shapes and attributes."""
import math
import random

import onnx

from plumbline_gen.operators import OPERATORS

OPSET = min(onnx.defs.onnx_opset_version(), 24)
# Before onnx 1.22, inference divides by some of these unchecked.
DIVISORS = ("strides", "blocksize", "group")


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
    """Inputs are often shorter than the kernel, and kernels than the stride."""
    attributes = draw.some(strides=draw.ints(rank, 1, 5))
    if dilated:
        attributes.update(draw.some(dilations=draw.ints(rank, 1, 2)))
    if draw.flag():
        attributes["pads"] = draw.ints(2 * rank, 0, draw.choice([1, 4]))
    else:
        attributes.update(draw.some(auto_pad=draw.choice(["SAME_UPPER", "SAME_LOWER", "VALID"])))
    return draw.ints(rank, 1, draw.choice([3, 9])), draw.ints(rank, 1, 4), attributes


def conv(draw, op):
    space, kernel, attributes = window(draw, draw.choice([1, 1, 2, 3]), True)
    group, channels, filters = draw.ints(3, 1, 3)
    weights = [group * filters, channels]
    if op == "ConvTranspose":
        weights = [group * channels, filters]
        strides = attributes.get("strides", [1] * len(space))
        if draw.flag():
            attributes["output_padding"] = [draw.randrange(stride) for stride in strides]
        if draw.random() < 0.3:
            attributes["output_shape"] = [extent * stride + draw.randint(0, 2)
                                          for extent, stride in zip(space, strides)]
    inputs = [[draw.randint(0, 2), group * channels, *space], weights + kernel, [group * filters]]
    return inputs[:draw.randint(2, 3)], {"group": group, **attributes}


def pool(draw, op):
    space, kernel, attributes = window(draw, draw.choice([1, 1, 2, 3]),
                                       op == "MaxPool" or OPSET >= 19)
    if op != "LpPool" or OPSET >= 18:
        attributes["ceil_mode"] = draw.flag()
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
    shape = draw.shape(1, least=draw.flag())
    keepdims = draw.some(keepdims=draw.flag()) if op.startswith("Arg") else {}
    return [shape], {**draw.some(axis=draw.axis(len(shape))), **keepdims}


def broadcast(draw, op):
    shape = draw.shape()
    count = draw.randint(1, 4) if op in ("Min", "Max") else 3 if op == "Where" else 2
    inputs = [draw.narrowed(shape) if draw.random() < 0.9 else draw.shape() for _ in range(count)]
    if op == "Expand":
        return inputs[:1], {"shape": inputs[1] or [1]}
    return inputs, {"fmod": 1} if op == "Mod" else {}


def with_parameters(draw, op):
    shape = draw.shape(draw.randint(1, 3), least=draw.flag())
    parameters = {"BatchNormalization": [shape[1:2]] * 4, "InstanceNormalization": [shape[1:2]] * 2,
                  "PRelu": [draw.narrowed(shape)], "LayerNormalization": [shape[-1:]],
                  "RMSNormalization": [shape[-1:]]}
    return [shape, *parameters.get(op, [])], {"size": 3} if op == "LRN" else {}


def resize(draw, op):
    shape = draw.shape(1, least=1) if draw.flag() else draw.ints(2, 1, 40)
    attributes = draw.some(axes=draw.axes(len(shape))) if OPSET >= 18 else {}
    count = len(attributes.get("axes", shape))
    if draw.flag():
        parts = draw.choice([4, 10])
        return [shape], {"scales": [draw.randint(1, 3 * parts) / parts for _ in range(count)],
                         **attributes}
    if OPSET >= 18:
        attributes["keep_aspect_ratio_policy"] = draw.choice(["stretch", "not_larger",
                                                              "not_smaller"])
        if draw.flag():
            # The second axis gets a length that ends in exactly a half.
            unit, other, size = (2 * number + 1 for number in draw.ints(3, 0, 12))
            return [[2 * unit, unit * other]], {"sizes": [size, 1000],
                                                "keep_aspect_ratio_policy": "not_larger"}
    return [shape], {"sizes": draw.ints(count, 1, 6 if len(shape) > 2 else 40), **attributes}


def pad(draw, op):
    shape = draw.shape(1, least=draw.randint(0, 3))
    attributes = draw.some(axes=draw.axes(len(shape))) if OPSET >= 18 else {}
    attributes.update(draw.some(mode=draw.choice(["constant", "reflect", "edge"])))
    return [shape], {"pads": draw.ints(2 * len(attributes.get("axes", shape)), -2, 3), **attributes}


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
    shape = draw.shape(1, least=int(OPSET < 22))
    axes = draw.axes(len(shape))
    limits = [*range(-6, 7), -2**63, 2**63 - 1]
    return [shape], {"starts": draw.choices(limits, k=len(axes)),
                     "ends": draw.choices(limits, k=len(axes)),
                     **draw.some(axes=axes, steps=draw.choices([-3, -2, -1, 1, 2, 3], k=len(axes)))}


def reshape(draw, op):
    shape = draw.shape(1, least=draw.flag())
    factors, cut = draw.sample(shape, len(shape)), draw.randrange(len(shape))
    target = factors[:cut] + [math.prod(factors[cut:])]
    if 0 in shape:
        return [shape], {"shape": target, "allowzero": 1}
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


def along_an_axis(draw, op):
    shape = draw.shape(1, least=1)
    axis = draw.axis(len(shape))
    cut = draw.randint(0, shape[axis])
    return [shape], {"axis": axis, **{"TopK": {"k": max(cut, 1)}, "CumSum": {},
                                      "Split": {"split": [cut, shape[axis] - cut]}}[op]}


def tile(draw, op):
    shape = draw.shape(1)
    return [shape], {"repeats": draw.ints(len(shape), 0, 3)}


def by_elements(draw, op):
    shape = draw.shape(1, least=1)
    indices = [draw.randint(0, extent) for extent in shape]
    updates = [indices] if op == "ScatterElements" else []
    return [shape, indices, *updates], {"axis": draw.axis(len(shape))}


def by_tuples(draw, op):
    shape = draw.shape(1, least=1)
    batch = draw.randrange(len(shape)) if op == "GatherND" else 0
    depth, tuples = draw.randint(1, len(shape) - batch), draw.ints(draw.randint(0, 2), 0, 1)
    indices = shape[:batch] + tuples + [depth]
    if op == "GatherND":
        return [shape, indices], {"batch_dims": batch}
    return [shape, indices, tuples + shape[depth:]], {}


def col2im(draw, op):
    block, strides, extra = (draw.ints(2, 1, 3) for _ in range(3))
    columns = [2, 3 * math.prod(block), math.prod(e // s + 1 for e, s in zip(extra, strides))]
    return [columns], {"image_shape": [b + e for b, e in zip(block, extra)], "block_shape": block,
                       "strides": strides}


def sampling(draw, op):
    n, c, h, w, rows, columns = draw.ints(6, 1, 4)
    if op == "GridSample":
        return [[n, c, h, w], [n, rows, columns, 2]], {}
    return [[n, c, h, w], [rows, 4], [rows]], draw.some(output_height=h + 1, output_width=columns)


def recurrent(draw, op):
    steps, batch, width, hidden = draw.ints(4, 1, 4)
    direction = draw.choice(["forward", "reverse", "bidirectional"])
    weights = [1 + (direction == "bidirectional"), hidden * (4 if op == "LSTM" else 3)]
    return ([[steps, batch, width], weights + [width], weights + [hidden]],
            {"hidden_size": hidden, "direction": direction, **draw.some(batch_first=draw.flag())})


def attention(draw, op):
    batch, groups, share, queries, keys, size, value_size = draw.ints(7, 1, 3)
    inputs = [[batch, groups * share, queries, size], [batch, groups, keys, size],
              [batch, groups, keys, value_size]]
    if draw.flag():
        return inputs, {}
    return ([[n, length, heads * each] for n, heads, length, each in inputs],
            {"q_num_heads": groups * share, "kv_num_heads": groups})


def of_a_transformer(draw, op):
    n, heads, length, half = draw.ints(4, 1, 3)
    x = [n, heads, length, 2 * half]
    others = {"RotaryEmbedding": [[n, length, half]] * 2, "Trilu": [],
              "TensorScatter": [[n, heads, draw.randint(1, length), 2 * half]]}
    return [x, *others[op]], {}


# Inference takes the shapes of these from one input or two, and hardly checks the rest.
LOOSE_RULES = {
    by_elements: "GatherElements ScatterElements", by_tuples: "GatherND ScatterND",
    col2im: "Col2Im", sampling: "GridSample RoiAlign", recurrent: "LSTM GRU",
    attention: "Attention",
    of_a_transformer: "RotaryEmbedding TensorScatter Trilu"}
LOOSELY_INFERRED = " ".join(LOOSE_RULES.values()).split()
RULES = {op: rule for rule, names in {
    conv: "Conv ConvTranspose", pool: "MaxPool AveragePool LpPool", gemm: "Gemm", matmul: "MatMul",
    reduction: " ".join(op for op in OPERATORS if op.startswith("Reduce")),
    on_an_axis: "ArgMax ArgMin Softmax LogSoftmax LpNormalization",
    broadcast: "Add Sub Mul Div Min Max Pow Mod Equal Less LessOrEqual Greater GreaterOrEqual "
               "And Or Xor Where Expand",
    along_an_axis: "TopK CumSum Split", tile: "Tile", **LOOSE_RULES,
    with_parameters: "GlobalAveragePool GlobalMaxPool BatchNormalization InstanceNormalization "
                     "LayerNormalization RMSNormalization LRN PRelu",
    resize: "Resize", pad: "Pad", transpose: "Transpose", concat: "Concat", slices: "Slice",
    reshape: "Reshape", gather: "Gather", blocks: "DepthToSpace SpaceToDepth",
}.items() for op in names.split()}


def spoil(draw, inputs, attributes):
    """Changes one extent, one number of an attribute, or the length of a list."""
    places = [(None, shape) for shape in inputs]
    places += [(key, value) for key, value in attributes.items() if isinstance(value, list)]
    key, numbers = draw.choice(places)
    if "axis" in attributes and draw.flag():
        attributes["axis"] = draw.choice([len(inputs[0]), -len(inputs[0]) - 1])
    elif key and len(numbers) > 1 and draw.random() < 0.3:
        numbers.pop()
    elif numbers:
        at = draw.randrange(len(numbers))
        least = 1 if key in DIVISORS else -9 if key else 0
        if abs(numbers[at]) < 2**62:
            numbers[at] = max(numbers[at] + draw.choice([-3, -1, 1, 3]), least)


def nodes(op, count):
    """A third of them are spoilt, which may or may not leave them valid."""
    draw = Draw(op)
    for number in range(count):
        inputs, attributes = RULES[op](draw, op) if op in RULES else ([draw.shape()], {})
        inputs = [list(shape) for shape in inputs]
        spoilt = number % 3 == 2
        if spoilt:
            spoil(draw, inputs, attributes)
        yield inputs, attributes, spoilt
