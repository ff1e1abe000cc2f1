"""A whole network as cases, and what was left out of them."""
import re
import textwrap
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Optional, Sequence

from ..emit import WIDTH, Case, to_yaml
from ..errors import BadInput
from . import chains, idioms, qdq
from .cases import cases_of, printable
from .extents import combinations
from .graph import MALFORMED, nodes_of
from .layer import Layer
from .reader import load_model
from .translate import translate
from .values import LeftOut, Node


@dataclass(frozen=True)
class Imported:
    title: str
    cases: list[Case]
    notes: list[str]  # What was left out and why.

    def text(self) -> str:
        return to_yaml(self.cases, [
            textwrap.fill(line, WIDTH - 2, subsequent_indent="  ", break_long_words=False,
                          break_on_hyphens=False) for line in (self.title, *self.notes)])


def _layers(nodes: list[Node]) -> tuple[dict[Node, Layer], dict[Node, LeftOut]]:
    layers: dict[Node, Layer] = {}
    left_out: dict[Node, LeftOut] = {}
    absorbed: set[Node] = set()
    for node in nodes:
        if node in absorbed or node.outputs[0].constant:
            continue
        try:
            layers[node] = translate(node)
            fused = qdq.fuse(node, layers[node])
        except (LeftOut, *MALFORMED) as error:
            layers.pop(node, None)
            left_out[node] = (error if isinstance(error, LeftOut)
                              else LeftOut("the node is malformed", str(error)))
            continue
        if fused:
            layers[node] = fused[0]
            absorbed.update(fused[1])
    return {n: layer for n, layer in layers.items() if not qdq.is_absorbed(n, layers)}, left_out


def _notes(nodes: list[Node], left_out: dict[Node, LeftOut]) -> list[str]:
    names: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for node, why in left_out.items():
        names[node.op, str(why)][node.name] = None
    notes = [f"Left out {len(group)} {op} ({why}): {', '.join(group)}"
             for (op, why), group in names.items()]
    constants = Counter(node.op for node in nodes if node.outputs[0].constant)
    if constants:
        notes.append("Left out what only computes weights, constants or shapes: "
                     + ", ".join(f"{count} {op}" for op, count in constants.items()))
    return [printable(note) for note in notes]


def import_model(path: Path, dims: Mapping[str, Sequence[int]], name: Optional[str] = None,
                 fuse: bool = False) -> Imported:
    """The model is walked once for each combination of `dims`."""
    model = load_model(path)
    layers: dict[Node, Layer] = {}
    left_out: dict[Node, LeftOut] = {}
    for extents in combinations(dims):
        nodes = nodes_of(model, path, extents)
        found, lost = _layers(idioms.restored(nodes) if fuse else nodes)
        if fuse:
            chains.fuse(found)
        layers.update(found)
        left_out.update(lost)
    notes = _notes(nodes, left_out)
    prefix = re.sub(r"[^A-Za-z0-9_.]+", "-", name or path.stem).strip("-.")[:64] or "model"
    cases = cases_of(prefix, layers)
    if not cases:
        raise BadInput("\n".join([f"no node of {path} can become a case", *notes]))
    settings = "".join(f", {symbol}={','.join(map(str, each))}" for symbol, each in dims.items())
    title = printable(f"Imported by plumbline-gen from {path.name}{settings}: "
                      f"{len(layers)} layers, {len(cases)} of them distinct.")
    return Imported(title, cases, notes)
