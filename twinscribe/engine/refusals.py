"""Why an action comes at the wrong time. Refusals about a spot are with its sheet."""

from attrs import astuple, fields

from twinscribe.actions import PlayerAction, TableAction
from twinscribe.actions import player as act
from twinscribe.actions.table import RollDie
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.messages import Message
from twinscribe.base.vocabulary import SheetKind, Step
from twinscribe.engine import chance
from twinscribe.state.board import Draw, DrawKind
from twinscribe.state.game import GameState, Situation
from twinscribe.state.player import Player
from twinscribe.text.people import who


def game_over() -> IllegalAction:
    return IllegalAction("round.over", reasons.game_over())


def no_such_seat(state: Situation, seat: int) -> IllegalAction:
    return IllegalAction("setup.seats", reasons.no_such_seat(seat, len(state.players) - 1))


def not_waited_for(state: Situation, seat: int) -> IllegalAction:
    if state.is_over:
        return game_over()
    if not 0 <= seat < len(state.players):
        return no_such_seat(state, seat)
    name = who(state, seat)
    if draw := state.next_draw:
        return IllegalAction("round.turn", reasons.wait_for_table(name, _wanted(state, draw)))
    if state.step is Step.CHOICES:
        return IllegalAction("round.turn", reasons.owes_no_choice(name))
    return IllegalAction("round.turn", reasons.has_finished(name, state.step))


def choice_first(state: GameState, player: Player) -> IllegalAction:
    return IllegalAction("round.choices", reasons.choice_first(who(state, player.seat), player.owed[0]))


def not_active(player: Player, sheet: SheetKind) -> IllegalAction:
    return IllegalAction("strategy.active-sheet", reasons.other_sheet_active(player.active_sheet, sheet))


def wrong_step(state: GameState, action: PlayerAction) -> IllegalAction:
    step, name = state.step, who(state, action.seat)
    if action.spends_asset or getattr(action, "pay", None) == "planet":
        return IllegalAction("asset.timing", reasons.asset_out_of_step())
    if isinstance(action, act.UseAbility):
        return IllegalAction("effect.use", reasons.ability_out_of_step())
    if step is Step.SHEET and action.spot is not None:
        return IllegalAction("strategy.choose-sheet", reasons.sheet_first(name))
    if step in (Step.CARD, Step.DICE) and isinstance(action, act.ChooseSheet):
        return IllegalAction("strategy.choose-sheet", reasons.sheet_stays())
    return IllegalAction("round.turn", reasons.other_step(name, step))


def not_drawable(state: GameState, action: TableAction) -> IllegalAction:
    if state.is_over:
        return game_over()
    if state.seed is not None:
        return IllegalAction("round.chance", reasons.seeded_table())
    if (draw := state.next_draw) is None:
        return IllegalAction("round.chance", reasons.table_must_wait(state.step))
    if isinstance(action, RollDie):
        if action.die is draw.die:
            faces = dict.fromkeys(chance.options(state, draw))
            return IllegalAction("round.chance", reasons.no_such_face(action.die, faces, action.face))
    else:
        kind, name = fields(type(action))[-1].name, astuple(action)[-1]
        if name not in (known := [each.id for each in (*state.pack.cards, *state.pack.sides)]):
            on_offer = [each.id for each in chance.options(state, draw)] if draw.kind == kind else known
            return IllegalAction("round.chance", reasons.unknown(kind, name, on_offer))
    return IllegalAction("round.chance", reasons.cannot_give(_wanted(state, draw), _offered(action)))


def _offered(action: TableAction) -> Message:
    if isinstance(action, RollDie):
        return reasons.offered_face(action.die, action.face)
    *seat, name = astuple(action)
    return reasons.offered_card(fields(type(action))[-1].name, name, seat[0] if seat else None)


def _wanted(state: Situation, draw: Draw) -> Message:
    name = who(state, draw.seat or 0)
    match draw.kind:
        case DrawKind.EVENT:
            return reasons.to_reveal_event(*state.pack.deck[state.round])
        case DrawKind.LAYOUT:
            return reasons.to_deal_side(name, draw.sheet)
        case DrawKind.FACTION:
            return reasons.to_deal_faction(name)
        case DrawKind.OBJECTIVE:
            return reasons.to_draw_objective(draw.sheet)
        case DrawKind.AGENDA:
            return reasons.to_reveal_agenda()
        case DrawKind.RELIC:
            return reasons.to_draw_relic(name)
        case DrawKind.DIE:
            return reasons.to_roll(draw.die)
