"""A language's data files, read once: `words.yaml` is its lexicon, and every other file holds situations."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from mwp.corpus.stories.situation import Situation, chain, read_situation
from mwp.corpus.stories.wording import Wording, read_wording
from mwp.text.problem import Language

Columns = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Library:
    language: Language
    situations: tuple[Situation, ...]
    people: tuple[tuple[str, tuple[str, ...]], ...]  # a name, and its pronouns: he, him, his
    scenes: Mapping[str, tuple[Columns, ...]]  # each row holds words that suit one another
    lines: Mapping[str, tuple[Wording, ...]]  # wordings that belong to no situation
    rewrites: tuple[tuple[float, str, str], ...]  # a share of the texts, a pattern, its replacement


@cache
def load_library(language: Language) -> Library:
    folder = files("mwp.corpus.stories") / "data" / language
    documents = {path.name: yaml.safe_load(path.read_text("utf-8")) for path in folder.iterdir()}
    words = documents.pop("words.yaml")
    phrases, common = words["phrases"], _columns(words["anywhere"])
    entries = {name: entry for _, document in sorted(documents.items()) for name, entry in document.items()}
    situations = []
    for name, entry in entries.items():
        if "follows" in entry:
            for first in entry["follows"].split():
                situations.append(read_situation(f"{first}+{name}", chain(entries[first], entry), phrases))
        elif "weight" in entry:
            situations.append(read_situation(name, entry, phrases))
    return Library(
        language=language,
        situations=tuple(situations),
        people=tuple(
            (name, tuple(pronouns.split())) for pronouns, group in _columns(words["people"]).items() for name in group
        ),
        scenes={name: tuple(common | _columns(row) for row in rows) for name, rows in words["scenes"].items()},
        lines={
            name: tuple(read_wording(line, phrases) for line in block.splitlines())
            for name, block in words["lines"].items()
        },
        rewrites=tuple(map(tuple, words["rewrites"])),
    )


def _columns(row: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    return {column: tuple(word.strip() for word in cell.split(",")) for column, cell in row.items()}
