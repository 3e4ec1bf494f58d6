"""What the solver agrees to read. Each limit is stated and refused quickly; text is never cut to fit."""

import unicodedata

from mwp.algebra.quantity import Quantity
from mwp.errors import MwpError
from mwp.text.languages import detect_language, foreign_language
from mwp.text.markup import without_markup
from mwp.text.problem import Language, Problem
from mwp.text.question.unsupported import unsupported_cause
from mwp.text.reader import read_problem

__all__ = ["MAX_CHARACTERS", "MAX_DIGITS", "MAX_NUMBERS", "Refusal", "admit", "detect_language"]

MAX_CHARACTERS: dict[Language, int] = {"zh": 1000, "en": 2000}
MAX_WITH_MARKUP = 8000
MAX_NUMBERS = 40
MAX_DIGITS = 30


class Refusal(MwpError):
    """A text that gets no answer, with the quantities that were read from it, if any."""

    def __init__(self, code: str, message: str, quantities: tuple[Quantity, ...] = ()) -> None:
        super().__init__(code, message)
        self.quantities = quantities


def admit(text: str) -> Problem:
    """Read a problem in either language, or raise `Refusal`."""
    plain = without_markup(text[:MAX_WITH_MARKUP]).text  # anything longer is refused next
    language = detect_language(text[:MAX_WITH_MARKUP])
    spelled_out = max(len(plain), len(unicodedata.normalize("NFKC", plain)))  # one ligature may spell 18 letters
    length = len(text) if len(text) > MAX_WITH_MARKUP else spelled_out
    if length > MAX_CHARACTERS[language]:
        limits = f"{MAX_CHARACTERS['zh']:,} for Chinese and {MAX_CHARACTERS['en']:,} for English"
        message = f"The text has {length:,} characters; the limit is {limits}, or {MAX_WITH_MARKUP:,} with its HTML."
        raise Refusal("text_too_long", message)

    problem = read_problem(text, language)
    quantities = problem.quantities
    if not quantities and not any(problem.pieces):
        raise Refusal("empty_text", "The text is empty.")
    if any(sum(map(str.isdigit, quantity.text)) > MAX_DIGITS for quantity in quantities):
        # The quantities stay behind: Python can neither print nor round a number of any length.
        raise Refusal("number_too_long", f"A number is too long; the limit is {MAX_DIGITS} digits.")
    if name := foreign_language(plain):
        message = f"The text seems to be in {name}; only Chinese and English are supported."
        raise Refusal("unsupported_language", message, quantities)
    if cause := unsupported_cause(problem):
        raise Refusal("unsupported_question", cause, quantities)
    if not quantities:
        raise Refusal("no_numbers", "The text has no numbers; a problem needs at least one.")
    if len(quantities) > MAX_NUMBERS:
        message = f"The text has {len(quantities)} numbers; the limit is {MAX_NUMBERS}."
        raise Refusal("too_many_numbers", message, quantities)
    return problem
