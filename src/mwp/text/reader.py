"""The one reader that ingest and serving share, so that a model meets in use what it met in training."""

from mwp.text.folding import fold
from mwp.text.labels import without_labels
from mwp.text.numbers import chinese, english
from mwp.text.pieces import normalise
from mwp.text.problem import Language, Problem, Quantity
from mwp.text.units import unit_between

_GRAMMARS = {"zh": chinese.grammar, "en": english.grammar}


def read_problem(text: str, language: Language) -> Problem:
    """Find the quantities of any text and normalise the rest. Refusing a text is the job of `admit`."""
    folded = without_labels(fold(text, language))
    found = list(_GRAMMARS[language]().scan(folded.text))

    stretches = []
    done, residue = 0, ""
    for start, end, reading in found:
        stretches.append(residue + folded.text[done:start])
        done, residue = end, reading.residue
    stretches.append(residue + folded.text[done:])

    quantities = []
    for (start, end, reading), before, after in zip(found, stretches, stretches[1:], strict=False):
        span = folded.span(start, end)
        if reading.kind == "multiple" and language == "en" and reading.residue != "dollars":
            after = after.removeprefix(reading.residue)
        unit = "" if reading.kind in ("percent", "tenths") else unit_between(before, after, language)
        quantities.append(Quantity(text[slice(*span)], reading.value, span, reading.kind, unit, reading.parts))
    return Problem(text, language, tuple(quantities), normalise(stretches, language))
