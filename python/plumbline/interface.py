"""The structs of plumbline.h, each as far as it is used here. They only ever grow at their ends."""
from ctypes import (CFUNCTYPE, POINTER, Structure, c_char, c_char_p, c_double, c_float, c_int,
                    c_int32, c_int64, c_uint32, c_uint64, c_void_p)

VERSION = 1
OK, UNSUPPORTED, INVALID, FAILED = range(4)
INTS, FLOATS, TEXT = range(3)
NHWC = 1
ATTRIBUTE_LIST = 1
RUN_SAME_WEIGHTS = 1
FEATURES = {"more_types": 1, "mixed_types": 2, "block_scales": 4, "several_outputs": 8,
            "more_forms": 16, "refuses_in_run": 32}
DTYPES = ("f32 f16 s32 qu8 qs8 s64 bf16 f8e4m3 f8e5m2 f4e2m1 bool s8 u8 s16 qs16 qs4 qu4 qs2 qu2"
          .split())
SCALE_DTYPES = "f32 f16 bf16 e8m0".split()
Extents = c_int64 * 8


class Message(Structure):
    _fields_ = [("text", c_char * 256)]


class Tensor(Structure):
    _fields_ = [("size", c_uint64), ("dtype", c_int), ("layout", c_int), ("rank", c_int32),
                ("flags", c_uint32), ("shape", Extents), ("strides", Extents),
                ("padding", c_int64 * 4), ("scale_count", c_int64), ("scales", POINTER(c_float)),
                ("zero_points", POINTER(c_int32)), ("quantized_axis", c_int32),
                ("block_size", c_int64), ("offsets", POINTER(c_float)), ("scale_dtype", c_int)]


class Attribute(Structure):
    _fields_ = [("size", c_uint64), ("name", c_char_p), ("kind", c_int), ("count", c_int64),
                ("ints", POINTER(c_int64)), ("floats", POINTER(c_double)), ("text", c_char_p),
                ("flags", c_uint32)]


Attributes = POINTER(POINTER(Attribute))


class Resolved(Structure):
    _fields_ = [("size", c_uint64), ("attribute_count", c_int32), ("attributes", Attributes)]


class Region(Structure):
    _fields_ = [("start", Extents), ("shape", Extents)]


class Step(Structure):
    _fields_ = [("size", c_uint64), ("op", c_char_p), ("first_input", c_int32),
                ("input_count", c_int32), ("attribute_count", c_int32), ("attributes", Attributes),
                ("resolved", POINTER(Resolved))]


class Problem(Structure):
    _fields_ = [("size", c_uint64), ("op", c_char_p), ("input_count", c_int32),
                ("output_count", c_int32), ("attribute_count", c_int32), ("threads", c_int32),
                ("inputs", POINTER(POINTER(Tensor))), ("outputs", POINTER(POINTER(Tensor))),
                ("attributes", Attributes), ("region", POINTER(Region)),
                ("resolved", POINTER(Resolved)), ("step_count", c_int32),
                ("steps", POINTER(POINTER(Step)))]


class Plan(Structure):
    _fields_ = [("size", c_uint64), ("workspace_bytes", c_uint64), ("input_padding", c_void_p),
                ("output_padding", c_void_p), ("allows_in_place", c_int32)]


class Arguments(Structure):
    _fields_ = [("size", c_uint64), ("inputs", POINTER(c_void_p)), ("outputs", POINTER(c_void_p)),
                ("workspace", c_void_p), ("executor", c_void_p), ("flags", c_uint32)]


Task = CFUNCTYPE(None, c_void_p, c_int64, c_int32)
ParallelFor = CFUNCTYPE(None, c_void_p, c_int64, Task, c_void_p)


class Executor(Structure):
    _fields_ = [("size", c_uint64), ("threads", c_int32), ("flags", c_uint32),
                ("parallel_for", ParallelFor)]


class Declaration(Structure):
    _fields_ = [("name", c_char_p), ("value", c_char_p)]


Create = CFUNCTYPE(c_void_p)
Configure = CFUNCTYPE(c_int, c_void_p, POINTER(Problem), POINTER(Plan), POINTER(Message))
Run = CFUNCTYPE(c_int, c_void_p, POINTER(Arguments), POINTER(Message))
Destroy = CFUNCTYPE(None, c_void_p)


class Table(Structure):
    """plumb_backend"""
    _fields_ = [("size", c_uint64), ("interface_version", c_uint32), ("name", c_char_p),
                ("description", c_char_p), ("declarations", POINTER(Declaration)),
                ("probe", c_void_p), ("create", Create), ("configure", Configure), ("run", Run),
                ("destroy", Destroy), ("features", c_uint64)]
