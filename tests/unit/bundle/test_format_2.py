"""A bundle of format 2 must keep opening. This one is the English one that tests/system/test_pipeline.py builds."""

from pathlib import Path

from mwp import Solver
from mwp.bundle.manifest import read_manifest

FOLDER = Path(__file__).parents[2] / "fixtures" / "bundle_v2" / "en"


def test_two_routed_members_without_sem_open_and_solve():
    assert read_manifest(FOLDER).members == {"ad": "ad", "told": "ad"}
    solution = Solver.load(FOLDER).solve("A coach travels at 21 km per hour for 8 hours. How far is the journey?")
    assert (solution.equation, solution.answer) == ("21 * 8", 168)
