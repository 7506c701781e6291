"""Setting up a game part of the way through: a test, a puzzle, or a game that is being played on paper.

Everyone passes until the event that is asked for, which settles the events, the cards and the AI. Then
`papers.py` gives each player what their paper shows. `notes.py` reads the text, `marking.py` makes the marks,
and `wars.py` settles the past wars.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any, TypeAlias, TypeVar, Unpack

from attrs import evolve

from twinscribe.actions.arguments import as_id
from twinscribe.actions.player import ChooseSheet
from twinscribe.actions.table import DrawAgenda, DrawObjective, RevealEvent, RollDie
from twinscribe.base.errors import SetupError, unknown
from twinscribe.base.vocabulary import SHEET_KINDS, SheetKind, Step, whole_number
from twinscribe.content.cards import CouncilEvent, Event, Faction, StrategyEvent, WarEvent
from twinscribe.content.changes import Change
from twinscribe.content.effects import Gain, Score
from twinscribe.content.pack import Pack
from twinscribe.engine.chance import chance_outcomes, hashed
from twinscribe.engine.drafts import draft_game
from twinscribe.engine.events import strategy
from twinscribe.engine.listing import default_action
from twinscribe.engine.position.notes import SEAT_FORMS, TABLE_FORMS, Note, Notes, read_assets
from twinscribe.engine.position.papers import filled_in, note_uses
from twinscribe.engine.reducer import reduce
from twinscribe.engine.setup import Options, Setup, checked, start
from twinscribe.packs.icons import RESOURCE_NAMES
from twinscribe.state.game import GameState

T = TypeVar("T")
_Pick: TypeAlias = Callable[[Sequence[Any]], Any]


def position(
    players: int | Sequence[str],
    *,
    before: Event | str,
    marks: Mapping[Any, str | Sequence[str | Gain | Score | Change]] | None = None,
    assets: Mapping[Any, str] | None = None,
    table: str | Sequence[str] | None = None,
    **setup: Unpack[Options],
) -> GameState:
    """Set up a game part of the way through: a test, a puzzle, or a game that is being played on paper.

    With only `before`, everyone passes until that event may be revealed next. With `marks`, `assets` or
    `table`, each player has just what their paper shows, and no card has fired. Scores, charts and tracks
    follow from the marks. The manual's page "Position codes" lists all that can be stated.

    Args:
        players: A count from one to eight, or the players' names by seat.
        before: The event to stop at, or its id.
        marks: By seat or by name, what is on that player's paper: action codes without a payment, in any
            order. Give a list, or one text with commas or line breaks between the codes.
        assets: By seat or by name, all the kept assets that the player has now, such as `"2tg 3v"`. A
            player who is left out has what their marks gave and did not spend.
        table: What belongs to no player, in the same form: `"round 12, reveal war-3, roll MMI 1 2 1"`.
        **setup: The keyword arguments of `new_game`. A `seed` picks whatever is not stated, such as the
            draws and rolls on the way. Without one, each is the first that the pack lists.

    Returns:
        A game with manual chance that is waiting for the table to reveal the event. If a mark chooses a
            `sheet`, the game has gone on to that event's card step, and with a `roll` to its dice step.

    Raises:
        SetupError: If the game cannot be set up as asked, or can never reveal that event. For a mark that
            breaks a rule, the error is also an `IllegalAction`, and names the mark and the rule.

    Examples:
        >>> import twinscribe as ts
        >>> paper = ["claim-system thaw", "explore thaw", "explore afterglow", "destroy E4"]
        >>> state = ts.position(3, before="supplies-2", sheets="shared", marks={0: paper}, assets={0: "3v"})
        >>> ts.standing(state, 0).total, state.players[0].votes
        (2, 3)
    """
    if setup.setdefault("chance", "manual") != "manual":
        raise SetupError("A position always has manual chance")
    game, seed, draws = checked(players, **setup), setup.get("seed"), count()
    events = {event.id: event for event in game.pack.events}
    if as_id(before) not in events:
        raise SetupError(unknown("event", as_id(before), events))
    event = events[as_id(before)]

    def pick(options: Sequence[T]) -> T:
        return options[0 if seed is None else hashed(seed, "position", next(draws)) % len(options)]

    if marks is None and assets is None and table is None:
        return _passed(start(game, None), event, {}, None, pick, spare_wars=False)
    written = _by_seat("marks", marks, game.names)
    papers = [Notes(name, written.get(seat, ()), SEAT_FORMS) for seat, name in enumerate(game.names)]
    held = {
        seat: read_assets(game.names[seat], text)
        for seat, text in _by_seat("assets", assets, game.names).items()
    }
    common = Notes("The table", () if table is None else table, TABLE_FORMS)
    state = start(_with_sides(_with_factions(game, papers), papers), None)
    state = _passed(state, event, _stated_draws(game.pack, papers, common), common.one("round"), pick)
    return _into_the_round(filled_in(state, papers, held, common, pick), event, papers, common.one("roll"))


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


def _with_factions(game: Setup, papers: Sequence[Notes]) -> Setup:
    """If any paper names its faction, nobody picks one, and the others get the first that are left."""
    named = {seat: note for seat, notes in enumerate(papers) if (note := notes.one("faction"))}
    if not named:
        return game
    deck = {each.id: each for each in game.pack.factions}
    own: dict[int, Faction] = {}
    for seat, note in named.items():
        name = note.words[0]
        if game.factions and game.factions[seat].id != name:
            raise note.refused("setup.factions", f"`factions` gives that seat {game.factions[seat].id}")
        if name not in deck:
            is_taken = any(each.id == name for each in own.values())
            cause = "Another seat plays it" if is_taken else unknown("faction", name, deck)
            raise note.refused("setup.factions", cause)
        own[seat] = deck.pop(name)
    left = iter(deck.values())
    return evolve(game, factions=game.factions or tuple(own.get(s) or next(left) for s in range(len(papers))))


def _with_sides(game: Setup, papers: Sequence[Notes]) -> Setup:
    """If any paper names a side, none is dealt, and the sheets that are not named are on the shared side."""
    if not any(notes["side"] for notes in papers):
        return game
    table = []
    for seat, notes in enumerate(papers):
        own = {side.kind: side for side in game.layouts[seat]} if game.layouts else {}
        for note in notes["side"]:
            with note.blamed("setup.sheets"):
                side = game.pack.layout(note.words[0])
            if own.setdefault(side.kind, side) != side:
                raise note.refused("setup.sheets", f"That sheet is on the side {own[side.kind].id}")
        table.append([own.get(kind) or game.pack.layouts(kind)[0] for kind in SHEET_KINDS])
    return evolve(game, layouts=checked(game.names, pack=game.pack, layouts=table, chance="manual").layouts)


def _stated_draws(pack: Pack, papers: Sequence[Notes], table: Notes) -> dict[object, Note]:
    """The draws that the notes show to have been made, each with a note that shows it."""
    draws: dict[object, Note] = {}
    wars = sorted((each for each in pack.events if isinstance(each, WarEvent)), key=lambda each: each.stage)
    for notes in papers:
        for note in notes["war"]:
            if not 1 <= int(note.words[0]) <= len(wars):
                raise note.refused("war.advance", f"The wars count from 1 to {len(wars)}")
            draws[RevealEvent(wars[int(note.words[0]) - 1])] = note
        for note in notes["objective"]:
            _known(note, "objective", pack.objectives, "setup.objectives")
            draws[DrawObjective(note.words[0])] = note
    for note in table["council"]:
        agenda = _known(note, "agenda", pack.agendas, "setup.agendas")
        councils = [each for each in pack.events if isinstance(each, CouncilEvent)]
        draws |= {RevealEvent(each): note for each in councils if each.stage == agenda.stage}
        draws[DrawAgenda(agenda)] = note
    for note in table["reveal"]:
        draws[RevealEvent(_known(note, "event", pack.events, "setup.events"))] = note
    return draws


def _known(note: Note, what: str, cards: Sequence[Any], rule: str) -> Any:
    by_id = {card.id: card for card in cards}
    if note.words[0] not in by_id:
        raise note.refused(rule, unknown(what, note.words[0], by_id))
    return by_id[note.words[0]]


def _passed(
    state: GameState,
    event: Event,
    stated: dict[object, Note],
    round: Note | None,
    pick: _Pick,
    *,
    spare_wars: bool = True,
) -> GameState:
    """Everyone passes, until `event` may be revealed and the `stated` draws have been made.

    With `spare_wars`, a war that nobody has mentioned comes as late as it can.
    """
    wanted, due = RevealEvent(event), dict(stated)
    wars = [RevealEvent(each) for each in state.pack.events if isinstance(each, WarEvent)]
    endings = [RevealEvent(each) for each in state.pack.events if isinstance(each, WarEvent) and each.final]
    while not state.is_over:
        if state.to_act:
            state = reduce(state, default_action(state, state.to_act[0]))
            continue
        actions = [action for action, _ in chance_outcomes(state)]
        # A card that `new_game` was given is drawn without asking the table.
        for drawn in (*map(DrawObjective, state.objectives), *(DrawAgenda(c.agenda) for c in state.councils)):
            due.pop(drawn, None)
        if wanted in actions and not due and (not round or int(round.words[0]) == state.round + 1):
            return state
        if not (actions := [action for action in actions if action != wanted]):
            break
        actions = (
            [action for action in actions if action in due]
            or [action for action in actions if spare_wars and action not in wars]
            or [action for action in actions if action not in endings]
            or actions
        )
        state = reduce(state, action := pick(actions))
        due.pop(action, None)
        if state.round and event not in (each for pile in state.pack.piles[state.round :] for each in pile):
            break
    for action, note in due.items():
        if isinstance(action, RevealEvent):
            raise note.refused("setup.events", f"The deck cannot reveal {action.event} before {event.id}")
        rule = "setup.agendas" if isinstance(action, DrawAgenda) else "setup.objectives"
        raise note.refused(rule, "Another card is drawn in its place")
    rounds = ", ".join(str(number) for number, pile in enumerate(state.pack.piles, 1) if event in pile)
    if round:
        cause = (
            f"The rounds that can reveal {event.id} are {rounds}, and all that is stated must come earlier"
        )
        raise round.refused("setup.events", cause)
    raise SetupError(f"The deck never offers {event.id}")


def _into_the_round(state: GameState, event: Event, papers: Sequence[Notes], roll: Note | None) -> GameState:
    """Go on to the card step if a sheet is chosen, and past it if the dice are rolled too."""
    chosen = [notes.one("sheet") for notes in papers]
    if first := next(filter(None, (*chosen, roll)), None):
        if not isinstance(event, StrategyEvent):
            raise first.refused("strategy.choose-sheet", f"{event.id} is not a Strategy event")
        if not any(chosen):
            raise first.refused(
                "strategy.choose-sheet", "Add the active sheet to the marks: 'sheet industry'"
            )
        state = reduce(state, RevealEvent(event))
    game = draft_game(state, None)
    for player in game.edit_all():
        note_uses(game, player, papers[player.seat])
    game.opened = tuple(game.players)
    state = game.seal()
    if not first:
        return state
    in_card_step = state
    for seat, note in enumerate(chosen):
        with (note or first).blamed("strategy.choose-sheet"):
            action = ChooseSheet(seat, SheetKind(note.words[0])) if note else default_action(state, seat)
            in_card_step = reduce(in_card_step, action)
    return _rolled(state, in_card_step, roll) if roll else in_card_step


def _rolled(state: GameState, in_card_step: GameState, roll: Note) -> GameState:
    """Skip the card step and its abilities, since what came of them is on the papers already."""
    game = draft_game(state, None)
    for player in game.edit_all():
        player.active_sheet = in_card_step.players[player.seat].active_sheet
    board = game.edit_board()
    game.to_act, game.opened = (), tuple(game.players)
    board.step, board.step_number = Step.TABLE, in_card_step.step_number + 1
    strategy.roll(game)
    state = game.seal()
    with roll.blamed("round.chance"):
        for die, face in zip(state.dice_to_roll, roll.words, strict=True):
            state = reduce(state, RollDie(die, RESOURCE_NAMES.get(face) or int(face)))
    return state
