"""Firing abilities, and applying effects. What each kind of effect does signs up here: `@resolves(Gain)`."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final, TypeAlias, TypeVar

from twinscribe import facts
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import Asset, Unit
from twinscribe.content.abilities import SHOWN_ON, Limit, Trigger
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.cards import Relic, Technology
from twinscribe.content.effects import Effect, ForEach, When
from twinscribe.content.layouts.base import Icon
from twinscribe.engine.cards.bounds import (
    MAX_OPTIONS_OWED,
    MAX_OWED,
    ROOM_FOR_OWED,
    count_refresh,
    count_work,
    require_room,
    too_much,
    work_to_read,
)
from twinscribe.engine.cards.conditions import count, is_met
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.state.choices import Chain, Choice, Occasion, OwedOption, OwedPayment
from twinscribe.state.game import Situation
from twinscribe.state.in_play import HeldAbility, Use, source_of
from twinscribe.state.player import Player, refresh

E = TypeVar("E")
Resolver: TypeAlias = Callable[[GameDraft, PlayerDraft, E, int, Source, Occasion], None]
"""Applies an effect to a player some number of times over, from a source and on an occasion."""
Decided: TypeAlias = Iterable[tuple[Effect, int]]

RESOLVERS: Final[dict[type, Resolver[Any]]] = {}
NO_OCCASION: Final = Occasion()


def resolves(*kinds: type[E]) -> Callable[[Resolver[E]], Resolver[E]]:
    def sign_up(resolver: Resolver[E]) -> Resolver[E]:
        RESOLVERS.update(dict.fromkeys(kinds, resolver))
        return resolver

    return sign_up


def decide(
    game: GameDraft, player: Player, effects: Iterable[Effect], times: int = 1
) -> Iterator[tuple[Effect, int]]:
    """The effects that apply, and how many times over. Each condition is read when it is reached."""
    for effect in effects:
        game.work += 1
        if isinstance(effect, When):
            game.work += work_to_read(player, effect.condition)
            branch = effect.then if is_met(game, player, effect.condition) else effect.otherwise
            yield from decide(game, player, branch, times)
        elif isinstance(effect, ForEach):
            game.work += work_to_read(player)
            if (each := count(game, player, effect.measure) // effect.per) > 0:
                yield from decide(game, player, effect.effects, min(times * each, MAX_COUNT))
        else:
            yield effect, times


def apply(
    game: GameDraft, player: PlayerDraft, decided: Decided, source: Source, occasion: Occasion = NO_OCCASION
) -> None:
    for effect, times in decided:
        RESOLVERS[type(effect)](game, player, effect, times, source, occasion)


def apply_to_all(game: GameDraft, effects: tuple[Effect, ...], source: Source) -> None:
    """Every condition is read for every player before any effect applies (council.at-once)."""
    game.show_players()
    decided = [(player, list(decide(game, player, effects))) for player in game.edit_all()]
    for player, own in decided:
        apply(game, player, own, source)


def owe(game: GameDraft, player: PlayerDraft, choice: Choice, count: int = 1) -> None:
    """Queue a choice behind the older ones (round.choices)."""
    holds_effects = isinstance(choice, OwedOption | OwedPayment)
    most = MAX_OPTIONS_OWED if holds_effects else MAX_OWED
    if len(player.owed) + count > most:
        raise too_much(choice.source, f"leaves a player more than {most:,} choices to settle")
    player.owed += (choice,) * count
    if holds_effects:
        require_room(game, player.owed, ROOM_FOR_OWED)
    for _ in range(count):
        game.tell(facts.ChoiceOwed, player, choice)


def fire(
    game: GameDraft,
    player: PlayerDraft,
    trigger: Trigger,
    spot: tuple[str, ...] = (),
    subject: Asset | Unit | None = None,
    chain: Chain = (),
) -> None:
    """Resolve the player's abilities that wait for this trigger (effect.order, effect.subject)."""
    if trigger not in player.abilities:
        return
    for held in player.abilities[trigger]:
        count_work(game, held.source)
        if wanted := held.ability.asset or held.ability.unit:
            subjects = [subject] if subject else [icon.asset for icon in shown(player, trigger, spot)]
            if wanted not in subjects:
                continue
        if held.ability.condition or held.ability.limit:
            game.work += work_to_read(player, held.ability.condition)
        if not (chain and _link(held) in chain) and is_ready(game, player, held):
            use(game, player, held, spot, chain)


def shown(player: Player, trigger: Trigger | None, spot: tuple[str, ...]) -> tuple[Icon, ...]:
    """The assets that are printed on the spot that fired a trigger."""
    if trigger not in SHOWN_ON or not spot:
        return ()
    icon = player.sheet(SHOWN_ON[trigger]).layout.asset_at((spot[0], spot[1]) if spot[1:] else spot[0])
    return icon.parts if icon else ()


def acquire(game: GameDraft, player: PlayerDraft, card: Relic | Technology) -> None:
    """Put the abilities of a card that the player has just got into play."""
    count_refresh(game, player, source_of(card))
    refresh(player)
    for held in player.abilities.get(Trigger.ACQUIRE, ()):
        if held.source.id == card.id and is_ready(game, player, held):
            use(game, player, held)


def is_ready(state: Situation, player: Player, held: HeldAbility) -> bool:
    ability = held.ability
    if ability.limit and times_used(state, player, held) >= ability.times:
        return False
    return ability.condition is None or is_met(state, player, ability.condition)


def times_used(state: Situation, player: Player, held: HeldAbility) -> int:
    """How often an ability has worked within its limit (effect.use)."""
    for used in player.uses:
        if used.card == held.source.id and used.ability == held.place:
            limit, now = held.ability.limit, len(state.board.revealed)
            if limit is Limit.STAGE:  # Setup belongs to the first stage.
                then, now = (state.pack.deck[max(number - 1, 0)][0] for number in (used.round, now))
                return used.times if then == now else 0
            return used.times if limit is Limit.GAME or used.round == now else 0
    return 0


def use(
    game: GameDraft, player: PlayerDraft, held: HeldAbility, spot: tuple[str, ...] = (), chain: Chain = ()
) -> None:
    ability, source = held.ability, held.source
    if ability.limit:  # Noted first, so that its own effects cannot fire it again.
        note_uses(player, Use(source.id, held.place, game.round, times_used(game, player, held) + 1))
    game.tell(facts.AbilityUsed, player, source, ability.trigger)
    # effect.chain: an ability that works only once cannot be part of a loop, so a new chain starts there.
    chain = () if ability.limit and ability.times == 1 else (*chain, _link(held))
    occasion = Occasion(ability.trigger, spot, chain)
    if ability.cost and ability.trigger is not Trigger.USE:
        place = held.place if ability.limit else None
        owe(game, player, OwedPayment(ability.cost, ability.effects, (), source, occasion, place))
    else:
        apply(game, player, decide(game, player, ability.effects), source, occasion)


def note_uses(player: PlayerDraft, latest: Use) -> None:
    others = [used for used in player.uses if (used.card, used.ability) != (latest.card, latest.ability)]
    player.uses = tuple(sorted([*others, latest] if latest.times else others))


def _link(held: HeldAbility) -> str:
    return f"{held.source.id}/{held.place}"
