"""`make check-tiles`: fails if a tile of the tuned library passed no variant.

    tiles_run.py LIBRARY.so... RESULTS...

A library's tiles are its data symbols opt_tile_NAME, so one that is never chosen still counts.
"""
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

# x86 runs on this machine, as qemu has neither AVX-512 nor VNNI. For a tile to be chosen, the
# processor must have the first flags and lack the second.
X86_CONDITIONS: dict[str, tuple[set[str], set[str]]] = {
    "s8_dot": ({"avx_vnni"}, set()),
    "s8_dot512": ({"avx512bw", "avx512vl", "avx512_vnni"}, set()),
    "s16_512": ({"avx512bw", "avx512vl"}, {"avx512_vnni", "avx_vnni"}),
}


def tiles_of(library: Path) -> set[str]:
    symbols = subprocess.run(["nm", library], capture_output=True, encoding="utf-8", check=True)
    return set(re.findall(r" [dDrR] opt_tile_(\w+)$", symbols.stdout, re.MULTILINE))


def out_of_reach(backend: str) -> set[str]:
    if backend != "avx2":
        return set()
    flags = set(Path("/proc/cpuinfo").read_text("utf-8").split())
    return {tile for tile, (needed, preferred) in X86_CONDITIONS.items()
            if not needed <= flags or preferred & flags}


def passes_in(folders: list[Path]) -> dict[str, Counter[str]]:
    """By backend, on any processor, and then by kernel."""
    passes: dict[str, Counter[str]] = defaultdict(Counter)
    for folder in folders:
        with open(folder / "results.jsonl", encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                if record.get("verdict") == "pass" and "kernel" in record:
                    passes[record["backend"].split("@")[0]][record["kernel"]] += 1
    return passes


def main(*names: str) -> int:
    paths = [Path(name) for name in names]
    passes = passes_in([path for path in paths if path.suffix != ".so"])
    faults = []
    for library in (path for path in paths if path.suffix == ".so"):
        backend = library.stem
        tiles, ran = tiles_of(library), passes[backend]
        excused = out_of_reach(backend) - ran.keys()
        print(f"{backend}:", ", ".join(f"{tile} {ran[tile]}" for tile in sorted(tiles - excused)))
        if excused:
            print(f"  Never chosen on this processor: {', '.join(sorted(excused))}")
        faults += [f"{library} has no symbols of tiles"] * (not tiles)
        faults += [f"{backend}: {tile} never ran" for tile in sorted(tiles - excused - ran.keys())]
        faults += [f"{backend}: {name} has no symbol" for name in sorted(ran.keys() - tiles)]
    print("\n".join(faults) or "Every tile ran.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
