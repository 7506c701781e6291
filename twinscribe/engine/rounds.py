"""The order of play: what happens between one step and the next.

The game must be able to stop at every step, draw and roll, and go on from a saved state. So a round is cut
into phases: `board.phase` names the one to run next, each phase sets the one after it, and
`play_on` runs them until someone has to act. `_PHASES` and `_EVENTS`, at the end, list them all.
"""

from collections.abc import Callable
from typing import Final

from twinscribe import facts
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import Asset, Step
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import CouncilEvent, ProductionEvent, SpecialEvent, StrategyEvent, WarEvent
from twinscribe.engine import chance, scoring
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.engine.events import council, factions, strategy, war
from twinscribe.engine.steps import for_everyone, lapse_choices, may_compare_players, open_step
from twinscribe.state.board import Draw, Phase
from twinscribe.state.game import relic_due

_PRODUCTION: Final = Source(SourceKind.EVENT, "production", "Production")
_TABLE: Final = Step.TABLE


def close_step(game: GameDraft) -> None:
    board = game.edit_board()
    step, board.step = board.step, _TABLE
    board.step_number += 1
    if game.log is not None:
        game.announce(facts.StepClosed, step)
    if step == "ballot":
        council.reveal_ballots(game)
    elif step == "dice":
        strategy.call_for_rerolls(game)
    elif step == "draft":
        game.hands = ()  # The factions not kept stay secret for good (setup.faction-secrecy).
    play_on(game)


def play_on(game: GameDraft) -> None:
    """Run the game until it needs a player or a manual table, or is over.

    Relics that are due and choices that are owed always come before the next phase
    (round.end, round.choices).
    """
    board = game.edit_board()
    compared = may_compare_players(game)
    while board.step is _TABLE:
        game.work = None  # The last to finish has no less room for cards than the others (effect.work).
        if compared:
            game.show_players()
        draws = board.draws
        for player in game.players:
            if player.owed or player.relics_due:
                draws = _relic_or_choices(game) or draws
                break
        if game.to_act:
            break
        if not draws:
            _PHASES[board.phase](game)
        elif game.seed is not None:
            chance.deal(game, draws, game.seed)
        elif not chance.take_stacked(game, draws[0]):
            break
    for player in game.players:
        if player.owed or player.varying is not None:
            lapse_choices(game)
            break
    # The players see each other like this until the step closes (round.visibility).
    game.opened = tuple(game.players)


def _relic_or_choices(game: GameDraft) -> tuple[Draw, ...]:
    """The next relic to draw. With none left, open a step for the choices that are owed."""
    lapse_choices(game)
    while draw := relic_due(game.players, game.speaker):
        if chance.options(game, draw):
            return (draw,)
        player = game.edit(draw.seat or 0)
        game.tell(facts.AssetWasted, player, Asset.RELIC, player.relics_due)  # asset.overflow
        player.relics_due = 0
    if owing := tuple([player.seat for player in game.players if player.owed]):
        open_step(game, Step.CHOICES, game.board.phase, owing)
    return ()


def _next_round(game: GameDraft) -> None:
    board = game.edit_board()
    board.draws, board.phase = chance.NEXT_EVENT, Phase.EVENT


def _resolve_event(game: GameDraft) -> None:
    _EVENTS[type(game.board.event)](game)


def _resolve_production(game: GameDraft) -> None:
    game.edit_board().phase = Phase.END_ROUND
    for_everyone(game, _produce, Trigger.PRODUCTION)


def _produce(game: GameDraft, player: PlayerDraft) -> None:
    """A trade good for each unlocked trade good icon (production.income)."""
    assets.gain(game, player, Asset.TRADE_GOOD, player.industry.trade_good_icons, _PRODUCTION)


def _resolve_special(game: GameDraft) -> None:
    """Everyone resolves the event's own effects, if it has any (round.special)."""
    event = game.event
    assert isinstance(event, SpecialEvent)
    game.edit_board().phase = Phase.END_ROUND
    abilities.apply_to_all(game, event.effects, Source(SourceKind.EVENT, event.id, event.name))


def _end_round(game: GameDraft) -> None:
    """Objectives and AI goals are checked together (round.end). The final War is the end (round.over)."""
    if game.board.pack.switches.mecatol_tie == "speaker-first" and scoring.give_a_mecatol_line_each(game):
        return  # Their votes may leave choices to settle, and then the round comes back here.
    scoring.check_objectives(game)
    scoring.achieve_ai_goals(game)
    event = game.board.event
    if isinstance(event, StrategyEvent):
        for player in game.edit_all():
            player.active_sheet = None
    if game.log is not None:
        game.announce(facts.RoundEnded, len(game.board.revealed))
    if isinstance(event, WarEvent) and event.final:
        _end_game(game)
    else:
        _next_round(game)


def _end_game(game: GameDraft) -> None:
    """Abilities that score now come after the last objectives (score.game-end)."""
    for_everyone(game, Trigger.GAME_END)
    board = game.edit_board()
    board.step, board.phase = Step.OVER, Phase.OVER
    if game.log is not None:
        scoring.tell_result(game)


_EVENTS: Final[dict[type, Callable[[GameDraft], None]]] = {
    StrategyEvent: strategy.begin,
    WarEvent: war.begin,
    ProductionEvent: _resolve_production,
    CouncilEvent: council.begin,
    SpecialEvent: _resolve_special,
}

_PHASES: Final[dict[Phase, Callable[[GameDraft], None]]] = {
    Phase.DRAFT: factions.open_faction_pick,
    Phase.SETUP_ABILITIES: factions.resolve_setup_abilities,
    Phase.NEXT_ROUND: _next_round,
    Phase.EVENT: _resolve_event,
    Phase.CARD: strategy.open_card_step,
    Phase.ROLL: strategy.roll,
    Phase.DICE: strategy.open_dice_step,
    Phase.REROLL: strategy.reopen_dice_step,
    Phase.WAR: war.resolve_war,
    Phase.BALLOTS: council.open_ballots,
    Phase.AI_BALLOT: council.cast_ai_ballot,
    Phase.COUNT: council.count,
    Phase.TIE: council.break_tie,
    Phase.END_ROUND: _end_round,
}
