"""A few words for each action, as a button would show them."""

from typing import assert_never

from twinscribe.actions import PlayerAction, TableAction, table
from twinscribe.actions import player as act
from twinscribe.base.messages import Message, card_named, message_for, named_after, say, say_as
from twinscribe.base.vocabulary import Asset, Die, Outcome, Resource, grid_name
from twinscribe.base.words import counted, the


@message_for.register
def _label(action: PlayerAction) -> Message:
    match action:
        case act.ChooseFaction():
            return say("Play as {faction}", faction=card_named(action.faction))
        case act.ChooseSheet():
            return say("Choose {sheet}", sheet=action.sheet)
        case act.Done():
            return say_as("action", "Done")
        case act.Vote(outcome=None):
            return say_as("action", "Abstain")
        case act.Vote(outcome=Outcome.PASS):
            return say("Pass with {votes}", votes=counted(action.votes, Asset.VOTE))
        case act.Vote():
            return say("Reject with {votes}", votes=counted(action.votes, Asset.VOTE))
        case act.SpendTradeGood():
            return say("Buy {resource} (trade good)", resource=action.resource)
        case act.SpendFocus():
            return say("Unlock the {resource} die (focus)", resource=action.resource)
        case act.Research():
            return say(
                "Research {technology} ({pay})",
                technology=card_named(action.technology),
                pay=_pay(action.pay),
            )
        case act.SpendSpecialty():
            return say("Unlock {technology} (specialty)", technology=card_named(action.technology))
        case act.UseAbility(ability=1):
            return say("Use {card}", card=card_named(action.card))
        case act.UseAbility():
            return say("Use {card} (ability {number})", card=card_named(action.card), number=action.ability)
        case act.ChooseOption():
            return say("Take option {number}", number=action.option)
        case act.PayCost():
            return say_as("action", "Pay the cost")
        case act.ChooseAsset():
            return say("Take {asset}", asset=counted(1, action.asset))
        case act.Decline():
            return say_as("action", "Decline")
        case act.Explore():
            return say("Explore {system} ({pay})", system=named_after(action.system), pay=_pay(action.pay))
        case act.ClaimSystem():
            return say("Claim {system} ({pay})", system=named_after(action.system), pay=_pay(action.pay))
        case act.UnlockPlanet():
            return say("Unlock {planet}", planet=named_after(action.planet))
        case act.Develop():
            planet = named_after(action.planet)
            return say(
                "Develop {planet} {cell} ({pay})", planet=planet, cell=action.cell, pay=_pay(action.pay)
            )
        case act.PayDock(pay=Asset.PLANET):
            return say("Build {dock} (planet)", dock=named_after(action.dock))
        case act.PayDock():
            return say("Pay for {dock} ({pay})", dock=named_after(action.dock), pay=_pay(action.pay))
        case act.DestroyCell():
            return say("Destroy {cell} ({pay})", cell=action.cell, pay=_pay(action.pay))
        case act.ClaimCell():
            return say("Claim {cell} ({pay})", cell=action.cell, pay=_pay(action.pay))
        case act.ClaimSection():
            return say("Claim {section} (specialty)", section=named_after(action.section))
        case act.UnlockUnit():
            return say("Unlock {unit}", unit=the(action.unit))
        case act.PayUnit():
            return say("Pay for {unit} ({pay})", unit=the(action.unit), pay=_pay(action.pay))
        case act.DrawUnit():
            nodes = " ".join([grid_name(*node) for node in action.nodes])
            return say("Draw {unit} on {nodes}", unit=the(action.unit), nodes=nodes)
        case _:
            assert_never(action)


@message_for.register
def _table_label(action: TableAction) -> Message:
    match action:
        case table.RevealEvent():
            return say("Reveal the event {event}", event=action.event)
        case table.DealLayout():
            return say(
                "Deal the side {side} to seat {seat}", side=named_after(action.layout), seat=action.seat
            )
        case table.DealFaction():
            return say("Deal {faction} to seat {seat}", faction=card_named(action.faction), seat=action.seat)
        case table.DrawObjective():
            return say("Draw the objective {objective}", objective=card_named(action.objective))
        case table.DrawAgenda():
            return say("Draw the agenda {agenda}", agenda=card_named(action.agenda))
        case table.DrawRelic():
            return say(
                "Draw the relic {relic} for seat {seat}", relic=card_named(action.relic), seat=action.seat
            )
        case table.RollDie(die=Die.BLACK):
            return say("Roll {face} on a black die", face=action.face)
        case table.RollDie():
            return say("Roll {face} on the {resource} die", face=action.face, resource=action.die)
        case table.Grant():
            return say("For seat {seat}: {effect}", seat=action.seat, effect=action.effect)
        case _:
            assert_never(action)


def _pay(pay: Resource | Asset | None) -> object:
    return pay or say_as("what a mark costs", "free")
