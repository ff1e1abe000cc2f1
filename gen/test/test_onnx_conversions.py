"""Every code of every narrow type, and every tie between two, against ONNX's reference evaluator.
That rounds with ml_dtypes, which Debian 12 lacks: `make check-onnx PYTHON=...` runs these."""
import numpy as np
import pytest
from onnx import helper

from plumbline_gen.emit import to_yaml
from plumbline_gen.importer.elements import CODE_DTYPES, PLAIN_DTYPES, bits_of, decoded

ml_dtypes = pytest.importorskip("ml_dtypes")
reference = pytest.importorskip("onnx.reference")

FLOATS = {"float16": np.float16, "bfloat16": ml_dtypes.bfloat16,
          "float8e4m3fn": ml_dtypes.float8_e4m3fn, "float8e5m2": ml_dtypes.float8_e5m2,
          "float4e2m1": ml_dtypes.float4_e2m1fn}
SMALL_FLOATS = [name for name in FLOATS if bits_of(name) <= 8]
INTEGERS = {name: getattr(np, name, None) or getattr(ml_dtypes, name) for name in CODE_DTYPES}
TYPES = {"float": np.float32, "bool": np.bool_, "int32": np.int32, "int64": np.int64,
         "float8e8m0": ml_dtypes.float8_e8m0fnu, **FLOATS, **INTEGERS}

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def every_code(element):
    if element == "bool":
        return np.array([False, True])
    bits = bits_of(element)
    return np.arange(2**bits).astype(np.uint16 if bits > 8 else np.uint8).view(TYPES[element])


def ties(element):
    """Halfway between neighbours, and between the ends and the steps that would follow them."""
    values = every_code(element).astype(np.float64)
    values = np.unique(values[np.isfinite(values)])
    values = np.concatenate([[2 * values[0] - values[1]], values, [2 * values[-1] - values[-2]]])
    return ((values[:-1] + values[1:]) / 2).astype(np.float32)


def edges(element):
    """Each code and tie with the f32 on either side, and what lies far outside."""
    points = np.concatenate([every_code(element).astype(np.float32), ties(element)])
    far = np.float32([1e-45, 1e-30, 1e6, 3e38, np.inf, np.nan])
    return np.concatenate([points, *(np.nextafter(points, np.float32(side))
                                     for side in (-np.inf, np.inf)), far, -far])


def evaluate(op, *inputs, **attributes):
    feeds = {f"x{i}": array for i, array in enumerate(inputs)}
    node = helper.make_node(op, list(feeds), ["y"], **attributes)
    return reference.ReferenceEvaluator(node).run(None, feeds)[0]


def cast(x, element, **attributes):
    return evaluate("Cast", x, to=helper.np_dtype_to_tensor_dtype(np.dtype(TYPES[element])),
                    **attributes)


def case(tools, op, x, y, x_keys, y_keys, **attributes):
    """The files hold bit patterns, as ml_dtypes saves them."""
    name = f"c{len(list(tools.folder.glob('*.npy')))}"
    np.save(tools.folder / f"{name}-x.npy", x)
    np.save(tools.folder / f"{name}-y.npy", y)
    return {"name": name, "op": op, "inputs": [{"file": f"{name}-x.npy", **x_keys}],
            "output": {"file": f"{name}-y.npy", **y_keys}, **attributes}


def cast_case(tools, x, source, target, y=None, **attributes):
    if target == "float4e2m1":
        x = x[~np.isnan(x)]  # It has no NaN, and the manual leaves that result unjudged.
    return case(tools, "Cast", x, cast(x, target, **attributes) if y is None else y,
                {"dtype": PLAIN_DTYPES[source]}, {"dtype": PLAIN_DTYPES[target]}, **attributes)


def saturations(target):
    return [{"saturate": 1}, {"saturate": 0}] if target.startswith("float8") else [{}]


def assert_all_hold(tools, cases):
    for backends in ["--backend", "ref"], []:
        records = tools.run(to_yaml(cases), *backends)
        assert len(records) >= len(cases)
        assert [(r["settings"], r.get("message"), r.get("first_bad")) for r in records
                if r["verdict"] != "pass" or r.get("unjudged")] == []


@pytest.mark.parametrize("target", FLOATS)
def test_f32_rounds_to_each_float(tools, target):
    assert_all_hold(tools, [cast_case(tools, edges(target), "float", target, **attributes)
                            for attributes in saturations(target)])


@pytest.mark.parametrize("source", [*FLOATS, "int8", "uint8", "int16", "bool"])
def test_every_code_becomes_each_float_and_a_bool(tools, source):
    assert_all_hold(tools, [cast_case(tools, every_code(source), source, target, **attributes)
                            for target in ("float", "bool", *FLOATS)
                            for attributes in saturations(target)])


@pytest.mark.parametrize("source", ["int8", "uint8", "int16", "bool"])
def test_integers_wrap(tools, source):
    assert_all_hold(tools, [cast_case(tools, every_code(source), source, target)
                            for target in ("int8", "uint8", "int16", "int32", "int64")])


@pytest.mark.parametrize("source", FLOATS)
def test_floats_are_truncated_to_integers(tools, source):
    x = every_code(source)
    wide = x.astype(np.float64)
    assert_all_hold(tools, [
        cast_case(tools, x[(wide >= np.iinfo(target).min) & (wide <= np.iinfo(target).max)], source,
                  target) for target in ("int8", "uint8", "int16", "int32")])


@pytest.mark.parametrize("element", [*INTEGERS, *SMALL_FLOATS])
def test_codes_are_quantized_and_dequantized(tools, element):
    scale, zero_point = np.float32(0.25), int(element in INTEGERS)
    parameters = np.array(scale), np.array(zero_point).astype(TYPES[element])
    keys = {"dtype": CODE_DTYPES.get(element) or PLAIN_DTYPES[element], "scale": float(scale),
            **({"zero_point": zero_point} if zero_point else {})}
    codes, x = every_code(element), (edges(element) - zero_point) * scale
    if not element.startswith("float8"):
        x = x[abs(x) < 2**24]  # No NaN; and the reference goes through int32.
    assert_all_hold(tools, [
        case(tools, "DequantizeLinear", codes, evaluate("DequantizeLinear", codes, *parameters),
             keys, {"dtype": "f32"}),
        *(case(tools, "QuantizeLinear", x, evaluate("QuantizeLinear", x, *parameters, **attributes),
               {"dtype": "f32"}, keys, **attributes) for attributes in saturations(element))])


@pytest.mark.parametrize("target", FLOATS)
def test_every_tie_that_goes_to_the_odd_code_fails(tools, target):
    x = ties(target)[1:-1]
    odd = (2 * x.astype(np.float64) - cast(x, target).astype(np.float64)).astype(TYPES[target])
    [record] = tools.run(to_yaml([cast_case(tools, x, "float", target, odd)]), "--backend", "ref")
    assert (record["reason"], record["bad"]) == ("known-answer", x.size)


@pytest.mark.parametrize("element", [*FLOATS, *INTEGERS, "float8e8m0"])
def test_the_importer_reads_every_code(element):
    codes = every_code(element)
    tensor = pytest.importorskip("onnx.numpy_helper").from_array(codes)
    np.testing.assert_array_equal(decoded(element, tensor.raw_data, codes.size).astype(np.float64),
                                  codes.astype(np.float64))
