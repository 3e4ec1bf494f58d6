"""One spelling for each character, so that the number rules need not know every keyboard and corpus.

Folding works character by character: NFKC on a whole sentence would turn 5² into 52 and 1½ into 11/2.
"""

import re
import unicodedata
from dataclasses import replace

from mwp.text.latex import without_latex
from mwp.text.problem import Language
from mwp.text.separators import mend_separators
from mwp.text.spans import Folded

# Of traditional Chinese, the characters that the rules for numbers, units and questions look for.
_SIMPLIFIED = str.maketrans(
    "兩萬億倆貳參陸點負個隻張條塊輛臺顆雙對間節組隊頁題層級戶頂種車籠冊籃盤時鐘週歲噸畝釐錢幾還餘減於與為後約長寬積問數這計",
    "两万亿俩贰参陆点负个只张条块辆台颗双对间节组队页题层级户顶种车笼册篮盘时钟周岁吨亩厘钱几还余减于与为后约长宽积问数这计",
)
# ， 。 and ÷ stay for now: 120，150 is a list, 5。3 two sentences and 12÷3 no fraction.
_ONE_FOR_ONE: dict[int, int | str] = {
    **_SIMPLIFIED,
    **{code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F) if chr(code) != "，"},
    **{code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)},
    **{
        ord(variant): plain
        for variants, plain in {
            "‘’‚`´ʼ′": "'",
            "“”„«»「」『』″": '"',
            "‐‑‒–—―−": "-",
            "×✕✖∗⋅∙": "*",
            "⁄∕": "/",
            "∶": ":",
            "〜": "~",
            "º˚": "°",
            "【〔": "(",
            "】〕": ")",
            "〇": "零",
        }.items()
        for variant in variants
    },
}
_UNUSUAL = re.compile(r"[⁰¹²³⁴-⁹]{1,9}/[₀-₉]+|⁻?[⁰¹²³⁴-⁹]+|[^ -~一-鿿，。、÷]")

# UTF-8 that was read as Windows-1252, then lower-cased and spaced, as in MathQA.
_MOJIBAKE = {"â€™": "'", "â€˜": "'", "â€œ": '"', "â€“": "-", "â€”": "-", "âˆ’": "-", "âˆš": "√", "â‚¹": "₹"}
_MOJIBAKE |= {"â€\x9d": '"', "â\x81„": "/", "ã—": "*", "ã·": "÷"}
_GARBLED = re.compile("|".join(" ?".join(garbled) for garbled in _MOJIBAKE) + "|â ?(?=[°²³¼½¾£])", re.IGNORECASE)

_SPACES = re.compile(r"  +")
_SPLIT_BY_CHARACTER = re.compile(r"\s*+(?:\S\s++){3,}+\S?")
_SINGLE_SPACE = re.compile(r"(?<! ) (?! )")
_IDLE_SPACE = re.compile(r"(?<!\d)(?<!\d[.,]) | (?!\d)")  # Chinese needs only those of "2 1/4" and "3, 500"

# The capital numerals of receipts, but not those in 队伍, 陆地 or 拾到.
_CAPITAL_DIGIT = "[壹贰叁参肆伍陆柒捌玖]"
_CAPITALS = re.compile(
    rf"(?<![队退入大登放收])(?:{_CAPITAL_DIGIT}(?=[拾佰仟万亿元圆圓角]|分(?![别成给]))|拾(?={_CAPITAL_DIGIT}(?!续)|[万元圆圓]))"
    rf"(?:{_CAPITAL_DIGIT}|[零拾佰仟万亿元圆圓角])*+|[廿卅]"
)
_SMALL: dict[int, int | str] = {
    **str.maketrans("壹贰叁参肆伍陆柒捌玖拾佰仟圆圓", "一二三三四五六七八九十百千元元"),
    **str.maketrans({"廿": "二十", "卅": "三十"}),
}


def fold(folded: Folded, language: Language) -> Folded:
    if language == "en" and not folded.text.isascii():
        folded = folded.sub(_GARBLED, lambda match: _MOJIBAKE.get(match[0].lower().replace(" ", ""), ""))
    folded = replace(folded, text=folded.text.translate(_ONE_FOR_ONE))
    if language == "zh" and _SPLIT_BY_CHARACTER.fullmatch(folded.text):
        folded = folded.sub(_SINGLE_SPACE, "")  # 1 2 . 5 元
    folded = without_latex(mend_separators(folded, language).sub(_UNUSUAL, _plain_character)).sub(_SPACES, " ")
    if language == "en":
        return folded
    return folded.sub(_IDLE_SPACE, "").sub(_CAPITALS, lambda match: match[0].translate(_SMALL))


def _plain_character(match: re.Match[str]) -> str:
    character = match[0][0]
    if character.isspace() or "①" <= character <= "⒛" or "❶" <= character <= "➓" or "㈠" <= character <= "㈩":
        return " "  # a circled number is a label
    if unicodedata.category(character)[0] == "C" or "\ufe00" <= character <= "\ufe0f":
        return ""  # controls, zero-width characters, surrogates and variation selectors
    plain = unicodedata.normalize("NFKC", match[0]).lower().translate(_ONE_FOR_ONE)
    if plain.lstrip("-").isdigit() and unicodedata.decomposition(character).startswith("<super>"):
        return "^" + plain
    return " " + plain if plain[0].isdigit() and "/" in plain else plain
