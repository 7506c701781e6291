"""The name and the explanation of each icon, and of each spot and box of a sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

import twinscribe as ts
from twinscribe.base.messages import (
    Message,
    capital,
    joined,
    listed,
    name_of,
    named_after,
    say,
    say_as,
    say_count,
)
from twinscribe.base.vocabulary import COMMODITIES, FOCUS, SPECIALTIES, UNLOCKED_BY, grid_name
from twinscribe.base.words import counted


class Explanation(NamedTuple):
    """What something is called, what it does, and the id of the rule that says more."""

    name: object
    text: Message
    rule: str


def _meanings() -> Iterator[tuple[str, Explanation]]:
    for word, text, rule in _game_words():
        yield str(word), Explanation(capital(word), text, rule)
    yield from _other_icons().items()


def _game_words() -> Iterator[tuple[str, Message, str]]:
    for resource in ts.Resource:
        text = say("A resource from the event card or the dice. Spend it on a mark of your active sheet.")
        yield resource, text, "strategy.pay"
    text = say("Spend it on Expansion to unlock a planet or build a space dock.")
    yield ts.Asset.PLANET, text, "expansion.unlock"
    for specialty in SPECIALTIES:
        text = say("Spend it to unlock a technology, or to claim an isolated section, that shows this icon.")
        yield specialty, text, "technology.unlock"
    for focus in FOCUS.values():
        text = say("Spend it to unlock this focus die on your active sheet, for the rest of the game.")
        yield focus, text, "strategy.focus"
    yield ts.Asset.TRADE_GOOD, say("Spend it to buy one resource of your choice."), "asset.trade-good"
    yield ts.Asset.VOTE, say("Cast it at a council. Votes also break a tie for the win."), "council.ballot"
    yield ts.Asset.VP, say("Victory points. The highest total wins."), "score.winner"
    yield ts.Asset.POPULATION, say("Circles the next VP value of your population track."), "asset.population"
    for commodity in COMMODITIES:
        text = say("Crosses the next box of its row on your Industry chart. A full column pays trade goods.")
        yield commodity, text, "industry.commodity"
    text = say("Crosses the next councilor box on your Industry chart, for more votes at each council.")
    yield ts.Asset.COUNCILOR, text, "industry.councilor"
    yield ts.Asset.RELIC, say("Draws a relic, which gives VP and an ability."), "navigation.relic"
    yield ts.Asset.FACTION_ICON, say("Triggers your faction's icon ability."), "asset.faction"
    yield ts.Asset.STRENGTH, say("Adds to both of your sides in every later war."), "asset.strength"
    for unit in (ts.Unit.INFANTRY, ts.Unit.PDS, ts.Unit.CRUISER):
        text = say("A unit. Pay for it on Warfare and draw it on the war grid. Each node adds 1 strength.")
        yield unit, text, "warfare.build"
    for unit in (ts.Unit.DREADNOUGHT, ts.Unit.WAR_SUN):
        text = say("A large unit that starts locked. Claim this icon, then spend it on Warfare to unlock it.")
        yield unit, text, "warfare.locked"
    text = say("The sheet where you explore and claim systems, find relics and race to Mecatol Rex.")
    yield ts.SheetKind.NAVIGATION, text, "navigation.explore"
    text = say("The sheet where you unlock planets and cross their icons for assets and population.")
    yield ts.SheetKind.EXPANSION, text, "expansion.develop"
    text = say("The sheet where you destroy cells to claim their neighbours, for trade goods and votes.")
    yield ts.SheetKind.INDUSTRY, text, "industry.claim"
    text = say("The sheet where you build units and draw them on the war grid, to win wars.")
    yield ts.SheetKind.WARFARE, text, "warfare.build"


def _other_icons() -> dict[str, Explanation]:
    return {
        "strategy": Explanation(
            say_as("icon", "Strategy event"),
            say("Choose a sheet. Spend the card's resources on it, and then the dice."),
            "strategy.choose-sheet",
        ),
        "special": Explanation(
            say_as("kind of card", "Special event"),
            say("Every player does what the card says."),
            "round.special",
        ),
        "house-rule": Explanation(
            say_as("kind of card", "House rule"),
            say("A rule of this pack that applies to every player."),
            "setup.house-rules",
        ),
        "home": Explanation(
            say_as("icon", "Home system"),
            say("Your routes start here. It is explored from the start, and cannot be claimed."),
            "navigation.route",
        ),
        "mecatol": Explanation(
            say_as("heading", "Mecatol Rex"),
            say("Claim it for VP and votes. The sooner you get there, the more it gives."),
            "navigation.mecatol",
        ),
        "wormhole": Explanation(
            say_as("icon", "Wormhole"),
            say("Systems that show the same wormhole are joined, once you have a card that allows it."),
            "navigation.wormhole",
        ),
        "anomaly": Explanation(
            say_as("icon", "Anomaly"),
            say("No unit can cover this node, unless a card allows it."),
            "warfare.blocked",
        ),
        "dock": Explanation(
            say_as("icon", "Space dock"),
            say("Pay its whole cost, or spend 1 planet, to claim its asset."),
            "expansion.dock",
        ),
        "lock": Explanation(
            say_as("icon", "Locked"), say("This must be unlocked before you can use it."), "asset.spend"
        ),
        "technology": Explanation(
            say_as("icon", "Technology"),
            say("Pay its whole cost, or spend its specialty, to have its ability for the rest of the game."),
            "technology.unlock",
        ),
        "objective": Explanation(
            say_as("icon", "Objective"),
            say("A race for VP. The first to meet it score more than those who come later."),
            "objective.value",
        ),
        "speaker": Explanation(
            say_as("heading", "Speaker"),
            say("The player who turns the cards and rolls the dice."),
            "setup.speaker",
        ),
        "ai": Explanation(
            say_as("icon", "The AI"),
            say("The opponent of one or two players. The focus dice move it along its tracks."),
            "ai.tracks",
        ),
    }


MEANINGS: Final = dict(_meanings())
"""What each icon means, by its word, such as `trade-good`."""


Icons = Sequence[ts.Icon]


def assets(icons: Icons) -> Message:
    """Some icons in words, such as `2 VP and 1 vote`."""
    return listed(counted(icon.count, icon.asset) for icon in icons)


def price(costs: Iterable[Sequence[ts.Resource]]) -> Message:
    """A cost in words, such as `2 material and 1 research`, or `1 material or 1 research` for a choice."""
    tally = Counter(map(tuple, costs))
    return listed(listed([counted(count, each) for each in any_of], "or") for any_of, count in tally.items())


def _giving(text: Message, icons: Icons) -> Message:
    return joined([text, say("It gives {assets}.", assets=assets(icons))]) if icons else text


def system(side: ts.NavigationLayout, system: ts.System, icons: Icons) -> Explanation:
    name = name_of(system)
    if system.id == side.home:
        return MEANINGS["home"]._replace(name=name)
    explore, claim = price([side.explore_cost]), price([side.claim_cost])
    text = say("Explore it for {explore}, then claim it for {claim}.", explore=explore, claim=claim)
    texts = [_giving(text, icons)]
    if system.wormhole:
        texts.append(MEANINGS["wormhole"].text)
    if system.id == side.mecatol:
        return Explanation(name, joined([*texts, MEANINGS["mecatol"].text]), "navigation.mecatol")
    return Explanation(name, joined(texts), "navigation.explore")


def planet(planet: ts.Planet) -> Explanation:
    text = say("Spend 1 planet to unlock it. Then its icons can be crossed.")
    return Explanation(name_of(planet), text, "expansion.unlock")


def planet_icon(planet: ts.Planet, cell: str, any_of: Sequence[ts.Resource]) -> Explanation:
    text = say("Cross it for {price}, once its planet is unlocked.", price=price([any_of]))
    return Explanation(joined([name_of(planet), cell]), text, "expansion.develop")


def line(planet: ts.Planet, line: str, icons: Icons) -> Explanation:
    way, _, which = line.partition("-")
    if way == "row":
        name = say("{planet}, row {row}", planet=name_of(planet), row=which)
        text = say("Cross every icon of this row to claim {assets}.", assets=assets(icons))
    else:
        name = say("{planet}, column {column}", planet=name_of(planet), column=which)
        text = say("Cross every icon of this column to claim {assets}.", assets=assets(icons))
    return Explanation(name, text, "expansion.line")


def dock(dock: ts.Dock, costs: Iterable[Sequence[ts.Resource]], icons: Icons) -> Explanation:
    text = say("Build it for {price}, or with 1 planet.", price=price(costs))
    return Explanation(name_of(dock), _giving(text, icons), "expansion.dock")


def population(points: int) -> Explanation:
    text = say("Each population circles the next value. This one scores {points} VP.", points=points)
    return MEANINGS["population"]._replace(text=text)


def cell(side: ts.IndustryLayout, cell: str, icons: Icons, section: ts.Section | None) -> Explanation:
    if section:
        text: Message = say(
            "It is claimed with its whole section, for {price}.", price=counted(1, section.specialty)
        )
        return Explanation(cell, _giving(text, icons), "industry.isolated")
    if cell == side.start:
        return Explanation(cell, say("This cell starts destroyed."), "industry.start")
    text = say(
        "Destroy it for {destroy} next to any marked cell, or claim it for {claim} next to a destroyed one.",
        destroy=price([side.destroy_cost]),
        claim=price([side.claim_cost]),
    )
    if icons:
        text = joined([text, say("Claiming it gives {assets}.", assets=assets(icons))])
    return Explanation(cell, text, "industry.claim")


def section(section: ts.Section, icons: Icons) -> Explanation:
    text = say("Spend {price} to claim this whole section.", price=counted(1, section.specialty))
    return Explanation(named_after(section.id), _giving(text, icons), "industry.isolated")


def chart_box(row: ts.Asset, icons: Icons) -> Explanation:
    text = say("This box is crossed by {asset}, from the left.", asset=counted(1, row))
    return MEANINGS[row]._replace(text=_giving(text, icons))


def income(asset: str) -> Explanation:
    if asset == ts.Asset.VOTE:
        text = say("Each councilor unlocks the vote icons under its box. Each one pays at every Council.")
        return Explanation(say("at each Council"), text, "council.income")
    text = say("A full column unlocks the trade good icons under it. Each one pays at every Production.")
    return Explanation(say("at each Production"), text, "production.income")


def node(node: ts.Node, icons: Icons, *, is_anomaly: bool) -> Explanation:
    if is_anomaly:
        return MEANINGS["anomaly"]._replace(name=grid_name(*node))
    if icons:
        text = say("Cover it with a unit to claim {assets}.", assets=assets(icons))
        return Explanation(grid_name(*node), text, "warfare.asset")
    return Explanation(grid_name(*node), say("Cover it with a unit for 1 strength."), "war.strength")


def deployment_line() -> Explanation:
    text = say("Units are drawn above this line. It moves up one section at each war.")
    return Explanation(say("Deployment line"), text, "war.advance")


def war(number: int, side: ts.Side, reward: Icons, penalty: Icons) -> Explanation:
    name = say("War {war}, left", war=number) if side is ts.Side.LEFT else say("War {war}, right", war=number)
    text = say(
        "A win gives {reward}. A loss gives {penalty}.", reward=assets(reward), penalty=assets(penalty)
    )
    return Explanation(name, text, "war.result")


def unit(track: ts.UnitTrack) -> Explanation:
    text: Message = say_count(
        "Pay for its next copy, then draw it on the war grid. It covers {count} node.",
        "Pay for its next copy, then draw it on the war grid. It covers {count} nodes.",
        len(track.shape),
    )
    if track.unit in UNLOCKED_BY:
        unlock = say("Claim its icon on any sheet, and spend that here to unlock it.")
        return Explanation(capital(track.unit), joined([unlock, text]), "warfare.locked")
    return Explanation(capital(track.unit), text, "warfare.build")


def unit_copy(track: ts.UnitTrack, costs: Iterable[Sequence[ts.Resource]], icons: Icons) -> Explanation:
    text = _giving(say("This copy costs {price}.", price=price(costs)), icons)
    return Explanation(capital(track.unit), text, "warfare.payment")


def focus_die(resource: ts.Resource) -> Explanation:
    text = say(
        "Spend {price} to unlock it. Then you get what it shows whenever this sheet is active.",
        price=counted(1, FOCUS[resource]),
    )
    return Explanation(say("Focus die: {resource}", resource=resource), text, "strategy.focus")


def technology(card: ts.Technology, costs: Iterable[Sequence[ts.Resource]]) -> Explanation:
    how = say(
        "Unlock it for {price}, or with {specialty}.",
        price=price(costs),
        specialty=counted(1, card.specialty),
    )
    return Explanation(name_of(card), joined([how, card]), "technology.unlock")
