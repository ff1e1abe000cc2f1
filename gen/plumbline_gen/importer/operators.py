"""What Plumbline's operators take. A test holds this table to the driver's registry."""
from dataclasses import dataclass

REAL = ("f32", "f16")
CODES = ("qu8", "qs8")
_SCALED = REAL + CODES
_NUMERIC = REAL + ("s32",) + CODES


@dataclass(frozen=True)
class Operator:
    dtypes: tuple[str, ...]  # Of the first input.
    attributes: tuple[str, ...]
    # It computes nothing new, so on plain 8-bit integers it does what it does on codes.
    selects: bool


def _rows(names: str, dtypes: tuple[str, ...], attributes: str = "",
          selects: bool = False) -> dict[str, Operator]:
    return dict.fromkeys(names.split(), Operator(dtypes, tuple(attributes.split()), selects))


_WINDOW = "auto_pad dilations kernel_shape pads strides "
_AXES = "axes keepdims noop_with_empty_axes"

OPERATORS = {
    **_rows("Conv", _SCALED, _WINDOW + "group clamp"),
    **_rows("ConvTranspose", _SCALED, _WINDOW + "group clamp output_padding output_shape"),
    **_rows("Gemm", _NUMERIC, "alpha beta transA transB clamp"),
    **_rows("MaxPool", _SCALED, _WINDOW + "ceil_mode", selects=True),
    **_rows("AveragePool", _SCALED, _WINDOW + "ceil_mode count_include_pad"),
    **_rows("LpPool", _SCALED, _WINDOW + "ceil_mode count_include_pad p mean"),
    **_rows("GlobalMaxPool", _SCALED, selects=True),
    **_rows("ReduceMax ReduceMin", _NUMERIC, _AXES, selects=True),
    **_rows("ReduceSum ReduceMean ReduceProd ReduceL2 ReduceSumSquare", _NUMERIC, _AXES),
    **_rows("ArgMax ArgMin", _NUMERIC, "axis keepdims select_last_index", selects=True),
    **_rows("Softmax LogSoftmax", _SCALED, "axis"),
    **_rows("BatchNormalization", REAL, "epsilon momentum training_mode"),
    **_rows("InstanceNormalization", REAL, "epsilon"),
    **_rows("LayerNormalization RMSNormalization", REAL, "axis epsilon stash_type"),
    **_rows("LRN", REAL, "size alpha beta bias"),
    **_rows("LpNormalization", REAL, "axis p"),
    **_rows("MatMul Add Sub Mul Div Pow PRelu Abs Neg Cast", _NUMERIC),
    **_rows("Min Max Relu", _NUMERIC, selects=True),
    **_rows("Clip", _NUMERIC, "min max", selects=True),
    **_rows("LeakyRelu Elu", _SCALED, "alpha"),
    **_rows("GlobalAveragePool Sigmoid Tanh HardSwish Exp Log Sqrt Floor", _SCALED),
    **_rows("Gelu", _SCALED, "approximate"),
    **_rows("Resize", _NUMERIC, "scales sizes axes mode coordinate_transformation_mode "
            "nearest_mode keep_aspect_ratio_policy antialias exclude_outside cubic_coeff_a "
            "extrapolation_value", selects=True),
    **_rows("Pad", _NUMERIC, "mode pads constant_value axes", selects=True),
    **_rows("Transpose", _NUMERIC, "perm", selects=True),
    **_rows("Concat Gather", _NUMERIC, "axis", selects=True),
    **_rows("Slice", _NUMERIC, "starts ends axes steps", selects=True),
    **_rows("Reshape", _NUMERIC, "shape allowzero", selects=True),
    **_rows("DepthToSpace", _NUMERIC, "blocksize mode", selects=True),
    **_rows("SpaceToDepth", _NUMERIC, "blocksize", selects=True),
    **_rows("QuantizeLinear", REAL),
    **_rows("DequantizeLinear", CODES),
}

PRODUCTS = ("Conv", "ConvTranspose", "Gemm", "MatMul")

# The values of an attribute that Plumbline does not implement.
REFUSED = {
    "mode": ("cubic",),
    "coordinate_transformation_mode": ("tf_crop_and_resize", "tf_half_pixel_for_nn"),
    "antialias": (1,),
    "training_mode": (1,),
    "stash_type": (10, 11, 16),
}

MOST_INPUTS = 16
MOST_RANK = 8
MOST_SPATIAL_AXES = 3
MOST_ELEMENTS = 2**48
