"""What every fact has."""

from typing import ClassVar, Literal

from twinscribe.base.showing import Described


class BaseFact(Described):
    """Something that happened. `str(fact)` is an English sentence, and `describe` gives other languages."""

    __slots__ = ()

    importance: ClassVar[Literal["headline", "normal", "detail"]] = "normal"
    """How much it matters to someone who follows the game.

    A `"headline"` is a turn in the story, such as a new round, a war or an objective. A `"normal"` fact is a
    move, or what a move gave. A `"detail"` is bookkeeping that a reader can tell from the facts around it.
    """
