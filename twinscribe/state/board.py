"""The board: the events, dice, councils and AI, which are public and belong to no player."""

from attrs import frozen

from twinscribe.base.copying import pickled_as_call
from twinscribe.base.showing import Described
from twinscribe.base.vocabulary import (
    RESOURCES,
    Die,
    Goal,
    Outcome,
    Resource,
    ResourceLike,
    SheetKind,
    Step,
    Word,
)
from twinscribe.content.cards import Agenda, Event, Objective
from twinscribe.content.components import AiBox, AiTracks
from twinscribe.content.pack import Pack
from twinscribe.state.player import Ballot


@frozen
class Dice(Described):
    """A Strategy roll.

    Attributes:
        black: The resource on each of the three black dice.
        material: How many the material focus die shows.
        influence: How many the influence focus die shows.
        research: How many the research focus die shows.
    """

    black: tuple[Resource, ...]
    material: int
    influence: int
    research: int

    def focus(self, resource: ResourceLike) -> int:
        """Read one focus die.

        Args:
            resource: The die's resource.

        Returns:
            How many it shows.

        Raises:
            UnknownName: If there is no such resource.
        """
        return (self.material, self.influence, self.research)[RESOURCES.index(Resource(resource))]


@pickled_as_call
@frozen
class Council:
    """A council that has been decided.

    Attributes:
        agenda: What was voted on.
        ballots: Each seat's ballot. The AI's, if any, is the last.
        outcome: The outcome that won.
    """

    agenda: Agenda
    ballots: tuple[Ballot, ...]
    outcome: Outcome


@frozen
class MecatolPlace:
    """A line of the Mecatol Rex sheet.

    Attributes:
        points: The VP that it gives.
        votes: The votes that it gives.
        seats: The seats on it.
    """

    points: int
    votes: int
    seats: tuple[int, ...]


@frozen(repr=False)
class Ai:
    """The AI of a game for one or two players.

    Attributes:
        seat: Its seat, after the last player's.
        tracks: Its tracks, at the game's difficulty.
        progress: How many boxes it has reached on the material, influence and research tracks.
        objectives: The ids of the objectives that it has achieved.
        mecatol_line: Its line on the Mecatol Rex sheet, from 0, if any.
    """

    seat: int
    tracks: AiTracks
    progress: tuple[int, ...] = (0, 0, 0)
    objectives: tuple[str, ...] = ()
    mecatol_line: int | None = None

    @property
    def strength(self) -> int:
        """Its strength on each side (ai.war)."""
        return sum(box.strength for box in self._boxes())

    @property
    def votes(self) -> int:
        """The votes that it has reached. They are never used up (ai.council)."""
        return sum(box.votes for box in self._boxes())

    @property
    def goals(self) -> tuple[Goal, ...]:
        """The goals that it has reached."""
        return tuple(dict.fromkeys([box.goal for box in self._boxes() if box.goal]))

    def reached(self, resource: ResourceLike) -> int:
        """Read one of its tracks.

        Args:
            resource: The track's resource.

        Returns:
            How many boxes it has reached there.

        Raises:
            UnknownName: If there is no such resource.
        """
        return self.progress[RESOURCES.index(Resource(resource))]

    def _boxes(self) -> tuple[AiBox, ...]:
        tracks, (material, influence, research) = self.tracks, self.progress
        return tracks.material[:material] + tracks.influence[:influence] + tracks.research[:research]

    def __repr__(self) -> str:
        return f"<Ai {self.tracks.difficulty}: {self.strength} strength, {self.votes} votes>"


class DrawKind(Word):
    """The kinds of draw and roll."""

    LAYOUT = "layout"
    OBJECTIVE = "objective"
    FACTION = "faction"
    EVENT = "event"
    AGENDA = "agenda"
    RELIC = "relic"
    DIE = "die"


@frozen
class Draw:
    """One card, sheet or die that the table must supply.

    Attributes:
        kind: What is wanted.
        seat: The player that it is for, if it is for one.
        sheet: The sheet that a side or an objective is for.
        die: The die to roll, if it is a roll.
    """

    kind: DrawKind
    seat: int | None = None
    sheet: SheetKind | None = None
    die: Die | None = None


class Phase(Word):
    """What the game does next, once no step is open and nothing is left to draw or to settle."""

    DRAFT = "draft"
    SETUP_ABILITIES = "setup-abilities"
    NEXT_ROUND = "next-round"
    EVENT = "event"
    CARD = "card"
    ROLL = "roll"
    DICE = "dice"
    BALLOTS = "ballots"
    AI_BALLOT = "ai-ballot"
    COUNT = "count"
    TIE = "tie"
    END_ROUND = "end-round"
    OVER = "over"
    WAR = "war"
    REROLL = "reroll"


@pickled_as_call
@frozen(repr=False, weakref_slot=False)
class Board:
    """All of a game that is public and belongs to no player.

    Attributes:
        draws: What the table must supply before `phase` runs.
        revealed: The ids of the events so far, in order.
        faces: The dice of a roll that is under way.
        ballots: This round's ballots, once they are revealed.
        mecatol_line: The line that this round's claimants take.
    """

    pack: Pack
    speaker: int
    ai: Ai | None
    step: Step
    phase: Phase
    draws: tuple[Draw, ...] = ()
    step_number: int = 0
    revealed: tuple[str, ...] = ()
    event: Event | None = None
    faces: tuple[Resource | int, ...] = ()
    dice: Dice | None = None
    agenda: Agenda | None = None
    ballots: tuple[Ballot, ...] = ()
    councils: tuple[Council, ...] = ()
    objectives: tuple[Objective, ...] = ()
    mecatol_line: int = 0

    def __hash__(self) -> int:
        return hash(
            (self.step_number, self.revealed, self.faces, self.dice, len(self.draws), self.objectives)
        )
