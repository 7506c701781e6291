"""Examples of the shape of a round."""

import twinscribe as ts
from twinscribe.base.messages import listed, name_of, say
from twinscribe.reference.examples.industry import beside_start, destroy
from twinscribe.reference.pictures import PLAYERS, ROUND, Picture, Row
from twinscribe.reference.staging import ADA, BO, Refused, Scene, among, example, first


@example("round.reveal")
def reveal(t: Scene) -> None:
    action = t.until(ts.StrategyEvent)
    attempt = say("Before the card is turned up, Ada tries to choose a sheet.")
    t.refuse(attempt, ts.ChooseSheet(ADA, "industry"), "round.turn")
    t.show(say("The Speaker turns up an event."), ROUND)
    t.do(action)
    result = say(
        "Round {round} starts, and every player resolves {card}.",
        round=t.before.round + 1,
        card=name_of(t.pack.card(action.event)),
    )
    t.expect(result, t.state.round == t.before.round + 1, len(t.state.to_act) == len(t.state.players))


@example("round.turn")
def turn(t: Scene) -> None:
    t.need(2)
    t.strategy("industry", together=True)
    t.refuse(say("In the card step, Bo tries to vote."), ts.Vote(BO, None, 0))
    t.show(say("Ada finishes the card step before the others."), PLAYERS)
    t.do(ts.Done(ADA))
    t.expect(
        say("The step no longer waits for her, so she has no legal action."),
        not ts.legal_actions(t.state, ADA),
    )
    t.refuse(say("Ada tries one more mark."), destroy(t, beside_start(t)))


@example("round.steps")
def steps(t: Scene) -> None:
    t.strategy("industry", together=True)
    t.show(say("One by one, everyone says that they are done with the card."))
    waiting = []
    for seat in t.state.to_act:
        waiting.append(t.state.step)
        t.do(ts.Done(seat))
    t.expect(
        say("The step stays open until the last of them, and then closes."),
        set(waiting) == {ts.Step.CARD},
        t.state.step_number == t.before.step_number + 1,
    )
    t.refuse(say("Ada tries to go back and spend the card."), destroy(t, beside_start(t)), "round.turn")
    t.diagram(
        Row(("strategy",), say("1. Choose a sheet")),
        Row(("material",), say("2. Spend the card, and say that you are done")),
        Row(("influence",), say("3. Spend the dice, and say that you are done"), faces=True),
    )


@example("round.independent")
def independent(t: Scene) -> None:
    t.need(2)
    t.strategy("industry", together=True)
    hers, his = (destroy(t, beside_start(t, seat), seat) for seat in (ADA, BO))
    t.afford(hers, his)
    t.show(say("Ada and then Bo each destroy a cell."), "industry", Picture("industry", BO))
    t.do(hers, his)
    t.expect(
        say("Had Bo gone first, the game would be exactly the same."),
        t.shown.play(his).play(hers).state == t.state,
    )
    t.settle()
    attempt = say("Only her own marks stand in Ada's way: she tries her cell again.")
    t.refuse(attempt, hers, "industry.exclusive")


@example("round.visibility")
def visibility(t: Scene) -> None:
    t.need(2)
    t.strategy("industry")
    cell = beside_start(t)
    t.mark(destroy(t, cell))
    story = say("Ada has destroyed {cell}, and now finishes. This is her sheet as Bo sees it.", cell=cell)
    t.show(story, Picture("industry", ADA, BO))
    t.finish()
    seen = [cell in ts.view(state, BO).players[ADA].industry.destroyed for state in (t.before, t.state)]
    t.expect(say("He sees the mark only when the step has closed."), seen == [False, True])
    attempt = say("He tries to answer it with a mark from the card.")
    t.refuse(attempt, destroy(t, beside_start(t, BO), BO), "round.turn")


@example("round.choices")
def choices(t: Scene) -> None:
    t.strategy("industry")
    cell = beside_start(t)
    t.grant(ts.FreeMark("destroy-cell"))
    t.grant(ts.Pick(("vote", "trade-good")))
    t.refuse(say("She tries to take the second choice first."), ts.ChooseAsset(ADA, "vote"))
    t.show(say("Ada is granted a cell to destroy, and then a choice of two assets."), "industry")
    t.do(ts.DestroyCell(ADA, cell, None), ts.ChooseAsset(ADA, "vote"))
    t.expect(say("She settles them in that order."), cell in t.ada.industry.destroyed, t.ada.votes)


@example("round.chance")
def chance(t: Scene) -> None:
    t.strategy("industry")
    roll = ts.RollDie("black", t.pack.dice.black[0])
    t.refuse(say("The table tries to roll while Ada is still spending the card."), roll)
    t.finish()
    t.show(say("The card step has closed, and the table rolls."), ROUND)
    offered = set(t.draws())
    while t.state.dice is None:
        t.idle()
    faces = dict.fromkeys(t.pack.dice.black)
    t.expect(
        say("Each die gives one of its own faces: for a black die, {faces}.", faces=listed(faces, "or")),
        offered == {ts.RollDie("black", face) for face in faces},
    )


@example("round.end")
def end(t: Scene) -> None:
    first(t.pack.relics, say("The pack has no relics."))
    t.strategy("industry")
    t.roll()
    t.others_finish()
    t.give("relic")
    t.show(say("Ada has claimed a relic in the dice step, and is the last to finish."))
    t.do(ts.Done(ADA))
    event = first(
        (each for each in t.pack.events if each not in t.state.revealed), say("The deck is too short.")
    )
    t.refuse(say("The table tries to turn up the next event first."), ts.RevealEvent(event), "round.chance")
    while not t.told(ts.RoundEnded, None):
        t.idle()
    order = [type(fact) for fact in t.facts if isinstance(fact, ts.RelicDrawn | ts.RoundEnded)]
    t.expect(
        say("Her relic is drawn before the round ends, so it counts for this round's objectives."),
        order[0] is ts.RelicDrawn,
        order[-1] is ts.RoundEnded,
    )
    t.diagram(
        Row(("relic",), say("1. Draw relics, and settle choices")),
        Row(("objective",), say("2. Check the objectives")),
        Row(("strategy",), say("3. Turn up the next event")),
    )


@example("round.over")
def over(t: Scene) -> None:
    action, _ = t.watch(lambda _, facts: among(facts, ts.GameEnded), say("no game ended"))
    t.show(say("The final War is resolved."), PLAYERS)
    t.do(action)
    t.expect(
        say("The game is over."), t.state.is_over, getattr(t.state.event, "final", False), not t.state.to_act
    )
    t.refuse(say("Ada tries to spend a trade good."), ts.SpendTradeGood(ADA, "material"))


@example("round.undo")
def undo(t: Scene) -> None:
    t.strategy("industry")
    mark = destroy(t, beside_start(t))
    t.afford(mark)
    unmarked = t.state
    t.do(mark)
    t.show(say("Ada has destroyed {cell}, and takes it back.", cell=mark.cell), "industry")
    t.record = t.record.undo(ADA)
    t.expect(say("The cell is clear, and the {pay} is back in her pool.", pay=mark.pay), t.state == unmarked)
    closed = t.record.play(ts.Done(ADA))
    try:
        closed.undo(ADA)
    except ts.UndoError as error:
        attempt = say("She is the last to finish, which closes the step, and tries to take that back.")
        t.refusals.append(Refused(attempt, closed.state, None, "round.undo", error))
    t.expect(say("She may do so until the step closes."), t.refusals)
