import pytest

import twinscribe as ts
from tests.helpers import TINY, Table
from tests.svg.pictures import HOSTILE, everything, having, parsed, states, tag, words
from twinscribe import svg


def shown(view):
    return " ".join(words(parsed(svg.table(view))))


@pytest.mark.parametrize("players", [1, 2, 3])
def test_every_step_shows_its_round_event_dice_and_agenda(players):
    for state in {state.step_number: state for state in states(players=players)}.values():
        picture = svg.table(ts.view(state, None))
        text = " ".join(words(parsed(picture)))
        assert (f"ROUND {state.round} OF {len(TINY.deck)}" if state.round else "SETUP") in text
        for card in filter(None, (state.event, state.agenda, *state.objectives)):
            assert card.name in text
        if state.dice:
            [dice] = having(picture, "dice")
            count = 3 + sum(map(state.dice.focus, ts.Resource))
            assert sum(tag(each) == "use" for each in dice) == count
        assert len(having(picture, "council")) == len(state.councils)
        assert len(having(picture, "reached")) == (sum(state.ai.progress) if state.ai else 0)


def test_the_end_shows_scores_factions_and_the_winner():
    view = ts.view(states()[-1], None)
    for row, standing in zip(having(svg.table(view), "player"), ts.standings(view), strict=True):
        numbers = [
            str(n).replace("-", "\N{MINUS SIGN}") for n in (standing.total, *standing.subtotals.values())
        ]
        status = "Winner" if standing.is_winner else f"Place {standing.rank}"
        faction = view.players[standing.seat].faction.name
        assert words(row)[:8] == [standing.name, faction, numbers[0], status, *numbers[1:]]


def test_it_shows_who_has_finished():
    rows = having(svg.table(ts.view(Table.on("industry").do("done", seat=1).state, 0)), "player")
    assert [words(row)[3] for row in rows] == ["To act", "Finished", "To act"]


def test_kept_assets_are_counted():
    table = Table.on("industry").do(ts.Grant(0, ts.Gain("war-sun", 7)))
    assert "<title>7 war suns</title>" in svg.table(ts.view(table.state, 0))


def test_a_manual_game_draws_before_anything_is_dealt():
    view = ts.view(ts.new_game(2, pack=TINY, chance="manual"), None)
    assert "Waiting for the table" in shown(view)
    assert len([parsed(picture) for picture in everything(view)]) == 9


def test_no_picture_shows_a_secret():
    """Two different moves of an open step look the same to everyone else."""
    tried = set()
    for state in (*states(seed=1), *states(seed=2)):
        if len(state.to_act) < 2:
            continue
        seat, other = state.to_act[:2]
        options = [a for a in ts.legal_actions(state, seat) if not isinstance(a, ts.Done)]
        if len(options) < 2 or (key := (state.step, type(options[-1]))) in tried:
            continue
        one, two = (ts.reduce(state, action) for action in (options[0], options[-1]))
        if one.to_act == two.to_act:
            tried.add(key)
            assert one != two
            for viewer in (other, None):
                assert everything(ts.view(one, viewer)) == everything(ts.view(two, viewer))
            assert one._repr_svg_() == two._repr_svg_()
    assert {step for step, _ in tried} >= {"draft", "sheet", "card", "dice", "ballot"}


def test_names_stay_text():
    names = [HOSTILE, "名" * 100, "W" * 100]
    state = ts.position(names, before=TINY.card("blue-1"), pack=TINY, sheets="shared")
    for picture in everything(ts.view(state, 0)):
        assert all(len(line) < 70 for line in words(parsed(picture)))
    titles = [row[0].text for row in having(svg.table(ts.view(state, 0)), "player")]
    assert titles == [f"{name}: 0 VP" for name in names]
