"""The rulings that a pack can switch, in its `[rules]` table."""

from typing import Literal

from attrs import frozen


@frozen
class Switches:
    """How a pack plays the rulings that groups most often play differently. Each default is the usual rule.

    Attributes:
        council_tie: What settles a tied vote: a die, or a fixed outcome (council.tie).
        tie_break: Which votes break a tie for a place: those still held, or all that were ever claimed
            (score.shared).
        mecatol_tie: Whether the claimants of one round share a line, or take one each from the Speaker
            leftwards (navigation.mecatol-tie).
        mirror_units: Whether a unit may be drawn as its mirror image (warfare.mirror).
        ai_council: Whether a die picks the AI's outcome, or the agenda names it (ai.council).
    """

    council_tie: Literal["die", "pass", "reject"] = "die"
    tie_break: Literal["votes-held", "votes-claimed"] = "votes-held"
    mecatol_tie: Literal["share", "speaker-first"] = "share"
    mirror_units: bool = True
    ai_council: Literal["die", "agenda"] = "die"
