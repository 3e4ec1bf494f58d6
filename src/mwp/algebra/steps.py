"""Working in several steps, such as `4 * 9 = 36` and then `36 - 9`, joined into trees over a problem's numbers."""

from collections.abc import Collection, Iterable

from mwp.algebra.evaluate import Value, evaluate
from mwp.algebra.forms import answer_of, is_form
from mwp.algebra.tree import AlgebraError, Expr, Leaf, Number, map_leaves, operator_count

MAX_OPERATIONS = 200  # each step that uses a result twice doubles the tree


def join_steps(steps: Iterable[tuple[Expr, Value | None]], stated: Collection[Value]) -> list[Expr]:
    """Each step, with earlier results replaced by the steps that gave them. A step may come with its written result.

    A result may equal a number that the text has `stated`. Nobody works out a result for nothing, so the first leaf
    with its value is that result. Later ones are the text's number.
    """
    unused: dict[Value, list[Expr]] = {}
    results: dict[Value, Expr] = {}

    def resolve(leaf: Leaf) -> Expr:
        if not isinstance(leaf, Number):
            return leaf
        if unused.get(leaf.value):
            return unused[leaf.value].pop()
        return leaf if leaf.value in stated else results.get(leaf.value, leaf)

    trees = []
    for step, written in steps:
        trees.append(tree := map_leaves(step, resolve))
        if operator_count(tree) > MAX_OPERATIONS:
            raise AlgebraError("too_large", f"Joined steps may have at most {MAX_OPERATIONS} operations.")
        working = (answer_of(tree).equation or tree) if is_form(tree) else tree
        value = evaluate(working) if written is None else written
        results[value] = working
        unused.setdefault(value, []).append(working)
    return trees
