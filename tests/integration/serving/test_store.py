"""The store's contract, on SQLite and on PostgreSQL."""

import multiprocessing
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from mwp.errors import MwpError
from mwp.feedback.database import FORMAT_VERSION, Database
from mwp.feedback.store import FeedbackStore, Vote
from mwp.feedback.tables import metadata
from mwp.inference.solution import Alternative, Notice, Solution

TEXT = "Lee has 30 cards and gives away 4. How many are left?"
CHINESE = "小林有30张卡片，送出4张，还剩几张？"
EQUATIONS = ("30 + 4", "30 - 4", "30 * 4")


def solution(id_, model="en-1", equations=EQUATIONS):
    alternatives = [Alternative(0, "0", equation, 0) for equation in equations[1:]]
    return Solution(id_, equation=equations[0], alternatives=alternatives, model=model)


@pytest.fixture
def store(database):
    with closing(FeedbackStore.open(database)) as opened:
        opened.remember([(TEXT, solution("s")), (CHINESE, solution("zh", "zh-1"))])
        yield opened


def cast(store, voters, verdict="accept", on="s", **more):
    return [store.vote(Vote(on, voter, verdict, **more)) for voter in voters][-1]


def equations(store):
    return [row.equation for row in store.eligible()]


def test_three_distinct_voters_make_a_row_eligible(store):
    assert cast(store, ["a"] * 500 + ["b"]).accepts == 2
    assert store.eligible() == []
    claim = cast(store, "c")
    cast(store, "abc", on="zh", candidate=1)
    assert [vars(row) for row in store.eligible("en")] == [
        {"id": claim.id, "language": "en", "text": TEXT, "equation": "30 + 4"}
    ]
    assert [row.text for row in store.eligible("zh")] == [CHINESE]


def test_votes_add_up_across_models(store):
    store.remember([(f" {TEXT}\n", solution("later", "en-2", EQUATIONS[::-1]))])
    cast(store, "ab")
    assert cast(store, "bc", on="later", candidate=2).accepts == 3


def test_a_flood_is_revoked_for_good(store):
    claim = cast(store, map(str, range(30)))
    store.decide([claim.id], "revoked")
    assert cast(store, "xyz").status == "revoked"
    assert store.add_approved([(TEXT, claim.equation)]) == 0
    assert store.eligible() == []


def test_a_typed_correction_needs_approval_and_then_outranks_votes(store):
    cast(store, "abc", candidate=2)
    claim = cast(store, "uvwxyz", "reject", equation="x + 4 = 30")
    assert (claim.equation, claim.typed, claim.status) == ("30 - 4", 6, "pending")
    assert equations(store) == ["30 * 4"]
    assert {one.equation for one in store.sample(10)} == {"30 - 4", "30 * 4"}
    store.decide([claim.id], "approved")
    assert equations(store) == ["30 - 4"]
    assert [one.id for one in store.sample(10, decided=True)] == [claim.id]


def test_any_run_of_votes_agrees_with_a_plain_count(store):
    rng, backs, rejects = random.Random(0), {}, set()
    for _ in range(150):
        voter, candidate, accept = rng.choice("abcdefgh"), rng.randrange(3), rng.random() < 0.8
        cast(store, voter, "accept" if accept else "reject", candidate=candidate)
        if accept:
            backs[voter] = candidate
            rejects.discard((voter, candidate))
        else:
            backs = {who: what for who, what in backs.items() if (who, what) != (voter, candidate)}
            rejects.add((voter, candidate))
        accepts = [list(backs.values()).count(place) for place in range(3)]
        margins = {
            EQUATIONS[n]: accepts[n] - sum(what == n for _, what in rejects) for n in range(3) if accepts[n] >= 3
        }
        best = max(margins.values(), default=0)
        assert [margins[one] for one in equations(store)] == ([best] if best > 0 else [])


def test_a_refused_call_leaves_nothing_behind(store):
    store.remember([(TEXT, Solution("declined", error=Notice("no_solution", "")))])
    known = cast(store, "a").id
    for code, call in {
        "unknown_solution": lambda: cast(store, "a", on="declined"),
        "unknown_candidate": lambda: cast(store, "a", candidate=3),
        "unknown_number": lambda: cast(store, "a", "reject", equation="26"),
        "unknown_row": lambda: store.decide([known, "missing"], "approved"),
    }.items():
        with pytest.raises(MwpError) as raised:
            call()
        assert raised.value.code == code
    assert [(one.accepts, one.rejects, one.status) for one in store.sample(10)] == [(1, 0, "pending")]


def test_only_old_solutions_without_votes_expire(store):
    cast(store, "a")
    assert store.expire() == 0
    assert store.expire(days=-1) == 1
    assert cast(store, "b").accepts == 2
    with pytest.raises(MwpError, match="No such solution"):
        cast(store, "a", on="zh")


def test_votes_at_the_same_moment_all_count(store):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda voter: cast(store, [str(voter % 20)]), range(60)))
    assert store.sample(1)[0].accepts == 20


def _open_with_the_others(url, barrier):
    barrier.wait()
    FeedbackStore.open(url).add_approved([(TEXT, "30 - 4")])


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_processes_that_start_together_migrate_once(database):
    context = multiprocessing.get_context("fork")
    barrier = context.Barrier(4)
    processes = [context.Process(target=_open_with_the_others, args=(database, barrier)) for _ in range(4)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0] * 4


def test_the_migrations_build_the_declared_tables_and_a_newer_format_is_refused(store, database):
    with Database(database).transaction() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == str(FORMAT_VERSION)
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{FORMAT_VERSION + 1}'")
    with pytest.raises(MwpError, match="newer mwp-solver"):
        FeedbackStore.open(database)


def test_a_database_of_format_1_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parents[2] / "fixtures" / "feedback_v1.sql").read_text("utf-8"))
    with closing(FeedbackStore.open(f"sqlite:///{tmp_path / 'old.db'}")) as store:
        assert [row.text for row in store.eligible()] == [CHINESE]
        assert cast(store, "c", candidate=1).status == "accepted"  # it joins the two stored votes


@pytest.mark.parametrize("url", ["nonsense", "mysql://localhost/mwp", "sqlite://"])
def test_other_urls_are_refused(url):
    with pytest.raises(MwpError, match="MWP_DATABASE_URL must be"):
        FeedbackStore.open(url)
