"""`plumbline-gen import`: layers, opsets, extents and bad files."""
import os
import re
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
import yaml
from graphs import Graph

from plumbline_gen.importer.elements import ELEMENTS
from plumbline_gen.importer.reader import load_model, stored_value
from plumbline_gen.operators import OPERATORS


def summary(cases):
    return [(case["op"], case["output"]["shape"]) for case in cases]


def test_the_importers_operators_are_the_registrys(tools):
    rows = [line.split("|") for line in tools.driver("ops", "--markdown").stdout.splitlines()[2:]]
    registry = {row[1].strip(" `"): (set(row[3].split()), set(re.findall(r"\w+", row[5])))
                for row in rows}
    assert registry == {name: (set(op.dtypes), set(op.attributes))
                        for name, op in OPERATORS.items()}


def test_each_distinct_layer_is_one_case(tools):
    net = Graph(tools)
    x = net.input(1, 4, 6, 7)
    for spelling in ({}, {"strides": [1, 1], "group": 1, "kernel_shape": [3, 3]},
                     {"auto_pad": "NOTSET"}, {"strides": [2, 1]}):
        x = net.node("Conv", x, net.ones(4, 4, 3, 3), net.ones(4), pads=[1] * 4, **spelling)
        x = net.node("Relu", x)
    cases = net.cases()
    assert [case["name"] for case in cases] == ["net-conv-1", "net-relu-1", "net-conv-2",
                                                "net-relu-2"]
    assert cases[0] == {
        "name": "net-conv-1", "about": "Node Conv0, and 2 more like it.", "tags": ["model"],
        "op": "Conv", "dtype": "f32", "inputs": [[1, 4, 6, 7], [4, 4, 3, 3], [4]],
        "pads": [1, 1, 1, 1], "output": {"shape": [1, 4, 6, 7]},
        "matrix": {"layout": ["nchw", "nhwc"], "threads": [1, 19]}}
    assert net.notes == ""


def test_the_tag_slow_follows_the_multiply_adds(tools):
    net = Graph(tools)
    for side in (3, 7):
        net.node("Conv", net.input(1, 64, 24, 24), net.ones(64, 64, side, side))
    cases = yaml.safe_load_all(tools.gen("import", net.save()).stdout)
    assert [case["tags"] for case in cases] == [["model"], ["model", "slow"]]


def test_what_is_left_out_is_listed_with_its_cause(tools):
    net = Graph(tools)
    x = net.node("Atan", net.input(1, 2, 4, 4), name="first")
    x = net.node("Resize", x, "", net.constant([1, 1, 2, 2]), name="second",
                 coordinate_transformation_mode="tf_half_pixel_for_nn")
    x = net.declare(net.node("Fused", x, domain="com.example", name="third"), 3, 5)
    net.node("Tanh", net.node("Cast", x, to=onnx.TensorProto.DOUBLE, name="fourth"), name="fifth")
    net.node("Reshape", x, net.input(2, element=onnx.TensorProto.INT64), name="sixth")
    net.node("Exp", net.node("Other", x, domain="com.example", name="seventh"), name="eighth")
    net.node("MaxPool", net.input(1, 1, 4), kernel_shape=[2], strides=[0], name="ninth")
    net.node("Add", x, net.ones(4), name="tenth")
    net.node("Relu", x)
    assert summary(net.cases()) == [("Relu", [3, 5])]
    for name, cause in {
            "first": "no such operator", "second": "not implemented: coordinate_trans",
            "third": "no such operator", "fourth": "no such type: double", "fifth": "double",
            "sixth": "computed at run time", "eighth": "the shape of an input is unknown",
            "ninth": "strides must be positive", "tenth": "refuses the node"}.items():
        assert re.search(f"{cause}.*\\): {name}$", net.notes, re.M), name
    assert "# Left out 1 Atan (Plumbline has no such operator): first\n" in net.text


def test_symbolic_extents_reach_through_an_exporters_shape_arithmetic(tools):
    net = Graph(tools)
    x = net.node("Relu", net.input("batch", 6, "side", None))
    batch = net.node("Gather", net.node("Shape", x), net.ints(0))
    doubled = net.node("Unsqueeze", net.node("Mul", batch, net.ints(2)), net.ints([0]))
    x = net.node("Reshape", x, net.node("Concat", doubled, net.ints([-1]), axis=0))
    net.node("Pow", net.declare(x, 99, 99), net.node("Sqrt", net.constant(4)))
    cases = net.cases("--dim", "batch=2", "--dim", "side = 5", "--dim=x0:3=3")
    assert summary(cases) == [("Relu", [2, 6, 5, 3]), ("Reshape", [4, 45]), ("Pow", [4, 45])]
    assert cases[2]["inputs"][1] == {"shape": [], "data": [2.0]}
    assert "1 Shape, 1 Gather, 1 Mul" in net.notes


def test_a_list_of_extents_gives_the_layers_of_each(tools):
    net = Graph(tools)
    net.node("Relu", net.input("batch", "seq"))
    net.node("Exp", net.input("batch", "past + 2*seq + 1"))
    net.node("Neg", net.input("batch"))
    cases = net.cases("--dim", "seq=1,7, 128", "--dim", "batch=2", "--dim", "past=10")
    assert summary(cases) == [("Relu", [2, 1]), ("Exp", [2, 13]), ("Neg", [2]), ("Relu", [2, 7]),
                              ("Exp", [2, 25]), ("Relu", [2, 128]), ("Exp", [2, 267])]
    assert cases[2]["about"] == "Node Neg2."
    assert "--dim past=1" in net.refusal("--dim", "seq=1", "--dim", "batch=2")


def test_later_outputs_are_kept_and_omitted_ones_are_null(tools):
    net = Graph(tools, opset=17)
    x = net.outputs("MaxPool", [1, 1], net.input(1, 2, 4, 4), kernel_shape=[2, 2], storage_order=1)
    net.outputs("LayerNormalization", [1, 0, 1], x[0], net.ones(3))
    pool, norm = net.cases()
    assert pool["outputs"][1] == {"shape": [1, 2, 3, 3], "dtype": "s64"} and pool["storage_order"]
    assert norm["outputs"][1:] == [None, {"shape": [1, 2, 3, 1], "dtype": "f32"}]


def test_a_recurrent_layer_keeps_its_gaps_and_its_lists(tools):
    net = Graph(tools, opset=14)
    net.outputs("GRU", [0, 1], net.input(2, 5, 3), net.ones(1, 12, 3), net.ones(1, 12, 4), "", "",
                net.input(2, 1, 4), hidden_size=4, layout=1, activations=["Sigmoid", "Relu"])
    [case] = net.cases()
    assert case["inputs"][3:] == [None, None, [2, 1, 4]]
    assert (case["batch_first"], case["activations"]) == (1, ["Sigmoid", "Relu"])
    assert [tensor["shape"] for tensor in case["outputs"]] == [[2, 5, 1, 4], [2, 1, 4]]


def test_only_the_images_of_a_transformer_have_two_layouts(tools):
    net = Graph(tools)
    x = net.node("Relu", net.node("Conv", net.input(1, 2, 5), net.ones(4, 2, 1)))
    net.node("Exp", net.node("MatMul", net.node("Transpose", x, perm=[0, 2, 1]), net.ones(4, 3)))
    assert ["layout" in case["matrix"] for case in net.cases()] == [True] * 2 + [False] * 3


def test_narrow_and_integer_types_keep_their_meaning(tools):
    net = Graph(tools, opset=21)
    x = net.input(2, 8, element=ELEMENTS.index("bfloat16"))
    x = net.node("Mul", x, net.stored("bfloat16", [], b"\xc0\x3f"))
    net.node("Cast", x, to=ELEMENTS.index("float8e4m3fn"), saturate=0)
    net.node("Add", *[net.input(5, element=onnx.TensorProto.INT8)] * 2)
    product, cast, total = net.cases()
    assert (product["dtype"], product["inputs"][1]["data"]) == ("bf16", [1.5])
    assert (cast["output"]["dtype"], cast["saturate"]) == ("f8e4m3", 0)
    assert total["dtype"] == "s8"


@pytest.mark.parametrize("arguments, message", [
    (["--dim", "batch=1,"], "write NAME=EXTENT"),
    (["--dim", f"batch={','.join(map(str, range(257)))}"], "257 combinations"),
    ([], "--dim batch=1 --dim 'two words=1'"),
    (["--dim", "batch=1"], "as in --dim 'two words=1'"),
    (["--dim", "bacth=1"], "--dim bacth: the model's inputs have no such extent; they have batch"),
    (["--dim", "batch"], "write NAME=EXTENT"),
    (["--dim", "batch=-1"], "write NAME=EXTENT"),
    (["--dim", "batch=1", "--dim", "batch=2"], "both 1 and 2"),
    (["--dim", f"batch={2**40}", "--dim", f"two words={2**40}"], "over 2^48 elements"),
])
def test_a_wrong_dim_is_refused(tools, arguments, message):
    net = Graph(tools)
    net.node("Relu", net.input("batch", "two words"))
    assert message in net.refusal(*arguments)


def test_old_opsets_keep_their_meaning(tools):
    net = Graph(tools, opset=6)
    x = net.input(2, 3, 4, 5)
    net.node("Softmax", x)
    net.node("Add", x, net.ones(3, 4), broadcast=1, axis=1)
    net.node("Pad", x, pads=[0, 0, 1, 0, 0, 0, 0, 2], value=1.5)
    net.node("Slice", x, starts=[1], ends=[2**63 - 1], axes=[3])
    net.node("Clip", x, min=0.1)
    net.node("Flatten", x, axis=2)
    softmax, add, pad, sliced, clip, flatten = net.cases()
    assert (softmax["inputs"], softmax["axis"]) == ([[2, 60]], 1)
    assert add["inputs"] == [[2, 3, 4, 5], [3, 4, 1]]
    assert (pad["constant_value"], pad["output"]["shape"]) == (1.5, [2, 3, 5, 7])
    assert sliced["output"]["shape"] == [2, 3, 4, 4]
    assert clip["min"] == 0.1 and "max" not in clip
    assert (flatten["op"], flatten["shape"]) == ("Reshape", [6, 20])


@pytest.mark.parametrize("op, opset", [("Upsample", 7), ("Upsample", 9), ("Resize", 10)])
def test_old_resizing_is_asymmetric(tools, op, opset):
    net = Graph(tools, opset)
    scales = [1.0, 1.0, 2.0, 1.5]
    if opset == 7:
        net.node(op, net.input(1, 2, 3, 4), scales=scales)
    else:
        net.node(op, net.input(1, 2, 3, 4), net.constant(scales))
    [case] = net.cases()
    assert summary([case]) == [("Resize", [1, 2, 6, 6])]
    assert (case["coordinate_transformation_mode"], case["nearest_mode"]) == ("asymmetric", "floor")


def test_opsets_that_debians_onnx_does_not_know(tools):
    net = Graph(tools, opset=22)
    x = net.node("Gelu", net.input(1, 4, 6, 9), approximate="tanh")
    x = net.node("AveragePool", x, kernel_shape=[2, 2], dilations=[2, 1])
    x = net.node("MaxPool", x, kernel_shape=[1, 1], strides=[2, 2], ceil_mode=1)
    x = net.node("Pad", x, net.ints([1, 2]), "", net.ints([-1]), mode="wrap")
    x = net.node("Resize", x, "", "", net.ints([4]), axes=[2])
    net.node("Exp", net.node("ReduceMean", x, net.ints([1]), keepdims=0))
    assert [shape for _, shape in summary(net.cases())] == [
        [1, 4, 6, 9], [1, 4, 4, 8], [1, 4, 2, 4], [1, 4, 2, 7], [1, 4, 4, 7], [1, 4, 7], [1, 4, 7]]


def test_extents_at_the_edges_of_onnxs_formulas(tools):
    net = Graph(tools, opset=22)
    net.node("MaxPool", net.input(1, 1, 2), kernel_shape=[3], strides=[2], ceil_mode=1)
    net.node("AveragePool", net.input(1, 1, 2), kernel_shape=[3], strides=[2])
    net.node("Exp", net.node("Resize", net.input(6, 27), "", "", net.ints([13, 1000]),
                             keep_aspect_ratio_policy="not_larger"))
    assert summary(net.cases()) == [("MaxPool", [1, 1, 1]), ("Resize", [13, 59]), ("Exp", [13, 59])]
    assert "no window fits" in net.notes


def test_nodes_out_of_order_are_sorted_and_a_loose_end_is_named(tools):
    net = Graph(tools)
    net.node("Exp", net.node("Relu", net.input(3)))
    net.nodes.reverse()
    assert summary(net.cases()) == [("Relu", [3]), ("Exp", [3])]
    net.node("Neg", "nowhere")
    net.save()
    assert "reads 'nowhere'" in net.refusal()


def test_a_models_text_stays_text(tools):
    net = Graph(tools)
    hostile = "a\nop: Exp\x00\x85\u2028 # 'é\""
    net.node("Relu", net.node("Atan", net.input(3), name=hostile), name=hostile)
    net.path = tools.folder / "my net: [v2]*.onnx"
    [case] = net.cases()
    assert (case["name"], case["op"]) == ("my-net-v2-relu-1", "Relu")
    assert case["about"] == "Node a\\nop: Exp\\x00\\x85\\u2028 # 'é\"."


def test_external_weights_are_not_read_but_parameters_are(tools):
    net = Graph(tools)
    x = net.node("MatMul", net.input(2, 64), net.ones(64, 6))
    net.node("Reshape", x, net.ints([3, 4]))
    net.save(save_as_external_data=True, all_tensors_to_one_file=False, size_threshold=0)
    (tools.folder / "c0").unlink()
    assert summary(net.cases()) == [("MatMul", [2, 6]), ("Reshape", [3, 4])]
    (tools.folder / "c1").write_bytes(b"cut")
    assert "cannot read 'c1' from" in net.refusal()
    (tools.folder / "c1").unlink()
    assert f"external data is missing: {tools.folder / 'c1'}" in net.refusal()

    model = onnx.load(str(net.path), load_external_data=False)
    model.graph.initializer[1].external_data[0].value = "../c1"
    net.path.write_bytes(model.SerializeToString())
    assert "outside the model's folder" in net.refusal()


def test_weights_inside_the_file_are_read_only_when_asked_for(tools):
    net = Graph(tools)
    weights = np.arange(2**18, dtype=np.float32).reshape(512, 512)
    typed = onnx.helper.make_tensor("typed", onnx.TensorProto.FLOAT, weights.shape, weights.ravel())
    net.node("MatMul", net.constant(weights), net.node("Constant", value=typed))
    model = load_model(net.save())
    assert model.ByteSize() < 1000
    for tensor in model.graph.initializer[0], model.graph.node[0].attribute[0].t:
        assert np.array_equal(stored_value("w", tensor, net.path).array(), weights)


@pytest.mark.parametrize("damage, message", [
    (lambda model: b"", "not an ONNX model"),
    (lambda model: b"op: Conv\n", "not an ONNX model"),
    (lambda model: model[:len(model) // 2], "cut short"),
    (lambda model: b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
])
def test_a_bad_file_is_refused(tools, damage, message):
    net = Graph(tools)
    net.node("Add", net.input(100), net.constant(np.arange(100)))
    net.path.write_bytes(damage(net.save().read_bytes()))
    assert message in net.refusal()


@pytest.mark.parametrize("path, message", [("none.onnx", "No such file"), (".", "Is a directory")])
def test_a_path_that_is_no_file_is_refused(tools, path, message):
    done = tools.gen("import", path)
    assert done.returncode == 2 and f"cannot read {path}: {message}" in done.stderr


@pytest.mark.parametrize("name", ["resnet50", "shufflenet", "squeezenet"])
def test_the_stock_models_are_what_the_importer_writes(tools, name):
    """A current onnx keeps the three networks beside its node tests."""
    folders = filter(None, os.environ.get("ONNX_NODE_TESTS", "").split(os.pathsep))
    found = [path for folder in folders for path in Path(folder).glob(f"../light/*_{name}.onnx")]
    if not found:
        pytest.skip("ONNX_NODE_TESTS names no onnx that has this network")
    done = tools.gen("import", shutil.copy(found[0], tools.folder), "--name", name)
    assert done.stdout == (tools.root / "cases" / "models" / f"{name}.yaml").read_text()
