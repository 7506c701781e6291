"""The invariants of one player's sheets and holdings."""

from collections.abc import Iterator
from typing import TypeAlias

from twinscribe.base.bits import flood, pick, union
from twinscribe.base.messages import listed
from twinscribe.base.vocabulary import CHART_ROWS, UNLOCKED_BY
from twinscribe.base.words import noun, plural
from twinscribe.content.changes import Strength
from twinscribe.content.layouts.warfare import SECTIONS, at_origin
from twinscribe.sheets.blank import Sheet
from twinscribe.sheets.expansion import ExpansionSheet
from twinscribe.sheets.industry import IndustrySheet
from twinscribe.sheets.navigation import NavigationSheet
from twinscribe.sheets.warfare import DrawnUnit, WarfareSheet
from twinscribe.state.choices import OwedAsset, OwedOption, OwedUnit
from twinscribe.state.player import Player

Fault: TypeAlias = tuple[str, str]
"""An invariant's name, and what breaks it."""


def faults(player: Player) -> Iterator[Fault]:
    yield from _holdings(player)
    for sheet in player.sheets:
        yield from _upgrades(sheet)
    excused = _ever_allowed(player)
    yield from _industry(player.industry, excused)
    yield from _navigation(player.navigation, excused)
    yield from _expansion(player.expansion, excused)
    yield from _units(player.warfare, excused)
    yield from _unit_costs(player, excused)
    yield from _wars(player.warfare, excused)
    if player.mecatol_line is not None and player.navigation.layout.mecatol not in player.navigation.claimed:
        yield "connected-systems", "a line on the Mecatol Rex sheet goes with a claim on Mecatol Rex"


def _ever_allowed(player: Player) -> frozenset[str]:
    """The permits that the player has or has had, and "strength" if theirs has ever been changed."""
    strength = [Strength.key for each in player.changes if isinstance(each.change, Strength)]
    return player.ended.union(strength, *(sheet.permits for sheet in player.sheets))


def _holdings(player: Player) -> Iterator[Fault]:
    counts = [*player.pool.items(), *player.assets.items()]
    for word, count in (*counts, ("relic", player.relics_due), ("strength", player.bonus_strength)):
        if count < 0:
            yield "nothing-negative", f"the count of {plural(word)} is {count}"
    if player.ballot and player.ballot.votes < 0:
        yield "nothing-negative", f"the ballot has {player.ballot.votes} votes"
    if any(claim.count < 1 for claim in player.claims or ()) or any(used.times < 1 for used in player.uses):
        yield "nothing-negative", "a count of claims or of uses is not above zero"
    for choice in player.owed:
        if isinstance(choice, OwedOption) and not choice.options:
            yield "always-waiting", "a choice between effects has no option"
        if isinstance(choice, OwedAsset) and len(set(choice.options) - {"vp"}) < max(len(choice.options), 2):
            yield "always-waiting", "a choice of assets needs two or more different ones, and never VP"


def _upgrades(sheet: Sheet) -> Iterator[Fault]:
    printed, research = sheet.layout.technologies, sheet.upgrades.crossed
    if len(research) != len(printed) or not sheet.technologies <= {each.id for each in printed}:
        yield "upgrades-paid", f"{sheet.layout.id} has a technology that it does not print"
    for technology, crossed in zip(printed, research, strict=True):
        if crossed >> technology.cost:
            yield "upgrades-paid", f"{technology.name} has more than its {technology.cost} icons crossed"
        if crossed.bit_count() == technology.cost and technology.id not in sheet.technologies:
            yield "upgrades-paid", f"{technology.name} is paid for but locked"


def _industry(sheet: IndustrySheet, excused: frozenset[str]) -> Iterator[Fault]:
    lookups, destroyed, claimed = sheet.layout.lookups, sheet.destroyed_mask, sheet.claimed_mask
    marked, cells = (destroyed | claimed) & ~lookups.isolated, lookups.index.spots
    if (destroyed | claimed) & ~lookups.index.all or not destroyed & lookups.start:
        yield "connected-cells", "the marks are not on the grid, or the starting cell is not destroyed"
    if both := destroyed & claimed:
        yield "exclusive-cells", f"{listed(pick(cells, both))} cannot be both destroyed and claimed"
    if "distant-cells" in excused:
        if destroyed & lookups.isolated:
            yield "connected-cells", "a cell of an isolated section is destroyed"
    elif lonely := claimed & marked & ~lookups.around(destroyed):
        yield "connected-cells", f"no destroyed cell touches the claimed {listed(pick(cells, lonely))}"
    elif adrift := (marked | destroyed) & ~flood(lookups.start, lookups.around, marked):
        yield "connected-cells", f"nothing connects {listed(pick(cells, adrift))} to the starting cell"
    for section, mask in lookups.sections.items():
        if claimed & mask not in (0, mask):
            yield "connected-cells", f"only part of the isolated section {section} is claimed"
    for row in CHART_ROWS:
        if not 0 <= sheet.chart[row] <= len(sheet.layout.chart.row(row)):
            yield "chart-from-left", f"the {noun(row)} row has no box {sheet.chart[row]}"


def _navigation(sheet: NavigationSheet, excused: frozenset[str]) -> Iterator[Fault]:
    lookups = sheet.layout.lookups
    reached = lookups.home
    for start, end in sheet.routes:
        joined = lookups.lanes.get(start, 0) | (lookups.links.get(start, 0) if "wormholes" in excused else 0)
        if "distant-systems" in excused:
            joined = lookups.index.all
        if not lookups.bit.get(start, 0) & reached or not lookups.bit.get(end, 0) & joined & ~reached:
            yield "connected-systems", f"no route can be drawn from {start} to {end}"
        reached |= lookups.bit[end]
    if reached != sheet.explored_mask:
        yield "connected-systems", "the explored systems are not those that routes join to home"
    claimable = lookups.index.all if "unexplored-systems" in excused else reached
    if sheet.claimed_mask & ~(claimable ^ lookups.home):
        yield "connected-systems", "a claimed system is home, or is not explored"


def _expansion(sheet: ExpansionSheet, excused: frozenset[str]) -> Iterator[Fault]:
    lookups = sheet.layout.lookups
    planets = lookups.planets.all if "locked-planets" in excused else sheet.unlocked_mask
    if sheet.unlocked_mask & ~lookups.planets.all or sheet.crossed_mask & ~union(
        pick(lookups.planet_masks, planets)
    ):
        yield "unlocked-planets", "an icon is crossed on a locked planet"
    if sheet.paid_mask & ~union(lookups.costs.masks):
        yield "upgrades-paid", "a dock has more icons crossed than it prints"
    if not 0 <= sheet.population <= len(sheet.layout.population):
        yield "upgrades-paid", f"the population track has no value {sheet.population}"


def _units(sheet: WarfareSheet, excused: frozenset[str]) -> Iterator[Fault]:
    lookups, covered = sheet.layout.lookups, 0
    for drawn in sheet.units:
        name = noun(drawn.unit)
        if not drawn.nodes or at_origin(drawn.nodes) not in lookups.shapes.get(drawn.unit, ()):
            yield "units-fit", f"a drawn {name} does not have its printed shape"
        if not all(0 <= column < lookups.width and 0 <= row < lookups.height for column, row in drawn.nodes):
            yield "units-fit", f"a drawn {name} leaves the grid"
        mask = lookups.mask(drawn.nodes)
        if mask & (covered if "anomalies" in excused else covered | lookups.anomalies):
            yield "units-fit", f"a drawn {name} covers an anomaly or another unit"
        on_a_line = any(
            row % lookups.section_height == 0 and row <= sheet.deployment_line for _, row in drawn.nodes
        )
        if (
            "distant-nodes" not in excused
            and not on_a_line
            and not covered & (mask << 1 | mask >> 1 | mask << lookups.stride | mask >> lookups.stride)
        ):
            yield "units-fit", f"a drawn {name} touches neither a deployment line nor an older unit"
        covered |= mask
    if covered != sheet.occupied_mask:
        yield "units-fit", "the occupied nodes are not those that units cover"


def _unit_costs(player: Player, excused: frozenset[str]) -> Iterator[Fault]:
    sheet = player.warfare
    lookups = sheet.layout.lookups
    if sheet.paid_mask & ~union(lookups.costs.masks) or not sheet.unlocked <= UNLOCKED_BY.keys():
        yield "upgrades-paid", "a unit is paid for or unlocked in a way that the sheet does not print"
    bought = [
        each.unit
        for each in (*sheet.units, *player.owed)
        if isinstance(each, DrawnUnit | OwedUnit) and not each.granted
    ]
    for unit, copies in lookups.copies.items():
        built = sheet.built(unit)
        if bought.count(unit) > built:
            yield "units-fit", f"more {plural(unit)} are drawn than were paid for or granted"
        if sheet.paid_mask & union(copies[built + 1 :]) or union(copies[:built]) & ~sheet.paid_mask:
            yield "units-fit", f"the {plural(unit)} are not paid for in order"
        if (
            sheet.is_locked(unit)
            and "locked-units" not in excused
            and sheet.paid_mask & lookups.unit_icons[unit]
        ):
            yield "units-fit", f"the {noun(unit)} is paid for while it is locked"


def _wars(sheet: WarfareSheet, excused: frozenset[str]) -> Iterator[Fault]:
    if len(sheet.wars) > SECTIONS:
        yield "deployment-line", f"the line has moved {len(sheet.wars)} times"
    for number, (war, halves) in enumerate(zip(sheet.wars, sheet.layout.lookups.halves, strict=False), 1):
        if [war.left.nodes, war.right.nodes] != [(half & sheet.occupied_mask).bit_count() for half in halves]:
            yield "deployment-line", f"section {number} has changed since its war"
        left, right = (side.strength - side.nodes for side in (war.left, war.right))
        if min(war.left.strength, war.right.strength) < 0 or not (
            Strength.key in excused or 0 <= left == right
        ):
            yield "wars-mirror", f"the strengths of war {number} are not its nodes plus one bonus"
