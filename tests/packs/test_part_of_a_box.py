"""A pack may hold any number of sides and cards. Only a game that cannot be dealt is refused."""

import io
import pickle
import re
from itertools import product

import pytest
from hypothesis import given, settings

import twinscribe as ts
from examples import companion, terminal_game
from tests.packs.writing import extended, extension
from twinscribe import bots, testing
from twinscribe.cli import main
from twinscribe.reference.examples import played
from twinscribe.reference.staging import NoExample

# Two unique Navigation sides and five factions, of which one is played by hand.
PART = """
max-players = 8
remove = "drifters homesteaders peddlers marshals"
faction.orators.by-hand = "Orate."
navigation.a.like = "the-narrows"
navigation.b.like = "the-narrows"
"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return extension(tmp_path_factory.mktemp("part"), PART)


@pytest.fixture(scope="module")
def pack(path):
    return ts.load_pack(path)


@pytest.mark.parametrize(
    ("sheets", "named", "chance"), list(product(["unique", "shared"], [0, 1], ["seeded", "manual"]))
)
def test_exactly_the_games_that_can_be_dealt_start(pack, sheets, named, chance):
    factions = [card for card in pack.factions if chance == "manual" or not card.by_hand]
    most = min(len(factions) if named else 1, 2 if sheets == "unique" else 8)
    options = {"pack": pack, "sheets": sheets, "chance": chance}
    state = ts.new_game(most, factions=factions[:most] if named else None, **options)
    while not state.round:
        seats = state.to_act
        state = ts.reduce(
            state, ts.default_action(state, seats[0]) if seats else ts.chance_outcomes(state)[0][0]
        )
    ts.check_invariants(state)
    with pytest.raises(ts.SetupError):
        ts.new_game(most + 1, factions=factions[: most + 1] if named else None, **options)


def test_a_refusal_says_what_is_missing_and_which_options_would_work(pack):
    with pytest.raises(ts.SetupError) as refusal:
        ts.new_game(3, pack=pack)
    assert str(refusal.value) == (
        "For 3 players, the pack mine needs 1 more unique Navigation side (setup.sheets) and 5 more factions "
        '(setup.factions). It can be played with the shared sides (sheets="shared") and a faction named for '
        'each seat (such as factions=["diggers", "gamblers", "hermits"]), or with at most 1 player'
    )


@pytest.mark.parametrize("players", range(2, 9))
def test_every_way_that_a_refusal_offers_starts_a_game(pack, players):
    with pytest.raises(ts.CannotDeal) as refusal:
        ts.new_game(players, pack=pack)
    ways = pickle.loads(pickle.dumps(refusal.value)).ways
    seated = [len(ts.new_game(**{"players": players, **way}, pack=pack).players) for way in ways]
    assert max(seated) == min(players, 5)


def test_a_refusal_offers_fewer_players_with_an_option_if_neither_is_enough(tmp_path):
    two = extended(tmp_path, "remove = 'drifters homesteaders peddlers marshals tinkers diggers orators'")
    with pytest.raises(ts.CannotDeal, match="played with at most 2 players and a faction named for each"):
        ts.new_game(3, pack=two, sheets="shared")


@pytest.mark.parametrize("command", [["demo"], ["simulate", "--games", "1", "--bots", "random"]])
def test_a_command_names_its_own_options_and_they_work(path, capsys, command):
    command = [*command, "--pack", str(path), "--players", "3"]
    assert main(command) == 1
    offered = " ".join(re.findall(r"(--.*?)\)", capsys.readouterr().err))
    assert offered.startswith("--sheets shared --factions ")
    assert main([*command, *offered.split()]) == 0


@pytest.mark.parametrize("options", [["--players", "5"], ["--factions", "orators"]])
def test_a_command_offers_no_option_that_it_lacks(path, capsys, options):
    assert main(["demo", "--pack", str(path), *options]) == 1
    assert "chance" not in capsys.readouterr().err


def test_a_bot_plays_a_pack_with_too_few_factions_for_a_hand(tmp_path):
    lone = 'faction.lone.abilities = { on = "faction-icon", effects = { gain = "vote" } }'
    pack = extended(tmp_path, f"remove = 'faction.*'\n{lone}")
    state = bots.play_out(ts.new_game(1, pack=pack, factions=["lone"], seed=1), [bots.GreedyBot()])
    assert state.is_over


def test_the_terminal_game_names_its_own_options_and_they_work(path, tmp_path, monkeypatch):
    command = ["game", "--pack", str(path), "--save", str(tmp_path / "game.json"), "--bots", "random"]
    monkeypatch.setattr("sys.stdin", io.StringIO())
    monkeypatch.setattr("sys.argv", command)
    with pytest.raises(SystemExit, match="such as --factions diggers gamblers"):
        terminal_game.main()
    command += ["--factions", "diggers", "gamblers"]
    terminal_game.main()
    record = ts.from_json((tmp_path / "game.json").read_bytes(), ts.Record, pack=ts.load_pack(path))
    assert [player.faction.id for player in record.state.players] == ["diggers", "gamblers"]


def test_the_companion_needs_one_faction_for_each_player(pack):
    assert len(companion.seated(list("abcde"), pack).players) == 5
    with pytest.raises(ts.SetupError, match="Each player needs a faction, and the pack mine has 5"):
        companion.seated(list("abcdef"), pack)


def test_the_reference_leaves_out_an_example_that_cannot_be_dealt(pack):
    with pytest.raises(NoExample, match="too few cards"):
        played("setup.faction-secrecy", pack)


def test_sides_that_are_named_need_not_be_enough_to_deal(pack):
    shared = [pack.layouts(kind)[0] for kind in ts.SheetKind]
    layouts = [["a", *shared[1:]], shared, shared]
    game = ts.new_game(3, pack=pack, layouts=layouts, factions=["tinkers", "diggers", "hermits"], seed=1)
    assert bots.play_out(game, [bots.GreedyBot(1)] * 3).is_over


def test_a_game_that_was_dealt_can_be_simulated(pack):
    game = ts.new_game(2, pack=pack, sheets="shared", factions=["tinkers", "diggers"], seed=1)
    results = []
    bots.simulate([bots.RandomBot] * 2, 1, start=game, workers=1, on_game=results.append)
    assert len(results) == 1


@pytest.mark.parametrize("chance", ["seeded", "manual"])
@pytest.mark.parametrize(
    ("removed", "lack"),
    [
        ("garrison", "an objective for Warfare"),
        ("agenda.*", "an agenda for stage 2"),
        ("faction.*", "3 more factions"),
    ],
)
def test_a_pack_that_can_deal_nothing_yet_loads_and_says_why(tmp_path, capsys, removed, lack, chance):
    with pytest.raises(ts.SetupError, match=f"needs {lack} \\(setup.\\w+\\)$"):
        ts.new_game(1, pack=extended(tmp_path, f"remove = '{removed}'"), chance=chance)
    assert main(["pack", "check", str(tmp_path / "mine.toml")]) == 0
    assert f"dealt factions: none. A game for 1 needs {lack}" in capsys.readouterr().out


def test_check_lists_the_games_that_it_can_deal(path, capsys):
    assert main(["pack", "check", str(path)]) == 0
    assert [line.partition(". ")[0] for line in capsys.readouterr().out.splitlines() if line[0] == " "] == [
        "  shared sides, dealt factions: up to 1 player",
        "  shared sides, named factions: up to 4 players (5 on manual chance)",
        "  unique sides, dealt factions: up to 1 player",
        "  unique sides, named factions: up to 2 players",
    ]


def test_the_strategies_draw_only_games_that_it_can_deal(pack):
    @settings(max_examples=15)
    @given(testing.games(pack=pack))
    def starts(state):
        ts.check_invariants(state)

    starts()


def test_an_encoding_needs_no_more_than_its_games_do(pack):
    rl = pytest.importorskip("twinscribe.rl")
    game = ts.new_game(3, pack=pack, sheets="shared", factions=["tinkers", "diggers", "hermits"], seed=1)
    assert rl.Encoding(3, pack).observation(ts.view(game, 0)).any()


def test_a_closed_wormhole_names_the_packs_own_technology(pack):
    state = ts.position(1, pack=pack, factions=["tinkers"], before="cargo-run", sheets="shared")
    state = ts.reduce(ts.reduce(state, ts.RevealEvent("cargo-run")), ts.ChooseSheet(0, "navigation"))
    state = ts.reduce(state, ts.Explore(0, "a5", "material"))
    with pytest.raises(ts.IllegalAction, match="The wormhole to Outpost needs Rift Keel"):
        ts.reduce(state, ts.Explore(0, "outpost", "material"))
