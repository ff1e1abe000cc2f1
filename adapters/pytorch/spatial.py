"""Convolutions, pools and resampling. An NHWC tensor is a channels-last view."""
from typing import Any

import torch.nn.functional as F

from calls import Attributes, Tensor, Translation, require


def of_rank(name: str, x: Tensor) -> Any:
    require(3 <= x.dim() <= 5, "one to three spatial axes")
    return getattr(F, f"{name}{x.dim() - 2}d")


def even_pads(a: Attributes) -> list[int]:
    pads: list[int] = a["pads"]
    require(pads[:len(pads) // 2] == pads[len(pads) // 2:], "the same pad at both ends")
    return pads[:len(pads) // 2]


def convolution(x: Tensor, w: Tensor, bias: Tensor = None, *, out: Tensor, a: Attributes) -> Tensor:
    return of_rank("conv", x)(x, w, bias, a["strides"], even_pads(a), a["dilations"], a["group"])


def transposed_convolution(x: Tensor, w: Tensor, bias: Tensor = None, *, out: Tensor,
                           a: Attributes) -> Tensor:
    return of_rank("conv_transpose", x)(x, w, bias, a["strides"], even_pads(a),
                                        a["output_padding"], a["group"], a["dilations"])


def max_pool(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    return of_rank("max_pool", x)(x, a["kernel_shape"], a["strides"], even_pads(a), a["dilations"],
                                  bool(a["ceil_mode"]))


def average_pool(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(set(a["dilations"]) == {1}, "no dilation in an average")
    return of_rank("avg_pool", x)(x, a["kernel_shape"], a["strides"], even_pads(a),
                                  bool(a["ceil_mode"]), bool(a["count_include_pad"]))


def resize(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(3 <= x.dim() <= 5 and x.shape[:2] == out.shape[:2], "only spatial axes to resize")
    by_extents = "scales" not in a or all(
        scale * x.shape[axis] == out.shape[axis] for scale, axis in zip(a["scales"], a["axes"]))
    require(by_extents and a["keep_aspect_ratio_policy"] == "stretch" and not a["antialias"],
            "the ratio of the two extents, here without antialias")
    size, coordinates = out.shape[2:], a["coordinate_transformation_mode"]
    if a["mode"] == "nearest":
        modes = {("asymmetric", "floor"): "nearest",
                 ("half_pixel", "round_prefer_ceil"): "nearest-exact"}
        require((coordinates, a["nearest_mode"]) in modes, "two of the nearest modes")
        return F.interpolate(x, size, mode=modes[coordinates, a["nearest_mode"]])
    require(coordinates in ("half_pixel", "align_corners"), "half_pixel or align_corners")
    require(a["mode"] == "linear" or (a["cubic_coeff_a"] == -0.75 and not a["exclude_outside"]),
            "a cubic of -0.75 that repeats the edge")
    mode = "bicubic" if a["mode"] == "cubic" else ("linear", "bilinear", "trilinear")[x.dim() - 3]
    return F.interpolate(x, size, mode=mode, align_corners=coordinates == "align_corners")


def grid_sample(x: Tensor, grid: Tensor, out: Tensor, a: Attributes) -> Tensor:
    mode = {"linear": "bilinear", "cubic": "bicubic", "nearest": "nearest"}[a["mode"]]
    return F.grid_sample(x, grid, mode, a["padding_mode"], bool(a["align_corners"]))


def fold(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(len(a["image_shape"]) == 2, "two spatial axes")
    return F.fold(x, a["image_shape"], a["block_shape"], a["dilations"], even_pads(a), a["strides"])


OPERATORS: dict[str, Translation] = {
    "Conv": convolution,
    "ConvTranspose": transposed_convolution,
    "MaxPool": max_pool,
    "AveragePool": average_pool,
    "GlobalAveragePool": lambda x, out, a: of_rank("adaptive_avg_pool", x)(x, 1),
    "GlobalMaxPool": lambda x, out, a: of_rank("adaptive_max_pool", x)(x, 1),
    "Resize": resize,
    "GridSample": grid_sample,
    "Col2Im": fold,
}
