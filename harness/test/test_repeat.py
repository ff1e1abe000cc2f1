"""`lifecycle: repeat` keeps the promise of PLUMB_RUN_SAME_WEIGHTS, and promises no more."""
import pytest

CASE = """
    op: MatMul
    inputs: [[3, 4], [4, 5]]
    threads: 2
    matrix:
      lifecycle: [once, repeat]
    """


@pytest.mark.parametrize("fault, reason", [
    ("trust-the-promise", None),
    ("cache-data", "mismatch"),
    ("cache-address", "overrun"),
    ("rest-on-repeats", "unwritten"),
])
def test_only_the_weights_may_be_kept(plumbline, fault, reason):
    plumbline.run_faulty(fault, CASE)
    assert {(record["settings"]["lifecycle"], record["verdict"], record.get("reason"))
            for record in plumbline.records()} == {
                ("once", "pass", None), ("repeat", "fail" if reason else "pass", reason)}


@pytest.mark.parametrize("fault, lifecycle", [
    ("cache-weights", "rerun"), ("cache-data", "rerun"), ("cache-data", "repeat")])
@pytest.mark.parametrize("problem", [
    "op: MatMul, inputs: [[1, 1], [1, 1]]",
    "op: MatMul, inputs: [[1, 1], [1, 1]], dtype: qs8, fill: exact",
    "op: MatMul, inputs: [[1, 1], [1, 1]], dtype: s32",
    "op: MatMul, inputs: [{shape: [1, 3], data: [1, 2, 1]}, {shape: [3, 1], data: [4, 0, 4]}]",
    "op: MatMul, inputs: [[2, 2], [2, 2]], fill: {min: 1, max: 1}",
    "op: MatMul, inputs: [{shape: [1, 1], data: [0]}, {shape: [1, 1], data: [0]}]",
    "op: Max, inputs: [{shape: [1], data: [50]}, {shape: [1], data: [50]}]",
    "op: Gather, inputs: [{shape: [2], data: [3, 5]}, [1]]",
])
def test_kept_data_shows_at_any_size_and_seed(plumbline, fault, lifecycle, problem):
    case = f"{{{problem}, threads: 2, lifecycle: {lifecycle}, matrix: {{seed: 0..19}}}}"
    assert plumbline.run_faulty(fault, case).returncode == 1
    assert {record.get("reason") for record in plumbline.records()} == {"mismatch"}
