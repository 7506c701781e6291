"""The invariants of what cards leave with a player: standing changes, choices, turned dice and counts."""

from collections import Counter
from collections.abc import Iterator

from twinscribe.base.errors import UnknownName
from twinscribe.base.vocabulary import RESOURCES, Step
from twinscribe.content.abilities import SHOWN_ON
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.effects import DieKind, Effect, Reroll
from twinscribe.engine.cards import abilities
from twinscribe.engine.cards.conditions import black_dice
from twinscribe.engine.cards.effects import why_unplayable
from twinscribe.engine.cards.standing import varying_now
from twinscribe.game.invariants.sheets import Fault
from twinscribe.sheets.base import Payment
from twinscribe.sheets.blank import Sheet
from twinscribe.sheets.expansion import ExpansionSheet
from twinscribe.sheets.warfare import WarfareSheet
from twinscribe.state.board import Phase
from twinscribe.state.choices import OwedOption, OwedPayment, WaitingAbilities, WaitingEffects
from twinscribe.state.game import GameState
from twinscribe.state.in_play import AS_ROLLED
from twinscribe.state.player import Player


def faults(state: GameState) -> Iterator[Fault]:
    for player in (*state.players, *state.opened):
        for reason in _faults_of(state, player):
            yield "order-of-play", f"{player.name}: {reason}"
    for player in state.players:
        if player.varying is not None and player.varying != varying_now(state, player):
            yield "order-of-play", f"{player.name}: the changes in force are not those that their cards give"


def _faults_of(state: GameState, player: Player) -> Iterator[str]:
    pack, dice = state.pack, player.turned_dice
    if player.house_rules != pack.house_rules or (player.claims is not None) != pack.counts_claims:
        yield "the house rules, or the count of claims, are not those of the pack"
    if dice and not (state.dice and len(dice) == len(state.dice.black) and set(dice) <= set(pack.dice.black)):
        yield "the turned dice are not this round's black dice"
    if player.own_dice != AS_ROLLED and not _could_have_dice(state, player):
        yield "the dice that cards have changed are not this round's"
    if any(not 0 <= used.round <= state.round for used in player.uses):
        yield "an ability was used in a round that has not come"
    if not all(_was_paid(sheet, payment) for sheet in player.sheets for payment in sheet.upgrades.movable):
        yield "a payment is on an icon that it did not cross"
    waits = [each.after for each in player.waiting]
    if waits != sorted(waits) or not all(1 <= after <= len(player.owed) for after in waits):
        yield "something waits for choices that are not owed"
    effects: list[Effect] = [each.change for each in player.lasting]
    for kept in (*player.owed, *player.waiting):
        match kept:
            case OwedOption():
                effects += (effect for option in kept.options for effect in option)
            case OwedPayment():
                effects += (*kept.then, *kept.otherwise)
            case WaitingEffects() if 1 <= kept.times <= MAX_COUNT:
                effects += kept.effects
            case WaitingAbilities() if kept.abilities and kept.times >= 1:
                effects += (effect for held in kept.abilities for effect in held.ability.effects)
            case WaitingEffects() | WaitingAbilities():
                yield "something that waits has nothing to do, or too much"
            case _:
                continue
        trigger, spot = kept.occasion.trigger, kept.occasion.spot
        try:
            abilities.shown(player, trigger, spot)
        except UnknownName:
            yield f"a choice comes from a spot that is not on {SHOWN_ON[trigger]}"
    yield from (cause for effect in effects for cause in why_unplayable(pack, effect))


def _could_have_dice(state: GameState, player: Player) -> bool:
    own = player.own_dice
    dice = [Reroll(DieKind.BLACK, face) for face in black_dice(state, player)]
    dice += [Reroll(DieKind.FOCUS, resource) for resource in RESOURCES]
    return (
        state.dice is not None
        and len(own.focus) in (0, len(RESOURCES))
        and set(own.focus) <= set(state.pack.dice.focus)
        and Counter(own.aside) <= Counter(dice)
        and (not own.aside or state.step is Step.DICE or state.board.phase is Phase.REROLL)
    )


def _was_paid(sheet: Sheet, payment: Payment) -> bool:
    if payment.for_technology:
        first, second = sheet.upgrades.crossed
        costs, crossed = sheet.layout.technology_costs, first | second << sheet.layout.technologies[0].cost
    elif isinstance(sheet, ExpansionSheet | WarfareSheet):
        costs, crossed = sheet.layout.lookups.costs, sheet.paid_mask
    else:
        return False
    return payment.icon >= 0 and bool((crossed & costs.showing[payment.resource]) >> payment.icon & 1)
