"""When a faction, a relic, a technology or a house rule does something."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from attrs import evolve, field, frozen, resolve_types
from attrs.converters import optional

from twinscribe.base.copying import fills_defaults
from twinscribe.base.showing import Described
from twinscribe.base.vocabulary import Asset, SheetKind, Unit, Word
from twinscribe.content.arguments import as_asset, as_unit, parts_of, positive, several
from twinscribe.content.changes import Change, GainAbility, Until
from twinscribe.content.conditions import AllOf, Condition, as_condition
from twinscribe.content.effects import Cost, Effect, ForEach, Pay, When, as_costs, as_effects

MAX_REPEATS: Final = 20  # effect.repeats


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
    ALWAYS = "always"
    DEVELOP = "develop"
    COMPLETE_PLANET = "complete-planet"
    TIE_SIDE = "tie-side"
    AFTER_COUNCIL = "after-council"
    BEFORE_WAR = "before-war"


TriggerLike: TypeAlias = Trigger | Literal[
    "setup", "acquire", "use", "faction-icon", "card-step", "dice-step", "explore", "claim-system",
    "unlock-planet", "complete-line", "build-dock", "destroy-cell", "claim-cell", "build-unit",
    "unlock-technology", "gain", "spend-trade-good", "win-side", "lose-side", "war", "production", "council",
    "game-end", "always", "develop", "complete-planet", "tie-side", "after-council", "before-war",
]  # fmt: skip
"""A `Trigger`, or its string."""


class Limit(Word):
    """The period that an ability's limit counts over."""

    ROUND = "round"
    GAME = "game"
    STAGE = "stage"


LimitLike: TypeAlias = Limit | Literal["round", "game", "stage"]
"""A `Limit`, or its string."""


SHOWN_ON: Final[dict[Trigger | None, SheetKind]] = {
    Trigger.EXPLORE: SheetKind.NAVIGATION,
    Trigger.CLAIM_SYSTEM: SheetKind.NAVIGATION,
    Trigger.COMPLETE_LINE: SheetKind.EXPANSION,
    Trigger.BUILD_DOCK: SheetKind.EXPANSION,
    Trigger.DESTROY_CELL: SheetKind.INDUSTRY,
    Trigger.CLAIM_CELL: SheetKind.INDUSTRY,
}
"""The triggers whose spot can show assets, each with its sheet (effect.subject)."""

REPEATABLE: Final = (Trigger.USE, Trigger.GAIN, Trigger.FACTION_ICON, Trigger.SPEND_TRADE_GOOD)
"""The triggers that abilities can bring about. The sheets and the deck run out of all the others."""


def _trigger(name: TriggerLike) -> Trigger:
    return Trigger(name)


def _limit(name: LimitLike) -> Limit:
    return Limit(name)


def _costs(values: Cost | Iterable[Cost]) -> tuple[Cost, ...]:
    return as_costs(costs) if (costs := tuple(several(values))) else ()


@fills_defaults
@frozen
class Ability(Described):
    """Effects that apply when a trigger fires. `str(ability)` is its printed text.

    Attributes:
        trigger: When it fires.
        effects: What it does.
        condition: It fires, or may be used, only while this holds.
        limit: If set, it works only `times` times in each round, stage or game.
        cost: What it spends, each asset named once. At a trigger, the player chooses whether to pay.
        asset: The asset that a `gain` trigger waits for, or that the spot just marked must show.
        unit: The unit that a `build-unit` trigger waits for, or any if `None`.
        times: How often it works within its limit.

    Internal:
        varies: Whether it is on `always`, and its changes depend on a condition or a count.
        is_standing: Whether it holds only what `always` can: changes, with no end, limit or cost.
        as_played: The form in which the engine plays it.
        with_repeats_limited: The same ability, with a limit if it could repeat for ever.
    """

    trigger: Trigger = field(converter=_trigger)
    effects: tuple[Effect, ...] = field(converter=as_effects)
    condition: Condition | None = field(default=None, converter=optional(as_condition))
    limit: Limit | None = field(default=None, converter=optional(_limit))
    cost: tuple[Cost, ...] = field(default=(), converter=_costs)
    asset: Asset | None = field(default=None, converter=optional(as_asset))
    unit: Unit | None = field(default=None, converter=optional(as_unit))
    times: int = field(default=1, converter=positive)

    @property
    def varies(self) -> bool:
        return self.trigger is Trigger.ALWAYS and (
            self.condition is not None or any(isinstance(each, When | ForEach) for each in self.effects)
        )

    @property
    def is_standing(self) -> bool:
        return not (self.limit or self.cost) and all(
            isinstance(part, When | ForEach)
            or (isinstance(part, Change) and not isinstance(part, GainAbility) and part.until is Until.GAME)
            for part in parts_of(self.effects)
            if isinstance(part, Effect)
        )

    def as_played(self) -> Ability:
        """This ability, with a lone `if` or `pay` effect turned into its condition or cost.

        Both ways of writing it print the same text, so both must count towards a limit alike (effect.choose).
        """
        if not self.limit or self.cost or self.trigger is Trigger.USE:
            return self
        match self.effects:
            case (When(test, then, ()),):
                condition = AllOf((self.condition, test)) if self.condition else test
                return evolve(self, effects=then, condition=condition).as_played()
            case (Pay(cost, then, ()),):
                return evolve(self, effects=then, cost=cost)
        return self

    def with_repeats_limited(self) -> Ability:
        """This ability with a limit per round, if it could otherwise repeat for ever (effect.repeats)."""
        if self.limit or self.trigger not in REPEATABLE:
            return self
        return evolve(self, limit=Limit.ROUND, times=MAX_REPEATS)


# Its module cannot import this one, and a save needs the types of its fields.
resolve_types(GainAbility, localns={"Ability": Ability})
