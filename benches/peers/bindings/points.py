"""A million points in from NumPy, into a table with an R*Tree, and back as a DataFrame.

`points.py voxyard` or `points.py sqlite3` prints the seconds, and how many lie in a small box.
"""

import sqlite3
import sys
import time
from collections.abc import Callable

import numpy as np
import pandas as pd

import voxyard

# The points as they came back, and a count through the index.
Outcome = tuple[pd.DataFrame, Callable[[], int]]


def through_voxyard(points: np.ndarray) -> Outcome:
    db = voxyard.connect()
    db.execute("CREATE COLLECTION spots")
    db.insert("spots", {"position": points})
    frame = db.execute("SELECT id, position.x AS x, position.y AS y FROM spots").df()
    near = "SELECT count(*) FROM spots WHERE position.x < 50 AND position.y < 50"
    return frame, lambda: db.execute(near).fetchall()[0][0]


def through_sqlite3(points: np.ndarray) -> Outcome:
    """An R*Tree keeps only 32 bits of each number, so the points need a table as well."""
    db = sqlite3.connect(":memory:")
    with db:
        db.execute("CREATE TABLE spots (id INTEGER PRIMARY KEY, x REAL, y REAL)")
        db.execute("CREATE VIRTUAL TABLE boxes USING rtree (id, min_x, max_x, min_y, max_y)")
        db.executemany(
            "INSERT INTO spots (x, y) VALUES (?, ?)", zip(*points.T.tolist(), strict=True)
        )
        db.execute("INSERT INTO boxes SELECT id, x, x, y, y FROM spots")
    frame = pd.read_sql("SELECT id, x, y FROM spots", db)
    near = "SELECT count(*) FROM boxes WHERE min_x < 50 AND min_y < 50"
    return frame, lambda: db.execute(near).fetchall()[0][0]


if __name__ == "__main__":
    points = np.random.default_rng(1).uniform(0, 2000, (1_000_000, 2))
    started = time.perf_counter()
    frame, count = {"voxyard": through_voxyard, "sqlite3": through_sqlite3}[sys.argv[1]](points)
    seconds = time.perf_counter() - started
    assert np.array_equal(frame.sort_values("id")[["x", "y"]], points)
    print(seconds, count())
