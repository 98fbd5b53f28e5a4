"""Import a folder of real tool definitions, lint and build the packs, and check the figures of docs/import.md.

Usage: check_import.py ASSAY TOOLS_DIR WORK_DIR

WORK_DIR gets packs/ and release/. The credits below are for the folders that docs/import.md lists.
"""

import json
import resource
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

import pyarrow.parquet as pq

CREDITS = {
    "agent-safetybench": ("thu-coai/Agent-SafetyBench", "MIT (unconfirmed)"),
    "bfcl": ("ShishirPatil/gorilla", "Apache-2.0"),
    "mcp/filesystem.tools-list.json": ("modelcontextprotocol/servers", "MIT, moving to Apache-2.0"),
    "mcp/memory.tools-list.json": ("modelcontextprotocol/servers", "MIT, moving to Apache-2.0"),
    "mcp/playwright.tools-list.json": ("microsoft/playwright-mcp", "Apache-2.0"),
    "mcp/github": ("github/github-mcp-server", "MIT"),
    "mcp/docker-catalog-buildkite.json": ("docker/mcp-registry", "MIT"),
    "mcp/docker-catalog-kubectl-mcp-server.json": ("docker/mcp-registry", "MIT"),
    "openapi/notion.json": ("makenotion/notion-mcp-server", "MIT"),
    "openapi/ory-hydra.json": ("ory/hydra", "Apache-2.0"),
    "openapi/petstore.yaml": ("swagger-api/swagger-petstore", "Apache-2.0"),
    "openapi/xero-payroll-au.yaml": ("XeroAPI/Xero-OpenAPI", "MIT"),
}
SHOWCASES = ["mcp_github", "filesystem", "petstore"]
SCENARIOS = 6000


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def main(assay: Path, tools: Path, work: Path) -> int:
    packs, release = work / "packs", work / "release"
    shutil.rmtree(packs, ignore_errors=True)
    flags = []
    for path, (origin, licence) in CREDITS.items():
        flags += [f"--origin={tools / path}=https://github.com/{origin}", f"--licence={tools / path}={licence}"]
    start = time.monotonic()
    results = json.loads(run(assay, "import", tools, "--out", packs, "--json", *flags))["packs"]
    seconds = time.monotonic() - start
    cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    passed = {line.split()[1].rstrip(":") for line in run(assay, "lint", packs).splitlines()}
    run(assay, "build", "--pack", packs, "--scenarios", str(SCENARIOS), "--out", release)
    run(assay, "verify", release)

    written = [result for result in results if result["pack"] in passed]
    sources = defaultdict(set)
    for shard in release.glob("trajectories/*.parquet"):
        for row in pq.read_table(shard, columns=["environments", "risk_source"]).to_pylist():
            sources[row["environments"][0]].add(row["risk_source"])
    manifest = json.loads((release / "manifest.json").read_text())
    credited = {source["id"] for source in manifest["sources"] if source["licence"] != "unknown"}
    stateful = [result["pack"] for result in written if result["backed"]]
    figures = [
        ("packs that pass lint", len(written), 0),
        ("sets refused", sum("refused" in result for result in results), 0),
        ("packs with a tool backed by state", len(stateful), 300),
        ("tools backed by state", sum(result["backed"] for result in written), 1500),
        ("  on tables that are both read and changed", sum(result["linked"] for result in written), 0),
        ("distractors", sum(len(result.get("distractors", [])) for result in written), 0),
        ("tools left out", sum(len(result.get("left_out", [])) for result in results), 0),
        ("tasks", sum(result["tasks"] for result in written), 0),
        (f"imported packs with scenarios, of {SCENARIOS}", sum(name in sources for name in stateful), 250),
        ("packs credited with a licence", sum(f"packs/{name}" in credited for name in passed), len(written)),
        *((f"risk sources of {name}", len(sources[name]), 4) for name in SHOWCASES),
    ]
    for name, value, least in figures:
        print(f"{'ok  ' if value >= least else 'FAIL'} {name}: {value}" + (f" (at least {least})" if least else ""))
    print(f"     import took {seconds:.1f} s, and {cpu:.1f} s of CPU (the aim is under 30 s on an idle machine)")
    return int(any(value < least for _, value, least in figures))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    sys.exit(main(*(Path(argument).absolute() for argument in sys.argv[1:])))
