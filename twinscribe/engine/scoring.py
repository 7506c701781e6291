"""Objectives, and the score at any moment."""

from typing import Final

from attrs import frozen

from twinscribe import facts
from twinscribe.base.counts import Subtotals
from twinscribe.base.sources import Award, Source, SourceKind
from twinscribe.base.vocabulary import SHEET_KINDS, Asset, SheetKind
from twinscribe.base.words import counted
from twinscribe.content.measures import Claimed
from twinscribe.engine.cards import assets
from twinscribe.engine.cards.conditions import count, is_met
from twinscribe.engine.working import GameDraft
from twinscribe.state.game import Situation
from twinscribe.state.player import Player
from twinscribe.text.people import seat_names

_TRADE_GOODS: Final = Source(SourceKind.TRADE_GOODS, "trade-good", "unspent trade goods")


@frozen(repr=False)
class Standing:
    """A player's place, as if the game ended now.

    Attributes:
        seat: The player's seat.
        name: The player's name.
        rank: From 1. Players who are level share a rank: 1, 1, 3.
        total: The VP on all four sheets.
        subtotals: The VP on each sheet.
        votes: The votes that break a tie: those still held, or with `tie-break = "votes-claimed"` all
            that were ever claimed.
        awards: Every VP with its sheet and its source. They add up to the total.
        is_winner: Whether the rank is 1, or for a solo player whether the target is reached.
    """

    seat: int
    name: str
    rank: int
    total: int
    subtotals: Subtotals
    votes: int
    awards: tuple[Award, ...]
    is_winner: bool

    def __repr__(self) -> str:
        return f"<Standing {self.rank}. {self.name!r}: {self.total} VP, {counted(self.votes, 'vote')}>"


def check_objectives(game: GameDraft) -> None:
    """All who first meet one in the same round score its higher value (objective.value, objective.timing)."""
    met = []  # All are read before any scores, since one may ask about VP (round.end).
    for objective in game.board.objectives:
        if (condition := objective.condition) is None:
            continue
        seats = []
        for player in game.players:
            if objective.id not in player.objectives and is_met(game, player, condition):
                seats.append(player.seat)
        if seats:
            met.append((objective, seats))
    for objective, seats in met:
        first = not any(objective.id in rival.objectives for rival in (*game.players, game.ai) if rival)
        source = Source(SourceKind.OBJECTIVE, objective.id, objective.name)
        for player in game.edit_all():
            if player.seat in seats:
                player.objectives += (objective.id,)
                game.tell(facts.ObjectiveMet, player, objective.id, objective.name, first)
                assets.score(
                    game, player, objective.sheet, objective.first if first else objective.later, source
                )


def tell_result(game: GameDraft) -> None:
    """Tell the VP that only count now, for unspent trade goods (score.trade-goods), and then who won."""
    for player in game.edit_all():
        for award in _awards(player, game.pack.trade_goods_per_vp)[len(player.awards) :]:
            game.tell(facts.AssetClaimed, player, Asset.VP, award.points, award.source, award.sheet)
    table = standings(game)
    best, winners = table[0], tuple(each.seat for each in table if each.is_winner)
    beaten = [each.votes for each in table if each.total == best.total and each.rank > 1]
    names = tuple(seat_names(game)[seat] for seat in winners)
    tie_break = (best.votes, beaten[0]) if beaten else None
    game.announce(
        facts.GameEnded, winners, names, best.total, tie_break, None if winners else game.solo_target
    )


def standings(state: Situation) -> tuple[Standing, ...]:
    """Every player's score and rank, as if the game ended now.

    Args:
        state: A `GameState` or a `View`, at any point of the game.

    Returns:
        A `Standing` for each player, best first. `standing` gives that of one seat.

    Raises:
        TypeError: If `state` is not a state or a view.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada", "Bo"], chance="manual")
        >>> state = ts.reduce(state, ts.Grant(1, ts.Score("industry", 3)))
        >>> [(each.rank, each.name, each.total) for each in ts.standings(state)]
        [(1, 'Bo', 3), (2, 'Ada', 0)]
    """
    if not isinstance(state, Situation):
        raise TypeError(f"Expected a GameState or a View, not {type(state).__name__}")
    awards = [_awards(player, state.pack.trade_goods_per_vp) for player in state.players]
    # score.winner, score.shared: the total, then the votes, and then the place is shared.
    keys = [(sum(award.points for award in awards[p.seat]), _votes(state, p)) for p in state.players]
    target = state.solo_target
    table = []
    for player, won, (total, votes) in zip(state.players, awards, keys, strict=True):
        rank = 1 + sum(key > (total, votes) for key in keys)
        # score.sheet
        subtotals = Subtotals(tuple(sum(a.points for a in won if a.sheet is kind) for kind in SHEET_KINDS))
        is_winner = rank == 1 if target is None else total >= target
        table.append(Standing(player.seat, player.name, rank, total, subtotals, votes, won, is_winner))
    return tuple(sorted(table, key=lambda standing: standing.rank))


def _votes(state: Situation, player: Player) -> int:
    counts_all = state.pack.switches.tie_break == "votes-claimed"
    return count(state, player, Claimed(Asset.VOTE)) if counts_all else player.votes


def _awards(player: Player, rate: int | None) -> tuple[Award, ...]:
    """Claimed VP, and those for unspent trade goods (score.trade-goods)."""
    points = player.trade_goods // rate if rate else 0
    return (*player.awards, Award(SheetKind.INDUSTRY, points, _TRADE_GOODS)) if points else player.awards
