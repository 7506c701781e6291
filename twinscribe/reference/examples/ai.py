"""Examples of the AI."""

import twinscribe as ts
from twinscribe.base.messages import capital, joined, listed, name_of, say
from twinscribe.base.words import counted
from twinscribe.reference.examples.council import open_ballots
from twinscribe.reference.examples.scoring import end_game
from twinscribe.reference.examples.war import refuse_in_war
from twinscribe.reference.pictures import COUNCILS, WAR_GRID, Diagram, Picture, Row
from twinscribe.reference.staging import ADA, BO, Scene, among, example


def _ai(state: ts.GameState) -> ts.Ai:
    assert state.ai is not None
    return state.ai


def _reached(state: ts.GameState) -> list[ts.AiBox]:
    ai = _ai(state)
    return [box for track in ts.Resource for box in ai.tracks.track(track)[: ai.reached(track)]]


@example("ai.seat")
def seat(t: Scene) -> None:
    t.sit(2)
    war = t.until(ts.WarEvent)
    t.show(say("Ada and Bo play with the AI, and a War is revealed."))
    t.do(war)
    refuse_in_war(t)
    t.expect(
        say("The AI sits on Bo's left and on Ada's right, and fights each of them once. It gains nothing."),
        sorted((fact.seat, fact.side) for fact in t.told(ts.WarResolved, None) if fact.opponent == 2)
        == [(ADA, "right"), (BO, "left")],
        len(ts.standings(t.state)) == 2,
    )
    t.diagram(
        Row(("warfare",), say("Ada's left: Bo")),
        Row(("ai",), say("Ada's right, and Bo's left: the AI"), outlined=True),
    )


@example("ai.tracks")
def tracks(t: Scene) -> None:
    t.sit(1)
    t.strategy("industry")
    t.show(say("In a solo game, Ada finishes the card step and the dice are rolled."), Picture(parts=("ai",)))
    t.roll()
    dice, ai = t.state.dice, _ai(t.before)
    assert dice is not None
    boxes = {r: min(ai.reached(r) + dice.focus(r), len(ai.tracks.track(r))) for r in ts.Resource}
    result = say(
        "The AI's tracks follow the focus dice, to {parts}.",
        parts=listed(joined(pair) for pair in boxes.items()),
    )
    t.expect(result, _ai(t.state).progress == tuple(boxes.values()))
    attempt = say("The table tries to roll again for the AI.")
    t.refuse(attempt, ts.RollDie("material", min(t.pack.dice.focus)), "round.chance")


@example("ai.goal")
def goal(t: Scene) -> None:
    action, _ = t.watch(lambda _, facts: among(facts, ts.AiAchieved), say("the AI reached no goal"), 1)
    t.show(say("The AI has reached a box with a goal, and the round ends."), Picture(parts=("ai",)))
    t.do(action)
    goal, ai = t.told(ts.AiAchieved, None)[0].goal, _ai(t.state)
    card = next((each for each in t.state.objectives if each.sheet.value == goal), None)
    is_reached = goal in [box.goal for box in _reached(t.before)]
    if card:
        result = say(
            "It meets {card}. From now on that is worth only {later} VP.",
            card=name_of(card),
            later=card.later,
        )
        t.expect(result, is_reached, card.id in ai.objectives)
    else:
        result = say("It takes a line of the Mecatol Rex sheet, which is then no longer empty.")
        t.expect(result, is_reached, ai.mecatol_line is not None)


@example("ai.war")
def war(t: Scene) -> None:
    action, _ = t.watch(
        lambda state, facts: among(facts, ts.WarResolved) and any(box.strength for box in _reached(state)),
        say("the AI had no strength in a war"),
        1,
    )
    strength = sum(box.strength for box in _reached(t.state))
    story = say("The AI has reached {strength} strength when a War is revealed.", strength=strength)
    t.show(story, Picture(parts=("ai",)), WAR_GRID)
    t.do(action)
    refuse_in_war(t)
    fought = t.ada.warfare.wars[-1]
    t.expect(
        say("Ada faces {strength} on each side.", strength=strength),
        fought.left.opposing_strength == fought.right.opposing_strength == strength,
    )


def _named_outcome(t: Scene, agenda: ts.Agenda) -> None:
    held, face = sum(box.votes for box in _reached(t.state)), t.pack.dice.black[-1]
    votes = held + list(ts.Resource).index(face)
    t.show(say("Ada votes on {agenda}, and one black die is rolled.", agenda=name_of(agenda)), agenda)
    t.do(ts.Vote(ADA, "pass", 1), ts.RollDie("black", face))
    cast = t.told(ts.AiVoted, None)[0]
    t.expect(
        say("The card names the outcome, so the die only adds to the AI's votes."),
        (cast.outcome, cast.votes) == (agenda.ai if votes else None, votes),
    )


@example("ai.council")
def council(t: Scene) -> None:
    t.sit(1)
    naming = [each for each in t.pack.agendas if each.ai and t.pack.switches.ai_council == "agenda"]
    agenda = open_ballots(t, naming[0] if naming else None)
    if agenda in naming:
        _named_outcome(t, agenda)
        return
    held, (side, *_, bonus) = sum(box.votes for box in _reached(t.state)), t.pack.dice.black * 2
    attempt = say("The table tries to roll for the AI before Ada has voted.")
    t.refuse(attempt, ts.RollDie("black", side), "round.chance")
    story = say(
        "The AI has {votes}. Ada votes on {agenda}, and two black dice are rolled.",
        votes=counted(held, "vote"),
        agenda=name_of(agenda),
    )
    t.show(story)
    t.do(ts.Vote(ADA, "pass", 1), ts.RollDie("black", side), ts.RollDie("black", bonus))
    extra, outcome = list(ts.Resource).index(bonus), ts.Outcome("pass" if side == "material" else "reject")
    t.picture(
        Diagram(
            Row((side,), say("First die: {outcome}", outcome=outcome), faces=True),
            Row((bonus,), say("Second die: {votes} more", votes=counted(extra, "vote")), faces=True),
        ),
        COUNCILS,
    )
    cast = t.told(ts.AiVoted, None)[0]
    result = say(
        "The first shows {side}, which means {outcome}. The second shows {bonus}, which adds {extra}.",
        side=side,
        outcome=outcome,
        bonus=bonus,
        extra=extra,
    )
    t.expect(
        result,
        (cast.outcome, cast.votes) == (outcome if held + extra else None, held + extra),
        _ai(t.state).votes == held,
    )


@example("ai.solo")
def solo(t: Scene) -> None:
    end_game(t, say("A solo game on normal ends."), 1)
    target, total = t.pack.ai_tracks("normal").target, ts.standing(t.state, ADA).total
    t.expect(
        say("Ada has {total} VP and the target is {target}, so she wins.", total=total, target=target)
        if total >= target
        else say("Ada has {total} VP and the target is {target}, so she loses.", total=total, target=target),
        ts.standing(t.state, ADA).is_winner == (total >= target),
    )
    rows = []
    for each in t.pack.ai:
        words = say(
            "{difficulty}: {target} VP to win", difficulty=capital(each.difficulty), target=each.target
        )
        rows.append(Row(("vp",), words, outlined=each.difficulty == "normal"))
    t.diagram(*rows)
