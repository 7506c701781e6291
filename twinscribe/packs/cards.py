"""Reads the cards. A reader gives `None` if a mistake leaves the card's sheet, stage or kind unknown."""

from typing import Final, TypedDict

from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import Asset, Colour, Outcome, SheetKind
from twinscribe.content import cards
from twinscribe.content.abilities import Ability, Trigger
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.changes import Allow, Permit
from twinscribe.packs.abilities import read_abilities
from twinscribe.packs.effects import SHEETS, Scope, read_condition, read_effects
from twinscribe.packs.icons import SPECIALTY_NAMES, read_resources, read_technology_cost
from twinscribe.packs.values import MAX_NAME, TomlTable, Value, words

MAX_STAGES: Final = 5

_CARD_KEYS: Final = ("name", "by-hand")
_EVENT_KINDS: Final = words(("strategy", "war", "production", "council", "special"))
_WORMHOLES: Final = Ability(Trigger.ALWAYS, Allow(Permit.WORMHOLES))
_COLOURS: Final = words(Colour)


class _Title(TypedDict):
    id: str
    name: str
    by_hand: str


def _title(card: str, table: TomlTable, name: str = "") -> _Title:
    name = table["name"].prose(MAX_NAME, name or titled(card))
    return _Title(id=card, name=name, by_hand=table["by-hand"].prose(1000))


def read_faction(card: str, value: Value, scope: Scope) -> cards.Faction:
    table = value.table("abilities", *_CARD_KEYS)
    title, abilities = _title(card, table), read_abilities(table["abilities"], scope, from_start=True)
    has_icon = any(ability.trigger is Trigger.FACTION_ICON for ability in abilities)
    if not (has_icon or title["by_hand"] or table["abilities"].failed or table["by-hand"].failed):
        value.fail('A faction needs an ability with on = "faction-icon" (asset.faction)')
    return cards.Faction(**title, abilities=abilities)


def read_house_rule(card: str, value: Value, scope: Scope) -> cards.HouseRule:
    table = value.table("abilities", *_CARD_KEYS)
    abilities = read_abilities(table["abilities"], scope, from_start=True)
    if not (abilities or table["by-hand"] or table["abilities"].failed or value.failed):
        value.fail("A house rule needs `abilities`, or words under `by-hand`")
    return cards.HouseRule(**_title(card, table), abilities=abilities)


def read_relic(card: str, value: Value, scope: Scope) -> cards.Relic:
    table = value.table("points", "abilities", *_CARD_KEYS)
    points = table["points"].number(-MAX_COUNT, default=0)
    title, abilities = _title(card, table), read_abilities(table["abilities"], scope, from_start=False)
    return cards.Relic(**title, points=points, abilities=abilities)


def read_technology(card: str, value: Value, scope: Scope) -> cards.Technology | None:
    table = value.table("sheet", "cost", "specialty", "abilities", "wormholes", *_CARD_KEYS)
    sheet, wormholes = table["sheet"].word("sheet", SHEETS), table["wormholes"].flag()
    if wormholes and sheet not in (None, SheetKind.NAVIGATION):
        table["wormholes"].fail(
            'Only a Navigation technology has this key: use on = "always" with allow = "wormholes"'
        )
    abilities = read_abilities(table["abilities"], scope, from_start=False)
    # Both spellings give one card and one digest.
    if sheet is SheetKind.NAVIGATION and _WORMHOLES in abilities:
        wormholes, abilities = True, tuple(each for each in abilities if each != _WORMHOLES)
    cost, icons = read_technology_cost(table["cost"])
    technology = cards.Technology(
        **_title(card, table),
        sheet=sheet or SheetKind.NAVIGATION,
        cost=cost,
        icons=icons,
        specialty=table["specialty"].word("specialty", SPECIALTY_NAMES) or Asset.BIOTIC_SPECIALTY,
        abilities=abilities,
        wormholes=wormholes,
    )
    return technology if sheet else None


def read_agenda(card: str, value: Value, scope: Scope) -> cards.Agenda | None:
    table = value.table("stage", "pass", "reject", "ai", *_CARD_KEYS)
    on_pass, on_reject = (
        read_effects(table[key], scope._replace(in_agenda=True), least=0) for key in ("pass", "reject")
    )
    stage = table["stage"].number(1, MAX_STAGES)
    ai = table["ai"].word("outcome", words(Outcome)) if table["ai"] else None
    agenda = cards.Agenda(**_title(card, table), stage=stage, on_pass=on_pass, on_reject=on_reject, ai=ai)
    return None if table["stage"].failed else agenda


def read_objective(card: str, value: Value, scope: Scope) -> cards.Objective | None:
    table = value.table("sheet", "first", "later", "if", *_CARD_KEYS)
    title, sheet = _title(card, table), table["sheet"].word("sheet", SHEETS)
    first, later = table["first"].number(), table["later"].number()
    if later > first and not table["first"].failed and not table["later"].failed:
        table["later"].fail(
            f"Those who are later cannot score more than the first's {first} (objective.value)"
        )
    condition = read_condition(table["if"], scope) if table["if"] or not table["by-hand"] else None
    return (
        cards.Objective(**title, sheet=sheet, first=first, later=later, condition=condition)
        if sheet
        else None
    )


def read_event(card: str, value: Value, scope: Scope) -> cards.Event | None:
    table = value.table("kind", "stage", "colour", "resources", "final", "effects", *_CARD_KEYS)
    kind, stage = table["kind"].word("kind of event", _EVENT_KINDS), table["stage"].number(1, MAX_STAGES)
    usual = Colour.BLACK if kind == "strategy" else Colour.BLUE
    colour = table["colour"].word("colour", _COLOURS) if table["colour"] else usual
    title = _title(card, table, titled(card if kind in (None, "special") else kind or card))
    final = table["final"].flag()
    for key, owner in (("resources", "strategy"), ("final", "war"), ("effects", "special")):
        if table[key] and table[key].raw is not False and kind not in (None, owner):
            table[key].fail(f'`{key}` goes only with kind = "{owner}"')
    resources = read_resources(table["resources"]) if kind == "strategy" else ()
    effects = read_effects(table["effects"], scope, least=0) if kind == "special" else ()
    if kind is None or colour is None or any(table[key].failed for key in ("stage", "colour", "final")):
        return None
    if kind == "strategy":
        return cards.StrategyEvent(**title, stage=stage, colour=colour, resources=resources)
    if kind == "special":
        return cards.SpecialEvent(**title, stage=stage, colour=colour, effects=effects)
    if kind == "war":
        return cards.WarEvent(**title, stage=stage, colour=colour, final=final)
    return (cards.CouncilEvent if kind == "council" else cards.ProductionEvent)(
        **title, stage=stage, colour=colour
    )
