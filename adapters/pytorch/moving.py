"""The operators that only move elements."""
import torch
import torch.nn.functional as F

from calls import Attributes, Tensor, Translation, require


def pad(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    count = len(a["axes"])
    ends = {axis: (a["pads"][i], a["pads"][count + i]) for i, axis in enumerate(a["axes"])}
    # Its pads start from the last axis, and only the constant mode takes those of the first two.
    first = 0 if a["mode"] == "constant" else max(x.dim() - 3, min(x.dim() - 1, 2))
    require(not any(any(ends[axis]) for axis in ends if axis < first), "pads on the last axes")
    pads = [end for axis in reversed(range(first, x.dim())) for end in ends.get(axis, (0, 0))]
    if a["mode"] == "constant":
        return F.pad(x, pads, value=a["constant_value"])
    require(min(pads, default=0) >= 0, "negative pads as it crops, before or after")
    return F.pad(x, pads, {"edge": "replicate", "wrap": "circular"}.get(a["mode"], a["mode"]))


def depth_to_space(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(a["mode"] == "CRD", "the order CRD")
    return F.pixel_shuffle(x, a["blocksize"])


def scatter(x: Tensor, indices: Tensor, updates: Tensor, out: Tensor, a: Attributes) -> Tensor:
    if a["reduction"] == "none":
        return torch.scatter(x, a["axis"], indices, updates, out=out)
    reduction = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin"}[a["reduction"]]
    return torch.scatter_reduce(x, a["axis"], indices, updates, reduction, out=out)


OPERATORS: dict[str, Translation] = {
    "Transpose": lambda x, out, a: x.permute(a["perm"]),
    "Expand": lambda x, out, a: x.expand(out.shape),
    "Tile": lambda x, out, a: x.repeat(a["repeats"]),
    "Concat": lambda *inputs, out, a: torch.cat(inputs, a["axis"], out=out),
    "Trilu": lambda x, out, a: (torch.triu if a["upper"] else torch.tril)(x, a["k"], out=out),
    "Gather": lambda x, indices, out, a: x[(*[slice(None)] * a["axis"], indices)],
    "Pad": pad,
    "GatherElements": lambda x, indices, out, a: torch.gather(x, a["axis"], indices, out=out),
    "ScatterElements": scatter,
    "DepthToSpace": depth_to_space,
}
