"""Puts one seat's marks on its sheets. Each goes through the rule that a move would, in an order that works.

A mark never stops another from being made, unless the two clash in every order. So it is enough to make
whichever marks are legal, again and again. What is left over is played too, for the rule's own refusal.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Final, NoReturn

from attrs import evolve

from twinscribe.actions import PlayerAction
from twinscribe.actions import player as act
from twinscribe.actions.parsing import parse_action
from twinscribe.base.counts import EMPTY_POOL
from twinscribe.base.errors import IllegalAction
from twinscribe.base.reasons import positions as why
from twinscribe.base.sources import TABLE
from twinscribe.base.vocabulary import FOCUS, Asset, Resource, SheetKind, Unit
from twinscribe.content.arguments import parts_of
from twinscribe.content.effects import Lose
from twinscribe.engine.cards import assets
from twinscribe.engine.cards.conditions import holding
from twinscribe.engine.drafts import MOVES, GameDraft, PlayerDraft
from twinscribe.engine.offers import free_marks
from twinscribe.engine.position.notes import TRACKS, Note, Notes
from twinscribe.sheets import navigation, warfare
from twinscribe.state.choices import OwedMark, OwedUnit

_MUST_TOUCH: Final = ("navigation.explore", "industry.destroy", "industry.claim")


def _play(game: GameDraft, player: PlayerDraft, action: PlayerAction, *, granted: bool = False) -> None:
    """Make one mark, with whatever pays for it provided."""
    # The paper shows every crossed icon, so no discount may cross more. The next `refresh` restores them.
    player.modifiers = ()
    pay = getattr(action, "pay", "nothing")
    if isinstance(action, act.DrawUnit):
        player.owed = (OwedUnit(action.unit, granted, TABLE),)
    elif pay is None and action.mark:
        player.owed = (OwedMark(action.mark, TABLE),)
    elif isinstance(pay, Resource):
        player.pool = EMPTY_POOL.plus(pay, 1)
    MOVES[type(action)][0](game, player, action)
    player.owed = ()


def _action(note: Note, seat: int) -> PlayerAction:
    words = [note.words[0], note.words[2]] if note.verb == "explore" else note.words
    with note.blamed("strategy.pay"):
        return parse_action(" ".join([note.verb, *(word or "free" for word in words)]), seat)


def mark_technologies(game: GameDraft, player: PlayerDraft, notes: Notes) -> None:
    """These come first, since a technology may allow other marks."""
    printed = {each: sheet.kind for sheet in player.sheets for each in sheet.layout.technologies}
    for note in (*_strictest_first(notes["research"]), *notes["specialty"], *notes["technology"]):
        technology = note.card("technology", printed, "technology.unlock")
        kind = player.active_sheet = printed[technology]
        with note.blamed("technology.unlock"):
            if note.verb != "technology":
                _play(game, player, _action(note, player.seat))
            elif technology.id not in player.sheet(kind).technologies:
                assets.unlock_technology(game, player, player.sheet(kind), technology)
    player.active_sheet = None


def mark_sheets(game: GameDraft, player: PlayerDraft, notes: Notes) -> None:
    """Every mark but the technologies and the units."""
    _spread(game, player, SheetKind.NAVIGATION, notes["explore"])
    _spread(game, player, SheetKind.INDUSTRY, [*notes["destroy"], *notes["claim"]])
    in_order = (notes[verb] for verb in ("claim-system", "unlock-planet", "develop", "section"))
    for note in [each for part in (*in_order, _strictest_first(notes["dock"])) for each in part]:
        action = _action(note, player.seat)
        for section in player.industry.layout.sections if note.verb == "section" else ():
            if note.words[0].upper() in section.cells:  # The sheet does not show a section's name.
                action = act.ClaimSection(player.seat, section.id)
        with note.blamed("strategy.pay"):
            _play(game, player, action)
    for note in notes["focus"]:
        with note.blamed("strategy.focus"):
            word, sheet = note.words
            resource = Resource(word)
            assets.unlock_die(game, player, player.sheet(SheetKind(sheet)), resource, FOCUS[resource])


def _strictest_first(notes: Sequence[Note]) -> list[Note]:
    """Icons that name their resource, then those that may be any, and last a planet for all the rest."""
    return sorted(notes, key=lambda note: {"": 1, "free": 1, "planet": 2}.get(note.words[1], 0))


def _spread(game: GameDraft, player: PlayerDraft, kind: SheetKind, notes: Sequence[Note]) -> None:
    """Make the marks that must touch an earlier one, outwards from where the sheet starts."""
    waiting = [(note, _action(note, player.seat)) for note in notes]
    while waiting:
        sheet = player.sheet(kind)
        kinds = {type(action) for _, action in waiting}
        legal = {(type(each), each.spot) for one in kinds for each in free_marks(sheet, player.seat, one)}
        ready = [
            (note, action)
            for note, action in waiting
            if (type(action), action.spot) in legal and _start(note) in ("", *player.navigation.explored)
        ]
        for note, action in ready or _blame(game, player, waiting):
            with note.blamed("strategy.pay"):
                _play(game, player, action)
            if _start(note):
                _redraw_route(player, note)
            waiting.remove((note, action))


def _blame(game: GameDraft, player: PlayerDraft, left: Sequence[tuple[Note, PlayerAction]]) -> NoReturn:
    """Refuse marks of which none is ready. One slip cuts off every mark beyond it, so look for the slip."""
    known = {*player.navigation.layout.lookups.bit, *player.industry.layout.lookups.bit}
    cut_off: list[tuple[Note, IllegalAction, str]] = []
    for note, action in sorted(left, key=lambda mark: mark[1].spot in known):
        try:
            _play(game, player, action)
        except IllegalAction as refusal:
            if refusal.rule not in _MUST_TOUCH or action.spot not in known - player.navigation.explored:
                raise note.refused(refusal.rule, refusal.reason) from None
            cut_off.append((note, refusal, str(action.spot)))
        else:  # Only its route's start was missing.
            raise note.refused("navigation.explore", why.route_starts_nowhere(_start(note)))
    (note, first, _), *others = cut_off
    spots = dict.fromkeys(spot for *_, spot in others)
    raise note.refused(first.rule, why.cut_off(first.reason, spots) if spots else first.reason)


def _start(note: Note) -> str:
    return note.words[1] if note.verb == "explore" else ""


def _redraw_route(player: PlayerDraft, note: Note) -> None:
    """The engine picks where a route starts (navigation.route), but on paper the player did."""
    sheet, (system, start, _) = player.navigation, note.words
    if start not in sheet.explored - {system}:
        raise note.refused("navigation.explore", why.route_starts_nowhere(start))
    with note.blamed("navigation.explore"):
        navigation.explore(evolve(sheet, explored_mask=sheet.layout.lookups.bit[start]), system)
    player.navigation = evolve(sheet, routes=(*sheet.routes[:-1], (start, system)))


class Fleet:
    """A seat's units. Their costs are crossed at once, and they are drawn between the wars."""

    def __init__(self, game: GameDraft, player: PlayerDraft, notes: Notes) -> None:
        self._game, self._player = game, player
        for note in notes["unlock-unit"]:
            with note.blamed("warfare.locked"):
                _play(game, player, act.UnlockUnit(player.seat, Unit(note.words[0])))
        self._waiting: list[tuple[Note, PlayerAction, bool]] = []
        self._undrawn: list[tuple[Note, Unit]] = []
        for name, same in groupby(sorted(notes["build"] + notes["draw"], key=_unit_name), _unit_name):
            own = list(same)
            with own[0].blamed("warfare.payment"):
                unit = Unit(name)
                costs = [len(copy) for copy in player.warfare.paid(unit)]
            builds, draws = ([note for note in own if note.verb == verb] for verb in ("build", "draw"))
            self._build(unit, costs, builds, draws)

    def _build(self, unit: Unit, costs: list[int], builds: list[Note], draws: list[Note]) -> None:
        player, paid_for = self._player, [note for note in draws if not note.words[2]]
        crosses = [(note, _resource(note)) for note in builds]
        if len(builds) < costs[0]:  # No finished copy is listed icon by icon, so each drawn unit says so.
            last = [1] * len(paid_for)  # For the rule to refuse a unit that has no copy left.
            implied = zip(paid_for, costs + last, strict=False)
            crosses = [(note, None) for note, cost in implied for _ in range(cost)] + _named_first(crosses)
        else:
            crosses = _payable_order(player.warfare, unit, costs, crosses)
        for note, resource in crosses:
            with note.blamed("warfare.payment"):
                _play(self._game, player, act.PayUnit(player.seat, unit, resource))
        built = player.warfare.built(unit)
        self._undrawn += [(builds[0], unit)] if built > len(paid_for) else []
        for note in draws:
            if note.words[1] != "nowhere":
                with note.blamed("warfare.shape"):
                    action = parse_action(f"draw {unit} {note.words[1]}", player.seat)
                self._waiting.append((note, action, note not in paid_for[:built]))

    def draw(self) -> None:
        """Draw all that can be drawn before the next war. Drawing a unit early never hinders another."""
        count = None
        while count != (count := len(self._waiting)):
            for note, action, granted in list(self._waiting):
                with suppress(IllegalAction):
                    _play(self._game, self._player, action, granted=granted)
                    self._waiting.remove((note, action, granted))
        self._player.owed = ()
        section = self._player.warfare.layout.lookups.section_height
        self._refuse_below(self._player.warfare.deployment_line + section)

    def finish(self) -> None:
        """Draw the units that came after the last war, and refuse what is left."""
        self.draw()
        self._refuse_below(None)
        for note, unit in self._undrawn:
            if any(warfare.placements(self._player.warfare, unit)):
                raise note.refused("warfare.build", why.not_drawn(unit))

    def _refuse_below(self, row: int | None) -> None:
        """A unit that the line is about to pass gets the reason that holds now, not "behind the line"."""
        for note, action, _ in self._waiting:
            assert isinstance(action, act.DrawUnit)
            if row is None or min(node[1] for node in action.nodes) < row:
                with note.blamed("warfare.shape"):
                    _play(self._game, self._player, action)


_Cross = tuple[Note, Resource | None]


def _unit_name(note: Note) -> str:
    return note.words[0]


def _resource(note: Note) -> Resource | None:
    return None if note.words[1] in ("", "free") else Resource(note.words[1])


def _named_first(crosses: list[_Cross]) -> list[_Cross]:
    return sorted(crosses, key=lambda cross: cross[1] is None)


def _payable_order(
    sheet: warfare.WarfareSheet, unit: Unit, costs: list[int], crosses: list[_Cross]
) -> list[_Cross]:
    """An order in which the icons can be crossed, copy by copy, or else one that is refused.

    A resource is named to say which icon of the unfinished copy is crossed, so the others try first.
    """
    whole = max(total for copies in range(len(costs) + 1) if (total := sum(costs[:copies])) <= len(crosses))
    unnamed = [cross for cross in crosses if cross[1] is None][:whole]
    for first in (unnamed, []):
        order: list[_Cross] = []
        trial, left = sheet, _named_first(crosses)
        while cross := next(_payable(trial, unit, first[len(order) :][:1] or left), None):
            trial = warfare.pay(trial, unit, cross[1])[0]
            order.append(cross)
            left.remove(cross)
        if not left:
            break
    return order + left


def _payable(sheet: warfare.WarfareSheet, unit: Unit, crosses: list[_Cross]) -> Iterator[_Cross]:
    for cross in dict.fromkeys(crosses):
        with suppress(IllegalAction):
            warfare.pay(sheet, unit, cross[1])
            yield cross


def fill_tracks(game: GameDraft, player: PlayerDraft, notes: Notes) -> None:
    """Bring each track to the total that is stated. Cards gave whatever the marks did not."""
    totals = {track: total for track in TRACKS if (total := notes.number(track)) is not None}
    to_come = Counter[Asset]()  # What the boxes that are still to be crossed will give to other tracks.
    for row in totals.keys() & set(TRACKS[:-2]):
        for icon in filter(None, player.industry.layout.chart.row(row)[holding(player, row) : totals[row]]):
            for part in icon.parts:
                to_come[part.asset] += part.count
    for spare in (to_come, Counter[Asset]()):
        for track, gifts in [(each, totals[each] - holding(player, each) - spare[each]) for each in totals]:
            assets.gain(
                game, player, track, max(0, min(gifts, totals[track] - holding(player, track))), TABLE
            )
    for track, total in totals.items():
        note, has = notes[track][0], holding(player, track)
        if has < total:
            raise note.refused("asset.overflow", why.past_track(has))
        if has > total:
            if not any(isinstance(each, Lose) and each.asset is track for each in parts_of(game.pack.cards)):
                raise note.refused("effect.loss", why.below_marks(has))
            assets.lose(game, player, track, has - total, TABLE)
