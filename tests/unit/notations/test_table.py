import random
from fractions import Fraction

import pytest

from mwp.algebra.evaluate import evaluate, value_or_none
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import AlgebraError, Number, Symbol, leaves, map_leaves
from mwp.notations.table import NOTATIONS, encode_all

VALUES = {"N16": 2, "N46": 3, "N31": 4, "N76": 6}
SLOTS = list(VALUES)
LEAVES = [Symbol(name) for name in (*SLOTS, "C1", "C12")]
EXAMPLE = parse_expression("(N16 * N46 * N31 + N76) / N16")
WRITTEN = {
    "E1": "( N16 * N46 * N31 + N76 ) / N16",
    "E2": "N16 / ) N76 + N31 * N46 * N16 (",
    "E3": "N16 N46 * N31 * N76 + N16 /",
    "E4": "/ N16 + N76 * N31 * N46 N16",
    "E5": "N16 * N46 * N31 = X * N16 - N76",
    "E6": "N76 - N16 * X = N31 * N46 * N16",
    "E7": "N16 N46 * N31 * X N16 * N76 - =",
    "E8": "= - N76 * N16 X * N31 * N46 N16",
    "E9": "N16 * N46 * N31 + N76 = X * N16",
    "E10": "N16 * X = N76 + N31 * N46 * N16",
    "E11": "N16 N46 * N31 * N76 + X N16 * =",
    "E12": "= * N16 X + N76 * N31 * N46 N16",
    "E13": "1_2_1 1_3_1 1_4_3 1_5_2 1_1_1",
    "E14": "1_1_1 1_5_2 1_4_3 1_3_1 1_2_1",
    "E15": "2_1_1 3_1_1 4_1_3 5_1_2 1_1_1",
    "E16": "1_1_1 5_1_2 4_1_3 3_1_1 2_1_1",
    "E17": "1_2 1 1_3 1 1_4 3 1_5 2 1_1 1",
    "E18": "1 1_1 2 1_5 3 1_4 1 1_3 1 1_2",
    "E19": "( @ * @ * @ + @ ) / @ N16 N46 N31 N76 N16",
    "E20": "@ / ) @ + @ * @ * @ ( N16 N76 N31 N46 N16",
    "E21": "@ @ * @ * @ + @ / N16 N46 N31 N76 N16",
    "E22": "/ @ + @ * @ * @ @ N16 N76 N31 N46 N16",
    "E23": "@ * @ * @ = X * @ - @ N16 N46 N31 N16 N76",
    "E24": "@ - @ * X = @ * @ * @ N76 N16 N31 N46 N16",
    "E25": "@ @ * @ * X @ * @ - = N16 N46 N31 N16 N76",
    "E26": "= - @ * @ X * @ * @ @ N76 N16 N31 N46 N16",
    "E27": "@ * @ * @ + @ = X * @ N16 N46 N31 N76 N16",
    "E28": "@ * X = @ + @ * @ * @ N16 N76 N31 N46 N16",
    "E29": "@ @ * @ * @ + X @ * = N16 N46 N31 N76 N16",
    "E30": "= * @ X + @ * @ * @ @ N16 N76 N31 N46 N16",
}
every_notation = pytest.mark.parametrize("name", NOTATIONS)


def bind(expr, values):
    return map_leaves(expr, lambda leaf: Number(Fraction(values[leaf.name])))


def test_the_table_holds_the_papers_four_families_in_order():
    assert list(NOTATIONS) == list(WRITTEN)
    families = [notation.family for notation in NOTATIONS.values()]
    assert families == ["expression"] * 4 + ["equation"] * 8 + ["matrix"] * 6 + ["template"] * 12


@every_notation
def test_the_papers_example(name):
    tokens = WRITTEN[name].split()
    assert NOTATIONS[name].encode(EXAMPLE, SLOTS) == encode_all(EXAMPLE, SLOTS)[name] == tokens
    assert evaluate(bind(NOTATIONS[name].decode(tokens, SLOTS), VALUES)) == 15


@pytest.mark.parametrize(
    ("text", "slots", "e5", "e9", "e13"),
    [
        ("N2", "N1 N2", "N2=X", "N2=X", "2_2_1"),
        ("N1*N1", "N1 N2", "N1*N1=X", "N1*N1=X", "1_3_1 1_1_1"),
        ("N1*(C1-N2)^C2", "N1 N2", "(C1-N2)^C2=X/N1", "N1*(C1-N2)^C2=X", "c1_2_4 c1_c2_5 1_c1_1 1_1_1"),
        ("N1/(N2-N3)", "N1 N2 N3", "N2-N3=N1/X", "N1=X*(N2-N3)", "2_3_4 1_2_2 1_1_1"),
        ("C1+C1-C1", "", "C1+C1=X+C1", "C1+C1=X+C1", "c1_c1'_3 c1_c1''_4 c1_c1_1"),
    ],
)
def test_leaves_repeats_constants_and_right_shifts(text, slots, e5, e9, e13):
    expr = parse_expression(text)
    written = encode_all(expr, slots.split())
    assert ("".join(written["E5"]), "".join(written["E9"]), " ".join(written["E13"])) == (e5, e9, e13)
    assert NOTATIONS["E13"].decode(written["E13"], slots.split()) == expr


def test_every_notation_returns_the_same_function(random_trees, to_sympy):
    for expr in random_trees(LEAVES, count=150, most=8):
        decoded = {NOTATIONS[name].decode(tokens, SLOTS) for name, tokens in encode_all(expr, SLOTS).items()}
        assert {to_sympy(each) for each in decoded} == {to_sympy(expr)} or all(
            (to_sympy(each) - to_sympy(expr)).cancel() == 0 for each in decoded
        )


def test_large_trees_keep_their_value_even_with_a_zero(random_trees):
    values = VALUES | {"C1": 0, "C12": -1}
    for expr in random_trees(LEAVES, count=40, most=30):
        expected = value_or_none(bind(expr, values))
        for name, tokens in encode_all(expr, SLOTS).items():
            decoded = NOTATIONS[name].decode(tokens, SLOTS)
            assert value_or_none(bind(decoded, values)) == expected
            assert decoded == expr or "X" in tokens  # only a shift may commute operands


@pytest.mark.parametrize("text", ["ceil(N16)", "N16 + 2", "N16 + N99", "X"])
def test_what_no_notation_can_write_is_a_typed_error(text):
    with pytest.raises(AlgebraError, match="only operands"):
        encode_all(parse_expression(text), SLOTS)


@pytest.mark.parametrize(
    ("name", "tokens"),
    [
        ("E1", "N1 +"),
        ("E1", "- N1"),
        ("E1", "N1 * + N2"),
        ("E1", "N1 N2"),
        ("E1", "N1 ( N2 )"),
        ("E1", "( N1"),
        ("E1", "N1 )"),
        ("E1", "N1 + 2"),
        ("E1", "N1 + C0"),
        ("E1", "ceil + N1"),
        ("E1", "N1 + X"),
        ("E1", "N1 = N2"),
        ("E2", "( N1 + N2 )"),  # brackets are not swapped
        ("E3", "N1 +"),
        ("E3", "N1 N2"),
        ("E3", "N1 N2 ="),
        ("E5", "N1 + X"),
        ("E5", "N1 = N2"),
        ("E5", "X = N1"),
        ("E5", "X = X"),
        ("E5", "N1 = X + X"),
        ("E5", "N1 = N2 = X"),
        ("E5", "N1 = ( N2 = X )"),
        ("E5", "N1 = X ^ N2"),
        ("E5", "N1 = N2 ^ X"),
        ("E7", "N1 N2 X = ="),
        ("E7", "N1 X N2 N2 = + ="),
        ("E13", "0_1_3 0_0_1"),  # unknown rows
        ("E13", "1_x_3 1_1_1"),
        ("E13", "1_1'_3 1_1_1"),
        ("E13", "1_01_3 1_1_1"),
        ("E13", "1_2_6 1_1_1"),  # unknown codes
        ("E13", "1_1_2"),
        ("E13", "1_2_3 1_2_3 1_1_1"),  # a consumed row
        ("E13", "1_2_3 2_2_1"),
        ("E13", "1_2_3 3_4_1 1_1_1"),  # an unused result
        ("E13", "1_2_3"),  # no terminator
        ("E13", "1_1_1 1_2_3 1_1_1"),  # an early one
        ("E13", "1_2 1_1_1"),
        ("E15", "2_1_3 2_2_1"),
        ("E17", "1_2 3 1_1"),
        ("E17", "1 2_3 1 1_1"),
        ("E19", "@ + @ N1"),
        ("E19", "@ + @ N1 N2 N1"),
        ("E19", "@ N1 + @ N2"),
        ("E19", "N1 + N2"),
        ("E23", "@ = @ N1 X"),
    ],
)
def test_a_malformed_sequence_is_no_vote(name, tokens):
    assert NOTATIONS[name].decode(tokens.split(), ["N1", "N2"]) is None


@every_notation
def test_empty_endless_and_foreign_sequences_are_no_vote(name):
    notation = NOTATIONS[name]
    assert notation.decode([], SLOTS) is None
    assert notation.decode(["("] * 2000 + ["N16"] + [")"] * 2000, SLOTS) is None
    assert notation.decode(["("] * 255 + ["N16"], SLOTS) is None
    assert notation.decode(["9" * 5000 + "_1_1", "1_1_1"], SLOTS) is None
    assert notation.decode(WRITTEN[name].split(), []) is None


@every_notation
def test_damaged_sequences_give_none_or_a_tree_of_known_leaves(name):
    rng = random.Random(name)
    strays = [
        *" ".join(WRITTEN.values()).split(),
        "C1",
        "c1_1_5",
        "N99",
        "",
        "_",
        "__",
        "N1 N2",
        "<pad>",
        "本",
    ]
    for _ in range(300):
        tokens = WRITTEN[name].split()
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(tokens) + 1)
            tokens[at : at + rng.randint(0, 2)] = rng.choices(strays, k=rng.randint(0, 2))
        decoded = NOTATIONS[name].decode(tokens, SLOTS)
        assert decoded is None or set(leaves(decoded)) <= set(LEAVES)
