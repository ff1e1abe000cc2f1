"""`plumbline-gen import` on QDQ graphs."""
import numpy as np
import onnx
import pytest
from graphs import Graph

SCALES = [0.01, 0.02, 0.015]


def weights(net, shape, axis):
    return net.node("DequantizeLinear", net.ones(*shape, dtype=np.int8), net.constant(SCALES),
                    net.constant([0, 0, 0], np.int8), axis=axis)


def bias(net, scales):
    return net.node("DequantizeLinear", net.ones(3, dtype=np.int32), net.constant(scales), axis=0)


def kinds(cases):
    return [(case["op"], case["dtype"]) for case in cases]


def test_a_qdq_network_becomes_quantized_layers(tools):
    net = Graph(tools)
    x = net.requantized(net.input(1, 3, 6, 5), 0.5, 120)
    y = net.node("Conv", x, weights(net, [3, 3, 3, 3], 0), bias(net, np.float32(SCALES) / 2),
                 pads=[1] * 4)
    y = net.requantized(net.node("Clip", y, net.constant(0), net.constant(6)), 0.03, 4)
    y = net.requantized(net.node("Add", x, y), 0.6, 110)
    net.requantized(net.node("MaxPool", y, kernel_shape=[2, 2]), 0.6, 110)
    cases = net.cases()
    assert kinds(cases) == [("QuantizeLinear", "f32"), ("Conv", "qu8"), ("Add", "qu8"),
                            ("MaxPool", "qu8"), ("DequantizeLinear", "qu8")]
    assert cases[1]["inputs"] == [
        {"shape": [1, 3, 6, 5], "zero_point": 120, "scale": 0.5},
        {"shape": [3, 3, 3, 3], "dtype": "qs8", "axis": 0, "zero_point": 0, "scale": SCALES},
        {"shape": [3], "dtype": "s32"}]
    assert cases[1]["output"] == {"shape": [1, 3, 6, 5], "zero_point": 4, "scale": 0.03}
    assert cases[1]["clamp"] == [0, 6]
    assert [tensor["scale"] for tensor in cases[2]["inputs"]] == [0.5, 0.03]


@pytest.mark.parametrize("op, x, shape, axis, attributes, dtype", [
    ("Gemm", [4, 5], [3, 5], 0, {"transB": 1}, "qs8"),
    ("Gemm", [4, 5], [5, 3], 1, {}, "qs8"),
    ("MatMul", [2, 4, 5], [5, 3], -1, {}, "qs8"),
    ("ConvTranspose", [1, 2, 4, 4], [2, 3, 2, 2], 1, {}, "qs8"),
    # Scales along the axis that is summed over fit no integer kernel.
    ("MatMul", [4, 3], [3, 5], 0, {}, "f32"),
])
def test_weights_have_scales_along_their_output_channels(tools, op, x, shape, axis, attributes,
                                                         dtype):
    net = Graph(tools)
    x = net.requantized(net.input(*x), 0.1, -3, np.int8)
    net.requantized(net.node(op, x, weights(net, shape, axis), **attributes), 0.2, 5, np.int8)
    assert (op, dtype) in kinds(net.cases())


def test_a_graph_from_training_has_real_weights_and_a_real_bias(tools):
    net = Graph(tools)
    x = net.requantized(net.input(1, 2, 5, 5), 0.1, 0, np.int8)
    y = net.node("Conv", x, net.requantized(net.ones(4, 2, 3, 3), 0.01, 0, np.int8), net.ones(4))
    net.requantized(net.node("Relu", y), 0.05, 0, np.int8)
    conv = net.cases()[1]
    assert (conv["dtype"], conv["inputs"][2]["dtype"], conv["clamp"]) == ("qs8", "s32", [0, np.inf])


def test_a_bias_keeps_a_scale_that_is_not_the_usual_product(tools):
    net = Graph(tools)
    x = net.requantized(net.input(4, 5), 0.5, 128)
    net.requantized(net.node("Gemm", x, weights(net, [5, 3], 1), bias(net, SCALES)), 2, 128)
    assert net.cases()[1]["inputs"][2]["scale"] == SCALES


def test_layers_that_differ_only_in_their_scales_are_one(tools):
    net = Graph(tools)
    x = net.input(2, 9)
    for scale in (0.1, 0.01, 0.02):
        x = net.node("Tanh", net.requantized(x, scale, 128))
    cases = net.cases()
    assert kinds(cases) == [("QuantizeLinear", "f32"), ("Tanh", "qu8"), ("DequantizeLinear", "qu8"),
                            ("Tanh", "f32")]
    assert cases[1]["about"].endswith("and 1 more like it.")


def test_an_operator_without_a_quantized_form_stays_real(tools):
    net = Graph(tools)
    x = net.requantized(net.input(1, 4, 3, 3), 0.1, 128)
    net.requantized(net.node("LRN", x, size=3), 0.1, 128)
    assert kinds(net.cases()) == [("QuantizeLinear", "f32"), ("DequantizeLinear", "qu8"),
                                  ("LRN", "f32")]


def test_a_scale_of_zero_is_named(tools):
    net = Graph(tools)
    net.requantized(net.node("Relu", net.requantized(net.input(9), 0.1, 128)), 0, 128)
    assert ("Relu", "f32") in kinds(net.cases())
    assert "a scale is not a positive, normal f32" in net.notes


def test_a_product_needs_only_its_weights_to_be_codes(tools):
    net = Graph(tools)
    x = net.node("MatMul", net.input(4, 5), net.node("Transpose", weights(net, [3, 5], 0)))
    net.node("Gemm", net.requantized(x, 0.1, 128), weights(net, [3, 3], 1), net.ones(3))
    only_weights, _, both = cases = net.cases()
    assert kinds(cases) == [("MatMul", "f32"), ("QuantizeLinear", "f32"), ("Gemm", "qu8")]
    assert only_weights["inputs"][1] == {"shape": [5, 3], "dtype": "qs8", "axis": 1,
                                         "zero_point": 0, "scale": SCALES}
    assert (both["inputs"][2]["dtype"], both["output"]["dtype"]) == ("f32", "f32")


@pytest.mark.parametrize("op", ["MatMul", "Gather"])
def test_few_blocks_keep_their_scales_and_many_are_not_read(tools, op):
    net = Graph(tools, opset=21)
    for columns in 2, 1024:
        table = net.constant(np.resize([1, -2, 0, 0.5], (2, columns)), np.float16)
        real = net.node("DequantizeLinear", net.stored("int4", [64, columns], b""), table, axis=0,
                        block_size=32)
        if op == "MatMul":
            net.node(op, net.input(3, 64, element=onnx.TensorProto.FLOAT16), real)
        else:
            net.node(op, real, net.input(3, element=onnx.TensorProto.INT64))
    net.weights[2].raw_data = b"cut"
    few, many = (case["inputs"][op == "MatMul"] for case in net.cases())
    assert few["scale"] == [1, -2, 0, 0.5] and "scale" not in many
    assert (many["axis"], many["block_size"], many["scale_dtype"]) == (0, 32, "f16")


def test_integer_products_sum_into_s32(tools):
    net = Graph(tools)
    x = net.input(1, 2, 4, 5, element=onnx.TensorProto.UINT8)
    net.node("ConvInteger", x, net.ones(3, 2, 2, 2, dtype=np.int8))
    net.node("MatMulInteger", x, net.ones(5, 3, dtype=np.int8), net.constant(7, np.uint8),
             net.constant([1, 2, 3], np.int8))
    net.node("MatMulInteger", x, net.ones(5, 2, dtype=np.int8),
             net.input(element=onnx.TensorProto.UINT8))
    plain, stated, dynamic = cases = net.cases()
    assert kinds(cases) == [("Conv", "u8"), ("MatMul", "qu8"), ("MatMul", "qu8")]
    assert {case["output"]["dtype"] for case in cases} == {"s32"}
    assert plain["inputs"][1]["dtype"] == "s8"
    assert [tensor["zero_point"] for tensor in stated["inputs"]] == [7, [1, 2, 3]]
    assert dynamic["inputs"][0] == [1, 2, 4, 5]


def test_onnx_runtimes_product_of_blocks(tools):
    net = Graph(tools)
    x, packed, scales = net.input(1, 3, 40), net.ones(6, 3, 8, dtype=np.uint8), net.ones(18)
    for others in (), (net.ones(12, dtype=np.uint8), "", net.ones(6)), ("", net.ints([0] * 40)):
        y = net.node("MatMulNBits", x, packed, scales, *others, domain="com.microsoft", K=40, N=6,
                     bits=4, block_size=16, accuracy_level=0)
    net.node("Relu", y)
    symmetric, biased, after = net.cases()
    blocks = {"shape": [40, 6], "dtype": "qu4", "axis": 0, "block_size": 16, "scale_dtype": "f32"}
    assert (symmetric["op"], symmetric["inputs"][1]) == ("MatMul", {**blocks, "zero_point": 8})
    assert (biased["op"], biased["inputs"]) == ("Gemm", [[3, 40], blocks, [6]])
    assert after["inputs"] == [[1, 3, 6]] and "g_idx" in net.notes
