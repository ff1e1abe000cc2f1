"""What a function is given, and what it may answer."""
import json
from pathlib import Path

import pytest

RELU = """
    op: Relu
    inputs: [[2, 3, 2, W]]
    fill: random
    matrix: {W: [1, 5], layout: [nchw, nhwc], memory: [dense, padded, far]}
    """


def verdicts(records):
    return {record["verdict"] for record in records}


def only(records):
    record, = records
    return record


@pytest.mark.parametrize("function", ["def Relu(x, *, out): np.maximum(x, 0, out=out)",
                                      "def Relu(x): return np.maximum(x, 0)"])
def test_it_writes_or_returns_in_every_placement(run, function):
    records = run(f"import numpy as np\n{function}", RELU, "--strict")
    assert len(records) == 12 and verdicts(records) == {"pass"}


def test_the_views_have_the_harness_strides(run):
    record = only(run("def Relu(x): raise ValueError(x.shape, x.strides, x.flags.owndata)",
                      "{op: Relu, inputs: [[2, 3, 4, 5]], layout: nhwc, fill: exact}", status=1))
    assert "((2, 3, 4, 5), (240, 4, 60, 12), False)" in record["message"]


@pytest.mark.parametrize("function, reason, words", [
    ("def Relu(x): return abs(x)", "mismatch", ""),
    ("def Relu(x, *, out): return x.clip(0)", "unwritten", ""),
    ("def Relu(x): return x.clip(0, out=x)", "clobber", ""),
    ("def Relu(x): return x.clip(0)[0]", "crash", "the shape (7,), and the output (3, 7)"),
    ("def Relu(x): pass", "crash", "returned nothing"),
    ("def Relu(x): raise SystemExit(0)", "crash", "SystemExit"),
    ("Relu = 3", "crash", "not a callable"),
])
def test_a_wrong_function_fails(run, function, reason, words):
    record = only(run(function, "{op: Relu, inputs: [[3, 7]], fill: random}", status=1))
    assert record["reason"] == reason and words in record["message"]


def test_an_exception_comes_with_its_traceback(run):
    record = only(run("def inner(): return 1 // 0\ndef Relu(x): return inner()",
                      "{op: Relu, inputs: [[3]], fill: exact}", status=1))
    assert "ZeroDivisionError" in record["message"]
    assert 'mine.py", line 1, in inner' in record["printed"]
    assert "plumbline/" not in record["printed"]


@pytest.mark.parametrize("function, case, why", [
    ("", "op: Abs, inputs: [[3]]", "no function Abs"),
    ("def Abs(x): raise NotImplementedError('not yet')", "op: Abs, inputs: [[3]]", "not yet"),
    ("def Elu(x): 1 / 0", "op: Elu, inputs: [[3]], alpha: 2", "the attribute alpha"),
    ("def Abs(x): 1 / 0", "op: Abs, inputs: [[3]], dtype: qu8", "qu8"),
    ("def Abs(x): 1 / 0", "op: Abs, inputs: [[3]], then: [{op: Neg}]", "fused"),
    ("def Gemm(a, b, alpha=1): 1 / 0", "op: Gemm, inputs: [[1, 1], [1, 1], [1]]", "3 inputs"),
    ("def Gemm(a, b, c): 1 / 0", "op: Gemm, inputs: [[1, 1], [1, 1]]", "needs c"),
    ("def MatMul(a, b): 1 / 0", "op: MatMul, inputs: [[1, 1], {shape: [1, 1], dtype: f16}]",
     "MIXED_TYPES"),
    ("def Add(a, b): 1 / 0", "op: Add, inputs: [[2], [3]], invalid: reject", "invalid"),
    *[(f"import numpy as np\ndef TopK(x, *, k{rest}", "op: TopK, inputs: [[3]], k: 1", "output")
      for rest in ("): return x[:1]", ", out): out[...] = 0", ", out): np.abs(x, out=out)",
                   ", out): out.shape")],
])
def test_what_it_does_not_take_is_unsupported(run, function, case, why):
    records = run(function, f"{{{case}}}", status=1)
    assert verdicts(records) == {"unsupported"} and why in records[0]["message"]


def test_attributes_are_stated_or_else_resolved_where_the_function_has_no_default(run):
    record = only(run("""
        def MaxPool(x, *, kernel_shape, auto_pad, pads, strides, ceil_mode="own", resolved,
                    threads):
            raise ValueError(kernel_shape, auto_pad, pads, strides, ceil_mode, resolved["auto_pad"],
                             threads)
        """, """{op: MaxPool, inputs: [[1, 1, 5]], kernel_shape: [2], auto_pad: SAME_LOWER,
                 threads: 3, fill: exact}""", status=1))
    assert "([2], 'SAME_LOWER', [1, 0], [1], 'own', 'NOTSET', 3)" in record["message"]


def test_a_refusal_by_the_function_is_fitted(run):
    records = run("""
        def Relu(x):
            if not x.flags.c_contiguous or x.dtype != "float32":
                raise NotImplementedError
            return x.clip(0)
        """, """
        op: Relu
        inputs: [[2, 3, 2, W]]
        layout: nhwc
        memory: padded
        cover: 2
        fill: random
        matrix: {W: [2, 3, 5, 7], dtype: [f32, f16], lifecycle: [once, reconfigure]}
        """)
    passed = [record for record in records if record["verdict"] == "pass"]
    assert {record["settings"]["inputs"][0]["shape"][3] for record in passed} == {2, 3, 5, 7}
    assert all({"memory", "layout"} <= set(record["fitted"]) for record in passed)
    assert any(",for=" in record["id"] for record in passed)


def test_a_refused_earlier_problem_does_not_refuse_the_variant(run):
    records = run("""
        def Relu(x):
            if x.shape != (4, 6):
                raise NotImplementedError
            return x.clip(0)
        """, "{op: Relu, inputs: [[4, 6]], matrix: {lifecycle: [reconfigure, rerun, repeat]}}")
    assert verdicts(records) == {"pass"}


def test_a_region_and_running_in_place_are_for_a_function_that_asks(run):
    cases = """
        - {name: a, op: Neg, inputs: [[4, 6]], region: {start: [-1, 2], shape: [3, 9]}}
        - {name: b, op: Neg, inputs: [[4, 6]], lifecycle: inplace}
        """
    assert verdicts(run("def Neg(x, *, out): out[...] = -x", cases, "--no-fit", status=1)) == {
        "unsupported"}
    run("""
        def Neg(x, *, out, region):
            out[region or ...] = -x[region or ...]
        Neg.in_place = True
        """, cases, "--strict")


@pytest.mark.parametrize("ending", ["): return values, places",
                                    ", out): out[0][...], out[1][...] = values, places"])
def test_several_outputs(run, ending):
    signature, body = ending.split(": ")
    run(f"""
        import numpy as np
        def TopK(x, *, k{signature}:
            places = np.argsort(-x, kind="stable")[..., :k]
            values = np.take_along_axis(x, places, -1)
            {body}
        """, "{op: TopK, inputs: [[3, 9]], k: 4}", "--strict")


@pytest.mark.parametrize("function", ["""
    def MatMul_Add_LeakyRelu(a, b, c, *, then2_alpha):
        y = a @ b + c
        return y.clip(0) + then2_alpha * y.clip(None, 0)
    """, """
    def MatMul(a, b, *, then):
        add, leaky = then
        assert (add.op, leaky.op, leaky.inputs) == ("Add", "LeakyRelu", [])
        y = a @ b + add.inputs[0]
        return y.clip(0) + leaky.resolved["alpha"] * y.clip(None, 0)
    """])
def test_fused_steps(run, function):
    run(function, """
        op: MatMul
        inputs: [[3, 9], [9, 5]]
        matrix:
          then: [[{op: Add, inputs: [[3, 5]]}, {op: LeakyRelu, alpha: 0.2}],
                 [{op: Add, inputs: [[5]]}, {op: LeakyRelu}]]
        """, "--strict")


def test_every_type_arrives_as_the_manual_says(run):
    codes = "qs16 qs8 qu8 qs4 qu4 qs2 qu2".split()
    placed = {"memory": "padded", "matrix": {"layout": ["nchw", "nhwc"]}}
    cases = [
        *[{"op": "DequantizeLinear", **placed,
           "inputs": [{"shape": [2, 5, 7], "dtype": dtype, "axis": 1, "block_size": 2}]}
          for dtype in (*codes, "f8e4m3", "f8e5m2", "f4e2m1")],
        *[{"op": "QuantizeLinear", "inputs": [[2, 5, 7]], **placed,
           "output": {"dtype": dtype, "axis": 2, "block_size": 4, "offset": "random"}}
          for dtype in codes],
        {"op": "DequantizeLinear", "inputs": [{"shape": [], "dtype": "qs4"}]},
        {"op": "Gemm", "dtype": "qu8",
         "inputs": [[3, 8], {"shape": [8, 5], "dtype": "qs8", "axis": 1}, [5]]},
        *[{"op": "Gemm", "inputs": [[3, 8], [8, 5]], "dtype": dtype, "output": {"dtype": "f32"}}
          for dtype in ("bf16", "f16", "s8", "u8", "s16")],
        {"op": "Transpose", "inputs": [[3, 4]], "matrix": {"dtype": ["bf16", "s64", "bool"]}}]
    records = run((Path(__file__).parent / "encoded.py").read_text(),
                  json.dumps([{"name": f"c{i}", **case} for i, case in enumerate(cases)]),
                  "--strict")
    assert len({record["case"] for record in records}) == len(cases)


def test_declarations_widen_the_bound(run):
    source = "def MatMul(a, b): return a.astype('f2').astype('f4') @ b\n"
    case = "{op: MatMul, inputs: [[8, 16], [16, 8]], fill: random}"
    run(source, case, status=1)
    run(source + "declarations = {'operands(MatMul)': 'f16', 'exp_ulps': 8}", case)
