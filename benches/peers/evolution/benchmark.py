"""`benchmark.py PROBLEM METHOD ITERATIONS` prints the seconds of that search in pyribs."""

import sys
import time

import numpy as np
from numpy.typing import NDArray
from ribs.archives import CVTArchive, GridArchive
from ribs.emitters import EvolutionStrategyEmitter, GaussianEmitter, IsoLineEmitter
from ribs.schedulers import Scheduler

DIMENSIONS = 100
BOUND = 5.12
BATCH = 540

Numbers = NDArray[np.float64]


def sphere(x: Numbers) -> tuple[Numbers, Numbers]:
    objective = 100 * (
        1 - np.square(x - 0.4 * BOUND).sum(axis=1) / (DIMENSIONS * (1.4 * BOUND) ** 2)
    )
    folded = x.copy()
    outside = np.abs(x) > BOUND
    folded[outside] = BOUND / x[outside]
    return objective, folded.reshape(len(x), 2, -1).sum(axis=2)


def arm(x: Numbers) -> tuple[Numbers, Numbers]:
    angles = x.cumsum(axis=1)
    return 100 * (1 - x.var(axis=1)), np.stack(
        [np.cos(angles).sum(axis=1), np.sin(angles).sum(axis=1)], axis=1
    )


# Each problem's scoring, the reach of its measures, and the deviation of its noise.
PROBLEMS = {"sphere": (sphere, 256, 0.5), "arm": (arm, 100, 0.1)}


def scheduler(problem: str, method: str, seed: int) -> Scheduler:
    """The plain methods get one emitter for the whole batch, as in pyribs' own example."""
    _, reach, sigma = PROBLEMS[problem]
    shape = {"solution_dim": DIMENSIONS, "ranges": [(-reach, reach)] * 2, "seed": seed}
    result, start = GridArchive(dims=(100, 100), **shape), np.zeros(DIMENSIONS)
    if method == "cvt":
        # k-means would take a minute that is not timed, so the centres are a jittered lattice.
        lattice = np.indices((100, 100)).reshape(2, -1).T + np.random.default_rng(seed).uniform(
            0.3, 0.7, (10_000, 2)
        )
        result = CVTArchive(centroids=(lattice / 50 - 1) * reach, **shape)
    if method in ("map_elites", "cvt"):
        return Scheduler(
            result, [GaussianEmitter(result, x0=start, sigma=sigma, batch_size=BATCH, seed=seed)]
        )
    if method == "iso_line":
        emitter = IsoLineEmitter(
            result, x0=start, iso_sigma=sigma, line_sigma=0.2, batch_size=BATCH, seed=seed
        )
        return Scheduler(result, [emitter])
    soft = GridArchive(dims=(100, 100), learning_rate=0.01, threshold_min=0.0, **shape)
    emitters = [
        EvolutionStrategyEmitter(
            soft,
            x0=start,
            sigma0=sigma,
            ranker="imp",
            selection_rule="mu",
            restart_rule="basic",
            batch_size=BATCH // 15,
            seed=100 * seed + emitter,
        )
        for emitter in range(15)
    ]
    return Scheduler(soft, emitters, result_archive=result)


def seconds(problem: str, method: str, iterations: int, seed: int) -> float:
    search, (score, _, _) = scheduler(problem, method, seed), PROBLEMS[problem]
    started = time.perf_counter()
    for _ in range(iterations):
        search.tell(*score(search.ask()))
    return time.perf_counter() - started


if __name__ == "__main__":
    problem, method, iterations = sys.argv[1:]
    seconds(problem, method, 2, seed=0)  # lets numba compile
    print(seconds(problem, method, int(iterations), seed=1))
