"""What came of a candidate, or of a retraining that had nothing to do."""

from dataclasses import dataclass, field

NEW_ROWS = "new rows"


@dataclass(frozen=True)
class Decision:
    promoted: bool
    reason: str
    version: str | None = None  # the candidate's id; None where there was no candidate to judge
    before: dict[str, float] = field(default_factory=dict)  # the incumbent's accuracy on each set of rows
    after: dict[str, float] = field(default_factory=dict)  # the candidate's
    counts: dict[str, int] = field(default_factory=dict)

    @property
    def rejected(self) -> bool:
        return self.version is not None and not self.promoted

    def markdown(self) -> str:
        """It also reads well in a terminal."""
        verdict = f"{'Promoted' if self.promoted else 'Rejected'} {self.version}" if self.version else "No new model"
        return f"{verdict}. {self.reason}" + (f"\n\n{self.table()}" if self.after else "")

    def table(self) -> str:
        lines = [f"| {'Rows':<20} |  Count | Before |  After |", f"|{'-' * 22}|-------:|-------:|-------:|"]
        for name, after in self.after.items():
            lines.append(f"| {name:<20} | {self.counts[name]:>6,} | {self.before[name]:>6.1%} | {after:>6.1%} |")
        return "\n".join(lines)
