"""A row takes what it says and no more, and its functions get what plumbline/row.h says."""
import json
import subprocess

import pytest

from harness.test.conftest import ROOT

SOURCE = """
#include <plumbline_helper.h>
#include "placeholder.h"
static const char *only_odd(const plumb_call *call, plumb_plan *plan) {
    plan->workspace_bytes = 64;
    return plumb_extent(call, "S") %% 2 ? NULL : "only odd";
}
static void idle(const plumb_call *call) { (void)call; }
static void add_rows(const plumb_call *call) {
    const float *a = call->in[0], *b = call->in[1], low = plumb_float_of(call->job->steps, "min");
    for (int64_t i = 0; i < call->columns; i++) {
        ((float *)call->out[0])[i] = a[i] + b[i] < low ? low : a[i] + b[i];
    }
}
static void negate_tile(const plumb_call *call) {
    const plumb_tensor *x = call->job->in, *y = &call->job->out;
    const char *from = (const char *)call->in[0] + plumb_broadcast_offset(x, call->at, x->rank);
    for (int64_t i = 0; i < call->rows * call->columns; i++) {
        const int64_t r = i / call->columns, c = i %% call->columns, *s = x->strides + x->rank - 2,
                      *t = y->strides + y->rank - 2;
        *(float *)((char *)call->out[0] + r * t[0] + c * t[1]) =
            -*(const float *)(from + r * s[0] + c * s[1]);
    }
}
static const plumb_declaration loose[] = {{"exp_ulps", "9"}, {0}};
#define RIGHT .run = run_the_reference
#define ANYWHERE .takes = PLUMB_TAKES_NCHW | PLUMB_TAKES_NHWC | PLUMB_TAKES_STRIDES
static const plumb_row rows[] = {%s};
const plumb_backend *plumb_backend_entry(void) {
    return plumb_table_backend("t", rows, PLUMB_COUNT_OF(rows), NULL);
}
"""


def run(plumbline, rows, cases, *options):
    reference = plumbline.program.removesuffix("plumbline") + "lib/backends/ref.so"
    subprocess.run(["cc", "-shared", "-fPIC", f"-I{ROOT}/include", f"-I{ROOT}/examples/starters",
                    f'-DREFERENCE="{reference}"', plumbline.write(SOURCE % rows, "t.c"),
                    "-o", "t.so"], cwd=plumbline.folder, check=True)
    return plumbline("run", plumbline.write(cases), "--backend", "t.so", "--no-fit", "--jobs", 1,
                     *options)


def tensor(shape, dtype, **more):
    return json.dumps({"shape": shape, "dtype": dtype, **more})


IMAGE = "inputs: [[1, 2, 5, 5], [2, 2, 3, 3]]"
CODES = tensor([2, 8], "qs8")
BLOCKS = {"axis": 0, "block_size": 4}
# For each row, cases that it takes, and cases that it refuses with some words of the reason.
ROWS = {
    '"Add", "f32", "S S"': {
        "inputs: [[2, 3], [2, 3]]": None, "inputs: [[], []]": None,
        "inputs: [[1, 3], [3, 1]]": "shapes S S", "inputs: [[3], [3]], dtype: f16": "0 is f16",
        "inputs: [[3], [3]], then: [{op: Relu}]": "no row", "op: Sub, inputs: [[], []]": "no row",
        "inputs: [[2, 3, 4], [2, 3, 4]], layout: nhwc": "NCHW",
        "inputs: [[2, 3], [2, 3]], memory: far": "dense",
        "inputs: [[3], [3]], lifecycle: inplace": "in place",
        "inputs: [[3], [3]], region: {start: [0], shape: [1]}": "whole",
        "inputs: [[2], [3]], invalid: reject": "invalid"},
    '"Gemm", "f32 f32 f32? -> f32", "[M=2..3|7, K%4] [*, 1..] [5]", "alpha=0.1 beta"': {
        "inputs: [[2, 4], [4, 5]], alpha: 0.1": None,
        "inputs: [[7, 8], [8, 5], [5]], alpha: 0.1, beta: 2": None,
        "inputs: [[4, 4], [4, 5]], alpha: 0.1": "shapes", "inputs: [[2, 6], [6, 5]]": "shapes",
        "inputs: [[2, 4], [4, 0]]": "shapes", "inputs: [[2, 4], [4, 5], [1, 5]]": "shapes",
        "inputs: [[2, 4], [4, 5]]": "alpha=0.1", "inputs: [[2, 4], [5, 4]], transB: 1": "transB"},
    '"Conv", "f32 f32 -> f32", "[N, C, H, H]", "pads strides=1|2", PLUMB_TAKES_NHWC': {
        f"{IMAGE}, layout: nhwc, auto_pad: SAME_UPPER, strides: [1, 2], kernel_shape: [3, 3]": None,
        f"{IMAGE}, layout: nhwc, strides: [1, 3]": "strides=1|2", IMAGE: "NHWC",
        f"{IMAGE}, layout: nhwc, clamp: [0, 6]": "clamp",
        "inputs: [[1, 2, 5, 4], [2, 2, 3, 3]]": "shapes",
        "inputs: [[1, 2, 5, 5], [2, 2, 3, 3], [2]]": "input 2 is f32"},
    '"MaxPool", "f32"': {
        "inputs: [[1, 1, 4]], kernel_shape: [2]": None,
        "inputs: [[1, 1, 4]], kernel_shape: [2], auto_pad: SAME_UPPER": "auto_pad",
        "inputs: [[1, 1, 4]], kernel_shape: [2], outputs: [{}, {}]": "output 1 is s64"},
    '"TopK", "f32 -> f32 s64", 0, "k axis=-1"': {
        "inputs: [[3, 4]], k: 2, axis: 1": None, "inputs: [[3, 4]], k: 2, axis: -2": "axis=-1"},
    '"Gelu", "f32", 0, "approximate=tanh"': {
        "inputs: [[3]], approximate: tanh": None, "inputs: [[3]]": "approximate=tanh"},
    '"Gemm", "qs8 qs8@-1 s32 -> qs8"': {
        f"inputs: [{CODES}, {tensor([8, 3], 'qs8', axis=1)}, [3]]": None,
        f"inputs: [{CODES}, {tensor([8, 3], 'qs8', axis=1)}]": "input 2 is omitted",
        f"inputs: [{CODES}, {tensor([8, 3], 'qs8')}, [3]]": "other scales"},
    '"MatMul", "f32 qs4@0/4 -> f32"': {
        f"inputs: [[2, 8], {tensor([8, 3], 'qs4', **BLOCKS)}]": None,
        f"inputs: [[1, 8], {tensor([8, 3], 'qs4', **BLOCKS, memory='far')}]": "dense",
        f"inputs: [[2, 8], {tensor([8, 3], 'qs4', axis=0, block_size=2)}]": "other scales",
        f"inputs: [[2, 8], {tensor([8, 3], 'qs4', **BLOCKS, offset='random')}]": "other scales"},
    '"MatMul", "f32 qu4@0/4 -> f32", .takes = PLUMB_TAKES_OFFSETS': {
        f"inputs: [[2, 8], {tensor([8, 3], 'qu4', **BLOCKS, offset='random')}]": None},
    '"Cast", "f8e4m3 -> f32"': {
        f"inputs: [{tensor([3], 'f8e4m3')}], output: {{dtype: f32}}": None,
        f"inputs: [{tensor([3], 'f8e4m3', scale=2)}], output: {{dtype: f32}}": "other scales"},
    '"Neg", "f32", "S", .plan = only_odd': {"inputs: [[3, 3]]": None, "inputs: [[2, 3]]": "odd"},
}


@pytest.mark.parametrize("row", ROWS)
def test_a_row_takes_what_it_says(plumbline, row):
    op = row.split('"')[1]
    cases = "".join(f"- {{name: c{number}, {'' if case.startswith('op:') else f'op: {op}, '}{case}"
                    f", fill: random}}\n" for number, case in enumerate(ROWS[row]))
    done = run(plumbline, f"{{{row}, RIGHT}}", cases)
    assert done.returncode == 0, done.stdout + done.stderr
    records = {record["case"]: record for record in plumbline.records()}
    for number, (case, why) in enumerate(ROWS[row].items()):
        record = records[f"c{number}"]
        assert record["verdict"] == ("unsupported" if why else "pass"), (case, record)
        assert not why or why in record["message"], case


def test_rows_broadcast_and_steps_have_their_attributes(plumbline):
    done = run(plumbline, '{"Add+Clip", "f32", 0, "then1.min", ANYWHERE, .each_row = add_rows}', """
        op: Add
        then: [{op: Clip, min: -0.5}]
        fill: random
        matrix:
          inputs: [[[2, 3, 4, 5], [2, 3, 4, 5]], [[2, 3, 1, 5], [3, 4, 5]], [[2, 3, 4, 5], [5]],
                   [[2, 3, 4, 5], [1, 3, 1, 1]], [[], []], [[2, 3, 4, 5], []]]
          layout: [nchw, nhwc]
          memory: [padded]
          threads: [3]
        """)
    assert done.returncode == 0, done.stdout
    taken = [record["verdict"] == "pass" for record in plumbline.records()]
    assert taken == [1, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 0]


def test_tiles_cover_a_batch_once(plumbline):
    done = run(plumbline, '{"Neg", "f32", ANYWHERE, .each_tile = negate_tile, .tile = {2, 4}}', """
        op: Neg
        inputs: [[2, 3, H, W]]
        threads: 5
        schedule: replay
        matrix: {H: [0, 1, 2, 5], W: [3, 4, 9], layout: [nchw, nhwc], memory: [dense, padded]}
        """, "--strict")
    assert done.returncode == 0, done.stdout
    assert max(record.get("replayed_tasks", 0) for record in plumbline.records()) == 2 * 3 * 3 * 3


def test_named_rows_are_listed_kernels(plumbline):
    run(plumbline, """{"Neg", "f32", RIGHT, .name = "good", .declarations = loose},
                      {"Neg", "f32", .run = idle, .name = "bad"}, {"Abs", "f32", RIGHT},
                      {"Neg", "f16", RIGHT, .name = "good"}""",
        "{op: Neg, inputs: [[4]], fill: random, matrix: {dtype: [f32, f16]}}")
    assert sorted((record["backend"], record["verdict"]) for record in plumbline.records()) == [
        *[("t.so:Abs", "unsupported")] * 2, ("t.so:bad", "fail"), ("t.so:bad", "unsupported"),
        *[("t.so:good", "pass")] * 2]
    assert [one["name"] for one in plumbline.lines()[0]["backends"] if one["declarations"]] == [
        "t.so:good"]


@pytest.mark.parametrize("row, words", [
    ('"float", RIGHT', "types"), ('"f32 f32", RIGHT', "types"), ('"f32 -> ", RIGHT', "types"),
    ('"qs4/32", RIGHT', "types"), ('0, RIGHT', "types"), ('"f32", "[M, K", RIGHT', "shapes"),
    ('"f32", "[K%0]", RIGHT', "shapes"), ('"f32", "[K<4]", RIGHT', "shapes"),
    ('"f32", 0, "group==1", RIGHT', "attributes"), ('"f32"', "no function"),
    ('"f32", .each_tile = idle', "go together"), ('"f32", RIGHT, .needs = "avx2"', "a name")])
def test_a_slip_in_a_row_stops_the_backend(plumbline, row, words):
    done = run(plumbline, f'{{"Neg", {row}}}', "{op: Neg, inputs: [[4]]}")
    assert done.returncode == 2 and "row 1 (Neg)" in done.stderr and words in done.stderr


@pytest.mark.parametrize("compiler", ["cc -std=c99 -xc", "c++ -std=c++11 -xc++"])
def test_it_compiles_strictly(compiler):
    subprocess.run([*compiler.split(), "-fsyntax-only", "-Wall", "-Wextra", "-Wconversion",
                    "-pedantic", "-Werror", f"-I{ROOT}/include", "-"],
                   input=b"#include <plumbline_helper.h>", check=True)
