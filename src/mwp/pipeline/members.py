"""The tree decoders that a recipe asks for."""

from collections.abc import Iterable

from mwp.corpus.example import Example
from mwp.pipeline.params import Recipe
from mwp.text.problem import Problem
from mwp.training.ad_objective import AdSettings


def tree_members(recipe: Recipe) -> dict[str, AdSettings]:
    """By the name of their folder in the bundle. The `ad` section is the first."""
    return {"ad": recipe.section("ad", AdSettings), **recipe.section("members", dict[str, AdSettings])}


def own_problems(member: AdSettings, examples: Iterable[Example]) -> list[Problem]:
    """Those that it trains on, without their copies."""
    originals = (one for one in examples if one.split == "train" and not one.origin)
    return [one.problem for one in originals if member.training.mix.get(one.source, 1)]
