"""Solve a whole bank: one output row for each input row, in order."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import partial
from operator import attrgetter
from pathlib import Path

from mwp.banks.reading import Bank
from mwp.banks.runs import Job, Progress, journaled
from mwp.banks.workers import Map, SolverSpec
from mwp.banks.writing import check_output, renames, write_bank
from mwp.inference.solution import Solution, declined
from mwp.sheets.records import Cells
from mwp.sheets.writing import is_sheet

FIELDS = tuple(field.name for field in fields(Solution))
SHEET_FIELDS = tuple(name for name in FIELDS if name not in ("quantities", "alternatives"))


@dataclass(frozen=True)
class BatchSummary:
    rows: int
    answered: int
    errors: dict[str, int]  # rows, by code
    renamed: dict[str, str]  # the input's columns that have a new name in the output
    resumed: int  # rows that an earlier run had done


def solve_file(
    bank: Bank,
    output: Path,
    spec: SolverSpec,
    *,
    map_chunks: Map = map,
    resume: bool = True,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> BatchSummary:
    """The output is the same whichever `map_chunks` hands the chunks of texts to their workers."""
    check_output(bank, output, overwrite)
    sheet = is_sheet(output)
    added = SHEET_FIELDS if sheet else FIELDS
    errors: Counter[str] = Counter()

    def rows() -> Iterator[tuple[Cells, Cells]]:
        for row, solution in journal:
            if row.error:
                solution = declined(row.text, row.error).to_dict()
            if solution["error"]:
                errors[solution["error"]["code"]] += 1
            yield row.cells, _for_sheet(solution) if sheet else solution

    with journaled(bank, output, solving(spec), map_chunks, progress, resume) as journal:
        write_bank(output, bank.columns, added, rows())
    answered = bank.count - errors.total()
    return BatchSummary(bank.count, answered, dict(errors.most_common()), renames(bank.columns, added), journal.resumed)


def solving(spec: SolverSpec) -> Job:
    return Job(attrgetter("text"), partial(solve_chunk, spec), ["solve", *FIELDS, *spec.identity])


def solve_chunk(spec: SolverSpec, texts: list[str]) -> list[Cells]:
    return [solution.to_dict() for solution in spec.open().solve_many(texts)]


def _for_sheet(solution: Cells) -> Cells:
    error = solution["error"]
    return {name: solution[name] for name in SHEET_FIELDS} | {
        "steps": "; ".join(solution["steps"]),
        "explanation": " ".join(solution["explanation"]),
        "parts": "; ".join(map(_part, solution["parts"])),
        "warnings": " ".join(warning["message"] for warning in solution["warnings"]),
        "error": error and f"{error['code']}: {error['message']}",
    }


def _part(part: Cells) -> str:
    """As a key would have it: `3/4 kg`, `25%`, `4 R 3`."""
    unit = part["unit"] if part["form"] == "number" else None
    return f"{part['value']} {unit or ''}".replace(" %", "%").strip()
