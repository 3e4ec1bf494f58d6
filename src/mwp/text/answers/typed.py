"""Whatever a person types as an answer: several parts, an option's letter, a whole sentence, or the working too."""

import re
from contextlib import suppress
from dataclasses import replace

from mwp.algebra.answers import Answer
from mwp.algebra.tree import AlgebraError
from mwp.text.admission import MAX_DIGITS
from mwp.text.answers.comparison import agree
from mwp.text.answers.expected import Expected
from mwp.text.answers.markup import conclusion, plain
from mwp.text.answers.values import MAX_CHARACTERS, UnreadableAnswer, amounts, read_answer
from mwp.text.answers.yes_no import read_reply
from mwp.text.problem import Problem

_NO_PROBLEM = Problem("", "en", (), ("",))
_LETTER = re.compile(r"(?:故?选|(?i:option|choice) )?[(\[【]?([A-F]|[a-f](?! ))(?:[)\]】.、:,，。]|\s|$|(?=[(选]))")
_LABEL = re.compile(r"(?:(?<![(/\d.])\([1-9a-f]\)|(?<!\S)(?:[1-9a-f]\)|[1-9a-f][.:](?= ))|[①-⑨])(?! ?[*/班)])")
_CLAUSE_END = re.compile(
    r"[;，。、\n]|,(?!\d{3}(?!\d)| [$£€¥₹]?\d[\d./]*+\D* left over| r(?:emainder)? )"
    r"|(?<!Mr)(?<!Mrs)(?<!Ms)(?<!Dr)\.(?: (?=[A-Z])|$)"
)
_DECIMAL_COMMA = re.compile(r"^([^\d,]*\d+),(\d\d?[^\d,]*)$")
_NOTE = re.compile(r"(?<=[^-+*/×÷=(\s])\s*\((?!\d+/\d+\)|\()([^()]*)\)(?![-+*/×÷)])")
_OR = re.compile(r"\s+or\s+|或者?|即")
_WORKED = re.compile(r"[\d)%]\s*[^\W\d]*+\s*[-+*/×÷x−][\s$(]*\d[^=≈]*+[=≈]|\d ?x ?\d[^=≈]*+[=≈]")
_COMPARED = re.compile(r"\d\w*\s*[<>≤≥]\s*\$?\d")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(rf"\d-\d|\d/\d+/\d|\d-{_MONTH}\b|\b{_MONTH}[- ]\d|\d月\d", re.IGNORECASE)
_NO_VALUE = re.compile(r"[π√<>≤≥±\\#\ufffd]|\d\s*(?:[xy]|pi)\b|sqrt|根号|\d\s*[-+*/×÷^]\s*\d+\s*\^|/0+\b|\d:\d+:\d")


def read_answers(typed: str, problem: Problem | None = None) -> tuple[Answer, ...]:
    """Each value of a key, a pupil's answer or a correction, in order. Raises `UnreadableAnswer`."""
    if len(typed) > MAX_CHARACTERS or re.search(rf"\d{{{MAX_DIGITS + 1}}}", typed):
        raise UnreadableAnswer(typed, "too_long")
    if not (text := plain(typed)):
        raise UnreadableAnswer(typed, "empty")
    expected = Expected(problem or _NO_PROBLEM)
    if chosen := _option(conclusion(text), expected):
        return (chosen,)
    parts = [part for part in _LABEL.split(text) if part.strip()] if _LABEL.match(text) else [text]
    several = expected.several or not problem
    answers = [one for part in parts for one in _part(conclusion(part), expected, several and len(parts) == 1)]
    if not answers:
        raise UnreadableAnswer(typed)
    return tuple(answers)


def _option(text: str, expected: Expected) -> Answer | None:
    """By its letter, or by what it says. It keeps its value, for a solution that is none of the options."""
    letter = _LETTER.match(text)
    if not expected.problem.stem and re.fullmatch("[A-Fa-f]", text):
        return read_answer(text)
    said = [] if letter or not expected.problem.options else _part(text, expected, several=False)
    for option in expected.problem.options:
        offered = []
        with suppress(AlgebraError):
            offered = _part(plain(option.text), expected, several=False)
        named = letter[1].upper() == option.letter if letter else text.casefold() == option.text.casefold()
        if named or (offered and agree(said, offered, benchmark=True)):
            value = offered[0] if len(offered) == 1 else Answer("choice", None)
            return replace(value, form="choice", label=option.letter)
    return None


def _part(text: str, expected: Expected, several: bool) -> list[Answer]:
    text = _NOTE.sub(lambda note: note[1] if re.fullmatch(r"[^\W\d]{1,4}[²³]?", note[1]) else "", text)
    if not several and expected.problem.language == "en":
        text = _DECIMAL_COMMA.sub(r"\1.\2", text)
    clauses = [clause.strip() for clause in _CLAUSE_END.split(text) if clause.strip() and not _COMPARED.search(clause)]
    answers = [answer for clause in clauses for answer in _clause(clause, expected, several)]
    if not expected.problem.stem:
        return answers[-1:] if _WORKED.search(text) else answers
    if not expected.number and (labelled := [one for one in answers if one.label]):
        return labelled[: len(expected.questions)]  # "Yes, with $6 left": the rest is a reason
    if _WORKED.search(text):  # the earlier results are steps
        return answers[-max(len(expected.questions), 2) if several else -1 :]
    if any(one.label for one in answers):
        return answers
    if not several and re.search(r"[^\W\d]", text):
        return [one for one in answers if not expected.states(one, unit=False)] or answers[-1:]
    return answers


def _clause(clause: str, expected: Expected, several: bool) -> list[Answer]:
    if len(spellings := _OR.split(clause)) > 1 and all(spellings):  # 3/4 or 0.75
        first, *others = (_clause(spelling.strip(), expected, several) for spelling in spellings)
        if not all(agree(first, other) for other in others):
            raise UnreadableAnswer(clause)
        return first
    result = re.split("[=≈]", clause)[-1].strip()
    if reply := read_reply(result, sentence=expected.reply and not (expected.number and re.search(r"\d", result))):
        return [Answer("yes-no", None, reply)]
    if _DATE.search(result) or _NO_VALUE.search(result):
        raise UnreadableAnswer(clause, "date" if _DATE.search(result) else "no_value")
    numbers = [expected.settled(one, clause) for one in _numbers(result, expected, several)]
    name = re.split(r"比|\bthan\b", result)[0].strip()
    if expected.names(name) and not (numbers and expected.number and name not in expected.problem.stem):
        return [Answer("name", None, name)]
    return numbers or ([] if expected.problem.stem or not name else [Answer("name", None, name)])


def _numbers(words: str, expected: Expected, several: bool) -> list[Answer]:
    if ratio := re.search(r"[\d./]+ *[:∶] *[\d./]+", words) if expected.ratio else None:
        words = ratio[0]
    with suppress(AlgebraError):
        if (answer := read_answer(words, ratio=expected.ratio)).number is not None:
            return [answer]
    found = amounts(words)
    if several and re.search(r"\band\b|和|^[\d\s.]+$", words):
        return found
    return [one for one in found if not expected.states(one)] or found[-1:]
