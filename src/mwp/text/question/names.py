"""Who or what a side of a comparison is about. A model compares numbers, and the text says whose they are.

Rivals are told in parallel, so a name is what stands in one's clause and not in the others'.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from mwp.algebra.quantity import Quantity
from mwp.text.problem import Problem
from mwp.text.units.table import unit_named
from mwp.text.units.words import FUNCTION_WORDS

_EN_SENTENCE = re.compile(r"(?<!Mr)(?<!Mrs)(?<!Ms)(?<!Dr)[.?!;:]\s|\n")
_EN_PROPER = re.compile(r"(?:(?:Mrs?|Ms|Dr)\.? )?[A-Z][\w-]*(?: [A-Z][\w-]*)*|[a-z]+ [A-Z]\b")
_EN_WORD = re.compile(r"[A-Za-z][\w-]*")
_EN_EMPTY = FUNCTION_WORDS | {"one", "only", "just", "some", "today", "yesterday", "last", "now", "buy", "get", "says"}
_EN_PLACED = re.compile(r" ?[\w%°]* ?(?:off )?(?:for|of|on|in|at|by|from) (?:the |an? )?((?:[A-Z][\w-]* ?)+|[a-z]+)")
_ZH_CLAUSE = re.compile(r"[，。；？！,;?!、\s]")
_ZH_SPEAKER = re.compile(r"(?:^|[。”；;!！]\s*)([^，。；“”：:\s]{1,8}?)说?[：:][^。；;：:]*$")
_ZH_LEAD = re.compile(r"^(?:已知|如果|其中|而|但|[坐乘在买去选用吃]|走(?=.路))")
_ZH_NAME = re.compile(
    r"[甲乙丙丁A-D][^有用每的是在做跑走行买卖原售修运打]?(?:(?<=[商药书])[场店]|(?<=超)市|(?<=品)牌|(?<=公)司|(?<=仓)库|(?<=车)间)?"
    r"|方[案式法].|[一二三四五六](?:[(（]\d[)）]班|年级|[班组队])|.(?=有)"
    r"|.{2,}?(?=.?了|[:：有用每的是在做跑跳看读写买卖走骑游种摘折收花吃得考打修装要需共一从原已先身体长重高售单今早捡则总]|[上下]午|全天|同样|上$|行(?!社)|$)"
)


def name_of(problem: Problem, rivals: Sequence[Sequence[Quantity]]) -> str:
    """The name of the first of the `rivals`, each given by the quantities that its working uses. It may be ""."""
    owned = [[one for one in own if sum(one in other for other in rivals) == 1] or list(own) for own in rivals]
    if not all(owned):
        return ""
    firsts = [min(own, key=lambda quantity: quantity.span) for own in owned]
    ends = [quantity.span[1] for own in owned for quantity in own]
    leads = [
        problem.text[max((end for end in ends if end <= first.span[0]), default=0) : first.span[0]] for first in firsts
    ]
    return _chinese(leads, firsts, problem.text) if problem.language == "zh" else _english(leads, firsts, problem.stem)


def _english(leads: list[str], firsts: list[Quantity], text: str) -> str:
    """`leads` run up to each rival's first number."""
    sentences = _EN_SENTENCE.split(leads[0])
    theirs = " ".join(_EN_SENTENCE.split(lead)[-1] for lead in leads[1:])
    placed = [_EN_PLACED.match(text, first.span[1]) for first in firsts]  # 9 degrees in Delhi, 2 in Pune
    trailing = [match[1].strip() for match in placed if match]
    if len(set(trailing)) == len(firsts) and trailing[0][0].isupper():
        return trailing[0]
    for sentence in reversed(sentences):
        clauses = reversed(re.split(", | but | while ", sentence))
        for found in (found for clause in clauses for found in _EN_PROPER.findall(clause)):
            name = " ".join(
                word for word in found.split() if word.lower() not in _EN_EMPTY or word == found[-1] != found
            )
            if name and name not in theirs:
                return name
        if not re.search(r"\b(?:he|she|it|they|his|her)\b", sentence, re.IGNORECASE):
            break
    things = [first.unit for first in firsts]
    if things[0].isalpha() and things[0] not in things[1:] and not unit_named(things[0]):
        return things[0]
    taken = _EN_EMPTY | set(_EN_WORD.findall(theirs.lower()))
    words = [word for word in _EN_WORD.findall(sentences[-1].rpartition(",")[2]) if word.lower() not in taken]
    words = [word for word in words if not unit_named(word)]
    offered = [word for word in words if word in _EN_WORD.findall(text[max(first.span[1] for first in firsts) :])]
    return next(iter(offered or words or trailing), "")


def _chinese(leads: list[str], firsts: list[Quantity], text: str) -> str:
    speakers = [_ZH_SPEAKER.search(text, 0, first.span[0]) for first in firsts]
    if len({speaker[1] for speaker in speakers if speaker}) == len(firsts) and speakers[0]:
        return speakers[0][1]
    clauses = [_ZH_LEAD.sub("", re.split("[：:]", _ZH_CLAUSE.split(lead)[-1])[-1]) for lead in leads]
    if not clauses[0]:  # 3只猫，5只狗
        after = re.match(r"[一-鿿]*", text[firsts[0].span[1] + len(firsts[0].unit) :])
        return after[0] if after else ""
    columns = zip(*map(reversed, clauses), strict=False)
    shared = len([*takewhile(lambda column: len(set(column)) == 1, columns)])  # their common verb
    own, *others = (clause[: len(clause) - shared] for clause in clauses)
    if lettered := re.search(r"[甲乙丙丁A-D]", own):
        own = clauses[0][lettered.start() :]
    elif shared and len(own) > len(others[0]) + 1 > 2 and firsts[0].span < firsts[1].span:  # the first has a lead-in
        own = clauses[0][len(own) - len(others[0]) :]
    else:
        noun = re.match(r"[^了有]*?[队班组店社厂场馆园车街路箱盒箭号市饼]", clauses[0][len(own) : len(own) + 3])
        own = own + noun[0] if noun else own if len(own) > 1 else clauses[0]
    name = _ZH_NAME.match(own)
    return name[0] if name else own
