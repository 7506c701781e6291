"""What follows from each action of the card and dice steps: payment, facts, assets and triggers.

Where a mark may go is decided in `sheets/`, whose functions return the marked sheet or raise `IllegalAction`.
"""

from typing import Final

from twinscribe import facts
from twinscribe.actions.player import (
    ClaimCell,
    ClaimSection,
    ClaimSystem,
    DestroyCell,
    Develop,
    DrawUnit,
    Explore,
    PayDock,
    PayUnit,
    Research,
    SpendFocus,
    SpendSpecialty,
    SpendTradeGood,
    UnlockPlanet,
    UnlockUnit,
    UseAbility,
)
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.sources import Source, SourceKind, printed
from twinscribe.base.vocabulary import FOCUS, UNLOCKED_BY, Asset, Mark, Unit, grid_name
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Technology
from twinscribe.content.effects import RoundEffect, SwitchSheet
from twinscribe.engine import scoring
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.cards.dice import ways_to_apply
from twinscribe.engine.cards.standing import is_waived
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.offers import Actions, made
from twinscribe.engine.payment import can_afford, charge, spend
from twinscribe.sheets import base, expansion, industry, navigation, warfare
from twinscribe.sheets.blank import Sheet
from twinscribe.state.choices import OwedUnit
from twinscribe.state.game import GameState
from twinscribe.state.in_play import HeldAbility
from twinscribe.state.player import SHEET_OF, Player
from twinscribe.text.people import who

_TRADE: Final = Source(SourceKind.TRADE_GOODS, "trade-good", "a trade good")
_USE: Final = Trigger.USE
_PLANET: Final = Asset.PLANET
_DEVELOP: Final = Trigger.DEVELOP
_TO_DRAW = {unit: OwedUnit(unit, False, printed(SourceKind.UNIT, unit)) for unit in Unit}


# Navigation


@plays(Explore)
def explore(game: GameDraft, player: PlayerDraft, action: Explore) -> None:
    sheet = player.navigation = navigation.explore(player.navigation, action.system)
    charge(game, player, action.pay, sheet.layout.explore_cost, "navigation.explore")
    if game.log is not None:
        game.tell(facts.SystemExplored, player, action.system, sheet.routes[-1][0], action.pay)
    if "explore" in player.abilities:
        abilities.fire(game, player, Trigger.EXPLORE, (action.system,))


@plays(ClaimSystem)
def claim_system(game: GameDraft, player: PlayerDraft, action: ClaimSystem) -> None:
    sheet = player.navigation = navigation.claim(player.navigation, action.system)
    charge(game, player, action.pay, sheet.layout.claim_cost, "navigation.claim")
    if game.log is not None:
        game.tell(facts.SystemClaimed, player, action.system, action.pay)
    system = sheet.layout.lookups.systems[action.system]
    if system.id == sheet.layout.mecatol:
        scoring.claim_mecatol(game, player)
    if system.asset:
        assets.claim(game, player, system.asset, sheet.kind, printed(SourceKind.SYSTEM, system.id))
    if "claim-system" in player.abilities:
        abilities.fire(game, player, Trigger.CLAIM_SYSTEM, (action.system,))


# Expansion


@plays(UnlockPlanet)
def unlock_planet(game: GameDraft, player: PlayerDraft, action: UnlockPlanet) -> None:
    player.expansion = expansion.unlock(player.expansion, action.planet)
    if player.owed:
        charge(game, player, None)
    else:
        spend(game, player, _PLANET, "expansion.unlock")
    game.tell(facts.PlanetUnlocked, player, action.planet)
    abilities.fire(game, player, Trigger.UNLOCK_PLANET, (action.planet,))


@plays(Develop)
def develop(game: GameDraft, player: PlayerDraft, action: Develop) -> None:
    spot = planet, cell = action.planet, action.cell
    sheet = player.expansion = expansion.develop(player.expansion, spot, action.pay)
    charge(game, player, action.pay)
    if game.log is not None:
        game.tell(facts.PlanetDeveloped, player, planet, cell, action.pay)
    lines = expansion.full_lines(sheet, spot)
    for line in lines:
        assets.claim(game, player, line.asset, sheet.kind, printed(SourceKind.LINE, f"{planet}/{line.id}"))
    abilities.fire(game, player, _DEVELOP, (planet, cell))  # effect.order
    for line in lines:
        abilities.fire(game, player, Trigger.COMPLETE_LINE, (planet, line.id))
    if "complete-planet" in player.abilities and expansion.is_complete(sheet, planet):
        abilities.fire(game, player, Trigger.COMPLETE_PLANET, (planet,))


@plays(PayDock)
def pay_dock(game: GameDraft, player: PlayerDraft, action: PayDock) -> None:
    dock, pay = action.dock, action.pay
    sheet = player.expansion = expansion.pay_dock(player.expansion, dock, pay)
    if isinstance(pay, Asset):
        spend(game, player, pay, "expansion.dock")
    else:
        charge(game, player, pay)
        game.tell(facts.DockPaid, player, dock, pay)
        while player.modifiers and is_waived(player, expansion.unpaid(sheet, dock), Mark.PAY_DOCK):
            sheet = player.expansion = expansion.pay_dock(sheet, dock, None)
            game.tell(facts.DockPaid, player, dock, None)
    if not expansion.unpaid(sheet, dock):
        game.tell(facts.DockBuilt, player, dock)
        if icon := sheet.layout.asset_at(dock):
            assets.claim(game, player, icon, sheet.kind, printed(SourceKind.DOCK, dock))
        abilities.fire(game, player, Trigger.BUILD_DOCK, (dock,))


# Industry


@plays(DestroyCell)
def destroy_cell(game: GameDraft, player: PlayerDraft, action: DestroyCell) -> None:
    sheet = player.industry = industry.destroy(player.industry, action.cell)
    charge(game, player, action.pay, sheet.layout.destroy_cost, "industry.cost")
    if game.log is not None:
        game.tell(facts.CellDestroyed, player, action.cell, action.pay)
    if "destroy-cell" in player.abilities:
        abilities.fire(game, player, Trigger.DESTROY_CELL, (action.cell,))


@plays(ClaimCell)
def claim_cell(game: GameDraft, player: PlayerDraft, action: ClaimCell) -> None:
    sheet = player.industry = industry.claim(player.industry, action.cell)
    charge(game, player, action.pay, sheet.layout.claim_cost, "industry.cost")
    if game.log is not None:
        game.tell(facts.CellClaimed, player, action.cell, action.pay)
    _claim_asset_of_cell(game, player, action.cell)
    if "claim-cell" in player.abilities:
        abilities.fire(game, player, Trigger.CLAIM_CELL, (action.cell,))


@plays(ClaimSection)
def claim_section(game: GameDraft, player: PlayerDraft, action: ClaimSection) -> None:
    sheet = player.industry = industry.claim_section(player.industry, action.section)
    section = next(each for each in sheet.layout.sections if each.id == action.section)
    spend(game, player, section.specialty, "industry.isolated")
    game.tell(facts.SectionClaimed, player, section.id)
    for cell in section.cells:
        _claim_asset_of_cell(game, player, cell)


def _claim_asset_of_cell(game: GameDraft, player: PlayerDraft, cell: str) -> None:
    sheet = player.industry
    if icon := sheet.layout.lookups.cells[cell].asset:
        assets.claim(game, player, icon, sheet.kind, printed(SourceKind.CELL, cell))


# Warfare


@plays(UnlockUnit)
def unlock_unit(game: GameDraft, player: PlayerDraft, action: UnlockUnit) -> None:
    assets.unlock_unit(game, player, action.unit, UNLOCKED_BY.get(action.unit))


@plays(PayUnit)
def pay_unit(game: GameDraft, player: PlayerDraft, action: PayUnit) -> None:
    """The last icon claims the copy's asset, and the unit must then be drawn (warfare.build)."""
    unit = action.unit
    sheet, built = warfare.pay(player.warfare, unit, action.pay)
    player.warfare = sheet
    charge(game, player, action.pay)
    if game.log is not None:
        game.tell(facts.UnitPaid, player, unit, action.pay, built is not None)
    while player.modifiers and not built:
        if not is_waived(
            player, warfare.payable(sheet) & sheet.layout.lookups.unit_icons[unit], Mark.PAY_UNIT, unit
        ):
            break
        sheet, built = warfare.pay(sheet, unit, None)
        player.warfare = sheet
        game.tell(facts.UnitPaid, player, unit, None, built is not None)
    if built:
        if built.asset:
            assets.claim(game, player, built.asset, sheet.kind, _TO_DRAW[unit].source)
        abilities.owe(game, player, _TO_DRAW[unit])
        abilities.fire(game, player, Trigger.BUILD_UNIT, (unit._value_,), subject=unit)


@plays(DrawUnit)
def draw_unit(game: GameDraft, player: PlayerDraft, action: DrawUnit) -> None:
    """Covered asset nodes are claimed, bottom up and then from the left (warfare.asset, asset.order)."""
    owed = player.owed[0] if player.owed else None
    if not isinstance(owed, OwedUnit) or owed.unit is not action.unit:
        raise IllegalAction("warfare.build", reasons.no_unit_to_draw(who(game, player.seat), action.unit))
    before = player.warfare
    sheet = player.warfare = warfare.draw(before, warfare.DrawnUnit(owed.unit, action.nodes, owed.granted))
    player.owed = player.owed[1:]
    if game.log is not None:
        game.tell(facts.UnitDrawn, player, action.unit, action.nodes)
    lookups = sheet.layout.lookups
    if covered := sheet.occupied_mask & ~before.occupied_mask & lookups.asset_nodes:
        for node in lookups.nodes(covered):
            source = printed(SourceKind.NODE, grid_name(*node))
            assets.claim(game, player, lookups.assets[node], sheet.kind, source)


# Any sheet: technologies, focus dice, trade goods and abilities


@plays(Research)
def research(game: GameDraft, player: PlayerDraft, action: Research) -> None:
    sheet, technology = _find_technology(player, action.technology, anywhere=action.pay is None)
    upgrades = base.research(sheet, technology, action.pay)
    charge(game, player, action.pay)
    if game.log is not None:
        game.tell(facts.TechnologyResearched, player, technology.id, technology.name, action.pay)
    while player.modifiers and technology.id not in upgrades.technologies:
        sheet = sheet.with_upgrades(upgrades)
        icons = sheet.layout.technology_costs.masks[sheet.layout.technologies.index(technology)]
        if not is_waived(player, base.unresearched(sheet) & icons, Mark.RESEARCH):
            break
        upgrades = base.research(sheet, technology, None)
        game.tell(facts.TechnologyResearched, player, technology.id, technology.name, None)
    assets.upgrade(player, sheet, upgrades)
    if technology.id in upgrades.technologies:
        assets.put_in_play(game, player, technology)


@plays(SpendSpecialty)
def spend_specialty(game: GameDraft, player: PlayerDraft, action: SpendSpecialty) -> None:
    sheet, technology = _find_technology(player, action.technology, anywhere=False)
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
            and not _would_be_wasted(state, player, held)
        ):
            number = 1 if len(usable) == 1 else _usable_on(player, held.source.id).index(held) + 1
            actions += (made(UseAbility, player.seat, held.source.id, number),)
    return actions


@plays(UseAbility)
def use_ability(game: GameDraft, player: PlayerDraft, action: UseAbility) -> None:
    if not (usable := _usable_on(player, action.card)):
        raise IllegalAction("effect.use", reasons.no_card_to_use(who(game, player.seat), action.card))
    if not 1 <= action.ability <= len(usable):
        raise IllegalAction("effect.use", reasons.no_such_ability(usable[0].source, len(usable)))
    held = usable[action.ability - 1]
    ability = held.ability
    if ability.limit and abilities.times_used(game, player, held) >= ability.times:
        raise IllegalAction("effect.use", reasons.used_up(held.source, ability.limit, ability.times))
    if not abilities.is_ready(game, player, held):
        raise IllegalAction("effect.use", reasons.works_only_if(held.source, ability.condition))
    if _would_be_wasted(game, player, held):
        if isinstance(ability.effects[0], SwitchSheet):
            raise IllegalAction("effect.switch", reasons.no_sheet_to_switch_to(who(game, player.seat)))
        raise IllegalAction("effect.dice", reasons.no_die_to_turn(who(game, player.seat)))
    for cost in ability.cost:
        spend(game, player, cost.asset, "effect.use", cost.count)
    abilities.use(game, player, held)


def _usable_on(player: Player, card: str) -> list[HeldAbility]:
    return [held for held in player.abilities.get(_USE, ()) if held.source.id == card]


def _would_be_wasted(state: GameState, player: Player, held: HeldAbility) -> bool:
    """Whether an ability starts by changing a die or the active sheet, and there is none to change."""
    effects = held.ability.effects
    return (
        bool(effects) and isinstance(effects[0], RoundEffect) and not ways_to_apply(state, player, effects[0])
    )


def _find_technology(player: Player, name: str, *, anywhere: bool) -> tuple[Sheet, Technology]:
    for sheet in player.sheets if anywhere else (SHEET_OF[player.active_sheet](player),):
        for technology in sheet.layout.technologies:
            if technology.id == name:
                return sheet, technology
    known = {technology.id: technology for sheet in player.sheets for technology in sheet.layout.technologies}
    if name not in known:
        raise IllegalAction("technology.unlock", reasons.unknown("technology", name, known))
    reason = reasons.on_another_sheet(known[name], known[name].sheet)
    raise IllegalAction("strategy.active-sheet", reason)
