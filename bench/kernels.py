"""Times the tuned library against other libraries, each figure as a ratio from one run.

    kernels.py BUILD conv | products | quantized | decoder | attention | operators | threads

Everything runs on two cores. What `plumbline bench` printed stays in BUILD/bench/*.jsonl.
"""
import json
import os
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

CASES = Path(__file__).parent / "cases"
CORES = sorted(os.sched_getaffinity(0))[-2:]
ONEDNN = ["onednn", "onednn-reordered"]
ALL_RIVALS = [*ONEDNN, "xnnpack"]
OPERATOR_RIVALS = [*ALL_RIVALS, "ggml", "onnxruntime", "pytorch"]
OPERATOR_FAMILIES = ["pooling", "reductions", "softmax", "normalisation", "elementwise",
                     "movement"]
# What oneDNN may use, and how a figure says so. Only x86 has the choice.
FREE = ("ALL", "")
HELD = ("AVX2", " held to AVX2") if os.uname().machine == "x86_64" else FREE
THREAD_ROUNDS = 15

Variant = dict[str, Any]


def environment(isa: str) -> dict[str, str]:
    held = {"ATEN_CPU_CAPABILITY": "avx2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}
    # PyTorch's adapter would otherwise have its threads sleep between runs.
    return {"DNNL_MAX_CPU_ISA": isa, "OMP_WAIT_POLICY": "ACTIVE", **(held if isa == "AVX2" else {})}


def settings() -> dict[str, str]:
    """Free and held, unless the processor makes those the same."""
    wider = "avx512f" in Path("/proc/cpuinfo").read_text(encoding="utf-8")
    return dict([FREE, HELD] if wider else [HELD])


def bench(build: Path, files: list[str], peers: list[str], isa: str) -> list[Variant]:
    """A peer may be wrong, and is then not timed. The tuned library may not."""
    command = [build / "plumbline", "bench", *(CASES / f"{name}.yaml" for name in files), "--json",
               "--time=0.1", *(f"--backend={name}" for name in ["opt", *peers])]
    done = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, text=True,
                          env={**os.environ, **environment(isa)}, check=False)
    (build / "bench" / f"{files[0]}-{isa.lower()}.jsonl").write_text(done.stdout)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    if len(lines) < 2 or "first" not in lines[-1]:
        sys.exit("plumbline bench did not finish")
    for variant in lines[:-1]:
        if "median" not in variant["backends"][0]:
            sys.exit(f"{variant['id']}: {variant['backends'][0]['message']}")
    return lines[:-1]


def show(what: str, ratios: dict[str, float], worst: Callable[[Iterable[float]], float] = min,
         ) -> None:
    if not ratios:
        sys.exit(f"{what}: nothing could be compared")
    extreme = worst(ratios.values())
    name = next(name for name, ratio in ratios.items() if ratio == extreme)
    print(f"{statistics.geometric_mean(ratios.values()):6.2f}  {what} (worst {extreme:.2f})\n"
          f"        {len(ratios)} variants, median {statistics.median(ratios.values()):.2f}, "
          f"worst at {name}", flush=True)


def compare(what: str, variants: Iterable[Variant], peers: list[str]) -> None:
    """Our speed over that of the fastest of these peers on each variant."""
    ratios, wrong, alone = {}, 0, 0
    for variant in variants:
        others = [each for each in variant["backends"] if each["backend"] in peers]
        wrong += sum(each["verdict"] == "fail" for each in others)
        if timed := [each["ratio"] for each in others if "ratio" in each]:
            ratios[variant["id"]] = min(timed)
        else:
            alone += 1
    show(what, ratios)
    if wrong or alone:
        print(f"        left out: {wrong} wrong results of peers, {alone} variants with no peer")


def conv(build: Path) -> None:
    variants = bench(build, ["conv"], ONEDNN, HELD[0])
    for layout in ("nhwc", "nchw"):
        for threads in range(1, len(CORES) + 1):
            chosen = [v for v in variants if (v["layout"], v["threads"]) == (layout, threads)]
            what = f"f32 Conv, {layout.upper()}, {threads} thread{'s' * (threads > 1)}"
            compare(f"{what}, over oneDNN{HELD[1]}", chosen, ["onednn"])
            compare("  the same, if oneDNN may reorder where that is faster", chosen, ONEDNN)


def products(build: Path) -> None:
    variants = bench(build, ["products"], ONEDNN, HELD[0])
    compare(f"Gemm and MatMul, over oneDNN{HELD[1]}", variants, ["onednn"])
    compare("  the same, if oneDNN may keep packed weights where that is faster", variants, ONEDNN)


def quantized(build: Path) -> None:
    """No library is held, because our tiles for codes use all that the processor has."""
    compare("qs8 Conv and Gemm, over the faster right one of XNNPACK and oneDNN",
            bench(build, ["quantized"], ALL_RIVALS, FREE[0]), ALL_RIVALS)


def decoder(build: Path) -> None:
    variants = bench(build, ["decoder"], ["ggml", "onnxruntime"], HELD[0])
    for rows in (1, 128):
        chosen = [v for v in variants if v["id"].endswith(f"M={rows}")]
        compare(f"4-bit products of {rows} row{'s' * (rows > 1)}, over ggml", chosen, ["ggml"])
        compare("  the same, over ONNX Runtime", chosen, ["onnxruntime"])


def attention(build: Path) -> None:
    peers = ["ggml", "pytorch"]
    variants = bench(build, ["attention"], peers, HELD[0])
    for phase in ("decode", "prefill"):
        compare(f"Attention, {phase}, over the faster of ggml and PyTorch{HELD[1]}",
                (v for v in variants if v["case"].endswith(phase)), peers)


def operators(build: Path) -> None:
    for isa, note in settings().items():
        variants = bench(build, OPERATOR_FAMILIES, OPERATOR_RIVALS, isa)
        compare(f"Other operators, over the fastest library{note}", variants, OPERATOR_RIVALS)
        for family in OPERATOR_FAMILIES:
            ids = subprocess.check_output([build / "plumbline", "list", CASES / f"{family}.yaml"],
                                          text=True).splitlines()
            compare(f"  {family}", (v for v in variants if v["id"] in ids), OPERATOR_RIVALS)


def threads(build: Path) -> None:
    """Thread counts are separate variants, which take no turns, so the rounds interleave them."""
    if len(CORES) < 2:
        sys.exit("the figures for threads need two cores")
    rounds: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(THREAD_ROUNDS):
        for variant in bench(build, ["threads"], [], FREE[0]):
            rounds[variant["case"]][variant["threads"]].append(variant["backends"][0]["median"])
    picks: list[Callable[[list[float]], float]] = [min, statistics.median]
    for what, over, under, worst in (
            ("Large layers: speed at 2 threads over that at 1", 1, 2, min),
            ("Large layers on 2 cores: time at 64 threads over that at 2, lower is better",
             64, 2, max)):
        for title, pick in zip((f"{what}, in the best rounds", "  the same, in the median rounds"),
                               picks):
            show(title, {name: pick(times[over]) / pick(times[under])
                         for name, times in rounds.items()}, worst)


MEASURES: dict[str, Callable[[Path], None]] = {
    measure.__name__: measure
    for measure in (conv, products, quantized, decoder, attention, operators, threads)}


def main(arguments: list[str]) -> None:
    if len(arguments) != 2 or arguments[1] not in MEASURES:
        sys.exit(__doc__)
    os.sched_setaffinity(0, CORES)
    build = Path(arguments[0])
    (build / "bench").mkdir(exist_ok=True)
    MEASURES[arguments[1]](build)


if __name__ == "__main__":
    main(sys.argv[1:])
