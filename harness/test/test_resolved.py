"""The attributes that a backend gets with their defaults and pads worked out."""
import re
from pathlib import Path

import pytest


def run(plumbline, case):
    backend = Path(plumbline.program).parent / "test" / "resolved.so"
    plumbline("run", plumbline.write(f"{{name: case, fill: random, {case}}}"), "--backend", backend)
    return plumbline.records()


@pytest.mark.parametrize("case, resolved", [
    ("op: Conv, inputs: [[1, 2, 6, 5], [3, 2, 2, 3]], auto_pad: SAME_LOWER, clamp: [0, 6]",
     "auto_pad=NOTSET dilations=[1,1] group=1 kernel_shape=[2,3] pads=[1,1,0,1] strides=[1,1] "
     "+clamp=[0,6] stated=2"),
    # ONNX's formula gives these two a negative total of padding.
    ("op: MaxPool, inputs: [[1, 1, 8]], kernel_shape: [1], strides: [4], auto_pad: SAME_UPPER, "
     "ceil_mode: 1",
     "auto_pad=NOTSET ceil_mode=0 dilations=[1] kernel_shape=[1] pads=[0,0] strides=[4] stated=4"),
    ("op: ConvTranspose, inputs: [[1, 1, 3], [1, 1, 2]], strides: [2], output_shape: [9]",
     "auto_pad=NOTSET dilations=[1] group=1 kernel_shape=[2] pads=[0,0] strides=[2] "
     "output_padding=[3] stated=2"),
    ("op: MaxPool, inputs: [[1, 1, 8]], kernel_shape: [3], pads: [0, 1], ceil_mode: 1",
     "auto_pad=NOTSET ceil_mode=1 dilations=[1] kernel_shape=[3] pads=[0,1] strides=[1] stated=3"),
    ("op: Softmax, inputs: [[2, 3, 4]]", "axis=2 stated=0"),
    ("op: LeakyRelu, inputs: [[2]]", "alpha=0.0099999998 stated=0"),
    ("op: Clip, inputs: [[2]], max: 6", "min@1=-inf max@2=6 stated=1"),
    ("op: Transpose, inputs: [[2, 3, 4]]", "perm=[2,1,0] stated=0"),
    ("op: ReduceSum, inputs: [[2, 3]], axes: []",
     "axes@1=[0,1] keepdims=1 noop_with_empty_axes=0 stated=1"),
    ("op: ReduceSum, inputs: [[2, 3]], noop_with_empty_axes: 1",
     "axes@1=[] keepdims=1 noop_with_empty_axes=1 stated=1"),
    ("op: Pad, inputs: [[2, 3]], pads: [1, 2], axes: [-1]",
     "mode=constant pads@1=[1,2] constant_value@2=0 axes@3=[1] stated=2"),
    ("op: Slice, inputs: [[5, 6, 7]], starts: [-2, 99], ends: [9, 9]",
     "starts@1=[3,6] ends@2=[9,9] axes@3=[0,1] steps@4=[1,1] stated=2"),
    ("op: Abs, inputs: [[2]]", "stated=0"),
])
def test_defaults_axes_and_pads_are_worked_out(plumbline, case, resolved):
    [record] = run(plumbline, case)
    assert sorted(record["message"].split()) == sorted(resolved.split())


def test_an_invalid_problem_has_none(plumbline):
    records = run(plumbline, "op: Softmax, inputs: [[2]], invalid: reject, matrix: {axis: [0, 1]}")
    assert {record["id"]: record["verdict"] for record in records} == {
        "case/axis=0": "unsupported", "case/axis=1": "pass"}


def test_nor_has_one_whose_output_has_the_wrong_shape(plumbline):
    [record] = run(plumbline, "op: Relu, inputs: [[2, 3]], threads: 2, lifecycle: reconfigure")
    assert record["verdict"] == "pass"


def test_the_tuned_library_works_all_this_out_for_itself(plumbline):
    """Or a fault in the oracle's rules would cancel out."""
    assert [path.name for path in (plumbline.root / "opt").rglob("*.[ch]")
            if re.search(r"plumb_resolved|(->|\.)resolved\b", path.read_text())] == []
