"""The Council event: votes come in, ballots are cast in secret, and everyone resolves the outcome."""

from functools import lru_cache
from typing import Final

from twinscribe import facts
from twinscribe.actions.player import Vote
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import Asset, Outcome, Resource, Step
from twinscribe.content.abilities import Trigger
from twinscribe.content.changes import Until
from twinscribe.engine.cards import abilities, assets, standing
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.events.strategy import BLACK_DIE
from twinscribe.engine.payment import spend
from twinscribe.engine.steps import finish, for_everyone, open_step
from twinscribe.state.board import Council, Draw, DrawKind, Phase
from twinscribe.state.game import GameState
from twinscribe.state.player import Ballot
from twinscribe.text.people import who

_INCOME: Final = Source(SourceKind.EVENT, "council", "the Council")
_AGENDA: Final = (Draw(DrawKind.AGENDA),)
_AI_BONUS: Final[dict[Resource | int, int]] = {
    Resource.MATERIAL: 0,
    Resource.INFLUENCE: 1,
    Resource.RESEARCH: 2,
}


def begin(game: GameDraft) -> None:
    """Everyone gains a vote for each unlocked vote icon, and the agenda is drawn (council.income)."""
    board = game.edit_board()
    board.draws, board.phase = _AGENDA, Phase.BALLOTS
    for_everyone(game, _pay_income, Trigger.COUNCIL)


def _pay_income(game: GameDraft, player: PlayerDraft) -> None:
    assets.gain(game, player, Asset.VOTE, player.industry.vote_icons, _INCOME)


def open_ballots(game: GameDraft) -> None:
    open_step(game, Step.BALLOT, then=Phase.COUNT)


def ways_to_vote(seat: int, held: int) -> tuple[Vote, ...]:
    # Only short lists are cached, since long ones would fill memory.
    return _usual_ballots(seat, held) if held <= 100 else _ballots(seat, held)


def _ballots(seat: int, held: int) -> tuple[Vote, ...]:
    """Abstain, or cast any number of the votes held for either outcome (council.abstain, council.ballot)."""
    cast = (Vote(seat, outcome, votes) for outcome in Outcome for votes in range(1, held + 1))
    return (Vote(seat, None, 0), *cast)


_usual_ballots: Final = lru_cache(maxsize=128)(_ballots)


@plays(Vote)
def vote(game: GameDraft, player: PlayerDraft, action: Vote) -> None:
    if not 0 <= action.votes <= player.votes:
        reason = reasons.too_many_votes(who(game, player.seat), player.votes, action.votes)
        raise IllegalAction("council.ballot", reason)
    if action.votes and action.outcome is None:
        raise IllegalAction("council.ballot", reasons.no_outcome())
    player.ballot = Ballot(player.seat, action.outcome, action.votes)
    game.tell(facts.BallotCast, player, action.outcome, action.votes)
    finish(game, player)


def reveal_ballots(game: GameDraft) -> None:
    """Votes that were cast are spent, whichever outcome wins (council.spend)."""
    board = game.edit_board()
    board.ballots = tuple(player.ballot for player in game.players if player.ballot)
    for player in game.edit_all():
        player.ballot = None
        # The table may have taken votes away since the ballot was cast.
        if cast := min(board.ballots[player.seat].votes, player.votes):
            spend(game, player, Asset.VOTE, "council.spend", cast)
    standing.end_changes(game, (Until.COUNCIL,))
    if board.ai:
        board.draws, board.phase = ai_dice(game), Phase.AI_BALLOT


def ai_dice(state: GameState) -> tuple[Draw, ...]:
    return (BLACK_DIE,) if _named_for_ai(state) else (BLACK_DIE, BLACK_DIE)


def _named_for_ai(state: GameState) -> Outcome | None:
    return state.agenda.ai if state.agenda and state.pack.switches.ai_council == "agenda" else None


def cast_ai_ballot(game: GameDraft) -> None:
    """One die picks its outcome, unless the agenda names it, and another adds to its votes (ai.council)."""
    board = game.edit_board()
    assert board.ai is not None
    votes = board.ai.votes + _AI_BONUS[board.faces[-1]]
    ballot = Ballot(board.ai.seat, (_named_for_ai(game) or _by_die(board.faces[0])) if votes else None, votes)
    board.ballots, board.faces, board.phase = (*board.ballots, ballot), (), Phase.COUNT
    game.announce(facts.AiVoted, ballot.outcome, ballot.votes)


def count(game: GameDraft) -> None:
    """The outcome with more votes wins (council.outcome), and the pack says what a tie does (council.tie)."""
    passing, rejecting = _tally(game)
    if passing != rejecting:
        _resolve(game, Outcome.PASS if passing > rejecting else Outcome.REJECT)
    elif (ruling := game.pack.switches.council_tie) != "die":
        _resolve(game, Outcome(ruling), by_rule=True)
    else:
        board = game.edit_board()
        board.draws, board.phase = (BLACK_DIE,), Phase.TIE


def break_tie(game: GameDraft) -> None:
    board = game.edit_board()
    (face,), board.faces = board.faces, ()
    _resolve(game, _by_die(face))


def _by_die(face: Resource | int) -> Outcome:
    return Outcome.PASS if face is Resource.MATERIAL else Outcome.REJECT


def _tally(game: GameDraft) -> tuple[int, int]:
    ballots = game.board.ballots
    passing = sum(ballot.votes for ballot in ballots if ballot.outcome == "pass")
    return passing, sum(ballot.votes for ballot in ballots) - passing


def _resolve(game: GameDraft, outcome: Outcome, *, by_rule: bool = False) -> None:
    board = game.edit_board()
    agenda = board.agenda
    assert agenda is not None
    board.councils += (Council(agenda, board.ballots, outcome),)
    board.phase = Phase.END_ROUND
    if game.log is not None:
        game.announce(facts.CouncilResolved, agenda.id, agenda.name, outcome, *_tally(game), by_rule)
    abilities.apply_to_all(game, agenda.effects(outcome), Source(SourceKind.AGENDA, agenda.id, agenda.name))
    for_everyone(game, Trigger.AFTER_COUNCIL)
