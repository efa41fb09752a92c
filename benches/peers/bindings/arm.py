"""MAP-Elites on the arm: `arm.py WAY ITERATIONS SEED` prints its seconds and its QD score."""

import sys
import time
from collections.abc import Callable

import numpy as np

import voxyard

LINKS = 100
BATCH = 540
DEVIATION = 0.1

# One iteration of a search, and its QD score so far.
Search = tuple[Callable[[], object], Callable[[], float]]

EMITTER = f"""
    SELECT gaussian(x, {DEVIATION}) AS x
    FROM elites JOIN solutions ON id = member SAMPLE {BATCH} WITH REPLACEMENT
    OTHERWISE SELECT gaussian(vector({LINKS}, 0), {DEVIATION}) FROM series(1, {BATCH})"""


def objective(x: np.ndarray) -> np.ndarray:
    return 100 * (1 - x.var(axis=1))


def tip(x: np.ndarray) -> np.ndarray:
    angles = x.cumsum(axis=1)
    return np.stack([np.cos(angles).sum(axis=1), np.sin(angles).sum(axis=1)], axis=1)


def pyribs(seed: int) -> Search:
    from ribs.archives import GridArchive
    from ribs.emitters import GaussianEmitter
    from ribs.schedulers import Scheduler

    ranges = [(-LINKS, LINKS)] * 2
    archive = GridArchive(solution_dim=LINKS, dims=(100, 100), ranges=ranges, seed=seed)
    start = np.zeros(LINKS)
    emitter = GaussianEmitter(archive, x0=start, sigma=DEVIATION, batch_size=BATCH, seed=seed)
    scheduler = Scheduler(archive, [emitter])

    def iterate() -> None:
        x = scheduler.ask()
        scheduler.tell(objective(x), tip(x))

    return iterate, lambda: archive.stats.qd_score


def create_archive(db: voxyard.Connection, columns: str, measures: str, fitness: str) -> None:
    axes = ", ".join(f"{measures}[{axis}] FROM -{LINKS} TO {LINKS} BINS 100" for axis in (1, 2))
    db.execute(f"""CREATE TABLE solutions (id INTEGER PRIMARY KEY, {columns});
                   CREATE ARCHIVE elites OF solutions AXES ({axes}) FITNESS {fitness}""")


def qd_score(db: voxyard.Connection) -> float:
    return db.execute("SELECT sum(fitness) FROM elites").fetchall()[0][0]


def evaluators(seed: int) -> Search:
    db = voxyard.connect(seed=seed)
    db.register("objective", objective, batch=True)
    db.register("tip", tip, batch=True)
    create_archive(db, "x VECTOR", "tip(x)", "objective(x)")
    offer = f"INSERT INTO elites (x) {EMITTER}"
    return lambda: db.execute(offer), lambda: qd_score(db)


def ask_and_tell(seed: int) -> Search:
    db = voxyard.connect(seed=seed)
    create_archive(db, "x VECTOR, objective REAL, tip VECTOR", "tip", "objective")
    archive = db.archive("elites", EMITTER)

    def iterate() -> None:
        x = archive.ask()["x"]
        archive.tell(objective=objective(x), tip=tip(x))

    return iterate, lambda: qd_score(db)


if __name__ == "__main__":
    way = {"pyribs": pyribs, "evaluators": evaluators, "ask-and-tell": ask_and_tell}[sys.argv[1]]
    warm_up, _ = way(0)
    for _ in range(2):  # lets numba compile
        warm_up()
    iterate, score = way(int(sys.argv[3]))
    started = time.perf_counter()
    for _ in range(int(sys.argv[2])):
        iterate()
    print(time.perf_counter() - started, score())
