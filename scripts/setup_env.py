"""Create `.venv` and install the project into it, for the Makefile.

This runs before anything is installed, so it uses the standard library alone, and syntax old enough for an
unsupported Python to reach the message that says so.
"""

import argparse
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 14)
RUNTIMES = {"cpu": "onnxruntime", "gpu": "onnxruntime-gpu"}

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
STAMP = VENV / "installed.sha256"


def main() -> None:
    parser = argparse.ArgumentParser(description="Create .venv and install the project into it.")
    parser.add_argument("--runtime", choices=["auto", *RUNTIMES], default="auto")
    parser.add_argument("--torch-index", default="", help="the package index to take torch from")
    options = parser.parse_args()

    if not (VENV / "bin" / "pip").exists():
        create_venv()
    extra = detect_runtime() if options.runtime == "auto" else options.runtime
    wanted = fingerprint(extra)
    if not STAMP.exists() or STAMP.read_text() != wanted:
        STAMP.unlink(missing_ok=True)  # an interrupted installation must not pass for a finished one
        install(extra, options.torch_index)
        STAMP.write_text(wanted)


def create_venv() -> None:
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        sys.exit(
            f"mwp-solver needs Python {OLDEST[0]}.{OLDEST[1]} to {NEWEST[0]}.{NEWEST[1]}, but "
            f"{sys.executable} is {sys.version.split()[0]}. Name another: make run PYTHON=python3.12"
        )
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not create .venv. On Debian and Ubuntu, install the python3-venv package.")


def detect_runtime() -> str:
    """`nvidia-smi` can be installed on a machine that has no GPU, so ask it for the list."""
    if shutil.which("nvidia-smi") is None:
        return "cpu"
    listing = subprocess.run(["nvidia-smi", "--list-gpus"], capture_output=True, text=True)
    return "gpu" if listing.stdout.startswith("GPU ") else "cpu"


def fingerprint(extra: str) -> str:
    """A digest of everything that decides what is installed."""
    files = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(files + extra.encode()).hexdigest()


def install(extra: str, torch_index: str) -> None:
    print(f"Installing mwp-solver with the {extra} runtime into .venv.", flush=True)
    (rival,) = (package for name, package in RUNTIMES.items() if name != extra)
    if any(VENV.glob(f"lib/*/site-packages/{rival.replace('-', '_')}-*.dist-info")):
        pip("uninstall", "--yes", *RUNTIMES.values())  # they share files: removing one breaks the other
    if torch_index:  # torch alone, because such an index lacks the pinned versions of its dependencies
        pip("install", "-c", "constraints.txt", "--no-deps", "--index-url", torch_index, "torch")
    pip("install", "-c", "constraints.txt", "--editable", f".[{extra},serve,pipeline,dev]")


def pip(*arguments: str) -> None:
    if subprocess.call([VENV / "bin" / "python", "-m", "pip", *arguments], cwd=ROOT):
        sys.exit(f"pip {arguments[0]} failed; its message is above. The next `make` tries again.")


if __name__ == "__main__":
    main()
