"""Marks inside a number that could also stand between two: 12 500, 2,5 kg, 12 . 5 m, and a hyphen at a line's end."""

import re

from mwp.text.numbers.english_numerals import TO_99
from mwp.text.problem import Language
from mwp.text.spans import Folded
from mwp.text.units.table import unit_named
from mwp.text.units.words import CURRENCY_SIGNS, FUNCTION_WORDS

_PRICE = re.compile(rf"(?:[{CURRENCY_SIGNS}] ?|\br)$")
_NEXT_WORDS = re.compile(r" ?(-?)([a-z]++|[%€£$°])?(?: ([a-z]++))?")

_SPACED = re.compile(r"(?<![\d.,/:^])(?<!\d )[1-9]\d{0,2}(?:[ \xa0\u2009\u202f]\d{3}(?!\d))++(?![/%:]| ?/ ?\d| \d)")
_NUMBERED = re.compile(  # day 1 250 came
    r"\b(?:day|week|year|class|grade|room|number|no|page|question|problem|q|age|(?:jan|febr)uary|march|april|may|june"
    r"|july|august|(?:septem|octo|novem|decem)ber) ?$|[第例题式]$"
)
_COMMA = re.compile(
    r"(?=\d)(?<![\d,.])(?<!\d, )(?<!\d , )(?!(?:(?<=\()|(?<=\( ))\d++,\d++ ?\))"  # neither a list nor a point
    r"(?:(0|\d{1,3}(?:\.\d{3}){1,9}+(?=,\d\d?\b)),\d++|\d++,(?:\d\d?|\d{4,}+))(?![,.]?\d)"
)
_LISTED = re.compile(r"\brespectively\b|\bratio")
_BY_OPERATOR = re.compile(r"[+*÷] ?\0|\0 ?[+*÷=]|\d [-x] \0|\0 [-x] \d")
_POINT = re.compile(r"(?=\d)(?<![\d.,])(?<!\d \. )\d++ \. \d{1,3}+(?![.,]?\d| \. \d)")
_ENDS_A_MEASURE = ("long", "wide", "tall", "high", "deep", "thick", "away", "each", "per", "and", None)
_BROKEN_WORD = re.compile(r"(?<=[a-z])[-\xad] ?\r?\n *+(?=[a-z])")
_WHOLE_NUMBER = re.compile(rf"\b(?:{TO_99}|hundred|thousand|half)[-\xad]\s+(?!(?:t?een|t?y|th)\b)[a-z]")


def mend_separators(folded: Folded, language: Language) -> Folded:
    """In lower-case text, whose spaces are still as typed."""
    folded = _respell(folded, _thousands(folded.text, language))
    if language == "zh":
        return folded
    folded = _respell(folded, _decimal_commas(folded.text) | _spaced_points(folded.text))
    if "\n" not in folded.text:
        return folded
    whole = {match.end() - 1 for match in _WHOLE_NUMBER.finditer(folded.text)}
    return folded.sub(_BROKEN_WORD, lambda match: "-" if match.end() in whole else "")


def _respell(folded: Folded, changes: dict[int, str]) -> Folded:
    return folded.sub(re.compile(r"[\s.,]"), lambda mark: changes.get(mark.start(), mark[0])) if changes else folded


def _marks(match: re.Match[str], spellings: dict[str, str]) -> dict[int, str]:
    """How each mark inside a number is to be spelled, by its place in the text."""
    return {at: spellings.get(mark, "") for at, mark in enumerate(match[0], match.start()) if not mark.isdigit()}


def _follows(pattern: re.Pattern[str], match: re.Match[str]) -> bool:
    return bool(pattern.search(match.string, max(match.start() - 12, 0), match.start()))


def _words_after(match: re.Match[str]) -> tuple[str, str, str | None]:
    words = _NEXT_WORDS.match(match.string, match.end())
    assert words
    return words[1], words[2] or "", words[3]


def _measures(word: str) -> bool:
    return word in ("%", "°", "percent", "degrees") or bool(unit_named(word))


def _thousands(text: str, language: Language) -> dict[int, str]:
    """But not in "3 500 ml bottles", "2 100-page books" or the row 120 150 180."""
    changes: dict[int, str] = {}
    for match in _SPACED.finditer(text):
        hyphen, word, noun = _words_after(match)
        plural = noun and noun.endswith("s") and noun not in (*FUNCTION_WORDS, "less")
        sized = language == "en" and word and (hyphen or (plural and _measures(word) and not word.endswith("s")))
        row = re.fullmatch(r"\d{3}(?: [1-9]\d\d){2,}", match[0])
        if " " not in match[0] or _follows(_PRICE, match) or not (sized or row or _follows(_NUMBERED, match)):
            changes |= _marks(match, {})
    return changes


def _decimal_commas(text: str) -> dict[int, str]:
    """A price, a measure, an operand or a leading zero settles it, and then for the whole text."""
    matches = list(_COMMA.finditer(text))
    settled = any(
        match[1]
        or _follows(_PRICE, match)
        or _measures(_words_after(match)[1])
        or _BY_OPERATOR.search(
            f"{text[max(match.start() - 4, 0) : match.start()]}\0{text[match.end() : match.end() + 4]}"
        )
        for match in matches
    )
    if not settled or _LISTED.search(text):
        return {}
    return {at: mark for match in matches for at, mark in _marks(match, {",": "."}).items()}


def _spaced_points(text: str) -> dict[int, str]:
    """Only where no sentence could start after the point, as one does in "he has 12 . 5 kg are sold"."""
    changes: dict[int, str] = {}
    for match in _POINT.finditer(text):
        _, word, following = _words_after(match)
        cents = _follows(_PRICE, match) and match[0][-3] == " " and word in ("", "each", "for", "per", "and", "on")
        if cents or (_measures(word) and following in _ENDS_A_MEASURE):
            changes |= _marks(match, {".": "."})
    return changes
