import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest

from mwp.banks.batch import solve_file
from mwp.banks.reading import read_bank
from mwp.banks.workers import SolverSpec, in_order, on_cores
from mwp.cli.main import main
from mwp.sheets.columns import BankError

ROWS = 1100  # three chunks


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    """Most rows are empty, and so cost no search."""
    path = tmp_path_factory.mktemp("bank") / "bank.jsonl"
    texts = ("" if n % 20 else f"Ann has {n + 5} pens and loses 3. How many are left?" for n in range(ROWS))
    path.write_text("".join(json.dumps({"n": n, "text": text}) + "\n" for n, text in enumerate(texts)))
    return read_bank(path, keys=False)


@pytest.fixture(scope="module")
def spec(bundles):
    return SolverSpec.of(bundles / "en")


@pytest.fixture(scope="module")
def unbroken(bank, spec):
    solve_file(bank, output := bank.path.with_name("unbroken.jsonl"), spec)
    return output.read_bytes()


def interrupt(done):
    raise KeyboardInterrupt


def test_worker_processes_write_the_same_bytes(bank, spec, unbroken, tmp_path):
    solve_file(bank, tmp_path / "out.jsonl", spec, map_chunks=on_cores(2))
    assert (tmp_path / "out.jsonl").read_bytes() == unbroken
    assert [path.name for path in tmp_path.iterdir()] == ["out.jsonl"]


def test_chunks_are_drawn_only_as_needed():
    drawn = count()
    with ThreadPoolExecutor(2) as pool:
        assert list(islice(in_order(pool.submit, 3)(str, drawn), 2)) == ["0", "1"]
    assert next(drawn) == 4


@pytest.mark.parametrize(("cut", "resumed"), [(0, 500), (1, 0), (5000, 0)])
def test_resumes_from_a_torn_journal(bank, spec, unbroken, tmp_path, cut, resumed):
    output, journal = tmp_path / "out.jsonl", tmp_path / "out.jsonl.partial"
    with pytest.raises(KeyboardInterrupt):
        solve_file(bank, output, spec, progress=interrupt)
    assert not output.exists()
    journal.write_bytes(journal.read_bytes()[: -cut or None])
    assert solve_file(bank, output, spec).resumed == resumed
    assert output.read_bytes() == unbroken


@pytest.mark.parametrize(("place", "resumed"), [(-100, 500), (10, 0), (None, 1000)])
def test_resumes_before_the_zeros_of_a_power_cut(bank, spec, unbroken, tmp_path, place, resumed):
    output, journal = tmp_path / "out.jsonl", tmp_path / "out.jsonl.partial"
    with pytest.raises(KeyboardInterrupt):
        solve_file(bank, output, spec, progress=lambda done: done < 1000 or interrupt(done))
    whole = journal.read_bytes()
    journal.write_bytes(whole[:place] + bytes(50) + (whole[place + 50 :] if place else b""))
    assert solve_file(bank, output, spec, resume=True).resumed == resumed
    assert output.read_bytes() == unbroken


def test_will_not_resume_with_other_options(bank, spec, bundles, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        solve_file(bank, tmp_path / "out.csv", spec, progress=interrupt)
    other, finished = SolverSpec.of(bundles / "en", system="ad"), (tmp_path / "out.csv.partial").read_bytes()
    with pytest.raises(BankError, match=r"another input, model or options.*--no-resume"):
        solve_file(bank, tmp_path / "out.csv", other)
    assert (tmp_path / "out.csv.partial").read_bytes() == finished
    assert solve_file(bank, tmp_path / "out.csv", other, resume=False).resumed == 0


def test_two_runs_cannot_share_an_output(bank, spec, tmp_path):
    with pytest.raises(BankError, match="Another run"):
        solve_file(bank, tmp_path / "out.csv", spec, progress=lambda _: solve_file(bank, tmp_path / "out.csv", spec))


def test_resumes_after_a_real_kill(bundles, tmp_path, capsys):
    path, output, journal = tmp_path / "bank.txt", tmp_path / "out.csv", tmp_path / "out.csv.partial"
    path.write_text("None.\n" * 500 + "".join(f"Ann has {n} pens and buys 3. How many now?\n" for n in range(500)))
    command = ["batch", str(path), "--model", str(bundles / "en"), "--system", "ad", "-o"]
    program = "import sys; from mwp.cli.main import main; main(sys.argv[1:])"
    with subprocess.Popen([sys.executable, "-c", program, *command, output]) as process:
        while process.poll() is None and not (journal.exists() and journal.read_bytes().count(b"\n") > 1):
            time.sleep(0.005)
        process.kill()
    assert not output.exists()

    assert main([*command, str(output)]) == 0
    assert "Resumed after" in capsys.readouterr().err
    assert main([*command, str(tmp_path / "unbroken.csv")]) == 0
    assert output.read_bytes() == (tmp_path / "unbroken.csv").read_bytes()
