"""The invariants that join players to each other and to the board."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from twinscribe.base.vocabulary import POOL_STEPS, RESOURCES, SHEET_KINDS, Step
from twinscribe.content.cards import CouncilEvent, ProductionEvent, SpecialEvent, StrategyEvent, WarEvent
from twinscribe.engine import chance
from twinscribe.engine.cards import choices
from twinscribe.engine.cards.conditions import has_pool
from twinscribe.engine.events.council import ai_dice
from twinscribe.engine.events.factions import HAND_SIZE
from twinscribe.engine.events.strategy import BLACK_DIE, SIX_DICE, rerolls_due
from twinscribe.game.invariants import cards
from twinscribe.game.invariants.sheets import Fault
from twinscribe.state.board import Draw, DrawKind, Phase
from twinscribe.state.choices import OwedAsset
from twinscribe.state.game import GameState, relic_due
from twinscribe.state.player import Player

_SETUP: Final = (Phase.DRAFT, Phase.SETUP_ABILITIES, Phase.NEXT_ROUND)
_EVENT_PHASES: Final[dict[type, tuple[Phase, ...]]] = {
    type(None): (*_SETUP, Phase.EVENT),
    StrategyEvent: (Phase.CARD, Phase.ROLL, Phase.DICE, Phase.REROLL, Phase.END_ROUND, Phase.EVENT),
    WarEvent: (Phase.WAR, Phase.END_ROUND, Phase.EVENT, Phase.OVER),
    SpecialEvent: (Phase.END_ROUND, Phase.EVENT),
    ProductionEvent: (Phase.END_ROUND, Phase.EVENT),
    CouncilEvent: (Phase.BALLOTS, Phase.AI_BALLOT, Phase.COUNT, Phase.TIE, Phase.END_ROUND, Phase.EVENT),
}
_AFTER_STEP: Final = {
    Step.DRAFT: Phase.SETUP_ABILITIES,
    Step.SHEET: Phase.CARD,
    Step.CARD: Phase.ROLL,
    Step.DICE: Phase.END_ROUND,
    Step.BALLOT: Phase.COUNT,
    Step.OVER: Phase.OVER,
}
_ROLLS: Final = {Phase.DICE: SIX_DICE, Phase.TIE: (BLACK_DIE,)}


def seating(state: GameState) -> Iterator[Fault]:
    seats = list(range(len(state.players)))
    if not 1 <= len(seats) <= state.pack.max_players or state.speaker not in seats:
        yield "order-of-play", f"{len(seats)} players cannot sit down with seat {state.speaker} as Speaker"
    if [p.seat for p in state.players] != seats or [p.seat for p in state.opened] != seats:
        yield "order-of-play", "the players are not in their seats"
    if (state.ai.seat if state.ai else None) != (len(seats) if len(seats) <= 2 else None):
        yield "order-of-play", "the AI sits after the last seat with one or two players, and only then"


def faults(state: GameState) -> Iterator[Fault]:
    yield from _one_place(state)
    yield from _events(state)
    yield from _wars(state)
    yield from _waiting(state)
    yield from _phase(state)
    yield from _draws(state)
    yield from _setup(state)
    yield from _councils(state)
    yield from _races(state)
    yield from cards.faults(state)
    for player, opened in zip(state.players, state.opened, strict=True):
        for reason in _in_step(state, player, opened):
            yield "order-of-play", f"{player.name}: {reason}"


def _one_place(state: GameState) -> Iterator[Fault]:
    places = list(state.board.revealed)
    for player in state.players:
        hand = state.hands[player.seat] if player.seat < len(state.hands) else ()
        places += [faction.id for faction in hand]
        places += [player.faction.id] if player.faction and player.faction not in hand else []
        places += [relic.id for relic in player.relics]
        places += [sheet.layout.id for sheet in player.sheets if not sheet.layout.shared]
    for item, count in Counter(places).items():
        if count > 1:
            yield "one-place", f"{item} is in {count} places"


def _events(state: GameState) -> Iterator[Fault]:
    revealed, piles = state.board.revealed, state.pack.piles
    if len(revealed) > len(piles) or any(
        e not in [c.id for c in pile] for e, pile in zip(revealed, piles, strict=False)
    ):
        yield "order-of-play", "the events so far are not in an order that the deck allows"
    if state.event != (state.revealed[-1] if revealed else None):
        yield "order-of-play", "this round's event is not the last that was revealed"
    if any(isinstance(event, WarEvent) and event.final for event in state.revealed[:-1]):
        yield "order-of-play", "an event follows the final War"


def _wars(state: GameState) -> Iterator[Fault]:
    fought = sum(isinstance(event, WarEvent) for event in state.revealed) - (state.board.phase is Phase.WAR)
    for player in (*state.players, *state.opened):
        if len(player.warfare.wars) != fought:
            yield (
                "deployment-line",
                f"{player.name}'s line has moved {len(player.warfare.wars)} times in {fought} wars",
            )
    for player in state.players:
        neighbour = state.neighbours(player.seat)[0]
        if neighbour < len(state.players):
            for war, faced in zip(player.warfare.wars, state.players[neighbour].warfare.wars, strict=True):
                own, other = war.left, faced.right
                if (own.strength, own.opposing_strength) != (other.opposing_strength, other.strength):
                    yield "wars-mirror", f"{player.name} and the left neighbour disagree about a war"
    if state.ai:
        for last, first in zip(state.players[-1].warfare.wars, state.players[0].warfare.wars, strict=True):
            if not 0 <= last.left.opposing_strength == first.right.opposing_strength <= state.ai.strength:
                yield "wars-mirror", "the AI's neighbours did not face one strength that it has reached"


def _waiting(state: GameState) -> Iterator[Fault]:
    step, to_act, players = state.step, state.to_act, state.players
    if list(to_act) != [seat for seat in range(len(players)) if seat in to_act]:
        yield "always-waiting", f"the game waits for {list(to_act)}, which are not seats in order"
    if bool(to_act) == (step in (Step.TABLE, Step.OVER)):
        yield "always-waiting", f"the {step} step cannot wait for {list(to_act) or 'nobody'}"
    for player in (*players, *state.opened):
        if player.owed and not choices.is_open(player, player.owed[0]):
            yield "always-waiting", f"{player.name} owes a choice that has no option"
    if step is Step.CHOICES and not all(players[seat].owed and state.opened[seat].owed for seat in to_act):
        yield "always-waiting", "the choices step waits for a player who owes none"
    if step is Step.OVER and any(player.owed or player.relics_due for player in players):
        yield "always-waiting", "the game is over with a choice or a relic still due"
    if state.seed is not None:
        if any(card.by_hand for card in state.stacked):
            yield "always-waiting", "a seeded game would draw a card that is played by hand"
        stages = {agenda.stage for agenda in state.pack.agendas if not agenda.by_hand}
        if any(isinstance(event, CouncilEvent) and event.stage not in stages for event in state.pack.events):
            yield "always-waiting", "a seeded game would wait for an agenda that is played by hand"
    if step is Step.TABLE:
        if state.seed is not None:
            yield "always-waiting", "a seeded game waits for the table"
        relic = relic_due(players, state.speaker)
        if not relic and (not state.board.draws or any(player.owed for player in players)):
            yield "always-waiting", "the game waits for the table, which has nothing to draw yet"
        if relic and not chance.options(state, relic):
            yield "always-waiting", "the game waits for a relic from an empty deck"


def _phase(state: GameState) -> Iterator[Fault]:
    board, event = state.board, state.event
    step, phase = board.step, board.phase
    if phase not in _EVENT_PHASES[type(event)] or _AFTER_STEP.get(step, phase) is not phase:
        yield "order-of-play", f"{phase} cannot follow the {step} step of this round"
    final = isinstance(event, WarEvent) and event.final
    if (phase is Phase.OVER) != (step is Step.OVER) or phase is (Phase.EVENT if final else Phase.OVER):
        yield "order-of-play", "the game ends with the final War, and only then"
    rolled = isinstance(event, StrategyEvent) and phase in (Phase.REROLL, Phase.END_ROUND, Phase.EVENT)
    if (board.dice is not None) != rolled or (step is Step.DICE and not rolled):
        yield "order-of-play", "there are dice from a Strategy roll until the next event, and only then"
    if board.dice:
        faces = (*board.dice.black, *map(board.dice.focus, RESOURCES))
        if len(faces) != len(SIX_DICE) or not _could_roll(state, SIX_DICE, faces):
            yield "order-of-play", "the dice show faces that they do not have"
    if board.step_number < 0 or (phase is Phase.AI_BALLOT and not board.ai):
        yield "order-of-play", "the step's number is negative, or there is no AI to vote"


def _could_roll(state: GameState, dice: tuple[Draw, ...], faces: tuple[object, ...]) -> bool:
    return all(face in chance.options(state, die) for die, face in zip(dice, faces, strict=False))


def _draws(state: GameState) -> Iterator[Fault]:
    board = state.board
    dice = ai_dice(state) if board.phase is Phase.AI_BALLOT else _ROLLS.get(board.phase, ())
    if board.phase is Phase.REROLL and not (dice := rerolls_due(state)):
        yield "order-of-play", "dice are to be rolled again, but none is set aside"
    if len(board.faces) >= max(len(dice), 1) or not _could_roll(state, dice, board.faces):
        yield "order-of-play", "the roll under way has faces that its dice cannot show"
    if board.phase is Phase.EVENT:
        due = chance.NEXT_EVENT
    elif board.phase is Phase.BALLOTS:
        due = (Draw(DrawKind.AGENDA),)
    elif board.phase in _SETUP[:2] and board.step is not Step.DRAFT:
        due = _setup_draws(state)
    else:
        due = dice[len(board.faces) :]
    if board.draws != due:
        yield "order-of-play", "the table is waiting for other draws than those that are due"


def _setup_draws(state: GameState) -> tuple[Draw, ...]:
    """The sides, objectives and factions that setup has still to deal."""
    sides = [
        Draw(DrawKind.LAYOUT, p.seat, sheet.kind)
        for p in state.players
        for sheet in p.sheets
        if sheet.layout.shared and len(state.pack.layouts(sheet.kind)) > 1
    ]
    objectives = [Draw(DrawKind.OBJECTIVE, sheet=kind) for kind in SHEET_KINDS[len(state.objectives) :]]
    factions = [
        Draw(DrawKind.FACTION, seat)
        for seat, hand in enumerate(state.hands)
        for _ in range(HAND_SIZE - len(hand))
    ]
    dealing = any(draw.kind is DrawKind.LAYOUT for draw in state.board.draws)
    return (*(sides if dealing else ()), *objectives, *factions)


def _setup(state: GameState) -> Iterator[Fault]:
    board, hands = state.board, state.hands
    sheets = tuple(objective.sheet for objective in board.objectives)
    if sheets != SHEET_KINDS[: len(sheets) if board.phase in _SETUP and board.draws else None]:
        yield "order-of-play", "there is not one objective for each sheet"
    picking = board.phase is Phase.DRAFT or board.step is Step.DRAFT
    sizes = {HAND_SIZE} if board.step is Step.DRAFT else set(range(HAND_SIZE + 1))
    if len(hands) != (len(state.players) if picking else 0) or not {len(hand) for hand in hands} <= sizes:
        yield "order-of-play", f"each seat has a hand of {HAND_SIZE} in the draft, and none after it"
    for player, opened in zip(state.players, state.opened, strict=True):
        picked = not picking or (board.step is Step.DRAFT and player.seat not in state.to_act)
        if (player.faction is not None) != picked or opened.faction != (None if picking else player.faction):
            yield "order-of-play", f"{player.name} has a faction once they have picked, and only then"
        if picking and picked and player.faction not in hands[player.seat]:
            yield "order-of-play", f"{player.name} plays a faction that they were not dealt"


def _councils(state: GameState) -> Iterator[Fault]:
    board = state.board
    stages = [event.stage for event in state.revealed if isinstance(event, CouncilEvent)]
    in_council = isinstance(state.event, CouncilEvent)
    decided = board.phase in (Phase.END_ROUND, Phase.EVENT)
    if [council.agenda.stage for council in board.councils] != stages[
        : -1 if in_council and not decided else None
    ]:
        yield "order-of-play", "there is not one decided council for each that was held"
    shown = in_council and board.phase is not Phase.BALLOTS
    if (board.agenda.stage if board.agenda else None) != (stages[-1] if shown else None):
        yield "order-of-play", "there is an agenda of this stage during a council, and only then"
    ring = len(state.players) + (board.ai is not None)
    revealed = (
        (len(state.players) if board.phase is Phase.AI_BALLOT else ring)
        if shown and board.step is not Step.BALLOT
        else 0
    )
    for ballots, count in (
        (board.ballots, revealed),
        *((council.ballots, ring) for council in board.councils),
    ):
        if [ballot.seat for ballot in ballots] != list(range(count)):
            yield "order-of-play", "a council does not have one ballot from each seat"
        if any(ballot.votes < 0 or (ballot.votes == 0) != (ballot.outcome is None) for ballot in ballots):
            yield "nothing-negative", "a ballot has an outcome if it has votes, and only then"
    for council in board.councils:
        lead = sum(
            ballot.votes if ballot.outcome is council.outcome else -ballot.votes for ballot in council.ballots
        )
        if lead < 0:
            yield "order-of-play", f"{council.agenda.name} went to the outcome with fewer votes"


def _races(state: GameState) -> Iterator[Fault]:
    board = state.board
    if not 0 <= board.mecatol_line < len(state.pack.mecatol):
        yield "order-of-play", f"the Mecatol Rex sheet has no line {board.mecatol_line}"
    for racer in (*state.players, *state.opened, board.ai):
        if racer is None:
            continue
        if not 0 <= (racer.mecatol_line or 0) <= board.mecatol_line:
            yield (
                "order-of-play",
                f"seat {racer.seat} is on a line of the Mecatol Rex sheet that is not open yet",
            )
        if not Counter(racer.objectives) <= Counter(objective.id for objective in board.objectives):
            yield "one-place", f"seat {racer.seat} has met an objective twice, or one that is not in play"
    for player in state.players if state.pack.switches.mecatol_tie == "share" else ():
        if player.mecatol_line is None and player.navigation.layout.mecatol in player.navigation.claimed:
            yield "connected-systems", f"{player.name} has claimed Mecatol Rex, but has no line on its sheet"
    if (ai := board.ai) and (
        len(ai.progress) != len(RESOURCES)
        or not all(0 <= ai.reached(r) <= len(ai.tracks.track(r)) for r in RESOURCES)
    ):
        yield "upgrades-paid", "the AI is off one of its tracks"


def _uses_pool(player: Player) -> bool:
    offered = (option for choice in player.owed if isinstance(choice, OwedAsset) for option in choice.options)
    kept = player.own_dice.aside  # effect.reroll
    return bool(player.pool and not kept) or any(option in RESOURCES for option in offered)


def _in_step(state: GameState, player: Player, opened: Player) -> Iterator[str]:
    step, waited_for = state.step, player.seat in state.to_act
    if not state.to_act and opened != player:
        yield "with no step open, the others see something else than is there"
    if (opened.name, *(s.layout.id for s in opened.sheets)) != (
        player.name,
        *(s.layout.id for s in player.sheets),
    ):
        yield "the name or the sheets have changed since the step opened"
    in_round = isinstance(state.event, StrategyEvent) and state.board.phase is not Phase.EVENT
    chosen = in_round and not (step is Step.SHEET and waited_for)
    as_opened = None if step is Step.SHEET else player.active_sheet
    may_switch = step in POOL_STEPS and opened.active_sheet is not None  # effect.switch
    if (player.active_sheet is not None) != chosen or not (may_switch or opened.active_sheet is as_opened):
        yield "a sheet is active from its choice to the end of that round, and only then"
    if (_uses_pool(player) and not has_pool(state, player.seat)) or (
        _uses_pool(opened) and step not in POOL_STEPS
    ):
        yield "there is a pool outside the card and dice steps"
    ballot = player.ballot
    if opened.ballot or (ballot is not None) != (step is Step.BALLOT and not waited_for):
        yield "there is a ballot from the vote until the ballots are revealed, and only then"
    if ballot and (ballot.seat != player.seat or (ballot.votes == 0) != (ballot.outcome is None)):
        yield "the ballot is another seat's, or has votes without an outcome"
