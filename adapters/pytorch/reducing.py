"""Reductions, normalizations and products."""
from typing import Any

import torch
import torch.nn.functional as F

from calls import Attributes, Tensor, Translation, require


def over_axes(kernel: Any, **more: Any) -> Translation:
    def translation(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
        require(a["axes"], "an axis to reduce")
        return kernel(x, dim=a["axes"], keepdim=bool(a["keepdims"]), out=out, **more)
    return translation


def product(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(len(a["axes"]) == 1, "one axis")
    return torch.prod(x, a["axes"][0], bool(a["keepdims"]), out=out)


def position_of(kernel: Any) -> Translation:
    def translation(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
        require(not a["select_last_index"], "the first of equal elements")
        return kernel(x, a["axis"], bool(a["keepdims"]), out=out)
    return translation


def running_sum(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(not a["exclusive"] and not a["reverse"], "an inclusive sum from the start")
    return torch.cumsum(x, a["axis"], out=out)


def batch_norm(x: Tensor, scale: Tensor, bias: Tensor, mean: Tensor, variance: Tensor, out: Tensor,
               a: Attributes) -> Tensor:
    require(scale.dtype == bias.dtype == mean.dtype == variance.dtype, "parameters of one type")
    return F.batch_norm(x, mean, variance, scale, bias, eps=a["epsilon"])


def layer_norm(x: Tensor, scale: Tensor, bias: Tensor = None, *, out: Tensor,
               a: Attributes) -> Tensor:
    return F.layer_norm(x, x.shape[a["axis"]:], scale, bias, a["epsilon"])


def gemm(x: Tensor, y: Tensor, addend: Tensor = None, *, out: Tensor, a: Attributes) -> Tensor:
    x, y = x.T if a["transA"] else x, y.T if a["transB"] else y
    require(x.is_floating_point() or a["alpha"] == a["beta"] == 1, "integers without factors")
    if addend is None:
        require(a["alpha"] == 1, "an alpha only with an addend")
        return torch.mm(x, y, out=out)
    return torch.addmm(addend, x, y, beta=a["beta"], alpha=a["alpha"], out=out)


def product_and_addend(x: Tensor, y: Tensor, addend: Tensor, out: Tensor, a: Attributes) -> Tensor:
    return (torch.addmm if x.dim() == 2 else torch.baddbmm)(addend, x, y, out=out)


def attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor = None, *cache: Tensor, out: Tensor,
              a: Attributes) -> Tensor:
    require(q.dim() == 4 and not cache and not a.get("softcap"), "four axes, and no cache or cap")
    require(mask is None or (mask.shape[-1] == k.shape[2] and not a["is_causal"]),
            "a mask over all keys, or is_causal")
    return F.scaled_dot_product_attention(q, k, v, mask, is_causal=bool(a["is_causal"]),
                                          scale=a.get("scale"), enable_gqa=q.shape[1] != k.shape[1])


OPERATORS: dict[str, Translation] = {
    "ReduceMax": over_axes(torch.amax),
    "ReduceMin": over_axes(torch.amin),
    "ReduceSum": over_axes(torch.sum),
    "ReduceMean": over_axes(torch.mean),
    "ReduceL1": over_axes(torch.linalg.vector_norm, ord=1),
    "ReduceL2": over_axes(torch.linalg.vector_norm, ord=2),
    "ReduceProd": product,
    "ReduceLogSumExp": over_axes(torch.logsumexp),
    "ArgMax": position_of(torch.argmax),
    "ArgMin": position_of(torch.argmin),
    "CumSum": running_sum,
    "Softmax": lambda x, out, a: torch.softmax(x, a["axis"], out=out),
    "LogSoftmax": lambda x, out, a: torch.log_softmax(x, a["axis"], out=out),
    "BatchNormalization": batch_norm,
    "InstanceNormalization": lambda x, scale, bias, out, a: F.instance_norm(
        x, weight=scale, bias=bias, eps=a["epsilon"]),
    "GroupNormalization": lambda x, scale, bias, out, a: F.group_norm(
        x, a["num_groups"], scale, bias, a["epsilon"]),
    "LayerNormalization": layer_norm,
    "RMSNormalization": lambda x, scale, out, a: F.rms_norm(
        x, x.shape[a["axis"]:], scale, a["epsilon"]),
    "MatMul": lambda x, y, out, a: torch.matmul(x, y, out=out),
    "Gemm": gemm,
    "MatMul_Add": product_and_addend,
    "Attention": attention,
}
