"""What a card counts, in each form that a sentence needs."""

from collections.abc import Iterator
from typing import Final, NamedTuple, assert_never

from twinscribe.base.messages import Message, Sentence, message_for, say, say_as, say_count
from twinscribe.base.vocabulary import Asset, Resource, SheetKind
from twinscribe.base.words import counted, plural
from twinscribe.content.measures import Claimed, Held, Measure, Quantity, Showing, Unlocked


class _Words(NamedTuple):
    """A measure's noun, and how an objective asks for it. Without those, an objective says to hold it."""

    one: str
    many: str
    reach_one: str = ""
    reach_many: str = ""


# Each of these names an asset, and also the thing on a sheet that the asset unlocks.
_ALSO_ON_SHEETS: Final = (Asset.PLANET, Asset.DREADNOUGHT, Asset.WAR_SUN)

_WORDS: Final = {
    Measure.SYSTEMS_EXPLORED: _Words(
        "explored system beyond home",
        "explored systems beyond home",
        "explore a system beyond home",
        "explore {count} systems beyond home",
    ),
    Measure.SYSTEMS_CLAIMED: _Words(
        "claimed system", "claimed systems", "claim a system", "claim {count} systems"
    ),
    Measure.WORMHOLES_EXPLORED: _Words(
        "explored wormhole system",
        "explored wormhole systems",
        "explore a wormhole system",
        "explore {count} wormhole systems",
    ),
    Measure.MECATOL_CLAIMED: _Words(
        "claim on Mecatol Rex",
        "claims on Mecatol Rex",
        "claim Mecatol Rex",
        "claim Mecatol Rex {count} times",
    ),
    Measure.RELICS: _Words("relic", "relics"),
    Measure.PLANETS_UNLOCKED: _Words(
        "unlocked planet", "unlocked planets", "unlock a planet", "unlock {count} planets"
    ),
    Measure.PLANETS_COMPLETED: _Words(
        "fully developed planet",
        "fully developed planets",
        "fully develop a planet",
        "fully develop {count} planets",
    ),
    Measure.ICONS_DEVELOPED: _Words(
        "crossed planet icon", "crossed planet icons", "cross a planet icon", "cross {count} planet icons"
    ),
    Measure.LINES_COMPLETED: _Words(
        "completed planet line",
        "completed planet lines",
        "complete a planet line",
        "complete {count} planet lines",
    ),
    Measure.DOCKS_BUILT: _Words(
        "space dock", "space docks", "build a space dock", "build {count} space docks"
    ),
    Measure.POPULATION: _Words(
        "population", "population", "reach {count} population", "reach {count} population"
    ),
    Measure.CELLS_DESTROYED: _Words(
        "destroyed cell beyond the start",
        "destroyed cells beyond the start",
        "destroy a cell beyond the start",
        "destroy {count} cells beyond the start",
    ),
    Measure.CELLS_CLAIMED: _Words("claimed cell", "claimed cells", "claim a cell", "claim {count} cells"),
    Measure.SECTIONS_CLAIMED: _Words(
        "claimed isolated section",
        "claimed isolated sections",
        "claim an isolated section",
        "claim {count} isolated sections",
    ),
    Measure.COMMODITIES: _Words(
        "commodity", "commodities", "collect a commodity", "collect {count} commodities"
    ),
    Measure.COLUMNS_COMPLETED: _Words(
        "full column of commodities",
        "full columns of commodities",
        "fill a column of commodities",
        "fill {count} columns of commodities",
    ),
    Measure.COUNCILORS: _Words("councilor", "councilors", "gain a councilor", "gain {count} councilors"),
    Measure.UNITS: _Words("drawn unit", "drawn units", "draw a unit", "draw {count} units"),
    Measure.UNIT_KINDS: _Words(
        "kind of drawn unit", "kinds of drawn unit", "draw {count} kind of unit", "draw {count} kinds of unit"
    ),
    Measure.INFANTRY: _Words("drawn infantry", "drawn infantry", "draw an infantry", "draw {count} infantry"),
    Measure.PDS: _Words("drawn PDS", "drawn PDS", "draw a PDS", "draw {count} PDS"),
    Measure.CRUISERS: _Words("drawn cruiser", "drawn cruisers", "draw a cruiser", "draw {count} cruisers"),
    Measure.DREADNOUGHTS: _Words(
        "drawn dreadnought", "drawn dreadnoughts", "draw a dreadnought", "draw {count} dreadnoughts"
    ),
    Measure.WAR_SUNS: _Words("drawn war sun", "drawn war suns", "draw a war sun", "draw {count} war suns"),
    Measure.NODES_COVERED: _Words("covered node", "covered nodes", "cover a node", "cover {count} nodes"),
    Measure.ASSET_NODES_COVERED: _Words(
        "covered asset node", "covered asset nodes", "cover an asset node", "cover {count} asset nodes"
    ),
    Measure.SIDES_WON: _Words(
        "war side won", "war sides won", "win a side of a war", "win {count} sides of wars"
    ),
    Measure.SIDES_LOST: _Words(
        "war side lost", "war sides lost", "lose a side of a war", "lose {count} sides of wars"
    ),
    Measure.STRENGTH: _Words(
        "bonus strength", "bonus strength", "reach {count} bonus strength", "reach {count} bonus strength"
    ),
    Measure.TECHNOLOGIES: _Words(
        "technology", "technologies", "unlock a technology", "unlock {count} technologies"
    ),
    Measure.FOCUS_DICE: _Words(
        "unlocked focus die", "unlocked focus dice", "unlock a focus die", "unlock {count} focus dice"
    ),
    Measure.TRADE_GOODS: _Words("trade good", "trade goods"),
    Measure.VOTES: _Words("vote", "votes"),
    Measure.SIDES_TIED: _Words(
        "war side tied", "war sides tied", "tie a side of a war", "tie {count} sides of wars"
    ),
    Measure.WARS_WON: _Words(
        "war won on both sides",
        "wars won on both sides",
        "win both sides of a war",
        "win both sides of {count} wars",
    ),
    Measure.WARS_LOST: _Words(
        "war lost on both sides",
        "wars lost on both sides",
        "lose both sides of a war",
        "lose both sides of {count} wars",
    ),
}


def amount(measure: Quantity, count: int) -> Message:
    """3 claimed systems."""
    match measure:
        case Measure():
            words = _WORDS[measure]
            return Sentence(f"{{count}} {words.one}", {"count": count}, None, f"{{count}} {words.many}")
        case Unlocked():
            return _on_sheet(amount(measure.measure, count), measure.sheet)
        case Showing(int(icons)):
            return say_count(
                "{count} focus die that shows {face}",
                "{count} focus dice that show {face}",
                count,
                face=_icons(icons),
            )
        case Showing(face):
            return say_count(
                "{count} black die that shows {face}", "{count} black dice that show {face}", count, face=face
            )
        case Held(asset) if asset in _ALSO_ON_SHEETS:
            return say_count(
                "{count} unspent {asset} asset", "{count} unspent {asset} assets", count, asset=asset
            )
        case Held() | Claimed():
            return _of_asset(counted(count, measure.asset), measure)
        case _:
            assert_never(measure)


def each(measure: Quantity) -> Message:
    """The noun that follows "for each"."""
    match measure:
        case Measure():
            return Sentence(_WORDS[measure].one, {}, "for each")
        case Unlocked():
            return _on_sheet(each(measure.measure), measure.sheet)
        case Showing(int(icons)):
            return say("focus die that shows {face}", face=_icons(icons))
        case Showing(face):
            return say("black die that shows {face}", face=face)
        case Held(Asset.STRENGTH) | Claimed(Asset.STRENGTH):
            return _of_asset(say_as("for each", "strength"), measure)
        case Held(asset) if asset in _ALSO_ON_SHEETS:
            return say("unspent {asset} asset", asset=asset)
        case Held() | Claimed():
            return _of_asset(message_for(measure.asset), measure)
        case _:
            assert_never(measure)


@message_for.register(Held | Claimed | Unlocked | Showing)
def many(measure: Quantity) -> Message:
    """The noun that follows "no" or "the most"."""
    match measure:
        case Measure():
            return Sentence(_WORDS[measure].many, {}, "the most")
        case Unlocked():
            return _on_sheet(many(measure.measure), measure.sheet)
        case Showing(int(icons)):
            return say("focus dice that show {face}", face=_icons(icons))
        case Showing(face):
            return say("black dice that show {face}", face=face)
        case Held(asset) if asset in _ALSO_ON_SHEETS:
            return say("unspent {asset} assets", asset=asset)
        case Held() | Claimed():
            return _of_asset(plural(measure.asset), measure)
        case _:
            assert_never(measure)


def is_mass(measure: Quantity) -> bool:
    """Whether English says "less" of it, not "fewer"."""
    word = measure.asset if isinstance(measure, Held | Claimed) else measure
    return isinstance(word, Resource) or word in ("population", "strength")


def _of_asset(things: Message, measure: Held | Claimed) -> Message:
    if isinstance(measure, Held):
        return things
    if measure.asset is Asset.VP:
        return _on_sheet(things, measure.sheet) if measure.sheet else things
    if measure.sheet:
        return say("{things} claimed on {sheet}", things=things, sheet=measure.sheet)
    return say("{things} claimed so far", things=things)


def _on_sheet(things: Message, sheet: SheetKind) -> Message:
    return say("{things} on {sheet}", things=things, sheet=sheet)


def _icons(count: int) -> Message:
    return say_count("{count} icon", "{count} icons", count)


def reach(measure: Quantity, count: int) -> Message | None:
    """Claim 3 systems. `None` for what is held rather than done."""
    match measure:
        case Measure() if (words := _WORDS[measure]).reach_one:
            return Sentence(words.reach_one, {"count": count}, None, words.reach_many)
        case Unlocked():
            return say("{deed} on {sheet}", deed=reach(measure.measure, count), sheet=measure.sheet)
        case Held(Asset.VP) | Claimed(Asset.VP):
            return say("score {points}", points=amount(measure, count))
        case Claimed(asset, None):
            return say("claim {assets} in all", assets=counted(count, asset))
        case Claimed(asset, sheet):
            return say("claim {assets} on {sheet}", assets=counted(count, asset), sheet=sheet)
    return None


def translatable() -> Iterator[Message]:
    """Every form of every measure, for the catalogues."""
    for measure in Measure:
        yield from filter(None, (amount(measure, 1), each(measure), many(measure), reach(measure, 1)))
