"""Unlocking a technology, a focus die or a unit, whether a move pays for it or an effect gives it."""

from typing import Final

from twinscribe import facts
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import Asset, Resource, Unit
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Technology
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.cards.conditions import has_pool
from twinscribe.engine.moves.payment import spend
from twinscribe.engine.working import GameDraft, PlayerDraft
from twinscribe.sheets import base, warfare
from twinscribe.sheets.blank import Sheet

DICE: Final = Source(SourceKind.DICE, "dice", "the dice")


def upgrade(player: PlayerDraft, sheet: Sheet, upgrades: base.Upgrades) -> None:
    setattr(player, sheet.kind._value_, sheet.with_upgrades(upgrades))


def unlock_technology(
    game: GameDraft, player: PlayerDraft, sheet: Sheet, technology: Technology, pay: Asset | None = None
) -> None:
    upgrade(player, sheet, base.unlock_technology(sheet, technology))
    if pay:
        spend(game, player, pay, "technology.unlock")
    put_in_play(game, player, technology)


def put_in_play(game: GameDraft, player: PlayerDraft, technology: Technology) -> None:
    game.tell(facts.TechnologyUnlocked, player, technology.id, technology.name)
    abilities.acquire(game, player, technology)
    abilities.fire(game, player, Trigger.UNLOCK_TECHNOLOGY, (technology.id,))


def unlock_die(
    game: GameDraft, player: PlayerDraft, sheet: Sheet, resource: Resource, pay: Asset | None = None
) -> None:
    """A die that is unlocked in the dice step adds its resources at once (strategy.focus-timing)."""
    upgrade(player, sheet, base.unlock_focus(sheet, resource))
    if pay:
        spend(game, player, pay, "strategy.focus")
    game.tell(facts.FocusUnlocked, player, sheet.kind, resource)
    if game.dice is not None and sheet.kind is player.active_sheet and has_pool(game, player.seat):
        assets.gain(game, player, resource, game.dice.focus(resource), DICE)


def unlock_unit(game: GameDraft, player: PlayerDraft, unit: Unit, pay: Asset | None = None) -> None:
    player.warfare = warfare.unlock(player.warfare, unit)
    if pay:
        spend(game, player, pay, "warfare.locked")
    game.tell(facts.UnitUnlocked, player, unit)
