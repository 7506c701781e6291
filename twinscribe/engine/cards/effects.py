"""Assets, effects and abilities. They share a module because each can lead to the others."""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias, assert_never

from twinscribe import facts
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Relic, Technology
from twinscribe.content.conditions import MAX_COUNT
from twinscribe.content.effects import Effect, ForEach, FreeMark, FreeUnit, Gain, Lose, Pick, Score, When
from twinscribe.content.layouts.base import Icon
from twinscribe.engine.cards.conditions import is_met, measure
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.sheets import expansion, industry
from twinscribe.sources import Award, Source, SourceKind, printed
from twinscribe.state.game import GameState
from twinscribe.state.player import Choice, Held, OwedAsset, OwedMark, OwedUnit, Player, Use, by_trigger
from twinscribe.vocabulary import KEPT_ASSETS, Asset, Resource, SheetKind, Unit

_KEPT: Final = frozenset(KEPT_ASSETS)
_POPULATION: Final = Source(SourceKind.POPULATION, "population", "the population track")

Plain: TypeAlias = Gain | Lose | Score | Pick | FreeMark | FreeUnit


def claim(game: Game, player: PlayerDraft, icon: Icon, sheet: SheetKind, source: Source) -> None:
    """Claim a spot's assets. Their VP count on the sheet that prints them (score.source)."""
    if icon.asset == "vp":
        score(game, player, sheet, icon.count, source)
    elif icon.count < 0:
        lose(game, player, icon.asset, -icon.count, source)
    else:
        gain(game, player, icon.asset, icon.count, source)
    for other in icon.more:  # asset.order
        claim(game, player, other, sheet, source)


def score(game: Game, player: PlayerDraft, sheet: SheetKind, points: int, source: Source) -> None:
    if points:
        player.awards += (Award(sheet, points, source),)
        game.tell(facts.AssetClaimed, player, Asset.VP, points, source, sheet)


def lose(game: Game, player: PlayerDraft, asset: Asset, count: int, source: Source) -> None:
    """A loss stops at zero (asset.order)."""
    if lost := min(count, player.assets[asset]):
        player.assets = player.assets._plus(asset, -lost)
        game.tell(facts.AssetLost, player, asset, lost, source)


def gain(game: Game, player: PlayerDraft, asset: Asset | Resource, count: int, source: Source) -> None:
    if not count:
        return
    if isinstance(asset, Resource):
        player.pool = player.pool._plus(asset, count)
        game.tell(facts.ResourcesGained, player, (asset,) * count, source)
        return
    game.tell(facts.AssetClaimed, player, asset, count, source)
    kept = asset in _KEPT
    if kept:
        player.assets = player.assets._plus(asset, count)
        if "gain" not in player._abilities:
            return
    for resolved in range(count):  # asset.order: each resolves fully before the next.
        if not kept and not _resolve(game, player, asset):
            game.tell(facts.AssetWasted, player, asset, count - resolved)
            return
        fire(game, player, Trigger.GAIN, asset)


def _resolve(game: Game, player: PlayerDraft, asset: Asset) -> bool:
    """Resolve one instant asset. False if its track is full (asset.overflow)."""
    match asset:
        case "strength":  # asset.strength
            player.bonus_strength += 1
        case "relic":  # navigation.relic-timing
            player.relics_due += 1
        case "faction-icon":  # asset.faction
            fire(game, player, Trigger.FACTION_ICON)
        case "population":
            return _grow(game, player)
        case _:
            return _cross_box(game, player, asset)
    return True


def _grow(game: Game, player: PlayerDraft) -> bool:
    """Circle the next value of the track, which scores (asset.population)."""
    if (sheet := expansion.grow(player.expansion)) is None:
        return False
    player.expansion = sheet
    score(game, player, sheet.kind, sheet.layout.population[sheet.population - 1], _POPULATION)
    return True


def _cross_box(game: Game, player: PlayerDraft, row: Asset) -> bool:
    """Cross a box of the chart, and claim the asset after it (industry.councilor, industry.row)."""
    before = player.industry
    if (sheet := industry.cross_box(before, row)) is None:
        return False
    player.industry = sheet
    box = sheet.chart[row]
    if game._log is not None:
        votes, goods = sheet.vote_icons - before.vote_icons, sheet.trade_good_icons - before.trade_good_icons
        game.tell(facts.BoxCrossed, player, row, box, votes, goods)
    if icon := sheet.layout.chart.row(row)[box - 1]:
        claim(game, player, icon, sheet.kind, printed(SourceKind.CHART, row))
    return True


def owe(game: Game, player: PlayerDraft, choice: Choice, count: int = 1) -> None:
    """Queue a choice behind the older ones (round.choices)."""
    for _ in range(count):
        player.owed += (choice,)
        game.tell(facts.ChoiceOwed, player, choice)


def decide(
    game: Game, player: Player, effects: Iterable[Effect], times: int = 1
) -> Iterator[tuple[Plain, int]]:
    """The plain effects that apply, and how many times over. Each condition is read when it is reached."""
    for effect in effects:
        if isinstance(effect, When):
            branch = effect.then if is_met(game, player, effect.condition) else effect.otherwise
            yield from decide(game, player, branch, times)
        elif isinstance(effect, ForEach):
            if each := measure(player, effect.measure) // effect.per:
                yield from decide(game, player, effect.effects, min(times * each, MAX_COUNT))
        else:
            yield effect, times


def apply(game: Game, player: PlayerDraft, decided: Iterable[tuple[Plain, int]], source: Source) -> None:
    for effect, times in decided:
        if isinstance(effect, Score):
            score(game, player, effect.sheet, max(-MAX_COUNT, min(effect.points * times, MAX_COUNT)), source)
            continue
        count = min(effect.count * times, MAX_COUNT)  # effect.cap
        match effect:
            case Gain():
                gain(game, player, effect.asset, count, source)
            case FreeMark():
                owe(game, player, OwedMark(effect.mark, source), count)
            case FreeUnit():
                owe(game, player, OwedUnit(effect.unit, True, source), count)
            case Pick():
                owe(game, player, OwedAsset(effect.options, source), count)
            case Lose():
                lose(game, player, effect.asset, count, source)
            case _:
                assert_never(effect)


def fire(game: Game, player: PlayerDraft, trigger: Trigger, subject: Asset | Unit | None = None) -> None:
    """Resolve the player's abilities that wait for this trigger (effect.order)."""
    if trigger not in player._abilities:
        return
    for held in player._abilities[trigger]:
        if (held.ability.asset or held.ability.unit) in (None, subject) and is_ready(game, player, held):
            use(game, player, held)


def acquire(game: Game, player: PlayerDraft, card: Relic | Technology) -> None:
    """Put the abilities of a card that the player has just got into play."""
    player._abilities = by_trigger(player.cards)
    for held in player._abilities.get(Trigger.ACQUIRE, ()):
        if held.source.id == card.id and is_ready(game, player, held):
            use(game, player, held)


def is_used_up(state: GameState, player: Player, held: Held) -> bool:
    """Whether an ability has reached its limit (effect.use)."""
    for used in player._uses:
        if used.card == held.source.id and used.ability == held.place:
            return held.ability.limit == "game" or used.round == state.round
    return False


def is_ready(state: GameState, player: Player, held: Held) -> bool:
    condition = held.ability.condition
    return not is_used_up(state, player, held) and (condition is None or is_met(state, player, condition))


def use(game: Game, player: PlayerDraft, held: Held) -> None:
    if held.ability.limit:  # Noted first, so that its own effects cannot fire it again.
        others = [used for used in player._uses if (used.card, used.ability) != (held.source.id, held.place)]
        player._uses = tuple(sorted([*others, Use(held.source.id, held.place, game.round)]))
    game.tell(facts.AbilityUsed, player, held.source, held.ability.trigger)
    apply(game, player, decide(game, player, held.ability.effects), held.source)
