"""What is offered in place of an unknown name."""

import pytest

from twinscribe.base.errors import unknown

KNOWN = ("war", "win-side", "lose-side", "relic.*", "relic.urn", "pds", "systems-claimed", "war-sun")
LISTING = ", ".join(KNOWN)


@pytest.mark.parametrize(
    ("typed", "offer"),
    [
        ("wart", "did you mean 'war'?"),
        ("WIN_SIDES", "did you mean 'win-side'?"),
        ("warsun", "did you mean 'war-sun'?"),
        ("relic.urns", "did you mean 'relic.urn'?"),
        ("psd", f"did you mean 'pds'? Use one of {LISTING}"),
        ("systems", f"did you mean 'systems-claimed'? Use one of {LISTING}"),
        ("win-war", f"use one of {LISTING}"),
        ("tie-side", f"use one of {LISTING}"),
        ("relic.nope", f"use one of {LISTING}"),
    ],
)
def test_only_a_sure_slip_hides_the_list(typed, offer):
    assert unknown("word", typed, KNOWN) == f"There is no word {typed!r}: {offer}"
