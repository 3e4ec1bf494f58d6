"""English ordinals. "The third friend" only names someone, but "third in the line" and "every third day" are data."""

import re
from fractions import Fraction

from mwp.text.numbers.grammar import Reading, mentions
from mwp.text.units.words import any_of

_TO_19 = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_ROUND = "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth"
ORDINALS = {word: value for value, word in enumerate(_TO_19.split(), start=1)}
ORDINALS |= {word: 10 * value for value, word in enumerate(_ROUND.split(), start=2)}
ORDINAL = rf"{any_of(f'{_TO_19} {_ROUND}')}\b"

_IN_LINE = re.compile(
    r" (?:[a-z]+ )?(?:in (?:(?:an?|the|his|her) )?(?:[a-z]+ )?(?:line|queue|row)"
    r"|from (?:the |either |each |both )?(?:front|back|left|right|ends?|top|bottom|last|start))\b"
)
_PLACE = re.compile(
    r" (?:(?:to|and) the [a-z-]+ )?(?:lamp ?|fence )?"
    r"(?:page|floor|store?y|house|post|pole|tree|step|stair|rung|seat|position|birthday)s?\b"
)
_CYCLE = re.compile(" (?:day|week)")  # "every second" alone is a time
_COUNTED_UP = re.compile(r"\A(?=.*\bfirst\b)(?=.*\bsecond\b)")


def read_ordinal(match: re.Match[str], tens: Fraction) -> Reading | None:
    """The match's last group is the ordinal word. Places that a text counts up from the first are only names."""
    text, end, value = match.string, match.end(), tens + ORDINALS[match[match.lastindex or 0]]
    repeats = text.endswith("every ", 0, match.start()) and (value > 2 or _CYCLE.match(text, end))
    place = _PLACE.match(text, end)
    placed = place and (value > 2 or "floor" in place[0]) and not mentions(_COUNTED_UP, text)
    return Reading(value, "word", residue="th") if repeats or placed or _IN_LINE.match(text, end) else None
