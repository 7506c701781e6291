"""An example's pictures: a card, a diagram, or a sheet or the table cut down to the parts that matter."""

import re
from collections.abc import Collection, Iterator
from typing import Final, TypeAlias
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from attrs import frozen

import twinscribe as ts
from twinscribe import svg
from twinscribe.display.wording import wording
from twinscribe.reference.words import icon_name
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.markup import Value
from twinscribe.svg.theme import BLACK_DIE, NIGHT

_PITCH: Final = 52
_DIE: Final[dict[str, Value]] = {"rx": 10, "stroke": NIGHT.muted, "stroke_width": 2, "class_": "die"}


@frozen
class Picture:
    """A seat's sheet, or the table if there is no `sheet`. It is that seat's view unless `viewer` is set.

    Attributes:
        parts: The parts to show, by the `data-part` of their headings, with "" for the top one. Without
            any, those that are marked or that change are shown.
        spots: Places to outline, beside those of the example's moves.
    """

    sheet: str | None = None
    seat: int = 0
    viewer: int | None = None
    parts: tuple[str, ...] = ()
    spots: tuple[ts.Spot, ...] = ()


# The parts that many examples show.
ROUND: Final = Picture(parts=("",))
PLAYERS: Final = Picture(parts=("players",))
OBJECTIVES: Final = Picture(parts=("objectives",))
COUNCILS: Final = Picture(parts=("councils",))
POPULATION: Final = Picture("expansion", parts=("population",))
CHART: Final = Picture("industry", parts=("chart",))
WAR_GRID: Final = Picture("warfare", parts=("",))


@frozen
class Row:
    """A line of a diagram: some icons, drawn as black dice if they are `faces`, and what they mean."""

    icons: tuple[str, ...]
    words: object
    faces: bool = False
    outlined: bool = False


@frozen(init=False)
class Diagram:
    """What no sheet shows, such as a die that has been rolled or the order of some steps."""

    rows: tuple[Row, ...]

    def __init__(self, *rows: Row) -> None:
        self.__attrs_init__(rows)


Shown: TypeAlias = Picture | Diagram | ts.Card


def draw_diagram(diagram: Diagram, lines: list[str]) -> str:
    """A diagram as SVG, with each row's words in the reader's language."""
    canvas = Canvas(f"diagram {lines}", NIGHT, "table")
    canvas.y = MARGIN
    start = MARGIN + 18 + _PITCH * max(len(row.icons) for row in diagram.rows)
    for row, words in zip(diagram.rows, lines, strict=True):
        top = canvas.y
        with canvas.panel(stroke=NIGHT.legal if row.outlined else None, stroke_width=3):
            for place, icon in enumerate(row.icons):
                x = MARGIN + 34 + place * _PITCH
                if row.faces:
                    canvas.box(x - 23, top + 8, 46, 46, BLACK_DIE, **_DIE)
                canvas.icon(icon, x, top + 31, 32)
            bottom = canvas.paragraph(
                words, start, top + 19, MARGIN + INNER - start - 8, 19, bold=row.outlined
            )
            canvas.y = max(top + 62, bottom + 14)
    canvas.y -= 6
    return canvas.finish(" ".join(lines))


def draw_symbol(word: str, language: str) -> str:
    """An icon, or a sample of something else that sheets show, such as negative VP."""
    if word in svg.ICON_WORDS:
        return svg.icon(word, language=language)
    canvas = Canvas(f"icon {word}", NIGHT, "table", 28, wording(language, None))
    match word:
        case "negative-vp":
            marks.points(canvas, -2, 14, 14, 25)
        case "count":
            marks.asset(canvas, "trade-good", 2, 12, 12, 23)
        case "mixed-cost":
            marks.cost(canvas, ("material", "research"), 14, 14, 25, crossed=False)
        case "cross":
            marks.cost(canvas, ("material",), 14, 14, 25, crossed=True)
        case _:
            canvas.icon(word, 14, 14, 25)
    return canvas.document(icon_name(word, language), 28, class_="twinscribe-icon", role="img")


_NAMESPACE: Final = "http://www.w3.org/2000/svg"
_ABOVE_HEADING: Final = 22
_CAPTION: Final = 30
_RIGHT: Final = {"fill": NIGHT.legal, "stroke": NIGHT.legal}
_WRONG: Final = {
    "fill": NIGHT.danger,
    "stroke": NIGHT.danger,
    "fill-opacity": "0.35",
    "stroke-dasharray": "5 7",
}


@frozen
class _Part:
    """A stretch of a picture, from one heading to the next."""

    top: float
    bottom: float
    elements: list[Element]

    def _all(self) -> Iterator[Element]:
        return (inner for element in self.elements for inner in element.iter())

    @property
    def looks(self) -> list[tuple[str | None, ...]]:
        """What it shows, without positions, since a change in the parts above it moves it down."""
        return [(each.tag, each.text, *map(each.get, ("href", "fill", "opacity"))) for each in self._all()]

    @property
    def is_outlined(self) -> bool:
        return any(each.get("class") == "outline" for each in self._all())


class Drawing:
    """A picture from `twinscribe.svg`, split into parts at its headings. The top part's heading is empty."""

    def __init__(self, picture: str, wrong: Collection[str] = ()) -> None:
        """What the picture highlights is outlined in green, or in dashed red if its id is `wrong`."""
        self.root = fromstring(picture.replace(f' xmlns="{_NAMESPACE}"', "", 1))
        self.title, self.icons, _sky, _stars, _border, *drawn = self.root
        for group in self.root.iter("g"):  # A picture on a page is not clicked, and offers no moves.
            group[:] = [each for each in group if each.tag != "title" and each.get("class") != "hit"]
            if "data-spot" in group.attrib:
                for glow in (each for each in group if each.get("stroke") == NIGHT.highlight):
                    glow.attrib |= {"class": "outline", **(_WRONG if group.get("id") in wrong else _RIGHT)}
                group.attrib.clear()
        tops, parts = [0.0], {"": list[Element]()}
        for element in drawn:
            if heading := element.get("data-part"):
                tops.append(float(element.attrib["y"]) - _ABOVE_HEADING)
                parts[heading] = []
            next(reversed(parts.values())).append(element)
        bottoms = [*tops[1:], float(self.root.attrib["viewBox"].split()[3]) - MARGIN]
        self.parts = dict(zip(parts, map(_Part, tops, bottoms, parts.values()), strict=True))

    def looks(self, headings: Collection[str]) -> list[object]:
        """What these parts show, to compare with another picture."""
        return [part.looks for heading, part in self.parts.items() if heading in headings]

    def cut(self, caption: str, headings: Collection[str]) -> str:
        """A picture of only these parts, or of the top one if it has none of them."""
        body, y = Element("g"), float(_CAPTION)
        for part in [part for heading, part in self.parts.items() if heading in headings] or [self.parts[""]]:
            SubElement(body, "g", transform=f"translate(0 {y - part.top:.0f})").extend(part.elements)
            y += part.bottom - part.top
        used = {each.get("href", "").removeprefix("#") for each in body.iter()}
        icons = Element("defs")
        icons.extend(icon for icon in self.icons if icon.get("id") in used)
        height, zoom = round(y + MARGIN), float(self.root.attrib["width"]) / WIDTH
        size = {"viewBox": f"0 0 {WIDTH} {height}", "height": f"{height * zoom:.0f}"}
        root = Element("svg", self.root.attrib | size, xmlns=_NAMESPACE)
        root.extend([self.title, icons, *_frame(caption, height), body])
        return re.sub(r"<g>\s*</g>\s*|<g />\s*", "", tostring(root, "unicode"))


def _frame(caption: str, height: int) -> Element:
    frame = fromstring(
        f'<g><rect width="{WIDTH}" height="{height}" rx="14" fill="{NIGHT.line}"/>'
        f'<rect x="2" y="{_CAPTION}" width="{WIDTH - 4}" height="{height - _CAPTION - 2}" rx="12" '
        f'fill="{NIGHT.sky}"/><text x="{WIDTH // 2}" y="21" font-size="17" font-weight="bold" '
        'text-anchor="middle"/></g>'
    )
    frame[-1].text = caption
    return frame


def telling_parts(before: Drawing, after: Drawing) -> list[str]:
    """The parts with an outline, or else those that change."""
    outlined = [heading for heading, part in after.parts.items() if part.is_outlined]
    return outlined or [
        heading for heading in after.parts if before.looks([heading]) != after.looks([heading])
    ]
