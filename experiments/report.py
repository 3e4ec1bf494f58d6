"""What an experiment finds, written for people and for programs. It holds figures and ids, never a problem's text."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock
from matplotlib.figure import Figure

from mwp.atomic import replacing

Table = list[dict[str, Any]]  # rows, by column heading; a row may lack some


@dataclass(frozen=True)
class Report:
    title: str
    note: str
    tables: dict[str, Table]
    figure: Figure | None = None
    details: dict[str, Any] = field(default_factory=dict)  # for the JSON alone
    runs: Table = field(default_factory=list)  # each training's figures, for the results file

    def write(self, folder: Path, settings: dict[str, Any]) -> str:
        """Write `report.md`, `report.json` and `figure.png`, and return the Markdown."""
        folder.mkdir(parents=True, exist_ok=True)
        given = ", ".join(f"{name} `{_cell(value)}`" for name, value in settings.items() if value)
        parts = [f"# {self.title}", f"Settings: {given}.", self.note]
        for heading, table in self.tables.items():
            parts += [f"## {heading}", _markdown(table)]
        if self.figure:
            self.figure.savefig(folder / "figure.png", dpi=130)
            parts.append(f"![{self.title}](figure.png)")
        fields = {"title": self.title, "settings": settings, "note": self.note, "tables": self.tables} | self.details
        (folder / "report.json").write_text(json.dumps(fields, indent=1, default=asdict) + "\n")
        text = "\n\n".join(parts) + "\n"
        (folder / "report.md").write_text(text)
        return text

    def keep_runs(self, path: Path, settings: dict[str, Any]) -> None:
        """Add the runs to a results file. Each replaces an earlier one that differs only in its accuracy."""
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            rows = [*(json.loads(path.read_bytes()) if path.exists() else []), *(run | settings for run in self.runs)]
            latest = {json.dumps(row | {"accuracy": None}, sort_keys=True): row for row in rows}
            with replacing(path) as draft:
                draft.write_text("[\n" + ",\n".join(map(json.dumps, latest.values())) + "\n]\n")


def _markdown(table: Table) -> str:
    columns = list(dict.fromkeys(column for row in table for column in row))
    lines = [columns, ["---"] * len(columns), *([_cell(row.get(column)) for column in columns] for row in table)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(value: object) -> str:
    if isinstance(value, list):
        return " ".join(value)
    return "" if value is None else str(value)
