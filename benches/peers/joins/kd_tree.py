"""SciPy's cKDTree on the points of a file of coordinates: pairs within a radius, and nearest ones.

Prints, as JSON, for each of the two its count and its best time in seconds, the tree's building
included.
"""

import json
import sys
import time
from collections.abc import Callable

import numpy as np
from scipy.spatial import cKDTree

left_file, right_file, radius, nearest, turns = sys.argv[1:]
left, right = np.loadtxt(left_file), np.loadtxt(right_file)


def pairs() -> int:
    found = cKDTree(left).sparse_distance_matrix(
        cKDTree(right), float(radius), output_type="ndarray"
    )
    return len(found)


def neighbours() -> int:
    return cKDTree(right).query(left, k=int(nearest))[1].size


def best(work: Callable[[], int]) -> tuple[int, float]:
    times = []
    for _ in range(int(turns)):
        started = time.perf_counter()
        count = work()
        times.append(time.perf_counter() - started)
    return count, min(times)


print(json.dumps([best(pairs), best(neighbours)]))
