"""Examples on the Expansion sheet."""

import twinscribe as ts
from twinscribe.base.messages import name_of, say
from twinscribe.base.words import tallied
from twinscribe.reference.staging import ADA, Scene, example, first, unaccepted


def _develop(planet: ts.Planet, cell: str) -> ts.Develop:
    return ts.Develop(ADA, planet.id, cell, next(each.resource for each in planet.cells if each.id == cell))


def _unlock(t: Scene, planet: ts.Planet) -> None:
    t.give("planet")
    t.mark(ts.UnlockPlanet(ADA, planet.id))


def crossing(t: Scene) -> tuple[ts.Planet, ts.Line, ts.Line, ts.Develop]:
    """Develop a row and a column except the icon that they share."""
    t.strategy("expansion")
    planet, row, column, shared = first(
        (
            (planet, row, column, cell)
            for planet in t.ada.expansion.layout.planets
            for row in planet.lines
            for column in planet.lines
            for cell in row.cells
            if row.id.startswith("row") and column.id.startswith("column") and cell in column.cells
            if row.asset.count > 0 and column.asset.count > 0
        ),
        say("No row with an asset crosses a column with one."),
    )
    _unlock(t, planet)
    t.mark(*(_develop(planet, cell) for cell in (*row.cells, *column.cells) if cell != shared))
    return planet, row, column, _develop(planet, shared)


@example("expansion.unlock")
def unlock(t: Scene) -> None:
    t.strategy("expansion")
    planet = t.ada.expansion.layout.planets[0]
    attempt = say("She tries to develop {planet} first.", planet=name_of(planet))
    t.refuse(attempt, _develop(planet, planet.cells[0].id))
    t.give("planet")
    story = say("Ada spends a planet asset on {planet}.", planet=name_of(planet))
    t.show_marks(story, ts.UnlockPlanet(ADA, planet.id))
    t.expect(
        say("{planet} is unlocked, and the asset is spent.", planet=name_of(planet)),
        t.ada.expansion.unlocked == {planet.id},
        ts.AssetSpent(ADA, t.ada.name, ts.Asset.PLANET, 1) in t.facts,
    )


@example("expansion.develop")
def develop(t: Scene) -> None:
    t.strategy("expansion")
    planet = t.ada.expansion.layout.planets[0]
    cell = planet.cells[0]
    _unlock(t, planet)
    for other in unaccepted([cell.accepts]):
        t.refuse(say("She offers {other} for it.", other=other), ts.Develop(ADA, planet.id, cell.id, other))
    story = say("Ada spends one {resource} on {planet}.", resource=cell.resource, planet=name_of(planet))
    t.show_marks(story, _develop(planet, cell.id))
    t.expect(
        say("The {resource} icon at {cell} is crossed.", resource=cell.resource, cell=cell.id),
        t.ada.expansion.crossed == {(planet.id, cell.id)},
    )


@example("expansion.line")
def line(t: Scene) -> None:
    planet, row, column, last = crossing(t)
    story = say(
        "Ada crosses {cell} on {planet}, the last of a row and of a column.",
        cell=last.cell,
        planet=name_of(planet),
    )
    t.show_marks(story, last)
    result = say(
        "She claims {asset} from the row, and {other_asset} from the column.",
        asset=row.asset,
        other_asset=column.asset,
    )
    t.expect(result, t.claimed(row.asset, "line"), t.claimed(column.asset, "line"))
    t.settle()
    t.refuse(say("She tries to cross it again, to claim them twice."), last, "strategy.once")


@example("expansion.dock")
def dock(t: Scene) -> None:
    t.strategy("expansion")
    dock = first(t.ada.expansion.layout.docks, say("The sheet has no space dock."))
    t.refuse(say("With no planet asset, she tries to build it with one."), ts.PayDock(ADA, dock.id, "planet"))
    payments = (ts.PayDock(ADA, dock.id, resource) for resource in dock.cost)
    t.show_marks(say("Ada pays {cost} for {dock}.", cost=tallied(dock.cost), dock=name_of(dock)), *payments)
    t.expect(
        say("It is built, and she claims {asset}.", asset=dock.asset),
        dock.id in t.ada.expansion.docks,
        t.claimed(dock.asset, "dock"),
    )


@example("expansion.dock-payment")
def dock_payment(t: Scene) -> None:
    t.strategy("expansion")
    dock = first(
        (d for d in t.ada.expansion.layout.docks if len(d.cost) > 1), say("No dock costs two resources.")
    )
    t.mark(ts.PayDock(ADA, dock.id, dock.cost[0]))
    t.strategy("expansion")
    t.give("planet")
    story = say(
        "Ada crossed one icon of {dock} in an earlier round. Now she spends a planet asset on it.",
        dock=name_of(dock),
    )
    t.show_marks(story, ts.PayDock(ADA, dock.id, "planet"))
    result = say(
        "The asset replaces the unpaid {cost}. She needed no unlocked planet.", cost=tallied(dock.cost[1:])
    )
    t.expect(
        result,
        sum(t.ada_before.expansion.paid(dock.id)) == 1,
        dock.id in t.ada.expansion.docks,
        not t.ada.expansion.unlocked,
    )
    t.settle()
    attempt = say("She tries to pay the rest as well.")
    t.refuse(attempt, ts.PayDock(ADA, dock.id, dock.cost[-1]), "strategy.once")
