"""The chains of layers that runtimes give to one kernel, as layers with steps."""
import dataclasses
from typing import Optional

from ..operators import MOST_INPUTS, MOST_STEPS, OPERATORS, PRODUCTS, REALS
from .layer import Layer
from .values import Node

_COMMUTATIVE = ("Add", "Mul", "Min", "Max")
_AFTER_A_RESIDUAL = ("LayerNormalization", "RMSNormalization")
_SOFTMAXES = ("Softmax", "LogSoftmax")


def _needs_whole_rows(op: str) -> bool:
    return op in (*_SOFTMAXES, "LRN") or op.endswith("Normalization") and op != "BatchNormalization"


def _is_real(layer: Layer) -> bool:
    return not layer.later_outputs and {each.dtype for each in layer.operands()} <= {
        layer.output.dtype} <= set(REALS)


def _with_step(chain: Layer, step: Layer) -> Optional[Layer]:
    """None unless the step works on the chain's result, and keeps its shape and type."""
    result = chain.output
    inputs = sorted(step.inputs, key=lambda each: step.op in _COMMUTATIVE
                    and each.value is not result.value)
    if not (OPERATORS[step.op].step and _is_real(step) and not step.omitted
            and [each for each in inputs if each.value is result.value] == inputs[:1]
            and inputs[0].shape == step.output.shape == result.shape
            and step.output.dtype == result.dtype):
        return None
    longer = dataclasses.replace(chain, output=step.output,
                                 steps=[*chain.steps, dataclasses.replace(step, inputs=inputs)])
    fits = len(longer.steps) <= MOST_STEPS and len(longer.operands()) <= MOST_INPUTS + 1
    return longer if fits else None


def _fuse_residuals(layers: dict[Node, Layer]) -> None:
    """The sum is often read again later. It then stays a layer of its own as well."""
    for node, norm in list(layers.items()):
        total = norm.inputs[0].value
        adder = total.producer
        if (norm.op in _AFTER_A_RESIDUAL and adder and adder in layers
                and layers[adder].op == "Add" and _is_real(layers[adder])
                and (fused := _with_step(layers[adder], norm))):
            layers[node] = fused
            if total.readers() == [node]:
                del layers[adder]


def _extend(node: Node, layers: dict[Node, Layer]) -> bool:
    """Takes the only reader of the node's layer into it, if it can."""
    chain = layers[node]
    readers = chain.output.value.readers()
    step = layers.get(readers[0]) if len(readers) == 1 else None
    if not step or step.steps or chain.steps and _needs_whole_rows(chain.steps[-1].op):
        return False
    if _needs_whole_rows(step.op) and (step.op not in _SOFTMAXES or _needs_whole_rows(chain.op)):
        return False
    longer = _with_step(chain, step)
    if longer:
        layers[node] = longer
        del layers[readers[0]]
    return bool(longer)


def fuse(layers: dict[Node, Layer]) -> None:
    """`layers` is in the order of the graph."""
    _fuse_residuals(layers)
    for node, layer in list(layers.items()):
        starts = layer.op in PRODUCTS or OPERATORS[layer.op].step and _is_real(layer)
        while starts and node in layers and _extend(node, layers):
            pass
