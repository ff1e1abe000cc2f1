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


def test_an_earlier_problem_that_is_far_larger_is_not_run(plumbline):
    case = plumbline.write("op: Gather\ninputs: [[1, 65537], [24579]]\naxis: 1\ndtype: qu8\n"
                           "lifecycle: retune\nfill: exact")
    assert plumbline("run", case, "--backend", "ref", "--timeout", 2).returncode == 0
