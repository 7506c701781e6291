"""The balance table in words: as rows of text, and as Markdown."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from attrs import frozen

import twinscribe as ts
from twinscribe.bots.balance.games import Game, table_size
from twinscribe.bots.balance.measures import Figure, Measure

LEGEND: Final = 'Brackets hold 95% intervals. "Close" means that one reaches over an end of its band.'


@frozen
class Grid:
    """A table of plain text."""

    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


def method(pack: ts.Pack, bot: str, seed: int, games: Sequence[Game], planned: int) -> str:
    tables = sum(game.is_table for game in games)
    solo = sum(game.difficulty is not None for game in games)
    partial = f"Partial: {len(games)} of {planned} games. " if len(games) < planned else ""
    return (
        f"{partial}{_settings(pack, bot, seed)} "
        f"Games: {tables} with {table_size(pack)} players, {len(games) - tables - solo} more "
        f"with one seat held to one sheet, and {solo} solo. Factions and layouts are dealt evenly."
    )


def is_about(markdown: str, pack: ts.Pack, bot: str, seed: int) -> bool:
    """Whether a report was written for these settings."""
    return _text(_settings(pack, bot, seed)).lower() in markdown.lower()


def _settings(pack: ts.Pack, bot: str, seed: int) -> str:
    return f"Pack {pack.id} (digest {pack.digest[:12]}), bot {bot}, seed {seed}."


def overview(measures: Iterable[Measure]) -> Grid:
    rows = []
    for measure in measures:
        bands = dict.fromkeys(figure.band.words for figure in measure.figures)
        met = sum(figure.verdict == "met" for figure in measure.figures)
        count = f" ({met} of {len(measure.figures)} in band)" if 0 < met < len(measure.figures) else ""
        rows.append(
            (measure.title, ", ".join(bands), _found(measure, len(bands) > 1), measure.verdict + count)
        )
    return Grid(("Measure", "Band", "Found", "Verdict"), [*rows])


def _found(measure: Measure, in_full: bool) -> str:
    spec, estimates = measure.spec, [figure.estimate for figure in measure.figures if figure.estimate]
    if len(measure.figures) == 1 and estimates:
        return format(estimates[0], spec)
    if in_full:
        return ", ".join(
            format(each.estimate.value, spec) if each.estimate else "?" for each in measure.figures
        )
    values = [estimate.value for estimate in estimates]
    return f"{min(values):{spec}} to {max(values):{spec}}" if values else ""


def details(measure: Measure) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            figure.name,
            str(figure.games),
            format(figure.estimate, measure.spec) if figure.estimate else "",
            _verdict(figure),
            figure.note,
        )
        for figure in measure.figures
    ]
    width = 5 if any(figure.note for figure in measure.figures) else 4
    return Grid(("Name", "Games", "Found", "Verdict", "Note")[:width], [row[:width] for row in rows])


def _verdict(figure: Figure) -> str:
    return figure.verdict + (", close" if figure.is_close else "")


def markdown(pack: ts.Pack, how: str, measures: Sequence[Measure], *, plots: bool) -> str:
    parts = [f"# Balance of {_text(pack.name)}", _text(how), _table(overview(measures)), LEGEND]
    for measure in measures:
        parts += [f"## {measure.title}", _table(details(measure))]
        if plots:
            parts.append(f"![{measure.title}]({measure.id}.svg)")
    return "\n\n".join(parts) + "\n"


def _table(grid: Grid) -> str:
    rows = [grid.headings, ("---",) * len(grid.headings), *grid.rows]
    return "\n".join(f"| {' | '.join(map(_text, row))} |" for row in rows)


def _text(text: str) -> str:
    """A pack's words stay words, and never become markup."""
    return re.sub(r"[\\`*_{}\[\]<>|#&~$]", lambda match: f"&#{ord(match[0])};", " ".join(text.split()))
