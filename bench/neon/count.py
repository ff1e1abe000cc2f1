"""Counts the AArch64 instructions of `neon`, XNNPACK and KleidiAI, and checks all their results.

    count.py BUILD [GLOB]

GLOB chooses among the variants of layers.yaml and products.yaml.
Counts say nothing of stalls or caches.
"""
import fnmatch
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LAYERS = Path(__file__).parent / "layers.yaml"
PROCESSORS = ("cortex-a53", "neoverse-n1")
BACKENDS = ("neon", "xnnpack-aarch64")
PRODUCTS = LAYERS.with_name("products.yaml")
# For each of our cases, KleidiAI's case and its kernel for a processor with i8mm and bf16.
KLEIDIAI = {
    "4-bit-row": ("4-bit-row", "*_f32_qsi8d32p1x4_qsi4c32p4x4_1x4_neon_dotprod"),
    "4-bit-rows": ("4-bit-rows", "*_f32_qsi8d32p4x8_qsi4c32p4x8_16x4_neon_i8mm"),
    "bf16-row": ("f32-row", "*_f32_bf16p1x4_bf16p12x4b_1x36_neon_dot"),
    "bf16-rows": ("f32-rows", "*_f32_bf16p8x4_bf16p12x4b_8x12_neon_mmla")}


def count(build: Path, backend: str, processor: str, chosen: str, *more: str,
          cases: Path = LAYERS) -> dict[str, int]:
    """By variant. One job runs them in order, and each has one marked run."""
    with tempfile.TemporaryDirectory(dir=build) as folder:
        counts = Path(folder, "counts")
        launcher = shlex.join(["qemu-aarch64", "-plugin", str(build / "bench/plugin.so")])
        done = subprocess.run(
            [build / "plumbline", "run", cases, "--backend", build / "bench/marked.so", "--strict",
             "--filter", chosen, "--jobs=1", "--launcher", launcher, "--out", folder, *more],
            env={**os.environ, "QEMU_CPU": processor, "COUNTS_FILE": str(counts),
                 "MARKED_BACKEND": str(build / f"lib/backends/{backend}.so")},
            capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(f"{done.stdout}{done.stderr}{backend} failed on {processor}")
        records = map(json.loads, Path(folder, "results.jsonl").read_text().splitlines())
        return dict(zip((record["id"] for record in records if "verdict" in record),
                        map(int, counts.read_text().split()), strict=True))


def show(what: str, ours: dict[str, int], theirs: dict[str, int], peer: str) -> None:
    ratios = {name: ours[name] / theirs[name] for name in ours}
    print(f"{statistics.geometric_mean(ratios.values()):6.2f}  {what}, neon over {peer}, "
          f"lower is better (worst {max(ratios.values()):.2f})")
    for name, ratio in ratios.items():
        print(f"        {ratio:5.2f}  {name}: {ours[name]:,} and {theirs[name]:,}")


def beside_kleidiai(build: Path, chosen: str) -> None:
    ours, theirs = {}, {}
    for case in fnmatch.filter(KLEIDIAI, chosen):
        other, kernel = KLEIDIAI[case]
        (ours[case],) = count(build, "neon", "max", case, cases=PRODUCTS).values()
        (theirs[case],) = count(build, "kleidiai", "max", other, "--kernel", kernel,
                                cases=PRODUCTS).values()
    for kind in ("4-bit", "bf16"):
        if part := {name: number for name, number in ours.items() if name.startswith(kind)}:
            show(f"Instructions in {kind} products with i8mm and bf16", part, theirs, "KleidiAI")


def beside_xnnpack(build: Path, chosen: str) -> None:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        jobs = {processor: [pool.submit(count, build, name, processor, chosen) for name in BACKENDS]
                for processor in PROCESSORS}
    for processor, pair in jobs.items():
        ours, theirs = (job.result() for job in pair)
        for dtype in ("f32", "qs8"):
            if part := {name: number for name, number in ours.items() if name.endswith(dtype)}:
                show(f"Instructions in {dtype} Conv on {processor}", part, theirs, "XNNPACK")


def main(arguments: list[str]) -> None:
    if len(arguments) not in (1, 2):
        sys.exit(__doc__)
    build, chosen = Path(arguments[0]).resolve(), [*arguments, "*"][1]
    if chosen == "*" or not fnmatch.filter(KLEIDIAI, chosen):
        beside_xnnpack(build, chosen)
    if (build / "lib/backends/kleidiai.so").exists():
        beside_kleidiai(build, chosen)


if __name__ == "__main__":
    main(sys.argv[1:])
