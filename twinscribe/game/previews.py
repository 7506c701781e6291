"""Questions that a frontend asks of a view: what a move would do, and which moves some words mean."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from attrs import evolve, frozen

from twinscribe.actions import PlayerAction
from twinscribe.base.catalogues import language_code
from twinscribe.base.messages import say_as
from twinscribe.engine.listing import legal_actions
from twinscribe.engine.reducer import NOBODY, stand_in, transition
from twinscribe.engine.scoring import Standing, standings
from twinscribe.facts import Fact
from twinscribe.state.game import GameState, known_seat
from twinscribe.state.player import Player
from twinscribe.state.view import View, require_view
from twinscribe.text.describing import describe


@frozen
class Preview:
    """What some moves would do. `preview` makes one.

    Attributes:
        facts: The facts of the moves themselves, in order.
        points: The change in the seat's total. It may be negative.
        player: The seat's player afterwards.
        view: The seat's view afterwards, in the same step. It lists no actions once the seat has finished.
    """

    facts: tuple[Fact, ...]
    points: int
    player: Player
    view: View


def preview(view: View, *actions: PlayerAction) -> Preview:
    """What a move or a whole turn would do, before it is played.

    It is worked out from the view alone, so it gives away no secret. It stops at the end of the step: what
    comes next (the others' moves, the next roll, a relic's draw) is left out. To stage a turn, keep a list of
    actions and show its preview. To take one back, drop it from the list.

    Args:
        view: The view of the seat that would move.
        *actions: That seat's actions, in order.

    Returns:
        Their facts, the change in the seat's total, and the seat's view afterwards.

    Raises:
        IllegalAction: If an action is illegal, with the rule that `reduce` would name.
        BadValue: If an action belongs to another seat, or the view is a spectator's.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada"], seed=1)
        >>> while state.step != "sheet":
        ...     state = ts.reduce(state, ts.default_action(state, 0))
        >>> result = ts.preview(ts.view(state, 0), ts.ChooseSheet(0, "industry"))
        >>> print(result.facts[0])
        Ada chooses Industry.
        >>> result.points, result.view.me.active_sheet, result.view.legal_actions
        (0, 'industry', ())
    """
    state, seat = stand_in(require_view(view), *actions), view.me.seat
    facts: list[Fact] = []
    for action in actions:
        played = transition(state, action)
        state = played.state
        facts += played.facts
    to_act = tuple(each for each in state.to_act if each is not NOBODY)
    after = evolve(view, players=state.players, to_act=to_act, legal_actions=legal_actions(state, seat))
    return Preview(tuple(facts), standing(after, seat).total - standing(view, seat).total, after.me, after)


def standing(game: GameState | View, seat: int) -> Standing:
    """One seat's score and rank, as if the game ended now.

    Args:
        game: A state, or a view. A view counts the other players as they were when the step opened.
        seat: Whose standing to give.

    Returns:
        That seat's entry in `standings(game)`.

    Raises:
        UnknownName: If the game has no such seat.

    Examples:
        >>> import twinscribe as ts
        >>> bo = ts.standing(ts.new_game(["Ada", "Bo"], seed=1), 1)
        >>> bo.name, bo.total, bo.rank
        ('Bo', 0, 1)
    """
    by_seat = {each.seat: each for each in standings(game)}
    return by_seat[known_seat(seat, len(by_seat))]


def find_actions(
    view: View, text: str, *, among: Iterable[PlayerAction] | None = None, language: str = "en"
) -> tuple[PlayerAction, ...]:
    """The legal actions that typed text could mean, such as `c4` or `destroy c4`.

    A whole code or label finds its own action. Otherwise each typed word must be a word of the action's
    `code`, in any order and any letter case. Only if nothing matches so, the words are tried against its
    label, and then as the starts of words: `des c4`.
    A number is never cut short, so `c1` does not find C10.

    Args:
        view: The view of the seat that typed.
        text: What was typed. Punctuation and accents make no difference.
        among: Only these actions can match, such as the earlier matches when you have asked "Which?".
        language: The language of the labels, one of `languages()`. Codes are the same in every language.

    Returns:
        The matches, in the order of `view.legal_actions`. Play a single match, and ask which of several was
            meant. Text with no words matches nothing.

    Raises:
        TypeError: If `view` is not a view, or `text` is not a string.
        UnknownName: If there is no such language.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada"], seed=1)
        >>> while state.step != "sheet":
        ...     state = ts.reduce(state, ts.default_action(state, 0))
        >>> [action.code for action in ts.find_actions(ts.view(state, 0), "Nav")]
        ['sheet navigation']
    """
    actions = require_view(view).legal_actions
    if not isinstance(text, str):
        raise TypeError(f"Expected typed text, such as 'destroy c4', not {text!r:.80}")
    language = language_code(language)
    if not (typed := _words(text)):
        return ()
    if among is not None:
        actions = tuple(filter(set(among).__contains__, actions))
    codes = [_words(action.code) for action in actions]
    # A whole code or label means its own action, even if another has the same words and more.
    if whole := tuple(action for action, code in zip(actions, codes, strict=True) if code == typed):
        return whole
    pieces = _split(typed)
    said = [describe(action, language=language, pack=view.pack) for action in actions]
    labels = [_split(_words(label)) for label in said]
    plain_labels = [_split(_words(action.label)) for action in actions]
    spellings = zip(actions, labels, plain_labels, strict=True)
    if whole := tuple(action for action, *names in spellings if pieces in names):
        return whole
    parts = [_split(code) for code in codes]
    other_labels = [_split(_words(label)) for label in _in_other_words(said, language)]
    for wanted, names, cut_short in (
        (typed, codes, False),
        (pieces, parts, False),
        (pieces, labels, False),
        (pieces, other_labels, False),
        (pieces, parts, True),
        (pieces, labels, True),
        (pieces, other_labels, True),
    ):
        pairs = zip(actions, names, strict=True)
        if found := tuple(action for action, words in pairs if _has_all(words, wanted, cut_short)):
            return found
    return ()


def _in_other_words(labels: list[str], language: str) -> list[str]:
    """Labels with the other words that this language's players type, such as "Adopter" for "Approuver"."""
    entry = say_as("typed words", "On each line: words of a label, ' = ', and other words that players type.")
    for words, others in re.findall(r"(?m)^([\w ]+) = (.+)$", describe(entry, language=language)):
        labels = [label.replace(words, others) for label in labels]
    return labels


def _words(text: str) -> list[str]:
    """Lower-case words without accents or ligatures. An id such as `claim-system` stays one word."""
    # One character at a time, because normalising a long run of accents takes quadratic time.
    parts = "".join([unicodedata.normalize("NFKD", each) for each in text])
    letters = "".join([each for each in parts if not unicodedata.combining(each)])
    letters = letters.casefold().replace("œ", "oe").replace("æ", "ae")  # Unicode does not split these two.
    return [word for run in re.findall(r"[\w-]+", letters) if (word := run.rstrip("-"))]


def _split(words: list[str]) -> list[str]:
    return [part for word in words for part in re.split(r"(?<=\w)[-_]+", word)]


def _has_all(words: list[str], wanted: list[str], cut_short: bool) -> bool:
    """Whether each wanted word matches a different word. The longest go first, as they match the fewest."""
    if len(wanted) > len(words):
        return False
    left = list(words)
    for each in sorted(wanted, key=len, reverse=True):
        as_start = cut_short and not each[-1:].isdecimal()
        found = next((word for word in left if word == each or (as_start and word.startswith(each))), None)
        if found is None:
            return False
        left.remove(found)
    return True
