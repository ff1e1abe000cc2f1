"""Fails if an innermost loop that multiplies vectors touches the stack.

    spills.py OBJDUMP OBJECT...

Each object is AArch64 code, and must hold such a loop.
"""
import re
import subprocess
import sys
from typing import NamedTuple

BRANCH = re.compile(r"(?:b|b\.\w+|cbn?z|tbn?z)\s.*?\b([0-9a-f]+) <")
MULTIPLY = re.compile(r"(?:fmla|fmlal2?|mla|smmla|bfmmla|[su]dot|[su]ml[as]l2?|[su]mull2?)\s+v\d")
STACK = re.compile(r"\[(?:sp|x29)\b")


class Instruction(NamedTuple):
    address: int
    text: str


def functions(objdump: str, path: str) -> list[list[Instruction]]:
    listing = subprocess.check_output([objdump, "-d", "--no-show-raw-insn", path], text=True)
    return [[Instruction(int(address, 16), text)
             for address, text in re.findall(r"^ +([0-9a-f]+):\s+(.*)", body, re.MULTILINE)]
            for body in re.split(r"^[0-9a-f]+ <.*>:$", listing, flags=re.MULTILINE)[1:]]


def reached(edges: dict[int, list[int]], start: int) -> set[int]:
    seen, pending = {start}, [start]
    while pending:
        fresh = set(edges.get(pending.pop(), [])) - seen
        seen |= fresh
        pending += fresh
    return seen


def inner_loops(code: list[Instruction]) -> list[list[Instruction]]:
    """A loop runs from the target of a backward branch to that branch, and can get there."""
    forward: dict[int, list[int]] = {}
    backward = []
    for address, text in code:
        ends = re.match(r"(b|br|ret)(\s|$)", text)
        forward[address] = [] if ends else [address + 4]
        if branch := BRANCH.match(text):
            target = int(branch[1], 16)
            if target > address:
                forward[address].append(target)
            else:
                backward.append((target, address))
    spans = [(first, last) for first, last in backward if last in reached(forward, first)]
    loops = {(first, last): [each for each in code if first <= each.address <= last]
             for first, last in spans}
    multiplying = [span for span in spans if any(MULTIPLY.match(text) for _, text in loops[span])]
    return [loops[first, last] for first, last in multiplying
            if not any(first <= start and end < last for start, end in multiplying)]


def main(arguments: list[str]) -> None:
    if len(arguments) < 2:
        sys.exit(__doc__)
    spills, details = 0, []
    for path in arguments[1:]:
        loops = [loop for code in functions(arguments[0], path) for loop in inner_loops(code)]
        if not loops:
            sys.exit(f"{path} has no loop that multiplies vectors")
        products, length = max((sum(bool(MULTIPLY.match(text)) for _, text in loop), len(loop))
                               for loop in loops)
        found = [each for loop in loops for each in loop if STACK.search(each.text)]
        spills += len(found)
        details.append(f"{path}: {len(loops)} loops, the largest with {products} multiplies "
                       f"in {length} instructions")
        details += [f"  {address:x}: {text}" for address, text in found]
    print(f"{spills:6}  Stack accesses in the inner loops of the NEON tiles", *details,
          sep="\n        ")
    sys.exit(spills > 0)


if __name__ == "__main__":
    main(sys.argv[1:])
