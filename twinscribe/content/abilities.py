"""When a faction, a relic or a technology does something."""

from attrs import field, frozen
from attrs.converters import optional

from twinscribe.content.conditions import Condition, as_asset, positive
from twinscribe.content.effects import Effect, as_effects, as_unit, in_words
from twinscribe.errors import BadValue
from twinscribe.phrases import counted, listed, noun, one
from twinscribe.vocabulary import Asset, Resource, Unit, Word, asset_or_resource


class Trigger(Word):
    """The moment at which an ability fires."""

    SETUP = "setup"
    ACQUIRE = "acquire"
    USE = "use"
    FACTION_ICON = "faction-icon"
    CARD_STEP = "card-step"
    DICE_STEP = "dice-step"
    EXPLORE = "explore"
    CLAIM_SYSTEM = "claim-system"
    UNLOCK_PLANET = "unlock-planet"
    COMPLETE_LINE = "complete-line"
    BUILD_DOCK = "build-dock"
    DESTROY_CELL = "destroy-cell"
    CLAIM_CELL = "claim-cell"
    BUILD_UNIT = "build-unit"
    UNLOCK_TECHNOLOGY = "unlock-technology"
    GAIN = "gain"
    SPEND_TRADE_GOOD = "spend-trade-good"
    WIN_SIDE = "win-side"
    LOSE_SIDE = "lose-side"
    WAR = "war"
    PRODUCTION = "production"
    COUNCIL = "council"
    GAME_END = "game-end"


class Limit(Word):
    """An ability with a limit works once in each of these."""

    ROUND = "round"
    GAME = "game"


_MOMENTS = {
    Trigger.SETUP: "At setup",
    Trigger.ACQUIRE: "When you get this",
    Trigger.USE: "In the card or dice step",
    Trigger.FACTION_ICON: "When you claim a faction icon",
    Trigger.CARD_STEP: "When the card step opens",
    Trigger.DICE_STEP: "When the dice step opens",
    Trigger.EXPLORE: "When you explore a system",
    Trigger.CLAIM_SYSTEM: "When you claim a system",
    Trigger.UNLOCK_PLANET: "When you unlock a planet",
    Trigger.COMPLETE_LINE: "When you claim a planet's row or column",
    Trigger.BUILD_DOCK: "When you build a space dock",
    Trigger.DESTROY_CELL: "When you destroy a cell",
    Trigger.CLAIM_CELL: "When you claim a cell outside an isolated section",
    Trigger.BUILD_UNIT: "When you finish paying for {}",
    Trigger.UNLOCK_TECHNOLOGY: "When you unlock a technology",
    Trigger.GAIN: "Each time you gain {}",
    Trigger.SPEND_TRADE_GOOD: "When you buy a resource with a trade good",
    Trigger.WIN_SIDE: "When you win a side of a war",
    Trigger.LOSE_SIDE: "When you lose a side of a war",
    Trigger.WAR: "After each war",
    Trigger.PRODUCTION: "At each Production",
    Trigger.COUNCIL: "At each Council, before the ballots",
    Trigger.GAME_END: "At the end of the game",
}


def _trigger(name: str) -> Trigger:
    return Trigger(name)


def _limit(name: str) -> Limit:
    return Limit(name)


def _spendable(name: str) -> Asset | Resource:
    asset = asset_or_resource(name)
    if isinstance(asset, Asset) and not asset.is_kept:
        raise BadValue(f"Only a resource or a kept asset can be spent, and {noun(asset)} is neither")
    return asset


@frozen
class Cost:
    """Resources or kept assets that using an ability spends."""

    asset: Asset | Resource = field(converter=_spendable)
    count: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        return counted(self.count, self.asset)


@frozen
class Ability:
    """Effects that apply when a trigger fires. `str(ability)` is its printed text.

    Attributes:
        condition: It fires, or may be used, only while this holds.
        limit: It works once a round or once a game, if set.
        cost: What a `use` ability spends, each asset named once.
        asset: The asset that a `gain` trigger waits for.
        unit: The unit that a `build-unit` trigger waits for, or any if `None`.
    """

    trigger: Trigger = field(converter=_trigger)
    effects: tuple[Effect, ...] = field(converter=as_effects)
    condition: Condition | None = None
    limit: Limit | None = field(default=None, converter=optional(_limit))
    cost: tuple[Cost, ...] = ()
    asset: Asset | None = field(default=None, converter=optional(as_asset))
    unit: Unit | None = field(default=None, converter=optional(as_unit))

    def __str__(self) -> str:
        subject = counted(1, self.asset) if self.asset else one(self.unit or "unit")
        clauses = [_MOMENTS[self.trigger].format(subject)]
        if self.limit:
            clauses.append(f"once a {self.limit}")
        if self.condition:
            clauses.append(f"if {self.condition}")
        if self.trigger is Trigger.USE:
            offer = f"spend {listed(map(str, self.cost))}" if self.cost else "use this"
            return f"{', '.join(clauses)}, you may {offer}: {in_words(self.effects)}."
        return f"{', '.join(clauses)}: {in_words(self.effects)}."
