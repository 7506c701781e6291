"""The words that only pictures use: on the replay page, on the printed set, and for a refused click."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import Message, joined, listed, say, say_as
from twinscribe.base.vocabulary import SheetKind
from twinscribe.base.words import counted, roman
from twinscribe.content.pack import Pack
from twinscribe.content.table import DiceFaces
from twinscribe.text.people import person

START: Final = say("The start")

LABELS: Final = {
    "first": say("First step"),
    "back": say("Previous step"),
    "next": say("Next step"),
    "last": say("Last step"),
    "step": say_as("heading", "Step"),
    "story": say_as("heading", "What happened"),
    "whose": say("Whose moves and sheets to show"),
    "everyone": say("Everyone"),
    "sources": say_as("heading", "Where the VP came from"),
    "no-script": say("Stepping through the game needs JavaScript. This is how it stands at its last step."),
}
"""By their placeholders in the page."""


def page_title(names: Sequence[str]) -> Message:
    return say("A game of {names}", names=listed(names))


def lead(standings: Sequence[ts.Standing], names: Sequence[str]) -> Message:
    """On which sheets the winner gained and lost against the runner-up."""
    if len(standings) < 2:
        return joined(())
    best, second = standings[:2]
    gaps = sorted(
        ((best.subtotals[kind] - second.subtotals[kind], kind) for kind in best.subtotals), reverse=True
    )
    ahead = [say("{points} on {sheet}", points=gap, sheet=kind) for gap, kind in gaps if gap > 0]
    behind = [say("{points} on {sheet}", points=-gap, sheet=kind) for gap, kind in gaps[::-1] if gap < 0]
    name, rival = person(names[best.seat]), person(names[second.seat])
    texts = [say("{name} leads {rival} by {gaps}.", name=name, rival=rival, gaps=listed(ahead))] * bool(ahead)
    if behind:
        texts.append(say("{name} leads {rival} by {gaps}.", name=rival, rival=name, gaps=listed(behind)))
    return joined(texts)


SCORE_SHEET: Final = say_as("heading", "Score sheet")
KEPT_ASSETS: Final = say_as("heading", "Kept assets")
OTHER_POINTS: Final = say_as("heading", "Other VP")
OBJECTIVE: Final = say_as("kind of card", "Objective")
NOTES: Final = say_as("heading", "Abilities used, and changes in force")
NAMES: Final = say_as("heading", "Names")
MET_FIRST_BY: Final = say_as("heading", "Met first by")
PASSED: Final = say_as("of an agenda", "Passed")
REJECTED: Final = say_as("of an agenda", "Rejected")
DICE: Final = say_as("heading", "Dice and rounds")
THE_TABLE: Final = say_as("heading", "The table")
CARDS: Final = say_as("heading", "Cards")
HOW_TO_COUNT: Final = say("Draw a ring for each one that you claim, and cross it out when you spend it.")
HOW_TO_PRINT: Final = say("Print this page on A4 or Letter paper, in landscape. Black and white is enough.")


def set_name(number: int) -> Message:
    return say("Set {number}", number=number)


def agenda_of(stage: int) -> Message:
    return say("Agenda {stage}", stage=roman(stage))


def how_to_score(pack: Pack) -> Message:
    texts = [
        say("A subtotal is the VP claimed on that sheet, its objective, and the VP that cards put there.")
    ]
    if rate := pack.trade_goods_per_vp:
        texts.append(say("Industry also scores 1 VP for {goods} unspent.", goods=counted(rate, "trade-good")))
    return joined(texts)


def dice_faces(dice: DiceFaces) -> Message:
    return say(
        "The faces of each black die, from 1 up: {black}. The faces of each focus die: {focus}.",
        black=joined(dice.black, ", "),
        focus=joined(dice.focus, ", "),
    )


def stages(rounds: Sequence[int]) -> Message:
    return say("The rounds in each stage: {rounds}.", rounds=joined(rounds, ", "))


END_OF_LINE: Final = say("That asset is claimed by crossing every icon of its line")
BEHIND_LINE: Final = say("That node is below the deployment line")
BLOCKED: Final = say("That node is an anomaly or is occupied")
ADRIFT: Final = say("The unit cannot cover that node and touch the line or another unit")


def not_active(sheet: SheetKind) -> Message:
    return say("{sheet} is not the active sheet", sheet=sheet)


def no_unit(name: Message) -> Message:
    return say("{name} has no unit to draw: pay for one first", name=name)
