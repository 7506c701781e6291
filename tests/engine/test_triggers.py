"""Each trigger fires at the moment that its text names, and at no other."""

from collections import Counter

import pytest

import twinscribe as ts
from tests.helpers import NAMES, Table, variant

TEXTS = {
    "setup": "At setup",
    "acquire": "When you get this",
    "use": "Once per round, in the card or dice step",
    "faction-icon": "When you claim a faction icon",
    "card-step": "When the card step opens",
    "dice-step": "When the dice step opens",
    "explore": "When you explore a system",
    "claim-system": "When you claim a system",
    "unlock-planet": "When you unlock a planet",
    "complete-line": "When you complete a planet's row or column",
    "build-dock": "When you build a space dock",
    "destroy-cell": "When you destroy a cell",
    "claim-cell": "When you claim a cell outside an isolated section",
    "build-unit": "When you finish paying for a unit",
    "unlock-technology": "When you unlock a technology",
    "gain": "Each time you gain a vote",
    "spend-trade-good": "When you buy a resource with a trade good",
    "win-side": "When you win a side of a war",
    "lose-side": "When you lose a side of a war",
    "before-war": "Before each war",
    "war": "After each war",
    "production": "At each Production",
    "council": "Before each Council's agenda is revealed",
    "game-end": "At the end of the game",
    "develop": "When you cross a planet icon",
    "complete-planet": "When you cross a planet's last icon",
    "tie-side": "When you tie a side of a war",
    "after-council": "After each Council",
}


def _abilities(triggers):
    """Each scores a VP on Industry."""
    extra = {"gain": "asset = 'vote',", "use": "limit = 'round',"}
    each = (f"{{ on = '{on}', {extra.get(on, '')} effects = {{ score = 'industry' }} }}," for on in triggers)
    return f"abilities = [{''.join(each)}]"


# A card holds at most eight abilities, so a faction and three relics share them.
_OF_FACTION = ("setup", "faction-icon", "use")
_REST = [trigger for trigger in TEXTS if trigger not in _OF_FACTION]
PACK = variant(f"""
[faction.plain-1]
{_abilities([*_OF_FACTION, *_REST[16:20]])}
[relic.compass]
{_abilities(_REST[20:])}
[relic.amber]
{_abilities(_REST[:8])}
[relic.bell]
{_abilities(_REST[8:16])}
""")


def _watching(event, sheet=None):
    table = Table.before(event, pack=PACK).gain("relic", 3)
    table.do(ts.DrawRelic(0, "amber"), ts.DrawRelic(0, "bell"), ts.DrawRelic(0, "compass"))
    return table.strategy(sheet, event) if sheet else table


def _fired(table, act):
    """How often each trigger fires in `act()`. Each must have scored its VP."""
    table.facts.clear()
    act()
    fired = [fact.trigger for fact in table.told(ts.AbilityUsed) if fact.source.kind != "technology"]
    scored = [fact for fact in table.told(ts.AssetClaimed) if fact.source.kind in ("relic", "faction")]
    assert [(fact.seat, fact.sheet, fact.count) for fact in scored] == [(0, "industry", 1)] * len(fired)
    return Counter(fired)


def test_each_trigger_has_its_text():
    abilities = [
        each for card in ("plain-1", "amber", "bell", "compass") for each in PACK.card(card).abilities
    ]
    texts = {ability.trigger: str(ability) for ability in abilities}
    may = {"use": "you may "}
    fired = set(ts.Trigger) - {"always"}
    assert texts == {on: f"{TEXTS[on]}, {may.get(on, '')}score 1 VP on Industry." for on in fired}


@pytest.mark.parametrize(
    ("sheet", "moves"),
    [
        (
            "navigation",
            [("explore gate material", "explore"), ("claim-system gate influence", "claim-system")],
        ),
        ("navigation", [("research gravity-drive", ""), ("research gravity-drive", "unlock-technology")]),
        ("navigation", [("specialty charts", ""), ("explore gate free", "explore unlock-technology")]),
        ("navigation", [("trade material", "spend-trade-good"), ("use plain-1", "use")]),
        (
            "expansion",
            [
                ("unlock-planet alder", "unlock-planet"),
                ("develop alder B1 influence", "develop"),
                ("develop alder A2 research", "develop"),
                ("develop alder B2 material", "develop complete-line complete-line faction-icon"),
                ("develop alder A1 material", "develop complete-line complete-line complete-planet"),
            ],
        ),
        ("expansion", [("dock anvil material", ""), ("dock anvil planet", "build-dock")]),
        ("expansion", [("dock beacon research", "build-dock")]),
        ("industry", [("destroy C2 material", "destroy-cell"), ("claim B1 research", "claim-cell")]),
        ("industry", [("section vault", ""), ("claim B3 influence", "claim-cell faction-icon")]),
        (
            "warfare",
            [
                ("build cruiser material", ""),
                ("build cruiser influence", "build-unit"),
                ("draw cruiser A1 B1 B2", ""),
            ],
        ),
    ],
)
def test_triggers_of_marks(sheet, moves):
    table = _watching("blue-1", sheet).gain("planet").gain("biotic-specialty").gain("trade-good")
    for code, triggers in moves:
        assert _fired(table, lambda code=code: table.do(code)) == Counter(triggers.split()), code


def test_triggers_of_setup_and_acquiring():
    table = Table(
        ts.new_game(NAMES[:3], pack=PACK, chance="manual", factions=["plain-1", "plain-2", "plain-3"])
    )
    assert _fired(table, table.end_round) == {"setup": 1}
    assert _fired(table, lambda: table.gain("relic").do(ts.DrawRelic(0, "amber"))) == {"acquire": 1}
    assert _fired(table, lambda: table.gain("relic").do(ts.DrawRelic(0, "drum"))) == {}


def test_triggers_of_steps():
    table = _watching("blue-1")
    assert _fired(table, lambda: table.reveal("blue-1")) == {}
    assert _fired(table, table.close) == {"card-step": 1}
    assert _fired(table, table.close) == {}
    assert _fired(table, table.roll) == {"dice-step": 1}
    assert _fired(table, table.end_round) == {}


def test_triggers_of_gains():
    table = _watching("blue-1")
    assert _fired(table, lambda: table.gain("vote", 3)) == {"gain": 3}
    assert _fired(table, lambda: table.gain("planet").gain("strength").grant(ts.Lose("vote"))) == {}
    assert _fired(table, lambda: table.gain("faction-icon", 2)) == {"faction-icon": 2}
    assert _fired(table, lambda: table.place("war-sun", "A1 B1 C1 A2 B2 C2")) == {}


def test_triggers_of_production_and_council():
    table = _watching("council-2")
    assert _fired(table, table.council) == {"gain": 1, "council": 1}
    assert _fired(table, table.end_round) == {"after-council": 1}
    table.strategy("industry").end_round()
    assert _fired(table, lambda: table.reveal("production-2")) == {"production": 1}


@pytest.mark.parametrize(
    ("strong", "fired"),
    [
        ([], "tie-side tie-side war"),
        ([0], "win-side win-side war"),
        ([1], "lose-side tie-side war"),
        ([1, 2], "lose-side lose-side war"),
    ],
)
def test_triggers_of_war(strong, fired):
    table = _watching("war-2")
    for seat in strong:
        table.gain("strength", seat=seat)
    assert _fired(table, lambda: table.reveal("war-2")) == Counter(["before-war", *fired.split()])


def test_trigger_of_the_end():
    table = _watching("blue-1").reveal("mixed-5").end_round()
    assert "game-end" not in [fact.trigger for fact in table.told(ts.AbilityUsed)]
    assert _fired(table, table.end_game) == {"before-war": 1, "tie-side": 2, "war": 1, "game-end": 1}


def test_a_trigger_may_wait_for_one_unit():
    table = Table.on("warfare", faction="on-build-unit").do("build infantry influence")
    assert list(map(str, table.ada.owed)) == ["draw an infantry"]
    table.do("draw infantry A1", "build pds material")
    assert list(map(str, table.ada.owed)) == ["draw a PDS", "draw an infantry"]


def test_a_trigger_may_wait_for_an_instant_asset():
    pack = variant("[relic.amber]\nabilities = { on = 'gain', asset = 'pop', effects = { gain = 'vote' } }")
    table = Table.before("blue-1", pack=pack).gain("relic").do(ts.DrawRelic(0, "amber"))
    assert table.gain("population", 5).ada.votes == 3  # The track has three boxes.


def test_a_trigger_fires_only_while_its_condition_holds():
    table = Table.on("warfare", faction="on-card-step")
    assert (table.ada.pool["material"], table.strategy("industry").ada.pool["material"]) == (2 + 1, 1)


def test_a_limit_starts_afresh_each_round_unless_it_is_for_the_game():
    table = Table.on("industry", faction="on-spend-trade-good").gain("trade-good", 3)
    assert table.do("trade material", "trade material").ada.pool["influence"] == 2 + 1
    assert table.strategy("industry").do("trade material").ada.pool["influence"] == 1 + 1
    table = Table.on("industry", faction="on-unlock-technology").do("research smelters", "decline", "decline")
    assert table.strategy("warfare").do("research drills").ada.owed == ()
