"""A picture under construction, filled from the top down.

Pictures have no style sheet, and their own ids start with a hash of their name, so different ones can share
a page. Each element is one line, which lets a replay store the lines that its pictures share only once.
"""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from twinscribe.svg.icons import ICONS, PARTS, definition
from twinscribe.svg.text import escape, shorten, wrap
from twinscribe.svg.theme import Theme

WIDTH: Final = 480
MARGIN: Final = 12
INNER: Final = WIDTH - 2 * MARGIN
LEADING: Final = 1.28

_NUMBERS: Final = {word: number for number, word in enumerate((*ICONS, *PARTS))}
_SMALLEST_SCALE: Final = 0.7  # A part that must shrink more makes the whole picture ask for more room.

Value = str | float | None


def number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0:.9g}"


def attributes(values: dict[str, Value]) -> str:
    """Keywords as attributes: `class_` is `class`, `font_size` is `font-size`, `None` is left out."""
    given = ((name.rstrip("_").replace("_", "-"), value) for name, value in values.items())
    return "".join(f' {name}="{_written(value)}"' for name, value in given if value is not None)


def _written(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else number(value, 2 if abs(value) < 2 else 1)


def element(tag: str, **values: Value) -> str:
    return f"<{tag}{attributes(values)}/>"


def outline(points: Sequence[tuple[float, float]]) -> str:
    """Path data for a polygon."""
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


class Canvas:
    """The elements so far, and `y`, where the next part starts."""

    def __init__(self, name: str, theme: Theme, accent: str, width: int = WIDTH) -> None:
        self.theme, self.accent, self.width = theme, theme.accents[accent], width
        self.y: float = 0
        self.lines: list[str] = []
        self._prefix = f"t{zlib.crc32(name.encode(errors='replace')) >> 8:x}-"
        self._used: set[str] = set()
        self._zoom = 1.0

    def add(self, tag: str, **values: Value) -> None:
        self.lines.append(element(tag, **values))

    def box(self, x: float, y: float, width: float, height: float, fill: str, **values: Value) -> None:
        self.add("rect", x=x, y=y, width=width, height=height, fill=fill, **{"rx": 8, **values})

    def disc(self, x: float, y: float, radius: float, fill: str, **values: Value) -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill, **values)

    def stroke(self, path: str, colour: str, width: float, **values: Value) -> None:
        self.add("path", d=path, fill="none", stroke=colour, stroke_width=width, **values)

    def icon(self, word: str, x: float, y: float, size: float, **values: Value) -> None:
        """An icon, centred on a point."""
        self._used.add(word)
        place = f"translate({number(x)} {number(y)})scale({number(size / 24, 2)})"
        self.add("use", href=f"#{self._prefix}{_NUMBERS[word]}", transform=place, **values)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        fill: str | None = None,
        *,
        anchor: str | None = None,
        bold: bool = False,
        room: float | None = None,
    ) -> None:
        """One line, with its middle at the height `y`, cut short to `room`."""
        shown = words if room is None else shorten(words, room, size, bold=bold)
        values: dict[str, Value] = {"x": x, "y": y + size * 0.35, "font_size": size, "fill": fill}
        values |= {"text_anchor": anchor, "font_weight": "bold" if bold else None}
        if shown:
            self.lines.append(f"<text{attributes(values)}>{escape(shown)}</text>")

    def paragraph(
        self,
        words: str,
        x: float,
        top: float,
        room: float,
        size: float,
        fill: str | None = None,
        *,
        bold: bool = False,
    ) -> float:
        """Wrapped text. Returns the height at which it ends."""
        for line in wrap(words, room, size, bold=bold):
            self.text(line, x, top + size * LEADING / 2, size, fill, bold=bold)
            top += size * LEADING
        return top

    @contextmanager
    def group(self, title: str | None = None, **values: Value) -> Iterator[None]:
        self.lines.append(f"<g{attributes(values)}>" + (f"<title>{escape(title)}</title>" if title else ""))
        yield
        self.lines.append("</g>")

    @contextmanager
    def fitted(self, x: float, y: float, width: float, room: float, largest: float = 1) -> Iterator[float]:
        """Draw a part `width` across from the origin, scaled and centred in `room`. Yields the scale."""
        scale = min(largest, room / width)
        self._zoom = max(self._zoom, _SMALLEST_SCALE / scale)
        left = x + (room - width * scale) / 2
        with self.group(transform=f"translate({number(left)} {number(y)})scale({number(scale, 4)})"):
            yield scale

    @contextmanager
    def block(self, width: float, height: float, largest: float = 1) -> Iterator[None]:
        """The next part of the picture, in its own coordinates."""
        with self.fitted(MARGIN, self.y, width, self.width - 2 * MARGIN, largest) as scale:
            yield
        self.y += height * scale

    @contextmanager
    def panel(self, **values: Value) -> Iterator[None]:
        """A box behind whatever is drawn within, as high as that moves `y`."""
        place, top = len(self.lines), self.y
        yield
        self.box(MARGIN, top, self.width - 2 * MARGIN, self.y - top, self.theme.panel, **values)
        self.lines.insert(place, self.lines.pop())
        self.y += 6

    def nebula(self, x: float, y: float, radius: float, colour: str, within: tuple[float, float]) -> None:
        """A soft glow about a point, moved as far as it must to stay in a part of that size."""
        name = f"{self._prefix}{colour[1:]}"
        stops = (
            element("stop", offset=end, stop_color=colour, stop_opacity=0.3 * (1 - end)) for end in (0, 1)
        )
        self.lines.append(f'<radialGradient id="{name}">{"".join(stops)}</radialGradient>')
        radius = min(radius, min(within) / 2)
        x, y = (min(max(at, radius), size - radius) for at, size in zip((x, y), within, strict=True))
        self.disc(x, y, radius, f"url(#{name})")

    def heading(self, words: str) -> None:
        self.text(words.upper(), MARGIN + 2, self.y + 17, 13, self.accent, bold=True)
        self.y += 30

    def finish(self, title: str, *, edge: float = 1.5, **values: Value) -> str:
        """The whole picture, on its sky."""
        height = round(self.y + MARGIN)
        drawn, self.lines = self.lines, []
        self.box(edge / 2, edge / 2, self.width - edge, height - edge, self.theme.sky, rx=14)
        if self.theme.starry:
            self.stroke(_stars(self.width, height), self.theme.muted, 1.4, opacity=0.45)
        border = self.accent if edge > 2 else self.theme.line
        self.box(
            edge / 2,
            edge / 2,
            self.width - edge,
            height - edge,
            "none",
            rx=14,
            stroke=border,
            stroke_width=edge,
        )
        self.lines += drawn
        return self.document(title, height, **values)

    def document(self, title: str, height: int, **values: Value) -> str:
        """What has been drawn, with the icons that it uses."""
        root: dict[str, Value] = {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {self.width} {height}",
            "width": round(self.width * self._zoom),
            "height": round(height * self._zoom),
            "font_family": "Helvetica,Arial,Liberation Sans,sans-serif",
            "font_weight": "normal",  # Inline, it would inherit the page's, and outgrow its boxes.
            "fill": self.theme.text,
            "stroke_linecap": "round",
            "stroke_linejoin": "round",
        }
        icons = [definition(word, f"{self._prefix}{_NUMBERS[word]}") for word in sorted(self._used)]
        start = f"<svg{attributes(root | values)}><title>{escape(title)}</title>"
        return "\n".join([start, "<defs>", *icons, "</defs>", *self.lines, "</svg>"])


def _stars(width: int, height: int) -> str:
    places = (zlib.crc32(b"%d" % star**3) for star in range(min(80, width * height // 5000)))
    return "".join(f"M{8 + place % (width - 16)} {8 + (place >> 12) % (height - 16)}h.1" for place in places)
