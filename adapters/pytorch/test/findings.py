"""Faults of PyTorch, shown by calls to the library alone. confirm.h has the usage."""
import sys
from math import inf, nan
from typing import Any, Callable

import torch
import torch.nn.functional as F

WRONG_RESULT = 10
FINDINGS: dict[str, Callable[[bool], bool]] = {}


def finding(is_right: Callable[[bool], bool]) -> None:
    FINDINGS[is_right.__name__.replace("_", "-")] = is_right


def same(actual: Any, expected: list[float]) -> bool:
    print(f"expected {expected}, actual {actual.flatten().tolist()}")
    return str(actual.flatten().float().tolist()) == str([float(one) for one in expected])


@finding
def conv_of_no_channels(provoke: bool) -> bool:
    zeros = torch.zeros(1, int(not provoke), 1, 1)
    return same(F.conv2d(zeros, zeros, torch.ones(1)), [1])


@finding
def triu_channels_last_out(provoke: bool) -> bool:
    x = torch.arange(1., 17).reshape(2, 2, 2, 2)
    layout = torch.channels_last if provoke else torch.contiguous_format
    out = torch.empty_like(x, memory_format=layout).zero_()
    return same(torch.triu(x, out=out), x.triu().flatten().tolist())


@finding
def attention_hides_nan(provoke: bool) -> bool:
    dtype = torch.half if provoke else torch.float
    q, k, v = (torch.ones(1, 1, n, 8, dtype=dtype) for n in (1, 11, 11))
    k[0, 0, 0, 0] = inf
    return same(F.scaled_dot_product_attention(q, k, v)[..., 0], [nan])


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(*FINDINGS, sep="\n")
    elif not FINDINGS[sys.argv[1]](sys.argv[2] == "1"):
        sys.exit(WRONG_RESULT)
