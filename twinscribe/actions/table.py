"""What the table does in a game with manual chance: one card, sheet or die at a time."""

from typing import ClassVar, TypeAlias

from attrs import astuple, field, frozen

from twinscribe.actions.arguments import as_id
from twinscribe.content.effects import Effect, as_effect
from twinscribe.content.layouts.base import BaseLayout
from twinscribe.vocabulary import Die, Resource, whole_number


def as_layout_id(layout: str | BaseLayout) -> str:
    return layout.id if isinstance(layout, BaseLayout) else as_id(layout)


def _die(name: str) -> Die:
    return Die(name)


def _face(face: str | int) -> Resource | int:
    if isinstance(face, str) and not face.isdigit():
        return Resource(face)
    return whole_number(face, "a focus die's face")  # type: ignore[arg-type]


@frozen
class _ByChance:
    """A draw or a roll."""

    _verb: ClassVar[str]  # The first word of its code.

    @property
    def code(self) -> str:
        """A short text that `parse_table_action` reads back, such as `roll black material`."""
        return " ".join([self._verb, *map(str, astuple(self))])


@frozen
class RevealEvent(_ByChance):
    """Turn up the next event, given as the card or its id."""

    _verb = "reveal"
    event: str = field(converter=as_id)


@frozen
class DealLayout(_ByChance):
    """Deal a seat one unique side."""

    _verb = "deal-layout"
    seat: int = field(converter=whole_number)
    layout: str = field(converter=as_layout_id)


@frozen
class DealFaction(_ByChance):
    """Deal a seat one faction."""

    _verb = "deal-faction"
    seat: int = field(converter=whole_number)
    faction: str = field(converter=as_id)


@frozen
class DrawObjective(_ByChance):
    """Turn up the objective of one sheet."""

    _verb = "draw-objective"
    objective: str = field(converter=as_id)


@frozen
class DrawAgenda(_ByChance):
    """Turn up this stage's agenda."""

    _verb = "draw-agenda"
    agenda: str = field(converter=as_id)


@frozen
class DrawRelic(_ByChance):
    """Draw a relic for a seat that has claimed one."""

    _verb = "draw-relic"
    seat: int = field(converter=whole_number)
    relic: str = field(converter=as_id)


@frozen
class RollDie(_ByChance):
    """Roll one die. A black die's face is a resource; a focus die's is how many it shows."""

    _verb = "roll"
    die: Die = field(converter=_die)
    face: Resource | int = field(converter=_face)


@frozen
class Grant:
    """Apply any effect to a player at any time in a manual game, or a `Score` after it (effect.by-hand)."""

    seat: int = field(converter=whole_number)
    effect: Effect = field(converter=as_effect)


TableAction: TypeAlias = (
    RevealEvent | DealLayout | DealFaction | DrawObjective | DrawAgenda | DrawRelic | RollDie | Grant
)
"""Anything that the table can do."""
