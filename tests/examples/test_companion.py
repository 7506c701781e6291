"""The table companion, by typed lines."""

import pytest

import twinscribe as ts
from examples import companion
from tests.examples.terminal import (
    PACK_OPTIONS,
    SMALL,
    assert_shows_the_final_score,
    complaints,
    saved,
    unwrapped,
)
from tests.examples.web_server import SMALL_PACK
from tests.helpers import EXPANSION, NAMES, TINY, TINY_PATH, playthrough

PAIR = ["--pack", SMALL_PACK, "--shared", "--players", "Ada", "Bo"]
SETUP = ["peddlers", "marshals", "", "", "", ""]  # Two factions, then each sheet's only objective.
CARD_STEP = [*SETUP, "first", "industry", "warfare"]
ROLL = [*CARD_STEP, "done", "done"]


@pytest.fixture
def table(type_into):
    return lambda *lines, options=PAIR: type_into(companion, options, lines)


def typed(record):
    """A record as a person would type it: a line for each move, card and whole roll."""
    faces = ""
    for state, action in zip(record.states(), record.actions, strict=False):
        if isinstance(action, ts.RollDie):
            faces += str(action.face)[0]
            if len(state.dice_to_roll) == 1:
                yield faces
                faces = ""
        elif isinstance(action, ts.PlayerAction):
            yield f"{state.players[action.seat].name}: {action.code}"
        else:
            yield companion.drawable(state)[action].id


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "pack"), [(1, SMALL), (2, ts.standard_pack()), (3, SMALL), (1, EXPANSION)]
)
def test_a_whole_game_over_two_sittings(table, save, players, pack):
    names, factions = NAMES[:players], [faction.id for faction in pack.factions[:players]]
    if pack is EXPANSION:
        factions = ["twin-courts"]
    sides = [[pack.layouts(kind)[0] for kind in ts.SheetKind]] * players
    record = ts.Record.start(names, pack=pack, factions=factions, layouts=sides, chance="manual")
    for _, action, _ in playthrough(record.state, 1):
        record = record.play(action)
    lines, options = list(typed(record)), PACK_OPTIONS[pack]
    answers = table(*factions, *lines[:40], options=[*options, "--shared", "--players", *names])
    answers += table(*lines[40:], options=options)
    assert complaints(answers) == []
    assert saved(save, pack) == record
    assert_shows_the_final_score(answers[-1], record.state)


def test_choosing_players_factions_and_sides(table, save):
    pack = ts.standard_pack()
    first, second = pack.factions[:2]
    shared, unique = ([pack.layouts(kind)[place] for kind in ts.SheetKind] for place in (0, 1))
    ada = [first.name.upper(), "2", unique[1].id, "", "undo", unique[2].name, ""]
    bo = [first.id, second.id, unique[0].id, "99", "", "", "", "2"]
    answers = table("Ada , Bo", *ada, *bo, options=[])
    assert [line.split()[4] for line in complaints(answers)] == ["faction", "side", "side"]
    players = saved(save, pack).state.players
    assert [(player.name, player.faction) for player in players] == [("Ada", first), ("Bo", second)]
    assert [sheet.layout for sheet in players[0].sheets] == [*unique[:3], shared[3]]
    assert [sheet.layout for sheet in players[1].sheets] == [*shared[:3], unique[3]]


def test_bad_names_are_asked_for_again(table, save):
    answers = table("", "A, B, C, D", "Ada\x1b[2J", "Ada,", "1", options=["--pack", SMALL_PACK, "--shared"])
    causes = ["1 to 8 players", "at most 3 players", "control characters"]
    assert all(cause in answer for cause, answer in zip(causes, answers[1:4], strict=True))
    assert "\x1b" not in "".join(answers)
    assert [player.name for player in saved(save).state.players] == ["Ada"]


def test_leaving_during_the_questions_saves_nothing(table, save):
    assert "No game was started" in table("peddlers")[-1]
    assert not save.exists()


@pytest.mark.parametrize("line", ["first-light", "First Light", "fir", "MIR"])
def test_a_card_is_known_by_its_id_name_or_resources(table, save, line):
    table(*SETUP, line)
    assert saved(save).state.event.id == "first-light"


def test_a_card_that_cannot_turn_up_is_refused_with_those_that_can(table, save):
    answer = unwrapped(table(*SETUP, "showdown")[-1])
    assert "There is no event 'showdown' to choose. Type one of:" in answer
    assert "first-light" in answer
    assert saved(save).state.event is None


@pytest.mark.parametrize("line", ["mir 1 2 1", "MIR121", "material, i, r, 1, 2, 1"])
def test_a_roll_is_one_line(table, save, line):
    answers = table(*ROLL, line)
    assert "Roll 3 black dice, then the focus dice: material, influence, research." in answers[-2]
    dice = saved(save).state.dice
    assert (dice.black, list(map(dice.focus, ts.Resource))) == (tuple(ts.Resource), [1, 2, 1])


def test_a_bad_roll_rolls_no_die(table, save):
    table(*ROLL)
    before = saved(save)
    lines = {
        "": "one face for each",
        "mir12": "one face for each",
        "mix121": "The black die has no face 'x'. It has material, influence, research.",
        "1ir121": "The black die has no face '1'",
        "mirm21": "The material die has no face 'm'. It has 1, 2.",
        "mir129": "The research die has no face '9'",
        "m i r 1 2 " + "9" * 5000: "The research die has no face '999",
    }
    for words, answer in zip(lines.values(), table(*lines)[1:], strict=True):
        assert words in unwrapped(answer)
    assert saved(save) == before


def test_the_pen_goes_round_the_table_and_can_be_passed(table, save):
    answers = table(*SETUP, "first", "industry", "warfare", "bo:", "done", "bo: done", "9: done")
    prompts = [answer.splitlines()[-1] for answer in answers[-8:-1]]
    assert prompts == ["table> ", "Ada> ", "Bo> ", "Ada> ", "Bo> ", "Ada> ", "Ada> "]
    assert "(round.turn)" in unwrapped(answers[-2])
    assert "There is no player '9'" in answers[-1]
    assert saved(save).actions[-1] == ts.Done(1)


def test_one_line_has_moves_for_several_players_and_is_played_whole_or_not_at_all(table, save):
    table(*SETUP, "first")
    before = saved(save)
    lines = ["ada: industry, bo: nonsense", "ada: industry, cy: warfare", "ada: sheet, bo: warfare"]
    assert len(complaints(table(*lines))) == len(lines)
    assert saved(save) == before
    assert complaints(table("ada: industry, bo: warfare")) == []
    assert saved(save) == before.play(ts.ChooseSheet(0, "industry"), ts.ChooseSheet(1, "warfare"))


def test_all_finishes_the_step_for_whoever_has_not(table, save):
    table(*SETUP, "first", "all: industry")
    before = saved(save)
    assert "Roll 3 black dice" in table("All: done")[-1]
    assert saved(save) == before.play(ts.Done(0), ts.Done(1))
    assert complaints(table("mir121", "bo: done", "all: done", "all: grant gain vote")) == []
    assert saved(save).actions[-4:] == (
        ts.Done(1),
        ts.Done(0),
        *(ts.Grant(s, ts.Gain("vote")) for s in (0, 1)),
    )


def test_all_skips_no_choice_that_is_owed(table, save):
    table(*CARD_STEP, "bo: grant pick planet strength")
    before = saved(save)
    assert "(round.choices)" in unwrapped(table("all: done")[-1])
    assert saved(save) == before


def test_help_answers_at_every_prompt(table, save):
    lines = ["Ada, Bo", "peddlers", *[""] * 3, "marshals", *[""] * 7]
    answers = table(*(each for line in lines for each in ("help", line)), "?", options=["--pack", SMALL_PACK])
    assert all("such as: Ada" in each or "undo" in each for each in answers[1::2])
    assert len(answers[1::2]) == len(lines) + 1
    assert [player.name for player in saved(save).state.players] == ["Ada", "Bo"]
    save.unlink()
    answers = table(*ROLL[:-3], "sheet", "HELP", "4", "bo: help", "done", "done", "help")
    assert all("At the table" in answers[place] for place in (-6, -4, -1))


def test_a_line_stays_with_its_player_when_the_step_closes(table, save):
    table(*SETUP, "first", "industry", "bo: warfare, done")
    assert saved(save).actions[-2:] == (ts.ChooseSheet(1, "warfare"), ts.Done(1))


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("gain vote 3", ts.Gain("vote", 3)),
        ("gain 2 trade good", ts.Gain("trade-good", 2)),
        ("lose trade-good 2", ts.Lose("trade-good", 2)),
        ("score industry -2", ts.Score("industry", -2)),
        ("pick planet strength", ts.Pick(["planet", "strength"])),
        ("free-unit pds", ts.FreeUnit("pds")),
        ("free-mark explore 2", ts.FreeMark("explore", 2)),
        ("lose strength 2", ts.Lose("strength", 2)),
        ("unlock-unit war sun", ts.FreeUnlock("war-sun")),
        ("allow distant cells until round", ts.Allow("distant-cells", "round")),
        ("forbid voting", ts.Forbid("voting")),
    ],
)
def test_a_grant(table, save, words, effect):
    assert complaints(table(*CARD_STEP, f"Bo: grant {words}")) == []
    assert saved(save).actions[-1] == ts.Grant(1, effect)


def test_a_granted_ability_and_a_change_are_shown(table, save):
    table(*CARD_STEP, "ada: grant allow anomalies until round")
    ability = ts.GainAbility(ts.Ability("use", ts.Gain("vote"), limit="game"))
    save.write_text(ts.to_json(saved(save).play(ts.Grant(0, ability))))
    answers = [unwrapped(answer) for answer in table("cards", "use")]
    assert "Once per game, in the card or dice step, you may gain 1 vote." in answers[0]
    assert "In force: you may draw units over anomalies until the end of this round" in answers[1]
    assert saved(save).actions[-1] == ts.UseAbility(0, "table")


def test_an_option_has_the_number_that_its_card_gives_it(table, save):
    table(*CARD_STEP)
    choice = ts.Choose([ts.Gain("planet"), ts.Gain("vote", 2)])
    save.write_text(ts.to_json(saved(save).play(ts.Grant(0, choice))))
    assert '(2) "Gain 2 votes"' in unwrapped(table("2")[0])
    assert saved(save).actions[-1] == ts.ChooseOption(0, 2)


def test_a_bad_grant_is_explained(table, save):
    table(*SETUP)
    before = saved(save)
    lines = {
        "grant gain vote": "Say whose it is",
        "bo: grant": "Write a grant like",
        "bo: grant gain 3": "Write a grant like",
        "bo: grant gain vote 1 2": "Write a grant like",
        "bo: grant allow anomalies 2": "Write a grant like",
        "bo: grant allow anomalies until rond": "did you mean 'round'",
        "bo: grant gain vot": "did you mean 'vote'",
        "bo: grant gain vote 0": "0",
        "bo: grant pick planet": "two or more",
        "bo: grant gain material": "(strategy.pool)",
    }
    for words, answer in zip(lines.values(), table(*lines)[1:], strict=True):
        assert answer.startswith("! ")
        assert words in unwrapped(answer)
    assert saved(save) == before


def test_a_card_that_is_played_by_hand_is_brought_to_mind_each_round(table, save):
    answers = table(*SETUP, "bo: grant gain relic", "two-faced", "bo: grant gain vote 3")
    assert "Bo, by hand with grant: Two Faced Coin. At the Council, toss a coin." in unwrapped(answers[-2])
    assert saved(save).state.players[1].votes == 3


@pytest.mark.slow
def test_undo_goes_back_line_by_line_to_the_start(table, save):
    table(*SETUP[:2])
    records = []
    for line in [*ROLL[2:], "mir121", "bo: grant gain vote"]:
        records.append(saved(save))
        table(line)
    for record in reversed(records):
        table("undo")
        assert saved(save) == record
    assert "nothing to take back" in table("undo")[1]


def test_undo_tells_a_tie_break_from_the_roll_before_it(table, save):
    record = ts.Record.start(1, pack=TINY, sheets="shared", factions=["plain-1"], chance="manual")
    while (state := record.state).step != "ballot":
        record = record.play(ts.default_action(state, 0) if state.to_act else first_outcome(state))
    record = record.play(ts.Grant(0, ts.Gain("vote", 9)))
    passing = record.play(ts.Vote(0, None, 0)).play(ts.RollDie("black", "material"))
    [_, ai] = passing.play(ts.RollDie("black", "influence")).state.councils[0].ballots
    record = record.play(ts.Vote(0, "reject" if ai.outcome == "pass" else "pass", ai.votes))
    save.write_text(ts.to_json(record))
    options = ["--pack", TINY_PATH]
    assert "Roll 1 black die." in table("mi", options=options)[1]
    tied = saved(save, TINY)
    assert complaints(table("m", "undo", options=options)) == []
    assert saved(save, TINY) == tied
    table("undo", options=options)
    assert saved(save, TINY) == record


def first_outcome(state):
    return ts.chance_outcomes(state)[0][0]


def test_one_players_undo_keeps_the_moves_of_the_others(table, save):
    table(*CARD_STEP)
    before = saved(save)
    mark = next(action for action in ts.legal_actions(before.state, 0) if isinstance(action, ts.DestroyCell))
    table(mark.code, "bo: done", "ada: undo")
    assert saved(save) == before.play(ts.Done(1))


def test_a_name_may_hold_a_colon_or_markup(table, save):
    name = "[b]Dr: <No>"
    answers = table(*SETUP, "first", f"{name}: industry", options=[*PAIR[:-1], name])
    assert f"{name} chooses Industry." in answers[-1]
    assert saved(save).actions[-1] == ts.ChooseSheet(1, "industry")


def test_namesakes_are_told_apart(table, save):
    answers = table(
        *SETUP, "first", "sam: industry", "sam (2): industry", "score", options=[*PAIR[:-2], "Sam", "Sam"]
    )
    assert "Sam (1)'s faction" in answers[0]
    assert "Which player? Type one of: Sam (1), Sam (2)" in answers[-3]
    assert "Sam (2) chooses Industry." in answers[-2]
    assert answers[-1].count("Sam (2)") == 1
    assert saved(save).actions[-1] == ts.ChooseSheet(1, "industry")


def test_a_seeded_save_is_left_alone(table, save):
    save.write_text(text := ts.to_json(ts.Record.start(1, seed=1, pack=SMALL)))
    with pytest.raises(SystemExit, match="terminal_game"):
        table("1")
    assert save.read_text() == text
