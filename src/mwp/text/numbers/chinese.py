"""Chinese numbers. A numeral counts only where its neighbours say so: 一共, 三角形 and 千克 are words."""

import re
from fractions import Fraction
from functools import cache

from mwp.text.numbers import notations
from mwp.text.numbers.chinese_numerals import (
    ANY,
    DIGIT,
    NAMES,
    NUMBER,
    NUMERAL,
    SCALE,
    SCALES,
    SMALL,
    VALUES,
    numeral_value,
)
from mwp.text.numbers.digits import DECIMAL, FIGURE, multiple, read_figure, share
from mwp.text.numbers.grammar import Grammar, Reading
from mwp.text.units.words import MEASURE

_STOP = r"(?:[，。,?]|\.(?!\d)|$)"

_MIXED_UNITS = "|".join(  # 一年 is "a year", but 一年零三个月 has a number
    rf"(?:{large}){NUMBER}(?:{small})"
    for large, small in {
        "[年岁][零又]?": "个月",
        "个?小时[零又]?": "分",
        "分钟?[零又]?": "秒",
        "(?:[周天]|个?星期)[零又]": "天|个?小时",
        "米[零又]?": "[厘分]米",
        "(?:千[米克]|吨)[零又]": "米|千?克",
    }.items()
)
_SIGN = r"(零下|负(?<![胜正]负))$|(?:^|[是为温到至从比和与在有了(=,，、:。~达约]|温度|最[低高]|海拔|余额|利润|记作)(-)$"
_OPERATES = re.compile(rf"[加减乘除][上去以]?(?:\d|{ANY})")
_CALCULATION = "是为加减乘除以上去于得负比和与有剩多少"


@cache
def grammar() -> Grammar:
    return Grammar(
        names=NAMES,
        start=r"\d+|\.(?=\d)|\((?=\d)|(?<=[年岁时周天期米克吨分钟])零|[零一二两三四五六七八九十]+|[百千万](?=分之)|[半对双俩仨]",
        sign=_SIGN,
        rules={
            **notations.RULES,
            rf"(?:百|(千)|(万))分之({NUMBER}|百)": _per_hundred,
            rf"(?:({NUMBER})又)?({NUMBER})分之({NUMBER})": _fraction,
            rf"({NUMBER})(?:%|(‰))": lambda m: _share(m[1], 1000 if m[2] else 100),
            rf"(\d\d?(?:\.\d\d?)?|{DIGIT}(?:[十点]?{DIGIT})?)折(?![叠纸成合算])": _discount,
            r"(?<=打)(0\.\d++)|(0\.\d++)(?=出售|销售|优惠)": _discount,  # Math23k's spelling of 八折
            r"(?<=[打按])对折|半(?=价)": lambda _: Reading(Fraction(1, 2), "tenths"),
            rf"(\d(?:\.\d)?|{DIGIT}|两)成(?![人本绩员品为年功立长不了])"
            rf"(半|(?:\d|{DIGIT})(?!\d|{MEASURE}))?": _tenths,
            rf"({DECIMAL}|{NUMERAL})[元块]零?(?:({SMALL})[角毛](?:({SMALL})分?(?!{MEASURE}|[\d.]))?"
            rf"|({SMALL})分(?![钟之给成])|((?<=块){SMALL})(?={_STOP}|一[斤个]))": _money,
            r"([一两三13])刻钟": lambda m: Reading(15 * _small(m[1]), "word", residue="分钟"),
            rf"一(?={_MIXED_UNITS})": lambda _: Reading(Fraction(1), "word"),
            rf"([\d一二两三四五六七八九])米((?<=1米)\d|[4-9]|\d\d|零?{DIGIT}{{1,2}})(?={_STOP}|[高长宽深的])": _metres,
            rf"({NUMBER})({MEASURE}|点)半(?![径圆价])": _and_a_half,
            r"一半(?![径圆])": lambda _: Reading(Fraction(1, 2), "fraction"),
            rf"半(?=打)(打)|半(?={MEASURE})(?!部|场|面|角)": _half,
            rf"({SMALL})打(?![\d一二三四五六七八九对折字算扫印球了工开电完的乒篮包])": _dozens,
            rf"(?:\d{{1,4}}{SCALE}{{1,2}}零?){{1,4}}"
            rf"\d{{1,4}}(?:{SCALE}{{1,2}}|(?={MEASURE})|(?<=[百千万]\d)(?={_STOP}))": _scaled_in_steps,
            rf"({FIGURE})({SCALE}{{1,3}})(?<!十)|({NUMERAL})([万亿])": _scaled,
            FIGURE: lambda m: read_figure(m[0]),
            r"双(?=倍)|(?<![们弟妹子女哥姐他她我你咱俩妻])[俩仨]": lambda m: Reading(
                Fraction(VALUES.get(m[0], 2)), "word"
            ),
            rf"{NUMERAL}(?=([多余]?{MEASURE}|楼|点)?)": _numeral,
        },
    )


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
    digits = "".join(str(VALUES.get(c, c)) for c in match[match.lastindex or 0] if c not in "十点.")
    rate = Fraction(1) if digits == "10" else read_figure("0." + digits.removeprefix("0")).value
    return Reading(rate, "tenths")


def _small(number: str) -> Fraction:
    return Fraction(VALUES.get(number, number))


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
        count *= SCALES[scale]
    return multiple(count, SCALES[scales[-1]], scales[-1])


def _scaled_in_steps(match: re.Match[str]) -> Reading | None:
    """3万2千. Like 三万, it may be wanted in units of its last scale."""
    value, last = numeral_value(match[0]), match[0][-1]
    if value is None:
        return None
    if last in "万亿":
        return multiple(value / SCALES[last], SCALES[last], last)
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
