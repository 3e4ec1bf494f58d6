"""A respelled text that remembers where each character came from, because spans point into the text as typed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Folded:
    text: str
    starts: Sequence[int]  # for each character, where its source starts in the text as typed
    ends: Sequence[int]

    @classmethod
    def as_typed(cls, text: str) -> "Folded":
        return cls(text, range(len(text)), range(1, len(text) + 1))

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.starts[start], self.ends[end - 1]

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Folded":
        """Like `re.sub`; every character of a replacement points at all that it replaced."""
        text: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            start, end = match.span()
            replacement = new if isinstance(new, str) else new(match)
            text += self.text[done:start], replacement
            starts += [*self.starts[done:start], *[self.starts[start]] * len(replacement)]
            ends += [*self.ends[done:start], *[self.ends[end - 1]] * len(replacement)]
            done = end
        if not text:
            return self
        text.append(self.text[done:])
        return Folded("".join(text), [*starts, *self.starts[done:]], [*ends, *self.ends[done:]])
