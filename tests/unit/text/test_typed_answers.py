"""Answers as teachers and pupils type them."""

import random
from fractions import Fraction

import pytest

from mwp.algebra.answers import Answer
from mwp.text.admission import detect_language
from mwp.text.answers import UnreadableAnswer, agree, read_answers, show
from mwp.text.reader import read_problem

BOOKS = "A shelf holds 36 books. 9 are borrowed. How many books are left?"
PENS = "每盒有12支笔，5盒有多少支？"
PLUMS = "A box holds 6 rows of 8 plums. a) How many plums? b) How many are left if 15 are eaten?"
CAGE = "鸡兔同笼，共10个头、28只脚。鸡和兔各有几只？"
CARDS = "7 packs hold 6 cards each. How many cards? A. 13 B. 36 C. 42 D. 48"
ENOUGH, AFFORD = "一本书18元，小雨有50元，买3本够吗？", "Ben has $20. A book costs $14. Can he buy it?"
SHOPS, FIGS = "甲店每本8元，乙店每本9元，哪家便宜？", "Mina has 7 figs and Raj has 5. Who has more?"


def read(typed, text=BOOKS):
    return read_answers(typed, read_problem(text, detect_language(text)))


def values(typed, text=BOOKS):
    return "; ".join(answer.value for answer in read(typed, text))


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        ("12", ["12本", "12(本)", "十二", "１２", "12 cm²", "12 cm<sup>2</sup>", "x=12", "twelve", "12.", "**12**"]),
        (
            "27",
            ["答：还剩27本。", "36-9=27(本)", "27 (36 - 9)", "The answer is 27.", "After lending 9, he has 27 left."],
        ),
        (
            "27",
            ["4×9=36，36-9=27", "36 - 9 = 27. So 27 books are left.", r"$27 \text{ books}$", "<b>27</b>&nbsp;books"],
        ),
        ("3/4", ["3/4", "((3)/(4))", r"$\frac{3}{4}$", "¾", "&frac34;", "3/4 (0.75)", "3/4=0.75", "0,75", "四分之三"]),
        ("11/4", ["2((3)/(4))", r"2\frac{3}{4}", "2 3/4 cups", "2(3/4)", "2又3/4", "2<sup>3</sup>/<sub>4</sub>"]),
        ("1/6", [r"0.1\overline{6}", "0.16̇", r"0.1\dot{6}", "0.1(6)", "0.1666...", "1/6 or 0.167"]),
        ("1/7", ["0.1̇42857̇", r"0.\dot{1}4285\dot{7}"]),
        ("1200", ["$1,200", "1\u00a0200", "1.2e3", "1{,}200", r"\$1200", "1.2 thousand"]),
        ("-5", ["-$5", "'-5", "−5", r"\frac{-10}{2}"]),
        ("4 R 3", ["4r3", "4 boxes, 3 left over", "27÷6=4(盒)……3(个)", "商4余3", "4, remainder 3", r"4 \cdots 3"]),
    ],
)
def test_spellings_of_one_value(value, spellings):
    assert {spelling: values(spelling) for spelling in spellings} == dict.fromkeys(spellings, value)


@pytest.mark.parametrize(
    ("text", "value", "spellings"),
    [
        (PENS, "60", ["答：5盒有60支。", "5盒有60支", "解：12×5＝60（支），答：5盒有60支。"]),
        (PLUMS, "48; 33", ["48; 33", "48, 33", "48,33", "a) 48 b) 33", "(1) 48\n(2) 33", "①48 ②33", "48 and 33"]),
        (PLUMS, "48; 33", ["a) 6 x 8 = 48 b) 48 - 15 = 33", "6×8=48, 48-15=33", r"\boxed{48} and \boxed{33}"]),
        (CAGE, "6; 4", ["鸡6只，兔4只", "x=6,y=4", "6、4", "答：鸡有6只，兔有4只。", "6和4", "6 4"]),
        (CARDS, "C", ["C", "c", "(C)", "C. 42", "选C", "Ｃ", "Answer: C", "42", "42 cards", "C (42)"]),
        (CARDS, "41", ["41"]),
        ("Is 7 more than 5? A. No B. Yes", "B", ["Yes", "B"]),
        (ENOUGH, "no", ["不够", "否", "答：他带的钱不够。", "不够，还差4元", "18×3=54（元），54>50，不够。", "×"]),
        (AFFORD, "yes", ["Yes", "yes, he has $6 left.", "Y", "True", "He can."]),
        ("有50元，一本书18元，买3本够吗？还差多少元？", "no; 4", ["不够，还差4元", "不够；4"]),
        ("男生3人，女生10人，男生与女生的比是多少？", "3:10", ["3:10", "3∶10", "3比10", "答：男生与女生的比是3：10。"]),
        ("边长分别是6厘米和8厘米，求两个正方形的面积比。", "9:16", ["9:16"]),
        ("It is 2:50. What is the time in 20 minutes?", "3:10", ["3:10", "It is 3:10.", "ten past three"]),
        ("7时20分出发，走40分钟，几时到？", "8:00", ["8时", "8点", "8:00", "上午8时"]),
        ("从8:00到12:30，经过多长时间？", "270", ["4小时30分", "4时30分"]),
    ],
)
def test_the_problem_settles_what_is_meant(text, value, spellings):
    assert {spelling: values(spelling, text) for spelling in spellings} == dict.fromkeys(spellings, value)


@pytest.mark.parametrize(
    ("text", "name", "same", "others"),
    [
        (SHOPS, "甲店", ["甲", "答：甲店便宜。", "甲店比乙店便宜"], ["乙店", "乙店比甲店便宜"]),
        (FIGS, "Mina", ["mina", "Mina has more than Raj.", "Mina has 2 more"], ["Raj", "Raj has more than Mina"]),
        ("Shop A asks $5 and shop B asks $6. Which is cheaper?", "Shop A", ["A", "shop A"], ["B", "Shop B"]),
        ("Class 1 has 30 pupils and Class 2 has 28. Which is larger?", "Class 1", ["Class 1"], ["Class 2"]),
    ],
)
def test_names(text, name, same, others):
    agreeing = [typed for typed in same + others if agree(read(typed, text), [Answer("name", Fraction(1), name)])]
    assert agreeing == same


@pytest.mark.parametrize(
    "typed",
    ["", "B", "see above", "略", "3或4", "2π", "3x", "√2", "3-4", "4-Mar", "3月4日", "2024-03-04 00:00:00", "3/4/2024",
     "#DIV/0!", "5/0", "9^9^9^9", "9" * 31, "1 " * 1001, "1\ufffd"],
)  # fmt: skip
def test_refuses_what_is_no_answer(typed):
    with pytest.raises(UnreadableAnswer):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "number", "unit", "text", "agrees"),
    [
        ("3.33", "10/3", "", BOOKS, True),
        ("3.34", "10/3", "", BOOKS, False),
        ("0.13", "1/8", "", BOOKS, True),
        ("3.3", "10/3", "", BOOKS, False),
        ("约3.3米", "10/3", "", BOOKS, True),
        ("3.33 m", "1000/3", "cm", BOOKS, True),
        ("3.3", "10/3", "", "Give 10 over 3 to the nearest tenth.", True),
        ("3", "10/3", "", "得数保留整数", True),
        ("3", "10/3", "", "Ann runs around a round pond.", False),
        ("3", "10/3", "", "每天节约3吨水，小明和同学约好去公园。", False),
        ("33.3%", "100/3", "%", BOOKS, True),
        ("0.25", "25", "%", BOOKS, True),
        ("25%", "1/4", "%", BOOKS, False),
        ("25", "1/4", "", BOOKS, False),
        ("0.0009", "0.0004", "", BOOKS, False),
        ("0.0001", "0.00006", "", BOOKS, False),
        ("3元5角", "3.5", "元", PENS, True),
        ("50 cents", "0.5", "$", BOOKS, True),
        ("12万元", "12", "元", "一支笔4元，3支多少元？", False),
        ("12万", "12", "", "一支笔4元，3支呢？", False),
        ("12万元", "120000", "元", "一辆车4万元，3辆多少元？", True),
        ("12万元", "12", "万元", "一辆车4万元，3辆多少万元？", True),
        ("120000元", "12", "万元", "一辆车4万元，3辆多少万元？", True),
        ("12元", "12", "万元", "一辆车4万元，3辆多少万元？", False),
        ("12", "12", "万元", "一辆车4万元，3辆多少万元？", True),
        ("12万元", "12", "", "一辆车4万元，3辆呢？", True),
        ("12 million", "12", "$", "A pen costs $4. How much do 3 cost?", False),
        ("$12 million", "12", "$", "A jet costs $4 million. What do 3 cost, in millions?", True),
        ("$12 million", "12000000", "$", "A jet costs $4 million. What do 3 cost?", True),
    ],
)
def test_rounding_units_and_scale_words(typed, number, unit, text, agrees):
    assert agree(read(typed, text), [Answer("number", Fraction(number), unit=unit)]) is agrees


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("买3本够吗？", "够", "不够"),
        ("15根够不够？", "够", "不够"),
        ("能否按期交货？", "能", "不能"),
        ("装了9吨货，可以过桥吗？", "可以", "不可以"),
        ("有6个箱子，装得下吗？", "装得下", "装不下"),
        ("他能跑5圈，是否达标？", "是", "否"),
    ],
)
def test_a_chinese_reply_repeats_the_question_and_reads_back(question, yes, no):
    for label, word in {"yes": yes, "no": no}.items():
        assert show(Answer("yes-no", None, label), "zh", question=question) == word
        assert values(word, question) == read_answers(word)[0].value == label


@pytest.mark.parametrize("text", [BOOKS, PLUMS, CARDS, ENOUGH, SHOPS])
def test_any_text_is_read_or_is_refused(text):
    rng, count = random.Random(0), 0
    for _ in range(400):
        try:
            answers = read("".join(rng.choices("0123456789 .,/%-=():;$re万分之本^²或…", k=rng.randint(1, 7))), text)
        except UnreadableAnswer:
            continue
        count += 1
        assert agree(answers, answers)
    assert count > 80
