"""States, views and records, to documents and back. Only a state that play could reach is read."""

from collections import Counter
from typing import Any

from attrs import evolve

from twinscribe.base.errors import BrokenInvariant
from twinscribe.base.vocabulary import Step
from twinscribe.content.cards import Agenda, Objective
from twinscribe.content.pack import Pack
from twinscribe.engine.events.factions import HAND_SIZE
from twinscribe.engine.setup import (
    Setup,
    Start,
    ai_tracks,
    checked,
    checked_seed,
    checked_start,
    checked_target,
)
from twinscribe.game.invariants import check_invariants, game, sheets
from twinscribe.game.record import Record, parts_to_save, replayed
from twinscribe.game.views import View, has_finished, sample_state, view
from twinscribe.saves import documents as doc
from twinscribe.saves.documents import same_fields
from twinscribe.saves.players import by_id, ids, read_player, write_player
from twinscribe.saves.shapes import Seed
from twinscribe.saves.text import Fault, at, each_known, known
from twinscribe.state.board import Ai, Board, Council
from twinscribe.state.game import GameState, known_seat
from twinscribe.state.player import Player


def write_seed(seed: int | None) -> Seed | None:
    return None if seed is None else Seed(str(seed))


def read_seed(seed: Seed | None) -> int | None:
    with at("seed"):
        return None if seed is None else checked_seed(int(seed))


def write_state(state: GameState) -> doc.State:
    hands, seed = tuple(map(ids, state.hands)), write_seed(state.seed)
    return doc.State(**_write_situation(state), hands=hands, seed=seed, stacked=ids(state.stacked))


def read_state(saved: doc.State, pack: Pack) -> GameState:
    players, opened = _read_players(saved, pack)
    factions = by_id(pack.factions)
    hands = tuple(
        each_known(factions, "faction", hand, "hands", seat) for seat, hand in enumerate(saved.hands)
    )
    board, to_act = _read_board(saved, pack), tuple(sorted(saved.to_act))
    cards: dict[str, Objective | Agenda] = {**by_id(pack.objectives), **by_id(pack.agendas)}
    stacked = each_known(cards, "objective or agenda", saved.stacked, "stacked")
    return _possible(GameState(players, to_act, board, opened, hands, read_seed(saved.seed), stacked))


def write_view(seen: View) -> doc.View:
    return doc.View(
        **_write_situation(seen), seat=seen.seat, hand=ids(seen.hand), legal_actions=seen.legal_actions
    )


def read_view(saved: doc.View, pack: Pack) -> View:
    """Check a view by making up a state that fits it, and checking that state and the seat's view of it."""
    players, opened = _read_players(saved, pack)
    with at("seat"):
        seat = None if saved.seat is None else known_seat(saved.seat, len(players))
    for place, player in enumerate(saved.as_step_opened):
        if player.seat != seat:
            raise Fault("A view shows the other players only as the step opened", "as_step_opened", place)
    if len(saved.hand) > HAND_SIZE:
        raise Fault(f"A hand has at most {HAND_SIZE} factions", "hand")
    hand = each_known(by_id(pack.factions), "faction", saved.hand, "hand")
    seen = View(players, tuple(sorted(saved.to_act)), _read_board(saved, pack), seat, hand, (), opened)
    if not seen.to_act and seat is not None and seen.step not in (Step.TABLE, Step.OVER):
        return _previewed(seen, seat)
    # A sample plays the moves of those who have finished, which is only safe once the rest is known to hold.
    finished = (p.seat for p in players if p.seat != seat and has_finished(seen, p))
    _possible(sample_state(evolve(seen, to_act=tuple(sorted((*seen.to_act, *finished)))), 0, chance="manual"))
    found = view(_possible(sample_state(seen, 0, chance="manual")), seat)
    if found.hand != hand:
        raise Fault("Only a seat has a hand, and only until the draft closes", "hand")
    if Counter(found.legal_actions) != Counter(saved.legal_actions):
        raise Fault("These are not the actions that the seat has", "legal_actions")
    return found


def _previewed(seen: View, seat: int) -> View:
    """Check a preview of the step's last move. No state is like it, so check those before and after it."""
    before = evolve(seen, players=seen.opened, to_act=(seat,))
    finished = (p.seat for p in seen.players if has_finished(before, p))
    _possible(sample_state(evolve(before, to_act=tuple(sorted((seat, *finished)))), 0, chance="manual"))
    for _, reason in sheets.faults(seen.me):
        raise Fault(f"No game can reach this: {reason}", "players", seat)
    _possible(sample_state(seen, 0, chance="manual"))
    return seen


def _possible(state: GameState) -> GameState:
    try:
        check_invariants(state)
    except BrokenInvariant as broken:
        raise Fault(f"No game can reach this. It breaks {broken}", *_place(state)) from None
    return state


def _place(state: GameState) -> tuple[str | int, ...]:
    """The path to the first player whose sheets or holdings break an invariant, if there is one."""
    if not any(game.seating(state)):
        for player in state.players:
            if any(sheets.faults(player)):
                return "players", player.seat
    return ()


def _write_situation(now: GameState | View) -> dict[str, Any]:
    board, ai = now.board, now.ai
    pairs = zip(now.opened, now.players, strict=True)
    changed = (before for before, after in pairs if before is not after and before != after)
    return same_fields(
        board,
        doc.Situation,
        to_act=frozenset(now.to_act),
        next=board.phase,
        draws_due=board.draws,
        rolling=board.faces,
        agenda=board.agenda.id if board.agenda else None,
        councils=tuple(doc.Council(each.agenda.id, each.ballots, each.outcome) for each in board.councils),
        objectives=ids(board.objectives),
        ai=ai and _write_ai(ai, now.pack),
        players=tuple(map(write_player, now.players)),
        as_step_opened=tuple(map(write_player, changed)),
    )


def _write_ai(ai: Ai, pack: Pack) -> doc.Ai:
    material, influence, research = ai.progress
    difficulty = ai.tracks.difficulty
    target = None if ai.tracks == pack.ai_tracks(difficulty) else ai.tracks.target
    return doc.Ai(difficulty, (material, influence, research), ai.objectives, ai.mecatol_line, target)


def _read_players(saved: doc.Situation, pack: Pack) -> tuple[tuple[Player, ...], tuple[Player, ...]]:
    """The players as they are, and as the step opened."""
    if not 1 <= len(saved.players) <= pack.max_players:
        raise Fault(f"Expected 1 to {pack.max_players} players, not {len(saved.players)}", "players")
    players: list[Player] = []
    for seat, player in enumerate(saved.players):
        with at("players", seat):
            if player.seat != seat:
                raise Fault(f"Expected seat {seat} at this place in the list, not {player.seat}", "seat")
            players.append(read_player(player, pack))
    opened: dict[int, Player] = {}
    for place, player in enumerate(saved.as_step_opened):
        with at("as_step_opened", place):
            if known_seat(player.seat, len(players)) in opened:
                raise Fault(f"Seat {player.seat} is listed twice")
            opened[player.seat] = read_player(player, pack)
    return tuple(players), tuple(opened.get(player.seat, player) for player in players)


def _read_board(saved: doc.Situation, pack: Pack) -> Board:
    agendas, ai = by_id(pack.agendas), None
    if saved.ai:
        with at("ai"):
            tracks = ai_tracks(pack, saved.ai.difficulty, checked_target(saved.ai.target, len(saved.players)))
        ai = Ai(len(saved.players), tracks, saved.ai.progress, saved.ai.objectives, saved.ai.mecatol_line)
    events = each_known(by_id(pack.events), "event", saved.revealed, "revealed")
    fields = same_fields(
        saved,
        Board,
        pack=pack,
        ai=ai,
        phase=saved.next,
        draws=saved.draws_due,
        event=events[-1] if events else None,
        faces=saved.rolling,
        agenda=None if saved.agenda is None else known(agendas, "agenda", saved.agenda, "agenda"),
        councils=tuple(
            Council(
                known(agendas, "agenda", each.agenda, "councils", place, "agenda"), each.ballots, each.outcome
            )
            for place, each in enumerate(saved.councils)
        ),
        objectives=each_known(by_id(pack.objectives), "objective", saved.objectives, "objectives"),
    )
    return Board(**fields)


def write_record(record: Record) -> doc.Record:
    setup, resumed = parts_to_save(record)
    return doc.Record(
        _write_setup(setup) if isinstance(setup, Setup) else None,
        record.actions,
        doc.Resumed(resumed[0], write_state(resumed[1])) if resumed else None,
        write_state(record.state),
        doc.Start(write_state(setup.state), write_seed(setup.seed)) if isinstance(setup, Start) else None,
    )


def _write_setup(setup: Setup) -> doc.Setup:
    options = setup.arguments()
    options["seed"] = write_seed(setup.seed)
    del options["pack"], options["chance"]  # The save's header names the pack, and the seed tells the chance.
    return doc.Setup(**options)


def read_record(saved: doc.Record, pack: Pack) -> Record:
    setup: Setup | Start
    if saved.setup and not saved.start:
        with at("setup"):
            setup = _read_setup(saved.setup, pack)
    elif saved.start and not saved.setup:
        with at("start"):
            setup = _read_start(saved.start, pack)
    else:
        raise Fault("A record has either a setup or a start", "setup")
    for place, action in enumerate(saved.actions):
        with at("actions", place, "seat"):
            known_seat(getattr(action, "seat", 0), len(setup.names))
    with at("state"):
        last = _of_this_game(read_state(saved.state, pack), setup)
    resumed = None
    if saved.resumed:
        if not 0 <= (after := saved.resumed.after) <= len(saved.actions):
            raise Fault(f"Expected 0 to {len(saved.actions)} actions, not {after}", "resumed", "after")
        with at("resumed", "state"):
            resumed = after, _of_this_game(read_state(saved.resumed.state, pack), setup)
    with at("actions"):
        return replayed(setup, saved.actions, resumed, last, bounded=True)


def _read_setup(saved: doc.Setup, pack: Pack) -> Setup:
    chance = "manual" if saved.seed is None else "seeded"
    options = same_fields(saved, Setup, seed=read_seed(saved.seed), pack=pack, chance=chance)
    return checked(saved.players, **options)


def _read_start(saved: doc.Start, pack: Pack) -> Start:
    with at("state"):
        state = read_state(saved.state, pack)
    return checked_start(state, read_seed(saved.seed))


def _of_this_game(state: GameState, setup: Setup | Start) -> GameState:
    """Refuse a state that does not match how the record began. A corrected rule could not explain that."""
    agrees = {
        "players": setup.names == tuple(player.name for player in state.players),
        "seed": setup.seed == state.seed,
    }
    if isinstance(setup, Setup):
        agrees |= _fits_setup(state, setup)
    else:
        agrees["state"] = setup.state.revealed == state.revealed[: setup.state.round]
    for key, agreed in agrees.items():
        if not agreed:
            where = f"setup.{key}" if isinstance(setup, Setup) else "start"
            raise Fault(f"This is a state of another game: it does not fit $.{where}")
    return state


def _fits_setup(state: GameState, setup: Setup) -> dict[str, bool]:
    players = state.players
    sides = tuple(tuple(sheet.layout for sheet in player.sheets) for player in players)
    return {
        "speaker": setup.speaker == state.speaker,
        "difficulty": state.ai is None or setup.difficulty is state.ai.tracks.difficulty,
        "factions": setup.factions in (None, tuple(player.faction for player in players)),
        "layouts": setup.layouts in (None, sides),
        "objectives": all(card in (*state.objectives, *state.stacked) for card in setup.objectives),
        "target": setup.target in (None, state.solo_target),
    }
