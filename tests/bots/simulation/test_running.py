import cProfile
import multiprocessing
import os
import pickle
import statistics
import subprocess
import sys
import threading
import types
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import pytest

import twinscribe as ts
from tests.bots.simulation.players import (
    SMALL,
    Dicer,
    Faulty,
    First,
    failing,
    moves,
    process,
    raising_once,
    unlucky,
)
from twinscribe.bots import BotError, GameResult, RandomBot, simulate
from twinscribe.bots.simulation import playing, watching, workers


def run(bots, games=6, **options):
    rows = []
    return simulate(bots, games, **{"pack": SMALL, "workers": 1, "on_game": rows.append, **options}), rows


@pytest.fixture(scope="module")
def spawned():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        yield executor


class Inline(Executor):
    """Plays a batch as soon as it is sent, and counts the games."""

    sent = 0

    def submit(self, function, /, *arguments):
        self.sent += len(arguments[-1])
        future = Future()
        future.set_result(function(*arguments))
        return future


def test_results_depend_on_no_executor_and_no_batching(spawned, monkeypatch):
    bots = [Dicer, Dicer(5), RandomBot]
    alone = run(bots, 14)
    assert run(bots, 14, workers=2) == alone
    assert run(bots, 14, executor=spawned) == alone
    with ThreadPoolExecutor(3) as threads:
        assert run(bots, 14, executor=threads, workers=3) == alone
    monkeypatch.setattr(workers, "_LARGEST_BATCH", 1)
    assert run(bots, 14, executor=Inline()) == alone
    assert run(bots, 14, seed=1) != alone


def test_the_summary_is_that_of_the_rows():
    summary, rows = run({"a": Dicer, "b": First}, 12)
    assert [row.game for row in rows] == list(range(12))
    assert len({row.seed for row in rows}) == summary.games == 12
    for bot in summary.bots:
        own = [seat for row in rows for seat in row.seats if seat.bot == bot.name]
        totals = [seat.total for seat in own]
        assert bot.wins == sum(seat.won for seat in own)
        assert bot.win_rate.value == bot.wins / 12
        assert bot.score.value == pytest.approx(statistics.mean(totals))
        assert bot.score.high - bot.score.value == pytest.approx(
            2.201 * statistics.stdev(totals) / 12**0.5, rel=1e-3
        )
        assert f"{bot.name}: wins {bot.wins / 12:.1%} (" in str(summary)


def test_a_row_is_the_game_that_its_seed_gives():
    _, (row,) = run([First], 1, difficulty="easy")
    state = ts.new_game(1, seed=row.seed, pack=SMALL, difficulty="easy")
    while not state.is_over:
        state = ts.reduce(state, ts.legal_actions(state, 0)[0])
    (place,), (seat,) = ts.standings(state), row.seats
    assert (seat.faction, seat.total, seat.won) == (state.players[0].faction.id, place.total, place.is_winner)
    assert {kind: getattr(seat, kind) for kind in ts.SheetKind} == place.subtotals


def test_bots_take_turns_in_each_seat_unless_told_not_to():
    bots = [First, First, partial(Dicer)]
    assert [row.seats[0].bot for row in run(bots, 4)[1]] == ["First", "First 2", "Dicer", "First"]
    assert {row.seats[2].bot for row in run(bots, 3, rotate=False)[1]} == {"Dicer"}


def test_every_seat_of_every_game_gets_a_seed_of_its_own():
    seeds = []
    _, rows = run([lambda seed: seeds.append(seed) or First()] * 2, 3)
    assert len({*seeds, *(row.seed for row in rows)}) == 9


def test_the_callers_bot_is_never_played():
    bot = Dicer(1)
    run([bot, bot], 2)
    assert bot.random.getstate() == Dicer(1).random.getstate()


def test_work_in_flight_is_bounded(monkeypatch):
    monkeypatch.setattr(workers, "_LARGEST_BATCH", 2)
    executor = Inline()

    def stop(row):
        assert executor.sent - row.game <= 6
        if row.game == 12:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run([First], 10**12, executor=executor, on_game=stop)


def test_a_bot_that_cannot_be_sent_plays_here_with_a_warning():
    with pytest.warns(RuntimeWarning, match="one core"):
        played = run({"a": lambda seed: Dicer(seed)}, 2, workers=2)
    assert played == run({"a": Dicer}, 2)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("raise", "raised Awkward: no idea"),
        ("exit", "raised SystemExit: 3"),
        ("illegal", "played the illegal action 'vote pass 1'"),
        ("other-seat", "played 'done' for seat 2"),
        ("table", "not a player's action"),
        ("nothing", "returned None"),
    ],
)
def test_a_failing_bot_is_reported_from_another_process(spawned, fault, words):
    with pytest.raises(BotError, match=words) as caught:
        run([First, Faulty(fault), First], executor=spawned)
    error = caught.value
    assert (error.bot, error.seat) == ("Faulty", 1)
    assert f"seed {error.seed}" in str(error)
    assert error.record.seed == error.seed
    state = error.record.state
    assert (state.round, state.step, state.to_act) == (2, "card", (1, 2))
    assert ("in choose" in error.traceback) == (fault in ("raise", "exit"))
    assert spawned.submit(abs, -1).result() == 1


def test_the_first_failure_is_the_one_reported_and_the_games_before_it_are_kept():
    found = []
    for options in ({}, {"workers": 2}, {"executor": Inline()}):
        rows = []
        with pytest.raises(BotError) as caught:
            run([unlucky], 100, seed=3, on_game=rows.append, **options)
        assert caught.value.bot_seed % 8 == 0
        found.append((rows, caught.value.seed))
    assert len(found[0][0]) > 3
    assert found[0] == found[1] == found[2]


@pytest.mark.parametrize(
    ("factory", "words"), [(lambda seed: 1 / 0, "could not be made: ZeroDivision"), (str, "has no choose")]
)
def test_a_factory_that_makes_no_bot_is_reported(factory, words):
    with pytest.raises(BotError, match=words):
        run([factory])


def test_a_worker_that_dies_gets_a_clear_error():
    with pytest.raises(ts.TwinscribeError, match="A worker process died"):
        run([Faulty("die")], workers=2)


@pytest.mark.parametrize(
    ("bots", "options", "error", "words"),
    [
        ([], {}, ts.SetupError, "1 to 8 players"),
        ([First] * 4, {}, ts.SetupError, "at most 3"),
        (First(), {}, TypeError, "a list of bots"),
        (["greedy"], {}, TypeError, "choose"),
        ([lambda seed, depth: None], {}, TypeError, "must take a seed"),
        ({"a\nb": First}, {}, ts.SetupError, "line breaks"),
        ([First], {"games": 0}, ts.SetupError, "at least one game"),
        ([First], {"games": 2.5}, TypeError, "whole number"),
        ([First], {"workers": 0}, ts.SetupError, "at least one worker"),
        ([First], {"seed": None}, TypeError, "seed"),
        ([First], {"collect": 4}, TypeError, "function of a Record"),
        ([First], {"time_limit": 0}, ts.SetupError, "above 0"),
        ([First], {"time_limit": "1"}, TypeError, "seconds"),
        ([First], {"executor": 4}, TypeError, "Executor"),
        ([First], {"difficulty": "hardest"}, ts.SetupError, "hard"),
    ],
)
def test_wrong_arguments_are_named(bots, options, error, words):
    with pytest.raises(error, match=words):
        run(bots, **options)


def test_a_bar_is_drawn_when_asked_for(capsys):
    run([First], 2)
    assert capsys.readouterr().err == ""
    run([First], 2, progress=True)
    assert capsys.readouterr().err.count("2/2")


def test_importing_the_bots_and_commands_loads_nothing_heavy():
    heavy = {"numpy", "pettingzoo", "gymnasium", "matplotlib", "distributed", "multiprocessing"}
    code = "import sys, twinscribe, twinscribe.bots, twinscribe.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "twinscribe.bots" in loaded.split()
    assert heavy.isdisjoint(loaded.split())


def test_collect_gets_the_whole_record_in_the_worker():
    records = []
    _, (row,) = run([Dicer, First], 1, collect=records.append)
    (record,) = records
    assert (record.seed, record.state.is_over, row.extra) == (row.seed, True, None)
    assert os.getpid() not in {row.extra for row in run([First], 2, workers=2, collect=process)[1]}
    _, (kept,) = run([Dicer, First], 1, collect=moves)
    assert kept.extra["moves"] == len(record.actions)
    assert {kept} == {pickle.loads(pickle.dumps(kept))}


def test_a_result_pickled_by_the_first_release_opens():
    stored = (
        b"ccopyreg\n__newobj__\n(ctwinscribe.bots.simulation.results\nGameResult\ntR"
        b"(dVgame\nI3\nsVseed\nI7\nsVseats\n(tsb."
    )
    assert pickle.loads(stored) == GameResult(3, 7, (), None)


def test_a_collect_that_fails_is_reported_with_its_game(spawned):
    with pytest.raises(ts.TwinscribeError, match=r"collect raised Awkward: no data \(game 0, seed") as caught:
        run([First], executor=spawned, collect=failing)
    assert "in failing" in caught.value.__notes__[0]
    for data in ({1, 2}, float("nan")):
        with pytest.raises(ts.BadValue, match="must return JSON data"):
            run([First], collect=lambda record, data=data: data)


class Slow(First):
    """Its game takes longer than the limit, though no decision does."""

    def choose(self, view):
        watching.time.now += 0.9
        threading.Event().wait(0.001)
        return super().choose(view)


def test_the_time_limit_is_for_each_decision(monkeypatch):
    clock = types.SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(watching, "time", clock)
    monkeypatch.setattr(playing, "time", clock)
    assert run({"a": Slow}, 1, time_limit=0.901) == run({"a": First}, 1)
    assert clock.now > 10


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "where"), [("loop", "here"), ("loop", "thread"), ("sleep", "pool")])
def test_a_bot_past_the_time_limit_is_named_and_stopped(fault, where):
    before = set(threading.enumerate())
    with ThreadPoolExecutor(1) as thread:
        options = {"here": {}, "thread": {"executor": thread}, "pool": {"workers": 2}}[where]
        with pytest.raises(BotError, match="did not answer within 1 s") as caught:
            run([First, Faulty(fault)], 1, time_limit=1, **options)
    error = caught.value
    assert (error.bot, error.seat, error.record.state.round) == ("Faulty", 1, 2)
    assert f"seed {error.seed}" in str(error)
    assert "in choose" in error.traceback
    for left in set(threading.enumerate()) - before:
        left.join(60)
        assert not left.is_alive()


def test_under_a_profiler_the_time_limit_does_not_wait_for_a_sleeping_bot():
    alarm, sleepers = threading.Event(), []

    class Sleeper:
        def choose(self, view):
            sleepers.append(self)
            try:
                alarm.wait(30)
            finally:
                sleepers.remove(self)

    with cProfile.Profile(), pytest.raises(BotError, match="did not answer within 1 s"):
        run([Sleeper], 1, time_limit=1)
    is_asleep = bool(sleepers)
    alarm.set()
    assert is_asleep


@pytest.mark.slow
def test_a_bot_stuck_in_compiled_code_is_named_too(monkeypatch):
    monkeypatch.setattr(workers, "_GRACE_SECONDS", 0.5)
    with pytest.raises(
        ts.TwinscribeError, match=r"limit is 1 s, and Faulty in seat 0 .* \(seed \d+, round 2"
    ):
        run([Faulty("compiled")], 1, workers=2, time_limit=1)


@pytest.mark.slow
def test_a_failure_does_not_wait_for_a_bot_that_hangs_in_another_game():
    first_seed = []
    run([lambda seed: first_seed.append(seed) or First()], 1)
    with pytest.raises(BotError, match="no idea"):
        run([partial(raising_once, *first_seed)], 20, workers=2)
