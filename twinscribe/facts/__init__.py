"""What happened. `str(fact)` is a sentence.

Facts hold ids and plain values, so they need no pack. A `title` is the printed name of the card or side.
"""

from typing import TypeAlias

from twinscribe.facts.game import (
    AgendaRevealed,
    AiAchieved,
    AiAdvanced,
    AiVoted,
    CouncilResolved,
    DiceRolled,
    DieRolled,
    EventRevealed,
    GameEnded,
    GameStarted,
    ObjectiveDrawn,
    RoundEnded,
    StepClosed,
    StepOpened,
)
from twinscribe.facts.marks import (
    BoxCrossed,
    CellClaimed,
    CellDestroyed,
    DockBuilt,
    DockPaid,
    FocusUnlocked,
    MecatolClaimed,
    PlanetDeveloped,
    PlanetUnlocked,
    SectionClaimed,
    SystemClaimed,
    SystemExplored,
    TechnologyResearched,
    TechnologyUnlocked,
    UnitDrawn,
    UnitPaid,
    UnitUnlocked,
)
from twinscribe.facts.player import (
    AbilityUsed,
    AssetClaimed,
    AssetLost,
    AssetSpent,
    AssetWasted,
    BallotCast,
    ChangeBegan,
    ChangeEnded,
    ChoiceDeclined,
    ChoiceLapsed,
    ChoiceOwed,
    DeploymentLineMoved,
    DieTurned,
    FactionChosen,
    FactionDealt,
    LayoutDealt,
    ObjectiveMet,
    OptionChosen,
    PlayerFinished,
    RelicDrawn,
    ResourcesGained,
    ResourcesLost,
    SheetChosen,
    WarResolved,
)

__all__ = [
    "AbilityUsed",
    "AgendaRevealed",
    "AiAchieved",
    "AiAdvanced",
    "AiVoted",
    "AssetClaimed",
    "AssetLost",
    "AssetSpent",
    "AssetWasted",
    "BallotCast",
    "BoxCrossed",
    "CellClaimed",
    "CellDestroyed",
    "ChangeBegan",
    "ChangeEnded",
    "ChoiceDeclined",
    "ChoiceLapsed",
    "ChoiceOwed",
    "CouncilResolved",
    "DeploymentLineMoved",
    "DiceRolled",
    "DieRolled",
    "DieTurned",
    "DockBuilt",
    "DockPaid",
    "EventRevealed",
    "Fact",
    "FactionChosen",
    "FactionDealt",
    "FocusUnlocked",
    "GameEnded",
    "GameStarted",
    "LayoutDealt",
    "MecatolClaimed",
    "ObjectiveDrawn",
    "ObjectiveMet",
    "OptionChosen",
    "PlanetDeveloped",
    "PlanetUnlocked",
    "PlayerFinished",
    "RelicDrawn",
    "ResourcesGained",
    "ResourcesLost",
    "RoundEnded",
    "SectionClaimed",
    "SheetChosen",
    "StepClosed",
    "StepOpened",
    "SystemClaimed",
    "SystemExplored",
    "TechnologyResearched",
    "TechnologyUnlocked",
    "UnitDrawn",
    "UnitPaid",
    "UnitUnlocked",
    "WarResolved",
]

MarkFact: TypeAlias = (
    FocusUnlocked
    | TechnologyResearched
    | TechnologyUnlocked
    | SystemExplored
    | SystemClaimed
    | MecatolClaimed
    | PlanetUnlocked
    | PlanetDeveloped
    | DockPaid
    | DockBuilt
    | CellDestroyed
    | CellClaimed
    | SectionClaimed
    | BoxCrossed
    | UnitUnlocked
    | UnitPaid
    | UnitDrawn
)
"""A mark that a player made on a sheet."""

SeatFact: TypeAlias = (
    LayoutDealt
    | FactionDealt
    | FactionChosen
    | SheetChosen
    | PlayerFinished
    | ResourcesGained
    | ResourcesLost
    | AssetClaimed
    | AssetSpent
    | AssetLost
    | AssetWasted
    | RelicDrawn
    | AbilityUsed
    | ChoiceOwed
    | ChoiceDeclined
    | ChoiceLapsed
    | DeploymentLineMoved
    | WarResolved
    | BallotCast
    | ObjectiveMet
    | OptionChosen
    | DieTurned
    | ChangeBegan
    | ChangeEnded
)
"""Anything else that happens to one player."""

GameFact: TypeAlias = (
    GameStarted
    | ObjectiveDrawn
    | EventRevealed
    | StepOpened
    | StepClosed
    | DieRolled
    | DiceRolled
    | AgendaRevealed
    | CouncilResolved
    | AiAdvanced
    | AiVoted
    | AiAchieved
    | RoundEnded
    | GameEnded
)
"""What happens to the whole table."""

Fact: TypeAlias = MarkFact | SeatFact | GameFact
"""Anything that can happen."""
