"""The default pool of processes. It sees what each worker waits for, and never waits for one that hangs."""

import ctypes
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from functools import partial
from multiprocessing.sharedctypes import Synchronized
from typing import Any, Final, TypeVar

import twinscribe as ts
from twinscribe.bots.simulation import watching

Result = TypeVar("Result")

_LONGEST_NAME: Final = 200
_GRACE_SECONDS: Final = 5  # For a worker to report its own late bot, which it does with the game's record.


class _Desk(ctypes.Structure):
    """Where one worker shows its turn, in memory that it shares with the parent."""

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


class Pool(ProcessPoolExecutor):
    """Use it in a `with` block, whose end stops the games that are still being played."""

    def __init__(self, workers: int, time_limit: float | None) -> None:
        self._desks: Sequence[_Desk] = multiprocessing.RawArray(_Desk, workers)  # type: ignore[assignment]
        self._time_limit = time_limit
        self._unfinished: set[Future[Any]] = set()
        taken = multiprocessing.Value(ctypes.c_int)
        super().__init__(workers, initializer=_start_worker, initargs=(self._desks, taken))

    def submit(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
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
        turns = [desk.turn() for desk in self._desks if desk.is_playing]
        return min(turns, key=lambda turn: turn.since, default=None)

    def _stop(self) -> None:
        # Only a busy worker is ended: one that died while sending a result would block the pool.
        # The pool then ends the others itself.
        while not all(future.done() for future in self._unfinished):
            alive = {process.pid: process for process in multiprocessing.active_children()}
            for desk in self._desks:
                if desk.is_busy and desk.process in alive:
                    with suppress(OSError):
                        alive[desk.process].kill()
            wait(self._unfinished, timeout=0.02)
        self.shutdown()


_desk: _Desk  # This worker's own.


def _work(job: Callable[[], Result]) -> Result:
    _desk.is_busy = True
    try:
        return job()
    finally:
        _desk.is_busy = False


def _start_worker(desks: Sequence[_Desk], taken: "Synchronized[int]") -> None:
    global _desk
    with taken.get_lock():
        _desk = desks[taken.value]
        taken.value += 1
    _desk.process = os.getpid()
    watching.listen(_desk.show)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker without a traceback.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
