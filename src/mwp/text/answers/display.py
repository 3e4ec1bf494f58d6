"""An answer as a pupil writes it. Whatever is shown here can be read back."""

from dataclasses import replace
from fractions import Fraction

from mwp.algebra.answers import HALF_DAY, Answer
from mwp.algebra.evaluate import Value
from mwp.algebra.render import decimal_places, format_value
from mwp.text.answers.yes_no import chinese_replies
from mwp.text.problem import Language
from mwp.text.question import display
from mwp.text.units.table import unit_named


def show(answer: Answer, language: Language, *, fraction: bool = False, question: str = "") -> str:
    """27本, $4.50, "4 boxes, 3 left over", 4:05 p.m. `fraction` asks for 1/4, and the `question` 够吗 for 够."""
    if answer.form == "yes-no":
        return chinese_replies(question)[answer.label == "no"] if language == "zh" else answer.label.capitalize()
    if answer.label or answer.number is None or answer.form == "ratio":
        return answer.value
    if answer.form == "clock":
        if language == "zh":
            return answer.value
        dial = replace(answer, number=(answer.number - 60) % HALF_DAY + 60).value
        return dial if answer.either_half else f"{dial} {'a.m.' if answer.number < HALF_DAY else 'p.m.'}"
    amount = _amount(answer.number, answer.unit, language, fraction)
    if answer.form == "remainder":
        unit = answer.left_over_unit if language == "zh" or unit_named(answer.left_over_unit) else ""
        left_over = display(format_value(answer.left_over), unit, language)
        return f"{amount}……{left_over}" if language == "zh" else f"{amount}, {left_over} left over"
    return amount


def _amount(value: Value, unit: str, language: Language, fraction: bool) -> str:
    if isinstance(value, Fraction) and fraction and value.denominator <= 1000:
        return display(str(value), unit, language)
    simple = isinstance(value, Fraction) and value.denominator <= 100 and unit not in ("%", "$")
    if simple or (isinstance(value, Fraction) and decimal_places(value, 6) is not None):
        return display(format_value(value), unit, language)
    return "≈" + display(f"{float(value):.2f}" if abs(float(value)) >= 1 else f"{float(value):.3g}", unit, language)
