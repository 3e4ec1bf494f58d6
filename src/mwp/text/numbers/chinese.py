"""Chinese numbers. A numeral counts only where its neighbours say so: 一共, 三角形 and 千克 are words."""

import re
from fractions import Fraction
from functools import cache, lru_cache

from mwp.text.numbers import notations
from mwp.text.numbers.digits import CODE, DECIMAL, DOTTED_DATE, FIGURE, UNIT_POWER, multiple, read_figure, share
from mwp.text.numbers.grammar import Grammar, Reading
from mwp.text.units.words import MEASURE

_VALUES = {numeral: value for value, numeral in enumerate("零一二三四五六七八九十")} | {
    "两": 2,
    "俩": 2,
    "仨": 3,
}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_DIGIT = "[一二三四五六七八九]"
_ANY = "[零一二两三四五六七八九十百千万亿]"
_SCALE = "(?:[十万亿]|百(?!分)|千(?![米克瓦卡焦帕]|分之|纸鹤)|(?<=万[一二两三四五六七八九])千)"
_NUMERAL = (
    rf"(?>(?:[一二两三四五六七八九十]|零(?=点))(?:[一二两三四五六七八九十]|零(?!件)|{_SCALE}|百(?=分[^之比率点])){{0,30}}"
    rf"(?:点[零一二三四五六七八九]{{1,12}}+(?![十刻]|分(?![米钟])))?)"
)
_NUMBER = rf"(?:{FIGURE}|{_NUMERAL})"
_SMALL = rf"(?:\d\d?|{_DIGIT}|两)"
_STOP = r"(?:[，。,?]|\.(?!\d)|$)"

_MIXED_UNITS = "|".join(  # 一年 is "a year", but 一年零三个月 has a number
    rf"(?:{large}){_NUMBER}(?:{small})"
    for large, small in {
        "[年岁][零又]?": "个月",
        "个?小时[零又]?": "分",
        "分钟?[零又]?": "秒",
        "(?:[周天]|个?星期)[零又]": "天|个?小时",
        "米[零又]?": "[厘分]米",
        "(?:千[米克]|吨)[零又]": "米|千?克",
    }.items()
)
_NO_PLACE = r"(?!(?:(?<=[排起])|(?<=[前后左右边上下面]数|[排站住坐]在))第.[，。,.?;个位名层楼])"
_NAMES = (
    UNIT_POWER,
    DOTTED_DATE,
    rf"{CODE}(?!{MEASURE})",
    rf"r\d(?![\d.]|{MEASURE})",
    rf"{_NO_PLACE}第[一二三四](?:、[二三四])*+(?!{_ANY})",
    rf"第{_ANY}++(?![层楼棵根页排行列位名个级，。,.?;]|$)",  # but 第十棵 is a place
    r"(?:(?<![个每一二两三四五六七八九十\d])(?:星期|礼拜)|(?<![个每一二两三四五六七八九十\d])周)"
    r"[一二三四五六](?![十百千个]|分之|小时)",
    r"[初高][一二三](?![十百千个米尺丈寸倍层点]|[厘毫分]米|分之|小时)",
    rf"(?:{_DIGIT}[、,，和与至到]?){{1,6}}(?:年级|年段|年(?=[\d一二三四五六(]+\)?班))|(?<![\d./])(?<!\d[-~至到])[1-9]年级",
    rf"(?:{_DIGIT}|(?<![\d./])\d)?(?:\({_SMALL}\)|(?<![\d成有])(?<!分为)(?:\d\d?|{_DIGIT}))(?:班|中队)",
    rf"{_DIGIT}\({_SMALL}\)",
    rf"(?:十?{_DIGIT}|十)(?:[、和至到]十?{_DIGIT}){{0,12}}(?:月(?:份|{_ANY}{{1,3}}[日号])?|季度|车间|号|等奖|小队|中队)",
    r"(?<![\d./])(?<![\d月][-~至到])1?\d月份",
    rf"{_ANY}{{1,12}}+(?:角[形板尺巾]|边形|面体|棱[柱锥]|位小?数|合一|字[路形架绣])",
    r"[五六十七八三][一八][\"”]?(?:节|期间|儿童|劳动|国际|国庆|长假|假期|黄金|妇女|\")|双十[一二]",
    r"[上下前后]半|四[周川季舍]|五入|[张王]三|李四|零件|[二三四]轮车|三好|四则|十位(?=[上的是与和比])",
    r"(?:(?<![二三四五六七八九百])(?<!小时)|(?<=期.|周.))十分(?![之钟后，。,.?;]|$)",
)
_SIGN = r"(零下|负(?<![胜正]负))$|(?:^|[是为温到至从比和与在有了(=,，、:。~达约]|温度|最[低高]|海拔|余额|利润|记作)(-)$"
_OPERATES = re.compile(rf"[加减乘除][上去以]?(?:\d|{_ANY})")
_CALCULATION = "是为加减乘除以上去于得负比和与有剩多少"


@cache
def grammar() -> Grammar:
    return Grammar(
        names=_NAMES,
        start=r"\d+|\.(?=\d)|\((?=\d)|(?<=[年岁时周天期米克吨分钟])零|[零一二两三四五六七八九十]+|[百千万](?=分之)|[半对双俩仨]",
        sign=_SIGN,
        rules={
            **notations.RULES,
            rf"(?:百|(千)|(万))分之({_NUMBER}|百)": _per_hundred,
            rf"(?:({_NUMBER})又)?({_NUMBER})分之({_NUMBER})": _fraction,
            rf"({_NUMBER})(?:%|(‰))": lambda m: _share(m[1], 1000 if m[2] else 100),
            rf"(\d\d?(?:\.\d\d?)?|{_DIGIT}(?:[十点]?{_DIGIT})?)折(?![叠纸成合算])": _discount,
            r"(?<=打)(0\.\d++)|(0\.\d++)(?=出售|销售|优惠)": _discount,  # Math23k's spelling of 八折
            r"(?<=[打按])对折|半(?=价)": lambda _: Reading(Fraction(1, 2), "tenths"),
            rf"(\d(?:\.\d)?|{_DIGIT}|两)成(?![人本绩员品为年功立长不了])"
            rf"(半|(?:\d|{_DIGIT})(?!\d|{MEASURE}))?": _tenths,
            rf"({DECIMAL}|{_NUMERAL})[元块]零?(?:({_SMALL})[角毛](?:({_SMALL})分?(?!{MEASURE}|[\d.]))?"
            rf"|({_SMALL})分(?![钟之给成])|((?<=块){_SMALL})(?={_STOP}|一[斤个]))": _money,
            r"([一两三13])刻钟": lambda m: Reading(15 * _small(m[1]), "word", residue="分钟"),
            rf"一(?={_MIXED_UNITS})": lambda _: Reading(Fraction(1), "word"),
            rf"([\d一二两三四五六七八九])米((?<=1米)\d|[4-9]|\d\d|零?{_DIGIT}{{1,2}})(?={_STOP}|[高长宽深的])": _metres,
            rf"({_NUMBER})({MEASURE}|点)半(?![径圆价])": _and_a_half,
            r"一半(?![径圆])": lambda _: Reading(Fraction(1, 2), "fraction"),
            rf"半(?=打)(打)|半(?={MEASURE})(?!部|场|面|角)": _half,
            rf"({_SMALL})打(?![\d一二三四五六七八九对折字算扫印球了工开电完的乒篮包])": _dozens,
            rf"(?:\d{{1,4}}{_SCALE}{{1,2}}零?){{1,4}}"
            rf"\d{{1,4}}(?:{_SCALE}{{1,2}}|(?={MEASURE})|(?<=[百千万]\d)(?={_STOP}))": _scaled_in_steps,
            rf"({FIGURE})({_SCALE}{{1,3}})(?<!十)|({_NUMERAL})([万亿])": _scaled,
            FIGURE: lambda m: read_figure(m[0]),
            r"双(?=倍)|(?<![们弟妹子女哥姐他她我你咱俩妻])[俩仨]": lambda m: Reading(
                Fraction(_VALUES.get(m[0], 2)), "word"
            ),
            rf"{_NUMERAL}(?=([多余]?{MEASURE}|楼|点)?)": _numeral,
        },
    )


@lru_cache(maxsize=1024)
def numeral_value(number: str) -> Fraction | None:
    """None where the numerals make no one number, as in 三四个 (three or four)."""
    if number[0] in "(." or (number[0].isdigit() and not _SCALES.keys() & number):
        return read_figure(number).value
    if number in _VALUES or number in _SCALES:
        return Fraction((_VALUES | _SCALES)[number])
    whole, _, decimals = number.partition("点")
    if decimals:
        units = numeral_value(whole)
        digits = "".join(str(_VALUES[digit]) for digit in decimals)
        return None if units is None else units + Fraction(f"0.{digits}")
    if re.search("[一二两三四五六七八九]{2}", number):
        return None
    import cn2an  # takes 0.2 s

    try:
        return Fraction(str(cn2an.cn2an(number, "smart")))
    except (ValueError, KeyError, IndexError):
        return None


def _share(number: str, whole: int) -> Reading | None:
    if "/" in number:
        return share(read_figure(number), whole)
    points = numeral_value(number)
    return None if points is None else share(Reading(points, "word"), whole)


def _per_hundred(match: re.Match[str]) -> Reading | None:
    return _share(match[3], 1000 if match[1] else 10_000 if match[2] else 100)


def _fraction(match: re.Match[str]) -> Reading | None:
    whole, denominator, numerator = map(numeral_value, match.groups("0"))
    if whole is None or numerator is None or not denominator:
        return None
    return Reading(whole + numerator / denominator, "fraction")


def _discount(match: re.Match[str]) -> Reading:
    """八折, 8.5折, 八五折 and 85折 all name the digits after the point."""
    digits = "".join(str(_VALUES.get(c, c)) for c in match[match.lastindex or 0] if c not in "十点.")
    rate = Fraction(1) if digits == "10" else read_figure("0." + digits.removeprefix("0")).value
    return Reading(rate, "tenths")


def _small(number: str) -> Fraction:
    return Fraction(_VALUES.get(number, number))


def _tenths(match: re.Match[str]) -> Reading:
    tenths, hundredths = match.groups("0")
    return Reading(_small(tenths) / 10 + _small(hundredths.replace("半", "5")) / 100, "tenths")


def _money(match: re.Match[str]) -> Reading | None:
    yuan = numeral_value(match[1])
    if yuan is None:
        return None
    jiao, fen = _small(match[2] or match[5] or "0"), _small(match[3] or match[4] or "0")
    return Reading(yuan + jiao / 10 + fen / 100, "multiple", (yuan, *filter(None, (jiao, fen))), "元")


def _metres(match: re.Match[str]) -> Reading:
    """两米五 and 1米75. 5米2 and 5米3 may be an area and a volume."""
    decimals = "".join(str(_small(digit)) for digit in match[2])
    return Reading(_small(match[1]) + Fraction(f"0.{decimals}"), "word", residue="米")


def _and_a_half(match: re.Match[str]) -> Reading | None:
    whole = numeral_value(match[1])
    return None if whole is None else Reading(whole + Fraction(1, 2), "fraction", residue=match[2])


def _half(match: re.Match[str]) -> Reading:
    return multiple(Fraction(1, 2), 12, "打") if match[1] else Reading(Fraction(1, 2), "fraction")


def _dozens(match: re.Match[str]) -> Reading:
    return multiple(_small(match[1]), 12, "打")


def _scaled(match: re.Match[str]) -> Reading | None:
    """120万, 3千万 and 一点五亿."""
    count, scales = numeral_value(match[1] or match[3]), match[2] or match[4]
    if count is None:
        return None
    for scale in scales[:-1]:
        count *= _SCALES[scale]
    return multiple(count, _SCALES[scales[-1]], scales[-1])


def _scaled_in_steps(match: re.Match[str]) -> Reading | None:
    """3万2千. Like 三万, it may be wanted in units of its last scale."""
    value, last = numeral_value(match[0]), match[0][-1]
    if value is None:
        return None
    if last in "万亿":
        return multiple(value / _SCALES[last], _SCALES[last], last)
    return Reading(value, "word")


def _numeral(match: re.Match[str]) -> Reading | None:
    numeral, measure = match[0], match[1]
    if len(numeral) > 1:
        return _scaled_in_steps(match)
    before, after = (
        match.string[match.start() - 1 : match.start()],
        match.string[match.end() : match.end() + 1],
    )
    calculated = before != "" and before in _CALCULATION and after in "，。,.?;的等是加减乘除得和与后再"
    calculated |= bool(_OPERATES.match(match.string, match.end()))
    if before == "第":
        counted = numeral != "一" or bool(measure)
    elif numeral == "一":
        counted = measure in ("倍", "楼")  # otherwise it means "a", and a model has the constant 1
    elif numeral == "两":
        counted = bool(measure) and measure not in "车船队班家管面头"  # 两车相遇 only says "both"
    else:
        counted = bool(measure)
    return Reading(_small(numeral), "word") if counted or calculated else None
