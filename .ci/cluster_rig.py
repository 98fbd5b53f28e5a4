"""Temporal's development server, SeaweedFS and workers on loopback, for check_cluster.py and size_cluster.py."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from check_publish import BUCKET, KEY_ID, ROOT, SECRET, free_ports, isolate, running, seaweed

CACHE = f"{BUCKET}/cache"


def wait_for(what: str, condition: Callable[[], object], seconds: float = 300) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.2)


class Process:
    """A program in the background, with its output in a file."""

    def __init__(self, rig: "Rig", command: list[object], **variables: str) -> None:
        handle, name = tempfile.mkstemp(".log", dir=rig.folder)
        self.log = Path(name)
        options = {"cwd": rig.folder, "stdout": handle, "stderr": handle, "env": {**os.environ, **variables}}
        self.child = rig.stack.enter_context(running(list(map(str, command)), **options))
        os.close(handle)

    def said(self) -> str:
        return self.log.read_text(encoding="utf-8")

    def wait_for(self, what: str, condition: Callable[[], object]) -> None:
        wait_for(what, lambda: self.child.poll() is not None or condition())
        if self.child.poll() is not None:
            sys.exit(f"{self.child.args!r} ended before {what}:\n{self.said()[-3000:]}")

    def finish(self, status: int = 0) -> str:
        if self.child.wait(timeout=1800) != status:
            sys.exit(f"{self.child.args!r} exited with {self.child.returncode}:\n{self.said()[-3000:]}")
        return self.said()


class Rig:
    def __init__(self, assay: str, folder: Path, stack: contextlib.ExitStack) -> None:
        import pyarrow.fs

        self.assay, self.folder, self.stack = assay, folder, stack
        os.environ["AWS_ENDPOINT_URL"] = endpoint = stack.enter_context(seaweed(folder / "seaweed"))
        self.s3 = pyarrow.fs.S3FileSystem(
            access_key=KEY_ID,
            secret_key=SECRET,
            region="us-east-1",
            endpoint_override=endpoint,
            allow_bucket_creation=True,
        )
        self.s3.create_dir(BUCKET)
        self.selector = pyarrow.fs.FileSelector
        self.ports = free_ports(3)
        self.flags = [f"--temporal=127.0.0.1:{self.ports[0]}", f"--store=s3://{CACHE}"]
        self.start_temporal()

    def start_temporal(self) -> None:
        command: list[object] = [ROOT / ".ci" / "tool", "temporal", "server", "start-dev", "--ip=127.0.0.1"]
        command += [f"--{f}={p}" for f, p in zip(("port", "http-port", "metrics-port"), self.ports, strict=True)]
        command += ["--headless", "--db-filename=temporal.db", "--disable-config-file", "--env-file=absent"]
        command += ["--dynamic-config-value=frontend.enableServerVersionCheck=false"]
        self.temporal = Process(self, command, TEMPORAL_VERSION_CHECK_DISABLED="1")
        self.temporal.wait_for("Temporal answered", self.temporal_answers)

    def temporal_answers(self) -> bool:
        with contextlib.suppress(OSError):
            self.ask("workflows")
            return True
        return False

    def ask(self, path: str, **query: str) -> Any:
        url = f"http://127.0.0.1:{self.ports[1]}/api/v1/namespaces/default/{path}?{urllib.parse.urlencode(query)}"
        with urllib.request.urlopen(url, timeout=60) as reply:
            return json.load(reply)

    def workflows(self, query: str = "") -> Iterator[Any]:
        page = {"nextPageToken": ""}
        while "nextPageToken" in page:
            page = self.ask("workflows", query=query, nextPageToken=page["nextPageToken"])
            yield from page.get("executions", [])

    def entries(self, folder: str) -> list[Any]:
        found = self.s3.get_file_info(self.selector(f"{CACHE}/v1/{folder}", recursive=True, allow_not_found=True))
        return [entry for entry in found if entry.is_file]

    def start(self, *args: object, **variables: str) -> Process:
        return Process(self, [self.assay, *args], **variables)

    def worker(self, *args: object, program: str = "", **variables: str) -> Process:
        worker = Process(self, [program or self.assay, "worker", *self.flags, "--workers=1", *args], **variables)
        worker.wait_for("the worker was ready", lambda: "is ready" in worker.said())
        return worker

    def build(self, out: str, *args: object) -> Process:
        """Start a build whose local cache is empty."""
        return self.start("build", "--out", out, "--cache", tempfile.mkdtemp(dir=self.folder), *args)


@contextlib.contextmanager
def open_rig(assay: str) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory(prefix="assay-cluster-") as scratch, contextlib.ExitStack() as stack:
        isolate(Path(scratch))
        for name in list(os.environ):
            if name.startswith(("TEMPORAL_", "ASSAY_")) and name != "ASSAY_TOOLS":
                del os.environ[name]
        subprocess.run([ROOT / ".ci" / "tool", "temporal", "--version"], stdout=subprocess.DEVNULL, check=True)
        yield Rig(str(Path(assay).resolve()), Path(scratch), stack)
