"""Times of day, as minutes since midnight: 14:50, 2:50 p.m., half past two, noon, 下午3点半, 8时30分."""

import re
from collections.abc import Iterator
from fractions import Fraction

from mwp.text.numbers.chinese_numerals import numeral_value
from mwp.text.numbers.english_numerals import TO_99, spelled_value
from mwp.text.numbers.grammar import Found, Reading, mentions
from mwp.text.problem import Language
from mwp.text.units.words import MEASURE

_Time = tuple[int, int, str]  # hour, minute, and "am", "pm" or ""

_RESIDUE = {"zh": "时", "en": " o'clock"}  # what tells a model that the number is a time
_DIGITAL = r"(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?![:\d%]|\.\d)"
_RATIO = re.compile(r"\bratio|proportion|\bscale\b|比[是为值例]|的比|之比|按[^，,。]{0,20}\d:\d|比例|:[a-z]")

_EN_HOUR = rf"(?:1[0-2]|0?[1-9]|{TO_99})"
_HALF = r"[ap] ?\.? ?m\b(?: ?\.(?= ?[,.?;)]))?|in the (?:morning|afternoon|evening)|at night|noon|midday|midnight"
_CLAUSE_GOES_ON = r"(?=[,.?;](?!\d)| [,.?;]|$| (?:and|to|until|till|in|on|at|when|for|but|so|now|o ?'|[ap]\.?m)\b)"
# "Ten to five" and "at five to nine" tell the time, but "from five to nine" and "from 10 to 5" are ranges.
_NO_RANGE = (
    r"(?:(?<=minutes to)|(?<=twenty to)|(?<=ten to)(?! eleven| twelve)|(?<!from five to)(?<=five to)|(?<=at \d\d to))"
)
_ENGLISH = re.compile(
    rf"(?<![\w:.])(?:{_DIGITAL}(?: o ?' ?clock| (?:hours|hrs)\b)?"
    rf"|(?:(?:a )?(?P<share>half|quarter)|(?P<count>\d\d?|{TO_99})(?: minutes?)?)[ -]"
    r"(?P<way>past|(?<=quarter )(?:to|after)"
    rf"|(?P<doubted>to)(?= {_EN_HOUR}{_CLAUSE_GOES_ON}){_NO_RANGE}) (?P<near>{_EN_HOUR})\b(?: o ?' ?clock)?"
    rf"|(?:(?<=\bat )|(?<=\bfrom )|(?<=\bto )|(?<=\buntil ))(?P<loose>[01]\d|2[0-3]|{TO_99})[ h]"
    rf"(?P<spoken>[0-5]\d\b|(?=fifteen|[a-z]+ty){TO_99}){_CLAUSE_GOES_ON}"
    rf"|(?P<bare>{_EN_HOUR})(?:(?:\.| : )(?P<dotted>[0-5]\d))?(?: ?o ?' ?clock|(?= ?(?:{_HALF}))"
    rf"|(?=(?: (?:to|until|till) | ?- ?)(?P<until>{_EN_HOUR})(?:[:.][0-5]\d)? ?(?P<shared>{_HALF}|o ?' ?clock)))"
    rf"|(?:(?<=strikes )|(?<=struck ))(?P<struck>{_EN_HOUR})\b{_CLAUSE_GOES_ON}"
    r"|(?P<named>noon|midday|midnight)\b"
    rf")(?: ?(?P<half>{_HALF}))?"
)
_LEAD = re.compile(r"\b(?:at|from|to|until|till|by|before|after|is|was) $")
_EN_TIMED = re.compile(r"\b(?:minutes?|hours?|what time|how long|clock|when (?:did|does|will|is|was))\b")

_ZH_NUMBER = r"(?:\d\d?|[零一二两三四五六七八九十]{1,3})"
_CHINESE = re.compile(
    rf"(?<![\d:./])(?:{_DIGITAL}分?|(?P<bare>{_ZH_NUMBER})(?P<mark>时(?![间速])|点钟?)"
    rf"(?:(?P<share>半|[一三]刻)|零?(?P<dotted>{_ZH_NUMBER})分(?![钟米之])"
    rf"|(?<=点)(?P<spoken>[0-5]\d|[二三四五]?十[一二三四五六七八九]?+)(?![\d.%]|(?![上下])(?:{MEASURE})))?"
    r"(?P<sharp>整)?(?![\d零二三四五六七八九]|一(?![直共起])))"
)
_ZH_HALF = re.compile(r"(凌晨|[清早]晨|早上?|上午)?(中午)?(下午|[傍今]?晚上?|夜[里间晚])?[是的从在]?$")
_ZH_LASTS = re.compile(r"(?:[了用要需长行过共走]|时间是)$")  # 用了1时35分 is a duration
_ZH_POINT = re.compile(r"出发|到|至|开|起床|上|下|放学|结束|关|从|睡|离|回|[-~]")
_ZH_TIMED = re.compile(r"什么时[候间刻]|几点|几时几分|[时点]整|点[半钟]|时\d\d?分[^钟]|[时点][才就]")


def find_clocks(text: str, language: Language) -> Iterator[Found]:
    """In folded text. Where ratios are spoken of, 3:10 is a time only with its half of the day."""
    for match in (_CHINESE if language == "zh" else _ENGLISH).finditer(text):
        if time := (_chinese if language == "zh" else _english)(match):
            hour, minute, half = time
            if hour > 24 or minute > 59 or (match["hour"] and not half and mentions(_RATIO, text)):
                continue
            settled = half or not 1 <= hour <= 12 or match[0].startswith("0")
            hours = hour % 12 + 12 * (half == "pm") if half and hour <= 12 else hour
            parts = (Fraction(hour), Fraction(abs(minute)))
            yield (
                *match.span(),
                Reading(Fraction(60 * hours + minute), "clock" if settled else "clock12", parts, _RESIDUE[language]),
            )


def _english(match: re.Match[str]) -> _Time | None:
    def number(*groups: str, otherwise: str = "0") -> int:
        words = next(filter(None, map(match.group, groups)), otherwise)
        return int(words if words.isdigit() else spelled_value(words))

    text, said = match.string, match["half"] or match["named"] or ""
    led = _LEAD.search(text, max(match.start() - 8, 0), match.start())
    hour = number("hour", "near", "bare", "loose", "struck", otherwise="12")
    minute = {"half": 30, "quarter": 15}.get(match["share"]) or number("minute", "count", "dotted", "spoken")
    if match[0] == f"{match['bare']} {said}" and said.startswith(("in ", "at ")) and not led:
        return None  # 9 fell at night, and 5 in the morning
    if (match["named"] or match["loose"] or match["doubted"]) and not mentions(_EN_TIMED, text):
        return None
    if match["doubted"] and (minute > 29 or mentions(_RATIO, text)):
        return None
    if match["until"] and not match["shared"].startswith("o") and hour % 12 < number("until") % 12:
        said = match["shared"]  # from 7 until 10 in the evening
    return hour, -minute if match["way"] == "to" else minute, _half_of_day(said)


def _half_of_day(said: str) -> str:
    return said and ("am" if re.match("a ?[.m]|in the m|midn", said) else "pm")


def _chinese(match: re.Match[str]) -> _Time | None:
    text, before = match.string, match.string[max(match.start() - 6, 0) : match.start()]
    hour = numeral_value(match["hour"] or match["bare"])
    minute = {"半": 30, "一刻": 15, "三刻": 45}.get(match["share"]) or numeral_value(
        match["minute"] or match["dotted"] or match["spoken"] or "0"
    )
    if hour is None or minute is None or not (said := _ZH_HALF.search(before)):
        return None
    night_ends = said[3] and "下" not in said[3] and hour in (12, 1, 2, 3)
    half = "am" if said[1] or night_ends or (said[2] and 9 < hour < 12) else "pm" if said[2] or said[3] else ""
    if match["bare"] and not (half or match["sharp"] or match["mark"] == "点钟"):
        pointed = before.endswith(("从", "到", "在", "于", "至", "现在是")) or _ZH_POINT.match(text, match.end())
        likely = (minute and hour > 3) or (minute and match["mark"] != "时")
        timed = (hour > 5 or match["mark"] != "时") and mentions(_ZH_TIMED, text)
        lasts = _ZH_LASTS.search(before) and (match["mark"] == "时" or not timed)
        if lasts or not (pointed or likely or timed):
            return None
        if match["bare"] == "一" and not minute:  # 多一点
            return None
    return int(hour), int(minute), half
