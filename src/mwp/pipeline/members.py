"""The tree decoders that a recipe asks for."""

from mwp.pipeline.params import Recipe
from mwp.training.ad_objective import AdSettings


def tree_members(recipe: Recipe) -> dict[str, AdSettings]:
    """By the name of their folder in the bundle. The `ad` section is the first."""
    return {"ad": recipe.section("ad", AdSettings), **recipe.section("members", dict[str, AdSettings])}
