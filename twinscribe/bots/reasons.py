"""Why one position is worth more than another: a sentence for each subject of the judgement that changed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Final

from attrs import field, frozen

import twinscribe as ts
from twinscribe.base.messages import Message, listed, message_for, name_of, say
from twinscribe.base.showing import Described
from twinscribe.base.words import counted
from twinscribe.bots.judgement import Judge

_SLIGHT: Final = 0.05  # In VP. Less would be shown as 0.0.
_KEPT: Final = ("trade goods", "votes", "planets", "specialties", "focus", "units")


@frozen(repr=False)
class Reason(Described):
    """One thing that a bot sees in a turn. `str(reason)` is a sentence, and `describe` translates it.

    Attributes:
        value: What it adds to the expected final score, in VP. It is negative if it speaks against the turn.
    """

    value: float
    _message: Message = field(eq=str)

    def __repr__(self) -> str:
        return f"<Reason {self.value:+.1f}: {self}>"


@message_for.register
def _reason(reason: Reason) -> Message:
    return reason._message


def weightiest_first(reasons: Iterable[Reason]) -> tuple[Reason, ...]:
    """The reasons that weigh anything, or else one that says that none does."""
    found = sorted(
        (each for each in reasons if abs(each.value) >= _SLIGHT), key=lambda each: -abs(each.value)
    )
    return tuple(found) or (Reason(0.0, say("Gains nothing that the bot can see.")),)


def reasons_for(judge: Judge, step: str, before: ts.Player, ends: Sequence[ts.Player]) -> tuple[Reason, ...]:
    """What the `ends` gain over `before`, on average. There are several if the dice are not known yet."""
    gains: Counter[str] = Counter()
    for end in ends:
        gains.update({subject: part / len(ends) for subject, part in judge.gains(before, end, step).items()})
    told = [*_points(before, ends)]
    # The other sure points are those of trade goods, and of cards that score at the end.
    other_points = gains["points"] - sum(each.value for each in told)
    told += _assets(before, ends, other_points + sum(gains[subject] for subject in _KEPT))
    told += _progress(judge, before, ends, gains)
    # What is left is about what the sheets still offer. So are the gains that no sentence above took up.
    rest = sum(gains.values()) - sum(r.value for r in told)
    sheet = ends[0].active_sheet or max(ts.SheetKind, key=lambda kind: abs(gains[kind]))
    more = say("Leaves more to gain later, above all on {sheet}.", sheet=sheet)
    if all(end.sheet(sheet).focus > before.sheet(sheet).focus for end in ends):
        more = say("Adds to your focus dice on {sheet}, and leaves more to gain later.", sheet=sheet)
    less = say("Uses up some of what {sheet} had to offer.", sheet=sheet)
    return weightiest_first([*told, Reason(rest, more if rest > 0 else less)])


def _points(before: ts.Player, ends: Sequence[ts.Player]) -> Iterator[Reason]:
    if len(ends) > 1:
        points = fmean(_total(end.awards) for end in ends) - _total(before.awards)
        if round(points) > 0:
            yield Reason(points, say("Should score about {points}.", points=counted(round(points), "vp")))
        return
    old, new = Counter(before.awards), Counter(ends[0].awards)
    if scored := [each for each in (new - old).elements() if each.points > 0]:
        sources, points = (
            listed(map(message_for, dict.fromkeys(each.source for each in scored))),
            _total(scored),
        )
        yield Reason(
            points, say("Scores {points}: {sources}.", points=counted(points, "vp"), sources=sources)
        )
    # Passing may itself score or cost VP, as when a card fines a player who declines.
    if (rest := _total(ends[0].awards) - _total(before.awards) - _total(scored)) > 0:
        yield Reason(rest, say("Avoids losing {points}.", points=counted(rest, "vp")))
    elif rest < 0:
        yield Reason(rest, say("Loses {points}.", points=counted(-rest, "vp")))


def _total(awards: Iterable[ts.Award]) -> int:
    return sum(each.points for each in awards)


def _assets(before: ts.Player, ends: Sequence[ts.Player], worth: float) -> Iterator[Reason]:
    changes = {
        each: round(fmean(end.assets[each] for end in ends)) - held for each, held in before.assets.items()
    }
    gained = [counted(count, asset) for asset, count in changes.items() if count > 0]
    spent = [counted(-count, asset) for asset, count in changes.items() if count < 0]
    if len(ends) > 1:
        if gained and worth > 0:
            yield Reason(worth, say("Should gain about {gained}.", gained=listed(gained)))
        elif spent and worth < 0:
            yield Reason(worth, say("Should spend about {spent}.", spent=listed(spent)))
    elif gained and spent:
        yield Reason(
            worth, say("Gains {gained}, and spends {spent}.", gained=listed(gained), spent=listed(spent))
        )
    elif gained:
        yield Reason(worth, say("Gains {gained}.", gained=listed(gained)))
    elif spent:
        yield Reason(worth, say("Spends {spent}.", spent=listed(spent)))


def _progress(
    judge: Judge, before: ts.Player, ends: Sequence[ts.Player], gains: Counter[str]
) -> Iterator[Reason]:
    """The gains in cards, wars, objectives and the chart. Names and numbers are given only if certain."""
    if cards := [
        each
        for each in ends[0].technologies
        if each not in before.technologies and all(each in end.technologies for end in ends)
    ]:
        yield Reason(gains["ids"], say("Unlocks {cards}.", cards=listed(map(name_of, cards))))
    elif all(end.relics_due > before.relics_due for end in ends):
        yield Reason(gains["cards"], say("Claims a relic."))
    if gains["wars"] > 0:
        before_it, *after_it = [(each.strength("left"), each.strength("right")) for each in (before, *ends)]
        if len(ends) == 1 and after_it[0] != before_it:
            left, right = after_it[0]
            raised = say(
                "Makes your strength {left} on the left and {right} on the right.", left=left, right=right
            )
            yield Reason(gains["wars"], raised)
        else:
            yield Reason(gains["wars"], say("Improves the odds in the wars to come."))
    met = [
        each
        for each in judge.objectives
        if judge.meets(before, each) < all(judge.meets(e, each) for e in ends)
    ]
    if met:
        yield Reason(gains["objectives"], say("Meets {objectives}.", objectives=listed(map(name_of, met))))
    elif gains["objectives"] > 0:
        yield Reason(gains["objectives"], say("Comes closer to an objective."))
    elif gains["objectives"] < 0:
        yield Reason(gains["objectives"], say("Makes an objective harder to meet."))
    if gains["chart"] > 0:
        yield Reason(gains["chart"], say("Fills more of the chart."))
