"""Gathers the entries of a pack's files, and adds those of the packs that it extends."""

import os
from typing import Final

from twinscribe.base.errors import PackError, near_miss
from twinscribe.base.vocabulary import SHEET_KINDS, Difficulty
from twinscribe.packs.files import MAX_BYTES, STANDARD_FOLDER, find, parse_file, parse_text, refusal, weigh
from twinscribe.packs.icons import tokens
from twinscribe.packs.likeness import fill_in
from twinscribe.packs.values import SWITCHES, Problems, Value, shown, spelled

FORMAT: Final = 1
MAX_CHAIN: Final = 16
TEXT: Final = "<text>"  # The file name under which a string's mistakes are listed.

_CARD_KINDS: Final = ("technology", "faction", "relic", "agenda", "objective", "event", "house-rule")
KINDS: Final = (*map(str, SHEET_KINDS), *_CARD_KINDS)
INHERITED: Final = ("max-players", "stages", "trade-goods-per-vp", "mecatol", "dice")
OWN: Final = ("format", "id", "name", "extends", "remove")
_OF_A_SIDE: Final = (
    *("shared", "like", "map", "lanes", "planets", "docks", "population"),
    *("grid", "sections", "chart", "units", "wars"),
)


class Gathered:
    """A pack as it was written: its settings, and its sheets and cards by id."""

    def __init__(self, main: Value) -> None:
        self.main = main
        self.settings: dict[str, Value] = {}
        self.entries: dict[str, tuple[str, Value]] = {}
        self.names: list[Value] = []  # The `[names]` tables. A later one overrides an earlier one.
        self.first_depth: dict[str, int] = {}  # For each id, the depth of the pack that brought it in.
        # After a mistake, some entries may be unread. They must not also be reported as missing.
        self.is_whole = True
        self._doubted: set[str] = set()

    def knows_every(self, kind: str) -> bool:
        """Whether every entry of a kind, such as `faction`, was read."""
        return self.is_whole and kind not in self._doubted

    def setting(self, key: str) -> Value:
        """A setting, or the place in the main file where it would go."""
        if key not in self.settings:
            self.settings[key] = self.main.child(key)
            self.settings[key].failed = not self.is_whole
        return self.settings[key]

    def of_kind(self, kind: str) -> list[tuple[str, Value]]:
        """The entries of one kind, sorted by id so that the order of the files does not matter."""
        return [(name, value) for name, (of, value) in sorted(self.entries.items()) if of == kind]

    def entry(self, name: str) -> Value:
        return self.entries[name][1]

    def newest(self, names: list[str]) -> Value:
        """Where to report a clash between entries: at this pack's own, rather than an inherited one."""
        values = [self.entry(name) for name in names]
        return self.blamed(min(reversed(values), key=lambda value: value.file.depth))

    def blamed(self, value: Value) -> Value:
        """Where to report a mistake. For an inherited entry, the likely cause is this pack's `remove`."""
        remove = self.setting("remove")
        return Value(remove.raw, remove.file, remove.path) if value.file.depth and remove else value

    def add_file(self, top: Value) -> None:
        if headless := [value for key, value in top.entries("a table") if spelled(key) in _OF_A_SIDE]:
            headless[0].fail("This is a key of a side: put a heading above it, such as [navigation.its-id]")
            self.is_whole = False
            kept = {key: each.raw for key, each in top.entries("a table") if spelled(key) not in _OF_A_SIDE}
            top = Value(kept, top.file)
        table = top.table(*OWN, *INHERITED, "ai", "rules", "names", *KINDS)
        if table["names"]:
            self.names.append(table["names"])
        settings = {key: table[key] for key in (*OWN, *INHERITED)}
        if table["ai"]:
            levels = table["ai"].table(*map(str, Difficulty))
            settings |= {f"ai.{level}": levels[str(level)] for level in Difficulty}
        if table["rules"]:
            switches = table["rules"].table(*SWITCHES)
            settings |= {f"rules.{key}": switches[key] for key in SWITCHES}
        for key, value in settings.items():
            if value and self.settings.get(key):
                value.fail(f"This is already set at {self.settings[key].place}")
            elif value or (value.failed and key not in self.settings):
                self.settings[key] = value
        for kind in KINDS:
            if table[kind]:
                for name, value in table[kind].entries(f"each {kind} under a heading like [{kind}.its-id]"):
                    self._add(value.slug(name), kind, value)
            if table[kind].failed or kind in table.misspelt:
                self._doubted.add(kind)

    def _add(self, name: str, kind: str, value: Value) -> None:
        if name in self.entries:
            other, first = self.entries[name]
            self._doubted.add(kind)
            value.fail(f"The id {name!r} is repeated: it already names the {other} at {first.place}")
        else:
            self.entries[name] = kind, value
            self.first_depth[name] = value.file.depth

    def extend(self, base: "Gathered") -> None:
        """Inherit the entries and settings of `base`, except those that this pack replaces or removes."""
        self.is_whole &= base.is_whole
        self._doubted |= base._doubted
        self.names[:0] = base.names
        remove = self.setting("remove")
        known = {f"{kind}.*" for kind in KINDS}.union(base.entries)
        known.update(f"{kind}.{name}" for name, (kind, _) in base.entries.items())
        names = set(tokens(remove, "ids", 0, 10_000) if remove else ())
        for name in sorted(names - known) if base.is_whole else ():
            remove.fail(self._why_not_removable(name, base), word=name)
        for name, (kind, value) in base.entries.items():
            if names & {name, f"{kind}.{name}", f"{kind}.*"}:
                continue
            self.first_depth[name] = base.first_depth[name]
            own_kind, own = self.entries.setdefault(name, (kind, value))
            if own_kind != kind:
                self._doubted.add(kind)
                own.fail(f"The id {name!r} is repeated: it names the {kind} at {value.place}. Choose another")
        for key, value in base.settings.items():
            if key not in OWN and value and not self.settings.get(key):
                self.settings[key] = value

    def _why_not_removable(self, written: str, base: "Gathered") -> str:
        """Why `remove` finds nothing by this name. A mistyped id is never answered with a whole kind."""
        unknown = self.main.file.problems.unknown
        kind, dot, name = written.rpartition(".")
        if dot and kind not in KINDS:
            return unknown("kind of sheet or card", kind, KINDS)
        if name in base.entries:
            return f"{name!r} is not under [{kind}]: write '{base.entries[name][0]}.{name}'"
        if name in self.entries:
            return f"{name!r} is this pack's own. `remove` is for what the pack that it extends has"
        if not dot and (whole := name.removesuffix("s")) in KINDS:
            return f"{name!r} is a kind, not an id. To remove every {whole}, write '{whole}.*'"
        ids = [other for other, (of, _) in base.entries.items() if of == kind or not dot]
        return unknown(f"{kind} side" if kind in SHEET_KINDS else kind or "sheet or card", name, ids)


def gather(path: str, problems: Problems, chain: tuple[str, ...] = (), weight: int = 0) -> Gathered:
    """The pack at `path`. `chain` is the packs that extend it, and `weight` is their size in bytes."""
    problems.packs.append(path)
    paths, misnamed = find(path)
    for file in misnamed:
        fate = "The files beside this one were not read" if file in paths else "This file was not read"
        problems.warn_unread(file, f"{fate}, because its name does not end in .toml: rename it")
    weight += weigh(paths)
    _check_weight(path, weight)
    return _gathered([parse_file(file, problems, len(chain)) for file in paths], problems, chain, weight)


def gather_text(text: str, problems: Problems) -> Gathered:
    """The pack that a string holds."""
    weight = len(text[: MAX_BYTES + 1].encode(errors="replace"))
    _check_weight(TEXT, weight)
    return _gathered([parse_text(text, TEXT, problems, 0)], problems, (), weight)


def _check_weight(name: str, weight: int) -> None:
    if weight > MAX_BYTES:
        raise refusal(name, f"A pack is at most {MAX_BYTES // 10**6} MB, with all that it extends")


def _gathered(tops: list[Value | None], problems: Problems, chain: tuple[str, ...], weight: int) -> Gathered:
    """The pack whose files hold these tables. The main file is first, and an unreadable one is `None`."""
    if tops[0] is None:
        problems.raise_any()
    assert tops[0] is not None
    _check_format(tops[0])
    gathered = Gathered(tops[0])
    for top in tops:
        gathered.is_whole &= top is not None and not top.file.is_salvaged
        if top is not None:
            gathered.add_file(top)
    extends = gathered.setting("extends")
    base = _base(extends, problems, (*chain, gathered.main.file.name), weight) if extends else None
    for kind in map(str, SHEET_KINDS):
        fill_in(
            kind, dict(gathered.of_kind(kind)), dict(base.of_kind(kind)) if base else {}, gathered.is_whole
        )
    if base:
        gathered.extend(base)
    elif extends or extends.failed:
        gathered.is_whole = False
    elif gathered.setting("remove"):
        gathered.setting("remove").fail("There is nothing to remove from: this pack extends no other")
    return gathered


def _check_format(main: Value) -> None:
    keys = {spelled(key): value for key, value in main.entries("a table")}
    given = keys.get("format")
    # Not a pack at all, so one message is enough.
    if given is None and "id" not in keys and not main.file.is_salvaged:
        cause = f"This is not a pack, which starts with format = {FORMAT} and an id"
        raise refusal(main.file.name, f"{cause}. If it is part of one, give that pack's folder")
    if given is None:
        main.fail(f"Missing: write format = {FORMAT} at the top of this file")
    elif type(given.raw) is int and given.raw > FORMAT:
        cause = f"This pack is in format {shown(given.raw)}, and this twinscribe reads format {FORMAT}"
        raise refusal(given.place, f"{cause}: upgrade twinscribe")
    elif type(given.raw) is not int or given.raw != FORMAT:
        given.expected(str(FORMAT))


def _base(extends: Value, problems: Problems, chain: tuple[str, ...], weight: int) -> Gathered | None:
    name = extends.string("'standard', or the path of another pack").strip()
    if not name:
        extends.expected("'standard', or the path of another pack")
        return None
    path = os.path.join(os.path.dirname(extends.file.name), name.replace("\\", "/"))
    if name.lower() == "standard":
        path = STANDARD_FOLDER
    elif extends.file.name == TEXT:  # Text may come from anyone, so it does not get to open files.
        extends.fail(f"A pack that is given as text can extend only 'standard', not {shown(name)}")
        return None
    try:
        main = find(path).paths[0]
    except PackError as error:
        is_typo = near_miss(name, ["standard"]) and not os.path.exists(path)
        hint = "did you mean 'standard'?" if is_typo else "paths start from this file's folder"
        extends.fail(f"{error}: {hint}")
        return None
    if os.path.realpath(main) in map(os.path.realpath, chain):
        extends.fail(f"These packs extend each other: {' -> '.join(map(os.path.normpath, (*chain, main)))}")
    elif len(chain) >= MAX_CHAIN:
        extends.fail(f"At most {MAX_CHAIN} packs may extend one another")
    else:
        return gather(path, problems, chain, weight)
    return None
