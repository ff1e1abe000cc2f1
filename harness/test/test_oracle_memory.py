"""The oracle's own memory does not grow with the length of a sum."""
import os
import subprocess

import pytest

# Each has 16 million terms in one sum, which would take 256 MiB as pairs of doubles.
CASES = {
    "Conv": "inputs: [[1, 1, 1, 1], [1, 1, 4096, 4096]]\npads: [2048, 2048, 2047, 2047]",
    "ConvTranspose": "inputs: [[1, 1, 1, 1], [1, 1, 4096, 4096]]\npads: [2048, 2048, 2047, 2047]",
    "MatMul": "inputs: [[2^24], [2^24]]",
}
MOST_MIB = 96


@pytest.mark.parametrize("op", CASES)
def test_a_long_sum_needs_little_beyond_its_tensors(plumbline, op):
    case = plumbline.write(f"op: {op}\ndtype: qs8\nfill: random\noutput: {{scale: 9}}\n{CASES[op]}")
    run = subprocess.Popen([plumbline.program, "run", case, "--backend", "ref"],
                           cwd=plumbline.folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(run.pid, 0)
    assert status == 0
    assert usage.ru_maxrss < MOST_MIB * 1024
