"""Why an action comes at the wrong time. Refusals about a spot are with its sheet."""

from attrs import astuple, fields

from twinscribe.actions import PlayerAction, TableAction
from twinscribe.actions import player as act
from twinscribe.actions.table import RollDie
from twinscribe.engine import chance
from twinscribe.errors import IllegalAction, unknown
from twinscribe.phrases import capital, listed, roman, titled
from twinscribe.state.board import Draw, DrawKind
from twinscribe.state.game import GameState
from twinscribe.state.player import Player
from twinscribe.vocabulary import Die, SheetKind, Step

_ASKS = {
    Step.DRAFT: "choose a faction",
    Step.SHEET: "choose a sheet",
    Step.CARD: "spend the card",
    Step.DICE: "spend the dice",
    Step.BALLOT: "cast a ballot",
}


def game_over() -> IllegalAction:
    return IllegalAction("round.over", "The game is over")


def no_such_seat(state: GameState, seat: int) -> IllegalAction:
    return IllegalAction(
        "setup.seats", f"There is no seat {seat}: the seats are 0 to {len(state.players) - 1}"
    )


def not_waited_for(state: GameState, seat: int) -> IllegalAction:
    if state.is_over:
        return game_over()
    if not 0 <= seat < len(state.players):
        return no_such_seat(state, seat)
    name = state.players[seat].name
    if draw := state.next_draw:
        return IllegalAction("round.turn", f"{name} must wait for the table to {_wanted(state, draw)}")
    finished = "owes no choice" if state.step is Step.CHOICES else "has finished it"
    return IllegalAction("round.turn", f"The {state.step} step is not waiting for {name}, who {finished}")


def choice_first(player: Player) -> IllegalAction:
    return IllegalAction("round.choices", f"{player.name} has a choice to settle first: {player.owed[0]}")


def not_active(player: Player, sheet: SheetKind) -> IllegalAction:
    active = titled(player.active_sheet or "")
    return IllegalAction("strategy.active-sheet", f"{active} is the active sheet, not {titled(sheet)}")


def wrong_step(state: GameState, action: PlayerAction) -> IllegalAction:
    step, name = state.step, state.players[action.seat].name
    if action._spends_asset or getattr(action, "pay", None) == "planet":
        return IllegalAction("asset.timing", "Kept assets are spent in the card or dice step")
    if isinstance(action, act.UseAbility):
        return IllegalAction("effect.use", "An ability is used in the card or dice step")
    if step is Step.SHEET and action.spot is not None:
        return IllegalAction("strategy.choose-sheet", f"{name} must choose a sheet first")
    if step in (Step.CARD, Step.DICE) and isinstance(action, act.ChooseSheet):
        return IllegalAction(
            "strategy.choose-sheet", "The sheet that was chosen stays active for the whole round"
        )
    return IllegalAction(
        "round.turn", f"That is not an action of the {step} step, in which {name} is to {_ASKS[step]}"
    )


def not_drawable(state: GameState, action: TableAction) -> IllegalAction:
    if state.is_over:
        return game_over()
    if state._seed is not None:
        return IllegalAction("round.chance", "In a seeded game the table draws and rolls by itself")
    if (draw := state.next_draw) is None:
        return IllegalAction("round.chance", f"The table must wait until the {state.step} step closes")
    if isinstance(action, RollDie):
        if action.die is draw.die:
            faces = listed(map(str, dict.fromkeys(chance.options(state, draw))), "or")
            return IllegalAction(
                "round.chance", f"{capital(_die(draw.die))} shows {faces}, not {action.face}"
            )
    else:
        kind, name = fields(type(action))[-1].name, astuple(action)[-1]
        if name not in (known := [each.id for each in (*state.pack.cards, *state.pack.sides)]):
            on_offer = [each.id for each in chance.options(state, draw)] if draw.kind == kind else known
            return IllegalAction("round.chance", unknown(kind, name, on_offer))
    return IllegalAction(
        "round.chance", f"The table is to {_wanted(state, draw)}, and cannot give {_offered(action)}"
    )


def _offered(action: TableAction) -> str:
    if isinstance(action, RollDie):
        return f"{action.face} on {_die(action.die)}"
    *seat, name = astuple(action)
    card = f"the {fields(type(action))[-1].name} {name[:60]!r}"
    return f"{card} to seat {seat[0]}" if seat else card


def _die(die: Die | None) -> str:
    return f"{'a' if die == 'black' else 'the'} {die} die"


def _wanted(state: GameState, draw: Draw) -> str:
    name = state.players[draw.seat or 0].name
    match draw.kind:
        case DrawKind.EVENT:
            stage, colour = state.pack.deck[state.round]
            return f"reveal an unseen {colour} event of stage {roman(stage)}"
        case DrawKind.LAYOUT:
            return f"deal {name} an unused {titled(draw.sheet or '')} side"
        case DrawKind.FACTION:
            return f"deal {name} a faction from the deck"
        case DrawKind.OBJECTIVE:
            return f"draw the {titled(draw.sheet or '')} objective"
        case DrawKind.AGENDA:
            return "reveal an agenda of this stage"
        case DrawKind.RELIC:
            return f"draw {name} a relic from the deck"
        case DrawKind.DIE:
            return f"roll {_die(draw.die)}"
