"""A row as a model is taught it and as the store keeps it, whether it was voted on or came from a bank."""

from dataclasses import dataclass, field

from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix
from mwp.banks.equations import gives, read_supplied
from mwp.errors import MwpError
from mwp.feedback.corrections import admit_storable
from mwp.feedback.labels import answer_text
from mwp.text.answers import read_answers


@dataclass(frozen=True, slots=True)
class TaughtRow:
    text: str
    equation: str  # a label; empty where there is only a `key`
    key: str = ""
    bank: bool = False
    place: str = field(default="", compare=False)  # its file and row, while it comes straight from a bank


def bank_row(text: str, equation: str, key: str, place: str = "") -> TaughtRow:
    """Raises `MwpError` if the row cannot be read, or its equation misses its key."""
    problem = admit_storable(text, key)
    answers = read_answers(key, problem) if key else ()
    if not equation:
        return TaughtRow(text, "", key, True, place)
    tree = read_supplied(equation, problem, answers)
    if answers and not gives(tree, answers, problem):
        raise MwpError("wrong_key", f"The equation gives {answer_text(text, to_infix(tree))}, but the key is {key}.")
    parse_expression(label := to_infix(tree))  # joined steps can grow past the parser's limits
    return TaughtRow(text, label, "", True, place)
