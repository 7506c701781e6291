"""The reducer: a state and an action in, the next state out."""

from typing import Any, Final

from attrs import field, frozen

from twinscribe.actions import Action
from twinscribe.base import reasons
from twinscribe.base.copying import fills_defaults
from twinscribe.base.errors import IllegalAction
from twinscribe.base.messages import Message, message_for
from twinscribe.base.vocabulary import Step
from twinscribe.engine import dealer, refusals
from twinscribe.engine.cards import choices, standing
from twinscribe.engine.dispatch import MOVES
from twinscribe.engine.rounds import close_step
from twinscribe.engine.steps import finish
from twinscribe.engine.working import draft_player, working_copy
from twinscribe.facts import Fact
from twinscribe.state.game import GameState, require_state

_CHOICES: Final = Step.CHOICES


@frozen
class Transition:
    """What came of an action.

    The facts are the table's, secrets included. `Record.facts` gives those that one seat may know.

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


def check(state: GameState, action: Action) -> Refusal | None:
    """Ask whether an action is legal, without playing it.

    Args:
        state: The game now.
        action: A seat's action or the table's.

    Returns:
        `None` if the action is legal. Otherwise a `Refusal`, with the rule that it breaks and a message.

    Raises:
        TypeError: If `state` is not a `GameState`, or `action` is not an action.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada", "Bo"])
        >>> ts.check(state, ts.legal_actions(state, 0)[0]) is None
        True
        >>> ts.check(state, ts.ChooseFaction(0, "not-in-the-hand")).rule
        'setup.factions'
    """
    try:
        _apply(state, action, None)
    except IllegalAction as refused:
        return Refusal(refused.rule, refused.message, reason=refused._reason)
    return None


def _apply(state: GameState, action: Any, log: list[Fact] | None) -> GameState:
    """A player acts only when waited for, with the actions of that step (round.turn), choices first."""
    game = working_copy(state if type(state) is GameState else require_state(state), log)
    if (kind := type(action)) not in MOVES:
        dealer.act(game, action)
        return game.seal()
    rule, steps, sheet = MOVES[kind]
    if (seat := action.seat) not in state.to_act:
        raise refusals.not_waited_for(state, seat)
    player = game.players[seat] = draft_player(state.players[seat])
    step = state.board.step
    if player.owed:
        if not choices.answers(player.owed[0], action):
            raise refusals.choice_first(state, player)
    elif step not in steps:
        raise refusals.wrong_step(state, action)
    elif sheet is not player.active_sheet and sheet is not None:
        raise refusals.not_active(player, sheet)
    elif player.modifiers:
        standing.prepare(game, player, action)
    rule(game, player, action)
    if player.owed:
        choices.lapse(game, player)
    if step is _CHOICES and not player.owed:
        finish(game, player)
    if game.to_act:
        return game.seal(player)  # Nothing that one player does changes another (round.independent).
    close_step(game)
    return game.seal()
