"""A model file without its weights. Protobuf would load them all, so they are cut from the bytes
before it sees them, and each tensor is told where in the file its own lie."""
import os
from typing import BinaryIO, Iterator, Mapping, Optional

import onnx

# A shorter message stays as it is.
LEAST_CUT = 4096
# The `location` of external data that lies in the model's own file. No path can be this.
OWN_FILE = "\0"

_VARINT, _LENGTH_DELIMITED = 0, 2
_FIXED_BYTES = {1: 8, 5: 4}
# For each kind of message, the fields on the way to a tensor, by their numbers in onnx.proto.
_CHILDREN: Mapping[str, Mapping[int, str]] = {
    "model": {7: "graph"}, "graph": {1: "node", 5: "tensor"}, "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph"}, "tensor": {}}
# raw_data, and float_data, which is packed into the same bytes.
_CONTENT_FIELDS = (9, 4)


def _read_varint(file: BinaryIO) -> int:
    number = 0
    for shift in range(0, 70, 7):
        byte = file.read(1)
        if not byte:
            break
        number |= (byte[0] & 127) << shift
        if byte[0] < 128:
            return number
    raise ValueError("a number has no end")


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _fields(file: BinaryIO, start: int, end: int) -> Iterator[tuple[int, int, Optional[int], int]]:
    """Each field's number, its start, the start of its content if it has a length, and its end."""
    while start < end:
        file.seek(start)
        number, kind = divmod(_read_varint(file), 8)
        if kind not in (_VARINT, _LENGTH_DELIMITED, *_FIXED_BYTES):
            raise ValueError("a field is of no known kind")
        length = _FIXED_BYTES[kind] if kind in _FIXED_BYTES else _read_varint(file)
        content = file.tell()
        after = content + (0 if kind == _VARINT else length)
        if after > end:
            raise ValueError("a field passes the end of its message")
        yield number, start, content if kind == _LENGTH_DELIMITED else None, after
        start = after


def _reference(offset: int, length: int) -> bytes:
    tensor = onnx.TensorProto(data_location=onnx.TensorProto.EXTERNAL)
    for key, value in ("location", OWN_FILE), ("offset", offset), ("length", length):
        tensor.external_data.add(key=key, value=str(value))
    return bytes(tensor.SerializeToString())


def _stripped(file: BinaryIO, message: str, start: int, end: int) -> bytes:
    parts = []
    references = []
    for number, first, content, after in _fields(file, start, end):
        is_long = content is not None and after - content >= LEAST_CUT
        if content and is_long and message == "tensor" and number in _CONTENT_FIELDS:
            references.append(_reference(content, after - content))
        elif content and is_long and number in _CHILDREN[message]:
            child = _stripped(file, _CHILDREN[message][number], content, after)
            parts += [_varint(8 * number + _LENGTH_DELIMITED), _varint(len(child)), child]
        else:
            file.seek(first)
            parts.append(file.read(after - first))
    # Of a field that comes twice the last counts, and a tensor may say that it is not external.
    return b"".join(parts + references)


def without_weights(file: BinaryIO) -> bytes:
    """Raises ValueError if the file is no message."""
    return _stripped(file, "model", 0, os.fstat(file.fileno()).st_size)
