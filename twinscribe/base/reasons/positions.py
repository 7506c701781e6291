"""Why something that is written on a paper cannot be part of a position. Only `position` loads these."""

from collections.abc import Iterable

from twinscribe.base.errors import quoted
from twinscribe.base.messages import Message, Unstopped, joined, listed, say
from twinscribe.base.vocabulary import Resource, Unit


def impossible(owner: object, code: str, reason: object) -> Message:
    return say("{owner}: {code} is not possible. {reason}", owner=owner, code=code, reason=reason)


# Setup


def other_faction(faction: str) -> Message:
    return say("`factions` gives this seat {faction}", faction=faction)


def held_twice() -> Message:
    return say("There is only one such card, and it is listed twice")


def other_side(side: str) -> Message:
    return say("That sheet is on the side {side}", side=side)


def on_guessed_sides(reason: object, sides: Iterable[str]) -> Message:
    hint = say("This player is taken to have {sides}. Name the real sides with 'side'", sides=listed(sides))
    return joined((Unstopped(reason), hint), ". ")


# The rounds so far


def no_such_war(count: int) -> Message:
    return say("The wars are numbered from 1 to {last}", last=count)


def not_before(event: str, later: str) -> Message:
    return say("The deck cannot reveal {event} before {later}", event=event, later=later)


def other_card_drawn() -> Message:
    return say("Another card is drawn in its place")


def other_round(event: str, rounds: Iterable[int]) -> Message:
    return say(
        "{event} comes in round {rounds}, after all the events that are listed as past",
        event=event,
        rounds=listed(rounds, "or"),
    )


def two_outcomes() -> Message:
    return say("A council has only one outcome")


def war_reports_differ(owner: object, code: str) -> Message:
    return say("It contradicts {code}, from {owner}", code=code, owner=owner)


def no_strategy_event(event: str) -> Message:
    return say("{event} is not a Strategy event", event=event)


def no_active_sheet() -> Message:
    return say("Add the active sheet to the marks, such as 'sheet industry'")


# The AI


def no_ai() -> Message:
    return say("The AI joins only one or two players")


def past_ai_track(resource: Resource, boxes: int) -> Message:
    return say("The AI's {resource} track ends at box {last}", resource=resource, last=boxes)


def ai_too_weak(strength: int) -> Message:
    return say(
        "No strength of the AI gives that result, and it has reached {strength}. Give its tracks in `table`,"
        " such as 'ai 6 5 7'",
        strength=strength,
    )


# A player's paper


def no_such_line(count: int) -> Message:
    return say("The Mecatol Rex sheet has the lines 1 to {last}", last=count)


def mecatol_not_claimed() -> Message:
    return say("Mecatol Rex is not among the claimed systems. Lines that others have taken go in `table`")


def cut_off(reason: object, spots: Iterable[object]) -> Message:
    hint = say("Is a mark missing on the way? It would also cut off {spots}", spots=listed(spots))
    return joined((Unstopped(reason), hint), ". ")


def route_starts_nowhere(system: str) -> Message:
    return say("No earlier route leads to {system}", system=quoted(system))


def not_drawn(unit: Unit) -> Message:
    return say(
        "More are built than drawn. Add its 'draw', or 'draw {id} nowhere' if it had no room", id=unit.value
    )


def past_track(most: int) -> Message:
    return say("That track ends at {last}", last=most)


def below_marks(total: int) -> Message:
    return say("The marks give {total}, and no card takes any away", total=total)


def objective_twice() -> Message:
    return say("A player scores each objective only once")


def nothing_to_use() -> Message:
    return say("This player has no such ability with a limit")


def not_kept() -> Message:
    return say("That asset is not kept. Write it among the marks")


def bad_count() -> Message:
    return say("Write what is held now, from 0 to 999")
