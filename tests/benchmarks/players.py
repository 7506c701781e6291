"""Whole random games in each engine. A step lists the legal actions, picks one and applies it.

Peers copy and then apply, so that their old state survives too. Each takes its cheapest way to do so, and
its cheapest test for the end of the game. Every function yields the state after each step.
"""

import twinscribe as ts


def twinscribe_game(rng, players=4):
    state = ts.new_game(players, seed=rng.getrandbits(64))
    while not state.is_over:
        state = ts.reduce(state, rng.choice(ts.legal_actions(state, state.to_act[0])))
        yield state


def recorded_game(rng, games):
    """The same step, with the picks of a game that GreedyBot played. Its thinking is not timed."""
    seed, picks = rng.choice(games)
    state = ts.new_game(4, seed=seed)
    for pick in picks:
        actions = ts.legal_actions(state, state.to_act[0])
        rng.choice(actions)
        state = ts.reduce(state, actions[pick])
        yield state


def greedy_picks(seed):
    from twinscribe.bots import GreedyBot

    state, bot, picks = ts.new_game(4, seed=seed), GreedyBot(seed), []
    while not state.is_over:
        view = ts.view(state, state.to_act[0])
        action = bot.choose(view)
        picks.append(view.legal_actions.index(action))
        state = ts.reduce(state, action)
    return seed, picks


def chess_game(rng):
    import chess

    board = chess.Board()
    while board.halfmove_clock < 100 and (moves := list(board.legal_moves)):
        board = board.copy(stack=False)
        board.push(rng.choice(moves))
        yield board


def open_spiel_game(rng):
    import pyspiel

    state = pyspiel.load_game("chess").new_initial_state()
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
        yield state


def catanatron_game(rng):
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=rng.getrandbits(31) + 1)
    while game.winning_color() is None and game.state.num_turns < 1000:
        action = rng.choice(game.state.playable_actions)
        game = game.copy()
        game.execute(action, validate_action=False)
        yield game
