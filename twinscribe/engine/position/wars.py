"""Works out the strengths in a past war, from the sheets and from what the players say of it."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from twinscribe.base.reasons import positions as why
from twinscribe.base.vocabulary import Side
from twinscribe.content.changes import Strength
from twinscribe.engine.drafts import GameDraft
from twinscribe.engine.events import war
from twinscribe.engine.position.notes import Impossible, Note, Notes
from twinscribe.engine.steps import update_varying
from twinscribe.sheets.warfare import nodes_covered
from twinscribe.state.game import beside
from twinscribe.state.player import refresh
from twinscribe.text.people import person

_LEFT, _RIGHT = 0, 1
_OPPOSITE: Final = {"won": "lost", "lost": "won", "tied": "tied"}


class _Report(NamedTuple):
    """What one seat says of a fight: "won", "lost", "tied", or its own strength and the other's as "7:4"."""

    note: Note
    result: str

    def turned(self) -> "_Report":
        """As the other seat would say it."""
        return _Report(self.note, _OPPOSITE.get(self.result) or ":".join(self.result.split(":")[::-1]))

    def nearest(self, own: int, other: int) -> tuple[int, int]:
        """The strengths nearest to these that fit. Cards may have added to the side that is too weak."""
        match self.result:
            case "won":
                return max(own, other + 1), other
            case "lost":
                return own, max(other, own + 1)
            case "tied":
                return max(own, other), max(own, other)
        first, second = self.result.split(":")
        return int(first), int(second)


def fight_again(game: GameDraft, papers: Sequence[Notes], ai_then: int) -> None:
    """Fight the next war. `ai_then` is a guess at the strength that the AI had."""
    number = len(game.players[0].warfare.wars) + 1
    for draft in game.edit_all():
        refresh(draft)
    update_varying(game)
    strengths = []
    for player, notes in zip(game.players, papers, strict=True):
        stated = notes.number("strength")
        from_cards = 0 if stated is None else stated - player.bonus_strength
        strengths.append([max(0, player.strength(side) + from_cards) for side in Side])
    if game.ai:
        try:
            of_ai = _ai_strength(game, papers, number, strengths, ai_then)
        except Impossible:  # The bonuses may have come after this war.
            strengths = [[*nodes_covered(player.warfare)] for player in game.players]
            of_ai = _ai_strength(game, papers, number, strengths, ai_then)
        strengths.append([of_ai, of_ai])
    for seat, own in enumerate(strengths):  # Each fight is one seat's left against the next one's right.
        neighbour = beside(seat, len(strengths))[0]
        other = strengths[neighbour]
        reports = [*_reports(papers, seat, number, _LEFT)]
        reports += [each.turned() for each in _reports(papers, neighbour, number, _RIGHT)]
        for report in sorted(reports, key=lambda each: ":" in each.result):
            own[_LEFT], other[_RIGHT] = report.nearest(own[_LEFT], other[_RIGHT])
        for report in reports:
            if report.nearest(own[_LEFT], other[_RIGHT]) != (own[_LEFT], other[_RIGHT]):
                clash = next(each.note for each in reversed(reports) if each != report)
                raise report.note.refused(
                    "war.compare", why.war_reports_differ(person(clash.owner), clash.code)
                )
    for player in game.edit_all():
        left, right = nodes_covered(player.warfare)
        if not 0 <= strengths[player.seat][_LEFT] - left == strengths[player.seat][_RIGHT] - right:
            player.ended |= {Strength.key}  # Only a card's change explains these, and it has ended.
    war.fight(game, strengths)


def _reports(papers: Sequence[Notes], seat: int, number: int, side: int) -> Iterator[_Report]:
    for note in papers[seat]["war"] if seat < len(papers) else ():
        if int(note.words[0]) == number:
            yield _Report(note, note.words[1 + side])


def _ai_strength(
    game: GameDraft, papers: Sequence[Notes], number: int, strengths: list[list[int]], guess: int
) -> int:
    """The AI had one strength on both sides, and no more than it has now (ai.war)."""
    assert game.ai is not None
    beside_it = ((len(papers) - 1, _LEFT), (0, _RIGHT))
    fights = [
        (report, strengths[seat][side])
        for seat, side in beside_it
        for report in _reports(papers, seat, number, side)
    ]
    possible = [
        strength
        for strength in range(game.ai.strength + 1)
        if all(report.nearest(own, strength)[1] == strength for report, own in fights)
    ]
    if not possible:
        raise fights[0][0].note.refused("ai.war", why.ai_too_weak(game.ai.strength))

    def distance(strength: int) -> tuple[int, int]:
        added = sum(report.nearest(own, strength)[0] - own for report, own in fights)
        return added, abs(strength - guess)

    return min(possible, key=distance)
