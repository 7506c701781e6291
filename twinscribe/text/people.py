"""Players' names as they are shown: safe in any sentence, and different for each seat."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from attrs import define

from twinscribe.base.catalogues import Language
from twinscribe.base.messages import Message, Name, say
from twinscribe.base.vocabulary import MAX_PLAYERS
from twinscribe.state.game import Situation, require_situation
from twinscribe.text.describing import language_for

THE_AI: Final = "the AI"
"""The AI's name in a fact. No player is ever shown under it."""

# Control characters, and those that change the direction of the text after them.
_UNSAFE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Letters, marks and symbols that print nothing. Invisible formatting characters have a category of their own.
_BLANK: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def shown_names(game: Situation, *, language: str = "en") -> tuple[str, ...]:
    """What to call each seat on a screen. Facts and pictures use the same names.

    Players whose names look alike get their seat's number, from 1: `Sam (1)` and `Sam (3)`. Characters that
    would reverse the text after a name are left out, and a name that prints nothing is `Player 2`.
    `player.name` stays as it was given.

    Args:
        game: A `GameState` or a `View`.
        language: One of `languages()`, for the AI and for players who gave no name.

    Returns:
        A name for each seat. The AI's is the last, if it plays.

    Raises:
        UnknownName: If there is no such language.
    """
    spoken = language_for(language, None)
    return tuple([person(name).words(spoken) for name in seat_names(require_situation(game))])


def seat_names(game: Situation) -> tuple[str, ...]:
    """The shown names in English, as facts hold them."""
    names = _distinct(tuple([player.name for player in game.players]))
    return names if game.ai is None else (*names, THE_AI)


def who(game: Situation, seat: int) -> Message:
    """A seat's shown name, as the value of a placeholder."""
    return Person(seat_names(game)[seat])


def person(name: str) -> Message:
    """One of `shown_names(game)`, or a fact's name, as the value of a placeholder."""
    return Person(name)


@define
class Person(Name):
    """A player's name. Only default names, such as `Player 2` and `the AI`, are translated."""

    def words(self, language: Language) -> str:
        return _in_language(self.english, language)


@lru_cache(maxsize=1024)
def _in_language(name: str, language: Language) -> str:
    given = {str(message): message.words(language) for message in _names_that_the_game_gives()}
    if name in given:
        return given[name]
    name = _UNSAFE.sub("", name)  # A stored fact may hold a name just as it was typed.
    if not _look(name):
        return say("A player").words(language)
    if language.code != "en" and _look(name) in map(_look, given.values()):
        return f'"{name}"'  # Or someone who is called "Joueur 2" would pass for "Player 2" in French.
    return name


def _names_that_the_game_gives() -> list[Message]:
    return [say("the AI"), *(say("Player {number}", number=seat + 1) for seat in range(MAX_PLAYERS))]


@lru_cache(maxsize=256)
def _distinct(given: tuple[str, ...]) -> tuple[str, ...]:
    names = [_UNSAFE.sub("", name) for name in given]
    names = [name if _look(name) else f"Player {seat + 1}" for seat, name in enumerate(names)]
    looks = [*map(_look, names), _look(THE_AI), "ai"]
    numbered = [f"{name} ({seat + 1})" for seat, name in enumerate(names)]
    shown = [numbered[seat] if looks.count(looks[seat]) > 1 else name for seat, name in enumerate(names)]
    # A third player may really be called "Sam (1)". With a number on every name, no two are alike.
    return tuple(shown if len(set(map(_look, shown))) == len(shown) else numbered)


def _look(name: str) -> str:
    """A key that is equal for names that look alike, and empty for a name that prints nothing."""
    letters = "".join(c for c in _BLANK.sub("", name) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", letters).casefold().replace("\u2019", "'").split())
