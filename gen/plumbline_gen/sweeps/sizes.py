"""Size as an axis of the cover. Kernels change paths at tiles, at cache blocks, at a threshold for
threads and where a counter overflows, and each path must meet each feature."""
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, Iterator, NamedTuple, Optional, Sequence

from ..emit import Case
from ..operators import PRODUCTS
from .form import FILLS, STRESS_FILLS, Form, Keys, quick, slow

# Each leaves a remainder for every narrower vector, and is no multiple of 2 or 3 threads.
PAST_TILES = 64 + 31
PAST_BLOCKS = [256 + 31, 4096 + 31]
PAST_16_BITS = 2 ** 16 + 31


class Extent(NamedTuple):
    """Its value in each setting in which another extent grows."""
    thin: int
    small: int
    tiled: int
    whole: int  # With no remainder.


IMAGE_EXTENTS = {"N": Extent(1, 2, 1, 2), "C": Extent(1, 2, 19, 32), "H": Extent(1, 2, 17, 2),
                 "W": Extent(1, 3, 19, 64)}


@dataclass(frozen=True)
class Sized:
    """Problems of one operator that are valid for any positive values of their extents."""

    form: Form
    # Ways to shape the inputs: with optional ones, and each broadcast. The first uses every extent.
    shapes: list[list[Any]]
    features: Keys
    fixed: Keys = field(default_factory=dict)
    extents: dict[str, Extent] = field(default_factory=lambda: IMAGE_EXTENTS)
    # Values of attributes that a specialised kernel may take alone.
    usual: Keys = field(default_factory=dict)
    # Few outputs for much work, so that blocks beside tiles need not be slow.
    is_product: bool = False
    group_fills: tuple[str, ...] = ()
    prefix: str = ""
    # Whether each feature is valid with the first value of every other, and the first inputs.
    has_free_features: bool = True


def sized(form: Form, *other_shapes: list[Any], usual: Optional[Keys] = None,
          group_fills: tuple[str, ...] = (), **features: Any) -> Sized:
    """The form's own inputs and attributes, with further ones."""
    return Sized(form, [form.inputs, *other_shapes], {**form.varied, **features},
                 {key: value for key, value in form.fixed.items() if key not in features},
                 usual=usual or {}, group_fills=group_fills)


def _case(of: Sized, theme: str, about: str, matrix: Keys, **fixed: Any) -> Case:
    inputs = {"inputs": of.shapes} if len(of.shapes) > 1 else {}
    axes = {"fill": [*FILLS, *STRESS_FILLS, *of.group_fills], "threads": [1, 2, 3],
            "memory": ["dense", "padded"], **inputs, **of.features, **matrix}
    return of.form.case(of.prefix + theme, about, {**matrix, **axes}, invalid="skip",
                        **{**({} if inputs else {"inputs": of.shapes[0]}), **of.fixed, **fixed})


def _one_at_a_time(of: Sized, theme: str, about: str, base: dict[str, int], large: list[int],
                   costly: bool = False, growing: Sequence[str] = (),
                   **settings: list[Any]) -> Case:
    """Each growing extent, by default all, takes each large value. The others keep their base."""
    growing = growing or list(of.extents)
    axes: Keys = {name: [base[name], *large] for name in growing}
    case = _case(of, theme, about, {**axes, **settings},
                 **{name: base[name] for name in base if name not in growing},
                 exclude=[{name: base[name] for name in growing},
                          *({one: large, other: large} for one, other in combinations(growing, 2))])
    return slow(case) if costly else case


def _features(of: Sized) -> Keys:
    return {**({"inputs": of.shapes} if len(of.shapes) > 1 else {}),
            **{key: values for key, values in of.features.items() if key != "fill"}}


def _each_feature(of: Sized, base: dict[str, int]) -> Iterator[Case]:
    """A cover of pairs lets one feature hide another, as a beta of 0 does the addend. And each type
    has a kernel of its own. So here each feature meets each extent in each type, alone."""
    features = _features(of)
    plain = {key: values[0] for key, values in features.items()}
    for number, (key, values) in enumerate(features.items()):
        varied: Keys = {key: values[number > 0:]}
        alone = replace(of, shapes=of.shapes[:1], features={},
                        fixed={**of.fixed, **plain, key: None})
        yield {**_one_at_a_time(alone, f"blocks-with-{key.replace('_', '-')}",
                                f"Each extent past the blocks in each type, by {key} alone.",
                                base, PAST_BLOCKS[-1:], **varied, fill=FILLS, memory=["dense"],
                                threads=[2]),
               "cover": 3, "tags": ["sweep", "blocks-with", *["slow"] * of.form.rationed]}


def _whole_tiles(of: Sized) -> Case:
    """A kernel that takes only multiples, or one rank, finds a problem here that it accepts."""
    first = of.shapes[0]
    lower = [[shape[-rank:] for shape in first] for rank in range(len(first[0]) - 1, 0, -1)
             ] if all(isinstance(shape, list) for shape in first) else []
    fixed = {key: value for key, value in {**of.form.fixed, **of.fixed}.items()
             if key not in of.usual and (key in of.fixed or key in of.features)}
    return of.form.case(
        of.prefix + "whole-tiles", "No remainder on any axis, at each rank.",
        {"inputs": of.shapes + [shapes for shapes in lower if shapes not in of.shapes], **of.usual},
        **{name: extent.whole for name, extent in of.extents.items()},
        **{"layout": "nhwc", **fixed}, invalid="skip", cover=3, threads=2, memory="dense",
        fill="exact")


def _digest(of: Sized, thin: dict[str, int], small: dict[str, int],
            tiled: dict[str, int]) -> list[Case]:
    once: Keys = {"dtype": of.form.dtypes[:1], "fill": ["random"], "memory": ["dense"],
                  "threads": [2]}
    plain = replace(of, shapes=of.shapes[:1], features={}, fixed={
        **of.fixed, **{key: values[0] for key, values in _features(of).items()}})
    return [quick(case) for case in [
        _one_at_a_time(of, "quick-blocks", "Each extent past the blocks, with each feature.",
                       small, PAST_BLOCKS[-1:], **once),
        _one_at_a_time(plain, "quick-long-axes", "Each extent past 2^16.", thin, [PAST_16_BITS],
                       layout=["nchw"], **once),
        _case(of, "quick-tiles", "Every extent past a tile at once.", once, **tiled)]]


def size_cases(of: Sized) -> list[Case]:
    thin, small, tiled, _ = ({name: extent[column] for name, extent in of.extents.items()}
                             for column in range(len(Extent._fields)))
    last = list(of.extents)[-1]
    short_rows = {**thin, last: small[last]}
    # No kernel has tiles along a batch.
    has_tiles = [name for name in of.extents if tiled[name] > 1]
    quick_blocks = PAST_BLOCKS[:of.is_product]
    return [
        _one_at_a_time(of, "past-blocks", "Each extent past the cache blocks, with each feature.",
                       small, PAST_BLOCKS, costly=of.form.op not in PRODUCTS, memory=["dense"]),
        *(_each_feature(of, short_rows) if of.has_free_features else []),
        _one_at_a_time(of, "long-axes", "Each extent past 2^16, with each feature.",
                       thin, [PAST_16_BITS], fill=FILLS, memory=["dense"]),
        _one_at_a_time(of, "long-values", "The same in short rows, with the stress fills.",
                       short_rows, [PAST_16_BITS], costly=True,
                       fill=[*STRESS_FILLS, *of.group_fills]),
        _one_at_a_time(of, "all-tiles", "Every extent past a tile at once, with each feature.",
                       tiled, [PAST_TILES, *quick_blocks], growing=has_tiles),
        _one_at_a_time(of, "blocks-and-tiles", "Each extent past the blocks, the rest past a tile.",
                       tiled, PAST_BLOCKS[len(quick_blocks):], costly=True, growing=has_tiles,
                       fill=FILLS),
        _one_at_a_time(of, "long-and-wide", "Each extent past 2^16, beside one past a tile.",
                       {**thin, last: tiled[last]}, [PAST_16_BITS], costly=True, fill=FILLS,
                       memory=["dense"]),
        _case(of, "equal-extents", "Extents that are all alike, so that none tells its axis.",
              {"fill": FILLS, "threads": [2], "memory": ["dense"]}, cover=3,
              **{name: 5 for name in of.extents}),
        _whole_tiles(of),
        *(_digest(of, thin, short_rows, tiled) if of.form.rationed else [])]
