"""Hypothesis strategies for whole packs, with sheets of any size, cards of any kind and any house rules."""

import tempfile
from functools import lru_cache
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from tests.packs import random_sheets
from tests.packs.random_cards import filled_in
from tests.packs.writing import extended
from twinscribe import PackError
from twinscribe.base.vocabulary import SHEET_KINDS

# Shrinking a pack and a game on it takes many minutes, so a failure is shown as it was found.
UNSHRUNK = settings(phases=[Phase.explicit, Phase.generate], suppress_health_check=list(HealthCheck))

_FACTION = (
    "[{ on = 'setup', effects = <effect> }, { on = 'faction-icon', effects = <effect> }, "
    "<ability>, <ability>]"
)
_CARDS = """
rules = { <switches> }
agenda.a = { stage = 2, pass = <effect>, reject = <effect>, ai = <outcome> }
objective.far = { sheet = <sheet>, first = 4, later = 2, if = <condition> }
"""
_PERHAPS = (
    "relic.r0.abilities = [{ on = 'acquire', effects = <effect> }, <ability>]",
    "relic.r1.abilities = [<ability>, <ability>]",
    "house-rule.h0.abilities = [<ability>, <ability>]",
    "house-rule.h1.abilities = [{ on = 'setup', effects = <effect> }, <ability>]",
    "event.market-day = { kind = 'special', stage = 2, effects = <effect> }",
    "event.lull = { kind = 'special', stage = 1 }",
    "technology.long-lenses = { sheet = 'navigation', <technology keys> }",
    "technology.glasshouses = { sheet = 'expansion', <technology keys> }",
    "technology.recyclers = { sheet = 'industry', <technology keys> }",
    "technology.dropships = { sheet = 'warfare', <technology keys> }",
)


def overlays():
    """TOML for sheets, cards and rules that replace those of the small pack."""
    return _texts().filter(_costs_something)


def random_packs():
    return overlays().map(loaded)


@lru_cache(maxsize=4)
def loaded(text):
    """The pack that an overlay makes."""
    with tempfile.TemporaryDirectory() as folder:
        return extended(Path(folder), text)


def _costs_something(text):
    """The reader refuses an ability that gives back its own cost. Any other refusal is a fault."""
    try:
        loaded(text)
    except PackError as error:
        if all("could pay for itself" in problem for problem in error.problems):
            return False
        raise
    return True


@st.composite
def _texts(draw):
    sheets = [
        f"[{kind}.my-{kind}]\nshared = true\n{draw(getattr(random_sheets, kind)())}" for kind in SHEET_KINDS
    ]
    # Hypothesis repeats its draws and favours the first words. This way, any new draw gives all new cards.
    random = Random(f"{draw(st.integers())} {sheets}")
    cards = [f"faction.f{number}.abilities = {_FACTION}" for number in range(9)]
    cards += [_CARDS, *(card for card in _PERHAPS if random.random() < 0.5)]
    removed = [f"{kind}.*" for kind in (*SHEET_KINDS, "faction", "relic", "agenda")]
    return "\n".join([f"remove = {removed}", *(filled_in(card, random) for card in cards), *sheets])
