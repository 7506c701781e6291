"""The search: `wording` reads a text as tokens, `index` ranks by them, and `rules` answers a question."""
