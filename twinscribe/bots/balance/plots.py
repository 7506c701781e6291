"""A measure as an SVG plot: each figure with its interval, over its band. It needs the extra `plots`."""

import io
import math
import warnings
from collections.abc import Sequence
from typing import Final

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator, PercentFormatter

from twinscribe.bots.balance.games import Game
from twinscribe.bots.balance.report import Measure

_BAND: Final = "#dcebdc"
_MARKS: Final = {"met": ("o", "#1f5c99"), "missed": ("X", "#c23b22")}


def plot(measure: Measure, games: Sequence[Game]) -> str:
    # Text stays text, and the same games give the same bytes.
    style = {"svg.fonttype": "none", "svg.hashsalt": "balance", "text.parse_math": False, "font.size": 9}
    with matplotlib.rc_context(style), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The viewer's fonts draw the text.
        is_score = measure.id == "score"
        canvas = Canvas((7, 3 if is_score else 1.3 + 0.21 * len(measure.figures)), layout="constrained")
        axes = canvas.subplots()
        axes.set_title(measure.title, loc="left", fontweight="bold")
        axes.spines[["top", "right"]].set_visible(False)
        if is_score:
            _scores(axes, measure, [seat.total for game in games if game.is_ordinary for seat in game.seats])
        else:
            _figures(axes, measure)
        text = io.StringIO()
        canvas.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()


def _scores(axes: Axes, measure: Measure, totals: list[int]) -> None:
    (mean,) = measure.figures
    axes.axvspan(mean.band.low, mean.band.high, color=_BAND, label=f"band for the mean: {mean.band.words}")
    if mean.estimate:
        width = 1 + (max(totals) - min(totals)) // 30
        edges = [edge - 0.5 for edge in range(min(totals), max(totals) + width + 1, width)]
        axes.hist(totals, edges, color=_MARKS["met"][1], rwidth=0.9)
        axes.axvline(mean.estimate.value, color="black", label=f"mean: {mean.estimate:.1f}")
    axes.set(xlabel="Score", ylabel="Seats")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 1), ncols=2, borderaxespad=0)


def _figures(axes: Axes, measure: Measure) -> None:
    ends = [end for figure in measure.figures for end in (figure.band.low, figure.band.high)]
    ends += [end for f in measure.figures if (e := f.estimate) for end in (e.low, e.value, e.high)]
    shown = [0, 0.01, *filter(math.isfinite, ends)]
    margin = (max(shown) - min(shown)) / 25
    left, right = min(shown) - margin, max(shown) + margin
    for row, figure in enumerate(measure.figures):
        low, high = max(figure.band.low, left), min(figure.band.high, right)
        axes.barh(row, high - low, 1, low, color=_BAND, snap=False, edgecolor=_BAND, linewidth=0.3)
        if found := figure.estimate:
            marker, colour = _MARKS[figure.verdict]
            axes.plot([max(found.low, left), min(found.high, right)], [row, row], color=colour, linewidth=1.2)
            axes.plot(found.value, row, marker, color=colour)
    axes.set_yticks(range(len(measure.figures)), [figure.name[:40] for figure in measure.figures])
    axes.set(xlim=(left, right), ylim=(len(measure.figures) - 0.5, -0.5))
    axes.set_xlabel("Lines are 95% intervals. The band is shaded, and a cross misses it.")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x", color="#00000018")
