"""Moves on the Industry sheet."""

from twinscribe import facts
from twinscribe.actions.player import ClaimCell, ClaimSection, DestroyCell
from twinscribe.content.abilities import Trigger
from twinscribe.engine import effects
from twinscribe.engine.menus import Actions, made, marks
from twinscribe.engine.payment import Pays, charge, spend
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.sheets import industry
from twinscribe.sources import SourceKind, printed
from twinscribe.state.player import Player


def ways_to_destroy(player: Player, pays: Pays) -> Actions:
    sheet = player.industry
    return marks(DestroyCell, player.seat, sheet, industry.destroyable, sheet.layout.destroy_cost, pays)


def destroy(game: Game, player: PlayerDraft, action: DestroyCell) -> None:
    sheet = player.industry = industry.destroy(player.industry, action.cell)
    charge(player, action.pay, sheet.layout.destroy_cost, "industry.cost")
    game.tell(facts.CellDestroyed, player, action.cell, action.pay)
    effects.fire(game, player, Trigger.DESTROY_CELL)


def ways_to_claim(player: Player, pays: Pays) -> Actions:
    sheet = player.industry
    return marks(ClaimCell, player.seat, sheet, industry.claimable, sheet.layout.claim_cost, pays)


def claim(game: Game, player: PlayerDraft, action: ClaimCell) -> None:
    sheet = player.industry = industry.claim(player.industry, action.cell)
    charge(player, action.pay, sheet.layout.claim_cost, "industry.cost")
    game.tell(facts.CellClaimed, player, action.cell, action.pay)
    _claim_asset(game, player, action.cell)
    effects.fire(game, player, Trigger.CLAIM_CELL)


def ways_to_spend_assets(player: Player) -> Actions:
    """A specialty claims the isolated section that shows it (industry.isolated)."""
    sheet, held = player.industry, player.assets._held
    actions: Actions = ()
    for section in sheet.layout.sections:
        if section.specialty in held and industry.section_cells(sheet, section.id):
            actions += (made(ClaimSection, player.seat, section.id),)
    return actions


def claim_section(game: Game, player: PlayerDraft, action: ClaimSection) -> None:
    sheet = player.industry = industry.claim_section(player.industry, action.section)
    section = next(each for each in sheet.layout.sections if each.id == action.section)
    spend(game, player, section.specialty, "industry.isolated")
    game.tell(facts.SectionClaimed, player, section.id)
    for cell in section.cells:
        _claim_asset(game, player, cell)


def _claim_asset(game: Game, player: PlayerDraft, cell: str) -> None:
    sheet = player.industry
    if icon := sheet.layout._tables.cells[cell].asset:
        effects.claim(game, player, icon, sheet.kind, printed(SourceKind.CELL, cell))
