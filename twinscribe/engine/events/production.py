"""The Production event: the chart pays trade goods."""

from typing import Final

from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import Asset
from twinscribe.content.abilities import Trigger
from twinscribe.engine.cards import assets
from twinscribe.engine.steps import for_everyone
from twinscribe.engine.working import GameDraft, PlayerDraft
from twinscribe.state.board import Phase

_INCOME: Final = Source(SourceKind.EVENT, "production", "Production")


def begin(game: GameDraft) -> None:
    game.edit_board().phase = Phase.END_ROUND
    for_everyone(game, _pay_income, Trigger.PRODUCTION)


def _pay_income(game: GameDraft, player: PlayerDraft) -> None:
    """A trade good for each unlocked trade good icon (production.income)."""
    assets.gain(game, player, Asset.TRADE_GOOD, player.industry.trade_good_icons, _INCOME)
