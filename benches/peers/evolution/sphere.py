"""The sphere benchmark in pyribs: `sphere.py METHOD ITERATIONS SEED` prints score and coverage."""

import sys

import numpy as np
from ribs.archives import GridArchive
from ribs.emitters import EvolutionStrategyEmitter, GaussianEmitter, IsoLineEmitter
from ribs.schedulers import Scheduler

DIMENSIONS = 100
BOUND = 5.12
BATCH = 540


def grid(seed: int, **thresholds: float) -> GridArchive:
    ranges = [(-256, 256)] * 2
    return GridArchive(solution_dim=DIMENSIONS, dims=(100, 100), ranges=ranges, seed=seed, **thresholds)


def scheduler(method: str, seed: int) -> Scheduler:
    """The two plain methods get one emitter for the whole batch, which is pyribs' fastest form."""
    result, start = grid(seed), np.zeros(DIMENSIONS)
    if method == "map_elites":
        return Scheduler(result, [GaussianEmitter(result, x0=start, sigma=0.5, batch_size=BATCH, seed=seed)])
    if method == "iso_line":
        emitter = IsoLineEmitter(result, x0=start, iso_sigma=0.5, line_sigma=0.2, batch_size=BATCH, seed=seed)
        return Scheduler(result, [emitter])
    soft = grid(seed, learning_rate=0.01, threshold_min=0.0)
    emitters = [
        EvolutionStrategyEmitter(
            soft, x0=start, sigma0=0.5, ranker="imp", selection_rule="mu", restart_rule="basic",
            batch_size=BATCH // 15, seed=100 * seed + emitter,
        )
        for emitter in range(15)
    ]
    return Scheduler(soft, emitters, result_archive=result)


def main(method: str, iterations: int, seed: int) -> None:
    search = scheduler(method, seed)
    for _ in range(iterations):
        x = search.ask()
        objective = 100 * (1 - np.square(x - 0.4 * BOUND).sum(axis=1) / (DIMENSIONS * (1.4 * BOUND) ** 2))
        folded = x.copy()
        outside = np.abs(x) > BOUND
        folded[outside] = BOUND / x[outside]
        search.tell(objective, folded.reshape(len(x), 2, -1).sum(axis=2))
    stats = search.result_archive.stats
    print(stats.qd_score, stats.coverage)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
