"""A standing change to a rule, as a card says it."""

from typing import Final, assert_never

from twinscribe.content.changes import (
    Allow,
    Ban,
    Change,
    Forbid,
    GainAbility,
    Permit,
    SpendAs,
    Strength,
    Until,
)
from twinscribe.state.in_play import InForce
from twinscribe.text import Message, message_for, say
from twinscribe.vocabulary import Mark, SheetKind, Side

_ALLOWED: Final = {
    Permit.WORMHOLES: say("systems that show the same wormhole count as joined by a lane"),
    Permit.DISTANT_SYSTEMS: say("you may explore any system, even with no lane to it"),
    Permit.UNEXPLORED_SYSTEMS: say("you may claim systems that you have not explored"),
    Permit.LOCKED_PLANETS: say("you may cross icons on locked planets"),
    Permit.DISTANT_CELLS: say(
        "you may destroy or claim any cell outside an isolated section, whatever it touches"
    ),
    Permit.LOCKED_UNITS: say("you may pay for units that are still locked"),
    Permit.ANOMALIES: say("you may draw units over anomalies"),
    Permit.DISTANT_NODES: say("you may draw units anywhere above the deployment line"),
}
_FORBIDDEN: Final = {
    Ban.VOTING: say("you may not cast votes"),
    Ban.TRADING: say("you may not buy resources with trade goods"),
    Mark.EXPLORE: say("you may not pay to explore a system"),
    Mark.CLAIM_SYSTEM: say("you may not pay to claim a system"),
    Mark.UNLOCK_PLANET: say("you may not pay to unlock a planet"),
    Mark.DEVELOP: say("you may not pay to cross a planet icon"),
    Mark.PAY_DOCK: say("you may not pay for a space dock"),
    Mark.DESTROY_CELL: say("you may not pay to destroy a cell"),
    Mark.CLAIM_CELL: say("you may not pay to claim a cell"),
    Mark.PAY_UNIT: say("you may not pay for a unit"),
    Mark.RESEARCH: say("you may not pay to cross a technology's icon"),
}
_UNTIL: Final = {
    Until.ROUND: say("until the end of this round"),
    Until.STAGE: say("until the end of this stage"),
    Until.WAR: say("until the next war is fought"),
    Until.COUNCIL: say("until the next Council's ballots are revealed"),
    Until.GAME: say("for the rest of the game"),
}


def standing(change: Change) -> Message:
    """What a change does while it is in force."""
    match change:
        case Allow():
            return _ALLOWED[change.permit]
        case Forbid(what):
            return (
                say("you may not choose {sheet}", sheet=what)
                if isinstance(what, SheetKind)
                else _FORBIDDEN[what]
            )
        case SpendAs(sheet=None):
            return say("you may spend {resource} as {other}", resource=change.resource, other=change.other)
        case SpendAs(resource, other, sheet):
            return say(
                "you may spend {resource} as {other} on {sheet}", resource=resource, other=other, sheet=sheet
            )
        case Strength(count, None):
            return say("you have {count} strength on each side", count=f"{count:+}")
        case Strength(count, Side.LEFT):
            return say("you have {count} strength on your left side", count=f"{count:+}")
        case Strength(count):
            return say("you have {count} strength on your right side", count=f"{count:+}")
        case GainAbility():
            return say('you have the ability "{ability}"', ability=change.ability)
        case _:
            assert_never(change)


def lasting(change: Change) -> Message:
    """A change that an effect makes, with how long it lasts."""
    until = (
        say("in the next war")
        if isinstance(change, Strength) and change.until is Until.WAR
        else _UNTIL[change.until]
    )
    return say("{until}, {change}", until=until, change=standing(change))


@message_for.register
def _in_force(held: InForce) -> Message:
    return say("{source}: {change}", source=held.source, change=lasting(held.change))
