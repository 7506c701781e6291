"""Examples of the AI."""

import twinscribe as ts
from twinscribe.phrases import counted, listed
from twinscribe.reference.examples.council import open_ballots
from twinscribe.reference.examples.scoring import end_game, standing
from twinscribe.reference.examples.scripts import example
from twinscribe.reference.examples.war import refuse_in_war
from twinscribe.reference.staging import ADA, BO, Table, among


def _ai(state: ts.GameState) -> ts.Ai:
    assert state.ai is not None
    return state.ai


def _reached(state: ts.GameState) -> list[ts.AiBox]:
    ai = _ai(state)
    return [box for track in ts.Resource for box in ai.tracks.track(track)[: ai.reached(track)]]


@example("ai.seat")
def seat(t: Table) -> None:
    t.sit(2)
    war = t.until(ts.WarEvent)
    t.show("Ada and Bo play with the AI, and a War is revealed.")
    t.do(war)
    refuse_in_war(t)
    t.expect(
        "The AI sits on Bo's left and on Ada's right, and fights each of them once. It gains nothing.",
        [(fact.seat, fact.side) for fact in t.told(ts.WarResolved, None) if fact.opponent == 2]
        == [(ADA, "right"), (BO, "left")],
        len(ts.standings(t.state)) == 2,
    )


@example("ai.tracks")
def tracks(t: Table) -> None:
    t.sit(1)
    t.strategy("industry")
    t.show("In a solo game, Ada finishes the card step and the dice are rolled.")
    t.roll()
    dice, ai = t.state.dice, _ai(t.before)
    assert dice is not None
    boxes = {r: min(ai.reached(r) + dice.focus(r), len(ai.tracks.track(r))) for r in ts.Resource}
    t.expect(
        f"The AI's tracks follow the focus dice, to {listed(f'{r} {box}' for r, box in boxes.items())}.",
        _ai(t.state).progress == tuple(boxes.values()),
    )
    t.refuse(
        "The table tries to roll again for the AI.",
        ts.RollDie("material", min(t.pack.dice.focus)),
        "round.chance",
    )


@example("ai.goal")
def goal(t: Table) -> None:
    action = t.watch(lambda _, facts: among(facts, ts.AiAchieved), "the AI reached no goal", 1)
    t.show("The AI has reached a box with a goal, and the round ends.")
    t.do(action)
    goal, ai = t.told(ts.AiAchieved, None)[0].goal, _ai(t.state)
    card = next((each for each in t.state.objectives if each.sheet.value == goal), None)
    t.expect(
        f"It meets {card.name}. From now on that is worth only {card.later} VP."
        if card
        else "It takes a line of the Mecatol Rex sheet, which is then no longer empty.",
        goal in [box.goal for box in _reached(t.before)],
        card.id in ai.objectives if card else ai.mecatol_line is not None,
    )


@example("ai.war")
def war(t: Table) -> None:
    action = t.watch(
        lambda state, facts: among(facts, ts.WarResolved) and any(box.strength for box in _reached(state)),
        "the AI had no strength in a war",
        1,
    )
    strength = sum(box.strength for box in _reached(t.state))
    t.show(f"The AI has reached {strength} strength when a War is revealed.")
    t.do(action)
    refuse_in_war(t)
    fought = t.ada.warfare.wars[-1]
    t.expect(
        f"Ada faces {strength} on each side.",
        fought.left.opposing_strength == fought.right.opposing_strength == strength,
    )


@example("ai.council")
def council(t: Table) -> None:
    t.sit(1)
    agenda = open_ballots(t)
    held, (side, *_, bonus) = sum(box.votes for box in _reached(t.state)), t.pack.dice.black * 2
    t.refuse(
        "The table tries to roll for the AI before Ada has voted.", ts.RollDie("black", side), "round.chance"
    )
    t.show(f"The AI has {counted(held, 'vote')}. Ada votes on {agenda.name}, and two black dice are rolled.")
    t.do(ts.Vote(ADA, "pass", 1), ts.RollDie("black", side), ts.RollDie("black", bonus))
    extra, outcome = list(ts.Resource).index(bonus), "pass" if side == "material" else "reject"
    cast = t.told(ts.AiVoted, None)[0]
    t.expect(
        f"The first shows {side}, which means {outcome}. The second shows {bonus}, which adds {extra}.",
        (cast.outcome, cast.votes) == (outcome if held + extra else None, held + extra),
        _ai(t.state).votes == held,
    )


@example("ai.solo")
def solo(t: Table) -> None:
    end_game(t, "A solo game on normal ends.", 1)
    target, total = t.pack.ai_tracks("normal").target, standing(t).total
    t.expect(
        f"Ada has {total} VP and the target is {target}, so she {'wins' if total >= target else 'loses'}.",
        standing(t).is_winner == (total >= target),
    )
