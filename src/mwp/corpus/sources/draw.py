"""DRAW-1K (Upadhyay and Chang, EACL 2017): English algebra problems, most with two unknowns.

No licence was found beside these files.
"""

from mwp.corpus.sources.equation_sets import equation_set

SOURCE = equation_set(
    "draw",
    "en",
    {
        "train": (600, "b3e89175473c8256e1f6102a93ec4ad529cf9d3bf6def7afa0a86ba333394a0f"),
        "valid": (200, "3e8bd5d7a400cb0b9e0c8bce7784ad8a114d016f73851e12e49d351d6548a3ab"),
        "test": (200, "fdaffd5aefbdebe684c35ae76635868ee366824442320edcee4dd1c48b377368"),
    },
)
