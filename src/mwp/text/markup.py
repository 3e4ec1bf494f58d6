"""Whether a text holds HTML or MathML, as learning platforms export them. The parser loads only if so."""

import re

from mwp.text.spans import Folded

_NAMES = (
    "p|div|br|hr|li|ul|ol|table|tbody|thead|tr|td|th|h[1-6]|blockquote|section|body|html|head|style|script"
    "|a|b|i|u|s|em|strong|span|font|small|big|sup|sub|img|input|label|code|center|mark|o:p"
    "|math|semantics|annotation|m(?:[nio]|text|row|frac|sup|sub|sqrt|root|fenced|style|space|over)"
)
_ATTRIBUTE = r"""\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>]++)"""
# Nothing else is markup, so `3 < x`, `a<b and c>d` and R&D stay as typed.
_MARKUP = re.compile(
    rf"</?(?:{_NAMES})(?:{_ATTRIBUTE})*+\s*+/?>|<!--[^<>]*?-->|&(?:#\d{{1,7}}|#x[\da-f]{{1,6}}|[a-z]{{2,20}}\d{{0,2}});",
    re.IGNORECASE | re.ASCII,
)
_MARKUP_OR_STRAY = re.compile(rf"{_MARKUP.pattern}|[<&]", _MARKUP.flags)


def without_markup(text: str) -> Folded:
    if not _MARKUP.search(text):
        return Folded.as_typed(text)
    from mwp.text.html_text import HtmlText

    return HtmlText(text).read(_MARKUP_OR_STRAY.sub(lambda match: match[0] if len(match[0]) > 1 else "?", text))
