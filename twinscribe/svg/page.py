"""A canvas for one sheet, which knows its spots."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import twinscribe as ts
from twinscribe.svg import marks
from twinscribe.svg.canvas import MARGIN, Canvas, Value
from twinscribe.svg.spots import spot_id, spot_key
from twinscribe.svg.theme import Theme

Shape = tuple[str, dict[str, Value]]


def rectangle(x: float, y: float, width: float, height: float, corner: float = 8) -> Shape:
    return "rect", {"x": x, "y": y, "width": width, "height": height, "rx": corner}


def circle(x: float, y: float, radius: float) -> Shape:
    return "circle", {"cx": x, "cy": y, "r": radius}


class Page(Canvas):
    """One sheet. Without a seat, there is nothing to click, so it has no spots."""

    def __init__(
        self,
        layout: ts.Layout,
        theme: Theme,
        seat: int | None = None,
        legal: frozenset[str] = frozenset(),
        highlight: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(f"{layout.id} {seat} {theme.sky}", theme, layout.kind)
        self.kind, self.seat = layout.kind, seat
        self.legal, self.highlight = legal, highlight
        self.spots: list[str] = []

    @contextmanager
    def spot(self, spot: ts.Spot, title: str, shape: Shape, *states: str) -> Iterator[None]:
        """Something to click. `shape` is its hit area, and shows whether it is legal or highlighted."""
        key, (tag, area) = spot_key(spot), shape
        self.spots.append(key)
        legal, lit, states = key in self.legal, key in self.highlight, tuple(filter(None, states))
        if self.seat is None:
            yield
            return
        with self.group(
            ", ".join([title, *states]),
            id=spot_id(self.seat, self.kind, spot),
            class_=" ".join(["spot", *states, *["legal"] * legal, *["highlight"] * lit]),
            data_spot=key,
            cursor="pointer" if legal else None,
        ):
            yield
            if lit:
                glow = self.theme.highlight
                self.add(tag, **area, fill=glow, fill_opacity=0.12, stroke=glow, stroke_width=4)
            hit: dict[str, Value] = {"class_": "hit", "fill_opacity": 0}
            if legal:
                hit |= {"fill_opacity": 0.09, "stroke": self.theme.legal, "stroke_width": 2.5}
                hit |= {"fill": self.theme.legal, "stroke_dasharray": "4 5"}
            self.add(tag, **area, **hit)

    def lock(self, x: float, y: float, *, unlocked: bool) -> None:
        """A padlock that becomes a tick. Paper has a ring to tick instead."""
        if unlocked or self.theme.starry:
            self.icon("tick" if unlocked else "lock", x, y, 20 if unlocked else 18)
        else:
            self.disc(x, y, 9, self.theme.cell, stroke=self.theme.line)

    def legend(self, *entries: Sequence[str]) -> None:
        """A line that says what marks cost here, or more lines if they are long."""
        x: float = MARGIN + 2
        for entry in entries:
            drawn = len(self.lines)
            end = marks.caption(self, entry, x, self.y + 14)
            if end > self.width - MARGIN:
                del self.lines[drawn:]
                self.y += 24
                end = marks.caption(self, entry, MARGIN + 2, self.y + 14)
            x = end + 16
        self.y += 32
