"""The worker of a backend in Python. The driver starts it as: python3 serve.py FILE.py"""
import ctypes
import os
import sys
import types
from pathlib import Path

# Python leaves it out under PYTHONSAFEPATH.
sys.path[:0] = {str(Path(__file__).resolve().parent)} - {sys.path[0]}

from plumbline import report_exception  # noqa: E402

LIBRARY = Path(__file__).resolve().with_name("worker.so")
LOADER = ctypes.CFUNCTYPE(ctypes.c_void_p)
kept_alive = []


def run_file(path: Path) -> types.ModuleType:
    """As `python FILE` does, so that no cached bytecode hides an edit; but not as __main__."""
    module = sys.modules["__backend__"] = types.ModuleType("__backend__")
    module.__file__ = str(path)
    sys.path[0] = str(path.resolve().parent)
    exec(compile(path.read_bytes(), str(path), "exec"), vars(module))
    return module


def load() -> int:
    """The worker calls this once it watches the driver, and has counted its own threads."""
    try:
        path = Path(sys.argv[0]).absolute()
        module = run_file(path)
        # Only now, as the file may set variables that NumPy reads when it is imported.
        from plumbline.backend import Backend
        kept_alive.append(Backend(module, path.stem))
        return ctypes.addressof(kept_alive[0].table)
    except BaseException as error:
        report_exception(error)
        if isinstance(error, ImportError):
            print(f"This Python is {sys.executable}. PLUMBLINE_PYTHON names another.")
        os._exit(1)


if __name__ == "__main__":
    words = [os.fsencode(word) for word in (sys.executable, str(LIBRARY), *sys.argv[2:])]
    sys.argv = sys.argv[1:2]
    arguments = (ctypes.c_char_p * (len(words) + 1))(*words)
    sys.exit(ctypes.CDLL(str(LIBRARY)).plumb_serve(LOADER(load), len(words), arguments))
