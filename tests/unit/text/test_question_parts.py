import pytest

from mwp.text.admission import admit
from mwp.text.question.parts import MAX_QUESTIONS, split_questions


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Al has 6 bags of 8. a) How many in all? b) How many after 5 go?", 2),
        ("Al has 6 bags of 8. (i) Find the total. (ii) Find half of it.", 2),
        ("每盒6个。（1）8盒有多少个（2）30个装几盒（3）9盒呢", 3),
        ("每盒6个。①8盒有多少个？②30个装几盒？", 2),
        ("Al has 9 and Bo has 5. Who has more? How many more?", 2),
        ("Al has 9 and Bo has 5. Who has more? How do you know?", 1),
        ("Al has 9 figs and eats 5. How many are left? Give your answer in figs.", 1),
        ("三（1）班有46人，三（2）班有53人，共多少人？", 1),
        ("每张8元，6个人带50元，够不够？（ ）", 1),
        ("电影7:20开始，放了50分钟。什么时间结束？（用“几时几分”回答）", 1),
    ],
)
def test_a_problem_splits_at_each_question_that_wants_a_value(text, count):
    assert len(split_questions(admit(text))) == count


def test_a_question_sees_none_of_the_later_numbers():
    first, second = split_questions(admit("Al has 6 bags of 8. a) How many in all? b) How many after 5 go?"))
    assert [[one.value for one in problem.quantities] for problem in (first, second)] == [[6, 8], [6, 8, 5]]


def test_the_number_of_questions_is_bounded():
    assert len(split_questions(admit("Al has 6 figs. " + "How many? " * 150))) == MAX_QUESTIONS


@pytest.mark.parametrize(
    "options",
    [
        "A. 13 B. 36 C. 42",
        "(A) 13 (B) 36 (C) 42",
        "a) 13 b) 36 c) 42",
        "\nA) 13\nB) 36\nC) 42\n",
        "A、13 B、36 C、42",
        "Ａ．13　Ｂ．36　Ｃ．42",
        "A 13 B 36 C 42",
        "[A] 13, [B] 36, [C] 42",
    ],
)
def test_options_are_no_data_however_they_are_typed(options):
    problem = admit(f"7 packs hold 6 cards each. How many cards? {options}")
    assert [(one.letter, one.text) for one in problem.options] == [("A", "13"), ("B", "36"), ("C", "42")]
    assert [one.value for one in problem.quantities] == [7, 6]


def test_labelled_parts_are_no_options():
    assert not admit("A square has 4 cm sides. Find: a) the area b) the perimeter c) the diagonal").options
