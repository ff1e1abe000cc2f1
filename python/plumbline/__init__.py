"""Makes a backend of a Python file. docs/python.md describes what such a file sees."""
import os
import sys
import traceback

HOME = os.path.dirname(os.path.dirname(__file__))


def report_exception(error: BaseException) -> str:
    """Prints the traceback, less the host's own frames, and returns its gist."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(HOME + os.sep):
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, file=sys.__stderr__)
    return type(error).__name__ + "".join(f": {line}" for line in str(error).splitlines()[:1])
