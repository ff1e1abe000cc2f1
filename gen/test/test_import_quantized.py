"""`plumbline-gen import` on QDQ graphs."""
import numpy as np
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
