"""What a case file expands to, and what a bad one is told."""
import itertools
import json
import random

import numpy
import pytest

POOL = """\
op: MaxPool
inputs: [[1, 2, 4, 4]]
kernel_shape: [2, 2]
"""


def test_ids_name_the_axes_and_running_settings_turn_fastest(plumbline):
    assert plumbline.ids("""
        name: p
        op: MaxPool
        inputs: [[1, C, 4, 2*C+1]]
        kernel_shape: [1, 1]
        fill: exact
        matrix:
          threads: [1, 19]
          C: [1..2]
          strides: [[2, 1], null]
        exclude:
          - {C: 1, strides: [2, 1]}
          - {C: [2], threads: 10..64, strides: null}
        """) == [
        "p/threads=1,C=1,strides=null", "p/threads=19,C=1,strides=null",
        "p/threads=1,C=2,strides=2x1", "p/threads=19,C=2,strides=2x1",
        "p/threads=1,C=2,strides=null"]


@pytest.mark.parametrize("seed", range(20))
def test_exclusions_drop_exactly_what_they_match(plumbline, seed):
    draw = random.Random(seed)
    axes = {"A": range(9), "seed": range(-3, 4), "layout": ["nchw", "nhwc"]}

    def choices(axis):
        """As written, and the values that it means."""
        values = draw.choices(axes[axis], k=draw.choice([1, 1, 1, 2, 3]))
        if axis != "layout" and draw.random() < 0.3:
            low, high = min(values), max(values)
            return [f"{low}..{high}", values[0]], range(low, high + 1)
        return values if values[1:] else values[0], values

    rules = [{axis: choices(axis) for axis in draw.sample(list(axes), draw.randint(2, 3))}
             for _ in range(12)]
    variants = [dict(zip(axes, values)) for values in itertools.product(*axes.values())]
    assert plumbline.ids(json.dumps({
        "op": "Abs", "inputs": [["A"]], "fill": "exact",
        "matrix": {"A": ["0..3", 4, "5..8"], "seed": "-3..3", "layout": axes["layout"]},
        "exclude": [{axis: rule[axis][0] for axis in rule} for rule in rules],
    })) == ["case/" + ",".join(f"{axis}={value}" for axis, value in variant.items())
            for variant in variants
            if not any(all(variant[axis] in rule[axis][1] for axis in rule) for rule in rules)]


def test_cases_are_named_by_file_and_position_and_get_both_fills(plumbline):
    stated = "{op: ReduceSum, inputs: [{data: [1, 2]}]}"
    assert plumbline.ids(f"{POOL}---\n- {stated}\n- {stated}\n") == [
        "case-1/fill=exact", "case-1/fill=random", "case-2", "case-3"]


def test_spelling_does_not_change_the_variants(plumbline):
    clean = plumbline.ids(
        POOL + "matrix: {layout: [nhwc], dtype: [f32], ceil_mode: [1], threads: [2]}")
    assert clean == plumbline.ids(
        "\ufeff<<: &pool {op: maxpool, kernel_shape: ['2', 2]}\r\ninputs: [[1, 2, 4, 4]]\r\n"
        "matrix: {layout: NHWC, dtype: [float32], ceil_mode: [true], threads: ['2']}\r\n")


def test_tags_and_filters_select(plumbline):
    text = f"name: a\ntags: [x, y]\n{POOL}---\nname: b\n{POOL}"
    assert plumbline.ids(text, "--tag", "y", "--filter", "*exact") == ["a/fill=exact"]
    assert plumbline.ids(text, "--skip-tag", "x") == ["b/fill=exact", "b/fill=random"]
    assert plumbline.ids(text, "--filter", "b") == ["b/fill=exact", "b/fill=random"]
    assert plumbline("run", "case.yaml", "--backend", "ref", "--filter", "c").returncode == 1


@pytest.mark.parametrize("option, good", [("--filter", "*random"), ("--tag", "x")])
def test_a_filter_or_tag_that_selects_nothing_fails_beside_one_that_does(plumbline, option, good):
    text = f"name: a\ntags: [x]\n{POOL}---\nname: b\ntags: [b]\n{POOL}"
    assert "a/fill=random" in plumbline.ids(text, option, good, option, "b")
    done = plumbline("run", "case.yaml", "--backend", "ref", option, "typo", option, good)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == f"plumbline: {option} 'typo' selects nothing\n"


def test_forbidden_combinations_are_dropped_and_counted_or_must_be_refused(plumbline):
    text = "op: ReduceSum\ninputs: [[2, 3]]\nfill: exact\nmatrix: {axes: [[1], [2]]}\ninvalid: "
    done = plumbline("run", plumbline.write(text + "skip"), "--backend", "ref")
    assert "dropped 1 " in done.stdout and done.stdout.endswith("1 passed, 0 failed, 0 skipped\n")
    done = plumbline("run", plumbline.write(text + "reject"), "--backend", "opt")
    assert done.stdout.endswith("2 passed, 0 failed, 0 skipped\n")


@pytest.mark.parametrize("text, message", [
    (POOL + "strids: [1, 1]", "4:1: unknown key 'strids'; did you mean 'strides'?"),
    (POOL + "Threads: 2", "4:1: unknown key 'Threads'; did you mean 'threads'?"),
    (POOL + "group: 2", "4:1: unknown MaxPool attribute 'group'"),
    (POOL + "layout: nwhc", "4:9: unknown layout 'nwhc'; did you mean 'nhwc'?"),
    (POOL.replace("MaxPool", "MaxPol"), "1:5: unknown operator 'MaxPol'; did you mean 'MaxPool'?"),
    (POOL + "op: Conv", "4:1: the key 'op' is repeated from line 1"),
    (POOL + "threads: 1025", "4:10: 1025 is outside 1 to 1024"),
    (POOL + "threads: [1, 2]", "4:10: one integer belongs here; to try several"),
    (POOL + "threads:", "4:1: 'threads' has no value"),
    (POOL + "threads: 1\nmatrix: {threads: [2]}", "5:10: 'threads' is in the matrix, and also"),
    (POOL + "matrix:\n\tthreads: [2]", "5:1: found character that cannot start any token"),
    (POOL + "matrix: {threads: [2, 1..3]}", "4:23: the axis 'threads' has the value 2 twice"),
    (POOL + "matrix: {seed: [1..9, 2..3, 9]}", "4:29: the axis 'seed' has the value 9 twice"),
    (POOL + "matrix: {layout: [nhwc, NHWC]}", "4:25: the axis 'layout' has the value nhwc twice"),
    (POOL + "matrix: {seed: [1, 5]}\nexclude: [{seed: 2..4}]", "5:18: the axis 'seed' does not"),
    (POOL + "matrix: {seed: 1..5}\nexclude: [{seed: 4..2}]", "5:18: the axis 'seed' does not"),
    (POOL + "matrix: {seed: 1..5}\nexclude: [{seed: []}]", "5:18: the axis 'seed' does not"),
    (POOL + "threads: !not 2", "4:10: the YAML tag '!not' means nothing here"),
    (POOL.replace("op: ", "op:\xa0"), "2:7: mapping values are not allowed in this context; a no-"),
    (POOL + "matrix: {threads: []}", "4:19: the axis 'threads' is empty"),
    (POOL + "matrix: {threads: 3..1}", "4:19: the range 3..1 is empty"),
    (POOL + "matrix: {seed: 1..9999999}", "1:1: a case has at most 10000000 variants"),
    (POOL + "matrix: {K: [1]}", "4:10: nothing uses the extent 'K'"),
    (POOL + "strides: [S, 1]", "4:11: the extent 'S' has no value"),
    (POOL + "S: S+1\nstrides: [S, 1]", "4:4: the extent 'S' is defined by itself"),
    (POOL + "strides: [2^63, 1]", "4:11: '2^63' overflows 64 bits"),
    (POOL + "strides: [1.5, 1]", "4:11: '1.5' is not an integer"),
    (POOL + "pads: [1, 1]", "4:7: pads needs 4 values here, and has 2"),
    (POOL + "dtype: s32", "4:8: MaxPool does not take s32"),
    (POOL + "matrix: {dilations: [[1, 1], [9, 1]]}", "2:9: the window spans 10 elements"),
    (POOL + "exclude: [{threads: 1}]", "4:12: unknown matrix axis 'threads'"),
    (POOL + "matrix: {threads: [1]}\nexclude: [{threads: 2}]", "5:21: the axis 'threads' does"),
    (POOL + "matrix: {threads: [1]}\nexclude: [{threads: 1}]", "1:1: no variant is left"),
    (POOL + "region: {start: [0], shape: [1]}", "4:9: start and shape need 4 values each"),
    (POOL + "lifecycle: inplace", "4:12: inplace needs an output with the first input's shape"),
    (POOL + "output: {data: [1, 2]}", "4:16: the tensor has 18 elements, but here are 2"),
    (POOL + "output: {scale: 2}", "4:9: this tensor is f32, which has no scale"),
    (POOL + "output: {file: no.npy}", "4:16: cannot read no.npy: No such file"),
    ("op: ReduceSum\ninputs: [{data: [256], dtype: qu8}]", "2:17: qu8 cannot hold 256"),
    ("op: ReduceSum\ninputs: [[2^30, 2^30]]", "2:10: this shape has a negative extent, or over"),
    ("op: ReduceSum\ninputs: [2, 3]", "2:10: a tensor is a shape or a mapping"),
    ("op: Conv\ninputs: [[1, 3, 4, 4], [2, 4, 1, 1]]", "2:9: X has 3 channels, but W takes 4"),
    ("op: Conv", "1:1: the case has no 'inputs'"),
    (f"name: a\n{POOL}---\nname: a\n{POOL}", "6:1: the name 'a' is taken by the case at"),
    ("# nothing\n", "1:1: the file holds no case"),
    ("op: " + "[" * 40, "1:36: nesting is deeper than 32"),
    ("op: &a [*a]", "1:9: no anchor 'a' ends before this alias"),
])
def test_a_bad_file_gets_its_place_and_cause_and_nothing_runs(plumbline, text, message):
    good = plumbline.write(POOL, "good.yaml")
    (plumbline.folder / "bad.yaml").write_text(text, encoding="utf-8")
    done = plumbline("run", good, "bad.yaml", "--backend", "ref")
    assert f"bad.yaml:{message}" in done.stderr
    assert (done.returncode, done.stdout, plumbline.out.exists()) == (2, "", False)


@pytest.mark.parametrize("output, reason", [
    ("{data: [[6], [15]]}", None),
    ("[2, 1]", None),
    ("{data: [6, 14]}", "known-answer"),
    ("[2]", "known-answer"),
])
def test_the_oracle_must_agree_with_a_known_answer(plumbline, output, reason):
    plumbline("run", "--backend", "opt", plumbline.write(f"""
        op: ReduceSum
        inputs: [{{data: [[1, 2, 3], [4, 5, 6]]}}]
        axes: [1]
        output: {output}
        """))
    assert [record.get("reason") for record in plumbline.records()] == [reason]


@pytest.mark.parametrize("dtype", ["<f4", ">f8", "<f2", "<i8", ">i2"])
@pytest.mark.parametrize("order", "CF")
def test_npy_files_load_as_numpy_saves_them(plumbline, dtype, order):
    values = numpy.arange(-7, 17).reshape(2, 3, 4)
    numpy.save(plumbline.folder / "x.npy", numpy.asarray(values, dtype=dtype, order=order))
    done = plumbline("run", "--backend", "ref", plumbline.write(f"""
        op: ReduceSum
        inputs: [{{file: x.npy}}]
        axes: [1]
        keepdims: 0
        output: {{data: {values.sum(axis=1).tolist()}}}
        """))
    assert done.returncode == 0, done.stdout + done.stderr
