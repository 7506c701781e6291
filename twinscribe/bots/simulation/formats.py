"""A game as a line of JSON or CSV. The CSV reader also takes a file that a spreadsheet has saved again."""

import csv
import io
import json
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, Final, Generic, NamedTuple
from unicodedata import normalize

import attrs
import cattrs

import twinscribe as ts
from twinscribe.bots.simulation.journal import LONGEST_LINE, BadLine, Format, OtherSettings, Row
from twinscribe.bots.simulation.playing import rotated
from twinscribe.bots.simulation.results import GameResult, SeatResult

_SEAT_FIELDS: Final = attrs.fields(SeatResult)
_SEPARATORS: Final = ",;\t|"
_MOST_TITLE_LINES: Final = 50
_TRUTHS: Final = {"0": False, "1": True, "false": False, "true": True}


class Settings(NamedTuple):
    """What the rows of a run must agree with, if it is to resume."""

    names: tuple[str, ...]
    rotate: bool
    seed_of: Callable[[int], int]
    has_extra: bool


def format_for(path: Path, settings: Settings | None) -> Format[GameResult]:
    """The format that a file's name asks for. With no settings, it reads the rows of any run."""
    match path.suffix.lower():
        case ".csv":
            return _Csv(settings)
        case ".jsonl" | ".ndjson":
            return _ResultLines(settings)
    raise ts.SetupError(f"Cannot tell the format of {path}: end its name in .csv or .jsonl")


class _Checker:
    """Checks that a row agrees with itself, and that its seating and solo result fit the other rows."""

    def __init__(self, settings: Settings | None) -> None:
        self.names = settings.names if settings else ()
        self._first_game = 0  # The game in which the bots sit in the order of `names`.
        self._seats_moved = {int(settings.rotate)} if settings else {0, 1}  # After each game.
        self._best_loss, self._worst_win = -math.inf, math.inf

    def checked(self, row: GameResult) -> GameResult:
        """The row, with its bots' names spelled as in `names`."""
        if not row.seats:
            raise BadLine("it has no seats")
        row = self._respelled(row)
        for number, seat in enumerate(row.seats):
            subtotals = seat.navigation + seat.expansion + seat.industry + seat.warfare
            if seat.total != subtotals:
                raise BadLine(f"seat {number}'s total is {seat.total}, but its sheets add up to {subtotals}")
        for number, seat in enumerate(row.seats):
            # Votes break a tie and are not in the row, so between equal totals any order is possible.
            ahead = sum((-other.total, other.rank) < (-seat.total, seat.rank) for other in row.seats)
            if seat.rank != ahead + 1:
                raise BadLine(f"seat {number}'s rank is {seat.rank}, but the totals make it {ahead + 1}")
            if len(row.seats) > 1 and seat.won != (seat.rank == 1):
                raise BadLine(f"seat {number}'s won does not fit its rank of {seat.rank}")
        if len(row.seats) == 1:
            self._check_solo(row.seats[0])
        self._check_seating(row)
        return row

    def _respelled(self, row: GameResult) -> GameResult:
        """An editor may store an accent in another way."""
        if not self.names:
            self.names, self._first_game = tuple(seat.bot for seat in row.seats), row.game
        spelled = {normalize("NFC", name): name for name in self.names} | {name: name for name in self.names}
        found = [spelled.get(s.bot) or spelled.get(normalize("NFC", s.bot), s.bot) for s in row.seats]
        if sorted(found) != sorted(set(self.names)):
            raise ValueError(f"its bots are {', '.join(found):.200}, and not {', '.join(self.names):.200}")
        seats = (attrs.evolve(seat, bot=name) for seat, name in zip(row.seats, found, strict=True))
        return attrs.evolve(row, seats=tuple(seats))

    def _check_solo(self, seat: SeatResult) -> None:
        """All games of a run have one target, so every win scores more than every loss."""
        if seat.won:
            self._worst_win = min(self._worst_win, seat.total)
        else:
            self._best_loss = max(self._best_loss, seat.total)
        if self._best_loss >= self._worst_win:
            raise BadLine(
                f"a solo game is won with {self._worst_win} VP, and one lost with {self._best_loss}"
            )

    def _check_seating(self, row: GameResult) -> None:
        seated, games = tuple(seat.bot for seat in row.seats), row.game - self._first_game
        fitting = {moved for moved in self._seats_moved if seated == rotated(self.names, moved * games)}
        if not fitting:
            raise ValueError("its bots are not in the seats that they have in that game")
        self._seats_moved = fitting


class JsonLines(Generic[Row]):
    """A JSON object on each line, for any attrs class. `check` raises `BadLine` for a row that is damaged."""

    header = ""

    def __init__(self, kind: type[Row], check: Callable[[Row], Row]) -> None:
        self._kind, self._check = kind, check

    def read_header(self, lines: Iterator[str]) -> None:
        pass

    def read(self, line: str) -> tuple[str, Row] | None:
        if not line.strip():
            return None
        try:
            data = json.loads(line)
            return str(data["run"]), self._check(self._row(data))
        except (json.JSONDecodeError, RecursionError):
            raise BadLine("it is not one whole JSON object") from None
        except KeyError as missing:
            raise BadLine(f"it has no {missing}") from None
        except TypeError:
            raise BadLine("a value in it is of the wrong type") from None

    def line(self, run: str, row: Row) -> str:
        return json.dumps({"run": run, **self._data(row)})

    def mended(self, line: str) -> str:
        return line

    def _row(self, data: dict[str, Any]) -> Row:
        return _converter().structure(data, self._kind)

    def _data(self, row: Row) -> dict[str, Any]:
        data: dict[str, Any] = _converter().unstructure(row)
        return data


class _ResultLines(JsonLines[GameResult]):
    """The key `extra` is there only in a run that collects."""

    def __init__(self, settings: Settings | None) -> None:
        super().__init__(GameResult, _Checker(settings).checked)
        self._settings = settings

    def _row(self, data: dict[str, Any]) -> GameResult:
        _require_same_collecting("extra" in data, self._settings)
        return super()._row(data)

    def _data(self, row: GameResult) -> dict[str, Any]:
        data = super()._data(row)
        if not (self._settings and self._settings.has_extra):
            del data["extra"]
        return data


@cache
def _converter() -> cattrs.Converter:
    def exactly(value: object, kind: type) -> object:
        if type(value) is not kind:
            raise BadLine(
                f"it has {value!r:.40} where {'a whole number' if kind is int else 'true or false'} belongs"
            )
        return value

    converter = cattrs.Converter(detailed_validation=False)
    for kind in (int, bool):
        converter.register_structure_hook(kind, exactly)
    return converter


class _Csv:
    """A column for each field of each seat, such as `total_0`.

    New lines follow the separator and the columns of the header that was read. Columns that someone has
    added are left empty.
    """

    def __init__(self, settings: Settings | None) -> None:
        self._settings, self._checker = settings, _Checker(settings)
        self._has_extra = bool(settings and settings.has_extra)
        self._use_seats(len(self._checker.names))
        self._columns, self._separator = self._ours, ","
        self.header = ",".join(self._ours)
        csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))  # `extra` may be long.

    def _use_seats(self, seats: int) -> None:
        by_seat = [f"{field.name}_{seat}" for seat in range(seats) for field in _SEAT_FIELDS]
        self._seats, self._ours = seats, ["run", "game", "seed", *by_seat, *["extra"] * self._has_extra]

    def read_header(self, lines: Iterator[str]) -> None:
        for line in islice(lines, _MOST_TITLE_LINES):
            for separator in _SEPARATORS:
                columns = ["_".join(cell.lower().split()) for cell in _split(line, separator)]
                if {"game", "bot_0"} <= set(columns):
                    self._columns, self._separator = columns, separator
                    self._require_our_columns()
                    return
        raise ValueError("it has no header with the columns run, game, seed, bot_0 and so on")

    def _require_our_columns(self) -> None:
        seats = sum(column.startswith("bot_") and column[4:].isdigit() for column in set(self._columns))
        if self._settings and seats != self._seats:
            raise OtherSettings(f"the number of seats is {seats} in its games, and {self._seats} in these")
        self._use_seats(seats)
        if self._has_extra or self._columns[-1] == "extra":
            _require_same_collecting("extra" in self._columns, self._settings)
        for column in self._ours:
            if (count := self._columns.count(column)) != 1:
                raise ValueError(f"its header has {'more than one' if count else 'no'} column {column}")

    def read(self, line: str) -> tuple[str, GameResult] | None:
        cells = self._cells(line)
        if not any(cell.strip() for cell in cells.values()):
            return None
        game = _whole(cells, "game")
        # A summary needs no seeds, and without the settings a rounded one could not be put right.
        seed = (self._seed_before_rounding(cells) or _whole(cells, "seed")) if self._settings else 0
        seats = tuple(self._seat(cells, seat) for seat in range(self._seats))
        row = GameResult(game, seed, seats, _extra(cells["extra"]) if self._has_extra else None)
        return cells["run"].strip(), self._checker.checked(row)

    def line(self, run: str, row: GameResult) -> str:
        values = [_cell(value) for seat in row.seats for value in attrs.astuple(seat)]
        extra = [json.dumps(row.extra)] * self._has_extra
        cells = dict(zip(self._ours, [run, row.game, row.seed, *values, *extra], strict=True))
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._separator, lineterminator="")
        writer.writerow(cells.get(column, "") for column in self._columns)
        return text.getvalue()

    def mended(self, line: str) -> str:
        with suppress(ValueError):  # The header, a title or an empty row.
            cells = self._cells(line)
            if seed := self._seed_before_rounding(cells):
                return line.replace(cells["seed"], str(seed), 1)
        return line

    def _seed_before_rounding(self, cells: dict[str, str]) -> int | None:
        assert self._settings
        seed = self._settings.seed_of(_whole(cells, "game"))
        return seed if _is_rounded(cells["seed"], seed) else None

    def _cells(self, line: str) -> dict[str, str]:
        """The cell in each of our columns."""
        found = dict(zip(self._columns, _split(line, self._separator), strict=False))
        return {column: found.get(column, "") for column in self._ours}

    def _seat(self, cells: dict[str, str], seat: int) -> SeatResult:
        values: list[Any] = []
        for field in _SEAT_FIELDS:
            column = f"{field.name}_{seat}"
            cell = cells[column]
            if not cell.strip():
                raise BadLine(f"its {column} is empty")
            if field.type is str:
                text = cell.removeprefix("'")
                values.append(text if text in self._checker.names else cell.strip().removeprefix("'"))
            elif field.type is bool and cell.strip().lower() in _TRUTHS:
                values.append(_TRUTHS[cell.strip().lower()])
            else:
                number = _whole(cells, column)
                values.append(bool(number) if field.type is bool else number)
        return SeatResult(*values)


def _split(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator), [])
    except csv.Error as error:
        raise ValueError(f"it is not CSV ({error})") from None


def _cell(value: str | int) -> str | int:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(tuple("=+-@'")) else value
    return int(value)


def _number(cell: str) -> Decimal | None:
    """What a cell such as 7, 7.0, 7,00 or 7E+2 holds, if that is a whole number of a sane size."""
    try:
        number = Decimal(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
        return number if number.adjusted() < 20 and number == int(number) else None
    except (InvalidOperation, ValueError, OverflowError):
        return None


def _whole(cells: dict[str, str], column: str) -> int:
    if (number := _number(cells[column])) is None:
        found = f"is {cells[column]!r:.40}, which is no whole number" if cells[column].strip() else "is empty"
        raise BadLine(f"its {column} {found}")
    return int(number)


def _is_rounded(cell: str, seed: int) -> bool:
    """Whether a cell is the seed as a spreadsheet shows it: 1.82656E+14, 182656000000000 or in thousands."""
    if cell.strip() == str(seed):
        return False
    if (number := _number(cell)) is None:
        return "".join(filter(str.isdigit, cell)) == str(seed)
    last_place = int(number.normalize().as_tuple().exponent)
    return bool(abs(number - seed) < 10**last_place)


def _extra(cell: str) -> Any:
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        with suppress(KeyError):  # A spreadsheet writes JSON's true as TRUE.
            return _TRUTHS[cell.lower()]
        raise BadLine(f"its extra is {cell!r:.40}, which is not JSON") from None


def _require_same_collecting(file_has_extra: bool, settings: Settings | None) -> None:
    if settings and file_has_extra != settings.has_extra:
        raise OtherSettings(f"it was written {'with' if file_has_extra else 'without'} `collect`")
