"""The tuned library is right on sums of codes that leave s32. The stock cases stop at its limits,
since ONNX lets a 32-bit accumulator overflow."""
CODES = "{{shape: {}, dtype: {}, scale: 1, fill: {{min: {}, max: {}}}}}"


def test_sums_past_both_limits(plumbline):
    first = CODES.format("[2, 140000]", "qu8", 250, 255)
    inputs = [f"[{first}, {CODES.format('[140000, 11]', 'qs8', low, low + 3)}]"
              for low in (-128, 124)]
    case = plumbline.write(f"op: MatMul\nfill: random\nmatrix: {{inputs: [{', '.join(inputs)}]}}")
    assert plumbline("run", case, "--strict").returncode == 0
    doubled = plumbline("run", case, "--backend", "mutant:matmul-sum-doubled")
    assert doubled.stdout.splitlines()[-1] == "0 passed, 2 failed, 0 skipped"
