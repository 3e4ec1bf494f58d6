"""The words that follow a number. Chinese numerals are told from parts of words by the measure after them."""

import re

from mwp.text.problem import Language


def any_of(words: str) -> str:
    """A pattern for any of the space-separated words, preferring the longest."""
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True))})"


# Things that come whole.
COUNTERS = (
    "个人名位只本辆棵株张件台支枝条根块朵头匹颗粒枚片把盒箱袋包瓶桶筐篮盆杯碗盘罐捆束串套双副对"
    "间座艘架节排行列组队班份册页道题次趟场层级户家顶盏幅面扇封首篇部门种段堆批车船笼桌筒管卷听下步票字"
)
_MEASURES = (
    "千米 公里 分米 厘米 毫米 海里 千克 公斤 毫克 毫升 公顷 小时 分钟 秒钟 星期 季度 个月 个小时 个星期 "
    "千瓦时 千瓦 摄氏度 美元 欧元 港元 日元 英镑 周岁"
)
_SHORT_MEASURES = "米克吨斤升亩元角毛分秒时天日周月年岁度倍圈里尺寸"
MEASURE = (
    rf"(?:[平立]方(?:千米|公里|[分厘毫]?米)?|{any_of(_MEASURES)}|[{_SHORT_MEASURES}{COUNTERS}]"
    r"|(?:[kcdm]?m(?:\^?[23](?!\d))?|[km]?g|m?l|t|°c?)(?![a-z]))"
)
CURRENCY_SIGNS = "$£€¥₹R"

_FUNCTION_WORDS = """
    a about after all also altogether am an and another are as at be because been before both but by can
    could did do does each else every for from had has have he her his how i if in into is it its left may
    might must my of off on onto or other our out over per respectively shall she should so than that the
    their them then there these they this those to together up was we were what when where which while who
    whose will with would you your st nd rd th
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())
_MODIFIERS = "more fewer less extra additional new different equal whole full total small large big"
_ZH_UNIT = re.compile(rf"[万亿]?({MEASURE})")
_EN_UNIT = re.compile(
    rf" ?-? ?(?:{any_of(_MODIFIERS)} )*+"
    r"(¢|(?:(?:square|cubic) )?[a-z°]++(?: ?/ ?[a-z]++|\^?[23](?!\d))?)"
)
_EN_CURRENCY = re.compile(rf"([{CURRENCY_SIGNS}]|\brs) ?\.? ?$|\b(r|rm|ksh)$")


def unit_between(before: str, after: str, language: Language) -> str:
    """The unit of the number that stands between two stretches of folded text, or ""."""
    match = _ZH_UNIT.match(after) if language == "zh" else _EN_CURRENCY.search(before[-6:]) or _EN_UNIT.match(after)
    if match and match.lastindex == 2:
        return match[2].upper()
    return match[1] if match and match[1] not in FUNCTION_WORDS else ""
