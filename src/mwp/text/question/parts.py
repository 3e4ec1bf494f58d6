"""A problem's questions, one at a time. Each is solved with all the text before it, and none of the text after."""

import re
from dataclasses import replace
from itertools import pairwise

from mwp.text.problem import Problem
from mwp.text.reader import read_problem

_LABELS = tuple(
    tuple(re.compile(pattern.format(mark)) for mark in marks)
    for pattern, marks in (
        (r"[(（] ?{} ?[)）]", "123456"),
        (r"(?:[(（]|(?<!\S)){}[)）.](?= ?[A-Z]| [a-z])", "abcdef"),
        (r"(?<![\w(（.]){}[)）]", "123456"),
        ("{}", "①②③④⑤⑥"),
    )
)
_QUESTION_END = re.compile(r"[?？]+[”\"’']?")
_ASKS = re.compile(r"[?？]|多少|几|_|[(（]\s*[)）]|\b(?:how m(?:any|uch)|find|work out|calculate)\b", re.IGNORECASE)


def split_questions(problem: Problem) -> list[Problem]:
    """The problem up to the end of each question. The last is the whole problem."""
    stems = (read_problem(problem.text[:end], problem.language) for end in _ends(problem.stem))
    return [*(replace(stem, text=problem.text) for stem in stems if stem.quantities), problem]


def _ends(text: str) -> list[int]:
    """Where each question but the last ends: at the next one's label, or at a question mark."""
    labels = max((_labelled(text, series) for series in _LABELS), key=len)[1:]
    marks = [match.end() for match in _QUESTION_END.finditer(text)]
    ends = [mark for mark, after in pairwise([*marks, len(text)]) if _ASKS.search(text[mark:after])]
    ends += [at for start, at in pairwise([0, *labels]) if not any(start < end <= at for end in ends)]
    return sorted(ends)


def _labelled(text: str, series: tuple[re.Pattern[str], ...]) -> list[int]:
    starts: list[int] = []
    for label in series:
        if not (match := label.search(text, starts[-1] + 1 if starts else 1)):
            break
        starts.append(match.start())
    return starts
