"""The chat host, by messages."""

import io
import sys

import pytest

import twinscribe as ts
from examples import chat_host
from tests.examples.terminal import SMALL, saved
from tests.examples.web_server import SMALL_PACK
from twinscribe.bots import RandomBot


@pytest.fixture
def chat(monkeypatch, capsys, save):
    """Starts the host, sends it some messages and stops it. Gives what it printed."""

    def run(*lines, players=("Ada", "Bo", "--bots", "Cy")):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        monkeypatch.setattr(sys, "argv", ["host", "--save", str(save), "--pack", str(SMALL_PACK), *players])
        chat_host.main()
        return capsys.readouterr().out

    return run


def to(name, output):
    return "\n".join(line for line in output.splitlines() if line.startswith(f"[to {name}]"))


def at_the_card_step(save):
    record = ts.Record.start(["Ada"], seed=1, pack=SMALL)
    while record.state.step != "card":
        choosing = record.state.step == "sheet"
        record = record.play(
            ts.ChooseSheet(0, "industry") if choosing else ts.default_action(record.state, 0)
        )
    save.write_text(ts.to_json(record))
    return record


def test_a_whole_game_of_whole_turns_with_a_restart_after_each(chat, save):
    output = chat(players=["Ada"])
    while not (record := saved(save)).state.is_over:
        view, turn = ts.view(record.state, 0), []
        while (staged := ts.preview(view, *turn).view).legal_actions:
            turn.append(RandomBot().choose(staged))
        output = chat(f"ADA: {', '.join(action.code for action in turn)} #{view.step_number}")
        assert saved(save) == record.play(*turn), output
    assert "target" in output.splitlines()[-1]
    assert chat() == ""


def test_each_seat_is_told_only_what_it_may_know(chat, save):
    output = chat()
    hands = [ts.view(saved(save).branch(0).state, seat).hand for seat in range(3)]
    output += chat(f"ada: {hands[0][0].id}", "bo: help", "bo: show", f"bo: faction {hands[0][1].id}x")
    for name, own in (("Ada", hands[0]), ("Bo", hands[1]), ("Cy", ())):
        assert {card for hand in hands for card in hand if card.name in to(name, output)} == set(own)


@pytest.mark.parametrize("text", ["ada: done", "ada: done #{}"])
def test_a_repeated_message_is_played_once_also_across_a_restart(chat, save, text):
    record = at_the_card_step(save)
    message = text.format(record.state.step_number)
    assert (chat(message, message) + chat(message)).count("That was played.") == 2
    assert saved(save) == record.play(ts.Done(0))


@pytest.mark.parametrize("text", ["ada: trade material", "ada: trade material #{}"])
def test_a_repeat_with_a_full_stop_is_played_again(chat, save, text):
    at_the_card_step(save)
    state = ts.sample_state(ts.view(saved(save).state, 0), seed=1, chance="manual")
    record = ts.Record.from_state(ts.reduce(state, ts.Grant(0, ts.Gain("trade-good", 3))), seed=1)
    save.write_text(ts.to_json(record))
    message = text.format(record.state.step_number)
    assert "add a full stop" in chat(message, message, message + ".")
    assert [action.code for action in saved(save).actions] == ["trade material"] * 2


def test_a_late_message_is_refused_as_late_whatever_its_words_mean_now(chat, save):
    record = at_the_card_step(save)
    step = record.state.step_number
    chat()
    answers = {chat(f"ada: {text} #{step - 1}") for text in ("done", "sheet industry")}
    assert answers == {f"[to Ada] Nothing was played. The open step is #{step}.\n"}
    assert saved(save) == record


def test_what_a_seat_is_told_does_not_depend_on_the_hidden_move_of_another(chat, save):
    start, told = ts.Record.start(["Ada", "Bo"], seed=1, pack=SMALL), set()
    for pick in ts.legal_actions(start.state, 1):
        save.write_text(ts.to_json(start))
        asked = ("help", "show", "done", ts.legal_actions(start.state, 1)[0])
        told.add(to("Ada", chat(f"bo: {pick}", *(f"ada: {text}" for text in asked))))
    assert len(told) == 1


def test_a_message_that_fails_plays_nothing_and_tells_nothing_of_the_next_step(chat, save):
    record = at_the_card_step(save)
    chat()
    mark = ts.legal_actions(record.state, 0)[0].code
    later = [action.code for action in ts.legal_actions(record.play(ts.Done(0)).state, 0)]
    assert len({chat(f"ada: done, {code}") for code in [*later, "sheet warfare"]}) == 1
    for text in (f"{mark}, nonsense", "destroy", ",", "\x1b[2J", "show nothing", "destroy Z9 material"):
        assert (answer := chat(f"ada: {text}")).startswith("[to Ada] Nothing was played.")
        assert "\x1b" not in answer
    assert chat("nobody: done", "done").count("[to all] Start a message with your name") == 2
    assert saved(save) == record


def test_a_bot_takes_over_a_seat_until_its_person_is_back(chat, save):
    chat("bo: leave")
    assert saved(save).state.to_act == (0,)
    assert to("Bo", chat(f"ada: {ts.default_action(saved(save).state, 0)}")) == ""
    assert saved(save).state.to_act == (0,)
    assert "Bo plays" in to("Bo", chat("bo: back"))
    chat("ada: leave")
    assert saved(save).state.to_act == (1,)


def test_the_save_is_private_and_one_that_cannot_be_read_is_left_alone(chat, save, usual_umask):
    chat()
    assert (save.stat().st_mode & 0o777, list(save.parent.iterdir())) == (0o600, [save])
    save.write_text("Shopping: milk")
    with pytest.raises(SystemExit, match="Cannot host"):
        chat("ada: done")
    assert save.read_text() == "Shopping: milk"
