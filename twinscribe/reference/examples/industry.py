"""Examples on the Industry sheet."""

import twinscribe as ts
from twinscribe.phrases import counted, listed, noun
from twinscribe.reference.examples.scripts import example
from twinscribe.reference.staging import ADA, NoExample, Table, first

COMMODITIES = (ts.Asset.RED_COMMODITY, ts.Asset.GREEN_COMMODITY, ts.Asset.BLUE_COMMODITY)


def destroy(t: Table, cell: str, seat: int = ADA) -> ts.DestroyCell:
    return ts.DestroyCell(seat, cell, t.state.players[seat].industry.layout.destroy_cost[0])


def claim(t: Table, cell: str) -> ts.ClaimCell:
    return ts.ClaimCell(ADA, cell, t.ada.industry.layout.claim_cost[0])


def beside_start(t: Table, seat: int = ADA) -> str:
    layout = t.state.players[seat].industry.layout
    return first(layout.neighbours(layout.start), "No cell touches the starting cell.")


def two_steps(t: Table) -> tuple[str, str]:
    """A cell beside the start, with an asset if possible, and a neighbour of it that is further out."""
    layout = t.ada.industry.layout
    ring = sorted(layout.neighbours(layout.start), key=lambda cell: layout.asset_at(cell) is None)
    return first(
        ((near, far) for near in ring for far in layout.neighbours(near) if far not in (*ring, layout.start)),
        "No cell is two steps from the start.",
    )


def _section(t: Table) -> ts.Section:
    t.strategy("industry")
    return first(t.ada.industry.layout.sections, "The sheet has no isolated section.")


def _next_box(t: Table, row: ts.Asset) -> int:
    boxes = range(t.ada.industry.chart[row], len(t.ada.industry.layout.chart.row(row)))
    return first(boxes, f"The chart has no free box for a {noun(row)}.") + 1


@example("industry.exclusive")
def exclusive(t: Table) -> None:
    t.strategy("industry")
    cell, _ = two_steps(t)
    t.show_marks(f"Ada destroys {cell}.", "industry", destroy(t, cell))
    t.expect(
        "It is marked for good, and can never be claimed.",
        cell in t.ada.industry.destroyed - t.ada.industry.claimed,
    )
    t.settle()
    t.refuse(f"She tries to claim {cell} after all.", claim(t, cell), "industry.exclusive")


@example("industry.destroy")
def destroy_cell(t: Table) -> None:
    t.strategy("industry")
    near, far = two_steps(t)
    t.refuse(f"Before {near} is marked, she tries to destroy {far}.", destroy(t, far), "industry.destroy")
    t.mark(claim(t, near))
    t.show_marks(f"Ada destroys {far}, next to the claimed cell {near}.", "industry", destroy(t, far))
    t.expect(
        "She gets nothing from it, but its neighbours may now be claimed.",
        far in t.ada.industry.destroyed,
        all(fact.source.kind != "cell" for fact in t.told(ts.AssetClaimed)),
    )


@example("industry.claim")
def claim_cell(t: Table) -> None:
    t.strategy("industry")
    near, far = two_steps(t)
    icon = t.ada.industry.layout.asset_at(near)
    t.show_marks(f"Ada claims {near}, next to the destroyed starting cell.", "industry", claim(t, near))
    t.expect(
        f"She gets what it shows: {icon or 'nothing'}.",
        t.ada.industry.claimed == {near},
        icon is None or t.claimed(icon, "cell"),
    )
    t.settle()
    t.refuse(f"She tries {far} next, which touches only a claimed cell.", claim(t, far), "industry.claim")


@example("industry.cost")
def cost(t: Table) -> None:
    t.strategy("industry")
    layout, (near, far) = t.ada.industry.layout, two_steps(t)
    for other in [each for each in ts.Resource if each not in layout.destroy_cost][:1]:
        t.refuse(f"She offers {other} to destroy {near}.", ts.DestroyCell(ADA, near, other), "industry.cost")
    marks = destroy(t, near), claim(t, far)
    t.show_marks(f"Ada destroys {near}, and then claims {far}.", "industry", *marks)
    t.expect(
        f"She pays one {marks[0].pay} and one {marks[1].pay}. On this side, destroying takes "
        f"{listed(layout.destroy_cost, 'or')} and claiming takes {listed(layout.claim_cost, 'or')}.",
        t.told(ts.CellDestroyed)[0].pay is marks[0].pay,
        t.told(ts.CellClaimed)[0].pay is marks[1].pay,
    )


@example("industry.start")
def start(t: Table) -> None:
    t.strategy("industry")
    layout, cell = t.ada.industry.layout, beside_start(t)
    t.afford(destroy(t, cell))
    offered = {each.cell for each in ts.legal_actions(t.state, ADA) if isinstance(each, ts.DestroyCell)}
    x, y = layout.position(layout.start)
    places = {each: layout.position(each) for each in layout.cells if each != layout.start}
    ring = [each for each, (to_x, to_y) in places.items() if (to_x - x) ** 2 + (to_y - y) ** 2 < 1.1]
    t.show_marks(f"Ada makes her first mark, at {cell}.", "industry", destroy(t, cell))
    t.expect(
        f"Only {layout.start} was destroyed, so she had the {'squares' if layout.square else 'hexagons'} "
        f"round it to choose from: {listed(ring)}.",
        t.before.players[ADA].industry.destroyed == {layout.start},
        offered == set(ring),
    )
    t.settle()
    t.refuse(f"She tries to claim {layout.start} itself.", claim(t, layout.start), "industry.exclusive")


@example("industry.isolated")
def isolated(t: Table) -> None:
    section = _section(t)
    cell = section.cells[0]
    t.refuse(f"She tries to claim {cell} with a resource.", claim(t, cell), "industry.isolated")
    t.give(section.specialty)
    t.show_marks(f"Ada spends a {noun(section.specialty)}.", "industry", ts.ClaimSection(ADA, section.id))
    icons = [icon for cell in section.cells if (icon := t.ada.industry.layout.asset_at(cell))]
    t.expect(
        f"She claims the section's assets: {listed(map(str, icons))}.",
        section.id in t.ada.industry.sections,
        *(t.claimed(icon, "cell") for icon in icons),
    )


@example("industry.section")
def whole_section(t: Table) -> None:
    section = _section(t)
    cell, action = section.cells[0], ts.ClaimSection(ADA, section.id)
    t.refuse(f"She tries to destroy {cell}.", destroy(t, cell), "industry.section")
    t.give(section.specialty, 2)
    t.show_marks(f"Ada has two of the {noun(section.specialty)}, and spends one.", "industry", action)
    t.expect(f"It claims {listed(section.cells)} together.", t.ada.industry.claimed == set(section.cells))
    t.settle()
    t.refuse("She tries to spend the other on the same section.", action, "industry.section")


@example("industry.commodity")
def commodity(t: Table) -> None:
    t.strategy("navigation")
    row = COMMODITIES[0]
    box = _next_box(t, row)
    t.show(f"While Navigation is active, Ada gains a {noun(row)}.", "industry")
    t.give(row)
    t.expect(
        f"It crosses box {box} of the red row at once.",
        t.told(ts.BoxCrossed)[0].box == box <= t.ada.industry.chart[row],
    )
    t.refuse("She tries to mark the grid too.", destroy(t, beside_start(t)), "strategy.active-sheet")


@example("industry.councilor")
def councilor(t: Table) -> None:
    t.strategy("industry")
    box, had = _next_box(t, ts.Asset.COUNCILOR), t.ada.industry.vote_icons
    icons = t.ada.industry.layout.chart.votes[box - 1]
    t.show("Ada gains a councilor.", "industry")
    t.give("councilor")
    t.expect(
        f"It crosses box {box} and unlocks {counted(icons, 'vote icon')}, which will pay at every Council.",
        t.told(ts.BoxCrossed)[0].vote_icons == icons,
        t.ada.industry.vote_icons >= had + icons,
    )
    t.refuse("She tries to vote at once.", ts.Vote(ADA, "pass", 1), "round.turn")


@example("industry.row")
def chart_row(t: Table) -> None:
    t.strategy("industry")
    sheet = t.ada.industry
    row, box, icon = first(
        (
            (row, box, icon)
            for row in COMMODITIES
            for box, icon in enumerate(sheet.layout.chart.row(row), 1)
            if icon and box > sheet.chart[row]
        ),
        "No row of the chart has an asset.",
    )
    while t.ada.industry.chart[row] < box - 1:
        t.give(row)
    t.show(f"Ada gains a {noun(row)}, for box {box} of its row.", "industry")
    t.give(row)
    t.expect(f"Every box before the row's {icon} is crossed, so she claims it.", t.claimed(icon, "chart"))
    t.refuse("She asks for a trade good instead.", ts.ChooseAsset(ADA, "trade-good"), "round.choices")


@example("industry.column")
def column(t: Table) -> None:
    t.strategy("industry")
    full = t.ada.industry.chart.columns
    icons = first(t.ada.industry.layout.chart.trade_goods[full:], "The chart has no column left to fill.")
    *others, last = sorted(COMMODITIES, key=lambda row: -t.ada.industry.chart[row])
    for row in others:
        t.give(row, full + 1 - t.ada.industry.chart[row])
    if t.ada.industry.chart[last] != full:
        raise NoExample("The chart's own assets fill its first column.")
    had = t.ada.industry.trade_good_icons
    t.show(f"Ada gains the {noun(last)} that column {full + 1} lacks.", "industry")
    t.give(last)
    t.expect(
        f"The column unlocks {counted(icons, 'trade good icon')}, which will pay at every Production.",
        t.ada.industry.trade_good_icons == had + icons,
    )
    if not t.ada.trade_goods:
        t.refuse(
            "She tries to spend the icon at once.", ts.SpendTradeGood(ADA, "material"), "asset.trade-good"
        )
