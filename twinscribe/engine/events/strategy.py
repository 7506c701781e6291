"""The Strategy event: choose a sheet, spend the card on it, and then the dice."""

from typing import Any, Final

from attrs import evolve

from twinscribe import facts
from twinscribe.actions.player import ChooseSheet, Done
from twinscribe.base.counts import EMPTY_POOL, pool_of
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import RESOURCES, Die, Step
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import StrategyEvent
from twinscribe.content.effects import DieKind
from twinscribe.engine.cards import assets, standing
from twinscribe.engine.cards.assets import DICE
from twinscribe.engine.cards.dice import show_black, show_focus
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.steps import finish, for_everyone, open_step
from twinscribe.state.board import Ai, Dice, Draw, DrawKind, Phase
from twinscribe.state.game import GameState
from twinscribe.state.player import SHEET_OF

BLACK_DIE: Final = Draw(DrawKind.DIE, die=Die.BLACK)
SIX_DICE: Final = (BLACK_DIE,) * 3 + tuple(Draw(DrawKind.DIE, die=Die(resource)) for resource in RESOURCES)
_CARD: Final = Source(SourceKind.EVENT, "strategy", "the card")


def begin(game: GameDraft) -> None:
    standing.enter_strategy_round(game)
    open_step(game, Step.SHEET, then=Phase.CARD)


@plays(ChooseSheet)
def choose_sheet(game: GameDraft, player: PlayerDraft, action: ChooseSheet) -> None:
    """The sheet is active for the whole round (strategy.choose-sheet)."""
    player.active_sheet = action.sheet
    if game.log is not None:
        game.tell(facts.SheetChosen, player, action.sheet)
    finish(game, player)


def open_card_step(game: GameDraft) -> None:
    """Everyone may spend the resources on the card (strategy.card)."""
    event = game.event
    assert isinstance(event, StrategyEvent)
    open_step(game, Step.CARD, then=Phase.ROLL)
    pool = pool_of(event.resources)

    def fill_pool(game: GameDraft, player: PlayerDraft) -> None:
        player.pool = pool
        if game.log is not None:
            game.tell(facts.ResourcesGained, player, event.resources, _CARD)

    for_everyone(game, fill_pool, Trigger.CARD_STEP)


def roll(game: GameDraft) -> None:
    """The six dice are rolled once, for everyone (strategy.roll)."""
    board = game.edit_board()
    board.draws, board.phase = SIX_DICE, Phase.DICE


def open_dice_step(game: GameDraft) -> None:
    """Everyone may spend the black dice, and the focus dice of their active sheet (strategy.dice)."""
    board = game.edit_board()
    faces: tuple[Any, ...] = board.faces
    black, focus = faces[:3], faces[3:]
    dice = board.dice = Dice(black, *focus)
    board.faces = ()
    game.announce(facts.DiceRolled, dice)
    _advance_ai(game, focus)
    open_step(game, Step.DICE, then=Phase.END_ROUND)

    def fill_pool(game: GameDraft, player: PlayerDraft) -> None:
        resources = black
        if unlocked := SHEET_OF[player.active_sheet](player).upgrades.focus:
            for place, resource in enumerate(RESOURCES):
                if resource in unlocked:
                    resources += (resource,) * focus[place]
        player.pool = pool_of(resources)
        if game.log is not None:
            game.tell(facts.ResourcesGained, player, resources, DICE)

    for_everyone(game, fill_pool, Trigger.DICE_STEP)


def rerolls_due(state: GameState) -> tuple[Draw, ...]:
    """The dice that players have set aside, from the Speaker leftwards (effect.reroll)."""
    return tuple(
        Draw(
            DrawKind.DIE,
            player.seat,
            die=Die.BLACK if each.kind is DieKind.BLACK else Die(str(each.resource)),
        )
        for player in (*state.players[state.speaker :], *state.players[: state.speaker])
        for each in player.own_dice.aside
    )


def call_for_rerolls(game: GameDraft) -> None:
    """Dice are rolled again only once the step has closed, so no undo or preview can foretell them."""
    for player in game.players:
        if player.own_dice.aside:
            board = game.edit_board()
            board.draws, board.phase = rerolls_due(game), Phase.REROLL
            return


def reopen_dice_step(game: GameDraft) -> None:
    """Those who set dice aside go on spending, with the new faces added to the pools that they kept."""
    board = game.edit_board()
    faces, board.faces = iter(board.faces), ()
    open_step(game, Step.DICE, Phase.END_ROUND, tuple(p.seat for p in game.players if p.own_dice.aside))
    for player in game.edit_all():
        aside = player.own_dice.aside
        player.own_dice = evolve(player.own_dice, aside=(), rerolled=bool(aside))
        for die, face in zip(aside, faces, strict=False):
            assert die.resource is not None
            if isinstance(face, int):
                show_focus(game, player, die.resource, face)
                assets.gain(game, player, die.resource, face, DICE)
            else:
                show_black(game, player, die.resource, face)
                assets.gain(game, player, face, 1, DICE)


def _advance_ai(game: GameDraft, focus: tuple[int, ...]) -> None:
    """Every track advances by what its focus die shows, up to its end (ai.tracks)."""
    if (ai := game.board.ai) is None:
        return
    moves = zip(RESOURCES, ai.progress, focus, strict=True)
    progress = tuple(
        min(reached + shown, len(ai.tracks.track(resource))) for resource, reached, shown in moves
    )
    if progress != ai.progress:
        ai = game.edit_board().ai = Ai(ai.seat, ai.tracks, progress, ai.objectives, ai.mecatol_line)
        if game.log is not None:
            game.announce(facts.AiAdvanced, progress, ai.strength, ai.votes)


@plays(Done)
def done(game: GameDraft, player: PlayerDraft, action: Done) -> None:
    """What is left in the pool is lost (strategy.leftovers), unless a die is still to be rolled again."""
    if not player.own_dice.aside:
        if game.log is not None and player.pool:
            left = tuple(resource for resource, count in player.pool.items() for _ in range(count))
            game.tell(facts.ResourcesLost, player, left)
        player.pool = EMPTY_POOL
    finish(game, player)
