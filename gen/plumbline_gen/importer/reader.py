"""A model file, its stored tensors, and the extents that the user gives to its inputs."""
import functools
import os
import shlex
from pathlib import Path
from typing import Any, Mapping, Optional

import onnx
from google.protobuf.message import DecodeError
from onnx import numpy_helper

from ..errors import BadInput
from .values import Array, Value, element_named

# Protobuf's own limit. Larger models keep their weights in files of their own.
MOST_BYTES = 2**31


def load_model(path: Path) -> Any:
    model = onnx.ModelProto()
    try:
        if path.stat().st_size >= MOST_BYTES:
            raise BadInput(f"{path} is not an ONNX model: those are under 2 GiB")
        content = path.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from error
    if content.startswith(b"version https://git-lfs"):
        raise BadInput(f"{path} is a Git LFS pointer; `git lfs pull` fetches the model")
    try:
        model.ParseFromString(content)
    except DecodeError as error:
        raise BadInput(f"{path} is not an ONNX model, or is cut short") from error
    if not model.graph.node:
        raise BadInput(f"{path} is not an ONNX model, or its graph has no nodes")
    return model


def _read(tensor: Any, folder: Path) -> Array:
    source = "the model"
    if tensor.data_location == onnx.TensorProto.EXTERNAL:
        location = next((str(e.value) for e in tensor.external_data if e.key == "location"), "")
        source = str(folder / location)
        if os.path.isabs(location) or ".." in Path(location).parts:
            raise BadInput(f"the external data of '{tensor.name}' lies outside the model's folder")
        if not os.path.isfile(source):
            raise BadInput(f"'{tensor.name}' is needed, but its external data is missing: {source}")
    try:
        array: Array = numpy_helper.to_array(tensor, str(folder))
    except (OSError, ValueError, TypeError, onnx.checker.ValidationError) as error:
        raise BadInput(f"cannot read '{tensor.name}' from {source}: {error}") from error
    return array


def stored_value(name: str, tensor: Any, folder: Path) -> Value:
    if any(extent < 0 for extent in tensor.dims):
        raise BadInput(f"the stored tensor '{name}' has a negative extent")
    return Value(name, element_named(tensor.data_type), tuple(tensor.dims), constant=True,
                 read=functools.cache(lambda: _read(tensor, folder)))


def _symbols(info: Any) -> list[Optional[str]]:
    """For each axis, the name by which --dim sets it, or None if it is fixed."""
    return [None if dim.HasField("dim_value") and dim.dim_value >= 0
            else str(dim.dim_param) if dim.dim_param not in ("", "?") else f"{info.name}:{axis}"
            for axis, dim in enumerate(info.type.tensor_type.shape.dim)]


def declared_value(info: Any, dims: Mapping[str, int]) -> Value:
    tensor = info.type.tensor_type
    value = Value(info.name, element_named(tensor.elem_type))
    symbols = _symbols(info)
    if tensor.HasField("shape") and all(name is None or name in dims for name in symbols):
        value.extents = tuple(dim.dim_value if name is None else dims[name]
                              for name, dim in zip(symbols, tensor.shape.dim))
    return value


def check_dims(inputs: list[Any], dims: Mapping[str, int]) -> None:
    """The user must set each symbolic extent of the inputs, and no other."""
    symbols = list(dict.fromkeys(name for info in inputs for name in _symbols(info) if name))
    for name in dims:
        if name not in symbols:
            raise BadInput(f"--dim {name}: the model's inputs have no such extent; they have "
                           + (", ".join(symbols) or "only fixed ones"))
    unset = [name for name in symbols if name not in dims]
    if unset:
        raise BadInput("the model's inputs have symbolic extents; set them, as in "
                       + " ".join("--dim " + shlex.quote(f"{name}=1") for name in unset))
