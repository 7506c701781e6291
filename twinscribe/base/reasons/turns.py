"""Why an action is refused at this moment: because of an owed choice, a ballot, the step or a draw."""

from collections.abc import Iterable

from twinscribe.base.errors import quoted
from twinscribe.base.messages import Message, capital, listed, say, say_as
from twinscribe.base.vocabulary import Asset, Colour, Die, SheetKind, Step, Unit
from twinscribe.base.words import counted, roman, the, the_step

# Choices


def choice_first(name: Message, choice: object) -> Message:
    return say("{name} has a choice to settle first: {choice}", name=name, choice=choice)


def nothing_to_decline(name: Message) -> Message:
    return say("{name} owes no choice to decline", name=name)


def must_be_drawn(unit: Unit) -> Message:
    return capital(say("{unit} was paid for and fits, so it must be drawn", unit=the(unit)))


def cannot_decline(name: Message, choice: object) -> Message:
    return say("That cannot be declined: {name} must {choice}", name=name, choice=choice)


def no_asset_to_choose(name: Message) -> Message:
    return say("{name} has no asset to choose", name=name)


def no_option_to_choose(name: Message) -> Message:
    return say("{name} has no option to choose", name=name)


def no_cost_to_pay(name: Message) -> Message:
    return say("{name} has no cost to pay", name=name)


def may_only(name: Message, choice: object) -> Message:
    return say("{name} may only {choice}", name=name, choice=choice)


# Factions and ballots


def not_dealt(name: Message, faction: str) -> Message:
    return say("{name} was not dealt {faction}", name=name, faction=quoted(faction))


def too_many_votes(name: Message, held: int, cast: int) -> Message:
    return say(
        "{name} holds {held} and cannot cast {cast}", name=name, held=counted(held, Asset.VOTE), cast=cast
    )


def no_outcome() -> Message:
    return say("Votes are cast to pass or to reject")


# Turns and steps


def game_over() -> Message:
    return say("The game is over")


def asset_out_of_step() -> Message:
    return say("Kept assets are spent in the card or dice step")


def ability_out_of_step() -> Message:
    return say("An ability is used in the card or dice step")


def sheet_stays() -> Message:
    return say("The sheet that was chosen stays active for the whole round")


def no_such_seat(seat: int, last: int) -> Message:
    return say("There is no seat {seat}: the seats are 0 to {last}", seat=seat, last=last)


def has_finished(name: Message, step: Step) -> Message:
    return capital(
        say("{step} is not waiting for {name}, who has finished it", name=name, step=the_step(step))
    )


def owes_no_choice(name: Message) -> Message:
    return say("The choices step is not waiting for {name}, who owes no choice", name=name)


def other_sheet_active(active: SheetKind | None, sheet: SheetKind) -> Message:
    return say("{active} is the active sheet, not {sheet}", active=active, sheet=sheet)


def sheet_first(name: Message) -> Message:
    return say("{name} must choose a sheet first", name=name)


def other_step(name: Message, step: Step) -> Message:
    tasks = {
        Step.DRAFT: say_as("to do", "choose a faction"),
        Step.SHEET: say_as("to do", "choose a sheet"),
        Step.CARD: say_as("to do", "spend the card"),
        Step.DICE: say_as("to do", "spend the dice"),
        Step.BALLOT: say_as("to do", "cast a ballot"),
    }
    return say(
        "That is not an action of {step}, in which {name} is to {task}",
        step=the_step(step),
        name=name,
        task=tasks[step],
    )


def step_not_open(meant: int, now: int) -> Message:
    return say("That was meant for step {meant}, but the game is at step {now}", meant=meant, now=now)


def past_the_step(action: object) -> Message:
    return say("The step ends with “{action}”, so no more can be played with it", action=action)


def nothing_to_undo(name: Message) -> Message:
    return say("{name} has no action of an open step that can be taken back (round.undo)", name=name)


# The table


def seeded_table() -> Message:
    return say("In a seeded game the table draws and rolls by itself")


def table_must_wait(step: Step) -> Message:
    return say("The table must wait until {step} closes", step=the_step(step))


def wait_for_table(name: Message, task: Message) -> Message:
    return say("{name} must wait for the table to {task}", name=name, task=task)


def no_such_face(die: Die, faces: Iterable[object], face: object) -> Message:
    return capital(
        say("{die} shows {faces}, not {face}", die=_die(die), faces=listed(faces, "or"), face=face)
    )


def cannot_give(task: Message, offered: Message) -> Message:
    return say("The table is to {task}, and cannot give {offered}", task=task, offered=offered)


def offered_face(die: Die, face: object) -> Message:
    return say("{face} on {die}", face=face, die=_die(die))


def offered_card(kind: str, card: str, seat: int | None) -> Message:
    name = quoted(card)
    offered = {
        "event": say("the event {name}", name=name),
        "layout": say("the layout {name}", name=name),
        "faction": say("the faction {name}", name=name),
        "objective": say("the objective {name}", name=name),
        "agenda": say("the agenda {name}", name=name),
        "relic": say("the relic {name}", name=name),
    }[kind]
    return offered if seat is None else say("{card} to seat {seat}", card=offered, seat=seat)


def to_reveal_event(stage: int, colour: Colour) -> Message:
    return say_as(
        "to do", "reveal an unseen {colour} event of stage {stage}", colour=colour, stage=roman(stage)
    )


def to_deal_side(name: Message, sheet: SheetKind | None) -> Message:
    return say_as("to do", "deal {name} an unused {sheet} side", name=name, sheet=sheet)


def to_deal_faction(name: Message) -> Message:
    return say_as("to do", "deal {name} a faction from the deck", name=name)


def to_draw_objective(sheet: SheetKind | None) -> Message:
    return say_as("to do", "draw the {sheet} objective", sheet=sheet)


def to_reveal_agenda() -> Message:
    return say_as("to do", "reveal an agenda of this stage")


def to_draw_relic(name: Message) -> Message:
    return say_as("to do", "draw {name} a relic from the deck", name=name)


def to_roll(die: Die | None) -> Message:
    return say_as("to do", "roll {die}", die=_die(die))


def _die(die: Die | None) -> Message:
    return say("a black die") if die is Die.BLACK else say("the {resource} die", resource=die)


def seeded_grant() -> Message:
    return say("The table grants effects only in a game with manual chance")


def no_pool(name: Message) -> Message:
    return say("{name} has a pool only while in the card or dice step", name=name)


def sheets_not_dealt(name: Message) -> Message:
    return say("Nothing can be marked until {name}'s sheets are dealt", name=name)
