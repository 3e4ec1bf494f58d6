"""LaTeX as the plain arithmetic that a keyboard has. Only the markup is replaced, so each number keeps its span."""

import re

from mwp.text.spans import Folded

RECURS = "¯"  # stands before the digits that repeat: 0.1¯6

# A dollar sign is money unless a pair of them tightly encloses a formula.
_MATH = re.compile(
    r"(?<![\\\d])\$(?=\S)(?:\\[a-z]++(?:\{[^{}$]{0,200}+\})?|\\.|(?![a-z]{3})[^$\\]){1,200}+(?<=[^\s(])\$(?!\d)"
)
_DISPLAYED = re.compile(r"\$\$")
_SIMPLE = r" ?(\{ ?(?:\d++|[a-z]) ?\}|\d)"
_SIMPLE_FRACTION = re.compile(rf"\\[dtc]?frac{_SIMPLE}{_SIMPLE}|\^\{{(\d++)\}}/_\{{(\d++)\}}")
_SIMPLE_POWER = re.compile(r"\^ ?\{ ?(?:(-?\d++)|(st|nd|rd|th|°)|\\circ|o) ?\}|\^ ?\\circ")
_DOT = re.compile(r"\\dot ?\{? ?(\d)(?:\}| (?=\d))?")
_REPEATING = re.compile(r"\\(?:overline|bar) ?\{(\d++)\}|\d[\u0305\u0307](?:\d{1,9}+[\u0305\u0307])*+")
_MARKUP = re.compile(r"\\[dtc]?frac ?\{|\\sqrt(?:\[3\])? ?\{|[\^_] ?\{|\} ?\{|\\([a-z]+|.)|[{}]")
_GROUPS = {"frac": ("((", ")/("), "sqrt[3]": ("∛(", ")"), "sqrt": ("√(", ")"), "^": ("^(", ")")}  # around an argument
_SYMBOLS = {"times": "*", "cdot": "*", "ast": "*", "div": "÷", "pi": "π", "circ": "°", "sqrt": "√", "square": "□"}
_SYMBOLS |= {"lt": "<", "gt": ">", "dots": "...", "ldots": "...", "cdots": "...", "quad": " ", "qquad": " "}
_SYMBOLS |= {sign: sign for sign in "%${}_ "}


def without_latex(folded: Folded) -> Folded:
    if "$" in folded.text:
        folded = folded.sub(_DISPLAYED, "")
        marks = {at for match in _MATH.finditer(folded.text) for at in (match.start(), match.end() - 1)}
        if marks:
            folded = folded.sub(re.compile(r"\$"), lambda match: "" if match.start() in marks else "$")
    if not any(mark in folded.text for mark in ("\\", "^{", "_{", "{,}", "\u0305", "\u0307")):
        return folded
    folded = folded.sub(_DOT, lambda match: match[1] + "\u0307")
    folded = folded.sub(_REPEATING, lambda match: RECURS + re.sub(r"\D", "", match[0]))
    folded = folded.sub(
        _SIMPLE_FRACTION, lambda match: " " + "/".join(side.strip("{ }") for side in match.groups() if side)
    )
    folded = folded.sub(_SIMPLE_POWER, lambda match: f"^{match[1]}" if match[1] else match[2] or "°")
    closers: list[str] = []
    return folded.sub(_MARKUP, lambda match: _plain(match, closers))


def _plain(match: re.Match[str], closers: list[str]) -> str:
    """`closers` holds what each open brace is to end with."""
    if match[1]:
        return _SYMBOLS.get(match[1], "")
    closer = closers.pop() if closers and match[0][0] == "}" else ""
    if match[0][-1] != "{":
        return closer
    opener, later = next((ends for name, ends in _GROUPS.items() if name in match[0]), ("", ""))
    closers.append("))" if closer == ")/(" else later)
    return closer + opener
