"""Whole games as text. After a change that is meant, read the diff that this command leaves:

python -m tests.golden.games
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import twinscribe as ts
from tests.helpers import NAMES, TINY, playthrough

FOLDER = Path(__file__).parent
# The arguments of `new_game`. Without a pack it is the standard one.
GAMES = {
    "tiny-solo": {"players": NAMES[:1], "pack": TINY, "seed": 1, "difficulty": "hard"},
    "tiny-manual": {"players": NAMES[:2], "pack": TINY, "chance": "manual", "sheets": "shared"},
    "tiny-three": {"players": NAMES[:3], "pack": TINY, "seed": 3, "sheets": "shared", "speaker": 1},
    "standard-two": {"players": NAMES[:2], "seed": 4},
}
_ROUTINE = ts.StepOpened | ts.StepClosed | ts.PlayerFinished | ts.DieRolled | ts.SheetChosen


def _told(facts) -> Iterator[str]:
    for fact in facts:
        if not isinstance(fact, _ROUTINE):
            yield f"\n# {fact}" if isinstance(fact, ts.EventRevealed) else f"    {fact}"


def transcript(name: str) -> str:
    """Each action with the number that was on offer, what it led to, and the final score."""
    record = ts.Record.start(**GAMES[name])
    lines = ["# Setup", *_told(next(iter(record.transitions())).facts)]
    for state, action, after in playthrough(record.state, name):
        if isinstance(action, ts.PlayerAction):
            offered = len(ts.legal_actions(state, action.seat))
            lines.append(f"{NAMES[action.seat]}: {action.code} (1 of {offered})")
        lines += _told(after.facts)
    lines.append("\n# Score")
    for each in ts.standings(after.state):
        sheets = ", ".join(f"{kind} {points}" for kind, points in each.subtotals.items())
        lines.append(f"{each.rank}. {each.name}: {each.total} VP ({sheets}), votes {each.votes}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER
    for game in GAMES:
        (folder / f"{game}.txt").write_text(transcript(game), encoding="utf-8", newline="\n")
