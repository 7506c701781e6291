"""Reading pictures back, and games and packs to draw."""

import re
from functools import cache
from xml.etree import ElementTree

import twinscribe as ts
from tests.helpers import NAMES, TINY, playthrough, variant
from twinscribe import svg

HOSTILE = """</title></script><script>alert(1)</script>"'&amp;]]>{{game}}"""


def tag(element):
    return element.tag.rpartition("}")[2]


def parsed(picture):
    """A picture's root, once it is known to be well formed, self-contained and free of repeated ids."""
    root = ElementTree.fromstring(picture)
    ids = [each.get("id") for each in root.iter() if each.get("id")]
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert len(ids) == len(set(ids))
    assert not {tag(each) for each in root.iter()} & {"script", "style", "image", "foreignObject", "a"}
    for element in root.iter():
        for name, value in element.attrib.items():
            assert name != "style"
            assert not name.startswith("on")
            if name == "href" or value.startswith("url("):
                assert re.search(r"#([\w-]+)", value)[1] in ids
    return root


def having(picture, name):
    return [each for each in parsed(picture).iter() if name in each.get("class", "").split()]


def spots(picture, name="spot"):
    """The `data-spot` of each spot with a class."""
    return {each.get("data-spot") for each in having(picture, name)} - {None}


def words(element):
    """What is written visibly in an element."""
    return [each.text for each in element.iter() if tag(each) == "text"]


def everything(view):
    seats = range(len(view.players))
    return [svg.table(view), *(svg.sheet(view, seat, kind) for seat in seats for kind in ts.SheetKind)]


@cache
def states(pack=TINY, players=3, seed=1):
    start = ts.new_game(NAMES[:players], seed=seed, pack=pack, sheets="shared")
    return (start, *(after.state for _, _, after in playthrough(start, seed)))


@cache
def recorded(names=NAMES[:2], seed=1):
    record = ts.Record.start(names, seed=seed, pack=TINY, sheets="shared")
    for _, action, _ in playthrough(record.state, seed):
        record = record.play(action)
    return record


def _rows(word, columns, rows):
    return "\n".join(" ".join([word] * columns) for _ in range(rows))


def outsized(size):
    """A pack with square cells, grids `size` across, many of everything, and long, hostile texts."""
    many, text = range(size // 4), f"'''{HOSTILE} {'W' * 90}'''"
    lane = " - ".join(["2vp"] * (size // 2 - 2))
    costs = ", ".join(f'"{"MIR" * (1 + place)} > 12vp"' for place in many)
    units = "\n".join(f'units.{unit} = {{ shape = "{"#" * 16}", copies = [{costs}] }}' for unit in ts.Unit)
    boxes = " ".join([". 3tg"] * 12)
    sides = [side.id for side in TINY.sides if side.shared]
    return variant(f"""
remove = {sides}
[navigation.vast-navigation]
shared = true
name = '''{HOSTILE}'''
description = {text}
map = "home - {lane} - rex"
lanes = ["A1 G1"]
[expansion.vast-expansion]
shared = true
population = {list(range(1, size + 1))}
{chr(10).join(f'docks.dock-{n} = "{"MI" * (n + 1)} > 2pop"' for n in many)}
{chr(10).join(f'planets.{"w" * 29}{n} = "{"M " * (n + 1)}> -3vp"' for n in many)}
[industry.vast-industry]
shared = true
square = true
claim-cost = "M I R"
destroy-cost = "M I R"
grid = '''
{_rows("red", size, size).replace("red", "start", 1)}
'''
chart.red = "{boxes}"
chart.green = "."
chart.blue = ". ."
chart.trade-goods = [1]
chart.votes = {[2] * 24}
[warfare.vast-warfare]
shared = true
grid = '''
{_rows(".", size, size)}
'''
{units}
wars = [{", ".join(['{ reward = "12tg", penalty = "-10vp" }'] * 4)}]
[relic.wordy]
name = '''{HOSTILE}'''
by-hand = {text}
""")
