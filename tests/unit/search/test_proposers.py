from itertools import chain

import pytest

from mwp.search.proposers import _plan


@pytest.mark.parametrize(("resident", "factor"), [(False, 1), (True, 8)])
def test_a_batch_is_capped_by_its_rows_and_its_pairs_of_tokens(resident, factor):
    lengths = [500, 32, 40] * 600 + [5000]
    batches = _plan(lengths, 64, resident=resident)
    rows = [list(chain(*batch)) for batch in batches]
    assert sorted(chain(*rows)) == list(range(len(lengths)))
    assert max(map(len, rows)) == 64 * factor
    assert rows[-1] == [1800]
    assert all(len(one) * max(lengths[at] for at in one) ** 2 <= 2**20 * factor for one in rows[:-1])
    assert all(len({lengths[at] for at in group}) == 1 for group in chain(*batches))
    assert max(map(len, batches)) == (1 if resident else 2)
