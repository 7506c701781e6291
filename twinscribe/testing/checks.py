"""`check_transition`: the engine's promises about one action, whether it is accepted or refused."""

from __future__ import annotations

from collections.abc import Callable

import attrs

import twinscribe as ts
from twinscribe.testing.ledger import check_holdings, check_marks


def check_transition(state: ts.GameState, action: ts.Action) -> ts.GameState:
    """Try any action, and check all that the engine promises about it.

    The checks are:

    - `check`, `reduce` and `transition` agree, and accept the action exactly when it is listed;
    - a refusal cites a rule, and `state` is unchanged either way;
    - the next state passes `check_invariants`, and has every mark of this one;
    - the facts tell each new mark and every change of pool, assets and score;
    - the other seats cannot see a move while the step is open, and the result is the same if one of them
      moves first.

    Args:
        state: The state to try it on.
        action: Any action, legal or not.

    Returns:
        The state that follows, or `state` itself if the action is refused.

    Raises:
        BrokenInvariant: If an invariant fails, in the next state or between the two states.
        AssertionError: If the engine's functions disagree, or no fact reports a change.
    """
    fingerprint = _fields_of(state)
    result = _outcome(state, action)
    _require(_fields_of(state) == fingerprint, f"{action!r} changed the state that it was tried on")
    if not isinstance(action, ts.Grant):
        accepted = result is not None
        _require(
            accepted == _is_listed(state, action),
            f"{action!r} is {'accepted but not listed' if accepted else 'listed but refused'}",
        )
    if result is None:
        return state
    after = result.state
    ts.check_invariants(after)
    for before, player in zip(state.players, after.players, strict=True):
        told = [fact for fact in result.facts if fact.seat == player.seat]
        if told or before is not player:
            check_marks(before, player, told)
            check_holdings(before, player, told)
    if isinstance(action, ts.PlayerAction) and after.step_number == state.step_number:
        _check_unseen(state, after, action.seat)
        _check_order(state, after, action)
    return after


def _fields_of(state: ts.GameState) -> list[object]:
    """A snapshot that shows whether the engine wrote to a state, its parts or its players in place."""
    own = attrs.astuple(state, recurse=False)
    parts = [part for part in (*own, *state.players) if attrs.has(type(part))]
    return [own, *(attrs.astuple(part, recurse=False) for part in parts)]


def _require(holds: bool, problem: str) -> None:
    if not holds:
        raise AssertionError(problem)


def _outcome(state: ts.GameState, action: ts.Action) -> ts.Transition | None:
    """The transition, or `None` for a refusal. Fails unless `check`, `reduce` and `transition` agree."""
    answer = ts.check(state, action) or "accepted"
    reduced, result = _attempt(ts.reduce, state, action), _attempt(ts.transition, state, action)
    if isinstance(answer, ts.Refusal):
        _require(answer == reduced == result, f"Only some of check, reduce and transition refuse {action!r}")
        cited = answer.rule in ts.RULES and answer.message.endswith(f" ({answer.rule})")
        _require(cited, f"The refusal {answer.message!r} cites no rule")
        return None
    if not isinstance(result, ts.Transition) or reduced != result.state:
        raise AssertionError(f"check, reduce and transition disagree on {action!r}")
    _require(bool(result.facts) or isinstance(action, ts.Grant), f"No fact tells of {action!r}")
    for fact in result.facts:
        _require(
            str(fact).endswith(".") and getattr(fact, "name", "") in str(fact), f"{fact!r} is no sentence"
        )
    return result


def _attempt(
    apply: Callable[[ts.GameState, ts.Action], object], state: ts.GameState, action: ts.Action
) -> object:
    try:
        return apply(state, action)
    except ts.IllegalAction as error:
        return ts.Refusal(error.rule, error.message)


def _is_listed(state: ts.GameState, action: ts.Action) -> bool:
    if isinstance(action, ts.PlayerAction):
        return action.seat in range(len(state.players)) and action in ts.legal_actions(state, action.seat)
    return action in dict(ts.chance_outcomes(state))


def _check_unseen(state: ts.GameState, after: ts.GameState, mover: int) -> None:
    """While the step is open, the others learn only whether the mover has finished (round.visibility)."""
    for seat in (None, *range(len(state.players))):
        if seat == mover:
            continue
        seen, now = ts.view(state, seat), ts.view(after, seat)
        if attrs.evolve(seen, to_act=now.to_act) != now or not {mover} >= {*seen.to_act} ^ {*now.to_act}:
            raise ts.BrokenInvariant("no-leaks", f"{now!r} shows what seat {mover} did in the open step")


def _check_order(state: ts.GameState, after: ts.GameState, action: ts.PlayerAction) -> None:
    """Swap this move with one by each other seat. If no swap matters, no order does (round.independent)."""
    for seat in state.to_act:
        if seat == action.seat:
            continue
        legal = ts.legal_actions(state, seat)
        for other in {legal[0], legal[-1]}:
            first = _attempt(ts.reduce, ts.reduce(state, other), action)
            if first != _attempt(ts.reduce, after, other):
                raise ts.BrokenInvariant("any-interleaving", f"The order of {action!r} and {other!r} matters")
