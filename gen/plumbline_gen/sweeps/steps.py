"""Fused steps, after a product or an element-wise operator. Each result has M rows of N columns."""
from dataclasses import dataclass, field
from typing import Any

from ..emit import Case
from .curves import ATTRIBUTES
from .elementwise import ACTIVATIONS
from .form import (FILLS, LAYOUTS, LIFECYCLES, MEMORY, REALS, SCHEDULES, STRESS_FILLS, TAILS,
                   THREADS, Form, Keys, slow)
from .sizes import PAST_16_BITS, PAST_BLOCKS

Chain = list[Keys]

BINARY = ["Add", "Sub", "Mul", "Div", "Min", "Max", "PRelu"]
OF_POSITIVES = ["Log", "Sqrt"]


def _step(op: str, *inputs: Any, **attributes: Any) -> Keys:
    return {"op": op, **({"inputs": list(inputs)} if inputs else {}), **attributes}


@dataclass(frozen=True)
class Head:
    """The operator before the steps."""

    form: Form
    inputs: list[Any]
    # Shapes of a step's operand: like the result, with a value for each column, and for each row.
    whole: list[Any] = field(default_factory=lambda: ["M", "N"])
    columns: list[Any] = field(default_factory=lambda: ["N"])
    rows: list[Any] = field(default_factory=lambda: ["M", 1])
    fixed: Keys = field(default_factory=dict)
    varied: Keys = field(default_factory=dict)

    @property
    def depths(self) -> Keys:
        """A step must wait for the last block of a sum."""
        return {"K": [7, 643]} if self.form.sums else {}

    def case(self, theme: str, about: str, chains: list[Chain], matrix: Keys, **fixed: Any) -> Case:
        usual = {"inputs": self.inputs, "M": 5, "N": 19, **dict.fromkeys(self.depths, 7),
                 **self.fixed}
        return self.form.small(f"steps-{theme}", about, {"then": chains, **matrix}, **{
            **{key: value for key, value in usual.items() if key not in matrix}, **fixed})


def _image(form: Form, inputs: list[Any], **fixed: Any) -> Head:
    """Its columns are channels."""
    return Head(form, inputs, [2, "N", 2, "M"], ["N", 1, 1], ["M"], fixed, {"layout": LAYOUTS})


def _single_steps(of: Head) -> list[Chain]:
    unary = [[*[_step("Abs")] * (op in OF_POSITIVES),
              _step(op, **{key: values[-1] for key, values in attributes.items()})]
             for op, attributes in {**ACTIVATIONS, **ATTRIBUTES}.items()]
    return [*unary, *([_step(op, of.whole)] for op in BINARY),
            [_step("Mod", of.whole, fmod=1)], [_step("Pow", {"shape": [], "data": [2]})]]


def _element_chains(of: Head) -> list[Chain]:
    bias = _step("Add", of.columns)
    return [
        [bias, _step("Relu")],
        [bias, _step("Gelu", approximate="tanh"), _step("Add", of.whole)],
        [_step("Swish"), _step("Mul", of.whole)],
        # The same operator twice, with other attributes and operands; and order that matters.
        [_step("LeakyRelu", alpha=0.5), _step("Sub", of.rows), _step("LeakyRelu", alpha=-2),
         _step("Sub", of.columns)],
        [_step("Mul", []), _step("Softsign"), bias, _step("Clip", min=-1, max=2), _step("Neg"),
         _step("Max", of.rows), _step("Tanh"), _step("Mul", of.whole)]]


def _row_chains(of: Head) -> list[Chain]:
    last = of.whole[-1:]
    return [[_step("Softmax")], [_step("Mul", []), _step("Add", of.whole), _step("Softmax")],
            [_step("Add", of.whole), _step("LayerNormalization", last, last), _step("Relu")],
            [_step("RMSNormalization", last, epsilon=0.25)], [_step("LogSoftmax", axis=-2)],
            [_step("LpNormalization")]]


def _channel_chains() -> list[Chain]:
    """For an image of N channels."""
    scale = bias = mean = variance = ["N"]
    return [[_step("BatchNormalization", scale, bias, mean, variance), _step("Relu")],
            [_step("InstanceNormalization", scale, bias), _step("LeakyRelu")],
            [_step("GroupNormalization", scale, bias, num_groups=2), _step("Swish")]]


def _settings(of: Head, chains: list[Chain]) -> list[Case]:
    settings: Keys = {"memory": MEMORY, "lifecycle": LIFECYCLES + ["inplace"] * of.form.in_place,
                      "schedule": SCHEDULES, "threads": [1, 3, 19]}
    rank = len(of.whole)
    regions = [{"start": [0, 1, 1, 2][-rank:], "shape": [1, 3, 2, 9][-rank:]},
               {"start": [0, 4, 0, 17][-rank:], "shape": [9, 99, 9, 99][-rank:]}]
    return [
        of.case("placements", "Steps in each memory mode and lifecycle, and in a replay.",
                chains[:2], {**settings, **of.varied}, N=35),
        of.case("regions", "Steps on a part of the result.", chains[:2], {"region": regions}),
        slow(of.case("settings", "Each chain with each setting, type and fill.", chains,
                     {**settings, "threads": THREADS, "fill": FILLS + STRESS_FILLS, **of.varied,
                      "dtype": REALS, "M": [1, 19], "N": [3, 71], **of.depths})),
        slow(of.case("tiles", "Each chain on both sides of the tiles.", chains,
                     {"M": "1..17", "N": TAILS, "dtype": REALS, "fill": FILLS, **of.varied})),
        slow(of.case("sizes", "Each chain with each extent past the blocks and past 2^16.", chains,
                     {"M": [2, *PAST_BLOCKS], "N": [3, *PAST_BLOCKS, PAST_16_BITS],
                      "dtype": REALS, "threads": [1, 3], **of.varied}, memory="dense",
                     exclude=[{"M": PAST_BLOCKS, "N": [PAST_BLOCKS[-1], PAST_16_BITS]},
                              {"M": PAST_BLOCKS[-1], "N": PAST_BLOCKS[0]}]))]


def _mixed(of: Head, depth_axis: int) -> list[Case]:
    first, weights, *_ = of.inputs
    blocks = {"shape": weights, "dtype": "qs4", "axis": depth_axis, "block_size": 32,
              "scale_dtype": "f16"}
    operands = [[{"shape": first, "dtype": "f32"}, blocks],
                *([{"shape": shape, "dtype": name} for shape in (first, weights)]
                  for name in ("qs8", "bf16"))]
    operand = {"shape": of.whole, "dtype": "qu8"}
    chains = [_element_chains(of)[0], [_step("Add", operand), _step("HardSwish")]]
    return [of.case("mixes", "Steps after narrow operands, with codes as an operand or a result.",
                    chains, {"inputs": operands, "M": [1, 9], "K": [71], "output": [
                        {"dtype": name} for name in ("f32", "f16", "qs8")]}, dtype=None)]


def _after_a_product(of: Head, depth_axis: int) -> list[Case]:
    chains = _element_chains(of)
    each = of.case("each", "Each element-wise operator as a step.", _single_steps(of),
                   {"N": [35]})
    operands = [[_step("Sub", shape)] for shape in ([], of.columns, of.rows, of.whole)]
    return [
        each if of.form.op == "MatMul" else slow(each),
        slow(of.case("each-type", "The same in each type, with each fill.", _single_steps(of),
                     {"dtype": REALS, "fill": FILLS + STRESS_FILLS, "N": [3, 35], **of.varied})),
        of.case("chains", "Up to eight steps, after short and long sums.", chains,
                {"M": [1, 19], "N": [3, 35], **of.depths, "dtype": REALS, "fill": FILLS,
                 **of.varied}),
        of.case("tails", "Steps in each remainder of a tile.", chains[1:2],
                {"N": ["1..9", "15..17", 33], "M": [7]}),
        of.case("whole-tiles", "Steps after one row, one column, and tiles with no remainder.",
                chains[:1], {"M": [1, 8, 48], "N": [1, 16, 64], **of.varied}, K=32),
        of.case("operands", "Each way that an operand broadcasts, in a square result too.",
                operands, {"M": [19, 131], "N": [19, 287], **of.varied}, fill="exact",
                cover=3, exclude=[{"M": 131, "N": 287}]),
        of.case("short-sums", "Steps still apply to a sum of one term, or of none.", chains[:1],
                {"K": [0, 1]}, invalid="skip"),
        of.case("rows", "Softmax and normalizations, which need a whole row of the product.",
                _row_chains(of), {"M": [2, 19], "N": [5, 287], "dtype": REALS[:2], **of.varied}),
        *_mixed(of, depth_axis), *_settings(of, [chains[1], _row_chains(of)[2], *chains[2:],
                                                 *_row_chains(of)[:2]])]


def _convolution_paths(form: Form) -> list[Case]:
    """Each form that gets a kernel of its own must apply the steps too."""
    def filters(outputs: str, inputs: str, taps: int, groups: str = "1") -> list[Any]:
        first, second = (outputs, inputs) if form.op == "Conv" else (inputs, outputs)
        return [f"{groups}*{first}", second, taps, taps]

    paths: dict[str, tuple[str, list[Any], Keys]] = {
        "depthwise": ("N", filters("1", "1", 3, "N"), {"group": "N"}),
        "pointwise": ("16", filters("N", "16", 1), {}),
        "first-layer": ("3", filters("N", "3", 3), {}),
        "groups": ("8", filters("N", "4", 2, "2"), {"group": 2})}
    cases = []
    for theme, (channels, weights, fixed) in paths.items():
        head = _image(form, [[1, channels, 5, "M"], weights], K=None, M=17, **fixed)
        bias = _step("Add", ["2*N" if theme == "groups" else "N", 1, 1])
        cases.append(head.case(
            theme, "Steps after another form of convolution, in whole vectors too.",
            [[bias, _step("Relu")]],
            {"N": [3, 8, 16, 35], "layout": LAYOUTS, "strides": [None, [2, 2]]}, cover=3))
    return cases


def _after_an_element(of: Head, chains: list[Chain]) -> list[Case]:
    return [of.case("chains", "The usual chains, in each type, on short and long rows.", chains,
                    {"M": [1, 5], "N": [3, 71, 1030], "dtype": REALS,
                     "fill": ["random", "special", "offset"], **of.varied}),
            *_settings(of, chains)]


def cases_for(form: Form) -> list[Case]:
    matrix = ["M", "N"]
    plain = Head(form, [matrix])
    if form.op == "MatMul":
        batched = Head(form, [[2, 3, "M", "K"], [2, 3, "K", "N"]], [2, 1, "M", "N"])
        return [*_after_a_product(Head(form, [["M", "K"], ["K", "N"]]), 0),
                batched.case("batches", "Operands that broadcast over some of a batch.",
                             [_element_chains(batched)[1], _row_chains(batched)[1]],
                             {"layout": LAYOUTS, "M": [1, 9]})]
    if form.op == "Gemm":
        head = Head(form, [["M", "K"], ["N", "K"], ["N"]], fixed={"transB": 1},
                    varied={"alpha": [None, 2], "clamp": [None, [-2, 3]]})
        turned = Head(form, [["K", "M"], ["K", "N"], matrix], fixed={"transA": 1})
        return [*_after_a_product(head, 1),
                turned.case("transposed", "Steps after a turned first operand and a whole addend.",
                            _element_chains(head)[:2], {"M": [1, 19], "beta": [None, 0, 3]})]
    if form.op in ("Conv", "ConvTranspose"):
        depth_axis = int(form.op == "Conv")
        weights = ["N", "K", 1, 3] if depth_axis else ["K", "N", 1, 3]
        head = _image(form, [[2, "K", 2, "M"], weights, ["N"]], pads=[0, 1, 0, 1])
        return [*_after_a_product(head, depth_axis), *_convolution_paths(form),
                head.case("channels", "Normalizations of the channels, and their activations.",
                          _channel_chains(), {"N": [2, 38], "dtype": REALS, "layout": LAYOUTS})]
    if form.op == "Add":
        return _after_an_element(Head(form, [matrix, matrix]), [
            [_step("RMSNormalization", ["N"])], [_step("LayerNormalization", ["N"], ["N"])],
            [_step("Relu")], [_step("Softmax")]])
    if form.op in ("Swish", "Gelu"):
        return _after_an_element(plain, [[_step("Mul", matrix)],
                                         [_step("Mul", ["N"]), _step("Add", matrix)]])
    if form.op in ("RMSNormalization", "LayerNormalization"):
        return _after_an_element(Head(form, [matrix, ["N"]]), [
            [_step("Mul", ["N"]), _step("Add", matrix)], [_step("Swish")]])
    if form.op in ("BatchNormalization", "GroupNormalization"):
        is_grouped = form.op == "GroupNormalization"
        head = _image(form, [[2, "N", 2, "M"], *[["N"]] * (2 if is_grouped else 4)],
                      **({"num_groups": 1} if is_grouped else {}))
        return _after_an_element(head, [[_step("Swish")],
                                        [_step("Add", head.whole), _step("Relu")]])
    return []
