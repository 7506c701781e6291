"""Checks that the facts of an action account for every change to a player."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import TypeAlias

import twinscribe as ts
from twinscribe.base.vocabulary import CHART_ROWS

Mark: TypeAlias = tuple[str, Hashable]


def check_marks(before: ts.Player, after: ts.Player, facts: Sequence[ts.Fact]) -> None:
    """No mark was erased, and the new marks are exactly those that the facts report."""
    if any(isinstance(fact, ts.LayoutDealt) for fact in facts):
        return  # The placeholder sheet that it replaces had another home system or starting cell.
    old, new = _marks(before, after), _marks(after, before)
    if after.awards[: len(before.awards)] != before.awards:
        raise ts.BrokenInvariant("marks-stay", f"{after.name} no longer has all the VP that were claimed")
    told = Counter(mark for fact in facts for mark in _told(fact, before, facts))
    if any(isinstance(fact, ts.AssetLost) and fact.asset in CHART_ROWS for fact in facts):
        # The table took boxes back (effect.loss). `check_holdings` adds those up.
        old, new, told = (
            Counter({m: n for m, n in each.items() if m[0] != "box"}) for each in (old, new, told)
        )
    if erased := old - new:
        raise ts.BrokenInvariant("marks-stay", f"{after.name} no longer has {_some(erased)}")
    if (made := new - old) != told:
        untold, unmade = _some(made - told), _some(told - made)
        raise AssertionError(f"{after.name}'s facts leave out {untold}, and make up {unmade}")
    _check_lines(before, after, facts)


def check_holdings(before: ts.Player, after: ts.Player, facts: Sequence[ts.Fact]) -> None:
    """The facts add up to the new pool, assets and score, and spend nothing before it is gained."""
    balance = _holdings(before)
    for fact in facts:
        for what, change in _changes(fact):
            balance[what] += change
            if balance[what] < 0 and not isinstance(what, ts.SheetKind):
                raise ts.BrokenInvariant("nothing-negative", f"This was never gained: {fact}")
    for what, held in _holdings(after).items():
        if held != balance[what]:
            raise AssertionError(
                f"{after.name} has {held} of {what}, but the facts add up to {balance[what]}"
            )


def _some(marks: Counter[Mark]) -> str:
    return ", ".join(sorted(f"{kind} {spot}" for kind, spot in marks)) or "nothing"


def _marks(player: ts.Player, other: ts.Player) -> Counter[Mark]:
    """A player's marks. For speed, a sheet is left out if `other` has the very same object."""
    marks: Counter[Mark] = Counter()
    marks.update(("card", card.id) for card in player.cards)
    marks.update(("objective", objective) for objective in player.objectives)
    marks.update([] if player.mecatol_line is None else [("mecatol", player.mecatol_line)])
    for kind in ts.SheetKind:
        if (sheet := player.sheet(kind)) is not other.sheet(kind):
            marks.update(_on_sheet(sheet))
    return marks


def _on_sheet(sheet: ts.Sheet) -> Iterator[Mark]:
    yield "layout", sheet.layout.id
    yield from (("focus", (sheet.kind, resource)) for resource in sheet.focus)
    for technology in sheet.layout.technologies:
        yield from [("research", technology.id)] * sheet.researched(technology.id)
    match sheet:
        case ts.NavigationSheet():
            yield from (("route", route) for route in sheet.routes)
            yield from (("claimed system", system) for system in sheet.claimed)
        case ts.ExpansionSheet():
            yield from (("planet", planet) for planet in sheet.unlocked)
            yield from (("icon", icon) for icon in sheet.crossed)
            yield from (("dock", dock) for dock in sheet.docks)
            for dock in sheet.layout.docks:
                yield from [("dock icon", dock.id)] * sum(sheet.paid(dock.id))
        case ts.IndustrySheet():
            yield from (("destroyed cell", cell) for cell in sheet.destroyed)
            yield from (("claimed cell", cell) for cell in sheet.claimed)
            for row in CHART_ROWS:
                yield from (("box", (row, box + 1)) for box in range(sheet.chart[row]))
        case ts.WarfareSheet():
            yield from (("unlocked", unit) for unit in sheet.unlocked)
            yield from (("unit", (drawn.unit, drawn.nodes)) for drawn in sheet.units)
            for track in sheet.layout.units:
                yield from [("unit icon", track.unit)] * sum(map(sum, sheet.paid(track.unit)))
            for number, war in enumerate(sheet.wars, 1):
                yield "deployment line", number * sheet.layout.section_height
                yield from (("war", (number, side, war.side(side))) for side in ts.Side)


def _told(fact: ts.Fact, before: ts.Player, facts: Sequence[ts.Fact]) -> list[Mark]:
    """The marks that a fact reports, in the form that `_marks` gives them."""
    match fact:
        case (
            ts.FactionChosen(faction=card)
            | ts.RelicDrawn(relic=card)
            | ts.TechnologyUnlocked(technology=card)
        ):
            return [("card", card)]
        case ts.ObjectiveMet():
            return [("objective", fact.objective)]
        case ts.MecatolClaimed():
            return [("mecatol", fact.line)]
        case ts.FocusUnlocked():
            return [("focus", (fact.sheet, fact.resource))]
        case ts.TechnologyResearched():
            return [("research", fact.technology)]
        case ts.SystemExplored():
            return [("route", (fact.start, fact.system))]
        case ts.SystemClaimed():
            return [("claimed system", fact.system)]
        case ts.PlanetUnlocked():
            return [("planet", fact.planet)]
        case ts.PlanetDeveloped():
            return [("icon", (fact.planet, fact.cell))]
        case ts.DockBuilt():
            # A planet asset crosses all the icons that are left, with no fact for each.
            paid = sum(isinstance(each, ts.DockPaid) and each.dock == fact.dock for each in facts)
            left = before.expansion.paid(fact.dock).count(False) - paid
            return [("dock", fact.dock), *[("dock icon", fact.dock)] * left]
        case ts.DockPaid():
            return [("dock icon", fact.dock)]
        case ts.CellDestroyed():
            return [("destroyed cell", fact.cell)]
        case ts.CellClaimed():
            return [("claimed cell", fact.cell)]
        case ts.SectionClaimed():
            sections = before.industry.layout.sections
            return [
                ("claimed cell", cell) for each in sections if each.id == fact.section for cell in each.cells
            ]
        case ts.BoxCrossed():
            return [("box", (fact.row, fact.box))]
        case ts.UnitUnlocked():
            return [("unlocked", fact.unit)]
        case ts.UnitPaid():
            return [("unit icon", fact.unit)]
        case ts.UnitDrawn():
            return [("unit", (fact.unit, fact.nodes))]
        case ts.DeploymentLineMoved():
            return [("deployment line", fact.row)]
        case ts.WarResolved():
            return [("war", (fact.war, fact.side, fact.result))]
        case _:
            return []


def _check_lines(before: ts.Player, after: ts.Player, facts: Sequence[ts.Fact]) -> None:
    """A line's asset is claimed exactly when the line is filled (expansion.line)."""
    layout = after.expansion.layout
    filled = after.expansion.lines - before.expansion.lines if before.expansion is not after.expansion else ()
    icons = {f"{planet}/{line}": layout.asset_at((planet, line)) for planet, line in filled}
    # An icon that takes assets away tells no fact if the player had none, so it is left out.
    parts = [(line, part) for line, icon in icons.items() if icon for part in icon.parts]
    due = [line for line, part in parts if part.count > 0 or part.asset is ts.Asset.VP]
    claimed = [f.source.id for f in facts if isinstance(f, ts.AssetClaimed) and f.source.kind == "line"]
    if sorted(due) != sorted(claimed):
        raise ts.BrokenInvariant("unlocked-planets", f"{after.name} filled {due}, but claimed {claimed}")


def _holdings(player: ts.Player) -> dict[str, int]:
    points = {kind: sum(a.points for a in player.awards if a.sheet is kind) for kind in ts.SheetKind}
    instant = {
        **{row: player.industry.chart[row] for row in CHART_ROWS},
        ts.Asset.STRENGTH: player.bonus_strength,
        ts.Asset.RELIC: len(player.relics) + player.relics_due,
        ts.Asset.POPULATION: player.expansion.population,
    }
    return dict([*player.pool.items(), *player.assets.items(), *points.items(), *instant.items()])


def _changes(fact: ts.Fact) -> list[tuple[str, int]]:
    match fact:
        case ts.ResourcesGained():
            return [(resource, 1) for resource in fact.resources]
        case ts.DieTurned():
            return [(fact.showed, -1), (fact.face, 1)]
        case ts.ResourcesLost():
            return [(resource, -1) for resource in fact.resources]
        case ts.AssetClaimed(source=ts.Source(kind=ts.SourceKind.TRADE_GOODS)):
            return []  # VP for unspent trade goods are worked out from the goods, and are not held.
        case ts.AssetClaimed() if fact.asset is not ts.Asset.FACTION_ICON:
            return [(fact.sheet or fact.asset, fact.count)]
        case ts.AssetSpent() | ts.AssetLost() | ts.AssetWasted():
            return [(fact.asset, -fact.count)]
        case _:
            return [(pay, -1)] if (pay := getattr(fact, "pay", None)) else []
