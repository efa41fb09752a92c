"""Files, transactions, errors, threads, processes and the command."""

import importlib
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import sysconfig
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import voxyard
from voxyard import Connection

ENDLESS = "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT count(*) FROM r"
# Enough walks to be shared among threads.
WALKS = """CREATE OR REPLACE WORLD 'lane' AS '..........'; USE WORLD 'lane';
    SELECT walkingDistance(point(0, 0), point(value, 0)) AS walk FROM series(0, 9)"""

on_unix = pytest.mark.skipif(os.name != "posix", reason="needs signals and fork")


def numbers(db: Connection) -> list[int]:
    return [number for (number,) in db.execute("SELECT a FROM t")]


def test_a_file_keeps_what_was_committed(tmp_path: Path) -> None:
    with voxyard.connect(tmp_path / "a.db") as db:
        db.execute("CREATE TABLE t (a INTEGER); INSERT INTO t VALUES (1); BEGIN; DELETE FROM t")
    assert [path.name for path in tmp_path.iterdir()] == ["a.db"]
    with pytest.raises(voxyard.InvalidError, match="closed"):
        numbers(db)
    with voxyard.connect(str(tmp_path / "a.db"), read_only=True) as db:
        assert numbers(db) == [1]
        with pytest.raises(voxyard.DeniedError):
            db.execute("DELETE FROM t")


def test_transactions_nest(db: Connection) -> None:
    def fail_after(number: int) -> None:
        with db.transaction():
            db.execute("INSERT INTO t VALUES ($.a)", a=number)
            raise KeyError

    db.execute("CREATE TABLE t (a INTEGER UNIQUE)")
    with db.transaction():
        db.execute("INSERT INTO t VALUES (1)")
        with pytest.raises(KeyError):
            fail_after(2)
    with pytest.raises(KeyError):
        fail_after(3)
    with pytest.raises(voxyard.ConstraintError):
        db.executemany("INSERT INTO t VALUES ($.a)", [{"a": 4}, {"a": 1}])
    assert (numbers(db), db.in_transaction) == ([1], False)


def test_nothing_commits_after_a_transaction_has_ended_early(db: Connection) -> None:
    db.execute("CREATE TABLE t (a INTEGER)")
    with pytest.raises(voxyard.InvalidError, match="ended early"), db.transaction():
        db.execute("ROLLBACK")
        db.execute("INSERT INTO t VALUES (1)")
    assert numbers(db) == []


def test_an_error_shows_the_query_and_can_cross_processes(db: Connection) -> None:
    with pytest.raises(voxyard.CatalogError) as caught:
        db.execute("SELECT 1,\n  distanse(point(0, 0), point(1, 1))")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.place, error.hint) == (("query", 2, 3), "did you mean `distance`?")
    assert str(error).startswith(error.message)
    assert "distanse(point(0, 0), point(1, 1))" in str(error)


def test_a_skipped_file_is_a_warning(db: Connection, tmp_path: Path) -> None:
    db.execute("EXPORT (SELECT grow('fighter')) TO $.to", to=tmp_path / "good.sbc")
    (tmp_path / "bad").mkdir()
    (tmp_path / "bad" / "bp.sbc").write_text("<")
    with pytest.warns(voxyard.QueryWarning, match="bad"):
        db.execute("IMPORT $.folder INTO ships", folder=tmp_path)


def test_a_timeout_stops_a_statement() -> None:
    with pytest.raises(voxyard.InterruptError):
        voxyard.connect(timeout=0.01).execute(ENDLESS)


def test_python_runs_beside_a_query_and_can_interrupt_it(db: Connection) -> None:
    started = threading.Event()
    db.register("started", started.set)
    with ThreadPoolExecutor() as threads:
        running = threads.submit(db.execute, f"SELECT started(); {ENDLESS}")
        started.wait()
        time.sleep(0.05)  # With the GIL held by the query, this would never return.
        db.interrupt()
        assert isinstance(running.exception(), voxyard.InterruptError)


def test_another_thread_waits_for_a_transaction(db: Connection) -> None:
    db.execute("CREATE TABLE t (a INTEGER)")
    with ThreadPoolExecutor() as threads, pytest.raises(KeyError), db.transaction():
        threads.submit(db.execute, "INSERT INTO t VALUES (1)")
        time.sleep(0.05)
        raise KeyError
    assert numbers(db) == [1]


@on_unix
@pytest.mark.parametrize("rest", [ENDLESS, "SELECT sleep(60)"])
@pytest.mark.parametrize("is_chained", [True, False])
def test_ctrl_c_stops_a_query(db: Connection, rest: str, *, is_chained: bool) -> None:
    if is_chained:
        importlib.import_module("polars")  # It puts a handler of its own in front of Python's.
    else:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    press = threading.Timer(0.05, signal.pthread_kill, [threading.get_ident(), signal.SIGINT])
    db.register("press", press.start)
    db.register("sleep", time.sleep, parameters=[float])
    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        db.execute(f"SELECT press(); {rest}")
    assert time.monotonic() < started + 20, "only the timeout stopped it"
    assert db.execute("SELECT 1").fetchall() == [(1,)]
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)


def in_fork(work: Callable[[], object]) -> int | None:
    worker = multiprocessing.get_context("fork").Process(target=work, daemon=True)
    worker.start()
    worker.join(30)
    return worker.exitcode


@on_unix
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("threads", [None, 3])
def test_a_forked_worker_does_not_wait_for_threads(threads: int | None) -> None:
    def walk(db: Connection) -> None:
        assert db.execute(WALKS)["walk"].sum() == 45

    inherited = voxyard.connect(threads=threads)
    walk(inherited)
    assert in_fork(lambda: walk(inherited)) == 0
    assert in_fork(lambda: walk(voxyard.connect(threads=threads))) == 0


@on_unix
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_worker_leaves_its_parents_file_alone(tmp_path: Path) -> None:
    def work() -> None:
        with pytest.raises(voxyard.InvalidError, match="parent process"):
            numbers(db)
        db.close()
        voxyard.connect(db.path).execute("INSERT INTO t VALUES (2)")

    with voxyard.connect(tmp_path / "a.db") as db:
        db.execute("CREATE TABLE t (a INTEGER); INSERT INTO t VALUES (1)")
        assert in_fork(work) == 0
        assert numbers(db) == [1, 2]


@pytest.mark.parametrize(
    "command", [[Path(sysconfig.get_path("scripts"), "voxyard")], [sys.executable, "-m", "voxyard"]]
)
def test_the_command_is_installed(command: list[str]) -> None:
    def run(*flags: str) -> tuple[int, str]:
        done = subprocess.run([*command, *flags], capture_output=True, text=True, check=False)
        return done.returncode, done.stdout.strip()

    assert run("--version") == (0, f"voxyard {voxyard.__version__}")
    assert run("--format", "json", "-c", "SELECT 'é' AS a") == (0, '[{"a":"é"}]')
    assert run("-c", "SELECT a") == (1, "")
