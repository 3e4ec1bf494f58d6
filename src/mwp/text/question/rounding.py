"""A request to round the answer: "to the nearest tenth", 得数保留两位小数."""

import re

_PLACES = {
    3: r"thousandth|(?:3|three) decimal|[三3]位小数|千分位|0\.001",
    2: r"hundredth|nearest (?:cent|penny)\b|(?:2|two) (?:decimal|d\.?p)|[两二2]位小数|百分位|0\.01",
    1: r"tenth|(?:1|one) (?:decimal|d\.?p)|[一1]位小数|十分位|0\.1",
    -1: r"nearest (?:ten|10)\b|整十|十位",
    -2: r"nearest (?:hundred|100)\b|整百|百位",
    -3: r"nearest (?:thousand|1,?000)\b|整千|千位",
    0: r"nearest (?!half|quarter)[a-z]|整[数一-鿿]|个位",
}
_REQUEST = re.compile(
    r"(?:\bto the (?=nearest)|\b(?:round\w*|correct|answer) [^.?]*?to |保留|精确到|四舍五入到)(.{0,30})"
)


def places_asked(text: str) -> int | None:
    """Decimal places; -1 is the nearest ten."""
    for request in _REQUEST.findall(text.lower()):
        for places, wording in _PLACES.items():
            if re.search(wording, request):
                return places
    return None
