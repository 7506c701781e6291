"""Runs from a state or with a chosen setup, and the difference between two of them."""

import json
import statistics

import pytest

import twinscribe as ts
from tests.bots.simulation.players import SMALL
from twinscribe.bots import BotError, RandomBot, compare, simulate
from twinscribe.cli import main

LATE = ts.position(["Ada", "Bo"], before="supplies-4", sheets="shared")
AHEAD = ts.reduce(LATE, ts.Grant(0, ts.Score("industry", 5)))
BOTS = {"one": RandomBot, "other": RandomBot}
SIDES = [SMALL.layouts(kind)[0] for kind in ts.SheetKind]
OPTIONS = [
    {"factions": SMALL.factions[:1]},
    {"factions": SMALL.factions[1:2]},
    {"layouts": [SIDES]},
    {"objectives": SMALL.objectives[:1]},
    {"agendas": SMALL.agendas[:1]},
    {"target": 0},
    {"start": ts.new_game(1, pack=SMALL, seed=1)},
    {"start": ts.new_game(1, pack=SMALL, seed=2)},
]


def rows(bots=BOTS, games=2, **options):
    found = []
    simulate(bots, games, on_game=found.append, **{"workers": 1, **options})
    return found


def chance(record):
    return [str(fact) for fact in record.facts(None) if isinstance(fact, ts.EventRevealed | ts.DiceRolled)]


def test_each_game_goes_on_from_the_start_with_its_own_seed():
    first, second = rows(start=LATE, collect=chance)
    assert first.extra != second.extra
    assert first.extra[0].startswith("Round 16")
    assert [[seat.bot for seat in row.seats] for row in (first, second)] == [
        ["one", "other"],
        ["other", "one"],
    ]


def test_two_runs_on_one_seed_meet_the_same_cards_and_dice():
    for one, other in (
        ({"start": LATE}, {"start": ts.reduce(LATE, ts.Grant(0, ts.Gain("trade-good", 3)))}),
        ({"factions": ["iron-brood", "salt-ledger"]}, {"factions": ["many-eyed", "salt-ledger"]}),
    ):
        first, second = rows(collect=chance, **one), rows(collect=chance, **other)
        assert [row.extra for row in first] == [row.extra for row in second]
        assert [row.seats for row in first] != [row.seats for row in second]


def test_the_options_of_new_game_reach_every_game():
    options = {
        "factions": ("iron-brood",),
        "objectives": ("gatekeeper",),
        "agendas": ("lane-tolls",),
        "target": 0,
    }
    [row] = rows([RandomBot], 1, collect=lambda record: [record.setup[name] for name in options], **options)
    assert row.extra == json.loads(json.dumps(list(options.values())))
    assert rows(games=1, speaker=1, collect=lambda record: record.state.speaker)[0].extra == 1


def test_each_option_has_its_own_fingerprint_and_resumes(tmp_path):
    runs = set()
    for number, options in enumerate([{}, *OPTIONS]):
        out = tmp_path / f"{number}.jsonl"
        rows([RandomBot], 1, pack=SMALL, out=out, **options)
        assert rows([RandomBot], pack=SMALL, out=out, **options) == rows([RandomBot], pack=SMALL, **options)
        runs.add(json.loads(out.read_text().splitlines()[0])["run"])
    assert len(runs) == 1 + len(OPTIONS)
    with pytest.raises(ts.DecodeError, match="not written with these settings"):
        rows([RandomBot], pack=SMALL, out=out)


def test_a_run_with_no_new_option_keeps_its_fingerprint(tmp_path):
    rows([RandomBot], 1, out=tmp_path / "games.jsonl", objectives=[], speaker=0)
    assert json.loads((tmp_path / "games.jsonl").read_text())["run"] == "r775df4132b933362"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sheets": "shared"}, "leave out `sheets`"),
        ({"pack": SMALL}, "leave out `pack`"),
        ({"bots": [RandomBot]}, "so 2"),
    ],
)
def test_a_start_takes_no_other_setup(options, message):
    with pytest.raises(ts.SetupError, match=message):
        rows(start=LATE, **options)


def test_a_bot_that_fails_leaves_the_record_from_the_start():
    class Hasty:
        def choose(self, view):
            return ts.Done(view.seat)

    with pytest.raises(BotError) as raised:
        rows([Hasty, Hasty], start=LATE)
    assert raised.value.record == ts.Record.from_state(LATE, seed=raised.value.seed)


def test_a_head_start_is_measured_exactly_because_the_games_are_paired():
    gap = compare(BOTS, 3, first={"start": AHEAD}, second={"start": LATE}, workers=1)
    assert (gap.low, gap.value, gap.high) == (5, 5, 5)


def test_the_interval_is_students_on_the_differences():
    first, second = OPTIONS[:2]
    totals = [
        [row.seats[0].total for row in rows([RandomBot], 4, pack=SMALL, **own)] for own in (first, second)
    ]
    gaps = [one - other for one, other in zip(*totals, strict=True)]
    gap = compare([RandomBot], 4, first=first, second=second, pack=SMALL, workers=1)
    assert gap.value == statistics.mean(gaps)
    assert gap.high - gap.value == pytest.approx(3.182446 * statistics.stdev(gaps) / 2) != 0


@pytest.mark.parametrize("options", [{"first": {"seed": 1}}, {"seat": 2}, {"out": "games.csv"}])
def test_a_comparison_that_would_not_be_paired_is_refused(options):
    with pytest.raises(ts.BadValue):
        compare(BOTS, **{"first": {}, "second": {}, **options})


@pytest.mark.slow
def test_workers_play_the_same_games_from_a_start():
    assert rows(start=LATE, games=4, workers=2) == rows(start=LATE, games=4)


@pytest.mark.parametrize("saved", [LATE, ts.Record.from_state(LATE)], ids=["state", "record"])
def test_the_command_starts_from_a_save(saved, tmp_path):
    (tmp_path / "save.json").write_text(ts.to_json(saved))
    command = [
        "simulate",
        "--bots",
        "random",
        "--games",
        "1",
        "--workers",
        "1",
        "--out",
        str(tmp_path / "a.jsonl"),
    ]
    assert main([*command, "--start", str(tmp_path / "save.json")]) == 0
    [row] = rows({"random": RandomBot, "random 2": RandomBot}, 1, start=LATE)
    assert [seat["total"] for seat in json.loads((tmp_path / "a.jsonl").read_text())["seats"]] == [
        seat.total for seat in row.seats
    ]
