"""The bots of a run: their names, and a fresh one for every game."""

import copy
import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import count
from typing import Any, TypeAlias, TypeGuard

from attrs import frozen

from twinscribe.bots.base import Bot

BotSource: TypeAlias = Bot | Callable[[int], Bot] | Callable[[], Bot]


def is_bot(value: object) -> TypeGuard[Bot]:
    return not isinstance(value, type) and callable(getattr(value, "choose", None))


@frozen
class Entrant:
    """A bot's name, and how to make one from a seed."""

    name: str
    make: Callable[[int], Bot]


def entrants(bots: Iterable[BotSource] | Mapping[str, BotSource]) -> tuple[Entrant, ...]:
    if isinstance(bots, Mapping):
        return tuple(entrant(name, source) for name, source in bots.items())
    if isinstance(bots, str | set | frozenset) or not isinstance(bots, Iterable):
        raise TypeError(f"Expected a list of bots, one for each seat, or a dict by name, not {bots!r:.80}")
    sources = list(bots)
    return tuple(map(entrant, numbered(map(_name, sources)), sources))


def entrant(name: str, source: BotSource) -> Entrant:
    if is_bot(source):
        return Entrant(name, partial(_copied, source))
    if not callable(source):
        raise TypeError(
            f"Expected an object with choose(view), or a class or function that makes one, not {source!r:.80}"
        )
    if accepts(source, 0):
        return Entrant(name, source)  # type: ignore[arg-type]
    if accepts(source):
        return Entrant(name, partial(_unseeded, source))  # type: ignore[arg-type]
    raise TypeError(f"{name} must take a seed, or nothing: give its other arguments with functools.partial")


def accepts(function: Callable[..., object], *arguments: object, **keywords: object) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except TypeError:
        return False
    except ValueError:  # Compiled code may have no signature. Calling it will tell.
        pass
    return True


def numbered(names: Iterable[str]) -> list[str]:
    """Names made different: greedy, greedy 2, greedy 3."""
    taken: list[str] = []
    for name in names:
        tries = (name if number == 1 else f"{name} {number}" for number in count(1))
        taken.append(next(each for each in tries if each not in taken))
    return taken


def _name(source: Any) -> str:
    if isinstance(source, partial):
        return _name(source.func)
    return str(getattr(source, "__name__", type(source).__name__)).strip("<>")


def _copied(bot: Bot, seed: int) -> Bot:
    return copy.deepcopy(bot)


def _unseeded(make: Callable[[], Bot], seed: int) -> Bot:
    return make()
