"""Moves that any sheet allows: technologies, focus dice, trade goods and abilities."""

from collections.abc import Iterator
from typing import Final

from twinscribe import facts
from twinscribe.actions.player import Research, SpendFocus, SpendSpecialty, SpendTradeGood, UseAbility
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Technology
from twinscribe.content.pack import Layout
from twinscribe.engine.cards import effects
from twinscribe.engine.dispatch import plays
from twinscribe.engine.listing.offers import Actions, Offer, Pays, made, marks, offer, payments
from twinscribe.engine.moves.payment import can_afford, charge, spend
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.errors import IllegalAction
from twinscribe.sheets import base
from twinscribe.sheets.blank import Sheet
from twinscribe.sources import Source, SourceKind
from twinscribe.state.game import GameState
from twinscribe.state.player import SHEET_OF, Player
from twinscribe.text import reasons, who
from twinscribe.vocabulary import FOCUS, RESOURCES, Asset, Resource

DICE: Final = Source(SourceKind.DICE, "dice", "the dice")
_TRADE: Final = Source(SourceKind.TRADE_GOODS, "trade-good", "a trade good")
_RESEARCH: Final = Resource.RESEARCH
_USE: Final = Trigger.USE


def offers(layout: Layout, seat: int, pays: Pays) -> Iterator[Offer]:
    technologies = tuple(technology.id for technology in layout.technologies)
    if any(technology.icons for technology in layout.technologies):
        return payments(Research, seat, technologies, layout._technology_costs, base.unresearched, pays)
    return marks(Research, seat, technologies, base.researchable, (_RESEARCH,), pays)


def asset_offers(layout: Layout, seat: int) -> Iterator[tuple[Asset, Offer]]:
    unlocks = tuple(made(SpendSpecialty, seat, technology.id) for technology in layout.technologies)
    for place, technology in enumerate(layout.technologies):
        yield technology.specialty, offer(base.researchable, unlocks, suits=1 << place)
    dice = tuple(made(SpendFocus, seat, resource) for resource in RESOURCES)
    for place, resource in enumerate(RESOURCES):
        yield FOCUS[resource], offer(base.locked_dice, dice, suits=1 << place)
    purchases = tuple(made(SpendTradeGood, seat, resource) for resource in RESOURCES)
    yield Asset.TRADE_GOOD, offer(lambda sheet: 0b111, purchases)


@plays(Research)
def research(game: Game, player: PlayerDraft, action: Research) -> None:
    sheet, technology = _find(player, action.technology, anywhere=action.pay is None)
    upgrades = base.research(sheet, technology, action.pay)
    charge(game, player, action.pay)
    game.tell(facts.TechnologyResearched, player, technology.id, technology.name, action.pay)
    _upgrade(player, sheet, upgrades)
    if technology.id in upgrades.technologies:
        _put_in_play(game, player, technology)


@plays(SpendSpecialty)
def spend_specialty(game: Game, player: PlayerDraft, action: SpendSpecialty) -> None:
    sheet, technology = _find(player, action.technology, anywhere=False)
    _upgrade(player, sheet, base.unlock_technology(sheet, technology))
    spend(game, player, technology.specialty, "technology.unlock")
    _put_in_play(game, player, technology)


@plays(SpendFocus)
def spend_focus(game: Game, player: PlayerDraft, action: SpendFocus) -> None:
    """A die that is unlocked in the dice step adds its resources at once (strategy.focus-timing)."""
    sheet, resource = SHEET_OF[player.active_sheet](player), action.resource
    _upgrade(player, sheet, base.unlock_focus(sheet, resource))
    spend(game, player, FOCUS[resource], "strategy.focus")
    game.tell(facts.FocusUnlocked, player, sheet.kind, resource)
    if game.dice is not None:
        effects.gain(game, player, resource, game.dice.focus(resource), DICE)


@plays(SpendTradeGood)
def spend_trade_good(game: Game, player: PlayerDraft, action: SpendTradeGood) -> None:
    spend(game, player, Asset.TRADE_GOOD, "asset.trade-good")
    effects.gain(game, player, action.resource, 1, _TRADE)
    effects.fire(game, player, Trigger.SPEND_TRADE_GOOD)


def ways_to_use(state: GameState, player: Player) -> Actions:
    actions: Actions = ()
    for held in player._abilities[_USE]:
        if can_afford(player, held.ability.cost) and effects.is_ready(state, player, held):
            actions += (made(UseAbility, player.seat, held.source.id),)
    return actions


@plays(UseAbility)
def use_ability(game: Game, player: PlayerDraft, action: UseAbility) -> None:
    held = next((each for each in player._abilities.get(_USE, ()) if each.source.id == action.card), None)
    if held is None:
        raise IllegalAction("effect.use", reasons.no_card_to_use(who(game, player.seat), action.card))
    if effects.is_used_up(game, player, held):
        raise IllegalAction("effect.use", reasons.used_up(held.source.name, held.ability.limit))
    if not effects.is_ready(game, player, held):
        raise IllegalAction("effect.use", reasons.works_only_if(held.source.name, held.ability.condition))
    for cost in held.ability.cost:
        spend(game, player, cost.asset, "effect.use", cost.count)
    effects.use(game, player, held)


def _find(player: Player, name: str, *, anywhere: bool) -> tuple[Sheet, Technology]:
    for sheet in player.sheets if anywhere else (SHEET_OF[player.active_sheet](player),):
        for technology in sheet.layout.technologies:
            if technology.id == name:
                return sheet, technology
    known = {technology.id: technology for sheet in player.sheets for technology in sheet.layout.technologies}
    if name not in known:
        raise IllegalAction("technology.unlock", reasons.unknown("technology", name, known))
    reason = reasons.on_another_sheet(known[name].name, known[name].sheet)
    raise IllegalAction("strategy.active-sheet", reason)


def _upgrade(player: PlayerDraft, sheet: Sheet, upgrades: base.Upgrades) -> None:
    setattr(player, sheet.kind._value_, sheet._with(upgrades))


def _put_in_play(game: Game, player: PlayerDraft, technology: Technology) -> None:
    game.tell(facts.TechnologyUnlocked, player, technology.id, technology.name)
    effects.acquire(game, player, technology)
    effects.fire(game, player, Trigger.UNLOCK_TECHNOLOGY)
