"""MWPToolkit 0.0.6's GTS, with its own settings, on our tokens and trees.

Only its network is timed. Reading the text and computing the answer are left out, which favours it.
"""

import json
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

import torch

from mwp.algebra.tree import OPERATORS
from mwp.text.tokens import Reading, Vocabulary

BATCH = 64  # its setting for Math23k

Row = tuple[Reading, tuple[int, ...]]  # a text, and its gold choices among the papers' symbols


class Peer:
    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        package = folder / "mwptoolkit"
        for init in package.rglob("__init__.py"):  # never run: they import Ray and Stanza
            module = ModuleType(".".join(init.parent.relative_to(folder).parts))
            module.__path__ = [str(init.parent)]
            sys.modules[module.__name__] = module
        config = json.loads((package / "properties/model/GTS.json").read_bytes())
        constants = list(map(str, vocabulary.convention.constants))
        symbols = [*OPERATORS, *constants, *(f"NUM_{index}" for index in range(100)), "<UNK>"]
        dataset = SimpleNamespace(
            in_idx2word=range(vocabulary.tokenizer.get_vocab_size()),
            in_word2idx={"<PAD>": vocabulary.marks.pad},
            out_idx2symbol=symbols,
            out_symbol2idx={symbol: index for index, symbol in enumerate(symbols)},
            generate_list=constants,
            num_start=len(OPERATORS),
            operator_nums=len(OPERATORS),
        )
        torch.manual_seed(0)
        gts = import_module("mwptoolkit.model.Seq2Tree.gts").GTS
        self.network = gts(config | {"device": torch.device("cpu"), "embedding": None}, dataset)
        self.optimiser = torch.optim.Adam(
            self.network.parameters(), config["learning_rate"], weight_decay=config["weight_decay"]
        )
        self.pad = vocabulary.marks.pad

    def train(self, rows: Sequence[Row]) -> None:
        """One step."""
        rows = sorted(rows, key=lambda row: -row[0].size)
        trees = [[choice - (choice > len(OPERATORS)) for choice in tree] for _, tree in rows]  # it has no "no answer"
        targets = {"equation": _padded(trees, 0), "equ len": list(map(len, trees))}
        self.network.train().zero_grad()
        self.network.calculate_loss(self._batch([reading for reading, _ in rows]) | targets)
        self.optimiser.step()

    @torch.no_grad()
    def search(self, rows: Sequence[Row]) -> float:
        """One problem at a time, as its beam search needs. Returns the decoder's calls for each.

        Its full training takes days, and barely trained it may ramble for 30 tokens. So it is stopped at the gold
        equation's length: the soonest that a trained one could be right.
        """
        self.network.eval()
        calls = []
        with self.network.decoder.register_forward_hook(lambda *_: calls.append(1)):
            for reading, tree in rows:
                self.network.max_out_len = len(tree)
                self.network.predict(self._batch([reading]))
        return len(calls) / len(rows)

    def _batch(self, readings: Sequence[Reading]) -> dict[str, Any]:
        return {
            "question": _padded([reading.tokens[: reading.size].tolist() for reading in readings], self.pad),
            "ques len": [reading.size for reading in readings],
            "num stack": [[] for _ in readings],
            "num size": [len(reading.positions) for reading in readings],
            "num pos": [reading.positions for reading in readings],
        }


def _padded(rows: list[list[int]], fill: int) -> list[list[int]]:
    longest = max(map(len, rows))
    return [row + [fill] * (longest - len(row)) for row in rows]
