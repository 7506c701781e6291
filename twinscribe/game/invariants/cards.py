"""The invariants of what cards leave with a player: standing changes, choices, turned dice and counts."""

from collections.abc import Iterator

from twinscribe.base.errors import UnknownName
from twinscribe.content.abilities import SHOWN_ON
from twinscribe.engine.cards import abilities
from twinscribe.engine.cards.effects import why_unplayable
from twinscribe.game.invariants.sheets import Fault
from twinscribe.state.choices import OwedOption, OwedPayment
from twinscribe.state.game import GameState
from twinscribe.state.player import Player


def faults(state: GameState) -> Iterator[Fault]:
    for player in (*state.players, *state.opened):
        for reason in _faults_of(state, player):
            yield "order-of-play", f"{player.name}: {reason}"


def _faults_of(state: GameState, player: Player) -> Iterator[str]:
    pack, dice = state.pack, player.turned_dice
    if player.house_rules != pack.house_rules or (player.claims is not None) != pack.counts_claims:
        yield "the house rules, or the count of claims, are not those of the pack"
    if dice and not (state.dice and len(dice) == len(state.dice.black) and set(dice) <= set(pack.dice.black)):
        yield "the turned dice are not this round's black dice"
    if any(not 0 <= used.round <= state.round for used in player.uses):
        yield "an ability was used in a round that has not come"
    effects = [each.change for each in player.lasting]
    for choice in player.owed:
        if isinstance(choice, OwedOption | OwedPayment):
            options = choice.options if isinstance(choice, OwedOption) else (choice.then, choice.otherwise)
            yield from (
                cause for option in options for effect in option for cause in why_unplayable(pack, effect)
            )
            trigger, spot = choice.occasion.trigger, choice.occasion.spot
            try:
                abilities.shown(player, trigger, spot)
            except UnknownName:
                yield f"a choice comes from a spot that is not on {SHOWN_ON[trigger]}"
    yield from (cause for effect in effects for cause in why_unplayable(pack, effect))
