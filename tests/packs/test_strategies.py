"""The random packs draw on every word that a pack can use. A new word fails here until they do."""

from contextlib import suppress

import pytest
from hypothesis import find, settings
from hypothesis.errors import NoSuchExample

from tests.packs.strategies import UNSHRUNK, random_packs
from tests.packs.words import every_word, words_in


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Generating overly large repr")
def test_every_word_is_drawn_on():
    undrawn = set(every_word())

    def is_the_last_needed(pack):
        undrawn.difference_update(words_in(pack))
        return not undrawn

    with suppress(NoSuchExample):
        find(random_packs(), is_the_last_needed, settings=settings(UNSHRUNK, max_examples=200))
    assert undrawn == set()
