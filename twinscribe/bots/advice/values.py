"""What a bot says of a move."""

from __future__ import annotations

from attrs import field, frozen

import twinscribe as ts
from twinscribe.base.messages import Message, message_for
from twinscribe.base.showing import Described


@frozen(repr=False)
class Reason(Described):
    """One thing that a bot sees in a move. `str(reason)` is a sentence, and `describe` translates it.

    Attributes:
        value: How much it weighs with the bot, in VP. It is negative if it speaks against the move.
    """

    value: float
    _message: Message = field(eq=str)

    def __repr__(self) -> str:
        return f"<Reason {self.value:+.1f}: {self}>"


@message_for.register
def _reason(reason: Reason) -> Message:
    return reason._message


@frozen(repr=False)
class Advice:
    """What a bot thinks of one legal action.

    Attributes:
        action: The action.
        value: What the bot expects it to add to the final score, in VP. Compare values within one ranking.
        reasons: The few things that weigh most, those of the move itself first. There is always one.
            They need not add up to the value.
    """

    action: ts.PlayerAction
    value: float
    reasons: tuple[Reason, ...]

    def __repr__(self) -> str:
        return f"<Advice {self.action}: {self.value:+.1f} VP>"
