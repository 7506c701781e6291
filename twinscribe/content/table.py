"""What is printed for the whole table: the dice, the Mecatol Rex sheet and the AI's tracks."""

from attrs import frozen

from twinscribe.vocabulary import RESOURCES, Difficulty, Goal, Resource

_M, _I, _R = RESOURCES


@frozen
class DiceFaces:
    """The faces of a black die, and how many of its resource each face of a focus die shows."""

    black: tuple[Resource, ...] = (_M, _M, _M, _I, _I, _R)
    focus: tuple[int, ...] = (1, 1, 1, 1, 2, 2)


@frozen
class MecatolLine:
    """What a line of the Mecatol Rex sheet gives."""

    points: int
    votes: int


@frozen
class AiBox:
    """A box of an AI track. It may be blank."""

    strength: int = 0
    votes: int = 0
    goal: Goal | None = None


@frozen
class AiTracks:
    """The AI's three tracks at one difficulty, and the score that a solo player needs to win."""

    difficulty: Difficulty
    target: int
    material: tuple[AiBox, ...]
    influence: tuple[AiBox, ...]
    research: tuple[AiBox, ...]

    def track(self, resource: Resource | str) -> tuple[AiBox, ...]:
        """The track that a resource's focus die advances."""
        return (self.material, self.influence, self.research)[RESOURCES.index(Resource(resource))]
