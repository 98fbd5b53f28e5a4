"""Build static archives of the program, with checksums. Needs only Go and Python.

Usage: dist.py OUT [SYSTEM/ARCHITECTURE...]
"""

import gzip
import hashlib
import io
import os
import re
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = "./cmd/assay"
TARGETS = [f"{system}/{arch}" for system in ("linux", "darwin", "windows") for arch in ("amd64", "arm64")]
# Every file gets the earliest time that zip can hold, so that the same source gives the same archive.
FILE_TIME = 315532800
LICENCE_FILE = re.compile(r"((un)?licen[cs]e|copying|notice|patents)([.-].*)?", re.IGNORECASE)


def go(target: str, *args: str) -> str:
    system, arch = target.split("/")
    env = os.environ | {"CGO_ENABLED": "0", "GOOS": system, "GOARCH": arch}
    return subprocess.run(["go", *args], cwd=ROOT, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


def version() -> str:
    found = re.search(r'Version = "(.+)"', (ROOT / "cmd/assay/internal/cli/version.go").read_text())
    if not found:
        sys.exit("cmd/assay/internal/cli/version.go holds no version")
    return found[1]


def licences(target: str) -> dict[str, bytes]:
    """The licence files of Go and of each module that is linked in."""
    template = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
    modules = dict(line.split(" ", 1) for line in go(target, "list", "-deps", "-f", template, PROGRAM).splitlines())
    modules["go"] = go(target, "env", "GOROOT").strip()
    files: dict[str, bytes] = {}
    for module, folder in modules.items():
        found = [path for path in Path(folder).iterdir() if path.is_file() and LICENCE_FILE.fullmatch(path.name)]
        if not found:
            print(f"warning: {module} has no licence file; taking its README", file=sys.stderr)
            found = list(Path(folder).glob("README*"))
        files |= {f"licences/{module}/{path.name}": path.read_bytes() for path in found}
    return files


def contents(target: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "assay.exe" if target.startswith("windows/") else "assay")
        go(target, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", str(program), PROGRAM)
        files = {program.name: program.read_bytes()}
    for pattern in ("README.md", "docs/*.md", "docs/examples/*.*"):
        for path in ROOT.glob(pattern):
            if path.is_file() and not path.name.startswith("."):
                files[path.relative_to(ROOT).as_posix()] = path.read_bytes()
    return dict(sorted((files | licences(target)).items()))


def mode(name: str) -> int:
    return 0o755 if name in ("assay", "assay.exe") else 0o644


def pack_tar(folder: str, files: dict[str, bytes]) -> bytes:
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"{folder}/{name}")
            entry.size, entry.mode, entry.mtime = len(content), mode(name), FILE_TIME
            archive.addfile(entry, io.BytesIO(content))
    return gzip.compress(plain.getvalue(), compresslevel=6, mtime=FILE_TIME)


def pack_zip(folder: str, files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(f"{folder}/{name}", time.gmtime(FILE_TIME)[:6])
            entry.external_attr = (0o100000 | mode(name)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    out, targets = Path(sys.argv[1]), sys.argv[2:] or TARGETS
    if unknown := [target for target in targets if target not in TARGETS]:
        sys.exit(f"{unknown[0]} is not a target; choose from {', '.join(TARGETS)}")
    out.mkdir(parents=True, exist_ok=True)
    sums = out / "SHA256SUMS"
    # A run that fails leaves no checksums, so its archives cannot pass for a whole set.
    sums.unlink(missing_ok=True)
    lines = []
    for target in targets:
        folder = f"assay-{version()}-{target.replace('/', '-')}"
        suffix, pack = (".zip", pack_zip) if target.startswith("windows/") else (".tar.gz", pack_tar)
        archive, packed = out / (folder + suffix), pack(folder, contents(target))
        archive.write_bytes(packed)
        lines.append(f"{hashlib.sha256(packed).hexdigest()}  {archive.name}\n")
        print(f"{archive}: {len(packed) / 1e6:.1f} MB", flush=True)
    sums.write_text("".join(lines), newline="\n")


if __name__ == "__main__":
    main()
