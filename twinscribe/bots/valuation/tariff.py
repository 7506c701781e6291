"""What assets, effects and cards are worth to nobody in particular, with so much of the game left."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

import twinscribe as ts
from twinscribe.bots.valuation.horizon import Horizon, horizon
from twinscribe.bots.valuation.pace import BURST, PACE, counted_by, likelihood, tracked

Card: TypeAlias = ts.Faction | ts.Relic | ts.Technology | ts.HouseRule

COMMODITIES: Final = (ts.Asset.RED_COMMODITY, ts.Asset.GREEN_COMMODITY, ts.Asset.BLUE_COMMODITY)
SPECIALTIES: Final = tuple(asset for asset in ts.Asset if asset.endswith("-specialty"))
RESOURCES: Final = tuple(ts.Resource)
FOCUS: Final = {resource: ts.Asset(f"{resource}-focus") for resource in RESOURCES}

# What a granted mark is worth, in resources. Any other is worth 1.
_FREE_MARKS: Final[dict[str, float]] = {
    ts.Mark.EXPLORE: 0.8,
    ts.Mark.CLAIM_SYSTEM: 1.6,
    ts.Mark.UNLOCK_PLANET: 2.0,
    ts.Mark.DEVELOP: 1.1,
    ts.Mark.PAY_DOCK: 0.8,
    ts.Mark.DESTROY_CELL: 0.6,
    ts.Mark.CLAIM_CELL: 1.6,
    ts.Mark.RESEARCH: 0.7,
}


def mean(numbers: Iterable[float], default: float = 0.0) -> float:
    listed = list(numbers)
    return sum(listed) / len(listed) if listed else default


def icon_worth(assets: Mapping[str, float], icon: ts.Icon | None) -> float:
    """What a spot's icons are worth, at some prices."""
    if icon is None:
        return 0.0
    if icon.more:
        return sum([assets[part.asset] * part.count for part in icon.parts])
    return assets[icon.asset] * icon.count


class Economy:
    """A pack's scale.

    Attributes:
        resource: The VP that one well-spent resource brings.
        rounds: The Strategy rounds of a whole game.
        black: How much of each resource the three black dice show, on average.
        card: The same for a Strategy card.
        focus: The same for one focus die.
    """

    def __init__(self, pack: ts.Pack) -> None:
        printed = [icon for layout in pack.sides for icon in _icons(layout) if icon]
        icons = [part for icon in printed for part in icon.parts if part.asset == "vp"]
        self.resource = 0.38 * mean((icon.count for icon in icons if icon.count > 0), default=1.0)
        self.rounds = max(horizon(pack, ()).rounds, 1.0)
        faces = pack.dice.black
        self.black = tuple(3 * faces.count(resource) / len(faces) for resource in RESOURCES)
        cards = [event.resources for event in pack.events if isinstance(event, ts.StrategyEvent)]
        self.card = tuple(mean(card.count(resource) for card in cards) for resource in RESOURCES)
        self.focus = mean(pack.dice.focus)
        self.population = mean(mean(side.population[:4]) for side in pack.layouts("expansion"))
        tracks = [track for side in pack.layouts("warfare") for track in side.units]
        self.sizes = {unit: mean(len(t.shape) for t in tracks if t.unit is unit) for unit in ts.Unit}


def _icons(layout: ts.Layout) -> Sequence[ts.Icon | None]:
    match layout:
        case ts.NavigationLayout():
            return [system.asset for system in layout.systems]
        case ts.ExpansionLayout():
            return [line.asset for planet in layout.planets for line in planet.lines]
        case ts.IndustryLayout():
            return [cell.asset for cell in layout.grid]
        case _:
            return [icon for _, icon in layout.assets] + [war.left.reward for war in layout.wars]


economy = lru_cache(maxsize=16)(Economy)


class Tariff:
    """The worth of each asset and resource, and from those the worth of effects and cards."""

    def __init__(self, pack: ts.Pack, rounds: float, wars: int, councils: float, productions: float) -> None:
        self.economy = scale = economy(pack)
        self.rounds, self.wars, self.councils, self.productions = rounds, wars, councils, productions
        unit = self.resource = scale.resource
        left = self.left = min(rounds / scale.rounds, 1.0)
        usable = self.usable = min(rounds / 3, 1.0)  # Kept assets need a round on the right sheet.
        self.banked = 1 / pack.trade_goods_per_vp if pack.trade_goods_per_vp else 0.0
        self.assets: dict[str, float] = {
            "vp": 1.0,
            **dict.fromkeys(RESOURCES, unit),
            **dict.fromkeys(COMMODITIES, unit * (0.8 + 0.7 * left)),
            **dict.fromkeys(SPECIALTIES, unit * 2.2 * usable * (0.5 + 0.5 * left)),
            **dict.fromkeys(FOCUS.values(), unit * scale.focus * (0.1 + 0.36 * rounds)),
            "planet": unit * 3.0 * usable,
            "dreadnought": unit * 1.5 * usable,
            "war-sun": unit * 1.5 * usable,
            "trade-good": max(unit * 1.3, self.banked),
            "vote": unit * (0.2 if councils else 0.02),
            "population": scale.population,
            "councilor": unit * (0.3 + 0.3 * councils),
            "faction-icon": unit * 3,
            "strength": unit * 1.1 * wars,
            "relic": mean(relic.points for relic in pack.relics),
        }
        self.technologies: dict[str, float] = {}  # A card may unlock one, so these come first.
        self.technologies = {technology.id: self.card(technology) for technology in pack.technologies}
        self.assets["relic"] += mean(self.card(relic) for relic in pack.relics)
        self._held: dict[str, float] = {}
        # Again, now that the price of a relic is known.
        self.technologies = {technology.id: self.card(technology) for technology in pack.technologies}

    def effects(self, effects: Iterable[ts.Effect], assets: Mapping[str, float] | None = None) -> float:
        """The worth of some effects, at these prices or a player's own."""
        return sum(self.effect(effect, assets or self.assets) for effect in effects)

    def effect(self, effect: ts.Effect, assets: Mapping[str, float]) -> float:
        """The worth of an effect at no moment in particular. One with no case here has a `worth`."""
        match effect:
            case ts.Gain():
                return assets[effect.asset] * effect.count
            case ts.Lose():
                return -0.7 * assets[effect.asset] * effect.count
            case ts.Score():
                return effect.points
            case ts.Pick():
                return 1.1 * max(assets[option] for option in effect.options) * effect.count
            case ts.FreeMark():
                return self.resource * _FREE_MARKS.get(effect.mark, 1.0) * effect.count
            case ts.FreeUnit():
                return self.resource * 0.6 * self.economy.sizes[effect.unit] * effect.count
            case ts.When():
                chance = likelihood(effect.condition)
                then, otherwise = self.effects(effect.then, assets), self.effects(effect.otherwise, assets)
                return chance * then + (1 - chance) * otherwise
            case ts.ForEach():
                typical = PACE[name] * self.economy.rounds * 0.8 if (name := tracked(effect.measure)) else 1.0
                return typical / effect.per * self.effects(effect.effects, assets)
            case ts.FreeTechnology(str(technology)):
                return self.technologies.get(technology, 0.0)
            case ts.FreeTechnology():
                return max(self.technologies.values(), default=0.0)
            case ts.FreeUnlock():
                return self.assets[effect.unit]
            case ts.FreeDie():
                return assets[FOCUS[effect.resource]] * (0.8 if effect.sheet else 2.5)
            case ts.Choose():
                return max(self.effects(option, assets) for option in effect.options)
            case ts.Pay():
                paid = self.effects(effect.then, assets) - self.cost(effect.cost, assets)
                return max(paid, self.effects(effect.otherwise, assets))
            case ts.Strength():
                wars = 1.0 if effect.until == "war" else self.wars * self._share(effect.until)
                return self.resource * 1.1 * wars * effect.count * (0.5 if effect.side else 1.0)
            case ts.GainAbility():
                return self.ability(effect.ability) * self._share(effect.until)
            case _:
                rounds = self._lasts(effect.until) if isinstance(effect, ts.Change) else 1.0
                return self.resource * effect.worth * rounds * int(getattr(effect, "count", 1))

    def cost(self, costs: Iterable[ts.Cost], assets: Mapping[str, float] | None = None) -> float:
        return sum((assets or self.assets)[cost.asset] * cost.count for cost in costs)

    def _lasts(self, until: ts.Until) -> float:
        """For how many Strategy rounds a standing change is in force, counting this one."""
        return 1.0 + min(self.rounds, {ts.Until.ROUND: 0.0, ts.Until.GAME: self.rounds}.get(until, 1.5))

    def _share(self, until: ts.Until) -> float:
        """The part of the rest of the game for which a standing change is in force."""
        return self._lasts(until) / (self.rounds + 1)

    def card(self, card: Card, *, held: bool = False) -> float:
        """What a card's abilities will bring. One that is `held` has had its setup and acquire effects."""
        return sum(
            self.ability(ability)
            for ability in card.abilities
            if not (held and ability.trigger in ("setup", "acquire"))
        )

    def held(self, card: Card) -> float:
        if card.id not in self._held:
            self._held[card.id] = self.card(card, held=True)
        return self._held[card.id]

    def ability(self, ability: ts.Ability) -> float:
        """What an ability will bring in the rest of the game."""
        return self.firing(ability) * self._firings(ability)

    def firing(self, ability: ts.Ability) -> float:
        """The worth of an ability each time that its trigger fires."""
        worth = self.effects(ability.effects) - self.cost(ability.cost)
        is_optional = ability.trigger == "use" or ability.cost
        return (max(worth, 0.0) if is_optional else worth) * likelihood(ability.condition)

    def _firings(self, ability: ts.Ability) -> float:
        if measure := counted_by(ability):
            times = 1.2 * self.rounds * PACE[measure]
            if ability.limit:
                times /= max(BURST * PACE[measure] / ability.times, 1.0)
        elif ability.asset and ability.trigger != "gain":  # It waits for a spot that shows the asset.
            times = self.rounds * 0.1
        else:
            times = {
                ts.Trigger.CARD_STEP: self.rounds,
                ts.Trigger.DICE_STEP: self.rounds,
                ts.Trigger.USE: self.rounds * (0.4 if ability.cost else 1.0),
                ts.Trigger.GAIN: self.rounds * (0.4 if ability.asset in ("vote", "trade-good") else 0.2),
                ts.Trigger.SPEND_TRADE_GOOD: self.rounds * 0.4,
                ts.Trigger.FACTION_ICON: 2 * self.left,
                ts.Trigger.WAR: self.wars,
                ts.Trigger.BEFORE_WAR: self.wars,
                ts.Trigger.PRODUCTION: self.productions,
                ts.Trigger.COUNCIL: self.councils,
                ts.Trigger.AFTER_COUNCIL: self.councils,
            }.get(ability.trigger, 1.0)
        if ability.limit == "stage":
            return min(times, ability.times / self._share(ts.Until.STAGE))
        return min(times, ability.times) if ability.limit == "game" else times


_tariff = lru_cache(maxsize=256)(Tariff)


def tariff(pack: ts.Pack, ahead: Horizon) -> Tariff:
    rounded = round(ahead.rounds, 1), len(ahead.wars), round(ahead.councils, 1), round(ahead.productions, 1)
    return _tariff(pack, *rounded)
