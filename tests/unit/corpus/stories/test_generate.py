from fractions import Fraction
from itertools import islice

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.tree import Rounding, leaves, nodes
from mwp.corpus.stories.generate import draw_stories, generate_stories
from mwp.corpus.stories.library import load_library
from mwp.text.problem import LANGUAGES

CONSTANTS = set(map(Fraction, ["1", "2", "3", "4", "5", "7", "10", "12", "24", "60", "100", "180", "1000", "3.14"]))


@pytest.fixture(scope="module", params=LANGUAGES)
def examples(request):
    return generate_stories(request.param, 1500, "train", seed=1, unanswerable_share=0.1)


def test_every_operand_is_in_the_text_or_is_a_common_constant(examples):
    for example in examples:
        if example.equation:
            read = {quantity.value for quantity in example.problem.quantities}
            assert {leaf.value for leaf in leaves(example.equation)} <= read | CONSTANTS, example.problem.text


def test_answers_are_positive_and_only_the_root_is_rounded(examples):
    for equation in filter(None, (example.equation for example in examples)):
        assert evaluate(equation) > 0
        assert not any(isinstance(node, Rounding) for node in list(nodes(equation))[1:])


def test_no_notation_is_left_in_a_text(examples):
    assert not [each.problem.text for each in examples if set(each.problem.text) & set("{}[]()<>|#~_*")]


def test_the_count_and_the_unanswerable_share_are_kept(examples):
    assert len({example.id for example in examples}) == 1500
    assert 110 < sum(example.equation is None for example in examples) < 190


def test_texts_differ_in_more_than_their_numbers(examples):
    assert len({example.problem.twin_key for example in examples}) > 0.97 * len(examples)


def test_the_seed_decides_the_stories():
    first, again, other = (generate_stories("en", 50, "train", seed, 0.1) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reader_loses_few_stories(language):
    stories = islice(draw_stories(language, "valid", 3, 0), 600)
    lost = sum(not needed <= {each.value for each in problem.quantities} for _, problem, _, needed in stories)
    assert lost <= 6


@pytest.mark.parametrize(("language", "wording"), [("en", "What does the bill come to"), ("zh", "家里放着")])
def test_only_validation_has_the_held_out_situations_and_wordings(language, wording):
    held_out = tuple(f"-{each.name}" for each in load_library(language).situations if each.held_out)
    for split in ("train", "valid"):
        examples = generate_stories(language, 800, split, seed=2, unanswerable_share=0)
        assert any(example.id.endswith(held_out) for example in examples) == (split == "valid")
        assert any(wording in example.problem.text for example in examples) == (split == "valid")


@pytest.mark.parametrize(("language", "question", "whole"), [("en", "hat percent", 100), ("zh", "百分之几", 1)])
def test_a_percentage_is_points_in_english_and_a_ratio_in_chinese(language, question, whole):
    examples = generate_stories(language, 1500, "train", seed=4, unanswerable_share=0)
    answers = [evaluate(each.equation) for each in examples if question in each.problem.text]
    assert answers
    assert all(Fraction(whole, 100) < answer < whole for answer in answers)
