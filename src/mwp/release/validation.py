"""The gate's validation rows: those of the anchor's corpora, or a file's. No test row is ever read."""

import json
from pathlib import Path

from mwp.algebra.answers import Answer
from mwp.atomic import write_file
from mwp.corpus.sources import source_named
from mwp.corpus.sources.download import CorpusUnavailable
from mwp.corpus.sources.ingest import to_example
from mwp.errors import MwpError
from mwp.finetuning.corpora import cached_corpora, sources_of
from mwp.finetuning.own import in_language, own_example, read_own
from mwp.finetuning.sources import OWN
from mwp.home import home
from mwp.registry.version import Version
from mwp.release.validation_set import Exam, Item, exam_of
from mwp.text.problem import READER_VERSION, Language

MOST_ROWS = 1000  # of each corpus


def corpus_exams(anchor: Version) -> dict[str, Exam]:
    try:
        return {name: _corpus_exam(name, anchor.language) for name in sources_of(anchor)}
    except CorpusUnavailable as error:
        message = f"The gate needs the validation rows of {anchor.id}. {error} Or name a file with --validation."
        raise CorpusUnavailable(error.code, message) from error


def file_exams(path: Path, language: Language) -> dict[str, Exam]:
    rows = in_language(read_own([path]), language)
    if not (exam := exam_of((own_example(row, OWN, language) for row in rows), len(rows))):
        raise MwpError("no_validation_rows", f"{path} has no problem in the language {language} with an answer.")
    return {path.name: exam}


def _corpus_exam(name: str, language: Language) -> Exam:
    path = home() / "gate" / f"{name}-{language}-reader{READER_VERSION}.json"
    if not path.exists():
        rows = source_named(name).rows(cached_corpora([name]), language)
        examples = (to_example(row, name, language) for row in rows if row.split in ("valid", None))
        exam = exam_of((example for example in examples if example.split == "valid"), MOST_ROWS)
        write_file(path, json.dumps([(item.text, float(item.key.number or 0)) for item in exam]).encode())
    return [Item(text, Answer("number", value)) for text, value in json.loads(path.read_bytes())]
