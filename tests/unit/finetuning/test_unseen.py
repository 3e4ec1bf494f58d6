from mwp.bundle.seen import Seen
from mwp.feedback.rows import TaughtRow
from mwp.finetuning.checks import read_examples
from mwp.finetuning.selection import Selection
from mwp.finetuning.unseen import unseen_examples


def test_copies_were_not_trained_on_and_their_answers_keep_the_conversion():
    row = TaughtRow("Ben cuts 45 cm off a rope of 7 m. How many cm are left?", "7 * 100 - 45")
    examples, _ = read_examples(Selection(None, [row], [], ""), [])
    first = unseen_examples(examples, Seen(frozenset()), {100})
    copies = unseen_examples(examples, Seen.of(one.problem for one in first[::2]), {100})
    assert len(copies) > 50 and not {one.problem for one in copies} & {one.problem for one in first[::2]}
    for copy in copies:
        cut, rope = (quantity.value for quantity in copy.problem.quantities)
        assert copy.answers[0].number == rope * 100 - cut
