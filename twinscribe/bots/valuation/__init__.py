"""What things are worth, in VP, as GreedyBot and SearchBot judge them. Nothing here is public.

`horizon` says how much of the game is left, `tariff` what an asset or a card is worth to anyone by then,
and `prices` what it is worth to one player. Each sheet's module lists its `projects`: some marks, and what
making all of them would be worth. The constants were chosen by playing games, and are ratios or
rates, so that they carry over to any pack.
"""
