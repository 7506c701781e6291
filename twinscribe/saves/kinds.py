"""The kinds of save, and the header that each starts with: its format, its kind and its pack."""

from collections.abc import Callable
from typing import Any, Final

from attrs import frozen

from twinscribe.actions import Action, PlayerAction, TableAction
from twinscribe.base.errors import DecodeError
from twinscribe.content.pack import Pack
from twinscribe.facts import Fact
from twinscribe.game.record import Record
from twinscribe.game.views import View
from twinscribe.packs.loading import standard_pack
from twinscribe.saves import codec, games, shapes, text
from twinscribe.saves import documents as doc
from twinscribe.saves.codec import expect, required, structure
from twinscribe.saves.text import Fault, at, quoted
from twinscribe.saves.upgrades import FORMAT, upgraded
from twinscribe.state.game import GameState


@frozen
class _Game:
    """For a state, a view or a record: its document's class, and the functions to and from that."""

    document: type
    write: Callable[[Any], Any]
    read: Callable[[Any, Pack], Any]


_WORDS: Final[dict[Any, str]] = {
    GameState: "state",
    View: "view",
    Record: "record",
    Action: "action",
    PlayerAction: "action",
    TableAction: "action",
    Fact: "fact",
}
_GAMES: Final[dict[Any, _Game]] = {
    GameState: _Game(doc.State, games.write_state, games.read_state),
    View: _Game(doc.View, games.write_view, games.read_view),
    Record: _Game(doc.Record, games.write_record, games.read_record),
}


def write(value: Any) -> dict[str, Any]:
    kind = next((kind for kind in _WORDS if isinstance(value, kind)), None)
    if kind is None:
        raise TypeError(f"Expected a GameState, View, Record, action or fact, not {value!r:.80}")
    header = {"format": FORMAT, "kind": _WORDS[kind]}
    if (game := _GAMES.get(kind)) is None:
        return {**header, **codec.write(value, kind)}
    pack = (value.state if kind is Record else value).pack
    body = codec.write(game.write(value), game.document)
    checksum = {"checksum": text.digest(body)} if kind is Record else {}
    return {**header, "pack": {"id": pack.id, "digest": pack.play_digest}, **checksum, **body}


def read(data: Any, kind: Any, pack: Pack | None) -> Any:
    """Read a whole save from parsed JSON. It changes `data`, so do not pass a caller's own."""
    word = _word(kind)
    if pack is not None and not isinstance(pack, Pack):
        raise TypeError(f"Expected a Pack, such as load_pack(path) gives, not {pack!r:.80}")
    try:
        number = _take_header(expect(data, dict), word)
        if game := _GAMES.get(kind):
            pack = _matching(_take(data, "pack", doc.Pack), pack, number)
            is_intact = kind is not Record or number < 3 or _take_checksum(data) == text.digest(data)
            # The keys and types are checked first, since a mistake there can be shown in its place.
            document = structure(upgraded(data, game.document, number), game.document)
            if not is_intact:
                raise Fault("The record is damaged, or was edited: its data does not match", "checksum")
            return game.read(document, pack)
        if word == "fact":
            return structure(upgraded(data, Fact, number), Fact)
        return _read_action(upgraded(data, Action, number), kind)
    except Fault as fault:
        raise DecodeError(str(fault)) from None


def schema(kind: Any) -> shapes.Schema:
    word = _word(kind)
    header: dict[str, shapes.Schema] = {"format": {"const": FORMAT}, "kind": {"const": word}}
    if game := _GAMES.get(kind):
        header["pack"] = shapes.inline(doc.Pack)
    if kind is Record:
        header["checksum"] = {"type": "string"}
    found = shapes.document(f"A twinscribe {word}", game.document if game else kind, header)
    if kind is Record:
        found["properties"]["extra"] = {"description": "Any data of a program's own. Reading ignores it."}
    for action in found["oneOf"] if word == "action" else ():
        action["required"] = [key for key in action["required"] if key not in header]
        action["dependentRequired"] = {"format": ["kind"], "kind": ["format"]}
    return found


def _word(kind: Any) -> str:
    for known, word in _WORDS.items():
        if kind == known:
            return word
    kinds = "GameState, View, Record, Action, PlayerAction, TableAction or Fact"
    raise TypeError(f"Expected {kinds} as the kind, not {kind!r:.80}")


def _take(data: dict[str, Any], key: str, kind: type) -> Any:
    required(data, key)
    with at(key):
        return structure(data.pop(key), kind)


def _take_header(data: dict[str, Any], word: str) -> int:
    """Check and remove a save's format and kind, and return the format."""
    if word == "action" and "type" in data and data.keys().isdisjoint(("format", "kind")):
        return 1  # An entry of `legal_actions`. Its format is unknown, so any later key may be missing.
    if (number := _take(data, "format", int)) > FORMAT:
        cause = f"Format {number} is newer than format {FORMAT}, the last that this release reads"
        raise Fault(f"{cause}: upgrade twinscribe", "format")
    if number < 1:
        raise Fault(f"There is no format {number}", "format")
    if (found := _take(data, "kind", str)) != word:
        raise Fault(f"Expected {quoted(word)}, not {quoted(found)}", "kind")
    return int(number)


def _take_checksum(data: dict[str, Any]) -> Any:
    """Remove the keys of a record that its checksum does not cover, and return the checksum."""
    data.pop("extra", None)  # A program's own notes.
    return _take(data, "checksum", str)


def _matching(saved: doc.Pack, given: Pack | None, number: int) -> Pack:
    pack = given or standard_pack()
    if saved.id != pack.id:
        hint = "" if given else ": give that pack to open it"
        raise Fault(f"The game uses the pack {quoted(saved.id)}, not {quoted(pack.id)}{hint}", "pack", "id")
    if saved.digest != (pack.play_digest if number >= 3 else pack.digest):
        cause = f"The game was saved with another version of the pack {quoted(pack.id)}"
        raise Fault(f"{cause}: open it with the sheets and cards as they were", "pack", "digest")
    return pack


def _read_action(data: dict[str, Any], kind: Any) -> Any:
    action = structure(data, Action)
    if not isinstance(action, kind):
        owner = "a player's" if kind == PlayerAction else "the table's"
        raise Fault(f"{quoted(data['type'])} is not {owner} action", "type")
    return action
