import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from mwp.text.admission import detect_language
from mwp.text.question import read_question
from mwp.text.reader import read_problem

CASES, READINGS = (
    [json.loads(line) for line in Path(__file__).with_name(name).read_bytes().splitlines()]
    for name in ("quantities.jsonl", "reading.jsonl")
)


def read(text):
    return read_problem(text, detect_language(text))


def as_the_model_sees(text):
    problem = read(text)
    return problem.pieces, [(quantity.value, quantity.kind, quantity.parts) for quantity in problem.quantities]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_finds_the_quantities_and_nothing_but_articles_besides(case):
    found = {quantity.value for quantity in read(case["text"]).quantities if quantity.kind != "article"}
    assert found == set(map(Fraction, case["has"]))
    assert not {quantity.value for quantity in read(case["text"]).quantities} & set(map(Fraction, case["lacks"]))


@pytest.mark.parametrize("case", [case for case in READINGS if "values" in case], ids=lambda case: case["kind"])
def test_reads_each_kind_of_spelling(case):
    found = [quantity.value for quantity in read(case["text"]).quantities if quantity.kind != "article"]
    assert found == list(map(Fraction, case["values"]))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("用去(1/6)，又用去1(1/2)米，再用去一又二分之一米", "1/6 3/2 3/2"),
        ("打对折，九五折，85折，八点五折，半价，增产二成，三成半", "1/2 .95 .85 .85 1/2 .2 .35"),
        ("两块五，3元5角6分，一元零五分，8角", "2.5 3.56 1.05 8"),
        ("一亿二千万人，3千万吨，一点五亿，两万五千米，六千五个", "120000000 30000000 150000000 25000 6500"),
        ("四十五千米，一百二十千克，一千千米，零点五米", "45 120 1000 .5"),
        ("一打铅笔，半打鸡蛋，一年半，半小时，两倍", "12 6 3/2 1/2 2"),
        ("百分之三点五，百分之12.5，5‰", ".035 .125 .005"),
        ("气温是-3℃，负五，3-5天", "-3 -5 3 5"),
        ("一个数的三倍加五等于十七", "3 5 17"),
        ("从一楼到六楼，第十棵树，第3天", "1 6 10 3"),
        ("分别是120，150，180和1,200", "120 150 180 1200"),
        ("上午发车46班，下午发车8班", "46 8"),
        ("边长5²，共3㎡", "5 2 3"),
        ("星期三，三(1)班和四年级二班在六一儿童节画四边形，十分高兴", ""),
        ("第二天，上半年，半径，两位数，三四个，百货，零件，4月份，A4纸，绳子对折，两车相遇", ""),
        ("a hundred and five pens, twenty one thousand three hundred and six cups", "105 21306"),
        ("between two hundred and three hundred; one point five", "200 300 1.5"),
        ("two million five hundred thousand, half a million, $5k", "2500000 500000 5000"),
        ("an hour and a half, two and a half dozen, 2 and a half miles", "3/2 30 5/2"),
        ("two-thirds, a quarter of it, 2/3rds, 5 hundredths", "2/3 1/4 2/3 1/20"),
        ("two thousand a hundred and six, one hundred zero", "2106 100 0"),
        ("three quarters and two dimes", "3 2"),
        ("he had 12 and 1/3 of them broke", "12 1/3"),
        ("double it, then it tripled", "2 3"),
        ("on 12/25/2020, or 1/0", "12 25 2020 1 0"),
        ("x -3, 5 - 3, from -2 to minus 7, 10 minus 4", "3 5 3 -2 -7 10 4"),
        ("the numbers 4 , 314 and rs . 1 , 200 and 5 , 000", "4 314 1200 5000"),
        ("A third friend in 5th grade often sees a 3D film on the twenty-fifth with someone.", ""),
        ("Count in threes, fours or sevens, every fifth day, but not the tens digit.", "3 4 7 5"),
        ("The first page has 4, the second page 5 and the third page 6.", "4 5 6"),
        ("It takes an hour a week, from noon.", "720"),
        ("By noon she had 5 and sold ten to five friends.", "5 10 5"),
        ("What time is twenty to five, ten past six, half past 3 or 8 o'clock?", "280 370 210 480"),
        ("How long is it from five to nine, or from 7 until 10 in the evening?", "5 9 1140 1320"),
        ("It began at 13 40 and ends at six thirty, when the clock strikes ten. How long?", "820 390 600"),
        ("10时整，九点整，下午4点15，11点48，清晨四点", "600 540 975 708 240"),
        ("七小时二十分，一年零三个月，一岁零八个月，一刻钟，三小时，得了九十分", "440 15 20 15 3 90"),
        ("一小时，一周，多一点，3时行了120千米，三点一四", "3 120 3.14"),
        ("从前数第五，从后数第三，第二天，第三组", "5 3"),
        ("两周零三天", "17"),
        ("张三买票，每张三元，大的一张三百元", "3 300"),
        ("钟刚敲过8点，再过42分钟是几点？", "480 42"),
        (r"$1\,200$ pens, \(2\dfrac{1}{4}\) cups, $$\tfrac12$$ and ¹⁄₃ of $30^\circ$", "1200 9/4 1/2 1/3 30"),
        ("It was twelve degrees below zero, then 3°C below 0, then 5 below zero.", "-12 -3 -5"),
        ("海拔-155米，从-3~5度，3度-5度", "-155 -3 5 3 5"),
        ("It is $-8, then negative £4, and $10 - $3 or $5-$6.", "-8 -4 10 3 5 6"),
        ("zero point oh five, one point twenty-five, three twenty-fifths", ".05 1.25 3/25"),
        ("a mile and three quarters, 2 dollars and a quarter", "7/4 2"),
        ("€3.5m, $4b, 2bn stars, a 5k run, a 3m rope", "3500000 4000000000 2000000000 5 3"),
        ("R1 200, 1 250 000 ants, 4\u202f500 ml cans, 2 500 kg of rice", "1200 1250000 4500 2500"),
        ("3 500 ml bottles, 2 100-page books, on day 1 250 came", "3 500 2 100 1 250"),
        ("Scores: 120 150 180, or 7\n300, or 4 125/1000", "120 150 180 7 300 4.125"),
        (r"$6.4 \times 10^{3}$ km, 5 x 10⁻² g and 1E6 ants", "6400 .05 1000000"),
        ("身高1米75，妹妹一米二，存了4百5，面积是20米2，长3米8。", "1.75 1.2 450 20 2 3.8"),
        ("叁佰零伍圆，拾贰元，廿五个，三萬隻；队伍在陆地拾到", "305 12 25 30000"),
        ("2023.6.21买了4.5千克", "4.5"),
        ("on the twelfth floor, fourth from the back, the second floor", "12 4 2"),
        ("one hundred five-dollar bills, one hundred twenty-five pens, twenty five years", "100 5 125 25"),
        (
            r"$0.1\dot{6}$, $0.\dot1 4\dot2$, 0.5̇, 0.2727…, 0.45 recurring, 3.14159…",
            "1/6 142/999 5/9 3/11 5/11 3.14159",
        ),
        ("twenty-\nfive pens, nine-\nty cups, two-\nthirds, a hun-\ndred", "25 90 2/3 100"),
        ("It costs $ 3 . 50 each . He has 12 . 5 kg are sold .", "3.5 12 5"),
        ("It holds 2,5 kg, or 1,25 and costs €1.200,50.", "2.5 1.25 1200.5"),
        ("Add 0,125 to it.", ".125"),
        ("x = 2,5", "2 5"),
        ("The numbers 2,5 and 7 and the point (0,4).", "2 5 7 0 4"),
        ("They take 24 , 6,12 days, or 2,5,8 days.", "24 6 12 2 5 8"),
        ("单价是5,3千克多少元", "5 3"),
        ("<style>p{margin:4px}</style><table><tr><td>3</td><td>400</td></tr></table><!-- 9 -->", "3 400"),
        ("<p>2<sup>1</sup>&frasl;<sub>2</sub> m<sup>2</sup>, the 3<sup>rd</sup>, 1&nbsp;200</p>", "5/2 3 1200"),
        ("<p>If 3 < x and x<b or 7>y, R&D has 5</p>", "3 7 5"),
    ],
)
def test_values(text, values):
    assert [quantity.value for quantity in read(text).quantities] == [Fraction(v) for v in values.split()]


@pytest.mark.parametrize(
    ("text", "typed", "kind", "parts", "unit"),
    [
        ("It is 25 % off.", "25 %", "percent", "25", ""),
        ("It is 33 1/3% off.", "33 1/3%", "percent", "100/3 33 1 3", ""),
        ("Add 2¼ cups.", "2¼", "fraction", "2 1 4", "cups"),
        ("Add half of it.", "half", "fraction", "", ""),
        ("Buy three dozen eggs.", "three dozen", "multiple", "3", "eggs"),
        ("It costs $ 4.50.", "4.50", "decimal", "", "$"),
        ("It costs R28.", "28", "integer", "", "R"),
        ("It costs 5¢.", "5", "integer", "", "¢"),
        ("Wait a quarter of an hour.", "a quarter", "fraction", "", "hour"),
        ("It lasts 1 hour 35 minutes.", "1 hour 35 minutes", "mixed", "1 35", "minutes"),
        ("It is -$35.", "-$35", "integer", "35", "$"),
        ("<p>It has <b>3</b><b>6</b>&nbsp;books.</p>", "3</b><b>6", "integer", "", "books"),
        ("It was −5 degrees.", "−5", "integer", "5", "degrees"),
        ("产值 １２０ 万 元", "１２０ 万", "multiple", "120", "元"),
        ("每本3元5角", "3元5角", "multiple", "3 5", "元"),
        ("长$\\frac{3}{4}$千米", "\\frac{3}{4}", "fraction", "3 4", "千米"),
    ],
)
def test_describes_a_quantity(text, typed, kind, parts, unit):
    (quantity,) = read(text).quantities
    assert (quantity.text, quantity.kind, quantity.unit) == (typed, kind, unit)
    assert quantity.parts == tuple(map(Fraction, parts.split()))


def test_a_scale_word_stays_visible():
    assert read("产值120万元。").pieces == ("产值", "万元")
    assert read("It has 3 million people.").pieces == ("it has", "million people")


@pytest.mark.parametrize(
    "spellings",
    [
        ("每盒12支，5盒共多少支？", "每盒 12 支 ， 5 盒 共 多少 支 ？", "每盒１２支,\u200b5盒\n共多少支"),
        ("有两个，还剩几个", "有兩個，還剩幾個", '<p style="font-size:12pt">有两个，<br>还剩几个</p>'),
        ("If 3 < x, add 2 apples", "<p>If 3 &lt; x, add 2 apples</p>", "If 3 < x, add 2 ap-\nples"),
        ("打八折出售。", "打0.8出售．", "打8折出售", "打0.8折出售."),
        ("面积24cm²，用去3/4", "面积24cm2，用去(3/4)", "面积24CM^2,用去$\\frac{3}{4}$"),
        (
            "长5米，周长是多少？",
            "长5米，周长=？",
            "长5米，周长=多少．",
            "长5米，周长是（  ）。",
            "长5米，周长是____",
        ),
        ("The banker's gain is Rs. 36 at 5%.", "the banker ' s gain is rs . 36 at 5 % ."),
        ("Jo’s car didn't do 2 1/2 km/hr", "jo â € ™ s car did n't do 2 1 / 2 km / hr ?"),
        ('A "big" 24 m² rug is $20', "a “ big ” 24 m 2 rug is $ 20", "A big $24$ m^2 rug\nis \\$20"),
    ],
)
def test_spelling_changes_nothing(spellings):
    for spelling in spellings[1:]:
        assert as_the_model_sees(spelling) == as_the_model_sees(spellings[0])


def test_splitting_chinese_by_character_changes_nothing():
    for text in (case["text"] for case in CASES if detect_language(case["text"]) == "zh"):
        assert as_the_model_sees(" ".join(text)) == as_the_model_sees(text)


@pytest.mark.parametrize(
    "label",
    [
        "12. ",
        "Q4) ",
        "(3) ",
        "（3）",
        "例2：",
        "第5题 ",
        "Problem 7: ",
        "①",
        "1、",
        "2. (1) ",
        "3. (5分) ",
        "3b) ",
        "【变式2-1】",
    ],
)
@pytest.mark.parametrize("text", ["一箱苹果24个，3箱多少个？", "24个苹果装3箱", "A box holds 24 pens."])
def test_a_label_changes_nothing(label, text):
    assert as_the_model_sees(label + text) == as_the_model_sees(text)


@pytest.mark.parametrize("text", ["12.5 kg of rice", "12 pens", "3、5、7的和", "(1/6)的和", "3:4 is the ratio"])
def test_a_leading_number_is_no_label(text):
    assert read(text).quantities[0].span[0] == 0


@pytest.mark.parametrize("language", ["zh", "en"])
def test_any_text_is_read_with_ordered_spans(language):
    words = "a one zero twenty hundred thousand million and half point thirds dozen of cm"
    fragments = [
        *"01.,/()%-   ^${}½²①㊿٣፩İ\0\ud800\u200b\n零一两五十百千万亿点又折成半打元角块分个第",
        *("25", "000", "\\frac", "分之", "多少", "how many "),
        *(
            "<p>",
            "</p>",
            "<sup>",
            "<mfrac>",
            "<mn>",
            "<style>",
            "<!--",
            "-->",
            "<",
            "&",
            "&#1;",
            "&lt;",
            "\\sqrt{",
            "…",
        ),
        *("壹", "拾", "米", "时", "\u0307", "third ", "to ", "nought ", "e", "k ", "A) ", "B) "),
        *(f"{word} " for word in words.split()),
    ]
    rng = random.Random(0)
    for _ in range(3000):
        text = "".join(rng.choices(fragments, k=rng.randint(0, 9)))
        problem = read_problem(text, language)
        read_question(problem)
        assert len(problem.pieces) == len(problem.quantities) + 1
        assert all(quantity.text == text[slice(*quantity.span)] != "" for quantity in problem.quantities)
        spans = [quantity.span for quantity in problem.quantities]
        assert spans == sorted(spans)
