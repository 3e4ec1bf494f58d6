"""Time solving and training beside the peer, and write the figures as JSON."""

import argparse
import json
import os
import platform
import tempfile
from importlib.metadata import version
from pathlib import Path

import torch

from benchmarks.speed.sections import SECTIONS, Bench
from mwp.bundle.manifest import read_manifest
from mwp.cli.options import positive_integer
from mwp.inference.locate import default_bundles
from mwp.processes import collect_rarely
from mwp.registry.packaged import PACKAGED


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--peer", type=Path, required=True, help="the folder that mwptoolkit was installed into")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--repeats", type=positive_integer, default=3)
    parser.add_argument("--rows", type=positive_integer, default=100_000, help="of the larger bank in `scale`")
    parser.add_argument("--bundles", type=Path, default=PACKAGED, help="for `choices`, such as artifacts/bundles")
    parser.add_argument("--output", type=Path, default=Path("reports/bench.json"))
    args = parser.parse_args()
    torch.set_num_threads(1)
    collect_rarely()  # as `mwp` does, for the peer too
    args.output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MWP_HOME"] = folder  # the packaged models, and nobody's feedback database
        os.environ.pop("MWP_DATABASE_URL", None)
        bench = Bench(Path(folder), args.peer, args.repeats, args.rows, args.bundles)
        report = {
            "machine": {"system": platform.platform(), "cores": os.cpu_count(), "torch": version("torch")},
            "models": [read_manifest(bundle).id for bundle in default_bundles().values()],
            "repeats": args.repeats,
        }
        for name in args.only:
            report[name] = json.loads(json.dumps(SECTIONS[name](bench)), parse_float=lambda text: round(float(text), 3))
            print(name, json.dumps(report[name], indent=1), flush=True)
            args.output.write_text(json.dumps(report, indent=1))
    print(f"Wrote {args.output}.")


if __name__ == "__main__":
    main()
