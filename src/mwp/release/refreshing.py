"""One refresh, from rows to a decision. Retraining and fine-tuning differ only in the rows that they bring."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from mwp.bundle.manifest import read_manifest
from mwp.corpus.example import Example
from mwp.corpus.own import OwnRow, own_example, with_new_constants
from mwp.corpus.sampling import spaced
from mwp.corpus.storage import read_examples
from mwp.corpus.user_sources import OLD_OWN, OWN, TAUGHT
from mwp.pipeline.params import REFRESH
from mwp.pipeline.refresh import RefreshSettings
from mwp.registry.version import Version
from mwp.release.decision import Decision
from mwp.release.gate import judge
from mwp.release.lessons import record_attempt, record_taught
from mwp.release.validation import MOST_ROWS, cached_corpora, corpus_exams, sources_of
from mwp.release.validation_set import Exam, exam_of, results
from mwp.release.workshop import Workshop
from mwp.settings import build_settings
from mwp.text.operands import Convention

Rows = Mapping[str, Sequence[OwnRow]]  # by source

_CONSTANT_SAMPLE = 10_000  # rows of a source that are searched for new constants


def refresh(
    line: Sequence[Version], rows: Rows, lesson: Rows, key: str, settings: RefreshSettings, project: Path
) -> Decision:
    """Train the current model on `rows`, and gate the result. `lesson` is what its children should rehearse."""
    parent, workshop = line[-1], Workshop(line[-1])
    cached_corpora(sources_of(parent))
    rows = {**rows, OLD_OWN: spaced(rows[OLD_OWN], settings.old_own_rows)}
    workshop.prepare(project, child_recipe(parent, rows, settings), rows)
    exams = corpus_exams(line[0])
    with ThreadPoolExecutor(1) as pool:  # the first stages leave a core idle
        for version in (parent, line[0]):
            for exam in exams.values():
                pool.submit(results, version, exam)
        workshop.run("validate")
    examples = read_examples(workshop.work / "validated.parquet")
    if not any(example.source in TAUGHT and example.split == "train" for example in examples):
        record_attempt(key, None)
        return Decision(False, "None of the new rows can be trained on.")
    workshop.run("package")

    candidate = read_manifest(workshop.work.bundle).id
    record_taught(candidate, lesson)
    record_attempt(key, candidate)
    exams[OLD_OWN] = _exam(examples, (OLD_OWN,), "valid")
    new_rows = _exam(examples, (OWN,), "valid") or _exam(examples, TAUGHT, "train")
    return judge(workshop.work.bundle, line, exams, new_rows)


def child_recipe(parent: Version, rows: Rows, settings: RefreshSettings) -> dict[str, Any]:
    """The parent's own recipe, with the constants that the new rows need."""
    params = read_manifest(parent.folder).params
    new = [
        own_example(row, source, parent.language)
        for source in TAUGHT
        for row in spaced(rows.get(source, ()), _CONSTANT_SAMPLE)
    ]
    convention = with_new_constants(build_settings(Convention, params["operands"]), new)
    operands = {"constants": list(convention.constants), "parts_of": list(convention.parts_of)}
    return {"members": {}} | params | {"operands": operands, REFRESH: asdict(replace(settings, parent=parent.id))}


def _exam(examples: Sequence[Example], sources: Sequence[str], split: str) -> Exam:
    return exam_of((one for one in examples if one.source in sources and one.split == split), MOST_ROWS)
