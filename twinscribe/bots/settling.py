"""How greedy play settles the choices that it is owed."""

from collections.abc import Iterable, Sequence

import twinscribe as ts
from twinscribe.bots.spending import asset_worth, pulls_on, turning_worth
from twinscribe.bots.valuation import expansion, sheets, warfare
from twinscribe.bots.valuation.effects import worth_now
from twinscribe.bots.valuation.prices import Prices
from twinscribe.content.abilities import SHOWN_ON


def settle(prices: Prices, actions: Sequence[ts.PlayerAction]) -> ts.PlayerAction:
    """The best way to settle the choice that is owed."""
    return ranked_settlements(prices, actions)[0][1]


def ranked_settlements(
    prices: Prices, actions: Sequence[ts.PlayerAction]
) -> list[tuple[float, ts.PlayerAction]]:
    options = [action for action in actions if not isinstance(action, ts.Decline)]
    first, worths = options[0], []
    if isinstance(first, ts.DrawUnit):
        drawings = [each for each in options if isinstance(each, ts.DrawUnit)]
        worths = list(map(warfare.Drawings(prices, drawings).worth, drawings))
    elif isinstance(first, ts.ChooseAsset):
        worths = [asset_worth(prices, each.asset) for each in options if isinstance(each, ts.ChooseAsset)]
    elif isinstance(first, ts.UnlockPlanet):
        order = expansion.best_planets(prices, [str(each.spot) for each in options])
        worths = [1 / (1 + order.index(str(each.spot))) for each in options]
    elif isinstance(first, ts.Research):
        worths = [research_worth(prices, str(each.spot)) for each in options]
    elif isinstance(choice := prices.me.owed[0], ts.OwedOption):
        worths = [effects_worth(prices, each, choice.occasion) for each in choice.options]
    elif isinstance(choice, ts.OwedPayment):
        worths = [sum(payment_terms(prices, choice))]
    elif first.on_sheet:
        found = sheets.prospects(prices, first.on_sheet)
        pulls = pulls_on(prices, found, first.on_sheet)
        worths = [found.gain(pulls, each) for each in options]
    else:
        worths = [0.0] * len(options)
    ranked: list[tuple[float, ts.PlayerAction]] = list(zip(worths, options, strict=True))
    ranked += [(0.0, action) for action in actions if isinstance(action, ts.Decline)]
    return sorted(ranked, key=lambda pair: -pair[0])


def research_worth(prices: Prices, name: str) -> float:
    sheet, technology = next((s, t) for s in prices.me.sheets for t in s.layout.technologies if t.id == name)
    return prices.technology(technology) / max(technology.cost - sheet.researched(name), 1)


def payment_terms(prices: Prices, choice: ts.OwedPayment) -> tuple[float, float, float]:
    """What paying gains over declining: by its effects, by those that it avoids, and by the cost."""
    then, otherwise = (
        effects_worth(prices, each, choice.occasion) for each in (choice.then, choice.otherwise)
    )
    return then, -otherwise, -prices.tariff.cost(choice.cost, prices.assets)


def effects_worth(prices: Prices, effects: Iterable[ts.Effect], occasion: ts.Occasion) -> float:
    """What the effects of an option or a payment bring."""
    total, me, spot = 0.0, prices.me, occasion.spot
    for effect in effects:
        if isinstance(effect, ts.TurnDie):
            total += turning_worth(prices, effect)
        elif isinstance(effect, ts.GainShown) and spot and (kind := SHOWN_ON.get(occasion.trigger)):
            total += prices.icon(me.sheet(kind).layout.asset_at((spot[0], spot[1]) if spot[1:] else spot[0]))
        else:
            total += worth_now(prices, me, [effect])
    return total
