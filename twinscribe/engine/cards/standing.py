"""Standing changes to a rule: how they begin and end, and what they do to a move (effect.standing).

Where marks may go is for each sheet to say, from the permits that it carries.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import get_args

from attrs import evolve

from twinscribe import facts
from twinscribe.actions import PlayerAction
from twinscribe.actions.player import ChooseSheet, SpendTradeGood, Vote
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import RESOURCES, SHEET_KINDS, Resource
from twinscribe.content.changes import Allow, Ban, Change, Forbid, GainAbility, SpendAs, Strength, Until
from twinscribe.engine.cards import assets
from twinscribe.engine.cards.abilities import resolves
from twinscribe.engine.cards.bounds import (
    MAX_LASTING,
    ROOM_FOR_LASTING,
    capped,
    lapse,
    size,
    tally,
    work_to_refresh,
)
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.engine.payment import spend
from twinscribe.state.choices import Occasion
from twinscribe.state.in_play import InForce
from twinscribe.state.player import Player, refresh


@resolves(*get_args(Change))
def _begin(
    game: GameDraft, player: PlayerDraft, change: Change, times: int, source: Source, occasion: Occasion
) -> None:
    """Strength adds up. Any other change that a card already has in force is not made twice."""
    tally(game, player).work += work_to_refresh(player)
    if isinstance(change, Strength):
        change = evolve(change, count=capped(game, player, source, change.count * times))
        new, lasting = InForce(change, source), _with_strength(game, player, change, source)
    elif same := [old for old in player.lasting if (old.change, old.source) == (change, source)]:
        # Swap it for an equal copy. `ending_after_war` compares by identity, and so sees that it was renewed.
        player.lasting = tuple(evolve(old) if old in same else old for old in player.lasting)
        return
    else:
        new = InForce(
            change, source, _free_place(game, player, source) if isinstance(change, GainAbility) else 0
        )
        lasting = (*player.lasting, new)
    if len(lasting) > MAX_LASTING or size(game, player, lasting) > ROOM_FOR_LASTING:
        lapse(game, player, source)
        return
    if isinstance(change, GainAbility):
        _forget_uses(player, new)  # An ability that had this place may have fired after it ended.
    _set_lasting(player, lasting)
    game.tell(facts.ChangeBegan, player, new)


def _with_strength(game: GameDraft, player: Player, more: Strength, source: Source) -> tuple[InForce, ...]:
    """The player's changes, with this strength added to the same card's for the same side and time."""
    others, total = [], more.count
    for old in player.lasting:
        if (
            old.source == source
            and isinstance(old.change, Strength)
            and evolve(old.change, count=more.count) == more
        ):
            total = capped(game, player, source, total + old.change.count)
        else:
            others.append(old)
    return (*others, *([InForce(evolve(more, count=total), source)] if total else []))


def _free_place(game: GameDraft, player: Player, source: Source) -> int:
    """The number for an ability that a card gives: the first after its own that is not in use."""
    own = len(getattr(game.pack.cards_by_id.get(source.id), "abilities", ()))
    taken = {
        old.place for old in player.lasting if old.source == source and isinstance(old.change, GainAbility)
    }
    return next(place for place in count(own) if place not in taken)


def end_changes(game: GameDraft, ends: tuple[Until, ...]) -> None:
    for player in game.players:
        if player.lasting:
            _end(game, player, [each for each in player.lasting if each.change.until in ends])


@contextmanager
def ending_after_war(game: GameDraft) -> Iterator[None]:
    """End the changes that last until this war, once the block has given its results.

    What the results themselves give, or give again, lasts until the next war.
    """
    due = [(p, [each for each in p.lasting if each.change.until is Until.WAR]) for p in game.edit_all()]
    # Strength has been counted by now. It goes first, or the same card's new strength would be added to it.
    for player, changes in due:
        if spent := [each for each in changes if isinstance(each.change, Strength)]:
            _set_lasting(player, tuple(each for each in player.lasting if each not in spent))
    yield
    for player, changes in due:
        for each in changes:
            if isinstance(each.change, Strength):
                game.tell(facts.ChangeEnded, player, each)
        _end(game, player, [each for each in changes if any(each is kept for kept in player.lasting)])


def _end(game: GameDraft, player: Player, ended: list[InForce]) -> None:
    if ended:
        draft = game.edit(player.seat)
        _set_lasting(draft, tuple(each for each in draft.lasting if each not in ended))
        for each in ended:
            game.tell(facts.ChangeEnded, draft, each)


def _set_lasting(player: PlayerDraft, lasting: tuple[InForce, ...]) -> None:
    for old in player.lasting:
        if old in lasting:
            continue
        if isinstance(old.change, GainAbility):
            _forget_uses(player, old)
        elif isinstance(old.change, Allow | Strength):
            # The marks and wars that it made possible stay on the sheets, so the invariants must know of it.
            player.ended |= {old.change.permit.value if isinstance(old.change, Allow) else Strength.key}
    player.lasting = lasting
    refresh(player)


def _forget_uses(player: PlayerDraft, gained: InForce) -> None:
    player.uses = tuple(u for u in player.uses if (u.card, u.ability) != (gained.source.id, gained.place))


def forbidding(player: Player, action: PlayerAction) -> Source | None:
    """The card that forbids a move, if any does. A player who may choose no sheet may choose any."""
    bans = {each.change.what: each.source for each in player.modifiers if isinstance(each.change, Forbid)}
    match action:
        case Vote():
            return bans.get(Ban.VOTING) if action.votes else None
        case SpendTradeGood():
            return bans.get(Ban.TRADING)
        case ChooseSheet():
            return None if bans.keys() >= set(SHEET_KINDS) else bans.get(action.sheet)
    return bans.get(action.mark) if action.mark else None


def payable_with(player: Player) -> tuple[Resource, ...]:
    """The resources in the pool, and those that they can be spent as."""
    return tuple(each for each in RESOURCES if player.pool[each] or _stand_in(player, each))


def _stand_in(player: Player, needed: Resource) -> tuple[Resource, Source] | None:
    for each in player.modifiers:
        match each.change:
            case SpendAs(resource, other, sheet) if other is needed and player.pool[resource]:
                if sheet in (None, player.active_sheet):
                    return resource, each.source
    return None


def prepare(game: GameDraft, player: PlayerDraft, action: PlayerAction) -> None:
    """Refuse a move that is forbidden, and exchange a resource that is to be spent as another."""
    if card := forbidding(player, action):
        raise IllegalAction("effect.standing", reasons.forbidden(card))
    pay = getattr(action, "pay", None)
    if isinstance(pay, Resource) and not player.pool[pay] and (found := _stand_in(player, pay)):
        resource, source = found
        spend(game, player, resource, "effect.standing")
        assets.gain(game, player, pay, 1, source)
