"""The icons. Each is centred on (0, 0) and 24 wide. No two have the same shape, so colour is not needed."""

from typing import Final

from twinscribe.svg.theme import DARK

_WHITE, _STEEL, _GOLD = "#f4f6ff", "#cdd7f2", "#ffd24d"


def _fill(colour: str, outline: str) -> str:
    return f'<path fill="{colour}" d="{outline}"/>'


def _line(outline: str, width: float = 1.5, colour: str = DARK) -> str:
    return f'<path fill="none" stroke="{colour}" stroke-width="{width}" d="{outline}"/>'


def _disc(colour: str, radius: float, x: float = 0, y: float = 0) -> str:
    return f'<circle fill="{colour}" r="{radius}" cx="{x}" cy="{y}"/>'


def _wire(colour: str, outline: str, width: float = 2) -> str:
    """A line with a dark edge, so that it shows on any background."""
    return _line(outline, width + 1.8) + _line(outline, width, colour)


def _focus(resource: str) -> str:
    die = f'<rect x="-11" y="-11" width="22" height="22" rx="5" fill="{_WHITE}"/>'
    return f'{die}<g transform="scale(.76)">{resource}</g>'


def _specialty(colour: str, glyph: str) -> str:
    return _fill(colour, "M-5-11.5H5L11.5-5V5L5 11.5H-5L-11.5 5V-5Z") + glyph


_MATERIAL = (
    _fill("#ffc38a", "M0-11 10-5.5 0 0-10-5.5Z")
    + _fill("#ff9440", "M-10-5.5 0 0V11L-10 5.5Z")
    + _fill("#e06d1b", "M10-5.5 0 0V11L10 5.5Z")
)
_INFLUENCE = _fill("#c29bff", "M-9 9-11.5-7-5-1 0-10.5 5-1 11.5-7 9 9Z") + _line("M-9 5H9", 1)
_RESEARCH = _fill("#45e0d2", "M-5-11H5V-8H3.5V-3L10 8Q11 11 8 11H-8Q-11 11-10 8L-3.5-3V-8H-5Z") + _line(
    "M-6 2.5H6", 1
)
_PLANET = _disc("#5fb4ff", 8) + _wire("#e4efff", "M-7.5 0C-17 8-6 8 2 3.5S16-8 6-5", 1.5)
_SWORD = (
    '<g transform="rotate(40)">'
    + _fill(_WHITE, "M0-15 4-10V5H-4V-10Z")
    + _fill("#ff8585", "M-8 4H8V8H2V13H-2V8H-8Z")
    + _line("M0-9V1", 1)
    + "</g>"
)
_GEAR = _fill(
    "#ffbe55",
    "M-2.5-11.5h5l.7 3.5 2.1 1.2 3.4-1.1 2.5 4.3-2.7 2.4v2.4l2.7 2.4-2.5 4.3-3.4-1.1"
    "-2.1 1.2-.7 3.5h-5l-.7-3.5-2.1-1.2-3.4 1.1-2.5-4.3 2.7-2.4v-2.4l-2.7-2.4 2.5-4.3"
    " 3.4 1.1 2.1-1.2Z",
) + _disc(DARK, 3)
_STAR = "M0-11.5 3.3-4.2 11.4-3.3 5.4 2.1 7 10 0 6-7 10-5.4 2.1-11.4-3.3-3.3-4.2Z"
_SHIELD = "M-10.5-10.5H10.5V2Q10.5 8 0 12-10.5 8-10.5 2Z"

ICONS: Final[dict[str, str]] = {
    "material": _MATERIAL,
    "influence": _INFLUENCE,
    "research": _RESEARCH,
    "planet": _PLANET,
    "biotic-specialty": _specialty(
        "#74dd72", _fill(DARK, "M-5 5Q-8-6 6.5-6.5 6 8-5 5Z") + _line("M-4 4 2-2", 1.2, "#74dd72")
    ),
    "cybernetic-specialty": _specialty(
        "#f5e663", _fill(DARK, "M-3.5-3.5h7v7h-7Z") + _line("M-2-7.5v15M2-7.5v15M-7.5-2h15M-7.5 2h15", 1.3)
    ),
    "propulsion-specialty": _specialty("#6cb8ff", _line("M-5.5-1 0-6.5 5.5-1M-5.5 6 0 .5 5.5 6", 2.8)),
    "warfare-specialty": _specialty("#ff7d7d", _fill(DARK, "M2.5-8-5 1.5H-1L-2.5 8 5-1.5H1Z")),
    "material-focus": _focus(_MATERIAL),
    "influence-focus": _focus(_INFLUENCE),
    "research-focus": _focus(_RESEARCH),
    "trade-good": _disc("#f0b95a", 10.5) + _line("M-5.5-3H5L2-6M5.5 3H-5L-2 6", 2),
    "vote": _fill(_WHITE, "M-6.5-11.5h13V3h-13Z")
    + _fill("#8fa2ff", "M-11 2H11V11H-11Z")
    + _line("M-3.5-4.5-1-2 3.5-8", 2),
    "vp": _fill(_GOLD, _SHIELD) + f'<g transform="scale(.6)">{_fill(DARK, _STAR)}</g>',
    "population": _fill("#ffd9b8", "M-10 11Q-10 0 0 0T10 11Z") + _disc("#ffd9b8", 5.5, 0, -5.5),
    "red-commodity": _fill("#ff5964", "M0-10.5 11.5 9.5H-11.5Z") + _line("M0-3.5-4.5 5", 1.5, "#ffd0d3"),
    "green-commodity": _fill("#4fcf5f", "M-8-8Q0-13 8-8V8Q0 13-8 8Z")
    + _line("M-8-4Q0 0 8-4M-8 3Q0 7 8 3", 1.2),
    "blue-commodity": _fill("#4f9dff", "M0-12Q8.5-2 8.5 3A8.5 8.5 0 0 1-8.5 3Q-8.5-2 0-12Z")
    + _line("M-4.5 3Q-4 7 0 7.5", 1.5, "#d6e8ff"),
    "councilor": _fill(_STEEL, "M-9-4h4V8h-4ZM-2-4h4V8h-4ZM5-4h4V8h-4Z")
    + _fill(_WHITE, "M0-11.5 11.5-4H-11.5ZM-11 7H11V11H-11Z"),
    "relic": _fill("#ff9de1", "M-6-9H6L11.5-2.5 0 11.5-11.5-2.5Z")
    + _line("M-11-2.5H11M0 11-4-2.5 0-9 4-2.5Z", 0.9),
    "faction-icon": _fill("#ff8fb1", "M-8-10.5H11L6-3.5 11 3.5H-8Z") + _wire(_WHITE, "M-8.5-10.5V11"),
    "strength": _SWORD,
    "infantry": _fill(_STEEL, "M-9 10V-1A9 9.5 0 0 1 9-1V10L3 8H-3Z")
    + _fill(DARK, "M-6-2H6V1H1.5V7H-1.5V1H-6Z"),
    "pds": _wire(_STEEL, "M0 2 8-9", 3) + _fill(_STEEL, "M-11 10V6H-8A8 8 0 0 1 8 6H11V10Z"),
    "cruiser": _fill(_STEEL, "M0-12 4 0 10.5 10 0 5.5-10.5 10-4 0Z") + _line("M0-4V1"),
    "dreadnought": _fill(_STEEL, "M0-12 4.5-7V0H7V-6L11-2V11H5V8H-5V11H-11V-2L-7-6V0H-4.5V-7Z")
    + _line("M0-5V4", 2),
    "war-sun": _wire("#ffd24d", "M0-11.5v23M-11.5 0h23M-8-8 8 8M8-8-8 8", 1.8)
    + _disc("#ff8a3d", 8.2)
    + _fill(_STEEL, "M0-5 4.3-2.5V2.5L0 5-4.3 2.5V-2.5Z"),
    "navigation": _disc("#58c4ff", 11) + _fill(_WHITE, "M6.5-6.5 2.5 2.5-6.5 6.5-2.5-2.5Z") + _disc(DARK, 1),
    "expansion": _fill("#4fdcb0", "M-11 8V3A11 12 0 0 1 11 3V8ZM-12 8H12V11H-12Z")
    + _fill(DARK, "M-6 7V1H-3V-4H2V2H6V7Z"),
    "industry": _GEAR,
    "warfare": _disc("#ff8585", 9) + _disc(DARK, 2) + _wire(_WHITE, "M0-11v5M0 11V6M-11 0h5M11 0H6", 1.6),
    "strategy": _fill(_WHITE, "M-8-11H8L11-8V8L8 11H-8L-11 8V-8Z")
    + "".join(_disc(DARK, 1.7, pip, pip) for pip in (-5, 0, 5)),
    "special": _fill("#ffe9a8", "M0-12 12 0 0 12-12 0Z") + _line("M0-6V1M0 5.5v.1", 2.8),
    "house-rule": _fill(_WHITE, "M-9-11H4L9-6V11H-9Z") + _line("M-5-4H2M-5 1H5M-5 6H5"),
    "home": _fill("#8fe3ff", "M0-11.5 12 0H8.5V10H-8.5V0H-12Z") + _fill(DARK, "M-2 10V3H2V10Z"),
    "mecatol": _fill(_GOLD, "M-11 11V-3L-7.5-7-4-3V-6L0-12 4-6V-3L7.5-7 11-3V11Z")
    + _fill(DARK, "M-2.5 11V4Q0 0 2.5 4V11Z")
    + _line("M-7.5 0V3M7.5 0V3M0-5V-3"),
    "wormhole": _disc("#5b3fb8", 11)
    + _line("M0 0a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8 8 0 0 1-9 8", 1.6, _WHITE),
    "anomaly": _fill("#a35bb8", "M-2-11 2-6 9-9 7-2 12 2 6 4 6 11 0 7-6 11-6 4-12 0-6-3-8-9Z")
    + _disc("#000", 3.5),
    "dock": _wire(_STEEL, "M-6 0H6M0-10V10")
    + _fill("#6cb8ff", "M-12-7h6V7h-6ZM6-7h6V7h-6Z")
    + _disc(_WHITE, 3.5),
    "lock": _wire(_STEEL, "M-5-1V-5A5 5 0 0 1 5-5V-1", 2.2)
    + _fill(_STEEL, "M-9-2H9V11H-9Z")
    + _line("M0 3V6.5", 2.6),
    "technology": _wire(
        "#45e0d2", "M-9-9C-3-12 12 3 9 9 3 12-12-3-9-9ZM9-9C12-3-3 12-9 9-12 3 3-12 9-9Z", 1.4
    )
    + _disc(_WHITE, 2.5),
    "objective": _fill(_GOLD, _STAR),
    "speaker": _wire("#d9a066", "M-9 9 2-2", 2.6) + _fill("#f0c38e", "M1-11.5 11.5-1 6 4.5-4.5-6Z"),
    "ai": _line("M0-6V-11", 2, "#8791b3")
    + _fill(_STEEL, "M-10-6H10V10H-10Z")
    + _fill(DARK, "M-6-1h3v3h-3ZM3-1h3v3h-3ZM-4 6H4Z"),
}

ICON_WORDS: Final = tuple(ICONS)
"""Every word that `icon` draws."""

# Icons that only pictures use. They are not assets or resources.
PARTS: Final[dict[str, str]] = {
    "points": _fill(_GOLD, _SHIELD),
    "loss": _fill("#ff9aa0", "M-12 10.5H12V-2Q12-8 0-12-12-8-12-2Z"),
    "tick": _disc(_WHITE, 11) + _line("M-5.5 0-1.5 4.5 5.5-4.5", 3.6),
    "scrap": _wire("#ff6b74", "M-9-9 9 9M9-9-9 9", 3.4),
    "cross": _wire("#fff", "M-9-9 9 9M9-9-9 9", 2.4),
}


def definition(word: str, name: str) -> str:
    """An icon as an element with the id `name`."""
    drawing = ICONS.get(word) or PARTS[word]
    return f'<g id="{name}" stroke="{DARK}" stroke-width="1.1">{drawing}</g>'
