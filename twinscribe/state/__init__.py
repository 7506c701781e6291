"""A game at one moment: the players, the public board, and what is secret."""
