"""Firing abilities and applying effects, in order. What follows a choice waits for it (effect.wait).

An action cannot stop halfway to ask the player something. So an effect that needs an answer adds a choice to
`player.owed`, and from then on `apply` and `fire` store what they are given in `player.waiting`. Once the
choice is settled, `choices.carry_on` takes it from there. Both lists are plain data, so a game can be saved
in the middle of a card.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Final, TypeAlias, TypeVar, get_args

from attrs import evolve

from twinscribe import facts
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import Asset, Unit
from twinscribe.content.abilities import SHOWN_ON, Trigger
from twinscribe.content.cards import Relic, Technology
from twinscribe.content.effects import (
    Call,
    Choose,
    Effect,
    ForEach,
    FreeMark,
    FreeTechnology,
    FreeUnit,
    Gain,
    Pay,
    Pick,
    RoundEffect,
    Score,
    When,
)
from twinscribe.content.layouts.base import Icon
from twinscribe.engine.cards.bounds import capped, may_work, room_for, tally, work_to_read, work_to_refresh
from twinscribe.engine.cards.conditions import count, is_met
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.state.choices import (
    Chain,
    Choice,
    Occasion,
    OwedPayment,
    OwedUnit,
    Waiting,
    WaitingAbilities,
    WaitingEffects,
)
from twinscribe.state.game import Situation
from twinscribe.state.in_play import HeldAbility, Use, source_of
from twinscribe.state.player import Player, refresh

E = TypeVar("E")
Effects: TypeAlias = tuple[Effect, ...]
Resolver: TypeAlias = Callable[[GameDraft, PlayerDraft, E, int, Source, Occasion], None]
"""Applies an effect to a player. Its last three arguments are `times`, `source` and `occasion`.

`times` is above 1 inside a "for each": multiply the effect's count by it, and limit the result with
`bounds.capped`. `source` is the card. Pass `occasion.chain` to whatever may fire abilities, such as
`assets.gain`, so that no ability triggers itself.
"""

RESOLVERS: Final[dict[type, Resolver[Any]]] = {}
"""What each kind of effect does. Effects fire abilities, so their modules import this one and fill it in."""
NO_OCCASION: Final = Occasion()
# These only add a choice to the end of the queue, so they need not wait, and the player sees what is coming.
_CHOICES: Final = (FreeMark, FreeUnit, Pick, Choose, Pay)
# What these do depends on the player as they are now, so each pass must read that again.
_READ_THE_PLAYER: Final = (When, ForEach, Call, FreeTechnology, *get_args(RoundEffect))


def resolves(*kinds: type[E]) -> Callable[[Resolver[E]], Resolver[E]]:
    """Register a function as what some kinds of effect do."""

    def register(resolver: Resolver[E]) -> Resolver[E]:
        RESOLVERS.update(dict.fromkeys(kinds, resolver))
        return resolver

    return register


def apply(
    game: GameDraft,
    player: PlayerDraft,
    effects: Effects,
    source: Source,
    occasion: Occasion = NO_OCCASION,
    times: int = 1,
) -> None:
    """Apply effects in order, `times` times over. Those that follow a choice wait for it."""
    passes, multiple = (times, 1) if times > 1 and not _can_multiply(effects) else (1, times)
    used = tally(game, player)
    for passes_left in reversed(range(passes)):
        for place, effect in enumerate(effects):
            if not may_work(game, player, source):
                return
            if _must_wait(player) and not isinstance(effect, _CHOICES):
                _wait(game, player, WaitingEffects(effects[place:], source, occasion, multiple), source)
                if passes_left:
                    _wait(game, player, WaitingEffects(effects, source, occasion, passes_left), source)
                return
            used.depth += 1
            RESOLVERS[type(effect)](game, player, effect, multiple, source, occasion)
            used.depth -= 1


def _must_wait(player: Player) -> bool:
    """Only a card's choice holds things up. Drawing a unit that was paid for does not (effect.wait)."""
    owed = player.owed
    return bool(owed) and any(not isinstance(each, OwedUnit) or each.granted for each in owed)


def _can_multiply(effects: Effects) -> bool:
    """Whether to apply effects once with larger counts, as in "gain 3 votes", instead of again and again."""
    if len(effects) == 1:
        return not isinstance(effects[0], _READ_THE_PLAYER)
    return all(isinstance(effect, Gain | Score) for effect in effects)


@resolves(*get_args(When | ForEach))
def _branch(
    game: GameDraft,
    player: PlayerDraft,
    effect: When | ForEach,
    times: int,
    source: Source,
    occasion: Occasion,
) -> None:
    effects, times = _read(game, player, effect, times, source)
    apply(game, player, effects, source, occasion, times)


def _read(
    game: GameDraft, player: Player, effect: When | ForEach, times: int, source: Source
) -> tuple[Effects, int]:
    """What an "if" or a "for each" comes to now: the effects that apply, and how many times over."""
    if isinstance(effect, When):
        tally(game, player).work += work_to_read(player, effect.condition)
        return effect.then if is_met(game, player, effect.condition) else effect.otherwise, times
    tally(game, player).work += work_to_read(player)
    each = count(game, player, effect.measure) // effect.per
    return (effect.effects, capped(game, player, source, times * each)) if each > 0 else ((), times)


def read_ahead(
    game: GameDraft, player: Player, effects: Effects, source: Source, times: int = 1
) -> list[tuple[Effects, int]]:
    """Effects with their conditions already read, as far as the first choice. Each part is for `apply`."""
    parts: list[tuple[Effects, int]] = []
    for place, effect in enumerate(effects):
        found: list[tuple[Effects, int]] = [((effect,), times)]
        if isinstance(effect, When | ForEach):
            inner, repeats = _read(game, player, effect, times, source)
            if repeats > 1 and _has_choice(inner):  # Each pass must wait for the one before.
                found = [(inner, repeats)]
            elif repeats > 1 and len(inner) > 1:
                found = [(_one_pass(game, player, inner, source), repeats)]
            else:
                found = read_ahead(game, player, inner, source, repeats)
        parts += found
        for each, _ in found:
            if _has_choice(each):
                return [*parts, (effects[place + 1 :], times)]
    return parts


def _one_pass(game: GameDraft, player: Player, effects: Effects, source: Source) -> Effects:
    """Effects as a flat list, with their conditions read, so that each repeat keeps their order."""
    flat: list[Effect] = []
    for part, times in read_ahead(game, player, effects, source):
        if may_work(game, player, source, len(part) * times):
            flat += part * times
    return tuple(flat)


def _has_choice(effects: Effects) -> bool:
    for each in effects:
        if isinstance(each, _CHOICES) or (isinstance(each, FreeTechnology) and each.technology is None):
            return True
        if isinstance(each, When) and _has_choice(each.then + each.otherwise):
            return True
        if isinstance(each, ForEach) and _has_choice(each.effects):
            return True
    return False


def apply_to_all(game: GameDraft, effects: Effects, source: Source) -> None:
    """Apply an agenda or an event. Its conditions are read for every player first (council.at-once)."""
    game.show_players()
    decided = [(player, read_ahead(game, player, effects, source)) for player in game.edit_all()]
    for player, parts in decided:
        for part, times in parts:
            apply(game, player, part, source, times=times)


def owe(game: GameDraft, player: PlayerDraft, choice: Choice, count: int = 1) -> None:
    """Add a choice to the end of the queue (round.choices)."""
    count = room_for(game, player, choice, capped(game, player, choice.source, count), choice.source)
    player.owed += (choice,) * count
    if game.log is not None:
        for _ in range(count):
            game.tell(facts.ChoiceOwed, player, choice)


def _wait(game: GameDraft, player: PlayerDraft, rest: Waiting, source: Source) -> None:
    """Keep something until all the choices that are owed now have been settled."""
    rest = evolve(rest, after=len(player.owed))
    last = player.waiting[-1] if player.waiting else None
    if isinstance(last, WaitingAbilities) and evolve(last, times=1) == rest:
        # Gaining 100 votes fires the same abilities 100 times, and one entry holds them all.
        player.waiting = (*player.waiting[:-1], evolve(last, times=last.times + 1))
    elif room_for(game, player, rest, 1, source):
        player.waiting += (rest,)


@contextmanager
def in_front(game: GameDraft, player: PlayerDraft, settling: int) -> Iterator[None]:
    """Put all that the block sets off before what was already owed or waiting (round.choices).

    The block sees an empty queue, but for the choice that it settles, if `settling` is 1. It has to remove
    that choice. So `apply` and `fire` wait only for the choices that the block itself gives.
    """
    owed, waiting, used = player.owed[settling:], player.waiting, tally(game, player)
    player.owed, player.waiting, used.set_aside = player.owed[:settling], (), (*owed, *waiting)
    used.work += len(waiting)
    yield
    more = len(player.owed) - settling
    player.waiting += tuple([evolve(each, after=each.after + more) for each in waiting])
    player.owed += owed
    used.set_aside = ()


def resume(game: GameDraft, player: PlayerDraft) -> None:
    """Go on with the first thing that was waiting."""
    first, player.waiting = player.waiting[0], player.waiting[1:]
    if isinstance(first, WaitingEffects):
        with in_front(game, player, 0):
            apply(game, player, first.effects, first.source, first.occasion, first.times)
    elif may_work(game, player, first.abilities[0].source):
        if first.times > 1:
            player.waiting = (evolve(first, times=first.times - 1), *player.waiting)
        with in_front(game, player, 0):
            _fire_in_turn(game, player, first.abilities, first.occasion.spot, first.occasion.chain)


def fire(
    game: GameDraft,
    player: PlayerDraft,
    trigger: Trigger,
    spot: tuple[str, ...] = (),
    subject: Asset | Unit | None = None,
    chain: Chain = (),
) -> None:
    """Resolve the player's abilities that have this trigger (effect.order, effect.subject)."""
    if trigger not in player.abilities:
        return
    due = []
    for held in player.abilities[trigger]:
        if wanted := held.ability.asset or held.ability.unit:
            subjects = [subject] if subject else [icon.asset for icon in shown(player, trigger, spot)]
            if wanted not in subjects:
                continue
        if not (chain and _link(held) in chain):  # effect.chain
            due.append(held)
    tally(game, player).work += len(player.abilities[trigger])
    if due:
        _fire_in_turn(game, player, tuple(due), spot, chain)


def _fire_in_turn(
    game: GameDraft, player: PlayerDraft, due: tuple[HeldAbility, ...], spot: tuple[str, ...], chain: Chain
) -> None:
    """An ability's condition and limit are read when its turn comes, so after the choices before it."""
    for place, held in enumerate(due):
        ability = held.ability
        work = work_to_read(player, ability.condition) if ability.condition or ability.limit else 0
        if not may_work(game, player, held.source, work):
            return
        if _must_wait(player):
            rest = WaitingAbilities(due[place:], Occasion(ability.trigger, spot, chain))
            _wait(game, player, rest, held.source)
            return
        if is_ready(game, player, held):
            use(game, player, held, spot, chain)


def shown(player: Player, trigger: Trigger | None, spot: tuple[str, ...]) -> tuple[Icon, ...]:
    """The assets that are printed on the spot that fired a trigger."""
    if trigger not in SHOWN_ON or not spot:
        return ()
    icon = player.sheet(SHOWN_ON[trigger]).layout.asset_at((spot[0], spot[1]) if spot[1:] else spot[0])
    return icon.parts if icon else ()


def acquire(game: GameDraft, player: PlayerDraft, card: Relic | Technology) -> None:
    """Put the abilities of a card that the player has just got into play."""
    tally(game, player).work += work_to_refresh(player)
    refresh(player)
    own = tuple(held for held in player.abilities.get(Trigger.ACQUIRE, ()) if held.source == source_of(card))
    _fire_in_turn(game, player, own, (), ())


def is_ready(state: Situation, player: Player, held: HeldAbility) -> bool:
    """Whether an ability is within its limit, and its condition holds."""
    ability = held.ability
    if ability.limit and times_used(state, player, held) >= ability.times:
        return False
    return ability.condition is None or is_met(state, player, ability.condition)


def times_used(state: Situation, player: Player, held: HeldAbility) -> int:
    """How often an ability has worked within its limit (effect.use)."""
    for used in player.uses:
        if used.card == held.source.id and used.ability == held.place:
            limit, now = held.ability.limit, len(state.board.revealed)
            if limit == "stage":  # Setup belongs to the first stage.
                then, now = (state.pack.deck[max(number - 1, 0)][0] for number in (used.round, now))
                return used.times if then == now else 0
            return used.times if limit == "game" or used.round == now else 0
    return 0


def use(
    game: GameDraft, player: PlayerDraft, held: HeldAbility, spot: tuple[str, ...] = (), chain: Chain = ()
) -> None:
    """Resolve an ability that is ready. With `on = "use"`, the caller has already taken its cost."""
    ability, source = held.ability, held.source
    if ability.limit:  # Noted first, so that its own effects cannot fire it again.
        note_uses(player, Use(source.id, held.place, game.round, times_used(game, player, held) + 1))
    game.tell(facts.AbilityUsed, player, source, ability.trigger)
    # The chain lists the abilities that led here, and `fire` passes over those, so that none triggers itself.
    # An ability that works only once cannot be part of a loop, so a new chain starts there (effect.chain).
    chain = () if ability.limit and ability.times == 1 else (*chain, _link(held))
    occasion = Occasion(ability.trigger, spot, chain)
    if ability.cost and ability.trigger is not Trigger.USE:
        place = held.place if ability.limit else None
        owe(game, player, OwedPayment(ability.cost, ability.effects, (), source, occasion, place))
    else:
        apply(game, player, ability.effects, source, occasion)


def note_uses(player: PlayerDraft, latest: Use) -> None:
    others = [used for used in player.uses if (used.card, used.ability) != (latest.card, latest.ability)]
    player.uses = tuple(sorted([*others, latest] if latest.times else others))


def _link(held: HeldAbility) -> str:
    return f"{held.source.id}/{held.place}"
