"""Replaces what the players of a game have with what their papers show."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Final

from attrs import evolve

from twinscribe import facts
from twinscribe.base.counts import Assets
from twinscribe.base.errors import SetupError
from twinscribe.base.reasons import positions as why
from twinscribe.base.sources import TABLE
from twinscribe.base.vocabulary import KEPT_ASSETS, RESOURCES, Asset, Goal, Outcome, SheetKind
from twinscribe.content.abilities import Limit, Trigger
from twinscribe.content.arguments import parts_of
from twinscribe.content.cards import StrategyEvent, WarEvent
from twinscribe.content.changes import Allow
from twinscribe.engine import chance, scoring
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.cards.bounds import MAX_WORK, tally
from twinscribe.engine.cards.conditions import has_claimed_mecatol
from twinscribe.engine.cards.effects import why_unplayable
from twinscribe.engine.drafts import GameDraft, PlayerDraft, draft_game
from twinscribe.engine.position.marking import Fleet, fill_tracks, mark_sheets, mark_technologies
from twinscribe.engine.position.notes import Gift, Impossible, Note, Notes
from twinscribe.engine.position.wars import fight_again
from twinscribe.engine.steps import update_varying
from twinscribe.sheets.blank import blank_sheet
from twinscribe.state.board import Draw, DrawKind
from twinscribe.state.game import GameState
from twinscribe.state.in_play import HeldAbility, InForce, Use
from twinscribe.state.player import Ballot, Player, refresh

# A mark may have been paid with an asset that a card gave, so each player borrows plenty while marking.
_LOAN: Final = 10_000
_LENDER: Final = evolve(TABLE, id="lent")


def filled_in(
    state: GameState,
    papers: Sequence[Notes],
    held: Mapping[int, Mapping[Asset, int]],
    table: Notes,
    pick: Callable[[Sequence[Any]], Any],
    *,
    sides_given: bool,
) -> GameState:
    """The game with each seat's paper.

    `held` has the kept assets that were stated, and `pick` draws. Without `sides_given`, a side that a paper
    does not name is a guess.
    """
    game = draft_game(state, [])
    game.players = [_beginner(player) for player in state.players]
    players = [game.edit(player.seat) for player in state.players]
    seats = list(zip(players, papers, strict=True))
    _set_councils(game, table)
    _set_ai(game, table)
    lines = _mecatol_lines(game, papers, table)
    fleets = []

    def naming_the_side(player: Player) -> AbstractContextManager[None]:
        return nullcontext() if sides_given else _naming_the_side(player, papers[player.seat])

    for player, notes in seats:
        # Cards do not fire: past this limit they lapse (effect.work).
        tally(game, player).work = MAX_WORK + 1
        for note in notes["relic"]:
            _draw_relic(game, player, note)
        _give(game, player, [gift for gift in notes.gifts if isinstance(gift, Allow)])
        game.edit_board().mecatol_line = lines[player.seat]
        with naming_the_side(player):
            mark_technologies(game, player, notes)
            _lend_permits(game, player, table)
            mark_sheets(game, player, notes)
            fleets.append(Fleet(game, player, notes))
        _settle_mecatol(game, player, notes, table)
    for number, event in enumerate(game.revealed):
        if isinstance(event, WarEvent):
            for player, fleet in zip(players, fleets, strict=True):
                with naming_the_side(player):
                    fleet.draw()
            fight_again(game, papers, _ai_strength_after(game, number))
    for (player, notes), fleet in zip(seats, fleets, strict=True):
        with naming_the_side(player):
            fleet.finish()
        _return_permits(player)
        _give(game, player, notes.gifts)
        fill_tracks(game, player, notes)
        _draw_other_relics(game, player, pick)
        _keep_assets(game, player, held.get(player.seat))
        _note_faction_icons(game, player)
        for note in notes["score"]:
            with note.blamed("score.source"):
                assets.score(game, player, SheetKind(note.words[0]), int(note.words[1]), TABLE)
        for note in notes["objective"]:
            _meet_objective(game, player, note)
    _finish_races(game, table, lines)
    update_varying(game)
    game.opened = tuple(game.players)
    return game.seal()


@contextmanager
def _naming_the_side(player: Player, notes: Notes) -> Iterator[None]:
    """A mark that does not fit a side that nobody named was most likely made on another one."""
    try:
        yield
    except Impossible as refusal:
        named = {note.words[0] for note in notes["side"]}
        at_fault = [sheet for sheet in player.sheets if refusal.rule.startswith(sheet.kind)] or player.sheets
        if not (sides := [sheet.layout.id for sheet in at_fault if sheet.layout.id not in named]):
            raise
        raise Impossible(refusal.rule, why.on_guessed_sides(refusal.reason, sides)) from None


def _beginner(player: Player) -> Player:
    sheets: list[Any] = [blank_sheet(sheet.layout) for sheet in player.sheets]
    return Player(
        *(player.seat, player.name, sheets[0], sheets[1], sheets[2], sheets[3]),
        faction=player.faction,
        assets=Assets((_LOAN,) * len(KEPT_ASSETS)),
        house_rules=player.house_rules,
        claims=None if player.claims is None else (),
    )


def _lend_permits(game: GameDraft, player: PlayerDraft, table: Notes) -> None:
    """Allow whatever a card could have allowed for a while, since the paper does not show when it did."""
    agendas = [game.pack.card(note.words[0]) for note in table["council"]]
    parts = parts_of((*player.cards, *game.revealed, *agendas))
    permits = {each.permit for each in parts if isinstance(each, Allow)}
    permits -= {each.change.permit for each in player.changes if isinstance(each.change, Allow)}
    player.lasting += tuple(InForce(Allow(permit), _LENDER) for permit in sorted(permits))
    player.ended |= {permit.value for permit in permits}
    refresh(player)


def _return_permits(player: PlayerDraft) -> None:
    player.lasting = tuple(each for each in player.lasting if each.source is not _LENDER)
    refresh(player)


def _set_councils(game: GameDraft, table: Notes) -> None:
    """Nobody is taken to have voted, since the paper shows only the outcome."""
    board = game.edit_board()
    outcomes = {note.words[0]: Outcome(note.words[1]) for note in table["council"]}
    for note in table["council"]:
        if outcomes[note.words[0]] != note.words[1]:
            raise note.refused("council.outcome", why.two_outcomes())
    nobody = tuple(Ballot(seat, None, 0) for seat in range(len(game.players) + (game.ai is not None)))
    board.councils = tuple(
        evolve(each, ballots=nobody, outcome=outcomes.get(each.agenda.id, each.outcome))
        for each in board.councils
    )
    board.ballots = nobody if board.ballots else ()


def _set_ai(game: GameDraft, table: Notes) -> None:
    ai, note = game.ai, table.one("ai")
    if ai is None:
        if note:
            raise note.refused("setup.mecatol", why.no_ai())
        return
    progress = tuple(map(int, note.words[:3])) if note else ai.progress
    for resource, reached in zip(RESOURCES, progress, strict=True):
        if note and reached > (boxes := len(ai.tracks.track(resource))):
            raise note.refused("ai.tracks", why.past_ai_track(resource, boxes))
    game.edit_board().ai = evolve(ai, progress=progress, objectives=(), mecatol_line=None)


def _ai_strength_after(game: GameDraft, rounds: int) -> int:
    """A guess, as if its tracks had moved evenly."""
    if game.ai is None:
        return 0
    rolls = [isinstance(event, StrategyEvent) for event in game.revealed]
    progress = tuple(reached * sum(rolls[:rounds]) // max(sum(rolls), 1) for reached in game.ai.progress)
    return evolve(game.ai, progress=progress).strength


def _mecatol_lines(game: GameDraft, papers: Sequence[Notes], table: Notes) -> list[int]:
    """Each seat's line, and then the AI's, if it gets there. With none stated, it is the highest free one."""
    stated = [(note, note and note.words[0]) for note in (each.one("mecatol") for each in (*papers, table))]
    stated.append((note := table.one("ai"), note and note.words[3]))
    count = len(game.pack.mecatol)
    for note, word in stated:
        if note and word and not 1 <= int(word) <= count:
            raise note.refused("navigation.mecatol", why.no_such_line(count))
    *own, by_others, by_ai = [int(word) - 1 if word else None for _, word in stated]
    taken = {*own, by_ai, *range(0 if by_others is None else by_others + 1)}
    arrived = [
        any(note.words[0] == player.navigation.layout.mecatol for note in notes["claim-system"])
        for player, notes in zip(game.players, papers, strict=True)
    ]
    arrived.append(game.ai is not None and Goal.MECATOL in game.ai.goals)
    lines = []
    for line, is_there in zip((*own, by_ai), arrived, strict=True):
        if line is None:
            line = min({*range(count)} - taken, default=count - 1)
            taken |= {line} if is_there else set()
        lines.append(line)
    return lines


def _settle_mecatol(game: GameDraft, player: PlayerDraft, notes: Notes, table: Notes) -> None:
    if has_claimed_mecatol(player):
        # Some packs give lines out as a round ends, so a claim in this round's card step has none yet.
        if player.mecatol_line is None and (notes["mecatol"] or not table["roll"]):
            scoring.take_mecatol_line(game, player)
    elif note := notes.one("mecatol"):
        raise note.refused("navigation.mecatol", why.mecatol_not_claimed())


def _finish_races(game: GameDraft, table: Notes, lines: list[int]) -> None:
    board = game.edit_board()
    board.mecatol_line = lines[-1]
    scoring.achieve_ai_goals(game)
    taken = [each.mecatol_line or 0 for each in (*game.players, game.ai) if each]
    board.mecatol_line = min(max([*taken, table.number("mecatol") or 0]), len(game.pack.mecatol) - 1)
    # After a card step, an objective may have been met only just now, and it is checked when the round ends.
    if game.round and not table["roll"]:
        game.show_players()
        scoring.check_objectives(game)


def _meet_objective(game: GameDraft, player: PlayerDraft, note: Note) -> None:
    objective = note.card("objective", game.objectives, "setup.objectives")
    if objective.id in player.objectives:
        raise note.refused("objective.timing", why.objective_twice())
    scoring.meet_objective(game, player, objective, first=note.words[1] != "later")


def _draw_relic(game: GameDraft, player: PlayerDraft, note: Note) -> None:
    draw, relic = Draw(DrawKind.RELIC, player.seat), note.card("relic", game.pack.relics, "setup.relics")
    if relic not in chance.options(game, draw):
        raise note.refused("setup.relics", why.held_twice())
    chance.take(game, draw, relic)


def _draw_other_relics(game: GameDraft, player: PlayerDraft, pick: Callable[[Sequence[Any]], Any]) -> None:
    """Draw the relics that the marks gave and nobody named. Cards gave those that the marks did not."""
    assets.gain(game, player, Asset.RELIC, max(0, -player.relics_due), TABLE)
    draw = Draw(DrawKind.RELIC, player.seat)
    while player.relics_due and (deck := chance.options(game, draw)):
        chance.take(game, draw, pick(deck))
    player.relics_due = 0


def _give(game: GameDraft, player: PlayerDraft, gifts: Sequence[Gift]) -> None:
    for gift in gifts:
        for cause in why_unplayable(game.pack, gift):
            raise SetupError(f"{player.name}: {cause}")
        if getattr(gift, "asset", None) in RESOURCES:
            raise SetupError(f"{player.name}: resources are not kept between steps (strategy.leftovers)")
        abilities.RESOLVERS[type(gift)](game, player, gift, 1, TABLE, abilities.NO_OCCASION)


def _keep_assets(game: GameDraft, player: PlayerDraft, stated: Mapping[Asset, int] | None) -> None:
    """Pay back the loan, which leaves what the marks gave and did not spend."""
    left = {asset: max(0, count - _LOAN) for asset, count in player.assets.items()}
    held = stated or left
    for asset in KEPT_ASSETS:  # Some packs count all that was ever claimed.
        assets.gain(game, player, asset, max(0, held[asset] - left[asset]), TABLE)
    player.assets = Assets(tuple(held[asset] for asset in KEPT_ASSETS))


def _note_faction_icons(game: GameDraft, player: PlayerDraft) -> None:
    """A claimed faction icon has used up the faction's ability, if that works only so often in a game."""
    for fact in game.log or ():
        if isinstance(fact, facts.AssetClaimed) and (fact.seat, fact.asset) == (player.seat, "faction-icon"):
            for held in player.abilities.get(Trigger.FACTION_ICON, ()) * fact.count:
                if held.ability.limit is Limit.GAME and not (held.ability.condition or held.ability.cost):
                    _count_use(game, player, held)


def note_uses(game: GameDraft, player: PlayerDraft, notes: Notes) -> None:
    """Count each `use` against its ability's limit. As in the action, those that are chosen come first."""
    for note in notes["use"]:
        card, number = note.words[0], int(note.words[1] or 1)
        own = [held for each in player.abilities.values() for held in each if held.source.id == card]
        own = [held for held in own if held.ability.limit or held.ability.trigger is Trigger.USE]
        own.sort(key=lambda held: (held.ability.trigger is not Trigger.USE, held.place))
        if not 1 <= number <= len(own):
            raise note.refused("effect.use", why.nothing_to_use())
        if own[number - 1].ability.limit:
            _count_use(game, player, own[number - 1])


def _count_use(game: GameDraft, player: PlayerDraft, held: HeldAbility) -> None:
    times = min(abilities.times_used(game, player, held) + 1, held.ability.times)
    abilities.note_uses(player, Use(held.source.id, held.place, game.round, times))
