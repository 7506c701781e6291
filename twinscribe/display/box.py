"""A pack's sheets, cards and rules, as display data."""

from typing import Final, cast

import twinscribe as ts
from twinscribe.base.messages import Joined, capital, message_for, name_of
from twinscribe.base.rulebook import rule_topic
from twinscribe.content.arguments import parts_of
from twinscribe.display import shapes
from twinscribe.display.captions import LABELS, card_caption
from twinscribe.display.layouts import lay_out
from twinscribe.display.spots import MEANINGS
from twinscribe.display.wording import Wording, wording

# Each class of card: its kind, and the icon that stands for it.
_CARDS: Final[dict[type[ts.Card], tuple[str, str]]] = {
    ts.Faction: ("faction", "faction-icon"),
    ts.Relic: ("relic", "relic"),
    ts.Technology: ("technology", "technology"),
    ts.Objective: ("objective", "objective"),
    ts.Agenda: ("agenda", "vote"),
    ts.StrategyEvent: ("strategy", "strategy"),
    ts.WarEvent: ("war", "strength"),
    ts.ProductionEvent: ("production", "trade-good"),
    ts.CouncilEvent: ("council", "councilor"),
    ts.SpecialEvent: ("special", "special"),
    ts.HouseRule: ("house-rule", "house-rule"),
}
# Rules that only matter to a pack whose cards use this word.
_RULES_OF_WORDS: Final = {
    "effect.call": ts.Call,
    "effect.discount": ts.Discount,
    "effect.reroll": ts.Reroll,
    "effect.switch": ts.SwitchSheet,
}


def pack(pack: ts.Pack | ts.View, *, language: str = "en") -> shapes.Pack:
    """All that a pack prints: its layouts, cards, icons and rules.

    Args:
        pack: A view, for only what its game can use. Or a pack, for all of it, which is several times as
            large. With manual chance, pass a view once the sides have been dealt.
        language: One of `twinscribe.languages()`.

    Returns:
        New dicts and lists. They are the same all game and take a while to make, so send them once.

    Raises:
        UnknownName: If there is no such language.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe import display
        >>> printed = display.pack(ts.standard_pack(), language="fr")
        >>> printed["icons"]["trade-good"]["name"], printed["layouts"]["old-foundry"]["width"]
        ('Marchandise', 480)
    """
    if isinstance(pack, ts.View):
        return _for_game(pack, language)
    if not isinstance(pack, ts.Pack):
        raise TypeError(f"Expected a Pack or a View, not {type(pack).__name__}")
    return _printed(pack, {side.id for side in pack.sides}, language)


def _for_game(view: ts.View, language: str) -> shapes.Pack:
    """Leave out the sides, objectives, AI tracks and rules that this game cannot use."""
    pack, drawn = view.pack, {each.sheet: each for each in view.objectives}
    printed = _printed(pack, {sheet.layout.id for each in view.players for sheet in each.sheets}, language)
    for objective in pack.objectives:
        if drawn.get(objective.sheet, objective) != objective:
            del printed["cards"][objective.id]
    used = set(map(type, parts_of(pack.cards)))
    for rule, word in _RULES_OF_WORDS.items():
        if word not in used and ts.Call not in used:  # A function may give any effect.
            del printed["rules"][rule]
    level = view.ai.tracks.difficulty if view.ai else None
    printed["ai"] = {key: tracks for key, tracks in printed["ai"].items() if key == level}
    if not view.ai:
        del printed["icons"]["ai"]
        for rule in pack.rules:
            if rule.startswith("ai.") and rule not in printed["switched_rules"]:
                del printed["rules"][rule]
    return printed


def _printed(pack: ts.Pack, sides: set[str], language: str) -> shapes.Pack:
    words = wording(language, pack)
    return {
        "id": pack.id,
        "name": words.name(pack.name),
        "language": words.language.code,
        "layouts": {side.id: lay_out(side, words) for side in pack.sides if side.id in sides},
        "cards": {each.id: card(each, words) for each in pack.cards},
        "house_rules": [each.id for each in pack.house_rules],
        "switched_rules": [rule.id for rule in switched_rules(pack)],
        "rounds": [{"stage": stage, "colour": str(colour)} for stage, colour in pack.deck],
        "ai": {str(tracks.difficulty): ai_tracks(tracks, words) for tracks in pack.ai},
        "icons": {
            word: {"name": words(meaning.name), "text": words(meaning.text), "rule": meaning.rule}
            for word, meaning in MEANINGS.items()
        },
        "words": {key: words.label(key) for key in LABELS},
        "rules": {
            rule.id: {"topic": words(rule_topic(rule)), "text": words(rule)} for rule in pack.rules.values()
        },
    }


def switched_rules(pack: ts.Pack) -> list[ts.Rule]:
    """The rules that a pack plays differently from the usual game."""
    return [rule for rule in pack.rules.values() if rule != ts.RULES[rule.id]]


def kind_of(card: ts.Card) -> str:
    return _CARDS[type(card)][0]


def icon_of(card: ts.Card) -> str:
    return _CARDS[type(card)][1]


def card(card: ts.Card, words: Wording) -> shapes.Card:
    if type(card) not in _CARDS:
        raise TypeError(f"Expected a card, such as pack.card(id), not {type(card).__name__}")
    kind, icon = _CARDS[type(card)]
    paragraphs = list(map(words, cast("Joined", message_for(card)).parts))
    shown: shapes.Card = {
        "kind": kind,
        "caption": words(card_caption(kind, card)),
        "name": words(name_of(card)),
        "text": " ".join(paragraphs),
        "paragraphs": paragraphs,
        "icon": icon,
        "sheet": None,
        "points": [],
        "resources": [],
        "costs": [],
        "specialty": None,
    }
    match card:
        case ts.Relic():
            shown["points"] = [card.points]
        case ts.Objective():
            shown["sheet"], shown["points"] = card.sheet.value, [card.first, card.later]
        case ts.Technology():
            shown["sheet"], shown["specialty"] = card.sheet.value, card.specialty.value
            shown["costs"] = [list(map(str, any_of)) for any_of in card.accepts]
        case ts.StrategyEvent():
            shown["resources"] = list(map(str, card.resources))
    return shown


def ai_tracks(tracks: ts.AiTracks, words: Wording) -> shapes.AiTracks:
    return {
        "name": words(capital(tracks.difficulty)),
        "target": tracks.target,
        "tracks": {str(resource): list(map(_ai_box, tracks.track(resource))) for resource in ts.Resource},
    }


def _ai_box(box: ts.AiBox) -> list[shapes.Amount]:
    counts = {"strength": box.strength, "vote": box.votes} | ({str(box.goal): 1} if box.goal else {})
    return [{"icon": icon, "count": count} for icon, count in counts.items() if count]
