import re

import pytest

from tests.stand_in import solution

PENS = "Ann had 36 red pens and lost 9. How many pens does Ann have left?"


def test_it_has_a_sentence_for_each_step_in_the_words_of_the_text_and_then_the_answer():
    assert solution(PENS, "36 - 9").explanation == [
        "Take 9 from 36 red pens: 36 − 9 = 27 pens.",
        "Answer: Ann has 27 pens left.",
    ]
    assert solution("买3支笔，每支4元，付20元，找回多少元？", "20 - 3 * 4").explanation == [
        "用3支笔乘4元：3 × 4 = 12（元）。",
        "从20元里减去12元：20 − 12 = 8（元）。",
        "答：找回8元。",
    ]


@pytest.mark.parametrize(
    ("text", "tree", "said"),
    [
        ("A rope is 3 m long. 40 cm are cut off. How many cm are left?", "3 - 40", "3 m = 300 cm"),
        ("A film lasts 1 hour 35 minutes. How many minutes is that?", "95", "1 hour 35 minutes = 95 minutes"),
        ("一本书120页，看了2/5，看了多少页？", "120 * 0.4", "求120页的2/5：120 × 2/5 = 48（页）"),
        ("A van seats 7. How many vans do 45 people need?", "ceil(45 / 7)", "Round up to a whole number: 7 vans"),
        ("有27元，每本4元，最多能买几本？", "floor(27 / 4)", "用去尾法取整数，得6本"),
        ("50 eggs go into boxes of 12. How many eggs are left over?", "mod(50, 12)", "50 ÷ 12 = 4 R 2"),
        ("27个苹果，每6个装一盒，可以装几盒，还剩几个？", "remainder(27, 6)", "答：可以装4盒，还剩3个。"),
        ("A match starts at 2:50 p.m. and lasts 75 minutes. When does it end?", "14:50 + 75", "that is 4:05 p.m."),
        ("A bus leaves at 23:30 and takes 50 minutes. When does it arrive?", "23:30 + 50", "that is 12:20 a.m."),
        ("A fair runs from 11:00 to 2:00. How many minutes is that?", "2:00 - 11:00", "to 2:00 is 180 minutes"),
        ("两车分别每12分钟和18分钟发一班，至少过多少分钟同时发车？", "lcm(12, 18)", "最小公倍数是36分钟"),
        ("A square has sides of 5 cm. What is its area?", "5 ^ 2", "5² = 25"),
        ("A square covers 8 square metres. How long is a side?", "8 ^ (1 / 2)", "√8 ≈ 2.83"),
        ("Share 10 kg among 3 bags. How many kg in each, to the nearest tenth?", "10 / 3", "nearest tenth: 3.3 kg"),
        ("3/4 + 1/6 = ?", "3 / 4 + 1 / 6", "Add 3/4 and 1/6: 3/4 + 1/6 = 11/12."),
        ("Of 40 fish, 16 are carp. What percent are carp?", "16 / 40", "0.4 = 40%"),
        ("A bag has 8 red and 12 blue beads. What is the ratio of red to blue?", "ratio(8, 12)", "8 : 12 = 2 : 3"),
        ("一本书18元，小雨有50元，买3本够吗？", "50 >= 18 * 3", "50 < 54。 答：不够。"),
        ("Al has 4 caps, Bo has 9 and Cy has 6. Who has most?", "most(most(4, 9), 6)", "9 > 6 > 4. Answer: Bo."),
        ("每包6张，7包有多少张？A. 13 B. 36 C. 42 D. 48", "6 * 7", "6 × 7 = 42（张）。 答：选C。"),
    ],
)
def test_every_form_and_operation_is_in_a_pupils_notation(text, tree, said):
    told = " ".join(solution(text, tree).explanation)
    assert said in told
    assert not re.search(r"ceil|floor|\bmod\b|gcd|lcm|[\^*]| / ", told)


def test_no_unit_is_guessed():
    boys = solution("There are 30 boys and 4 teams of 6 girls. How many more boys than girls?", "30 - 4 * 6")
    assert boys.explanation[0].endswith("4 × 6 = 24.")
    riders = solution("A train has 312 on board and 85 leave. What is the new total?", "312 - 85")
    assert riders.explanation == ["Take 85 from 312: 312 − 85 = 227.", "Answer: 227."]


def test_a_later_part_does_not_repeat_an_earlier_one():
    text = "A box holds 6 rows of 8 plums. a) How many plums? b) How many plums are left if 15 are eaten?"
    _, second, answer = solution(text, "6 * 8", "#1 - 15").explanation
    assert ("48 − 15 = 33 plums" in second, answer) == (True, "Answer: 48 plums; 33 plums.")
