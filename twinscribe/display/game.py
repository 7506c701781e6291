"""A view and its facts, as display data. All of it is worked out from the view, so it holds no secret."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import listed, say
from twinscribe.base.vocabulary import spot_key
from twinscribe.display import captions, shapes
from twinscribe.display.marks import marks_on
from twinscribe.display.wording import Wording, wording
from twinscribe.text.people import person, seat_names

_RESOURCES: Final = tuple(resource.value for resource in ts.Resource)
_SPOTS: Final = ("system", "dock", "unit", "chart", "population", "mecatol")


def require_view(view: ts.View) -> ts.View:
    if not isinstance(view, ts.View):
        hint = ": view(state, seat) makes one, without its secrets" if isinstance(view, ts.GameState) else ""
        raise TypeError(f"Expected a View, not {type(view).__name__}{hint}")
    return view


def view(view: ts.View, *, language: str = "en") -> shapes.View:
    """The game as one seat sees it: the table, every sheet's marks, the scores and the legal actions.

    Args:
        view: What the seat may know, from `twinscribe.view(state, seat)`.
        language: One of `twinscribe.languages()`.

    Returns:
        New dicts and lists. Layouts, cards and icons are named by their keys in `pack(view)`.

    Raises:
        UnknownName: If there is no such language.
        TypeError: If it is given a whole state, which holds secrets.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe import display
        >>> shown = display.view(ts.view(ts.new_game(["Ada", "Bo"]), 0))
        >>> shown["prompt"], len(shown["actions"])
        ('Choose your faction.', 3)
        >>> ts.from_data(shown["actions"][0]["action"], ts.PlayerAction).seat
        0
    """
    words, names = wording(language, require_view(view).pack), seat_names(view)
    shown_names = [words(person(name)) for name in names]
    standings = ts.standings(view)
    by_seat = sorted(standings, key=attrgetter("seat"))
    offers = [_offer(view, action, words) for action in view.legal_actions]
    return {
        "seat": view.seat,
        "round": view.round,
        "step": view.step.value,
        "step_number": view.step_number,
        "title": words(captions.title(view)),
        "prompt": words(captions.prompt(view, names)),
        "is_over": view.is_over,
        "result": words(captions.result(view, standings, names)) if view.is_over else None,
        "to_act": list(view.to_act),
        "speaker": view.speaker,
        "event": view.event.id if view.event else None,
        "revealed": _ids(view.revealed),
        "dice": _dice(view.dice, words) if view.dice else None,
        "agenda": view.agenda.id if view.agenda else None,
        "hand": _ids(view.hand),
        "objectives": [_objective(view, objective, names, words) for objective in view.objectives],
        "councils": [
            {
                "agenda": council.agenda.id,
                "outcome": council.outcome.value,
                "text": words(captions.council(council, names)),
            }
            for council in view.councils
        ],
        "mecatol": [
            {
                "points": line.points,
                "votes": line.votes,
                "seats": list(line.seats),
                "names": [shown_names[seat] for seat in line.seats],
            }
            for line in view.mecatol
        ],
        "ai": _ai(view.ai, shown_names[-1]) if view.ai else None,
        "solo_target": view.solo_target,
        "players": [_player(view, standing, shown_names[standing.seat], words) for standing in by_seat],
        "actions": offers,
        "sheet_to_mark": sheet.value if (sheet := ts.sheet_to_mark(view)) else None,
        "spots": _by_spot(offers),
    }


def facts(
    facts: Iterable[ts.Fact], *, language: str = "en", pack: ts.Pack | None = None
) -> list[shapes.Fact]:
    """What happened, as sentences.

    Args:
        facts: Facts that the seat may know, such as `record.facts(seat)`. A transition's hold secrets.
        language: One of `twinscribe.languages()`.
        pack: The game's pack, if it gives its own names in that language.

    Returns:
        One entry for each fact, in order.

    Raises:
        UnknownName: If there is no such language.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe import display
        >>> display.facts(ts.Record.start(["Ada", "Bo", "Cy"]).facts(0))[0]["text"]
        'Ada, Bo and Cy sit down, with Ada as Speaker.'
    """
    words = wording(language, pack)
    return [_fact(fact, words) for fact in facts]


def _fact(fact: ts.Fact, words: Wording) -> shapes.Fact:
    if not isinstance(fact, ts.Fact):
        raise TypeError(f"Expected facts, such as record.facts(seat), not {fact!r:.80}")
    return {
        "text": words(fact),
        "importance": fact.importance,
        "kind": type(fact).__name__,
        "seat": fact.seat,
    }


def _ids(cards: Iterable[ts.Card]) -> list[str]:
    return [card.id for card in cards]


def _offer(view: ts.View, action: ts.PlayerAction, words: Wording) -> shapes.Offer:
    sheet, pay = ts.sheet_of(view, action), ts.payment_of(view, action)
    return {
        "action": ts.to_data(action),
        "label": words.recall(action),
        "text": words(captions.details(view, action)),
        "sheet": sheet.value if sheet else None,
        "spots": list(map(spot_key, action.spots)),
        "pay": pay.value if pay else None,
    }


def _by_spot(offers: Sequence[shapes.Offer]) -> dict[str, dict[str, list[int]]]:
    touching: dict[str, dict[str, list[int]]] = {str(kind): {} for kind in ts.SheetKind}
    for index, offer in enumerate(offers):
        for spot in offer["spots"]:
            touching[str(offer["sheet"])].setdefault(spot, []).append(index)
    return touching


def strengths_of(player: ts.Player) -> tuple[int, int]:
    return player.strength(ts.Side.LEFT), player.strength(ts.Side.RIGHT)


def _player(view: ts.View, standing: ts.Standing, name: str, words: Wording) -> shapes.Player:
    player = view.players[standing.seat]
    left, right = strengths = strengths_of(player)
    return {
        "seat": player.seat,
        "name": name,
        "neighbours": dict(zip(("left", "right"), view.neighbours(player.seat), strict=True)),
        "faction": player.faction.id if player.faction else None,
        "total": standing.total,
        "rank": standing.rank,
        "is_winner": view.is_over and standing.is_winner,
        "status": words(captions.status(view, standing)),
        "active_sheet": player.active_sheet.value if player.active_sheet else None,
        "pool": {str(resource): player.pool[resource] for resource in player.pool},
        "assets": {str(asset): player.assets[asset] for asset in player.assets},
        "bonus_strength": player.bonus_strength,
        "strength": {"left": left, "right": right},
        "relics": _ids(player.relics),
        "technologies": _ids(player.technologies),
        "changes": [_change(change, words) for change in player.changes],
        "turned_dice": list(map(str, player.turned_dice)),
        "owed": list(map(words, player.owed)),
        "choices": [_choice(view, choice, words) for choice in player.owed],
        "ballot": words(captions.ballot(player.ballot))
        if player.ballot and player.seat == view.seat
        else None,
        "scores": scores(standing.awards, words),
        "sheets": {
            str(sheet.kind): marks_on(sheet, standing.subtotals[sheet.kind], strengths)
            for sheet in player.sheets
        },
    }


def _choice(view: ts.View, choice: ts.Choice, words: Wording) -> shapes.Choice:
    source = choice.source  # A spot, such as a system, may have the same id as a card.
    is_card = source.kind not in _SPOTS and source.id in view.pack.cards_by_id
    return {"text": words(captions.with_source(choice)), "card": source.id if is_card else None}


def _change(change: ts.InForce, words: Wording) -> shapes.Change:
    card = None if change.source.kind is ts.SourceKind.TABLE else change.source.id
    return {"text": words(captions.in_force(change)), "card": card}


def scores(awards: Iterable[ts.Award], words: Wording) -> list[shapes.Score]:
    """One entry for each source on each sheet, in the order of their first VP."""
    entries: dict[tuple[str, str, str], shapes.Score] = {}
    for award in awards:
        source = award.source
        if (key := (award.sheet, source.kind, source.id)) in entries:
            entries[key]["points"] += award.points
        else:
            entries[key] = {
                "sheet": award.sheet.value,
                "points": award.points,
                "source": words.recall(source),
                "kind": str(source.kind),
            }
    return list(entries.values())


def _dice(dice: ts.Dice, words: Wording) -> shapes.Dice:
    focus = {resource: dice.focus(resource) for resource in _RESOURCES}
    return {"black": list(map(str, dice.black)), "focus": focus, "text": words(dice)}


def _objective(view: ts.View, card: ts.Objective, names: Sequence[str], words: Wording) -> shapes.Objective:
    seats = [rival.seat for rival in (*view.players, view.ai) if rival and card.id in rival.objectives]
    met_by = listed(person(names[seat]) for seat in seats)
    text = words(say("Met by {names}.", names=met_by)) if seats else ""
    return {"card": card.id, "seats": seats, "points": card.later if seats else card.first, "text": text}


def _ai(ai: ts.Ai, name: str) -> shapes.Ai:
    return {
        "seat": ai.seat,
        "name": name,
        "difficulty": ai.tracks.difficulty.value,
        "reached": dict(zip(_RESOURCES, ai.progress, strict=True)),
        "strength": ai.strength,
        "votes": ai.votes,
    }
