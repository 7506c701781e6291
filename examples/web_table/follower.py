"""A cache of one seat's pictures and log. A move changes little of either, so most can be reused."""

from collections.abc import Sequence

import twinscribe as ts
from twinscribe import display, svg

from .problems import Shown

NOT_LOGGED = ts.StepOpened | ts.StepClosed | ts.PlayerFinished | ts.RoundEnded | ts.DieRolled | ts.ChoiceOwed


class Follower:
    """Follows one game from one seat, in one language. Seat `None` is a spectator."""

    def __init__(self, seat: int | None, language: str = "en") -> None:
        self.seat, self.language = seat, language
        self._pictures: dict[ts.SheetKind, tuple[object, str]] = {}
        self._cursor: str | None = None
        self._earlier_lines: list[Shown | None] = []
        self._lines: list[Shown | None] = []  # One for each fact, or None if it is not logged.

    def sheets(self, view: ts.View) -> dict[str, str]:
        """The pictures of the seat's own sheets. Only those that may have changed are drawn again."""
        if self.seat is None:
            return {}
        me, points = view.me, ts.standing(view, self.seat).subtotals
        for kind in ts.SheetKind:
            legal = [action.spots for action in view.legal_actions if ts.sheet_of(view, action) is kind]
            pool = me.pool if me.active_sheet is kind else None
            strengths = [me.strength(side) for side in ts.Side] if kind is ts.SheetKind.WARFARE else None
            shown = me.sheet(kind), legal, points[kind], pool, strengths
            if kind not in self._pictures or self._pictures[kind][0] != shown:
                self._pictures[kind] = shown, svg.sheet(view, self.seat, kind, language=self.language)
        return {kind.value: picture for kind, (_, picture) in self._pictures.items()}

    def log(self, record: ts.Record) -> list[Shown]:
        """The lines of the game so far, as the seat knows it. An undo removes some."""
        if self._cursor is None:
            self._earlier_lines = self._earlier(record)
        news = record.news(self.seat, self._cursor)
        self._lines[news.start :] = self._told(news.facts, record.state)
        self._cursor = news.cursor
        return [line for line in (*self._earlier_lines, *self._lines) if line]

    def _earlier(self, record: ts.Record) -> list[Shown | None]:
        """If a rule has changed since the game was saved: the part that still replays, and where it ends."""
        if not record.replays_from:
            return []
        earlier = record.earlier()
        facts, round_ = (earlier.facts(self.seat), earlier.state.round) if earlier else ((), 0)
        end = {"kind": "HistoryEnds", "importance": "headline", "seat": None, "round": round_}
        return [*self._told(facts, record.state), end]

    def _told(self, facts: Sequence[ts.Fact], state: ts.GameState) -> list[Shown | None]:
        pack, ai = state.pack, len(state.players)
        pairs = zip(facts, display.facts(facts, language=self.language, pack=pack), strict=True)
        return [line if self._is_logged(fact, ai) else None for fact, line in pairs]

    def _is_logged(self, fact: ts.Fact, ai_seat: int) -> bool:
        if not isinstance(fact, ts.WarResolved) or fact.opponent == ai_seat:
            return not isinstance(fact, NOT_LOGGED)
        # A fight between two players has a fact for each of them. Tell one's own side, or else the winner's.
        if self.seat in (fact.seat, fact.opponent):
            return fact.seat == self.seat
        return fact.outcome == "won" or (fact.outcome == "tied" and fact.seat < fact.opponent)
