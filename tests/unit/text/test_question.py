import pytest

from mwp.text.admission import admit
from mwp.text.question import display, read_question


def ask(text):
    return read_question(admit(text))


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Call me at 5 about room 12.", False),
        ("Mia will find 3 shells. Bo has 4 shells.", False),
        ("书架上有36本书，借走了9本。", False),
        ("老师要求每人买3本书，用了十几元。", False),
        ("A square has sides of 4 cm. Find its area.", True),
        ("al has 3 pens and buys 4 how many now", True),
        ("The sum of 3 and 4 is", True),
        ("圆的半径是3米，求它的面积。", True),
        ("3个5相加得（ ）。", True),
        ("12 * (3 + 4)", True),
    ],
)
def test_asked(text, asked):
    assert ask(text).asked == asked


@pytest.mark.parametrize(
    ("text", "unit", "counts"),
    [
        ("书架上有36本书，借走了9本，还剩多少本？", "本", True),
        ("长5米，宽3米，面积是多少平方米？", "平方米", False),
        ("去年产值120万元，今年增加1成，今年多少万元？", "万元", False),
        ("每支笔3元，买4支要多少钱？", "元", False),
        ("3个班共100人，平均每班多少人？", "人", False),
        ("40人中有10人戴眼镜，占百分之几？", "%", False),
        ("50个零件有48个合格，合格率是多少？", "%", False),
        ("存500元，年利率是2%，利息是多少？", "元", False),
        ("What percent of 40 is 10?", "%", False),
        ("A hat bought for $8 sells for $10. Find the profit percentage.", "%", False),
        ("What is 25 percent of 40?", "", False),
        ("Al has 5 red apples and eats 2. How many red apples are left?", "apples", True),
        ("Lee is 10 and has 30 cards. He gives away 4. How many are left?", "cards", True),
        ("Al has $9. How many 2 dollar toys can he buy?", "toys", True),
        ("Al ate 0.5 pizza and Bo 2. How many pizzas did they eat?", "pizzas", False),
        ("A pen costs $4.50. How much do 3 cost?", "$", False),
        ("Al walks 3 km a day. How far does he walk in 4 days?", "km", False),
        ("A car goes 90 km in 2 hours. What is its speed in km/h?", "km/h", False),
        ("A rug is 3 by 4 feet. How many square feet is it?", "square feet", False),
    ],
)
def test_unit(text, unit, counts):
    assert (ask(text).unit, ask(text).counts) == (unit, counts)


@pytest.mark.parametrize(
    ("text", "fraction"),
    [
        ("40人中有10人戴眼镜，占几分之几？", True),
        ("What fraction of 40 is 10?", True),
        ("A bag has 3 red and 4 blue balls. What is the probability of red?", True),
        ("The ratio of cats to dogs is 2:3. There are 6 dogs. How many cats?", False),
    ],
)
def test_fraction(text, fraction):
    assert ask(text).fraction == fraction


@pytest.mark.parametrize(
    ("text", "rounding"),
    [
        ("50 pupils, 8 to a van. How many vans are needed?", "ceil"),
        ("50 pupils, 8 to a van. How many full vans?", "floor"),
        ("Pens cost $3. Ana has $10. How many can she buy?", "floor"),
        ("A cake takes 1.5 cups. How many cups are needed for 3?", None),
        ("50个鸡蛋，每盒装8个，至少需要几个盒子？", "ceil"),
        ("50人乘车，每辆坐8人，需要几辆车？", "ceil"),
        ("50个鸡蛋，每盒装8个，可以装满几盒？", "floor"),
        ("有25米布，每套用3米，最多能做几套？", "floor"),
        ("每套用1.5米布，做3套至少需要多少米？", None),
    ],
)
def test_rounding(text, rounding):
    assert ask(text).rounding == rounding


@pytest.mark.parametrize(
    ("number", "unit", "language", "shown"),
    [
        ("27", "本", "zh", "27本"),
        ("25", "%", "en", "25%"),
        ("4.5", "$", "en", "$4.50"),
        ("-3", "$", "en", "-$3"),
        ("3/4", "", "en", "3/4"),
        ("7", "vans", "en", "7 vans"),
        ("1", "vans", "en", "1 van"),
        ("1", "boxes", "en", "1 box"),
        ("1", "puppies", "en", "1 puppy"),
        ("1", "square feet", "en", "1 square foot"),
        ("1", "miles per hour", "en", "1 mile per hour"),
    ],
)
def test_display(number, unit, language, shown):
    assert display(number, unit, language) == shown
