"""Telling a game in the terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table

import twinscribe as ts

# A reader can tell these from the facts around them.
_UNSAID = (
    ts.StepOpened
    | ts.StepClosed
    | ts.PlayerFinished
    | ts.RoundEnded
    | ts.DieRolled
    | ts.FactionDealt
    | ts.ChoiceOwed
)


def tell(out: Console, facts: Iterable[ts.Fact]) -> None:
    """Print facts round by round."""
    for fact in facts:
        if isinstance(fact, ts.EventRevealed | ts.GameEnded):
            out.print(f"\n{fact}", style="bold", soft_wrap=True)
        elif isinstance(fact, ts.GameStarted):
            out.print(str(fact), style="bold", soft_wrap=True)
        elif not isinstance(fact, _UNSAID):
            out.print(f"  {fact}", soft_wrap=True)


def score_table(state: ts.GameState | ts.View) -> Table:
    table = Table("#", "Player", box=None, pad_edge=False, collapse_padding=True)
    for heading in (*(kind.title() for kind in ts.SheetKind), "Total", "Votes"):
        table.add_column(heading, justify="right", no_wrap=True)
    for standing in ts.standings(state):
        numbers = (*standing.subtotals.values(), standing.total, standing.votes)
        table.add_row(
            str(standing.rank),
            standing.name,
            *map(str, numbers),
            style="bold" if standing.is_winner else None,
        )
    return table
