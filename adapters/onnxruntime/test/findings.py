"""Faults of ONNX Runtime, shown by calls to the library alone. confirm.h has the usage."""
import ctypes
import sys
from math import inf, nan, prod
from typing import Any, Callable

import numpy as np
import onnxruntime
from onnx import TensorProto, helper

WRONG_RESULT = 10
FINDINGS: dict[str, Callable[[bool], bool]] = {}


def finding(is_right: Callable[[bool], bool]) -> None:
    FINDINGS[is_right.__name__.replace("_", "-")] = is_right


def result(op: str, *inputs: Any, outputs: int = 1, **attributes: Any) -> Any:
    """The last output, or None if the node is refused. Lists stand for f32 tensors, and None for an
    omitted input."""
    names = [f"y{i}" for i in range(outputs)]
    feeds = {f"x{i}": np.array(x, np.float32) if isinstance(x, list) else x
             for i, x in enumerate(inputs) if x is not None}
    node = helper.make_node(op, ["" if x is None else f"x{i}" for i, x in enumerate(inputs)],
                            names, **attributes)
    ports = [helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
             for name, x in feeds.items()]
    graph = helper.make_graph([node], op, ports, [*map(helper.make_empty_tensor_value_info, names)])
    opset = helper.make_opsetid("", 24 if op == "Attention" else 22)
    model = helper.make_model(graph, ir_version=10, opset_imports=[opset])
    try:
        session = onnxruntime.InferenceSession(model.SerializeToString())
        values = {name: onnxruntime.OrtValue.ortvalue_from_numpy(x) for name, x in feeds.items()}
        last = session.run_with_ort_values(None, values)[-1]
        # NumPy has no 8-bit floats, so those come as their bytes.
        return (ctypes.string_at(last.data_ptr(), prod(last.shape()))
                if "float8" in last.data_type() else last.numpy().copy())
    except (onnxruntime.capi.onnxruntime_pybind11_state.Fail,
            onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument,
            onnxruntime.capi.onnxruntime_pybind11_state.RuntimeException) as refusal:
        print(refusal)
        return None


def gives(expected: Any, op: str, *inputs: Any, **attributes: Any) -> bool:
    actual = result(op, *inputs, **attributes)
    if actual is None:
        return expected is None
    print(f"expected {expected}, actual {actual.ravel()}")
    return (expected is not None and np.size(expected) == actual.size
            and np.allclose(actual.ravel(), expected, 1e-4, 0, equal_nan=True))


def zeros(*shape: int) -> Any:
    return np.zeros(shape, np.float32)


@finding
def same_pads_ignore_dilation(provoke: bool) -> bool:
    pads: dict[str, Any] = {"auto_pad": "SAME_UPPER"} if provoke else {"pads": [1, 1]}
    return gives([2, 3, 2], "MaxPool", [[[1, 2, 3]]], kernel_shape=[2], dilations=[2], **pads)


@finding
def same_lower_uneven(provoke: bool) -> bool:
    # The pads total -4. Shared, they give the third element, and cut to 0 the first.
    return gives([7], "MaxPool", [[[7, 1, 7, 1, 1]]], kernel_shape=[1], strides=[5],
                 auto_pad="SAME_LOWER" if provoke else "SAME_UPPER")


@finding
def deconv_output_padding(provoke: bool) -> bool:
    step = {"dilations" if provoke else "strides": [1, 2]}
    return gives([1, 2, 0, 3, 4, 0] if provoke else [1, 0, 2, 0, 3, 0, 4, 0], "ConvTranspose",
                 [[[[1, 2], [3, 4]]]], [[[[1]]]], output_padding=[0, 1], **step)


@finding
def stride_of_zero(provoke: bool) -> bool:
    return gives(None if provoke else [1], "MaxPool", [[[1]]], kernel_shape=[1],
                 strides=[int(not provoke)])


@finding
def conv_of_no_channels(provoke: bool) -> bool:
    channels = int(not provoke)
    # What it gives depends on what the output's memory held, so try often.
    return all(gives([5] * 16, "Conv", zeros(1, channels, 4, 4), zeros(1, channels, 1, 1), [5])
               for _ in range(50))


@finding
def empty_normalization(provoke: bool) -> bool:
    x = zeros(2, int(not provoke))
    return gives(x.ravel(), "LpNormalization", x)


@finding
def empty_integer_extreme(provoke: bool) -> bool:
    return gives([-2**31 if provoke else 0], "ReduceMax", np.zeros(int(not provoke), np.int32))


@finding
def resize_negative_axes(provoke: bool) -> bool:
    return gives([1, 1], "Resize", [[1]], None, [2], axes=[-1 if provoke else 1])


@finding
def wide_pads_unwritten(provoke: bool) -> bool:
    return gives([2, 1, 2, 1, 2] if provoke else [2, 1, 2], "Pad", [1, 2],
                 np.array([1 + 2 * provoke, 0]), mode="wrap")


@finding
def pad_cropped_to_nothing(provoke: bool) -> bool:
    return gives([], "Pad", [[1]], np.array([0, 1, -1, 0]), mode="edge" if provoke else "constant")


@finding
def lrn_running_sum(provoke: bool) -> bool:
    first = inf if provoke else 0
    return gives([nan if provoke else 0, 1, 1], "LRN", [[[[first]], [[1]], [[1]]]], size=1)


@finding
def prelu_of_infinity(provoke: bool) -> bool:
    return gives([inf if provoke else 1, 1], "PRelu", [inf if provoke else 1, 1], [2])


@finding
def lowest_for_infinity(provoke: bool) -> bool:
    x = -inf if provoke else -1
    return gives([x], "GlobalMaxPool", [[[[x, x]]]])


def heads(*rows: float, dtype: Any = np.float32) -> Any:
    """One head of size 1."""
    return np.array(rows, dtype).reshape(1, 1, -1, 1)


@finding
def attention_causal_one_query(provoke: bool) -> bool:
    return gives([1] if provoke else [1, 2], "Attention", zeros(1, 1, 2 - provoke, 1), heads(0, 0),
                 heads(1, 3), is_causal=1)


@finding
def attention_causal_key_counts(provoke: bool) -> bool:
    # With three valid keys, the first of two queries sees two of them.
    return gives([2, 3] if provoke else [1, 2], "Attention", heads(0, 0), heads(0, 0, 0),
                 heads(1, 3, 5), None, None, None, np.array([2 + provoke]), is_causal=1)


@finding
def attention_masked_row(provoke: bool) -> bool:
    return gives([0 if provoke else 1], "Attention", heads(0), heads(0, 0), heads(1, 3),
                 np.array([[not provoke, False]]))


@finding
def attention_mask_before_softcap(provoke: bool) -> bool:
    return gives([1], "Attention", heads(0), heads(0, 0), heads(1, 3), np.array([[True, False]]),
                 softcap=float(provoke))


@finding
def attention_mask_shapes(provoke: bool) -> bool:
    return gives([2, 2], "Attention", heads(0, 0), heads(0, 0), heads(1, 3), zeros(2 - provoke, 2))


@finding
def topk_empty(provoke: bool) -> bool:
    return gives([0] * (not provoke), "TopK", zeros(int(not provoke), 2), np.array([1]), outputs=2)


@finding
def empty_recurrent(provoke: bool) -> bool:
    return gives([0] * (not provoke), "GRU", zeros(1, int(not provoke), 1), zeros(1, 3, 1),
                 zeros(1, 3, 1), hidden_size=1)


@finding
def mod_of_lowest(provoke: bool) -> bool:
    return gives([0], "Mod", np.array([-2**31 + (not provoke)], np.int32), np.array([-1], np.int32))


@finding
def s64_low_halves(provoke: bool) -> bool:
    high = 2**31 - (not provoke)
    return gives([high] * 4, "Max", np.array([1] * 4), np.array([high] * 4))


@finding
def cast_e5m2_overflow(provoke: bool) -> bool:
    code = result("Cast", [61440 if provoke else 65536], to=TensorProto.FLOAT8E5M2, saturate=0)
    print(f"expected the code of infinity, 124; actual {code[0]}")
    return bool(code[0] == 124)


@finding
def cast_negative_zero_to_bool(provoke: bool) -> bool:
    zero = helper.make_tensor("x", TensorProto.FLOAT8E5M2, [1], bytes([128 * provoke]), raw=True)
    graph = helper.make_graph([helper.make_node("Cast", ["x"], ["y"], to=TensorProto.BOOL)], "Cast",
                              [], [helper.make_empty_tensor_value_info("y")], [zero])
    model = helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", 22)])
    [[truth]] = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {})
    print(f"expected False, actual {truth}")
    return not truth


@finding
def col2im_strides(provoke: bool) -> bool:
    ones = [] if provoke else [1]
    return gives([1, 2, 0, 3, 4, 0], "Col2Im", [[[1], [2]], [[3], [4]]], np.array([*ones, 3]),
                 np.array([*ones, 2]), strides=[*ones, 2])


@finding
def empty_reduction_negative_axes(provoke: bool) -> bool:
    shape = result("ReduceSum", zeros(0, 2), np.array([-1 if provoke else 1])).shape
    print(f"expected the shape (0, 1), actual {shape}")
    return bool(shape == (0, 1))


@finding
def logsumexp_of_infinity(provoke: bool) -> bool:
    axes = np.array([0, 1] if provoke else [1])
    return gives([inf] * (2 - provoke), "ReduceLogSumExp", [[1, inf], [1, inf]], axes)


@finding
def statistics_in_f16(provoke: bool) -> bool:
    x = np.array([[0, 0, 1]], np.float16 if provoke else np.float32)
    return gives([1 / 3], "LayerNormalization", x, x[0], outputs=2)


@finding
def where_negative_zero(provoke: bool) -> bool:
    chosen = result("Where", np.array([True]), [-0.0 if provoke else -1], [1])
    print(f"expected a negative sign, actual {chosen}")
    return bool(np.signbit(chosen[0]))


@finding
def function_body_refusals(provoke: bool) -> bool:
    x = zeros(int(not provoke), 2, 2)
    return gives(x.ravel(), "GroupNormalization", x, zeros(2), zeros(2), num_groups=1)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(*FINDINGS, sep="\n")
    elif not FINDINGS[sys.argv[1]](sys.argv[2] == "1"):
        sys.exit(WRONG_RESULT)
