"""Narrow types, blocks and several outputs, from a case file to a backend and back."""
import json
from pathlib import Path

import numpy as np
import pytest

BLOCKS = "{shape: [5, 2], dtype: qs4, axis: 0, block_size: 4"
POOL = "op: MaxPool\ninputs: [[1, 2, 4, 4]]\nkernel_shape: [2, 2]\n"


def product(second, rest=""):
    return f"op: MatMul\ninputs: [[1, 5], {second}]\n{rest}"


def verdicts(plumbline, text, backend="ref"):
    done = plumbline("run", plumbline.write(text), "--backend", backend)
    assert done.returncode in (0, 1), done.stderr
    return {record["verdict"] for record in plumbline.records()}


@pytest.mark.parametrize("scaling, answer", [
    ("scale: [[1, 2], [4, -0.5]]", [14, -3.5]),
    ("scale: [1, 2, 4, -0.5], zero_point: 1", [6, -11]),
    ("scale: [1, 2, 4, 0], offset: [0, 0.25, 1, 3]", [15, 4])])
def test_a_block_has_its_own_scale_and_the_last_may_be_short(plumbline, scaling, answer):
    text = f"""
        op: MatMul
        inputs:
          - {{data: [[1, 1, 1, 1, 1]]}}
          - {BLOCKS}, {scaling}, data: [[-8, 1], [7, -1], [0, 2], [3, -2], [3, 7]]}}
        output: {{data: [%s]}}"""
    assert verdicts(plumbline, text % answer) == {"pass"}
    assert verdicts(plumbline, text % [answer[0], answer[1] + 1]) == {"fail"}


@pytest.mark.parametrize("text, words", [
    (product("{shape: [5, 2], dtype: s8}"), "floats and codes in any mix"),
    (product(BLOCKS + "}", "output: {dtype: s32}"), "cannot take f32 x qs4 -> s32"),
    (product("{shape: [5, 2], dtype: qs8, scale: 2}", "dtype: qu8\noutput: {dtype: s32}"),
     "scale of B must be 1"),
    (product("{shape: [5, 2], dtype: qs4, block_size: 4}"), "need the axis"),
    (product(BLOCKS + ", scale: [1, 2, 3]}"), "has 4 blocks, but here are 3"),
    (product("{shape: [5, 3], dtype: qs4, axis: 0, block_size: 4, "
             "scale: [[1, 1], [1, 1], [1, 1]]}"), "shape of the blocks, [2, 3]"),
    (product(BLOCKS + ", scale_dtype: e8m0, scale: 3}"), "only powers of two"),
    (product(BLOCKS + ", scale_dtype: f16, scale: 1e6}"), "f16 cannot hold 1e+06"),
    (product(BLOCKS + ", offset: 1, zero_point: 1}"), "not both"),
    (product("{shape: [5, 2], dtype: s8, scale: 1}"), "with them it is qs8"),
    ("op: Cast\ninputs: [{dtype: f8e4m3, data: [.inf]}]", "f8e4m3 cannot hold inf"),
    ("op: Cast\ninputs: [{dtype: bool, data: [2]}]", "bool cannot hold 2"),
    ("op: Add\ndtype: qs4\ninputs: [[2], [2]]", "does not take qs4, only f32 f16"),
    ("op: Relu\ninputs: [[2]]\noutputs: [{}, {}]", "Relu has 1 output"),
    (POOL + "outputs: [null, {}]", "first output cannot be omitted"),
    (POOL + "outputs: [{}, {}]\noutput: {}", "output or outputs"),
    (POOL + "outputs: [{}, {}]\nregion: {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}", "no region"),
])
def test_a_case_that_makes_no_sense_is_told_why(plumbline, text, words):
    done = plumbline("list", plumbline.write(text))
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.parametrize("key, word, meant", [
    ("dtype", "qs3", None), ("dtype", "u16", None), ("dtype", "f64", None), ("dtype", "qs32", None),
    ("dtype", "fp16", "f16"), ("dtype", "f8e4m3fn", "f8e4m3"), ("dtype", "f23", "f32"),
    ("op", "Cosh", None), ("op", "Sum", None), ("op", "Tan", None), ("op", "Clap", "Clip"),
    ("op", "Reul", "Relu")])
def test_only_a_misspelling_gets_a_suggestion(plumbline, key, word, meant):
    case = {"op": "Relu", "inputs": [[2]], key: word}
    error = plumbline("list", plumbline.write(json.dumps(case))).stderr
    assert f"'{word}'" in error
    assert f"did you mean '{meant}'" in error if meant else "did you mean" not in error


@pytest.mark.parametrize("spelling, dtype", [
    ("bfloat16", "bf16"), ("int4", "qs4"), ("int8", "s8"), ("int8, scale: 0.5", "qs8"),
    ("float8_e4m3fn", "f8e4m3"), ("FLOAT8E5M2", "f8e5m2")])
def test_other_spellings_of_a_type_work(plumbline, spelling, dtype):
    text = f"op: Cast\ninputs: [{{shape: [9], dtype: {spelling}}}]\noutput: {{dtype: f32}}"
    assert verdicts(plumbline, text) == {"pass"}
    assert plumbline.records()[0]["settings"]["dtype"] == dtype


@pytest.mark.parametrize("text, flag", [
    ("op: Relu\ndtype: bf16\ninputs: [[2]]", "MORE_TYPES"),
    ("op: Add\ndtype: s64\ninputs: [[2], [2]]", "MORE_TYPES"),
    (product("{shape: [5, 2], dtype: qs8}"), "MIXED_TYPES"),
    (product("{shape: [5, 2], axis: 0, block_size: 2}", "dtype: qs8"), "BLOCK_SCALES"),
    (POOL + "outputs: [{}, {}]", "SEVERAL_OUTPUTS"),
    ("op: Resize\ninputs: [[4]]\nscales: [0.5]\nmode: linear\nantialias: 1", "MORE_FORMS")])
def test_a_backend_is_not_handed_what_it_would_misread(plumbline, text, flag):
    plumbline.run_faulty("crash", text)
    assert {(record["verdict"], record["message"]) for record in plumbline.records()} == {
        ("unsupported", f"the backend does not set PLUMB_FEATURE_{flag}")}


def test_mixes_only_add_rows_to_a_cover(plumbline):
    text = """
        op: MatMul
        invalid: skip
        cover: 2
        matrix:
          dtype: [f32, qs8, f16]
          inputs: [[[2, K], [K, 3]], [[2, K], {shape: [K, 3], dtype: %s}]]
          K: 1..4
          threads: [1, 2, 3]"""
    never_valid, mixed = (set(plumbline.ids(text % dtype)) for dtype in ("bool", "qs4"))
    assert never_valid < mixed and all("qs4" in one for one in mixed - never_valid)


@pytest.mark.parametrize("indices, verdict", [([0, 3], "pass"), ([1, 3], "pass"), ([2, 3], "fail"),
                                              ([0, 1], "fail")])
def test_any_of_equal_maxima_in_the_window_gives_its_index(plumbline, indices, verdict):
    assert verdicts(plumbline, f"""
        op: MaxPool
        inputs: [{{data: [[[5, 5, 1, 5]]]}}]
        kernel_shape: [2]
        strides: [2]
        outputs: [{{data: [5, 5]}}, {{data: {indices}}}]""") == {verdict}
    record, = plumbline.records()
    assert record.get("bad_output", 0) == (verdict == "fail")
    assert ("in Indices" in record.get("message", "")) == (verdict == "fail")


def test_a_dump_has_each_output_in_types_that_numpy_reads(plumbline):
    plumbline("run", plumbline.write("""
        op: LayerNormalization
        dtype: bf16
        inputs: [{data: [[1, 3], [2.5, 7.5]]}, {data: [1, 1]}]
        outputs: [{}, {data: [[0], [0]]}]"""), "--backend", "ref", "--dump", "dump")
    dump, = plumbline.folder.glob("dump/ref/*")
    assert np.load(dump / "input0.npy").tolist() == [[1, 3], [2.5, 7.5]]
    assert np.load(dump / "output1.expected.npy").tolist() == [[2], [5]]


def test_a_dump_of_blocks_gives_the_expected_values(plumbline):
    backend = Path(plumbline.faulty).with_name("block_product.so")
    text = product("{shape: [5, 3], dtype: qu4, axis: 0, block_size: 2, offset: random}",
                   "fill: exact")
    plumbline("run", plumbline.write(text), "--backend", backend, "--dump", "dump", WRONG_CODE="1")
    dump, = plumbline.folder.glob("dump/*/*")
    a, codes, scale, offset, expected = (np.load(dump / f"{name}.npy").astype(float) for name in (
        "input0", "input1", "input1.scale", "input1.offset", "expected"))
    weights = codes * scale.repeat(2, 0)[:5] + offset.repeat(2, 0)[:5]
    assert np.array_equal(a @ weights, expected)


def test_integers_in_a_file_for_a_narrow_float_are_ambiguous(plumbline):
    np.save(plumbline.folder / "bits.npy", np.array([0x3f80], np.uint16))
    done = plumbline("list", plumbline.write("op: Relu\ninputs: [{file: bits.npy, dtype: bf16}]"))
    assert done.returncode == 2 and "values or bit patterns" in done.stderr


def test_a_file_of_booleans_is_read(plumbline):
    np.save(plumbline.folder / "mask.npy", np.array([True, False]))
    assert verdicts(plumbline, "op: Cast\ninputs: [{file: mask.npy, dtype: bool}]\n"
                    "output: {dtype: f32, data: [1, 0]}") == {"pass"}


def test_a_shrunk_case_keeps_the_blocks_that_it_needs(plumbline):
    backend = Path(plumbline.faulty).with_name("block_product.so")
    text = ("op: MatMul\nfill: exact\n"
            "inputs: [[3, 70], {shape: [70, 5], dtype: qu4, axis: 0, block_size: 32}]")
    environment = {"FORM": "quantize first_scale",
                   "DECLARE": "input_quantization=qs8, block 32, symmetric, f16"}
    done = plumbline("shrink", plumbline.write(text), "--backend", backend, **environment)
    assert "block_size" in done.stdout, done.stderr
    shrunk = plumbline.write(done.stdout, "shrunk.yaml")
    assert plumbline("run", shrunk, "--backend", backend, **environment).returncode == 1
