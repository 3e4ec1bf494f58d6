"""ALG514 (Kushman, Artzi, Zettlemoyer and Barzilay, ACL 2014): English algebra problems, most with two unknowns.

No licence was found beside these files.
"""

from mwp.corpus.sources.equation_sets import equation_set

SOURCE = equation_set(
    "alg514",
    "en",
    {
        "train": (411, "7bab45a36bde267d587862236b2813dc8e5fb82b73298e9b8a1138205ca0a2b4"),
        "valid": (51, "6b6c6a5fed1a98d7849529f5e8442b89f9efc8dfe21f2dbaed00d446f4dd2686"),
        "test": (52, "67dd4361a3787c779a67e935a5cf2bad28b0787e086cc3fb47ac9872ba11be86"),
    },
)
