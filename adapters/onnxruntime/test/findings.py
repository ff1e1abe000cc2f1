"""Faults of ONNX Runtime, shown by calls to the library alone. confirm.h has the usage."""
import sys
from math import inf, nan
from typing import Any, Callable

import numpy as np
import onnxruntime
from onnx import helper

WRONG_RESULT = 10
FINDINGS: dict[str, Callable[[bool], bool]] = {}


def finding(is_right: Callable[[bool], bool]) -> None:
    FINDINGS[is_right.__name__.replace("_", "-")] = is_right


def gives(expected: Any, op: str, *inputs: Any, **attributes: Any) -> bool:
    """Lists stand for f32 tensors, and None for an omitted input."""
    feeds = {f"x{i}": np.array(x, np.float32) if isinstance(x, list) else x
             for i, x in enumerate(inputs) if x is not None}
    node = helper.make_node(op, ["" if x is None else f"x{i}" for i, x in enumerate(inputs)],
                            ["y"], **attributes)
    ports = [helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
             for name, x in feeds.items()]
    graph = helper.make_graph([node], op, ports, [helper.make_empty_tensor_value_info("y")])
    model = helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", 22)])
    try:
        actual = onnxruntime.InferenceSession(model.SerializeToString()).run(None, feeds)[0]
    except (onnxruntime.capi.onnxruntime_pybind11_state.Fail,
            onnxruntime.capi.onnxruntime_pybind11_state.RuntimeException) as refusal:
        print(refusal)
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
def end_pads_not_counted(provoke: bool) -> bool:
    side = int(not provoke)
    return gives([3 if provoke else 1], "AveragePool", [[[[9]]]], kernel_shape=[3, 1 + 2 * side],
                 pads=[1, side, 1, side], count_include_pad=1)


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
    x = zeros(2, int(not provoke), 2, 2)
    return gives(x.ravel(), "LRN", x, size=3)


@finding
def empty_integer_extreme(provoke: bool) -> bool:
    return gives([-2**31 if provoke else 0], "ReduceMax", np.zeros(int(not provoke), np.int32))


@finding
def resize_negative_axes(provoke: bool) -> bool:
    return gives([1, 1], "Resize", [[1]], None, [2], axes=[-1 if provoke else 1])


@finding
def wide_pads_unwritten(provoke: bool) -> bool:
    return gives([1, 2, 1, 2] if provoke else [2, 1, 2], "Pad", [1, 2],
                 np.array([1 + provoke, 0]), mode="reflect")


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


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(*FINDINGS, sep="\n")
    elif not FINDINGS[sys.argv[1]](sys.argv[2] == "1"):
        sys.exit(WRONG_RESULT)
