"""Reads a Navigation side: a map with its lanes drawn between the systems."""

from itertools import pairwise
from typing import Final, TypeAlias

from twinscribe.base.vocabulary import SheetKind, grid_name
from twinscribe.content.layouts.navigation import NavigationLayout, System
from twinscribe.packs import sides
from twinscribe.packs.icons import icon
from twinscribe.packs.sides import SIDE_KEYS, Row, SpotIds, Technologies
from twinscribe.packs.values import Value, few, shown, spelled

Place: TypeAlias = tuple[int, int]

_ACROSS, _DOWN, _FALLING, _RISING = (1, 0), (0, 1), (1, 1), (-1, 1)
_LANES: Final = {
    "-": (_ACROSS,),
    "|": (_DOWN,),
    "\\": (_FALLING,),
    "/": (_RISING,),
    "+": (_ACROSS, _DOWN),
    "x": (_FALLING, _RISING),
}
_STAGGERED: Final = (
    "Indenting a row does not move it. To stagger the rows, put . between the systems and before a shifted "
    "row, and list the lanes under `lanes`"
)
_LANDMARKS: Final = {
    "home": "home",
    "rex": "mecatol-rex",
    "mecatol": "mecatol-rex",
    "mecatol-rex": "mecatol-rex",
}


def read_navigation(side: str, value: Value, technologies: Technologies) -> NavigationLayout:
    table = value.table("map", "lanes", *SIDE_KEYS)
    heading = sides.read_heading(side, table, SheetKind.NAVIGATION, technologies)
    drawing = table["map"]
    rows = sides.read_rows(drawing)
    was_sound = bool(rows)
    rows = sides.squared(drawing, rows, _STAGGERED)
    chart = _Map(drawing, rows, SpotIds(heading), in_line=was_sound and not drawing.failed)
    if table["lanes"]:
        chart.add_paths(table["lanes"])
    home, mecatol = chart.landmark("home", "home"), chart.landmark("mecatol-rex", "rex")
    if not drawing.failed and not table["lanes"].failed:  # One slip can cut off half of the map.
        cards = heading["technologies"]
        is_unsure = len(cards) != 2 or not technologies.are_all_read
        chart.check_reach(home, wormholes=is_unsure or any(card.wormholes for card in cards))
    ids = [system.id for system in chart.systems]
    lanes = tuple((ids[one], ids[other]) for one, other in sorted(chart.lanes))
    return NavigationLayout(**heading, systems=tuple(chart.systems), lanes=lanes, home=home, mecatol=mecatol)


class _Map:
    """The systems in reading order, and the lanes as pairs of their numbers."""

    def __init__(self, value: Value, rows: list[Row], ids: SpotIds, *, in_line: bool) -> None:
        self.value, self.rows, self.in_line = value, rows, in_line
        self.systems: list[System] = []
        self.lanes: set[tuple[int, int]] = set()
        self._at: dict[Place, int] = {}
        self._strokes: dict[Place, tuple[Place, ...]] = {}
        self._landmarks: dict[str, list[str]] = {}
        for y, (line, tokens) in enumerate(rows):
            for x, token in enumerate(tokens):
                if token == ".":
                    continue
                if stroke := _LANES.get(token if token.strip("-") else "-"):
                    self._strokes[x, y] = stroke
                else:
                    self._at[x, y] = len(self.systems)
                    self.systems.append(self._system(token, x, y, line, ids))
        self._follow_strokes()

    def _system(self, token: str, x: int, y: int, line: int, ids: SpotIds) -> System:
        rest, has_wormhole, wormhole = token.partition("@")
        name, has_name, what = rest.rpartition(":")
        landmark, at = _LANDMARKS.get(what), [(x, y)]
        if name in _LANDMARKS and not landmark:
            self.value.fail(f"{name!r} stands alone: home and Mecatol Rex have no asset", line, at=at)
            landmark = _LANDMARKS[name]
        if not has_name:  # A second home is reported as that, and not also as a repeated id.
            name = landmark if landmark and landmark not in self._landmarks else grid_name(x, y)
        system = ids.claim(self.value, name, "system", line, at)
        if landmark:
            self._landmarks.setdefault(landmark, []).append(system)
        asset = (
            None if landmark or what in ("", "o") else icon(self.value, what, line, at, ("home", "rex", "o"))
        )
        return System(system, x, y, asset, self.value.slug(wormhole, line, at) if has_wormhole else None)

    def _follow_strokes(self) -> None:
        loose: list[Place] = []
        for (x, y), directions in self._strokes.items():
            for dx, dy in directions:
                before, after = (x - dx, y - dy), (x + dx, y + dy)
                if (dx, dy) in self._strokes.get(before, ()):
                    continue
                while (dx, dy) in self._strokes.get(after, ()):
                    after = after[0] + dx, after[1] + dy
                if before in self._at and after in self._at:
                    self.lanes.add((self._at[before], self._at[after]))
                else:
                    loose.append((x, y))
        self._has_loose_lanes = bool(loose)
        if loose and self.in_line:  # In a ragged grid the places are not where they were meant to be.
            names = few(grid_name(*place) for place in dict.fromkeys(loose))
            lanes = f"lanes at {names} do" if len(set(loose)) > 1 else f"lane at {names} does"
            advice = f". {_STAGGERED}" if len(loose) > 4 else ""
            cause = f"The {lanes} not run straight from one system to another{advice}"
            self.value.fail(cause, self.rows[loose[0][1]].line, at=loose)

    def add_paths(self, value: Value) -> None:
        """Add the lanes under `lanes`. Each line or list item is a path of systems, by name or by place."""
        known = {grid_name(*place).lower(): number for place, number in self._at.items()}
        known |= {system.id: number for number, system in enumerate(self.systems)}
        for name, landmark in _LANDMARKS.items():
            if landmark in self._landmarks:
                known.setdefault(name, known[self._landmarks[landmark][0]])
        lost: dict[str, tuple[Value, int]] = {}
        for item in value.items("paths", 0, 10_000):
            for line, text in enumerate(item.string("a path such as 'home C3 D4'").split("\n")):
                for name in text.split():
                    if spelled(name) not in known:
                        lost.setdefault(name, (item, line))
                path = [known.get(spelled(name)) for name in text.split()]
                if len(path) == 1 and path != [None]:
                    item.fail("A path needs two systems or more, with spaces between them", line)
                for one, other in pairwise(path):
                    if one is not None and one == other:
                        item.fail(f"A lane cannot join {self.systems[one].id!r} to itself", line)
                    elif one is not None and other is not None:
                        self.lanes.add((min(one, other), max(one, other)))
            value.failed |= item.failed
        value.failed |= bool(lost)
        # A row too many or too few moves every place below it, and also leaves drawn lanes loose.
        # So may a ragged row. The lanes that can be found are drawn all the same.
        if lost and self.in_line and not self._has_loose_lanes:
            name, (item, line) = next(iter(lost.items()))
            if len(lost) == 1:
                item.look_up(name, "system", known, line)
            else:
                cause = f"The map has no system {few(map(shown, lost))}"
                item.fail(f"{cause}. A1 is at the top left, and lanes and gaps count", line)

    def landmark(self, landmark: str, token: str) -> str:
        found = self._landmarks.get(landmark, [])
        is_missing = not found and not self.value.failed  # An earlier slip may be the missing one.
        if is_missing or (len(found) > 1 and self.in_line):
            at = self._places([system for system in self.systems if system.id in found])
            self.value.fail(f"The map needs exactly one {token!r}, and has {len(found)}", at=at)
        return found[0] if found else ""

    def _places(self, systems: list[System]) -> list[Place]:
        return [(int(system.x), int(system.y)) for system in systems]

    def check_reach(self, home: str, *, wormholes: bool) -> None:
        # A wormhole is one more node, joined to each system that shows it.
        links: dict[int | str, list[int | str]] = {number: [] for number in range(len(self.systems))}
        for one, other in self.lanes:
            links[one].append(other)
            links[other].append(one)
        for number, system in enumerate(self.systems):
            if system.wormhole:
                links.setdefault(system.wormhole, []).append(number)
                links[number] += [system.wormhole] if wormholes else []
        if lone := [each for each in self.systems if each.wormhole and len(links[each.wormhole]) == 1]:
            names = ", or ".join(repr(system.wormhole) for system in lone[:12])
            cause = f"Only one system shows the wormhole {names}, so it leads nowhere"
            self.value.fail(cause, self.rows[int(lone[0].y)].line, at=self._places(lone))
            return
        start: int | str = [system.id for system in self.systems].index(home)
        near = sides.reached(start, links.__getitem__)
        if lost := [system for number, system in enumerate(self.systems) if number not in near]:
            hint = " (no technology of this sheet joins wormholes)"
            cause = f"Unreachable from home: {few(system.id for system in lost)}"
            cause += hint if not wormholes and any(system.wormhole for system in lost) else ""
            self.value.fail(cause, self.rows[int(lost[0].y)].line, at=self._places(lost))
