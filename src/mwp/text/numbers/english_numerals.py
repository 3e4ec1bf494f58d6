"""English numbers in words. The patterns decide where one starts and ends; text2num only values the span."""

import re
from fractions import Fraction
from functools import lru_cache

from mwp.text.units.words import any_of

ONES = "one two three four five six seven eight nine"
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7}
SCALES |= {"billion": 10**9, "trillion": 10**12}

GAP = "(?: ?- ?| )"
_ZERO = "(?:zero|n[oa]ught)"
_DIGIT = rf"(?:{any_of(ONES)}|{_ZERO}|oh)"
_SIZE = r"\w++(?<!ty)-(?!\w+ths|half|third|quarter)[a-z-]++ \w+s\b"  # fifty two-pound coins
TO_99 = rf"(?:{any_of(TENS)}(?:(?! {_SIZE}){GAP}{any_of(ONES)}\b)?|{any_of(f'{ONES} {TEENS}')})\b"
_TO_999 = rf"(?:(?:{TO_99}|a){GAP}hundred\b(?: (?!{_SIZE})(?:and )?(?>{TO_99})(?! hundred))?|{TO_99})"
_THOUSANDS = rf"(?:{_TO_999}|a){GAP}thousand\b(?:,? (?:and )?(?>{_TO_999})(?! thousand| million))?"
CARDINAL = (
    rf"(?>(?:{_TO_999} million,? (?={_TO_999} thousand))?(?:{_THOUSANDS}|{_TO_999}|{_ZERO}\b)"
    rf"(?: point(?:(?: {_DIGIT}\b){{1,12}}| {TO_99}))?)"
)


@lru_cache(maxsize=1024)
def spelled_value(words: str) -> Fraction:
    from text_to_num import text2num

    words = re.sub(r"\b(?:n[oa]ught|oh)\b", "zero", re.sub(r"\ban?\b", "one", re.sub("[-, ]+", " ", words)))
    whole, _, decimals = words.partition(" point ")
    digits = "".join(str(text2num(digit, "en")) for digit in re.findall(r"\w+ty \w+|\w+", decimals))
    # text2num takes one group at a time gladly, but refuses "twelve hundred thousand" whole.
    *groups, rest = re.split(" ?(thousand|million) ?(?:and )?", whole)
    value = text2num(rest, "en") if rest else 0
    for count, scale in zip(groups[::2], groups[1::2], strict=True):
        value += (text2num(count, "en") if count else 1) * SCALES[scale]
    return Fraction(f"{value}.{digits}0")
