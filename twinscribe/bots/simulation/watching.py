"""Knowing which bot is choosing and since when, so that one that hangs can be named and stopped."""

import contextvars
import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple


class Turn(NamedTuple):
    """A decision that a game is waiting for."""

    bot: str
    seat: int
    seed: int
    round: int
    actions: int  # How many came before it.
    since: float  # By `time.monotonic`, which all processes of a machine share.

    def seconds(self) -> float:
        return time.monotonic() - self.since

    def waiting(self) -> str:
        where = f"(seed {self.seed}, round {self.round})"
        return f"{self.bot} in seat {self.seat} had been choosing for {self.seconds():.1f} s {where}."


_listeners: list[Callable[[Turn | None], None]] = []


def listen(listener: Callable[[Turn | None], None]) -> None:
    """Tell `listener` of each turn in this process, and `None` when a game ends."""
    _listeners[:] = [listener]


def show(turn: Turn | None) -> None:
    for listener in _listeners:
        listener(turn)


class Overdue(Exception):
    """A turn took too long. `stack` is where its thread was."""

    def __init__(self, turn: Turn, stack: traceback.StackSummary) -> None:
        self.turn, self.stack = turn, stack


class _Abandoned(BaseException):
    """Raised inside a thread that nobody waits for any more."""


def run_within(limit: float, play: Callable[[], None], current: Callable[[], Turn]) -> None:
    """Call `play`, and raise `Overdue` as soon as the `current` turn has lasted `limit` seconds.

    It runs in a thread of its own, since signals reach neither Windows nor an executor's threads.
    """
    failures: list[BaseException] = []
    finished = threading.Event()

    def work() -> None:
        try:
            play()
        except BaseException as error:
            failures.append(error)
        finished.set()

    thread = threading.Thread(target=contextvars.copy_context().run, args=[work], daemon=True)
    thread.start()
    ident = thread.ident or 0
    try:
        while not finished.wait(min(limit - current().seconds(), 1)):
            turn = current()
            if turn.seconds() >= limit and (frame := sys._current_frames().get(ident)):
                raise Overdue(turn, traceback.extract_stack(frame))
    finally:
        if not finished.is_set():  # Otherwise a bot in an endless loop would keep a core busy.
            _abandon(ident)
    if failures:
        raise failures[0]


def _abandon(ident: int) -> None:
    """End a thread as soon as it next runs Python code."""
    # On Python 3.11, a debugger or a profiler stalls until some thread has raised an injected exception.
    # The other thread may be asleep, so we also inject one into this thread, and catch it.
    with suppress(_Abandoned):
        for each in (ident, threading.get_ident()):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(each), ctypes.py_object(_Abandoned))
