"""Games as JSON, and back.

A value is first copied to a document (`games`, `players`), which is a simple class from `documents`.
`codec` turns that into dicts and lists, `kinds` adds the header, and `text` makes the JSON. Reading goes the
other way, through `upgrades`. These modules and cattrs load on first use, to keep imports quick.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar, overload

from twinscribe.actions import Action
from twinscribe.content.pack import Pack
from twinscribe.facts import Fact
from twinscribe.game.record import Record
from twinscribe.game.views import View
from twinscribe.state.game import GameState

if TYPE_CHECKING:
    from typing_extensions import TypeForm  # Unlike `type[T]`, it also takes a union such as `PlayerAction`.

T = TypeVar("T")


def to_json(value: GameState | View | Record | Action | Fact) -> str:
    """Write a game, an action or a fact as JSON.

    A state or a record holds every secret, the seed included. Send a seat its view.

    Args:
        value: What to write.

    Returns:
        One line of ASCII, with a newline at its end. Equal values give the same text.

    Raises:
        BadValue: If the value is beyond the format's limits, so that `from_json` would refuse it.

    Examples:
        >>> import twinscribe as ts
        >>> print(ts.to_json(ts.Done(0)), end="")
        {"format": 3, "kind": "action", "type": "done", "seat": 0}
    """
    from twinscribe.saves import kinds, text

    return text.render(kinds.write(value))


def to_data(value: GameState | View | Record | Action | Fact) -> dict[str, Any]:
    """Like `to_json`, without the text: for a web framework or a database that makes its own JSON.

    Args:
        value: What to write.

    Returns:
        New dicts and lists of strings, whole numbers, booleans and `None`.

    Raises:
        BadValue: If the value holds a number or a string that no save may hold.

    Examples:
        >>> import twinscribe as ts
        >>> ts.to_data(ts.Done(0))
        {'format': 3, 'kind': 'action', 'type': 'done', 'seat': 0}
    """
    from twinscribe.saves import kinds

    return kinds.write(value)


@overload
def from_json(text: str | bytes, kind: type[T], *, pack: Pack | None = None) -> T: ...
@overload
def from_json(text: str | bytes, kind: TypeForm[T], *, pack: Pack | None = None) -> T: ...
@overload
def from_json(text: str | bytes, kind: object, *, pack: Pack | None = None) -> Any: ...
def from_json(text: str | bytes, kind: object, *, pack: Pack | None = None) -> Any:
    """Read what `to_json` wrote, in this release or an earlier one.

    An action needs no `format` and `kind`, so an entry of a view's `legal_actions` is read as it is.

    Args:
        text: JSON, as a string or as bytes in UTF-8 or UTF-16.
        kind: `GameState`, `View`, `Record`, `Action`, `PlayerAction`, `TableAction` or `Fact`.
        pack: The pack that the game uses. `None` is the standard pack. Actions and facts need none.

    Returns:
        A value of that kind, equal to the one that was written.

    Raises:
        DecodeError: With the place and the cause, if the text is not such a value.

    Examples:
        >>> import twinscribe as ts
        >>> ts.from_json('{"type": "done", "seat": 0}', ts.PlayerAction)
        Done(seat=0)
    """
    from twinscribe.saves import kinds
    from twinscribe.saves.text import parse

    return kinds.read(parse(text), kind, pack)


@overload
def from_data(data: object, kind: type[T], *, pack: Pack | None = None) -> T: ...
@overload
def from_data(data: object, kind: TypeForm[T], *, pack: Pack | None = None) -> T: ...
@overload
def from_data(data: object, kind: object, *, pack: Pack | None = None) -> Any: ...
def from_data(data: object, kind: object, *, pack: Pack | None = None) -> Any:
    """Like `from_json`, for JSON that is already parsed. It makes the same checks.

    Args:
        data: What `to_data` or `json.loads` gave. It is not changed.
        kind: `GameState`, `View`, `Record`, `Action`, `PlayerAction`, `TableAction` or `Fact`.
        pack: The pack that the game uses. `None` is the standard pack. Actions and facts need none.

    Returns:
        A value of that kind, equal to the one that was written.

    Raises:
        DecodeError: With the place and the cause, if the data is not such a value.

    Examples:
        >>> import twinscribe as ts
        >>> view = ts.view(ts.new_game(2, seed=1), 0)
        >>> entry = ts.to_data(view)["legal_actions"][0]
        >>> ts.from_data(entry, ts.PlayerAction) == view.legal_actions[0]
        True
    """
    from twinscribe.saves import kinds, text

    return kinds.read(text.checked_copy(data), kind, pack)


def key(state_or_view: GameState | View) -> str:
    """A short string that stands for a state or a view: for a cache, an ETag or a table of positions.

    Unlike `hash`, it is the same in every process. A state's key depends on its secrets, so give a seat
    only the key of its view.

    Args:
        state_or_view: What to name.

    Returns:
        32 hexadecimal digits. Equal values have equal keys, and different values have different ones.

    Raises:
        TypeError: If the value is not a state or a view.

    Examples:
        >>> import twinscribe as ts
        >>> ts.key(ts.new_game(2, seed=1)) == ts.key(ts.new_game(2, seed=1))
        True
        >>> ts.key(ts.new_game(2, seed=1)) == ts.key(ts.new_game(2, seed=2))
        False
    """
    from twinscribe.saves import kinds, text

    if not isinstance(state_or_view, GameState | View):
        raise TypeError(f"Expected a GameState or a View, not {state_or_view!r:.80}")
    return text.digest([kinds.write(state_or_view), state_or_view.pack.digest])


def json_schema(kind: object) -> dict[str, Any]:
    """The JSON Schema of one kind of save, in the format that this release writes.

    Args:
        kind: `GameState`, `View`, `Record`, `Action`, `PlayerAction`, `TableAction` or `Fact`.

    Returns:
        A schema of draft 2020-12, as a new dict. It checks types and keys, and not the rules.

    Raises:
        TypeError: If `kind` is none of those.

    Examples:
        >>> import twinscribe as ts
        >>> ts.json_schema(ts.View)["title"]
        'A twinscribe view'
    """
    from twinscribe.saves import kinds

    return kinds.schema(kind)
