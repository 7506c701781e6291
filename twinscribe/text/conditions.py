"""A condition as a clause after "if", and as the task that an objective sets."""

from collections.abc import Sequence
from typing import Final, assert_never

from twinscribe.base.messages import Message, joined, listed, message_for, say, say_count
from twinscribe.base.vocabulary import Outcome
from twinscribe.content import conditions as c
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.conditions import Condition
from twinscribe.content.measures import Measure, Showing
from twinscribe.text.measures import amount, is_mass, many, reach

_WHOM: Final = {
    c.Neighbours.LEFT: say("the player on your left"),
    c.Neighbours.RIGHT: say("the player on your right"),
    c.Neighbours.EITHER: say("at least one of your neighbours"),
    c.Neighbours.BOTH: say("each of your neighbours"),
}


@message_for.register
def _clause(condition: Condition) -> Message:
    match condition:
        case c.AtLeast(Measure.MECATOL_CLAIMED, 1):
            return say("you have claimed Mecatol Rex")
        case c.AtMost(Measure.MECATOL_CLAIMED, 0):
            return say("you have not claimed Mecatol Rex")
        case c.AtLeast():
            return say("you have at least {amount}", amount=amount(condition.measure, condition.count))
        case c.AtMost(count=0):
            return say("you have no {things}", things=many(condition.measure))
        case c.AtMost():
            return say("you have at most {amount}", amount=amount(condition.measure, condition.count))
        case c.Most():
            return say("you have the most {things} (at least 1, ties count)", things=many(condition.measure))
        case c.Fewest() if is_mass(condition.measure):
            return say("you have the least {things} (ties count)", things=many(condition.measure))
        case c.Fewest():
            return say("you have the fewest {things} (ties count)", things=many(condition.measure))
        case c.More():
            return say(
                "you have more {things} than {whom}",
                things=many(condition.measure),
                whom=_WHOM[condition.than],
            )
        case c.Fewer() if is_mass(condition.measure):
            return say(
                "you have less {things} than {whom}",
                things=many(condition.measure),
                whom=_WHOM[condition.than],
            )
        case c.Fewer():
            return say(
                "you have fewer {things} than {whom}",
                things=many(condition.measure),
                whom=_WHOM[condition.than],
            )
        case c.WonVote():
            return say("you voted for the winning outcome at the latest Council")
        case c.Not():
            return _denied(condition.condition)
        case c.Voted(latest=True):
            return say("{ballot} at the latest Council", ballot=c.Voted(condition.outcome))
        case c.Voted(None):
            return say("you abstained")
        case c.Voted(Outcome.PASS):
            return say("you voted to pass")
        case c.Voted():
            return say("you voted to reject")
        case c.Active():
            return say("{sheet} is active", sheet=condition.sheet)
        case c.Spending():
            return say("it is the card or dice step")
        case c.Rolled():
            return say_count(
                "a black die shows {resource}",
                "at least {count} black dice show {resource}",
                condition.count,
                resource=condition.resource,
            )
        case c.AllOf():
            return _all_or_any(condition.conditions, "and")
        case c.AnyOf():
            return _all_or_any(condition.conditions, "or")
        case _:
            assert_never(condition)


def _denied(condition: Condition) -> Message:
    match condition:
        case c.AtLeast():
            return _clause(c.AtMost(condition.measure, condition.count - 1))
        case c.AtMost(count=count) if count < MAX_COUNT:
            return _clause(c.AtLeast(condition.measure, count + 1))
        case c.Active():
            return say("{sheet} is not active", sheet=condition.sheet)
        case c.Rolled(count=1):
            return say("no black die shows {resource}", resource=condition.resource)
        case c.WonVote():
            return say("you did not vote for the winning outcome at the latest Council")
        case c.Not():
            return _clause(condition.condition)
        case c.Voted(outcome, latest=True):
            return say("{ballot} at the latest Council", ballot=_denied(c.Voted(outcome)))
        case c.Voted(None):
            return say("you did not abstain")
        case c.Voted(Outcome.PASS):
            return say("you did not vote to pass")
        case c.Voted():
            return say("you did not vote to reject")
    return say("it is not true that {condition}", condition=_grouped(condition))


def _all_or_any(conditions: Sequence[Condition], joiner: str) -> Message:
    """Several `AtLeast` conditions as one clause: "you have at least 2 relics and 3 votes"."""
    amounts = [
        each for each in conditions if isinstance(each, c.AtLeast) and each.measure != "mecatol-claimed"
    ]
    clauses: list[object] = [_grouped(each) for each in conditions if each not in amounts]
    if amounts:
        held = listed((amount(each.measure, each.count) for each in amounts), joiner)
        clauses.insert(0, say("you have at least {amount}", amount=held))
    return series(clauses, joiner, has_lists=len(amounts) > 1)


def _grouped(condition: Condition) -> object:
    return joined(("(", condition, ")"), "") if isinstance(condition, c.AllOf | c.AnyOf) else condition


def task(condition: Condition) -> Message:
    """What to do to meet a condition: hold 2 relics and 12 votes, and claim Mecatol Rex."""
    parts = condition.conditions if isinstance(condition, c.AllOf | c.AnyOf) else (condition,)
    joiner = "or" if isinstance(condition, c.AnyOf) else "and"
    held: list[Message] = []
    deeds: list[Message] = []
    for part in parts:
        if isinstance(part, c.AtLeast) and not isinstance(part.measure, Showing):
            deed = reach(part.measure, part.count)
            (deeds if deed else held).append(deed or amount(part.measure, part.count))
        elif isinstance(part, c.AllOf | c.AnyOf):
            deeds.append(joined(("(", task(part), ")"), ""))
        else:
            deeds.append(say("end a round in which {condition}", condition=part))
    holding = [say("hold {amount}", amount=listed(held, joiner))] if held else []
    return series([*holding, *deeds], joiner, has_lists=len(held) > 1)


def series(clauses: Sequence[object], joiner: str, *, has_lists: bool) -> Message:
    """Clauses in a row. If one is a list itself, a comma shows where the last one starts."""
    if not has_lists or len(clauses) < 2:
        return listed(clauses, joiner)
    first, last = joined(clauses[:-1], ", "), clauses[-1]
    if joiner == "or":
        return say("{first}, or {last}", first=first, last=last)
    return say("{first}, and {last}", first=first, last=last)
