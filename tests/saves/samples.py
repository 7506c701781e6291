"""Games to save: played by a hash, so that they are the same in every process."""

import json
from functools import cache
from itertools import count

import twinscribe as ts
from tests.helpers import EXPANSION, NAMES, TINY, chosen, playthrough
from twinscribe.saves.text import digest

GRANTS = (
    ts.Gain("trade-good", 2),
    ts.Gain("relic"),
    ts.Gain("material"),
    ts.Gain("red-commodity", 9),
    ts.Gain("planet"),
    ts.Gain("dreadnought"),
    ts.Gain("propulsion-specialty"),
    ts.Gain("material-focus"),
    ts.Lose("vote"),
    ts.Score("industry", -2),
    ts.Pick(["vote", "strength"]),
    ts.FreeMark("explore", 2),
    ts.FreeMark("claim-system"),
    ts.FreeMark("pay-dock"),
    ts.FreeMark("pay-unit"),
    ts.FreeUnit("cruiser"),
    ts.ForEach("relics", [ts.Gain("vote")], 2),
    ts.When(ts.AnyOf([ts.Most("votes"), ts.Fewest("units"), ts.Voted(None)]), [ts.Gain("vote")]),
    ts.When(
        ts.AllOf([ts.AtLeast("votes"), ts.AtMost("units"), ts.Active("warfare"), ts.Rolled("material")]),
        [ts.When(ts.Spending(), [ts.Gain("vote")])],
        [ts.Gain("population")],
    ),
)
"""Effects that format 1 can hold."""

LATER_GRANTS = (
    ts.Lose("strength"),
    ts.Lose("material"),
    ts.When(ts.Voted("pass", latest=True), ts.Gain("vote")),
    ts.FreeTechnology("gravity-drive"),
    ts.FreeUnlock("war-sun"),
    ts.FreeDie("research", "industry"),
    ts.TurnDie(),
    ts.TurnFocusDie("research", 2),
    ts.Reroll("black"),
    ts.SwitchSheet(),
    ts.Discount("cruiser", 2, "strategy"),
    ts.Choose([ts.Gain("vote", 2), [ts.Gain("planet"), ts.Lose("vote")], []]),
    ts.Pay(ts.Cost("trade-good"), ts.Gain("vote", 2), ts.Score("industry", -1)),
    ts.Allow("distant-cells", "round"),
    ts.Forbid("trading", "council"),
    ts.SpendAs("influence", "material", "industry", "stage"),
    ts.Strength(-1, "left", "war"),
    ts.GainAbility(ts.Ability("use", ts.Gain("vote"), limit="stage", cost=(ts.Cost("material"),), times=2)),
    ts.GainAbility(ts.Ability("destroy-cell", ts.GainShown(), limit="round"), "stage"),
    ts.ForEach(ts.Claimed("planet", "navigation"), ts.Gain("vote")),
    ts.When(ts.Not(ts.WonVote()), ts.Gain("vote")),
    ts.When(
        ts.AnyOf(
            [
                ts.More(ts.Held("vp"), "left"),
                ts.Fewer(ts.Unlocked("focus-dice", "warfare")),
                ts.AtLeast(ts.Showing(2)),
            ]
        ),
        ts.Gain("trade-good"),
    ),
)
"""Effects that came after it."""

NEW_FACTIONS = (
    ("twin-courts", "salvage-guild", "omen-readers"),
    ("rift-walkers", "silent-foundry"),
    ("old-admiralty", "terrace-keepers", "jealous-houses"),
)
"""The expansion pack's factions, at three tables."""


@cache
def played(
    players: int, chance: str = "seeded", key: int = 0, pack: ts.Pack = TINY, grants=GRANTS
) -> ts.Record:
    """A whole game. With manual chance, the table also grants effects now and then."""
    record = ts.Record.start(NAMES[:players], seed=key, chance=chance, pack=pack, speaker=key % players)
    for number in count():
        if record.state.is_over:
            break
        grant = ts.Grant(chosen(range(players), key, "to", number), chosen(grants, key, "grant", number))
        if chosen(range(10), key, number) or ts.check(record.state, grant):
            record = record.play(next(playthrough(record.state, (key, number)))[1])
        else:
            record = record.play(grant)
    return record


@cache
def expansion_game(factions: tuple[str, ...], pack: ts.Pack = EXPANSION) -> ts.Record:
    """A whole seeded game with some of the expansion pack's factions."""
    record = ts.Record.start(NAMES[: len(factions)], seed=len(factions), pack=pack, factions=factions)
    for _, action, _ in playthrough(record.state, factions):
        record = record.play(action)
    return record


def games() -> list[ts.Record]:
    later = played(2, "manual", 3, grants=(*LATER_GRANTS, ts.Gain("trade-good", 2)))
    return [played(1), played(2, "manual"), played(3, "manual", 1), played(4, key=2), later]


def one_of_each(values) -> list:
    """The first value of each class."""
    found = {}
    for value in values:
        found.setdefault(type(value), value)
    return list(found.values())


@cache
def every_action() -> list[ts.Action]:
    rare = [ts.ClaimSection(0, "vault"), ts.SpendSpecialty(0, "gravity-drive"), ts.UnlockUnit(0, "war-sun")]
    rare += [ts.UseAbility(0, "forge"), ts.SpendFocus(0, "research"), ts.Decline(0), ts.PayCost(0)]
    actions = one_of_each([*(action for record in games() for action in record.actions), *rare])
    odd = [ts.Vote(1, None, 0), ts.PayDock(0, "yard", "planet"), ts.RollDie("research", 2)]
    odd += [ts.UseAbility(0, "forge", 2), ts.Grant(0, ts.Call("tithe", "Pay a tithe."))]
    return [*actions, *odd, *(ts.Grant(0, effect) for effect in (*GRANTS, *LATER_GRANTS))]


@cache
def every_fact() -> list[ts.Fact]:
    source = ts.Source(ts.SourceKind.TABLE, "table", "the table")
    rare = [
        ts.SectionClaimed(0, "Ada", "vault"),
        ts.UnitUnlocked(0, "Ada", ts.Unit.WAR_SUN),
        ts.DieTurned(0, "Ada", ts.Resource.MATERIAL, ts.Resource.RESEARCH, source),
        ts.FocusDieTurned(0, "Ada", ts.Resource.RESEARCH, 1, 2, source),
        ts.DieSetAside(0, "Ada", ts.DieKind.BLACK, ts.Resource.MATERIAL, source),
        ts.SheetSwitched(0, "Ada", ts.SheetKind.WARFARE),
        ts.EffectsLapsed(0, "Ada", source, "effect.work"),
        ts.MecatolClaimed(0, "Ada", 0),
        ts.AssetLost(0, "Ada", ts.Asset.VOTE, 1, source),
        ts.ChoiceDeclined(0, "Ada", ts.OwedMark(ts.Mark.EXPLORE, source)),
    ]
    told = (fact for record in games() for step in record.transitions() for fact in step.facts)
    odd = [
        ts.CouncilResolved("alms", "Alms", ts.Outcome.PASS, 0, 0, by_rule=True),
        ts.AssetLost(0, "Ada", ts.Resource.MATERIAL, 1, source),
    ]
    return [*one_of_each([*told, *rare]), *odd]


def mid_step(record: ts.Record, step: str = "dice", round: int = 5) -> ts.Record:
    """The game at a moment when one seat has finished a step, and another has not."""
    for place, state in enumerate(record.states()):
        if state.round >= round and state.step == step and 0 < len(state.to_act) < len(state.players):
            return record.branch(place)
    raise AssertionError(f"The game has no such {step} step")


def data_of(value):
    return json.loads(ts.to_json(value))


def sealed(data):
    """A record's edited data, as if a release with other rules had written it."""
    body = {key: data[key] for key in data.keys() - {"format", "kind", "pack", "checksum"}}
    return data | {"checksum": digest(body)}


def assert_holds(new, old, path="$"):
    """Saved again, an older save has all that it had. Only its header changes, and keys are added."""
    if isinstance(old, dict):
        for key in old.keys() - ({"format", "pack", "checksum"} if path == "$" else set()):
            assert_holds(new[key], old[key], f"{path}.{key}")
    elif isinstance(old, list):
        for place, pair in enumerate(zip(new, old, strict=True)):
            assert_holds(*pair, f"{path}[{place}]")
    else:
        assert new == old, path


def finish(state: ts.GameState, key: object = 0) -> ts.GameState:
    """Play to the end, with every fact put into words and the invariants checked on the way."""
    for number, (_, _, after) in enumerate(playthrough(state, key)):
        state = after.state
        assert all(str(fact) for fact in after.facts)
        if number < 5 or state.is_over:
            ts.check_invariants(state)
    return state
