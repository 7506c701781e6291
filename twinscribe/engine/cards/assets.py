"""What a player gets, from a move or from an effect: assets, VP, technologies, focus dice and units."""

from typing import Final

from attrs import evolve

from twinscribe import facts
from twinscribe.base.freezing import quick_constructor
from twinscribe.base.sources import Award, Source, SourceKind, printed
from twinscribe.base.vocabulary import KEPT_ASSETS, Asset, Resource, SheetKind, Unit
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Technology
from twinscribe.content.layouts.base import Icon
from twinscribe.engine.cards.abilities import acquire, fire
from twinscribe.engine.cards.bounds import MAX_AWARDS, MAX_HELD, lapse, tally
from twinscribe.engine.cards.conditions import has_pool, holding
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.engine.payment import spend
from twinscribe.sheets import base, expansion, industry, warfare
from twinscribe.sheets.blank import Sheet
from twinscribe.state.choices import Chain
from twinscribe.state.in_play import Claim

_award = quick_constructor(Award)
_KEPT: Final = frozenset(KEPT_ASSETS)
_POPULATION: Final = Source(SourceKind.POPULATION, "population", "the population track")


def claim(game: GameDraft, player: PlayerDraft, icon: Icon, sheet: SheetKind, source: Source) -> None:
    """Claim what a spot prints. Its VP count on the sheet that prints it (score.source)."""
    for part in icon.parts if icon.more else (icon,):
        if part.asset == "vp":
            score(game, player, sheet, part.count, source)
        elif part.count < 0:
            lose(game, player, part.asset, -part.count, source)
        else:
            gain(game, player, part.asset, part.count, source, sheet=sheet)


def score(game: GameDraft, player: PlayerDraft, sheet: SheetKind, points: int, source: Source) -> None:
    if not points:
        return
    awards = player.awards
    if game.log is not None:
        game.tell(facts.AssetClaimed, player, Asset.VP, points, source, sheet)
    if len(awards) >= MAX_AWARDS:  # A save has room for only so many, so merge those of one source.
        same = (place for place, old in enumerate(awards) if old.sheet is sheet and old.source == source)
        if (place := next(same, None)) is not None:
            points, awards = points + awards[place].points, awards[:place] + awards[place + 1 :]
    player.awards = (*awards, _award(sheet, points, source))


def gain(
    game: GameDraft,
    player: PlayerDraft,
    asset: Asset | Resource,
    count: int,
    source: Source,
    chain: Chain = (),
    sheet: SheetKind | None = None,
) -> None:
    """Gain assets or resources. `sheet` is the one that prints them, if any."""
    if not count:
        return
    if isinstance(asset, Resource):
        if count > (room := MAX_HELD - holding(player, asset)):
            lapse(game, player, source, "asset.cap")
        if count := min(count, room):
            player.pool = player.pool.plus(asset, count)
            game.tell(facts.ResourcesGained, player, (asset,) * count, source)
            tally(game, player).work += count // 100  # The fact lists each one.
        return
    if game.log is not None:
        game.tell(facts.AssetClaimed, player, asset, count, source)
    if player.claims is not None:
        _count_claim(player, player.claims, Claim(asset, sheet, count))
    if asset in _KEPT:
        _keep(game, player, asset, count, chain)
        return
    tally(game, player).work += count
    for resolved in range(count):  # asset.order: each resolves fully before the next.
        if not _resolve(game, player, asset, chain):
            game.tell(facts.AssetWasted, player, asset, count - resolved)
            return
        fire(game, player, Trigger.GAIN, subject=asset, chain=chain)


def _keep(game: GameDraft, player: PlayerDraft, asset: Asset, count: int, chain: Chain) -> None:
    if (excess := holding(player, asset) + count - MAX_HELD) > 0:  # asset.cap
        count -= excess
        game.tell(facts.AssetWasted, player, asset, excess)
    player.assets = player.assets.plus(asset, count)
    if "gain" in player.abilities:
        for _ in range(count):
            fire(game, player, Trigger.GAIN, subject=asset, chain=chain)


def _count_claim(player: PlayerDraft, claims: tuple[Claim, ...], new: Claim) -> None:
    counts = {(old.asset, old.sheet): old.count for old in claims}
    counts[new.asset, new.sheet] = counts.get((new.asset, new.sheet), 0) + new.count
    player.claims = tuple(Claim(*key, counts[key]) for key in sorted(counts, key=str))


def _resolve(game: GameDraft, player: PlayerDraft, asset: Asset, chain: Chain) -> bool:
    """Resolve one instant asset. False if its track is full (asset.overflow)."""
    match asset:
        case "strength" | "relic" if holding(player, asset) >= MAX_HELD:
            return False
        case "strength":  # asset.strength
            player.bonus_strength += 1
        case "relic":  # navigation.relic-timing
            player.relics_due += 1
        case "faction-icon":  # asset.faction
            fire(game, player, Trigger.FACTION_ICON, chain=chain)
        case "population":
            return _grow(game, player)
        case _:
            return _cross_box(game, player, asset)
    return True


def _grow(game: GameDraft, player: PlayerDraft) -> bool:
    """Circle the next value of the track, which scores (asset.population)."""
    if (sheet := expansion.grow(player.expansion)) is None:
        return False
    player.expansion = sheet
    score(game, player, sheet.kind, sheet.layout.population[sheet.population - 1], _POPULATION)
    return True


def _cross_box(game: GameDraft, player: PlayerDraft, row: Asset) -> bool:
    """Cross a box of the chart, and claim the asset after it (industry.councilor, industry.row)."""
    before = player.industry
    if (sheet := industry.cross_box(before, row)) is None:
        return False
    player.industry = sheet
    box = sheet.chart[row]
    if game.log is not None:
        votes, goods = sheet.vote_icons - before.vote_icons, sheet.trade_good_icons - before.trade_good_icons
        game.tell(facts.BoxCrossed, player, row, box, votes, goods)
    if icon := sheet.layout.chart.row(row)[box - 1]:
        claim(game, player, icon, sheet.kind, printed(SourceKind.CHART, row))
    return True


def lose(game: GameDraft, player: PlayerDraft, asset: Asset | Resource, count: int, source: Source) -> None:
    """A loss stops at zero (asset.order). Lost population takes its VP with it (effect.loss)."""
    if not (lost := min(count, holding(player, asset))):
        return
    game.tell(facts.AssetLost, player, asset, lost, source)
    if isinstance(asset, Resource):
        player.pool = player.pool.plus(asset, -lost)
    elif asset in _KEPT:
        player.assets = player.assets.plus(asset, -lost)
    elif asset is Asset.STRENGTH:
        player.bonus_strength -= lost
    elif asset is Asset.POPULATION:
        sheet = player.expansion = evolve(player.expansion, population=player.expansion.population - lost)
        values = sheet.layout.population[sheet.population :][:lost]
        score(game, player, sheet.kind, -sum(values), _POPULATION)
    else:
        player.industry = industry.erase_boxes(player.industry, asset, lost)


DICE: Final = Source(SourceKind.DICE, "dice", "the dice")


def upgrade(player: PlayerDraft, sheet: Sheet, upgrades: base.Upgrades) -> None:
    setattr(player, sheet.kind._value_, sheet.with_upgrades(upgrades))


def unlock_technology(
    game: GameDraft, player: PlayerDraft, sheet: Sheet, technology: Technology, pay: Asset | None = None
) -> None:
    upgrade(player, sheet, base.unlock_technology(sheet, technology))
    if pay:
        spend(game, player, pay, "technology.unlock")
    put_in_play(game, player, technology)


def put_in_play(game: GameDraft, player: PlayerDraft, technology: Technology) -> None:
    game.tell(facts.TechnologyUnlocked, player, technology.id, technology.name)
    acquire(game, player, technology)
    fire(game, player, Trigger.UNLOCK_TECHNOLOGY, (technology.id,))


def unlock_die(
    game: GameDraft, player: PlayerDraft, sheet: Sheet, resource: Resource, pay: Asset | None = None
) -> None:
    """A die that is unlocked in the dice step adds its resources at once (strategy.focus-timing)."""
    upgrade(player, sheet, base.unlock_focus(sheet, resource))
    if pay:
        spend(game, player, pay, "strategy.focus")
    game.tell(facts.FocusUnlocked, player, sheet.kind, resource)
    if game.dice is not None and sheet.kind is player.active_sheet and has_pool(game, player.seat):
        count = 0 if resource in player.own_dice.had else game.dice.focus(resource)  # effect.switch
        gain(game, player, resource, count, DICE)


def unlock_unit(game: GameDraft, player: PlayerDraft, unit: Unit, pay: Asset | None = None) -> None:
    player.warfare = warfare.unlock(player.warfare, unit)
    if pay:
        spend(game, player, pay, "warfare.locked")
    game.tell(facts.UnitUnlocked, player, unit)
