"""A seed deals the same game in every release. `deals.json` was written by 0.1.0, and never changes."""

import hashlib
import json
from pathlib import Path

import twinscribe as ts

SMALL_PACK = Path(__file__).parents[2] / "examples" / "small_pack"
DRAWS = {
    ts.LayoutDealt: ("seat", "layout"),
    ts.FactionDealt: ("seat", "faction"),
    ts.ObjectiveDrawn: ("objective",),
    ts.EventRevealed: ("event",),
    ts.AgendaRevealed: ("agenda",),
    ts.DieRolled: ("die", "face"),
}


def deal(pack, seed):
    """A hash of the Speaker and of every draw and roll, in a game where everyone passes."""
    record = ts.Record.start(seed % pack.max_players + 1, seed=seed, pack=pack)
    speaker = record.state.speaker
    while not (state := record.state).is_over:
        record = record.play(ts.default_action(state, state.to_act[0]))
    facts = [fact for step in record.transitions() for fact in step.facts if type(fact) in DRAWS]
    drawn = [[str(getattr(fact, field)) for field in DRAWS[type(fact)]] for fact in facts]
    return hashlib.sha256(repr((speaker, drawn)).encode()).hexdigest()[:16]


def first_relic(pack, seed):
    """What a solo player draws who explores and claims all that they can."""
    state = ts.new_game(1, seed=seed, pack=pack)
    while not (state.is_over or state.players[0].relics):
        codes = {action.code: action for action in ts.legal_actions(state, 0)}
        wanted = [
            c for start in ("sheet nav", "claim-system", "explore") for c in sorted(codes) if start in c
        ]
        state = ts.reduce(state, codes[wanted[0]] if wanted else ts.default_action(state, 0))
    return [card.id for card in state.players[0].cards if card in pack.relics][:1]


def deals():
    found = {}
    for name, pack in (("standard", ts.standard_pack()), ("small", ts.load_pack(SMALL_PACK))):
        found[f"{name} pack"] = pack.digest
        found |= {f"{name} seed {seed}": deal(pack, seed) for seed in range(8)}
        found[f"{name} relics"] = [relic for seed in range(4) for relic in first_relic(pack, seed)]
    return found


def test_packs_keep_their_digests_and_seeds_deal_the_same_games():
    assert deals() == json.loads(Path(__file__).with_name("deals.json").read_bytes())
