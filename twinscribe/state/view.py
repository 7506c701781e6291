"""What one seat may know of a game."""

from __future__ import annotations

from attrs import frozen

from twinscribe.actions import PlayerAction
from twinscribe.base.copying import fills_defaults
from twinscribe.base.errors import BadValue, UnknownName
from twinscribe.base.vocabulary import Spot
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Card, Faction
from twinscribe.state.game import GameState, Situation
from twinscribe.state.player import Player


@fills_defaults
@frozen(repr=False, weakref_slot=False)
class View(Situation):
    """All that a seat needs to show the game and to act, and nothing secret. `view` makes one.

    It reads like a `GameState`, but shows the other players as they were when the open step began.

    Attributes:
        seat: Whose view it is. `None` is a spectator.
        hand: The factions dealt to the seat, until everyone has picked one.
        legal_actions: What the seat may do now.

    Examples:
        >>> import twinscribe as ts
        >>> view = ts.view(ts.new_game(["Ada", "Bo"]), 1)
        >>> view.me.name, view.step, len(view.hand)
        ('Bo', 'draft', 3)
    """

    seat: int | None
    hand: tuple[Faction, ...]
    legal_actions: tuple[PlayerAction, ...]
    opened: tuple[Player, ...]

    @property
    def me(self) -> Player:
        """The seat's own player. A spectator has none, so for a spectator it raises `UnknownName`."""
        if self.seat is None:
            raise UnknownName("A spectator's view has no player of its own: use view.players")
        return self.players[self.seat]

    def __hash__(self) -> int:
        return hash((self.players, self.to_act, self.board, self.seat, self.hand))

    def __repr__(self) -> str:
        return f"<View of {'a spectator' if self.seat is None else f'seat {self.seat}'}: {self.summary()}>"


@frozen
class Firing:
    """What a pack's `call` effect hands to its function.

    Attributes:
        view: The game as the player sees it at this moment. It lists no legal actions, and does not say
            who else has finished the step.
        card: The card whose effect this is, or `None` if the table granted it.
        trigger: What fired the ability, or `None` for an agenda, an event or a grant.
        spot: What was just marked, such as a system, a cell or a `(planet, line)`. `None` if nothing was.
    """

    view: View
    card: Card | None
    trigger: Trigger | None
    spot: Spot | None


def require_view(view: View) -> View:
    if not isinstance(view, View):
        hint = ": view(state, seat) makes one" if isinstance(view, GameState) else ""
        raise TypeError(f"Expected a View, not {type(view).__name__}{hint}")
    return view


def require_own(view: View, seat: int) -> View:
    if seat != view.seat:
        owner = "a spectator's" if view.seat is None else f"that of seat {view.seat}"
        raise BadValue(f"An action of seat {seat} needs that seat's view, and this is {owner}")
    return view
