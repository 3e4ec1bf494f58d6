import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix
from mwp.text.admission import admit
from mwp.text.answers import read_answers
from tests.stand_in import solution, solver_proposing

VANS = "50 pupils, 8 to a van. How many vans are needed?"


@pytest.mark.parametrize(
    ("text", "trees", "values"),
    [
        ("Some ducks swam off, and 9 of 23 stayed. How many swam off?", ["23 - 9"], ["14"]),
        ("Ines read 14 pages, 5 fewer than Raj. How many did Raj read?", ["14 + 5"], ["19"]),
        ("买3支笔，每支4元，付20元，找回多少元？", ["20 - 3 * 4"], ["8"]),
        (
            "Tickets cost $8, or $5 for a child. 2 adults and 3 children pay with $50. What is the change?",
            ["50 - 2 * 8 - 3 * 5"],
            ["19"],
        ),
        ("Five days brought 12, 9, 15, 7 and 11 letters. How many came in all?", ["12 + 9 + 15 + 7 + 11"], ["54"]),
        ("Class 4 has 12 girls, 15 boys and 3 hamsters. How many pupils are there?", ["12 + 15"], ["27"]),
        ("A film lasts 1 hour 35 minutes. How many minutes is that?", ["95"], ["95"]),
        ("一本书120页，看了2/5，还剩多少页？", ["120 * (1 - 0.4)"], ["72"]),
        ("4 taps fill a tank in 6 hours. How long do 3 taps take?", ["4 * 6 / 3"], ["8"]),
        ("A square has a perimeter of 36 cm. What is its area?", ["(36 / 4) ^ 2"], ["81"]),
        ("50 eggs go into boxes of 12. How many eggs are left over?", ["mod(50, 12)"], ["2"]),
        ("27个苹果，每6个装一盒，可以装几盒，还剩几个？", ["remainder(27, 6)"], ["4 R 3"]),
        ("A match starts at 2:50 p.m. and lasts 75 minutes. When does it end?", ["14:50 + 75"], ["16:05"]),
        (
            "Two buses leave together, one every 12 minutes and one every 18. After how many minutes do they next?",
            ["lcm(12, 18)"],
            ["36"],
        ),
        ("A bag has 8 red and 12 blue beads. What is the ratio of red to blue?", ["ratio(8, 12)"], ["2:3"]),
        ("一本书18元，小雨有50元，买3本够吗？", ["50 >= 18 * 3"], ["no"]),
        (
            "A box holds 6 rows of 8 plums. a) How many plums? b) How many are left if 15 are eaten?",
            ["6 * 8", "#1 - 15"],
            ["48", "33"],
        ),
        ("鸡兔同笼，共10个头、28只脚。鸡和兔各有几只？", ["(10 * 4 - 28) / (4 - 2); 10 - #1"], ["6", "4"]),
        ("7 packs hold 6 cards each. How many cards? A. 13 B. 36 C. 42 D. 48", ["7 * 6"], ["C"]),
        (
            "Mina has 3 bags of 4 figs. Raj has 15 figs. Who has fewer, and by how many?",
            ["least(3 * 4, 15); 15 - 3 * 4"],
            ["Mina", "3"],
        ),
        ("小丁摘了16个梨，小冬摘了12个。谁摘得多？", ["most(16, 12)"], ["小丁"]),
        ("甲工程队3天修24米，乙工程队5天修35米。哪个队快？", ["most(24 / 3, 35 / 5)"], ["甲工程队"]),
        ("南街店3本24元，北街店5本35元。哪家店贵？", ["most(24 / 3, 35 / 5)"], ["南街店"]),
        ("甲店3本24元，乙店5本35元。哪家店贵？", ["most(24 / 3, 35 / 5)"], ["甲店"]),
    ],
)
def test_the_right_tree_gives_each_kind_its_values(text, trees, values):
    found = solution(text, *trees)
    assert [part.value for part in found.parts] == values
    assert (found.equation, found.unit) == (found.parts[0].equation, found.parts[0].unit)
    assert found.answer == float(evaluate(parse_expression(found.equation)))


@pytest.mark.parametrize(
    ("text", "tree", "equation", "display"),
    [
        ("A rope is 3 m long. Sam cuts off 40 cm. How many cm are left?", "3 - 40", "3 * 100 - 40", "260 cm"),
        ("A rope is 3 m long. Sam cuts off 40 cm. How many metres are left?", "3 - 40", "3 - 40 / 100", "2.6 metres"),
        ("A rope is 3 m long. Sam cuts off 40 cm. What is left?", "3 - 40", "3 * 100 - 40", "260 cm"),
        ("A film lasts 1 hour 35 minutes. How many minutes is that?", "95", "1 * 60 + 35", "95 minutes"),
        ("小明每分钟走80米，2小时走多少千米？", "80 * 2", "80 * 2 * 60 / 1000", "9.6千米"),
        ("Figs cost $3 per kg. How much do 500 g cost?", "3 * 500", "3 * 500 / 1000", "$1.50"),
        ("Jo has 3 quarters and 2 dimes. How many cents is that?", "3 + 2", "3 * 25 + 2 * 10", "95 cents"),
        ("Jo has 3 quarters and 2 dimes. How many coins is that?", "3 + 2", "3 + 2", "5 coins"),
        ("Jo has 9 quarters and 2 dimes. How many more quarters than dimes?", "9 - 2", "9 - 2", "7 quarters"),
        ("On a map, 1 cm stands for 5 km. A road on it is 7 cm. How far is that?", "7 * 5", "7 * 5", "35"),
        ("图上2厘米表示实际40米，这幅图的比例尺是多少？", "2 / 40", "2 / 40 / 100", "1:2000"),
        ("从上午8时一直干到下午3时，干了多少小时？", "15:00 - 8:00", "(15 * 60 - 8 * 60) / 60", "7小时"),
        ("一块砖重500克，6块有多重？（结果用千克表示）", "500 * 6", "500 * 6 / 1000", "3千克"),
        ("A plank is 4 ft long. Jo saws off 15 in. How many inches are left?", "4 - 15", "4 * 12 - 15", "33 inches"),
        ("一根绳长3米，剪去40厘米，还剩多少？（用米作单位）", "3 - 40", "3 - 40 / 100", "2.6米"),
        ("Al sleeps 6 hours on each of 2 days. How much sleep is that?", "6 * 2", "6 * 2", "12"),
        ("A trip takes 3 days and then 5 more hours. How many hours is that?", "3 + 5", "3 * 24 + 5", "77 hours"),
        ("Al reads 9 pages a day, on weekdays. How many pages is that in a week?", "9 * 5", "9 * 5", "45 pages"),
        ("A town is 3 decades old. How many years is that?", "3", "3 * 10", "30 years"),
        ("Al works 8 hours a day for 5 days. How many hours is that?", "8 * 5", "8 * 5", "40 hours"),
        ("How many 40 cm pieces can be cut from 3 m of tape?", "floor(3 / 40)", "floor(3 / 40 * 100)", "7 pieces"),
        (
            "A shift runs from 11:00 to 2:00. How many hours is it?",
            "2:00 - 11:00",
            "(2 * 60 + 720 - 11 * 60) / 60",
            "3 hours",
        ),
        (
            "A train leaves at 23:30 and takes 2 hours. When does it arrive?",
            "23:30 + 2",
            "mod(23 * 60 + 30 + 2 * 60, 1440)",
            "1:30 a.m.",
        ),
        (
            "27 figs go 6 to a box. How many boxes are filled and how many figs are left?",
            "remainder(27, 6)",
            "floor(27 / 6)",
            "4 boxes, 3 left over",
        ),
        (
            "3 share $10. How much does each get, to the nearest cent?",
            "10 / 3",
            "floor(10 / 3 * 100 + 0.5) / 100",
            "$3.33",
        ),
        ("347人和128人一共约有多少人？（精确到十位）", "347 + 128", "floor((347 + 128) / 10 + 0.5) * 10", "480人"),
        ("每张7角，买3张要多少钱？A、10角 B、21元 C、21角", "7 * 3", "7 * 3", "C"),
    ],
)
def test_units_and_rounding_show_in_the_equation(text, tree, equation, display):
    found = solution(text, tree)
    assert (found.equation, found.display) == (equation, display)


@pytest.mark.parametrize(
    ("text", "tree", "answer"),
    [
        ("A film lasts 3 hours. How many minutes is that?", "3 * 60", 180),
        ("A train runs at 72 km/h. How many metres does it cover in 10 seconds?", "72 * 1000 / 3600 * 10", 200),
        ("A train 250 m long runs at 90 km/h. When has it passed a pole?", "250 / (90 / 3.6)", 10),
        (
            "Al works 6 hours per day on Monday and Friday, for $120 per week. What is that in dollars per hour?",
            "120 / (6 * 2)",
            10,
        ),
        ("A foot has 12 inches. How many inches are 5 feet?", "12 * 5", 60),
    ],
)
def test_a_model_that_writes_its_own_factors_has_no_unit_converted_twice(text, tree, answer):
    assert solution(text, tree, rounds=False).answer == answer


@pytest.mark.parametrize(
    ("text", "tree", "display"),
    [
        ("85个鸡蛋，每托装30个，能装满几托，还余几个？", "remainder(85, 30)", "2……25个"),
        ("一根绳长3米，每40厘米剪一段，可以剪几段，还剩多少米？", "remainder(3, 40)", "7段……0.2米"),
        ("原价200元，现价150元，便宜了多少元，降低了百分之几？", "200 - 150; #1 / 200", "50元；25%"),
        ("A $200 coat is now $150. How much is saved, and what percent is that?", "200 - 150; #1 / 200", "$50; 25%"),
        (
            "Cars cost $5. How many cars do $38 buy and how much money is left?",
            "remainder(38, 5)",
            "7 cars, $3 left over",
        ),
        ("How many weeks and days are 45 days?", "remainder(45, 7)", "6 weeks, 3 days left over"),
        (
            "How many 30 cm strips come from 2 m, and how many cm are left?",
            "remainder(2, 30)",
            "6 strips, 20 cm left over",
        ),
        ("4 children share 35. How many does each get, and how many are left?", "remainder(35, 4)", "8, 3 left over"),
        ("Of 10 animals, 6 lay eggs. How many hens and how many cows are there?", "6; 10 - #1", "6 hens; 4 cows"),
        ("A farm has 6 hens and 4 cows. How many hens and cows are there in all?", "6 + 4", "10"),
        ("A card is 8 cm by 5 cm. Find its perimeter in cm and its area.", "(8 + 5) * 2; 8 * 5", "26 cm; 40"),
    ],
)
def test_each_value_has_the_unit_that_its_own_clause_asks_for(text, tree, display):
    found = solution(text, tree)
    assert (found.display, found.warnings) == (display, [])
    assert [one.value for one in read_answers(display, admit(text))] == [part.value for part in found.parts]


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("电影8:30开始，放映90分钟，几时结束？A.9时 B.10时 C.11时", "8:30 + 90"),
        ("A show starts at 1:30 pm and lasts 90 minutes. When does it end? A. 2 o'clock B. 3 o'clock", "13:30 + 90"),
        ("原有四只瓢虫，现在有十只，爬来了（ ）只。A．十四 B．六 C．五", "10 - 4"),
        ("3 friends share $10. How much does each get? A. $3.50 B. $3.33 C. $4", "10 / 3"),
        ("What is 3 shared among 24? A. 0.13 B. 0.125 C. 8", "3 / 24"),
    ],
)
def test_an_option_is_matched_however_it_is_typed(text, tree):
    assert solution(text, tree).display == "B"


@pytest.mark.parametrize("tree", ["ratio(8 ^ 0.5, 3)", "gcd(8 ^ 0.5, 3)", "lcm(3, 8 ^ 0.5)", "mod(8, 0)", "#2 + 8"])
def test_a_tree_that_means_nothing_is_no_solution(tree):
    assert solution("Tiles have areas of 8 and 3. How do their sides compare?", tree).error.code == "no_solution"


def test_a_model_that_can_round_is_not_overruled_by_the_wording():
    assert solution(VANS, "50 / 8").equation == "50 / 8"


def test_the_confidence_is_that_of_every_part_being_right():
    found = solution(
        "Al has 6 bags of 8 figs. How many figs? How many after eating 5?", "6 * 8", "#1 - 5", log_probability=-0.7
    )
    assert found.confidence == pytest.approx(found.parts[0].confidence * found.parts[1].confidence, abs=1e-3)
    assert found.confidence == pytest.approx(0.25, abs=0.01)
    assert found.steps == ["6 * 8 = 48", "48 - 5 = 43"]


def test_an_answer_that_is_no_option_is_doubted():
    found = solution("7 packs hold 6 cards each. How many cards? A. 13 B. 36 C. 48", "7 * 6", log_probability=-0.1)
    assert (found.parts[0].form, found.answer) == ("number", 42)
    assert found.confidence < 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Look at the chart. How many more chose cats than 12?", "figure"),
        ("如图，求阴影部分的面积。", "figure"),
        ("Draw a rectangle that is 4 cm by 3 cm.", "drawing"),
        ("Prove that the sum of 2 odd numbers is even.", "proof"),
        ("求函数y=3x²+2x在x=1处的导数。", "higher mathematics"),
    ],
)
def test_a_question_that_no_form_answers_is_declined_with_its_cause(text, cause):
    found = solver_proposing({}).solve(text)
    assert (found.error.code, found.parts, found.answer) == ("unsupported_question", [], None)
    assert cause in found.error.message


def test_a_figure_is_missed_only_where_the_text_does_not_do():
    text = "The rectangle shown is 8 cm by 5 cm. What is its area?"
    assert solution(text, "8 * 5").answer == 40
    assert solution(text, "8 * 5", log_probability=-2).error.code == "unsupported_question"


@pytest.mark.parametrize(
    ("text", "proposed", "shown", "display"),
    [
        ("What percent of 40 is 10?", "10 / 40", "10 / 40 * 100", "25%"),
        ("What percent of 40 is 10?", "10 / 40 * 100", "10 / 40 * 100", "25%"),
        ("What percent of 400 is 2?", "2 / 400 * 100", "2 / 400 * 100", "0.5%"),
        ("What percent of 40 is 60?", "60 / 40", "60 / 40 * 100", "150%"),
        ("What percent of 100 is 30?", "30 / 100", "30 / 100 * 100", "30%"),
        ("What percent of 100 is 30?", "30 / 100 * 100", "30 / 100 * 100", "30%"),
        ("30% of the cats are grey. What percent are not grey?", "100 - 30", "100 - 30", "70%"),
        ("30% of the cats are grey. What percent are not grey?", "1 - 30%", "(1 - 30%) * 100", "70%"),
        ("10是40的百分之几？", "10 / 40", "10 / 40 * 100", "25%"),
        ("10是40的百分之几？", "10 / 40 * 100", "10 / 40 * 100", "25%"),
        ("30是100的百分之几？", "30 / 100", "30 / 100 * 100", "30%"),
        ("60是8的百分之几？", "60 / 8", "60 / 8 * 100", "750%"),
        ("What percent of 2 is 10?", "10 / 2", "10 / 2 * 100", "500%"),
        ("What percent of 100 is 150?", "150 / 100", "150 / 100 * 100", "150%"),
        ("What percent of 100 is 1?", "1 / 100 * 100", "1 / 100 * 100", "1%"),
        ("100人中有30人是女生，女生占百分之几？", "30 / 100 * 100", "30 / 100 * 100", "30%"),
        ("100是400的百分之几？", "100 / 400", "100 / 400 * 100", "25%"),
        ("A price rises 1%. What percent of the old price is it?", "1 + 1%", "(1 + 1%) * 100", "101%"),
        ("A share rose from 20 to 35. By how many percent did it rise?", "35 - 20", "35 - 20", "15%"),
        ("一辆车12万元，买3辆要多少元？", "12 * 3", "120000 * 3", "360000元"),
        ("一辆车12万元，买3辆要多少万元？", "12 * 3", "12 * 3", "36万元"),
        ("一辆车12万元，保险5000元，一共多少万元？", "12 + 5000", "(120000 + 5000) / 10000", "12.5万元"),
        ("每月存5000元，一年存多少万元？", "5000 * 12", "5000 * 12 / 10000", "6万元"),
        ("3000万人，每人捐20元，共多少亿元？", "3000 * 20 / 10000", "3000 * 20 / 10000", "6亿元"),
        ("有5000吨，又运来3000千克，共多少万吨？", "5000 + 3000", "(5000 + 3000 / 1000) / 10000", "0.5003万吨"),
        ("每天来6000人，5天来多少万人？", "6000 * 5", "6000 * 5 / 10000", "3万人"),
        ("每天来6000人，5天来多少万人？", "6000 * 5 / 10000", "6000 * 5 / 10000", "3万人"),
        ("一辆车12万元，买3辆要多少钱？", "12 * 3", "12 * 3", "36万元"),
        ("一本书8元5角，付了10元，应找回多少元？", "10 - 8", "10 - 8.5", "1.5元"),
        ("一本书8元5角，买2本要多少元？", "(8 + 5 / 10) * 2", "(8 + 5 / 10) * 2", "17元"),
        ("Kim has three dozen eggs and uses 5. How many eggs are left?", "3 - 5", "36 - 5", "31 eggs"),
        ("Kim has three dozen eggs and uses 5. How many eggs are left?", "3 * 12 - 5", "3 * 12 - 5", "31 eggs"),
        (VANS, "50 / 8", "ceil(50 / 8)", "7 vans"),
        (VANS.replace("50", "48"), "48 / 8", "48 / 8", "6 vans"),
        ("50 pupils, 8 to a van. How many full vans are there?", "50 / 8", "floor(50 / 8)", "6 vans"),
        ("有50人，每辆车坐8人，至少需要多少辆车？", "50 / 8", "ceil(50 / 8)", "7辆"),
        ("A rope of 50 meters is cut in 8 parts. How many meters is each?", "50 / 8", "50 / 8", "6.25 meters"),
    ],
)
def test_the_equation_shows_the_percent_or_the_rounding(text, proposed, shown, display):
    found = solution(text, proposed, rounds=False)
    assert (found.equation, found.display) == (to_infix(parse_expression(shown)), display)
    assert found.answer == float(evaluate(parse_expression(found.equation)))


@pytest.mark.parametrize(
    ("text", "equation", "codes"),
    [
        ("Ann has 9 pens and loses 4. How many pens are left?", "9 - 4", []),
        ("Ann has 9 pens and loses 4. How many pens are left?", "4 - 9", ["negative_count"]),
        ("Ann has 9 pens and loses 4. How many pens are left?", "9 / 4", ["fractional_count"]),
        ("Ann has 9 pens and loses 4.", "9 - 4", ["no_question"]),
    ],
)
def test_a_doubtful_answer_is_kept_with_a_warning(text, equation, codes):
    found = solution(text, equation)
    assert [warning.code for warning in found.warnings] == codes
    assert found.equation == equation


def test_an_irrational_answer_is_exact_and_shown_as_approximate():
    found = solution("A square has an area of 8. What is its side?", "8 ^ 0.5")
    assert (found.exact, found.display) == ("2*sqrt(2)", "≈2.83")
