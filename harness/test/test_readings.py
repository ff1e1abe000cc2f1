"""Where ONNX can be read in several ways, each reading passes and nothing else does.

A known answer is judged as a kernel's output is, so these state outputs and need no kernel.
"""
import json
import resource
import subprocess
from math import inf, nan

import pytest


def row(*values):
    return {"data": [[list(values)]]}


DECONV = {"op": "ConvTranspose", "inputs": [row(1, 2), row(1)]}
POOL = {"op": "MaxPool", "kernel_shape": [1], "inputs": [row(*range(1, 9))], "strides": [4]}
RESIZE = {"op": "Resize", "mode": "linear", "inputs": [row(0, 8, 16, 24, 32)], "axes": [2]}
TIE = {"op": "Resize", "axes": [2], "scales": [1.5]}
# A problem, the outputs that follow a reading, and some that follow none.
READINGS = {
    "deconv-even": ({**DECONV, "strides": [3], "auto_pad": "SAME_UPPER"},
                    [(0, 1, 0, 0, 2, 0), (1, 0, 0, 2, 0, 0)],
                    [(0, 0, 1, 0, 0, 2), (0, 1, 0, 2, 0, 0)]),
    "deconv-odd-upper": ({**DECONV, "strides": [4], "auto_pad": "SAME_UPPER"},
                         [(0, 0, 1, 0, 0, 0, 2, 0), (1, 0, 0, 0, 2, 0, 0, 0)],
                         [(0, 1, 0, 0, 0, 2, 0, 0)]),
    "deconv-odd-lower": ({**DECONV, "strides": [2], "auto_pad": "SAME_LOWER"},
                         [(1, 0, 2, 0)], [(0, 1, 0, 2)]),
    "deconv-output-shape": ({**DECONV, "output_shape": [4]},
                            [(0, 1, 2, 0), (1, 2, 0, 0)], [(0, 0, 1, 2)]),
    "pool-pads": ({**POOL, "auto_pad": "SAME_UPPER"}, [(3, 7), (1, 5), (2, 6)], [(4, 8), (1, 7)]),
    "conv-pads": ({**POOL, "op": "Conv", "inputs": [*POOL["inputs"], row(1)],
                   "auto_pad": "SAME_UPPER"}, [(1, 5)], [(3, 7), (2, 6)]),
    "pool-nan": ({"op": "MaxPool", "kernel_shape": [2], "inputs": [row(1, nan, 2, nan, 3)]},
                 [(nan, nan, nan, nan), (1, 2, 2, 3), (1, nan, 2, nan)],
                 [(1, 2, nan, nan), (1, 2, 2, inf)]),
    "empty-maximum": ({"op": "MaxPool", "kernel_shape": [1], "pads": [1, 0], "inputs": [row(1)]},
                      [(-inf, 1), (0, 1), (1, 1)], [(-inf, 2)]),
    "empty-mean": ({"op": "AveragePool", "kernel_shape": [1], "pads": [1, 0], "inputs": [row(1)]},
                   [(0, 1), (nan, 1)], [(0, 2)]),
    "mean-of-pads": ({"op": "AveragePool", "kernel_shape": [1], "pads": [1, 0], "inputs": [row(1)],
                      "count_include_pad": 1}, [(0, 1)], [(nan, 1), (1, 1)]),
    "half-pixel": ({**RESIZE, "scales": [0.5]}, [(4, 20), (6, 26)], [(4, 26), (5, 23)]),
    "align-corners": ({**RESIZE, "scales": [0.5],
                       "coordinate_transformation_mode": "align_corners"},
                      [(0, 64 / 3), (0, 32)], [(0, 24)]),
    "one-output": ({**RESIZE, "scales": [0.25],
                    "coordinate_transformation_mode": "pytorch_half_pixel"},
                   [(0,), (12,)], [(16,)]),
    **{f"near-tie-{dtype}": ({**TIE, "dtype": dtype, "inputs": [row(0, 8)]},
                             [(0, 0, 8), (0, 8, 8)], [(0, 4, 8), (8, 0, 8), (0, 9, 8)])
       for dtype in ("f32", "f16", "s32", "qu8")},
    "near-tie-special": ({**TIE, "inputs": [row(nan, inf)]},
                         [(nan, nan, inf), (nan, inf, inf)], [(nan, 0, inf), (nan, -inf, inf)]),
    "blend-of-infinity": ({**RESIZE, "inputs": [row(8, 16, inf)], "scales": [2],
                           "coordinate_transformation_mode": "asymmetric"},
                          [(8, 12, 16, inf, inf, inf), (8, 12, nan, nan, nan, nan)],
                          [(8, 12, 0, inf, inf, inf), (8, 12, 16, 16, inf, inf),
                           (8, 12, 16, -inf, inf, inf), (8, nan, 16, inf, inf, inf)]),
    "crop-and-wrap": ({"op": "Pad", "mode": "wrap", "inputs": [row(1, 2, 3)], "axes": [2],
                       "pads": [-1, 2]}, [(2, 3, 2, 3), (2, 3, 1, 2)], [(2, 3, 1, 3)]),
}

# A problem that a backend may call invalid, and the change after which it may not.
DISPUTES = {
    "valid-ceil": ({"op": "MaxPool", "inputs": [[1, 1, 5]], "kernel_shape": [2], "strides": [2],
                    "auto_pad": "VALID", "ceil_mode": 1}, {"inputs": [[1, 1, 4]]}),
    "window-after-input": ({"op": "MaxPool", "inputs": [[1, 1, 4]], "kernel_shape": [2],
                            "pads": [0, 2]}, {"pads": [2, 1]}),
    "deconv-same": ({**DECONV, "strides": [2], "auto_pad": "SAME_UPPER"}, {"strides": [1]}),
    "output-padding": ({**DECONV, "dilations": [2], "output_padding": [1]}, {"strides": [2]}),
    "f32-extent": ({"op": "Resize", "inputs": [[10]], "scales": [0.7]}, {"scales": [0.75]}),
    "half": ({"op": "Resize", "inputs": [[6, 27]], "sizes": [13, 1000],
              "keep_aspect_ratio_policy": "not_larger"}, {"sizes": [3, 1000]}),
    "wide-reflection": ({"op": "Pad", "inputs": [[2]], "mode": "reflect", "pads": [2, 0]},
                        {"pads": [1, 1]}),
    "backward-slice": ({"op": "Slice", "inputs": [[3]], "starts": [-4], "ends": [-9],
                        "steps": [-1]}, {"starts": [-3]}),
}


def case_file(cases):
    return json.dumps(cases).replace("NaN", ".nan").replace("Infinity", ".inf")


def outcomes(plumbline):
    return {record["case"]: record.get("reason", record["verdict"])
            for record in plumbline.records()}


@pytest.mark.parametrize("problem, right, wrong", READINGS.values(), ids=READINGS)
def test_an_output_passes_if_the_whole_of_it_follows_one_reading(plumbline, problem, right, wrong):
    cases = [{"name": f"n{number}", **problem, "output": row(*output)}
             for number, output in enumerate(right + wrong)]
    done = plumbline("run", plumbline.write(case_file(cases)), "--backend", "opt")
    assert done.returncode == 1, done.stderr
    assert outcomes(plumbline) == {f"n{number}": "pass" if number < len(right) else "known-answer"
                                   for number in range(len(cases))}


def test_each_axis_settles_its_near_tie_alone(plumbline):
    problem = {"op": "Resize", "inputs": [{"data": [[1, 2], [3, 4]]}], "scales": [1.5, 1.5]}
    cases = [{"name": f"n{middle}", **problem,
              "output": {"data": [[1, 1, 2], [1, middle, 2], [3, 3, 4]]}}
             for middle in (1, 2, 3, 4, 2.5)]
    plumbline("run", plumbline.write(case_file(cases)), "--backend", "opt")
    assert outcomes(plumbline) == {"n1": "pass", "n2": "pass", "n3": "pass", "n4": "pass",
                                   "n2.5": "known-answer"}


def test_a_backend_may_refuse_only_a_problem_whose_shape_is_disputed(plumbline):
    cases = [case for name, (problem, change) in DISPUTES.items()
             for case in ({"name": name, **problem}, {"name": f"no-{name}", **problem, **change})]
    plumbline.run_faulty("refuse", case_file([{**case, "threads": 2} for case in cases]),
                         "--no-fit")
    assert outcomes(plumbline) == {**dict.fromkeys(DISPUTES, "unsupported"),
                                   **{f"no-{name}": "refused-valid" for name in DISPUTES}}


def test_a_window_costs_the_oracle_only_what_it_holds_of_the_input(plumbline):
    """To walk or to store these 2^40 taps would pass either limit."""
    name = plumbline.write("""
        inputs: [[1, 2, 3, 3]]
        kernel_shape: [2^20, 2^20]
        pads: [2^19, 2^19, 2^19-1, 2^19-1]
        matrix:
          op: [MaxPool, AveragePool, LpPool]
        """)

    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    done = subprocess.run([plumbline.program, "run", name, "--backend", "ref", "--jobs", "1"],
                          cwd=plumbline.folder, capture_output=True, preexec_fn=limit)
    assert done.returncode == 0, done
    assert {record["verdict"] for record in plumbline.records()} == {"pass"}
