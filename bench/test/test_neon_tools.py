"""The instruction counter and the search for spills, on code whose answers are known."""
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PLUMBLINE", ROOT / "build" / "plumbline")).parent
TOOLS = "" if platform.machine() == "aarch64" else "aarch64-linux-gnu-"

pytestmark = pytest.mark.skipif(not shutil.which(f"{TOOLS}gcc"), reason="no AArch64 compiler")


def assemble(folder, source, *flags):
    subprocess.run([f"{TOOLS}gcc", "-x", "assembler", "-", "-o", folder / "code", *flags],
                   input=source, text=True, check=True)
    return folder / "code"


@pytest.mark.skipif(not shutil.which("qemu-aarch64"), reason="no emulator")
def test_the_plugin_counts_exactly_between_the_marks(tmp_path):
    program = assemble(tmp_path, """
        .global _start
        _start: nop; mov x8, 30000; svc 0
                mov x1, 1000
        1:      nop; subs x1, x1, 1; b.ne 1b
                mov x8, 30001; svc 0
                mov x0, 0; mov x8, 93; svc 0
        """, "-nostdlib", "-static")
    subprocess.run(["qemu-aarch64", "-plugin", BUILD / "bench" / "plugin.so", program], check=True,
                   env={**os.environ, "COUNTS_FILE": str(tmp_path / "counts")})
    assert (tmp_path / "counts").read_text() == f"{1 + 3 * 1000 + 2}\n"


@pytest.mark.parametrize("inner, status, said", [
    ("ldr q1, [x0]; fmla v0.4s, v1.4s, v2.4s", 0, "     0  Stack"),
    ("ldr q1, [sp, 16]; fmla v0.4s, v1.4s, v2.4s", 1, "     1  Stack"),
    ("fmla v0.4s, v1.4s, v2.4s; cbz x3, 3f; str q0, [sp]; 3:", 1, "     1  Stack"),
    ("ldr q1, [x0]", 1, "has no loop"),
])
def test_only_the_innermost_loop_may_not_touch_the_stack(tmp_path, inner, status, said):
    code = assemble(tmp_path, f"""
        tile:
        1:  ldr x1, [sp]
        2:  {inner}
            subs x1, x1, 1; b.ne 2b
            cbnz x2, 1b
            ret
        """, "-c")
    done = subprocess.run([sys.executable, ROOT / "bench/neon/spills.py", f"{TOOLS}objdump", code],
                          capture_output=True, text=True)
    assert done.returncode == status and said in done.stdout + done.stderr
