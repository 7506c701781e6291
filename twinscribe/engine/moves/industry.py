"""Moves on the Industry sheet."""

from twinscribe import facts
from twinscribe.actions.player import ClaimCell, ClaimSection, DestroyCell
from twinscribe.base.sources import SourceKind, printed
from twinscribe.content.abilities import Trigger
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.payment import charge, spend
from twinscribe.sheets import industry


@plays(DestroyCell)
def destroy(game: GameDraft, player: PlayerDraft, action: DestroyCell) -> None:
    sheet = player.industry = industry.destroy(player.industry, action.cell)
    charge(game, player, action.pay, sheet.layout.destroy_cost, "industry.cost")
    game.tell(facts.CellDestroyed, player, action.cell, action.pay)
    abilities.fire(game, player, Trigger.DESTROY_CELL, (action.cell,))


@plays(ClaimCell)
def claim(game: GameDraft, player: PlayerDraft, action: ClaimCell) -> None:
    sheet = player.industry = industry.claim(player.industry, action.cell)
    charge(game, player, action.pay, sheet.layout.claim_cost, "industry.cost")
    game.tell(facts.CellClaimed, player, action.cell, action.pay)
    _claim_asset(game, player, action.cell)
    abilities.fire(game, player, Trigger.CLAIM_CELL, (action.cell,))


@plays(ClaimSection)
def claim_section(game: GameDraft, player: PlayerDraft, action: ClaimSection) -> None:
    sheet = player.industry = industry.claim_section(player.industry, action.section)
    section = next(each for each in sheet.layout.sections if each.id == action.section)
    spend(game, player, section.specialty, "industry.isolated")
    game.tell(facts.SectionClaimed, player, section.id)
    for cell in section.cells:
        _claim_asset(game, player, cell)


def _claim_asset(game: GameDraft, player: PlayerDraft, cell: str) -> None:
    sheet = player.industry
    if icon := sheet.layout._tables.cells[cell].asset:
        assets.claim(game, player, icon, sheet.kind, printed(SourceKind.CELL, cell))
