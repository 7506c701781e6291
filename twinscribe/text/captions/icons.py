"""What each icon means."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from twinscribe.base.messages import Message, capital, say, say_as
from twinscribe.base.vocabulary import COMMODITIES, FOCUS, SPECIALTIES, Asset, Resource, SheetKind, Unit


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
    for resource in Resource:
        text = say("A resource from the event card or the dice. Spend it on a mark of your active sheet.")
        yield resource, text, "strategy.pay"
    yield (
        Asset.PLANET,
        say("Spend it on Expansion to unlock a planet or build a space dock."),
        "expansion.unlock",
    )
    for specialty in SPECIALTIES:
        text = say("Spend it to unlock a technology, or to claim an isolated section, that shows this icon.")
        yield specialty, text, "technology.unlock"
    for focus in FOCUS.values():
        text = say("Spend it to unlock this focus die on your active sheet, for the rest of the game.")
        yield focus, text, "strategy.focus"
    yield Asset.TRADE_GOOD, say("Spend it to buy one resource of your choice."), "asset.trade-good"
    yield Asset.VOTE, say("Cast it at a council. Votes also break a tie for the win."), "council.ballot"
    yield Asset.VP, say("Victory points. The highest total wins."), "score.winner"
    yield Asset.POPULATION, say("Circles the next VP value of your population track."), "asset.population"
    for commodity in COMMODITIES:
        text = say("Crosses the next box of its row on your Industry chart. A full column pays trade goods.")
        yield commodity, text, "industry.commodity"
    text = say("Crosses the next councilor box on your Industry chart, for more votes at each council.")
    yield Asset.COUNCILOR, text, "industry.councilor"
    yield Asset.RELIC, say("Draws a relic, which gives VP and an ability."), "navigation.relic"
    yield Asset.FACTION_ICON, say("Triggers your faction's icon ability."), "asset.faction"
    yield Asset.STRENGTH, say("Adds to both of your sides in every later war."), "asset.strength"
    for unit in (Unit.INFANTRY, Unit.PDS, Unit.CRUISER):
        text = say("A unit. Pay for it on Warfare and draw it on the war grid. Each node adds 1 strength.")
        yield unit, text, "warfare.build"
    for unit in (Unit.DREADNOUGHT, Unit.WAR_SUN):
        text = say("A large unit that starts locked. Claim this icon, then spend it on Warfare to unlock it.")
        yield unit, text, "warfare.locked"
    text = say("The sheet where you explore and claim systems, find relics and race to Mecatol Rex.")
    yield SheetKind.NAVIGATION, text, "navigation.explore"
    text = say("The sheet where you unlock planets and cross their icons for assets and population.")
    yield SheetKind.EXPANSION, text, "expansion.develop"
    text = say("The sheet where you destroy cells to claim their neighbours, for trade goods and votes.")
    yield SheetKind.INDUSTRY, text, "industry.claim"
    text = say("The sheet where you build units and draw them on the war grid, to win wars.")
    yield SheetKind.WARFARE, text, "warfare.build"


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
"""By the icon's word."""
