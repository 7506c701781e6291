"""Fit the bots' judgement by self-play: `python -m tests.benchmarks.fitting FOLDER`.

Each generation plays games with the weights in `twinscribe/bots/weights.json`, adds them to the folder, fits
new weights to the latest games there, and writes them over the old. It needs NumPy.
"""

import argparse
import json
import random
import statistics
import time
from collections import defaultdict
from pathlib import Path
from unittest import mock

import attrs
import numpy as np

import twinscribe as ts
from twinscribe.bots import judgement, weights as stored
from twinscribe.bots.judgement import TERMS, Judge
from twinscribe.bots.search import held_open
from twinscribe.bots.choosing import Effort, best_turn
from twinscribe.bots.weights import KNOTS, Weights, between_knots, fitted

PACK = ts.standard_pack()
FILE = Path(stored.__file__).with_suffix(".json")
CARDS = [each.id for each in (*PACK.factions, *PACK.relics, *PACK.technologies, *PACK.sides)]
NAMES = [(subject, name) for subject, names in TERMS.items() for name in names]
STARTS = {subject: NAMES.index((subject, names[0])) for subject, names in TERMS.items()}
LASTING = STARTS["owed"]  # The terms before this are those of a position between rounds.
SURE, KNOWN = NAMES.index(("points", "sure")), NAMES.index(("cards", "known"))
TABLES = (1, 2, 4, 1, 2, 1, 4, 3)  # The players in each game, by turns.
TRACE = 0.6  # The lambda of TD(lambda), for each round.


def first_guess():
    """The weights to start from, which the fit also leans towards where the games say little."""
    growing = {  # Each of these is worth nothing once no round is left, and so much at the start.
        "trade goods": (0.9, 0.1), "votes": (0.05, 0.2, 0.1), "planets": (2.5, 2.5, 1.5, 2.7), "specialties": (0.3, 0.5),
        "focus": (2.5, 2, 2), "units": (1, 1), "chart": (1.5, 0.6, 1), "population": (0.6,), "grid": (0.3, 0),
        "rounds": (0, *(0.2, 0, 0.4) * 4), **dict.fromkeys(ts.SheetKind, (0.1, 0.05, 0.05, 0, 1.5, 1, 1)),
    }  # fmt: skip
    steady = {
        "points": (1,), "objectives": (1, 0.9, 0), "wars": (1, 0.9, 0.8, 0, 0, 0, 0, 0), "cards": (0.8, 1, 4),
        "owed": (1.2, 1, 1, 1),
    }  # fmt: skip
    terms = {}
    for subject, names in TERMS.items():
        shape = (0, 0.7, 0.85, 1, 1, 1) if subject in growing else (1,) * 6
        this_round = (0, 0, 0, 0, 0, 0, 0, 0) if subject == "moment" else (0.6, 0.15, 0, 0.4, 0.4, 0.4, 0, 0, 0)
        usual = growing.get(subject) or steady.get(subject) or this_round
        terms[subject] = {name: [each * part for part in shape] for name, each in zip(names, usual, strict=True)}
    prices = dict.fromkeys(ts.Asset, 2.0) | {"planet": 3, "vote": 0.2, "relic": 5, "strength": 3, "material-focus": 5}
    prices = {name: [each * part for part in (0.3, 0.5, 0.7, 0.9, 1, 1.2)] for name, each in prices.items() if name != "vp"}
    odds = {"constant": 1.0, "rounds": 1.0, "gaps": -1.0, "effort": -0.4}
    prices |= {each.id: [0, 0.3, 0.6, 1, 1.5, 2] for each in PACK.technologies}
    return Weights(terms, prices, {each.id: 2.0 for each in PACK.technologies}, {"systems-explored": 2, "lines-completed": 1, "cells-claimed": 1.3, "nodes-covered": 3.5}, odds, stored.vp_icon(PACK))


def disturbed(weights, rng):
    """Weights that are a little off. A round played with them shows what other choices lead to."""
    terms = {}
    for subject, named in weights.terms.items():
        spread = 0 if subject == "points" or STARTS[subject] >= LASTING else 0.3
        factors = {name: rng.lognormvariate(0, spread) for name in named}
        terms[subject] = {name: [each * factors[name] for each in row] for name, row in named.items()}
        if subject.endswith(" sheet"):
            whim = rng.gauss(0, 1.2)
            terms[subject]["constant"] = [each + whim for each in named["constant"]]
    return attrs.evolve(weights, terms=terms)


def play(seed, moods, effort):
    """One game, as its actions. Each seat is in another mood in every round, and picks any faction."""
    rng, actions = random.Random(seed), []
    state = ts.new_game(TABLES[seed % len(TABLES)], seed=seed)
    while not state.is_over:
        view = ts.view(state, seat := state.to_act[0])
        if view.step == "draft":
            turn = [rng.choice(view.legal_actions)]
        else:
            mood = random.Random(f"{seed} {seat} {state.round}").choice(moods)
            turn = best_turn(view, Judge(view, seat, mood), seed, effort)
        for action in turn:
            state = ts.reduce(state, action)
        actions += [[seat, action.code] for action in turn]
    return {"seed": seed, "actions": actions, "scores": [each.total for each in ts.standings(state)]}


def row_of(terms):
    row = np.zeros(len(NAMES), np.float32)
    for subject, values in terms.items():
        row[STARTS[subject] : STARTS[subject] + len(values)] = values
    return row


class Samples:
    """What some games show."""

    def __init__(self):
        self.ends = []  # For each seat's game: its score, and its terms, cards and rounds left after each round.
        self.middles = []  # Terms in mid-round, the terms at the end of that round, and the rounds left.
        self.objectives = []  # Gaps, the rounds left, and whether the objective was met in the end.
        self.views = []  # Some views at the end of a round, to price assets in.
        self.finals = []  # The players at the end.

    def add(self, game):
        state = ts.new_game(TABLES[game["seed"] % len(TABLES)], seed=game["seed"])
        rng, ends, pending, gaps, judges = random.Random(0), defaultdict(list), defaultdict(list), [], {}
        for seat, code in game["actions"]:
            action, view = ts.parse_action(code, seat), ts.view(state, seat)
            last = state.step == "dice" and code == "done"
            if last or state.step == "draft" or (state.step in ("sheet", "card", "dice") and rng.random() < (1 if state.step == "sheet" else 0.25)):
                if (seat, state.step_number) not in judges:
                    judges[seat, state.step_number] = Judge(view, seat)
                judge, me = judges[seat, state.step_number], view.players[seat]
                if state.step != "draft":
                    me = ts.reduce(held_open(view), action).players[seat]
                row, rounds = row_of(judge.terms(me, state.step)), judge.ahead.rounds
                if last or state.step == "draft":
                    ends[seat].append((row, [CARDS.index(name) for name in judgement.card_names(me)], rounds))
                    self.middles += [(each, row, rounds) for each in pending.pop(seat, [])]
                    gaps += [(judge.gaps(me, each.condition), rounds, seat, each.id) for each in state.objectives if each.id not in me.objectives]
                    if last and rng.random() < 0.1:
                        self.views.append(view)
                else:
                    pending[seat].append(row)
            state = ts.reduce(state, action)
        if not state.is_over:
            raise ts.BadValue("The game does not reach its end")
        self.ends += [(ts.standing(state, seat).total, rounds) for seat, rounds in ends.items()]
        self.objectives += [(each, left, name in state.players[seat].objectives) for each, left, seat, name in gaps if each]
        self.finals += state.players


def spread(rows, rounds):
    """A column for each term at each knot."""
    shares = np.stack([np.interp(rounds, KNOTS, unit) for unit in np.eye(len(KNOTS))], 1).astype(np.float32)
    return (rows[:, :, None] * shares[:, None, :]).reshape(len(rows), -1)


def penalties(rows, ridge, smooth):
    """Pulls each weight towards its first guess, and towards its neighbours in time, by its term's scale."""
    steps = np.diff(np.eye(len(KNOTS)), axis=0)
    variances = [max(column[column != 0].var() if column.any() else 0, 0.25) for column in rows.T]
    return np.kron(np.diag(variances), ridge * np.eye(len(KNOTS)) + smooth * steps.T @ steps)


def fit_between_rounds(samples, guess, ridge=10, smooth=200, trace=TRACE):
    """Least-squares TD(lambda): a position is worth what the next round's is, and the last the final score."""
    flat = [each for _, rounds in samples.ends for each in rounds]
    rows, rounds = np.array([row[:LASTING] for row, _, _ in flat]), np.array([left for _, _, left in flat])
    rows[:, KNOWN] = 0
    cards = np.zeros((len(flat), len(CARDS)), np.float32)
    for place, (_, held, left) in enumerate(flat):
        cards[place, held] = min(left / KNOTS[-1], 1)
    now = np.hstack([spread(rows, rounds), cards])
    following, traces, scores, place = np.zeros_like(now), now.copy(), np.zeros(len(now)), 0
    for score, each in samples.ends:
        end = place + len(each)
        following[place : end - 1], scores[end - 1] = now[place + 1 : end], score
        for later in range(place + 1, end):
            traces[later] += trace * traces[later - 1]
        place = end
    prior = np.concatenate([guess[:LASTING].ravel(), [first_guess().cards.get(name, 0) for name in CARDS]])
    free = np.ones((LASTING, len(KNOTS)), bool)
    free[SURE] = free[KNOWN] = free[STARTS["objectives"]] = False
    free[:, 0] &= [subject in ("objectives", "wars", "cards") or name == "constant" for subject, name in NAMES[:LASTING]]
    free = np.concatenate([free.ravel(), np.ones(len(CARDS), bool)])
    penalty = np.eye(len(prior)) * 6.0
    penalty[: -len(CARDS), : -len(CARDS)] = penalties(rows, ridge, smooth)
    moment = slice(STARTS["moment"] * len(KNOTS), (STARTS["moment"] + 2) * len(KNOTS))
    penalty[moment, moment] = 1e-3 * np.eye(2 * len(KNOTS))
    now -= following
    matrix, target = np.zeros((len(prior), len(prior))), np.zeros(len(prior))
    for start in range(0, len(now), 10_000):
        left, right = traces[start : start + 10_000].astype(float), now[start : start + 10_000].astype(float)
        matrix += left.T @ right
        target += left.T @ (scores[start : start + 10_000] - right @ prior)
    prior[free] += np.linalg.solve((matrix + penalty)[np.ix_(free, free)], target[free])
    print(f"  error of one round: {np.std(scores - now @ prior.astype(np.float32)):.3f} VP")
    return prior[: -len(CARDS)].reshape(LASTING, -1), dict(zip(CARDS, prior[-len(CARDS) :], strict=True))


def fit_mid_round(samples, guess, lasting):
    """Least squares: what is still to spend is worth what the round goes on to add."""
    rows, ends, rounds = (np.array(each) for each in zip(*samples.middles, strict=True))
    gains = spread((ends - rows)[:, :LASTING], rounds) @ lasting.ravel()
    columns, prior = spread(rows[:, LASTING:], rounds), guess[LASTING:].ravel()
    matrix = (columns.T @ columns).astype(float) + penalties(rows[:, LASTING:], 2, 40)
    found = prior + np.linalg.solve(matrix, columns.T @ (gains - columns @ prior).astype(np.float32))
    print(f"  error in mid-round: {np.std(gains - columns @ found.astype(np.float32)):.3f} VP")
    return found.reshape(-1, len(KNOTS))


def fit_odds(samples, weights):
    """Logistic regression, by Newton's method."""
    cases = [each for each in samples.objectives[-60_000:] if each[1]]
    terms = [judgement.odds_terms(weights, gaps, rounds) for gaps, rounds, _ in cases]
    names = {name: place for place, name in enumerate(sorted({name for each in terms for name, _ in each}))}
    rows, met, found = np.zeros((len(cases), len(names))), np.array([each[2] for each in cases]), np.zeros(len(names))
    for row, each in zip(rows, terms, strict=True):
        for name, term in each:
            row[names[name]] += term
    ridge = np.diag([200.0 if name in weights.pace else 1.0 for name in names])
    for _ in range(8):
        chance = 1 / (1 + np.exp(-rows @ found))
        found += np.linalg.solve((rows.T * chance * (1 - chance)) @ rows + ridge, rows.T @ (met - chance) - ridge @ found)
    return dict(zip(names, found, strict=True))


def granted(view, weights, effects):
    """By name, the rounds left and what an effect adds to the judgement."""
    state, judge = held_open(view), Judge(view, view.seat, weights)

    def value(state):
        return judge.value(attrs.evolve(state.players[view.seat], active_sheet=None), "dice")

    before = value(state)
    return [(name, (judge.ahead.rounds, value(ts.reduce(state, ts.Grant(view.seat, each))) - before)) for name, each in effects.items()]


def forget():
    """Drop what was worked out with other weights."""
    for cached in (fitted, judgement._prices, judgement._worth_once, judgement._trial):
        cached.cache_clear()


def fit_prices(samples, weights):
    """What the judgement gains when an asset or a technology is granted, averaged with the old price."""
    views, gains = samples.views[-400:], {}
    for asset in set(ts.Asset) - {"vp"}:
        gains[asset.value] = []
    for view in views:
        for name, gain in granted(view, weights, {name: ts.Gain(name) for name in gains}):
            gains[name].append(gain)
    # Unlocking a technology also takes it off the sheet's projects, which must not count against its price.
    with mock.patch.object(stored.Prices, "technology", lambda *_: 0.0):
        forget()
        for view in views:
            locked = {each.id: ts.FreeTechnology(each.id) for each in PACK.technologies if each not in view.me.technologies}
            for name, (rounds, gain) in granted(view, weights, locked):
                guess = sum(judgement.ability_worth(PACK, each, rounds) for each in PACK.card(name).abilities)
                gains.setdefault(name, []).append((rounds, gain - guess))
    forget()
    prices = {}
    for name, found in sorted(gains.items()):
        rounds, gain = np.array(found).T
        columns, steps = spread(np.ones((len(gain), 1)), rounds), np.diff(np.eye(len(KNOTS)), axis=0)
        new = np.linalg.solve(columns.T @ columns + 2 * steps.T @ steps, columns.T @ gain)
        prices[name] = list((new + weights.prices.get(name, new)) / 2)
    return prices


def as_table(weights):
    return np.array([weights.terms[subject][name] for subject, name in NAMES], float)


def fit(samples, *, prices=True):
    """New weights. The terms depend on the prices and the odds, so those are left alone in the last fit."""
    guess = as_table(first_guess())
    lasting, cards = fit_between_rounds(samples, guess)
    terms = defaultdict(dict)
    for (subject, name), row in zip(NAMES, [*lasting, *fit_mid_round(samples, guess, lasting)], strict=True):
        terms[subject][name] = list(row)
    weights = attrs.evolve(fitted(), terms=dict(terms), cards=cards)
    if not prices:
        return weights
    rounds = stored.horizon(PACK, ()).rounds
    pace = {each.value: max(statistics.fmean(ts.measure(p, each) for p in samples.finals[-500:]), 0.5) / rounds for each in ts.Measure}
    new = attrs.evolve(weights, pace=pace)
    return attrs.evolve(new, prices=fit_prices(samples, weights), odds=fit_odds(samples, new))


def save(weights):
    """One line for each weight, so that a new fit makes a diff that can be read."""

    def lines(value, indent):
        if isinstance(value, dict):
            inner = ",\n".join(f'{indent} "{name}": {lines(each, indent + " ")}' for name, each in value.items())
            return f"{{\n{inner}\n{indent}}}"
        return json.dumps(np.round(value, 3).tolist())

    FILE.write_text(lines(attrs.asdict(weights), "") + "\n", "utf-8")
    forget()


def read_games(path, seats):
    """The latest games, as samples. One that today's rules refuse is passed over."""
    samples, games = Samples(), []
    for line in reversed(path.read_text("utf-8").splitlines()):
        if (seats := seats - len((game := json.loads(line))["scores"])) < 0:
            break
        games.append(game)
    for game in reversed(games):
        try:
            samples.add(game)
        except (ts.IllegalAction, ts.BadValue):
            continue
    return samples


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="a file to keep the games in")
    parser.add_argument("--generations", type=int, nargs="+", default=[100, 200, 400, 800, 1600], help="the games of each")
    parser.add_argument("--budget", type=int, default=0, help="the positions to search in each step")
    parser.add_argument("--seats", type=int, default=8000, help="the most seats' games to fit to")
    parser.add_argument("--afresh", action="store_true", help="start from the first guess")
    options = parser.parse_args()
    if options.afresh:
        save(first_guess())
    options.games.touch()
    for count in options.generations:
        first, rng = len(options.games.read_text("utf-8").splitlines()), random.Random(count)
        moods, scores, start = [disturbed(fitted(), rng) for _ in range(40)], [], time.process_time()
        with options.games.open("a", encoding="utf-8") as file:
            for seed in range(first, first + count):
                game = play(seed, moods, Effort(options.budget))
                scores += game["scores"]
                print(json.dumps(game), file=file, flush=True)
        if scores:
            print(f"{len(scores)} seats scored {statistics.fmean(scores):.1f} in {time.process_time() - start:.0f} s")
        save(fit(read_games(options.games, min(options.seats, 3 * len(scores) or options.seats)), prices=count > 0))
        print(f"  fitted by {time.process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
