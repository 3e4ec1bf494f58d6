"""Keys of every form, against a solver that knows the right trees. A bare sum needs none."""

import pytest

from mwp.banks.findings import examine
from tests.stand_in import solver_proposing

KEYS = [
    ("What is 23 ÷ 5? Give the quotient and the remainder.", "remainder(23, 5)", "4 R 3", True),
    ("31÷7＝（ ）……（ ）", "remainder(31, 7)", "4……3", True),
    ("What is 47 ÷ 9? Give the quotient and the remainder.", "remainder(47, 9)", "5 remainder 4", False),
    ("A film starts at 15:20 and lasts 45 minutes. At what time does it end?", "15:20 + 45", "16:05", True),
    ("A train leaves at 11:00 am and travels for 3 hours. What time does it arrive?", "11:00 + 3", "2:00 p.m.", True),
    ("A bus leaves at 7:40 and the trip takes 35 minutes. At what time does it arrive?", "7:40 + 35", "8:05", False),
    (
        "A bag has 4 red balls and 6 blue balls. What is the ratio of red balls to blue balls?",
        "ratio(4, 6)",
        "2:3",
        True,
    ),
    ("男生有20人，女生有25人，男生与女生人数的比是多少？", "ratio(20, 25)", "4∶5", True),
    ("A class has 15 boys and 10 girls. What is the ratio of boys to girls?", "ratio(15, 10)", "2 : 3", False),
    ("A box holds 12 pens. How many pens are in 5 boxes? A) 17 B) 50 C) 60 D) 72", "12 * 5", "C", True),
    ("书架上有36本书，借走了9本，还剩多少本？ A．45 B．25 C．4 D．27", "36 - 9", "D", True),
    (
        "Amy has 20 stickers and gives away 6. How many stickers does she have left? A) 26 B) 14 C) 12 D) 120",
        "20 - 6",
        "D",
        False,
    ),
    ("Ben has $20. A book costs $14. Does he have enough money to buy it?", "20 >= 14", "Yes", True),
    ("小明有50元，一个书包45元，他的钱够吗？", "50 >= 45", "够", True),
    ("Ann has $10. A toy costs $13. Does she have enough money to buy it?", "10 >= 13", "Yes", False),
    ("每盒有12支笔，5盒有多少支？", "12 * 5", "答：5盒有60支。", True),
    ("树上有24只鸟，飞走了8只，还剩多少只？", "24 - 8", "解：24－8＝16（只），答：还剩16只。", True),
    ("每排有8把椅子，6排有多少把？", "8 * 6", "答：6排有42把。", False),
    ("A crate holds 15 melons. How many melons are in 3 crates?", "15 * 3", "$\\boxed{45}$", True),
    ("What percent of 40 is 10?", "10 / 40", "25\\%", True),
    ("1/5 - 3/5", "", "\\frac{-2}{5}", True),
    ("1 ÷ 3", "", "0.\\overline{3}", True),
    ("7÷9＝", "", "0.7̇", True),
    ("1 ÷ 6", "", "0.\\overline{16}", False),
    (
        "Mia reads for 50 minutes and then for 45 more minutes. How many minutes does she read in all?",
        "50 + 45",
        "1 hour 35 minutes",
        True,
    ),
    (
        "A bag weighs 1.2 kg and a box weighs 2.3 kg. How many kg do they weigh together?",
        "1.2 + 2.3",
        "3 kg 500 g",
        True,
    ),
    (
        "One song lasts 100 seconds and another lasts 40 seconds. How many seconds do they last in all?",
        "100 + 40",
        "1 min 40 s",
        False,
    ),
    ("1/8 + 5/8", "", "3/4 or 0.75", True),
    ("7÷2＝", "", "3.5或7/2", True),
    ("1/2 + 1/5", "", "2/5 or 0.4", False),
    ("A pen costs $2.50. How much do 3 pens cost?", "2.5 * 3", "\\(7.5\\)", True),
    ("A shelf holds 36 books. 9 are borrowed. How many books are left?", "36 - 9", "<p>27</p>", True),
    ("What is 1/4 + 1/4?", "", "&frac12;", True),
    (
        "A shelf holds 36 books. 9 are borrowed. How many books are left?",
        "36 - 9",
        "There are 36-9=<<36-9=27>>27 books left.\n#### 27",
        True,
    ),
    ("A shelf holds 36 books. 9 are borrowed. How many books are left?", "36 - 9", "Add 9 to 36.\n#### 45", False),
    ("A pen costs $2.50. How much do 3 pens cost?", "2.5 * 3", "7,5", True),
    ("7 ÷ 2", "", "3 R 1", True),
    ("7 ÷ 2", "", "3 R 2", False),
    ("一支笔4元，3支多少元？", "4 * 3", "12万元", False),
    ("一辆车4万元，3辆多少万元？", "4 * 3", "12万元", True),
    ("A pen costs $4. How much do 3 pens cost?", "4 * 3", "12 million", False),
    ("A jet costs $4 million. How many million dollars do 3 jets cost?", "4 * 3", "12 million", True),
    ("Mina has 7 figs. Raj has 5 figs. Who has more?", "most(7, 5)", "Mina has more.", True),
    ("Mina has 7 figs. Raj has 5 figs. Who has more?", "most(7, 5)", "Raj", False),
]
PLUMS = "A box holds 6 rows of 8 plums. a) How many plums? b) How many are left if 15 are eaten?"


@pytest.fixture(scope="module")
def finding():
    solver = solver_proposing({text: [tree] for text, tree, *_ in KEYS if tree} | {PLUMS: ["6 * 8", "#1 - 15"]})
    return lambda text, key: examine(solver, solver.rank_many([text])[0], key, "")


@pytest.mark.parametrize(("text", "key", "agrees"), [(text, key, agrees) for text, _, key, agrees in KEYS])
def test_a_key_is_read_and_compared(finding, text, key, agrees):
    found = finding(text, key)
    assert not found.fault
    assert found.comparison in (["agrees"] if agrees else ["differs", "miscalculated"])


@pytest.mark.parametrize(
    ("key", "comparison", "questions"),
    [("a) 48 b) 33", "agrees", 2), ("48; 34", "differs", 2), ("33", "other_form", 0), ("48; 4 R 3", "other_form", 0)],
)
def test_each_question_is_weighed_against_its_own_part_of_the_key(finding, key, comparison, questions):
    found = finding(PLUMS, key)
    assert (found.comparison, len(found.evidence), found.model_equation) == (comparison, questions, "6 * 8; 6 * 8 - 15")
