"""The reducer: a state and an action in, the next state out."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from attrs import frozen

from twinscribe.actions import Action, PlayerAction, TableAction
from twinscribe.actions import player as act
from twinscribe.engine import choices, council, draft, refusals, strategy, table
from twinscribe.engine.conditions import POOL_STEPS
from twinscribe.engine.marks import any_sheet, expansion, industry, navigation, warfare
from twinscribe.engine.rounds import close_step
from twinscribe.engine.steps import finish
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.errors import IllegalAction
from twinscribe.facts import Fact
from twinscribe.phrases import titled
from twinscribe.state.game import GameState, require_state
from twinscribe.vocabulary import SheetKind, Step

_Move: TypeAlias = tuple[Callable[[Game, PlayerDraft, Any], None], tuple[Step, ...], SheetKind | None]
_ANY_STEP: Final = tuple(Step)

# Each action's rule, the steps that it belongs to, and the sheet that must be active.
_MOVES: Final[dict[type, _Move]] = {
    act.ChooseFaction: (draft.choose_faction, (Step.DRAFT,), None),
    act.ChooseSheet: (strategy.choose_sheet, (Step.SHEET,), None),
    act.Done: (strategy.done, POOL_STEPS, None),
    act.Vote: (council.vote, (Step.BALLOT,), None),
    act.SpendTradeGood: (any_sheet.spend_trade_good, POOL_STEPS, None),
    act.SpendFocus: (any_sheet.spend_focus, POOL_STEPS, None),
    act.Research: (any_sheet.research, POOL_STEPS, None),
    act.SpendSpecialty: (any_sheet.spend_specialty, POOL_STEPS, None),
    act.UseAbility: (any_sheet.use_ability, POOL_STEPS, None),
    act.Explore: (navigation.explore, POOL_STEPS, SheetKind.NAVIGATION),
    act.ClaimSystem: (navigation.claim, POOL_STEPS, SheetKind.NAVIGATION),
    act.UnlockPlanet: (expansion.unlock, POOL_STEPS, SheetKind.EXPANSION),
    act.Develop: (expansion.develop, POOL_STEPS, SheetKind.EXPANSION),
    act.PayDock: (expansion.pay_dock, POOL_STEPS, SheetKind.EXPANSION),
    act.DestroyCell: (industry.destroy, POOL_STEPS, SheetKind.INDUSTRY),
    act.ClaimCell: (industry.claim, POOL_STEPS, SheetKind.INDUSTRY),
    act.ClaimSection: (industry.claim_section, POOL_STEPS, SheetKind.INDUSTRY),
    act.UnlockUnit: (warfare.unlock, POOL_STEPS, SheetKind.WARFARE),
    act.PayUnit: (warfare.pay, POOL_STEPS, SheetKind.WARFARE),
    act.DrawUnit: (warfare.draw, _ANY_STEP, None),
    act.ChooseAsset: (choices.choose_asset, _ANY_STEP, None),
    act.Decline: (choices.decline, _ANY_STEP, None),
}


@frozen
class Transition:
    """The state after an action, and the facts of what happened, in order.

    The facts are the table's, secrets included. `Record.facts` gives those that one seat may know.
    """

    state: GameState
    facts: tuple[Fact, ...]


@frozen
class Refusal:
    """Why an action is illegal: a key of `RULES`, and a message in a player's words that ends with it."""

    rule: str
    message: str

    def __str__(self) -> str:
        return self.message


def reduce(state: GameState, action: Action) -> GameState:
    """The state after an action. The state that was passed in never changes.

    Raises:
        IllegalAction: With the most specific rule that the action breaks.
    """
    return _apply(state, action, None)


def transition(state: GameState, action: Action) -> Transition:
    """Like `reduce`, with the facts of what happened."""
    log: list[Fact] = []
    return Transition(_apply(state, action, log), tuple(log))


def check(state: GameState, action: Action) -> Refusal | None:
    """`None` if an action is legal, or else why it is not."""
    try:
        _apply(state, action, None)
    except IllegalAction as refused:
        return Refusal(refused.rule, refused.message)
    return None


def _apply(state: GameState, action: Action, log: list[Fact] | None) -> GameState:
    game = Game(state if type(state) is GameState else require_state(state), log)
    if move := _MOVES.get(type(action)):
        _move(game, action, move)  # type: ignore[arg-type]
    elif isinstance(action, TableAction):
        table.act(game, action)
    else:
        hint = ": parse_action(text, seat) reads a code" if isinstance(action, str) else ""
        raise TypeError(f"Expected an action, not {action!r:.80}{hint}")
    return game.seal()


def _move(game: Game, action: PlayerAction, move: _Move) -> None:
    """Only when waited for, with the actions of that step (round.turn), and choices first (round.choices)."""
    rule, steps, sheet = move
    if action.seat not in game.to_act:
        raise refusals.not_waited_for(game, action.seat)
    player, step = game.edit(action.seat), game._board.step
    if player.owed:
        if not choices.answers(player.owed[0], action):
            raise IllegalAction(
                "round.choices", f"{player.name} has a choice to settle first: {player.owed[0]}"
            )
    elif step not in steps:
        raise refusals.wrong_step(game, action)
    elif sheet is not None and sheet is not player.active_sheet:
        reason = f"{titled(player.active_sheet or '')} is the active sheet, not {titled(sheet)}"
        raise IllegalAction("strategy.active-sheet", reason)
    rule(game, player, action)
    if player.owed:
        choices.lapse(game, player)
    if step == "choices" and not player.owed:
        finish(game, player)
    if not game.to_act:
        close_step(game)
