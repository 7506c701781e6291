"""What only the replay page says."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from twinscribe.base.messages import Message, joined, listed, say, say_as
from twinscribe.base.people import person

if TYPE_CHECKING:
    import twinscribe as ts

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


def lead(standings: Sequence["ts.Standing"], names: Sequence[str]) -> Message:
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
