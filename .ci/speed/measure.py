"""Measure the program beside its peers, and print the tables of docs/speed.md. Needs Linux.

Usage: measure.py peers ASSAY BASELINE_PY [SCENARIOS]
       measure.py scale ASSAY [SCENARIOS]

Exits with 1 if a target is missed. Work goes to a temporary folder, so TMPDIR chooses the disk.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 3
EDITED_PACK = "payroll"


@dataclass
class Cost:
    seconds: float
    cpu: float
    megabytes: float
    output: str = ""


@dataclass
class Target:
    name: str
    value: float
    least: float | None = None
    most: float | None = None

    def holds(self) -> bool:
        return (self.least is None or self.value >= self.least) and (self.most is None or self.value <= self.most)

    def limit(self) -> str:
        if self.least is not None:
            return f"at least {self.least:,}"
        return "" if self.most is None else f"at most {self.most:,}"


Results = tuple[dict[str, Cost], list[Target], list[str]]


def run(*command: object) -> Cost:
    words = [str(word) for word in command]
    print("+", *words, file=sys.stderr, flush=True)
    start = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{output}\n{words[0]} failed")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, output)


def report_of(*command: object) -> Any:
    """Run a peer's script, whose last line is JSON."""
    return json.loads(run(*command).output.splitlines()[-1])


def typical(costs: list[Cost]) -> Cost:
    return Cost(median(c.seconds for c in costs), median(c.cpu for c in costs), max(c.megabytes for c in costs))


def cold_build(assay: str, work: Path, scenarios: int, workers: int) -> Cost:
    for folder in ("cache", "release"):
        shutil.rmtree(work / folder, ignore_errors=True)
    flags = ["--scenarios", scenarios, "--configs", "trajectories", "--workers", workers]
    return run(assay, "build", *flags, "--cache", work / "cache", "--out", work / "release")


def trajectories(release: Path) -> int:
    files = json.loads((release / "manifest.json").read_text())["files"]
    return sum(file["rows"] for file in files if file["path"].startswith("trajectories/"))


def mean_calls(release: Path) -> float:
    """Call this after all that is measured: a child's peak memory is never below this process's."""
    import pyarrow.parquet as pq

    calls = 0
    for shard in release.glob("trajectories/*.parquet"):
        for batch in pq.ParquetFile(shard).iter_batches(batch_size=256, columns=["messages"]):
            calls += sum(text.startswith('{"role":"tool"') for text in batch.column(0).flatten().to_pylist())
    return calls / trajectories(release)


def rebuilds(assay: str, work: Path) -> Results:
    """Build the default recipe, again unchanged, and again from a copy of its packs with one edited."""
    flags = ["--workers", 2, "--cache", work / "default-cache", "--out", work / "default"]
    costs = {"default recipe, empty cache": run(assay, "build", *flags)}
    again = [run(assay, "build", *flags) for _ in range(ROUNDS)]
    if not all("nothing to do" in cost.output for cost in again):
        sys.exit("an unchanged rebuild did some work")
    costs["default recipe, nothing changed"] = typical(again)

    shutil.copytree(ROOT / "data" / "packs", work / "packs")
    (work / "recipe.yaml").write_text("packs: {builtin: false, paths: [packs]}\n")
    run(assay, "build", work / "recipe.yaml", *flags)
    with (work / "packs" / f"{EDITED_PACK}.yaml").open("a") as pack:
        pack.write("# edited\n")
    edit = costs["default recipe, one pack edited"] = run(assay, "build", work / "recipe.yaml", *flags)
    stages = re.findall(r"^(\w+: (?:cached|ran(?: \d+ of \d+ units)?))", edit.output, re.MULTILINE)
    unchanged = Target("Seconds for an unchanged rebuild", typical(again).seconds, most=2)
    return costs, [unchanged], [f"After an edit to `{EDITED_PACK}`: {'; '.join(stages)}."]


def peers(assay: str, work: Path, baseline: str, scenarios: int) -> Results:
    release = work / "release"
    dojo = [ROOT / ".ci" / "tool", "agentdojo", ROOT / ".ci" / "speed" / "dojo.py"]
    samples: list[list[Cost]] = []
    writes = []
    for round_number in range(ROUNDS):
        tenth = cold_build(assay, work, scenarios // 10, 2)
        one, two = cold_build(assay, work, scenarios, 1), cold_build(assay, work, scenarios, 2)
        samples.append([tenth, one, two, run(assay, "verify", release)])
        # Decoding the rows takes the baseline longer than writing them, so it sits out the middle round.
        if round_number != 1:
            writes.append(report_of(sys.executable, baseline, release)["seconds"])
    tenth, one, two, verify = (typical(list(column)) for column in zip(*samples, strict=True))
    shipped, preloaded = report_of(*dojo), report_of(*dojo, "--preloaded")
    more_costs, more_targets, more_notes = rebuilds(assay, work)
    rows = trajectories(release)
    ours = rows / one.cpu
    theirs, at_best = (report["runs"] / report["cpu_seconds"] for report in (shipped, preloaded))

    costs = {
        f"{scenarios:,} scenarios, 2 workers": two,
        f"{scenarios:,} scenarios, 1 worker": one,
        f"{scenarios // 10:,} scenarios, 2 workers": tenth,
        f"`verify` of {scenarios:,} scenarios": verify,
    }
    targets = [
        Target("Build time over the time that `datasets` takes to write the rows", two.seconds / min(writes), most=2),
        Target("Trajectories per core over AgentDojo's", ours / theirs, least=10),
        Target("The same, with AgentDojo's environments parsed beforehand", ours / at_best, least=10),
        Target("Rate of two workers over one", one.seconds / two.seconds, least=1.7),
        Target("Time for ten times the scenarios", two.seconds / tenth.seconds, most=11),
        Target("`verify` time over `build` time", verify.seconds / two.seconds, most=1),
    ]
    notes = [
        f"`datasets` wrote the {rows:,} trajectories in {min(writes):.1f} s.",
        f"Trajectories per CPU second: assay {ours:,.0f}, at {mean_calls(release):.1f} calls each; "
        f"AgentDojo {theirs:.1f}, or {at_best:.0f} with parsed environments, at {shipped['calls']:.1f} calls each.",
        f"{shipped['solved']} of AgentDojo's {shipped['runs']} reference runs passed their checks.",
    ]
    return costs | more_costs, targets + more_targets, notes + more_notes


def scale(assay: str, work: Path, scenarios: int) -> Results:
    tenth = cold_build(assay, work, scenarios // 10, 2)
    whole = cold_build(assay, work, scenarios, 2)
    verify = run(assay, "verify", work / "release")
    costs = {
        f"{scenarios // 10:,} scenarios": tenth,
        f"{scenarios:,} scenarios": whole,
        f"`verify` of {scenarios:,} scenarios": verify,
    }
    targets = [
        Target("Trajectories kept", trajectories(work / "release"), least=1_000_000),
        Target("Peak memory of the build, MB", whole.megabytes, most=1000),
        Target("Peak memory of `verify`, MB", verify.megabytes, most=1000),
        Target("CPU time for ten times the scenarios", whole.cpu / tenth.cpu, most=11),
        Target("`verify` CPU time over `build` CPU time", verify.cpu / whole.cpu, most=1),
    ]
    sizes = (sum(file.stat().st_size for file in (work / name).rglob("*")) / 1e6 for name in ("release", "cache"))
    return costs, targets, ["The release takes {:,.0f} MB, and the cache {:,.0f} MB.".format(*sizes)]


def show(costs: dict[str, Cost], targets: list[Target], notes: list[str]) -> None:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    print(f"On {len(os.sched_getaffinity(0))} cores of {model[1] if model else 'an unknown processor'}:\n")
    print("| Measure | Result | Target |\n|---|---|---|")
    for target in targets:
        value = f"{target.value:,.2f}" if target.value < 20 else f"{target.value:,.0f}"
        print(f"| {target.name} | {value} | {target.limit()}{'' if target.holds() else ' (missed)'} |")
    print("\n| Command | Seconds | CPU seconds | Peak memory, MB |\n|---|---|---|---|")
    for name, cost in costs.items():
        print(f"| {name} | {cost.seconds:.1f} | {cost.cpu:.1f} | {cost.megabytes:.0f} |")
    print("", *(f"- {note}" for note in notes), sep="\n")


def main() -> int:
    # Every program measured inherits these two cores.
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with tempfile.TemporaryDirectory() as folder:
        match sys.argv[1:]:
            case ["peers", assay, baseline, *size] if len(size) < 2:
                costs, targets, notes = peers(assay, Path(folder), baseline, int(size[0]) if size else 10_000)
            case ["scale", assay, *size] if len(size) < 2:
                costs, targets, notes = scale(assay, Path(folder), int(size[0]) if size else 300_000)
            case _:
                sys.exit(__doc__)
    show(costs, targets, notes)
    return 0 if all(target.holds() for target in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
