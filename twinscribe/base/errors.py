"""Everything that twinscribe raises on purpose."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from enum import Enum
from typing import Any


class TwinscribeError(Exception):
    """The base of every error in this package."""


class IllegalAction(TwinscribeError):
    """An action that the rules refuse. The state that it was tried on is unchanged.

    Attributes:
        rule: The id of the most specific rule that the action breaks, a key of `RULES`.
        message: The reason in a player's words, with the rule id at its end.

    Internal:
        reason: The message before it is put into a language, so that `describe` can translate it.
    """

    def __init__(self, rule: str, reason: object) -> None:
        english = str(reason)
        super().__init__(rule, english)
        self.rule = rule
        self.message = f"{english} ({rule})"
        self.reason = reason

    def __str__(self) -> str:
        return self.message


class BrokenInvariant(TwinscribeError):
    """A state that no legal play can reach.

    Attributes:
        invariant: The name of the invariant, a key of `INVARIANTS`.
    """

    def __init__(self, invariant: str, reason: str) -> None:
        super().__init__(invariant, reason)
        self.invariant = invariant

    def __str__(self) -> str:
        return f"{self.invariant}: {self.args[1]}"


class SetupError(TwinscribeError, ValueError):
    """A game that cannot be set up as asked."""


class CannotDeal(SetupError):
    """A game for which the pack has too few sides or cards. The message says which options would work.

    Attributes:
        cause: What is missing.
        ways: Each set of arguments of `new_game` that would work in place of yours, such as
            `{"sheets": "shared"}`. Its `factions` are an example. Those with fewer `players` come last.
    """

    def __init__(self, cause: str, *ways: dict[str, Any]) -> None:
        super().__init__(cause, *ways)
        self.cause, self.ways = cause, ways

    def __str__(self) -> str:
        return self._message(self.ways, lambda name, value: f"{name}={value!r}".replace("'", '"'))

    def for_command(self, options: Collection[str]) -> str:
        """The message for a command line, with `--sheets shared` in place of `sheets="shared"`.

        Args:
            options: The names of the command's options. A way that needs another of `new_game`'s is left out.

        Returns:
            The cause, and the ways that the command can take.
        """
        return self._message(
            [way for way in self.ways if way.keys() <= {"players", *options}],
            lambda name, value: f"--{name} {' '.join(value) if isinstance(value, list) else value}",
        )

    def _message(self, ways: Iterable[dict[str, Any]], spelled: Callable[[str, Any], str]) -> str:
        meanings = {
            "sheets": "the shared sides ({})",
            "factions": "a faction named for each seat (such as {})",
            "chance": "manual chance, for the cards that are played by hand ({}, effect.by-hand)",
        }
        advice = []
        for way in ways:
            parts = [text.format(spelled(name, way[name])) for name, text in meanings.items() if name in way]
            if most := way.get("players"):
                advice.append(" and ".join([f"at most {most} player{'s' * (most > 1)}", *parts]))
                break  # One smaller game is enough: the one that needs the fewest options.
            advice.append(" and ".join(parts))
        return self.cause + (f". It can be played with {', or with '.join(advice)}" if advice else "")


class PackError(TwinscribeError, ValueError):
    """A pack that cannot be played.

    Attributes:
        problems: One line for each mistake.
    """

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class PackWarning(UserWarning):
    """A pack that loads, but perhaps not as its author meant. The message names the file and the fix."""


class DecodeError(TwinscribeError, ValueError):
    """Text that cannot be read as a save of the kind that was asked for."""


class UndoError(TwinscribeError):
    """An undo with nothing that may be taken back.

    Internal:
        reason: As for `IllegalAction`.
    """

    def __init__(self, *args: object) -> None:
        super().__init__(*map(str, args))
        self.reason = args[0] if args else ""


class BadValue(TwinscribeError, ValueError):
    """An argument of the right type but with an impossible value, such as a count of zero."""


class UnknownName(BadValue, KeyError):
    """A word, id or seat that the game does not have."""

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would put the sentence in quotes.


def near_miss(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a misspelling of, if there is one.

    Words that two names share do not make them alike: `win-war` is no misspelling of `war`.
    """
    from difflib import get_close_matches  # Only errors need it, so imports stay quick.

    names = {each.lower(): each for each in known}
    typed = name[:60].lower()
    for near in get_close_matches(typed, names, n=5):
        ours, theirs = re.split("[-._ ]", typed), re.split("[-._ ]", near)
        only_ours = "".join(word for word in ours if word not in theirs)
        only_theirs = "".join(word for word in theirs if word not in ours)
        if not only_ours or get_close_matches(only_ours, [only_theirs]):
            return names[near]
    return None


def is_sure_slip(name: str, near: str) -> bool:
    """Whether a near miss is so close that the other names need not be listed beside it."""
    from difflib import SequenceMatcher

    return SequenceMatcher(None, name[:60].lower(), near.lower()).ratio() >= 0.75


def unknown(what: str, name: object, known: Iterable[str], *, most: int = 24) -> str:
    """Say that `name` is no known `what`. Offer a near miss, and list up to `most` names if in doubt."""
    near, listing = suggestions(name, known, most)
    if near:
        doubt = f" Use one of {listing}" if listing else ""
        return f"There is no {what} {quoted(name)}: did you mean {near!r}?{doubt}"
    return f"There is no {what} {quoted(name)}" + (f": use one of {listing}" if listing else "")


def suggestions(name: object, known: Iterable[str], most: int = 24) -> tuple[str | None, str]:
    """The near miss for a wrong name, if any, and a list of the known names, if that would help."""
    names = list(dict.fromkeys(map(str, known)))
    near = near_miss(str(name), names)
    is_sure = near is not None and is_sure_slip(str(name), near)
    if isinstance(known, Mapping):  # A word with several spellings is listed by its first.
        firsts: dict[object, str] = {}
        for each, word in known.items():
            firsts.setdefault(word if isinstance(word, Enum) else each, str(each))
        names = list(firsts.values())
    return near, "" if is_sure or len(names) > most else ", ".join(names)


def quoted(name: object) -> str:
    """What someone typed, in quotes and cut short."""
    return repr(name) if len(repr(name)) <= 60 else repr(name)[:57] + "..."
