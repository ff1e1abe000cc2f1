"""Stands in for a kernel that is not there yet, with the reference. `plumbline init` uses it."""
from __future__ import annotations

import ctypes
import functools
from pathlib import Path
from typing import Any, Sequence

import numpy as np

from plumbline import interface
from plumbline.tensors import PLAIN, Encoded

REFERENCE = Path(__file__).resolve().parents[2] / "backends" / "ref.so"
PLAIN_NAMES = {np.dtype(code): name for name, code in PLAIN.items()}


@functools.lru_cache(maxsize=None)
def the_reference() -> Any:
    entry = ctypes.CDLL(str(REFERENCE)).plumb_backend_entry
    entry.restype = ctypes.POINTER(interface.Table)
    return entry()[0]


def array_of(kind: Any, items: Sequence[Any]) -> Any:
    return (kind * len(items))(*items)


def pointers_to(kind: Any, items: Sequence[Any]) -> Any:
    return array_of(ctypes.POINTER(kind), [item and ctypes.pointer(item) for item in items])


def memory_of(tensor: Any) -> Any:
    return tensor.data if isinstance(tensor, Encoded) else tensor


def describe_tensor(tensor: Any) -> interface.Tensor | None:
    if tensor is None:
        return None
    is_encoded = isinstance(tensor, Encoded)
    if is_encoded and (tensor.packed_axis is not None or tensor.block_size):
        raise NotImplementedError("the placeholder takes no packed elements or blocks")
    described = interface.Tensor(
        size=ctypes.sizeof(interface.Tensor), rank=len(tensor.shape), quantized_axis=-1,
        dtype=interface.DTYPES.index(tensor.dtype if is_encoded else PLAIN_NAMES[tensor.dtype]),
        shape=tensor.shape, strides=memory_of(tensor).strides)
    if is_encoded and tensor.scale is not None:
        described.scale_count = tensor.scale.size
        described.scales = array_of(ctypes.c_float, tensor.scale.ravel().tolist())
        described.zero_points = array_of(ctypes.c_int32, tensor.zero_point.ravel().tolist())
        described.quantized_axis = -1 if tensor.axis is None else tensor.axis
    return described


def describe_attribute(name: str, value: Any) -> interface.Attribute:
    values = value if isinstance(value, list) else [value]
    described = interface.Attribute(size=ctypes.sizeof(interface.Attribute), name=name.encode())
    if values and isinstance(values[0], str):
        described.kind, described.text = interface.TEXT, ",".join(values).encode()
    elif values and isinstance(values[0], float):
        described.kind, described.floats = interface.FLOATS, array_of(ctypes.c_double, values)
    else:
        described.kind, described.ints = interface.INTS, array_of(ctypes.c_int64, values)
    described.count = len(values)
    return described


def in_turn(executor: int, count: int, task: Any, context: int) -> None:
    for number in range(count):
        task(context, number, 0)


def run_the_reference(op: str, inputs: Sequence[Any], out: Any, attributes: dict[str, Any]) -> None:
    outputs = out if isinstance(out, tuple) else [out]
    problem = interface.Problem(
        size=ctypes.sizeof(interface.Problem), op=op.encode(), input_count=len(inputs),
        output_count=len(outputs), attribute_count=len(attributes), threads=1,
        inputs=pointers_to(interface.Tensor, [describe_tensor(one) for one in inputs]),
        outputs=pointers_to(interface.Tensor, [describe_tensor(one) for one in outputs]),
        attributes=pointers_to(interface.Attribute,
                               [describe_attribute(*item) for item in attributes.items()]))
    executor = interface.Executor(ctypes.sizeof(interface.Executor), 1, 0,
                                  interface.ParallelFor(in_turn))
    addresses = [array_of(ctypes.c_void_p, [None if one is None else memory_of(one).ctypes.data
                                            for one in tensors]) for tensors in (inputs, outputs)]
    arguments = interface.Arguments(ctypes.sizeof(interface.Arguments), *addresses,
                                    executor=ctypes.addressof(executor))
    reference, message = the_reference(), interface.Message()
    state = reference.create()
    status = (reference.configure(state, problem, interface.Plan(), message) or
              reference.run(state, arguments, message))
    reference.destroy(state)
    if status != interface.OK:
        raise RuntimeError(message.text.decode())
