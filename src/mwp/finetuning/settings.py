"""The knobs of a refresh. A checkout's `params.yaml` explains and may change them; all else is the parent's recipe."""

from dataclasses import dataclass
from pathlib import Path

from mwp.errors import MwpError
from mwp.pipeline.params import PARAMS, parse_yaml
from mwp.settings import build_settings

CHECKOUT = Path(__file__).parents[3]  # in a plain install, a folder with neither params.yaml nor data/


@dataclass(frozen=True)
class RefreshSettings:
    old_rows: int = 10_000
    old_own_rows: int = 2000
    feedback_share: float = 0.15
    own_effort: float = 300.0
    most_copies: int = 50
    most_weights: int = 5_000_000
    max_quarantine_share: float = 0.3
    rate: float = 0.15
    steps: int = 250
    sem_share: float = 0.4
    validation_rows: int = 1500
    sem_rows: int = 50

    def __post_init__(self) -> None:
        if not 0 <= self.feedback_share < 1:
            raise MwpError("bad_settings", "refresh.feedback_share must be at least 0, and less than 1.")


def read_settings(project: Path) -> RefreshSettings:
    params = parse_yaml((project / PARAMS).read_bytes()) if (project / PARAMS).exists() else {}
    return build_settings(RefreshSettings, params.get("refresh", {}), "refresh")
