"""When a faction, a relic or a technology does something."""

from attrs import field, frozen
from attrs.converters import optional

from twinscribe.content.conditions import Condition, as_asset, positive
from twinscribe.content.effects import Effect, as_effects, as_unit
from twinscribe.errors import BadValue
from twinscribe.phrases import noun
from twinscribe.text import Described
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
class Cost(Described):
    """Resources or kept assets that using an ability spends."""

    asset: Asset | Resource = field(converter=_spendable)
    count: int = field(default=1, converter=positive)


@frozen
class Ability(Described):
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
