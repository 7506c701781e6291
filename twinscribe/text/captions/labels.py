"""Short fixed words: headings, the names of steps and marks, and what is printed beside a cost."""

from typing import Final

from twinscribe.base.messages import Message, message_for, say, say_as
from twinscribe.base.vocabulary import SheetKind

STEPS: Final[dict[str, Message]] = {
    "draft": say("Choosing factions"),
    "sheet": say("Choosing sheets"),
    "card": say("Spending the card"),
    "dice": say("Spending the dice"),
    "ballot": say("Voting"),
    "choices": say("Settling choices"),
    "table": say("Waiting for the table"),
    "over": say("Game over"),
}

MARKS: Final[dict[str, Message]] = {
    "explored": say_as("mark on a spot", "explored"),
    "claimed": say_as("mark on a spot", "claimed"),
    "locked": say_as("mark on a spot", "locked"),
    "unlocked": say_as("mark on a spot", "unlocked"),
    "crossed": say_as("mark on a spot", "crossed"),
    "built": say_as("mark on a spot", "built"),
    "destroyed": say_as("mark on a spot", "destroyed"),
    "occupied": say_as("mark on a spot", "occupied"),
    "missed": say_as("mark on a spot", "missed"),
    "next": say_as("mark on a spot", "next to build"),
    "fought": say_as("mark on a spot", "war fought"),
    "coming": say_as("mark on a spot", "coming war"),
    "current": say_as("mark on a spot", "current line"),
    "won": say_as("mark on a spot", "won"),
    "lost": say_as("mark on a spot", "lost"),
    "tied": say_as("mark on a spot", "tied"),
}

_HEADINGS: Final[dict[str, Message]] = {
    "docks": say_as("heading", "Space docks"),
    "population": say_as("heading", "Population"),
    "chart": say_as("heading", "Chart"),
    "units": say_as("heading", "Units"),
    "upgrades": say_as("heading", "Focus dice and technologies"),
    "players": say_as("heading", "Players"),
    "objectives": say_as("heading", "Objectives"),
    "councils": say_as("heading", "Councils"),
    "mecatol": say_as("heading", "Mecatol Rex"),
    "house-rules": say_as("heading", "House rules"),
    "scores": say_as("heading", "Scores"),
    "total": say_as("heading", "Total"),
    "points": say_as("heading", "VP"),
    "subtotal": say_as("heading", "Subtotal"),
    "name": say_as("heading", "Name"),
    "faction": say_as("heading", "Faction"),
    "speaker": say_as("heading", "Speaker"),
    "black-dice": say_as("heading", "Black dice"),
    "focus-dice": say_as("heading", "Focus dice"),
    "turned-dice": say_as("heading", "Black dice, as turned"),
    "changes": say_as("heading", "Changes in force"),
}

_PRINTED: Final[dict[str, Message]] = {
    "explore": say_as("before a cost", "Explore"),
    "claim": say_as("before a cost", "Claim"),
    "destroy": say_as("before a cost", "Destroy"),
    "unlock": say_as("before a cost", "Unlock"),
    "or": say_as("between two costs", "or"),
    "win": say_as("over a war's reward, five letters at most", "Win"),
    "lose": say_as("under a war's penalty, five letters at most", "Lose"),
    "active": say_as("of a sheet", "Active"),
    "no-faction": say("No faction yet"),
    "not-rolled": say("The dice are not rolled yet"),
    "how-to-develop": say("Cross a whole row or column for its asset"),
    "how-to-draw": say("Draw units from the line up, or next to your others"),
}

LABELS: Final = {
    **{str(kind): message_for(kind) for kind in SheetKind},
    **STEPS,
    **MARKS,
    **_HEADINGS,
    **_PRINTED,
}
"""Each by the key that it has in `display.pack(...)["words"]`."""
