"""The catalogue: everything that is printed in a pack."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

import twinscribe as ts
from twinscribe import svg
from twinscribe.phrases import capital, counted, one, roman
from twinscribe.reference.figures import kind_of
from twinscribe.reference.markdown import Files, Page, text
from twinscribe.svg.cards import paragraphs_of


def side_picture(page: Page, side: ts.Layout) -> str:
    description = f"A blank {side.kind.title()} sheet: {side.name}"
    return page.picture(f"side-{side.id}", svg.layout(side, paper=False), description)


def write_catalogue(files: Files, pack: ts.Pack) -> None:
    def start(name: str, title: str, intro: str) -> Page:
        page = Page(files, f"catalogue/{name}.md", title)
        page.add(page.prose(intro))
        return page

    for kind in ts.SheetKind:
        intro = f"The sides that can be dealt ([setup.sheets]). See [how to play them](../{kind}.md)."
        _sides(start(kind, f"{kind.title()} sheets", intro), pack.layouts(kind))
    page = start("technologies", "Technologies", "Each is printed on a sheet ([technology.unlock]).")
    _grouped(
        page,
        [(kind.title(), card) for kind in ts.SheetKind for card in pack.technologies if card.sheet is kind],
    )
    page = start("factions", "Factions", "Each player keeps one ([setup.factions], [asset.faction]).")
    _grouped(page, [("", card) for card in sorted(pack.factions, key=lambda card: card.name)])
    page = start("relics", "Relics", "A relic asset draws one ([navigation.relic]).")
    _grouped(page, [("", card) for card in sorted(pack.relics, key=lambda card: card.name)])
    page = start("agendas", "Agendas", "Every player resolves the outcome that wins ([council.outcome]).")
    _grouped(
        page, [(f"Stage {roman(card.stage)}", card) for card in sorted(pack.agendas, key=lambda c: c.stage)]
    )
    page = start("objectives", "Objectives", "A game has one for each sheet ([objective.value]).")
    _grouped(
        page,
        [(kind.title(), card) for kind in ts.SheetKind for card in pack.objectives if card.sheet is kind],
    )
    _events(start("events", "Events", "Each round starts with one ([setup.events], [round.reveal])."), pack)
    _tracks(start("ai", "The AI's tracks", "The focus dice move the AI along these ([ai.tracks])."), pack)


def _sides(page: Page, sides: Sequence[ts.Layout]) -> None:
    for side in sides:
        page.heading(text(side.name), side.id)
        page.add(
            f"{'Shared' if side.shared else 'Unique'} side, `{side.id}`. {text(side.description)}".strip()
        )
        page.add(side_picture(page, side))


def _grouped(page: Page, cards: Sequence[tuple[str, ts.Card]]) -> None:
    if not cards:
        page.add("This pack has none.")
    for group, members in groupby(cards, lambda pair: pair[0]):
        page.add(group and f"## {group}")
        for _, card in members:
            page.heading(text(card.name), card.id, 3 if group else 2)
            _card(page, card)


def _card(page: Page, card: ts.Card) -> None:
    if isinstance(card, ts.Technology):
        page.add(
            f"Costs {page.icons(['research'])} {counted(card.cost, 'research')}, "
            f"or {page.icons([card.specialty])} {one(card.specialty)}."
        )
    page.bullets(text(part) for part in paragraphs_of(card) if part)
    page.add(f"Id: `{card.id}`")


def _events(page: Page, pack: ts.Pack) -> None:
    for stage, events in groupby(sorted(pack.events, key=lambda each: each.stage), lambda each: each.stage):
        page.add(f"## Stage {roman(stage)}")
        page.bullets(_event(page, event) for event in events)


def _event(page: Page, event: ts.Event) -> str:
    icons = f" {page.icons(event.resources)}" if isinstance(event, ts.StrategyEvent) else ""
    kind = "" if kind_of(event) in event.name else f"{kind_of(event)}, "
    name = f'<a id="{event.id}"></a>**{text(event.name)}**'
    return f"{name}{icons} ({kind}{event.colour}, `{event.id}`). {text(event.text)}"


def _tracks(page: Page, pack: ts.Pack) -> None:
    for tracks in pack.ai:
        page.add(f"## {capital(tracks.difficulty)}", f"A solo player needs {tracks.target} VP to win.")
        rows = zip_longest(*map(tracks.track, ts.Resource))
        page.table(
            ("box", *(f"{page.icons([resource])} {resource}" for resource in ts.Resource)),
            ((number, *map(_box, boxes)) for number, boxes in enumerate(rows, 1)),
        )


def _box(box: ts.AiBox | None) -> str:
    if box is None:
        return "(ended)"
    gains = [
        counted(count, word) for word, count in (("strength", box.strength), ("vote", box.votes)) if count
    ]
    if box.goal:
        gains.append("Mecatol Rex" if box.goal == "mecatol" else f"{box.goal.title()} objective")
    return ", ".join(gains)
