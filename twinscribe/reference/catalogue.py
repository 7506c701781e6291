"""What a pack prints: its catalogue of sides and cards, and its own figures under the rules that need one."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, zip_longest
from typing import Final, TypeVar

import twinscribe as ts
from twinscribe import svg
from twinscribe.base.messages import Message, capital, joined, listed, name_of, named, say, say_count
from twinscribe.base.words import counted, one, roman
from twinscribe.display import box
from twinscribe.display.captions import CARD_KINDS
from twinscribe.display.wording import wording
from twinscribe.reference.markdown import Book, Page, slug, text

C = TypeVar("C", bound=ts.Card)

_PAGES: Final = {
    ts.Technology: "technologies",
    ts.Faction: "factions",
    ts.Relic: "relics",
    ts.Agenda: "agendas",
    ts.Objective: "objectives",
    ts.HouseRule: "house-rules",
}


def page_of(card: ts.Card) -> str:
    """The page that lists a card. Its anchor there is its id."""
    return f"catalogue/{_PAGES.get(type(card), 'events')}.md"


def card_link(page: Page, card: ts.Card) -> str:
    return page.link(page.text(name_of(card)), page_of(card), card.id)


def side_picture(page: Page, side: ts.Layout) -> str:
    description = say("A blank {sheet} sheet: {side}", sheet=side.kind, side=name_of(side))
    return page.picture(
        f"side-{side.id}", svg.layout(side, paper=False, language=page.language, pack=page.pack), description
    )


def write_catalogue(book: Book) -> list[Page]:
    """Write its pages, and give them in reading order."""
    pack, pages = book.pack, []

    def start(name: str, title: Message, intro: Message) -> Page:
        pages.append(page := Page(book, f"catalogue/{name}.md", title))
        page.add(page.prose(intro))
        return page

    for kind in ts.SheetKind:
        intro = say(
            "The sides that can be dealt ([setup.sheets]). See [how to play them](../{kind}.md).",
            kind=kind.value,
        )
        _sides(start(kind, say("{sheet} sheets", sheet=kind), intro), pack.layouts(kind))
    page = start(
        "technologies", say("Technologies"), say("Each is printed on a sheet ([technology.unlock]).")
    )
    _grouped(page, _by_sheet(pack.technologies), lambda card: card.sheet)
    page = start(
        "factions", say("Factions"), say("Each player keeps one ([setup.factions], [asset.faction]).")
    )
    _grouped(page, _by_name(page, pack.factions))
    page = start("relics", say("Relics"), say("A relic asset draws one ([navigation.relic])."))
    _grouped(page, _by_name(page, pack.relics))
    page = start(
        "agendas", say("Agendas"), say("Every player resolves the outcome that wins ([council.outcome]).")
    )
    _grouped(page, sorted(pack.agendas, key=lambda card: card.stage), lambda card: _stage(card.stage))
    page = start("objectives", say("Objectives"), say("A game has one for each sheet ([objective.value])."))
    _grouped(page, _by_sheet(pack.objectives), lambda card: card.sheet)
    page = start("events", say("Events"), say("Each round starts with one ([setup.events], [round.reveal])."))
    _events(page)
    if pack.house_rules:
        page = start("house-rules", say("House rules"), say("Every player has these from the start."))
        _grouped(page, pack.house_rules)
    _tracks(start("ai", say("The AI's tracks"), say("The focus dice move the AI along these ([ai.tracks]).")))
    return pages


S = TypeVar("S", ts.Technology, ts.Objective)


def _by_sheet(cards: Sequence[S]) -> list[S]:
    return [card for kind in ts.SheetKind for card in cards if card.sheet is kind]


def _by_name(page: Page, cards: Iterable[C]) -> list[C]:
    return sorted(cards, key=lambda card: page.words(name_of(card)))


def _stage(stage: int) -> Message:
    return say("Stage {stage}", stage=roman(stage))


def _sides(page: Page, sides: Sequence[ts.Layout]) -> None:
    for side in sides:
        page.heading(name_of(side), side.id)
        kind = (
            say("Shared side, `{id}`.", id=side.id)
            if side.shared
            else say("Unique side, `{id}`.", id=side.id)
        )
        description = page.text(named(side.description)) if side.description else ""
        page.add(f"{page.prose(kind)} {description}".strip(), side_picture(page, side))


def _group_heading(page: Page, title: object) -> None:
    """Its anchor is the same in every language, and cannot be a card's id."""
    page.heading(title, f"group_{slug(str(title))}")


def _grouped(page: Page, cards: Sequence[C], group_of: Callable[[C], object] = lambda _: "") -> None:
    if not cards:
        page.paragraph(say("This pack has none."))
    for group, members in groupby(cards, group_of):
        if group:
            _group_heading(page, group)
        for card in members:
            page.heading(name_of(card), card.id, 3 if group else 2)
            if isinstance(card, ts.Technology):
                page.add(page.words(_cost(page, card)))
            page.bullets(
                text(part) for part in box.card(card, wording(page.language, page.pack))["paragraphs"] if part
            )
            page.add(page.prose(say("Id: `{id}`", id=card.id)))


def _cost(page: Page, card: ts.Technology) -> Message:
    return say(
        "Costs {icons}, or {icon} {specialty}.",
        icons=" ".join("/".join(page.icons([each]) for each in accepted) for accepted in card.accepts),
        icon=page.icons([card.specialty]),
        specialty=page.link(page.text(one(card.specialty)), "icons.md", card.specialty),
    )


def _events(page: Page) -> None:
    for stage, events in groupby(
        sorted(page.pack.events, key=lambda each: each.stage), lambda each: each.stage
    ):
        _group_heading(page, _stage(stage))
        for event in events:
            page.heading(name_of(event), event.id, 3)
            icons = page.icons(event.resources) if isinstance(event, ts.StrategyEvent) else ""
            about = f"{page.text(_kind_of(event))}, {page.text(event.colour)}, `{event.id}`"
            page.add(f"{icons} {page.text(event)} ({about})".strip())


def _kind_of(event: ts.Event) -> Message:
    """Strategy, War and so on."""
    return CARD_KINDS[box.kind_of(event)]


def _tracks(page: Page) -> None:
    for tracks in page.pack.ai:
        page.heading(capital(tracks.difficulty), tracks.difficulty)
        page.paragraph(say("A solo player needs {target} VP to win.", target=tracks.target))
        rows = zip_longest(*map(tracks.track, ts.Resource))
        page.table(
            (page.text(say("box")), *(f"{page.icons([each])} {page.text(each)}" for each in ts.Resource)),
            ((number, *(page.text(_box(box)) for box in boxes)) for number, boxes in enumerate(rows, 1)),
        )


def _box(box: ts.AiBox | None) -> Message:
    if box is None:
        return say("(ended)")
    gains: list[object] = [
        counted(count, word) for word, count in (("strength", box.strength), ("vote", box.votes)) if count
    ]
    if box.goal:
        gains.append(
            "Mecatol Rex" if box.goal == "mecatol" else say("{sheet} objective", sheet=ts.SheetKind(box.goal))
        )
    return joined(gains, ", ")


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
            page.paragraph(seats)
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
            page.paragraph(say("In this pack, they score 1 VP for every {rate}.", rate=rate))
        case "score.trade-goods":
            page.paragraph(say("In this pack, they score nothing."))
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
        page.words(_kind_of(each))
        for each in page.pack.events
        if (each.stage, each.colour) == (stage, colour)
    ]
    names = listed(f"{count} {kind}" for kind, count in Counter(kinds).items())
    return names if len(kinds) == rounds else say("{number} from {cards}", number=rounds, cards=names)
