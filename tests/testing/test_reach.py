"""The strategies reach the things that even odds seldom do, on the standard pack."""

from collections import Counter

import pytest
from hypothesis import Phase, find, settings
from hypothesis.errors import NoSuchExample

import twinscribe as ts
from twinscribe import testing
from twinscribe.engine.cards import abilities

pytestmark = pytest.mark.slow

PACK = ts.standard_pack()
# The search stops as soon as nothing is missing, so a wide margin costs nothing.
SEARCH = settings(max_examples=1500, phases=[Phase.generate], database=None)


def assert_reached(wanted, games, things_in):
    missing, played = set(wanted), Counter()

    def nothing_missing(game):
        played["games"] += bool(missing)
        missing.difference_update(things_in(game))
        return not missing

    try:
        find(games, nothing_missing, settings=SEARCH)
    except NoSuchExample:
        pytest.fail(f"{played['games']} games never reached {sorted(missing)}")
    print(f"{len(wanted)} things in {played['games']} games")


RARE = {
    "Mecatol Rex": lambda player: player.mecatol_line is not None,
    "a wormhole": lambda player: any(
        end not in player.navigation.layout.neighbours(start) for start, end in player.navigation.routes
    ),
    "a relic": lambda player: player.relics,
    "a finished planet": lambda player: ts.measure(player, "planets-completed"),
    "a space dock": lambda player: player.expansion.docks,
    "an isolated section": lambda player: player.industry.sections,
    "a column of commodities": lambda player: player.industry.chart.columns,
    "a war sun": lambda player: any(u.unit == "war-sun" and not u.granted for u in player.warfare.units),
}


def rare_things(state):
    yield from (name for name, holds in RARE.items() if any(map(holds, state.players)))
    for council in state.councils:
        votes = Counter()
        for ballot in council.ballots:
            votes[ballot.outcome] += ballot.votes
        if votes["pass"] == votes["reject"] > 0:
            yield "a tied council"


def test_seeded_games_reach_the_rare_marks_without_any_grant():
    assert_reached([*RARE, "a tied council"], testing.states(chance="seeded", step="over"), rare_things)


def test_games_reach_the_effect_of_every_card(monkeypatch):
    # A fact names the card and the trigger, but two abilities of one card may share a trigger.
    used, use = set(), abilities.use

    def noting(game, player, held, *more, **named):
        used.add(f"{held.source.id}: ability {held.place + 1}")
        use(game, player, held, *more, **named)

    def cards_played(state):
        yield from used
        yield from (f"{council.agenda.id}: {council.outcome}" for council in state.councils)
        yield from (objective for player in state.players for objective in player.objectives)
        yield from (card.id for player in state.players for card in player.cards)
        yield from (event.id for event in state.revealed)

    monkeypatch.setattr(abilities, "use", noting)
    cards = (*PACK.factions, *PACK.technologies, *PACK.relics)
    wanted = [
        *(card.id for card in (*cards, *PACK.objectives, *PACK.events)),
        *(f"{card.id}: ability {place + 1}" for card in cards for place in range(len(card.abilities))),
        *(f"{agenda.id}: {outcome}" for agenda in PACK.agendas for outcome in ts.Outcome),
    ]
    assert_reached(wanted, testing.states(step="over"), cards_played)


def test_states_are_in_every_step_with_every_number_of_players():
    wanted = [*ts.Step, *(f"{count} players" for count in range(1, 9))]
    assert_reached(wanted, testing.states(), lambda state: [state.step, f"{len(state.players)} players"])
