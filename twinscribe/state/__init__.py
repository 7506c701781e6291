"""A game at one moment: the players, what is on the table, and what is secret."""
