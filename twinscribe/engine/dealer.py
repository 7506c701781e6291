"""The table's actions in a game with manual chance."""

from typing import Final

from attrs import evolve

from twinscribe.actions import TableAction
from twinscribe.actions.table import Grant
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import Step
from twinscribe.content.effects import Score
from twinscribe.engine import chance, refusals
from twinscribe.engine.cards import abilities, choices, effects
from twinscribe.engine.cards.conditions import has_pool
from twinscribe.engine.cards.effects import why_unplayable
from twinscribe.engine.rounds import close_step, play_on
from twinscribe.engine.steps import finish
from twinscribe.engine.working import GameDraft
from twinscribe.sheets.blank import Sheet
from twinscribe.state.player import Player
from twinscribe.text.people import who

_TABLE: Final = Source(SourceKind.TABLE, "table", "the table")


def act(game: GameDraft, action: object) -> None:
    if not isinstance(action, TableAction):
        hint = ": parse_action(text, seat) reads a code" if isinstance(action, str) else ""
        raise TypeError(f"Expected an action, not {action!r:.80}{hint}")
    if isinstance(action, Grant):
        _grant(game, action)
    else:
        _supply(game, action)
    if game.to_act:
        return
    if game.step is Step.CHOICES:
        close_step(game)
    else:
        play_on(game)


def _supply(game: GameDraft, action: TableAction) -> None:
    """Only what the game is waiting for, and only what the deck or dice can give (round.chance)."""
    if draw := game.next_draw:
        for option in chance.options(game, draw):
            if chance.as_action(draw, option) == action:
                chance.take(game, draw, option)
                return
    raise refusals.not_drawable(game, action)


def _grant(game: GameDraft, action: Grant) -> None:
    """The table may grant any effect (effect.by-hand). Its choices may wait (effect.grant-timing)."""
    if game.is_over and not isinstance(action.effect, Score):
        raise refusals.game_over()
    if game.seed is not None:
        raise IllegalAction("effect.by-hand", reasons.seeded_grant())
    if not 0 <= action.seat < len(game.players):
        raise refusals.no_such_seat(game, action.seat)
    for cause in why_unplayable(game.pack, action.effect):
        raise IllegalAction("effect.by-hand", cause)
    before, player = game.players[action.seat], game.edit(action.seat)
    for effect, times in abilities.decide(game, player, (action.effect,)):
        if effects.gives_resources(effect) and not has_pool(game, action.seat):
            raise IllegalAction("strategy.pool", reasons.no_pool(who(game, player.seat)))
        abilities.apply(game, player, [(effect, times)], _TABLE)
    undealt = any(draw.kind == "layout" and draw.seat == action.seat for draw in game.board.draws)
    if undealt and (player.owed or player.relics_due or _marks(player) != _marks(before)):
        reason = reasons.sheets_not_dealt(who(game, player.seat))
        raise IllegalAction("effect.grant-timing", reason)
    choices.lapse(game, player)
    if game.step is Step.CHOICES and player.seat in game.to_act and not player.owed:
        finish(game, player)  # The grant took away the last option, such as the means to pay.


def _marks(player: Player) -> list[Sheet]:
    """The sheets without their permits, which a newly dealt sheet takes over."""
    return [sheet.with_upgrades(evolve(sheet.upgrades, permits=frozenset())) for sheet in player.sheets]
