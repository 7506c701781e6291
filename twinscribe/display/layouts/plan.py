"""A layout under construction, filled from the top down."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, TypeAlias, cast

import twinscribe as ts
from twinscribe.base.messages import name_of
from twinscribe.display import shapes
from twinscribe.display.lettering import LEADING, shorten, size_to_fit, width_of, wrap_to_fit
from twinscribe.display.spots import Explanation
from twinscribe.display.wording import Wording

WIDTH: Final = 480
MARGIN: Final = 12
INNER: Final = WIDTH - 2 * MARGIN
GAP: Final = 8
HEAD: Final = 66  # Left free at the top, for the sheet's title and score.
SMALLEST_SCALE: Final = 0.7  # If a block would have to shrink more than this, the layout is made wider.

Place: TypeAlias = tuple[float, float]
Frame: TypeAlias = tuple[float, float, float, float]
"""A centre, a width and a height."""


def corner(left: float, top: float, width: float, height: float) -> Frame:
    """The frame that has this top left corner."""
    return left + width / 2, top + height / 2, width, height


def icons_of(prize: ts.Icon | None) -> tuple[ts.Icon, ...]:
    """Each asset that is printed on a spot."""
    return prize.parts if prize else ()


def _short(length: float) -> float:
    """To two decimals, and with none if it is whole: a layout's JSON is mostly numbers."""
    rounded = round(length, 2)
    return int(rounded) if rounded == int(rounded) else rounded


class Plan:
    """What has been placed so far, and `y`, where the next thing goes.

    Inside `fitted` or `block`, give places from that area's corner: the methods move and scale them.
    """

    def __init__(self, side: ts.Layout, words: Wording) -> None:
        self.words = words
        self.y: float = HEAD
        self._left, self._top, self._scale = 0.0, 0.0, 1.0
        self.layout: shapes.Layout = {
            "sheet": side.kind.value,
            "name": words(name_of(side)),
            "description": words.name(side.description),
            "shared": side.shared,
            "width": WIDTH,
            "height": 0,
            "zoom": 1,
            "parts": [{"id": "main", "top": HEAD, "bottom": HEAD}],
            "boxes": [],
            "lines": [],
            "spots": [],
            "icons": [],
            "labels": [],
        }

    @contextmanager
    def fitted(self, x: float, y: float, width: float, room: float, largest: float = 1) -> Iterator[float]:
        """Scale and centre whatever is placed inside, from `width` across to fit `room`. Yields the scale."""
        outer, scale = (self._left, self._top, self._scale), min(largest, room / width)
        self._left += (x + (room - width * scale) / 2) * self._scale
        self._top += y * self._scale
        self._scale *= scale
        self.layout["zoom"] = max(self.layout["zoom"], round(SMALLEST_SCALE / self._scale, 2))
        yield scale
        self._left, self._top, self._scale = outer

    @contextmanager
    def block(self, width: float, height: float, largest: float = 1) -> Iterator[None]:
        """Place the next block of the layout, with coordinates that start at the block's own corner."""
        with self.fitted(MARGIN, self.y, width, INNER, largest) as scale:
            yield
        self.y += height * scale

    def point(self, x: float, y: float) -> shapes.Point:
        return {"x": _short(self._left + x * self._scale), "y": _short(self._top + y * self._scale)}

    def _length(self, length: float) -> float:
        return _short(length * self._scale)

    def icon(self, word: str, x: float, y: float, size: float, count: int = 1) -> shapes.Icon:
        return {"icon": str(word), "count": count, **self.point(x, y), "size": self._length(size)}

    def cluster(self, icons: Sequence[ts.Icon], x: float, y: float, size: float) -> list[shapes.Icon]:
        """Place a spot's assets in the room of one icon. Several are drawn smaller, in a ring."""
        if len(icons) < 2:
            return [self.icon(icon.asset, x, y, size, icon.count) for icon in icons]
        small = size * 1.05 / math.sqrt(len(icons))
        radius, turn = size * 0.66 - small / 2, 2 * math.pi / len(icons)
        angles = (place * turn - math.pi * 0.75 for place in range(len(icons)))
        return [
            self.icon(
                icon.asset, x + radius * math.cos(angle), y + radius * math.sin(angle), small, icon.count
            )
            for icon, angle in zip(icons, angles, strict=True)
        ]

    def cost(self, any_of: Iterable[str], x: float, y: float, size: float) -> shapes.Cost:
        return {"any_of": list(map(str, any_of)), **self.point(x, y), "size": self._length(size)}

    def label(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        style: shapes.LabelStyle = "text",
        anchor: shapes.Anchor = "start",
        *,
        room: float | None = None,
    ) -> shapes.Label:
        """One line. If it is wider than `room` it shrinks a little, and is then cut short."""
        if room is not None:
            bold = style in ("heading", "name")
            size = max(size * 0.8, size_to_fit(text, room, size, bold=bold))
            text = shorten(text, room + 0.01, size, bold=bold)
        return {
            "text": text,
            **self.point(x, y),
            "size": self._length(size),
            "anchor": anchor,
            "style": style,
        }

    def paragraph(
        self, text: str, left: float, top: float, room: Place, size: float, style: shapes.LabelStyle = "text"
    ) -> list[shapes.Label]:
        """Wrapped text, made smaller if it would outgrow the width and height of `room`."""
        lines, size = wrap_to_fit(text, *room, size, bold=style == "name")
        return [
            self.label(line, left, top + (place + 0.5) * size * LEADING, size, style)
            for place, line in enumerate(lines)
        ]

    def line(self, kind: shapes.LineKind, places: Iterable[Place], *spots: str) -> None:
        points = [self.point(*place) for place in places]
        self.layout["lines"].append({"kind": kind, "points": points, "spots": list(spots)})

    def spot(
        self,
        kind: shapes.SpotKind,
        name: str,
        frame: Frame,
        about: Explanation,
        shape: shapes.Shape = "rectangle",
        within: str | None = None,
        grid: ts.Node | None = None,
    ) -> shapes.Spot:
        """Add a spot, and return it to be filled in. `grid` is its column and row, if it has them."""
        spot = cast("shapes.Spot", self._area(kind, name, frame, about, shape, within))
        spot["column"], spot["row"] = grid or (None, None)
        self.layout["spots"].append(spot)
        return spot

    def box(
        self,
        kind: shapes.BoxKind,
        name: str,
        frame: Frame,
        about: Explanation | None = None,
        shape: shapes.Shape = "rectangle",
        within: str | None = None,
    ) -> shapes.Box:
        """Add a box, and return it to be filled in."""
        box = cast("shapes.Box", self._area(kind, name, frame, about, shape, within))
        self.layout["boxes"].append(box)
        return box

    def _area(
        self, kind: str, name: str, frame: Frame, about: Explanation | None, shape: str, within: str | None
    ) -> dict[str, object]:
        x, y, width, height = frame
        return {
            "id": name,
            "kind": kind,
            "shape": shape,
            **self.point(x, y),
            "width": self._length(width),
            "height": self._length(height),
            "name": self.words(about.name) if about else "",
            "text": self.words(about.text) if about else "",
            "rule": about.rule if about else None,
            "within": within,
            "gives": [],
            "costs": [],
            "icons": [],
            "labels": [],
            "lock": None,
        }

    def add_label(self, label: shapes.Label) -> None:
        self.layout["labels"].append(label)

    def legend(self, *entries: tuple[str, Sequence[str]]) -> None:
        """A line that says what marks cost here. Each entry is a label and the icons that can pay for it."""
        # Each piece is a text or an icon's word, whether it is an icon, and its width.
        pieces: list[tuple[str, bool, float]] = []
        for text, icons in entries:
            pieces.append((text, False, width_of(text, 15) + 4))
            for place, icon in enumerate(icons):
                if place:
                    pieces.append((self.words.label("or"), False, width_of(self.words.label("or"), 15) + 4))
                pieces.append((icon, True, 25))
            pieces.append(("", False, 16))
        scale = min(1, (INNER - 4) / sum(width for _, _, width in pieces[:-1]))
        x, y = MARGIN + 2.0, self.y + 14
        for text, is_icon, width in pieces:
            if is_icon:
                self.layout["icons"].append(self.icon(text, x + 10.5 * scale, y, 21 * scale))
            elif text:
                self.add_label(self.label(text, x, y, 15 * scale, "note"))
            x += width * scale
        self.y += 32

    def start_part(self, name: str) -> None:
        """End the part above, and start one under its heading."""
        top = self.layout["parts"][-1]["bottom"] = self.y = math.ceil(self.y)
        self.layout["parts"].append({"id": name, "top": top, "bottom": top})
        self.add_label(self.label(self.words.label(name).upper(), MARGIN + 2, top + 17, 13, "heading"))
        self.y += 30

    def finish(self) -> shapes.Layout:
        bottom = self.layout["parts"][-1]["bottom"] = math.ceil(self.y)
        self.layout["height"] = bottom + MARGIN
        return self.layout
