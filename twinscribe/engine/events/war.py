"""The War event: everyone fights both neighbours."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from twinscribe import facts
from twinscribe.base.freezing import quick_constructor
from twinscribe.base.sources import SourceKind, printed
from twinscribe.base.vocabulary import SheetKind, Side
from twinscribe.content.abilities import Trigger
from twinscribe.content.layouts.warfare import SECTIONS
from twinscribe.engine.cards import abilities, assets, standing
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.engine.steps import for_everyone, update_varying
from twinscribe.sheets import warfare
from twinscribe.sheets.warfare import War, WarSide
from twinscribe.state.board import Phase
from twinscribe.state.game import beside
from twinscribe.state.player import strengths
from twinscribe.text.people import seat_names

_war_side, _war = quick_constructor(WarSide), quick_constructor(War)
_SIDES: Final = tuple(Side)
_SOURCES: Final = [[printed(SourceKind.WAR, f"{war + 1}/{side}") for side in Side] for war in range(SECTIONS)]
_TRIGGERS: Final = {"won": Trigger.WIN_SIDE, "tied": Trigger.TIE_SIDE, "lost": Trigger.LOSE_SIDE}
_AFTER_A_SIDE: Final = frozenset(_TRIGGERS.values())


def begin(game: GameDraft) -> None:
    """After abilities that fire before it, the war is a phase of its own, so their choices come first."""
    if any("before-war" in player.abilities for player in game.players):
        game.edit_board().phase = Phase.WAR
        for_everyone(game, Trigger.BEFORE_WAR)  # war.before
    else:
        resolve_war(game)


def resolve_war(game: GameDraft) -> None:
    """Compare each player's two sides with their neighbours', then give the rewards and penalties."""
    game.edit_board().phase = Phase.END_ROUND
    update_varying(game)
    armies = [strengths(player) for player in game.players]
    if game.ai:  # ai.war
        armies.append((game.ai.strength,) * 2)
    fight(game, armies)


def fight(game: GameDraft, armies: Sequence[Sequence[int]]) -> None:
    """Settle a war from each seat's left and right strength. Lines move before any prize (war.at-once)."""
    for player in game.edit_all():
        seat, nodes = player.seat, warfare.nodes_covered(player.warfare)
        on_left, on_right = beside(seat, len(armies))
        # war.compare: each side faces the near side of that neighbour.
        left = _war_side(nodes[0], armies[seat][0], armies[on_left][1])
        right = _war_side(nodes[1], armies[seat][1], armies[on_right][0])
        player.warfare = warfare.advance(player.warfare, _war(left, right))
        if game.log is not None:
            game.tell(facts.DeploymentLineMoved, player, player.warfare.deployment_line)
    with standing.ending_after_war(game):
        for_everyone(game, *_RESULTS, Trigger.WAR)


def _claim_prize(place: int, game: GameDraft, player: PlayerDraft) -> None:
    """The stronger claims the reward, and the weaker the penalty (war.result). `place` is 0 for the left."""
    number, side = len(player.warfare.wars), _SIDES[place]
    result, prizes = _result(place, player), player.warfare.layout.wars[number - 1]
    if game.log is not None:
        opponent = game.neighbours(player.seat)[place]
        game.tell(facts.WarResolved, player, number, side, result, opponent, seat_names(game)[opponent])
    if (outcome := result.outcome) != "tied":
        stakes = prizes.right if place else prizes.left
        prize = stakes.reward if outcome == "won" else stakes.penalty
        assets.claim(game, player, prize, SheetKind.WARFARE, _SOURCES[number - 1][place])


def _fire_for_side(place: int, game: GameDraft, player: PlayerDraft) -> None:
    if not _AFTER_A_SIDE.isdisjoint(player.abilities):  # Few cards have one.
        abilities.fire(game, player, _TRIGGERS[_result(place, player).outcome])


def _result(place: int, player: PlayerDraft) -> WarSide:
    war = player.warfare.wars[-1]
    return war.right if place else war.left


# asset.order: the left side before the right.
_RESULTS: Final = [partial(part, place) for place in (0, 1) for part in (_claim_prize, _fire_for_side)]
