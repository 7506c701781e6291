"""The terminal game, by typed lines."""

import os
import subprocess
import sys

import pytest

import twinscribe as ts
from examples import terminal_game
from tests.examples.terminal import (
    PACK_OPTIONS,
    SMALL,
    assert_shows_the_final_score,
    complaints,
    saved,
    unwrapped,
)
from tests.examples.web_server import PATIENCE, ROOT, SMALL_PACK
from tests.helpers import EXPANSION, TINY, TINY_PATH
from twinscribe.bots import GreedyBot, RandomBot

SOLO = ["--pack", SMALL_PACK, "--seed", 1, "--name", "Ada"]


@pytest.fixture
def play(type_into):
    return lambda *lines, options=SOLO: type_into(terminal_game, options, lines)


def planned(names, pack, only_sheet=None, **options):
    """A whole game in which GreedyBot chooses for the person."""
    bot = GreedyBot(5, only_sheet=only_sheet)
    record = terminal_game.with_bots(ts.Record.start(names, seed=1, pack=pack, **options))
    while not record.state.is_over:
        record = terminal_game.with_bots(record.play(bot.choose(ts.view(record.state, 0))))
    return record


def codes(record):
    return [action.code for action in record.actions if action.seat == 0]


def on_industry(play):
    """Plays up to the first card step that offers a cell to destroy. Gives the record there."""
    record = ts.Record.start(["Ada"], seed=1, pack=SMALL)
    while not any(isinstance(a, ts.DestroyCell) and a.pay for a in ts.legal_actions(record.state, 0)):
        is_choosing = record.state.step == "sheet"
        record = record.play(
            ts.ChooseSheet(0, "industry") if is_choosing else ts.default_action(record.state, 0)
        )
    assert complaints(play(*codes(record))) == []
    return record


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "pack", "options"),
    [
        (["Ada"], ts.standard_pack(), []),
        (["Ada"], SMALL, ["--pack", SMALL_PACK]),
        (["Ada", "Search 2"], SMALL, ["--pack", SMALL_PACK, "--bots", "search"]),
        pytest.param(
            ["Ada", "Greedy 2", "Random 3"],
            ts.standard_pack(),
            ["--bots", "greedy", "random"],
            marks=pytest.mark.slow,
        ),
        pytest.param(
            ["Ada", "Greedy 2"],
            EXPANSION,
            [*PACK_OPTIONS[EXPANSION], "--bots", "greedy"],
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_whole_game(play, save, names, pack, options):
    record = planned(names, pack, difficulty="easy")
    answers = play(*codes(record), options=["--seed", 1, "--name", "Ada", "--difficulty", "easy", *options])
    assert complaints(answers) == []
    assert saved(save, pack) == record
    assert_shows_the_final_score(answers[-1], record.state)
    assert ("The target was" in answers[-1]) == (len(names) == 1)
    assert max(len(line) for answer in answers[:-1] for line in answer.splitlines()) <= 80


def test_a_rule_is_given_as_the_pack_plays_it(play):
    answer = play("rule council.tie", options=PACK_OPTIONS[EXPANSION])[-1]
    assert "A tie, none against none included, rejects the agenda." in unwrapped(answer)


def test_each_bot_plays_as_its_kind(play, save):
    play(options=[*SOLO, "--bots", "random", "greedy"])
    record = saved(save)
    first = record.states()[0]
    assert record.actions[0] == RandomBot(2).choose(ts.view(first, 1))
    assert record.actions[1] == GreedyBot(3).choose(ts.view(record.states()[1], 2))


def test_a_whole_game_by_the_menus_numbers_alone(type_into, save):
    def numbers():
        while not (state := saved(save).state).is_over:
            actions = ts.legal_actions(state, 0)
            draws = [action for action in actions if isinstance(action, ts.DrawUnit)]
            if draws:  # Too many to list, so name their nodes.
                yield " ".join(ts.grid_name(*node) for node in draws[0].nodes)
            else:
                yield "0" if all(isinstance(each, ts.Done | ts.Decline) for each in actions) else "1"

    answers = type_into(terminal_game, SOLO, numbers())
    assert complaints(answers) == []
    assert any("Which?" in answer for answer in answers)
    assert_shows_the_final_score(answers[-1], saved(save).state)


@pytest.mark.slow
@pytest.mark.parametrize("leaving", [[], ["quit"], [KeyboardInterrupt()]])
def test_a_game_resumes_where_it_was_left(play, save, leaving):
    record = planned(["Ada", "Greedy 2"], SMALL)
    lines = codes(record)
    answers = play(*lines[:20], *leaving, options=[*SOLO, "--bots", "greedy"])
    assert "The game is saved in" in answers[-1]
    assert codes(saved(save)) == lines[:20]
    answers = play(*lines[20:], options=["--pack", SMALL_PACK])
    assert answers[0].startswith("Resuming")
    assert saved(save) == record
    assert_shows_the_final_score(play()[0], record.state)


def test_the_bots_hands_and_open_moves_are_not_shown(play, save):
    answers = play("cards greedy", "log", "table", "show greedy", options=[*SOLO, "--bots", "greedy"])
    record = saved(save)
    assert record.state.players[1].faction is not None
    assert all(faction.name in answers[0] for faction in ts.view(record.state, 0).hand)
    assert not any(faction.name in "".join(answers) for faction in ts.view(record.states()[0], 1).hand)


def test_short_forms_undo_and_a_line_that_is_played_whole_or_not_at_all(play, save):
    record = on_industry(play)
    destroy = next(a for a in ts.legal_actions(record.state, 0) if isinstance(a, ts.DestroyCell))
    for line in (destroy.code.upper(), f"  des   {destroy.cell.lower()} ", f"{destroy.cell} m"):
        play(line)
        assert saved(save) == record.play(destroy)
        assert "taken back" in play("undo")[1]
        assert saved(save) == record
    assert "(round.undo)" in unwrapped(play("undo")[1])
    assert play(f"{destroy.code}, nonsense, done")[1].count("no action 'nonsense'") == 1
    assert "(round.steps)" in unwrapped(play(f"{destroy.code}, done, done")[1])
    assert saved(save) == record
    play(f"{destroy.code}, done")
    assert saved(save) == record.play(destroy, ts.Done(0))


def test_bad_lines_are_explained_and_change_nothing(play, save):
    record = on_industry(play)
    sheet = record.state.players[0].industry
    touched = {spot for action in ts.legal_actions(record.state, 0) for spot in action.spots}
    far = next(c for c in sheet.layout.cells if c not in touched | sheet.destroyed | sheet.layout.isolated)
    lines = {
        "": "Type a number from the menu",
        ",;,": "Type a number from the menu",
        "99": "The menu has no 99",
        "9" * 5000: "The menu has no 999",
        "\N{SUPERSCRIPT TWO}": "no action",
        "destory": "did you mean 'destroy'",
        far.lower(): "(industry.",
        f"destroy {far}": "(industry.destroy)",
        "destroy ZZ99 material": "ZZ99",
        "sheet warfare": "(strategy.choose-sheet)",
        "destroy, done": "say more",
        "done, 1": "only the first of a line can be a number",
        "show nobody": "There is no player 'nobody'",
        "rule zzz": "No rule has those words",
        "\x1b[2J\x00": "no action",
    }
    answers = play(*lines)[1:]
    for (line, words), answer in zip(lines.items(), answers, strict=True):
        assert answer.startswith("! "), line
        assert words in unwrapped(answer), line
    assert "\x1b" not in "".join(answers)
    assert saved(save) == record


def test_a_node_with_no_unit_to_draw_is_refused_by_its_rule(play, save):
    record = ts.Record.start(["Ada"], seed=1, pack=SMALL)
    while record.state.step != "sheet":
        record = record.play(ts.default_action(record.state, 0))
    assert "(warfare.build)" in unwrapped(play(*codes(record), "warfare", "a1")[-1])


def test_a_unit_is_drawn_by_naming_nodes_and_a_bad_node_has_its_rule(play, save):
    game = planned(["Ada"], SMALL, only_sheet="warfare")
    count, draw = next(
        (count, action)
        for count, action in enumerate(game.actions)
        if isinstance(action, ts.DrawUnit) and len(action.nodes) > 1
    )
    record = game.branch(count)
    anomaly = max(record.state.players[0].warfare.layout.anomalies, key=lambda node: node[1])
    nodes = [ts.grid_name(*node) for node in draw.nodes]
    answers = play(*codes(record), ts.grid_name(*anomaly), "99", " ".join(reversed(nodes)))
    assert "(warfare.blocked)" in unwrapped(answers[-3])
    assert "The menu has no 99" in answers[-2]
    assert saved(save) == record.play(draw)


def test_a_ballot_asks_how_many_votes(play, save):
    record = ts.Record.start(["Ada"], seed=1, pack=TINY)
    while record.state.step != "ballot" or record.state.players[0].votes < 2:
        record = record.play(ts.default_action(record.state, 0))
    save.write_text(ts.to_json(record))
    votes = record.state.players[0].votes
    answers = play("reject", str(votes), options=["--pack", TINY_PATH])
    assert f"How many votes? 1 to {votes}." in answers[1]
    assert saved(save, TINY) == record.play(ts.Vote(0, "reject", votes))


def test_everything_can_be_looked_up(play, save):
    record = on_industry(play)
    player = record.state.players[0]
    lines = {
        "help": "To move",
        "look": "destroy: 1)",
        "show": "Ada: Warfare",
        "show nav": player.navigation.layout.name,
        "cards": player.faction.name,
        "table": record.state.objectives[0].name,
        "score": "Total",
        "show war": "Strength: left 0, right 0",
        "rule industry.claim": ts.RULES["industry.claim"].text,
        "log": "Ada chooses Industry.",
    }
    for words, answer in zip(lines.values(), play(*lines)[1:], strict=True):
        assert unwrapped(words) in unwrapped(answer)
    assert saved(save) == record


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: b"", "Cannot open"),
        (lambda text: text[: len(text) // 2], "Cannot open"),
        (lambda text: b"\xff\x00" + text, "Cannot open"),
        (lambda text: b"Shopping: milk", "Cannot open"),
        (lambda text: text.replace(SMALL.id.encode(), b"other-pack"), "other-pack"),
        (lambda text: ts.to_json(ts.Record.start(1, pack=SMALL, chance="manual")).encode(), "companion"),
    ],
)
def test_a_save_that_cannot_be_resumed_is_not_overwritten(play, save, damage, words):
    play("1")
    save.write_bytes(damaged := damage(save.read_bytes()))
    with pytest.raises(SystemExit, match=f"(?s){words}.*unchanged"):
        play("1")
    assert save.read_bytes() == damaged


def test_a_save_that_another_program_has_changed_is_not_overwritten(type_into, save):
    def lines():
        save.write_text("theirs")
        yield "1"

    with pytest.raises(SystemExit, match="Another program has changed"):
        type_into(terminal_game, SOLO, lines())
    assert save.read_text() == "theirs"


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664])
def test_a_new_save_is_private_and_an_old_one_keeps_its_mode(play, save, usual_umask, mode):
    play("1")
    before = save.read_bytes()
    assert save.stat().st_mode & 0o777 == 0o600
    save.chmod(mode)
    play("1")
    assert save.read_bytes() != before
    assert (save.stat().st_mode & 0o777, list(save.parent.iterdir())) == (mode, [save])


def test_a_full_disk_keeps_the_last_save(play, save, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    play("1")
    before = save.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(SystemExit, match=r"Cannot save.*No space"):
        play("1")
    assert (list(save.parent.iterdir()), save.read_bytes()) == ([save], before)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--name", "Ada\x1b[2J"], "control characters"),
        (["--name", " "], "A name needs"),
        (["--bots", "random", "random", "random"], "at most 3 players"),
        (["--pack", "nowhere"], "nowhere"),
        (["--save", "."], "not a file"),
        (["--save", "nowhere/game.json"], "Cannot save"),
    ],
)
def test_a_start_that_cannot_work_says_why(play, save, options, words):
    with pytest.raises(SystemExit, match=words) as leaving:
        play(options=[*SOLO, *options])
    assert "\x1b" not in str(leaving.value)
    assert not save.exists()


def test_trying_a_move_shows_it_and_does_not_make_it(play, save):
    record = on_industry(play)
    action = ts.legal_actions(record.state, 0)[0]
    answers = play(f"try {action.code}", "try sheet warfare")
    assert f"{action.code} would give +0 VP: {ts.transition(record.state, action).facts[0]}" in unwrapped(
        answers[1]
    )
    assert "(strategy.choose-sheet)" in unwrapped(answers[2])
    assert saved(save) == record


def test_the_story_cards_rules_and_refusals_come_in_french(play, save):
    record = ts.Record.start(["Ada"], seed=1)
    lines = ["done", "rule council.tie", "1"]
    answers = play(*lines, options=["--seed", 1, "--name", "Ada", "--language", "fr"])
    faction, action = ts.view(record.state, 0).hand[0], ts.default_action(record.state, 0)
    things = [faction, ts.check(record.state, ts.Done(0)), ts.RULES["council.tie"]]
    for thing, answer in zip([*things, ts.transition(record.state, action).facts[0]], answers, strict=True):
        assert ts.describe(thing, language="fr") != ts.describe(thing)
        assert unwrapped(ts.describe(thing, language="fr")) in unwrapped(answer)


def test_a_name_stays_text(play, save):
    name = "[red]<b>{0}%s\\n"
    answers = play("1", "score", options=[*SOLO, "--name", name])
    assert f"{name} plays" in answers[1]
    assert name in answers[2]
    assert saved(save).state.players[0].name == name


def test_the_command_runs_on_a_terminal_that_knows_only_ascii(save):
    options = [*map(str, SOLO), "--name", "Zoë", "--save", save]
    run = subprocess.run(
        [sys.executable, "-m", "examples.terminal_game", *options],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONUTF8": "1"},
        input=b"\xff\n1\n",
        capture_output=True,
        timeout=PATIENCE,
    )
    assert (run.returncode, run.stderr, b"Zo? plays" in run.stdout) == (0, b"", True)
    assert saved(save).state.players[0].name == "Zoë"
