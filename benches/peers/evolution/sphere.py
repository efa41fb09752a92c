"""The sphere benchmark in pyribs: `sphere.py METHOD ITERATIONS` prints the seconds of its loop."""

import sys
import time

import numpy as np
from ribs.archives import GridArchive
from ribs.emitters import EvolutionStrategyEmitter, GaussianEmitter, IsoLineEmitter
from ribs.schedulers import Scheduler

DIMENSIONS = 100
BOUND = 5.12
BATCH = 540


def grid(seed: int, **thresholds: float) -> GridArchive:
    ranges = [(-256, 256)] * 2
    return GridArchive(
        solution_dim=DIMENSIONS, dims=(100, 100), ranges=ranges, seed=seed, **thresholds
    )


def scheduler(method: str, seed: int) -> Scheduler:
    """The two plain methods get one emitter for the whole batch, as in pyribs' own example."""
    result, start = grid(seed), np.zeros(DIMENSIONS)
    if method == "map_elites":
        return Scheduler(
            result, [GaussianEmitter(result, x0=start, sigma=0.5, batch_size=BATCH, seed=seed)]
        )
    if method == "iso_line":
        emitter = IsoLineEmitter(
            result, x0=start, iso_sigma=0.5, line_sigma=0.2, batch_size=BATCH, seed=seed
        )
        return Scheduler(result, [emitter])
    soft = grid(seed, learning_rate=0.01, threshold_min=0.0)
    emitters = [
        EvolutionStrategyEmitter(
            soft,
            x0=start,
            sigma0=0.5,
            ranker="imp",
            selection_rule="mu",
            restart_rule="basic",
            batch_size=BATCH // 15,
            seed=100 * seed + emitter,
        )
        for emitter in range(15)
    ]
    return Scheduler(soft, emitters, result_archive=result)


def seconds(search: Scheduler, iterations: int) -> float:
    started = time.perf_counter()
    for _ in range(iterations):
        x = search.ask()
        objective = 100 * (
            1 - np.square(x - 0.4 * BOUND).sum(axis=1) / (DIMENSIONS * (1.4 * BOUND) ** 2)
        )
        folded = x.copy()
        outside = np.abs(x) > BOUND
        folded[outside] = BOUND / x[outside]
        search.tell(objective, folded.reshape(len(x), 2, -1).sum(axis=2))
    return time.perf_counter() - started


if __name__ == "__main__":
    seconds(scheduler(sys.argv[1], seed=0), 2)  # lets numba compile
    print(seconds(scheduler(sys.argv[1], seed=1), int(sys.argv[2])))
