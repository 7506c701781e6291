"""Playing games in worker processes, or on any executor, and giving their results in order."""

import ctypes
import multiprocessing
import os
import pickle
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from multiprocessing.sharedctypes import Synchronized
from numbers import Real
from typing import Any, Final, TypeVar

import twinscribe as ts
from twinscribe.bots.simulation import watching

Job = TypeVar("Job")
Row = TypeVar("Row")

_BATCH_SECONDS: Final = 0.25  # Long enough to hide the cost of sending, short enough to lose little.
_LARGEST_BATCH: Final = 64
_BATCHES_PER_WORKER: Final = 3
_LONGEST_NAME: Final = 200
_GRACE_SECONDS: Final = 5  # Time for a worker to report a late bot itself, with the game's record.


def worker_count(workers: int | None) -> int:
    if workers is not None:
        return at_least_one("worker", workers)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # The most that ProcessPoolExecutor takes on Windows.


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
    """`play(pack, job)` for each job. Closing the generator stops the jobs that are still running.

    `play` enforces the time limit itself. `time_limit` catches a worker that is too stuck to do so.
    """
    if executor is not None:
        yield from _spread(play, pack, iter(jobs), executor, workers)
    elif workers == 1 or not _can_be_sent((play, pack)):
        yield from (play(pack, job) for job in jobs)
    else:
        with Processes(workers, time_limit) as processes:
            yield from _spread(play, pack, iter(jobs), processes, workers)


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
    pending: deque[Future[tuple[list[Row], ts.TwinscribeError | None, float]]] = deque()
    try:
        while True:
            while len(pending) < _BATCHES_PER_WORKER * workers and (batch := list(islice(jobs, size))):
                pending.append(executor.submit(_play_batch, play, packed, batch))
            if not pending:
                return
            if isinstance(executor, Processes):
                executor.wait_for(pending[0])
            rows, failure, seconds = pending[0].result()
            pending.popleft()
            yield from rows
            if failure:
                raise failure
            fitting = int(_BATCH_SECONDS * len(rows) / max(seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
    finally:
        if not isinstance(executor, Processes):  # That kills its workers, and cancelling would upset it.
            for future in pending:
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


class _Status(ctypes.Structure):
    """Which decision one worker is waiting for, kept in memory that it shares with the parent process."""

    _fields_ = (
        ("process", ctypes.c_int64),
        ("is_busy", ctypes.c_bool),
        ("is_playing", ctypes.c_bool),
        ("bot", ctypes.c_wchar * (2 * _LONGEST_NAME)),  # On Windows, a letter may take two.
        ("seat", ctypes.c_int),
        ("seed", ctypes.c_int64),
        ("round", ctypes.c_int),
        ("since", ctypes.c_double),
    )

    def show(self, turn: watching.Turn | None) -> None:
        if turn:
            self.bot, self.seat, self.seed = turn.bot[:_LONGEST_NAME], turn.seat, turn.seed
            self.round, self.since = turn.round, turn.since
        self.is_playing = turn is not None

    def turn(self) -> watching.Turn:
        return watching.Turn(self.bot, self.seat, self.seed, self.round, 0, self.since)


class Processes(ProcessPoolExecutor):
    """The default executor. It can name the bot that a worker is waiting for, and stop one that hangs.

    Use it in a `with` block, whose end stops the games that are still being played.
    """

    def __init__(self, workers: int, time_limit: float | None) -> None:
        self._statuses: Sequence[_Status] = multiprocessing.RawArray(_Status, workers)  # type: ignore[assignment]
        self._time_limit = time_limit
        self._unfinished: set[Future[Any]] = set()
        taken = multiprocessing.Value(ctypes.c_int)
        super().__init__(workers, initializer=_start_worker, initargs=(self._statuses, taken))

    def submit(self, function: Callable[..., Row], /, *args: Any, **kwargs: Any) -> Future[Row]:
        future = super().submit(_work, partial(function, *args, **kwargs))
        self._unfinished = {each for each in self._unfinished if not each.done()} | {future}
        return future

    def wait_for(self, future: Future[Any]) -> None:
        """Watch the time limit from here too: a bot that is stuck in compiled code stops its whole worker."""
        while not wait([future], timeout=1).done:
            limit, turn = self._time_limit, self._longest_turn()
            if limit and turn and turn.seconds() > limit + _GRACE_SECONDS:
                raise ts.TwinscribeError(f"The time limit is {limit:g} s, and {turn.waiting()}")

    def __exit__(self, kind: object, error: BaseException | None, where: object) -> None:
        if isinstance(error, KeyboardInterrupt) and (turn := self._longest_turn()):
            error.add_note(turn.waiting())
        self._stop()
        if isinstance(error, BrokenExecutor):
            raise ts.TwinscribeError(
                "A worker process died. Workers must be able to import the bots, and a script must start "
                'them under `if __name__ == "__main__":`. With one worker, games are played in this process'
            ) from error

    def _longest_turn(self) -> watching.Turn | None:
        turns = [status.turn() for status in self._statuses if status.is_playing]
        return min(turns, key=lambda turn: turn.since, default=None)

    def _stop(self) -> None:
        # Only a busy worker is ended: one that died while sending a result would block the executor.
        # The executor then ends the others itself.
        while not all(future.done() for future in self._unfinished):
            alive = {process.pid: process for process in multiprocessing.active_children()}
            for status in self._statuses:
                if status.is_busy and status.process in alive:
                    with suppress(OSError):
                        alive[status.process].kill()
            wait(self._unfinished, timeout=0.02)
        self.shutdown()


_status: _Status  # This worker's own.


def _work(job: Callable[[], Row]) -> Row:
    _status.is_busy = True
    try:
        return job()
    finally:
        _status.is_busy = False


def _start_worker(statuses: Sequence[_Status], taken: "Synchronized[int]") -> None:
    global _status
    with taken.get_lock():
        _status = statuses[taken.value]
        taken.value += 1
    _status.process = os.getpid()
    watching.listen(_status.show)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker without a traceback.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
