"""A model file and its stored tensors."""
import functools
import math
import os
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError

from ..errors import BadInput
from . import wire
from .elements import Array, bits_of, decoded, element_named
from .values import Value

# Protobuf's own limit. Larger models keep their weights in files of their own.
MOST_BYTES = 2**31
_LFS_POINTER = b"version https://git-lfs"
# Where a tensor without raw_data keeps its numbers. The other types are bit patterns in int32_data.
_TYPED_FIELDS = {"float": ("float_data", "f4"), "double": ("double_data", "f8"),
                 "int64": ("int64_data", "i8"), "uint32": ("uint64_data", "u4"),
                 "uint64": ("uint64_data", "u8")}


def load_model(path: Path) -> Any:
    """Its long tensors stay in the file."""
    model = onnx.ModelProto()
    try:
        with open(path, "rb") as file:
            if path.stat().st_size >= MOST_BYTES:
                raise BadInput(f"{path} is not an ONNX model: those are under 2 GiB")
            if file.read(len(_LFS_POINTER)) == _LFS_POINTER:
                raise BadInput(f"{path} is a Git LFS pointer; `git lfs pull` fetches the model")
            model.ParseFromString(wire.without_weights(file))
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror or error}") from error
    except (DecodeError, RecursionError, ValueError) as error:
        raise BadInput(f"{path} is not an ONNX model, or is cut short") from error
    if not model.graph.node:
        raise BadInput(f"{path} is not an ONNX model, or its graph has no nodes")
    return model


def _external_content(tensor: Any, model: Path, length: int) -> tuple[str, bytes]:
    entries = {entry.key: str(entry.value) for entry in tensor.external_data}
    location = entries.get("location", "")
    if os.path.isabs(location) or ".." in Path(location).parts:
        raise BadInput(f"the external data of '{tensor.name}' lies outside the model's folder")
    source = model if location == wire.OWN_FILE else model.parent / location
    if not os.path.isfile(source):
        raise BadInput(f"'{tensor.name}' is needed, but its external data is missing: {source}")
    try:
        with open(source, "rb") as file:
            file.seek(int(entries.get("offset", 0)))
            return str(source), file.read(min(length, int(entries.get("length", 0)) or length))
    except (OSError, OverflowError, ValueError) as error:
        raise BadInput(f"cannot read '{tensor.name}' from {source}: {error}") from error


def _own_content(tensor: Any, element: str, bits: int) -> bytes:
    field, kind = _TYPED_FIELDS.get(element, ("int32_data", f"u{max(bits // 8, 1)}"))
    return bytes(tensor.raw_data) or np.array(getattr(tensor, field)).astype(kind).tobytes()


def _read(tensor: Any, model: Path) -> Array:
    element, count = element_named(tensor.data_type), math.prod(tensor.dims)
    bits = bits_of(element)
    assert bits
    length = -(-count * bits // 8)
    source, content = (_external_content(tensor, model, length)
                       if tensor.data_location == onnx.TensorProto.EXTERNAL
                       else ("the model", _own_content(tensor, element, bits)))
    if len(content) != length:
        raise BadInput(f"cannot read '{tensor.name}' from {source}: it has {len(content)} bytes, "
                       f"and its shape needs {length}")
    return decoded(element, content, count).reshape(tuple(tensor.dims))


def stored_value(name: str, tensor: Any, model: Path) -> Value:
    """`model` is the file that the tensor came from."""
    if any(extent < 0 for extent in tensor.dims):
        raise BadInput(f"the stored tensor '{name}' has a negative extent")
    return Value(name, element_named(tensor.data_type), tuple(tensor.dims), constant=True,
                 read=functools.cache(lambda: _read(tensor, model)))
