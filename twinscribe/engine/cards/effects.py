"""What each effect does. Standing changes are in `standing`, and what changes a round's dice in `dice`."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

import attrs
from attrs import evolve

from twinscribe.base.errors import PackError, unknown
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import CHART_ROWS, SHEET_KINDS, Resource
from twinscribe.content.abilities import SHOWN_ON, Ability, Trigger
from twinscribe.content.arguments import parts_of
from twinscribe.content.effects import (
    Call,
    Choose,
    Effect,
    FreeDie,
    FreeMark,
    FreeTechnology,
    FreeUnit,
    FreeUnlock,
    Gain,
    GainShown,
    Lose,
    Pay,
    Pick,
    Score,
)
from twinscribe.content.measures import Claimed
from twinscribe.content.pack import Pack
from twinscribe.engine.cards import assets
from twinscribe.engine.cards.abilities import apply, owe, read_ahead, resolves, shown
from twinscribe.engine.cards.bounds import capped, may_work, tally
from twinscribe.engine.cards.conditions import has_pool
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.state.choices import Occasion, OwedAsset, OwedMark, OwedOption, OwedPayment, OwedUnit
from twinscribe.state.player import Player
from twinscribe.state.view import Firing, View


def lacks_a_pool(game: GameDraft, player: Player, effects: tuple[Effect, ...], source: Source) -> bool:
    """Whether effects that were made in Python would give a resource when there is no pool to put it in."""
    if has_pool(game, player.seat):
        return False
    return any(
        _gives_resources(each) for part, _ in read_ahead(game, player, effects, source) for each in part
    )


def _gives_resources(effect: Effect) -> bool:
    if isinstance(effect, Pick):
        return any(isinstance(option, Resource) for option in effect.options)
    return isinstance(effect, Gain) and isinstance(effect.asset, Resource)


@resolves(Gain)
def _gain(
    game: GameDraft, player: PlayerDraft, effect: Gain, times: int, source: Source, occasion: Occasion
) -> None:
    if not isinstance(effect.asset, Resource) or has_pool(game, player.seat):  # strategy.pool
        assets.gain(
            game,
            player,
            effect.asset,
            capped(game, player, source, effect.count * times),
            source,
            occasion.chain,
        )


@resolves(Lose)
def _lose(
    game: GameDraft, player: PlayerDraft, effect: Lose, times: int, source: Source, occasion: Occasion
) -> None:
    assets.lose(game, player, effect.asset, capped(game, player, source, effect.count * times), source)


@resolves(Score)
def _score(
    game: GameDraft, player: PlayerDraft, effect: Score, times: int, source: Source, occasion: Occasion
) -> None:
    assets.score(game, player, effect.sheet, capped(game, player, source, effect.points * times), source)


@resolves(Pick)
def _pick(
    game: GameDraft, player: PlayerDraft, effect: Pick, times: int, source: Source, occasion: Occasion
) -> None:
    if has_pool(game, player.seat) or not _gives_resources(effect):
        # The chain matters only if the pack's cards could loop, or a granted ability might.
        chain = occasion.chain if game.pack.could_loop or player.lasting else ()
        owe(game, player, OwedAsset(effect.options, source, chain), effect.count * times)


@resolves(FreeMark)
def _free_mark(
    game: GameDraft, player: PlayerDraft, effect: FreeMark, times: int, source: Source, occasion: Occasion
) -> None:
    owe(game, player, OwedMark(effect.mark, source), effect.count * times)


@resolves(FreeUnit)
def _free_unit(
    game: GameDraft, player: PlayerDraft, effect: FreeUnit, times: int, source: Source, occasion: Occasion
) -> None:
    owe(game, player, OwedUnit(effect.unit, True, source), effect.count * times)


@resolves(Choose)
def _choose(
    game: GameDraft, player: PlayerDraft, effect: Choose, times: int, source: Source, occasion: Occasion
) -> None:
    owe(game, player, OwedOption(effect.options, source, occasion), times)  # effect.choose


@resolves(Pay)
def _pay(
    game: GameDraft, player: PlayerDraft, effect: Pay, times: int, source: Source, occasion: Occasion
) -> None:
    owe(game, player, OwedPayment(effect.cost, effect.then, effect.otherwise, source, occasion), times)


@resolves(GainShown)
def _gain_shown(
    game: GameDraft, player: PlayerDraft, effect: GainShown, times: int, source: Source, occasion: Occasion
) -> None:
    for icon in shown(player, occasion.trigger, occasion.spot) * times:
        if not may_work(game, player, source):
            return
        assets.claim(game, player, icon, SHOWN_ON[occasion.trigger], source)


@resolves(FreeTechnology)
def _free_technology(
    game: GameDraft,
    player: PlayerDraft,
    effect: FreeTechnology,
    times: int,
    source: Source,
    occasion: Occasion,
) -> None:
    """What is unlocked already, or is not on the player's sheets, gives nothing (effect.unlock)."""
    locked = [
        (sheet, technology)
        for sheet in player.sheets
        for technology in sheet.layout.technologies
        if technology.id not in sheet.technologies
        if effect.technology in (None, technology.id) and effect.sheet in (None, sheet.kind)
    ]
    if len(locked) == 1:
        assets.unlock_technology(game, player, *locked[0])
    elif locked:
        options = tuple((FreeTechnology(technology.id, technology.name),) for _, technology in locked)
        owe(game, player, OwedOption(options, source, occasion))


@resolves(FreeUnlock)
def _free_unlock(
    game: GameDraft, player: PlayerDraft, effect: FreeUnlock, times: int, source: Source, occasion: Occasion
) -> None:
    if effect.unit in player.warfare.layout.lookups.tracks and player.warfare.is_locked(effect.unit):
        assets.unlock_unit(game, player, effect.unit)


@resolves(FreeDie)
def _free_die(
    game: GameDraft, player: PlayerDraft, effect: FreeDie, times: int, source: Source, occasion: Occasion
) -> None:
    for kind in (effect.sheet,) if effect.sheet else SHEET_KINDS:
        if effect.resource not in player.sheet(kind).focus:
            assets.unlock_die(game, player, player.sheet(kind), effect.resource)


# Limits on what a `call` function may return. One that goes past them has failed.
MAX_RETURNED: Final = 1_000
MAX_CALLS: Final = 60  # Calls that each return the next.
MAX_NESTING: Final = 9  # As deep as a pack can go, with four abilities that each give the next.


@resolves(Call)
def _call(
    game: GameDraft, player: PlayerDraft, call: Call, times: int, source: Source, occasion: Occasion
) -> None:
    """A function of the importing program says which effects apply (effect.call)."""
    tally(game, player).work += 10
    if occasion.chain.count("call") > MAX_CALLS:
        raise PackError(f"{source.name} keeps calling {call.function!r} (effect.call)")
    about = f"{source.name}: the function {call.function!r}"
    firing = _firing(game, player, source, occasion)
    try:
        effects = tuple(_listed(dict(game.pack.functions)[call.function](firing)))
    except Exception as error:
        raise PackError(f"{about} raised {type(error).__name__}: {error}") from error
    for effect in effects:
        if not isinstance(effect, Effect):
            raise PackError(f"{about} returned {effect!r:.80}. Expected effects, or [] for none")
        for cause in why_unplayable(game.pack, effect):
            raise PackError(f"{about} returned an effect that cannot be played. {cause}")
        # A box that is crossed again gives its asset again, which could go on for ever.
        if any(isinstance(part, Lose) and part.asset in CHART_ROWS for part in parts_of(effect)):
            raise PackError(f"{about} took back a box of the chart, which only the table can (effect.loss)")
    if len(effects) > MAX_RETURNED:
        raise PackError(f"{about} returned more than {MAX_RETURNED:,} effects")
    if occasion.trigger is Trigger.GAME_END and not _only_scores(effects):
        raise PackError(f"{about} can only score, since the game is over by then (score.game-end)")
    if lacks_a_pool(game, player, effects, source):
        raise PackError(f"{about} gave a resource at a moment when there is no pool (strategy.pool)")
    apply(game, player, effects, source, evolve(occasion, chain=(*occasion.chain, "call")), times)


def _listed(returned: object) -> list[Effect]:
    is_list = isinstance(returned, Iterable) and not isinstance(
        returned, str | bytes | dict | set | frozenset
    )
    return list(islice(returned, MAX_RETURNED + 1)) if is_list else [returned]  # type: ignore[call-overload,list-item]


def _firing(game: GameDraft, player: PlayerDraft, source: Source, occasion: Occasion) -> Firing:
    """What the function sees. It is not told who else has finished, so their order cannot matter."""
    seat, opened, spot = player.seat, game.opened, occasion.spot
    players = (*opened[:seat], game.frozen_copy(player), *opened[seat + 1 :])
    to_act, hand = (seat,) if seat in game.to_act else (), game.hands[seat] if game.hands else ()
    view = View(players, to_act, game.frozen_board(), seat, hand, (), opened)
    marked = (spot[0], spot[1]) if spot[1:] else spot[0] if spot else None
    return Firing(view, game.pack.cards_by_id.get(source.id), occasion.trigger, marked)


def why_unplayable(pack: Pack, effect: Effect) -> Iterator[str]:
    """Why an effect that was made in Python cannot be played with a pack. The reader checks a pack's own."""
    if _nests_deeper(effect, MAX_NESTING):
        yield f"Effects and conditions nest at most {MAX_NESTING} deep"
    technologies = [each.id for each in pack.technologies]
    for part in parts_of(effect):
        if isinstance(part, Call) and part.function not in dict(pack.functions):
            yield unknown("function", part.function, dict(pack.functions))
        if isinstance(part, FreeTechnology) and part.technology not in (None, *technologies):
            yield unknown("technology", part.technology, technologies)
        text = part.text if isinstance(part, Call) else part.title if isinstance(part, FreeTechnology) else ""
        if any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
            yield f"A save cannot hold the control characters in {text!r:.80}"
        if isinstance(part, Claimed) and not pack.counts_claims:
            yield "No card of this pack asks what has been claimed, so its games keep no count of that"
        if (
            isinstance(part, Ability)
            and part.trigger is Trigger.GAME_END
            and (part.cost or not _only_scores(part.effects))
        ):
            yield "The game is over by then, so a game-end ability can only score"


def _only_scores(effects: tuple[Effect, ...]) -> bool:
    return all(hasattr(part, "at_game_end") for part in parts_of(effects) if isinstance(part, Effect))


def _nests_deeper(value: object, depth: int) -> bool:
    if isinstance(value, tuple):
        return any(_nests_deeper(item, depth) for item in value)
    if not attrs.has(type(value)):
        return False
    return depth < 0 or _nests_deeper(attrs.astuple(value, recurse=False), depth - 1)  # type: ignore[arg-type]
