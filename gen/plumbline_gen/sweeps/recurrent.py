"""LSTM and GRU, over H steps of N sequences, with C inputs and W hidden units in D directions."""
from dataclasses import replace
from typing import Any

from ..emit import Case
from ..operators import words_of
from .form import FILLS, LIFECYCLES, MEMORY, REALS, SCHEDULES, Builders, Form, Keys, Sweep, slow
from .sizes import PAST_16_BITS, PAST_BLOCKS, Extent, size_cases, sized

GATES = {"LSTM": 4, "GRU": 3}
OWN: dict[str, Keys] = {"LSTM": {"input_forget": [None, 1]},
                        "GRU": {"linear_before_reset": [None, 1]}}
# The weights grow with the square of W, and the oracle's work with that of H. So those two have
# themes of their own.
EXTENTS = {"N": Extent(1, 2, 19, 8), "C": Extent(1, 3, 19, 32)}


def _inputs(op: str, batch_first: bool = False) -> list[Any]:
    """With every optional one."""
    gates = GATES[op]
    state = ["N", "D", "W"] if batch_first else ["D", "N", "W"]
    return [["N", "H", "C"] if batch_first else ["H", "N", "C"], ["D", f"{gates}*W", "C"],
            ["D", f"{gates}*W", "W"], ["D", f"{2 * gates}*W"], ["N"], state,
            *([state, ["D", "3*W"]] if op == "LSTM" else [])]


def _optional_inputs(op: str, batch_first: bool = False) -> list[Any]:
    """None, each alone, and all."""
    every = _inputs(op, batch_first)
    return [every[:3], *([*every[:3], *[None] * (slot - 3), every[slot]]
                         for slot in range(3, len(every))), every]


def _own_cases(form: Form) -> list[Case]:
    op = form.op
    states = GATES[op] - 2
    every_output: list[Keys] = [{}] * (1 + states)
    one_way: Keys = {"direction": words_of(op, "direction")[:2]}
    usual: Keys = {"H": 4, "N": 3, "C": 5, "W": 9, "D": 1, "hidden_size": "W",
                   "inputs": _inputs(op), "outputs": every_output}

    def case(theme: str, about: str, matrix: Keys, **fixed: Any) -> Case:
        return form.small(theme, about, matrix, **{
            **{key: value for key, value in usual.items() if key not in matrix}, **fixed})

    both: Keys = {"D": 2, "direction": "bidirectional"}
    lengths = [*_inputs(op)[:4], {"data": [4, 1, 2]}, *_inputs(op)[5:]]
    functions = ["HardSigmoid", "LeakyRelu", "Softsign"][:1 + states]
    return [
        case("operands", "Each optional input alone, forward and backward.",
             {"inputs": _optional_inputs(op), **one_way, **OWN[op], "clip": [None, 0.5]}),
        case("both-ways", "Two directions, with each set of outputs.",
             {"outputs": [[{}], [{}, {}], [{}, None, {}], every_output][:2 * states], **OWN[op],
              "dtype": REALS}, **both),
        case("lengths", "Sequences that end early, and so start late on the way back.",
             {"lifecycle": ["once", "repeat"], **OWN[op]}, inputs=lengths, **both),
        case("batch-first", "The batch on the first axis.",
             {"inputs": _optional_inputs(op, True)[-2:], "N": [2, 4], **OWN[op]},
             batch_first=1, **both),
        case("activations", "Other functions for the gates, with their parameters.",
             {"activation_alpha": [None, [0.3, 0.1]], "activation_beta": [None, [0.4]]},
             activations=functions),
        case("long-sequences", "Steps past a block of inputs that are projected at once.",
             {**one_way, **OWN[op]}, H=PAST_BLOCKS[0], N=1, W=3, inputs=_inputs(op)[:4]),
        slow(case("longest-sequences", "Steps past the larger blocks, and past 2^16.",
                  {"H": [PAST_BLOCKS[-1], PAST_16_BITS], **one_way}, N=1, C=1, W=1,
                  inputs=_inputs(op)[:4])),
        slow(case("placements", "Every input and output in each placement and lifecycle.",
                  {"memory": MEMORY, "lifecycle": LIFECYCLES, "schedule": SCHEDULES, **OWN[op],
                   "threads": [1, 2, 3, 19, 64], "W": [3, 35], "N": [1, 9], "dtype": REALS,
                   "clip": [None, 0.5], "fill": FILLS}, **both)),
        slow(case("wide-states", "Hidden units past the cache blocks.",
                  {"W": [128, 287, 643], "N": [1, 19], **OWN[op], "threads": [1, 3],
                   "dtype": REALS}, H=2, memory="dense")),
        form.rejected("refusals", "Weights for other directions, units or inputs.",
                      {"D": [1, 2], "hidden_size": [2, 3], "C": [5, 4]}, W=2,
                      inputs=[[2, 1, 5], *_inputs(op)[1:3]])]


def _recurrent(op: str) -> Sweep:
    form = Form(op, _inputs(op)[:4], fixed={"D": 1, "hidden_size": "W"}, rationed=True,
                varied={"direction": words_of(op, "direction")[:2], **OWN[op]})
    return form, [*_own_cases(form),
                  *size_cases(replace(sized(form, _inputs(op)), extents=EXTENTS,
                                      fixed={**form.fixed, "H": 2, "W": 3}))]


BUILDERS: Builders = {op: _recurrent for op in GATES}
