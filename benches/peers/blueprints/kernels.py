"""Times cc3d, SciPy and NumPy on ships that are arrays already.

The argument is a JSON file that lists, for each ship, the low and high cell of each block. Prints,
for each measure and library, the answers and the best time in seconds for all the ships.
"""

import json
import sys
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cc3d
import numpy as np
from scipy import ndimage

Labeller = Callable[[np.ndarray], np.ndarray]


def occupancy(corners: list[list[list[int]]]) -> np.ndarray:
    blocks = np.array(corners, dtype=int)
    blocks -= blocks[:, 0].min(axis=0)
    solid = np.zeros(blocks[:, 1].max(axis=0) + 1, dtype=bool)
    for low, high in blocks:
        solid[tuple(map(slice, low, high + 1))] = True
    return solid


def connectivity(label: Labeller, solid: np.ndarray) -> float:
    sizes = np.bincount(label(solid)[solid])
    return sizes.max() / sizes.sum()


def enclosed(label: Labeller, air: np.ndarray) -> int:
    labels = label(air)
    return np.count_nonzero(air) - np.count_nonzero(labels == labels[0, 0, 0])


def symmetry(solid: np.ndarray) -> float:
    images = solid[::-1], solid[:, ::-1], solid[:, :, ::-1]
    return max(np.count_nonzero(solid & image) for image in images) / np.count_nonzero(solid)


def timed(
    measure: str, library: str, work: Callable[[np.ndarray], float], ships: list[np.ndarray]
) -> dict[str, object]:
    def answers() -> list[float]:
        return [work(ship) for ship in ships]

    seconds = min(timeit.repeat(answers, number=1, repeat=200))
    return {"measure": measure, "library": library, "seconds": seconds, "answers": answers()}


solids = [occupancy(blocks) for blocks in json.loads(Path(sys.argv[1]).read_text())]
airs = [~np.pad(solid, 1) for solid in solids]
faces = ndimage.generate_binary_structure(3, 1)
labellers = {
    "cc3d": lambda cells: cc3d.connected_components(cells, connectivity=6),
    "SciPy": lambda cells: ndimage.label(cells, faces)[0],
}
results = [timed("symmetry", "NumPy", symmetry, solids)]
for library, label in labellers.items():
    results.append(timed("connectivity", library, partial(connectivity, label), solids))
    results.append(timed("enclosed", library, partial(enclosed, label), airs))
print(json.dumps(results, default=float))
