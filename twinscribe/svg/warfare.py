"""The war grid of the Warfare sheet, with the stakes of each war beside it."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.phrases import noun
from twinscribe.svg import marks, units
from twinscribe.svg.canvas import WIDTH
from twinscribe.svg.page import Page, rectangle
from twinscribe.vocabulary import column_name, grid_name

_PITCH: Final = 32
_GUTTER: Final = 45  # On each side of the grid, for the stakes.
_STAKES_HEIGHT: Final = 93
_RULER: Final = 14


def draw(page: Page, sheet: ts.WarfareSheet, strengths: Sequence[int] = ()) -> None:
    """`strengths` are those of the left and right sides in the coming war, if known."""
    layout = sheet.layout
    page.legend(["Draw units from the line up, or next to your others"])
    room, width, height = WIDTH - 2 * _GUTTER, layout.width * _PITCH + _RULER, layout.height * _PITCH
    scale = min(1.5, room / width)
    shrink = max(0.7, min(1, height * scale / len(layout.wars) / _STAKES_HEIGHT))
    section = max(_STAKES_HEIGHT * shrink, height * scale / len(layout.wars))
    total = section * len(layout.wars)
    with (
        page.fitted(_GUTTER, page.y + (total - height * scale) / 2, width, room, largest=1.5),
        page.group(transform=f"translate({_RULER})"),
    ):
        _grid(page, sheet)
    for war, stakes in enumerate(layout.wars):
        top = page.y + total - (war + 1) * section
        for place, side in enumerate(ts.Side):
            x = (WIDTH + (width * scale + _GUTTER - 4) * (1 if place else -1)) / 2
            fought = sheet.wars[war].side(side) if war < len(sheet.wars) else None
            coming = strengths[place] if strengths and war == len(sheet.wars) else None
            with page.fitted(x - 18, top, 36, 36, shrink):
                _stakes(page, f"War {war + 1}, {side}", stakes.side(side), section / shrink, fought, coming)
    page.y += total + 18 * scale
    page.heading("Units")
    for track in layout.units:
        units.track(page, sheet, track)


def _grid(page: Page, sheet: ts.WarfareSheet) -> None:
    layout, theme = sheet.layout, page.theme
    width, height, section = layout.width * _PITCH, layout.height * _PITCH, layout.section_height * _PITCH
    line = height - sheet.deployment_line * _PITCH
    page.box(0, 0, width, height, theme.panel, rx=4, stroke=theme.line)
    if theme.starry and line:
        page.box(0, line - section, width, section, theme.cell, rx=0)
    if line < height:
        page.box(0, line, width, height - line, theme.sky, rx=0, opacity=0.8)
    mesh = [f"M{x} 0V{height}" for x in range(_PITCH, width, _PITCH)]
    mesh += [f"M0 {y}H{width}" for y in range(_PITCH, height, _PITCH)]
    page.stroke("".join(mesh), theme.line, 1, opacity=0.5)
    borders = "".join(f"M0 {y}H{width}" for y in range(section, height, section))
    page.stroke(f"{borders}M{width // 2} 0V{height}", theme.muted, 2)
    assets, covering = dict(layout.assets), {}
    for drawn in sheet.units:
        places = {node: _centre(layout, node) for node in drawn.nodes}
        with page.group(class_=f"unit {drawn.unit}"):
            units.shape(page, drawn.unit, places, _PITCH)
            for node in drawn.nodes:
                covering[node] = drawn.unit
                if node not in assets:
                    page.icon(drawn.unit, *places[node], 19)
    for row in range(layout.height):
        for column in range(layout.width):
            _node(page, sheet, (column, row), covering.get((column, row)))
    with page.group(pointer_events="none"):
        for row in range(layout.height):
            page.text(str(row + 1), -8, height - (row + 0.5) * _PITCH, 11, theme.muted, anchor="middle")
        for column in range(layout.width):
            page.text(
                column_name(column), (column + 0.5) * _PITCH, height + 12, 12, theme.muted, anchor="middle"
            )
        teeth = "".join(f"M{x - 5} {line}l5-6 5 6Z" for x in range(_PITCH, width, _PITCH) if line)
        page.add(
            "path",
            d=f"M0 {line}H{width}{teeth}",
            fill=page.accent,
            stroke=page.accent,
            stroke_width=4,
            class_="deployment-line",
        )


def _centre(layout: ts.WarfareLayout, node: ts.Node) -> tuple[float, float]:
    x, y = layout.position(node)
    return (x + 0.5) * _PITCH, (y + 0.5) * _PITCH


def _node(page: Page, sheet: ts.WarfareSheet, node: ts.Node, unit: ts.Unit | None) -> None:
    (x, y), icon = _centre(sheet.layout, node), sheet.layout.asset_at(node)
    anomaly, missed = node in sheet.layout.anomalies, node[1] < sheet.deployment_line and not unit
    title = ", ".join(filter(None, [grid_name(*node), str(icon or ""), noun(unit or "")]))
    area = rectangle(x - 15, y - 15, 30, 30, 6)
    with page.spot(node, title, area, "anomaly" * anomaly, "occupied" if unit else ""):
        if anomaly:
            page.icon("anomaly", x, y, 30)
        elif icon and missed:
            with page.group(opacity=marks.FADED):
                marks.asset(page, icon, x, y, 24)
        elif icon:
            marks.asset(page, icon, x, y, 21 if unit else 24)
            if unit:
                page.icon("tick", x + 10, y - 10, 12)


def _stakes(
    page: Page,
    name: str,
    stakes: ts.Stakes,
    height: float,
    fought: ts.WarSide | None,
    coming: int | None,
) -> None:
    """The reward over the penalty, and between them the two strengths."""
    x, y, theme = 18, height / 2, page.theme
    outcome = fought.outcome if fought else ""
    title = f"{name}: {stakes.reward} for a win, {stakes.penalty} for a loss"
    if fought:
        title += f"; {outcome}, {fought.strength} against {fought.opposing_strength}"
    with page.group(title, class_=f"war {outcome}".strip()):
        page.box(0, 1.5, 36, height - 3, theme.panel, stroke=None if coming is None else page.accent)
        for icon, result, word, up in (
            (stakes.reward, "won", "WIN", -1),
            (stakes.penalty, "lost", "LOSE", 1),
        ):
            with page.group(opacity=0.25 if fought and outcome != result else None):
                label = result.upper() if outcome == result else word
                page.text(
                    label, x, y + up * 38, 10, None if fought else theme.muted, anchor="middle", bold=True
                )
                marks.asset(page, icon, x, y + up * 20, 23)
                if outcome == result:
                    page.icon("tick", x + 13, y + up * 20 - 5, 13)
        if fought:
            sign = {"won": ">", "lost": "<", "tied": "="}[outcome]
            score = f"{fought.strength}{sign}{fought.opposing_strength}"
            page.text(score, x, y, min(14, 54 / len(score)), anchor="middle", bold=True)
        elif coming is not None:
            page.icon("strength", x - 9, y, 13)
            page.text(str(coming), x + 8, y, 14, anchor="middle", bold=True)
