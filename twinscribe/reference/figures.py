"""What a pack makes of the rules that leave a figure or a card to it."""

from collections import Counter
from itertools import groupby
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import Message, listed, say, say_count
from twinscribe.base.words import roman
from twinscribe.reference.catalogue import kind_of
from twinscribe.reference.markdown import Page

_RELICS: Final = say("See this pack's [relics](catalogue/relics.md).")
_CATALOGUES: Final = {
    "setup.factions": say("See this pack's [factions](catalogue/factions.md)."),
    "setup.agendas": say("See this pack's [agendas](catalogue/agendas.md)."),
    "setup.objectives": say("See this pack's [objectives](catalogue/objectives.md)."),
    "setup.relics": _RELICS,
    "technology.unlock": say("See this pack's [technologies](catalogue/technologies.md)."),
    "navigation.relic": _RELICS,
    "ai.tracks": say("See this pack's [tracks](catalogue/ai.md)."),
}


def write_figures(page: Page, rule: str) -> None:
    pack = page.pack
    match rule:
        case "setup.players":
            seats = say_count(
                "This pack seats {count} player.", "This pack seats up to {count} players.", pack.max_players
            )
            page.add(page.text(seats))
        case "setup.events":
            _deck(page)
        case "strategy.roll":
            faces = say(
                "In this pack, the faces of a black die are {icons}. "
                "Those of a focus die show {numbers} of its resource.",
                icons=page.icons(pack.dice.black),
                numbers=listed(pack.dice.focus),
            )
            page.add(page.words(faces))
        case "navigation.mecatol":
            rows = ((number, line.points, line.votes) for number, line in enumerate(pack.mecatol, 1))
            page.table([page.text(each) for each in (say("line"), ts.Asset.VP, say("votes"))], rows)
        case "score.trade-goods" if rate := pack.trade_goods_per_vp:
            page.add(page.text(say("In this pack, they score 1 VP for every {rate}.", rate=rate)))
        case "score.trade-goods":
            page.add(page.text(say("In this pack, they score nothing.")))
        case "ai.solo":
            head = [page.text(say("difficulty")), page.text(say("target VP"))]
            page.table(head, ((page.text(each.difficulty), each.target) for each in pack.ai))
        case _ if rule in _CATALOGUES:
            page.add(page.prose(_CATALOGUES[rule]))


def _deck(page: Page) -> None:
    pack, rows = page.pack, []
    for stage, slots in groupby(pack.deck, lambda slot: slot[0]):
        rounds = Counter(colour for _, colour in slots)
        piles = (_pile(page, stage, colour, rounds[colour]) for colour in ts.Colour)
        rows.append((roman(stage), rounds.total(), *map(page.text, piles)))
    length = say_count(
        "This pack's [events](catalogue/events.md) make {count} round.",
        "This pack's [events](catalogue/events.md) make {count} rounds.",
        len(pack.deck),
    )
    page.add(page.prose(length))
    head = (say("stage"), say("rounds"), say("blue cards"), say("black cards"))
    page.table([page.text(each) for each in head], rows)


def _pile(page: Page, stage: int, colour: ts.Colour, rounds: int) -> Message:
    """The kinds of event of one stage and colour, and how many are played if that is not all."""
    kinds = [
        page.words(kind_of(each)) for each in page.pack.events if (each.stage, each.colour) == (stage, colour)
    ]
    names = listed(f"{count} {kind}" for kind, count in Counter(kinds).items())
    return names if len(kinds) == rounds else say("{number} from {cards}", number=rounds, cards=names)
