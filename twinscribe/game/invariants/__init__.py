"""What holds in every state, checked by name.

Three invariants are about more than one state (marks-stay, any-interleaving and no-leaks), so
`twinscribe.testing` checks them instead.
"""

from collections.abc import Iterator

from twinscribe.base.errors import BrokenInvariant
from twinscribe.game.invariants import awards, game, sheets
from twinscribe.state.game import GameState, require_state


def check_invariants(state: GameState) -> None:
    """Check that a state is one that legal play could reach. `INVARIANTS` lists what is checked.

    Args:
        state: The state to check.

    Raises:
        BrokenInvariant: For the first invariant that does not hold. It names the invariant and the place.

    Examples:
        >>> import twinscribe as ts
        >>> ts.check_invariants(ts.new_game(4))  # It returns nothing if all is well.
    """
    for invariant, reason in _faults(require_state(state)):
        raise BrokenInvariant(invariant, reason)


def _faults(state: GameState) -> Iterator[sheets.Fault]:
    """Stop at the first fault: each check assumes that those before it passed, and may crash if not."""
    yield from game.seating(state)
    earlier = [opened for opened, now in zip(state.opened, state.players, strict=True) if opened is not now]
    for player in (*state.players, *earlier):
        for invariant, reason in sheets.faults(player):
            yield invariant, f"{player.name}: {reason}"
    yield from game.faults(state)
    yield from awards.faults(state)
