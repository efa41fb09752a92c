"""Times cc3d, SciPy and NumPy on ships that are arrays already.

The argument is a JSON file that lists, for each ship, the low and high cell of each block. Prints,
for each measure and library, the answers and the best time in seconds for all the ships.
"""

import json
import sys
import timeit

import cc3d
import numpy as np
from scipy import ndimage


def occupancy(blocks):
    blocks = np.array(blocks, dtype=int)
    blocks -= blocks[:, 0].min(axis=0)
    solid = np.zeros(blocks[:, 1].max(axis=0) + 1, dtype=bool)
    for low, high in blocks:
        solid[tuple(map(slice, low, high + 1))] = True
    return solid


def connectivity(label, solid):
    sizes = np.bincount(label(solid)[solid])
    return sizes.max() / sizes.sum()


def enclosed(label, air):
    labels = label(air)
    return np.count_nonzero(air) - np.count_nonzero(labels == labels[0, 0, 0])


def symmetry(solid):
    images = solid[::-1], solid[:, ::-1], solid[:, :, ::-1]
    return max(np.count_nonzero(solid & image) for image in images) / np.count_nonzero(solid)


def timed(measure, library, work, ships):
    def answers():
        return [work(ship) for ship in ships]

    seconds = min(timeit.repeat(answers, number=1, repeat=200))
    return {"measure": measure, "library": library, "seconds": seconds, "answers": answers()}


with open(sys.argv[1]) as file:
    solids = [occupancy(blocks) for blocks in json.load(file)]
airs = [~np.pad(solid, 1) for solid in solids]
faces = ndimage.generate_binary_structure(3, 1)
labellers = {
    "cc3d": lambda cells: cc3d.connected_components(cells, connectivity=6),
    "SciPy": lambda cells: ndimage.label(cells, faces)[0],
}
results = [timed("symmetry", "NumPy", symmetry, solids)]
for library, label in labellers.items():
    results.append(timed("connectivity", library, lambda ship: connectivity(label, ship), solids))
    results.append(timed("enclosed", library, lambda ship: enclosed(label, ship), airs))
print(json.dumps(results, default=float))
