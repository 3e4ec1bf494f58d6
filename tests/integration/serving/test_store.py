"""The store's contract, on SQLite and on PostgreSQL."""

import multiprocessing
import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext

from mwp.errors import MwpError
from mwp.feedback.database import FORMAT_VERSION, Database
from mwp.feedback.erasure import Erased
from mwp.feedback.rows import TaughtRow
from mwp.feedback.store import FeedbackStore, Vote
from mwp.feedback.tables import metadata
from mwp.home import home
from mwp.inference.solution import Alternative, Notice, Part, Solution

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


def cast(store, voters, verdict="accept", on="s", trusted=True, **more):
    return [store.vote(Vote(on, voter, verdict, trusted=trusted, **more)) for voter in voters][-1]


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


def test_votes_add_up_across_models_and_spacings(store):
    store.remember([(f" {TEXT.replace(' 4.', '  4 .')}\n", solution("later", "en-2", EQUATIONS[::-1]))])
    cast(store, "ab")
    assert cast(store, "bc", on="later", candidate=2).accepts == 3


def test_names_that_nobody_vouches_for_neither_make_a_quorum_nor_break_one(store):
    claim = cast(store, "abcdefg", trusted=False)
    assert (claim.accepts, claim.status, store.sample(1)) == (7, "pending", [claim])
    cast(store, "abc")
    claim = cast(store, "abcdefg", "reject", trusted=False)
    assert (claim.trusted_accepts, claim.rejects, claim.status) == (3, 7, "accepted")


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
    decided = {one.equation: one.status for one in store.sample(10, decided=True)}
    assert decided == {"30 - 4": "approved", "30 * 4": "revoked"}


@pytest.mark.parametrize("typed", ["4+30", "x - 4 = 30", "34", "34 cards"])
def test_a_correction_that_repeats_the_answer_is_an_accept(store, typed):
    claim = cast(store, "a", "reject", equation=typed)
    assert (claim.equation, claim.accepts, claim.rejects, claim.typed) == ("30 + 4", 1, 0, 0)


def test_a_vote_is_on_all_the_parts_of_an_answer(store):
    text = "A box holds 6 rows of 8 plums. a) How many plums? b) How many are left if 15 are eaten?"
    parts = [Part("number", "48", None, "", "6 * 8", 1), Part("number", "33", None, "", "6 * 8 - 15", 1)]
    store.remember([(text, replace(solution("plums", equations=("6 * 8", "6 + 8")), parts=parts))])
    claim = cast(store, "a", on="plums")
    assert (claim.equation, claim.answer) == ("6 * 8; #1 - 15", "48; 33")
    assert cast(store, "b", on="plums", equation="8*6 = 48; 48 - 15").accepts == 2
    assert cast(store, "c", on="plums", candidate=1).equation == "6 + 8; #1 - 15"


def test_an_admin_pages_through_rows_with_their_votes_and_rivals(store):
    cast(store, "abc")
    cast(store, "de", candidate=1, trusted=False)
    cast(store, "f", "reject", on="zh")
    assert store.counts() == {"pending": 1, "rejected": 1, "accepted": 1, "approved": 0, "revoked": 0, "held": 0}
    page = store.page(search="lee HAS", offset=1, limit=1)
    (row,) = page.rows
    assert (page.total, row.claim.equation, [one.equation for one in row.rivals]) == (2, "30 - 4", ["30 + 4"])
    assert [(one.voter, one.trusted, one.verdict) for one in row.votes] == [(v, False, "accept") for v in "ed"]
    assert [one.claim.text for one in store.page("rejected").rows] == [CHINESE]
    assert (store.page(search=row.claim.id).total, store.page(search="%").total) == (1, 0)
    with pytest.raises(MwpError, match="only one of them"):
        store.decide([row.claim.id, row.rivals[0].id], "approved")


def test_a_withdrawn_vote_no_longer_counts(store):
    row = cast(store, "abc").id
    with pytest.raises(MwpError, match="no vote on that row"):
        store.withdraw(row, "a")
    assert [store.withdraw(row, voter, trusted=True).accepts for voter in "abc"] == [2, 1, 0]
    assert store.page().total == 0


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


def test_two_votes_at_once_leave_a_voter_backing_one_equation(store):
    barrier = threading.Barrier(2)

    def vote(voter, candidate):
        barrier.wait()
        cast(store, [voter], candidate=candidate)

    with ThreadPoolExecutor(2) as pool:
        for voter in map(str, range(50)):
            list(pool.map(vote, [voter] * 2, (0, 1)))
    assert sum(claim.accepts for claim in store.sample(10)) == 50


def test_the_database_itself_forbids_backing_two_equations(store, database):
    cast(store, "a")
    cast(store, "a", "reject", candidate=1)
    with pytest.raises(MwpError, match=r"(?i)unique"), Database(database).transaction() as connection:
        connection.exec_driver_sql("UPDATE votes SET verdict = 'accept'")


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


def open_fixture(name, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parents[2] / "fixtures" / name).read_text("utf-8"))
    return closing(FeedbackStore.open(f"sqlite:///{tmp_path / 'old.db'}"))


def test_a_database_of_format_1_still_opens(tmp_path):
    with open_fixture("feedback_v1.sql", tmp_path) as store:
        assert [(row.id, row.text) for row in store.eligible()] == [("d711657182b507611cef", CHINESE)]
        claim = cast(store, "c", candidate=1)  # it joins the two stored votes, which nobody vouched for
        assert (claim.id, claim.accepts, claim.status) == ("83848755be1cd1e6e395", 3, "pending")


def test_a_database_of_format_2_still_opens(tmp_path):
    with open_fixture("feedback_v2.sql", tmp_path) as store:
        assert [(row.text, row.key, row.bank) for row in store.teachable()] == [(CHINESE, "26张", True)]
        assert (len(store.learnt(["zh-1"])), store.attempts()) == (1, {"tried": "zh-1"})
        assert cast(store, "c", candidate=1).status == "accepted"


def test_the_migration_merges_spacings_and_double_votes(database):
    spaced = TEXT.replace(" ", "  ")
    with Database(database).transaction() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "mwp.feedback:migrations")
        command.upgrade(config, "1")
        for row in (
            f"claims VALUES ('1', 'p', 'en', '{TEXT}', '30 - 4', NULL, NULL, false)",
            f"claims VALUES ('2', 'q', 'en', '{spaced}', '30 - 4', NULL, NULL, false)",
            f"claims VALUES ('3', 'p', 'en', '{TEXT}', '30 + 4', 'revoked', 1, false)",
            f"claims VALUES ('4', 'q', 'en', '{spaced}', '30 + 4', 'approved', 2, true)",
            f"solutions VALUES ('s', 'en-1', '{TEXT}', '[\"30 - 4\"]', 1)",
        ):
            connection.exec_driver_sql(f"INSERT INTO {row}")
        for time, (claim, voter) in enumerate(["3a", "1a", "2a", "1b", "2c", "3c"]):
            connection.exec_driver_sql(f"INSERT INTO votes VALUES ('{claim}', '{voter}', 'accept', 's', 'm', {time})")
    with closing(FeedbackStore.open(database)) as store:
        rows = {(row.claim.equation, row.claim.status): [one.voter for one in row.votes] for row in store.page().rows}
        assert rows == {("30 - 4", "pending"): ["b", "a"], ("30 + 4", "revoked"): ["c"]}
        assert cast(store, "d").accepts == 3


def test_an_erased_text_or_voter_is_in_no_file(store, database, tmp_path):
    cast(store, ["api:Wilhelmina", "bo"])
    cast(store, ["api:Wilhelmina"], "reject", on="zh", equation="30 / 4")
    store.record_training("en-2", [TaughtRow(TEXT, "30 + 4")])
    (work := home() / "retraining").mkdir()
    (work / "quarantine.jsonl").write_text(TEXT)

    def stored():
        if database.startswith("sqlite"):
            return b"".join(path.read_bytes() for path in tmp_path.glob("feedback.db*"))
        with Database(database).transaction() as connection:
            connection.exec_driver_sql("CHECKPOINT")
            files = (f"SELECT pg_read_binary_file(pg_relation_filepath('{name}'))" for name in metadata.tables)
            return b"".join(connection.exec_driver_sql(file).scalar() for file in files)

    assert all(trace in stored() for trace in (b"Wilhelmina", b"Lee has", CHINESE.encode()))
    assert store.erase(voter="Wilhelmina") == Erased(rows=2, votes=3, solutions=1, models=[])
    assert b"Wilhelmina" not in stored() and CHINESE.encode() not in stored()
    assert store.erase(text=TEXT.replace(" ", "  ")) == Erased(rows=1, votes=1, solutions=1, models=["en-2"])
    assert b"Lee has" not in stored() and not work.exists()


def test_only_its_owner_can_read_the_store(tmp_path, monkeypatch):
    def modes(folder):
        with closing(FeedbackStore.open()) as store:
            store.remember([(TEXT, solution("s"))])
            return {(folder / f"feedback.db{end}").stat().st_mode & 0o777 for end in ("", "-wal", "-shm")}

    monkeypatch.setenv("MWP_HOME", str(folder := tmp_path / "new"))
    assert (modes(folder), folder.stat().st_mode & 0o777) == ({0o600}, 0o700)
    (folder / "feedback.db").chmod(0o644)
    assert modes(folder) == {0o600}


@pytest.mark.parametrize("url", ["nonsense", "mysql://localhost/mwp", "sqlite://"])
def test_other_urls_are_refused(url):
    with pytest.raises(MwpError, match="MWP_DATABASE_URL must be"):
        FeedbackStore.open(url)
