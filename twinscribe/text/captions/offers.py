"""What a legal action does, where its label only names a card or a number."""

from twinscribe.actions import PlayerAction
from twinscribe.actions.player import ChooseFaction, ChooseOption, Decline, PayCost, UseAbility
from twinscribe.base.messages import joined, listed, say
from twinscribe.content.abilities import Ability, Trigger
from twinscribe.content.changes import GainAbility
from twinscribe.state.choices import OwedOption, OwedPayment
from twinscribe.state.player import Player
from twinscribe.state.view import View
from twinscribe.text.cards import as_sentence
from twinscribe.text.effects import orders


def details(view: View, action: PlayerAction) -> object:
    """The faction, ability, option or cost that one of the view's legal actions takes, or else nothing."""
    player = view.players[action.seat]
    match action, player.owed:
        case ChooseFaction(), _:
            return view.pack.card(action.faction)
        case UseAbility(), _:
            return _usable(player, action.card)[action.ability - 1]
        case ChooseOption(), [OwedOption() as choice, *_]:
            return as_sentence(orders(choice.options[action.option - 1]))
        case PayCost(), [OwedPayment() as choice, *_]:
            cost = say("Spend {cost}.", cost=listed(choice.cost))
            return joined([cost, as_sentence(orders(choice.then))]) if choice.then else cost
        case Decline(), [OwedPayment() as choice, *_] if choice.otherwise:
            return as_sentence(orders(choice.otherwise))
    return ""


def _usable(player: Player, card: str) -> list[Ability]:
    """A card's usable abilities as `UseAbility` numbers them: its own, then those that it gave."""
    printed = [ability for held in player.cards if held.id == card for ability in held.abilities]
    changes = [each.change for each in player.lasting if each.source.id == card]
    given = [change.ability for change in changes if isinstance(change, GainAbility)]
    return [ability for ability in (*printed, *given) if ability.trigger is Trigger.USE]
