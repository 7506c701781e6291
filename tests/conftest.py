"""Hypothesis profiles: `quick` by default, `--hypothesis-profile long` now and then."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.browser import axe, chromium, new_tab, npm  # noqa: F401  Fixtures.

# Whole games are large and slow to draw, and a busy machine must not fail a test.
_UNTIMED = settings(
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.data_too_large, HealthCheck.large_base_example],
    print_blob=True,
)

settings.register_profile("quick", _UNTIMED, max_examples=25, derandomize=True, database=None)
settings.register_profile("long", _UNTIMED, max_examples=300, derandomize=False)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def no_inherited_options():
    """A pytest that a test starts must not measure coverage over ours. The workers have read them by now."""
    os.environ.pop("PYTEST_ADDOPTS", None)
