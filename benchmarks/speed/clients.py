"""`mwp serve` under clients that each send their next problem as soon as the last is answered."""

import json
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

import numpy as np

from benchmarks.speed.commands import MWP
from benchmarks.speed.timing import Figures, seconds

CLIENTS = 16


def serve(texts: Sequence[str]) -> Figures:
    """A new server each time, which stores every solution as it does in use."""
    command = [MWP, "serve", "--port", "0", "--device", "cpu", "--rate", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, ThreadPoolExecutor(CLIENTS) as pool:
        try:
            assert server.stdout
            client = partial(_client, int(server.stdout.readline().rpartition(":")[2]))
            client(texts[:CLIENTS])  # waits until the models are open
            start = time.perf_counter()
            waits = np.concatenate(list(pool.map(client, (texts[first::CLIENTS] for first in range(CLIENTS)))))
            rate = len(texts) / (time.perf_counter() - start)
        finally:
            server.terminate()
    return {"rate": rate, "p50_ms": 1000 * np.median(waits), "p99_ms": 1000 * np.quantile(waits, 0.99)}


def _client(port: int, texts: Sequence[str]) -> list[float]:
    def ask(text: str) -> None:
        connection.request("POST", "/v1/solve", json.dumps({"text": text}), {"Content-Type": "application/json"})
        response = connection.getresponse()
        body = response.read()
        if response.status != 200:
            raise SystemExit(f"The server answered {response.status}: {body.decode()}")

    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        return [seconds(partial(ask, text)) for text in texts]
