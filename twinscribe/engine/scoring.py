"""Objectives, the AI's goals, the Mecatol Rex sheet, and the score at any moment."""

from functools import lru_cache
from typing import Final

from attrs import evolve, frozen

from twinscribe import facts
from twinscribe.base.counts import Subtotals
from twinscribe.base.sources import Award, Source, SourceKind
from twinscribe.base.vocabulary import SHEET_KINDS, Asset, Goal, SheetKind
from twinscribe.base.words import counted
from twinscribe.content.cards import Objective
from twinscribe.content.measures import Claimed
from twinscribe.engine.cards import assets
from twinscribe.engine.cards.conditions import Hurdle, count, has_claimed_mecatol, hurdles, is_met
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.state.game import Situation, require_situation
from twinscribe.state.player import Player
from twinscribe.text.people import seat_names

_MECATOL: Final = Source(SourceKind.MECATOL, "mecatol", "the Mecatol Rex sheet")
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
    """Score the objectives now met (objective.timing). The first to meet one get more (objective.value)."""
    met = []  # Check them all before scoring any, since an objective may count VP (round.end).
    for objective in game.board.objectives:
        if (condition := objective.condition) is None:
            continue
        seats = set()
        for counter, least in _hurdles(objective):
            for player in game.players:
                if (
                    counter(player) >= least
                    and objective.id not in player.objectives
                    and is_met(game, player, condition)
                ):
                    seats.add(player.seat)
        if seats:
            met.append((objective, seats))
    for objective, seats in met:
        first = not any(objective.id in rival.objectives for rival in (*game.players, game.ai) if rival)
        for player in game.edit_all():
            if player.seat in seats:
                meet_objective(game, player, objective, first=first)


def meet_objective(game: GameDraft, player: PlayerDraft, objective: Objective, *, first: bool) -> None:
    player.objectives += (objective.id,)
    game.tell(facts.ObjectiveMet, player, objective.id, objective.name, first)
    source = Source(SourceKind.OBJECTIVE, objective.id, objective.name)
    assets.score(game, player, objective.sheet, objective.first if first else objective.later, source)


@lru_cache(maxsize=256)
def _hurdles(objective: Objective) -> list[Hurdle]:
    """Every player is checked in every round, and one count rules out most of them."""
    return hurdles(objective.condition) if objective.condition else []


def tell_result(game: GameDraft) -> None:
    """Tell the VP that only count now, for unspent trade goods (score.trade-goods), and then who won."""
    for player in game.edit_all():
        for award in _awards(player, game.pack.trade_goods_per_vp)[len(player.awards) :]:
            game.tell(facts.AssetClaimed, player, Asset.VP, award.points, award.source, award.sheet)
    ranked = standings(game)
    best, winners = ranked[0], tuple(each.seat for each in ranked if each.is_winner)
    beaten = [each.votes for each in ranked if each.total == best.total and each.rank > 1]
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
    require_situation(state)
    awards = [_awards(player, state.pack.trade_goods_per_vp) for player in state.players]
    # score.winner, score.shared: the total, then the votes, and then the place is shared.
    keys = [(sum(award.points for award in awards[p.seat]), _votes(state, p)) for p in state.players]
    target = state.solo_target
    ranked = []
    for player, won, (total, votes) in zip(state.players, awards, keys, strict=True):
        rank = 1 + sum(key > (total, votes) for key in keys)
        # score.sheet
        subtotals = Subtotals(tuple(sum(a.points for a in won if a.sheet is kind) for kind in SHEET_KINDS))
        is_winner = rank == 1 if target is None else total >= target
        ranked.append(Standing(player.seat, player.name, rank, total, subtotals, votes, won, is_winner))
    return tuple(sorted(ranked, key=lambda standing: standing.rank))


def _votes(state: Situation, player: Player) -> int:
    counts_all = state.pack.switches.tie_break == "votes-claimed"
    return count(state, player, Claimed(Asset.VOTE)) if counts_all else player.votes


def _awards(player: Player, rate: int | None) -> tuple[Award, ...]:
    """Claimed VP, and those for unspent trade goods (score.trade-goods)."""
    points = player.trade_goods // rate if rate else 0
    return (*player.awards, Award(SheetKind.INDUSTRY, points, _TRADE_GOODS)) if points else player.awards


def achieve_ai_goals(game: GameDraft) -> None:
    """The AI achieves a goal at the end of the round, exactly as a player would (ai.goal)."""
    if (ai := game.board.ai) is None:
        return
    board = game.edit_board()
    for goal in ai.goals:
        if goal is Goal.MECATOL:
            if ai.mecatol_line is not None:
                continue
            ai = evolve(ai, mecatol_line=board.mecatol_line)
        else:
            objective = next(each.id for each in board.objectives if each.sheet.value == goal)
            if objective in ai.objectives:
                continue
            ai = evolve(ai, objectives=(*ai.objectives, objective))
        game.announce(facts.AiAchieved, goal)
    board.ai = ai


def claim_mecatol(game: GameDraft, player: PlayerDraft) -> None:
    """This round's claimants share a line at once, unless the pack gives them one each when it ends."""
    if game.pack.switches.mecatol_tie == "share":
        take_mecatol_line(game, player)


def open_next_mecatol_line(game: GameDraft) -> None:
    """Move on to the highest empty line. Once the lines run out, the last one serves everyone."""
    line = game.board.mecatol_line
    for claimant in (*game.players, game.board.ai):
        if claimant and claimant.mecatol_line == line:
            game.edit_board().mecatol_line = min(line + 1, len(game.pack.mecatol) - 1)
            return


def give_a_mecatol_line_each(game: GameDraft) -> bool:
    """Give each new claimant a line, from the Speaker leftwards. True if a player got one."""
    ring, seated = len(game.players) + (game.ai is not None), False
    for seat in ((game.speaker + step) % ring for step in range(ring)):
        if (ai := game.ai) and seat == ai.seat:
            if Goal.MECATOL in ai.goals and ai.mecatol_line is None:
                open_next_mecatol_line(game)
                game.edit_board().ai = evolve(ai, mecatol_line=game.board.mecatol_line)
                game.announce(facts.AiAchieved, Goal.MECATOL)
        elif has_claimed_mecatol(game.players[seat]) and game.players[seat].mecatol_line is None:
            open_next_mecatol_line(game)
            take_mecatol_line(game, game.edit(seat))
            seated = True
    return seated


def take_mecatol_line(game: GameDraft, player: PlayerDraft) -> None:
    place = player.mecatol_line = game.board.mecatol_line
    line = game.pack.mecatol[place]
    game.tell(facts.MecatolClaimed, player, place)
    assets.gain(game, player, Asset.VOTE, line.votes, _MECATOL, sheet=SheetKind.NAVIGATION)
    assets.score(game, player, SheetKind.NAVIGATION, line.points, _MECATOL)
