"""Reading an action's code back."""

import re
from collections.abc import Callable
from typing import get_args

import attrs

from twinscribe.actions.player import DrawUnit, PlayerAction, Vote
from twinscribe.errors import BadValue, UnknownName, unknown
from twinscribe.vocabulary import grid_place

_BY_VERB = {kind._verb: kind for kind in get_args(PlayerAction)}


def parse_action(text: str, seat: int) -> PlayerAction:
    """Read an action's `code` back. It needs no game, so it does not tell whether the action is legal.

    For loosely typed text such as `c4`, use `find_actions`.

    Args:
        text: A whole code, in any letter case.
        seat: Whose action it is.

    Returns:
        The action.

    Raises:
        BadValue: If the text is no action's code. The message shows the form to use.

    Examples:
        >>> import twinscribe as ts
        >>> ts.parse_action("destroy c4 material", 0)
        DestroyCell(seat=0, cell='C4', pay='material')
    """
    if not isinstance(text, str):
        raise TypeError(f"Expected an action's code, such as 'destroy C4 material', not {text!r}")
    verb, *words = text.lower().split() or [""]
    if verb == "abstain":
        if words:
            raise BadValue(f"Cannot read {text[:80]!r}: write it as 'abstain'")
        return Vote(seat, None, 0)
    if verb not in _BY_VERB:
        raise UnknownName(unknown("action", verb, [*_BY_VERB, "abstain"]))
    kind = _BY_VERB[verb]
    fields = attrs.fields(kind)[1:]
    if kind is DrawUnit and len(words) >= 2:
        return DrawUnit(seat, words[0], [grid_place(word) for word in words[1:]])
    if kind is Vote:
        if len(words) == 2 and re.fullmatch("-?[0-9]{1,9}", words[1]):
            return Vote(seat, None if words[0] == "none" else words[0], int(words[1]))
    elif sum(field.default is attrs.NOTHING for field in fields) <= len(words) <= len(fields):
        make: Callable[..., PlayerAction] = kind
        pairs = zip(fields, words, strict=False)
        return make(seat, *(None if (field.name, word) == ("pay", "free") else word for field, word in pairs))
    form = " ".join([verb, *(field.name.upper() for field in fields)])
    raise BadValue(f"Cannot read {text[:80]!r}: write it as {form!r}")
