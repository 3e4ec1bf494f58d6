"""The tree of a problem that is only a sum or an equation: `(3 + 4)² = ?`, "Divide 72 by 8", 解方程：3x+5=20.

It works on what the reader found: the pieces, with N0, N1, … where the quantities stand.
"""

import re
from dataclasses import replace
from fractions import Fraction

from mwp.algebra.parse import parse_sides
from mwp.algebra.tree import AlgebraError, Binary, Expr, Number, Symbol
from mwp.algebra.unknown import solve_for_unknown
from mwp.text.problem import Problem
from mwp.text.question.rounding import places_asked

_N = r"(N\d+)"
_LEAD = (
    r"(?:(?:please|what is|what ' s|how much is|calculate|compute|evaluate|simplify|work out|find|solve|round"
    r"|for [a-z]|[a-z](?= [:.]| if)|if|the (?:value of|equation|following|answer to)|these|each|sums?(?! of)"
    r"|choose the (?:correct|right) answer|请|[计口笔心]算|[用列]?[竖脱]式|递等式|简便(?:方法)?|运算|求(?:未知数)?x?"
    r"|解|下[列面]的?|各题|方程|直接写出?得数|填空|算式)(?![a-z]) ?|[:.,?] ?)*+"
)
_ROUNDING = re.compile(
    r" ?[.,?(]? ?(?:(?:(?:round|give|write) (?:your |the )?(?:answer|result|it) |round(?:ed)? |correct )?(?:off )?to "
    r"(?:the nearest (?:N\d+|[a-z]+(?: number)?)|N\d+ (?:decimal places?|d \. p|dp))"
    r"|(?:≈(?:多少)?[.,(]?)?(?:得数|结果|商|积)?(?:保留|精确到|四舍五入到)(?:N\d+|[一-鿿]){1,5}?(?:约?是多少)?)[ .)]*+$"
)
_WITH_REMAINDER = re.compile(
    r" ?(?:= (?:_|\?) (?:\.|r \.?|r|remainder)(?: _)?|是多少(?:\.|余)(?:多少|几)|[是等于]+几[,.]?余几"
    r"|(?:= )?[.,?]? ?(?:(?:give|find|write|what (?:is|are)) (?:your answer )?)?"
    r"(?:the quotient and|with) (?:the |a )?remainder"
    r"|(?:是多少)?[的,.?]?(?:商是(?:多少|几)[,?]余数是(?:多少|几)|求?商和余数(?:[各分别]*是多少)?))$"
)
_TAIL = re.compile(
    r" ?(?:(?:=|equals?|is|is equal to)(?: _| what| \?| □)?|的?(?:结果|得数|值)?(?:=|是|等于|得|为)(?:多少|几|□)?"
    r"|[.,] (?:find|what is|solve for) (?:the value of )?[a-z]|,(?:[则求]|那么)?x(?:的值)?(?:是多少)?)$"
)
_PHRASES = {
    rf"^(?:add|the sum of) {_N} (?:and|to) {_N}$|^{_N}[与和加]上?{_N}的和$": "{0}+{1}",
    rf"^(?:subtract|take) {_N} (?:away )?from {_N}$": "{1}-{0}",
    rf"^(?:multiply|the product of) {_N} (?:by|and) {_N}$|^{_N}[与和乘]以?{_N}的积$": "{0}*{1}",
    rf"^(?:divide|the quotient of) {_N} (?:by|and) {_N}$|^{_N}除以{_N}的商$": "{0}/{1}",
    rf"^{_N}除{_N}(?:的商)?$": "{1}/{0}",
    rf"^the remainder (?:when|of) {_N} (?:/|(?:is )?divided by) {_N}$|^{_N}(?:除以|/){_N}的余数$": "mod({0},{1})",
    rf"^{_N}的{_N}倍$": "{0}*{1}",
    rf"(?:the )?square root of {_N}|{_N}的算术平方根": "√{0}",
    rf"(?:the )?cube root of {_N}|{_N}的立方根": "∛{0}",
    rf"the square of {_N}": "{0}^2",
    rf"the cube of {_N}": "{0}^3",
    rf"(?:raised )?to the (?:power (?:of )?{_N}|{_N} (?:st|nd|rd|th) power)|的{_N}次[方幂]": "^{0}",
    r"squared|的平方(?!根)": "^2",
    r"cubed|的立方(?!根)": "^3",
    r"plus|加上?": "+",
    r"minus|take away|减去?": "-",
    r"times|multiplied by|乘以?|·|(?:(?<=N\d)|(?<=N\d\d)|(?<=\))) ?x(?= ?[N√])": "*",
    r"divided by|除以": "/",
    r"equals|等于|是": "=",
    r"多少|几|[_?□]": " blank ",
}
_PROSE = re.compile(r"[a-z ,.']{45}|[一-鿿,.]{12}")  # longer than any of these phrases: a quick way out
_FACTOR_X = re.compile(r"(?<=[\d)]) ?x(?= ?\()")
_SPACED_X = re.compile(r"[\d)] [xX] \(")
_ARITHMETIC = re.compile(r"(?:N\d++|\^[23]|[-+*/^()=√∛ ]|blank|mod\(N\d+,N\d+\)|(?<![a-z])[abcnxyz](?![a-z]))++")
_SIDE_BY_SIDE = re.compile(r"(?:\d|\)|[a-z]) *+(?:N|blank)")
_ROOTS = {"√": ("SQUARE", Fraction(1, 2)), "∛": ("CUBE", Fraction(1, 3))}


def is_instruction(problem: Problem) -> bool:
    """Whether it only says "Work out the following" or 计算下列各题."""
    return bool(re.fullmatch(_LEAD, _skeleton(problem)))


def read_sum(problem: Problem) -> Expr | None:
    """None for any other problem."""
    text = _skeleton(problem)
    text, rounded = _ROUNDING.subn("", re.sub(rf"^{_LEAD}", "", text))
    text, divides = _WITH_REMAINDER.subn("", text)
    if _PROSE.search(text):
        return None
    text = _in_signs(_TAIL.sub("", text), problem)
    if (
        not _ARITHMETIC.fullmatch(text)
        or _SIDE_BY_SIDE.search(text)
        or (rounded and places_asked(problem.stem) is None)
    ):
        return None
    try:
        tree = _tree(text, problem)
    except AlgebraError:
        return None
    if divides:
        return replace(tree, operator="remainder") if isinstance(tree, Binary) and tree.operator == "/" else None
    return tree if rounded or isinstance(tree, Binary) else None


def _skeleton(problem: Problem) -> str:
    gap = " " * (problem.language == "en")
    slots = [f"N{index}" for index in range(len(problem.quantities))]
    return gap.join(filter(None, (word for pair in zip(problem.pieces, [*slots, ""], strict=True) for word in pair)))


def _in_signs(text: str, problem: Problem) -> str:
    for phrase, signs in _PHRASES.items():
        text = re.sub(phrase, lambda match: signs.format(*filter(None, match.groups())), text)  # noqa: B023
    for index, quantity in enumerate(problem.quantities):
        if quantity.kind in ("fraction", "percent"):  # 20% of 50, but not 20 of 50
            text = re.sub(rf"(?<=N{index})(?<![/^] N{index}) of(?= N)|(?<=^N0)的(?=N{index}$)", "*", text)
    # The only x is the unknown in 2x(1+3)=16, but means times in 12 x (2+3) = 60.
    unknown = "=" in text and len(re.findall("[a-z]", text)) == 1 and not _SPACED_X.search(problem.stem)
    return text if unknown or "solve for x" in problem.pieces[0] else _FACTOR_X.sub("*", text)


def _tree(text: str, problem: Problem) -> Expr | None:
    """A root is parsed as a power of its name, since both bind as tightly."""
    for index, quantity in enumerate(problem.quantities):
        if quantity.value < 0:  # -2^2 is -4
            text = re.sub(rf"N{index}(?!\d)", f"-N{index}", text)
    for sign, (name, _) in _ROOTS.items():
        text = text.replace(sign, f" {name}^")
    if "=" in text and text.rstrip()[-1] in "+-*/":  # the pieces leave out a last question mark
        text += "blank"
    sides = [_with_numbers(side, problem) for side in parse_sides(re.sub(r"N\d+", r" \g<0> ", text))]
    if len(sides) == 2:
        return solve_for_unknown(*sides)
    return sides[0] if len(sides) == 1 and not re.search(r"blank|\b[a-z]\b|\d[a-z]|[a-z]N", text) else None


def _with_numbers(node: Expr, problem: Problem) -> Expr:
    match node:
        case Symbol(name) if name.startswith("N"):
            quantity = problem.quantities[int(name[1:])]
            if quantity.kind == "fraction" and len(quantity.parts) == 2:  # 12/4 is a step to show
                return Binary("/", *map(Number, quantity.parts))
            return Number.at(quantity, quantity.value) if quantity.value >= 0 else Number(-quantity.value)
        case Binary("^", Symbol(name), radicand) if name in (degrees := dict(_ROOTS.values())):
            return Binary("^", _with_numbers(radicand, problem), Number(degrees[name]))
        case Binary("-", Number(), negated) if node.left == Number.of(0):
            operand = _with_numbers(negated, problem)
            return (
                Number(-operand.value, operand.percent) if isinstance(operand, Number) else replace(node, right=operand)
            )
        case Binary(operator, left, right):
            return Binary(operator, _with_numbers(left, problem), _with_numbers(right, problem))
    return node
