"""Draws and rolls: what each can give, and what follows from it.

Decks are not stored. A draw picks from the cards that have not appeared yet, so no state holds a future
order. Seeded and manual games share `options` and `take`. Only who picks differs: a hash, or the table.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, Final, assert_never

from twinscribe import facts
from twinscribe.actions import TableAction
from twinscribe.actions import table as act
from twinscribe.base.vocabulary import Die, Resource, SheetKind
from twinscribe.content.cards import Agenda, Card, Event, Faction, Objective, Relic
from twinscribe.content.changes import Until
from twinscribe.content.pack import Layout
from twinscribe.engine import scoring
from twinscribe.engine.cards import abilities, assets, standing
from twinscribe.engine.drafts import GameDraft
from twinscribe.sheets.blank import blank_sheet
from twinscribe.state.board import Draw, DrawKind
from twinscribe.state.game import GameState, require_state
from twinscribe.state.in_play import AS_ROLLED, source_of
from twinscribe.state.player import SHEET_OF, refresh

if TYPE_CHECKING:
    from fractions import Fraction

_BLACK: Final = Die.BLACK
_HASH: Final = blake2b(digest_size=16)  # A copy is quicker than a new one.
_ROUND: Final = (Until.ROUND,)
_ROUND_AND_STAGE: Final = (Until.ROUND, Until.STAGE)
NEXT_EVENT: Final[tuple[Draw, ...]] = (Draw(DrawKind.EVENT),)


def chance_outcomes(state: GameState) -> tuple[tuple[TableAction, Fraction], ...]:
    """What the next card or die can turn out to be, in a game with manual chance.

    Args:
        state: The game now.

    Returns:
        Each possible table action with its exact chance. Empty unless the game is waiting for the table.

    Raises:
        TypeError: If `state` is not a `GameState`.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(2, chance="manual")
        >>> outcomes = ts.chance_outcomes(state)
        >>> state.next_draw.kind, sum(chance for _, chance in outcomes)
        ('layout', Fraction(1, 1))
        >>> state = ts.reduce(state, outcomes[0][0])
    """
    from fractions import Fraction  # It is slow to import, and seeded games never need it.

    if (draw := require_state(state).next_draw) is None:
        return ()
    choices = options(state, draw)
    ways = Counter(as_action(draw, option) for option in choices)
    return tuple((action, Fraction(count, len(choices))) for action, count in ways.items())


def options(state: GameState, draw: Draw) -> Sequence[Any]:
    """The cards, sides or faces that a draw or a roll can give, all equally likely (round.chance)."""
    board = state.board
    pack = board.pack
    cards: Sequence[Card]
    match draw.kind:
        case "event":  # setup.events, setup.stage-five
            return [event for event in pack.piles[len(board.revealed)] if event.id not in board.revealed]
        case "die":
            return pack.dice.black if draw.die is _BLACK else pack.dice.focus
        case "layout":  # setup.sheets
            assert draw.sheet is not None
            dealt = {sheet.layout.id for sheet in map(SHEET_OF[draw.sheet], state.players)}
            return [side for side in pack.sides_by_kind[draw.sheet][1:] if side.id not in dealt]
        case "faction":  # setup.factions
            taken = {faction.id for hand in state.hands for faction in hand}
            cards = [faction for faction in pack.factions if faction.id not in taken]
        case "objective":  # setup.objectives
            cards = [objective for objective in pack.objectives if objective.sheet is draw.sheet]
        case "agenda":  # setup.agendas
            cards = [agenda for agenda in pack.agendas if board.event and agenda.stage == board.event.stage]
        case _:  # setup.relics
            taken = {relic.id for player in state.players for relic in player.relics}
            cards = [relic for relic in pack.relics if relic.id not in taken]
    # effect.by-hand: people have to resolve such a card, so a seeded game leaves it out.
    if state.seed is None or not pack.has_cards_by_hand:
        return cards
    return [card for card in cards if not card.by_hand]


def take_stacked(game: GameDraft, draw: Draw) -> bool:
    """Draw the objective or agenda that was chosen for this draw at setup. False if none was."""
    for card in game.stacked if draw.kind in ("objective", "agenda") else ():
        if card in options(game, draw):
            game.stacked = tuple(each for each in game.stacked if each is not card)
            take(game, draw, card)
            return True
    return False


def deal(game: GameDraft, draws: tuple[Draw, ...], seed: int) -> None:
    """Draw or roll in a seeded game. Events and dice depend only on the seed and the round, not on play."""
    board = game.board
    if draws[0].die and draws[0].seat is not None:  # A player's own roll does not depend on anyone else's.
        for place, draw in enumerate(draws):
            index = f"{board.step_number}/{draw.seat}/{draws[:place].count(draw)}/{draw.die!s}"
            choices = options(game, draw)
            take(game, draw, choices[hashed(seed, board.phase, index) % len(choices)])
        return
    if draws[0].die:
        number, faces = hashed(seed, board.phase, len(board.revealed)), []  # One hash for all the dice.
        dice = board.pack.dice
        for draw in draws:
            sides = dice.black if draw.die is _BLACK else dice.focus
            number, side = divmod(number, len(sides))
            faces.append(sides[side])
        _roll(game, draws, faces)
        return
    for draw in draws:
        if game.stacked and take_stacked(game, draw):
            continue
        choices = options(game, draw)
        number = hashed(seed, draw.kind, _index(game, draw)) if len(choices) > 1 else 0
        take(game, draw, choices[number % len(choices)])


def _index(game: GameDraft, draw: Draw) -> object:
    """What makes this draw's hash differ from those of the other draws of its kind."""
    match draw.kind:
        case "event" | "agenda":
            return len(game.board.revealed)
        case "relic":
            return sum([len(player.relics) for player in game.players])
        case "faction":
            return f"{draw.seat}/{len(game.hands[draw.seat or 0])}"
        case _:
            return f"{draw.seat}/{draw.sheet!s}"


def hashed(seed: int, purpose: str, index: object) -> int:
    """128 bits that are the same on every machine, and tell nothing of another purpose or index."""
    digest = _HASH.copy()
    digest.update(f"{seed}/{purpose!s}/{index}".encode())
    return int.from_bytes(digest.digest())


def as_action(draw: Draw, option: Any) -> TableAction:
    seat = draw.seat or 0
    match draw.kind:
        case DrawKind.DIE:
            return act.RollDie(draw.die or _BLACK, option)
        case DrawKind.EVENT:
            return act.RevealEvent(option)
        case DrawKind.LAYOUT:
            return act.DealLayout(seat, option)
        case DrawKind.FACTION:
            return act.DealFaction(seat, option)
        case DrawKind.OBJECTIVE:
            return act.DrawObjective(option)
        case DrawKind.AGENDA:
            return act.DrawAgenda(option)
        case DrawKind.RELIC:
            return act.DrawRelic(seat, option)
        case _:
            assert_never(draw.kind)


def take(game: GameDraft, draw: Draw, option: Any) -> None:
    """Put what was drawn or rolled into the game."""
    if draw.die:
        _roll(game, (draw,), (option,))
        return
    if draw.kind != "relic":  # A relic is counted in `relics_due`, not in the board's draws.
        board = game.edit_board()
        board.draws = board.draws[1:]
    _TAKE[draw.kind](game, draw, option)


def _roll(game: GameDraft, dice: tuple[Draw, ...], faces: Sequence[Resource | int]) -> None:
    board = game.edit_board()
    board.draws, board.faces = board.draws[len(dice) :], (*board.faces, *faces)
    if game.log is not None:
        for draw, face in zip(dice, faces, strict=True):
            game.announce(facts.DieRolled, draw.die or _BLACK, face)


def _reveal(game: GameDraft, draw: Draw, event: Event) -> None:
    """A round starts with the top event (round.reveal)."""
    _end_last_round(game, event)
    board = game.edit_board()
    board.revealed += (event.id,)
    board.event, board.dice, board.agenda, board.ballots = event, None, None, ()
    scoring.open_next_mecatol_line(game)  # navigation.mecatol-tie
    if game.log is not None:
        game.announce(facts.EventRevealed, len(board.revealed), event.id, event.name, event.stage)


def _end_last_round(game: GameDraft, event: Event) -> None:
    """Turned dice and standing changes last until the next event. Setup belongs to the first round."""
    last = game.board.event
    for player in game.players:
        if player.turned_dice or player.own_dice is not AS_ROLLED:
            draft = game.edit(player.seat)
            draft.turned_dice, draft.own_dice = (), AS_ROLLED
    if last is not None:
        standing.end_changes(game, _ROUND if last.stage == event.stage else _ROUND_AND_STAGE)


def _deal_layout(game: GameDraft, draw: Draw, layout: Layout) -> None:
    player = game.edit(draw.seat or 0)
    setattr(player, layout.kind._value_, blank_sheet(layout))
    if player.lasting or "always" in player.abilities:  # The new sheet needs their permits.
        refresh(player)
    game.tell(facts.LayoutDealt, player, layout.kind, layout.id, layout.name)


def _deal_faction(game: GameDraft, draw: Draw, faction: Faction) -> None:
    seat, hands = draw.seat or 0, game.hands
    game.hands = (*hands[:seat], (*hands[seat], faction), *hands[seat + 1 :])
    game.tell(facts.FactionDealt, game.players[seat], faction.id, faction.name)


def _draw_objective(game: GameDraft, draw: Draw, objective: Objective) -> None:
    game.edit_board().objectives += (objective,)
    game.announce(facts.ObjectiveDrawn, objective.id, objective.name, objective.sheet)


def _draw_agenda(game: GameDraft, draw: Draw, agenda: Agenda) -> None:
    game.edit_board().agenda = agenda
    game.announce(facts.AgendaRevealed, agenda.id, agenda.name)


def _draw_relic(game: GameDraft, draw: Draw, relic: Relic) -> None:
    """A relic gives an ability, and VP on Navigation (navigation.relic)."""
    player = game.edit(draw.seat or 0)
    player.relics += (relic,)
    player.relics_due -= 1
    game.tell(facts.RelicDrawn, player, relic.id, relic.name)
    assets.score(game, player, SheetKind.NAVIGATION, relic.points, source_of(relic))
    abilities.acquire(game, player, relic)


_TAKE: Final[dict[DrawKind, Callable[[GameDraft, Draw, Any], None]]] = {
    DrawKind.EVENT: _reveal,
    DrawKind.LAYOUT: _deal_layout,
    DrawKind.FACTION: _deal_faction,
    DrawKind.OBJECTIVE: _draw_objective,
    DrawKind.AGENDA: _draw_agenda,
    DrawKind.RELIC: _draw_relic,
}
