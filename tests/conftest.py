"""What all tests share: Hypothesis's profiles, which tests are slow, and the option `--no-skips`."""

import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.browser import axe, chromium, new_tab, npm  # noqa: F401  Fixtures.

# Whole games are large and slow to draw, and a busy machine must not fail a test.
_UNTIMED = settings(
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.data_too_large, HealthCheck.large_base_example],
    print_blob=True,
)

# `quick` tries the same examples on every run. `long` tries new ones, or those of `--hypothesis-seed`.
settings.register_profile("quick", _UNTIMED, max_examples=25, derandomize=True, database=None)
settings.register_profile("long", _UNTIMED, max_examples=150, derandomize=False)
settings.load_profile("quick")

# Many containers set this. Each process that a test starts would then compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# A background job ignores Ctrl-C, and so would each command that a test starts and then interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail each test that would be skipped")


def pytest_ignore_collect(collection_path, config):
    """The quick run does not import a module that is slow as a whole, since its packages may be missing."""
    if config.option.markexpr == "not slow" and collection_path.match("test_*.py"):
        return "\npytestmark = pytest.mark.slow\n" in collection_path.read_text(encoding="utf-8") or None
    return None


def pytest_itemcollected(item):
    if {"chromium", "npm"} & set(item.fixturenames):
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    # The collected tests and modules last the whole run. Without this, each full collection scans them again.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _failed_if_skipped((yield), collector.config)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _failed_if_skipped((yield), item.config)


def _failed_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"--no-skips was given: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def no_inherited_options():
    """A pytest that a test starts must not measure coverage over ours. The workers have read them by now."""
    os.environ.pop("PYTEST_ADDOPTS", None)
