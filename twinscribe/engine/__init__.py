"""The rules that join sheets, cards and players into a game.

    reducer.py    `reduce`: checks that an action comes at the right time, and calls its rule
    drafts.py     the writable copy of the state that rules edit
    moves.py      what follows from each mark, and payment.py: how it is paid for
    listing.py    `legal_actions`, and offers.py: the ready-made actions that it picks from
    rounds.py     the order of play, with Production and special events, and steps.py: waiting for players
    events/       the faction pick, Strategy, Council and War
    chance.py     draws and rolls
    scoring.py    objectives, Mecatol Rex and the standings
    position/     `position`: a game part of the way through, from what is on the players' papers
    cards/        abilities, effects, conditions and the choices that they give

Code that runs very often has two habits, for speed. It tests `game.log` or `player.abilities` before it calls
`tell` or `fire`, although those make the same test. And it keeps an enum member in a constant, or compares
with its string, because looking one up on its class is slow in Python 3.11.
"""
