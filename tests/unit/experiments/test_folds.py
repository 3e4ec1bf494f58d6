from experiments.folds import Fold
from mwp.corpus.example import Example
from mwp.text.problem import Problem


def test_every_row_is_tested_once_and_only_sound_ones_are_learnt():
    problem, splits = Problem("", "en", (), ("",)), ("train", "valid", "test")
    rows = [Example(str(at), "sample", splits[at % 3], problem, None, fault="bad" * (at == 2)) for at in range(103)]
    tested = []
    for index in range(5):
        fold = Fold(index, 5).resplit(rows, rows[1:])
        assert len({row.id for row in fold}) == len(fold)
        assert {row.split for row in fold} == set(splits)
        assert not {"0", "2"} & {row.id for row in fold if row.split != "test"}
        tested += [int(row.id) for row in fold if row.split == "test"]
    assert sorted(tested) == list(range(103))
