import json
from functools import cache, reduce
from operator import getitem

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import TINY, variant
from tests.saves.mutations import lookalikes, mutate
from tests.saves.samples import data_of, every_action, every_fact, finish, games, mid_step, played, sealed

DONE = ts.to_json(ts.Done(0))
DROP = object()
SOURCE = {"kind": "table", "id": "table", "name": "the table"}


def refusal(text, kind=ts.Action, pack=TINY) -> str:
    with pytest.raises(ts.DecodeError) as caught:
        ts.from_json(text, kind, pack=pack)
    message = str(caught.value)
    assert message.isprintable()
    assert len(message) < 400
    return message


def edited(value, path: str, new) -> str:
    data = data_of(value)
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    parent = reduce(getitem, way, data)
    if new is DROP:
        del parent[last]
    else:
        parent[last] = new
    return json.dumps(data)


def offering(*options):
    return [{"type": "owed-asset", "options": options, "source": SOURCE, "chain": []}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The save is empty"),
        (DONE[:-3], "may be truncated"),
        (DONE[:5], "Line 1, column 2: The JSON ends too soon"),
        (DONE + DONE, "Line 2, column 1: Not valid JSON: extra data"),
        (b'{"\xe9": 1}', "Byte 2: Not UTF-8 text"),
        (DONE.encode("utf-16")[:-1], "truncated data"),
        ("[]", "$: Expected an object, not a list"),
        ("{}", '$: The key "format" is missing'),
        (DONE.replace("3", "99"), "$.format: Format 99 is newer than format "),
        ('{"format": 99, "all": "new"}', "upgrade twinscribe"),
        (DONE.replace("3", "0"), "There is no format 0"),
        (DONE.replace("3", "true"), "$.format: Expected a whole number, not true"),
        (DONE.replace("action", "fact"), '$.kind: Expected "action", not "fact"'),
        (DONE.replace("done", "don"), "$.type: There is no type 'don': did you mean 'done'?"),
        (DONE.replace('"done"', "[]"), "$.type: Expected a string, not a list"),
        (DONE.replace("seat", "set"), "There is no key 'set': did you mean 'seat'?"),
        (DONE.replace("0", '0, "seat": 1'), 'The key "seat" is repeated'),
        (DONE.replace("0", "1.9"), "$.seat: Expected a whole number, not 1.9"),
        (DONE.replace("0", '"0"'), '$.seat: Expected a whole number, not "0"'),
        (DONE.replace("0", "NaN"), "$.seat: Expected a whole number, not NaN"),
        (DONE.replace("0", "1e999"), "$.seat: Expected a whole number, not Infinity"),
        (DONE.replace("0", str(2**53)), "$.seat: The number 9007199254740992 is too large"),
        pytest.param(DONE.replace("0", "9" * 5000), "$.seat: A number of 5000 digits", id="digits"),
        pytest.param("[" * 64 + "]" * 64, "Expected an object", id="64 deep"),
        pytest.param("[" * 65 + "]" * 65, "the limit is 64 levels", id="65 deep"),
        pytest.param('{"]\\"}\\\\":' * 100_000, "the limit is 64 levels", id="brackets in strings"),
        pytest.param(json.dumps('"' + "[" * 99), "Expected an object", id="only in a string"),
    ],
)
def test_text_that_is_no_save(text, message):
    assert message in refusal(text)


def test_the_limit_of_20_mb_counts_bytes():
    assert ts.from_json(DONE.ljust(20_000_000), ts.Action) == ts.Done(0)
    for text in (DONE.ljust(20_000_001), "é" * 10_000_001, bytes(20_000_001)):
        assert "the limit is 20 MB" in refusal(text)


@pytest.mark.parametrize(
    ("path", "new", "message"),
    [
        ("pack.id", "other", '$.pack.id: The game uses the pack "other", not "tiny"'),
        ("pack.digest", "0", "$.pack.digest: The game was saved with another version of the pack"),
        ("seed", 2, "$.seed: Expected a string, not 2"),
        ("seed", "1_0", "$.seed: Expected a seed's decimal digits"),
        ("seed", "9" * 309, "$.seed: A seed has at most 1024 bits"),
        ("seed", DROP, '$: The key "seed" is missing'),
        ("step", "dise", "$.step: There is no word 'dise': did you mean 'dice'?"),
        ("to_act", [1, 1], "$.to_act[1]: 1 is listed twice"),
        ("to_act", [], "It breaks always-waiting"),
        ("speaker", 4, "It breaks order-of-play"),
        ("revealed.0", "blue-9", "$.revealed: There is no event 'blue-9'"),
        ("players", [], "$.players: Expected 1 to 8 players, not 0"),
        ("players.1.seat", 0, "$.players[1].seat: Expected seat 1"),
        ("as_step_opened.0.seat", 7, "$.as_step_opened[0]: There is no seat 7"),
        ("players.1.name", " ", "$.players[1].name: A name needs 1 to 100 characters"),
        ("players.1.name", "\x1b[2J", "$.players[1].name: The string"),
        ("players.1.name", "\ud800", "half a surrogate pair"),
        ("players.1.faction", "", "$.players[1].faction: There is no faction ''"),
        ("players.1.assets", {"vp": 1}, "$.players[1].assets: There is no kept asset 'vp'"),
        ("players.1.assets", {"vote": 10**9}, "$.players[1].assets.vote: The number 1000000000 is too large"),
        (
            "players.1.assets",
            {"vote": -1},
            "$.players[1]: No game can reach this. It breaks nothing-negative",
        ),
        ("players.1.owed", offering(), "two or more different ones"),
        ("players.1.owed", offering("vote", "vote"), "two or more different ones"),
        ("players.1.owed", offering("vp", "vote"), "never VP"),
        ("players.1.industry.claimed", ["Z99"], "$.players[1].industry.claimed: There is no cell 'Z99'"),
        (
            "players.1.industry.destroyed",
            [],
            "$.players[1]: No game can reach this. It breaks connected-cells",
        ),
        ("players.1.navigation.routes", [["home"]], "routes[0]: Expected a list of 2, not of 1"),
        ("players.1.warfare.paid", {"pds": [["material"] * 9]}, "paid.pds[0]: More material icons"),
        ("players.1.warfare.paid", {"pds": [[]] * 99}, "paid.pds: 99 copies are paid for"),
        (
            "players.1.warfare.units",
            [{"unit": "pds", "nodes": [[-1, 10**15]], "granted": True}],
            "$.players[1].warfare.units[0].nodes: There is no node",
        ),
        (
            "players.1.warfare.units",
            [{"unit": "pds", "nodes": [], "granted": "false"}],
            'units[0].granted: Expected true or false, not "false"',
        ),
    ],
)
def test_a_state_with_a_mistake(path, new, message):
    assert message in refusal(edited(mid_step(played(4, key=2)).state, path, new), ts.GameState)


def test_a_choice_of_resources_without_a_pool():
    state = mid_step(played(4, key=2), "sheet").state
    text = edited(state, "players.0.owed", offering("material", "vote"))
    assert "pool outside the card and dice steps" in refusal(text, ts.GameState)


def test_a_seed_in_a_game_whose_agendas_are_played_by_hand():
    pack = evolve(TINY, agendas=tuple(evolve(agenda, by_hand="Argue.") for agenda in TINY.agendas))
    state = ts.new_game(3, pack=pack, chance="manual")
    while not state.to_act:
        state = ts.reduce(state, ts.chance_outcomes(state)[0][0])
    assert "played by hand" in refusal(edited(state, "seed", "1"), ts.GameState, pack)


@pytest.mark.parametrize(
    ("path", "new", "message"),
    [
        ("seat", 4, "$.seat: There is no seat 4"),
        ("seat", None, "$.as_step_opened[0]: A view shows the other players only as the step opened"),
        ("hand", ["plain-1"], "$.hand: Only a seat has a hand"),
        ("hand", ["plain-1"] * 4, "$.hand: A hand has at most 3 factions"),
        ("legal_actions", [{"type": "decline", "seat": 3}], "$.legal_actions: These are not the actions"),
        ("dice", None, "It breaks order-of-play"),
        ("seed", "1", "There is no key 'seed'"),
    ],
)
def test_a_view_with_a_mistake(path, new, message):
    state = mid_step(played(4, key=2)).state
    finished = next(seat for seat in range(4) if seat not in state.to_act)
    assert message in refusal(edited(ts.view(state, finished), path, new), ts.View)


def test_an_effect_that_its_constructor_refuses():
    text = edited(ts.Grant(0, ts.Gain("vote")), "effect.count", 0)
    assert refusal(text) == "$.effect: Expected a number from 1 to 999, not 0"


def test_a_fact_with_a_name_that_no_player_can_have():
    assert refusal(edited(ts.SheetChosen(0, "Ada", "industry"), "name", "A\nB"), ts.Fact).startswith("$.name")


def test_a_player_cannot_send_a_table_action():
    text = ts.to_json(ts.Grant(0, ts.Gain("vote")))
    assert refusal(text, ts.PlayerAction) == """$.type: "grant" is not a player's action"""
    assert "not the table's" in refusal(DONE, ts.TableAction)


def test_the_wrong_pack():
    text = ts.to_json(played(1))
    assert "give that pack to open it" in refusal(text, ts.Record, None)
    assert '"tiny", not "variant"' in refusal(text, ts.Record, variant(""))


def test_arguments_of_the_wrong_type():
    for call in (
        lambda: ts.to_json({"seat": 0}),
        lambda: ts.from_json(json.loads(DONE), ts.Action),
        lambda: ts.from_json(DONE, "action"),
        lambda: ts.from_json(DONE, ts.Action, pack="packs/mine"),
        lambda: ts.json_schema([]),
    ):
        with pytest.raises(TypeError, match="Expected"):
            call()


def test_nothing_is_written_that_could_not_be_read():
    nested = reduce(lambda effect, _: ts.ForEach("votes", [effect]), range(40), ts.Gain("vote"))
    for action in (ts.Vote(0, "pass", 2**60), ts.ChooseFaction(0, "\ud800"), ts.Grant(0, nested)):
        with pytest.raises(ts.BadValue):
            ts.to_json(action)


@cache
def saves(kind) -> tuple[str, ...]:
    if kind in (ts.Action, ts.Fact):
        return tuple(map(ts.to_json, every_fact() if kind is ts.Fact else every_action()))
    if kind is ts.Record:
        return tuple(ts.to_json(record.branch(40)) for record in games())
    states = {(s.step, s.board.phase, len(s.to_act) > 1): s for game in games()[:3] for s in game.states()}
    return tuple(ts.to_json(s if kind is ts.GameState else ts.view(s, 0)) for s in states.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind",
    [ts.GameState, ts.View, ts.Record, ts.Action, ts.Fact],
    ids=["state", "view", "record", "action", "fact"],
)
@settings(max_examples=4 * settings().max_examples)
@given(rng=st.randoms(use_true_random=True))
def test_a_mutated_save_is_refused_or_is_playable(kind, rng):
    data = json.loads(rng.choice(saves(kind)))
    mutate(data, rng.choice, lookalikes(*saves(kind)))
    data = sealed(data) if kind is ts.Record else data
    try:
        value = ts.from_json(json.dumps(data), kind, pack=TINY)
    except ts.DecodeError:
        assert refusal(json.dumps(data), kind).startswith("$")
        return
    assert ts.from_json(ts.to_json(value), kind, pack=TINY) == value
    assert str(value)
    if kind in (ts.GameState, ts.View, ts.Record):
        state = ts.sample_state(value, 1) if kind is ts.View else getattr(value, "state", value)
        assert finish(state).is_over


@given(st.data())
def test_a_save_that_is_cut_short_or_spliced_is_refused_or_opens(data):
    text = data.draw(st.sampled_from(saves(ts.GameState))).rstrip().encode()
    cut = data.draw(st.integers(0, len(text) - 1))
    assert refusal(text[:cut], ts.GameState).startswith("Line ")
    spliced = text[:cut] + data.draw(st.binary(min_size=1, max_size=3)) + text[cut + 1 :]
    try:
        state = ts.from_json(spliced, ts.GameState, pack=TINY)
    except ts.DecodeError:
        return
    ts.check_invariants(state)
