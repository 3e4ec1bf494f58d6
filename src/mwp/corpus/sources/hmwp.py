"""HMWP (Qin, Lin, Liang, Zhang and Lin, EMNLP 2020): Chinese problems in one or two unknowns, many past grade 6.

No licence was found beside these files.
"""

from mwp.corpus.sources.equation_sets import equation_set

SOURCE = equation_set(
    "hmwp",
    "zh",
    {
        "train": (4392, "eb15f50327e0bc1ef373afc071d4c3187bd5ea6534d42b11a22a3cd1808a07ef"),
        "valid": (549, "59db8bc28cb4d1b152ec8e0a4eddee746c26e73f4c817e022a3ab3c329420b37"),
        "test": (550, "b989733ced25f1fe9a6723ddd896d1b0528099be07d5b1bee93978fdafe1a1da"),
    },
)
