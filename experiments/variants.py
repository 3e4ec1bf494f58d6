"""The eight rows of A&D's Table 2. Every A&D experiment names its runs from here, so they share them."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Variant:
    label: str
    paper: float  # MWP-BERT on Math23k's test split
    levels: tuple[int, ...] = ()
    gradient_guided: bool = False
    extra_negatives: bool = False

    @property
    def changes(self) -> dict[str, Any]:
        return {
            "ad.analogy.levels": self.levels,
            "ad.discrimination.enabled": self.gradient_guided or self.extra_negatives,
            "ad.discrimination.gradient_guided": self.gradient_guided,
            "ad.discrimination.extra_negatives": self.extra_negatives,
        }


AD_VARIANTS = {
    "plain": Variant("Plain", 84.7),
    "top1": Variant("Top-1", 84.9, (1,)),
    "a": Variant("+A (top-1 and top-2)", 85.3, (1, 2)),
    "top3": Variant("Top-1 to top-3", 85.1, (1, 2, 3)),
    "gradient": Variant("Gradient-guided negatives", 85.0, gradient_guided=True),
    "extra": Variant("Extra negatives, random token", 85.1, extra_negatives=True),
    "d": Variant("+D (gradient-guided and extra)", 85.3, gradient_guided=True, extra_negatives=True),
    "ad": Variant("+A&D", 85.6, (1, 2), gradient_guided=True, extra_negatives=True),
}
