"""Fit ExpertBot's judgement of a position to games against itself, by TD(lambda)."""

import random
from typing import NamedTuple

import attrs
import numpy as np

import twinscribe as ts
from twinscribe.bots.fitted.features import Survey
from twinscribe.bots.fitted.value import holdings
from twinscribe.bots.planning import Planner

from .tuning import Hasty

PACK = ts.standard_pack()
CARDS = [each.id for each in (*PACK.factions, *PACK.relics, *PACK.technologies, *PACK.sides)]
TRACE = 0.85  # For each step, and a Strategy round has two.
UNITS = 16
WHIMS = 0.1  # How often a sheet is picked at random, so that every choice is seen.


class Career(NamedTuple):
    """One seat's game. `whims` marks the positions that a random choice led to."""

    names: tuple[str, ...]
    features: np.ndarray
    cards: np.ndarray
    whims: np.ndarray
    faction: str
    score: int


def play(weights, seed, budget):
    """Play a game. Return each seat's career, and the state after each Strategy round and at the end."""
    rng = random.Random(seed)
    state = ts.new_game((4, 2, 2, 3, 4, 2, 1, 5)[seed % 8], seed=seed)
    rows, whim, states = [[] for _ in state.players], [False] * len(state.players), []
    while not state.is_over:
        seat = state.to_act[0]
        view, me = ts.view(state, seat), state.players[seat]
        if view.step == "draft" or (view.step == "sheet" and rng.random() < WHIMS):
            action, whim[seat] = rng.choice(view.legal_actions), True
        elif weights.linear:
            action = Planner(seed, view, me, budget, weights).choose()
        else:
            action = Hasty(weights).choose(view)
        if isinstance(action, ts.Done):
            features = Survey(view, me, weights).features(me, dice_to_come=view.step == "card")
            rows[seat].append(([*features.values()], holding(me), whim[seat]))
            whim[seat] = False
            if state.step == "dice" and len(state.to_act) == 1:
                states.append(state)
        state = ts.reduce(state, action)
    names, scores = tuple(features), {each.seat: each.total for each in ts.standings(state)}
    careers = []
    for player, own in zip(state.players, rows, strict=True):
        numbers, cards, whims = map(np.array, zip(*own, strict=True))
        careers.append(
            Career(names, numbers.astype("f4"), cards, whims, player.faction.id, scores[player.seat])
        )
    return careers, [*states, state]


def holding(me):
    held = set(holdings(me))
    return [card in held for card in CARDS]


class Model:
    """The judge's arithmetic on many positions at once. Hidden units see standardised features."""

    def __init__(self, careers, rng):
        self.names = careers[0].names
        x = np.concatenate([career.features for career in careers])[:, 1:]
        self.mean, self.spread = x.mean(0), x.std(0) + 1e-3
        self.inner = (rng.normal(size=(x.shape[1] + 1, UNITS)) * 0.05).astype("f4")
        self.outer = (rng.normal(size=UNITS) * 0.1).astype("f4")
        self.linear = None

    def inputs(self, careers):
        """The certain VP, the linear model's inputs, and the network's."""
        x = np.concatenate([career.features for career in careers])
        left = x[:, [self.names.index("rounds")]] / 10
        cards = np.concatenate([career.cards for career in careers])
        wide = np.hstack([x[:, 1:], x[:, 1:] * left, cards * left])
        return x[:, 0], wide, np.hstack([np.ones_like(left), (x[:, 1:] - self.mean) / self.spread])

    def network(self, z):
        return np.tanh(z @ self.inner) @ self.outer

    def fit(self, careers, rng, sweeps=4):
        """Take turns at the targets, the network and the linear model. Return the error that is left."""
        certain, wide, z = self.inputs(careers)
        solver = np.linalg.inv(wide.T.astype(float) @ wide + 30 * np.eye(wide.shape[1]))
        for _ in range(sweeps):
            if self.linear is None:
                wanted = np.repeat([c.score for c in careers], [len(c.whims) for c in careers]) - certain
            else:
                wanted = returns(careers, certain + wide @ self.linear + self.network(z)) - certain
            wanted = wanted.astype("f4")
            for turn in range(3):
                if turn:
                    self.descend(z, wanted - wide @ self.linear, rng)
                self.linear = (solver @ (wide.T.astype(float) @ (wanted - self.network(z)))).astype("f4")
        return np.std(wanted - wide @ self.linear - self.network(z))

    def descend(self, z, wanted, rng, rate=0.003, decay=0.25):
        """One pass of AdamW, at a rate that falls to 0."""
        batches = np.array_split(rng.permutation(len(z)), max(len(z) // 256, 1))
        moments = [[0.0, 0.0], [0.0, 0.0]]
        for count, batch in enumerate(batches, 1):
            hidden = np.tanh(z[batch] @ self.inner)
            error = (hidden @ self.outer - wanted[batch]) / len(batch)
            slopes = z[batch].T @ (np.outer(error, self.outer) * (1 - hidden**2)), hidden.T @ error
            step = rate * (1 - count / (len(batches) + 1))
            for weights, slope, moment, pull in zip(
                (self.inner, self.outer), slopes, moments, (decay, decay / 10), strict=True
            ):
                moment[:] = 0.9 * moment[0] + 0.1 * slope, 0.99 * moment[1] + 0.01 * slope**2
                way = moment[0] / (1 - 0.9**count) / (np.sqrt(moment[1] / (1 - 0.99**count)) + 1e-8)
                weights -= step * (way + pull * weights)

    def into(self, weights, careers):
        """The weights with this model in them, and with what each faction scored."""
        count = len(self.names) - 1
        ends, more, cards = (short(part) for part in np.split(self.linear, [count, 2 * count]))
        slopes = self.inner[1:] / self.spread[:, None]
        units = np.vstack([self.inner[0] - self.mean @ slopes, slopes]).T
        pairs = [[1.0, 0.0], *map(list, zip(ends, more, strict=True))]
        average, leads = np.mean([career.score for career in careers]), {}
        for career in careers:
            leads.setdefault(career.faction, []).append(career.score - average)
        return attrs.evolve(
            weights,
            linear=dict(zip(self.names, pairs, strict=True)),
            cards=dict(zip(CARDS, cards, strict=True)),
            factions={name: round(sum(own) / (len(own) + 20), 1) for name, own in sorted(leads.items())},
            hidden=[(out, short(unit)) for out, unit in zip(short(self.outer), units, strict=True)],
        )


def short(numbers):
    return [round(number, 4) for number in numbers.tolist()]


def returns(careers, values):
    """Each position's target: the values that followed it, fading by `TRACE`, up to the next whim."""
    targets, end, values = [], len(values), values.tolist()
    for career in reversed(careers):
        target = career.score
        for whim in career.whims[::-1].tolist():
            end -= 1
            targets.append(target)
            # What a whim cost says nothing of the position before it, which keeps its own value.
            target = values[end - 1] if whim else (1 - TRACE) * values[end] + TRACE * target
    return np.array(targets[::-1])
