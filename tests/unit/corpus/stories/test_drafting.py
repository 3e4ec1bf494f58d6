from random import Random

import pytest
import sympy

from mwp.algebra.tree import Binary, Number, Rounding
from mwp.corpus.stories.drafting import Drafter
from mwp.corpus.stories.library import load_library
from mwp.corpus.stories.wording import MARK
from mwp.text.problem import LANGUAGES


def symbolic(expr, meanings):
    if isinstance(expr, Binary):
        left, right = symbolic(expr.left, meanings), symbolic(expr.right, meanings)
        return {"+": left + right, "-": left - right, "*": left * right, "/": left / right}[expr.operator]
    if isinstance(expr, Rounding):
        return symbolic(expr.operand, meanings)
    return sympy.Rational(expr.value) if isinstance(expr, Number) else meanings[expr.name]


def is_answerable(situation, story):
    """By sympy: whether the unknown stays still under every small change that keeps the stated numbers."""
    meanings = {name: sympy.Symbol(name) for name in situation.pools}
    point = {symbol: sympy.Rational(story.values[name]) for name, symbol in meanings.items()}
    for relation in situation.formulas:
        meanings[relation.variable] = symbolic(relation.formula, meanings)
    rows = [meanings[name] for name in (*story.draft.values, story.plan.unknown)]
    slopes = sympy.Matrix(rows).jacobian(list(point)).subs(point)
    return slopes.rank() == slopes[:-1, :].rank()


def drafted(language, flaw, count):
    library, rng = load_library(language), Random(5)
    drafter = Drafter(library, rng, held_out=False)
    pairs = [(each, drafter.story(each, flaw)) for each in rng.choices(library.situations, k=count)]
    return [(situation, story) for situation, story in pairs if story]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("flaw", [None, "missing_datum"])
def test_a_story_is_unanswerable_exactly_when_a_datum_was_dropped(language, flaw):
    answerable = {is_answerable(situation, story) for situation, story in drafted(language, flaw, 80)}
    assert answerable == {flaw is None}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_stated_number_is_told_once_and_differs_from_the_others(language):
    for _, story in drafted(language, None, 500):
        draft = story.draft
        marks = MARK.findall(" ".join([*draft.clauses, draft.question]))
        assert sorted(mark for mark in marks if mark in draft.values) == sorted(draft.values), draft
        assert len(set(draft.values.values())) == len(draft.values)
        assert story.plan.unknown not in draft.values
