"""Builds a `Pack` from its gathered entries."""

from collections.abc import Callable
from typing import Final, TypeVar

from attrs import evolve

from twinscribe.content.pack import Layout, Pack
from twinscribe.packs import cards
from twinscribe.packs.components import read_ai, read_dice, read_mecatol
from twinscribe.packs.expansion import read_expansion
from twinscribe.packs.gathering import Draft
from twinscribe.packs.industry import read_industry
from twinscribe.packs.names import read_names
from twinscribe.packs.navigation import read_navigation
from twinscribe.packs.sides import MAX_NAME, Technologies
from twinscribe.packs.values import Value
from twinscribe.packs.warfare import read_warfare
from twinscribe.phrases import titled
from twinscribe.vocabulary import MAX_PLAYERS, Difficulty

T = TypeVar("T")

MAX_ROUNDS: Final = 20
USUAL_STAGES: Final = (3, 6, 6, 6, 2)

_SIDES: Final[dict[str, Callable[[str, Value, Technologies], Layout]]] = {
    "navigation": read_navigation,
    "expansion": read_expansion,
    "industry": read_industry,
    "warfare": read_warfare,
}


def assemble(draft: Draft) -> Pack:
    """The pack. If there were mistakes it holds stand-ins, and lacks the cards that could not be placed."""

    def deck(kind: str, read: Callable[[str, Value], T | None]) -> tuple[T, ...]:
        return tuple(filter(None, [read(*entry) for entry in draft.of_kind(kind)]))

    technologies = Technologies(
        {name: cards.read_technology(name, value) for name, value in draft.of_kind("technology")}, draft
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
        sides=tuple(sides),
        technologies=tuple(filter(None, technologies.cards.values())),
        factions=deck("faction", cards.read_faction),
        relics=deck("relic", cards.read_relic),
        agendas=tuple(sorted(deck("agenda", cards.read_agenda), key=lambda agenda: agenda.stage)),
        objectives=deck("objective", cards.read_objective),
        events=tuple(sorted(deck("event", cards.read_event), key=lambda event: event.stage)),
        stages=stages.numbers("stages", 1, MAX_ROUNDS, cards.MAX_STAGES) if stages else USUAL_STAGES,
        mecatol=read_mecatol(draft.setting("mecatol")),
        ai=tuple(read_ai(level, draft.setting(f"ai.{level}")) for level in Difficulty),
        trade_goods_per_vp=draft.setting("trade-goods-per-vp").number(default=0) or None,
        max_players=draft.setting("max-players").number(1, MAX_PLAYERS, default=MAX_PLAYERS),
        dice=read_dice(draft.setting("dice")),
    )
    return evolve(whole, translations=read_names(draft, whole))
