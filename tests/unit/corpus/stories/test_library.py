"""Checks of the data files, over every situation."""

import re
from fractions import Fraction
from random import Random

import pytest

from mwp.algebra.render import to_infix
from mwp.algebra.tree import Number, Symbol, leaves
from mwp.corpus.stories.drafting import Drafter
from mwp.corpus.stories.library import load_library
from mwp.corpus.stories.numbers import SCALES, draw_values
from mwp.corpus.stories.relations import compute
from mwp.text.problem import LANGUAGES


@pytest.fixture(params=LANGUAGES)
def library(request):
    return load_library(request.param)


def test_every_derived_equation_gives_back_the_value_that_the_formulas_gave(library):
    rng = Random(0)
    for situation in library.situations:
        draws = (
            draw_values(situation.pools, situation.formulas, scale, rng, places=situation.places) for scale in SCALES
        )
        values = next(filter(None, draws))
        for plan in situation.plans:
            given = {name: values[name] for name in plan.given}
            assert compute(plan.equation, given) == values[plan.unknown], (
                situation.name,
                to_infix(plan.equation),
            )


def test_every_question_has_a_plan_that_does_not_state_its_answer(library):
    for situation in library.situations:
        assert {plan.unknown for plan in situation.plans} == set(situation.questions), situation.name
        assert not any(Symbol(plan.unknown) in leaves(plan.equation) for plan in situation.plans)


def test_formulas_use_only_common_constants(library):
    common = {1, 2, 3, 4, 5, 6, 7, 10, 12, 24, 60, 100, 180, 360, 1000, Fraction("3.14"), Fraction("0.5")}
    equations = [plan.equation for situation in library.situations for plan in situation.plans]
    assert {leaf.value for each in equations for leaf in leaves(each) if isinstance(leaf, Number)} <= common


def test_wordings_name_real_variables_and_roles_that_each_scene_can_fill(library):
    for situation in library.situations:
        groups = (*situation.facts.values(), *situation.questions.values(), situation.opening, situation.idle)
        wordings = [wording for group in groups for wording in group]
        variables = {*situation.pools, *(formula.variable for formula in situation.formulas)}
        assert all(wording.variables <= variables for wording in wordings), situation.name
        roles = set(re.findall(r"\{([a-z]+)(\d?)[.}]", "".join(wording.pattern for wording in wordings)))
        for row in (row for scene in situation.scenes for row in library.scenes[scene]):
            for column in {column for column, _ in roles}:
                needed = sum(other == column for other, _ in roles)
                assert len(set(row.get(column, ()))) >= needed, (situation.name, column)


def test_every_situation_can_be_told(library):
    drafter = Drafter(library, Random(0), held_out=False)
    assert not [each.name for each in library.situations if not any(drafter.story(each) for _ in range(30))]
