"""Setting up a game part of the way through: a test, a puzzle, or a game that is being played on paper.

notes.py      reads the text
entering.py   sets the game up with the factions and sides that are named, and calls the rest
skipping.py   has everyone pass until the event, which settles the events, the cards and the AI
papers.py     then gives each player what their paper shows
marking.py    makes the marks
wars.py       settles the past wars
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from twinscribe.content.cards import Event
from twinscribe.content.changes import Change
from twinscribe.content.effects import Gain, Score
from twinscribe.engine.setup import Options
from twinscribe.state.game import GameState


def position(
    players: int | Sequence[str],
    *,
    before: Event | str,
    marks: Mapping[Any, str | Sequence[str | Gain | Score | Change]] | None = None,
    assets: Mapping[Any, str] | None = None,
    table: str | Sequence[str] | None = None,
    **setup: Unpack[Options],
) -> GameState:
    """Set up a game part of the way through: a test, a puzzle, or a game that is being played on paper.

    With only `before`, everyone passes until that event may be revealed next. With `marks`, `assets` or
    `table`, each player has just what their paper shows, and no card has fired. Scores, charts and tracks
    follow from the marks. The manual's page "Position codes" lists all that can be stated.

    Args:
        players: A count from one to eight, or the players' names by seat.
        before: The event to stop at, or its id.
        marks: By seat or by name, what is on that player's paper: action codes without a payment, in any
            order. Give a list, or one text with commas or line breaks between the codes.
        assets: By seat or by name, all the kept assets that the player has now, such as `"2tg 3v"`. A
            player who is left out has what their marks gave and did not spend.
        table: What the table has drawn, rolled and noted for everyone, in the same form:
            `"round 12, reveal war-3, roll MMI 1 2 1"`.
        **setup: The keyword arguments of `new_game`. A `seed` picks whatever is not stated, such as the
            draws and rolls on the way. Without one, each is the first that the pack lists.

    Returns:
        A game with manual chance that is waiting for the table to reveal the event. If a mark chooses a
            `sheet`, the game has gone on to that event's card step, and with a `roll` to its dice step.

    Raises:
        SetupError: If the game cannot be set up as asked, or can never reveal that event. For a mark that
            breaks a rule, the error is also an `IllegalAction`, and names the mark and the rule.

    Examples:
        >>> import twinscribe as ts
        >>> paper = ["claim-system thaw", "explore thaw", "explore afterglow", "destroy E4"]
        >>> state = ts.position(3, before="supplies-2", sheets="shared", marks={0: paper}, assets={0: "3v"})
        >>> ts.standing(state, 0).total, state.players[0].votes
        (2, 3)
    """
    from twinscribe.engine.position.entering import entered  # Most programs never need these modules.

    return entered(players, before, marks, assets, table, setup)
