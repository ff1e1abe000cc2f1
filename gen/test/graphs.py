"""Small ONNX models, built a node at a time."""
import numpy as np
import onnx
import yaml
from onnx import helper, numpy_helper

from plumbline_gen.importer.elements import ELEMENTS


class Graph:
    def __init__(self, tools, opset=13):
        self.tools, self.opset = tools, opset
        self.nodes, self.inputs, self.weights, self.declared = [], [], [], []
        self.path = tools.folder / "net.onnx"

    def input(self, *shape, element=onnx.TensorProto.FLOAT):
        self.inputs.append(helper.make_tensor_value_info(f"x{len(self.inputs)}", element, shape))
        return self.inputs[-1].name

    def constant(self, values, dtype=np.float32):
        self.weights.append(numpy_helper.from_array(np.array(values, dtype),
                                                    f"c{len(self.weights)}"))
        return self.weights[-1].name

    def stored(self, element, shape, content):
        """A constant of a type that NumPy lacks, by its name in ONNX."""
        self.weights.append(onnx.TensorProto(name=f"c{len(self.weights)}", dims=shape,
                                             data_type=ELEMENTS.index(element), raw_data=content))
        return self.weights[-1].name

    def ints(self, values):
        return self.constant(values, np.int64)

    def ones(self, *shape, dtype=np.float32):
        return self.constant(np.ones(shape), dtype)

    def node(self, op, *inputs, **attributes):
        output = f"{op}{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, inputs, [output], **attributes))
        return output

    def outputs(self, op, wanted, *inputs, **attributes):
        """A node of several outputs. `wanted` is false for those that it omits."""
        first = self.node(op, *inputs, **attributes)
        self.nodes[-1].output[:] = [f"{first}.{i}" if want else "" for i, want in enumerate(wanted)]
        return list(self.nodes[-1].output)

    def declare(self, name, *shape):
        self.declared.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape))
        return name

    def requantized(self, value, scale, zero_point, dtype=np.uint8):
        pair = self.constant(scale), self.constant(zero_point, dtype)
        return self.node("DequantizeLinear", self.node("QuantizeLinear", value, *pair), *pair)

    def save(self, **options):
        output = helper.make_empty_tensor_value_info(self.nodes[-1].output[0])
        graph = helper.make_graph(self.nodes, "net", self.inputs, [output], self.weights,
                                  value_info=self.declared)
        onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", self.opset)]),
                  str(self.path), **options)
        return self.path

    def cases(self, *arguments):
        """The imported cases, all of which must pass. `notes` then says what was left out."""
        done = self.tools.gen("import", self.path if self.path.exists() else self.save(),
                              *arguments)
        assert done.returncode == 0, done.stderr
        assert self.tools.failures(done.stdout, "--backend", "opt") == []
        self.text, self.notes = done.stdout, done.stderr
        return list(yaml.safe_load_all(done.stdout))

    def refusal(self, *arguments):
        done = self.tools.gen("import", self.path if self.path.exists() else self.save(),
                              *arguments)
        assert (done.returncode, done.stdout) == (2, "") and "Traceback" not in done.stderr
        return done.stderr
