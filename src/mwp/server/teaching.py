"""The routes for teachers and pupils: check, vary and similar. They store nothing."""

import logging
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response

from mwp.banks.reading import read_bank
from mwp.banks.similar import BankIndex
from mwp.errors import MwpError
from mwp.inference.solver import Solver
from mwp.server.schemas.common import failures
from mwp.server.schemas.teaching import Bank, Check, CheckRequest, Match, SimilarRequest, Variant, VaryRequest
from mwp.server.service import Service

DECLINED = "Mwp-Declined"

_FAILURES = {413: "The body is too long.", 503: "The queue is full, or there is no model."}
_WHY_EMPTY = {DECLINED: {"description": "Why the list is empty, as an error's code.", "schema": {"type": "string"}}}

log = logging.getLogger(__name__)


def teaching_routes(service: Service, bank: Path | None) -> APIRouter:
    router = APIRouter(prefix="/v1", tags=["teaching"])
    index = _indexed(bank, service.live.solver) if bank else None

    @router.post("/check", response_model=Check, responses=failures(_FAILURES))
    async def check(body: CheckRequest) -> Any:
        """Mark a pupil's answer. Without a `key`, any doubt gives `unsure`."""
        return (await service.with_solver(lambda solver: solver.check(body.text, body.answer, body.key))).to_dict()

    @router.post("/vary", response_model=list[Variant], responses=failures(_FAILURES) | {200: {"headers": _WHY_EMPTY}})
    async def vary(body: VaryRequest, response: Response) -> Any:
        """Make practice problems with other numbers. The list is empty where the model is unsure."""
        practice = await service.with_solver(lambda solver: solver.practice(**body.model_dump()))
        if practice.error:
            response.headers[DECLINED] = practice.error.code
        return [variant.to_dict() for variant in practice.variants]

    @router.post("/similar", response_model=list[Match], responses=failures(_FAILURES | {404: "There is no bank."}))
    async def similar(body: SimilarRequest) -> Any:
        """Find the problems of the server's bank that are solved most like this one."""
        if index is None:
            raise MwpError("no_bank", "This server has no bank to search. Start it with `mwp serve --bank FILE`.")
        return list(map(vars, await service.with_solver(lambda _: index.search(body.text, body.count))))

    @router.get("/bank")
    async def searchable() -> Bank:
        """Whether there is a bank to search."""
        return Bank(problems=len(index or ()))

    return router


def _indexed(bank: Path, solver: Solver) -> BankIndex:
    """The index keeps this solver, so that a promotion does not stop the server to solve the bank again."""
    index = BankIndex.of(solver, read_bank(bank))
    index.warm()
    log.info("%s problems of %s can be searched.", f"{len(index):,}", bank)
    return index
