"""Install the program both ways, and run each outside the checkout.

Usage: check_install.py DIST

DIST is what dist.py wrote, and must have this machine's archive. The clone is of the last commit.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(*command: str | Path, cwd: Path, env: dict[str, str] | None = None) -> str:
    return subprocess.run(command, cwd=cwd, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(fault)


def unpack(dist: Path, into: Path) -> Path:
    """Check every archive's checksum and build settings, and return this machine's program."""
    host = "-".join(run("go", "env", "GOHOSTOS", "GOHOSTARCH", cwd=ROOT).split())
    ours = None
    for line in (dist / "SHA256SUMS").read_text().splitlines():
        digest, name = line.split()
        require(hashlib.sha256((dist / name).read_bytes()).hexdigest() == digest, f"{name} fails its checksum")
        shutil.unpack_archive(dist / name, into)
        folder = name.removesuffix(".zip").removesuffix(".tar.gz")
        system, arch = folder.split("-")[-2:]
        program = into / folder / ("assay.exe" if system == "windows" else "assay")
        settings = run("go", "version", "-m", program, cwd=into).split()
        for setting in ("CGO_ENABLED=0", f"GOOS={system}", f"GOARCH={arch}"):
            require(setting in settings, f"{name} was not built with {setting}")
        print(f"{name}: checksum and build settings are right")
        if folder.endswith(host):
            ours = program
    if ours is None:
        sys.exit(f"{dist} has no archive for {host}")
    return ours


def install_from_clone(scratch: Path) -> Path:
    clone, programs = scratch / "clone", scratch / "bin"
    run("git", "clone", "--quiet", ROOT.as_uri(), clone, cwd=scratch)
    run("go", "install", "./cmd/assay", cwd=clone, env=os.environ | {"GOBIN": str(programs)})
    # Whatever the program needs, it must carry.
    clone.rename(scratch / "moved")
    return next(programs.iterdir())


def use(program: Path, home: Path) -> tuple[str, bytes]:
    """Build the default release as a new user with no Go, and return the version and the manifest."""
    home.mkdir()
    env = {"HOME": str(home), "LOCALAPPDATA": str(home), "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}
    print(run(program, "build", cwd=home, env=env), end="")
    return run(program, "--version", cwd=home, env=env).split()[-1], (home / "release/manifest.json").read_bytes()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        unpacked = unpack(Path(sys.argv[1]).resolve(), scratch / "archives")
        version, manifest = use(unpacked, scratch / "first")
        require(unpacked.parent.name.startswith(f"assay-{version}-"), f"{unpacked.parent.name} says it is {version}")
        require(
            use(install_from_clone(scratch), scratch / "second") == (version, manifest),
            "the archive and the clone give different releases; commit your changes, and build the archives again",
        )
        print(run(unpacked, "verify", "release", cwd=scratch / "second"), end="")
    print(f"assay {version} runs from its archive and from go install, and both give the same bytes")


if __name__ == "__main__":
    main()
