from dataclasses import replace

import pytest

from mwp.algebra.tree import leaves
from mwp.corpus.augmentation.copies import AugmentSettings, augment
from mwp.corpus.sources.align import unstated
from mwp.errors import MwpError

MIXED = AugmentSettings(share=40, respell=0.5, idle=0.5, label=0.2)
IDLE = AugmentSettings(share=200, respell=0, idle=1, label=0)


@pytest.fixture
def rows(example):
    return [
        example("小明带了80元，书包打0.8出售，原价60元．他买书包后还剩多少元．", "80-60*0.8"),
        example("ida had 12 plums . she ate 3 / 4 of them . how many are left ?", "12-12*3/4", id=2),
    ]


def test_copies_keep_their_equation_and_its_operands(rows):
    for row in rows:
        copies = augment([row], MIXED, 0)
        assert len({copy.id for copy in copies}) == len(copies) > 35
        for copy in copies:
            assert copy.id.startswith(f"{row.id}~") and copy.equation == row.equation
            assert not unstated(copy.equation, copy.problem)


def test_numbers_are_respelled_as_people_type_them(rows):
    texts = " ".join(copy.problem.text for copy in augment(rows, MIXED, 0))
    assert all(typed in texts for typed in ("打八折", "。", "twelve plums", "3/4", "left?"))


def test_only_sound_training_rows_are_copied(example):
    rows = [example("Add 3 and 5.", "3+5", split=split) for split in ("valid", "test")]
    assert augment([*rows, example("Add 3 and 5.", "3+")], MIXED, 0) == []


def test_a_rows_copies_depend_only_on_the_seed(rows):
    both = augment(rows, MIXED, 0)
    assert both == augment(rows[:1], MIXED, 0) + augment(rows[1:], MIXED, 0)
    assert both != augment(rows, MIXED, 1)


def test_share_is_the_mean_number_of_copies(rows):
    many = [replace(rows[0], id=str(index)) for index in range(400)]
    assert 90 < len(augment(many, replace(MIXED, share=0.3), 0)) < 150


def test_an_idle_number_is_never_one_that_the_equation_uses(example):
    row = example("Lee watches a film for 3 hours. How many minutes is that?", "3*60")
    for copy in augment([row], IDLE, 0):
        values = [quantity.value for quantity in copy.problem.quantities if quantity.kind != "article"]
        assert len(values) > 1
        assert [value for value in values if value in {leaf.value for leaf in leaves(row.equation)}] == [3]


def test_someone_else_gets_the_same_things_only_where_the_question_leaves_them_out(example):
    def rivals(question):
        copies = augment([example(f"Lee has 30 cards. Lee buys 4 more. {question}", "30+4")], IDLE, 0)
        texts = (copy.problem.text for copy in copies)
        return sum(text.count("cards") > 2 and "A " not in text for text in texts)

    assert rivals("How many cards does Lee have?")
    assert not rivals("How many cards are there?")


def test_a_label_adds_no_quantity(rows):
    for row in rows:
        copies = augment([row], AugmentSettings(share=30, respell=0, idle=0, label=1), 0)
        assert {len(copy.problem.quantities) for copy in copies} == {len(row.problem.quantities)}


def test_a_chance_above_one_is_refused():
    with pytest.raises(MwpError, match="from 0 to 1"):
        replace(MIXED, idle=50)
