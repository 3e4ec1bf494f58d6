"""A sentence for each step of a working.

A result has a unit only where that follows: from the question, from a conversion, or from the sum that it is in.
"""

from fractions import Fraction

from mwp.algebra.answers import DAY, HALF_DAY
from mwp.algebra.evaluate import Value, apply, evaluate
from mwp.algebra.tree import Binary, Expr, Number, Rounding
from mwp.teaching.explanation.amounts import Amount, figure, is_measure, stated, time_of_day
from mwp.teaching.explanation.conversions import constant_factor, converted_unit, measures_in
from mwp.teaching.explanation.notation import operation, rounded_to_places
from mwp.teaching.explanation.wording import MINUTES, PLACES, REMAINDER, STEPS
from mwp.text.problem import Problem
from mwp.text.question import Question

_KEEP_UNIT = ("+", "-", "max", "min", "gcd", "lcm")


class Steps:
    def __init__(self, problem: Problem, question: Question, sentences: dict[tuple[str, ...], str]) -> None:
        self.problem, self.language, self._question = problem, problem.language, question
        self._sentences = sentences  # by their figures, so that a later part does not repeat an earlier one's working

    def say(self, name: str, left: Amount, right: Amount, working: str) -> None:
        words = {"a": left.said(self.language), "b": right.said(self.language), "sum": working}
        sentence = STEPS[self.language][name].format_map(words).replace("m..", "m.")
        self._sentences.setdefault((name, left.figure, right.figure), sentence)

    def visit(self, node: Expr, unit: str = "", *, asked: bool = False) -> Amount:
        """`unit` is that of the sum that the node goes into, or the one that is `asked` for."""
        if isinstance(node, Number):
            return self._leaf(node)
        if rounded := rounded_to_places(node, self._question.places):
            before = self.visit(rounded, unit, asked=asked)
            after = Amount(value := evaluate(node), figure(value), unit or before.unit)
            place = Amount(0.0, PLACES[self.language][self._question.places or 0])
            self.say("places", before, place, after.said(self.language))
            return after
        if isinstance(node, Rounding):
            return self._rounding(node, unit)
        assert isinstance(node, Binary)
        inner = (unit or self._unit_beside(node)) if node.operator in _KEEP_UNIT else ""
        left = self.visit(node.left, inner)
        if node.operator == "^":  # the 1/2 of a root is no step
            right = Amount(power := evaluate(node.right), figure(power, fraction=True))
        else:
            right = self.visit(node.right, inner)
        value = apply(node.operator, left.value, right.value)
        if (left.clock or right.clock) and node.operator in ("+", "-", "mod"):
            return self._timed(node, left, right, value)
        if (factor := constant_factor(node)) and (changed := self._restated(left, factor, value, unit)):
            return changed
        result = self._result(value, left, right, self._unit_of(node, left, right, unit, asked))
        if node.operator == "mod":
            self.divide(left, right, "mod")
        else:
            self.say(*operation(node.operator, left, right, result, self.language))
        return result

    def divide(self, left: Amount, right: Amount, name: str = "/") -> None:
        """With a remainder."""
        shares, rest = divmod(left.value, right.value)
        result = REMAINDER[self.language].format(int(shares), figure(rest)) if rest else int(shares)
        self.say(name, left, right, f"{left.figure} ÷ {right.figure} = {result}")

    def _leaf(self, leaf: Number) -> Amount:
        amount = stated(leaf, self.problem)
        if leaf.quantity and leaf.quantity.kind == "mixed" and leaf.value == leaf.quantity.value:
            self.say("convert", amount, amount, f"{leaf.quantity.text} = {amount.said(self.language)}")
        return amount

    def _rounding(self, node: Rounding, unit: str) -> Amount:
        operand, result = node.operand, Amount(value := evaluate(node), figure(value), unit)
        if isinstance(operand, Binary) and operand.operator == "/":
            left, right = self.visit(operand.left), self.visit(operand.right)
            self.divide(left, right)
            before = Amount(share := left.value / right.value, figure(share))
        else:
            before = self.visit(operand)
        if before.value != value:
            self.say(node.function, before, result, result.said(self.language))
        return result

    def _timed(self, node: Binary, left: Amount, right: Amount, value: Value) -> Amount:
        if left.clock and right.clock:
            gap = Amount(value, figure(value), MINUTES[self.language])
            self.say("between", left, right, gap.said(self.language))
            return gap
        time, lapse = (left, right) if left.clock else (right, left)
        if isinstance(node.right, Number) and not node.right.quantity and lapse.value in (DAY, HALF_DAY):
            return time._replace(value=value)  # the hands have gone round
        result = time_of_day(value, self.problem)
        lapse = Amount(lapse.value, lapse.figure, MINUTES[self.language])
        self.say("later" if node.operator == "+" else "earlier", time, lapse, result.figure)
        return result

    def _restated(self, before: Amount, factor: Fraction, value: Value, unit: str) -> Amount | None:
        """The same amount as a percentage, or in another unit."""
        if unit == "%" and factor == 100:
            name = "percent"
        elif is_measure(before.unit):
            name, unit = "convert", converted_unit(before.unit, factor, measures_in(self.problem, self._question.unit))
        else:
            return None
        if not unit:
            return None
        after = Amount(value, figure(value), unit)
        self.say(name, before, after, f"{before.said(self.language)} = {after.said(self.language)}")
        return after

    def _unit_beside(self, node: Binary) -> str:
        """That of a sum's stated term, where its other term has still to be worked out."""
        numbers = [term for term in (node.left, node.right) if isinstance(term, Number)]
        return stated(numbers[0], self.problem).unit if len(numbers) == 1 else ""

    def _unit_of(self, node: Binary, left: Amount, right: Amount, outer: str, asked: bool) -> str:
        if node.operator in ("gcd", "lcm") and not is_measure(left.unit):  # no factor of roses is a bouquet
            return ""
        if asked:
            return outer
        if node.operator in _KEEP_UNIT and left.unit and left.unit == right.unit:
            return left.unit
        # Boys less girls is a number of boys, but the girls are not.
        return outer if is_measure(outer) or outer in (left.unit, right.unit) else ""

    def _result(self, value: Value, left: Amount, right: Amount, unit: str) -> Amount:
        """Pupils carry on in fractions once they have met one."""
        figures = left.figure + right.figure
        fraction = self._question.fraction or ("/" in figures and "." not in figures and unit != "$")
        return Amount(value, figure(value, fraction=fraction), unit)
