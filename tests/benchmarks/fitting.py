"""Fit the bots' judgement by self-play: `python -m tests.benchmarks.fitting FOLDER`.

Each generation plays games with the weights in `twinscribe/bots/weights.json`, and adds them to the folder.
It then improves the weights on all the games there, and writes them over the old. It needs NumPy.
"""

import argparse
import gc
import json
import pickle
import random
import statistics
import time
from collections import defaultdict
from pathlib import Path

import attrs
import numpy as np

import twinscribe as ts
from twinscribe.bots import judgement
from twinscribe.bots import weights as stored
from twinscribe.bots.choosing import Effort, best_turn
from twinscribe.bots.judgement import TERMS, Judge, card_ids, phase, stage_of
from twinscribe.bots.network import CEILING
from twinscribe.bots.search import held_open
from twinscribe.bots.weights import KNOTS, fitted

PACK = ts.standard_pack()
FILE = Path(stored.__file__).with_suffix(".json")
NAMES = [(subject, name) for subject, names in TERMS.items() for name in names]
NAMES += [("ids", each.id) for each in (*PACK.factions, *PACK.relics, *PACK.technologies, *PACK.sides)]
PLACES = {name: place for place, name in enumerate(NAMES)}
PHASES = ("sheet", "card", "dice", "end")
TABLES = (2, 4, 1, 2, 1, 2, 3, 1)  # The players in each game, by turns.
TRACE = 0.7  # The lambda of TD(lambda).


class Whimsical(Judge):
    """A judge whose tastes are a little off, so that the games show what other choices lead to."""

    def __init__(self, view, rng):
        super().__init__(view, view.seat)
        self._tastes = defaultdict(lambda: rng.gauss(0, 0.15), points=0, ids=0)
        self._whims = {kind: rng.gauss(0, 1) for kind in ts.SheetKind}

    def value(self, me, step):
        parts = self._parts(me, step)
        whim = sum([self._tastes[subject] * part[0] for subject, part in parts.items()])
        return (
            self._network.worth(parts.values(), phase(me, step)) + whim + self._whims.get(me.active_sheet, 0)
        )


def row_of(judge, me, step):
    """A position's terms, its phase and the rounds that are left."""
    row = np.zeros(len(NAMES), np.float32)
    for subject, values in judge.terms(me, step).items():
        start = PLACES[subject, TERMS[subject][0]]
        row[start : start + len(values)] = values
    row[[PLACES["ids", name] for name in card_ids(me)]] = 1
    return row, PHASES.index(phase(me, step)), judge.ahead.rounds


def luck_of(view):
    """How far the roll is from the average one, for the active sheet. It is 0 on average in any position."""
    luck, faces, me = np.zeros((len(ts.SheetKind), 6), np.float32), PACK.dice, view.me
    place = list(ts.SheetKind).index(me.active_sheet)
    for n, resource in enumerate(ts.Resource):
        luck[place, n] = view.dice.black.count(resource) - 3 * faces.black.count(resource) / len(faces.black)
        if resource in me.sheet(me.active_sheet).focus:
            luck[place, 3 + n] = view.dice.focus(resource) - statistics.fmean(faces.focus)
    return luck.ravel()


@attrs.define
class Career:
    """One seat's game.

    Attributes:
        ends: A row for the end of each step that ends a round, with the luck that led to it.
        middles: Rows from within the rounds, with the place of their end and whether its roll was to come.
        gaps: For each open objective at each end: what is missing, the rounds left, and its id.
    """

    ends: list = attrs.Factory(list)
    middles: list = attrs.Factory(list)
    gaps: list = attrs.Factory(list)
    score: int = 0
    faction: str = ""
    objectives: tuple = ()
    measures: tuple = ()


def play(seed, effort):
    """One game, as a `Career` for each seat, and one of its views. Factions are picked at random."""
    rng, state, views = random.Random(seed), ts.new_game(TABLES[seed % len(TABLES)], seed=seed), []
    careers = [Career() for _ in state.players]
    while not state.is_over:
        view = ts.view(state, seat := state.to_act[0])
        judge, career, step = (
            Whimsical(view, random.Random(f"{seed} {seat} {state.round}")),
            careers[seat],
            stage_of(view),
        )
        turn = [rng.choice(view.legal_actions)] if step == "draft" else best_turn(view, judge, seed, effort)
        held = held_open(view)
        for action in turn:
            state, held = ts.reduce(state, action), ts.reduce(held, action)
            me = held.players[seat]
            if step in ("dice", "choices") and seat not in held.to_act:
                luck = luck_of(view) if step == "dice" else np.zeros(24, np.float32)
                career.ends.append((*row_of(judge, me, step), luck))
                career.gaps += [
                    (judge.gaps(me, o.condition), judge.ahead.rounds, o.id) for o in judge.objectives
                ]
                views.append(view)
            elif (
                step != "draft"
                and phase(me, step) != "end"
                and (seat not in held.to_act or rng.random() < 0.3)
            ):
                career.middles.append((*row_of(judge, me, step), len(career.ends), step in ("sheet", "card")))
    for career, me in zip(careers, state.players, strict=True):
        career.score, career.faction = ts.standing(state, me.seat).total, me.faction.id
        career.objectives, career.measures = me.objectives, tuple(ts.measure(me, each) for each in ts.Measure)
    return [attrs.asdict(each, recurse=False) for each in careers], rng.choice(views)


class Rows:
    """Positions as arrays. `shares` says how much each knot counts for each."""

    def __init__(self, rows):
        terms, phases, rounds = (np.array([row[n] for row in rows]) for n in range(3))
        self.terms, self.phases = terms, np.eye(len(PHASES), dtype=np.float32)[phases]
        self.shares = np.stack([np.interp(rounds, KNOTS, unit) for unit in np.eye(len(KNOTS))], 1).astype(
            np.float32
        )


class Model:
    """`twinscribe.bots.network` in NumPy, with its gradient."""

    def __init__(self, weights):
        self.arrays = [
            np.array(each, np.float32)
            for each in (
                [weights.terms[subject][name] for subject, name in NAMES],
                [weights.inputs[subject][name] for subject, name in NAMES],
                [weights.inputs["phase"][each] for each in PHASES],
                np.array([weights.outputs[each] for each in PHASES]).transpose(0, 2, 1).reshape(24, -1),
            )
        ]

    def into(self, weights):
        linear, inputs, biases, outputs = (each.astype(float) for each in self.arrays)
        terms, into_units = defaultdict(dict), defaultdict(dict)
        for place, (subject, name) in enumerate(NAMES):
            terms[subject][name], into_units[subject][name] = linear[place].tolist(), inputs[place].tolist()
        into_units["phase"] = dict(zip(PHASES, biases.tolist(), strict=True))
        by_phase = outputs.reshape(len(PHASES), len(KNOTS), -1).transpose(0, 2, 1).tolist()
        return attrs.evolve(
            weights,
            terms=dict(terms),
            inputs=dict(into_units),
            outputs=dict(zip(PHASES, by_phase, strict=True)),
        )

    def values(self, rows, picked=slice(None)):
        """The values of some rows, and a function from their errors to the gradient of each array."""
        linear, inputs, biases, outputs = self.arrays
        terms, phases, shares = rows.terms[picked], rows.phases[picked], rows.shares[picked]
        moments = (phases[:, :, None] * shares[:, None, :]).reshape(len(terms), -1)
        raw = terms @ inputs + phases @ biases
        hidden, out = np.hstack([raw.clip(0, CEILING), np.ones((len(raw), 1), np.float32)]), moments @ outputs

        def gradient(errors):
            errors = errors[:, None]
            back = errors * out[:, :-1] * ((raw > 0) & (raw < CEILING))
            return terms.T @ (errors * shares), terms.T @ back, phases.T @ back, moments.T @ (errors * hidden)

        return ((terms @ linear) * shares).sum(1) + (hidden * out).sum(1), gradient


class Lessons:
    """The rows of some careers, and what each should be worth."""

    def __init__(self, careers):
        ends = [end for each in careers for end in each.ends]
        middles = [row for each in careers for row in each.middles]
        starts = np.cumsum([0] + [len(each.ends) for each in careers])
        self.rows, self.count = Rows(ends + middles), len(ends)
        self.firsts, self._lasts = starts[:-1], starts[1:] - 1
        self._scores = np.array([each.score for each in careers])
        self._luck = np.array([end[3] for end in ends])
        self._leads_to = np.array(
            [at + row[3] for at, each in zip(starts, careers, strict=False) for row in each.middles]
        )
        self._before_roll = np.array([row[4] for row in middles])

    def targets(self, model, trace=TRACE):
        """TD(lambda) for the ends, and its end for a row in mid-round. The luck of the dice is taken out."""
        values = model.values(self.rows, slice(self.count))[0]
        changes = np.diff(values, prepend=0)
        changes[self.firsts] = 0
        luck = self._luck @ np.linalg.solve(self._luck.T @ self._luck + np.eye(24), self._luck.T @ changes)
        errors = np.append((changes - luck)[1:], 0)
        errors[self._lasts] = self._scores - values[self._lasts]
        for first, last in zip(self.firsts, self._lasts, strict=True):
            for place in range(last - 1, first - 1, -1):
                errors[place] += trace * errors[place + 1]
        middles = values[self._leads_to] - luck[self._leads_to] * self._before_roll
        return np.concatenate([values + errors, middles]).astype(np.float32)


def fit_network(model, lessons, epochs, rate):
    """Adam, with steps that shrink to nothing. Sure VP keep their weight of 1, and a weight of 0 stays 0."""
    rows, rng = lessons.rows, np.random.default_rng(0)
    mean, spread = rows.terms.mean(0), np.maximum(rows.terms.std(0), 0.7)[:, None]
    free = model.arrays[0] != 0
    free[[PLACES["points", "sure"], PLACES["objectives", "met"]]] = False
    fixed = (np.arange(len(NAMES)) == PLACES["points", "sure"])[:, None]
    steps = [
        free / spread,
        ~fixed / spread / 4,
        0.5,
        np.append(np.ones(model.arrays[3].shape[1] - 1) / 2, 10),
    ]
    means, squares = ([np.zeros_like(each) for each in model.arrays] for _ in range(2))
    batches = len(rows.terms) // 512 + 1
    for count in range(epochs * batches):
        if count % batches == 0:
            targets, order = lessons.targets(model), np.array_split(rng.permutation(len(rows.terms)), batches)
        picked = order[count % batches]
        values, gradient = model.values(rows, picked)
        slopes = list(gradient(values - targets[picked]))
        # The units learn from how far a term is from its mean, and their biases make up the difference.
        slopes[1] -= np.outer(mean, slopes[2].sum(0))
        size = rate * min(1, (count + 1) / 50) * (1 - count / (epochs * batches))
        for n, slope in enumerate(slopes):
            means[n] += 0.1 * (slope - means[n])
            squares[n] += max(0.01, 1 / (count + 1)) * (slope**2 - squares[n])
            change = size * steps[n] * means[n] / (np.sqrt(squares[n]) + 1.0)
            model.arrays[n] -= change
            if n == 1:
                model.arrays[2] += mean @ change


def fit_factions(model, lessons, careers):
    """How much more than the average each faction scores, allowing for sides and the number of players."""
    columns = [place for place, (subject, _) in enumerate(NAMES) if subject == "moment"][4:6]
    columns += [PLACES["ids", each.id] for each in PACK.sides]
    names = sorted(each.id for each in PACK.factions)
    factions = np.array([[each.faction == name for name in names] for each in careers])
    rows = np.hstack([factions, lessons.rows.terms[lessons.firsts][:, columns]])
    scores = lessons.targets(model, trace=0.95)[lessons.firsts]
    rows, scores = rows - rows.mean(0), scores - scores.mean()
    found = np.linalg.solve(rows.T @ rows + 10 * np.eye(rows.shape[1]), rows.T @ scores)
    return dict(zip(names, found.tolist(), strict=False))


def fit_odds(careers, weights):
    """Logistic regression, by Newton's method."""
    cases = [
        (*gap[:2], gap[2] in each.objectives)
        for each in careers[-1500:]
        for gap in each.gaps
        if gap[0] and gap[1]
    ]
    terms = [judgement.odds_terms(weights, gaps, rounds) for gaps, rounds, _ in cases]
    names = {name: place for place, name in enumerate(sorted({name for each in terms for name, _ in each}))}
    rows, met, found = (
        np.zeros((len(cases), len(names))),
        np.array([each[2] for each in cases]),
        np.zeros(len(names)),
    )
    for row, each in zip(rows, terms, strict=True):
        for name, term in each:
            row[names[name]] += term
    ridge = np.diag([200.0 if name in weights.pace else 1.0 for name in names])
    for _ in range(8):
        chance = 1 / (1 + np.exp(np.minimum(-rows @ found, 50)))
        slope = rows.T @ (met - chance) - ridge @ found
        found += np.linalg.solve((rows.T * chance * (1 - chance)) @ rows + ridge, slope)
    return dict(zip(names, found.tolist(), strict=True))


def fit_prices(views, weights):
    """What the judgement gains when an asset is granted, averaged with the old price."""
    prices, steps, gains = dict(weights.prices), np.diff(np.eye(len(KNOTS)), axis=0), defaultdict(list)
    rounds = [stored.horizon(PACK, view.revealed).rounds for view in views]
    for view in views:
        state, judge = held_open(view), Judge(view, view.seat, weights)
        states = {
            each.value: ts.reduce(state, ts.Grant(view.seat, ts.Gain(each)))
            for each in ts.Asset
            if each != "vp"
        }
        values = {
            name: judge.value(attrs.evolve(each.players[view.seat], active_sheet=None), "dice")
            for name, each in {**states, None: state}.items()
        }
        for name in states:
            gains[name].append(values[name] - values[None])
    shares = np.stack([np.interp(rounds, KNOTS, unit) for unit in np.eye(len(KNOTS))], 1)
    for name, found in gains.items():
        new = np.linalg.solve(shares.T @ shares + 4 * steps.T @ steps, shares.T @ found)
        prices[name] = np.maximum((new + prices[name]) / 2, 0.01).tolist()
    return prices


def fit(games, options):
    """Better weights. The terms depend on the prices and the odds, so those change only on request."""
    careers = [Career(**each) for seats, _ in games for each in seats]
    model, lessons = Model(fitted()), Lessons(careers)
    fit_network(model, lessons, options.epochs, options.rate)
    weights = attrs.evolve(model.into(fitted()), factions=fit_factions(model, lessons, careers))
    if options.prices:
        means = np.mean([each.measures for each in careers], 0).clip(0.5) / stored.horizon(PACK, ()).rounds
        weights = attrs.evolve(weights, pace=dict(zip(map(str, ts.Measure), means.tolist(), strict=True)))
        prices = fit_prices([view for _, view in games[-400:]], weights)
        weights = attrs.evolve(weights, prices=prices, odds=fit_odds(careers, weights))
    return weights


def save(weights):
    """One line for each weight, so that a new fit makes a diff that can be read."""

    def lines(value, indent):
        if isinstance(value, dict):
            inner = ",\n".join(
                f'{indent} "{name}": {lines(each, indent + " ")}' for name, each in value.items()
            )
            return f"{{\n{inner}\n{indent}}}"
        return json.dumps(np.round(value, 3).tolist())

    FILE.write_text(lines(attrs.asdict(weights), "") + "\n", "utf-8")


def forget():
    """Drop what was worked out with the old weights."""
    for cached in (fitted, judgement._prices, judgement._worth_once, judgement._trial):
        cached.cache_clear()


def read_games(folder):
    paths = sorted(folder.glob("*.pickle"), key=lambda path: path.stat().st_mtime)
    return [game for path in paths for game in pickle.loads(path.read_bytes())]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to keep the games")
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--games", type=int, default=200, help="of each generation")
    parser.add_argument("--seed", type=int, default=0, help="the first one")
    parser.add_argument("--budget", type=int, default=0, help="the positions to search in each step")
    parser.add_argument("--epochs", type=int, default=6, help="of each fit; with 0 it only plays")
    parser.add_argument("--rate", type=float, default=0.002, help="the size of Adam's first steps")
    parser.add_argument("--prices", action="store_true", help="fit the prices and the odds too")
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    gc.set_threshold(100_000)  # A search makes many objects and few cycles.
    for first in range(options.seed, options.seed + options.generations * options.games, options.games):
        forget()
        start = time.process_time()
        games = [play(seed, Effort(options.budget)) for seed in range(first, first + options.games)]
        (options.folder / f"{first}.pickle").write_bytes(pickle.dumps(games))
        scores = [each["score"] for seats, _ in games for each in seats]
        took = time.process_time() - start
        print(
            f"From seed {first}: {len(scores)} seats scored {statistics.fmean(scores):.1f} in {took:.0f} s",
            flush=True,
        )
        if options.epochs:
            save(fit(read_games(options.folder), options))


if __name__ == "__main__":
    main()
