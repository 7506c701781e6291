"""Examples on the Industry sheet."""

import twinscribe as ts
from twinscribe.base.messages import listed, say
from twinscribe.base.vocabulary import COMMODITIES
from twinscribe.base.words import one
from twinscribe.reference.pictures import CHART
from twinscribe.reference.staging import ADA, NoExample, Scene, example, first, unaccepted
from twinscribe.text.facts import trade_good_icons, vote_icons


def destroy(t: Scene, cell: str, seat: int = ADA) -> ts.DestroyCell:
    return ts.DestroyCell(seat, cell, t.state.players[seat].industry.layout.destroy_cost[0])


def claim(t: Scene, cell: str) -> ts.ClaimCell:
    return ts.ClaimCell(ADA, cell, t.ada.industry.layout.claim_cost[0])


def beside_start(t: Scene, seat: int = ADA) -> str:
    layout = t.state.players[seat].industry.layout
    return first(layout.neighbours(layout.start), say("No cell touches the starting cell."))


def two_steps(t: Scene) -> tuple[str, str]:
    """A cell beside the start, with an asset if possible, and a neighbour of it that is further out."""
    layout = t.ada.industry.layout
    ring = sorted(layout.neighbours(layout.start), key=lambda cell: layout.asset_at(cell) is None)
    return first(
        ((near, far) for near in ring for far in layout.neighbours(near) if far not in (*ring, layout.start)),
        say("No cell is two steps from the start."),
    )


def _section(t: Scene) -> ts.Section:
    t.strategy("industry")
    return first(t.ada.industry.layout.sections, say("The sheet has no isolated section."))


def _next_box(t: Scene, row: ts.Asset) -> int:
    boxes = range(t.ada.industry.chart[row], len(t.ada.industry.layout.chart.row(row)))
    return first(boxes, say("The chart has no free box for {a_row}.", a_row=one(row))) + 1


@example("industry.exclusive")
def exclusive(t: Scene) -> None:
    t.strategy("industry")
    cell, _ = two_steps(t)
    t.show_marks(say("Ada destroys {cell}.", cell=cell), destroy(t, cell))
    t.expect(
        say("It is marked for good, and can never be claimed."),
        cell in t.ada.industry.destroyed - t.ada.industry.claimed,
    )
    t.settle()
    t.refuse(say("She tries to claim {cell} after all.", cell=cell), claim(t, cell))


@example("industry.destroy")
def destroy_cell(t: Scene) -> None:
    t.strategy("industry")
    near, far = two_steps(t)
    t.refuse(say("Before {near} is marked, she tries to destroy {far}.", near=near, far=far), destroy(t, far))
    t.mark(claim(t, near))
    story = say("Ada destroys {far}, next to the claimed cell {near}.", far=far, near=near)
    t.show_marks(story, destroy(t, far))
    t.expect(
        say("She gets nothing from it, but its neighbours may now be claimed."),
        far in t.ada.industry.destroyed,
        all(fact.source.kind != "cell" for fact in t.told(ts.AssetClaimed)),
    )


@example("industry.claim")
def claim_cell(t: Scene) -> None:
    t.strategy("industry")
    near, far = two_steps(t)
    icon = t.ada.industry.layout.asset_at(near)
    t.show_marks(say("Ada claims {near}, next to the destroyed starting cell.", near=near), claim(t, near))
    t.expect(
        say("She gets what it shows: {icon}.", icon=icon or say("nothing")),
        t.ada.industry.claimed == {near},
        icon is None or t.claimed(icon, "cell"),
    )
    t.settle()
    t.refuse(say("She tries {far} next, which touches only a claimed cell.", far=far), claim(t, far))


@example("industry.cost")
def cost(t: Scene) -> None:
    t.strategy("industry")
    layout, (near, far) = t.ada.industry.layout, two_steps(t)
    for other in unaccepted([layout.destroy_cost]):
        attempt = say("She offers {other} to destroy {near}.", other=other, near=near)
        t.refuse(attempt, ts.DestroyCell(ADA, near, other))
    marks = destroy(t, near), claim(t, far)
    t.show_marks(say("Ada destroys {near}, and then claims {far}.", near=near, far=far), *marks)
    result = say(
        "She pays one {pay} and one {other_pay}. "
        "On this side, destroying takes {destroy_cost} and claiming takes {claim_cost}.",
        pay=marks[0].pay,
        other_pay=marks[1].pay,
        destroy_cost=listed(layout.destroy_cost, "or"),
        claim_cost=listed(layout.claim_cost, "or"),
    )
    t.expect(
        result, t.told(ts.CellDestroyed)[0].pay is marks[0].pay, t.told(ts.CellClaimed)[0].pay is marks[1].pay
    )


@example("industry.start")
def start(t: Scene) -> None:
    t.strategy("industry")
    layout, cell = t.ada.industry.layout, beside_start(t)
    t.afford(destroy(t, cell))
    offered = {each.cell for each in ts.legal_actions(t.state, ADA) if isinstance(each, ts.DestroyCell)}
    x, y = layout.position(layout.start)
    places = {each: layout.position(each) for each in layout.cells if each != layout.start}
    ring = [each for each, (to_x, to_y) in places.items() if (to_x - x) ** 2 + (to_y - y) ** 2 < 1.1]
    t.show_marks(say("Ada makes her first mark, at {cell}.", cell=cell), destroy(t, cell))
    result = say(
        "Only {start} was destroyed, so she had the cells around it to choose from: {ring}.",
        start=layout.start,
        ring=listed(ring),
    )
    t.expect(result, t.ada_before.industry.destroyed == {layout.start}, offered == set(ring))
    t.settle()
    attempt = say("She tries to claim {start} itself.", start=layout.start)
    t.refuse(attempt, claim(t, layout.start), "industry.exclusive")


@example("industry.isolated")
def isolated(t: Scene) -> None:
    section = _section(t)
    cell = section.cells[0]
    t.refuse(say("She tries to claim {cell} with a resource.", cell=cell), claim(t, cell))
    t.give(section.specialty)
    story = say("Ada spends {a_specialty}.", a_specialty=one(section.specialty))
    t.show_marks(story, ts.ClaimSection(ADA, section.id))
    icons = [icon for cell in section.cells if (icon := t.ada.industry.layout.asset_at(cell))]
    t.expect(
        say("She claims the section's assets: {parts}.", parts=listed(icons)),
        section.id in t.ada.industry.sections,
        *(t.claimed(icon, "cell") for icon in icons),
    )


@example("industry.section")
def whole_section(t: Scene) -> None:
    section = _section(t)
    cell, action = section.cells[0], ts.ClaimSection(ADA, section.id)
    t.refuse(say("She tries to destroy {cell}.", cell=cell), destroy(t, cell))
    t.give(section.specialty, 2)
    t.show_marks(say("Ada has two of the {specialty}, and spends one.", specialty=section.specialty), action)
    t.expect(
        say("It claims {cells} together.", cells=listed(section.cells)),
        t.ada.industry.claimed == set(section.cells),
    )
    t.settle()
    t.refuse(say("She tries to spend the other on the same section."), action)


@example("industry.commodity")
def commodity(t: Scene) -> None:
    t.strategy("navigation")
    row = COMMODITIES[0]
    box = _next_box(t, row)
    t.show(say("While Navigation is active, Ada gains {a_row}.", a_row=one(row)), CHART)
    t.give(row)
    t.expect(
        say("It crosses box {box} of the red row at once.", box=box),
        t.told(ts.BoxCrossed)[0].box == box <= t.ada.industry.chart[row],
    )
    t.refuse(say("She tries to mark the grid too."), destroy(t, beside_start(t)), "strategy.active-sheet")


@example("industry.councilor")
def councilor(t: Scene) -> None:
    t.strategy("industry")
    box, had = _next_box(t, ts.Asset.COUNCILOR), t.ada.industry.vote_icons
    icons = t.ada.industry.layout.chart.votes[box - 1]
    t.show(say("Ada gains a councilor."), CHART)
    t.give("councilor")
    result = say(
        "It crosses box {box} and unlocks {icons}, which will pay at every Council.",
        box=box,
        icons=vote_icons(icons),
    )
    t.expect(result, t.told(ts.BoxCrossed)[0].vote_icons == icons, t.ada.industry.vote_icons >= had + icons)
    t.refuse(say("She tries to vote at once."), ts.Vote(ADA, "pass", 1), "round.turn")


@example("industry.row")
def chart_row(t: Scene) -> None:
    t.strategy("industry")
    sheet = t.ada.industry
    row, box, icon = first(
        (
            (row, box, icon)
            for row in COMMODITIES
            for box, icon in enumerate(sheet.layout.chart.row(row), 1)
            if icon and box > sheet.chart[row]
        ),
        say("No row of the chart has an asset."),
    )
    while t.ada.industry.chart[row] < box - 1:
        t.give(row)
    t.show(say("Ada gains {a_row}, for box {box} of its row.", a_row=one(row), box=box), CHART)
    t.give(row)
    t.expect(
        say("Every box before the row's {icon} is crossed, so she claims it.", icon=icon),
        t.claimed(icon, "chart"),
    )
    t.refuse(say("She asks for a trade good instead."), ts.ChooseAsset(ADA, "trade-good"), "round.choices")


@example("industry.column")
def column(t: Scene) -> None:
    t.strategy("industry")
    full = t.ada.industry.chart.columns
    icons = first(
        t.ada.industry.layout.chart.trade_goods[full:], say("The chart has no column left to fill.")
    )
    *others, last = sorted(COMMODITIES, key=lambda row: -t.ada.industry.chart[row])
    for row in others:
        t.give(row, full + 1 - t.ada.industry.chart[row])
    if t.ada.industry.chart[last] != full:
        raise NoExample(say("The chart's own assets fill its first column."))
    had = t.ada.industry.trade_good_icons
    t.show(say("Ada gains the {last} that column {full} lacks.", last=last, full=full + 1), CHART)
    t.give(last)
    t.expect(
        say("The column unlocks {icons}, which will pay at every Production.", icons=trade_good_icons(icons)),
        t.ada.industry.trade_good_icons == had + icons,
    )
    if not t.ada.trade_goods:
        attempt = say("She tries to spend the icon at once.")
        t.refuse(attempt, ts.SpendTradeGood(ADA, "material"), "asset.trade-good")
