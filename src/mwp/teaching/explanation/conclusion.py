"""The answer as a sentence, in the question's own words where those can be turned round safely."""

import re
from collections.abc import Sequence

from mwp.algebra.answers import Answer
from mwp.algebra.render import format_value
from mwp.teaching.explanation.amounts import tidy
from mwp.text.problem import Problem
from mwp.text.units.words import MEASURE

_BLANK = re.compile(
    rf"几[时点](?:几分)?|什么时[候间刻]|[百几]分之几|几比几|多[长少]时间|多久|多少?钱|多[大长远高重宽深厚](?=$)"
    rf"|(?:多少|(?<![十好这那第])几|[(（]\s*[)）]|_+)(?:([万亿]?{MEASURE}|%)|$)"
)
_CLAUSE = re.compile(r"[^，,。；;？?！!：:\n]+")
_OPENING = re.compile(r"^\s*(?:[(（]\d[)）](?!班)|[①-⑨])?\s*(?:那么|请问|试问|问|则|求出?|算一算)?")
_NO_STATEMENT = re.compile(r"[吗呢几哪谁各你<$\\=]|多少|分别|还是|保留|[(（]\s*[)）]")
_HOW_MANY = re.compile(
    r"(?:^|[.?!]\s)How many ([a-z]+) (?:(?:are|were) (left(?: over)?|needed|sold)|(does|do) (s?he|they|[A-Z][a-z]+)"
    r" have((?: left| now| in all| altogether)*))\?\s*\Z"
)


def conclude(problem: Problem, answers: Sequence[Answer], displays: Sequence[str]) -> str:
    """`displays` has each answer as it is shown."""
    text = tidy(problem.stem, problem.language)
    if problem.language == "zh":
        return f"答：{_chinese(text, answers, displays) or '；'.join(displays)}。"
    return f"Answer: {(_english(text, answers, displays) or '; '.join(displays)).removesuffix('.')}."


def _chinese(text: str, answers: Sequence[Answer], displays: Sequence[str]) -> str:
    """还剩多少本 becomes 还剩27本."""
    if answers[0].form == "choice":
        return f"选{displays[0]}"
    asking = [(clause, blank) for clause in _CLAUSE.findall(text) if (blank := _BLANK.search(clause))]
    values = [shown for pair in zip(answers, displays, strict=True) for shown in _values(*pair)]
    if len(asking) != len(values) or any(answer.label for answer in answers):
        return ""
    statements = []
    for (clause, blank), value in zip(asking, values, strict=True):
        before, after, unit = _OPENING.sub("", clause[: blank.start()]), clause[blank.end() :].strip(), blank[1] or ""
        if _NO_STATEMENT.search(before + after) or not (value.endswith(unit) or value[-1].isdigit()):
            return ""
        measured = blank[0][-1] if blank[0][:-1] == "多" and blank[0][-1] not in "少久钱远大" else ""  # 有多高: 有…高
        statements.append(before + value.replace("≈", "约").removesuffix(unit) + unit + measured + after)
    return "，".join(statements)


def _values(answer: Answer, shown: str) -> list[str]:
    return [shown.partition("……")[0], format_value(answer.left_over)] if answer.form == "remainder" else [shown]


def _english(text: str, answers: Sequence[Answer], displays: Sequence[str]) -> str:
    """ "How many pens does Ann have left?" becomes "Ann has 27 pens left"."""
    if len(answers) > 1 or answers[0].form != "number" or not (asked := _HOW_MANY.search(text)):
        return ""
    things, state, does, owner, when = asked.groups()
    if things != answers[0].unit:
        return ""
    if state:
        return f"{displays[0]} {'is' if answers[0].number == 1 else 'are'} {state}"
    return f"{owner.capitalize()} {'has' if does == 'does' else 'have'} {displays[0]}{when}"
