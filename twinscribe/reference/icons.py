"""The key to the icons: what each is for, and where a pack prints it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import assert_never

import twinscribe as ts
from twinscribe.base.messages import Message, capital, name_of, say
from twinscribe.base.vocabulary import CHART_ROWS, grid_name
from twinscribe.base.words import one
from twinscribe.content.arguments import parts_of
from twinscribe.reference.catalogue import card_link
from twinscribe.reference.markdown import Page, slug
from twinscribe.reference.words import GLOSSARY, icon_name, term_for


def _printed(side: ts.Layout) -> Iterator[tuple[ts.Icon | None, object]]:
    """Every place of a side that can show an asset: what it shows, and its name."""
    match side:
        case ts.NavigationLayout():
            yield from ((system.asset, name_of(system)) for system in side.systems)
        case ts.ExpansionLayout():
            yield from ((line.asset, name_of(planet)) for planet in side.planets for line in planet.lines)
            yield from ((dock.asset, name_of(dock)) for dock in side.docks)
        case ts.IndustryLayout():
            yield from ((cell.asset, cell.id) for cell in side.grid)
            yield from ((icon, say("the chart")) for row in CHART_ROWS for icon in side.chart.row(row))
        case ts.WarfareLayout():
            yield from ((icon, grid_name(*node)) for node, icon in side.assets)
            for track in side.units:
                yield from (
                    (copy.asset, say("building {a_unit}", a_unit=one(track.unit))) for copy in track.copies
                )
            for number, war in enumerate(side.wars, 1):
                yield from (
                    (war.side(each).reward, say("winning war {number}", number=number)) for each in ts.Side
                )
        case _:
            assert_never(side)


def _places(page: Page, side: ts.Layout, asset: ts.Asset) -> str:
    """Where a side gives an asset, as a list with commas. It is empty if it does not."""
    places = (
        page.text(place)
        for icon, place in _printed(side)
        if icon and any(part.asset is asset and part.count > 0 for part in icon.parts)
    )
    return ", ".join(dict.fromkeys(places))


def _on_sides(page: Page, sides: Iterable[ts.Layout], asset: ts.Asset) -> list[str]:
    """For each side that gives an asset, a link to it and the places."""
    links = ((side, page.text(side.kind if side.shared else name_of(side))) for side in sides)
    return [
        f"{page.link(name, f'catalogue/{side.kind}.md', side.id)} ({places})"
        for side, name in links
        if (places := _places(page, side, asset))
    ]


def _on_shared_sides(page: Page, asset: ts.Asset) -> list[str]:
    return _on_sides(page, (page.pack.layouts(kind)[0] for kind in ts.SheetKind), asset)


def _gives(card: ts.Card, asset: ts.Asset) -> bool:
    """Whether any effect of a card can give an asset."""
    return any(
        (isinstance(part, ts.Gain) and part.asset is asset)
        or (isinstance(part, ts.Pick) and asset in part.options)
        for part in parts_of((card,))
    )


def write_needs(page: Page, assets: Iterable[str]) -> None:
    """Under a rule: a link to each asset that it takes, and where the shared sides give that."""
    lines = []
    for asset in map(ts.Asset, assets):
        link = f"{page.icons([asset])} {page.link(page.text(capital(asset)), 'icons.md', asset)}"
        places = ", ".join(_on_shared_sides(page, asset))
        lines.append(page.labelled(link, places) if places else link)
    if lines:
        page.paragraph(say("Where the shared sides give what this takes:"))
        page.bullets(lines)


def write_icons(page: Page) -> None:
    """The whole key, under the glossary's headings."""
    order = [icon for term in GLOSSARY for icon in term.icons if term_for(icon) is term]
    page.add(
        page.text(say("Every icon, what it is for and where to find it. Pick one to go to its entry.")),
        " ".join(page.link(page.icons([icon]), page.path, icon) for icon in order),
    )
    for heading, icons in groupby(order, lambda icon: term_for(icon).heading):
        page.heading(heading, f"about-{slug(heading.english)}")
        for icon in icons:
            term = term_for(icon)
            page.heading(capital(icon_name(icon, page.language)), icon, 3)
            meaning = page.prose(term.use) if term.use else page.text(term.means)
            page.add(f"{page.icons([icon])} {meaning}", page.text(term.found) if term.found else "")
            if icon in tuple(ts.Asset):
                _write_sources(page, ts.Asset(icon))
            elif not term.use:
                page.add(page.labelled(say("Rules"), ", ".join(map(page.rule, term.rules[:3]))))


def _write_sources(page: Page, asset: ts.Asset) -> None:
    pack = page.pack
    lists: list[tuple[Message, list[str]]] = [
        (say("It unlocks"), [card_link(page, card) for card in pack.technologies if card.specialty is asset]),
        (say("On the shared sides"), _on_shared_sides(page, asset)),
        (say("From cards"), [card_link(page, card) for card in pack.cards if _gives(card, asset)]),
    ]
    page.bullets(
        page.labelled(f"**{page.text(label)}**", ", ".join(parts)) for label, parts in lists if parts
    )
    unique = {kind: _on_sides(page, pack.layouts(kind)[1:], asset) for kind in ts.SheetKind}
    if any(unique.values()):
        page.fold(say("On the unique sides"))
        page.bullets(page.labelled(kind, ", ".join(parts)) for kind, parts in unique.items() if parts)
        page.unfold()
    elif not any(parts for _, parts in lists[1:]):
        page.paragraph(say("No side or card of this pack gives it."))
