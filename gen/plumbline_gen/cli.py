"""The command line."""
import argparse
import re
import signal
import sys
from pathlib import Path

from .errors import BadInput

MOST_EXTENT = 2**48


def _dims(settings: list[str]) -> dict[str, list[int]]:
    dims: dict[str, list[int]] = {}
    for setting in settings:
        name, _, listed = (part.strip() for part in setting.rpartition("="))
        words = [word.strip() for word in listed.split(",")]
        if not name or not all(re.fullmatch("[0-9]{1,15}", word) and int(word) <= MOST_EXTENT
                               for word in words):
            raise BadInput(f"--dim {setting}: write NAME=EXTENT, such as batch=1 or seq=1,7,128, "
                           "with extents from 0 to 2^48")
        extents = list(dict.fromkeys(map(int, words)))
        if dims.setdefault(name, extents) != extents:
            raise BadInput(f"--dim {name} is given as both {','.join(map(str, dims[name]))} and "
                           f"{listed}; for several extents, write one list with commas")
    return dims


# Each command loads its own modules: `sweep` then needs no onnx, and `--help` no program.
def _sweep(arguments: argparse.Namespace) -> str:
    from .sweeps import text_of

    return text_of(arguments.op)


def _huge(_: argparse.Namespace) -> str:
    from .huge import text

    return text()


def _import(arguments: argparse.Namespace) -> str:
    from .importer.network import import_model

    imported = import_model(arguments.model, _dims(arguments.dim), arguments.name, arguments.fuse)
    for note in imported.notes:
        print(note, file=sys.stderr)
    return imported.text()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="plumbline-gen",
                                     description="Prints Plumbline cases on standard output.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    sweep = commands.add_parser("sweep", help="matrices around one operator's boundaries")
    sweep.add_argument("op", metavar="OP", help="an operator that `plumbline ops` lists")
    sweep.set_defaults(write=_sweep)

    huge = commands.add_parser("huge", help="dense tensors past 32 bits, for every operator")
    huge.set_defaults(write=_huge)

    model = commands.add_parser("import", help="one case for each distinct layer of a network")
    model.add_argument("model", metavar="MODEL.onnx", type=Path)
    model.add_argument("--dim", metavar="NAME=EXTENT[,...]", action="append", default=[],
                       help="sets a symbolic extent of the inputs, to each in turn; repeatable")
    model.add_argument("--fuse", action="store_true",
                       help="join the chains of layers that runtimes give to one kernel")
    model.add_argument("--name", help="how the cases' names start (default: the file's stem)")
    model.set_defaults(write=_import)
    return parser


def main() -> int:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    arguments = _parser().parse_args()
    try:
        text = arguments.write(arguments)
    except BadInput as error:
        print(f"plumbline-gen: {error}", file=sys.stderr)
        return 2
    sys.stdout.buffer.write(text.encode())
    return 0
