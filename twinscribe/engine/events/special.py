"""A special event: everyone resolves its own effects, if it has any (round.special)."""

from twinscribe.base.sources import Source, SourceKind
from twinscribe.content.cards import SpecialEvent
from twinscribe.engine.cards import abilities
from twinscribe.engine.working import GameDraft
from twinscribe.state.board import Phase


def begin(game: GameDraft) -> None:
    event = game.event
    assert isinstance(event, SpecialEvent)
    game.edit_board().phase = Phase.END_ROUND
    abilities.apply_to_all(game, event.effects, Source(SourceKind.EVENT, event.id, event.name))
