"""Finds the `plumbline` program, and puts questions to it."""
import atexit
import functools
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from .errors import BadInput

_GEN = Path(__file__).resolve().parents[1]
# In a checkout; and in an installed tree, where the generator lies in share/plumbline/gen.
_NEARBY = (_GEN / "../build/plumbline", _GEN / "../../../libexec/plumbline/plumbline")


@functools.cache
def location() -> str:
    named = os.environ.get("PLUMBLINE")
    usual = [os.path.normpath(path) for path in _NEARBY] + ["plumbline"]
    for candidate in [named] if named else usual:
        if found := shutil.which(candidate):
            return found
    raise BadInput(f"PLUMBLINE names {named}, which is not a program" if named else
                   "cannot find the plumbline program, which knows the operators; run `make` in "
                   "the checkout, put it on PATH, or set PLUMBLINE to its path")


def _start(option: str) -> "subprocess.Popen[bytes]":
    try:
        return subprocess.Popen([location(), "ops", option], stdin=subprocess.PIPE,
                                stdout=subprocess.PIPE)
    except OSError as error:
        raise BadInput(f"cannot run {location()}: {error.strerror}") from error


def _parsed(text: bytes, option: str) -> Any:
    try:
        return json.loads(text)
    except ValueError as error:
        raise BadInput(f"`{location()} ops {option}` gave no answer; if it is older than this "
                       "generator, build it again, or set PLUMBLINE to a newer one") from error


def description() -> Any:
    return _parsed(_start("--json").communicate()[0], "--json")


@functools.cache
def _inference() -> "subprocess.Popen[bytes]":
    process = _start("--infer")
    atexit.register(process.communicate)
    return process


@functools.cache
def infer(question: str) -> Any:
    """One process answers every question, a line for a line."""
    process = _inference()
    assert process.stdin and process.stdout
    process.stdin.write(question.encode() + b"\n")
    process.stdin.flush()
    return _parsed(process.stdout.readline(), "--infer")
