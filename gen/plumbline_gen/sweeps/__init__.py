"""Sweeps: compact matrices around the boundaries at which kernels go wrong."""
from ..errors import BadInput


def text_of(name: str) -> str:
    raise BadInput(f"no operator is called '{name}'")
