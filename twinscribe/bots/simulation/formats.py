"""A game as a line of CSV or of JSON."""

import csv
import io
import json
from functools import cache
from pathlib import Path
from typing import Any, Final, Generic

import attrs
import cattrs
from attrs import frozen

import twinscribe as ts
from twinscribe.bots.simulation.journal import Format, Row
from twinscribe.bots.simulation.results import GameResult, SeatResult

_SEAT_FIELDS: Final = attrs.fields(SeatResult)


@frozen
class JsonLines(Generic[Row]):
    """For any attrs class whose first field is `game`."""

    run: str
    kind: type[Row]
    header = ""

    def opening(self, game: int) -> str:
        return f'{{"run": "{self.run}", "game": {game},'

    def line(self, row: Row) -> str:
        return json.dumps({"run": self.run, **_converter().unstructure(row)})

    def row(self, line: str) -> Row:
        return _converter().structure(json.loads(line), self.kind)


@cache
def _converter() -> cattrs.Converter:
    def exactly(value: object, kind: type) -> object:
        if type(value) is not kind:
            raise TypeError(value)
        return value

    converter = cattrs.Converter(detailed_validation=False)
    converter.register_structure_hook_func(lambda kind: kind in (int, bool, str), exactly)
    return converter


@frozen
class Csv:
    """A column for each field of each seat, such as `total_0`."""

    run: str
    seats: int

    @property
    def header(self) -> str:
        columns = (f"{field.name}_{seat}" for seat in range(self.seats) for field in _SEAT_FIELDS)
        return ",".join(["run", "game", "seed", *columns])

    def opening(self, game: int) -> str:
        return f"{self.run},{game},"

    def line(self, row: GameResult) -> str:
        cells = (_cell(value) for seat in row.seats for value in attrs.astuple(seat))
        text = io.StringIO()
        csv.writer(text, lineterminator="").writerow([self.run, row.game, row.seed, *cells])
        return text.getvalue()

    def row(self, line: str) -> GameResult:
        try:
            _, game, seed, *cells = next(csv.reader([line]))
        except csv.Error as error:
            raise ValueError(error) from None
        fields, width = _SEAT_FIELDS * self.seats, len(_SEAT_FIELDS)
        values = [_value(cell, field.type) for cell, field in zip(cells, fields, strict=True)]
        seats = (SeatResult(*values[start : start + width]) for start in range(0, len(values), width))
        return GameResult(int(game), int(seed), tuple(seats))


def _cell(value: str | int) -> str | int:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(tuple("=+-@'")) else value
    return int(value)


def _value(cell: str, kind: object) -> Any:
    if kind is str:
        return cell.removeprefix("'")
    return {"0": False, "1": True}[cell] if kind is bool else int(cell)


@frozen
class _Checked:
    """A format that reads only games between this run's bots."""

    form: Format[GameResult]
    names: tuple[str, ...]

    @property
    def header(self) -> str:
        return self.form.header

    def opening(self, game: int) -> str:
        return self.form.opening(game)

    def line(self, row: GameResult) -> str:
        return self.form.line(row)

    def row(self, line: str) -> GameResult:
        row = self.form.row(line)
        if sorted(seat.bot for seat in row.seats) != sorted(self.names):
            raise ValueError(line)
        return row


def format_for(path: Path, run: str, names: tuple[str, ...]) -> Format[GameResult]:
    match path.suffix.lower():
        case ".csv":
            return _Checked(Csv(run, len(names)), names)
        case ".jsonl" | ".ndjson":
            return _Checked(JsonLines(run, GameResult), names)
    raise ts.SetupError(f"Cannot tell the format of {path}: end its name in .csv or .jsonl")
