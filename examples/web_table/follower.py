"""A cache of one seat's pictures and log. A move changes little of either, so most can be reused."""

import twinscribe as ts
from twinscribe import display, svg

NOT_LOGGED = ts.StepOpened | ts.StepClosed | ts.PlayerFinished | ts.RoundEnded | ts.DieRolled | ts.ChoiceOwed


class Follower:
    """Follows one game from one seat, in one language. Seat `None` is a spectator."""

    def __init__(self, seat: int | None, language: str = "en") -> None:
        self.seat, self.language = seat, language
        self._pictures: dict[ts.SheetKind, tuple[object, str]] = {}
        self._cursor: str | None = None
        self._lines: list[display.Fact | None] = []  # One for each fact, or None if it is not logged.

    def sheets(self, view: ts.View) -> dict[str, str]:
        """The pictures of the seat's own sheets. Only those that may have changed are drawn again."""
        if self.seat is None:
            return {}
        me, points = view.players[self.seat], ts.standing(view, self.seat).subtotals
        for kind in ts.SheetKind:
            legal = [action.spots for action in view.legal_actions if ts.sheet_of(view, action) is kind]
            pool = me.pool if me.active_sheet is kind else None
            strengths = [me.strength(side) for side in ts.Side] if kind is ts.SheetKind.WARFARE else None
            shown = me.sheet(kind), legal, points[kind], pool, strengths
            if kind not in self._pictures or self._pictures[kind][0] != shown:
                self._pictures[kind] = shown, svg.sheet(view, self.seat, kind, language=self.language)
        return {kind.value: picture for kind, (_, picture) in self._pictures.items()}

    def log(self, record: ts.Record) -> list[display.Fact]:
        """The lines of the game so far, as the seat knows it. An undo removes some."""
        news = record.news(self.seat, self._cursor)
        told = display.facts(news.facts, language=self.language, pack=record.state.pack)
        pairs = zip(news.facts, told, strict=True)
        self._lines[news.start :] = [None if isinstance(fact, NOT_LOGGED) else line for fact, line in pairs]
        self._cursor = news.cursor
        return [line for line in self._lines if line]
