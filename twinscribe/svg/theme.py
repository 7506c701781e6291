"""The colours: a night sky for screens, and white paper for printers."""

from collections.abc import Mapping
from typing import Final

from attrs import frozen


@frozen(eq=False)
class Theme:
    """Colours by their use. `ink` is what a player draws with."""

    sky: str
    panel: str
    cell: str
    line: str
    text: str
    muted: str
    ink: str
    accents: Mapping[str, str]
    starry: bool
    legal: str = "#9dff6b"
    highlight: str = "#ff5fd2"
    danger: str = "#f2555f"


NIGHT: Final = Theme(
    sky="#0b1026",
    panel="#161e3d",
    cell="#232e57",
    line="#46558c",
    text="#eef2ff",
    muted="#c2cbec",
    ink="#ffffff",
    accents={
        "navigation": "#58c4ff",
        "expansion": "#4fdcb0",
        "industry": "#ffbe55",
        "warfare": "#ff8585",
        "table": "#bfa8ff",
    },
    starry=True,
)
PAPER: Final = Theme(
    sky="#ffffff",
    panel="#f3f5fb",
    cell="#ffffff",
    line="#6b7596",
    text="#141a33",
    muted="#39425f",
    ink="#141a33",
    accents={
        "navigation": "#0a6cad",
        "expansion": "#0b7a58",
        "industry": "#9a5b00",
        "warfare": "#bd2b37",
        "table": "#5b3fb8",
    },
    starry=False,
)
DARK: Final = NIGHT.sky
BLACK_DIE: Final = "#02030a"
