"""What each effect does. Standing changes are in `standing`, and calls in `calls`."""

from itertools import product

from twinscribe import facts
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import RESOURCES, SHEET_KINDS, Resource
from twinscribe.content.abilities import SHOWN_ON
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.effects import (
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
    TurnDie,
)
from twinscribe.engine.cards import assets, unlocks
from twinscribe.engine.cards.abilities import owe, resolves, shown
from twinscribe.engine.cards.bounds import count_work
from twinscribe.engine.cards.conditions import has_pool
from twinscribe.engine.cards.measures import black_dice
from twinscribe.engine.working import GameDraft, PlayerDraft
from twinscribe.state.choices import Occasion, OwedAsset, OwedMark, OwedOption, OwedPayment, OwedUnit
from twinscribe.state.game import Situation
from twinscribe.state.player import Player


def gives_resources(effect: Effect) -> bool:
    if isinstance(effect, Pick):
        return any(isinstance(option, Resource) for option in effect.options)
    return isinstance(effect, Gain) and isinstance(effect.asset, Resource)


def _capped(count: int) -> int:
    return max(-MAX_COUNT, min(count, MAX_COUNT))  # effect.cap


@resolves(Gain)
def _gain(
    game: GameDraft, player: PlayerDraft, effect: Gain, times: int, source: Source, occasion: Occasion
) -> None:
    if not isinstance(effect.asset, Resource) or has_pool(game, player.seat):  # strategy.pool
        assets.gain(game, player, effect.asset, _capped(effect.count * times), source, occasion.chain)


@resolves(Lose)
def _lose(
    game: GameDraft, player: PlayerDraft, effect: Lose, times: int, source: Source, occasion: Occasion
) -> None:
    assets.lose(game, player, effect.asset, _capped(effect.count * times), source)


@resolves(Score)
def _score(
    game: GameDraft, player: PlayerDraft, effect: Score, times: int, source: Source, occasion: Occasion
) -> None:
    assets.score(game, player, effect.sheet, _capped(effect.points * times), source)


@resolves(Pick)
def _pick(
    game: GameDraft, player: PlayerDraft, effect: Pick, times: int, source: Source, occasion: Occasion
) -> None:
    if has_pool(game, player.seat) or not gives_resources(effect):
        # Without the chain a game fits save format 1, so it is kept only if the pack's cards could loop,
        # or the table may have granted an ability that does.
        chain = occasion.chain if game.pack._could_loop or player.lasting else ()
        owe(game, player, OwedAsset(effect.options, source, chain), _capped(effect.count * times))


@resolves(FreeMark)
def _free_mark(
    game: GameDraft, player: PlayerDraft, effect: FreeMark, times: int, source: Source, occasion: Occasion
) -> None:
    owe(game, player, OwedMark(effect.mark, source), _capped(effect.count * times))


@resolves(FreeUnit)
def _free_unit(
    game: GameDraft, player: PlayerDraft, effect: FreeUnit, times: int, source: Source, occasion: Occasion
) -> None:
    owe(game, player, OwedUnit(effect.unit, True, source), _capped(effect.count * times))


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
        count_work(game, source)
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
    for sheet in player.sheets:
        for technology in sheet.layout.technologies:
            if technology.id == effect.technology and technology.id not in sheet.technologies:
                unlocks.unlock_technology(game, player, sheet, technology)


@resolves(FreeUnlock)
def _free_unlock(
    game: GameDraft, player: PlayerDraft, effect: FreeUnlock, times: int, source: Source, occasion: Occasion
) -> None:
    if effect.unit in player.warfare.layout._tables.tracks and player.warfare.is_locked(effect.unit):
        unlocks.unlock_unit(game, player, effect.unit)


@resolves(FreeDie)
def _free_die(
    game: GameDraft, player: PlayerDraft, effect: FreeDie, times: int, source: Source, occasion: Occasion
) -> None:
    for kind in (effect.sheet,) if effect.sheet else SHEET_KINDS:
        if effect.resource not in player.sheet(kind).focus:
            unlocks.unlock_die(game, player, player.sheet(kind), effect.resource)


def ways_to_turn(game: Situation, player: Player, effect: TurnDie) -> list[TurnDie]:
    """A black die can be turned while its resource is still in the pool (effect.dice)."""
    dice = black_dice(game, player)
    return [
        TurnDie(face, showing)
        for showing, face in product(RESOURCES, RESOURCES)
        if showing in dice and player.pool[showing] and face is not showing and face in game.pack.dice.black
        if effect.showing in (None, showing) and effect.face in (None, face)
    ]


@resolves(TurnDie)
def _turn_die(
    game: GameDraft, player: PlayerDraft, effect: TurnDie, times: int, source: Source, occasion: Occasion
) -> None:
    if not (ways := ways_to_turn(game, player, effect)):
        return
    if effect.face is None or effect.showing is None:
        owe(game, player, OwedOption((*((way,) for way in ways), ()), source, occasion), times)
        return
    dice = list(black_dice(game, player))
    for _ in range(min(times, dice.count(effect.showing), player.pool[effect.showing])):
        dice[dice.index(effect.showing)] = effect.face
        player.pool = player.pool.plus(effect.showing, -1).plus(effect.face, 1)
        game.tell(facts.DieTurned, player, effect.showing, effect.face, source)
    player.turned_dice = tuple(dice)
