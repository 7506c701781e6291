"""Hypothesis strategies that generate games and actions on any pack, and a check of the engine's promises.

It needs the `testing` extra.
"""

from importlib.util import find_spec

if find_spec("hypothesis") is None:
    raise ModuleNotFoundError(
        "twinscribe.testing needs Hypothesis: install twinscribe's `testing` extra, "
        "or run `pip install hypothesis`",
        name="hypothesis",
    )

from twinscribe.testing.checks import check_transition
from twinscribe.testing.moves import actions, grants, illegal_actions
from twinscribe.testing.positions import games, records, states

__all__ = ["actions", "check_transition", "games", "grants", "illegal_actions", "records", "states"]
