"""Strategies for games: new ones, and ones that have been played for a while."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import groupby
from random import Random
from typing import Any, Final

from hypothesis import reject
from hypothesis import strategies as st

import twinscribe as ts
from twinscribe.testing.steering import play

_SHEETS: tuple[ts.SheetsMode, ...] = ("unique", "shared")
_SEEDS: Final = st.integers(0, 2**64)
_STEPS: Final = (ts.Step.CARD, ts.Step.DICE, *ts.Step)
_NAMES: Final = ("Ada", "Bo", "Zoë", "<b>&amp;", 'O\'Neil, "Jr"', "[red]*x*|", "李", "=1+1")


def games(
    *, pack: ts.Pack | None = None, players: int | None = None, chance: ts.ChanceMode | None = None
) -> st.SearchStrategy[ts.GameState]:
    """New games with varied options. Some of the players' names need escaping in HTML, Markdown or CSV.

    Args:
        pack: The sheets and cards. `None` is the standard pack.
        players: How many play. `None` is any number that the pack allows.
        chance: `"seeded"` or `"manual"`. `None` is either.

    Returns:
        A Hypothesis strategy for their first states.

    Raises:
        SetupError: If no game can be set up with these options.
    """
    return _setups(pack, players, chance).map(lambda setup: ts.new_game(**setup))


def states(
    *,
    pack: ts.Pack | None = None,
    players: int | None = None,
    chance: ts.ChanceMode | None = None,
    step: ts.StepLike | None = None,
) -> st.SearchStrategy[ts.GameState]:
    """States that legal play reaches, from setup to the final score. They shrink towards early rounds.

    The players favour moves that random play seldom makes. With manual chance, the table also grants effects.

    Args:
        pack: As for `games`.
        players: As for `games`.
        chance: As for `games`.
        step: The step that the state is in. `None` is any.

    Returns:
        A Hypothesis strategy for them.

    Raises:
        SetupError: If no game can be set up with these options.
    """
    return _play(pack, players, chance, step).map(lambda reached: reached[2])


def records(
    *,
    pack: ts.Pack | None = None,
    players: int | None = None,
    chance: ts.ChanceMode | None = None,
    step: ts.StepLike | None = None,
) -> st.SearchStrategy[ts.Record]:
    """Like `states`, but as a `Record` of the actions that led there. `step="over"` gives whole games.

    Args:
        pack: As for `games`.
        players: As for `games`.
        chance: As for `games`.
        step: As for `states`.

    Returns:
        A Hypothesis strategy for records.

    Raises:
        SetupError: If no game can be set up with these options.
    """
    return _play(pack, players, chance, step).map(
        lambda reached: reduce(ts.Record.play, reached[1], ts.Record.start(**reached[0]))
    )


def _play(
    pack: ts.Pack | None, players: int | None, chance: ts.ChanceMode | None, step: ts.StepLike | None
) -> st.SearchStrategy[tuple[dict[str, Any], list[ts.Action], ts.GameState]]:
    wanted = None if step is None else ts.Step(step)
    if wanted is ts.Step.TABLE:
        if chance == "seeded":
            raise ts.SetupError('A seeded game never waits for the table: use chance="manual"')
        chance = chance or "manual"
    return _reached(_setups(pack, players, chance), wanted)


def _setups(
    pack: ts.Pack | None, players: int | None, chance: ts.ChanceMode | None
) -> st.SearchStrategy[dict[str, Any]]:
    # A wrong argument gets new_game's own error, and gets it now rather than in the middle of a test.
    start = ts.new_game(
        1 if players is None else players, pack=pack, sheets="shared", chance=chance or "manual"
    )

    # The pack is not an argument, since Hypothesis would print all of it whenever it names the strategy.
    @st.composite
    def setups(draw: st.DrawFn) -> dict[str, Any]:
        return _options(draw, start.pack, None if players is None else len(start.players), chance)

    return setups()


def _options(
    draw: st.DrawFn, pack: ts.Pack, players: int | None, chance: ts.ChanceMode | None
) -> dict[str, Any]:
    # A part of a box can deal only some games, and a seeded one leaves out the cards that are played by hand.
    sizes = [n for n in range(1, pack.max_players + 1) if _can_deal(pack, n, "shared", chance or "manual")]
    count = draw(st.integers(1, sizes[-1])) if players is None else players
    modes: list[ts.ChanceMode] = [chance] if chance else ["seeded", "manual"]
    mode = draw(st.sampled_from([each for each in modes if _can_deal(pack, count, "shared", each)]))
    setup = {
        "players": draw(st.sampled_from((count, _NAMES[:count], _NAMES[-count:]))),
        "pack": pack,
        "chance": mode,
        "seed": draw(_SEEDS),
        "sheets": draw(st.sampled_from([each for each in _SHEETS if _can_deal(pack, count, each, mode)])),
        "difficulty": draw(st.sampled_from(ts.Difficulty)),
        "speaker": draw(st.integers(0, count - 1)),
    }
    factions = [faction.id for faction in pack.factions if not faction.by_hand]
    if len(factions) >= count and draw(st.sampled_from((False, False, True))):
        setup["factions"] = Random(draw(_SEEDS)).sample(factions, count)
    return setup


@lru_cache(maxsize=128)
def _can_deal(pack: ts.Pack, players: int, sheets: ts.SheetsMode, chance: ts.ChanceMode) -> bool:
    try:
        ts.new_game(players, pack=pack, sheets=sheets, chance=chance, seed=0)
    except ts.SetupError:
        return False
    return True


@st.composite
def _reached(
    draw: st.DrawFn, setups: st.SearchStrategy[dict[str, Any]], step: ts.Step | None
) -> tuple[dict[str, Any], list[ts.Action], ts.GameState]:
    """A setup, the actions that were played from it, and the state that they give."""
    setup = draw(setups)
    start, played = ts.new_game(**setup), list[ts.Action]()
    last_round = draw(st.integers(0, len(start.pack.deck)))
    # The step is drawn first, or the many states of the dice step would crowd out the rest.
    wanted = step or draw(st.sampled_from(_STEPS))
    # The states in that step, from the latest round that has any, each with its number of actions.
    found: list[tuple[int, ts.GameState]] = []
    course = enumerate(_course(start, draw(_SEEDS), played))
    for number, moments in groupby(course, lambda moment: moment[1].round):
        of_round = list(moments)
        found = [moment for moment in of_round if moment[1].step is wanted] or found
        if wanted is ts.Step.DRAFT:  # Factions are picked during setup or not at all.
            break
        if number >= last_round and (found or (step is None and wanted is not ts.Step.OVER)):
            break
    if not found and step is not None:
        reject()
    found = found or of_round
    count, state = found[draw(st.integers(0, len(found) - 1))]
    return setup, played[:count], state


def _course(start: ts.GameState, seed: int, played: list[ts.Action]) -> Iterator[ts.GameState]:
    """Each state of a game in turn. Its actions are added to `played` as they are made."""
    yield start
    for action, state in play(start, Random(seed)):
        played.append(action)
        yield state
