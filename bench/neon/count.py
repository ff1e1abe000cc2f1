"""Counts the AArch64 instructions of Conv in `neon` and in XNNPACK, and checks both results.

    count.py BUILD [GLOB]

GLOB chooses among the variants of layers.yaml. Counts say nothing of stalls or caches.
"""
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


def count(build: Path, backend: str, processor: str, chosen: str) -> dict[str, int]:
    """By variant. One job runs them in order, and each has one marked run."""
    with tempfile.TemporaryDirectory(dir=build) as folder:
        counts = Path(folder, "counts")
        launcher = shlex.join(["qemu-aarch64", "-plugin", str(build / "bench/plugin.so")])
        done = subprocess.run(
            [build / "plumbline", "run", LAYERS, "--backend", build / "bench/marked.so", "--strict",
             "--filter", chosen, "--jobs=1", "--launcher", launcher, "--out", folder],
            env={**os.environ, "QEMU_CPU": processor, "COUNTS_FILE": str(counts),
                 "MARKED_BACKEND": str(build / f"lib/backends/{backend}.so")},
            capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(f"{done.stdout}{done.stderr}{backend} failed on {processor}")
        records = map(json.loads, Path(folder, "results.jsonl").read_text().splitlines())
        return dict(zip((record["id"] for record in records if "verdict" in record),
                        map(int, counts.read_text().split()), strict=True))


def show(what: str, ours: dict[str, int], theirs: dict[str, int]) -> None:
    ratios = {name: ours[name] / theirs[name] for name in ours}
    print(f"{statistics.geometric_mean(ratios.values()):6.2f}  {what}, neon over XNNPACK, "
          f"lower is better (worst {max(ratios.values()):.2f})")
    for name, ratio in ratios.items():
        print(f"        {ratio:5.2f}  {name}: {ours[name]:,} and {theirs[name]:,}")


def main(arguments: list[str]) -> None:
    if len(arguments) not in (1, 2):
        sys.exit(__doc__)
    build, chosen = Path(arguments[0]).resolve(), [*arguments, "*"][1]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        jobs = {processor: [pool.submit(count, build, name, processor, chosen) for name in BACKENDS]
                for processor in PROCESSORS}
    for processor, pair in jobs.items():
        ours, theirs = (job.result() for job in pair)
        for dtype in ("f32", "qs8"):
            if part := {name: number for name, number in ours.items() if name.endswith(dtype)}:
                show(f"Instructions in {dtype} Conv on {processor}", part, theirs)


if __name__ == "__main__":
    main(sys.argv[1:])
