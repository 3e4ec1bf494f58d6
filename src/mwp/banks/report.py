"""An audit as one HTML page that needs no network and runs no script. It keeps only the worst rows in memory."""

import heapq
from importlib.resources import files
from pathlib import Path

from mwp.atomic import replacing
from mwp.banks.reading import Row
from mwp.banks.suspicion import SUSPECT_FROM
from mwp.banks.verdicts import VERDICTS, Judgement
from mwp.sheets.writing import encodable
from mwp.text.problem import Language

MAX_SHOWN = 1000  # rows of each verdict


class Report:
    def __init__(self, name: str, language: Language, wrong_share: float) -> None:
        self.name, self.language, self.wrong_share = name, language, wrong_share
        self.verdicts: dict[str, int] = dict.fromkeys(VERDICTS, 0)
        self.trained_on = self.conflicting = 0
        self.models: set[str] = set()
        self._worst: dict[str, list[tuple[float, int, Row, Judgement]]] = {verdict: [] for verdict in VERDICTS}

    def add(self, row: Row, judgement: Judgement) -> None:
        self.verdicts[judgement.verdict] += 1
        self.trained_on += judgement.trained_on
        self.conflicting += judgement.conflicts_with is not None
        if judgement.model:
            self.models.add(judgement.model)
        if judgement.verdict != "agrees":
            worst = self._worst[judgement.verdict]
            push = heapq.heappush if len(worst) < MAX_SHOWN else heapq.heappushpop
            push(worst, (judgement.suspicion or 0, -row.number, row, judgement))

    def write(self, path: Path) -> None:
        from jinja2 import Template

        template = Template(files("mwp.banks").joinpath("report.html").read_text("utf-8"), autoescape=True)
        sections = {verdict: sorted(rows, reverse=True) for verdict, rows in self._worst.items() if rows}
        with replacing(path) as draft:
            draft.write_text(
                encodable(template.render(report=self, sections=sections, suspect_from=SUSPECT_FROM)), "utf-8"
            )
