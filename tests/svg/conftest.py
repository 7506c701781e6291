import pytest


@pytest.fixture
def tab(new_tab):
    """A browser tab as wide as a phone."""
    return new_tab(390, 1400)
