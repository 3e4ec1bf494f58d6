import pytest

from mwp.banks.duplicates import Rival
from mwp.banks.evidence import Evidence
from mwp.banks.findings import Finding
from mwp.banks.reading import Row
from mwp.banks.suspicion import Reliability
from mwp.banks.verdicts import judge

SURE = Evidence(best=0.95, total=0.95, own=0, slip=0, plain=1, listed=0, one_step=0, short_sum=0, alike=0, chance=0.003)
STRONG, WEAK = SURE._replace(chance=0.001, slip=0.0005), SURE._replace(best=0.5, total=0.5)
AGREEING = SURE._replace(own=0.95, listed=1, chance=0)
RIVALS = [Rival(7, "", "12")]


def verdict(finding, rivals=(), wrong_share=0.1):
    return judge(Row(1, {}), finding, rivals, Reliability(wrong_share), "en").verdict


@pytest.mark.parametrize(
    ("finding", "rivals", "expected"),
    [
        (Finding(comparison="differs", evidence=[STRONG]), [], "suspect"),
        (Finding(comparison="differs", evidence=[AGREEING, STRONG]), [], "suspect"),
        (Finding(comparison="differs", evidence=[WEAK]), [], "unsure"),
        (Finding(comparison="differs", evidence=[WEAK]), RIVALS, "suspect"),
        (Finding(comparison="differs", evidence=[STRONG], equation="confirms"), [], "unsure"),
        (Finding(comparison="other_form"), [], "unsure"),
        (Finding(comparison="agrees", evidence=[AGREEING]), RIVALS, "agrees"),
        (Finding(comparison="agrees", evidence=[AGREEING], equation="contradicts"), [], "suspect"),
        (Finding("key_empty"), [], "unreadable"),
    ],
)
def test_verdicts(finding, rivals, expected):
    assert verdict(finding, rivals) == expected


def test_a_worse_bank_needs_less_evidence():
    finding = Finding(comparison="differs", evidence=[WEAK])
    assert [verdict(finding, wrong_share=share) for share in (0.1, 0.4)] == ["unsure", "suspect"]
