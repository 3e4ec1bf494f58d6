"""One line of a data file, which stands for many sentences. `docs/data.md` gives the notation."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

HELD_OUT = "* "
MARK = re.compile(r"#([a-z][a-z0-9]*|[0-9]+-[0-9]+)")  # #price, or a passing number: #n, #2-9

_PHRASE = re.compile(r"<(\w+)>")
_CHOICE = re.compile(r"\(([^()]*)\)")
_HELD_OUT_SHARE = 0.85  # of the validation picks that could be a held-out wording


@dataclass(frozen=True, slots=True)
class Wording:
    pattern: str  # with choices only: phrases are inlined, and `[a]` has become `(a|)`
    variables: frozenset[str]  # those whose numbers it states
    held_out: bool

    def expand(self, rng: Random) -> str:
        text, changes = self.pattern, 1
        while changes:
            text, changes = _CHOICE.subn(lambda match: rng.choice(match[1].split("|")), text)
        return text


def read_wording(line: str, phrases: Mapping[str, str]) -> Wording:
    pattern, changes = line.removeprefix(HELD_OUT), 1
    while changes:
        pattern, changes = _PHRASE.subn(lambda match: f"({phrases[match[1]]})", pattern)
    variables = frozenset(name for name in MARK.findall(pattern) if not is_passing(name))
    return Wording(pattern.replace("[", "((").replace("]", ")|)"), variables, line.startswith(HELD_OUT))


def is_passing(mark: str) -> bool:
    """Whether a mark stands for a number that has no part in the situation."""
    return mark == "n" or "-" in mark


def pick(wordings: Sequence[Wording], rng: Random, *, held_out: bool) -> Wording | None:
    """A training wording, or with `held_out` most likely one that training never sees."""
    unseen = held_out and rng.random() < _HELD_OUT_SHARE and [each for each in wordings if each.held_out]
    choices = unseen or [each for each in wordings if not each.held_out]
    return rng.choice(choices) if choices else None
