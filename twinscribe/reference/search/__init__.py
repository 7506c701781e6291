"""The search: `wording` reads a text as tokens, `index` ranks by them, and `answers` replies to a query."""
