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
