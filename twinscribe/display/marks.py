"""What a player has drawn on a sheet, under the ids that its layout gives to spots and boxes."""

from collections.abc import Iterable, Sequence
from typing import Final, assert_never

import twinscribe as ts
from twinscribe.base.vocabulary import CHART_ROWS, FOCUS
from twinscribe.display import shapes

_SIDES: Final = tuple(ts.Side)
_COMPARISON: Final = {"won": ">", "lost": "<", "tied": "="}
_STAKES: Final = {"won": ("claimed", "missed"), "lost": ("missed", "claimed"), "tied": ("missed", "missed")}


def marks_on(sheet: ts.Sheet, points: int = 0, strengths: Sequence[int] = ()) -> shapes.Sheet:
    """A sheet's marks. `strengths` are the left and right strengths in the coming war, if known."""
    drawn: shapes.Sheet = {
        "layout": sheet.layout.id,
        "points": points,
        "marks": {},
        "boxes": {},
        "paid": {},
        "notes": {},
        "routes": [],
        "units": [],
    }
    match sheet:
        case ts.NavigationSheet():
            _navigation(drawn, sheet)
        case ts.ExpansionSheet():
            _expansion(drawn, sheet)
        case ts.IndustrySheet():
            _industry(drawn, sheet)
        case ts.WarfareSheet():
            _units(drawn, sheet)
            _wars(drawn, sheet, strengths)
        case _:
            assert_never(sheet)
    _upgrades(drawn, sheet)
    return drawn


def _mark(marks: dict[str, list[str]], names: Iterable[str], word: str) -> None:
    for name in sorted(names):  # Sets have another order in each process.
        marks[name] = [word]


def _pay(drawn: shapes.Sheet, name: str, crossed: Sequence[bool]) -> None:
    if True in crossed:
        drawn["paid"][name] = [place for place, is_crossed in enumerate(crossed) if is_crossed]


def _upgrades(drawn: shapes.Sheet, sheet: ts.Sheet) -> None:
    unlocked = sheet.technologies
    _mark(drawn["marks"], [*unlocked, *(str(FOCUS[resource]) for resource in sheet.focus)], "unlocked")
    for technology in sheet.layout.technologies:
        crossed = sheet.researched_icons(technology.id)
        # The last cost is the specialty, which unlocked it if the others did not.
        _pay(drawn, technology.id, [*crossed, technology.id in unlocked and False in crossed])


def _navigation(drawn: shapes.Sheet, sheet: ts.NavigationSheet) -> None:
    _mark(drawn["marks"], sheet.explored, "explored")
    _mark(drawn["marks"], sheet.claimed, "claimed")
    drawn["routes"] = list(map(list, sheet.routes))


def _expansion(drawn: shapes.Sheet, sheet: ts.ExpansionSheet) -> None:
    marks, crossed = drawn["marks"], sorted(map(",".join, sheet.crossed))
    _mark(marks, sheet.unlocked, "unlocked")
    _mark(marks, crossed, "crossed")
    _mark(marks, map(",".join, sheet.lines), "claimed")
    _mark(marks, sheet.docks, "built")
    drawn["paid"] = {name: [0] for name in crossed}
    for dock in sheet.layout.docks:
        _pay(drawn, dock.id, sheet.paid(dock.id))
    drawn["boxes"] = {f"population-{number + 1}": ["claimed"] for number in range(sheet.population)}


def _industry(drawn: shapes.Sheet, sheet: ts.IndustrySheet) -> None:
    printed, chart = sheet.layout.chart, sheet.chart
    _mark(drawn["marks"], sheet.destroyed, "destroyed")
    _mark(drawn["marks"], sheet.claimed | sheet.sections, "claimed")
    boxes = {f"{row!s}-{number + 1}": ["crossed"] for row in CHART_ROWS for number in range(chart[row])}
    for asset, unlocked in (
        ("trade-good", (printed.free_trade_goods, *printed.trade_goods[: chart.columns])),
        ("vote", (printed.free_votes, *printed.votes[: chart.councilors])),
    ):
        boxes |= {f"{asset}-{column}": ["claimed"] for column, count in enumerate(unlocked) if count}
    drawn["boxes"] = boxes
    drawn["notes"] = {"trade-good-income": str(sheet.trade_good_icons), "vote-income": str(sheet.vote_icons)}


def _units(drawn: shapes.Sheet, sheet: ts.WarfareSheet) -> None:
    marks, line = drawn["marks"], sheet.deployment_line
    for (column, row), _ in sheet.layout.assets:
        if row < line:
            marks[f"{column},{row}"] = ["missed"]  # Unless a unit covers it, below.
    for unit in sheet.units:
        nodes = [f"{column},{row}" for column, row in unit.nodes]
        drawn["units"].append({"icon": str(unit.unit), "spots": nodes})
        _mark(marks, nodes, "occupied")
    _mark(marks, map(str, sheet.unlocked), "unlocked")
    for track in sheet.layout.units:
        for number, crossed in enumerate(sheet.paid(track.unit), 1):
            name = f"{track.unit!s}-{number}"
            _pay(drawn, name, crossed)
            if False in crossed:  # Copies are paid for in order, so the later ones are blank.
                if not sheet.is_locked(track.unit) or "locked-units" in sheet.permits:
                    drawn["boxes"][name] = ["next"]
                break
            drawn["boxes"][name] = ["built"]


def _wars(drawn: shapes.Sheet, sheet: ts.WarfareSheet, strengths: Sequence[int]) -> None:
    boxes, notes, fought = drawn["boxes"], drawn["notes"], len(sheet.wars)
    for number, war in enumerate(sheet.wars, 1):
        boxes[f"front-{number}"] = ["fought"]
        for side, result in (("left", war.left), ("right", war.right)):
            name, outcome = f"war-{number}-{side}", str(result.outcome)
            boxes[name] = [outcome]
            boxes[f"{name}-win"], boxes[f"{name}-lose"] = [_STAKES[outcome][0]], [_STAKES[outcome][1]]
            notes[name] = f"{result.strength}{_COMPARISON[outcome]}{result.opposing_strength}"
    boxes[f"deployment-line-{fought}"] = ["current"]
    if fought < len(sheet.layout.wars):
        boxes[f"front-{fought + 1}"] = ["coming"]
        for side, strength in zip(_SIDES, strengths, strict=False):
            name = f"war-{fought + 1}-{side}"
            boxes[name], notes[name] = ["coming"], str(strength)
