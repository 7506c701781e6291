"""Reads what someone has copied from the paper: lines such as `explore dew thaw` and `build pds x2`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Final, NamedTuple, TypeAlias, TypeVar

from attrs import frozen

from twinscribe.base import reasons
from twinscribe.base.errors import BadValue, IllegalAction, SetupError, quoted, unknown
from twinscribe.base.messages import Printed
from twinscribe.base.reasons import positions as why
from twinscribe.base.vocabulary import CHART_ROWS, KEPT_ASSETS, RESOURCES, Asset, Unit
from twinscribe.content.changes import Change
from twinscribe.content.effects import Gain, Score
from twinscribe.content.pack import Pack
from twinscribe.packs.icons import ASSETS, split_count, split_icons
from twinscribe.packs.values import spelled
from twinscribe.text.people import person

P = TypeVar("P", bound=Printed)
Gift: TypeAlias = Gain | Score | Change
Ids: TypeAlias = Mapping[str, str]
Marks: TypeAlias = str | Iterable[str | Gift]

MAX_NOTES: Final = 5_000  # For each seat. Four full standard sheets have about 350 marks.
MAX_LINE: Final = 2_000
_LONGEST_NAME: Final = 6  # In words.
TRACKS: Final = (*CHART_ROWS, Asset.POPULATION, Asset.STRENGTH)


class Form(NamedTuple):
    """What may follow a verb. A group named `several` holds spots, each of which is a note of its own."""

    example: str
    pattern: str
    once: bool = False


_PAY: Final = r"(?: (material|influence|research|free))?"
_SEVERAL: Final = r"(?P<several>.+?)"
_NUMBER: Final = r"([0-9]{1,3})"
_FIGHT: Final = r"(won|lost|tied|[0-9]{1,3}[:<>=][0-9]{1,3})"

SEAT_FORMS: Final[Mapping[str, Form]] = {
    "faction": Form("salt-ledger", r"(\S+)", once=True),
    "side": Form("open-sky", _SEVERAL),
    "sheet": Form("industry", r"(\S+)", once=True),
    "explore": Form("dew", rf"{_SEVERAL}(?: from (\S+))?{_PAY}"),
    "claim-system": Form("dew", _SEVERAL + _PAY),
    "mecatol": Form("1", _NUMBER, once=True),
    "relic": Form("star-atlas", _SEVERAL),
    "unlock-planet": Form("alder", _SEVERAL),
    "develop": Form("alder A1", rf"(\S+) {_SEVERAL}{_PAY}"),
    "dock": Form("anvil", r"(\S+)(?: (material|influence|research|free|planet))?"),
    "destroy": Form("C4", _SEVERAL + _PAY),
    "claim": Form("C4", _SEVERAL + _PAY),
    "section": Form("archive", _SEVERAL),
    "unlock-unit": Form("war-sun", _SEVERAL),
    "build": Form("cruiser", rf"(\S+){_PAY}"),
    "draw": Form("pds A1 A2", r"(\S+) (.+?)(?: (free))?"),
    "war": Form("1 won lost", rf"{_NUMBER} {_FIGHT} {_FIGHT}"),
    "research": Form("gravity-drive", rf"(\S+){_PAY}"),
    "specialty": Form("gravity-drive", _SEVERAL),
    "technology": Form("gravity-drive", _SEVERAL),
    "focus": Form("material industry", rf"(\S+) {_SEVERAL}"),
    "objective": Form("gatekeeper later", r"(\S+)(?: (first|later))?"),
    "score": Form("warfare 3", r"(\S+) ([+-]?[0-9]{1,3})"),
    "use": Form("singing-drill", rf"(\S+)(?: {_NUMBER})?"),
    **{track.value: Form("3", _NUMBER, once=True) for track in TRACKS},
}
TABLE_FORMS: Final[Mapping[str, Form]] = {
    "round": Form("10", _NUMBER, once=True),
    "reveal": Form("war-2", _SEVERAL),
    "council": Form("open-frontier pass", r"(\S+) (pass|reject)(?:ed)?"),
    "mecatol": Form("1", _NUMBER, once=True),
    "ai": Form("6 5 7", rf"{_NUMBER} {_NUMBER} {_NUMBER}(?: mecatol {_NUMBER})?", once=True),
    "roll": Form("MMI 1 2 1", r"([mir]) ?([mir]) ?([mir]) ([0-9]) ([0-9]) ([0-9])", once=True),
}


class Impossible(IllegalAction, SetupError):
    """A mark that breaks a rule. It is both errors, so that it has a `rule` and is a failed setup."""


@frozen(order=True)
class Note:
    """One mark or statement. `words` are the groups of its form, with "" for one that was left out."""

    verb: str
    words: tuple[str, ...]
    owner: str

    @property
    def code(self) -> str:
        """The note as it is typed, in quotes."""
        words = list(self.words)
        if self.verb == "explore" and words[1]:
            words[1] = f"from {words[1]}"
        if self.verb in ("destroy", "claim", "develop", "draw"):  # Cells and nodes are known by capitals.
            place = self.verb in ("develop", "draw")
            words[place] = words[place].upper()
        return quoted(" ".join(filter(None, [self.verb, *words])))

    def refused(self, rule: str, reason: object) -> Impossible:
        return Impossible(rule, why.impossible(person(self.owner), self.code, reason))

    def card(self, kind: str, cards: Iterable[P], rule: str) -> P:
        """The card or side that the note names first."""
        by_id = {card.id: card for card in cards}
        if self.words[0] not in by_id:
            raise self.refused(rule, reasons.unknown(kind, self.words[0], by_id))
        return by_id[self.words[0]]

    @contextmanager
    def blamed(self, rule: str) -> Iterator[None]:
        """Name this note in any refusal. `rule` is for a word that the game does not have."""
        try:
            yield
        except IllegalAction as refusal:
            raise self.refused(refusal.rule, refusal.reason) from None
        except BadValue as error:
            raise self.refused(rule, str(error)) from None


class Notes:
    """The notes of one seat, or of the table. `notes[verb]` is sorted, so their order cannot matter."""

    def __init__(self, owner: str, written: Marks, forms: Mapping[str, Form], ids: Ids) -> None:
        if not isinstance(written, Iterable) or isinstance(written, Mapping | bytes):
            raise TypeError(f"{owner}: expected a text or a list of codes, not {written!r:.80}")
        self.gifts: list[Gift] = []
        self._by_verb = defaultdict[str, list[Note]](list)
        for item in [written] if isinstance(written, str) else written:
            if isinstance(item, Gift) and forms is SEAT_FORMS:
                self.gifts.append(item)
            elif not isinstance(item, str):
                raise TypeError(f"{owner}: expected a code, such as 'destroy C4', not {item!r:.80}")
            for line in _lines(item) if isinstance(item, str) else ():
                for note in _read(owner, line, forms, ids):
                    self._by_verb[note.verb].append(note)
                if sum(map(len, self._by_verb.values())) > MAX_NOTES:
                    raise SetupError(f"{owner}: a position takes at most {MAX_NOTES:,} marks for each seat")
        for verb, notes in self._by_verb.items():
            notes.sort()
            if forms[verb].once and notes[0] != notes[-1]:
                raise SetupError(f"{owner}: {notes[0].code} and {notes[-1].code} disagree")

    def __getitem__(self, verb: str) -> list[Note]:
        return self._by_verb.get(verb, [])

    def one(self, verb: str) -> Note | None:
        return next(iter(self[verb]), None)

    def number(self, verb: str) -> int | None:
        return int(note.words[0]) if (note := self.one(verb)) else None


def _lines(text: str) -> Iterator[str]:
    lines = _plain(text).splitlines()
    parts = (part for line in lines for part in re.split("[,;]", line.partition("#")[0]))
    return filter(None, (" ".join(part.split()) for part in parts))


def _plain(text: str) -> str:
    """In lower case, and without the byte order mark and the curly apostrophes that editors add."""
    return text.lower().replace("\ufeff", "").replace("\u2019", "'")


def ids_by_name(pack: Pack) -> Ids:
    """The id for each name of several words, such as `star atlas` or `claim system`."""
    sides = [side for sides in pack.sides_by_kind.values() for side in sides]
    parts = ("systems", "planets", "docks", "sections")
    spots = [spot.id for side in sides for part in parts for spot in getattr(side, part, ())]
    names = {_plain(each.name): each.id for each in (*pack.cards, *sides)}
    ids = {*SEAT_FORMS, *map(str, Unit), *spots, *(each.id for each in (*pack.cards, *sides))}
    names |= {each.replace("-", " "): each for each in ids}
    # `explore dew thaw` lists two ids, and `war 2` is not the event `war-2`.
    return {
        name: each
        for name, each in names.items()
        if " " in name and not ids.issuperset(name.split()) and not re.search("[0-9]", name)
    }


def _with_ids(line: str, ids: Ids) -> str:
    words, found = line.split(), []
    while words:
        runs = (" ".join(words[:length]) for length in range(_LONGEST_NAME, 1, -1))
        name = next((run for run in runs if run in ids), words[0])
        found.append(ids.get(name, name))
        del words[: name.count(" ") + 1]
    return " ".join(found)


def _read(owner: str, line: str, forms: Mapping[str, Form], ids: Ids) -> list[Note]:
    if len(line) > MAX_LINE:
        raise SetupError(f"{owner}: a line has at most {MAX_LINE:,} characters, unlike {quoted(line)}")
    verb, _, rest = _with_ids(line, ids).partition(" ")
    verb = verb if verb in forms else str(ASSETS.get(verb, verb))  # Such as `red` for `red-commodity`.
    if verb in KEPT_ASSETS:
        raise SetupError(f"{owner}: {quoted(line)} is not a mark. Give what is held now in `assets`")
    if verb not in forms:
        raise SetupError(f"{owner}: cannot read {quoted(line)}. {unknown('word', verb, forms, most=40)}")
    times = 1
    if verb in ("dock", "build", "research", "use") and (found := re.fullmatch("(.+) x([0-9]{1,2})", rest)):
        rest, times = found[1], int(found[2])
    if not (match := re.fullmatch(forms[verb].pattern, rest)):
        raise SetupError(f"{owner}: cannot read {quoted(line)}. Write it like '{verb} {forms[verb].example}'")
    words = match.groups("")
    if verb == "war":  # The pictures write `7>4`.
        words = tuple(re.sub("[<>=]", ":", word) for word in words)
    if verb == "claim" and not re.search("[0-9]", words[0]):  # Navigation says "Claim" too.
        verb = "claim-system"
    if "several" not in match.re.groupindex:
        return [Note(verb, words, owner)] * times
    place = match.re.groupindex["several"] - 1
    return [Note(verb, (*words[:place], spot, *words[place + 1 :]), owner) for spot in words[place].split()]


def read_assets(owner: str, text: str) -> dict[Asset, int]:
    """Kept assets in the short names of a pack, such as `2tg 3v`."""
    if not isinstance(text, str):
        raise TypeError(f"{owner}: expected assets as a text, such as '2tg 3v', not {text!r:.80}")
    if len(text) > MAX_LINE:
        raise SetupError(f"{owner}: the assets take at most {MAX_LINE:,} characters")
    held = dict.fromkeys(KEPT_ASSETS, 0)
    for part in filter(None, split_icons(" ".join(text.split()))):
        count, name = split_count(part.removeprefix("+"))
        if not name:
            raise SetupError(f"{owner}: {quoted(part)} counts nothing. Put each number first, as in '2tg 3v'")
        if spelled(name).removesuffix("s") in RESOURCES:
            raise SetupError(f"{owner}: leave out {quoted(part)}. Resources come from the card and the dice")
        if (asset := ASSETS.get(spelled(name))) is None:
            kept = {word: each for word, each in ASSETS.items() if each.is_kept}
            raise SetupError(f"{owner}: {unknown('kept asset', name, kept)}")
        if not asset.is_kept or not 0 <= count <= 999:
            cause = why.bad_count() if asset.is_kept else why.not_kept()
            raise Impossible("asset.spend", why.impossible(person(owner), quoted(part), cause))
        held[asset] += count
    return held
