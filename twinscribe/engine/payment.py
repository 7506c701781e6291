"""Paying for marks: from the pool, with a kept asset, or with a choice that was granted."""

from twinscribe import facts
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.vocabulary import RESOURCES, Asset, Resource
from twinscribe.content.effects import Cost
from twinscribe.engine.cards.conditions import holding
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.state.player import Player
from twinscribe.text.people import who


def charge(
    game: GameDraft,
    player: PlayerDraft,
    pay: Resource | None,
    accepted: tuple[Resource, ...] = RESOURCES,
    rule: str = "strategy.pay",
) -> None:
    """Take one resource that the mark accepts (strategy.pay), or use up the granted mark (effect.marks)."""
    if pay is None:
        if not player.owed:
            raise IllegalAction("effect.marks", reasons.not_granted(who(game, player.seat)))
        player.owed = player.owed[1:]
    elif pay not in accepted:
        raise IllegalAction(rule, reasons.other_cost(accepted, pay))
    elif pay not in player.pool.held:
        raise IllegalAction("strategy.pay", reasons.not_in_pool(who(game, player.seat), pay))
    else:
        player.pool = player.pool.without(pay)


def spend(game: GameDraft, player: PlayerDraft, asset: Asset | Resource, rule: str, count: int = 1) -> None:
    """Spend kept assets, once (asset.spend), or resources on an ability."""
    held = holding(player, asset)
    if held < count:
        raise IllegalAction(rule, reasons.too_few(who(game, player.seat), asset, held, count))
    if isinstance(asset, Resource):
        player.pool = player.pool.plus(asset, -count)
    else:
        player.assets = player.assets.plus(asset, -count)
    if game.log is not None:
        game.tell(facts.AssetSpent, player, asset, count)


def can_afford(player: Player, costs: tuple[Cost, ...]) -> bool:
    for cost in costs:  # noqa: SIM110  Asked at every listing, and all() is slower.
        if holding(player, cost.asset) < cost.count:
            return False
    return True
