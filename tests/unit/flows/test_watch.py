from types import SimpleNamespace

import pytest
from prefect.states import Cancelled, Crashed

from flows import watch
from flows.inbox import Inbox


class Slept(BaseException):
    pass


@pytest.mark.parametrize(
    ("state", "stopping", "place", "pause"),
    [
        (Cancelled, False, "cancelled", watch.POLL_SECONDS),
        (Cancelled, True, ".working", watch.RETRY_SECONDS),
        (Crashed, False, ".working", watch.RETRY_SECONDS),
    ],
)
def test_only_an_operator_sets_a_bank_aside(tmp_path, monkeypatch, state, stopping, place, pause):
    def sleep(seconds):
        raise Slept(seconds)

    monkeypatch.setattr(watch, "run_deployment", lambda *_, **__: SimpleNamespace(state=state()))
    monkeypatch.setattr(watch, "time", SimpleNamespace(sleep=sleep))
    (tmp_path / "bank.txt").touch()
    with pytest.raises(Slept, match=f"^{pause}$"):
        watch.watch(Inbox(tmp_path, settle_seconds=0), SimpleNamespace(stopping=stopping), large=False)
    assert len(list(tmp_path.glob(f"{place}/*/input/bank.txt"))) == 1
