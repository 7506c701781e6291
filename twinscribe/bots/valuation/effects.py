"""What effects are worth to a player if they apply now, when their conditions and measures can be read."""

from collections.abc import Iterable

import twinscribe as ts
from twinscribe.bots.valuation.prices import Prices


def worth_now(prices: Prices, player: ts.Player, effects: Iterable[ts.Effect]) -> float:
    """At the player's own prices if these are theirs, and otherwise at the tariff."""
    table, rates = prices.table, prices.tariff
    assets, total = prices.assets if player is prices.me else rates.assets, 0.0
    for effect in effects:
        match effect:
            case ts.When():
                met = ts.holds(table, player.seat, effect.condition)
                total += worth_now(prices, player, effect.then if met else effect.otherwise)
            case ts.ForEach():
                times = ts.measure(player, effect.measure, game=table) // effect.per
                total += times * worth_now(prices, player, effect.effects)
            case ts.Lose():
                total -= min(effect.count, _held(player, effect.asset)) * assets[effect.asset]
            case ts.Choose():
                total += max(worth_now(prices, player, option) for option in effect.options)
            case ts.Pay():
                ways = [worth_now(prices, player, effect.otherwise)]
                if all(_held(player, cost.asset) >= cost.count for cost in effect.cost):
                    ways.append(worth_now(prices, player, effect.then) - rates.cost(effect.cost, assets))
                total += max(ways)
            case _:
                total += rates.effect(effect, assets)
    return total


def _held(player: ts.Player, asset: ts.Asset | ts.Resource) -> int:
    return ts.measure(player, ts.Held(asset))
