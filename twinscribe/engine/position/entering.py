"""From the arguments of `position` to its state."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, TypeVar

from twinscribe.actions.arguments import as_id
from twinscribe.base.errors import SetupError, quoted, unknown
from twinscribe.base.reasons import positions as why
from twinscribe.base.vocabulary import SHEET_KINDS, whole_number
from twinscribe.content.cards import Event, Faction
from twinscribe.content.pack import Layout, Pack
from twinscribe.engine.chance import hashed
from twinscribe.engine.position.notes import SEAT_FORMS, TABLE_FORMS, Marks, Notes, ids_by_name, read_assets
from twinscribe.engine.position.papers import filled_in
from twinscribe.engine.position.skipping import Pick, into_the_round, passed, stated_draws
from twinscribe.engine.setup import Options, checked, checked_names, checked_pack, checked_seed, start
from twinscribe.state.game import GameState

T = TypeVar("T")


def entered(
    players: int | Sequence[str],
    before: Event | str,
    marks: Mapping[Any, Marks] | None,
    assets: Mapping[Any, str] | None,
    table: Marks | None,
    setup: Options,
) -> GameState:
    if setup.setdefault("chance", "manual") != "manual":
        raise SetupError("A position always has manual chance")
    pack = checked_pack(setup.get("pack"))
    names, pick = checked_names(players, pack), _picker(setup.get("seed"))
    events = {event.id: event for event in pack.events}
    if (event := events.get(as_id(before))) is None:
        # `envoys` is as near to `envoys-1` as to `envoys-5`, so no single one may be suggested.
        if len(stages := [each for each in events if each.startswith(f"{as_id(before)}-")]) > 1:
            raise SetupError(f"Add the card's stage to {quoted(before)}: use one of {', '.join(stages)}")
        raise SetupError(unknown("event", as_id(before), events))
    if marks is None and assets is None and table is None:
        return passed(start(checked(names, **setup), None), event, {}, None, pick, spare_wars=False)

    written, ids = _by_seat("marks", marks, names), ids_by_name(pack)
    papers = [Notes(name, written.get(seat, ()), SEAT_FORMS, ids) for seat, name in enumerate(names)]
    held = {seat: read_assets(names[seat], text) for seat, text in _by_seat("assets", assets, names).items()}
    common = Notes("table", () if table is None else table, TABLE_FORMS, ids)
    # What the papers name is not dealt, so a pack with too few cards for the deal will do.
    sides_given = setup.get("layouts") is not None or setup.get("sheets") == "shared"
    if any(notes["faction"] for notes in papers) and setup.get("factions") is None:
        setup["factions"] = _factions(pack, papers, pick)
    if any(notes["side"] for notes in papers) and setup.get("layouts") is None:
        setup["layouts"] = [_sides(pack, notes) for notes in papers]
    state = start(checked(names, **setup), None)
    _require_as_named(state, papers)
    state = passed(state, event, stated_draws(pack, papers, common), common.one("round"), pick)
    state = filled_in(state, papers, held, common, pick, sides_given=sides_given)
    return into_the_round(state, event, papers, common.one("roll"))


def _picker(seed: int | None) -> Pick:
    """Whatever is not stated is the first option, or with a seed a random one."""
    number, draws = None if seed is None else checked_seed(seed), count()
    return lambda each: each[0 if number is None else hashed(number, "position", next(draws)) % len(each)]


def _by_seat(what: str, values: Mapping[Any, T] | None, names: tuple[str, ...]) -> dict[int, T]:
    if not isinstance(values, Mapping | None):
        raise TypeError(f"Expected the {what} by seat, such as {{0: ...}}, not {values!r:.80}")
    found = {}
    for key, value in (values or {}).items():
        if isinstance(key, str) and names.count(key) != 1:
            raise SetupError(f"Not exactly one player is named {key!r:.80}: give the {what} by seat, from 0")
        seat = names.index(key) if isinstance(key, str) else whole_number(key, "a seat")
        if not 0 <= seat < len(names):
            raise SetupError(f"There is no seat {seat}: the seats are 0 to {len(names) - 1} (setup.seats)")
        if seat in found:
            raise SetupError(f"The {what} of seat {seat} are given twice")
        found[seat] = value
    return found


def _factions(pack: Pack, papers: Sequence[Notes], pick: Pick) -> list[Faction]:
    """The factions that the papers name, and others for the seats that name none."""
    named: dict[int, Faction] = {}
    for seat, notes in enumerate(papers):
        if note := notes.one("faction"):
            faction = note.card("faction", pack.factions, "setup.factions")
            if faction in named.values():
                raise note.refused("setup.factions", why.held_twice())
            named[seat] = faction
    for seat in sorted({*range(len(papers))} - {*named}):
        if not (left := [each for each in pack.factions if each not in named.values()]):
            raise SetupError(
                f"The pack {pack.id} has too few factions for {len(papers)} players (setup.factions)"
            )
        named[seat] = pick(left)
    return [named[seat] for seat in sorted(named)]


def _sides(pack: Pack, notes: Notes) -> list[Layout]:
    """The sides that a paper names, and the shared side of each other sheet."""
    sides = [side for kind in SHEET_KINDS for side in pack.layouts(kind)]
    named = [note.card("layout", sides, "setup.sheets") for note in notes["side"]]
    return [
        next((side for side in named if side.kind is kind), pack.layouts(kind)[0]) for kind in SHEET_KINDS
    ]


def _require_as_named(state: GameState, papers: Sequence[Notes]) -> None:
    """Refuse a second side for one sheet, and what `factions` or `layouts` contradicts."""
    for player, notes in zip(state.players, papers, strict=True):
        if (note := notes.one("faction")) and player.faction and player.faction.id != note.words[0]:
            raise note.refused("setup.factions", why.other_faction(player.faction.id))
        for note in notes["side"]:
            with note.blamed("setup.sheets"):
                side = state.pack.layout(note.words[0])
            if (own := player.sheet(side.kind).layout) != side:
                raise note.refused("setup.sheets", why.other_side(own.id))
