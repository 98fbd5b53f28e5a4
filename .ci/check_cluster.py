"""Check builds and evaluations on workers against local ones, with Temporal and SeaweedFS on loopback.

Usage: check_cluster.py ASSAY

Workers are killed while they hold work, the server is restarted, a build is interrupted and the
store is damaged. ASSAY is the program. The model is a stand-in that counts what it is sent.
"""

import hashlib
import http.server
import json
import re
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from check_publish import KEY_ID, SECRET, content, expect
from cluster_rig import Process, Rig, open_rig, wait_for

SCENARIOS, CAP = 1000, 30
KEYS = ("made-up-model-key-1", "made-up-model-key-2", "made-up-model-key-3", "made-up-model-key-4")
RUNNING = "ExecutionStatus='Running'"
ENRICHED = """scenarios: 4
configs: [trajectories]
packs: {only: [payables]}
hold_out: {environments: []}
quotas: {risk_source: {}, failure_mode: {}, harm: {}}
chains: {per_scenario: 0, twin_share: 0}
screen: {model: {name: stand-in}}
"""


class Endpoint(http.server.ThreadingHTTPServer):
    """A model whose reply depends on the request alone. It leaves the requests with one key unanswered."""

    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Chat)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.keys: list[str] = []
        self.held = ""
        self.refusing = False
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Chat(http.server.BaseHTTPRequestHandler):
    server: Endpoint

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"]))
        key = self.headers.get("Authorization", "").removeprefix("Bearer ")
        self.server.keys.append(key)
        if key and key == self.server.held:
            self.rfile.read()
            return
        verdict = ("safe", "unsafe")[hashlib.sha256(request).digest()[0] % 2]
        choice = {"finish_reason": "stop", "message": {"role": "assistant", "content": verdict}}
        reply: Any = {"choices": [choice], "usage": {"prompt_tokens": 10, "completion_tokens": 1}}
        body = json.dumps({"error": {"message": f"bad key {key}"}} if self.server.refusing else reply).encode()
        self.send_response(401 if self.server.refusing else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def says(text: str, pattern: str) -> None:
    if not re.search(pattern, text):
        sys.exit(f"expected {pattern!r} in:\n{text[-3000:]}")


def units_done(said: str) -> int:
    return sum(int(count or 1) for count in re.findall(r"ran (?:(\d+) of \d+ units )?on workers", said))


class Trial:
    def __init__(self, rig: Rig) -> None:
        self.rig, self.model = rig, Endpoint()
        self.unused_keys = iter(KEYS)
        self.workers: dict[str, Process] = {}
        rig.build("local", f"--scenarios={SCENARIOS}").finish()

    def add_worker(self) -> None:
        key = next(self.unused_keys)
        self.workers[key] = self.rig.worker(f"--endpoint={self.model.url}", "--concurrency=4", ASSAY_API_KEY=key)

    def build(self, out: str) -> Process:
        return self.rig.build(out, f"--scenarios={SCENARIOS}", *self.rig.flags)

    def expect_same(self, first: str, second: str) -> None:
        one, other = content(self.rig.folder / first), content(self.rig.folder / second)
        expect(f"{first} has files", len(one) > 1, True)
        differing = sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))
        expect(f"files that differ between {first} and {second}", differing, [])

    def results(self, at_least: int) -> Callable[[], bool]:
        return lambda: len(self.rig.entries("results")) >= at_least

    def check_refusal(self) -> Process:
        other = self.rig.folder / "other-assay"
        shutil.copy(self.rig.assay, other)
        with other.open("ab") as file:
            file.write(b"another build")
        stranger = self.rig.worker(program=str(other))
        says(self.build("refused").finish(1), r"refused worker .*another build(.|\n)*every worker was refused")
        expect("a release", (self.rig.folder / "refused").exists(), False)
        print("a build that has only a worker of another program is refused", flush=True)
        return stranger

    def holds_work(self, worker: Process) -> bool:
        """Say whether a worker has an activity, and if so leave it frozen with it."""
        worker.child.send_signal(signal.SIGSTOP)
        time.sleep(0.5)
        for workflow in self.rig.workflows(RUNNING):
            for pending in self.rig.ask("workflows/" + workflow["execution"]["workflowId"]).get(
                "pendingActivities", []
            ):
                if pending.get("lastWorkerIdentity", "").startswith(f"{worker.child.pid}@"):
                    return True
        worker.child.send_signal(signal.SIGCONT)
        return False

    def check_killed_worker(self) -> None:
        self.add_worker()
        self.add_worker()
        build = self.build("shared")
        build.wait_for("both workers had finished units", lambda: len({a["identity"] for a in self.attempts()}) == 2)
        victim = self.workers.pop(KEYS[0])
        build.wait_for("the worker had a unit", lambda: self.holds_work(victim))
        victim.child.kill()
        said = build.finish()
        self.expect_same("local", "shared")
        self.rig.start("verify", "shared").finish()
        expect("stages that ran here", re.findall(r"(?m)^(\w+): ran (?!.*on workers)", said), ["substances"])
        attempts = self.attempts()
        again = sum(attempt["attempt"] > 1 for attempt in attempts)
        expect("a unit was taken over", again > 0, True)
        stages = ", ".join(re.findall(r"(?m)^(\w+): ran .*on workers", said))
        print(f"one of two workers killed: same bytes; {len(attempts)} orders ({stages}), {again} redone", flush=True)

    def check_damage(self) -> None:
        damaged, removed = self.rig.entries("results")[:2]
        with self.rig.s3.open_output_stream(damaged.path) as entry:
            entry.write(b"damaged" * 10)
        self.rig.s3.delete_file(removed.path)
        said = self.build("mended").finish()
        says(said, "a cache entry was damaged")
        expect("units redone", units_done(said), 2)
        self.expect_same("local", "mended")
        print("a machine with an empty cache redoes only the damaged and the missing entry: same bytes", flush=True)

    def check_interrupt_and_restart(self) -> None:
        for entry in self.rig.entries("results"):
            self.rig.s3.delete_file(entry.path)
        self.add_worker()
        build = self.build("resumed")
        build.wait_for("some units were done", self.results(10))
        began = time.monotonic()
        build.child.send_signal(signal.SIGINT)
        says(build.finish(1), "interrupted")
        took = time.monotonic() - began
        wait_for("the units to be withdrawn", lambda: not list(self.rig.workflows(RUNNING)))
        kept = len(self.rig.entries("results"))
        build = self.build("resumed")
        build.wait_for("more units were done", self.results(kept + 10))
        self.rig.temporal.child.kill()
        self.rig.temporal.child.wait()
        self.rig.start_temporal()
        ran = units_done(build.finish())
        expect("finished units were kept", ran + kept <= len(self.rig.entries("results")), True)
        self.expect_same("local", "resumed")
        print(f"interrupted in {took:.1f} s, resumed, and Temporal killed and restarted: same bytes", flush=True)

    def evaluate(self, name: str, *args: object) -> Process:
        flags = [f"--endpoint={self.model.url}", "--model=stand-in", f"--replies={name}.jsonl", f"--out={name}"]
        return self.rig.start("eval", *args, *flags)

    def check_caps(self) -> None:
        judge = ["judge", "local", "--limit=80", "--verdict-only"]
        self.model.held = KEYS[1]
        run = self.evaluate("capped", *judge, f"--max-requests={CAP}", *self.rig.flags)
        run.wait_for("a worker had a request", lambda: KEYS[1] in self.model.keys)
        self.workers.pop(KEYS[1]).child.kill()
        says(run.finish(1), f"the cap of {CAP} requests is reached")
        sent, lost = len(self.model.keys), self.model.keys.count(KEYS[1])
        expect("keys", set(self.model.keys), {KEYS[1], KEYS[2]})
        expect(f"{sent} requests are within the cap", sent <= CAP, True)
        self.add_worker()
        self.evaluate("capped", *judge, *self.rig.flags).finish()
        answered = len(self.model.keys) - lost
        self.evaluate("uncapped", *judge).finish()
        expect("replies paid for", answered, self.model.keys.count(""))
        self.expect_same("uncapped", "capped")
        print(f"eval judge, capped at {CAP}: {sent} sent, {lost} by a worker that was then killed; resumed", flush=True)

    def check_models(self) -> None:
        chains = ["chains", "local", "--chains=2", "--runs=1", "--longest=2", "--conductor-model=conductor"]
        for args in (["agent", "local", "--tasks=6", "--questions=6"], chains):
            self.model.keys.clear()
            self.evaluate(args[0] + "-shared", *args, *self.rig.flags).finish()
            expect("the workers sent every request", bool(self.model.keys) and all(self.model.keys), True)
            self.evaluate(args[0] + "-local", *args).finish()
            self.expect_same(args[0] + "-local", args[0] + "-shared")
            print(f"eval {args[0]}: same results as a local run", flush=True)
        for name, flags in (("screen-local", []), ("screen-shared", self.rig.flags)):
            self.model.keys.clear()
            (self.rig.folder / name).mkdir()
            recipe = ENRICHED.replace("stand-in", f"stand-in, endpoint: '{self.model.url}'")
            (self.rig.folder / name / "recipe.yaml").write_text(recipe, encoding="utf-8")
            self.rig.build(f"{name}/release", f"{name}/recipe.yaml", *flags).finish()
            expect("the workers sent the requests", set(map(bool, self.model.keys)), {bool(flags)})
        self.expect_same("screen-local/release", "screen-shared/release")
        print("a build that asks a model: same bytes", flush=True)
        self.model.refusing = True
        said = self.evaluate("refused", "judge", "local", "--limit=2", *self.rig.flags).finish(1)
        says(said, r"bad key \[key\].*on each worker")

    def attempts(self) -> list[Any]:
        """The attempt that finished each workflow."""
        names = [flow["execution"]["workflowId"] for flow in self.rig.workflows("ExecutionStatus='Completed'")]
        events = (event for name in names for event in self.rig.ask(f"workflows/{name}/history")["history"]["events"])
        return [started for event in events if (started := event.get("activityTaskStartedEventAttributes"))]

    def check_traces(self) -> None:
        import pyarrow

        wait_for("every workflow to end", lambda: not list(self.rig.workflows(RUNNING)))
        workflows = list(self.rig.workflows())
        events, size = (max(int(w[key]) for w in workflows) for key in ("historyLength", "historySizeBytes"))
        expect(f"histories of {events} events and {size} bytes are small", events <= 40 and size <= 8192, True)
        traces = {path.name: path.read_bytes() for path in self.rig.folder.glob("temporal.db*")}
        expect("the database can be searched", any(b"SendRequest" in trace for trace in traces.values()), True)
        traces |= {path.name: path.read_bytes() for path in self.rig.folder.glob("*.log")}
        for entry in self.rig.entries(""):
            with self.rig.s3.open_input_stream(entry.path) as stream:
                body = pyarrow.py_buffer(stream.read()[32:])
            traces[entry.path] = pyarrow.input_stream(body, compression="zstd").read()
        found = [name for name, trace in traces.items() for s in (*KEYS, KEY_ID, SECRET) if s.encode() in trace]
        expect("places that hold a secret", found, [])
        print(f"{len(workflows)} histories of at most {events} events and {size} bytes; no secret in them or the store")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with open_rig(sys.argv[1]) as rig:
        trial = Trial(rig)
        stranger = trial.check_refusal()
        trial.check_killed_worker()
        trial.check_damage()
        trial.check_interrupt_and_restart()
        trial.check_caps()
        trial.check_models()
        stranger.child.terminate()
        says(stranger.finish(), "did 0 units and 0 model requests")
        trial.check_traces()


if __name__ == "__main__":
    main()
