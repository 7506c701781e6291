"""The sentences for each kind of value. Importing this package registers them with `describe`."""

from twinscribe.text import actions, cards, conditions, effects, facts, rules, sources, table_facts

__all__ = ["actions", "cards", "conditions", "effects", "facts", "rules", "sources", "table_facts"]
