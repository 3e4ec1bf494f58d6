from dataclasses import replace
from random import Random

from mwp.corpus.stories.cast import Cast
from mwp.corpus.stories.library import load_library

HE = ("he", "him", "his")


def test_words_are_inflected_and_keep_their_role():
    scene = {"x": ("cherry",), "y": ("ear of corn",), "lose": ("use up",), "gain": ("buy/bought",)}
    cast = Cast(load_library("en"), scene, Random(0))
    assert (
        cast.fill("{x.s} {y.a} {y.s} {lose.ed} {gain.ed} {x}")
        == "cherries an ear of corn ears of corn used up bought cherry"
    )


def test_a_pronoun_is_used_only_where_it_can_mean_one_person():
    library = replace(load_library("en"), people=(("Al", HE), ("Bo", HE)))
    first, again, other, last = Cast(library, {}, Random(0)).fill("{A} {A} {B} {A}").split()
    assert (again, last) == ("he", first)
    assert {first, other} == {"Al", "Bo"}
