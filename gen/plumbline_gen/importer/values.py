"""The tensors and nodes of a graph, free of protobuf."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Callable, Optional

from .elements import Array, bits_of

Shape = tuple[int, ...]


class LeftOut(Exception):
    """Why a node becomes no case. Many nodes share a cause; the detail is this node's."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause


@dataclass(eq=False)
class Value:
    name: str
    element: str = "undefined"
    extents: Optional[Shape] = None
    constant: bool = False  # It does not depend on the data in the graph's inputs.
    read: Optional[Callable[[], Array]] = None  # Weights are never read, so this is lazy.
    producer: Optional[Node] = None
    consumers: list[Node] = field(default_factory=list)
    is_result: bool = False

    @property
    def shape(self) -> Shape:
        if self.extents is None:
            raise LeftOut("the shape of an input is unknown")
        return self.extents

    def array(self) -> Array:
        if not bits_of(self.element):
            raise LeftOut("Plumbline has no such type", self.element)
        if self.read is None:
            raise LeftOut("a parameter is computed at run time")
        return self.read()

    def readers(self) -> list[Node]:
        """Of its data. None for a result of the graph, which must be made whoever else reads it."""
        return [] if self.is_result else [node for node in dict.fromkeys(self.consumers)
                                          if node.op not in ("Shape", "Size")]


@dataclass(eq=False)
class Node:
    name: str
    op: str  # With its domain in front, unless that is ONNX's own.
    opset: int
    attributes: dict[str, Any]
    inputs: list[Optional[Value]]
    outputs: list[Value]
    fault: Optional[LeftOut] = None  # Why its outputs could not be inferred.

    def optional(self, position: int) -> Optional[Value]:
        return self.inputs[position] if position < len(self.inputs) else None

    def input(self, position: int) -> Value:
        value = self.optional(position)
        if value is None:
            raise LeftOut("the node is malformed", f"input {position} is missing")
        return value

    def parameter(self, name: str, position: int) -> Optional[list[Any]]:
        """A list that is an attribute in old opsets and an input in new ones. None if absent."""
        value = self.optional(position)
        if value is None:
            return self.attributes.get(name)
        return list(value.array().ravel().tolist())
