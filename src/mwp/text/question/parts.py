"""A problem's questions, one at a time. Each is solved with all the text before it, and none of the text after."""

import re
from dataclasses import replace
from itertools import pairwise

from mwp.text.problem import Problem
from mwp.text.reader import read_problem

MAX_QUESTIONS = 12  # any further ones are read as one with the last

_SERIES = (
    (r"[(（] ?{} ?[)）](?! ?班)", "123456789"),
    (r"(?:[(（]|(?<!\S)){}[)）]|(?<=[.?:]\s){}\.(?!m\b)", "abcdefghi"),
    (r"(?<![\w(（.]){}[)）]", "123456789"),
    (r"\({}\)", ("i", "ii", "iii", "iv", "v")),
    (r"\bPart {}\b", "ABCDEF"),
    ("{}", "①②③④⑤⑥⑦⑧⑨"),
)
_QUESTION_END = re.compile(r"[?？]+(?![”\"’'] ?[a-z])[”\"’']?")
_NO_VALUE = re.compile(
    r"(?:why(?: not)?|how do you know"
    r"|(?:can|could|would) you (?:help|believe|explain|tell|work|figure|find)(?:(?!how|what)[^?])*"
    r"|为什么|你(?:知道|能算|会算|能帮)[^多几哪谁]*|怎样\w*|怎么\w*)[?？]\W*\Z",
    re.IGNORECASE,
)
_NOTE = re.compile(r"[(（][^()（）?？]*[)）][\s.。]*")  # (用几时几分回答)
_ASKS = re.compile(
    r"[?？]|多少|几|[^\W_]{2} *(?:_|[(（]\s*[)）])|\b(?:how m(?:any|uch)|find|work out|calculate)\b", re.IGNORECASE
)


def split_questions(problem: Problem) -> list[Problem]:
    """The problem up to the end of each question. The last is the whole problem."""
    stems = (read_problem(problem.text[:end], problem.language) for end in _ends(problem.stem)[: MAX_QUESTIONS - 1])
    return [*(replace(stem, text=problem.text) for stem in stems if stem.quantities), problem]


def _ends(text: str) -> list[int]:
    """Where each question but the last ends: at a question mark, or else at the next one's label."""
    marks = [match.end() for match in _QUESTION_END.finditer(text)]
    ends = [
        mark
        for mark, after in pairwise([*marks, len(text)])
        if _ASKS.search(following := text[mark:after])
        and not any(aside.fullmatch(following.strip()) for aside in (_NO_VALUE, _NOTE))
        and not _NO_VALUE.search(text, max(mark - 80, 0), mark)
    ]
    labels = max((_labelled(text, *series) for series in _SERIES), key=len)
    return sorted(ends + [at for start, at in pairwise(labels) if not any(start < end <= at for end in ends)])


def _labelled(text: str, pattern: str, marks: tuple[str, ...] | str) -> list[int]:
    starts: list[int] = []
    for mark in marks:
        if not (match := re.compile(pattern.replace("{}", mark)).search(text, starts[-1] + 1 if starts else 0)):
            break
        starts.append(match.start())
    return starts
