"""How the unattended work is going. The flows leave its traces in MWP_HOME, and `/metrics` reads them."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, get_args

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from mwp.atomic import write_file
from mwp.home import home
from mwp.text.problem import LANGUAGES, Language

Outcome = Literal["running", "promoted", "rejected", "nothing_new", "failed"]

_DRAFTS = (".part", ".partial", ".filepart", ".tmp", ".crdownload")


def record_retraining(language: Language, outcome: Outcome) -> None:
    write_file(_record(language), json.dumps({"outcome": outcome, "time": time.time()}).encode())


def offered_banks(inbox: Path) -> list[Path]:
    """The inbox's files, less links, hidden files and those named as unfinished copies."""
    named = (path for path in inbox.glob("*") if not path.name.startswith((".", "~$")))
    return [path for path in named if path.suffix.lower() not in _DRAFTS and path.is_file() and not path.is_symlink()]


def claimed_banks(inbox: Path) -> list[Path]:
    """The inputs of the unfinished jobs, oldest first."""
    return sorted(inbox.glob(".working/*/input/*"))


class Unattended(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield from _inbox(home() / "inbox")
        yield from _retraining()


def _inbox(inbox: Path) -> Iterator[GaugeMetricFamily]:
    now, arrivals = time.time(), []
    for path in (*offered_banks(inbox), *claimed_banks(inbox)):
        with suppress(OSError):  # it has moved on
            arrivals.append(path.stat().st_ctime)
    yield GaugeMetricFamily("mwp_inbox_files", "Banks in the inbox that are not finished.", len(arrivals))
    yield GaugeMetricFamily("mwp_inbox_oldest_seconds", "The longest wait of those.", now - min(arrivals, default=now))


def _retraining() -> Iterator[GaugeMetricFamily]:
    outcomes = GaugeMetricFamily("mwp_retraining", "1 for the last one's outcome.", labels=["language", "outcome"])
    times = GaugeMetricFamily("mwp_retraining_timestamp_seconds", "When it came to that.", labels=["language"])
    for language in LANGUAGES:
        with suppress(OSError, ValueError):  # none has run
            last = json.loads(_record(language).read_bytes())
            times.add_metric([language], last["time"])
            for outcome in get_args(Outcome):
                outcomes.add_metric([language, outcome], outcome == last["outcome"])
    yield from (outcomes, times)


def _record(language: Language) -> Path:
    return home() / "status" / f"retrain-{language}.json"
