"""Everything that twinscribe raises on purpose."""

from collections.abc import Iterable


class TwinscribeError(Exception):
    """The base of every error in this package."""


class IllegalAction(TwinscribeError):
    """An action that the rules refuse. The state that it was tried on is unchanged.

    Attributes:
        rule: The id of the most specific rule that the action breaks, a key of `RULES`.
        message: The reason in a player's words, with the rule id at its end.
    """

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.message = f"{reason} ({rule})"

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


class DecodeError(TwinscribeError, ValueError):
    """Text that is not the save that it should be."""


class UndoError(TwinscribeError):
    """An undo with nothing that may be taken back."""


class BadValue(TwinscribeError, ValueError):
    """An argument of the right type that the game has no use for, such as a count of zero."""


class UnknownName(BadValue, KeyError):
    """A word, id or seat that the game does not have."""

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would put the sentence in quotes.


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Say that `name` is no known `what`, and offer a near miss or the few that there are."""
    from difflib import get_close_matches  # Only errors need it, so imports stay quick.

    names = {str(each).lower(): str(each) for each in known}
    shown = repr(name) if len(repr(name)) <= 60 else repr(name)[:57] + "..."
    if near := get_close_matches(str(name)[:60].lower(), names, n=1):
        return f"There is no {what} {shown}: did you mean {names[near[0]]!r}?"
    if 0 < len(names) <= 24:
        return f"There is no {what} {shown}: use one of {', '.join(names.values())}"
    return f"There is no {what} {shown}"
