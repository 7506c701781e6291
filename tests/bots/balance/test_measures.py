from xml.etree import ElementTree

import attrs
import pytest

import twinscribe as ts
from tests.helpers import TINY
from twinscribe.bots.balance import report
from twinscribe.bots.balance.games import Council, Game, Seat
from twinscribe.bots.balance.report import measures

STRONG, FAIR, WEAK, ABSENT = (faction.id for faction in TINY.factions[:4])
SIDES = [side.id for side in TINY.layouts("navigation")]
OBJECTIVE, AGENDA, TECHNOLOGY = TINY.objectives[0].id, TINY.agendas[0].id, TINY.technologies[0].id
PASS = ts.Outcome.PASS


def seat(faction, navigation, *, side=0, won=False, objectives=(), technologies=(), units=()):
    return Seat(faction, (SIDES[side],), (navigation, 20, 20, 10), won, objectives, technologies, units)


def table(met):
    seats = (
        seat(STRONG, 38, side=1, objectives=(OBJECTIVE,) * met, technologies=(TECHNOLOGY,)),
        seat(FAIR, 34, objectives=(OBJECTIVE,) * met, units=(ts.Unit.PDS,)),
        seat(WEAK, 18, units=(ts.Unit.PDS,)),
    )
    return Game(0, 0, None, None, (OBJECTIVE,), (Council(AGENDA, PASS, (PASS, PASS, None)),), seats)


GAMES = [
    table(True),
    table(False),
    Game(0, 0, ts.SheetKind.INDUSTRY, None, (OBJECTIVE,), (), (seat(FAIR, 10), seat(WEAK, 900))),
    Game(0, 0, ts.SheetKind.WARFARE, None, (), (), (seat(FAIR, 11),)),
    *(Game(0, 0, None, ts.Difficulty.EASY, (), (), (seat(WEAK, 900, won=game > 0),)) for game in range(4)),
    Game(0, 0, None, ts.Difficulty.HARD, (), (), (seat(WEAK, 0, won=True),)),
]
TABLE = {measure.id: measure for measure in measures(TINY, GAMES)}


@pytest.mark.parametrize(
    ("measure", "name", "value", "verdict"),
    [
        ("score", "every seat", 80, "met"),
        ("factions", STRONG, 0.1, "missed"),
        ("factions", FAIR, 0.05, "met"),
        ("factions", WEAK, -0.15, "missed"),
        ("factions", ABSENT, None, "no data"),
        ("layouts", f"navigation: {SIDES[0]}", -0.05, "met"),
        ("layouts", f"navigation: {SIDES[1]}", 0.1, "missed"),
        ("sheets", "navigation", 0.375, "missed"),
        ("sheets", "industry", 0.25, "met"),
        ("sheets", "warfare", 0.125, "missed"),
        ("one-sheet", "industry", 0.75, "met"),
        ("one-sheet", "warfare", 0.7625, "missed"),
        ("objectives", OBJECTIVE, 0.5, "met"),
        ("solo", "easy", 0.75, "met"),
        ("solo", "hard", 1, "missed"),
        ("technologies", TECHNOLOGY, 1 / 3, "met"),
        ("units", "pds", 2 / 3, "met"),
        ("units", "war-sun", 0, "missed"),
        ("agendas", f"{AGENDA}: pass", 2 / 3, "met"),
        ("agendas", f"{AGENDA}: reject", 0, "missed"),
    ],
)
def test_each_figure_of_games_worked_out_by_hand(measure, name, value, verdict):
    (figure,) = (each for each in TABLE[measure].figures if each.name == name)
    assert (figure.estimate and figure.estimate.value, figure.verdict) == (pytest.approx(value), verdict)


def test_a_measure_is_met_only_when_all_its_figures_are():
    assert [TABLE[id].verdict for id in ("score", "factions", "objectives")] == ["met", "missed", "no data"]
    assert TABLE["objectives"].figures[0].is_close
    assert not TABLE["score"].figures[0].is_close


def test_games_with_no_points_give_no_ratios():
    blank = attrs.evolve(seat(FAIR, 0), subtotals=(0, 0, 0, 0), total=0)
    found = {each.id: each.verdict for each in measures(TINY, [attrs.evolve(GAMES[0], seats=(blank,))])}
    assert (found["score"], found["factions"], found["sheets"]) == ("missed", "no data", "no data")


def test_a_packs_words_stay_words_in_markdown():
    text = report.markdown(attrs.evolve(TINY, name="<b>|[x](y)"), "", list(TABLE.values()), plots=False)
    assert text.startswith("# Balance of &#60;b&#62;&#124;&#91;x&#93;(y)\n")
    assert "| Mean score | 60 to 100 | 80.0 (80.0 to 80.0) | met |" in text


@pytest.mark.slow
def test_a_plot_names_its_figures_as_text():
    pytest.importorskip("matplotlib")
    from twinscribe.bots.balance.plots import plot

    figures = [attrs.evolve(each, name=f"<$x$ {each.name}") for each in TABLE["one-sheet"].figures]
    svg = plot(attrs.evolve(TABLE["one-sheet"], figures=tuple(figures)), GAMES)
    assert {each.name for each in figures} <= set(ElementTree.fromstring(svg).itertext())
