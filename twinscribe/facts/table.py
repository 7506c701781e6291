"""What happens to the whole table."""

from attrs import field, frozen

from twinscribe.copying import fills_defaults
from twinscribe.facts.base import BaseFact
from twinscribe.state.board import Dice
from twinscribe.vocabulary import Die, Goal, Outcome, Resource, SheetKind, Step


@frozen
class TableFact(BaseFact):
    """A fact about no one player."""

    @property
    def seat(self) -> None:
        """Always `None`, so that any fact can be asked whose it is."""
        return None


@frozen
class GameStarted(TableFact):
    """The players sat down."""

    importance = "headline"
    names: tuple[str, ...]
    speaker: str
    with_ai: bool


@frozen
class ObjectiveDrawn(TableFact):
    """A sheet's objective was turned up."""

    importance = "headline"
    objective: str
    title: str
    sheet: SheetKind


@frozen
class EventRevealed(TableFact):
    """A round began."""

    importance = "headline"
    round: int
    event: str
    title: str
    stage: int


@frozen
class StepOpened(TableFact):
    """A step began, and waits for these seats."""

    importance = "detail"
    step: Step
    seats: tuple[int, ...]


@frozen
class StepClosed(TableFact):
    """The last player finished, so what everyone did in the step is public."""

    importance = "detail"
    step: Step


@frozen
class DieRolled(TableFact):
    """One die was rolled."""

    importance = "detail"
    die: Die
    face: Resource | int


@frozen
class DiceRolled(TableFact):
    """A Strategy roll is complete."""

    dice: Dice


@frozen
class AgendaRevealed(TableFact):
    """A council's agenda was turned up."""

    agenda: str
    title: str


@frozen
class CouncilResolved(TableFact):
    """A council decided. If the votes are level, a die did."""

    importance = "headline"
    agenda: str
    title: str
    outcome: Outcome
    pass_votes: int
    reject_votes: int


@frozen
class AiAdvanced(TableFact):
    """The AI moved along its tracks, and has now reached this much."""

    progress: tuple[int, ...]
    strength: int
    votes: int


@frozen
class AiVoted(TableFact):
    """The AI cast its ballot."""

    outcome: Outcome | None
    votes: int


@frozen
class AiAchieved(TableFact):
    """The AI achieved a goal."""

    importance = "headline"
    goal: Goal


@frozen
class RoundEnded(TableFact):
    """A round ended, and no sheet is active any more."""

    importance = "detail"
    round: int


@fills_defaults
@frozen
class GameEnded(TableFact):
    """The game ended, with the best total. A solo player who missed the target is no winner."""

    importance = "headline"
    winners: tuple[int, ...]
    names: tuple[str, ...]
    total: int
    # These only add to the sentence. They are not compared or saved, so format 1 holds every game's end.
    tie_break: tuple[int, int] | None = field(default=None, eq=False)
    target: int | None = field(default=None, eq=False)
