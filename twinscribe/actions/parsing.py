"""Reading an action's code back."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import get_args

import attrs

from twinscribe.actions.player import DrawUnit, PlayerAction, Vote
from twinscribe.actions.table import Grant, TableAction
from twinscribe.base.errors import BadValue, UnknownName, unknown
from twinscribe.base.vocabulary import Outcome, Unit, grid_place

_BY_VERB = {kind.verb: kind for kind in get_args(PlayerAction)}
_TABLE_BY_VERB = {kind.verb: kind for kind in get_args(TableAction) if kind is not Grant}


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
        return DrawUnit(seat, Unit(words[0]), [grid_place(word) for word in words[1:]])
    if kind is Vote:
        if len(words) == 2 and re.fullmatch("-?[0-9]{1,9}", words[1]):
            return Vote(seat, None if words[0] == "none" else Outcome(words[0]), int(words[1]))
    elif sum(field.default is attrs.NOTHING for field in fields) <= len(words) <= len(fields):
        make: Callable[..., PlayerAction] = kind
        pairs = list(zip(fields, words, strict=False))
        if all(field.type is not int or re.fullmatch("[0-9]{1,9}", word) for field, word in pairs):
            return make(seat, *(_argument(field, word) for field, word in pairs))
    form = " ".join([verb, *(field.name.upper() for field in fields)])
    raise BadValue(f"Cannot read {text[:80]!r}: write it as {form!r}")


def _argument(field: attrs.Attribute[object], word: str) -> object:
    if field.type is int:
        return int(word)
    return None if (field.name, word) == ("pay", "free") else word


def parse_table_action(text: str) -> TableAction:
    """Read the `code` of a draw or a roll back. A `Grant` has no code, since it holds a whole effect.

    Args:
        text: A whole code, in any letter case.

    Returns:
        The table's action, legal or not.

    Raises:
        BadValue: If the text is no such code. The message shows the form to use.

    Examples:
        >>> import twinscribe as ts
        >>> ts.parse_table_action("roll black material") == ts.RollDie("black", "material")
        True
    """
    if not isinstance(text, str):
        raise TypeError(f"Expected a table action's code, such as 'roll black material', not {text!r}")
    verb, *words = text.lower().split() or [""]
    if verb not in _TABLE_BY_VERB:
        raise UnknownName(unknown("table action", verb, _TABLE_BY_VERB))
    make: Callable[..., TableAction] = _TABLE_BY_VERB[verb]
    names = [field.name for field in attrs.fields(_TABLE_BY_VERB[verb])]
    values = [
        int(word) if name in ("seat", "face") and re.fullmatch("[0-9]{1,9}", word) else word
        for name, word in zip(names, words, strict=False)
    ]
    if len(words) != len(names) or (names[0] == "seat" and isinstance(values[0], str)):
        raise BadValue(f"Cannot read {text[:80]!r}: write it as {' '.join([verb, *map(str.upper, names)])!r}")
    if names[-1] == "face" and words[-1].isdigit() and isinstance(values[-1], str):
        raise BadValue(f"No die has the face {words[-1][:80]!r}")
    return make(*values)
