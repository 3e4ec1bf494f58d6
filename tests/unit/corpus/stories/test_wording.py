from random import Random

from mwp.corpus.stories.wording import read_wording


def test_choices_options_and_phrases_nest():
    wording = read_wording("(a|b[ <size>]) #k of #2-9", {"size": "big|small"})
    rng = Random(0)
    assert {wording.expand(rng).split(" #")[0] for _ in range(200)} == {"a", "b", "b big", "b small"}
    assert wording.variables == {"k"}
