"""Solve Chinese and English math word problems exactly.

>>> import mwp
>>> mwp.Solver.load().solve("A box holds 12 pens. How many pens are in 5 boxes?").equation
'12 * 5'
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mwp.errors import MwpError
    from mwp.inference.solution import Solution
    from mwp.inference.solver import Solver

__all__ = ["MwpError", "Solution", "Solver"]

_MODULES = {"MwpError": "errors", "Solution": "inference.solution", "Solver": "inference.solver"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `mwp --help` and a bare training host pay nothing for the solver."""
    if name not in _MODULES:
        raise AttributeError(f"module 'mwp' has no attribute {name!r}")
    return getattr(import_module(f"mwp.{_MODULES[name]}"), name)
