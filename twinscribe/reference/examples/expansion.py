"""Examples on the Expansion sheet."""

import twinscribe as ts
from twinscribe.phrases import tallied
from twinscribe.reference.examples.scripts import example
from twinscribe.reference.staging import ADA, Table, first


def _develop(planet: ts.Planet, cell: str) -> ts.Develop:
    return ts.Develop(ADA, planet.id, cell, next(each.resource for each in planet.cells if each.id == cell))


def _unlock(t: Table, planet: ts.Planet) -> None:
    t.give("planet")
    t.mark(ts.UnlockPlanet(ADA, planet.id))


def crossing(t: Table) -> tuple[ts.Planet, ts.Line, ts.Line, ts.Develop]:
    """Develop a row and a column but for the icon that they share."""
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
        "No row with an asset crosses a column with one.",
    )
    _unlock(t, planet)
    t.mark(*(_develop(planet, cell) for cell in (*row.cells, *column.cells) if cell != shared))
    return planet, row, column, _develop(planet, shared)


@example("expansion.unlock")
def unlock(t: Table) -> None:
    t.strategy("expansion")
    planet = t.ada.expansion.layout.planets[0]
    t.refuse(
        f"She tries to develop {planet.name} first.", _develop(planet, planet.cells[0].id), "expansion.unlock"
    )
    t.give("planet")
    t.show_marks(f"Ada spends a planet asset on {planet.name}.", "expansion", ts.UnlockPlanet(ADA, planet.id))
    t.expect(
        f"{planet.name} is unlocked, and the asset is spent.",
        t.ada.expansion.unlocked == {planet.id},
        ts.AssetSpent(ADA, t.ada.name, ts.Asset.PLANET, 1) in t.facts,
    )


@example("expansion.develop")
def develop(t: Table) -> None:
    t.strategy("expansion")
    planet = t.ada.expansion.layout.planets[0]
    cell = planet.cells[0]
    _unlock(t, planet)
    other = next(each for each in ts.Resource if each is not cell.resource)
    t.refuse(f"She offers {other} for it.", ts.Develop(ADA, planet.id, cell.id, other), "expansion.develop")
    t.show_marks(f"Ada spends one {cell.resource} on {planet.name}.", "expansion", _develop(planet, cell.id))
    t.expect(
        f"The {cell.resource} icon at {cell.id} is crossed.",
        t.ada.expansion.crossed == {(planet.id, cell.id)},
    )


@example("expansion.line")
def line(t: Table) -> None:
    planet, row, column, last = crossing(t)
    t.show_marks(
        f"Ada crosses {last.cell} on {planet.name}, the last of a row and of a column.", "expansion", last
    )
    t.expect(
        f"She claims {row.asset} from the row, and {column.asset} from the column.",
        t.claimed(row.asset, "line"),
        t.claimed(column.asset, "line"),
    )
    t.settle()
    t.refuse("She tries to cross it again, to claim them twice.", last, "strategy.once")


@example("expansion.dock")
def dock(t: Table) -> None:
    t.strategy("expansion")
    dock = first(t.ada.expansion.layout.docks, "The sheet has no space dock.")
    t.refuse(
        "With no planet asset, she tries to build it with one.",
        ts.PayDock(ADA, dock.id, "planet"),
        "expansion.dock",
    )
    payments = (ts.PayDock(ADA, dock.id, resource) for resource in dock.cost)
    t.show_marks(f"Ada pays {tallied(dock.cost)} for {dock.name}.", "expansion", *payments)
    t.expect(
        f"It is built, and she claims {dock.asset}.",
        dock.id in t.ada.expansion.docks,
        t.claimed(dock.asset, "dock"),
    )


@example("expansion.dock-payment")
def dock_payment(t: Table) -> None:
    t.strategy("expansion")
    dock = first((d for d in t.ada.expansion.layout.docks if len(d.cost) > 1), "No dock costs two resources.")
    t.mark(ts.PayDock(ADA, dock.id, dock.cost[0]))
    t.strategy("expansion")
    t.give("planet")
    story = f"Ada crossed one icon of {dock.name} in an earlier round. Now she spends a planet asset on it."
    t.show_marks(story, "expansion", ts.PayDock(ADA, dock.id, "planet"))
    t.expect(
        f"The asset replaces the unpaid {tallied(dock.cost[1:])}. She needed no unlocked planet.",
        sum(t.before.players[ADA].expansion.paid(dock.id)) == 1,
        dock.id in t.ada.expansion.docks,
        not t.ada.expansion.unlocked,
    )
    t.settle()
    t.refuse("She tries to pay the rest as well.", ts.PayDock(ADA, dock.id, dock.cost[-1]), "strategy.once")
