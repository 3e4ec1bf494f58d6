"""A recipe with a `refresh` section trains an existing model further. Its other sections are that parent's own."""

from dataclasses import dataclass

from mwp.errors import MwpError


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
