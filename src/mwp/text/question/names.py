"""Who or what a side of a comparison is about. A model compares numbers, and the text says whose they are.

Rivals are told in parallel, so a name is what stands in one's clause and not in the others'.
"""

import re
from collections.abc import Sequence

from mwp.algebra.quantity import Quantity
from mwp.text.problem import Problem
from mwp.text.units.table import unit_named
from mwp.text.units.words import FUNCTION_WORDS

_EN_SENTENCE = re.compile(r"(?<!Mr)(?<!Mrs)(?<!Ms)(?<!Dr)[.?!;:]\s|\n")
_EN_PROPER = re.compile(r"(?:(?:Mrs?|Ms|Dr)\.? )?[A-Z][\w-]*(?: [A-Z][\w-]*)*|[a-z]+ [A-Z]\b")
_EN_WORD = re.compile(r"[A-Za-z][\w-]*")
_EN_EMPTY = FUNCTION_WORDS | {"one", "only", "just", "some", "today", "yesterday", "last", "now", "buy", "says"}
_ZH_CLAUSE = re.compile(r"[，。；？！,;?!、“”\s]|[:：](?=[一-鿿]{2,6}[:：])")
_ZH_LEAD = re.compile(r"^(?:已知|如果|其中|而|但|[坐乘在买去选用]|走(?=.路))")
_ZH_NAME = re.compile(
    r"[甲乙丙丁A-D](?:[店队班车组厂仓库地种款]|商[场店]|超市|品牌|公司)?|[一二三四五六][(（]\d[)）]班"
    r"|.{2,}?(?=[:：有用每的是在做跑跳看读写买卖走行骑游种摘折收花吃得考打修运装要需共一从原已先身体长重高售单今上早]|$)"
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
    for sentence in reversed(sentences):
        for found in reversed(_EN_PROPER.findall(sentence)):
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
    offered = [word for word in words if word in _EN_WORD.findall(text[max(first.span[1] for first in firsts) :])]
    after = re.match(r" ?\w* ?(?:(?:for|of|on|in|at|by) (?:the |an? )?)?(\w*)", text[firsts[0].span[1] :])
    return next(iter(offered or words), after[1] if after else "")


def _chinese(leads: list[str], firsts: list[Quantity], text: str) -> str:
    clauses = [
        _ZH_LEAD.sub("", _ZH_CLAUSE.split(lead)[-1].rpartition("：" if "：" in lead[:-6] else "\0")[2])
        for lead in leads
    ]
    if not clauses[0]:  # 3只猫，5只狗
        after = re.match(r"[一-鿿]*", text[firsts[0].span[1] + len(firsts[0].unit) :])
        return after[0] if after else ""
    if lettered := re.search(r"[甲乙丙丁A-D]", clauses[0]):
        clauses[0] = clauses[0][lettered.start() :]
    name = _ZH_NAME.match(clauses[0])
    return name[0] if name else clauses[0]
