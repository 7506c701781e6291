"""A standing change to a rule, as a card says it."""

from typing import Final, assert_never

from twinscribe.base.messages import Message, message_for, quotation, say, say_count
from twinscribe.base.vocabulary import Mark, SheetKind, Side, Unit
from twinscribe.base.words import one
from twinscribe.content.changes import (
    Allow,
    Ban,
    Change,
    Discount,
    Forbid,
    GainAbility,
    Permit,
    SpendAs,
    Strength,
    Until,
)
from twinscribe.state.in_play import InForce

_ALLOWED: Final = {
    Permit.WORMHOLES: say("systems that show the same wormhole count as joined by a lane"),
    Permit.DISTANT_SYSTEMS: say("you may explore systems without following a lane"),
    Permit.UNEXPLORED_SYSTEMS: say("you may claim systems that you have not explored"),
    Permit.LOCKED_PLANETS: say("you may cross icons on locked planets"),
    Permit.DISTANT_CELLS: say("you may destroy or claim any cell outside an isolated section"),
    Permit.LOCKED_UNITS: say("you may pay for units that are still locked"),
    Permit.ANOMALIES: say("you may draw units over anomalies"),
    Permit.DISTANT_NODES: say("you may draw units anywhere above the deployment line"),
}
_FORBIDDEN: Final = {
    Ban.VOTING: say("you may not cast votes"),
    Ban.TRADING: say("you may not buy resources with trade goods"),
    Mark.EXPLORE: say("you may not pay to explore systems"),
    Mark.CLAIM_SYSTEM: say("you may not pay to claim systems"),
    Mark.UNLOCK_PLANET: say("you may not pay to unlock planets"),
    Mark.DEVELOP: say("you may not pay to cross planet icons"),
    Mark.PAY_DOCK: say("you may not pay for space docks"),
    Mark.DESTROY_CELL: say("you may not pay to destroy cells"),
    Mark.CLAIM_CELL: say("you may not pay to claim cells"),
    Mark.PAY_UNIT: say("you may not pay for units"),
    Mark.RESEARCH: say("you may not pay to research technologies"),
}
_DISCOUNTED: Final = {
    Mark.PAY_UNIT: say("each unit"),
    Mark.PAY_DOCK: say("each space dock"),
    Mark.RESEARCH: say("each technology"),
}
_UNTIL: Final = {
    Until.STRATEGY: say("until the end of the next Strategy round"),
    Until.ROUND: say("until the end of this round"),
    Until.STAGE: say("until the end of this stage"),
    Until.WAR: say("until the next war is fought"),
    Until.COUNCIL: say("until the end of the next Council's vote"),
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
            return say(
                "you may spend {resource} as {other} to pay for marks",
                resource=change.resource,
                other=change.other,
            )
        case SpendAs(resource, other, sheet):
            return say(
                "you may spend {resource} as {other} to pay for marks on {sheet}",
                resource=resource,
                other=other,
                sheet=sheet,
            )
        case Strength():
            return say("you have {strength}", strength=strength(change))
        case Discount(what, count):
            return say_count(
                "you pay {count} icon fewer (but at least 1) for {thing}",
                "you pay {count} icons fewer (but at least 1) for {thing}",
                count,
                thing=one(what) if isinstance(what, Unit) else _DISCOUNTED[what],
            )
        case GainAbility():
            return say("you have the ability {ability}", ability=quotation(change.ability))
        case _:
            assert_never(change)


def lasting(change: Change) -> Message:
    """A change that an effect makes, with how long it lasts."""
    if isinstance(change, Strength):
        return say("get {strength} {until}", strength=strength(change), until=duration(change))
    if isinstance(change, GainAbility):
        return say(
            "gain the ability {ability} {until}", ability=quotation(change.ability), until=duration(change)
        )
    return say("{change} {until}", change=standing(change), until=duration(change))


def strength(change: Strength) -> Message:
    """+2 strength on each side."""
    amount = say_count("{signed} strength", "{signed} strength", change.count, signed=f"{change.count:+}")
    if change.side is None:
        return say("{amount} on each side", amount=amount)
    if change.side is Side.LEFT:
        return say("{amount} on the left side", amount=amount)
    return say("{amount} on the right side", amount=amount)


def duration(change: Change) -> Message:
    """Until the end of this round."""
    if isinstance(change, Strength) and change.until is Until.WAR:
        return say("in the next war")
    return _UNTIL[change.until]


@message_for.register
def _in_force(held: InForce) -> Message:
    until = say("as things stand") if held.varies else duration(held.change)
    change = say("{change} {until}", change=standing(held.change), until=until)
    return say("{change}, from {source}", change=change, source=held.source)
