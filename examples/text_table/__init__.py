"""What the terminal game and the table companion share.

Read `saving` first. `words` and `panels` show the game as text, `menu` turns typed words into
moves, and `session` is the loop.
"""
