"""Examples on the Warfare sheet."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeAlias

import twinscribe as ts
from twinscribe.base.messages import say
from twinscribe.base.words import one, tallied, the
from twinscribe.reference.examples.war import counted_nodes
from twinscribe.reference.pictures import WAR_GRID, Picture
from twinscribe.reference.staging import ADA, Scene, example, first, unaccepted

Nodes: TypeAlias = tuple[ts.Node, ...]


def _at_origin(nodes: Nodes) -> frozenset[ts.Node]:
    left, low = min(x for x, _ in nodes), min(y for _, y in nodes)
    return frozenset((x - left, y - low) for x, y in nodes)


def _touch(nodes: Nodes, units: frozenset[ts.Node], *, diagonally: bool = False) -> bool:
    steps = ((1, 1), (1, -1), (-1, 1), (-1, -1)) if diagonally else ((0, 1), (0, -1), (1, 0), (-1, 0))
    return any((x + across, y + up) in units for x, y in nodes for across, up in steps)


def _placings(t: Scene, unit: ts.Unit, fault: str = "") -> Iterator[Nodes]:
    """The places where a unit has only this fault, or no fault. Worked out here, to check the engine."""
    sheet = t.ada.warfare
    layout, line, units = sheet.layout, sheet.deployment_line, sheet.occupied
    for up in range(layout.height):
        for across in sorted(range(layout.width), key=lambda column: abs(column - 1)):
            for shape in layout.track(unit).orientations:
                nodes = tuple((x + across, y + up) for x, y in shape)
                faults = {
                    "off": any(x >= layout.width or y >= layout.height for x, y in nodes),
                    "behind": up < line,
                    "anomaly": not layout.anomalies.isdisjoint(nodes),
                    "occupied": not units.isdisjoint(nodes),
                    "adrift": all(y != line for _, y in nodes) and not _touch(nodes, units),
                }
                if fault in ("anomaly", "behind"):  # These are refused first, wherever they are.
                    del faults["adrift"]
                if [name for name, found in faults.items() if found] == ([fault] if fault else []):
                    yield nodes


def _drawing(t: Scene, unit: ts.Unit, fault: str = "", test: Callable[[Nodes], object] = bool) -> ts.DrawUnit:
    first(_placings(t, unit), say("The grid has no room for {the_unit}.", the_unit=the(unit)))
    nodes = first(
        filter(test, _placings(t, unit, fault)),
        say("The grid has no such place for {the_unit}.", the_unit=the(unit)),
    )
    return ts.DrawUnit(ADA, unit, nodes)


def _owe(t: Scene, unit: ts.Unit) -> ts.Unit:
    t.settle()
    t.grant(ts.FreeUnit(unit))
    return unit


def _deploy(t: Scene, unit: ts.Unit) -> None:
    t.mark(_drawing(t, _owe(t, unit)))


def _payments(t: Scene, unit: ts.Unit) -> list[ts.PayUnit]:
    """Every icon of a unit's next copy."""
    copies = t.ada.warfare.layout.track(unit).copies[t.ada.warfare.built(unit) :]
    copy = first(copies, say("The sheet has too few of {the_unit}.", the_unit=the(unit)))
    return [ts.PayUnit(ADA, unit, pay) for pay in copy.cost]


def _skip_to_drawing(t: Scene) -> None:
    """Settle the choices that a unit's asset and Ada's cards put before its drawing."""
    while t.ada.owed and t.ada.owed[0].source.kind != "unit":
        t.do(ts.default_action(t.state, ADA))


def _unlock(t: Scene, unit: ts.Unit) -> None:
    if t.ada.warfare.is_locked(unit):
        t.give(unit)
        t.mark(ts.UnlockUnit(ADA, unit))


def _tracks(t: Scene) -> list[ts.UnitTrack]:
    """Go to the Warfare sheet, and give its units from the cruiser on."""
    t.strategy("warfare")
    return sorted(t.ada.warfare.layout.units, key=lambda track: track.unit is not ts.Unit.CRUISER)


def _drawn(t: Scene, action: ts.DrawUnit) -> bool:
    return t.ada.warfare.units[-1].nodes == action.nodes


@example("warfare.build")
def build(t: Scene) -> None:
    track = max(_tracks(t), key=lambda each: each.copies[0].asset is not None)
    unit, copy = track.unit, track.copies[0]
    _unlock(t, unit)
    drawing = _drawing(t, unit)
    t.refuse(say("She tries to draw it before she has paid."), drawing)
    story = say("Ada pays {cost} for her first {unit}.", cost=tallied(copy.cost), unit=unit)
    t.show_marks(story, *_payments(t, unit))
    _skip_to_drawing(t)
    t.do(drawing)
    t.expect(
        say("The last icon builds it. She claims {asset} and draws it at once.", asset=copy.asset)
        if copy.asset
        else say("The last icon builds it, and she draws it at once."),
        copy.asset is None or t.claimed(copy.asset, "unit"),
        _drawn(t, drawing),
    )


@example("warfare.payment")
def payment(t: Scene) -> None:
    track = first(
        (each for each in _tracks(t) if len(each.copies[0].cost) > 1), say("No unit costs two resources.")
    )
    unit, cost = track.unit, track.copies[0].cost
    _unlock(t, unit)
    for other in unaccepted(track.copies[0].accepts):
        t.refuse(say("She offers {other} for it.", other=other), ts.PayUnit(ADA, unit, other))
    story = say("Ada pays one {cost} towards her first {unit}.", cost=cost[0], unit=unit)
    t.show_marks(story, _payments(t, unit)[0])
    t.expect(
        say("One icon is crossed. The other {cost} can wait for any later round.", cost=tallied(cost[1:])),
        sum(t.ada.warfare.paid(unit)[0]) == 1,
        not t.ada.warfare.built(unit),
    )


def _where_printed(t: Scene, asset: ts.Asset) -> list[Picture]:
    """The first of Ada's sheets that prints an asset on a system or a cell, with those outlined."""
    spots = {
        "navigation": [(each.id, each.asset) for each in t.ada.navigation.layout.systems],
        "industry": [(each.id, each.asset) for each in t.ada.industry.layout.grid],
    }
    for sheet, icons in spots.items():
        if found := tuple(
            spot for spot, icon in icons if icon and asset in [each.asset for each in icon.parts]
        ):
            return [Picture(sheet, spots=found)]
    return []


@example("warfare.locked")
def locked(t: Scene) -> None:
    t.strategy("warfare")
    unit = ts.Unit.DREADNOUGHT
    payment = _payments(t, unit)[0]
    t.refuse(say("She tries to pay for a dreadnought first."), payment)
    t.give(unit)
    t.afford(payment)
    story = say("Ada has claimed a dreadnought icon, and spends that asset on Warfare.")
    t.show_marks(story, ts.UnlockUnit(ADA, unit))
    t.expect(
        say("Now she may pay for dreadnoughts. War suns need an asset of their own."),
        payment in ts.legal_actions(t.state, ADA),
        t.ada.warfare.is_locked("war-sun"),
    )
    t.picture(*_where_printed(t, ts.Asset.DREADNOUGHT), Picture("warfare", parts=("units",)))


@example("warfare.unlock")
def unlock(t: Scene) -> None:
    tracks = [each for each in _tracks(t) if t.ada.warfare.is_locked(each.unit) and len(each.copies) > 1]
    unit = first(tracks, say("No locked unit has two copies.")).unit
    _unlock(t, unit)
    t.mark(*_payments(t, unit))
    t.show_marks(say("Ada has built one {unit}, and starts on the next.", unit=unit), _payments(t, unit)[0])
    t.expect(say("She needs no second asset."), any(t.ada.warfare.paid(unit)[1]), not t.told(ts.AssetSpent))
    t.settle()
    t.refuse(say("She tries to unlock it again."), ts.UnlockUnit(ADA, unit), "strategy.once")


@example("warfare.granted")
def granted(t: Scene) -> None:
    t.strategy("warfare")
    _drawing(t, ts.Unit.INFANTRY)  # It must fit.
    *most, last = _payments(t, ts.Unit.INFANTRY)
    t.mark(*most)
    t.afford(last)
    t.do(last)
    _skip_to_drawing(t)
    t.refuse(say("She pays for an infantry, and tries not to draw it."), ts.Decline(ADA))
    drawing = _drawing(t, _owe(t, ts.Unit.DREADNOUGHT))
    optional = ts.Decline(ADA) in ts.legal_actions(t.state, ADA)
    t.show_marks(say("An effect grants Ada a dreadnought, which she has not unlocked."), drawing)
    t.expect(
        say("She could have declined it. It is on the grid, and no copy is used up."),
        optional,
        _drawn(t, drawing),
        t.ada.warfare.is_locked(drawing.unit) and not t.ada.warfare.built(drawing.unit),
    )


def _halves(t: Scene, nodes: Nodes) -> tuple[int, int]:
    """How many of some nodes are in the left and the right half of the first section."""
    layout = t.ada.warfare.layout
    columns = [x for x, y in nodes if y < layout.section_height]
    return sum(x < layout.width / 2 for x in columns), sum(x >= layout.width / 2 for x in columns)


def _adds_strength(t: Scene, left: int, right: int) -> bool:
    return [t.ada.strength(side) - t.ada.bonus_strength for side in ts.Side] == [left, right]


@example("warfare.grid")
def grid(t: Scene) -> None:
    unit = _owe(t, _tracks(t)[0].unit)
    drawing = _drawing(t, unit, test=lambda nodes: _halves(t, nodes) == (len(nodes), 0))
    later = _drawing(t, unit, "adrift", lambda nodes: not any(_halves(t, nodes)))
    t.refuse(say("She tries to start in a later war's section."), later, "warfare.anchor")
    t.show_marks(say("Ada draws her first {unit} at the bottom left.", unit=unit), drawing)
    t.expect(
        say("It counts on her left in the first war, and not on her right."),
        _adds_strength(t, len(drawing.nodes), 0),
    )


@example("warfare.even")
def even(t: Scene) -> None:
    unit = _owe(t, _tracks(t)[0].unit)
    layout, drawing = t.ada.warfare.layout, _drawing(t, unit, test=lambda nodes: all(_halves(t, nodes)))
    left, right = _halves(t, drawing.nodes)
    beyond = tuple((x + layout.width, y) for x, y in drawing.nodes)
    attempt = say("She tries a place beyond the right half.")
    t.refuse(attempt, ts.DrawUnit(ADA, unit, beyond), "warfare.blocked")
    t.show_marks(say("Ada draws her {unit} across the middle of the grid.", unit=unit), drawing)
    result = say(
        "Each half is {width} nodes wide and each section {height} high, so it adds "
        "{left} to her left and {right} to her right.",
        width=layout.width // 2,
        height=layout.height // 4,
        left=left,
        right=right,
    )
    t.expect(result, _adds_strength(t, left, right))


@example("warfare.shape")
def shape(t: Scene) -> None:
    track = first(
        (each for each in _tracks(t) if len(each.orientations) > 1), say("No unit changes as it turns.")
    )
    turned = _at_origin(tuple((y, -x) for x, y in track.shape))
    drawing = _drawing(t, _owe(t, track.unit), test=lambda nodes: _at_origin(nodes) == turned)
    t.refuse(say("She tries to leave out a node."), ts.DrawUnit(ADA, track.unit, drawing.nodes[:-1]))
    t.show_marks(say("Ada gives her {unit} a quarter turn.", unit=track.unit), drawing)
    t.expect(
        say("It is still the printed shape of {nodes}.", nodes=counted_nodes(len(track.shape))),
        _drawn(t, drawing),
    )


@example("warfare.mirror")
def mirror(t: Scene) -> None:
    def flipped(track: ts.UnitTrack) -> frozenset[ts.Node]:
        return _at_origin(tuple((-x, y) for x, y in track.shape))

    def needs_flipping(track: ts.UnitTrack) -> bool:
        turns = [track.shape]
        for _ in range(3):
            turns.append(tuple((y, -x) for x, y in turns[-1]))
        return flipped(track) not in map(_at_origin, turns)

    lopsided = [each for each in _tracks(t) if flipped(each) != _at_origin(each.shape)]
    track = first(
        sorted(lopsided, key=needs_flipping, reverse=True), say("Every unit is its own mirror image.")
    )
    if not t.pack.switches.mirror_units:
        first(filter(needs_flipping, lopsided), say("Every unit's mirror image is one of its turns."))
        _only_turned(t, _owe(t, track.unit), flipped(track))
        return
    drawing = _drawing(t, _owe(t, track.unit), test=lambda nodes: _at_origin(nodes) == flipped(track))
    stretched = ts.DrawUnit(ADA, track.unit, tuple((2 * x, 2 * y) for x, y in track.shape))
    t.refuse(say("She tries to stretch it instead."), stretched, "warfare.shape")
    t.show_marks(say("Ada draws the mirror image of the printed {unit}.", unit=track.unit), drawing)
    t.expect(
        say("That is one of its {number} orientations.", number=len(track.orientations)), _drawn(t, drawing)
    )


def _only_turned(t: Scene, unit: ts.Unit, mirrored: frozenset[ts.Node]) -> None:
    image = ts.DrawUnit(ADA, unit, tuple(mirrored))
    t.refuse(say("She tries its mirror image."), image, "warfare.mirror", decides=True)
    drawing = _drawing(t, unit)
    t.show_marks(say("Ada draws {a_unit}, as printed or turned.", a_unit=one(unit)), drawing)
    number = len(t.ada.warfare.layout.track(unit).orientations)
    t.expect(say("That is one of its {number} orientations.", number=number), _drawn(t, drawing), number <= 4)


@example("warfare.anchor")
def anchor(t: Scene) -> None:
    unit = _owe(t, _tracks(t)[0].unit)
    t.refuse(say("On the empty grid, she tries to start higher up."), _drawing(t, unit, "adrift"))
    t.mark(_drawing(t, unit))
    drawing = _drawing(t, _owe(t, unit), test=lambda nodes: all(y > 0 for _, y in nodes))
    t.show_marks(say("Ada draws a second {unit}, clear of the first row.", unit=unit), drawing)
    t.expect(say("It may go there because it is next to her other unit."), _drawn(t, drawing))


@example("warfare.adjacent")
def adjacent(t: Scene) -> None:
    _deploy(t, _tracks(t)[0].unit)
    unit, units = _owe(t, ts.Unit.INFANTRY), t.ada.warfare.occupied
    corner = _drawing(t, unit, "adrift", lambda nodes: _touch(nodes, units, diagonally=True))
    t.refuse(say("She tries a place that touches only at a corner."), corner, "warfare.anchor", decides=True)
    drawing = _drawing(t, unit, test=lambda nodes: all(y > 0 for _, y in nodes))
    t.show_marks(say("Ada draws an infantry side by side with a unit."), drawing)
    t.expect(say("Nodes are next to each other only along a row or a column."), _drawn(t, drawing))


@example("warfare.blocked")
def blocked(t: Scene) -> None:
    unit = _tracks(t)[0].unit
    _deploy(t, unit)
    drawing = _drawing(t, _owe(t, unit))
    for fault, attempt in (
        ("anomaly", say("She tries to cover an anomaly.")),
        ("occupied", say("She tries to overlap her other unit.")),
    ):
        if any(_placings(t, unit, fault)):
            t.refuse(attempt, _drawing(t, unit, fault), decides=True)
    t.show_marks(say("Ada finds free nodes for a second {unit}.", unit=unit), drawing)
    t.expect(say("It covers no anomaly and no other unit."), _drawn(t, drawing))


@example("warfare.behind-line")
def behind_line(t: Scene) -> None:
    t.do(t.until(ts.WarEvent))
    unit = _owe(t, _tracks(t)[0].unit)
    t.refuse(say("She tries the section that has been fought."), _drawing(t, unit, "behind"), decides=True)
    drawing = _drawing(t, unit)
    t.show_marks(say("After the first war, Ada draws her {unit}.", unit=unit), drawing)
    line = t.ada.warfare.layout.section_height
    t.expect(
        say("Row {line} is now the lowest that is open.", line=line + 1),
        t.ada.warfare.deployment_line == line,
        _drawn(t, drawing),
    )


@example("warfare.asset")
def asset(t: Scene) -> None:
    unit = _tracks(t)[0].unit
    prizes = {node: icon for node, icon in t.ada.warfare.layout.assets if icon.count > 0}
    first(prizes, say("The grid has no asset node."))
    while all(prizes.keys().isdisjoint(nodes) for nodes in _placings(t, unit)):
        _deploy(t, unit)
    drawing = _drawing(t, _owe(t, unit), test=lambda nodes: prizes.keys() & nodes)
    icon = next(prizes[node] for node in drawing.nodes if node in prizes)
    for nodes in islice(filter(lambda nodes: prizes.keys() & nodes, _placings(t, unit, "adrift")), 1):
        attempt = say("She tries to jump to an asset further up.")
        t.refuse(attempt, ts.DrawUnit(ADA, unit, nodes), "warfare.anchor")
    t.show_marks(say("Ada draws her {unit} over an asset node.", unit=unit), drawing)
    t.expect(say("She claims {icon}.", icon=icon), t.claimed(icon, "node"))


@example("warfare.no-room")
def no_room(t: Scene) -> None:
    unit = max(_tracks(t), key=lambda track: len(track.shape)).unit
    _unlock(t, unit)
    while _owe(t, unit) and t.ada.owed:
        t.mark(ts.legal_actions(t.state, ADA)[0])
    t.show_marks(say("Ada pays for {a_unit} that fits nowhere.", a_unit=one(unit)), *_payments(t, unit))
    t.settle()
    t.expect(
        say("It counts as built, but nothing is drawn."),
        not any(_placings(t, unit)),
        t.ada.warfare.built(unit) == 1,
        t.ada.warfare.units == t.ada_before.warfare.units,
    )
    over = ts.DrawUnit(ADA, unit, t.ada.warfare.layout.track(unit).shape)
    t.refuse(say("She tries to draw it over her other units."), over, "warfare.build")
    t.picture(WAR_GRID)
