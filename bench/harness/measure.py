"""Measures the harness and the oracle, each as a ratio to a baseline from the same run.

    measure.py BUILD [small | oracle | huge | flat]...

Everything runs on one core, so that neither side gains from the machine's other cores.
"""
import os
import select
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
VARIANTS_A_SEED = 1000
HUGE_TENSOR_BYTES = 4 << 30
ROUNDS = 5
POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_kib: int
    printed: str


def peak_kib(process: int) -> int:
    """Of that process alone. wait4 would give the largest of it, its children and its parent."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return max((int(line.split()[1]) for line in lines if line.startswith("VmHWM:")), default=0)


def cost_of(*command: object) -> Cost:
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=output)
        ended = os.pidfd_open(process.pid)
        peak = 0
        while not select.select([ended], [], [], POLL_SECONDS)[0]:
            peak = max(peak, peak_kib(process.pid))
        seconds = time.perf_counter() - start
        os.close(ended)
        output.seek(0)
        printed = output.read()
    if process.wait() != 0:
        sys.exit(f"{printed}{command[0]} failed")
    return Cost(seconds, peak, printed)


def run_cases(build: Path, cases: str, variants: int) -> Cost:
    """The whole command, from reading the cases to writing the reports."""
    with tempfile.TemporaryDirectory(dir=build) as folder:
        path = Path(folder, "cases.yaml")
        path.write_text(cases)
        cost = cost_of(build / "plumbline", "run", path, "--backend", "opt", "--jobs", 1,
                       "--strict", "--out", folder)
    if not cost.printed.endswith(f"\n{variants} passed, 0 failed, 0 skipped\n"):
        sys.exit(f"{cost.printed}expected {variants} variants")
    return cost


def run_small(build: Path, variants: int) -> Cost:
    cases = (HERE / "small.yaml").read_text()
    seeds = variants // VARIANTS_A_SEED
    return run_cases(build, cases.replace("seed: 1..1", f"seed: 1..{seeds}"), variants)


def show(what: str, ratio: float, detail: str) -> None:
    print(f"{ratio:6.2f}  {what}\n        {detail}", flush=True)


def small(build: Path) -> None:
    variants, tests = 20_000, 4000
    rounds = [(variants / run_small(build, variants).seconds,
               tests / cost_of(build / "bench/empty_tests", tests).seconds) for _ in range(ROUNDS)]
    ours = statistics.median(rate for rate, _ in rounds)
    theirs = statistics.median(rate for _, rate in rounds)
    show("Small variants judged per second, over empty Check tests with a fork each",
         ours / theirs, f"{ours:,.0f} and {theirs:,.0f}")


def oracle(build: Path) -> None:
    rows = [line.split(" ", 3) for line in cost_of(build / "bench/oracle").printed.splitlines()]
    for op, what in ("Conv", "Conv"), ("MatMul", "products of a decoder"):
        layers = [(float(ours), float(plain), name) for own, ours, plain, name in rows if own == op]
        show(f"The oracle's {what}, with bounds, over a plain loop through the view",
             statistics.geometric_mean(ours / plain for ours, plain, _ in layers),
             "\n        ".join(f"{ours / plain:5.1f}  {name}: {ours:.2f} and {plain:.2f} GFLOP/s"
                               for ours, plain, name in layers))


def huge(build: Path) -> None:
    def write_tensors() -> float:
        return cost_of(build / "bench/write_memory", HUGE_TENSOR_BYTES, HUGE_TENSOR_BYTES).seconds

    # A virtual machine may pay more for pages that it has never used, so the faster one counts.
    before = write_tensors()
    ours = run_cases(build, (HERE / "huge.yaml").read_text(), 1).seconds
    least = min(before, write_tensors())
    show("A dense 4 GiB Relu, over allocating and writing its tensors once (lower is better)",
         ours / least, f"{ours:.1f} s and {least:.1f} s")


def flat(build: Path) -> None:
    few, many = run_small(build, 100_000), run_small(build, 1_000_000)
    show("Time for each of 1,000,000 variants, over that for each of 100,000",
         many.seconds / few.seconds / 10, f"{many.seconds:.1f} and {few.seconds * 10:.1f} us")
    show("The driver's peak memory for 1,000,000 variants, over that for 100,000",
         many.peak_kib / few.peak_kib, f"{many.peak_kib:,} and {few.peak_kib:,} KiB")


MEASURES: dict[str, Callable[[Path], None]] = {
    measure.__name__: measure for measure in (small, oracle, huge, flat)}


def main(arguments: list[str]) -> None:
    if not arguments or not set(arguments[1:]) <= set(MEASURES):
        sys.exit(__doc__)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for name in arguments[1:] or MEASURES:
        MEASURES[name](Path(arguments[0]))


if __name__ == "__main__":
    main(sys.argv[1:])
