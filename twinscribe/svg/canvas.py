"""A picture under construction, filled from the top down.

Pictures have no style sheet, and their own ids start with a hash of their name, so different ones can share
a page. Each element is one line, which lets a replay store the lines that its pictures share only once.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Final

from twinscribe.display.layouts.plan import INNER, MARGIN, WIDTH
from twinscribe.display.lettering import LEADING, shorten, wrap
from twinscribe.display.wording import ENGLISH, Wording
from twinscribe.svg.icons import ICONS, PARTS, definition
from twinscribe.svg.markup import Value, attributes, element, escape, number
from twinscribe.svg.theme import Theme

__all__ = ["INNER", "MARGIN", "WIDTH", "Canvas"]

_NUMBERS: Final = {word: number for number, word in enumerate((*ICONS, *PARTS))}
# What each icon stands for, so that a page can explain it.
_MEANINGS: Final = {word: f' data-icon="{word}"' for word in ICONS} | dict.fromkeys(
    ("points", "loss"), ' data-icon="vp"'
)


class Canvas:
    """The elements so far, the icons that they use, and `y`, where the next part starts."""

    def __init__(
        self, name: str, theme: Theme, accent: str, width: int = WIDTH, words: Wording = ENGLISH
    ) -> None:
        self.theme, self.accent, self.width, self.words = theme, theme.accents[accent], width, words
        self.y: float = 0
        self.lines: list[str] = []
        self.icons: set[str] = set()
        self.prefix = f"t{zlib.crc32(name.encode(errors='replace')) >> 8:x}-"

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
        self.icons.add(word)
        place = f"translate({number(x)} {number(y)})scale({number(size / 24, 2)})"
        rest = _MEANINGS.get(word, "") + attributes(values)
        self.lines.append(f'<use href="#{self.prefix}{_NUMBERS[word]}" transform="{place}"{rest}/>')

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
        **more: Value,
    ) -> None:
        """One line, with its middle at the height `y`, cut short to `room`."""
        shown = words if room is None else shorten(words, room, size, bold=bold)
        values: dict[str, Value] = {"x": x, "y": y + size * 0.35, "font_size": size, "fill": fill}
        values |= {"text_anchor": anchor, "font_weight": "bold" if bold else None, **more}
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
    def group(self, title: object = "", **values: Value) -> Iterator[None]:
        """Group what is drawn within. The `title` shows when a reader points at it."""
        name = self.words(title)
        self.lines.append(f"<g{attributes(values)}>" + (f"<title>{escape(name)}</title>" if name else ""))
        yield
        self.lines.append("</g>")

    @contextmanager
    def panel(self, **values: Value) -> Iterator[None]:
        """A box behind whatever is drawn within, as high as that moves `y`."""
        place, top = len(self.lines), self.y
        yield
        self.box(MARGIN, top, self.width - 2 * MARGIN, self.y - top, self.theme.panel, **values)
        self.lines.insert(place, self.lines.pop())
        self.y += 6

    def nebula(self, x: float, y: float, radius: float, colour: str) -> None:
        """A soft glow about a point."""
        name = f"{self.prefix}{colour[1:]}"
        stops = (
            element("stop", offset=end, stop_color=colour, stop_opacity=0.3 * (1 - end)) for end in (0, 1)
        )
        self.lines.append(f'<radialGradient id="{name}">{"".join(stops)}</radialGradient>')
        self.lines.append(f'<circle{attributes({"cx": x, "cy": y, "r": radius})} fill="url(#{name})"/>')

    def heading(self, part: str, title: object = None) -> None:
        """Draw a part's heading. Without a `title`, `part` is looked up among the fixed labels."""
        shown = (self.words(title) if title else self.words.label(part)).upper()
        self.text(shown, MARGIN + 2, self.y + 17, 13, self.accent, bold=True, data_part=part)
        self.y += 30

    def finish(self, title: str, *, edge: float = 1.5, zoom: float = 1, **values: Value) -> str:
        """The finished picture, with its background."""
        height = round(self.y + MARGIN)
        drawn, self.lines = self.lines, []
        frame = edge / 2, edge / 2, self.width - edge, height - edge
        self.box(*frame, self.theme.sky, rx=14)
        if self.theme.starry:
            self.stroke(_stars(self.width, height), self.theme.muted, 1.4, opacity=0.45)
        self.box(
            *frame, "none", rx=14, stroke=self.accent if edge > 2 else self.theme.line, stroke_width=edge
        )
        self.lines += drawn
        return self.document(title, height, zoom, **values)

    def document(self, title: str, height: int, zoom: float = 1, **values: Value) -> str:
        """What has been drawn, with the icons that it uses."""
        root: dict[str, Value] = {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {self.width} {height}",
            "width": round(self.width * zoom),
            "height": round(height * zoom),
            "lang": self.words.language.code,
            "font_family": "Helvetica,Arial,Liberation Sans,sans-serif",
            "font_weight": "normal",  # Or an inline picture would inherit the page's setting, and overflow.
            "fill": self.theme.text,
            "stroke_linecap": "round",
            "stroke_linejoin": "round",
        }
        icons = [definition(word, f"{self.prefix}{_NUMBERS[word]}") for word in sorted(self.icons)]
        start = f"<svg{attributes(root | values)}><title>{escape(title)}</title>"
        return "\n".join([start, "<defs>", *icons, "</defs>", *self.lines, "</svg>"])


@lru_cache(maxsize=128)
def _stars(width: int, height: int) -> str:
    places = (zlib.crc32(b"%d" % star**3) for star in range(min(80, width * height // 5000)))
    return "".join(f"M{8 + place % (width - 16)} {8 + (place >> 12) % (height - 16)}h.1" for place in places)
