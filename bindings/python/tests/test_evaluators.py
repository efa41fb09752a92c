"""Python's functions in queries, and archives driven from outside."""

import gc
import math
import threading
import traceback
import weakref
from typing import Any

import numpy as np
import pytest
from numpy.typing import NDArray

import voxyard
from voxyard import Connection, Point

Array = NDArray[Any]

ARCHIVE = """
    CREATE TABLE designs (id INTEGER PRIMARY KEY, x VECTOR, score REAL);
    CREATE ARCHIVE elites OF designs AXES (x[1] FROM -1 TO 1 BINS 10) FITNESS {fitness}"""
EMITTER = """
    SELECT gaussian(x, 0.2) AS x, [id] AS parents
    FROM elites JOIN designs ON id = member SAMPLE $.count WITH REPLACEMENT
    OTHERWISE SELECT gaussian([0, 0, 0], 1), [] FROM series(1, $.count)"""


def test_annotations_are_the_signature(db: Connection) -> None:
    def height(at: Point, lift: float | None, unused: int = 0) -> float:
        """How high a thing is."""
        return at.z + (lift or 0)

    db.register("height", height)
    db.execute("CREATE COLLECTION c; INSERT INTO c (geometry) VALUES (point(1, 2, 3))")
    rows = db.execute("SELECT height(c, 1), height(c, NULL), height(NULL, 1) FROM c")
    assert (rows.fetchall(), rows.types[0]) == ([(4, 3, None)], "real")
    assert db.execute("SELECT help FROM evaluators WHERE name = 'height'").fetchall() == [
        ("How high a thing is.",)
    ]
    with pytest.raises(voxyard.ConversionError):
        db.execute("SELECT height('up', 1)")


def test_any_callable_will_do(db: Connection) -> None:
    db.register("norm", math.hypot)
    db.register("joined", lambda *parts: "".join(parts))
    db.register("larger", np.maximum, batch=True, parameters=[float, float], returns=float)
    assert db.execute("SELECT norm(3, 4), joined('a', 'b'), larger(1, 2)").fetchall() == [
        (5, "ab", 2)
    ]


def test_a_batch_comes_as_arrays_and_may_give_records(db: Connection) -> None:
    def measure(number: Array, at: Array, pair: Array) -> dict[str, Array]:
        assert (number.dtype.name, at.shape, pair.shape) == ("int64", (3, 3), (3, 2))
        return {"odd": number % 2 == 1, "sum": at[:, :2] + pair}

    db.register("measure", measure, batch=True)
    rows = db.execute("""SELECT m.odd, m.sum FROM
        (SELECT measure(value, point(value, 0), [1, value]) AS m FROM series(1, 3))""")
    assert [(odd, total.tolist()) for odd, total in rows] == [
        (True, [2, 1]),
        (False, [3, 2]),
        (True, [4, 3]),
    ]


@pytest.mark.parametrize("place", ["clause", "offer"])
def test_a_whole_generation_is_one_call(db: Connection, place: str) -> None:
    shapes = []

    def cost(x: Array) -> Any:
        shapes.append(x.shape)
        return (x * x).sum(axis=1)

    db.register("cost", cost, batch=True)
    db.execute(ARCHIVE.format(fitness="-cost(x)" if place == "clause" else "score"))
    db.insert("elites", {"x": np.zeros((1, 3)), "score": [0]})
    shapes.clear()
    db.execute(f"""INSERT INTO elites (x, score) SELECT x, {"0" if place == "clause" else "cost(x)"}
        FROM (SELECT gaussian(x, 1) AS x FROM designs SAMPLE 3000 WITH REPLACEMENT)""")
    assert shapes == [(3000, 3)]


def test_seeds_differ_by_row_and_repeat_by_row_or_by_batch() -> None:
    def draws(seed: int, *, batch: bool) -> list[float]:
        with voxyard.connect(seed=seed) as db:
            db.register("draw", lambda x, seed: seed % 1000 / 1000, batch=batch, random=True)
            return list(db.execute("SELECT draw(0) AS d FROM series(1, 5)")["d"])

    assert draws(1, batch=False) == draws(1, batch=True) != draws(2, batch=True)
    assert len(set(draws(1, batch=False))) == 5


def test_declarations_reach_the_planner(db: Connection) -> None:
    threads = []

    def walk(a: Point, b: Point) -> float:
        threads.append(threading.current_thread())
        return math.dist(a, b)

    db.execute("CREATE COLLECTION c")
    db.insert("c", {"x": np.arange(500), "y": np.zeros(500)})
    db.register("walk", walk, cost="expensive", lower_bound="distance")
    assert db.execute("SELECT id FROM c ORDER BY walk(c, point(7, 1)) LIMIT 1").fetchall() == [(8,)]
    assert len(threads) < 50
    assert set(threads) == {threading.current_thread()}
    db.register("tick", iter(range(9)).__next__, impure=True, parameters=[])
    assert db.execute("SELECT tick() AS t FROM series(1, 3)")["t"].tolist() == [0, 1, 2]


@pytest.mark.parametrize("batch", [False, True])
def test_an_exception_fails_only_its_statement(db: Connection, *, batch: bool) -> None:
    def crash(x: object) -> None:
        raise KeyError("no such joint")

    db.register("crash", crash, batch=batch)
    db.execute("CREATE TABLE t (a INTEGER)")
    with db.transaction():
        db.execute("INSERT INTO t VALUES (1)")
        with pytest.raises(voxyard.EvaluatorError, match="crash failed: KeyError") as caught:
            db.execute("INSERT INTO t VALUES (2), (crash(3))")
    assert 'raise KeyError("no such joint")' in "".join(traceback.format_exception(caught.value))
    assert db.execute("SELECT a FROM t").fetchall() == [(1,)]
    with pytest.raises(voxyard.CatalogError) as later:
        db.execute("SELECT a FROM nowhere")
    assert later.value.__cause__ is None


def test_a_wrong_result_or_a_wrong_use_is_an_error(db: Connection) -> None:
    db.register("short", lambda x: x[1:], batch=True)
    db.register("single", lambda x: x.sum(), batch=True)
    db.register("wordy", lambda x: "no", returns=float)
    db.register("nested", lambda x: db.execute("SELECT 1"))
    for name, message in {
        "short": "2 results for 3 calls",
        "single": "an item for each row",
        "wordy": "wrong result",
        "nested": "middle of a statement",
    }.items():
        with pytest.raises(voxyard.EvaluatorError, match=message):
            db.execute(f"SELECT {name}(value) FROM series(1, 3)")
    with pytest.raises(voxyard.InvalidError, match="`seed`"):
        db.register("f", lambda x: x, random=True)


def test_a_connection_that_its_evaluator_refers_to_is_freed() -> None:
    db = voxyard.connect()
    db.register("f", lambda connection=db: 1)
    gc.collect()
    assert db.execute("SELECT f()").fetchall() == [(1,)]
    reference = weakref.ref(db)
    del db
    gc.collect()
    assert reference() is None


def test_ask_and_tell_keep_the_best_of_each_bin(db: Connection) -> None:
    db.execute(ARCHIVE.format(fitness="score"))
    search, best = db.archive("elites", EMITTER), np.full(10, -np.inf)
    for _ in range(5):
        x = search.ask(count=40)["x"]
        score = -(x * x).sum(axis=1)
        bins = np.clip((x[:, 0] + 1) * 5, 0, 9).astype(int)
        outcomes = search.tell(score=score)
        assert outcomes["fitness"].tolist() == score.tolist()
        np.maximum.at(best, bins, score)
    kept = db.execute("SELECT fitness FROM elites ORDER BY bin")["fitness"]
    assert kept.tolist() == best[np.isfinite(best)].tolist()
    assert len(db.execute("SELECT parent FROM lineage WHERE parent IS NOT NULL")) > 0


def test_a_failed_tell_can_be_made_again_but_not_a_good_one(db: Connection) -> None:
    db.execute(ARCHIVE.format(fitness="score"))
    search = db.archive("elites", EMITTER)
    search.ask(count=2)
    with pytest.raises(voxyard.InvalidError, match="1 items for 2 candidates"):
        search.tell(score=[1])
    with pytest.raises(voxyard.InvalidError, match="finite"):
        search.tell(score=np.array([1, np.nan]))
    assert len(search.tell(score=[1, 2])) == 2
    with pytest.raises(voxyard.InvalidError, match="call ask"):
        search.tell(score=[1, 2])


def test_an_archive_takes_the_candidates_of_another_optimiser(db: Connection) -> None:
    db.execute(ARCHIVE.format(fitness="score"))
    search = db.archive("elites")
    search.tell(x=np.zeros((1, 2)), score=[5])
    outcomes = search.tell(x=np.array([[0.0, 1.0], [0.0, 2.0]]), score=np.array([3, 9]))
    assert outcomes["improvement"].tolist() == [-2, 4]
    assert outcomes["outcome"].tolist() == ["rejected", "kept"]
