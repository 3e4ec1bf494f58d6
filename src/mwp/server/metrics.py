"""What `/metrics` reports. Labels take values from fixed sets only, never from a request."""

from collections import deque

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from mwp.inference.solution import Solution
from mwp.server.unattended import Unattended

RECENT = 1000  # problems, of which the declined share is taken


class Metrics:
    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        own.register(Unattended())
        self.requests = Counter("mwp_requests", "HTTP requests.", ["route", "status"], registry=own)
        self.seconds = Histogram("mwp_request_seconds", "Time to answer a request.", ["route"], registry=own)
        self.batch_size = Histogram(
            "mwp_batch_size", "Problems solved together.", buckets=(1, 2, 4, 8, 16, 32, 64), registry=own
        )
        self.queued = Gauge("mwp_queued_problems", "Problems waiting for the solver.", registry=own)
        self.votes = Counter("mwp_votes", "Votes stored.", ["verdict"], registry=own)
        self.store_failures = Counter("mwp_store_failures", "Failed calls to the feedback store.", registry=own)
        self.model = Gauge("mwp_model", "1 for each model that is serving.", ["language", "model"], registry=own)
        self.refusals = Counter("mwp_model_refusals", "Failed tries to open a model.", ["language"], registry=own)

        self._solutions = Counter("mwp_solutions", "Problems answered, or why not.", ["outcome"], registry=own)
        tenths = [tenth / 10 for tenth in range(1, 11)]
        self._confidence = Histogram("mwp_confidence", "The confidence of answers.", buckets=tenths, registry=own)
        self._declined = Gauge("mwp_declined_ratio", f"The declined share of the last {RECENT} problems.", registry=own)
        self._recent: deque[bool] = deque(maxlen=RECENT)

    def observe(self, solution: Solution) -> None:
        self._solutions.labels(solution.error.code if solution.error else "answered").inc()
        self._recent.append(bool(solution.error))
        self._declined.set(self._recent.count(True) / len(self._recent))
        if not solution.error:
            self._confidence.observe(solution.confidence)
