"""shapely's STRtree over the shapes of one WKT file, asked with those of another.

Prints, as JSON, the number of pairs and three best times in seconds: that of decoding the shapes
from WKB, that of preparing them, building the tree and asking, and that of asking again.
"""

import itertools
import json
import sys
import time
from pathlib import Path

import numpy as np
import shapely

askers_file, members_file, predicate, turns = sys.argv[1:]


def read(name: str) -> np.ndarray:
    return shapely.to_wkb(shapely.from_wkt(Path(name).read_text().splitlines()))


def count(tree: shapely.STRtree, askers: np.ndarray) -> int:
    if askers_file != members_file:
        return tree.query(askers, predicate=predicate).shape[1]
    # As in voxyard's query, each pair of different zones is tested once.
    first, second = tree.query(askers)
    ordered = first < second
    return int(getattr(shapely, predicate)(askers[first[ordered]], askers[second[ordered]]).sum())


stored = {name: read(name) for name in {askers_file, members_file}}
times = []
for _ in range(int(turns)):
    marks = [time.perf_counter()]
    shapes = {name: shapely.from_wkb(blobs) for name, blobs in stored.items()}
    marks.append(time.perf_counter())
    shapely.prepare(shapes[askers_file])
    tree = shapely.STRtree(shapes[members_file])
    for _ in range(2):
        pairs = count(tree, shapes[askers_file])
        marks.append(time.perf_counter())
    times.append([end - start for start, end in itertools.pairwise(marks)])
    del shapes, tree
print(json.dumps([pairs, [min(column) for column in zip(*times, strict=True)]]))
