"""Writes the transformers of cases/models/. Each is built as an ONNX file whose weights lie in a
file that does not exist, and then imported as a user's model would be.

    stock_models.py FOLDER
"""
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable, Iterator, Union

import numpy as np
import onnx
from onnx import helper, numpy_helper

from plumbline_gen.importer.elements import ELEMENTS
from plumbline_gen.importer.network import Imported, import_model

OPSET = 24
BLOCK = 32


class Network:
    def __init__(self, element: str = "float", quantized: bool = False) -> None:
        self.element, self.quantized = element, quantized
        self.graph = helper.make_graph([], "network", [], [])

    def input(self, name: str, *shape: Union[int, str], element: str = "") -> str:
        self.graph.input.append(
            helper.make_tensor_value_info(name, ELEMENTS.index(element or self.element), shape))
        return name

    def weights(self, *shape: int, element: str = "") -> str:
        tensor = self.graph.initializer.add(
            name=f"w{len(self.graph.initializer)}", dims=shape,
            data_type=ELEMENTS.index(element or self.element),
            data_location=onnx.TensorProto.EXTERNAL)
        tensor.external_data.add(key="location", value="absent.bin")
        return str(tensor.name)

    def constant(self, value: Any, dtype: str = "int64") -> str:
        name = f"w{len(self.graph.initializer)}"
        self.graph.initializer.append(numpy_helper.from_array(np.array(value, dtype), name))
        return name

    def node(self, name: str, op: str, *inputs: str, outputs: int = 1, **attributes: Any) -> str:
        names = [name, *(f"{name}.{i}" for i in range(1, outputs))]
        self.graph.node.append(helper.make_node(op, inputs, names, name, **attributes))
        return name

    def linear(self, name: str, x: str, depth: int, width: int, bias: bool = False) -> str:
        if self.quantized:
            y = self.node(name, "MatMulNBits", x,
                          self.weights(width, depth // BLOCK, BLOCK // 2, element="uint8"),
                          self.weights(width * depth // BLOCK), domain="com.microsoft", K=depth,
                          N=width, bits=4, block_size=BLOCK)
        else:
            y = self.node(name, "MatMul", x, self.weights(depth, width))
        return self.node(f"{name}.bias", "Add", y, self.weights(width)) if bias else y

    def table(self, name: str, rows: int, width: int) -> str:
        if not self.quantized:
            return self.weights(rows, width)
        return self.node(name, "DequantizeLinear", self.weights(rows, width, element="int4"),
                         self.weights(rows, width // BLOCK), axis=1, block_size=BLOCK)

    def layer_norm(self, name: str, x: str, width: int) -> str:
        return self.node(name, "LayerNormalization", x, self.weights(width), self.weights(width))


def decoder(net: Network) -> None:
    width, inner, heads, groups, head, words = 2048, 8192, 32, 8, 64, 128256
    positions = net.input("positions", 1, "seq", element="int64")
    angles = net.weights(4096, head // 2), net.weights(4096, head // 2)
    x = net.node("embed", "Gather", net.table("words", words, width),
                 net.input("tokens", 1, "seq", element="int64"))
    for at in (f"layer{i}" for i in range(16)):
        y = net.node(f"{at}.norm1", "RMSNormalization", x, net.weights(width))
        q, k = (net.node(f"{at}.{name}.rotary", "RotaryEmbedding",
                         net.linear(f"{at}.{name}", y, width, count * head), *angles, positions,
                         num_heads=count) for name, count in (("q", heads), ("k", groups)))
        v = net.linear(f"{at}.v", y, width, groups * head)
        past = [net.input(f"{at}.past_{name}", 1, groups, "past", head) for name in "kv"]
        y = net.node(f"{at}.attention", "Attention", q, k, v, "", *past, outputs=3, is_causal=1,
                     q_num_heads=heads, kv_num_heads=groups)
        x = net.node(f"{at}.residual1", "Add", x, net.linear(f"{at}.out", y, width, width))
        y = net.node(f"{at}.norm2", "RMSNormalization", x, net.weights(width))
        gate = net.node(f"{at}.swish", "Swish", net.linear(f"{at}.gate", y, width, inner))
        y = net.node(f"{at}.gated", "Mul", gate, net.linear(f"{at}.up", y, width, inner))
        x = net.node(f"{at}.residual2", "Add", x, net.linear(f"{at}.down", y, inner, width))
    x = net.node("last", "Slice", x, *map(net.constant, ([-1], [2**31], [1])))
    x = net.node("norm", "RMSNormalization", x, net.weights(width))
    x = net.linear("logits", x, width, words)
    net.node("chances", "Softmax", net.node("best", "TopK", x, net.constant([40]), outputs=2))


Attend = Callable[[Network, str, list[str], int], str]


def whole_attention(net: Network, at: str, qkv: list[str], heads: int) -> str:
    return net.node(f"{at}.attention", "Attention", *qkv, q_num_heads=heads, kv_num_heads=heads)


def spelt_attention(net: Network, at: str, qkv: list[str], heads: int) -> str:
    """As exporters write it before opset 23, for heads of 64."""
    q, k, v = (net.node(f"{x}.heads", "Transpose",
                        net.node(f"{x}.split", "Reshape", x, net.constant([0, 0, heads, -1])),
                        perm=order)
               for x, order in zip(qkv, ([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3])))
    y = net.node(f"{at}.scaled", "Mul", net.node(f"{at}.scores", "MatMul", q, k),
                 net.constant(64**-0.5, "float32"))
    y = net.node(f"{at}.mixed", "MatMul", net.node(f"{at}.softmax", "Softmax", y), v)
    y = net.node(f"{at}.tokens", "Transpose", y, perm=[0, 2, 1, 3])
    return net.node(f"{at}.joined", "Reshape", y, net.constant([0, 0, -1]))


def encoder(net: Network, x: str, layers: int, heads: int, attend: Attend) -> str:
    width = 64 * heads
    for at in (f"layer{i}" for i in range(layers)):
        y = net.layer_norm(f"{at}.norm1", x, width)
        y = attend(net, at, [net.linear(f"{at}.{name}", y, width, width, True) for name in "qkv"],
                   heads)
        x = net.node(f"{at}.residual1", "Add", x, net.linear(f"{at}.out", y, width, width, True))
        y = net.linear(f"{at}.up", net.layer_norm(f"{at}.norm2", x, width), width, 4 * width, True)
        y = net.linear(f"{at}.down", net.node(f"{at}.gelu", "Gelu", y), 4 * width, width, True)
        x = net.node(f"{at}.residual2", "Add", x, y)
    return net.layer_norm("norm", x, width)


def vision_transformer(net: Network) -> None:
    x = net.node("patches", "Conv", net.input("image", 1, 3, 224, 224), net.weights(768, 3, 16, 16),
                 net.weights(768), strides=[16, 16])
    x = net.node("tokens", "Transpose", net.node("flat", "Reshape", x, net.constant([0, 0, -1])),
                 perm=[0, 2, 1])
    x = net.node("with_class", "Concat", net.weights(1, 1, 768), x, axis=1)
    x = net.node("placed", "Add", x, net.weights(1, 197, 768))
    x = encoder(net, x, 12, 12, spelt_attention)
    net.node("logits", "Gemm", net.node("class", "Gather", x, net.constant(0), axis=1),
             net.weights(1000, 768), net.weights(1000), transB=1)


def speech_encoder(net: Network) -> None:
    x = net.input("spectrum", 1, 80, 3000)
    for stride, channels in (1, 80), (2, 512):
        x = net.node(f"conv{stride}", "Conv", x, net.weights(512, channels, 3), net.weights(512),
                     pads=[1, 1], strides=[stride])
        x = net.node(f"gelu{stride}", "Gelu", x)
    x = net.node("frames", "Transpose", x, perm=[0, 2, 1])
    encoder(net, net.node("placed", "Add", x, net.weights(1500, 512)), 6, 8, whole_attention)


def _text(name: str, build: Callable[[Network], None], net: Network,
          dims: dict[str, list[int]]) -> str:
    """Every layer alone, then the chains."""
    build(net)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{name}.onnx")
        model = helper.make_model(net.graph, opset_imports=[helper.make_opsetid("", OPSET)])
        path.write_bytes(model.SerializeToString())
        apart, fused = (import_model(path, dims, fuse=fuse) for fuse in (False, True))
    chains = [case for case in fused.cases if "then" in case]
    title = f"{apart.title} The last {len(chains)} cases are the chains that --fuse gives."
    return Imported(title, apart.cases + chains, apart.notes).text()


def texts() -> Iterator[tuple[str, str]]:
    for phase, dims in (("prefill", {"seq": [128], "past": [0]}),
                        ("decode", {"seq": [1], "past": [1023]})):
        for kind, net in (("f32", Network()), ("bf16", Network("bfloat16")),
                          ("4bit", Network(quantized=True))):
            name = f"decoder-{phase}-{kind}"
            yield name, _text(name, decoder, net, dims)
    for name, build in (("vision-transformer", vision_transformer),
                        ("speech-encoder", speech_encoder)):
        yield name, _text(name, build, Network(), {})


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        sys.exit(__doc__)
    for stem, text in texts():
        Path(sys.argv[1], f"{stem}.yaml").write_text(text, encoding="utf-8")
