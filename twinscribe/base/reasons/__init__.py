"""Why an action is refused, in a player's words: `IllegalAction(rule, reasons.no_lane(system))`.

These take plain values, so the sheets can use them. A player's `name` is `who(game, seat)`.
"""

from collections.abc import Iterable

from twinscribe.base.errors import IllegalAction, UndoError, quoted, suggestions
from twinscribe.base.messages import Message, joined, message_for, say
from twinscribe.base.reasons.marks import *  # noqa: F403
from twinscribe.base.reasons.turns import *  # noqa: F403


def unknown(kind: str, name: object, known: Iterable[str]) -> Message:
    """Say that the game has no such thing, and suggest a similar name or list the known ones."""
    name, (near, few) = quoted(name), suggestions(name, known)
    problem = {
        "system": say("There is no system {name}", name=name),
        "planet": say("There is no planet {name}", name=name),
        "dock": say("There is no dock {name}", name=name),
        "isolated section": say("There is no isolated section {name}", name=name),
        "technology": say("There is no technology {name}", name=name),
        "event": say("There is no event {name}", name=name),
        "layout": say("There is no layout {name}", name=name),
        "faction": say("There is no faction {name}", name=name),
        "objective": say("There is no objective {name}", name=name),
        "agenda": say("There is no agenda {name}", name=name),
        "relic": say("There is no relic {name}", name=name),
    }[kind]
    if near and few:
        return say(
            "{problem}: did you mean {guess}? Use one of {names}",
            problem=problem,
            guess=repr(near),
            names=few,
        )
    if near:
        return say("{problem}: did you mean {guess}?", problem=problem, guess=repr(near))
    return say("{problem}: use one of {names}", problem=problem, names=few) if few else problem


def citing(rule: str, reason: object, message: str) -> Message:
    """A reason with its rule's id at the end. A reason that is plain text gives `message` instead."""
    return joined((reason, f"({rule})") if isinstance(reason, Message) else (message,))


@message_for.register
def _illegal_action(error: IllegalAction) -> Message:
    return citing(error.rule, error.reason, error.message)


@message_for.register
def _undo_error(error: UndoError) -> Message:
    return joined((error.reason,))
