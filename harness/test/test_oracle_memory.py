"""The oracle's own memory does not grow with the length of a sum."""
import subprocess
import sys

import pytest

# Each has 16 million terms in one sum, which would take 256 MiB as pairs of doubles.
CASES = {
    "Conv": "inputs: [[1, 1, 1, 1], [1, 1, 4096, 4096]]\npads: [2048, 2048, 2047, 2047]",
    "ConvTranspose": "inputs: [[1, 1, 1, 1], [1, 1, 4096, 4096]]\npads: [2048, 2048, 2047, 2047]",
    "MatMul": "inputs: [[2^24], [2^24]]",
}
MOST_MIB = 96
# A process inherits the peak of the one that starts it, so a small one does that.
PEAK_KIB = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@pytest.mark.parametrize("op", CASES)
def test_a_long_sum_needs_little_beyond_its_tensors(plumbline, op):
    case = plumbline.write(f"op: {op}\ndtype: qs8\nfill: random\noutput: {{scale: 9}}\n{CASES[op]}")
    peak = subprocess.check_output(
        [sys.executable, "-c", PEAK_KIB, plumbline.program, "run", case, "--backend", "ref"],
        cwd=plumbline.folder)
    assert 16 * 1024 < int(peak) < MOST_MIB * 1024
