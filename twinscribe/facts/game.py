"""What happens to the game as a whole."""

from typing import TypeAlias

from attrs import frozen

from twinscribe.base.copying import fills_defaults
from twinscribe.base.vocabulary import Die, Goal, Outcome, Resource, SheetKind, Step
from twinscribe.facts.base import BaseFact
from twinscribe.state.board import Dice


@frozen
class BaseGameFact(BaseFact):
    """A fact about no one player."""

    @property
    def seat(self) -> None:
        """Always `None`, so that any fact can be asked whose it is."""
        return None


@frozen
class GameStarted(BaseGameFact):
    """The players sat down.

    Attributes:
        names: The players' shown names, by seat.
        speaker: The Speaker's shown name.
        with_ai: Whether the AI plays too.
    """

    importance = "headline"
    names: tuple[str, ...]
    speaker: str
    with_ai: bool


@frozen
class ObjectiveDrawn(BaseGameFact):
    """A sheet's objective was turned up.

    Attributes:
        objective: The objective's id.
        title: Its printed name.
        sheet: The sheet that it scores on.
    """

    importance = "headline"
    objective: str
    title: str
    sheet: SheetKind


@frozen
class EventRevealed(BaseGameFact):
    """A round began.

    Attributes:
        round: The round's number, from 1.
        event: The event's id.
        title: Its printed name.
        stage: The event's stage, from 1.
    """

    importance = "headline"
    round: int
    event: str
    title: str
    stage: int


@frozen
class StepOpened(BaseGameFact):
    """A step began.

    Attributes:
        step: The step.
        seats: The seats that it waits for.
    """

    importance = "detail"
    step: Step
    seats: tuple[int, ...]


@frozen
class StepClosed(BaseGameFact):
    """The last player finished, so what everyone did in the step is public.

    Attributes:
        step: The step.
    """

    importance = "detail"
    step: Step


@frozen
class DieRolled(BaseGameFact):
    """One die was rolled.

    Attributes:
        die: Which die.
        face: A black die's resource, or how many a focus die shows.
    """

    importance = "detail"
    die: Die
    face: Resource | int


@frozen
class DiceRolled(BaseGameFact):
    """A Strategy roll is complete.

    Attributes:
        dice: What the six dice show.
    """

    dice: Dice


@frozen
class AgendaRevealed(BaseGameFact):
    """A council's agenda was turned up.

    Attributes:
        agenda: The agenda's id.
        title: Its printed name.
    """

    agenda: str
    title: str


@fills_defaults
@frozen
class CouncilResolved(BaseGameFact):
    """A council decided.

    Attributes:
        agenda: The agenda's id.
        title: Its printed name.
        outcome: The outcome that won.
        pass_votes: The votes to pass, the AI's included.
        reject_votes: The votes to reject, the AI's included.
        by_rule: Whether the votes were level and the pack's switch decided, in place of a die (council.tie).
    """

    importance = "headline"
    agenda: str
    title: str
    outcome: Outcome
    pass_votes: int
    reject_votes: int
    by_rule: bool = False


@frozen
class AiAdvanced(BaseGameFact):
    """The AI moved along its tracks.

    Attributes:
        progress: The boxes reached on the material, influence and research tracks.
        strength: All the strength that it has reached.
        votes: All the votes that it has reached.
    """

    progress: tuple[int, ...]
    strength: int
    votes: int


@frozen
class AiVoted(BaseGameFact):
    """The AI cast its ballot.

    Attributes:
        outcome: What the votes are for, or `None` with no votes.
        votes: How many were cast.
    """

    outcome: Outcome | None
    votes: int


@frozen
class AiAchieved(BaseGameFact):
    """The AI achieved a goal.

    Attributes:
        goal: A sheet's objective, or Mecatol Rex.
    """

    importance = "headline"
    goal: Goal


@frozen
class RoundEnded(BaseGameFact):
    """A round ended, and no sheet is active any more.

    Attributes:
        round: The round's number, from 1.
    """

    importance = "detail"
    round: int


@fills_defaults
@frozen
class GameEnded(BaseGameFact):
    """The game ended.

    Attributes:
        winners: The winners' seats. Empty if a solo player missed the target.
        names: Their shown names.
        total: The best total.
        tie_break: If votes decided it, those of the winner and of the next player. Otherwise `None`.
        target: The target that a solo player missed. Otherwise `None`.
    """

    importance = "headline"
    winners: tuple[int, ...]
    names: tuple[str, ...]
    total: int
    tie_break: tuple[int, int] | None = None
    target: int | None = None


GameFact: TypeAlias = (
    GameStarted
    | ObjectiveDrawn
    | EventRevealed
    | StepOpened
    | StepClosed
    | DieRolled
    | DiceRolled
    | AgendaRevealed
    | CouncilResolved
    | AiAdvanced
    | AiVoted
    | AiAchieved
    | RoundEnded
    | GameEnded
)
"""What happens to the game as a whole."""
