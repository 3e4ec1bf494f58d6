"""The one parser, for corpus equations, answer keys and what users type. It never calls `eval`."""

import re
from fractions import Fraction

from mwp.algebra.tree import CALLS, PRECEDENCE, THEN, AlgebraError, Binary, Expr, Number, Rounding, Symbol

MAX_CHARACTERS = 2000
MAX_TOKENS = 400  # keeps every tree well inside Python's recursion limit

_SPELLINGS = str.maketrans(
    "０１２３４５６７８９．％＋－−–×＊·÷／＝（）[]{}【】；＞＜", "0123456789.%+---***//=()()()();><"
)
_SIGNS = {"**": "^", "≥": ">=", "≤": "<="}
_MIRRORED = {"<": ">", "<=": ">="}
_TOKEN = re.compile(
    r"""\s*(?:
        (?P<whole>[0-9]+) (?: \((?P<top>[0-9]+)/(?P<bottom>[0-9]+)\)                # 3(1/2)
                            | \ (?P<spaced_top>[0-9]+)/(?P<spaced_bottom>[0-9]+) )  # 2 1/4
      | (?P<hour>[01]?[0-9]|2[0-4]):(?P<minute>[0-5][0-9])(?![0-9])
      | (?P<number>[0-9]+\.?[0-9]*|\.[0-9]+) \s*(?P<percent>%)?
      | (?P<name>[A-Za-z][A-Za-z0-9_]*|\#[1-9])
      | (?P<sign>\*\*|[<>=]=|[-+*/^=(),;<>≥≤])
    )""",
    re.VERBOSE,
)
_BRACKETED_FRACTION = re.compile(r"(?<=\()\(([0-9]+)\)/\(([0-9]+)\)(?=\))")  # Math23k's ((3)/(4))
_FRACTION_DIVISOR = re.compile(r"(?<=÷)\s*(\d++/\d++)(?!\.)")  # 6 ÷ 2/3 is 9
_X_BETWEEN_NUMBERS = re.compile(r"(?<=[\d%)）])\s*[xX]\s*(?=[\d(（])")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_UNIT = re.compile(r"(?<=[\d%)])\s*(?:[(（][^\W\d]+[)）]|[\u4e00-\u9fff]+|[a-z]{2,})$")

_Token = Number | Symbol | str


def x_as_times(text: str) -> str:
    """`12x5` as `12*5`. The parser alone would take that x for an unknown."""
    return _X_BETWEEN_NUMBERS.sub("*", text)


def plain_equation(written: str) -> str:
    """In the parser's grammar, which would take the x of `12x5` and the unit of `60 pens` for unknowns."""
    bare = _UNIT.sub("", _THOUSANDS.sub("", written.strip().replace("$", "")))
    return x_as_times(bare)


def parse_expression(text: str) -> Expr:
    """Read numbers, `%`, names, `+ - * / ^`, brackets, functions, and the forms of `mwp.algebra.forms`."""
    sides = parse_sides(text)
    if len(sides) > 1:
        raise _unreadable("an expression has no '='")
    return sides[0]


def parse_sides(text: str) -> list[Expr]:
    """The expressions between the `=` signs of an equation."""
    tokens = _tokenise(text)[::-1]
    sides = [_parts(tokens)]
    while tokens:
        _expect(tokens, "=")
        sides.append(_expression(tokens))
    return sides


def _tokenise(text: str) -> list[_Token]:
    if len(text) > MAX_CHARACTERS:
        raise AlgebraError("too_large", f"An equation may have at most {MAX_CHARACTERS} characters.")
    text = _FRACTION_DIVISOR.sub(r"(\1)", text).translate(_SPELLINGS)
    text = _BRACKETED_FRACTION.sub(r"\1/\2", text).rstrip()
    tokens: list[_Token] = []
    position = 0
    while position < len(text):
        if not (match := _TOKEN.match(text, position)):
            raise _unreadable(f"{text[position:].lstrip()[0]!r} has no meaning in it")
        tokens.append(_token(match))
        position = match.end()
    if len(tokens) > MAX_TOKENS:
        raise AlgebraError("too_large", f"An equation may have at most {MAX_TOKENS} numbers and signs.")
    return tokens


def _token(match: re.Match[str]) -> _Token:
    if match["whole"]:
        top, bottom = match["top"] or match["spaced_top"], match["bottom"] or match["spaced_bottom"]
        if not int(bottom):
            raise AlgebraError("division_by_zero", "The equation divides by zero.")
        return Number(int(match["whole"]) + Fraction(int(top), int(bottom)))
    if match["hour"]:
        return Number(Fraction(60 * int(match["hour"]) + int(match["minute"])), clock=True)
    if match["number"]:
        percent = bool(match["percent"])
        return Number(Fraction(match["number"]) / (100 if percent else 1), percent)
    if name := match["name"]:
        called = name in CALLS and match.string[match.end() :].lstrip().startswith("(")
        return name if called or name in ("ceil", "floor") else Symbol(name)
    return _SIGNS.get(match["sign"], match["sign"])


def _parts(tokens: list[_Token]) -> Expr:
    """Expressions or comparisons, with `;` between them."""
    part = _expression(tokens)
    if tokens and tokens[-1] in (">=", ">", "==", *_MIRRORED):
        sign, other = str(tokens.pop()), _expression(tokens)
        part = Binary(_MIRRORED[sign], other, part) if sign in _MIRRORED else Binary(sign, part, other)
    if tokens and tokens[-1] == THEN:
        tokens.pop()
        return Binary(THEN, part, _parts(tokens))
    return part


def _expression(tokens: list[_Token], lowest: int = 1) -> Expr:
    """Precedence climbing. `tokens` is reversed, so that the next one is the last."""
    left = _operand(tokens)
    while tokens:
        implied = isinstance(tokens[-1], Symbol) or tokens[-1] == "("  # 3x, 2(x + 1)
        operator = "*" if implied else tokens[-1]
        if not isinstance(operator, str) or PRECEDENCE.get(operator, 0) < lowest:
            break
        if not implied:
            tokens.pop()
        left = Binary(operator, left, _expression(tokens, PRECEDENCE[operator] + (operator != "^")))
    return left


def _operand(tokens: list[_Token]) -> Expr:
    if not tokens:
        raise _unreadable("it ends too early")
    match token := tokens.pop():
        case Number() | Symbol():
            return token
        case "(":
            inner = _expression(tokens)
            _expect(tokens, ")")
            return inner
        case "ceil" | "floor":
            return Rounding(token, _operand(tokens))
        case str() if token in CALLS:
            _expect(tokens, "(")
            call = _expression(tokens)
            while True:  # gcd(a, b, c) is gcd(gcd(a, b), c)
                _expect(tokens, ",")
                call = Binary(token, call, _expression(tokens))
                if tokens[-1:] == [")"]:
                    tokens.pop()
                    return call
        case "+":
            return _operand(tokens)
        case "-":
            operand = _expression(tokens, PRECEDENCE["^"])
            if isinstance(operand, Number):
                return Number(-operand.value, operand.percent)
            return Binary("-", Number(Fraction(0)), operand)
    raise _unreadable(f"a number must come before {token!r}")


def _expect(tokens: list[_Token], sign: str) -> None:
    if not tokens or tokens.pop() != sign:
        raise _unreadable("its brackets do not match, or an operator is missing")


def _unreadable(cause: str) -> AlgebraError:
    return AlgebraError("bad_equation", f"The equation cannot be read: {cause}.")
