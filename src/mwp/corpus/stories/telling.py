"""Turn a draft, which is wordings in order, into the text that a person might have typed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from mwp.algebra.quantity import Kind
from mwp.corpus.stories.cast import Cast
from mwp.corpus.stories.library import Library
from mwp.corpus.stories.numbers import draw
from mwp.corpus.stories.wording import MARK, is_passing
from mwp.text.numbers.spelling import spell

_NUMBER = re.compile(rf"(\$?){MARK.pattern}(\{{\w+\.m\}})?")  # with its currency sign or measure word
_LINK = re.compile(r"[^~]*~")  # "later ~", which opens a sentence but cannot follow "if"
_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))[a-z]")
_WORD_SHARES = (0.0,) * 8 + (0.5, 1.0)  # of a story's whole numbers that are spelled out


@dataclass(frozen=True, slots=True)
class Draft:
    scenes: Sequence[str]
    clauses: Sequence[str]  # expanded wordings, with their marks and roles still in them
    question: str  # empty where the text asks nothing
    values: Mapping[str, Fraction]  # of the stated variables; any other is told as "some"
    pools: Mapping[str, str]
    scale: int


def tell(draft: Draft, library: Library, rng: Random) -> str:
    scene = rng.choice([row for name in draft.scenes for row in library.scenes[name]])
    text = _with_numbers(_arranged(draft, library, rng), draft, library, rng)
    text = Cast(library, scene, rng).fill(text)
    text = _SENTENCE_START.sub(lambda match: match[0].upper(), " ".join(text.split()))
    for share, pattern, replacement in library.rewrites:
        if rng.random() < share:
            text = re.sub(pattern, replacement, text)
    return text.lower() if rng.random() < 0.04 else text


def _arranged(draft: Draft, library: Library, rng: Random) -> str:
    """Join the clauses, and perhaps put the last one inside the question."""

    def line(name: str) -> str:
        return rng.choice(library.lines[name]).expand(rng)

    if not draft.clauses:
        return line("question").replace("QUESTION", draft.question)
    *clauses, last = draft.clauses
    marks = set(MARK.findall(last))
    if not draft.question:
        ending = line("statement").replace("FACT", last)
    elif rng.random() < (0.27 if marks & draft.values.keys() else 0.08):
        ending = line("condition").replace("FACT", _LINK.sub("", last))
    else:
        clauses, ending = [*clauses, last], line("question")
    text = ""
    while clauses:
        frame = line("pair" if len(clauses) > 1 and rng.random() < 0.22 else "statement")
        for _ in range(frame.count("FACT")):
            frame = frame.replace("FACT", clauses.pop(0), 1)
        text += frame + line("gap").replace("_", " ")
    return (text + ending.replace("QUESTION", draft.question)).replace("~", "")


def _with_numbers(text: str, draft: Draft, library: Library, rng: Random) -> str:
    word_share, signs = rng.choice(_WORD_SHARES), rng.random() < 0.7
    taken = set(draft.values.values())

    def passing(mark: str) -> Fraction:
        pool = "count" if mark == "n" else mark.replace("-", "..")
        draws = [draw(pool, draft.scale + 10, rng) for _ in range(3)]
        taken.add(value := next((each for each in draws if each not in taken), draws[0]))
        return value

    def number(match: re.Match[str]) -> str:
        money, mark, measure_word = match.groups("")
        if not is_passing(mark) and mark not in draft.values:
            return rng.choice(library.lines["some_money" if money else "some"]).expand(rng)
        value = passing(mark) if is_passing(mark) else draft.values[mark]
        if money and signs:
            return "{money}" + (str(value) if value.denominator == 1 else f"{float(value):.2f}")
        kind = _kind(value, draft.pools.get(mark), in_words=rng.random() < word_share)
        return spell(value, kind, library.language, rng) + (" {money.s}" if money else measure_word)

    return _NUMBER.sub(number, text)


def _kind(value: Fraction, pool: str | None, *, in_words: bool) -> Kind:
    if pool == "percent":
        return "percent"
    if pool == "fraction":
        return "fraction"
    if pool == "tenths":
        return "tenths"
    if value.denominator > 1:
        return "decimal"
    return "word" if in_words and value <= 120 else "integer"
