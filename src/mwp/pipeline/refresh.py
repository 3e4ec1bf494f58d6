"""A recipe with a `refresh` section trains an existing model further. Its other sections are that parent's own."""

from dataclasses import dataclass

from mwp.errors import MwpError
from mwp.pipeline.params import REFRESH, Recipe


@dataclass(frozen=True)
class RefreshSettings:
    parent: str
    old_rows: int
    old_own_rows: int
    feedback_share: float
    own_effort: float
    most_copies: int
    max_quarantine_share: float
    rate: float
    steps: int
    sem_share: float
    validation_rows: int
    sem_rows: int

    def __post_init__(self) -> None:
        if not 0 <= self.feedback_share < 1:
            raise MwpError("bad_settings", "refresh.feedback_share must be at least 0, and less than 1.")


def refresh_settings(recipe: Recipe) -> RefreshSettings | None:
    """None for a recipe that trains from nothing."""
    if REFRESH not in recipe.values:
        return None
    if not (settings := recipe.section(REFRESH, RefreshSettings)).parent:
        raise MwpError("no_parent", f"The profile {recipe.profile} needs a model to start from. Use `mwp finetune`.")
    return settings
