"""The reducer: a state and an action in, the next state out."""

from __future__ import annotations

from typing import Any, Final

from attrs import evolve, field, frozen

from twinscribe.actions import Action, PlayerAction, TableAction
from twinscribe.actions.table import Grant
from twinscribe.base import reasons
from twinscribe.base.copying import fills_defaults
from twinscribe.base.errors import IllegalAction
from twinscribe.base.messages import Message, message_for
from twinscribe.base.sources import TABLE
from twinscribe.base.vocabulary import Step
from twinscribe.content.effects import Score
from twinscribe.engine import chance, refusals
from twinscribe.engine.cards import abilities, choices, effects, standing
from twinscribe.engine.cards.effects import why_unplayable
from twinscribe.engine.drafts import MOVES, GameDraft, draft_game, draft_player
from twinscribe.engine.rounds import close_step, play_on
from twinscribe.engine.steps import finish
from twinscribe.facts import Fact
from twinscribe.sheets.blank import Sheet
from twinscribe.state.game import GameState, require_state
from twinscribe.state.player import Player
from twinscribe.state.view import View, require_own
from twinscribe.text.people import who

_CHOICES: Final = Step.CHOICES
NOBODY: Final[Any] = None  # No action can name this seat.


@frozen
class Transition:
    """What came of an action.

    The facts include every seat's secrets. `Record.facts` gives those that one seat may know.

    Attributes:
        state: The state after it.
        facts: What happened, in order.
    """

    state: GameState
    facts: tuple[Fact, ...]


@fills_defaults
@frozen
class Refusal:
    """Why an action is illegal.

    Attributes:
        rule: The id of the rule that it breaks, a key of `RULES`.
        message: The reason in a player's words, with the rule's id at its end.
    """

    rule: str
    message: str
    _reason: object = field(default=None, kw_only=True, eq=False, repr=False)  # What `describe` translates.

    def __str__(self) -> str:
        return self.message


@message_for.register
def _refusal(refusal: Refusal) -> Message:
    return reasons.citing(refusal.rule, refusal._reason, refusal.message)


def reduce(state: GameState, action: Action) -> GameState:
    """Play one action.

    After the last action of a step, the game runs on by itself to the next decision.

    Args:
        state: The game now. It never changes.
        action: A seat's action or, with manual chance, the table's.

    Returns:
        The state after the action.

    Raises:
        IllegalAction: With the most specific rule that the action breaks.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada", "Bo"])
        >>> after = ts.reduce(state, ts.legal_actions(state, 0)[0])
        >>> state.to_act, after.to_act
        ((0, 1), (1,))
    """
    return _apply(state, action, None)


def transition(state: GameState, action: Action) -> Transition:
    """Play one action, as `reduce` does, and also tell what happened.

    Args:
        state: The game now. It never changes.
        action: A seat's action or, with manual chance, the table's.

    Returns:
        The state after the action, and the facts in order. The facts include secrets, so tell a seat
            `Record.facts` instead.

    Raises:
        IllegalAction: With the most specific rule that the action breaks.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada", "Bo"])
        >>> after = ts.transition(state, ts.legal_actions(state, 0)[0])
        >>> print(after.facts[-1])
        Ada has finished the draft step.
        >>> after.state.to_act
        (1,)
    """
    log: list[Fact] = []
    return Transition(_apply(state, action, log), tuple(log))


def check(state: GameState | View, action: Action) -> Refusal | None:
    """Ask whether an action is legal, without playing it.

    Args:
        state: The game now, or the view of the seat that would act.
        action: A seat's action or, for a state, the table's.

    Returns:
        `None` if the action is legal. Otherwise a `Refusal`, with the rule that it breaks and a message.

    Raises:
        BadValue: If the view is not that of the action's seat.
        TypeError: If `state` is not a state or a view, or `action` is not an action.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada", "Bo"])
        >>> ts.check(state, ts.legal_actions(state, 0)[0]) is None
        True
        >>> ts.check(state, ts.ChooseFaction(0, "not-in-the-hand")).rule
        'setup.factions'
    """
    try:
        _apply(stand_in(state, action) if isinstance(state, View) else state, action, None)
    except IllegalAction as refused:
        return Refusal(refused.rule, refused.message, reason=refused.reason)
    return None


def held_open(state: GameState) -> GameState:
    """The state with its step also waiting for a seat that never moves, so that no action can close it."""
    return evolve(state, to_act=(*state.to_act, NOBODY)) if state.to_act else state


def stand_in(view: View, *actions: object) -> GameState:
    """A state for trying a seat's actions on. Until the step closes, they need nothing outside its view."""
    for action in actions:
        if not isinstance(action, PlayerAction):
            raise TypeError(f"Expected a player's action, not {action!r:.80}")
        require_own(view, action.seat)
    hands = tuple(view.hand if player.seat == view.seat else () for player in view.players)
    return held_open(GameState(view.players, view.to_act, view.board, view.opened, hands, None))


def _apply(state: GameState, action: Any, log: list[Fact] | None) -> GameState:
    """Check that the action comes at the right time (round.turn), play its rule, and run the game on.

    `reduce`, `transition` and `check` all come here. Facts are made only if there is a `log` to put them in.
    """
    game = draft_game(state if type(state) is GameState else require_state(state), log)
    if (kind := type(action)) not in MOVES:  # A draw, a roll or a grant.
        _play_for_table(game, action)
        return game.seal()
    rule, steps, sheet = MOVES[kind]
    if (seat := action.seat) not in state.to_act:
        raise refusals.not_waited_for(state, seat)
    player = game.players[seat] = draft_player(state.players[seat])
    step = state.board.step
    if player.owed:  # Owed choices come first, in any step (round.choices).
        if not choices.answers(player.owed[0], action):
            raise refusals.choice_first(state, player)
        if len(player.owed) > 1 or player.waiting:
            with abilities.in_front(game, player, 1):  # What this choice sets off comes before the rest.
                rule(game, player, action)
        else:
            rule(game, player, action)
    elif step not in steps:
        raise refusals.wrong_step(state, action)
    elif sheet is not player.active_sheet and sheet is not None:
        raise refusals.not_active(player, sheet)
    else:
        if player.modifiers:
            standing.prepare(game, player, action)
        rule(game, player, action)
    if player.owed or player.waiting or player.varying is not None:
        choices.carry_on(game, player)
    if step is _CHOICES and not player.owed:
        finish(game, player)
    if game.to_act:
        return game.seal(player)  # Nothing that one player does changes another (round.independent).
    close_step(game)
    return game.seal()


def _play_for_table(game: GameDraft, action: object) -> None:
    if not isinstance(action, TableAction):
        hint = ": parse_action(text, seat) reads a code" if isinstance(action, str) else ""
        raise TypeError(f"Expected an action, not {action!r:.80}{hint}")
    if isinstance(action, Grant):
        _grant(game, action)
    else:
        _supply(game, action)
    if game.to_act:
        return
    if game.step is Step.CHOICES:
        close_step(game)
    else:
        play_on(game)


def _supply(game: GameDraft, action: TableAction) -> None:
    """Accept a draw or a roll if it is the one due, and the deck or die can give it (round.chance)."""
    if draw := game.next_draw:
        for option in chance.options(game, draw):
            if chance.as_action(draw, option) == action:
                chance.take(game, draw, option)
                return
    raise refusals.not_drawable(game, action)


def _grant(game: GameDraft, action: Grant) -> None:
    """The table may grant any effect (effect.by-hand). Its choices may wait (effect.grant-timing)."""
    if game.is_over and not isinstance(action.effect, Score):
        raise refusals.game_over()
    if game.seed is not None:
        raise IllegalAction("effect.by-hand", reasons.seeded_grant())
    if not 0 <= action.seat < len(game.players):
        raise refusals.no_such_seat(game, action.seat)
    for cause in why_unplayable(game.pack, action.effect):
        raise IllegalAction("effect.by-hand", cause)
    before, player = game.players[action.seat], game.edit(action.seat)
    if effects.lacks_a_pool(game, player, (action.effect,), TABLE):
        raise IllegalAction("strategy.pool", reasons.no_pool(who(game, player.seat)))
    # Not through `abilities.apply`: the table's own effect does not wait for the choices that are owed.
    abilities.RESOLVERS[type(action.effect)](game, player, action.effect, 1, TABLE, abilities.NO_OCCASION)
    undealt = any(draw.kind == "layout" and draw.seat == action.seat for draw in game.board.draws)
    if undealt and (player.owed or player.relics_due or _marks(player) != _marks(before)):
        reason = reasons.sheets_not_dealt(who(game, player.seat))
        raise IllegalAction("effect.grant-timing", reason)
    choices.carry_on(game, player)
    if game.step is Step.CHOICES and player.seat in game.to_act and not player.owed:
        finish(game, player)  # The grant took away the last option, such as the means to pay.


def _marks(player: Player) -> list[Sheet]:
    """The sheets, to compare their marks. Permits are left out, since they survive the deal of a new side."""
    return [sheet.with_upgrades(evolve(sheet.upgrades, permits=frozenset())) for sheet in player.sheets]
