"""What cards do to a Strategy round: turn dice, roll them again, and change the active sheet.

The roll belongs to everyone and never changes. What a card does to it is kept with the player.
"""

from itertools import product
from typing import assert_never, get_args

from attrs import evolve

from twinscribe import facts
from twinscribe.actions.player import ChooseSheet
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import RESOURCES, SHEET_KINDS, Resource
from twinscribe.content.effects import DieKind, Reroll, RoundEffect, SwitchSheet, TurnDie, TurnFocusDie
from twinscribe.engine.cards import assets
from twinscribe.engine.cards.abilities import owe, resolves
from twinscribe.engine.cards.conditions import black_dice, focus_dice, has_pool
from twinscribe.engine.cards.standing import forbidding
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.state.choices import Occasion, OwedOption
from twinscribe.state.game import Situation
from twinscribe.state.player import SHEET_OF, Player


def ways_to_apply(game: Situation, player: Player, effect: RoundEffect) -> list[RoundEffect]:
    """Each thing that an effect could do now, as an effect that leaves nothing to choose."""
    if not has_pool(game, player.seat):
        return []
    match effect:
        case TurnDie():
            return [
                TurnDie(face, showing)
                for showing, face in product(_unspent_black(game, player), RESOURCES)
                if face is not showing and face in game.pack.dice.black
                if effect.showing in (None, showing) and effect.face in (None, face)
            ]
        case TurnFocusDie():
            face = effect.face or max(game.pack.dice.focus)
            return [
                TurnFocusDie(die, effect.face)
                for die, shown in _unspent_focus(game, player).items()
                if effect.resource in (None, die) and face != shown and face in game.pack.dice.focus
            ]
        case Reroll():
            unspent = {DieKind.BLACK: _unspent_black, DieKind.FOCUS: _unspent_focus}
            return [
                Reroll(kind, resource)
                for kind in unspent
                for resource in unspent[kind](game, player)
                if effect.kind in (DieKind.ANY, kind) and effect.resource in (None, resource)
            ]
        case SwitchSheet():
            return [
                SwitchSheet(kind)
                for kind in SHEET_KINDS
                if effect.sheet in (None, kind) and kind is not player.active_sheet
                if not forbidding(player, ChooseSheet(player.seat, kind))
            ]
        case _:
            assert_never(effect)


def _unspent_black(game: Situation, player: Player) -> list[Resource]:
    """The faces of the black dice whose resource is still in the pool (effect.dice)."""
    dice, aside = black_dice(game, player), player.own_dice.aside
    return [
        face
        for face in RESOURCES
        if player.pool[face] and dice.count(face) > aside.count(Reroll(DieKind.BLACK, face))
    ]


def _unspent_focus(game: Situation, player: Player) -> dict[Resource, int]:
    """What each focus die shows, if the player has had its resources and they are still in the pool."""
    had, aside = _focus_had(player), player.own_dice.aside
    return {
        die: shown
        for die, shown in zip(RESOURCES, focus_dice(game, player), strict=False)
        if die in had and player.pool[die] >= shown and Reroll(DieKind.FOCUS, die) not in aside
    }


def _focus_had(player: Player) -> frozenset[Resource]:
    return player.own_dice.had | SHEET_OF[player.active_sheet](player).focus


@resolves(*get_args(RoundEffect))
def _resolve(
    game: GameDraft, player: PlayerDraft, effect: RoundEffect, times: int, source: Source, occasion: Occasion
) -> None:
    """`times` is always 1, since each pass must see what the one before did."""
    ways = ways_to_apply(game, player, effect)
    if effect not in ways:
        if ways:
            owe(game, player, OwedOption((*((way,) for way in ways), ()), source, occasion))
        return
    match effect:
        case TurnDie(Resource() as face, Resource() as showing):
            show_black(game, player, showing, face)
            player.pool = player.pool.plus(showing, -1).plus(face, 1)
            game.tell(facts.DieTurned, player, showing, face, source)
        case TurnFocusDie(Resource() as die):
            _turn_focus(game, player, die, effect.face or max(game.pack.dice.focus), source)
        case Reroll(kind, Resource() as resource):  # effect.reroll
            count = 1 if kind is DieKind.BLACK else focus_dice(game, player)[RESOURCES.index(resource)]
            player.own_dice = evolve(player.own_dice, aside=(*player.own_dice.aside, effect))
            game.tell(facts.DieSetAside, player, kind, resource, source)
            assets.lose(game, player, resource, count, source)
        case SwitchSheet():
            _switch(game, player, effect)


def show_black(game: GameDraft, player: PlayerDraft, showing: Resource, face: Resource) -> None:
    """Make one black die show another face to this player."""
    dice = list(black_dice(game, player))
    dice[dice.index(showing)] = face
    player.turned_dice = tuple(dice)


def show_focus(game: GameDraft, player: PlayerDraft, die: Resource, face: int) -> None:
    """Make one focus die show another face to this player."""
    dice = list(focus_dice(game, player))
    dice[RESOURCES.index(die)] = face
    player.own_dice = evolve(player.own_dice, focus=tuple(dice))


def _turn_focus(game: GameDraft, player: PlayerDraft, die: Resource, face: int, source: Source) -> None:
    showed = focus_dice(game, player)[RESOURCES.index(die)]
    show_focus(game, player, die, face)
    game.tell(facts.FocusDieTurned, player, die, showed, face, source)
    if face > showed:
        assets.gain(game, player, die, face - showed, source)
    else:
        assets.lose(game, player, die, showed - face, source)


def _switch(game: GameDraft, player: PlayerDraft, effect: SwitchSheet) -> None:
    """The pool stays, and no focus die gives its resources twice (effect.switch)."""
    assert effect.sheet is not None
    had = _focus_had(player)
    player.active_sheet = effect.sheet
    game.tell(facts.SheetSwitched, player, effect.sheet)
    if game.dice is not None:
        player.own_dice = evolve(player.own_dice, had=had)
        for die in RESOURCES:
            if die in player.sheet(effect.sheet).focus - had:
                assets.gain(game, player, die, game.dice.focus(die), assets.DICE)
