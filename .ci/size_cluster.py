"""Measure what a build on two workers costs, and scale that to 100 million trajectories. Linux only.

Usage: size_cluster.py ASSAY [SMALL LARGE]

It builds SMALL and LARGE scenarios (10,000 and 60,000) with --configs trajectories. The difference
between them is the cost of a row, without the costs that every build has once.
"""

import json
import os
import sys
from pathlib import Path

from cluster_rig import Process, Rig, open_rig

TARGET = 100_000_000
SECONDS, BYTES, COUNT = ("s", 1, "hours", 3600), ("MB", 1e6, "GB", 1e9), ("", 1, "", 1)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def counters(rig: Rig, workers: list[Process]) -> dict[str, float]:
    return {
        "CPU of the workers": sum(cpu_seconds(worker.child.pid) for worker in workers),
        "CPU of Temporal": cpu_seconds(rig.temporal.child.pid),
        "Workflows": int(rig.ask("workflow-count").get("count", 0)),
        "Store": sum(entry.size for entry in rig.entries("results")),
    }


def measure(rig: Rig, workers: list[Process], scenarios: int, seed: int) -> dict[str, float]:
    """Each size has its own seed, so that it finds nothing in the store."""
    before, out = counters(rig, workers), f"release-{seed}"
    build = rig.build(out, f"--scenarios={scenarios}", f"--seed={seed}", "--configs=trajectories", *rig.flags)
    _, status, usage = os.wait4(build.child.pid, 0)
    if status != 0:
        sys.exit(build.said())
    manifest = json.loads((rig.folder / out / "manifest.json").read_text(encoding="utf-8"))
    return {
        "Trajectories": next(config["rows"] for config in manifest["configs"] if config["name"] == "trajectories"),
        "Scenarios": scenarios,
        **{name: value - before[name] for name, value in counters(rig, workers).items()},
        "Release": sum(file["bytes"] for file in manifest["files"]),
        "CPU of `build`": usage.ru_utime + usage.ru_stime,
        "Peak memory of `build`": usage.ru_maxrss * 1024,
    }


def main() -> None:
    if len(sys.argv) not in (2, 4):
        sys.exit(__doc__)
    sizes = [int(size) for size in sys.argv[2:]] or [10_000, 60_000]
    with open_rig(sys.argv[1]) as rig:
        workers = [rig.worker(), rig.worker()]
        measure(rig, workers, 200, 1)  # The first build pays for the servers' start.
        small, large = (measure(rig, workers, size, seed) for seed, size in enumerate(sizes, 2))
        status = Path(f"/proc/{workers[0].child.pid}/status").read_text(encoding="utf-8")
    steps = (TARGET - large["Trajectories"]) / (large["Trajectories"] - small["Trajectories"])
    print("| | Small, measured | Large, measured | On paper |\n|---|---|---|---|")
    for name in small:
        kind = SECONDS if "CPU" in name else COUNT if name in ("Trajectories", "Scenarios", "Workflows") else BYTES
        unit, size, great_unit, great_size = kind
        scaled = float(f"{(large[name] + steps * (large[name] - small[name])) / great_size:.2g}")
        cells = [
            f"{small[name] / size:,.0f} {unit}",
            f"{large[name] / size:,.0f} {unit}",
            f"{scaled:,.10g} {great_unit}",
        ]
        print("|", name, "|", " | ".join(cell.strip() for cell in cells), "|")
    print(f"\nPeak memory of a worker: {int(status.split('VmHWM:')[1].split()[0]) * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
