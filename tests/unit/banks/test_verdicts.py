import pytest

from mwp.banks.findings import Finding
from mwp.banks.verdicts import judge


@pytest.mark.parametrize(
    ("finding", "rivals", "verdict"),
    [
        (Finding("", ratio=20), [], "suspect"),
        (Finding("", ratio=2), [], "unsure"),
        (Finding("", ratio=2), [(7, "12")], "suspect"),
        (Finding("", ratio=20, equation="confirms"), [], "unsure"),
        (Finding("", ratio=0.01, agrees=True), [(7, "12")], "agrees"),
        (Finding("", ratio=0.01, agrees=True, equation="contradicts"), [], "suspect"),
        (Finding("", readable=False), [], "unreadable"),
    ],
)
def test_verdicts(finding, rivals, verdict):
    assert judge(finding, rivals, 0.1).verdict == verdict


def test_a_worse_bank_needs_less_evidence():
    verdicts = [judge(Finding("", ratio=4), [], prior).verdict for prior in (0.1, 0.4)]
    assert verdicts == ["unsure", "suspect"]
