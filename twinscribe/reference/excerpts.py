"""Pictures cut down to the parts that an example is about, under a caption."""

import re
from collections.abc import Iterator, Sequence
from typing import Final
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from attrs import frozen

from twinscribe.svg.canvas import MARGIN, WIDTH
from twinscribe.svg.theme import NIGHT

_NAMESPACE: Final = "http://www.w3.org/2000/svg"
_HEADING: Final = {"x": str(MARGIN + 2), "font-size": "13", "font-weight": "bold"}  # As `Canvas.heading`.
_ABOVE_HEADING: Final = 22
_CAPTION: Final = 28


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
        """What it shows, wherever it has been pushed to by the parts above."""
        return [(each.tag, each.text, *map(each.get, ("href", "fill", "opacity"))) for each in self._all()]

    @property
    def is_lit(self) -> bool:
        return any(each.get("stroke") == NIGHT.highlight for each in self._all())


class _Drawing:
    """A picture of `twinscribe.svg`, in parts by their headings. The first part's is empty."""

    def __init__(self, picture: str) -> None:
        self.root = fromstring(picture.replace(f' xmlns="{_NAMESPACE}"', "", 1))
        self.title, self.icons, _sky, _stars, _border, *drawn = self.root
        for group in self.root.iter("g"):  # A picture on a page is not clicked, and offers no moves.
            group[:] = [each for each in group if each.tag != "title" and each.get("class") != "hit"]
            if "data-spot" in group.attrib:
                group.attrib.clear()
        tops, parts = [0.0], {"": list[Element]()}
        for element in drawn:
            if element.tag == "text" and _HEADING.items() <= element.attrib.items():
                tops.append(float(element.attrib["y"]) - _ABOVE_HEADING)
                parts[element.text or ""] = []
            next(reversed(parts.values())).append(element)
        bottoms = [*tops[1:], float(self.root.attrib["viewBox"].split()[3]) - MARGIN]
        self.parts = dict(zip(parts, map(_Part, tops, bottoms, parts.values()), strict=True))

    def cut(self, caption: str, headings: set[str]) -> str:
        body, y = Element("g"), float(_CAPTION)
        for part in (part for heading, part in self.parts.items() if heading in headings):
            SubElement(body, "g", transform=f"translate(0 {y - part.top:.0f})").extend(part.elements)
            y += part.bottom - part.top
        used = set(re.findall('href="#([^"]+)"', tostring(body, "unicode")))
        self.icons[:] = [icon for icon in self.icons if icon.get("id") in used]
        height, zoom = round(y + MARGIN), float(self.root.attrib["width"]) / WIDTH
        self.root.attrib |= {"viewBox": f"0 0 {WIDTH} {height}", "height": f"{height * zoom:.0f}"}
        self.root.set("xmlns", _NAMESPACE)
        self.root[:] = [self.title, self.icons, *_frame(caption, height), body]
        return re.sub(r"<g>\s*</g>\s*|<g />\s*", "", tostring(self.root, "unicode"))


def _frame(caption: str, height: int) -> Element:
    return fromstring(
        f'<g><rect width="{WIDTH}" height="{height}" rx="14" fill="{NIGHT.line}"/>'
        f'<rect x="2" y="{_CAPTION}" width="{WIDTH - 4}" height="{height - _CAPTION - 2}" rx="12" '
        f'fill="{NIGHT.sky}"/><text x="{WIDTH // 2}" y="20" font-size="16" font-weight="bold" '
        f'text-anchor="middle">{caption}</text></g>'
    )


def excerpts(pictures: Sequence[str], captions: Sequence[str], keep: str = "") -> list[str]:
    """Pictures of one thing, with its first part, the part to `keep`, and any that is lit or changes."""
    drawings = list(map(_Drawing, pictures))
    headings = {"", keep.upper()}
    for drawing in drawings:
        for heading, part in drawing.parts.items():
            others = (other.parts.get(heading) for other in drawings)
            if part.is_lit or any(other is None or other.looks != part.looks for other in others):
                headings.add(heading)
    return [drawing.cut(caption, headings) for drawing, caption in zip(drawings, captions, strict=True)]
