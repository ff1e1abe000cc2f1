"""No declaration leaves a bound so wide that an error of 1% passes an operator's sweep."""
import subprocess
from pathlib import Path

import pytest

ULPS = ";".join(f"{name}_ulps=1048576" for name in ["exp", "log", "tanh", "erf", "sigmoid"])
OTHERS = ("winograd=8;accuracy=absolute;softmax=scales_first;variance=one_pass;"
          "flush_denormals=yes;nan=unspecified;requantization=double")
NARROW = "operands=bf16;arithmetic=f16;accumulator="
TYPES = {"f32", "f16", "qs8"}
# Their outputs are indices or truths.
DISCRETE = {"ArgMax", "ArgMin", "Equal", "Less", "LessOrEqual", "Greater", "GreaterOrEqual",
            "IsNaN", "IsInf"}
# In 16 bits, each output of these is rounded so often that a right kernel may be off by 1%.
CHAINED = {"Attention", "LSTM", "GRU", "RoiAlign", "GroupNormalization"}


@pytest.mark.parametrize("accumulator", ["f16", "bf16"])
def test_an_error_of_one_percent_fails(plumbline, accumulator):
    forms = Path(plumbline.faulty).with_name("forms.so")
    table = subprocess.check_output([plumbline.program, "ops", "--markdown"], encoding="utf-8")
    passed = []
    for row in table.splitlines()[2:]:
        _, op, _, dtypes, *_ = (cell.strip(" `") for cell in row.split("|"))
        for dtype in TYPES.intersection(dtypes.split()) if op not in DISCRETE else ():
            narrow = "" if op in CHAINED else f";{NARROW}{accumulator}"
            # An output of an LSTM is the product of four routines.
            rough = "" if op == "LSTM" else f";{ULPS}"
            done = plumbline("run", plumbline.root / "cases" / "sweeps" / f"{op}.yaml", "--backend",
                             forms, "--filter", f"*dtype={dtype}*", "--skip-tag", "slow",
                             "--fail-fast", "--jobs", 1,
                             DECLARE=OTHERS + rough + narrow, SCALE="0.99")
            if not any(record.get("reason") == "mismatch" for record in plumbline.records()):
                passed.append((op, dtype, done.returncode))
    assert passed == []
