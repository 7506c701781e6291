"""The levels of solo play. The pack's own targets are for practised players, so lower ones come first."""

from typing import NamedTuple

import twinscribe as ts

from .problems import Json, Problem

FIRST_TARGETS = 0.2, 0.4, 0.6, 0.8  # As shares of the easy target.


class Level(NamedTuple):
    difficulty: ts.Difficulty
    target: int


def levels(pack: ts.Pack) -> list[Level]:
    """From the easiest to the hardest."""
    printed = [Level(each, pack.ai_tracks(each).target) for each in ts.Difficulty]
    easy = printed[0]
    return [Level(easy.difficulty, round(easy.target * share)) for share in FIRST_TARGETS] + printed


def options_at(pack: ts.Pack, level: int) -> Json:
    """The options of `new_game` for a level, counted from 0."""
    if not 0 <= level < len(all_levels := levels(pack)):
        raise Problem(400, "request", f"'level' must be from 0 to {len(all_levels) - 1}")
    return all_levels[level]._asdict()


def next_level(view: ts.View) -> Json | None:
    """What to offer after a solo game: the next target after a win, and the same one after a loss."""
    if not view.is_over or view.solo_target is None:
        return None
    least = view.solo_target + (1 if ts.standing(view, 0).is_winner else 0)
    targets = [level.target for level in levels(view.pack)]
    level = next((place for place, target in enumerate(targets) if target >= least), len(targets) - 1)
    return {"level": level, "target": targets[level]}
