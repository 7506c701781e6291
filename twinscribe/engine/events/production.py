"""The Production event: the chart pays trade goods."""

from typing import Final

from twinscribe.content.abilities import Trigger
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.working import Game
from twinscribe.sources import Source, SourceKind
from twinscribe.state.board import Phase
from twinscribe.vocabulary import Asset

_INCOME: Final = Source(SourceKind.EVENT, "production", "Production")


def begin(game: Game) -> None:
    """A trade good for each unlocked trade good icon (production.income)."""
    game.edit_board().phase = Phase.END_ROUND
    for player in game.edit_all():
        assets.gain(game, player, Asset.TRADE_GOOD, player.industry.trade_good_icons, _INCOME)
        abilities.fire(game, player, Trigger.PRODUCTION)
