"""What happens to the whole table."""

from attrs import frozen

from twinscribe.facts.base import BaseFact
from twinscribe.phrases import counted, listed, roman, titled
from twinscribe.state.board import Dice
from twinscribe.vocabulary import RESOURCES, Die, Goal, Outcome, Resource, SheetKind, Step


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

    def __str__(self) -> str:
        seated = listed([*self.names, *(["the AI"] if self.with_ai else [])])
        return f"{seated} sit down, with {self.speaker} as Speaker."


@frozen
class ObjectiveDrawn(TableFact):
    """A sheet's objective was turned up."""

    objective: str
    title: str
    sheet: SheetKind

    def __str__(self) -> str:
        return f"The {titled(self.sheet)} objective is {self.title}."


@frozen
class EventRevealed(TableFact):
    """A round began."""

    importance = "headline"
    round: int
    event: str
    title: str
    stage: int

    def __str__(self) -> str:
        return f"Round {self.round}, stage {roman(self.stage)}: {self.title}."


@frozen
class StepOpened(TableFact):
    """A step began, and waits for these seats."""

    importance = "detail"
    step: Step
    seats: tuple[int, ...]

    def __str__(self) -> str:
        return f"The {self.step} step opens."


@frozen
class StepClosed(TableFact):
    """The last player finished, so what everyone did in the step is public."""

    importance = "detail"
    step: Step

    def __str__(self) -> str:
        return f"The {self.step} step closes."


@frozen
class DieRolled(TableFact):
    """One die was rolled."""

    importance = "detail"
    die: Die
    face: Resource | int

    def __str__(self) -> str:
        return f"{'A' if self.die is Die.BLACK else 'The'} {self.die} die shows {self.face}."


@frozen
class DiceRolled(TableFact):
    """A Strategy roll is complete."""

    dice: Dice

    def __str__(self) -> str:
        return f"The dice show {self.dice}."


@frozen
class AgendaRevealed(TableFact):
    """A council's agenda was turned up."""

    agenda: str
    title: str

    def __str__(self) -> str:
        return f"The agenda is {self.title}."


@frozen
class CouncilResolved(TableFact):
    """A council decided. If the votes are level, a die did."""

    importance = "headline"
    agenda: str
    title: str
    outcome: Outcome
    pass_votes: int
    reject_votes: int

    def __str__(self) -> str:
        verb = "passes" if self.outcome is Outcome.PASS else "is rejected"
        tie = ", by the die" if self.pass_votes == self.reject_votes else ""
        return f"{self.title} {verb}, with {self.pass_votes} for and {self.reject_votes} against{tie}."


@frozen
class AiAdvanced(TableFact):
    """The AI moved along its tracks, and has now reached this much."""

    progress: tuple[int, ...]
    strength: int
    votes: int

    def __str__(self) -> str:
        boxes = listed(f"{track} {box}" for track, box in zip(RESOURCES, self.progress, strict=False))
        return f"The AI reaches {boxes}, for {self.strength} strength and {counted(self.votes, 'vote')}."


@frozen
class AiVoted(TableFact):
    """The AI cast its ballot."""

    outcome: Outcome | None
    votes: int

    def __str__(self) -> str:
        if self.outcome is None:
            return "The AI has no votes to cast."
        return f"The AI casts {counted(self.votes, 'vote')} to {self.outcome}."


@frozen
class AiAchieved(TableFact):
    """The AI achieved a goal."""

    importance = "headline"
    goal: Goal

    def __str__(self) -> str:
        if self.goal is Goal.MECATOL:
            return "The AI claims Mecatol Rex."
        return f"The AI meets the {titled(self.goal)} objective."


@frozen
class RoundEnded(TableFact):
    """A round ended, and no sheet is active any more."""

    importance = "detail"
    round: int

    def __str__(self) -> str:
        return f"Round {self.round} ends."


@frozen
class GameEnded(TableFact):
    """The game ended, with the best total. A solo player who missed the target is no winner."""

    importance = "headline"
    winners: tuple[int, ...]
    names: tuple[str, ...]
    total: int

    def __str__(self) -> str:
        if not self.winners:
            return f"The game ends: {self.total} VP is short of the target."
        verb = "wins" if len(self.names) == 1 else "win"
        return f"The game ends: {listed(self.names)} {verb} with {self.total} VP."
