"""The tiny pack, with several icons on its spots and costs that accept a choice of resources."""

from tests.helpers import TINY_PATH, variant

_EDITS = {
    "vega:2vp": "vega:2vp+tg",
    '"MMI > mf"': '"M M/I * > mf+v"',
    '"R > 2vp"': '"M/I I/R > 2vp"',
    '"M > 3vp"': '"M/R * > 3vp+2v-1tg"',
    "red    2vp ": "red+red 2vp ",
    'chart.red = ". 2vp ."': 'chart.red = ". 2vp+v ."',
    ".   .   2vp\n": ".   .   2vp+pl\n",
    '["I", "I > vp"]': '["I * > vp+tg", "I/R"]',
    'reward = "2vp", penalty = "-1vp"': 'reward = "2vp+v", penalty = "-1vp+1pl"',
}
_TECHNOLOGIES = """
[technology]
ledgers = { sheet = "industry", cost = "R M I/R", specialty = "cybernetic" }
granaries = { sheet = "expansion", cost = "**", specialty = "biotic" }
shields = { sheet = "warfare", cost = "MI", specialty = "cybernetic" }
"""


def _sheets():
    text = (TINY_PATH / "sheets.toml").read_text(encoding="utf-8")
    for old, new in _EDITS.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


MIXED = variant(_sheets() + _TECHNOLOGIES)
