"""Builds a `Pack` from its gathered entries, with its dice, Mecatol Rex sheet, AI tracks and switches."""

from collections.abc import Callable, Mapping
from typing import Any, Final, TypeVar, get_args

from attrs import evolve

from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import MAX_PLAYERS, RESOURCES, Asset, Difficulty, Goal
from twinscribe.content.components import AiBox, AiTracks, DiceFaces, MecatolLine
from twinscribe.content.layouts.warfare import WarfareLayout
from twinscribe.content.pack import Layout, Pack
from twinscribe.content.switches import Switches
from twinscribe.packs import cards
from twinscribe.packs.abilities import read_ability
from twinscribe.packs.effects import Scope
from twinscribe.packs.expansion import read_expansion
from twinscribe.packs.gathering import Gathered
from twinscribe.packs.icons import ASSETS, BLANKS, icon, read_resources, split_count, tokens
from twinscribe.packs.industry import read_industry
from twinscribe.packs.loops import endless_abilities, with_limits
from twinscribe.packs.names import with_names
from twinscribe.packs.navigation import read_navigation
from twinscribe.packs.sides import Technologies
from twinscribe.packs.values import MAX_NAME, SWITCHES, Value, spelled, words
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


def assemble(gathered: Gathered, functions: Mapping[str, Callable[[Any], object]]) -> Pack:
    """The pack. If there were mistakes it holds stand-ins, and lacks the cards that could not be read."""

    names = {name: _printed_name(name, value) for name, value in gathered.of_kind("technology")}
    scope = Scope(names, functions, read_ability)

    def deck(kind: str, read: Callable[[str, Value, Scope], T | None]) -> tuple[T, ...]:
        return tuple(filter(None, [read(*entry, scope) for entry in gathered.of_kind(kind)]))

    by_id = {
        name: cards.read_technology(name, value, scope) for name, value in gathered.of_kind("technology")
    }
    factions, relics = deck("faction", cards.read_faction), deck("relic", cards.read_relic)
    house_rules, switches = deck("house-rule", cards.read_house_rule), read_switches(gathered.settings)
    endless = endless_abilities((*factions, *relics, *filter(None, by_id.values()), *house_rules), gathered)
    technologies = Technologies(
        {name: card and with_limits(card, endless) for name, card in by_id.items()}, gathered
    )
    sides: list[Layout] = []
    for kind, read in _SIDES.items():
        sides += sorted(
            (read(*entry, technologies) for entry in gathered.of_kind(kind)), key=lambda s: not s.shared
        )
    named, stages = gathered.setting("id"), gathered.setting("stages")
    name = named.string("the pack's id")
    pack = "" if named.failed else named.slug(name)
    whole = Pack(
        id=pack,
        name=gathered.setting("name").prose(MAX_NAME, titled(pack)),
        sides=tuple(sides if switches.mirror_units else map(_without_mirrors, sides)),
        technologies=tuple(filter(None, technologies.cards.values())),
        factions=tuple(with_limits(card, endless) for card in factions),
        relics=tuple(with_limits(card, endless) for card in relics),
        agendas=tuple(sorted(deck("agenda", cards.read_agenda), key=lambda agenda: agenda.stage)),
        objectives=deck("objective", cards.read_objective),
        events=tuple(sorted(deck("event", cards.read_event), key=lambda event: event.stage)),
        stages=stages.numbers("stages", 1, MAX_ROUNDS, cards.MAX_STAGES) if stages else USUAL_STAGES,
        mecatol=read_mecatol(gathered.setting("mecatol")),
        ai=tuple(read_ai(level, gathered.setting(f"ai.{level}")) for level in Difficulty),
        trade_goods_per_vp=gathered.setting("trade-goods-per-vp").number(default=0) or None,
        max_players=gathered.setting("max-players").number(1, MAX_PLAYERS, default=MAX_PLAYERS),
        dice=read_dice(gathered.setting("dice")),
        house_rules=tuple(with_limits(card, endless) for card in house_rules),
        switches=switches,
        functions=tuple(functions.items()),
    )
    return with_names(whole, gathered)


def _printed_name(card: str, value: Value) -> str:
    """A card's name, for the cards that mention it."""
    keys = dict(value.entries("a table")) if isinstance(value.raw, dict) else {}
    name = next((each.prose(MAX_NAME) for key, each in keys.items() if key.lower() == "name"), "")
    return name or titled(card)


def _without_mirrors(side: Layout) -> Layout:
    if isinstance(side, WarfareLayout):
        return evolve(side, units=tuple(evolve(track, mirrors=False) for track in side.units))
    return side


MAX_TRACK: Final = 200

_GOALS: Final = words(Goal) | {"rex": Goal.MECATOL}
_BLANK: Final = AiBox()


def read_dice(value: Value) -> DiceFaces:
    usual = DiceFaces()
    if not value:
        return usual
    table = value.table("black", "focus")
    black = read_resources(table["black"]) if table["black"] else usual.black
    focus = table["focus"].numbers("faces", 1, 9) if table["focus"] else usual.focus
    return DiceFaces(black, tuple(sorted(focus)))


def read_mecatol(value: Value) -> tuple[MecatolLine, ...]:
    tables = [line.table("points", "votes") for line in value.items("Mecatol Rex lines")]
    return tuple(MecatolLine(line["points"].number(), line["votes"].number(default=0)) for line in tables)


def read_ai(difficulty: Difficulty, value: Value) -> AiTracks:
    table = value.table("target", *map(str, RESOURCES))
    material, influence, research = (_track(table[str(resource)]) for resource in RESOURCES)
    return AiTracks(difficulty, table["target"].number(), material, influence, research)


def _track(value: Value) -> tuple[AiBox, ...]:
    boxes = tokens(value, "boxes", 1, MAX_TRACK)
    return tuple([_BLANK if box in BLANKS else _box(value, box) for box in boxes])


def _box(value: Value, box: str) -> AiBox:
    """Strength, votes and a goal, joined by + if there are several."""
    counts, goals = {Asset.STRENGTH: 0, Asset.VOTE: 0}, []
    for part in box.split("+", 2):
        count, name = split_count(part)
        if ASSETS.get(spelled(name)) in counts and count > 0:
            found = icon(value, part)
            counts[found.asset] = counts.get(found.asset, 0) + found.count
        else:
            goals.append(value.look_up(part, "box of an AI track", {"str": None, "v": None, **_GOALS}))
    if len(goals) > 1 and None not in goals:
        value.fail("A box names at most one goal")
    return AiBox(counts[Asset.STRENGTH], counts[Asset.VOTE], goals[0] if goals else None)


def read_switches(settings: dict[str, Value]) -> Switches:
    """`settings` has each switch under `rules.its-key`, if this pack or one that it extends sets it."""
    chosen: dict[str, Any] = {}
    for key, field in SWITCHES.items():
        if value := settings.get(f"rules.{key}"):
            found = value.flag() if field.type is bool else value.word(key, words(get_args(field.type)))
            chosen[field.name] = field.default if value.failed else found
    return Switches(**chosen)
