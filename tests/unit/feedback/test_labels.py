import pytest

from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix
from mwp.algebra.tree import Number, map_leaves
from mwp.feedback.labels import answer_text, shown_label
from mwp.inference.answering import Asked, answers_to
from mwp.text.admission import admit


@pytest.mark.parametrize(
    ("text", "label", "answer"),
    [
        ("27个苹果，每6个装一盒，可以装几盒，还剩几个？", "remainder(27, 6)", "4 R 3"),
        ("一本书18元，小雨有50元，买3本够吗？", "50 >= 18 * 3", "no"),
        ("一本书18元，小雨有60元，买3本够吗？", "60 >= 18 * 3", "yes"),
        ("A film starts at 11:20 p.m. and lasts 75 minutes. When does it end?", "23:20 + 75", "0:35"),
        ("A lesson runs from 9:15 to 10:00. How many minutes is that?", "10:00 - 9:15", "45"),
        ("A bag has 8 red and 12 blue beads. What is the ratio of red to blue?", "ratio(8, 12)", "2:3"),
        ("Mina has 12 shells. Raj has 15 shells. Who has more?", "most(15, 12)", "Raj"),
        ("Mina has 12 shells. Raj has 15 shells. Who has fewer?", "least(15, 12)", "Mina"),
    ],
)
def test_the_parts_of_a_solution_give_back_the_tree_that_was_answered(text, label, answer):
    problem = admit(text)
    stated = {Number(one.value): Number.at(one, one.value) for one in problem.quantities}
    (shown,) = answers_to(Asked(problem), map_leaves(parse_expression(label), stated.__getitem__))
    part = {"form": shown.form, "value": shown.value, "equation": to_infix(shown.equation)}
    assert shown_label(text, [part], part["equation"]) == label
    assert answer_text(text, label) == answer
