"""English quantities: fractions, shares, multiples and signs, and the names that only look like numbers."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from mwp.text.numbers import notations
from mwp.text.numbers.digits import CODE, DECIMAL, DOTTED_DATE, FIGURE, UNIT_POWER, multiple, read_figure, share
from mwp.text.numbers.english_numerals import CARDINAL, GAP, ONES, SCALES, TEENS, TENS, TO_99, spelled_value
from mwp.text.numbers.grammar import Grammar, Reading
from mwp.text.numbers.ordinals import ORDINAL, ORDINALS, read_ordinal
from mwp.text.units.words import CURRENCY_SIGNS, any_of

_DENOMINATORS = {word: value for word, value in ORDINALS.items() if value > 2}
_DENOMINATORS |= {"half": 2, "halve": 2, "quarter": 4, "thousandth": 1000}
_GROUPS = "twos threes fours fives sixes sevens eights nines tens elevens twelves"
_SUFFIXES = {"k": "thousand", "m": "million", "mn": "million", "b": "billion", "bn": "billion", "tn": "trillion"}
_FACTORS = {"twice": 2, "doubl": 2, "thrice": 3, "tripl": 3, "trebl": 3, "quadrupl": 4, "quintupl": 5}

_DENOMINATOR = any_of(" ".join(_DENOMINATORS))
_SCALE = any_of(" ".join(SCALES))
_NUMBER = rf"(?:{FIGURE}|{CARDINAL})"
_MEASURE = r"(?:hour|minute|day|week|year|mile|inche?|yard|cup|gallon|lit(?:re|er)|(?:kilo)?met(?:re|er))s?"
# What follows "a third" and "three quarters" when they are no ordinal and no coins.
_OF_A_WHOLE = (
    r"(?= (?:of|as|the|that|his|her|their|its|more|less|full|empty|off|an?|are|were|times"
    r"|(?:cup|mile|hour|pound|inch|acre|gallon|teaspoon|tank|lit|met)\w*)\b)"
)

_NAMES = (
    UNIT_POWER,
    DOTTED_DATE,
    CODE,
    rf"\b\d\d? ?(?:st|nd|rd|th){GAP}grade",
    r"\b(?<!to )(?<!can )(?<!must )grade (?:1[0-2]|\d)\b(?! ?[%/]|\.\d)",
    rf"\b{ORDINAL}{GAP}grade",
    r"\b(?:first|second|last|1 ?st|2 ?nd) half\b",
    r"\b(?:each|every|which|this|that|the|no|any|another|other|first|second|third|last|next|new|old|\w+est"
    rf"|(?:larg|small|bigg|long|short|old|young)er) one\b(?!{GAP}(?:{_DENOMINATOR}|{_SCALE}|and a))",
    r"(?<!ty[- ])(?<!hundred and )(?<!thousand and )\bone(?= another| of\b| by one| ?' ?s\b)"
    r"|(?<=one by )one\b|\bone day(?= ?,)",
)
_SIGN = (
    rf"\b(negative [{CURRENCY_SIGNS}]?)$"
    r"|(?:^|[(\[{=,<>] ?|\b(?:is|was|are|be|of|to|from|at|by|than|if|between) )"
    rf"((?:- ?|minus )(?:[{CURRENCY_SIGNS}r])?)$"
    rf"|(?:(?:[a-z]{{2}}|:) |[{CURRENCY_SIGNS}])(-[{CURRENCY_SIGNS}]?)$"
)


@cache
def grammar() -> Grammar:
    words = any_of(f"{ONES} {TEENS} {TENS} {_GROUPS} zero nought naught half halved quarter dozen hundred thousand")
    factors = any_of(" ".join(_FACTORS))
    return Grammar(
        names=_NAMES,
        start=rf"\d+|\.(?=\d)|\((?= ?\d)|\b(?:{words}\b|{factors}|{ORDINAL}"
        rf"|an?(?={GAP}(?:{_DENOMINATOR}|{_SCALE}|[a-z]+ and (?:a half|a quarter|three{GAP}quarters))\b))",
        sign=_SIGN,
        rules={
            **notations.RULES,
            rf"(?:({any_of(TENS)}){GAP}(?!second (?!in|from)))?({ORDINAL})": _ordinal,
            rf"(?:(?<=\bin |\bby |\bor )|(?<=into )|(?<=s, )|(?<=s and ))(?<!hundreds, )({any_of(_GROUPS)})\b"
            r"(?! (?:place|digit|column|and ones))": _groups,
            rf"({_NUMBER}){GAP}and{GAP}({TO_99}|an?){GAP}({_DENOMINATOR})s?\b(?: ({_SCALE})\b)?"
            rf"(?! of\b| number)(?:(?<!quarters)|{_OF_A_WHOLE})": _mixed,
            rf"({_NUMBER}|an?) ([a-z]+) and (a) (half)\b(?! of| an?\b)": _and_a_part,
            rf"(\d++|{TO_99}|an?) ({_MEASURE}) and (a|one|two|three){GAP}(quarter|third)s?\b"
            r"(?! of| an?\b)": _and_a_part,
            rf"({DECIMAL}|{TO_99})( degrees?(?: celsius| fahrenheit| [cf])?| ?° ?[cf]?)?"
            r" below (?:zero\b|0(?![\d.]\d))": _below_zero,
            rf"({_NUMBER}) ?-? ?(?:%|per ?cent\b|pct\b)": lambda m: share(_read(m[1])),
            rf"(?:(?:a|one){GAP})?(half|quarter)(?: of)?(?: a)?{GAP}({_SCALE})\b": _part_of_scale,
            rf"({TO_99}) (?:one{GAP}(?=hundredths|thousandths)|({any_of(TENS)})-)({_DENOMINATOR})s\b": _small_parts,
            rf"({TO_99})(?: ?- ?({_DENOMINATOR})s?"
            rf"| (?!quarter)({_DENOMINATOR})s?(?!{GAP}grade))\b": _fraction,
            rf"({TO_99}|an?|\d\d?(?! quarter)){GAP}({_DENOMINATOR})s?\b{_OF_A_WHOLE}": _fraction,
            rf"(\d\d?){GAP}(?!quarter|hal)({_DENOMINATOR})s\b": _fraction,
            rf"(?:a{GAP})?half\b(?!{GAP}time)|halved\b": lambda _: Reading(Fraction(1, 2), "fraction"),
            r"(?<!first )(?<!last )(?<!the )quarter(?= of\b)": lambda _: Reading(Fraction(1, 4), "fraction"),
            rf"({_NUMBER}) dollars? (?:and )?(\d\d?|{TO_99}) cents?\b": _money,
            rf"({FIGURE}) ?-? ?({_SCALE})s?\b": _scaled,
            rf"(?:({CARDINAL}|a){GAP})?(?!hundred|thousand)({_SCALE})s?\b": _scaled,
            rf"(?<=[{CURRENCY_SIGNS}])({DECIMAL})(k|[mb]n?|tn)\b": _suffixed,
            rf"({DECIMAL})(bn\b|k(?= (?!(?:run|race|walk|fun|gold|tv|video)s?\b)[a-z]{{3}}))": _suffixed,
            rf"(?=\d+ ?/)({FIGURE}) ?(?:st|nd|rd|th)s?\b": lambda m: read_figure(m[1]),  # 2/3rds
            FIGURE: lambda m: read_figure(m[0]),
            rf"{CARDINAL}|(?<=per )(?:hundred|thousand)": lambda m: _read(m[0]),
            rf"({factors})(?:e[sd]?|ing)?\b": lambda m: Reading(Fraction(_FACTORS[m[1]]), "word", residue="times"),
        },
    )


def _read(number: str) -> Reading:
    if not number[0].isalpha():
        return read_figure(number)
    return Reading(spelled_value(number), "article" if number in ("one", "a", "an") else "word")


def _ordinal(match: re.Match[str]) -> Reading | None:
    return read_ordinal(match, spelled_value(match[1] or "zero"))


def _groups(match: re.Match[str]) -> Reading:
    """Counted in threes."""
    return Reading(Fraction(_GROUPS.split().index(match[1]) + 2), "word")


def _mixed(match: re.Match[str]) -> Reading:
    value = _read(match[1]).value + spelled_value(match[2]) / _DENOMINATORS[match[3]]
    return multiple(value, SCALES[match[4]], match[4]) if match[4] else Reading(value, "fraction")


def _and_a_part(match: re.Match[str]) -> Reading:
    value, noun = _read(match[1]).value + spelled_value(match[3]) / _DENOMINATORS[match[4]], match[2]
    return multiple(value, SCALES[noun], noun) if noun in SCALES else Reading(value, "fraction", residue=noun)


def _fraction(match: re.Match[str]) -> Reading:
    return Reading(_read(match[1]).value / _DENOMINATORS[match[match.lastindex or 0]], "fraction")


def _small_parts(match: re.Match[str]) -> Reading:
    """Seven one-hundredths, three twenty-fifths."""
    return Reading(spelled_value(match[1]) / (spelled_value(match[2] or "zero") + _DENOMINATORS[match[3]]), "fraction")


def _below_zero(match: re.Match[str]) -> Reading:
    return replace(_read(match[1]).negated(), residue=match[2] or "")


def _suffixed(match: re.Match[str]) -> Reading:
    return multiple(_read(match[1]).value, SCALES[scale := _SUFFIXES[match[2]]], scale)


def _part_of_scale(match: re.Match[str]) -> Reading:
    return multiple(Fraction(1, _DENOMINATORS[match[1]]), SCALES[match[2]], match[2])


def _money(match: re.Match[str]) -> Reading:
    dollars, cents = _read(match[1]).value, _read(match[2]).value
    return Reading(dollars + cents / 100, "multiple", (dollars, cents), "dollars")


def _scaled(match: re.Match[str]) -> Reading:
    return multiple(_read(match[1] or "one").value, SCALES[match[2]], match[2])
