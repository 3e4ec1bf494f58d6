"""A sample of rows that needs no seed, so that training and evaluation take the same ones."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def spaced(items: Sequence[Item], size: int) -> list[Item]:
    """At most `size` evenly spaced items."""
    size = min(size, len(items))
    return [items[index * len(items) // size] for index in range(size)]
