"""How a language's number rules are applied: names are hidden, then the first rule that fits reads on."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from mwp.algebra.quantity import Kind


@dataclass(frozen=True, slots=True)
class Reading:
    value: Fraction
    kind: Kind
    parts: tuple[Fraction, ...] = ()
    residue: str = ""  # words of the match that the model should still see, such as 万 or "dozen"
    lead: str = ""  # the same for what belongs before the number: the $ of -$35

    def negated(self) -> "Reading":
        return replace(self, value=-self.value, parts=self.parts or (self.value,))


Found = tuple[int, int, Reading]  # with its start and end in the folded text
Rule = Callable[[re.Match[str]], Reading | None]  # None: the match is no quantity after all


@lru_cache(maxsize=8)
def mentions(pattern: re.Pattern[str], text: str) -> bool:
    """Remembered, since a rule may ask it about the whole text at every number."""
    return bool(pattern.search(text))


class Grammar:
    """`names` hold numerals but are no quantities, `start` finds where a rule may fit, and `sign` ends just
    before a negative number, with the sign itself, and any currency after it, as its last group."""

    def __init__(self, names: tuple[str, ...], start: str, sign: str, rules: dict[str, Rule]) -> None:
        self._names = re.compile("|".join(names))
        self._start = re.compile(start)
        self._sign = re.compile(sign)
        self._rules = [(re.compile(pattern), rule) for pattern, rule in rules.items()]

    def scan(self, text: str) -> Iterator[Found]:
        """The start, end and reading of each quantity in folded text, from left to right."""
        text = self._names.sub(lambda name: "\0" * len(name[0]), text)
        done = taken = 0  # how far the text is scanned, and where the last quantity ended
        while opening := self._start.search(text, done):
            start = opening.start()
            end, reading = self._read(text, start) or (opening.end(), None)
            if reading:
                if sign := self._sign.search(text, max(taken, start - 12), start):
                    start = sign.start(sign.lastindex or 0)
                    reading = replace(reading.negated(), lead=re.sub("[- a-z零下负]", "", text[start : sign.end()]))
                yield start, end, reading
                taken = end
            done = end

    def _read(self, text: str, start: int) -> tuple[int, Reading | None] | None:
        for pattern, rule in self._rules:
            if match := pattern.match(text, start):
                return match.end(), rule(match)
        return None
