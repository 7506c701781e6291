"""Reads the abilities of a faction, a relic or a technology."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

from twinscribe.content.abilities import Ability, Cost, Limit, Trigger
from twinscribe.content.conditions import MAX_COUNT, Spending
from twinscribe.packs.effects import UNITS, Scope, needs_pool, read_condition, read_effects
from twinscribe.packs.icons import ASSETS, GOODS, RESOURCE_NAMES, split_count
from twinscribe.packs.values import Value, spelled, words
from twinscribe.phrases import noun
from twinscribe.vocabulary import KEPT_ASSETS, RESOURCES, Asset, Resource

MAX_ABILITIES: Final = 8

_TRIGGERS: Final = words(Trigger)
_LIMITS: Final = words(Limit)
_WITH_A_POOL: Final = (Trigger.USE, Trigger.CARD_STEP, Trigger.DICE_STEP, Trigger.SPEND_TRADE_GOOD)
_ONLY_WITH: Final = {"cost": Trigger.USE, "asset": Trigger.GAIN, "unit": Trigger.BUILD_UNIT}


def read_abilities(value: Value, *, of_faction: bool) -> tuple[Ability, ...]:
    """The abilities. `value.failed` is set if the trigger of one could not be read."""
    abilities: list[Ability] = []
    for item in value.items("abilities", 0, MAX_ABILITIES):
        ability = _ability(item, of_faction=of_faction)
        if ability is None:
            value.failed = True
            continue
        if ability.trigger is Trigger.USE and any(other.trigger is Trigger.USE for other in abilities):
            item.fail("A card has at most one `use` ability, because a player uses it by the card's name")
        abilities.append(ability)
    return tuple(abilities)


def _ability(value: Value, *, of_faction: bool) -> Ability | None:
    table = value.table("on", "effects", "if", "limit", "cost", "asset", "unit")
    trigger = table["on"].word("trigger", _TRIGGERS)
    condition = (read_condition(table["if"], Scope()) or Spending()) if table["if"] else None
    has_pool = trigger is None or trigger in _WITH_A_POOL or (condition is not None and needs_pool(condition))
    effects = read_effects(
        table["effects"], Scope(has_pool=has_pool, at_game_end=trigger is Trigger.GAME_END)
    )
    limit = (table["limit"].word("limit", _LIMITS) or Limit.GAME) if table["limit"] else None
    cost = _cost(table["cost"])
    unit = table["unit"].word("unit", UNITS) if table["unit"] else None
    asset = table["asset"].word("asset", ASSETS) if table["asset"] or trigger is Trigger.GAIN else None
    if trigger is None:
        return None
    for key, owner in _ONLY_WITH.items():
        if table[key] and trigger is not owner:
            table[key].fail(f'`{key}` goes only with on = "{owner}"')
    if asset is Asset.VP:
        table["asset"].fail("VP are scored, not gained, so no ability can wait for them")
    if trigger is Trigger.SETUP and not of_faction:
        table["on"].fail("Only a faction is there at setup: use 'acquire' for when a player gets this card")
    if trigger is Trigger.ACQUIRE and of_faction:
        table["on"].fail("A faction is not acquired: use 'setup'")
    if trigger is Trigger.USE and not (cost or limit):
        if not table["cost"].failed and not table["limit"].failed:
            value.fail("A `use` ability needs a cost or a limit, or it could be used for ever")
        limit = Limit.GAME
    return Ability(trigger, effects, condition, limit, cost, asset, unit)


def _cost(value: Value) -> tuple[Cost, ...]:
    """What is spent, in one order whatever was written: `MM`, `R 2tg` or `["2 trade goods", "research"]`."""
    spent: Counter[Asset | Resource] = Counter()
    for item in value.items("costs", 0):
        for count, name in _amounts(item.string("a cost such as '2tg' or 'MM'")):
            letters = [RESOURCE_NAMES[letter] for letter in name] if not name.strip("mir") else []
            if not name:
                item.expected("a cost such as '2tg' or 'MM'")
            for good in [item.look_up(name, "asset or resource", GOODS)] if name and not letters else letters:
                if isinstance(good, Asset) and not good.is_kept:
                    item.fail(f"Only a resource or a kept asset can be spent, and {noun(good)} is neither")
                elif good and (count < 1 or spent[good] + count > MAX_COUNT):
                    item.fail(f"The count of {noun(good)} must be from 1 to {MAX_COUNT}")
                elif good:
                    spent[good] += count
        value.failed |= item.failed
    order: tuple[Asset | Resource, ...] = (*RESOURCES, *KEPT_ASSETS)
    return tuple(Cost(good, spent[good]) for good in order if good in spent)


def _amounts(text: str) -> Iterator[tuple[int, str]]:
    """Each count with its name. Spaces part names, unless the words make one name together."""
    for part in re.split(",| (?=-?[0-9])", " ".join(text.lower().split())):
        count, name = split_count(part)
        for word in [name] if spelled(name) in GOODS else name.split(" "):
            if part.strip():
                yield count, word
            count = 1
