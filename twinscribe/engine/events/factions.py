"""The faction pick, and the setup abilities that follow it."""

from twinscribe import facts
from twinscribe.actions.player import ChooseFaction
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.vocabulary import Step
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Faction
from twinscribe.engine.cards import abilities
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.steps import finish, open_step
from twinscribe.state.board import Phase
from twinscribe.state.player import refresh
from twinscribe.text.people import who

HAND_SIZE = 3  # setup.factions


def open_faction_pick(game: GameDraft) -> None:
    open_step(game, Step.DRAFT, then=Phase.SETUP_ABILITIES)


@plays(ChooseFaction)
def choose_faction(game: GameDraft, player: PlayerDraft, action: ChooseFaction) -> None:
    faction = next((each for each in game.hands[player.seat] if each.id == action.faction), None)
    if faction is None:  # The refusal must not reveal whether another seat holds that faction.
        raise IllegalAction("setup.factions", reasons.not_dealt(who(game, player.seat), action.faction))
    keep(game, player, faction)
    finish(game, player)


def keep(game: GameDraft, player: PlayerDraft, faction: Faction) -> None:
    player.faction = faction
    refresh(player)
    game.tell(facts.FactionChosen, player, faction.id, faction.name)


def resolve_setup_abilities(game: GameDraft) -> None:
    """Setup abilities fire only once everyone has picked (setup.faction-secrecy)."""
    game.edit_board().phase = Phase.NEXT_ROUND
    for player in game.edit_all():
        abilities.fire(game, player, Trigger.SETUP)
