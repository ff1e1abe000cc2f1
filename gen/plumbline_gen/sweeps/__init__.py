"""Sweeps: compact matrices around the boundaries at which kernels go wrong."""
import difflib

from ..emit import to_yaml
from ..errors import BadInput
from . import (attention, common, conversions, convolution, curves, digest, elementwise, groups,
               indexing, logic, mixes, more_types, movement, normalization, outputs, pooling,
               positions, products, recurrent, reduction, sampling, shaping, steps)

FAMILIES = [convolution, products, pooling, reduction, normalization, elementwise, movement]
RATIONED = [attention, positions, groups, curves, logic, shaping, indexing, sampling, recurrent]
SWEEPS = {form.op.lower(): (form, cases) for form, cases in [
    *(sweep for family in FAMILIES for sweep in family.sweeps()),
    *(build(op) for family in RATIONED for op, build in family.BUILDERS.items())]}


def text_of(name: str) -> str:
    if name.lower() not in SWEEPS:
        near = difflib.get_close_matches(name.lower(), SWEEPS, n=1)
        hint = f"; did you mean '{SWEEPS[near[0]][0].op}'?" if near else ""
        raise BadInput(f"unknown operator '{name}'{hint}")
    form, cases = SWEEPS[name.lower()]
    core = common.cases_for(form) + cases
    further = [case for theme in (mixes, conversions, outputs, digest, sampling, curves, steps)
               for case in theme.cases_for(form)]
    return to_yaml([*core, *more_types.cases_for(form, core), *further],
                   [f"Written by `gen/plumbline-gen sweep {form.op}`. To change it, change "
                    "gen/plumbline_gen/sweeps/."])
