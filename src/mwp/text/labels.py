"""Question labels and marks, such as "12.", "Q4)", 例2： and (5分): numbers that belong to the worksheet."""

import re

from mwp.text.latex import RECURS
from mwp.text.spans import Folded
from mwp.text.units.words import MEASURE

_INDEX = r"(?:\d{1,4}+(?:[.-]\d{1,3}+)*+|[一二三四五六七八九十]{1,3}+)"
_STOP = r" ?(?:[:)、。，]|\.(?!\d))"
_WORD = r"(?:question|problem|exercise|example|task|ex|q)"
_LABELS = (
    rf"{_WORD} ?\.? ?(?:no ?\. ?|# ?)?{_INDEX}[a-d]?(?:{_STOP}| -(?= )|(?= |[一-鿿]))",
    rf"(?:{_WORD}|题目|问题|例题|应用题) ?:",
    rf"(?:no ?\.?|#|题目?|[练习问]+题?) ?{_INDEX}{_STOP}",
    rf"(?:(?:[典案]?例题?|变式(?:训练|练习)?|(?:巩固|随堂|跟踪)(?:训练|练习)){_INDEX}|#\d{{1,4}}+(?= ))(?:{_STOP})?",
    rf"第{_INDEX}小?题(?:{_STOP}|(?![有的是和比与做答得对错用共]))",
    rf"[(\[] ?(?:(?:典?例题?|变式|练习)?{_INDEX}|[a-h]) ?[)\]](?! ?(?:[+*/÷^班]|- ))(?:{_STOP})?",
    r"\d{1,3}+\.?(?:[a-h](?:\)|[.:](?!\d))|\([a-h]\))(?! ?[-+*/÷^=])",  # 3b)
    rf"\d{{1,4}}+(?: ?[)。]|\.(?![\d.{RECURS}])| \.(?! ?[\d.])|:(?! ?[\d(]))",
    rf"(?:\d{{1,4}}+|[一二三四五六七八九十]{{1,2}})、(?:(?![\d一二三四五六七八九十])|(?=[\d.]++{MEASURE}|一))",
    r"[a-h]\)",
)
_LEADING = re.compile(rf"^ ?(?:(?:{'|'.join(_LABELS)}) ?){{1,3}}")
_INNER = re.compile(
    r"[(\[](?:(?<=[.?:;。，].)|(?<=[.?:;] .)) ?\d ?[)\]](?! ?[-+*/÷^班])"  # the (2) of a second part
    r"|(?<=[.?:;。，] )\(?[a-f]\)"
    r"|[(\[] ?(?:本题)?\d\d? ?(?:分|marks?|pts) ?[)\]]"
)


def without_labels(folded: Folded) -> Folded:
    return folded.sub(_LEADING, "").sub(_INNER, "")
