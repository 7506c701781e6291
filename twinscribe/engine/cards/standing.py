"""Standing changes to a rule: how they begin and end, and what they do to a move (effect.standing).

Where marks may go is for each sheet to say, from the permits that it carries.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import count, islice
from typing import TypeAlias, get_args

from attrs import evolve

from twinscribe import facts
from twinscribe.actions import PlayerAction
from twinscribe.actions.player import ChooseSheet, SpendTradeGood, Vote
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import RESOURCES, SHEET_KINDS, Mark, Resource, Unit
from twinscribe.content.abilities import Ability, Trigger
from twinscribe.content.arguments import MAX_COUNT, parts_of
from twinscribe.content.changes import (
    Allow,
    Ban,
    Change,
    Discount,
    Forbid,
    GainAbility,
    SpendAs,
    Strength,
    Until,
)
from twinscribe.content.effects import Effect, ForEach, When
from twinscribe.engine.cards import assets, conditions
from twinscribe.engine.cards.abilities import resolves
from twinscribe.engine.cards.bounds import (
    MAX_LASTING,
    ROOM_FOR_LASTING,
    capped,
    lapse,
    size,
    tally,
    work_to_read,
    work_to_refresh,
)
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.engine.payment import spend
from twinscribe.state.choices import Occasion
from twinscribe.state.game import Situation
from twinscribe.state.in_play import InForce
from twinscribe.state.player import Player, refresh

Counted: TypeAlias = Strength | Discount


@resolves(*get_args(Change))
def _begin(
    game: GameDraft, player: PlayerDraft, change: Change, times: int, source: Source, occasion: Occasion
) -> None:
    """Strength and discounts add up. Any other change that a card already has in force is not made twice."""
    tally(game, player).work += work_to_refresh(player)
    if isinstance(change, Counted):
        change = evolve(change, count=capped(game, player, source, change.count * times))
        new, lasting = InForce(change, source), _added_up(game, player, change, source)
    elif same := [old for old in player.lasting if (old.change, old.source) == (change, source)]:
        # Swap it for an equal copy. `ending_after_war` compares by identity, and so sees that it was renewed.
        player.lasting = tuple(evolve(old) if old in same else old for old in player.lasting)
        return
    elif change.until is Until.STRATEGY and (
        ending := [old for old in player.lasting if (old.change, old.source) == (_this_round(change), source)]
    ):  # The card gave it for this round already. It goes on, and is not doubled.
        new = evolve(ending[0], change=change)
        player.lasting = tuple(new if old is ending[0] else old for old in player.lasting)
        refresh(player)
        game.tell(facts.ChangeBegan, player, new)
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


def _added_up(game: GameDraft, player: Player, more: Counted, source: Source) -> tuple[InForce, ...]:
    """The player's changes, with this one added to the same card's for the same thing and time."""
    others, total = [], more.count
    for old in player.lasting:
        if (
            old.source == source
            and isinstance(old.change, type(more))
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


def enter_strategy_round(game: GameDraft) -> None:
    """What was to last through the next Strategy round now lasts through this one."""
    for player in game.players:
        if player.lasting and any(each.change.until is Until.STRATEGY for each in player.lasting):
            draft = game.edit(player.seat)
            draft.lasting = tuple(
                evolve(each, change=_this_round(each.change)) if each.change.until is Until.STRATEGY else each
                for each in draft.lasting
            )
            refresh(draft)


def _this_round(change: Change) -> Change:
    return evolve(change, until=Until.ROUND)


def varying_now(game: Situation, player: Player) -> tuple[InForce, ...]:
    """What the player's `always` abilities with a condition or a count come to now (effect.while)."""
    changes = (
        InForce(change, held.source, varies=True)
        for held in player.abilities.get(Trigger.ALWAYS, ())
        if held.ability.varies
        if held.ability.condition is None or conditions.is_met(game, player, held.ability.condition)
        for change in _holding(game, player, held.ability.effects, 1)
    )
    return tuple(islice(changes, MAX_LASTING))


def _holding(game: Situation, player: Player, effects: tuple[Effect, ...], times: int) -> Iterator[Change]:
    for effect in effects:
        if isinstance(effect, When):
            branch = effect.then if conditions.is_met(game, player, effect.condition) else effect.otherwise
            yield from _holding(game, player, branch, times)
        elif isinstance(effect, ForEach):
            if (each := conditions.count(game, player, effect.measure) // effect.per) > 0:
                yield from _holding(game, player, effect.effects, times * each)
        elif isinstance(effect, Counted):
            yield evolve(effect, count=max(-MAX_COUNT, min(effect.count * times, MAX_COUNT)))  # effect.cap
        elif isinstance(effect, Change):
            yield effect


def update_varying(game: GameDraft, player: Player) -> bool:
    """Bring a player's varying changes up to date. True if they were not.

    They are stored, so that a sheet's permits and `Player.strength` need nothing but the player.
    """
    if player.varying is None:
        return False
    abilities = player.abilities[Trigger.ALWAYS]
    tally(game, player).work += work_to_read(player) * sum([_parts_in(held.ability) for held in abilities])
    if (now := varying_now(game, player)) == player.varying:
        return False
    draft = game.edit(player.seat)
    draft.varying = now
    for each in now:
        _excuse_marks(draft, each.change)
    refresh(draft)
    return True


@lru_cache(maxsize=256)
def _parts_in(ability: Ability) -> int:
    return len(list(parts_of(ability)))


@contextmanager
def ending_after_war(game: GameDraft) -> Iterator[None]:
    """End the changes that last until this war, once the block has given its results.

    What the results themselves give, or give again, lasts until the next war.
    """
    players = [player for player in game.edit_all() if player.lasting]
    due = [(p, [each for each in p.lasting if each.change.until is Until.WAR]) for p in players]
    # Strength has been counted by now. What adds up goes first, or the same card's next would be added to it.
    for player, changes in due:
        if spent := [each for each in changes if isinstance(each.change, Counted)]:
            _set_lasting(player, tuple(each for each in player.lasting if each not in spent))
    yield
    for player, changes in due:
        for each in changes:
            if isinstance(each.change, Counted):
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
        _excuse_marks(player, old.change)
    player.lasting = lasting
    refresh(player)


def _excuse_marks(player: PlayerDraft, change: Change) -> None:
    """The marks and wars that a change made possible stay after it, so the invariants must know of it."""
    if isinstance(change, Allow | Strength):
        player.ended |= {change.permit.value if isinstance(change, Allow) else Strength.key}


def _forget_uses(player: PlayerDraft, gained: InForce) -> None:
    player.uses = tuple(u for u in player.uses if (u.card, u.ability) != (gained.source.id, gained.place))


def allowed(player: Player, actions: Iterable[PlayerAction]) -> tuple[PlayerAction, ...]:
    """The actions that no card forbids."""
    if not any(isinstance(each.change, Forbid) for each in player.modifiers):
        return tuple(actions)
    return tuple(action for action in actions if not forbidding(player, action))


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


def is_waived(player: Player, unpaid: int, *cost_of: Mark | Unit) -> bool:
    """Whether some icons of a cost are left, and the player's discounts cover them all (effect.discount)."""
    changes = (each.change for each in player.modifiers)
    discount = sum(each.count for each in changes if isinstance(each, Discount) and each.what in cost_of)
    return 0 < unpaid.bit_count() <= discount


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
