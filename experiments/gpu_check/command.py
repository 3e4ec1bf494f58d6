"""Run the parts in turn. One that fails, or that the host cannot run, stops no other."""

import argparse
import json
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from experiments.gpu_check.parts import PARTS, Check, Figures, Lacking
from mwp.errors import MwpError


class _OutOfTime(BaseException):
    """Not an `Exception`, which a library might catch."""


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("make gpu-check", description="Train, solve and test on this host's GPU.")
    add = parser.add_argument
    add("--only", nargs="+", choices=PARTS, default=list(PARTS))
    add("--source", choices=("math23k", "sample"), default="math23k", help="Math23k is read from $MWP_DATA_DIR")
    add("--profile", default="quick", help="whose networks are trained")
    add("--steps", type=int, default=150, help="of each training")
    add("--problems", type=int, default=200, help="to validate on, and to solve")
    add("--minutes", type=float, default=7.5, help="after which the rest fails for lack of time")
    add("-o", "--folder", type=Path, default=Path("reports/gpu-check"))
    options = vars(parser.parse_args(arguments))
    only, deadline = options.pop("only"), time.monotonic() + 60 * options.pop("minutes")
    if options["steps"] < 3 or options["problems"] < 1:
        parser.error("--steps must be at least 3, and --problems at least 1")
    for switch in ("DO_NOT_TRACK", "HF_HUB_OFFLINE"):
        os.environ.setdefault(switch, "1")
    check, report, path = Check(**options), {}, options["folder"] / "report.json"
    check.folder.mkdir(parents=True, exist_ok=True)
    for name in (name for name in PARTS if name in only):
        start = time.monotonic()
        report[name] = _outcome(PARTS[name], check, deadline - start) | {"seconds": round(time.monotonic() - start, 1)}
        path.write_text(json.dumps(report, indent=1) + "\n")  # at once, in case a driver ends the process
        print(f"{name}: {report[name]['status']}. {report[name].get('reason', '')}".strip(), flush=True)
    print(f"Wrote {path}.")
    if failed := [name for name, outcome in report.items() if outcome["status"] == "failed"]:
        sys.exit(f"Failed: {', '.join(failed)}.")


def _outcome(part: Callable[[Check], Figures], check: Check, seconds: float) -> Figures:
    def stop(*_: object) -> None:
        raise _OutOfTime

    before = signal.signal(signal.SIGALRM, stop)
    try:
        if seconds <= 0:
            raise _OutOfTime
        signal.setitimer(signal.ITIMER_REAL, seconds)
        figures = part(check)
        return {"status": "passed" if figures.pop("passed", True) else "failed"} | figures
    except _OutOfTime:
        return {"status": "failed", "reason": "The time ran out."}
    except Exception as error:
        if isinstance(error, Lacking | ModuleNotFoundError) or (
            isinstance(error, MwpError) and error.code == "no_runtime"
        ):
            return {"status": "skipped", "reason": str(error)}
        traceback.print_exc()
        return {"status": "failed", "reason": f"{type(error).__name__}: {error}"[:1000]}
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
