"""A lane seems to join only the systems that it does join."""

import math
from itertools import pairwise

import pytest

import twinscribe as ts
from twinscribe import display
from twinscribe.display.lettering import width_of


def drawn(rows, lanes):
    text = (
        f"format = 1\nid = 'x'\nextends = 'standard'\n[navigation.a]\nmap = '''\n{rows}'''\nlanes = {lanes}"
    )
    return display.pack(ts.parse_pack(text))["layouts"]["a"]


def points(lane):
    for one, other in pairwise(lane["points"]):
        for step in range(101):
            yield tuple(one[axis] + (other[axis] - one[axis]) * step / 100 for axis in "xy")


@pytest.mark.parametrize("gap", ["", " ."])
@pytest.mark.parametrize("size", [3, 5, 8])
def test_a_listed_lane_passes_between_the_systems_of_a_full_map(size, gap):
    names = [[f"s{x}{y}" for x in range(size)] for y in range(size)]
    names[0][1], names[1][1] = "home", "rex"
    rows = [f"{gap} ".join(name if name in ("home", "rex") else f"{name}:o" for name in row) for row in names]
    across = [" ".join(row) for row in (*names, [row[0] for row in names])]
    far = [f"s00 {names[-1][-1]}", f"s00 {names[0][-1]}", f"{names[-1][0]} {names[0][-1]}", "s02 s21 s00"]
    blank = "\n" + ". " * (2 * size - 1) + "\n" if gap else "\n"
    layout = drawn(blank.join(rows), across + far)
    systems = {spot["id"]: spot for spot in layout["spots"] if spot["kind"] == "system"}
    for lane in layout["lines"]:
        ends = [(systems[name]["x"], systems[name]["y"]) for name in lane["spots"]]
        path = list(points(lane)) if len(lane["points"]) == 2 else list(points(lane))[::10] + ends[1:]
        assert [*path[0], *path[-1]] == pytest.approx([*ends[0], *ends[1]], abs=0.1)
        for name in systems.keys() - set(lane["spots"]):
            nearest = min(math.dist(point, (systems[name]["x"], systems[name]["y"])) for point in path)
            assert nearest > systems[name]["width"] * 0.55, (lane["spots"], name)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rows",
    [
        ". . rex . .\n. / . \\ .\no - home - o",
        "o . . . o\n. \\ . / .\n. . rex . .\n. / . \\ .\no - home - o",
    ],
)
def test_mecatol_rexs_name_hides_none_of_its_slanting_lanes(rows):
    layout = drawn(rows, [])
    labels = [label for label in layout["labels"] if label["text"] in ("Mecatol Rex", "Mecatol", "Rex")]
    assert " ".join(label["text"] for label in labels) == "Mecatol Rex"
    for label in labels:
        half = width_of(label["text"], label["size"]) / 2
        for x, y in (point for lane in layout["lines"] for point in points(lane)):
            assert abs(x - label["x"]) > half or abs(y - label["y"]) > label["size"] / 2


@pytest.mark.parametrize("above", ["o . . . .\n| \\ . . .", "o . . . o\n| \\ . / ."])
def test_a_wormhole_hides_no_lane(above):
    layout = drawn(f"{above}\no . o@a . .\n| . | . .\nrex - home - o@a", [])
    for icon in (icon for spot in layout["spots"] for icon in spot["icons"] if icon["icon"] == "wormhole"):
        for lane in layout["lines"]:
            assert min(math.dist(point, (icon["x"], icon["y"])) for point in points(lane)) > icon["size"] / 2
