"""Why a click does nothing, where no single action stands for the spot."""

from typing import Final

from twinscribe.base.messages import Message, say
from twinscribe.base.vocabulary import SheetKind

END_OF_LINE: Final = say("That asset is claimed by crossing every icon of its line")
BEHIND_LINE: Final = say("That node is below the deployment line")
BLOCKED: Final = say("That node is an anomaly or is occupied")
ADRIFT: Final = say("The unit cannot cover that node and touch the line or another unit")


def not_active(sheet: SheetKind) -> Message:
    return say("{sheet} is not the active sheet", sheet=sheet)


def no_unit(name: Message) -> Message:
    return say("{name} has no unit to draw: pay for one first", name=name)
