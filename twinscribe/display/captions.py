"""The words around the table: labels, prompts, what an action costs, the councils and the result."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import Message, capital, joined, listed, message_for, say, say_as, say_count
from twinscribe.base.words import counted, roman
from twinscribe.text.cards import as_sentence
from twinscribe.text.effects import orders
from twinscribe.text.people import person

STEPS: Final[dict[str, Message]] = {
    "draft": say("Choosing factions"),
    "sheet": say("Choosing sheets"),
    "card": say("Spending the card"),
    "dice": say("Spending the dice"),
    "ballot": say("Voting"),
    "choices": say("Settling choices"),
    "table": say("Waiting for the table"),
    "over": say("Game over"),
}

MARKS: Final[dict[str, Message]] = {
    "explored": say_as("mark on a spot", "explored"),
    "claimed": say_as("mark on a spot", "claimed"),
    "locked": say_as("mark on a spot", "locked"),
    "unlocked": say_as("mark on a spot", "unlocked"),
    "crossed": say_as("mark on a spot", "crossed"),
    "built": say_as("mark on a spot", "built"),
    "destroyed": say_as("mark on a spot", "destroyed"),
    "occupied": say_as("mark on a spot", "occupied"),
    "missed": say_as("mark on a spot", "missed"),
    "next": say_as("mark on a spot", "next to build"),
    "fought": say_as("mark on a spot", "war fought"),
    "coming": say_as("mark on a spot", "coming war"),
    "current": say_as("mark on a spot", "current line"),
    "won": say_as("mark on a spot", "won"),
    "lost": say_as("mark on a spot", "lost"),
    "tied": say_as("mark on a spot", "tied"),
}

_HEADINGS: Final[dict[str, Message]] = {
    "docks": say_as("heading", "Space docks"),
    "population": say_as("heading", "Population"),
    "chart": say_as("heading", "Chart"),
    "units": say_as("heading", "Units"),
    "upgrades": say_as("heading", "Focus dice and technologies"),
    "players": say_as("heading", "Players"),
    "objectives": say_as("heading", "Objectives"),
    "councils": say_as("heading", "Councils"),
    "mecatol": say_as("heading", "Mecatol Rex"),
    "house-rules": say_as("heading", "House rules"),
    "scores": say_as("heading", "Scores"),
    "total": say_as("heading", "Total"),
    "points": say_as("heading", "VP"),
    "subtotal": say_as("heading", "Subtotal"),
    "name": say_as("heading", "Name"),
    "faction": say_as("heading", "Faction"),
    "speaker": say_as("heading", "Speaker"),
    "black-dice": say_as("heading", "Black dice"),
    "focus-dice": say_as("heading", "Focus dice"),
    "turned-dice": say_as("heading", "Black dice, as turned"),
    "changes": say_as("heading", "Changes in force"),
}

_PRINTED: Final[dict[str, Message]] = {
    "explore": say_as("before a cost", "Explore"),
    "claim": say_as("before a cost", "Claim"),
    "destroy": say_as("before a cost", "Destroy"),
    "unlock": say_as("before a cost", "Unlock"),
    "or": say_as("between two costs", "or"),
    "win": say_as("over a war's reward, five letters at most", "Win"),
    "lose": say_as("under a war's penalty, five letters at most", "Lose"),
    "active": say_as("of a sheet", "Active"),
    "no-faction": say("No faction yet"),
    "not-rolled": say("The dice are not rolled yet"),
    "how-to-develop": say("Cross a whole row or column for its asset"),
    "how-to-draw": say("Draw units from the line up, or next to your others"),
}

LABELS: Final = {
    **{str(kind): message_for(kind) for kind in ts.SheetKind},
    **STEPS,
    **MARKS,
    **_HEADINGS,
    **_PRINTED,
}
"""The fixed words, such as headings. `display.pack(...)["words"]` gives them under the same keys."""


def round_name(view: ts.View) -> Message:
    if not view.round:
        return say_as("heading", "Setup")
    return say("Round {round} of {rounds}", round=view.round, rounds=len(view.pack.deck))


def title(view: ts.View, subject: object = None) -> Message:
    """A title such as `Round 3 of 23 · Voting`. A `subject` takes the place of the step's name."""
    return joined([round_name(view), subject or STEPS[view.step]], " \N{MIDDLE DOT} ")


def prompt(view: ts.View, names: Sequence[str]) -> Message:
    """What the viewer should do, or whom they wait for."""
    if view.seat is None or view.seat not in view.to_act:
        if view.step in (ts.Step.TABLE, ts.Step.OVER):
            return STEPS[view.step]
        if not view.to_act:  # Only a preview stays in a step that everyone has finished.
            return say("That finishes the step.")
        return say("Waiting for {names}.", names=listed(person(names[seat]) for seat in view.to_act))
    if owed := view.players[view.seat].owed:
        return to_settle(with_source(owed[0]))
    match view.step:
        case ts.Step.DRAFT:
            return say("Choose your faction.")
        case ts.Step.SHEET:
            return say("Choose the sheet that you will spend on this round.")
        case ts.Step.CARD | ts.Step.DICE if len(view.legal_actions) == 1:
            return say("There is nothing more that you can spend. Finish the step.")
        case ts.Step.CARD | ts.Step.DICE if not view.me.pool:
            return say("You have no resource left. Use an asset or an ability, or finish the step.")
        case ts.Step.CARD:
            return say(
                "Spend the card's resources on your active sheet. What is left when you finish is lost."
            )
        case ts.Step.DICE:
            return say("Spend the dice on your active sheet. What is left when you finish is lost.")
        case ts.Step.BALLOT:
            return say("Vote in secret to pass or reject the agenda. The votes that you cast are spent.")
    return STEPS[view.step]


def with_source(choice: ts.Choice) -> Message:
    """What to do, and the card or the spot that gave it. A unit that was paid for needs no source."""
    if isinstance(choice, ts.OwedUnit) and not choice.granted:
        return message_for(choice)
    return say("{choice}, from {source}", choice=choice, source=choice.source)


def to_settle(choice: object, more: int = 0) -> Message:
    """The choice that a player must settle next, and how many `more` are waiting."""
    if more:
        return say_count(
            "To settle: {choice}, and {count} more.",
            "To settle: {choice}, and {count} more.",
            more,
            choice=choice,
        )
    return say("To settle: {choice}.", choice=choice)


def in_force(change: ts.InForce) -> Message:
    return as_sentence(message_for(change))


def status(view: ts.View, standing: ts.Standing) -> Message:
    """A word beside a player's name: whether the step waits for them, or how they were placed."""
    if not view.is_over:
        if standing.seat in view.to_act:
            return say_as("status", "To act")
        return say_as("status", "Finished") if view.to_act else joined(())
    if standing.is_winner:
        return say_as("status", "Winner")
    if len(view.players) > 1:
        return say_as("status", "Place {rank}", rank=standing.rank)
    return say_as("status", "Lost")


def result(view: ts.View, standings: Sequence[ts.Standing], names: Sequence[str]) -> Message:
    """Who won, and by how much or by which tie-break."""
    best = standings[0]
    name, total = person(names[best.seat]), best.total
    if (target := view.solo_target) is not None:
        score = {"name": name, "total": total, "target": target}
        if best.is_winner:
            return say("{name} wins with {total} VP. The target was {target}.", **score)
        return say("{name} scores {total} VP, short of the target of {target}.", **score)
    winners = [person(names[each.seat]) for each in standings if each.is_winner]
    if len(winners) > 1:
        return say(
            "{names} share the win with {total} VP, and are level on votes.",
            names=listed(winners),
            total=total,
        )
    second = standings[1]
    top = {"name": name, "total": total, "rival": person(names[second.seat])}
    if second.total == total:
        votes = {"votes": best.votes, "fewer": second.votes}
        return say(
            "{name} and {rival} tie at {total} VP. {name} wins on votes, {votes} to {fewer}.", **top, **votes
        )
    return say("{name} wins with {total} VP, {lead} ahead of {rival}.", lead=total - second.total, **top)


def ballot(cast: ts.Ballot) -> Message:
    if cast.outcome is None:
        return say("You abstain.")
    if cast.outcome is ts.Outcome.PASS:
        return say("You cast {votes} to pass.", votes=counted(cast.votes, "vote"))
    return say("You cast {votes} to reject.", votes=counted(cast.votes, "vote"))


def council(decided: ts.Council, names: Sequence[str]) -> Message:
    ayes, noes = ([each for each in decided.ballots if each.outcome is side] for side in ts.Outcome)
    passing, rejecting = (sum(each.votes for each in side) for side in (ayes, noes))
    if decided.outcome is ts.Outcome.PASS:
        texts = [say("Passed, {passing} to {rejecting}.", passing=passing, rejecting=rejecting)]
    else:
        texts = [say("Rejected, {passing} to {rejecting}.", passing=passing, rejecting=rejecting)]
    if ayes:
        texts.append(say("For: {voters}.", voters=_voters(ayes, names)))
    if noes:
        texts.append(say("Against: {voters}.", voters=_voters(noes, names)))
    return joined(texts)


def _voters(ballots: Sequence[ts.Ballot], names: Sequence[str]) -> Message:
    return listed(
        say("{name} with {votes}", name=person(names[each.seat]), votes=each.votes) for each in ballots
    )


def labelled(label: object, value: object) -> Message:
    return say("{label}: {value}", label=label, value=value)


def card_caption(kind: str, card: ts.Card) -> Message:
    """The line above a card's name: its kind, and then its sheet, stage and colour if it has them."""
    parts: list[object] = [CARD_KINDS[kind]]
    if sheet := getattr(card, "sheet", None):
        parts.append(sheet)
    if stage := getattr(card, "stage", None):
        parts.append(say("stage {stage}", stage=roman(stage)))
    if colour := getattr(card, "colour", None):
        parts.append(colour)
    return capital(joined(parts, " \N{MIDDLE DOT} "))


CARD_KINDS = {
    "faction": say_as("kind of card", "Faction"),
    "relic": say_as("kind of card", "Relic"),
    "technology": say_as("kind of card", "Technology"),
    "objective": say_as("kind of card", "Objective"),
    "agenda": say_as("kind of card", "Agenda"),
    "house-rule": say_as("kind of card", "House rule"),
    "strategy": say_as("kind of card", "Strategy"),
    "war": say_as("kind of card", "War"),
    "production": say_as("kind of card", "Production"),
    "council": say_as("kind of card", "Council"),
    "special": say_as("kind of card", "Special event"),
}


def details(view: ts.View, action: ts.PlayerAction) -> object:
    """What a legal action's label leaves out: the text of its faction, ability, option or cost, if any."""
    player = view.players[action.seat]
    match action, player.owed:
        case ts.ChooseFaction(), _:
            return view.pack.card(action.faction)
        case ts.UseAbility(), _:
            return _usable(player, action.card)[action.ability - 1]
        case ts.ChooseOption(), [ts.OwedOption() as choice, *_]:
            return as_sentence(orders(choice.options[action.option - 1]))
        case ts.PayCost(), [ts.OwedPayment() as choice, *_]:
            cost = say("Spend {cost}.", cost=listed(choice.cost))
            return joined([cost, as_sentence(orders(choice.then))]) if choice.then else cost
        case ts.Decline(), [ts.OwedPayment() as choice, *_] if choice.otherwise:
            return as_sentence(orders(choice.otherwise))
    return ""


def _usable(player: ts.Player, card: str) -> list[ts.Ability]:
    """A card's abilities in the order that `UseAbility` counts: the printed ones, then those it granted."""
    printed = [ability for held in player.cards if held.id == card for ability in held.abilities]
    changes = [each.change for each in player.lasting if each.source.id == card]
    given = [change.ability for change in changes if isinstance(change, ts.GainAbility)]
    return [ability for ability in (*printed, *given) if ability.trigger is ts.Trigger.USE]
