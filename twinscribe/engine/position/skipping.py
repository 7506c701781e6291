"""Takes a game through the rounds before a position, and into the position's own round."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from twinscribe.actions.player import ChooseSheet
from twinscribe.actions.table import DrawAgenda, DrawObjective, RevealEvent, RollDie
from twinscribe.base.errors import SetupError
from twinscribe.base.reasons import positions as why
from twinscribe.base.vocabulary import SheetKind, Step
from twinscribe.content.cards import CouncilEvent, Event, StrategyEvent, WarEvent
from twinscribe.content.changes import Until
from twinscribe.content.pack import Pack
from twinscribe.engine.chance import chance_outcomes
from twinscribe.engine.drafts import draft_game
from twinscribe.engine.events import strategy
from twinscribe.engine.listing import default_action
from twinscribe.engine.position.notes import Note, Notes
from twinscribe.engine.position.papers import note_uses
from twinscribe.engine.reducer import reduce
from twinscribe.engine.steps import update_varying
from twinscribe.packs.icons import RESOURCE_NAMES
from twinscribe.state.game import GameState
from twinscribe.state.player import refresh

Pick: TypeAlias = Callable[[Sequence[Any]], Any]


def stated_draws(pack: Pack, papers: Sequence[Notes], table: Notes) -> dict[object, Note]:
    """The draws that the notes show to have been made, each with a note that shows it."""
    draws: dict[object, Note] = {}
    wars = sorted((each for each in pack.events if isinstance(each, WarEvent)), key=lambda each: each.stage)
    for notes in papers:
        for note in notes["war"]:
            if not 1 <= int(note.words[0]) <= len(wars):
                raise note.refused("war.advance", why.no_such_war(len(wars)))
            draws[RevealEvent(wars[int(note.words[0]) - 1])] = note
        for note in notes["objective"]:
            note.card("objective", pack.objectives, "setup.objectives")
            draws[DrawObjective(note.words[0])] = note
    for note in table["council"]:
        agenda = note.card("agenda", pack.agendas, "setup.agendas")
        councils = [each for each in pack.events if isinstance(each, CouncilEvent)]
        draws |= {RevealEvent(each): note for each in councils if each.stage == agenda.stage}
        draws[DrawAgenda(agenda)] = note
    for note in table["reveal"]:
        draws[RevealEvent(note.card("event", pack.events, "setup.events"))] = note
    return draws


def passed(
    state: GameState,
    event: Event,
    stated: dict[object, Note],
    round: Note | None,
    pick: Pick,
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
            raise note.refused("setup.events", why.not_before(action.event, event.id))
        rule = "setup.agendas" if isinstance(action, DrawAgenda) else "setup.objectives"
        raise note.refused(rule, why.other_card_drawn())
    if round:
        rounds = [number for number, pile in enumerate(state.pack.piles, 1) if event in pile]
        raise round.refused("setup.events", why.other_round(event.id, rounds))
    raise SetupError(f"The deck never offers {event.id}")


def into_the_round(state: GameState, event: Event, papers: Sequence[Notes], roll: Note | None) -> GameState:
    """Go on to the card step if a sheet is chosen, and past it if the dice are rolled too."""
    chosen = [notes.one("sheet") for notes in papers]
    if first := next(filter(None, (*chosen, roll)), None):
        if not isinstance(event, StrategyEvent):
            raise first.refused("strategy.choose-sheet", why.no_strategy_event(event.id))
        if not any(chosen):
            raise first.refused("strategy.choose-sheet", why.no_active_sheet())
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
        after = in_card_step.players[player.seat]
        player.active_sheet = after.active_sheet
        # But no paper shows a change that lasts only for this round.
        new = (each for each in after.lasting if each not in player.lasting)
        player.lasting += tuple(each for each in new if each.change.until is Until.ROUND)
        refresh(player)
    board = game.edit_board()
    game.to_act, game.opened = (), tuple(game.players)
    board.step, board.step_number = Step.TABLE, in_card_step.step_number + 1
    strategy.roll(game)
    update_varying(game)
    state = game.seal()
    with roll.blamed("round.chance"):
        for die, face in zip(state.dice_to_roll, roll.words, strict=True):
            state = reduce(state, RollDie(die, RESOURCE_NAMES.get(face) or int(face)))
    return state
