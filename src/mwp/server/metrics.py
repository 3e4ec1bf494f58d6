"""What `/metrics` reports. Labels take values from fixed sets only, never from a request."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.requests = Counter("mwp_requests", "HTTP requests.", ["route", "status"], registry=own)
        self.seconds = Histogram("mwp_request_seconds", "Time to answer a request.", ["route"], registry=own)
        self.batch_size = Histogram(
            "mwp_batch_size", "Problems solved together.", buckets=(1, 2, 4, 8, 16, 32, 64), registry=own
        )
        self.queued = Gauge("mwp_queued_problems", "Problems waiting for the solver.", registry=own)
        self.solutions = Counter("mwp_solutions", "Problems answered, or why not.", ["outcome"], registry=own)
        self.votes = Counter("mwp_votes", "Votes stored.", ["verdict"], registry=own)
        self.store_failures = Counter("mwp_store_failures", "Failed calls to the feedback store.", registry=own)
        self.model = Gauge("mwp_model", "1 for each model that is serving.", ["language", "model"], registry=own)
        self.refusals = Counter("mwp_model_refusals", "Failed tries to open a model.", ["language"], registry=own)
