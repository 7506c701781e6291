"""The components that all players share: the dice, the Mecatol Rex sheet and the AI's tracks."""

from attrs import frozen

from twinscribe.base.vocabulary import RESOURCES, Difficulty, Goal, Resource, ResourceLike

_M, _I, _R = RESOURCES


@frozen
class DiceFaces:
    """The faces of the dice.

    Attributes:
        black: The resource on each face of a black die.
        focus: How many of its resource each face of a focus die shows.
    """

    black: tuple[Resource, ...] = (_M, _M, _M, _I, _I, _R)
    focus: tuple[int, ...] = (1, 1, 1, 1, 2, 2)


@frozen
class MecatolLine:
    """What a line of the Mecatol Rex sheet gives.

    Attributes:
        points: The VP, which count on Navigation.
        votes: The votes.
    """

    points: int
    votes: int


@frozen
class AiBox:
    """A box of an AI track. It may be blank.

    Attributes:
        strength: The strength that the AI gains when it reaches the box.
        votes: The votes that it gains.
        goal: The objective that it achieves, or Mecatol Rex, if any (ai.goal).
    """

    strength: int = 0
    votes: int = 0
    goal: Goal | None = None


@frozen
class AiTracks:
    """The AI's three tracks at one difficulty.

    Attributes:
        difficulty: The difficulty that they are for.
        target: The score that a solo player needs to win.
        material: The boxes of the material track, in order.
        influence: The boxes of the influence track.
        research: The boxes of the research track.
    """

    difficulty: Difficulty
    target: int
    material: tuple[AiBox, ...]
    influence: tuple[AiBox, ...]
    research: tuple[AiBox, ...]

    def track(self, resource: ResourceLike) -> tuple[AiBox, ...]:
        """The track that a resource's focus die advances.

        Args:
            resource: The die's resource.

        Returns:
            Its boxes, in order.

        Raises:
            UnknownName: If there is no such resource.
        """
        return (self.material, self.influence, self.research)[RESOURCES.index(Resource(resource))]
