"""The command line."""
import argparse
import sys

from . import sweeps
from .errors import BadInput


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="plumbline-gen",
                                     description="Prints Plumbline cases on standard output.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    sweep = commands.add_parser("sweep", help="matrices around one operator's boundaries")
    sweep.add_argument("op", metavar="OP", help="an operator that `plumbline ops` lists")
    sweep.set_defaults(write=lambda arguments: sweeps.text_of(arguments.op))
    return parser


def main() -> int:
    arguments = _parser().parse_args()
    try:
        text = arguments.write(arguments)
    except BadInput as error:
        print(f"plumbline-gen: {error}", file=sys.stderr)
        return 2
    sys.stdout.buffer.write(text.encode())
    return 0
