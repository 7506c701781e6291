"""Builds a `Pack` from its gathered entries."""

from collections.abc import Callable, Mapping
from typing import Any, Final, TypeVar

from attrs import evolve

from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import MAX_PLAYERS, Difficulty
from twinscribe.content.layouts.warfare import WarfareLayout
from twinscribe.content.pack import Layout, Pack
from twinscribe.packs import cards
from twinscribe.packs.abilities import read_ability
from twinscribe.packs.components import read_ai, read_dice, read_mecatol
from twinscribe.packs.effects import Scope
from twinscribe.packs.expansion import read_expansion
from twinscribe.packs.gathering import Draft
from twinscribe.packs.industry import read_industry
from twinscribe.packs.loops import endless_abilities, with_limits
from twinscribe.packs.names import read_names
from twinscribe.packs.navigation import read_navigation
from twinscribe.packs.sides import MAX_NAME, Technologies
from twinscribe.packs.switches import read_switches
from twinscribe.packs.values import Value
from twinscribe.packs.warfare import read_warfare

T = TypeVar("T")

MAX_ROUNDS: Final = 20
USUAL_STAGES: Final = (3, 6, 6, 6, 2)

_SIDES: Final[dict[str, Callable[[str, Value, Technologies], Layout]]] = {
    "navigation": read_navigation,
    "expansion": read_expansion,
    "industry": read_industry,
    "warfare": read_warfare,
}


def assemble(draft: Draft, functions: Mapping[str, Callable[[Any], object]]) -> Pack:
    """The pack. If there were mistakes it holds stand-ins, and lacks the cards that could not be placed."""

    scope = Scope(
        {name: _printed_name(name, value) for name, value in draft.of_kind("technology")},
        functions,
        read_ability,
    )

    def deck(kind: str, read: Callable[[str, Value, Scope], T | None]) -> tuple[T, ...]:
        return tuple(filter(None, [read(*entry, scope) for entry in draft.of_kind(kind)]))

    by_id = {name: cards.read_technology(name, value, scope) for name, value in draft.of_kind("technology")}
    factions, relics = deck("faction", cards.read_faction), deck("relic", cards.read_relic)
    house_rules, switches = deck("house-rule", cards.read_house_rule), read_switches(draft.settings)
    endless = endless_abilities((*factions, *relics, *filter(None, by_id.values()), *house_rules), draft)
    technologies = Technologies(
        {name: card and with_limits(card, endless) for name, card in by_id.items()}, draft
    )
    sides: list[Layout] = []
    for kind, read in _SIDES.items():
        sides += sorted(
            (read(*entry, technologies) for entry in draft.of_kind(kind)), key=lambda s: not s.shared
        )
    named, stages = draft.setting("id"), draft.setting("stages")
    name = named.string("the pack's id")
    pack = "" if named.failed else named.slug(name)
    whole = Pack(
        id=pack,
        name=draft.setting("name").prose(MAX_NAME, titled(pack)),
        sides=tuple(sides if switches.mirror_units else map(_without_mirrors, sides)),
        technologies=tuple(filter(None, technologies.cards.values())),
        factions=tuple(with_limits(card, endless) for card in factions),
        relics=tuple(with_limits(card, endless) for card in relics),
        agendas=tuple(sorted(deck("agenda", cards.read_agenda), key=lambda agenda: agenda.stage)),
        objectives=deck("objective", cards.read_objective),
        events=tuple(sorted(deck("event", cards.read_event), key=lambda event: event.stage)),
        stages=stages.numbers("stages", 1, MAX_ROUNDS, cards.MAX_STAGES) if stages else USUAL_STAGES,
        mecatol=read_mecatol(draft.setting("mecatol")),
        ai=tuple(read_ai(level, draft.setting(f"ai.{level}")) for level in Difficulty),
        trade_goods_per_vp=draft.setting("trade-goods-per-vp").number(default=0) or None,
        max_players=draft.setting("max-players").number(1, MAX_PLAYERS, default=MAX_PLAYERS),
        dice=read_dice(draft.setting("dice")),
        house_rules=tuple(with_limits(card, endless) for card in house_rules),
        switches=switches,
        functions=tuple(functions.items()),
    )
    return evolve(whole, translations=read_names(draft, whole))


def _printed_name(card: str, value: Value) -> str:
    """A card's name, for the cards that mention it."""
    keys = dict(value.entries("a table")) if isinstance(value.raw, dict) else {}
    return next((each.prose(MAX_NAME) for key, each in keys.items() if key.lower() == "name"), "") or titled(
        card
    )


def _without_mirrors(side: Layout) -> Layout:
    if isinstance(side, WarfareLayout):
        return evolve(side, units=tuple(evolve(track, mirrors=False) for track in side.units))
    return side
