"""What a pack makes of the rules that leave a figure or a card to it."""

from collections import Counter
from itertools import groupby
from typing import Final

import twinscribe as ts
from twinscribe.phrases import counted, listed, roman
from twinscribe.reference.markdown import Page

_CATALOGUES: Final = {
    "setup.factions": "factions",
    "setup.agendas": "agendas",
    "setup.objectives": "objectives",
    "setup.relics": "relics",
    "technology.unlock": "technologies",
    "navigation.relic": "relics",
}


def kind_of(event: ts.Event) -> str:
    return type(event).__name__.removesuffix("Event")


def write_figures(page: Page, rule: str, pack: ts.Pack) -> None:
    match rule:
        case "setup.players":
            page.add(f"This pack seats up to {counted(pack.max_players, 'player')}.")
        case "setup.events":
            _deck(page, pack)
        case "strategy.roll":
            page.add(
                f"In this pack, the faces of a black die are {page.icons(pack.dice.black)}. Those of a focus "
                f"die show {listed(map(str, pack.dice.focus))} of its resource."
            )
        case "navigation.mecatol":
            rows = ((number, line.points, line.votes) for number, line in enumerate(pack.mecatol, 1))
            page.table(("line", "VP", "votes"), rows)
        case "score.trade-goods":
            rate = pack.trade_goods_per_vp
            page.add(f"In this pack, they score {f'1 VP for every {rate}' if rate else 'nothing'}.")
        case "ai.tracks":
            page.add(f"See this pack's {page.link('tracks', 'catalogue/ai.md')}.")
        case "ai.solo":
            page.table(("difficulty", "target VP"), ((each.difficulty, each.target) for each in pack.ai))
        case _ if deck := _CATALOGUES.get(rule):
            page.add(f"See this pack's {page.link(deck, f'catalogue/{deck}.md')}.")


def _deck(page: Page, pack: ts.Pack) -> None:
    rows = []
    for stage, slots in groupby(pack.deck, lambda slot: slot[0]):
        piles = []
        rounds = Counter(colour for _, colour in slots)
        for colour in ts.Colour:
            kinds = [kind_of(each) for each in pack.events if (each.stage, each.colour) == (stage, colour)]
            names = listed(f"{count} {kind}" for kind, count in Counter(kinds).items())
            piles.append(names if len(kinds) == rounds[colour] else f"{rounds[colour]} from {names}")
        rows.append((roman(stage), rounds.total(), *piles))
    events = page.link("events", "catalogue/events.md")
    page.add(f"This pack's {events} make {counted(len(pack.deck), 'round')}.")
    page.table(("stage", "rounds", *(f"{colour} cards" for colour in ts.Colour)), rows)
