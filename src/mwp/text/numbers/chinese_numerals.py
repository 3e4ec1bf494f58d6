"""Chinese numerals and their values, and the names that hold one: 星期三, 五(2)班, 四边形."""

import re
from fractions import Fraction
from functools import lru_cache

from mwp.text.numbers.digits import CODE, DOTTED_DATE, FIGURE, UNIT_POWER, read_figure
from mwp.text.units.words import MEASURE

VALUES = {numeral: value for value, numeral in enumerate("零一二三四五六七八九十")} | {
    "两": 2,
    "俩": 2,
    "仨": 3,
}
SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
DIGIT = "[一二三四五六七八九]"
ANY = "[零一二两三四五六七八九十百千万亿]"
SCALE = "(?:[十万亿]|百(?!分)|千(?![米克瓦卡焦帕]|分之|纸鹤)|(?<=万[一二两三四五六七八九])千)"
NUMERAL = (
    rf"(?>(?:[一二两三四五六七八九十]|零(?=点))(?:[一二两三四五六七八九十]|零(?!件)|{SCALE}|百(?=分[^之比率点])){{0,30}}"
    rf"(?:点[零一二三四五六七八九]{{1,12}}+(?![十刻]|分(?![米钟])))?)"
)
NUMBER = rf"(?:{FIGURE}|{NUMERAL})"
SMALL = rf"(?:\d\d?|{DIGIT}|两)"

_NO_PLACE = r"(?!(?:(?<=[排起])|(?<=[前后左右边上下面]数|[排站住坐]在))第.[，。,.?;个位名层楼])"
NAMES = (
    UNIT_POWER,
    DOTTED_DATE,
    rf"{CODE}(?!{MEASURE})",
    rf"r\d(?![\d.]|{MEASURE})",
    rf"{_NO_PLACE}第[一二三四](?:、[二三四])*+(?!{ANY})",
    rf"第{ANY}++(?![层楼棵根页排行列位名个级，。,.?;]|$)",  # but 第十棵 is a place
    r"(?:(?<![个每一二两三四五六七八九十\d])(?:星期|礼拜)|(?<![个每一二两三四五六七八九十\d])周)"
    r"[一二三四五六](?![十百千个]|分之|小时)",
    r"[初高][一二三](?![十百千个米尺丈寸倍层点]|[厘毫分]米|分之|小时)",
    rf"(?:{DIGIT}[、,，和与至到]?){{1,6}}(?:年级|年段|年(?=[\d一二三四五六(]+\)?班))|(?<![\d./])(?<!\d[-~至到])[1-9]年级",
    rf"(?:{DIGIT}|(?<![\d./])\d)?(?:\({SMALL}\)|(?<![\d成有车])(?<!分为)(?:\d\d?|{DIGIT}))(?:班|中队)",
    rf"{DIGIT}\({SMALL}\)",
    rf"(?:十?{DIGIT}|十)(?:[、和至到]十?{DIGIT}){{0,12}}(?:月(?:份|{ANY}{{1,3}}[日号])?|季度|车间|号|等奖|小队|中队)",
    r"(?<![\d./])(?<![\d月][-~至到])1?\d月份",
    rf"{ANY}{{1,12}}+(?:角[形板尺巾]|边形|面体|棱[柱锥]|位小?数|合一|字[路形架绣])",
    r"[五六十七八三][一八][\"”]?(?:节|期间|儿童|劳动|国际|国庆|长假|假期|黄金|妇女|\")|双十[一二]",
    r"[上下前后]半|四[周川季舍]|五入|(?<![每一])[张王]三(?![十百千万])|李四|零件|[二三四]轮车|三好|四则|十位(?=[上的是与和比])",
    r"(?:(?<![二三四五六七八九百])(?<!小时)|(?<=期.|周.))十分(?![之钟后，。,.?;]|$)",
)


@lru_cache(maxsize=1024)
def numeral_value(number: str) -> Fraction | None:
    """None where the numerals make no one number, as in 三四个 (three or four)."""
    if number[0] in "(." or (number[0].isdigit() and not SCALES.keys() & number):
        return read_figure(number).value
    if number in VALUES or number in SCALES:
        return Fraction((VALUES | SCALES)[number])
    whole, _, decimals = number.partition("点")
    if decimals:
        units = numeral_value(whole)
        digits = "".join(str(VALUES[digit]) for digit in decimals)
        return None if units is None else units + Fraction(f"0.{digits}")
    if re.search("[一二两三四五六七八九]{2}", number):
        return None
    import cn2an  # takes 0.2 s

    try:
        return Fraction(str(cn2an.cn2an(number, "smart")))
    except (ValueError, KeyError, IndexError):
        return None
