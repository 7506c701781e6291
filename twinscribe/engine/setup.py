"""Starting a game."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache
from itertools import cycle
from typing import Any, Literal, TypeAlias, TypedDict, TypeVar, Unpack

from attrs import evolve, frozen

from twinscribe import facts
from twinscribe.actions.arguments import as_id
from twinscribe.actions.table import as_layout_id
from twinscribe.base.copying import fills_defaults
from twinscribe.base.errors import SetupError, UnknownName, unknown
from twinscribe.base.vocabulary import (
    MAX_PLAYERS,
    SHEET_KINDS,
    Difficulty,
    DifficultyLike,
    SheetKind,
    Step,
    whole_number,
)
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.cards import Agenda, Faction, Objective
from twinscribe.content.components import AiTracks
from twinscribe.content.pack import Layout, Pack
from twinscribe.engine.drafts import draft_game
from twinscribe.engine.events.factions import HAND_SIZE, keep
from twinscribe.engine.rounds import play_on
from twinscribe.engine.supplies import require_enough
from twinscribe.packs.loading import standard_pack
from twinscribe.sheets.blank import blank_sheet
from twinscribe.state.board import Ai, Board, Draw, DrawKind, Phase
from twinscribe.state.game import GameState, require_state
from twinscribe.state.player import Player
from twinscribe.text.people import seat_names

T = TypeVar("T")
C = TypeVar("C", Objective, Agenda)

MAX_NAME = 100
MAX_SEED_BITS = 1024

SheetsMode: TypeAlias = Literal["unique", "shared"]
"""Whether each seat is dealt its own sides of the sheets, or everyone plays the same."""

ChanceMode: TypeAlias = Literal["seeded", "manual"]
"""Whether the engine draws and rolls by itself, or waits for the table to say what came up."""


class Options(TypedDict, total=False):
    """The keyword arguments of `new_game`, which `Record.start` and `position` take too.

    Attributes:
        seed: What the game draws and rolls from. A game between people takes none.
        pack: The sheets and cards.
        sheets: Whether each seat gets its own sides, or everyone the same.
        factions: A faction for each seat.
        layouts: Four sides for each seat.
        difficulty: Which tracks the AI uses.
        speaker: The Speaker's seat.
        chance: Whether the engine draws and rolls, or waits for the table to.
        objectives: An objective for some or all of the sheets.
        agendas: An agenda for some or all of the stages.
        target: The score that a solo player needs.
    """

    seed: int | None
    pack: Pack | None
    sheets: SheetsMode
    factions: Sequence[str | Faction] | None
    layouts: Sequence[Sequence[str | Layout]] | None
    difficulty: DifficultyLike
    speaker: int
    chance: ChanceMode
    objectives: Sequence[str | Objective] | Mapping[Any, str | Objective] | None
    agendas: Sequence[str | Agenda] | Mapping[int, str | Agenda] | None
    target: int | None


@fills_defaults
@frozen(repr=False)
class Setup:
    """The arguments of `new_game`, checked. The seed is `None` with manual chance."""

    names: tuple[str, ...]
    seed: int | None
    pack: Pack
    sheets: Literal["unique", "shared"]
    factions: tuple[Faction, ...] | None
    layouts: tuple[tuple[Layout, ...], ...] | None
    difficulty: Difficulty
    speaker: int
    objectives: tuple[Objective, ...] = ()
    agendas: tuple[Agenda, ...] = ()
    target: int | None = None

    def arguments(self) -> dict[str, Any]:
        """What `checked` takes to make this setup again, with each card and side as its id."""
        return {
            "players": self.names,
            "seed": self.seed,
            "pack": self.pack,
            "sheets": self.sheets,
            "factions": self.factions and tuple(card.id for card in self.factions),
            "layouts": self.layouts and tuple(tuple(side.id for side in own) for own in self.layouts),
            "difficulty": self.difficulty,
            "speaker": self.speaker,
            "chance": "manual" if self.seed is None else "seeded",
            "objectives": tuple(card.id for card in self.objectives),
            "agendas": tuple(card.id for card in self.agendas),
            "target": self.target,
        }


@frozen(repr=False)
class Start:
    """A state that a game goes on from, in place of a setup. The state has no seed, and this may have one."""

    state: GameState
    seed: int | None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.state.players)


def new_game(
    players: int | Sequence[str],
    *,
    seed: int | None = None,
    pack: Pack | None = None,
    sheets: SheetsMode = "unique",
    factions: Sequence[str | Faction] | None = None,
    layouts: Sequence[Sequence[str | Layout]] | None = None,
    difficulty: DifficultyLike = "normal",
    speaker: int = 0,
    chance: ChanceMode = "seeded",
    objectives: Sequence[str | Objective] | Mapping[Any, str | Objective] | None = None,
    agendas: Sequence[str | Agenda] | Mapping[int, str | Agenda] | None = None,
    target: int | None = None,
) -> GameState:
    """Set up a game.

    Args:
        players: A count from one to eight, or the players' names by seat.
        seed: For tests and simulations: the same seed gives the same events and Strategy dice, whatever is
            played. **A game between people takes no seed.** A player can find a chosen one from their first
            view, by trying seeds for some seconds, and then knows every hand and die. `None` takes 128
            random bits, which nobody can find. Manual chance has no use for a seed.
        pack: The sheets and cards. `None` is the standard pack.
        sheets: `"unique"` deals each seat its own sides; `"shared"` gives everyone the same.
        factions: An id for each seat, in place of the faction pick.
        layouts: Four ids for each seat, in place of the deal.
        difficulty: Which tracks the AI uses, with one or two players.
        speaker: The Speaker's seat.
        chance: `"seeded"` draws and rolls by itself. `"manual"` waits for a table action each time.
        objectives: Cards or ids, in place of the draw: a list, or a dict by sheet. Other sheets draw theirs.
        agendas: Cards or ids likewise, by stage. Each stays secret until its council.
        target: The score that a solo player needs to win. `None` is the pack's, for the difficulty.

    Returns:
        The game at its first decision.

    Raises:
        SetupError: If the game cannot be set up as asked.
        CannotDeal: A kind of `SetupError`, if the pack has too few sides or cards to deal it.

    Examples:
        >>> import twinscribe as ts
        >>> ts.new_game(["Ada", "Bo", "Cy"])
        <GameState: 3-player game, round 0, draft, waiting for [0, 1, 2]>
        >>> ts.new_game(2, seed=1) == ts.new_game(2, seed=1)  # A test can be repeated.
        True
    """
    setup = checked(
        players,
        seed=seed,
        pack=pack,
        sheets=sheets,
        factions=factions,
        layouts=layouts,
        difficulty=difficulty,
        speaker=speaker,
        chance=chance,
        objectives=objectives,
        agendas=agendas,
        target=target,
    )
    return start(setup, None)


def checked(players: int | Sequence[str], **options: Unpack[Options]) -> Setup:
    if extra := sorted(set(options) - set(Options.__annotations__)):
        raise TypeError(unknown("option", extra[0], Options.__annotations__))
    pack = checked_pack(options.get("pack"))
    names = checked_names(players, pack)
    speaker = whole_number(options.get("speaker", 0), "the Speaker's seat")
    if not 0 <= speaker < len(names):
        raise SetupError(
            f"The Speaker must be a seat from 0 to {len(names) - 1}, not {speaker} (setup.speaker)"
        )
    seeded = _one_of("chance", options.get("chance", "seeded"), ("seeded", "manual")) == "seeded"
    seed = _seed(options.get("seed"))
    unique = _one_of("sheets", options.get("sheets", "unique"), ("unique", "shared")) == "unique"
    factions, layouts = options.get("factions"), options.get("layouts")
    setup = Setup(
        names,
        seed if seeded else None,
        pack,
        "unique" if unique else "shared",
        None if factions is None else _factions(_per_seat("faction", factions, names), pack),
        None if layouts is None else _layouts(_per_seat("list of layouts", layouts, names), pack),
        Difficulty(_one_of("difficulty", options.get("difficulty", "normal"), Difficulty)),
        speaker,
        _one_per_deck("objective", options.get("objectives"), pack.objectives, "sheet"),
        _one_per_deck("agenda", options.get("agendas"), pack.agendas, "stage"),
        checked_target(options.get("target"), len(names)),
    )
    chosen = (*(setup.factions or ()), *setup.objectives, *setup.agendas)
    dealing = unique and not setup.layouts
    require_enough(pack, len(names), chosen, unique=dealing, picking=not setup.factions, seeded=seeded)
    return setup


def checked_start(state: GameState, seed: int | None) -> Start:
    seed = require_state(state).seed if seed is None else checked_seed(seed)
    if seed is not None:
        picking = any(draw.kind == "faction" for draw in require_state(state).board.draws)
        hands = len(state.players) if picking else 0
        require_enough(state.pack, hands, state.stacked, unique=False, picking=True, seeded=True)
    return Start(evolve(state, seed=None), seed)


def go_on(start: Start, log: list[facts.Fact] | None) -> GameState:
    """The first state after a start. With a seed, the draws and rolls that were due have been made."""
    game = draft_game(start.state, log)
    game.seed = start.seed
    if start.seed is not None and game.step is Step.TABLE:
        play_on(game)
    return game.seal()


def start(setup: Setup, log: list[facts.Fact] | None) -> GameState:
    pack, seats = setup.pack, range(len(setup.names))
    sides = setup.layouts or [[pack.sides_by_kind[kind][0] for kind in SHEET_KINDS]]
    sheets: list[list[Any]] = [list(map(blank_sheet, own)) for own in sides]
    claims = () if pack.counts_claims else None
    players = tuple(  # setup.house-rules
        Player(seat, name, own[0], own[1], own[2], own[3], house_rules=pack.house_rules, claims=claims)
        for seat, name, own in zip(seats, setup.names, cycle(sheets))
    )
    # setup.mecatol, ai.seat
    ai = Ai(len(seats), ai_tracks(pack, setup.difficulty, setup.target)) if len(seats) <= 2 else None
    # A pack with no unique sides of a sheet plays its shared side (setup.shared-only).
    dealing = setup.sheets == "unique" and not setup.layouts
    to_deal = tuple(kind for kind in SHEET_KINDS if dealing and len(pack.sides_by_kind[kind]) > 1)
    phase, hands = (Phase.SETUP_ABILITIES, ()) if setup.factions else (Phase.DRAFT, ((),) * len(seats))
    board = Board(pack, setup.speaker, ai, Step.TABLE, phase, _deal(len(seats), to_deal, not setup.factions))
    stacked: tuple[Objective | Agenda, ...] = (*setup.objectives, *setup.agendas)
    game = draft_game(GameState(players, (), board, players, hands, setup.seed, stacked), log)
    if log is not None:
        names = seat_names(game)[: len(players)]
        game.announce(facts.GameStarted, names, names[setup.speaker], ai is not None)
    for player in players:
        for sheet in player.sheets if log is not None else ():
            if sheet.kind not in to_deal:
                game.tell(facts.LayoutDealt, player, sheet.kind, sheet.layout.id, sheet.layout.name)
        if setup.factions:
            keep(game, game.edit(player.seat), setup.factions[player.seat])
    play_on(game)
    return game.seal()


def ai_tracks(pack: Pack, difficulty: Difficulty, target: int | None) -> AiTracks:
    """The pack's tracks, with the game's own target if it has one (ai.solo)."""
    tracks = pack.ai_tracks(difficulty)
    return tracks if target is None else evolve(tracks, target=target)


@lru_cache(maxsize=32)
def _deal(players: int, sheets: tuple[SheetKind, ...], picking: bool) -> tuple[Draw, ...]:
    return (
        *(Draw(DrawKind.LAYOUT, seat, kind) for seat in range(players) for kind in sheets),
        *(Draw(DrawKind.OBJECTIVE, sheet=kind) for kind in SHEET_KINDS),
        *(Draw(DrawKind.FACTION, seat) for seat in range(players) if picking for _ in range(HAND_SIZE)),
    )


def checked_pack(pack: Pack | None) -> Pack:
    if not isinstance(pack, Pack | None):
        raise TypeError(f"Expected a Pack, such as load_pack(path) gives, not {pack!r:.80}")
    return standard_pack() if pack is None else pack


def checked_names(players: int | Sequence[str], pack: Pack) -> tuple[str, ...]:
    if isinstance(players, str | bytes | set | frozenset):
        raise TypeError(f"Expected a number of players or a list of names, not {players!r:.80}")
    names = tuple(players) if isinstance(players, Iterable) else None
    count = whole_number(players, "the players") if names is None else len(names)  # type: ignore[arg-type]
    if not 1 <= count <= MAX_PLAYERS:
        raise SetupError(f"The game is for 1 to {MAX_PLAYERS} players, not {count} (setup.players)")
    if count > pack.max_players:
        raise SetupError(f"The pack {pack.id} is for at most {pack.max_players} players, not {count}")
    return (
        tuple(f"Player {seat + 1}" for seat in range(count))
        if names is None
        else tuple(map(checked_name, names))
    )


def checked_name(name: str) -> str:
    """A name goes into sentences, pictures and terminals, so it must be one printable line."""
    if not isinstance(name, str):
        raise TypeError(f"Expected a player's name, not {name!r:.80}")
    if not name.strip() or len(name) > MAX_NAME:
        raise SetupError(f"A name needs 1 to {MAX_NAME} characters, not all blank: {name!r:.80}")
    if any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in "\ufffe\uffff" for c in name):
        raise SetupError(f"A name cannot hold control characters or line breaks: {name!r}")
    return name


def _seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(16)) if seed is None else checked_seed(seed)


def checked_seed(seed: int) -> int:
    if (number := whole_number(seed, "the seed")).bit_length() > MAX_SEED_BITS:
        raise SetupError(f"A seed has at most {MAX_SEED_BITS} bits")
    return number


def _one_of(what: str, value: str, known: Iterable[str]) -> str:
    if not isinstance(value, str) or value.lower() not in list(known):
        raise SetupError(unknown(f"{what} option", value, known))
    return value.lower()


def _per_seat(what: str, values: Sequence[T], names: tuple[str, ...]) -> tuple[T, ...]:
    if isinstance(values, Set | Mapping) or not isinstance(values, Iterable):
        raise TypeError(f"Expected a list with one {what} for each seat, not {values!r:.80}")
    if isinstance(values, str) or len(each := tuple(values)) != len(names):
        raise SetupError(f"Expected one {what} for each of the {len(names)} seats")
    return each


def _factions(factions: Iterable[str | Faction], pack: Pack) -> tuple[Faction, ...]:
    ids, known = list(map(as_id, factions)), {faction.id: faction for faction in pack.factions}
    for faction in ids:
        if faction not in known:
            raise SetupError(unknown("faction", faction, known))
        if ids.count(faction) > 1:
            raise SetupError(f"Only one seat can play {faction} (setup.factions)")
    return tuple(known[faction] for faction in ids)


def _layouts(layouts: Iterable[Sequence[str | Layout]], pack: Pack) -> tuple[tuple[Layout, ...], ...]:
    by_seat, unique = [], set()
    for seat, ids in enumerate(layouts):
        try:
            several = isinstance(ids, Iterable) and not isinstance(ids, str)
            sides = [pack.layout(as_layout_id(each)) for each in ids] if several else []
        except UnknownName as error:
            raise SetupError(str(error)) from None
        sides.sort(key=lambda side: SHEET_KINDS.index(side.kind))
        if tuple(side.kind for side in sides) != SHEET_KINDS:
            raise SetupError(f"Seat {seat} needs four layouts, one for each sheet (setup.sheets)")
        for side in sides:
            if not side.shared and side.id in unique:
                raise SetupError(f"Only one seat can play the unique side {side.id} (setup.sheets)")
            unique.add(side.id)
        by_seat.append(tuple(sides))
    return tuple(by_seat)


def _one_per_deck(what: str, given: Any, cards: Iterable[C], deck: str) -> tuple[C, ...]:
    """The chosen cards, in the pack's order. `deck` is the attribute that says which deck a card is in."""
    if given is None:
        return ()
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise TypeError(f"Expected a list of {what}s, or a dict of them by {deck}, not {given!r:.80}")
    known = {card.id: card for card in cards}
    chosen: dict[object, C] = {}
    for key, each in given.items() if isinstance(given, Mapping) else ((None, each) for each in given):
        if (card := known.get(as_id(each))) is None:
            raise SetupError(unknown(what, as_id(each), known))
        own = getattr(card, deck)
        if key is not None and str(key).lower() != str(own):
            raise SetupError(f"The {deck} of the {what} {card.id} is {own}, not {key!r:.80}")
        if chosen.setdefault(own, card) is not card:
            raise SetupError(f"{chosen[own].id} and {card.id} are {what}s of the same {deck} (setup.{what}s)")
    return tuple(card for card in known.values() if card in chosen.values())


def checked_target(target: int | None, players: int) -> int | None:
    if target is None:
        return None
    if players > 1:
        raise SetupError(f"Only a solo game has a target, and this one has {players} players (ai.solo)")
    if not 0 <= (score := whole_number(target, "the target")) <= MAX_COUNT:
        raise SetupError(f"A target is 0 to {MAX_COUNT} VP, not {score}")
    return score
