"""Chinese questions. The word after the last 多少 or 几 is nearly always the unit."""

import re
from dataclasses import replace

from mwp.text.problem import Problem
from mwp.text.question.asked import Question, Rounding, asks_without_words
from mwp.text.units.rates import per_unit
from mwp.text.units.words import COUNTERS, MEASURE

_ASKING = re.compile(
    r"多少|(?<![十好这那])几(?![乎何])|多(?:[大长远高重宽深久厚]|钱)|(?<![要需请追供力])求|计算(?![机器])|算[一出]|列式|化简"
    r"|(?:[是为有共剩要需]|等于|=)$|=[,(]|---|□|[,.]问"
)
_ASKS_A_VALUE = re.compile(r"多少|(?<![十好这那])几(?![乎何])|多[大长远高重宽深久厚钱]")
_UNIT = re.compile(rf"(?:多少|几)(?!时间)整?([万亿]?(?:{MEASURE}(?:/{MEASURE})?|楼)|[万亿])")
_UNIT_IN_A_NOTE = re.compile(rf"(?:单位:|[用以](?={MEASURE}(?:[作做为]单位|表示)))({MEASURE})")
_PERCENT = re.compile(
    r"百分之(?:几|多少)|(?:多少|几)%|(?:百分[比率数]|(?<![效功频速圆周概心汇])率|浓度)(?:大?约)?(?:[是为]|达到?|等于)?:?(?:多少|几)?$"
)
_FRACTION = re.compile(
    r"几分之[几一]|占[^,]*的多少$|比值|概率|可能性|(?:之|的|简|整数|数)比(?:[是为]|$)|几[比:]几|(?<!百)分数(?:是多少)?$"
    r"|比例尺[是为]?(?:多少)?$"
)
_STATED = re.compile(rf"[万亿]?{MEASURE}")
_IMPLIED = (  # a wording that names no unit, and the units that would answer it
    (
        re.compile(r"多少?钱|(?:价格?|价钱|费用?|利息|利润|工资|成本|[税货存]款)[是为]?多少$"),
        re.compile("[元角]"),
    ),
    (re.compile(r"多久|多[长少]时间"), re.compile("小时|分|秒|天|年|月|周")),
    (
        re.compile(r"多[长远高宽深厚]|(?:[长宽高]度?|距离|[半直]径)[是为]?多少$"),
        re.compile("^[^方]*[米里m]$"),
    ),
    (re.compile(r"多重|(?:重量?|质量)[是为]?多少$"), re.compile("克|吨|斤|g")),
)
_DIVISIBLE = "份段圈倍堆批部步字"  # counters that a fraction may well stand before
_CONTAINERS = "个只辆条艘间张次趟节顶盒箱袋瓶桶筐车船页"
_ROUNDINGS: tuple[tuple[re.Pattern[str], Rounding], ...] = (  # the first that fits
    (re.compile(r"(?:至少|最少|起码).*(?:多少|几)"), "ceil"),
    (re.compile(r"(?:最多|至多).*(?:多少|几)"), "floor"),
    (re.compile(rf"(?:多少|几)[{_CONTAINERS}].*[装运坐住载][完下]|[装运坐住载][完下].*(?:多少|几)"), "ceil"),
    (re.compile(r"(?:[装坐住排放]满|(?:够|可以?|能)[买做制裁剪截装分]).{0,2}(?:多少|几)"), "floor"),
    (re.compile(rf"(?:需要?|要|租|准备).?(?:多少|几)[{_CONTAINERS}]"), "ceil"),
)


def read(problem: Problem) -> Question:
    text = "#".join(problem.pieces)
    asking = list(_ASKING.finditer(text))
    if not asking and not asks_without_words(problem):
        return Question(asked=False)
    at = asking[-1].start() if asking else len(text)
    clause = re.split("[,.?;]", text[:at])[-1] + re.split("[,.?;(]", text[at:])[0]
    sentence = re.split("[.?;]", text[:at])[-1] + text[at:]
    clauses = filter(_ASKS_A_VALUE.search, re.split("[,.?;]", sentence))
    each = tuple(question for one in clauses for question in _for_each_value(one, problem))
    question = _read_clause(clause, problem)
    if question.unit != "%" and not _UNIT.search(clause) and (note := _UNIT_IN_A_NOTE.search(text, at)):
        question = replace(question, unit=note[1])
    return replace(question, each=each if len(each) > 1 else ())


def _for_each_value(clause: str, problem: Problem) -> list[Question]:
    """One clause may ask for two: 几小时几分."""
    question, units = _read_clause(clause, problem), _UNIT.findall(clause)
    return [Question(True, unit) for unit in units] if len(units) > 1 and not question.fraction else [question]


def _read_clause(clause: str, problem: Problem) -> Question:
    if _PERCENT.search(clause):
        return Question(asked=True, unit="%")
    if _FRACTION.search(clause):
        return Question(
            asked=True, fraction=True, ratio=bool(re.search("比(?!值)|几:几", clause)) and "几分之" not in clause
        )
    units = _UNIT.findall(clause)
    unit = units[-1] if units else _implied_unit(clause, problem)
    counts = len(unit) == 1 and unit in COUNTERS and unit not in _DIVISIBLE and "平均" not in clause
    counts = counts and all(each.value.denominator == 1 for each in problem.quantities if each.unit == unit)
    per = per_unit(clause.rpartition("#")[2], "", "zh")
    return Question(True, unit, counts=counts, rounding=_rounding(clause) if counts else None, per=per)


def _implied_unit(clause: str, problem: Problem) -> str:
    """The unit of 多少钱 or 多长, if the text has only one of that sort."""
    for wording, sort in _IMPLIED:
        if wording.search(clause):
            units = {
                match[0] for piece in problem.pieces[1:] if (match := _STATED.match(piece)) and sort.search(match[0])
            }
            return units.pop() if len(units) == 1 else ""
    return ""


def _rounding(clause: str) -> Rounding | None:
    return next((rounding for wording, rounding in _ROUNDINGS if wording.search(clause)), None)
