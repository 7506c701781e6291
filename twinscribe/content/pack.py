"""A pack: everything that is printed in one box."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Final, Literal, TypeAlias, overload

import attrs
from attrs import frozen

from twinscribe.base.copying import Immutable, fills_defaults
from twinscribe.base.rulebook import Rule, rules_as_played
from twinscribe.base.vocabulary import (
    MAX_PLAYERS,
    Colour,
    Difficulty,
    DifficultyLike,
    SheetKind,
    SheetKindLike,
)
from twinscribe.content.arguments import parts_of
from twinscribe.content.cards import Agenda, Card, Event, Faction, HouseRule, Objective, Relic, Technology
from twinscribe.content.changes import GainAbility
from twinscribe.content.components import AiTracks, DiceFaces, MecatolLine
from twinscribe.content.conditions import Fewer, Fewest, More, Most
from twinscribe.content.effects import Call, Choose, Pay
from twinscribe.content.layouts.base import look_up
from twinscribe.content.layouts.expansion import ExpansionLayout
from twinscribe.content.layouts.industry import IndustryLayout
from twinscribe.content.layouts.navigation import NavigationLayout
from twinscribe.content.layouts.warfare import WarfareLayout
from twinscribe.content.measures import Claimed
from twinscribe.content.switches import Switches

Layout: TypeAlias = NavigationLayout | ExpansionLayout | IndustryLayout | WarfareLayout
"""One printed side of any sheet."""


@fills_defaults
@frozen(eq=False, repr=False)
class Pack(Immutable):
    """The sheets and cards of a game. Get one from `standard_pack` or `load_pack`.

    Two packs are equal when their ids and digests are.

    Attributes:
        id: The short name that saves know it by.
        name: Its printed name.
        sides: Every layout of all four sheets.
        technologies: The technologies that its sides print.
        factions: The faction cards.
        relics: The relic deck.
        agendas: The agendas of all stages.
        objectives: The objectives of all four sheets.
        events: Every event that its deck may hold.
        stages: How many rounds each stage has.
        mecatol: The lines of the Mecatol Rex sheet, highest first.
        ai: The AI's tracks at each difficulty.
        trade_goods_per_vp: How many unspent trade goods score a VP, or `None` if they score nothing.
        max_players: The most players that it seats.
        dice: The faces of its dice.
        translations: Its names in other languages, each as `(language, printed text, translation)`.
        house_rules: The cards that every player has from the start.
        switches: How it plays the rulings that its `[rules]` table can switch.
        functions: The name and the function for each `call` of its cards. The digest leaves these out.
        names_by_id: The exceptions to `translations`, where things share an English name. Each is
            `(language, printed name, id, translation)`. The digest leaves these out too.

    Internal:
        cards_by_id: Each card under its id.
        sides_by_kind: The sides of each sheet, the shared one first.
        piles: For each round, the events that it may reveal.
        has_cards_by_hand: Whether any card is played by hand.
        counts_claims: Whether its games count the assets that were ever claimed.
        compares_players: Whether its abilities may look at other players.
        could_loop: Whether an ability might fire itself again by way of a choice.
    """

    id: str
    name: str
    sides: tuple[Layout, ...]
    technologies: tuple[Technology, ...]
    factions: tuple[Faction, ...]
    relics: tuple[Relic, ...]
    agendas: tuple[Agenda, ...]
    objectives: tuple[Objective, ...]
    events: tuple[Event, ...]
    stages: tuple[int, ...]
    mecatol: tuple[MecatolLine, ...]
    ai: tuple[AiTracks, ...]
    trade_goods_per_vp: int | None = None
    max_players: int = MAX_PLAYERS
    dice: DiceFaces = DiceFaces()  # noqa: RUF009  It is frozen, so one can be shared.
    translations: tuple[tuple[str, str, str], ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    switches: Switches = Switches()  # noqa: RUF009
    functions: tuple[tuple[str, Callable[[Any], object]], ...] = attrs.field(default=(), eq=False)
    names_by_id: tuple[tuple[str, str, str, str], ...] = attrs.field(default=(), eq=False)

    @overload
    def layouts(self, kind: Literal[SheetKind.NAVIGATION, "navigation"]) -> tuple[NavigationLayout, ...]: ...
    @overload
    def layouts(self, kind: Literal[SheetKind.EXPANSION, "expansion"]) -> tuple[ExpansionLayout, ...]: ...
    @overload
    def layouts(self, kind: Literal[SheetKind.INDUSTRY, "industry"]) -> tuple[IndustryLayout, ...]: ...
    @overload
    def layouts(self, kind: Literal[SheetKind.WARFARE, "warfare"]) -> tuple[WarfareLayout, ...]: ...
    @overload
    def layouts(self, kind: SheetKindLike) -> tuple[Layout, ...]: ...
    def layouts(self, kind: SheetKindLike) -> tuple[Layout, ...]:
        """The sides of one sheet.

        Args:
            kind: The sheet.

        Returns:
            The shared side, and then the unique ones.

        Raises:
            UnknownName: If there is no such sheet.
        """
        return self.sides_by_kind[SheetKind(kind)]

    def layout(self, layout: str) -> Layout:
        """Look up a side of any sheet.

        Args:
            layout: Its id.

        Returns:
            The side.

        Raises:
            UnknownName: If the pack has none with that id.
        """
        return look_up({side.id: side for side in self.sides}, "layout", layout)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every technology, faction, relic, agenda, objective, event and house rule, in that order."""
        return tuple(self.cards_by_id.values())

    def card(self, card: str) -> Card:
        """Look up a card of any kind.

        Args:
            card: Its id.

        Returns:
            The technology, faction, relic, agenda, objective, event or house rule.

        Raises:
            UnknownName: If the pack has none with that id.
        """
        return look_up(self.cards_by_id, "card", card)

    def ai_tracks(self, difficulty: DifficultyLike) -> AiTracks:
        """Look up the AI's tracks.

        Args:
            difficulty: `"easy"`, `"normal"` or `"hard"`.

        Returns:
            The three tracks, and the solo target.

        Raises:
            UnknownName: If there is no such difficulty.
        """
        return look_up(
            {tracks.difficulty: tracks for tracks in self.ai}, "difficulty", Difficulty(difficulty)
        )

    @cached_property
    def deck(self) -> tuple[tuple[int, Colour], ...]:
        """The stage and colour of each round's event. Colours alternate, with blue last (setup.events)."""
        stages = [stage for stage, rounds in enumerate(self.stages, 1) for _ in range(rounds)]
        colours = (Colour.BLACK, Colour.BLUE)
        return tuple((stage, colours[(len(stages) - place) % 2]) for place, stage in enumerate(stages))

    @cached_property
    def digest(self) -> str:
        """A SHA-256 of the data. It does not depend on files, spelling or defaults that were written out."""
        return _sha256(_plain(self, ()))

    @cached_property
    def play_digest(self) -> str:
        """Like `digest`, of only what affects play. Saves carry it.

        It leaves out names, translations, descriptions, the wording of texts and where systems are drawn.
        """
        return _sha256(_plain(self, _ONLY_SHOWN))

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        """Each rule by its id, as this pack plays it: `RULES`, with other text where a switch changes one."""
        return rules_as_played(attrs.asdict(self.switches))

    @cached_property
    def _words(self) -> frozenset[type]:
        """The kinds of effect, condition and measure that its cards use."""
        return frozenset(map(type, parts_of(self.cards)))

    @cached_property
    def counts_claims(self) -> bool:
        """True if the pack asks how many of an asset were ever claimed. Only then is that counted."""
        return self.switches.tie_break == "votes-claimed" or bool(self._words & {Claimed, Call})

    @cached_property
    def compares_players(self) -> bool:
        """Whether a card may look at the other players at any moment, and not only as an agenda resolves."""
        others = set(map(type, parts_of(tuple(card for card in self.cards if not isinstance(card, Agenda)))))
        return self.could_loop or bool(others & {Most, Fewest, More, Fewer})

    @cached_property
    def has_cards_by_hand(self) -> bool:
        return any(card.by_hand for card in self.cards)

    @cached_property
    def could_loop(self) -> bool:
        """Whether an ability might fire itself again by way of a choice (effect.chain)."""
        repeats = any(each.times > 1 for card in self.cards for each in getattr(card, "abilities", ()))
        return repeats or bool(self._words & {Call, Choose, Pay, GainAbility})

    @cached_property
    def sides_by_kind(self) -> dict[SheetKind, tuple[Layout, ...]]:
        ordered = sorted(self.sides, key=lambda side: not side.shared)
        return {kind: tuple(side for side in ordered if side.kind is kind) for kind in SheetKind}

    @cached_property
    def cards_by_id(self) -> dict[str, Card]:
        decks = (self.technologies, self.factions, self.relics, self.agendas, self.objectives, self.events)
        return {card.id: card for deck in (*decks, self.house_rules) for card in deck}

    @cached_property
    def piles(self) -> tuple[tuple[Event, ...], ...]:
        """For each round, the events of its stage and colour."""
        return tuple(tuple(e for e in self.events if (e.stage, e.colour) == slot) for slot in self.deck)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pack):
            return NotImplemented
        return self is other or (self.id == other.id and self.digest == other.digest)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"


# The fields that no rule reads. Of `by_hand`, rules only ask whether a card has such a text.
_ONLY_SHOWN: Final = ("name", "title", "description", "text", "by_hand", "translations", "x", "y")


def _sha256(data: object) -> str:
    import hashlib  # A game that is never saved needs neither, so imports stay quick.
    import json

    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def _plain(value: object, ignored: tuple[str, ...]) -> object:
    """Data as JSON values. Defaults are left out, so that a new optional field changes no old digest."""
    if isinstance(value, tuple | frozenset):
        return [_plain(item, ignored) for item in (value if isinstance(value, tuple) else sorted(value))]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not attrs.has(kind := type(value)):
        return value
    plain: dict[str, object] = {"": kind.__name__}
    for field in attrs.fields(kind):
        if field.eq and (item := getattr(value, field.name)) != field.default:
            if field.name not in ignored:
                plain[field.name] = _plain(item, ignored)
            elif field.name == "by_hand":
                plain[field.name] = True
    return plain
