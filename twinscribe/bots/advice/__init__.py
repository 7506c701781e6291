"""Every legal action with its worth and its reasons, for `bot.rank` and `review`.

`at_once` values a move as greedy play does, `played_out` by how the step ends after it, and `ranking` puts
them in order. `sentences` has the words, and `values` what the caller gets.
"""
