"""A sentence for each fact about the whole table."""

from typing import assert_never

from twinscribe import facts as f
from twinscribe.base.messages import Message, capital, listed, message_for, named, say, say_count
from twinscribe.base.people import THE_AI, person
from twinscribe.base.phrases import roman
from twinscribe.base.vocabulary import RESOURCES, Asset, Die, Goal, Outcome, SheetKind
from twinscribe.base.words import counted, tallied, the_step
from twinscribe.state.board import Dice


@message_for.register
def _of_the_table(fact: f.GameFact) -> Message:
    match fact:
        case f.GameStarted():
            seated = listed(map(person, (*fact.names, THE_AI) if fact.with_ai else fact.names))
            return say(
                "{names} sit down, with {speaker} as Speaker.", names=seated, speaker=person(fact.speaker)
            )
        case f.ObjectiveDrawn():
            return say("The {sheet} objective is {objective}.", sheet=fact.sheet, objective=named(fact.title))
        case f.EventRevealed():
            stage, event = roman(fact.stage), named(fact.title)
            return say("Round {round}, stage {stage}: {event}.", round=fact.round, stage=stage, event=event)
        case f.StepOpened():
            return capital(say("{step} opens.", step=the_step(fact.step)))
        case f.StepClosed():
            return capital(say("{step} closes.", step=the_step(fact.step)))
        case f.DieRolled(die=Die.BLACK):
            return say("A black die shows {face}.", face=fact.face)
        case f.DieRolled():
            return say("The {resource} die shows {face}.", resource=fact.die, face=fact.face)
        case f.DiceRolled():
            return say("The dice show {dice}.", dice=fact.dice)
        case f.AgendaRevealed():
            return say("The agenda is {agenda}.", agenda=named(fact.title))
        case f.CouncilResolved():
            return _council_resolved(fact)
        case f.AiAdvanced():
            reached = zip(RESOURCES, fact.progress, strict=False)
            return say(
                "The AI reaches {boxes}, for {strength} and {votes}.",
                boxes=listed(say("{track} {box}", track=track, box=box) for track, box in reached),
                strength=counted(fact.strength, Asset.STRENGTH),
                votes=counted(fact.votes, Asset.VOTE),
            )
        case f.AiVoted(outcome=None):
            return say("The AI has no votes to cast.")
        case f.AiVoted(outcome=Outcome.PASS):
            return say("The AI casts {votes} to pass.", votes=counted(fact.votes, Asset.VOTE))
        case f.AiVoted():
            return say("The AI casts {votes} to reject.", votes=counted(fact.votes, Asset.VOTE))
        case f.AiAchieved(goal=Goal.MECATOL):
            return say("The AI claims Mecatol Rex.")
        case f.AiAchieved():
            return say("The AI meets the {sheet} objective.", sheet=SheetKind(fact.goal))
        case f.RoundEnded():
            return say("Round {round} ends.", round=fact.round)
        case f.GameEnded():
            return _game_ended(fact)
        case _:
            assert_never(fact)


@message_for.register
def _dice(dice: Dice) -> Message:
    black = tallied(sorted(dice.black, key=RESOURCES.index))
    focus = tallied(resource for resource in RESOURCES for _ in range(dice.focus(resource)))
    return say("{black}, with focus dice of {focus}", black=black, focus=focus)


def _council_resolved(fact: f.CouncilResolved) -> Message:
    count = {"agenda": named(fact.title), "ayes": fact.pass_votes, "noes": fact.reject_votes}
    passed = fact.outcome is Outcome.PASS
    if fact.by_rule:
        if passed:
            return say("{agenda} passes, with {ayes} for and {noes} against, since a tie passes.", **count)
        return say("{agenda} is rejected, with {ayes} for and {noes} against, since a tie rejects.", **count)
    if fact.pass_votes == fact.reject_votes:
        if passed:
            return say("{agenda} passes, with {ayes} for and {noes} against, by the die.", **count)
        return say("{agenda} is rejected, with {ayes} for and {noes} against, by the die.", **count)
    if passed:
        return say("{agenda} passes, with {ayes} for and {noes} against.", **count)
    return say("{agenda} is rejected, with {ayes} for and {noes} against.", **count)


def _game_ended(fact: f.GameEnded) -> Message:
    total = counted(fact.total, Asset.VP)
    if not fact.winners:
        if fact.target is None:  # A stored fact may not have it.
            return say("The game ends: {total} is short of the target.", total=total)
        target = counted(fact.target, Asset.VP)
        return say("The game ends: {total} is short of the target of {target}.", total=total, target=target)
    names = listed(map(person, fact.names))
    if fact.tie_break is None:
        return say_count(
            "The game ends: {names} wins with {total}.",
            "The game ends: {names} win with {total}.",
            len(fact.names),
            names=names,
            total=total,
        )
    return say_count(
        "The game ends: {names} wins with {total}, on the tie-break of {votes} to {next}.",
        "The game ends: {names} win with {total}, on the tie-break of {votes} to {next}.",
        len(fact.names),
        names=names,
        total=total,
        votes=counted(fact.tie_break[0], Asset.VOTE),
        next=fact.tie_break[1],
    )
