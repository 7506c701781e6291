"""Examples of the draft, the deck and the shape of a round."""

import twinscribe as ts
from twinscribe.phrases import listed, roman
from twinscribe.reference.examples.industry import beside_start, destroy
from twinscribe.reference.examples.scripts import example
from twinscribe.reference.staging import ADA, BO, NAMES, Picture, Refused, Table, among, first


@example("setup.factions")
def factions(t: Table) -> None:
    t.record = ts.Record.start(NAMES[: len(t.state.players)], pack=t.pack, chance="manual", sheets="shared")
    while not t.state.to_act:
        t.idle()
    hand = ts.view(t.state, ADA).hand
    for other in [each for each in t.pack.factions if each not in hand][:1]:
        t.refuse(f"She asks for {other.name}.", ts.ChooseFaction(ADA, other), "setup.factions")
    t.show(f"Ada is dealt {listed(map(str, hand))}.")
    t.do(ts.ChooseFaction(ADA, hand[-1]))
    t.expect(f"She keeps one of the three, {hand[-1].name}.", len(hand) == 3, t.ada.faction == hand[-1])


@example("setup.events")
def events(t: Table) -> None:
    t.do(t.until(ts.StrategyEvent))
    while not t.state.is_over and not any(isinstance(each, ts.RevealEvent) for each in t.draws()):
        t.idle()
    last, (stage, colour) = (
        t.state.revealed[-1],
        first(t.pack.deck[t.state.round :], "The deck is too short."),
    )
    for same in [
        each for each in t.pack.events if each.colour is last.colour and each not in t.state.revealed
    ][:1]:
        t.refuse(f"The table offers another {same.colour} card.", ts.RevealEvent(same), "round.chance")
    t.show(f"The last event was {last.colour}, and the next is turned up.")
    t.idle()
    event = t.state.revealed[-1]
    t.expect(
        f"It is a {colour} card of stage {roman(stage)}.",
        (event.stage, event.colour) == (stage, colour),
        colour is not last.colour,
    )


@example("round.reveal")
def reveal(t: Table) -> None:
    action = t.until(ts.StrategyEvent)
    t.refuse(
        "Before the card is turned up, Ada tries to choose a sheet.",
        ts.ChooseSheet(ADA, "industry"),
        "round.turn",
    )
    t.show("The Speaker turns up an event.")
    t.do(action)
    t.expect(
        f"Round {t.before.round + 1} starts, and every player resolves {t.pack.card(action.event).name}.",
        t.state.round == t.before.round + 1,
        len(t.state.to_act) == len(t.state.players),
    )


@example("round.turn")
def turn(t: Table) -> None:
    t.need(2)
    t.strategy("industry", together=True)
    t.refuse("In the card step, Bo tries to vote.", ts.Vote(BO, None, 0), "round.turn")
    t.show("Ada finishes the card step before the others.")
    t.do(ts.Done(ADA))
    t.expect(
        "The step no longer waits for her, so she has no legal action.", not ts.legal_actions(t.state, ADA)
    )
    t.refuse("Ada tries one more mark.", destroy(t, beside_start(t)), "round.turn")


@example("round.steps")
def steps(t: Table) -> None:
    t.strategy("industry", together=True)
    t.show("One by one, everyone says that they are done with the card.")
    waiting = []
    for seat in t.state.to_act:
        waiting.append(t.state.step)
        t.do(ts.Done(seat))
    t.expect(
        "The step stays open until the last of them, and then closes.",
        set(waiting) == {ts.Step.CARD},
        t.state.step_number == t.before.step_number + 1,
    )
    t.refuse("Ada tries to go back and spend the card.", destroy(t, beside_start(t)), "round.turn")


@example("round.independent")
def independent(t: Table) -> None:
    t.need(2)
    t.strategy("industry", together=True)
    hers, his = (destroy(t, beside_start(t, seat), seat) for seat in (ADA, BO))
    t.afford(hers, his)
    t.show("Ada and then Bo each destroy a cell.", "industry", Picture("industry", BO))
    t.do(hers, his)
    t.expect(
        "Had Bo gone first, the game would be exactly the same.",
        t.shown.play(his).play(hers).state == t.state,
    )
    t.settle()
    t.refuse("Only her own marks stand in Ada's way: she tries her cell again.", hers, "industry.exclusive")


@example("round.visibility")
def visibility(t: Table) -> None:
    t.need(2)
    t.strategy("industry")
    cell = beside_start(t)
    t.mark(destroy(t, cell))
    t.show(
        f"Ada has destroyed {cell}, and now finishes. This is her sheet as Bo sees it.",
        Picture("industry", ADA, BO),
    )
    t.finish()
    seen = [cell in ts.view(state, BO).players[ADA].industry.destroyed for state in (t.before, t.state)]
    t.expect("He sees the mark only when the step has closed.", seen == [False, True])
    t.refuse(
        "He tries to answer it with a mark from the card.", destroy(t, beside_start(t, BO), BO), "round.turn"
    )


@example("round.choices")
def choices(t: Table) -> None:
    t.strategy("industry")
    cell = beside_start(t)
    t.grant(ts.FreeMark("destroy-cell"))
    t.grant(ts.Pick(("vote", "trade-good")))
    t.refuse("She tries to take the second choice first.", ts.ChooseAsset(ADA, "vote"), "round.choices")
    t.show("Ada is granted a cell to destroy, and then a choice of two assets.", "industry")
    t.do(ts.DestroyCell(ADA, cell, None), ts.ChooseAsset(ADA, "vote"))
    t.expect("She settles them in that order.", cell in t.ada.industry.destroyed, t.ada.votes)


@example("round.chance")
def chance(t: Table) -> None:
    t.strategy("industry")
    roll = ts.RollDie("black", t.pack.dice.black[0])
    t.refuse("The table tries to roll while Ada is still spending the card.", roll, "round.chance")
    t.finish()
    t.show("The card step has closed, and the table rolls.")
    offered = set(t.draws())
    while t.state.dice is None:
        t.idle()
    faces = dict.fromkeys(t.pack.dice.black)
    t.expect(
        f"Each die gives one of its own faces: for a black die, {listed(faces, 'or')}.",
        offered == {ts.RollDie("black", face) for face in faces},
    )


@example("round.end")
def end(t: Table) -> None:
    first(t.pack.relics, "The pack has no relics.")
    t.strategy("industry")
    t.roll()
    t.others_finish()
    t.give("relic")
    t.show("Ada has claimed a relic in the dice step, and is the last to finish.")
    t.do(ts.Done(ADA))
    event = first((each for each in t.pack.events if each not in t.state.revealed), "The deck is too short.")
    t.refuse("The table tries to turn up the next event first.", ts.RevealEvent(event), "round.chance")
    while not t.told(ts.RoundEnded, None):
        t.idle()
    order = [type(fact) for fact in t.facts if isinstance(fact, ts.RelicDrawn | ts.RoundEnded)]
    t.expect(
        "Her relic is drawn before the round ends, so it counts for this round's objectives.",
        order[0] is ts.RelicDrawn,
        order[-1] is ts.RoundEnded,
    )


@example("round.over")
def over(t: Table) -> None:
    action = t.watch(lambda _, facts: among(facts, ts.GameEnded), "no game ended")
    t.show("The final War is resolved.")
    t.do(action)
    t.expect("The game is over.", t.state.is_over, getattr(t.state.event, "final", False), not t.state.to_act)
    t.refuse("Ada tries to spend a trade good.", ts.SpendTradeGood(ADA, "material"), "round.over")


@example("round.undo")
def undo(t: Table) -> None:
    t.strategy("industry")
    mark = destroy(t, beside_start(t))
    t.afford(mark)
    unmarked = t.state
    t.do(mark)
    t.show(f"Ada has destroyed {mark.cell}, and takes it back.", "industry")
    t.record = t.record.undo(ADA)
    t.expect(f"The cell is clear, and the {mark.pay} is back in her pool.", t.state == unmarked)
    closed = t.record.play(ts.Done(ADA))
    try:
        closed.undo(ADA)
    except ts.UndoError as error:
        attempt = "She is the last to finish, which closes the step, and tries to take that back."
        t.refusals.append(Refused(attempt, closed.state, None, "round.undo", str(error)))
    t.expect("She may do so until the step closes.", t.refusals)
