import json
import os
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from flows import jobs
from flows.inbox import Inbox
from mwp.banks import runs
from mwp.banks.workers import SolverSpec
from mwp.errors import MwpError
from mwp.sheets.columns import BankError


class Killed(BaseException):
    pass


@pytest.fixture
def inbox(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "MIN_CHUNK", 1)  # four rows are four chunks
    return Inbox(tmp_path, settle_seconds=0)


@pytest.fixture
def spec(bundles):
    return SolverSpec.of(bundles / "en")


def lines(*counts):
    return "".join(f"Ben has {count} pens and buys 3 more. How many pens does he have?\n" for count in counts)


def has_work(inbox):
    return bool(inbox.arrivals() or inbox.jobs(large=False))


def drain(inbox, spec, map_chunks=map, large=False):
    """The folder where each job ends up."""
    inbox.claim()
    outcomes = {job.name: job.solve(spec, map_chunks, print) for job in inbox.jobs(large=large)}
    return [inbox.folder / outcome.status / name for name, outcome in outcomes.items()]


def counts_in(job):
    rows = map(json.loads, (job / "solved.jsonl").read_text().splitlines())
    return [int(row["quantities"][0]["value"]) for row in rows]


def recording(seen, limit=None):
    def mapped(work, chunks):
        for chunk in chunks:
            if len(seen) == limit:
                raise Killed
            seen.append(chunk)
            yield work(chunk)

    return mapped


def test_a_new_file_with_an_old_name_is_a_new_job(inbox, spec):
    for count in (5, 6, 6):
        (inbox.folder / "bank.txt").write_text(lines(count))
        assert has_work(inbox)
        (job,) = drain(inbox, spec)
        assert counts_in(job) == [count] and (job / "input" / "bank.txt").read_text() == lines(count)
        assert not has_work(inbox) and not drain(inbox, spec)
    assert len(list(inbox.folder.glob("solved/*"))) == 3


def test_a_sheet_stays_a_sheet_even_with_the_outputs_name(inbox, spec):
    (inbox.folder / "solved.csv").write_text(f"text\n{lines(5)}")
    (job,) = drain(inbox, spec)
    assert "confidence" in (job / "solved.csv").read_text()


def test_a_file_that_is_still_open_for_writing_waits(inbox, spec):
    with (inbox.folder / "bank.txt").open("w") as file:
        print(lines(5), end="", file=file, flush=True)
        assert not has_work(inbox)
        file.write(lines(6))
    assert list(map(counts_in, drain(inbox, spec))) == [[5, 6]]


def test_a_fresh_copy_of_an_old_file_waits(inbox):
    (path := inbox.folder / "bank.txt").write_text(lines(5))
    os.utime(path, (0, 0))
    assert not has_work(replace(inbox, settle_seconds=3600))
    assert inbox.arrivals() == [path]


def test_drafts_links_and_folders_are_left_alone(inbox):
    for name in (".bank.txt", "bank.txt.part", "~$bank.xlsx"):
        (inbox.folder / name).write_text(lines(5))
    (inbox.folder / "link.txt").symlink_to(inbox.folder / ".bank.txt")
    (inbox.folder / "folder.txt").mkdir()
    assert not has_work(inbox)


@pytest.mark.parametrize(
    ("name", "content"), [("a.pdf", "%PDF"), ("a.xlsx", "no zip"), ("a.jsonl", "{"), ("a.jsonl", '{"colour": 1}')]
)
def test_a_bad_file_is_set_aside_with_its_reason(inbox, spec, name, content):
    (inbox.folder / name).write_text(content)
    (inbox.folder / "b.txt").write_text(lines(5))
    bad, good = drain(inbox, spec)
    assert (bad.parent.name, good.parent.name) == ("rejected", "solved")
    assert (bad / "reason.txt").read_text().strip() and (bad / "input" / name).read_text() == content


def test_a_file_is_not_blamed_for_a_missing_model(inbox, spec):
    (inbox.folder / "bank.txt").write_text(lines(5))
    with pytest.raises(MwpError, match="No model"):
        drain(inbox, replace(spec, bundles=()))
    assert has_work(inbox)
    assert list(map(counts_in, drain(inbox, spec))) == [[5]]


@pytest.mark.parametrize(("min_confidence", "chunks"), [(0.0, 2), (0.001, 4)])
def test_a_killed_job_resumes_unless_the_solver_has_changed(inbox, spec, min_confidence, chunks):
    (inbox.folder / "bank.txt").write_text(lines(5, 6, 7, 8))
    with pytest.raises(Killed):
        drain(inbox, spec, recording([], limit=2))
    (job,) = drain(inbox, replace(spec, min_confidence=min_confidence), recording(seen := []))
    assert counts_in(job) == [5, 6, 7, 8] and len(seen) == chunks


def test_a_file_that_grows_during_its_run_is_solved_whole(inbox, spec):
    (inbox.folder / "bank.txt").write_text(lines(5))
    inbox.claim()
    (job,) = inbox.jobs(large=False)

    def growing(work, chunks):
        yield from map(work, chunks)
        job.bank.write_text(lines(5, 6))

    with pytest.raises(BankError, match="changed"):
        job.solve(spec, growing, print)
    assert list(map(counts_in, drain(inbox, spec))) == [[5, 6]]


def test_kills_around_any_rename_neither_lose_nor_repeat_a_file(inbox, spec, monkeypatch):
    rng, rename, seen = random.Random(0), Path.rename, []

    def risky(path, target):
        if rng.random() < 0.3:
            raise Killed
        moved = rename(path, target)
        if rng.random() < 0.3:
            raise Killed
        return moved

    for count in range(5, 11):
        (inbox.folder / f"{count}.txt").write_text(lines(count))
    monkeypatch.setattr(Path, "rename", risky)
    while has_work(inbox):
        with suppress(Killed):
            drain(inbox, spec, recording(seen))
    assert sorted(map(counts_in, inbox.folder.glob("solved/*"))) == [[count] for count in range(5, 11)]
    assert len(seen) == 6 and not list(inbox.folder.glob(".working/*"))


def test_a_large_bank_changes_lanes_and_a_cancelled_one_can_be_put_back(inbox, spec, monkeypatch):
    monkeypatch.setattr(jobs, "SMALL_ROWS", 3)
    (inbox.folder / "a.txt").write_text(lines(5, 6, 7, 8))
    (inbox.folder / "b.txt").write_text(lines(9))
    assert [folder.parent.name for folder in drain(inbox, spec)] == ["large", "solved"]
    with pytest.raises(Killed):
        drain(inbox, spec, recording([], limit=3), large=True)
    (job,) = inbox.jobs(large=True)
    job.shelve("cancelled")
    assert not has_work(inbox) and not inbox.jobs(large=True)

    (inbox.folder / "cancelled" / job.name).rename(job.folder)
    (solved,) = drain(inbox, spec, recording(seen := []), large=True)
    assert counts_in(solved) == [5, 6, 7, 8] and len(seen) == 1


@pytest.mark.parametrize(("bank", "folder"), [(0o600, 0o500), (0o640, 0o550), (0o644, 0o555)], ids=oct)
def test_an_output_is_as_private_as_its_bank(inbox, spec, bank, folder):
    (path := inbox.folder / "bank.txt").write_text(lines(1))
    path.chmod(bank)
    (job,) = drain(inbox, spec)
    assert job.stat().st_mode & 0o555 == folder
