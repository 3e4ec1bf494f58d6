"""HTML as text, through the standard library's parser, which tells where each part stands in the source.

Fractions, powers and roots become LaTeX, which is read next.
"""

import re
from dataclasses import dataclass
from html import unescape
from html.parser import HTMLParser

from mwp.text.spans import Folded

_BLOCK = re.compile(r"p|div|[bht]r|li|[uo]l|table|t[dh]|h[1-6]|blockquote|section")
_VOID = ("br", "hr", "img", "input", "mspace")
_HIDDEN = ("head", "style", "script", "annotation")
_AROUND = {"sup": ("^{", "}"), "sub": ("_{", "}"), "msqrt": ("\\sqrt{", "}"), "mfenced": ("(", ")"), "input": ("_", "")}
_AROUND_CHILDREN = {
    "mfrac": (("\\frac{", "}"), ("{", "}")),
    "msup": (("", ""), ("^{", "}")),
    "mroot": (("(", ")"), ("^(1/", ")")),
}


@dataclass
class _Element:
    tag: str
    closer: str
    children: int = 0


class HtmlText(HTMLParser):
    def __init__(self, typed: str) -> None:
        super().__init__(convert_charrefs=False)
        self._typed = typed
        self._open = [_Element("", "")]
        self._hidden = False
        self._characters: list[tuple[str, int, int]] = []  # each with its start and end as typed

    def read(self, source: str) -> Folded:
        """`source` is as long as the typed text, and has no `<` or `&` but those of its markup."""
        self.feed(source.replace("\n", " "))  # on one line, a column is an offset
        self.close()
        text, starts, ends = zip(*self._characters, strict=True) if self._characters else ((), (), ())
        return Folded("".join(text), starts, ends)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        parent = self._open[-1]
        places = _AROUND_CHILDREN.get(parent.tag, ())
        before, after = places[parent.children] if parent.children < len(places) else ("", "")
        opener, closer = ("\n", "\n") if _BLOCK.fullmatch(tag) else _AROUND.get(tag, ("", ""))
        parent.children += 1
        self._hidden |= tag in _HIDDEN
        self._replace(before + opener, ">")
        if tag not in _VOID:
            self._open.append(_Element(tag, closer + after))

    def handle_endtag(self, tag: str) -> None:
        self._hidden &= tag not in _HIDDEN
        if tag == self._open[-1].tag:
            self._replace(self._open.pop().closer, ">")
        elif _BLOCK.fullmatch(tag):
            self._replace("\n", ">")

    def handle_entityref(self, name: str) -> None:
        self._replace(unescape(f"&{name};"), ";")

    def handle_charref(self, name: str) -> None:
        self._replace(unescape(f"&#{name};"), ";")

    def handle_data(self, data: str) -> None:
        layout = data.isspace() and self._open[-1].tag.startswith("m")  # MathML's own spaces mean nothing
        if not self._hidden and not layout:
            start = self.getpos()[1]
            self._characters += ((self._typed[at], at, at + 1) for at in range(start, start + len(data)))

    def _replace(self, text: str, last: str) -> None:
        """In place of the tag or entity at hand, which ends with the character `last`."""
        if not self._hidden:
            start = self.getpos()[1]
            end = self._typed.find(last, start) + 1
            self._characters += ((character, start, end) for character in text)
