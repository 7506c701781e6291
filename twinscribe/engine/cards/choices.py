"""Choices that a player owes: what settles them, and when they lapse (round.choices)."""

from typing import Final, assert_never

from attrs import evolve

from twinscribe import facts
from twinscribe.actions import Action, PlayerAction
from twinscribe.actions import player as act
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.engine.cards import abilities, assets, standing
from twinscribe.engine.cards.bounds import MAX_WORK, tally
from twinscribe.engine.drafts import GameDraft, PlayerDraft, draft_game, plays
from twinscribe.engine.offers import Actions, free_marks, has_free_mark, made, ways_to_draw
from twinscribe.engine.payment import can_afford, spend
from twinscribe.sheets.blank import Sheet
from twinscribe.sheets.warfare import placements
from twinscribe.state.choices import Choice, OwedAsset, OwedMark, OwedOption, OwedPayment, OwedUnit
from twinscribe.state.game import GameState
from twinscribe.state.player import SHEET_OF, Player
from twinscribe.text.people import who

_SETTLED_BY: Final = {OwedAsset: act.ChooseAsset, OwedOption: act.ChooseOption, OwedPayment: act.PayCost}


def _sheets_for(player: Player, kind: type[PlayerAction]) -> tuple[Sheet, ...]:
    """A granted mark may be on a sheet that is not active (effect.marks)."""
    return (SHEET_OF[kind.on_sheet](player),) if kind.on_sheet else player.sheets


def may_decline(choice: Choice) -> bool:
    """A cost, a granted mark and a granted unit may be declined, but not a unit that was paid for."""
    return choice.granted if isinstance(choice, OwedUnit) else isinstance(choice, OwedMark | OwedPayment)


def ways_to_settle(player: Player) -> Actions:
    seat = player.seat
    match choice := player.owed[0]:
        case OwedUnit():
            actions = ways_to_draw(player.warfare, seat, choice.unit)
        case OwedMark():
            kind = act.ACTION_OF_MARK[choice.mark]
            actions = [each for sheet in _sheets_for(player, kind) for each in free_marks(sheet, seat, kind)]
        case OwedAsset():
            actions = [made(act.ChooseAsset, seat, option) for option in choice.options]
        case OwedOption():
            actions = [made(act.ChooseOption, seat, place + 1) for place in range(len(choice.options))]
        case OwedPayment():
            actions = [made(act.PayCost, seat)]
        case _:
            assert_never(choice)
    if may_decline(choice):
        actions.append(made(act.Decline, seat))
    return tuple(actions)


def answers(choice: Choice, action: PlayerAction) -> bool:
    """Whether an action is of a kind that could settle a choice."""
    if isinstance(choice, OwedMark) and action.mark is choice.mark:
        return getattr(action, "pay", None) is None
    if isinstance(action, act.DrawUnit):
        return isinstance(choice, OwedUnit) and action.unit is choice.unit
    return type(action) in (act.Decline, _SETTLED_BY.get(type(choice)))


def is_open(player: Player, choice: Choice) -> bool:
    """Whether a choice has a legal option."""
    if isinstance(choice, OwedUnit):
        return any(placements(player.warfare, choice.unit))
    if isinstance(choice, OwedMark):
        kind = act.ACTION_OF_MARK[choice.mark]
        return any(has_free_mark(sheet, player.seat, kind) for sheet in _sheets_for(player, kind))
    return not isinstance(choice, OwedPayment) or can_afford(player, choice.cost)


def carry_on(game: GameDraft, player: PlayerDraft) -> None:
    """Run a player's cards on to the next choice that has a legal option, or to their end.

    A choice with no option lapses when its turn comes, such as a unit with no room (warfare.no-room).
    """
    may_have_changed = True
    while True:
        if may_have_changed and player.varying is not None:
            standing.update_varying(game, player)  # A permit may decide whether a choice has an option.
        if player.waiting and not player.waiting[0].after:
            may_have_changed = tally(game, player).work < MAX_WORK  # Past that, nothing more is applied.
            abilities.resume(game, player)
        elif player.owed and not is_open(player, choice := player.owed[0]):
            may_have_changed = isinstance(choice, OwedPayment) and tally(game, player).work < MAX_WORK
            tally(game, player).work += 1
            game.tell(facts.ChoiceLapsed, player, choice)
            with abilities.in_front(game, player, 1):
                _turn_down(game, player, choice)
        else:
            return


def in_the_old_order(before: GameState, action: Action, after: GameState) -> GameState:
    """The state after an action as it was before 0.3.0, when nothing waited and new choices came last.

    A pickled record of those releases holds only its actions, so this is the way to its last state.
    """
    game = draft_game(after, None)
    for player in game.edit_all():
        if isinstance(action, PlayerAction) and action.seat == player.seat:
            _move_behind(player, before.players[player.seat].owed[1:])
        while player.waiting:
            older = player.owed
            abilities.resume(game, player)
            _move_behind(player, older)
        carry_on(game, player)
    return game.seal()


def _move_behind(player: PlayerDraft, older: tuple[Choice, ...]) -> None:
    if older and player.owed[-len(older) :] == older:
        player.owed = older + player.owed[: -len(older)]


def _turn_down(game: GameDraft, player: PlayerDraft, choice: Choice) -> None:
    player.owed = player.owed[1:]
    if isinstance(choice, OwedPayment):
        for used in player.uses:  # effect.choose: an ability that is not paid for has not been used.
            if (used.card, used.ability) == (choice.source.id, choice.ability):
                abilities.note_uses(player, evolve(used, times=used.times - 1))
        abilities.apply(game, player, choice.otherwise, choice.source, choice.occasion)


@plays(act.Decline)
def decline(game: GameDraft, player: PlayerDraft, action: act.Decline) -> None:
    if not player.owed:
        raise IllegalAction("round.choices", reasons.nothing_to_decline(who(game, player.seat)))
    choice = player.owed[0]
    if not may_decline(choice):
        if isinstance(choice, OwedUnit):
            raise IllegalAction("warfare.granted", reasons.must_be_drawn(choice.unit))
        raise IllegalAction("effect.free-icon", reasons.cannot_decline(who(game, player.seat), choice))
    game.tell(facts.ChoiceDeclined, player, choice)
    _turn_down(game, player, choice)


@plays(act.ChooseAsset)
def choose_asset(game: GameDraft, player: PlayerDraft, action: act.ChooseAsset) -> None:
    choice = player.owed[0] if player.owed else None
    if not isinstance(choice, OwedAsset):
        raise IllegalAction("round.choices", reasons.no_asset_to_choose(who(game, player.seat)))
    if action.asset not in choice.options:
        raise IllegalAction("round.choices", reasons.may_only(who(game, player.seat), choice))
    player.owed = player.owed[1:]
    assets.gain(game, player, action.asset, 1, choice.source, choice.chain)


@plays(act.ChooseOption)
def choose_option(game: GameDraft, player: PlayerDraft, action: act.ChooseOption) -> None:
    choice = player.owed[0] if player.owed else None
    if not isinstance(choice, OwedOption):
        raise IllegalAction("effect.choose", reasons.no_option_to_choose(who(game, player.seat)))
    if not 1 <= action.option <= len(choice.options):
        raise IllegalAction("effect.choose", reasons.may_only(who(game, player.seat), choice))
    player.owed = player.owed[1:]
    game.tell(facts.OptionChosen, player, choice.options[action.option - 1], choice.source)
    abilities.apply(game, player, choice.options[action.option - 1], choice.source, choice.occasion)


@plays(act.PayCost)
def pay_cost(game: GameDraft, player: PlayerDraft, action: act.PayCost) -> None:
    choice = player.owed[0] if player.owed else None
    if not isinstance(choice, OwedPayment):
        raise IllegalAction("effect.choose", reasons.no_cost_to_pay(who(game, player.seat)))
    player.owed = player.owed[1:]
    for cost in choice.cost:
        spend(game, player, cost.asset, "effect.choose", cost.count)
    abilities.apply(game, player, choice.then, choice.source, choice.occasion)
