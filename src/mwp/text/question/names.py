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
_EN_PROPER = re.compile(r"(?:(?:Mrs?|Ms|Dr)\.? )?[A-Z][\w-]*(?: [A-Z][\w-]*)*|[a-z]+ [A-Z]\b")  # Mr Lee, shop B
_EN_PRONOUN = re.compile(r"\b(?:he|she|it|they|his|her)\b", re.IGNORECASE)
_EN_WORD = re.compile(r"[A-Za-z][\w-]*")
_EN_EMPTY = FUNCTION_WORDS | {"one", "only", "just", "some", "today", "yesterday", "last", "now", "buy", "get", "says"}
_EN_PLACED = re.compile(r" ?[\w%°]* ?(?:off )?(?:for|of|on|in|at|by|from) (?:the |an? )?((?:[A-Z][\w-]* ?)+|[a-z]+)")
_ZH_CLAUSE = re.compile(r"[，。；？！,;?!、\s：:]")
_ZH_SPEAKER = re.compile(r"(?:^|[。”；;!！]\s*)([^，。；“”：:\s]{1,8}?)说?[：:][^。；;：:]*$")  # 小明说：, 甲店：
_ZH_OPENING = re.compile(r"^(?:已知|如果|其中|而|但|[坐乘在买去选用吃]|走(?=.路))")
_ZH_NOUN_END = re.compile(r"[^了有]*?[队班组店社厂场馆园车街路箱盒箭号市饼]店?")
_ZH_NAME = re.compile(
    r"""[甲乙丙丁A-D][^有用每的是在做跑走行买卖原售修运打]?                       # 甲, 甲店, and then 甲商场
        (?:(?<=[商药书])[场店]|(?<=超)市|(?<=品)牌|(?<=公)司|(?<=仓)库|(?<=车)间|(?<=工)程队)?
      | 方[案式法]. | [一二三四五六](?:[(（]\d[)）]班|年级|[班组队])              # 方案一, 三(2)班
      | .(?=有)                                                                 # 鸡有
      | .{2,}?(?=                                                               # anything else, up to its verb
            .?了 | [上下]午 | 全天 | 同样 | 上$ | 行(?!社) | $
          | [:：有用每的是在做跑跳看读写买卖走骑游种摘折收花吃得考打修装要需共一从原已先身体长重高售单今早捡则总]
        )""",
    re.VERBOSE,
)


def name_of(problem: Problem, rivals: Sequence[Sequence[Quantity]]) -> str:
    """The name of the first of the `rivals`, each given by the quantities that its working uses. It may be ""."""
    owned = [[one for one in own if sum(one in other for other in rivals) == 1] or list(own) for own in rivals]
    if not all(owned):
        return ""
    firsts = [min(own, key=lambda quantity: quantity.span) for own in owned]
    ends = [quantity.span[1] for own in owned for quantity in own]
    leads = [  # the words that run up to each rival's first number
        problem.text[max((end for end in ends if end <= first.span[0]), default=0) : first.span[0]] for first in firsts
    ]
    return _chinese(leads, firsts, problem.text) if problem.language == "zh" else _english(leads, firsts, problem.stem)


def _english(leads: list[str], firsts: list[Quantity], text: str) -> str:
    places = [match[1].strip() for first in firsts if (match := _EN_PLACED.match(text, first.span[1]))]
    if len(set(places)) == len(firsts) and places[0][0].isupper():  # 9 degrees in Delhi, 2 in Pune
        return places[0]
    sentences = _EN_SENTENCE.split(leads[0])
    theirs = " ".join(_EN_SENTENCE.split(lead)[-1] for lead in leads[1:])
    question = text[max(first.span[1] for first in firsts) :]
    name = _proper_name(sentences, theirs) or _thing_counted(firsts) or _own_word(sentences[-1], theirs, question)
    return name or next(iter(places), "")


def _proper_name(sentences: list[str], theirs: str) -> str:
    """The nearest that the other rivals lack. A pronoun sends the search back a sentence."""
    for sentence in reversed(sentences):
        for clause in reversed(re.split(", | but | while ", sentence)):
            for name in map(_without_empty_words, _EN_PROPER.findall(clause)):
                if name and name not in theirs:
                    return name
        if not _EN_PRONOUN.search(sentence):
            break
    return ""


def _without_empty_words(name: str) -> str:
    """Without the capitalised "The" or "Today" of a sentence's start. The A of "Shop A" stays."""
    letter = name[-1] if len(name) > 1 else ""
    return " ".join(word for word in name.split() if word.lower() not in _EN_EMPTY or word == letter)


def _thing_counted(firsts: list[Quantity]) -> str:
    """The cats of "3 cats and 5 dogs"."""
    own, *others = (first.unit for first in firsts)
    return own if own.isalpha() and own not in others and not unit_named(own) else ""


def _own_word(sentence: str, theirs: str, question: str) -> str:
    """The red of "the red jar holds 8, the blue jar 5". One that the question repeats comes first."""
    taken = _EN_EMPTY | set(_EN_WORD.findall(theirs.lower()))
    words = _EN_WORD.findall(sentence.rpartition(",")[2])
    own = [word for word in words if word.lower() not in taken and not unit_named(word)]
    return next(iter([word for word in own if word in _EN_WORD.findall(question)] or own), "")


def _chinese(leads: list[str], firsts: list[Quantity], text: str) -> str:
    speakers = [_ZH_SPEAKER.search(text, 0, first.span[0]) for first in firsts]
    if len({speaker[1] for speaker in speakers if speaker}) == len(firsts) and speakers[0]:
        return speakers[0][1]
    clauses = [_ZH_OPENING.sub("", _ZH_CLAUSE.split(lead)[-1]) for lead in leads]
    if not clauses[0]:  # 3只猫，5只狗
        after = re.match(r"[一-鿿]*", text[firsts[0].span[1] + len(firsts[0].unit) :])
        return after[0] if after else ""
    subject = _subject(clauses, told_first=firsts[0].span < firsts[1].span)
    return name[0] if (name := _ZH_NAME.match(subject)) else subject


def _subject(clauses: list[str], *, told_first: bool) -> str:
    """The first clause from where its name starts, without the verb that all the clauses end in."""
    clause = clauses[0]
    columns = zip(*map(reversed, clauses), strict=False)
    shared = len([*takewhile(lambda column: len(set(column)) == 1, columns)])
    own, other = (one[: len(one) - shared] for one in clauses[:2])
    if lettered := re.search(r"(?<![小老阿])[甲乙丙丁A-D]", own):
        return clause[lettered.start() :]
    if shared and told_first and len(own) > len(other) + 1 > 2:  # 运动会上小明跑了, 小刚跑了
        return clause[len(own) - len(other) :]
    if noun_end := _ZH_NOUN_END.match(clause, len(own), len(own) + 3):  # the 队 of 红队 and 蓝队 is shared too
        return own + noun_end[0]
    return own if len(own) > 1 else clause
