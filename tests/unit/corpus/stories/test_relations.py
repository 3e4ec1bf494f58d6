from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix
from mwp.corpus.stories.relations import Dependence, Relation, derivations


def relation(variable, formula):
    return Relation(variable, parse_expression(formula))


def test_a_relation_is_solved_for_any_variable_that_it_has_once():
    each = relation("each", "(start - kept) / pals")
    assert to_infix(each.solved_for("kept")) == "start - each * pals"
    assert to_infix(each.solved_for("pals")) == "(start - kept) / each"
    assert each.solved_for("price") is None
    assert relation("area", "side * side").solved_for("side") is None
    assert relation("vans", "ceil(pupils / seats)").solved_for("seats") is None


def test_derivations_pass_through_variables_that_no_fact_states():
    relations = (relation("held", "boxes * size"), relation("left", "held - gone"))
    found = derivations("gone", relations, {"boxes", "size", "left"})
    assert list(map(to_infix, found)) == ["boxes * size - left"]


def test_a_sum_and_a_difference_fix_both_parts():
    dependence = Dependence(["a", "b"], [relation("sum", "a + b"), relation("gap", "a - b")])
    assert dependence.fixes(frozenset({"sum", "gap"}), "a")
    assert not dependence.fixes(frozenset({"sum"}), "a")
