"""A row as a model is taught it and as the store keeps it, whether it was voted on or came from a bank."""

from dataclasses import dataclass, field

from mwp.algebra.forms import answers_of
from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix
from mwp.algebra.tree import Rounding, is_arithmetic
from mwp.banks.equations import gives, read_supplied
from mwp.banks.keys import read_key
from mwp.errors import MwpError
from mwp.feedback.corrections import admit_storable
from mwp.feedback.labels import answer_text
from mwp.text.answers import agree, read_answers
from mwp.text.question import read_question
from mwp.text.symbols import ROUNDINGS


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
    answers, number = (read_answers(key, problem), read_key(key, text)) if key else ((), None)
    if not equation:
        return TaughtRow(text, "", key, True, place)
    tree = read_supplied(equation)
    if number and not gives(tree, number, read_question(problem)):
        raise MwpError("wrong_key", f"The equation gives {answer_text(text, to_infix(tree))}, but the key is {key}.")
    if answers and is_arithmetic(tree) and not agree(answers_of(tree), answers):  # 50 / 8, for 7 vans
        rounded = (Rounding(function, tree) for function in ROUNDINGS)
        tree = next((one for one in rounded if agree(answers_of(one), answers)), tree)
    parse_expression(label := to_infix(tree))  # joined steps can grow past the parser's limits
    return TaughtRow(text, label, "", True, place)
