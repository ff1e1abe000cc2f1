"""`lifecycle: retune` finds a plan that is kept for as long as the input's shape is."""

CASE = """
    op: Softmax
    inputs: [[2, 3, 4]]
    axis: 1
    threads: 2
    matrix:
      lifecycle: [once, retune]
    """


def test_a_plan_kept_by_the_input_shape_fails_only_when_retuned(plumbline):
    plumbline.run_faulty("plan-by-input-shape", CASE)
    assert {(record["settings"]["lifecycle"], record.get("reason"))
            for record in plumbline.records()} == {("once", None), ("retune", "mismatch")}


def test_a_right_backend_passes(plumbline):
    assert plumbline.run_faulty("none", CASE).returncode == 0
