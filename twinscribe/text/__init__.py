"""The game's sentences. Each is written once in English, with `say`, and translated in `locales/`.

| the words for | are in |
|---|---|
| an action's label | `actions.py` |
| a fact | `facts.py` |
| a card | `cards.py`, which uses `effects.py`, `changes.py`, `conditions.py` and `measures.py` |
| a player's name | `people.py` |
| a refusal | `base/reasons/`, because the sheets, which refuse marks, are in a lower layer |
| a rule | `rulebook.toml` |

Words that only one part of the package shows are in that part: `display/captions.py`, `display/spots.py`,
`svg/`, `bots/`, `reference/` and `cli/`.

Importing this package tells `message_for` which function makes the message for each kind of value.
"""

from twinscribe.text import actions, cards, conditions, effects, facts, sources
from twinscribe.text.describing import describe

__all__ = ["actions", "cards", "conditions", "describe", "effects", "facts", "sources"]
