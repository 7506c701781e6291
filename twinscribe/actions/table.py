"""What the table does in a game with manual chance: one card, sheet or die at a time."""

from typing import ClassVar, TypeAlias

from attrs import astuple, field, frozen

from twinscribe.actions.arguments import as_id
from twinscribe.base.vocabulary import Die, DieLike, Resource, ResourceLike, whole_number
from twinscribe.content.effects import Effect, as_effect
from twinscribe.content.layouts.base import BaseLayout


def as_layout_id(layout: str | BaseLayout) -> str:
    return layout.id if isinstance(layout, BaseLayout) else as_id(layout)


def _die(name: DieLike | Resource) -> Die:
    return Die(name)


def _face(face: ResourceLike | int) -> Resource | int:
    if isinstance(face, str) and not face.isdigit():
        return Resource(face)
    return whole_number(face, "a focus die's face")  # type: ignore[arg-type]


@frozen
class _ByChance:
    """A draw or a roll.

    Attributes:
        verb: The first word of its `code`.

    Raises:
        IllegalAction: From `reduce`, if the game is not waiting for this draw or roll, or the deck or the die
            cannot give it (round.chance). `chance_outcomes` lists those that are legal.
        TypeError: When it is made, if an argument has the wrong type.
    """

    verb: ClassVar[str]

    @property
    def code(self) -> str:
        """A short text that `parse_table_action` reads back, such as `roll black material`."""
        return " ".join([self.verb, *map(str, astuple(self))])


@frozen
class RevealEvent(_ByChance):
    """Turn up the next event.

    Attributes:
        event: The event's id. The card itself is accepted too.
    """

    verb = "reveal"
    event: str = field(converter=as_id)


@frozen
class DealLayout(_ByChance):
    """Deal a seat one unique side.

    Attributes:
        seat: The player who gets it.
        layout: The side's id. The layout itself is accepted too.
    """

    verb = "deal-layout"
    seat: int = field(converter=whole_number)
    layout: str = field(converter=as_layout_id)


@frozen
class DealFaction(_ByChance):
    """Deal a seat one faction.

    Attributes:
        seat: The player whose hand it joins.
        faction: The faction's id. The card itself is accepted too.
    """

    verb = "deal-faction"
    seat: int = field(converter=whole_number)
    faction: str = field(converter=as_id)


@frozen
class DrawObjective(_ByChance):
    """Turn up the objective of one sheet.

    Attributes:
        objective: The objective's id. The card itself is accepted too.
    """

    verb = "draw-objective"
    objective: str = field(converter=as_id)


@frozen
class DrawAgenda(_ByChance):
    """Turn up this stage's agenda.

    Attributes:
        agenda: The agenda's id. The card itself is accepted too.
    """

    verb = "draw-agenda"
    agenda: str = field(converter=as_id)


@frozen
class DrawRelic(_ByChance):
    """Draw a relic for a seat that has claimed one.

    Attributes:
        seat: The player who gets it.
        relic: The relic's id. The card itself is accepted too.
    """

    verb = "draw-relic"
    seat: int = field(converter=whole_number)
    relic: str = field(converter=as_id)


@frozen
class RollDie(_ByChance):
    """Roll one die.

    Attributes:
        die: `"black"`, or the resource of a focus die.
        face: For a black die, the resource that it shows. For a focus die, how many it shows.

    Raises:
        UnknownName: When it is made, if there is no such die or resource.
    """

    verb = "roll"
    die: Die = field(converter=_die)
    face: Resource | int = field(converter=_face)


@frozen
class Grant:
    """Apply any effect to a player at any time in a manual game, or a `Score` after it (effect.by-hand).

    Attributes:
        seat: The player that it applies to.
        effect: What happens to them, such as `Gain("vote", 2)`.

    Raises:
        IllegalAction: From `reduce`, in a seeded game (effect.by-hand), or if the effect cannot apply at this
            moment (effect.grant-timing).
        TypeError: When it is made, if `effect` is not an effect.
    """

    seat: int = field(converter=whole_number)
    effect: Effect = field(converter=as_effect)


TableAction: TypeAlias = (
    RevealEvent | DealLayout | DealFaction | DrawObjective | DrawAgenda | DrawRelic | RollDie | Grant
)
"""Anything that the table can do."""
