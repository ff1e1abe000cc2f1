"""PyTorch's CPU operators, as a backend in Python."""
import os

# Threads that spin while they wait would take the cores from those that have work.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

import torch  # noqa: E402

import elementwise  # noqa: E402
import moving  # noqa: E402
import reducing  # noqa: E402
import spatial  # noqa: E402
from calls import as_function  # noqa: E402

description = f"PyTorch {torch.__version__}, {torch.backends.cpu.get_cpu_capability()}"
dtypes = "f32 f16 bf16 s64 s32 s16 s8 u8 bool"
# These round to their tensors' type between steps. Its notes on accuracy promise no better.
ROUND_EACH_STEP = ("BatchNormalization InstanceNormalization GroupNormalization Softmax LogSoftmax "
                   "ReduceProd ReduceLogSumExp Softsign ConvTranspose Col2Im Resize "
                   "GridSample").split()
declarations = {
    f"arithmetic({', '.join(ROUND_EACH_STEP)}, f16)": "f16",
    f"accumulator({', '.join(ROUND_EACH_STEP)}, f16)": "f16",
    # Its manual writes Gelu with 1 + erf and 1 + tanh, and states no accuracy for Erf.
    "accuracy(Gelu, Erf)": "absolute",
    # As measured, where the channels are last.
    "variance(GroupNormalization)": "one_pass",
}

for family in (elementwise.IN_PLACE, elementwise.OTHERS, moving.OPERATORS, reducing.OPERATORS,
               spatial.OPERATORS):
    for op, translation in family.items():
        globals()[op] = as_function(translation, in_place=family is elementwise.IN_PLACE)
# No declaration describes steps in bf16.
for op in ROUND_EACH_STEP:
    globals()[op].dtypes = dtypes.replace("bf16", "")
