"""Reads the abilities of a faction, a relic, a technology or a house rule."""

from typing import Final

from twinscribe.base.messages import listed
from twinscribe.base.vocabulary import Asset, Resource
from twinscribe.content.abilities import SHOWN_ON, Ability, Limit, Trigger
from twinscribe.content.conditions import Spending
from twinscribe.packs.effects import UNITS, Scope, needs_pool, read_condition, read_effects
from twinscribe.packs.icons import ASSETS, read_cost
from twinscribe.packs.values import TomlTable, Value, words

MAX_ABILITIES: Final = 8

_TRIGGERS: Final = words(Trigger)
_LIMITS: Final = words(Limit)
_WITH_A_POOL: Final = (Trigger.USE, Trigger.CARD_STEP, Trigger.DICE_STEP, Trigger.SPEND_TRADE_GOOD)
_ONLY_WITH: Final = {"asset": (Trigger.GAIN, *SHOWN_ON), "unit": (Trigger.BUILD_UNIT,)}


def read_abilities(value: Value, scope: Scope, *, from_start: bool) -> tuple[Ability, ...]:
    """A card's abilities. `value.failed` is set if the trigger of one could not be read."""
    abilities = []
    for item in value.items("abilities", 0, MAX_ABILITIES):
        if (ability := read_ability(item, scope, from_start)) is None:
            value.failed = True
        else:
            abilities.append(ability)
    return tuple(abilities)


def read_ability(value: Value, outer: Scope, from_start: bool | None = None) -> Ability | None:
    """`from_start` says whether a player has its card at setup. It is `None` for one that an effect gives."""
    table = value.table("on", "effects", "if", "limit", "times", "cost", "asset", "unit")
    trigger = table["on"].word("trigger", _TRIGGERS)
    scope = outer._replace(trigger=trigger, in_agenda=False, has_pool=False)
    condition = (read_condition(table["if"], scope) or Spending()) if table["if"] else None
    has_pool = trigger is None or trigger in _WITH_A_POOL or (condition is not None and needs_pool(condition))
    effects = read_effects(table["effects"], scope._replace(has_pool=has_pool))
    if isinstance(table["limit"].raw, int):
        table["limit"].fail('`limit` is round, stage or game. For twice a game: limit = "game", times = 2')
    limit = (table["limit"].word("limit", _LIMITS) or Limit.GAME) if table["limit"] else None
    cost, times = read_cost(table["cost"]), table["times"].number(1, default=1)
    unit = table["unit"].word("unit", UNITS) if table["unit"] else None
    asset = table["asset"].word("asset", ASSETS) if table["asset"] or trigger is Trigger.GAIN else None
    if trigger is None:
        return None
    if trigger is Trigger.USE and not (cost or limit):
        if not table["cost"].failed and not table["limit"].failed:
            value.fail("A `use` ability needs a cost or a limit, or it could be used for ever")
        limit = Limit.GAME
    if not has_pool and any(isinstance(each.asset, Resource) for each in cost):
        table["cost"].fail(
            "There may be no pool to pay from at this moment: ask for a kept asset (strategy.pool)"
        )
    ability = Ability(trigger, effects, condition, limit, cost, asset, unit, times)
    _check_keys(table, ability, from_start)
    return ability


def _check_keys(table: TomlTable, ability: Ability, from_start: bool | None) -> None:
    trigger = ability.trigger
    for key, owners in _ONLY_WITH.items():
        if table[key] and trigger not in owners:
            triggers = listed([f'"{each}"' for each in owners], "or")
            table[key].fail(f"`{key}` goes only with on = {triggers}")
    if table["times"] and not table["limit"]:
        table["times"].fail('`times` goes with a limit, as in limit = "game", times = 2')
    if ability.asset is Asset.VP and trigger is Trigger.GAIN:
        table["asset"].fail("VP are scored, not gained, so no ability can wait for them")
    if trigger is Trigger.GAME_END and table["cost"]:
        table["cost"].fail("The game is over by then, so nobody can choose to pay")
    if trigger is Trigger.SETUP and from_start is False:
        table["on"].fail(
            "Only a faction or a house rule is there at setup: use 'acquire' for when a player gets this card"
        )
    if trigger is Trigger.ACQUIRE and from_start:
        table["on"].fail("A faction or a house rule is not acquired: use 'setup'")
    if trigger is Trigger.ALWAYS:
        _check_standing(table, ability)


def _check_standing(table: TomlTable, ability: Ability) -> None:
    for key in ("limit", "cost"):
        if table[key]:
            table[key].fail(
                f'`always` has no `{key}`. Use another trigger, and a change with until = "round"'
            )
    if not Ability(ability.trigger, ability.effects).is_standing:
        table["effects"].fail(
            "`always` takes only allow, forbid, spend, strength and discount, with no `until`. "
            "They may be under `if` and `for-each`"
        )
