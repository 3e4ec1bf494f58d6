"""The gate: a candidate serves only if it holds its validation accuracy, against the incumbent and the anchor.

The incumbent alone would let a run of small losses add up. Each source is judged apart as well as together,
so that a gain on a large one cannot hide a loss on a small one.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean

from mwp.bundle.manifest import read_manifest
from mwp.errors import MwpError
from mwp.metrics.accuracy import paired_difference
from mwp.registry.registry import Registry
from mwp.registry.version import Version
from mwp.release.decision import NEW_ROWS, Decision
from mwp.release.validation import corpus_exams, file_exams
from mwp.release.validation_set import Exam, results

MARGIN = 0.01  # a larger loss fails, unless its paired 95% interval reaches zero
LIMIT = 0.03  # a larger loss fails whatever its interval, so that few rows are no excuse

Results = Mapping[str, Sequence[bool]]  # for each source, whether each problem was solved


def register(bundle: Path, validation: Path | None = None) -> Decision:
    """Put any bundle through the gate."""
    registry, manifest = Registry(), read_manifest(bundle)
    if not (line := registry.line(manifest.language)):
        return Decision(True, (first := registry.start(bundle)).reason, first.id)
    if (known := registry.find(manifest.id)) and known.status != "candidate":
        return _already_judged(known)
    return judge(bundle, line, file_exams(validation, manifest.language) if validation else corpus_exams(line[0]))


def judge(bundle: Path, line: Sequence[Version], exams: Mapping[str, Exam], new_rows: Exam = ()) -> Decision:
    """Record a bundle, and promote or reject it. `line` runs from the anchor to the incumbent."""
    registry, anchor, incumbent = Registry(), line[0], line[-1]
    exams = {name: exam for name, exam in (dict(exams) | {NEW_ROWS: new_rows}).items() if exam}
    after, before = (_sit(version, exams) for version in (Version.of(bundle, "candidate", ""), incumbent))
    validation = {name: exam for name, exam in exams.items() if name != NEW_ROWS}
    faults = [objection(after, _sit(rival, validation), title) for rival, title in _rivals(incumbent, anchor)]
    if new_rows and sum(after[NEW_ROWS]) < sum(before[NEW_ROWS]):
        faults.append(f"It solves {sum(after[NEW_ROWS])} of the new rows, and the incumbent {sum(before[NEW_ROWS])}.")

    parent = read_manifest(bundle).params.get("refresh", {}).get("parent")
    version = registry.add(bundle, parent, {name: fmean(after[name]) for name in validation})
    if version.status != "candidate":
        return _already_judged(version)
    if fault := next(filter(None, faults), None):
        version = registry.reject(version.id, fault)
    else:
        version = _promote(registry, version, incumbent)
    scores = [{name: fmean(right) for name, right in one.items()} for one in (before, after)]
    counts = {name: len(exam) for name, exam in exams.items()}
    return Decision(version.current, version.reason, version.id, scores[0], scores[1], counts)


def objection(candidate: Results, rival: Results, title: str) -> str | None:
    """Why the candidate does not hold the rival's accuracy, if it does not."""
    for sources in (*([name] for name in rival), list(rival)):
        new, old = (list(chain.from_iterable(one[name] for name in sources)) for one in (candidate, rival))
        change = paired_difference(new, old)
        loss, (low, high) = -change.gain, change.interval
        if loss > LIMIT or (loss > MARGIN and high < 0):
            return (
                f"It loses {100 * loss:.1f} points to {title} on {len(new):,} validation rows of "
                f"{', '.join(sources)} (95%: {-100 * high:.1f} to {-100 * low:.1f})."
            )
    return None


def _sit(version: Version, exams: Mapping[str, Exam]) -> Results:
    return {name: results(version, exam) for name, exam in exams.items()}


def _rivals(incumbent: Version, anchor: Version) -> list[tuple[Version, str]]:
    return [(incumbent, f"the incumbent {incumbent.id}"), (anchor, f"the anchor {anchor.id}")]


def _promote(registry: Registry, version: Version, incumbent: Version) -> Version:
    reason = f"It holds its validation accuracy against {incumbent.id} and the anchor."
    try:
        return registry.promote(version.id, reason, over=incumbent.id)
    except MwpError as error:
        if error.code != "incumbent_changed":  # a rollback during the run outranks the run
            raise
        return registry.reject(version.id, error.message)


def _already_judged(version: Version) -> Decision:
    if version.current:
        return Decision(False, f"{version.id} is already the current model.")
    status = version.status.replace("_", " ")
    return Decision(False, f"It is listed as {status}, and is not judged twice. {version.reason}", version.id)
