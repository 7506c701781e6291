"""What only the printed set says."""

from collections.abc import Sequence
from typing import Final

from twinscribe.base.messages import Message, joined, say, say_as
from twinscribe.base.phrases import roman
from twinscribe.base.words import counted
from twinscribe.content.pack import Pack
from twinscribe.content.table import DiceFaces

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
