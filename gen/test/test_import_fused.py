"""`plumbline-gen import --fuse`, and the transformers among the stock cases."""
import numpy as np
import onnx
import pytest
import stock_models
from graphs import Graph

ROOT_2 = 2**0.5


def chains(cases):
    return ["+".join(each["op"] for each in [case, *case.get("then", ())]) for case in cases]


def test_a_product_takes_the_steps_that_alone_read_it(tools):
    net = Graph(tools)
    x = net.input(3, 8)
    y = net.node("Add", net.ones(8), net.node("MatMul", x, net.ones(8, 8)))
    y = net.node("Div", net.node("LeakyRelu", y, alpha=0.25), net.constant(4))
    net.node("Exp", y)
    net.node("Sub", x, net.node("MatMul", y, net.ones(8, 8)))
    cases = net.cases("--fuse")
    assert chains(cases) == ["MatMul+Add+LeakyRelu+Div", "Exp", "MatMul", "Sub"]
    assert cases[0]["name"] == "net-matmul-add-leakyrelu-div-1"
    assert cases[0]["then"] == [{"op": "Add", "inputs": [[8]]}, {"op": "LeakyRelu", "alpha": 0.25},
                                {"op": "Div", "inputs": [{"shape": [], "data": [4]}]}]
    assert not any("then" in case for case in net.cases())


def test_a_chain_ends_at_a_larger_shape_a_softmax_or_the_most_steps(tools):
    net = Graph(tools)
    net.node("Add", net.node("MatMul", net.input(1, 4), net.ones(4, 5)), net.input(2, 5))
    scores = net.node("Mul", net.node("MatMul", net.input(2, 4), net.input(4, 6)), net.constant(2))
    x = net.node("Softmax", scores)
    for _ in range(10):
        x = net.node("Neg", x)
    assert chains(net.cases("--fuse")) == ["MatMul", "Add", "MatMul+Mul+Softmax",
                                           "+".join(["Neg"] * 9), "Neg"]


def test_a_gated_block_with_a_residual(tools):
    net = Graph(tools, opset=23)
    x = net.node("Add", net.input(2, 8), net.input(2, 8))
    y = net.node("RMSNormalization", x, net.ones(8))
    gate, up = (net.node("MatMul", y, net.ones(8, 16)) for _ in range(2))
    y = net.node("Mul", up, net.node("Mul", gate, net.node("Sigmoid", gate)))
    net.node("Add", x, net.node("MatMul", y, net.ones(16, 8)))
    assert chains(net.cases("--fuse")) == ["Add", "Add+RMSNormalization", "MatMul+Swish+Mul",
                                           "MatMul", "MatMul+Add"]


def erf_gelu(net, x, root=ROOT_2):
    gate = net.node("Add", net.node("Erf", net.node("Div", x, net.constant(root))), net.constant(1))
    return net.node("Mul", net.node("Mul", x, gate), net.constant(0.5))


def tanh_gelu(net, x):
    cubic = net.node("Mul", net.node("Pow", x, net.ints(3)), net.constant(0.044715))
    inner = net.node("Mul", net.node("Add", x, cubic), net.constant(0.7978846))
    gate = net.node("Add", net.constant(1), net.node("Tanh", inner))
    return net.node("Mul", net.node("Mul", net.constant(0.5), x), gate)


def root_mean_square(net, x, axis=-1):
    mean = net.node("ReduceMean", net.node("Pow", x, net.constant(2)), axes=[axis])
    return net.node("Sqrt", net.node("Add", mean, net.constant(0.25)))


def rms_norm(net, x, axis=-1):
    inverse = net.node("Div", net.constant(1), root_mean_square(net, x, axis))
    return net.node("Mul", net.ones(8), net.node("Mul", x, inverse))


def layer_norm(net, x):
    centred = net.node("Sub", x, net.node("ReduceMean", x, axes=[-1]))
    y = net.node("Mul", net.node("Div", centred, root_mean_square(net, centred)), net.ones(8))
    return net.node("Add", y, net.ones(8))


@pytest.mark.parametrize("spell, expected", [
    (erf_gelu, {"op": "Gelu"}), (tanh_gelu, {"op": "Gelu", "approximate": "tanh"}),
    (rms_norm, {"op": "RMSNormalization", "epsilon": 0.25, "inputs": [[3, 8], [8]]}),
    (layer_norm, {"op": "LayerNormalization", "inputs": [[3, 8], [8], [8]]}),
    (lambda net, x: net.node("Mul", x, net.node("Sigmoid", net.node("Mul", x, net.constant(1.5)))),
     {"op": "Swish", "alpha": 1.5})])
def test_an_operator_that_was_spelt_out_is_put_together(tools, spell, expected):
    net = Graph(tools)
    spell(net, net.input(3, 8))
    [case] = net.cases("--fuse")
    assert expected.items() <= case.items() and "then" not in case


def test_a_normalization_that_is_computed_in_f32_keeps_its_type(tools):
    net = Graph(tools)
    wide = net.node("Cast", net.input(3, 8, element=onnx.TensorProto.FLOAT16), to=1)
    y = net.node("Div", wide, root_mean_square(net, wide))
    net.node("Mul", net.ones(8, dtype=np.float16), net.node("Cast", y, to=onnx.TensorProto.FLOAT16))
    assert [(case["op"], case["dtype"]) for case in net.cases("--fuse")] == [
        ("RMSNormalization", "f16")]


@pytest.mark.parametrize("spell", [
    lambda net, x: erf_gelu(net, x, root=2), lambda net, x: rms_norm(net, x, axis=0),
    lambda net, x: [erf_gelu(net, x), net.node("Neg", net.nodes[1].output[0])]])
def test_other_constants_axes_or_readers_make_it_another_thing(tools, spell):
    net = Graph(tools)
    spell(net, net.input(3, 8))
    assert not {"Gelu", "RMSNormalization"} & {case["op"] for case in net.cases("--fuse")}


def test_onnx_runtimes_fused_nodes_are_taken_apart(tools):
    net = Graph(tools)
    x = net.input(1, 3, 8)
    y, _, _, total = net.outputs("SkipSimplifiedLayerNormalization", [1, 0, 0, 1], x, x,
                                 net.ones(8), domain="com.microsoft", epsilon=0.5)
    y = net.node("GroupQueryAttention", y, y, y, domain="com.microsoft", name="heads")
    y = net.node("FastGelu", y, net.ones(8), domain="com.microsoft")
    net.node("SkipLayerNormalization", y, total, net.ones(8), net.ones(8), domain="com.microsoft")
    cases = net.cases()
    assert chains(cases) == ["Add", "RMSNormalization", "Add", "Gelu", "LayerNormalization"]
    assert (cases[1]["epsilon"], cases[3]["approximate"]) == (0.5, "tanh")
    assert "GroupQueryAttention (Plumbline has no such operator): heads" in net.notes


def test_the_stock_transformers_are_what_their_script_writes(tools):
    for stem, text in stock_models.texts():
        assert text == (tools.root / "cases" / "models" / f"{stem}.yaml").read_text(), stem
