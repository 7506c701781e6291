"""Reads the cards. A reader gives `None` if it cannot tell where the card belongs."""

from typing import Final, TypedDict

from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import (
    Agenda,
    CouncilEvent,
    Event,
    Faction,
    Objective,
    ProductionEvent,
    Relic,
    StrategyEvent,
    Technology,
    WarEvent,
)
from twinscribe.content.conditions import MAX_COUNT
from twinscribe.packs.abilities import read_abilities
from twinscribe.packs.costs import read_technology_cost
from twinscribe.packs.effects import SHEETS, Scope, read_condition, read_effects
from twinscribe.packs.icons import SPECIALTY_NAMES, read_resources
from twinscribe.packs.sides import MAX_NAME
from twinscribe.packs.values import Table, Value, words
from twinscribe.phrases import titled
from twinscribe.vocabulary import Asset, Colour, SheetKind

MAX_STAGES: Final = 5

_CARD_KEYS: Final = ("name", "by-hand")
_EVENT_KINDS: Final = words(("strategy", "war", "production", "council"))
_COLOURS: Final = words(Colour)


class _Title(TypedDict):
    id: str
    name: str
    by_hand: str


def _title(card: str, table: Table, name: str = "") -> _Title:
    name = table["name"].prose(MAX_NAME, name or titled(card))
    return _Title(id=card, name=name, by_hand=table["by-hand"].prose(1000))


def read_faction(card: str, value: Value) -> Faction:
    table = value.table("abilities", *_CARD_KEYS)
    title, abilities = _title(card, table), read_abilities(table["abilities"], of_faction=True)
    has_icon = any(ability.trigger is Trigger.FACTION_ICON for ability in abilities)
    if not (has_icon or title["by_hand"] or table["abilities"].failed or table["by-hand"].failed):
        value.fail('A faction needs an ability with on = "faction-icon" (asset.faction)')
    return Faction(**title, abilities=abilities)


def read_relic(card: str, value: Value) -> Relic:
    table = value.table("points", "abilities", *_CARD_KEYS)
    points = table["points"].number(-MAX_COUNT, default=0)
    return Relic(
        **_title(card, table), points=points, abilities=read_abilities(table["abilities"], of_faction=False)
    )


def read_technology(card: str, value: Value) -> Technology | None:
    table = value.table("sheet", "cost", "specialty", "abilities", "wormholes", *_CARD_KEYS)
    sheet, wormholes = table["sheet"].word("sheet", SHEETS), table["wormholes"].flag()
    if wormholes and sheet not in (None, SheetKind.NAVIGATION):
        table["wormholes"].fail("Only a Navigation technology can join wormholes")
    cost, icons = read_technology_cost(table["cost"])
    technology = Technology(
        **_title(card, table),
        sheet=sheet or SheetKind.NAVIGATION,
        cost=cost,
        icons=icons,
        specialty=table["specialty"].word("specialty", SPECIALTY_NAMES) or Asset.BIOTIC_SPECIALTY,
        abilities=read_abilities(table["abilities"], of_faction=False),
        wormholes=wormholes,
    )
    return technology if sheet else None


def read_agenda(card: str, value: Value) -> Agenda | None:
    table = value.table("stage", "pass", "reject", *_CARD_KEYS)
    on_pass, on_reject = (
        read_effects(table[key], Scope(in_agenda=True), least=0) for key in ("pass", "reject")
    )
    stage = table["stage"].number(1, MAX_STAGES)
    agenda = Agenda(**_title(card, table), stage=stage, on_pass=on_pass, on_reject=on_reject)
    return None if table["stage"].failed else agenda


def read_objective(card: str, value: Value) -> Objective | None:
    table = value.table("sheet", "first", "later", "if", *_CARD_KEYS)
    title, sheet = _title(card, table), table["sheet"].word("sheet", SHEETS)
    first, later = table["first"].number(), table["later"].number()
    if later > first and not table["first"].failed and not table["later"].failed:
        table["later"].fail(
            f"Those who are later cannot score more than the first's {first} (objective.value)"
        )
    condition = read_condition(table["if"], Scope()) if table["if"] or not table["by-hand"] else None
    return Objective(**title, sheet=sheet, first=first, later=later, condition=condition) if sheet else None


def read_event(card: str, value: Value) -> Event | None:
    table = value.table("kind", "stage", "colour", "resources", "final", *_CARD_KEYS)
    kind, stage = table["kind"].word("kind of event", _EVENT_KINDS), table["stage"].number(1, MAX_STAGES)
    usual = Colour.BLACK if kind == "strategy" else Colour.BLUE
    colour = table["colour"].word("colour", _COLOURS) if table["colour"] else usual
    title, final = _title(card, table, titled(kind or card)), table["final"].flag()
    for key, owner in (("resources", "strategy"), ("final", "war")):
        if table[key] and table[key].raw is not False and kind not in (None, owner):
            table[key].fail(f'`{key}` goes only with kind = "{owner}"')
    resources = read_resources(table["resources"]) if kind == "strategy" else ()
    if kind is None or colour is None or any(table[key].failed for key in ("stage", "colour", "final")):
        return None
    if kind == "strategy":
        return StrategyEvent(**title, stage=stage, colour=colour, resources=resources)
    if kind == "war":
        return WarEvent(**title, stage=stage, colour=colour, final=final)
    return (CouncilEvent if kind == "council" else ProductionEvent)(**title, stage=stage, colour=colour)
