"""Moves that any sheet allows: technologies, focus dice, trade goods and abilities."""

from typing import Final

from twinscribe import facts
from twinscribe.actions.player import Research, SpendFocus, SpendSpecialty, SpendTradeGood, UseAbility
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import FOCUS, Asset
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Technology
from twinscribe.content.effects import TurnDie
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.cards.effects import ways_to_turn
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.offers import Actions, made
from twinscribe.engine.payment import can_afford, charge, spend
from twinscribe.sheets import base
from twinscribe.sheets.blank import Sheet
from twinscribe.state.game import GameState
from twinscribe.state.in_play import HeldAbility
from twinscribe.state.player import SHEET_OF, Player
from twinscribe.text.people import who

_TRADE: Final = Source(SourceKind.TRADE_GOODS, "trade-good", "a trade good")
_USE: Final = Trigger.USE


@plays(Research)
def research(game: GameDraft, player: PlayerDraft, action: Research) -> None:
    sheet, technology = _find(player, action.technology, anywhere=action.pay is None)
    upgrades = base.research(sheet, technology, action.pay)
    charge(game, player, action.pay)
    game.tell(facts.TechnologyResearched, player, technology.id, technology.name, action.pay)
    assets.upgrade(player, sheet, upgrades)
    if technology.id in upgrades.technologies:
        assets.put_in_play(game, player, technology)


@plays(SpendSpecialty)
def spend_specialty(game: GameDraft, player: PlayerDraft, action: SpendSpecialty) -> None:
    sheet, technology = _find(player, action.technology, anywhere=False)
    assets.unlock_technology(game, player, sheet, technology, technology.specialty)


@plays(SpendFocus)
def spend_focus(game: GameDraft, player: PlayerDraft, action: SpendFocus) -> None:
    sheet = SHEET_OF[player.active_sheet](player)
    assets.unlock_die(game, player, sheet, action.resource, FOCUS[action.resource])


@plays(SpendTradeGood)
def spend_trade_good(game: GameDraft, player: PlayerDraft, action: SpendTradeGood) -> None:
    spend(game, player, Asset.TRADE_GOOD, "asset.trade-good")
    assets.gain(game, player, action.resource, 1, _TRADE)
    abilities.fire(game, player, Trigger.SPEND_TRADE_GOOD)


def ways_to_use(state: GameState, player: Player) -> Actions:
    actions: Actions = ()
    usable = player.abilities[_USE]
    for held in usable:
        if (
            can_afford(player, held.ability.cost)
            and abilities.is_ready(state, player, held)
            and not _has_no_die_to_turn(state, player, held)
        ):
            number = 1 if len(usable) == 1 else _usable_on(player, held.source.id).index(held) + 1
            actions += (made(UseAbility, player.seat, held.source.id, number),)
    return actions


@plays(UseAbility)
def use_ability(game: GameDraft, player: PlayerDraft, action: UseAbility) -> None:
    if not (usable := _usable_on(player, action.card)):
        raise IllegalAction("effect.use", reasons.no_card_to_use(who(game, player.seat), action.card))
    if not 1 <= action.ability <= len(usable):
        raise IllegalAction("effect.use", reasons.no_such_ability(usable[0].source.name, len(usable)))
    held = usable[action.ability - 1]
    name, ability = held.source.name, held.ability
    if ability.limit and abilities.times_used(game, player, held) >= ability.times:
        raise IllegalAction("effect.use", reasons.used_up(name, ability.limit, ability.times))
    if not abilities.is_ready(game, player, held):
        raise IllegalAction("effect.use", reasons.works_only_if(name, ability.condition))
    if _has_no_die_to_turn(game, player, held):
        raise IllegalAction("effect.dice", reasons.no_die_to_turn(who(game, player.seat)))
    for cost in ability.cost:
        spend(game, player, cost.asset, "effect.use", cost.count)
    abilities.use(game, player, held)


def _usable_on(player: Player, card: str) -> list[HeldAbility]:
    return [held for held in player.abilities.get(_USE, ()) if held.source.id == card]


def _has_no_die_to_turn(state: GameState, player: Player, held: HeldAbility) -> bool:
    """An ability that starts by turning a die is not wasted before the roll."""
    effects = held.ability.effects
    return bool(effects) and type(effects[0]) is TurnDie and not ways_to_turn(state, player, effects[0])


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
