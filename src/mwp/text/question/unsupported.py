"""Questions that no form of answer fits, known by the words that ask for them."""

import re

from mwp.text.problem import Problem
from mwp.text.units.words import any_of

_PICTURE = any_of("figure diagram picture graph pictograph pictogram chart table timetable schedule map grid plot list")
_FIGURE = re.compile(
    r"\b(?:look at|see|use|using|study|refer to|according to|read|shown (?:in|on)|based on)"
    rf" (?:the|this|our) (?:[a-z-]+ ){{0,3}}{_PICTURE}\b"
    rf"|\b(?:the|this) (?:[a-z-]+ ){{0,2}}(?:{_PICTURE} shows?|figure|diagram|graph|chart)\b"
    r"|\b(?:shown|pictured|shaded)\b|\b(?:below|above)(?= ?[.,?:]| shows?|$)|\bthis (?:clock|shape|ruler|scale)\b"
    r"|(?:[如看见据按]|(?<![剩余以])[下右左上])[图表]|[图表]中|统计[图表]|阴影部分|涂色部分|所示|[下上右]面的.{0,4}[图表]"
)
_SENTENCE = r"(?:^|[.?:] |\b(?:please|then|and) )"
_TASKS = {
    "asks for a drawing": re.compile(
        rf"{_SENTENCE}(?:draw|sketch|shade|colou?r|circle|plot|construct|measure|label|trace)\b(?! (?:is|has|[a-d] ))"
        rf"|{_SENTENCE}(?:draw|sketch) a |画[出一个上]|涂[出一上色]|圈[出一]|量一量|连一连|标出|作图"
    ),
    "asks for a proof or an explanation": re.compile(
        rf"{_SENTENCE}(?:prove|explain|show (?:that|why)|justify|describe|why|give reasons"
        r"|(?:write|make up) (?:a|your own) (?:[a-z]+ )?(?:story|problem|question))"
        r"|证明|求证|为什么|说明理由|解释|说一?说|编[一个道]|提出一个"
    ),
}
_ADVANCED = re.compile(
    r"\b(?:derivative|integral of|integrate|differentiate|matri(?:x|ces)|determinant|eigen[a-z]+|logarithm"
    r"|(?:co)?sine|trigonometr[a-z]+)\b|\b(?:sin|cos|lim|ln) ?[(#x]"
    r"|∫|导数|求导|[定微]积分|矩阵|行列式|[正余]弦|求.*的极限"
)
_ASKS_A_VALUE = re.compile(
    r"\b(?:how m(?:any|uch)|how (?:long|far)|what|who|which|find|calculate)\b|多少|几(?!何)|够|哪|谁|求(?!证)"
)

MISSING_FIGURE = "The problem needs a figure or a table that the text does not hold."


def unsupported_cause(problem: Problem) -> str | None:
    """A figure that is only mentioned is no cause yet, if the text has numbers to compute with."""
    text = _words(problem)
    if _ADVANCED.search(text):
        return "The problem needs higher mathematics than arithmetic."
    if len(problem.quantities) < 2 and mentions_figure(problem):
        return MISSING_FIGURE
    tasks = () if _ASKS_A_VALUE.search(text) else _TASKS.items()
    return next((f"The problem {task}, which is no value." for task, words in tasks if words.search(text)), None)


def mentions_figure(problem: Problem) -> bool:
    return bool(_FIGURE.search(_words(problem)))


def _words(problem: Problem) -> str:
    return ("#" if problem.language == "zh" else " # ").join(problem.pieces).strip()
