"""JSON in and out. The codec and cattrs load on the first call, so importing twinscribe stays quick."""

from typing import Any, TypeVar, overload

from twinscribe.actions import Action
from twinscribe.content.pack import Pack
from twinscribe.facts import Fact
from twinscribe.record import Record
from twinscribe.state.game import GameState
from twinscribe.views import View

T = TypeVar("T", GameState, View, Record)


def to_json(value: GameState | View | Record | Action | Fact) -> str:
    """A value as readable JSON, in ASCII. Equal values give the same text.

    A state or a record holds every secret, the seed included. Send a seat its view.

    Raises:
        BadValue: If the value is beyond the format's limits, so that `from_json` would refuse it.
    """
    from twinscribe.saves import kinds

    return kinds.write(value)


@overload
def from_json(text: str | bytes, kind: type[T], *, pack: Pack | None = None) -> T: ...
@overload
def from_json(text: str | bytes, kind: object, *, pack: Pack | None = None) -> Any: ...
def from_json(text: str | bytes, kind: object, *, pack: Pack | None = None) -> Any:
    """The value that `to_json` wrote, in this release or an earlier one.

    Args:
        text: JSON, as a string or as bytes in UTF-8 or UTF-16.
        kind: `GameState`, `View`, `Record`, `Action`, `PlayerAction`, `TableAction` or `Fact`.
        pack: The pack that the game uses. `None` is the standard pack. Actions and facts need none.

    Raises:
        DecodeError: With the place and the cause, if the text is not such a value.
    """
    from twinscribe.saves import kinds

    return kinds.read(text, kind, pack)


def json_schema(kind: object) -> dict[str, Any]:
    """The JSON Schema, draft 2020-12, of what `to_json` writes for a `kind` that `from_json` takes."""
    from twinscribe.saves import kinds

    return kinds.schema(kind)
