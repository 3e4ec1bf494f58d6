import pytest

from mwp.feedback.claims import problem_key


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("每盒 12 支 ， 5 盒 共 多少 支 ？", "每盒12支，5盒共多少支？", True),
        ("A rod is 12 cm long.\r\nHalve it.", " A rod is 12cm long. Halve it .", True),
        ("Add 2  1/4 and 3", "Add 2 1/4 and 3", True),
        ("Add 2 1/4 and 3", "Add 21/4 and 3", False),
        ("Add 3, 500 and 7", "Add 3,500 and 7", False),
    ],
)
def test_spacing_counts_only_where_it_parts_numbers(one, other, same):
    assert (problem_key(one) == problem_key(other)) == same
