"""A short menu of a seat's legal actions, and the actions that a typed line could mean."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

import twinscribe as ts
from twinscribe import svg

from .text import Mistake, flowed
from .words import Words

Actions = Sequence[ts.PlayerAction]

MOST_LISTED = 12


class Menu:
    """Numbered entries. One may stand for several actions, such as the ways to pay for a mark."""

    def __init__(self, view: ts.View, words: Words, narrowed: Actions = ()) -> None:
        self.view, self.words, self.narrowed = view, words, narrowed
        self.actions = narrowed or self.view.legal_actions
        draws = [action for action in self.actions if isinstance(action, ts.DrawUnit)]
        self.unlisted = len(draws) if len(draws) > MOST_LISTED else 0
        groups: dict[tuple[str, ...], list[ts.PlayerAction]] = {}
        for action in self.actions:
            if not (self.unlisted and isinstance(action, ts.DrawUnit)):
                groups.setdefault((action.code,) if narrowed else _subject(action), []).append(action)
        verbs = [subject[0] for subject in groups]
        ordered = [groups[subject] for subject in sorted(groups, key=lambda each: verbs.index(each[0]))]
        # Stopping is always 0, so that no other number can end the step by surprise.
        stops = [group for group in ordered if isinstance(group[0], ts.Done | ts.Decline)]
        self.entries = dict(enumerate((group for group in ordered if group not in stops), 1))
        if options := [each for each in self.actions if isinstance(each, ts.ChooseOption)]:
            self.entries = {each.option: [each] for each in options}  # The numbers that the card prints.
        self.entries |= dict(enumerate(stops))

    def lines(self) -> Iterator[str]:
        if self.unlisted:
            more = "another node" if self.narrowed else "a node or two"
            example = " ".join(self.actions[0].code.split()[-2:][-len(self.actions[0].spots) :])
            yield f"It fits in {self.unlisted} ways. Type {more} for it to cover, such as {example}."
        if (
            self.narrowed
            and isinstance(self.actions[0], ts.Vote)
            and len({a.code[:6] for a in self.actions}) == 1
        ):
            yield f"How many votes? 1 to {len(self.actions)}."
            return
        for verb, run in groupby(self.entries.items(), lambda entry: _subject(entry[1][0])[0]):
            items = [f"{number}) {self._text(group[0])}" for number, group in run]
            yield from flowed(f"{verb:>13}:", items)

    def _text(self, action: ts.PlayerAction) -> str:
        if isinstance(action, ts.ChooseOption):
            return self.words(action)
        shows_all = self.narrowed and not isinstance(action, ts.DrawUnit)
        words = action.code.split()[1:] if shows_all else _subject(action)[1:]
        prizes = []
        if isinstance(action, ts.Explore | ts.ClaimSystem | ts.ClaimCell | ts.PayDock | ts.DrawUnit):
            assert action.on_sheet is not None
            layout = self.view.me.sheet(action.on_sheet).layout
            prizes = [self.words(icon) for spot in action.spots if (icon := layout.asset_at(spot))]
        return (" ".join(words) or self.words(action)) + f" ({', '.join(prizes)})" * bool(prizes)

    def read(self, text: str) -> Actions:
        """The actions that a number, a code or parts of a code could mean. There is at least one."""
        words = text.lower().split()
        if not words:
            if len(self.view.legal_actions) == 1:
                return self.view.legal_actions
            raise Mistake("Type a number from the menu, a move, or help.")
        if words[0].isdecimal():
            numbered = {str(number): group for number, group in self.entries.items()}
            if found := self._find(words[1:], numbered.get(words[0], ())):
                return found
            raise Mistake(f"The menu has no {text[:40]}.")
        found = self._find(words, self.actions) or self._find(words, self.view.legal_actions)
        return found or [self._meant(words)]

    def _find(self, words: list[str], among: Actions) -> Actions:
        if not words:
            return among
        return ts.find_actions(self.view, " ".join(words), among=among, language=self.words.language)

    def _meant(self, words: list[str]) -> ts.PlayerAction:
        """The action behind words that fit no legal one, so that the engine can say which rule it breaks."""
        me, text = self.view.me, " ".join(words)
        owed = me.owed[0] if me.owed else None
        pays = ["free"] if owed else sorted(ts.Resource, key=lambda each: -me.pool[each])
        codes = [text, *(f"{text} {pay}" for pay in pays)]
        if isinstance(owed, ts.OwedUnit) and len(words) >= len(me.warfare.layout.track(owed.unit).shape):
            codes.append(f"draw {owed.unit} {text}")
        for code in codes:
            with suppress(ts.BadValue):
                return ts.parse_action(code, me.seat)
        spots: list[ts.Spot] = [text, text.upper(), f"{words[0]},{words[-1].upper()}"]
        with suppress(ts.UnknownName):
            spots += [ts.grid_place(word) for word in words]
        sheet = ts.sheet_to_mark(self.view)
        for spot in spots:
            with suppress(ts.UnknownName):  # A spot alone is like a click on it.
                if sheet and (refusal := svg.check_click(self.view, me.seat, sheet, spot)):
                    raise Mistake(self.words(refusal))
        if isinstance(owed, ts.OwedUnit) and len(spots) > 3:
            raise Mistake("The unit cannot cover all of those at once.")
        try:
            return ts.parse_action(text, me.seat)
        except ts.BadValue as error:  # It gives the form to use, or a near miss.
            raise Mistake(f"{error}\nType look for the menu, or help.") from None


def _subject(action: ts.PlayerAction) -> tuple[str, ...]:
    """The words of a code, without how it is paid or how many votes it casts."""
    verb, *words = action.code.split()
    if isinstance(action, ts.DrawUnit):
        return (verb, *words[1:])
    return (verb, *(words[:-1] if hasattr(action, "pay") or isinstance(action, ts.Vote) else words))
