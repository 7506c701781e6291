"""Choices that a player owes: what settles them, and when they lapse (round.choices)."""

from twinscribe import facts
from twinscribe.actions import PlayerAction
from twinscribe.actions import player as act
from twinscribe.engine.cards import effects
from twinscribe.engine.dispatch import plays
from twinscribe.engine.listing.menus import menu_of, on_offer
from twinscribe.engine.listing.offers import Actions, made
from twinscribe.engine.moves import warfare
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.errors import IllegalAction
from twinscribe.sheets.warfare import placements
from twinscribe.state.player import SHEET_OF, Choice, OwedAsset, OwedMark, OwedUnit, Player
from twinscribe.text import reasons, who
from twinscribe.vocabulary import Mark


def _ways_to_mark(player: Player, mark: Mark) -> Actions:
    """A granted mark may be on a sheet that is not active (effect.marks)."""
    kind = act.ACTION_OF_MARK[mark]
    actions: Actions = ()
    for sheet in (SHEET_OF[kind._sheet](player),) if kind._sheet else player.sheets:
        actions += on_offer(sheet, menu_of(sheet.layout, player.seat).granted(kind))
    return actions


def may_decline(choice: Choice) -> bool:
    """A granted mark or unit may be declined; a unit that was paid for may not (warfare.granted)."""
    return isinstance(choice, OwedMark) or (isinstance(choice, OwedUnit) and choice.granted)


def ways_to_settle(player: Player) -> Actions:
    choice = player.owed[0]
    if isinstance(choice, OwedUnit):
        actions = warfare.ways_to_draw(player, choice.unit)
    elif isinstance(choice, OwedMark):
        actions = _ways_to_mark(player, choice.mark)
    else:
        actions = tuple([made(act.ChooseAsset, player.seat, option) for option in choice.options])
    return (*actions, made(act.Decline, player.seat)) if may_decline(choice) else actions


def answers(choice: Choice, action: PlayerAction) -> bool:
    """Whether an action is of a kind that could settle a choice."""
    if isinstance(choice, OwedMark) and action._mark is choice.mark:
        return getattr(action, "pay", None) is None
    if isinstance(action, act.DrawUnit):
        return isinstance(choice, OwedUnit) and action.unit is choice.unit
    return isinstance(action, act.Decline) or (
        isinstance(action, act.ChooseAsset) and isinstance(choice, OwedAsset)
    )


def is_open(player: Player, choice: Choice) -> bool:
    """Whether a choice has a legal option."""
    if isinstance(choice, OwedUnit):
        return any(placements(player.warfare, choice.unit))
    return isinstance(choice, OwedAsset) or bool(_ways_to_mark(player, choice.mark))


def lapse(game: Game, player: PlayerDraft) -> None:
    """Drop choices with no option when their turn comes, such as a unit with no room (warfare.no-room)."""
    while player.owed and not is_open(player, player.owed[0]):
        game.tell(facts.ChoiceLapsed, player, player.owed[0])
        player.owed = player.owed[1:]


@plays(act.Decline)
def decline(game: Game, player: PlayerDraft, action: act.Decline) -> None:
    if not player.owed:
        raise IllegalAction("round.choices", reasons.nothing_to_decline(who(game, player.seat)))
    choice = player.owed[0]
    if not may_decline(choice):
        if isinstance(choice, OwedUnit):
            raise IllegalAction("warfare.granted", reasons.must_be_drawn(choice.unit))
        raise IllegalAction("effect.free-icon", reasons.cannot_decline(who(game, player.seat), choice))
    player.owed = player.owed[1:]
    game.tell(facts.ChoiceDeclined, player, choice)


@plays(act.ChooseAsset)
def choose_asset(game: Game, player: PlayerDraft, action: act.ChooseAsset) -> None:
    choice = player.owed[0] if player.owed else None
    if not isinstance(choice, OwedAsset):
        raise IllegalAction("round.choices", reasons.no_asset_to_choose(who(game, player.seat)))
    if action.asset not in choice.options:
        raise IllegalAction("round.choices", reasons.may_only(who(game, player.seat), choice))
    player.owed = player.owed[1:]
    effects.gain(game, player, action.asset, 1, choice.source)
