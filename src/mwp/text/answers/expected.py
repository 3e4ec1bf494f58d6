"""What a problem leads one to expect of its answer. That settles what the answer alone leaves open, such as 3:10."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mwp.algebra.answers import Answer
from mwp.algebra.quantity import CLOCKS
from mwp.text.answers.comparison import SCALES
from mwp.text.answers.yes_no import asks_yes_or_no
from mwp.text.problem import Problem
from mwp.text.question import Question, read_question
from mwp.text.question.parts import split_questions
from mwp.text.units.words import FUNCTION_WORDS

_ASKS_NAME = re.compile(r"[谁哪]|还是|\b(?:which|who|whose|whom|where)\b[^.]*\?|\bor\b[^.]*\?", re.IGNORECASE)
_ASKS_NUMBER = re.compile(r"多少|几|多[长远高重久大]|求|\b(?:how|what|when|find|calculate)\b", re.IGNORECASE)
_ASKS_TIME = re.compile(r"几[时点]|什么时[候间刻]|何时|\bwhat (?:is the )?time\b|\bwhen\b[^.,]*\?", re.IGNORECASE)
_ASKS_DURATION = re.compile(
    r"多[长少]时间|多久|(?:多少|几)个?(?:小时|分)|how (?:long|m\w+ (?:time|hours|min))", re.IGNORECASE
)
_ASKS_SEVERAL = re.compile(r"各|分别|\b(?:and|each|both|respectively|numbers|ages)\b[^.]*[.?]?\s*\Z", re.IGNORECASE)
_ASKS_IN = r"(?:多少|几|单位\W?|[(（]\s*[)）]|_|\bhow many|\bin|\bnumber of)\s*{0}|{0}\W?[作为]单位"
_ASKS_TO_ROUND = re.compile(
    r"保留\w{0,3}数|精确到|四舍五入|(?:大约|(?<!节)约)[^，,。\d]{0,8}(?:多少|几)"
    r"|to the nearest|\bround(?:ed)? (?:your|the answer|off|to)\b|approximately|about how|decimal place",
    re.IGNORECASE,
)
_ABOUT = re.compile(r"[≈~]|(?<!节)约|about|approx", re.IGNORECASE)
_FIGURE = re.compile(r"(?<![\d/])(\d[\d,]*)(?:\.(\d+))?(?![\d/])")


@dataclass(frozen=True)
class Expected:
    problem: Problem

    @cached_property
    def questions(self) -> list[Question]:
        return list(map(read_question, split_questions(self.problem)))

    @cached_property
    def several(self) -> bool:
        """Whether more than one value may be asked for."""
        return len(self.questions) > 1 or bool(self.questions[0].each or _ASKS_SEVERAL.search(self.problem.stem))

    @cached_property
    def reply(self) -> bool:
        return asks_yes_or_no(self.problem.stem)

    @cached_property
    def number(self) -> bool:
        return bool(_ASKS_NUMBER.search(self.problem.stem))

    @cached_property
    def ratio(self) -> bool:
        """Whether 3:10 is one: a ratio is asked for, or the problem does not speak of time."""
        stem = self.problem.stem
        timed = any(one.kind in CLOCKS for one in self.problem.quantities) or _ASKS_TIME.search(stem)
        timeless = bool(stem) and not timed and not _ASKS_DURATION.search(stem)
        return timeless or any(question.ratio for question in self.questions)

    def names(self, words: str) -> bool:
        """Whether the problem asks who or which, and these words speak of something in it."""
        own = set(re.findall(r"[a-z]{2,}|\b[b-z]\b|[甲乙丙丁]", words.lower())) - FUNCTION_WORDS
        own |= set(re.findall(r"(?=([一-鿿]{2}|^[一-鿿A]$))", words))
        stem = self.problem.stem
        return bool(_ASKS_NAME.search(stem)) and any(word.lower() in stem.lower() for word in own)

    def states(self, answer: Answer, *, unit: bool = True) -> bool:
        """Whether this only repeats a quantity of the problem, as the 5 of 5盒有60支 does."""
        return any(
            one.value * (100 if answer.unit == "%" else 1) == answer.number
            and (not unit or answer.unit in (one.unit, "%"))
            for one in self.problem.quantities
        )

    def settled(self, answer: Answer, words: str) -> Answer:
        """An answer that was read from these `words`, as the problem would have it meant."""
        if answer.number is None or answer.form not in ("number", "clock"):
            return answer
        if answer.form == "clock":  # 4时30分 may also be how long something lasts
            lasts = _ASKS_DURATION.search(self.problem.stem) and not _ASKS_TIME.search(self.problem.stem)
            return Answer("number", answer.number, unit="minutes") if lasts else answer
        if _ASKS_TIME.search(self.problem.stem) and (hour := re.search(r"(?<![\d.])(\d\d?)[时点]整?(?!\d)", words)):
            return Answer("clock", Fraction(60 * int(hour[1])), either_half=int(hour[1]) <= 12)
        for word, size in SCALES.items():
            if word in words.lower() and self._counts_in(word):
                unit = word if word.isascii() else word + answer.unit
                answer = replace(answer, number=answer.number / size, unit=unit)
                break
        return replace(answer, step=self._step(answer, words))

    def _counts_in(self, scale: str) -> bool:
        """Whether the question asks in 万 or in millions, or names no unit where the text counts so."""
        stated = any(scale in one.text.lower() for one in self.problem.quantities) and not self.questions[-1].unit
        return stated or bool(re.search(_ASKS_IN.format(scale), self.problem.stem, re.IGNORECASE))

    def _step(self, answer: Answer, words: str) -> Fraction:
        """Unasked, people round to two or more places, and keep at least two significant digits."""
        for whole, decimals in _FIGURE.findall(words):
            digits = whole.replace(",", "") + decimals
            if Fraction(int(digits), 10 ** len(decimals)) == abs(answer.number or 0):
                plausible = decimals and len(decimals) + (answer.unit == "%") >= 2 and len(digits.lstrip("0")) >= 2
                if plausible or _ABOUT.search(words) or _ASKS_TO_ROUND.search(self.problem.stem):
                    return Fraction(1, 10 ** len(decimals))
        return Fraction(0)
