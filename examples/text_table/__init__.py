"""What the terminal game and the table companion share.

Read `saving`, `sheets` and `panels` (the game as text), `menu` (moves from typed words), then `session`.
"""
