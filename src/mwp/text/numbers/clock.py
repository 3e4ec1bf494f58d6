"""Times of day, as minutes since midnight: 14:50, 2:50 p.m., half past two, noon, 下午3点半, 8时30分."""

import re
from collections.abc import Iterator
from fractions import Fraction

from mwp.text.numbers.chinese import numeral_value
from mwp.text.numbers.english import TO_99, spelled_value
from mwp.text.numbers.grammar import Found, Reading
from mwp.text.problem import Language

_RESIDUE = {"zh": "时", "en": " o'clock"}  # what tells a model that the number is a time
_DIGITAL = r"(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?![:\d%]|\.\d)"
_RATIO = re.compile(r"\bratio|proportion|\bscale\b|比[是为值例]|的比|之比|按[^，,。]*\d:\d|比例|:[a-z]")

_EN_HOUR = rf"(?:1[0-2]|0?[1-9]|{TO_99})"
_HALF = r"[ap] ?\.? ?m\b(?: ?\.(?= ?[,.?;)]))?|in the (?:morning|afternoon|evening)|at night|noon|midday|midnight"
_ENGLISH = re.compile(
    rf"(?<![\w:.])(?:{_DIGITAL}(?: o ?' ?clock| (?:hours|hrs)\b)?"
    rf"|(?:(?:a )?(?P<share>half|quarter)|(?P<count>\d\d?|{TO_99})(?: minutes(?= past))?) "
    rf"(?P<way>past|(?<=quarter )(?:to|after)) (?P<near>{_EN_HOUR})\b(?: o ?' ?clock)?"
    rf"|(?P<bare>{_EN_HOUR})(?:(?:\.| : )(?P<dotted>[0-5]\d))?(?: ?o ?' ?clock|(?= ?(?:{_HALF})))"
    r"|(?<=at |to |by |il |om |re |er )(?P<named>noon|midday|midnight)\b"
    rf")(?: ?(?P<half>{_HALF}))?"
)
_LEAD = re.compile(r"\b(?:at|from|to|until|till|by|before|after|is|was) $")
_ZH_NUMBER = r"(?:\d\d?|[零一二两三四五六七八九十]{1,3})"
_CHINESE = re.compile(
    rf"(?<![\d:./])(?:{_DIGITAL}分?|(?P<bare>{_ZH_NUMBER})(?P<mark>时(?![间速])|点钟?)"
    rf"(?:(?P<share>半|[一三]刻)|零?(?P<dotted>{_ZH_NUMBER})分(?![钟米之]))?整?(?![\d零一二三四五六七八九]))"
)
_ZH_HALF = re.compile(r"(凌晨|[清早]晨|早上?|上午)?(中午)?(下午|[傍今]?晚上?|夜[里间晚])?[是的从在]?$")
_ZH_LASTS = re.compile(r"(?:[了用要需长行过共走]|时间是)$")  # 用了1时35分 is a duration
_ZH_POINT = re.compile(r"^(?:出发|到|至|开|起床|上|下|放学|结束|关|从|睡|离|回|[-~])")


def find_clocks(text: str, language: Language) -> Iterator[Found]:
    """In folded text. Where ratios are spoken of, 3:10 is a time only with its half of the day."""
    for match in (_CHINESE if language == "zh" else _ENGLISH).finditer(text):
        if time := (_chinese if language == "zh" else _english)(match):
            hour, minute, half = time
            if hour > 24 or minute > 59 or (match["hour"] and not half and _RATIO.search(text)):
                continue
            settled = half or not 1 <= hour <= 12 or (match["hour"] or "").startswith("0")
            hours = hour % 12 + 12 * (half == "pm") if half and hour <= 12 else hour
            parts = (Fraction(hour), Fraction(abs(minute)))
            yield (
                *match.span(),
                Reading(Fraction(60 * hours + minute), "clock" if settled else "clock12", parts, _RESIDUE[language]),
            )


def _english(match: re.Match[str]) -> tuple[int, int, str] | None:
    def number(words: str) -> int:
        return int(words if words.isdigit() else spelled_value(words))

    said = match["half"] or match["named"] or ""
    if (
        match[0] == f"{match['bare']} {said}"
        and said.startswith(("in ", "at "))
        and not _LEAD.search(match.string, 0, match.start())
    ):
        return None  # 9 fell at night, and 5 in the morning
    half = said and ("am" if re.match("a ?[.m]|in the m|midn", said) else "pm")
    hour = number(match["hour"] or match["near"] or match["bare"] or "12")
    minute = {"half": 30, "quarter": 15}.get(match["share"]) or number(
        match["minute"] or match["count"] or match["dotted"] or "0"
    )
    return hour, -minute if match["way"] == "to" else minute, half


def _chinese(match: re.Match[str]) -> tuple[int, int, str] | None:
    before, after = match.string[max(match.start() - 6, 0) : match.start()], match.string[match.end() :]
    hour = numeral_value(match["hour"] or match["bare"])
    minute = {"半": 30, "一刻": 15, "三刻": 45}.get(match["share"]) or numeral_value(
        match["minute"] or match["dotted"] or "0"
    )
    if hour is None or minute is None or not (said := _ZH_HALF.search(before)):
        return None
    night_ends = said[3] and "下" not in said[3] and hour in (12, 1, 2, 3)
    half = "am" if said[1] or night_ends or (said[2] and 9 < hour < 12) else "pm" if said[2] or said[3] else ""
    if match["bare"] and not half:
        pointed = before.endswith(("从", "到", "在", "于", "至")) or _ZH_POINT.match(after)
        if _ZH_LASTS.search(before) or not (pointed or (minute and (hour > 3 or match["mark"] != "时"))):
            return None
        if match["bare"] == "一" and not minute:  # 多一点
            return None
    return int(hour), int(minute), half
