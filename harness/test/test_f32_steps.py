"""Right kernels pass where a step in f32 leaves the range, or rounds onto an edge."""
import pytest


@pytest.mark.parametrize("case", [
    # exp(89) has a code, and no f32.
    "{op: Exp, dtype: qu8, inputs: [{data: [178, 176, 0], scale: 0.5}], output: {scale: 8e37}}",
    # The power overflows, and the quotient is a denormal.
    "{op: LRN, inputs: [{data: [[2300]]}], size: 1, beta: 15}",
    # The product is rounded to a denormal, and then scaled.
    "{op: Gemm, inputs: [{data: [[1.4e-45]]}, {data: [[0.54]]}], alpha: 6}",
    # 27 times this scale is 1 only in f32.
    "{op: Pow, inputs: [{data: [-2]}, {data: [27], dtype: qu8, scale: 0.037037037}]}",
    "{op: Pow, dtype: qu8, inputs: [{data: [27], scale: 0.037037037},"
    " {data: [.inf, -.inf], dtype: f32}], output: {scale: 0.5}}",
])
def test_a_kernel_that_works_in_f32_passes(plumbline, case):
    done = plumbline("run", plumbline.write(case), "--backend", "opt", "--backend", "ref")
    assert done.stdout.endswith("\n2 passed, 0 failed, 0 skipped\n"), done.stdout + done.stderr
