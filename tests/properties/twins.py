"""Pairs of games that differ only in something that one seat may not know."""

from itertools import islice
from random import Random

from attrs import frozen
from hypothesis import assume
from hypothesis import strategies as st

import twinscribe as ts
from tests.properties.packs import PACKS, on_any_pack
from tests.properties.replays import by_hand
from twinscribe import testing
from twinscribe.testing.steering import play

SEEDS = st.integers(0, 2**32)


@frozen
class Twins:
    one: ts.Record
    other: ts.Record
    seat: int | None

    def _repr_pretty_(self, printer, cycle):
        printer.text(repr(self))


def onlookers(state, but=None):
    return st.sampled_from([*(p.seat for p in state.players if p.seat != but), None])


def moved(record, seat, random, *, finish):
    """The record after a seat has made some moves in the open step, up to its last or short of it."""
    while seat in record.state.to_act and (finish or random.random() < 0.9):
        after = record.play(random.choice(ts.legal_actions(record.state, seat)))
        if not finish and seat not in after.state.to_act:
            break
        record = after
    return record


@st.composite
def moves(draw, step):
    """One seat plays an open step in two ways. The others know only whether it has finished."""
    record = draw(on_any_pack(testing.records, draw(st.integers(2, 8)), step=step))
    while len(record.state.to_act) < 2:  # Or finishing would close the step.
        record = record.branch(len(record.actions) - 1)
    mover, random = draw(st.sampled_from(record.state.to_act)), Random(draw(SEEDS))
    finish = step not in ("card", "dice") or draw(st.booleans())
    ways = [moved(record, mover, random, finish=finish) for _ in range(6)]
    other = next((way for way in ways if way.state != ways[0].state), None)
    assume(other is not None and other.state.step == step)
    return Twins(ways[0], other, draw(onlookers(record.state, but=mover)))


@st.composite
def grants(draw):
    """The table has granted something to one seat in the open step, or has not."""
    record = draw(on_any_pack(testing.records, chance="manual", step="card"))
    grant = draw(testing.grants(record.state).filter(lambda grant: ts.check(record.state, grant) is None))
    other = record.play(grant)
    assume(other.state != record.state)
    return Twins(record, other, draw(onlookers(record.state, but=grant.seat)))


@st.composite
def hands(draw):
    """One seat is dealt another faction, which it does not keep. Play goes on, to the end or not at all."""
    pack = draw(st.sampled_from([PACKS["standard"], PACKS["tiny"]]))
    players, random = draw(st.integers(1, min(7, len(pack.factions) // 3 - 1))), Random(draw(SEEDS))
    start = ts.Record.start(players, pack=pack, chance="manual")
    played = [action for action, _ in islice(play(start.state, random), 300)]
    deals = [action for action in played if isinstance(action, ts.DealFaction)]
    kept = {action.faction for action in played if isinstance(action, ts.ChooseFaction)}
    deal = random.choice([each for each in deals if each.faction not in kept])
    spare = next(each for each in pack.factions if each.id not in [dealt.faction for dealt in deals])
    stop = played.index(deal) + 1 + draw(st.sampled_from((0, len(deals), 300)))
    one = other = start
    for action in played[:stop]:
        one, other = (
            one.play(action),
            other.play(ts.DealFaction(deal.seat, spare) if action is deal else action),
        )
    return Twins(one, other, draw(onlookers(start.state, but=deal.seat)))


@st.composite
def seeds(draw):
    """Two seeds that have dealt the same so far."""
    pack, players = PACKS["tiny"], draw(st.integers(1, 8))
    setup = {"pack": pack, "sheets": "shared", "factions": [f"plain-{n + 1}" for n in range(players)]}
    first, by_opening = draw(SEEDS), {}
    for seed in range(first, first + 5000):
        record = ts.Record.start(players, seed=seed, **setup)
        other = by_opening.setdefault((record.state.objectives, record.state.event), record)
        if other is not record:
            return Twins(record, other, draw(onlookers(record.state)))
    raise AssertionError("No two seeds open alike")


@st.composite
def chance_modes(draw):
    """A seeded game, and a manual one in which the table gave the same."""
    record = draw(on_any_pack(testing.records, chance="seeded"))
    *_, manual = by_hand(record)
    return Twins(record, manual, draw(onlookers(record.state)))


SECRETS = {
    "hand": hands(),
    "pick": moves("draft"),
    "sheet": moves("sheet"),
    "card marks": moves("card"),
    "dice marks": moves("dice"),
    "ballot": moves("ballot"),
    "grant": grants(),
    "seed": seeds(),
    "chance mode": chance_modes(),
}
