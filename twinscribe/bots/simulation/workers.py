"""Playing games on an executor: in order, with little in flight."""

import os
import pickle
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from functools import lru_cache
from itertools import islice
from numbers import Real
from typing import Final, TypeVar

import twinscribe as ts
from twinscribe.bots.simulation.pool import Pool

Job = TypeVar("Job")
Row = TypeVar("Row")

_BATCH_SECONDS: Final = 0.25  # Long enough to hide the cost of sending, short enough to lose little.
_LARGEST_BATCH: Final = 64
_BATCHES_PER_WORKER: Final = 3


def worker_count(workers: int | None) -> int:
    if workers is not None:
        return at_least_one("worker", workers)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # The most that a pool on Windows takes.


def whole(what: str, number: int) -> int:
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise TypeError(f"Expected a whole number for the {what}, not {number!r:.80}")
    return number.__index__()


def at_least_one(what: str, number: int) -> int:
    if (number := whole(f"{what}s", number)) < 1:
        raise ts.SetupError(f"Expected at least one {what}, not {number}")
    return number


def seconds_or_none(time_limit: float | None) -> float | None:
    if time_limit is None:
        return None
    if isinstance(time_limit, bool) or not isinstance(time_limit, Real):
        raise TypeError(f"Expected a number of seconds for the time limit, not {time_limit!r:.80}")
    if not time_limit > 0:
        raise ts.SetupError(f"Expected a time limit above 0 seconds, not {time_limit}")
    return float(time_limit)


def results(
    play: Callable[[ts.Pack, Job], Row],
    pack: ts.Pack,
    jobs: Iterable[Job],
    executor: Executor | None,
    workers: int,
    time_limit: float | None = None,
) -> Generator[Row, None, None]:
    """`play(pack, job)` for each job. Close it to stop the work that is still in flight.

    `play` keeps its own time limit. `time_limit` is for a worker that is too stuck to do so.
    """
    if executor is not None:
        yield from _spread(play, pack, iter(jobs), executor, workers)
    elif workers == 1 or not _can_be_sent((play, pack)):
        yield from (play(pack, job) for job in jobs)
    else:
        with Pool(workers, time_limit) as pool:
            yield from _spread(play, pack, iter(jobs), pool, workers)


def _can_be_sent(play: object) -> bool:
    try:
        pickle.dumps(play)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        message = f"Playing on one core, since a bot or a function cannot be sent to another process: {error}"
        warnings.warn(message, RuntimeWarning, stacklevel=4)
        return False
    return True


def _spread(
    play: Callable[[ts.Pack, Job], Row], pack: ts.Pack, jobs: Iterator[Job], executor: Executor, workers: int
) -> Iterator[Row]:
    packed, size = pickle.dumps(pack), 1
    flying: deque[Future[tuple[list[Row], ts.TwinscribeError | None, float]]] = deque()
    try:
        while True:
            while len(flying) < _BATCHES_PER_WORKER * workers and (batch := list(islice(jobs, size))):
                flying.append(executor.submit(_play_batch, play, packed, batch))
            if not flying:
                return
            if isinstance(executor, Pool):
                executor.wait_for(flying[0])
            rows, failure, seconds = flying[0].result()
            flying.popleft()
            yield from rows
            if failure:
                raise failure
            fitting = int(_BATCH_SECONDS * len(rows) / max(seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
    finally:
        if not isinstance(executor, Pool):  # It ends its workers, which cancelled work would trip up.
            for future in flying:
                future.cancel()


def _play_batch(
    play: Callable[[ts.Pack, Job], Row], packed: bytes, jobs: list[Job]
) -> tuple[list[Row], ts.TwinscribeError | None, float]:
    """A failure is returned and not raised, so that the games before it are kept."""
    pack, start = _unpacked(packed), time.perf_counter()
    rows, failure = [], None
    try:
        for job in jobs:
            rows.append(play(pack, job))
    except ts.TwinscribeError as error:
        failure = error
    return rows, failure, time.perf_counter() - start


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> ts.Pack:
    """One copy for all of a worker's batches, since a pack builds its tables on first use."""
    pack: ts.Pack = pickle.loads(packed)
    return pack
