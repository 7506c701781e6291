"""Reads what is printed for the whole table: the dice, the Mecatol Rex sheet and the AI's tracks."""

from typing import Final

from twinscribe.base.vocabulary import RESOURCES, Asset, Difficulty, Goal
from twinscribe.content.table import AiBox, AiTracks, DiceFaces, MecatolLine
from twinscribe.packs.icons import ASSETS, BLANKS, icon, read_resources, split_count, tokens
from twinscribe.packs.values import Value, spelled, words

MAX_TRACK: Final = 200

_GOALS: Final = words(Goal) | {"rex": Goal.MECATOL}
_BLANK: Final = AiBox()


def read_dice(value: Value) -> DiceFaces:
    usual = DiceFaces()
    if not value:
        return usual
    table = value.table("black", "focus")
    black = read_resources(table["black"]) if table["black"] else usual.black
    focus = table["focus"].numbers("faces", 1, 9) if table["focus"] else usual.focus
    return DiceFaces(black, tuple(sorted(focus)))


def read_mecatol(value: Value) -> tuple[MecatolLine, ...]:
    tables = [line.table("points", "votes") for line in value.items("Mecatol Rex lines")]
    return tuple(MecatolLine(line["points"].number(), line["votes"].number(default=0)) for line in tables)


def read_ai(difficulty: Difficulty, value: Value) -> AiTracks:
    table = value.table("target", *map(str, RESOURCES))
    material, influence, research = (_track(table[str(resource)]) for resource in RESOURCES)
    return AiTracks(difficulty, table["target"].number(), material, influence, research)


def _track(value: Value) -> tuple[AiBox, ...]:
    boxes = tokens(value, "boxes", 1, MAX_TRACK)
    return tuple([_BLANK if box in BLANKS else _box(value, box) for box in boxes])


def _box(value: Value, box: str) -> AiBox:
    """Strength, votes and a goal, joined by + if there are several."""
    counts, goals = {Asset.STRENGTH: 0, Asset.VOTE: 0}, []
    for part in box.split("+", 2):
        count, name = split_count(part)
        if ASSETS.get(spelled(name)) in counts and count > 0:
            found = icon(value, part)
            counts[found.asset] = counts.get(found.asset, 0) + found.count
        else:
            goals.append(value.look_up(part, "box of an AI track", {"str": None, "v": None, **_GOALS}))
    if len(goals) > 1 and None not in goals:
        value.fail("A box names at most one goal")
    return AiBox(counts[Asset.STRENGTH], counts[Asset.VOTE], goals[0] if goals else None)
