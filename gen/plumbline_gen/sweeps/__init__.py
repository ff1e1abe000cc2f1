"""Sweeps: compact matrices around the boundaries at which kernels go wrong."""
import difflib

from ..emit import to_yaml
from ..errors import BadInput
from . import (common, conversions, convolution, elementwise, mixes, more_types, movement,
               normalization, outputs, pooling, products, reduction)

FAMILIES = [convolution, products, pooling, reduction, normalization, elementwise, movement]
SWEEPS = {form.op.lower(): (form, cases) for family in FAMILIES for form, cases in family.sweeps()}


def text_of(name: str) -> str:
    if name.lower() not in SWEEPS:
        near = difflib.get_close_matches(name.lower(), SWEEPS, n=1)
        hint = f"; did you mean '{SWEEPS[near[0]][0].op}'?" if near else ""
        raise BadInput(f"unknown operator '{name}'{hint}")
    form, cases = SWEEPS[name.lower()]
    core = common.cases_for(form) + cases
    return to_yaml([*core, *more_types.cases_for(form, core), *mixes.cases_for(form),
                    *conversions.cases_for(form), *outputs.cases_for(form)],
                   [f"Written by `gen/plumbline-gen sweep {form.op}`. To change it, change "
                    "gen/plumbline_gen/sweeps/."])
