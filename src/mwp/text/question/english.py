"""English questions. The last sentence that asks is the question, and "how many X" names its unit."""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise

from mwp.text.problem import Problem
from mwp.text.question.asked import Question, Rounding, asks_without_words
from mwp.text.units.rates import per_unit
from mwp.text.units.words import CURRENCY_SIGNS, FUNCTION_WORDS, any_of

_TIMES = "second sec minute min hour hr day week month year"
_LENGTHS = (
    "mm cm m km millimeter centimeter meter kilometer millimetre centimetre metre kilometre inch foot feet ft yard mile"
)
_WEIGHTS = "mg g kg gram kilo kilogram ounce oz pound lb ton tonne"
_OTHER_MEASURES = (
    "ml l liter litre milliliter millilitre gallon quart pint cup teaspoon tablespoon acre hectare degree "
    "dollar cent pence rupee euro calorie kmph mph time dozen unit"
)
_MEASURE = rf"(?:(?:square|cubic) )?{any_of(f'{_TIMES} {_LENGTHS} {_WEIGHTS} {_OTHER_MEASURES}')}(?:e?s)?\b"
_RATE = rf"{_MEASURE}(?: / {_MEASURE}| / [hs]\b| per {any_of(_TIMES)}\b)?"

_ASKING = re.compile(
    r"\b(?:how (?:many|much|long|far|old|tall|high|fast|wide|deep|heavy|big|large|often)|what"
    r"|(?:^|(?<=[.,?;:] )|(?<=then )|(?<=and )|(?<=please )"
    r"|(?<=[#a-z] )(?=(?:find|calculate) (?:the|out|its)))"
    r"(?:find|calculate|compute|determine|evaluate|work out|solve|simplify|express|convert"
    r"|estimate|give the|write the))\b"
    r"|_|(?:\b(?:is|are|be|was|equals?|equal to|by|of|at|as)|=)[ :-]*$"
)
_SENTENCE_END = re.compile(r"[.?;]")
_NEXT_VALUE = re.compile(rf"(?:, |\band )(?=(?:by |then )?(?:how|what|find)\b)|\bin {_RATE} and ")
_PERCENT = re.compile(
    r"\b(?:what|how many|how much) (?:per ?cent|%)|_ ?(?:%|per ?cent)"
    r"|\b(?:as|in|to|into) (?:a )?(?:per ?cent|%)"
    r"|(?:per ?cent(?:age)?\b|%)[a-z ]* (?:is|be|was)$"
    r"|(?:\bwhat|\bfind|\bcalculate|\bcompute|\bdetermine|^)(?: ' s| is| was| \w+ be)?"
    r" ?(?:the|his|her|its|their)?"
    r"(?: (?!of|if|and|in|at|when|by)[a-z']+){0,3}? (?:per ?cent(?:age)?\b|%|rate of interest|interest rate)"
    r"|\bwhat (?:rate|interest rate)(?: of (?:\w+ )?interest| per ?cent)"
)
_FRACTION = re.compile(
    r"\bwhat (?:fraction|part|portion|proportion)|\bas a (?:\w+ )?fraction"
    r"|(?:\bwhat|\bfind|\bcalculate|^)[a-z' ]{0,16}\b(?:fraction|ratio|probability|chance)\b"
)
_HOW_MANY = re.compile(r"\b(?:how many|(?:the|total|least|greatest|m\w+mum) number of) ((?:[a-z#-]+ ?){1,5})")
_TWO_SORTS = re.compile(r"\bhow many (?:[a-z]+ )?([a-z]+) and (?:[a-z]+ )??([a-z]+[^su ]s|(?:wo)?men|children)\b")
_IN_UNIT = re.compile(
    rf"(?:\bin(?! (?:time|second|hour|day|week|month|year)\b)|\bhow many(?: more| fewer| total)?|_) ({_RATE})"
)
_MONEY = re.compile(
    r"\b(?:money|cost|costs|price|pay|paid|spend|spent|earn|earned|change|save|saved|owe|profit|charge|worth|salary"
    r"|income|interest|bill|make|made)\b"
)
_HOW_MUCH_ALONE = re.compile(r"\bhow much (?:more |less )?(?:is|are|was|were|do|does|did|will|would|has|have|should)\b")
_CURRENCIES = {sign: sign for sign in CURRENCY_SIGNS} | {"dollar": "$", "dollars": "$", "euros": "€"}
_CURRENCIES |= {"rs": "₹", "rupees": "₹"}
_IMPLIED = (  # a wording that names no unit, and the units that would answer it
    (re.compile(r"\bhow long .*\b(?:take|last)|\bhow much time"), _TIMES),
    (re.compile(r"\bhow (?:far|tall|high|wide|deep)|\bhow long (?:is|are|was)"), _LENGTHS),
    (re.compile(r"\bhow heavy|\bhow much .*\bweigh"), _WEIGHTS),
)
_PLURALS = frozenset(("people", "children", "men", "women", "feet", "teeth", "mice", "geese", "sheep", "fish", "deer"))
_VERBS = ("are", "were", "is", "do", "does", "did", "has", "have", "will", "would", "remain", "left", "in")
_SHARES = re.compile(r"\b(?:average|mean)\b|\bhow many .*\bper\b")
_CONTAINER = any_of(
    "van bus car taxi minibus coach boat truck lorrie trip load box bag pack packet package carton "
    "crate case basket tray tin can jar bottle container shelve table tent room cabin page roll bench row"
)
_CEIL = re.compile(
    rf"\bhow many (?:[a-z#-]+ ){{0,3}}?{_CONTAINER}(?:e?s)? (?:of [a-z]+ )?(?:[a-z]+ ){{0,4}}?"
    r"(?:need|needed|required?|necessary|must|should|have to)\b"
    r"|\b(?:least|fewest|minimum|smallest) (?:possible )?number of|\bhow many .*\bat least\b(?! ?#)"
)
_FLOOR = re.compile(
    r"\bhow many (?:full|whole|complete)\b|\b(?:greatest|maximum|largest) (?:possible )?number of"
    r"|\bhow many .*\b(?:can|could) (?:[a-z]+ ){1,3}?(?:buy|bought|afford|make|made|fill|filled|cut)\b"
    r"|\bhow many .*\bat most\b"
)


def read(problem: Problem) -> Question:
    text = " # ".join(problem.pieces).strip()
    sentences = [sentence.strip() for sentence in _SENTENCE_END.split(text)]
    asking = [sentence for sentence in sentences if _ASKING.search(sentence)]
    if not asking and not asks_without_words(problem):
        return Question(asked=False)
    # "Give the answer in metres" may follow the question proper.
    sentence = next((each for each in reversed(asking) if re.search(r"\b(?:how|what)\b", each)), None)
    sentence = sentence or (asking or sentences)[-1]
    each = tuple(question for clause in _asking_clauses(sentence) for question in _for_each_value(clause, problem))
    return replace(_read_sentence(sentence, problem), each=each if len(each) > 1 else ())


def _asking_clauses(sentence: str) -> list[str]:
    cuts = [0, *(match.end() for match in _NEXT_VALUE.finditer(sentence)), len(sentence)]
    clauses = (sentence[start:end].strip() for start, end in pairwise(cuts))
    return list(dropwhile(lambda clause: not _ASKING.search(clause), clauses))


def _for_each_value(clause: str, problem: Problem) -> list[Question]:
    return [Question(True, sort) for sort in _two_sorts(clause)] or [_read_sentence(clause, problem)]


def _two_sorts(clause: str) -> tuple[str, ...]:
    """The nouns of "how many hens and cows", which may ask for each or for their sum."""
    match = _TWO_SORTS.search(clause)
    return match.groups() if match and _is_plural(match[1]) and match[2] not in FUNCTION_WORDS else ()


def _read_sentence(sentence: str, problem: Problem) -> Question:
    if _PERCENT.search(sentence):
        return Question(asked=True, unit="%")
    if _FRACTION.search(sentence):
        return Question(asked=True, fraction=True, ratio="ratio" in sentence and "fraction" not in sentence)
    wanted = _HOW_MANY.search(sentence)
    per = per_unit(sentence.rpartition("#")[2], "", "en")
    if not wanted or re.search(r"\b(?:how much|how long|what)\b", sentence[wanted.end() :]):
        return Question(True, _measure(sentence, problem), per=per)
    unnamed = wanted[1].split()[0] in _VERBS and "each" not in wanted[1].split()  # "each" may be the things stated
    things = _noun(wanted[1]) or (_only_things(problem) if unnamed else "")
    if re.fullmatch(_MEASURE, things):
        return Question(True, _measure(sentence, problem) or things, per=per)
    counts = not _SHARES.search(sentence) and not _comes_in_parts(things, problem)
    rounding = _rounding(sentence) if counts else None
    return Question(True, "" if _two_sorts(sentence) else things, counts=counts, rounding=rounding, per=per)


def _noun(words: str) -> str:
    """The noun of "how many red apples" or "how many 2 dollar toys", or ""."""
    for word in re.sub(
        r"^(?:more |fewer )?of (?:the|his|her|their|these|those) |# (?:- )?\w+[^s ] ", "", words
    ).split():
        if word in FUNCTION_WORDS:
            break
        if _is_plural(word) or re.fullmatch(_MEASURE, word):
            return word
    return ""


def _is_plural(word: str) -> bool:
    return word in _PLURALS or bool(re.search("..[^su]s$", word))


def _only_things(problem: Problem) -> str:
    """What "how many are left" counts, if the text counts one sort of thing."""
    units = {quantity.unit for quantity in problem.quantities}
    things = [unit for unit in units if _is_plural(unit) and not re.fullmatch(_MEASURE, unit)]
    return things[0] if len(things) == 1 else ""


def _comes_in_parts(things: str, problem: Problem) -> bool:
    """Whether the text itself speaks of half a pizza or 0.5 carton."""
    phrase = re.compile(rf"(?:of )?(?:an? )?(?:\w+ - )?{re.escape(things.removesuffix('s').removesuffix('e'))}")
    stated = zip(problem.quantities, problem.pieces[1:], strict=True)
    return bool(things) and any(each.value.denominator > 1 and phrase.match(after) for each, after in stated)


def _measure(sentence: str, problem: Problem) -> str:
    signs = [quantity.unit for quantity in problem.quantities if quantity.unit in _CURRENCIES]
    if named := _IN_UNIT.findall(sentence):
        unit = named[-1].replace(" / ", "/")
        return "$" if unit == "dollars" else unit
    if "how old" in sentence:
        return "years"
    for wording, sort in _IMPLIED:
        if wording.search(sentence):
            units = {q.unit for q in problem.quantities if re.fullmatch(rf"{any_of(sort)}(?:e?s)?", q.unit)}
            return max(units, key=len) if len({unit.removesuffix("s") for unit in units}) == 1 else ""
    if signs and "how many" not in sentence and (_MONEY.search(sentence) or _HOW_MUCH_ALONE.search(sentence)):
        return _CURRENCIES[signs[0]]
    return ""


def _rounding(sentence: str) -> Rounding | None:
    if _FLOOR.search(sentence):
        return "floor"
    return "ceil" if _CEIL.search(sentence) else None
