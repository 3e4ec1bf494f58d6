import random

from mwp.algebra.evaluate import evaluate
from mwp.corpus.augmentation.lengthen import lengthen
from mwp.corpus.augmentation.rename import rename
from mwp.corpus.augmentation.spoil import spoil
from tests import tiny


def test_a_longer_sum_adds_every_number_of_its_text():
    example = tiny.example("Jo picked 12 figs, 9 figs and 15 figs. How many figs in all?", "12 + 9 + 15")
    longer = [lengthen(example, random.Random(seed)) for seed in range(20)]
    assert {len(one.problem.quantities) for one in longer} == {4, 5, 6}
    assert all(evaluate(one.equation) == sum(q.value for q in one.problem.quantities) for one in longer)


def test_a_mean_is_not_lengthened():
    example = tiny.example("Jo scored 12, 9 and 15. What is her mean?", "(12 + 9 + 15) / 3")
    assert lengthen(example, random.Random(0)) == example


def test_a_person_is_renamed_wherever_they_occur():
    text = rename("Lotte has 4 figs. Lotte's aunt has 3. How many has Lotte?", "en", random.Random(0))
    assert "Lotte" not in text
    assert text.count(text.split()[0]) == 3


def test_a_spoiled_problem_lacks_a_datum_or_takes_more_than_there_is():
    rng = random.Random(0)
    taken = spoil(tiny.example("Ana has 9 apples. She eats 5 apples. How many are left?", "9 - 5"), rng)
    assert (taken.problem.text, taken.equation) == ("Ana has 5 apples. She eats 9 apples. How many are left?", None)
    vague = spoil(tiny.example("Ana has 9 bags of 5 apples. How many apples?", "9 * 5"), rng)
    assert (len(vague.problem.quantities), vague.equation) == (1, None)
