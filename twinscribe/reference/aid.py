"""The player aid: the whole game on the two sides of one page, in the rulebook's own sentences."""

import re
from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap
from typing import Final

import twinscribe as ts
from twinscribe import svg
from twinscribe.base.messages import capital, joined, name_of, say
from twinscribe.base.rulebook import rule_topic
from twinscribe.base.words import counted
from twinscribe.display.captions import labelled
from twinscribe.display.marks import marks_on
from twinscribe.display.spots import MEANINGS
from twinscribe.display.wording import Wording, wording
from twinscribe.reference.pictures import draw_symbol
from twinscribe.reference.words import icon_name, term_for
from twinscribe.svg.markup import escape
from twinscribe.svg.stencil import stencil_of
from twinscribe.svg.theme import PAPER

# The rules that the aid quotes, among them all that a pack can switch. Each string is a section, headed by
# the topic of its first rule.
_SECTIONS: Final = (
    "setup.sheets setup.factions setup.objectives setup.events setup.agendas setup.relics setup.speaker"
    " setup.mecatol",
    "round.reveal objective.timing round.over",
    "strategy.choose-sheet strategy.card strategy.roll strategy.dice strategy.active-sheet strategy.pay"
    " strategy.leftovers asset.spend technology.unlock",
    "navigation.explore navigation.claim navigation.wormhole navigation.relic navigation.mecatol"
    " navigation.mecatol-tie",
    "expansion.unlock expansion.develop expansion.line expansion.dock",
    "industry.destroy industry.claim industry.cost industry.exclusive industry.isolated industry.section"
    " industry.commodity industry.row industry.column industry.councilor",
    "warfare.payment warfare.build warfare.locked warfare.grid warfare.shape warfare.mirror warfare.anchor"
    " warfare.adjacent warfare.blocked warfare.behind-line warfare.asset",
    "war.advance war.section war.strength war.compare war.result",
    "production.income",
    "council.income council.ballot council.outcome council.tie council.spend",
    "objective.value score.sheet score.trade-goods score.winner score.shared",
    "ai.seat ai.tracks ai.goal ai.war ai.council ai.solo",
)
_STEPS: Final = ("strategy.choose-sheet", "strategy.card", "strategy.roll", "strategy.dice")
_ASIDE: Final = re.compile(r"(?<=\.) \([^()]*\)$")  # Where a rule comes from, which play does not need.
_HOUSE_RULE_LINES: Final = 20  # The French has room for no more on Letter paper.
_LETTERS_IN_A_LINE: Final = 38

# The fonts have the same widths everywhere, so the page breaks do too. Nothing is clipped to make it fit.
_STYLE: Final = """
.aid { columns: 19rem; font: 15px/1.3 Helvetica, Arial, "Liberation Sans", sans-serif; color: #141a33 }
.aid { overflow-wrap: anywhere }
.aid h3 { margin: .7em 0 .3em; font-size: 1.2em; border-bottom: 1.5px solid; break-after: avoid }
.aid h3:first-child { margin-top: 0; font-size: 1.5em; border: 0 }
.aid ul { margin: 0; padding: 0 0 0 .9em; list-style: "• " }
.aid li { margin: 0 0 .2em; break-inside: avoid }
.aid .step { margin-left: .4em; list-style: decimal; font-weight: bold }
.aid .icons { padding: 0; list-style: none }
.aid .icons b { display: inline-block }
.aid .twinscribe-icon { width: 1.6em; height: 1.6em; margin: -.1em 0; vertical-align: middle }
.aid > svg { display: block; width: 100%; height: auto; max-height: 19em; break-after: avoid }
@page { size: landscape; margin: 10mm }
@media print {
  body { margin: 0 }
  .aid { columns: 4; column-gap: 4mm; column-fill: auto; font-size: 8pt; line-height: 1.17 }
  .aid > svg { max-height: 42mm }
  .aid:not(:last-child) { break-after: page }
}
"""


def aid_page(pack: ts.Pack, language: str) -> str:
    """The aid as a page of its own."""
    words = wording(language, pack)
    return (
        f'<!doctype html>\n<html lang="{words.language.code}"><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(words(say('Player aid')))}</title>\n{aid(pack, language)}\n</html>\n"
    )


def aid(pack: ts.Pack, language: str) -> str:
    """The aid as HTML, with its styles, to put in a page."""
    words = wording(language, pack)
    parts = [_heading(say("Player aid"), words)]
    for section in _SECTIONS:
        parts += _section(pack, section.split(), words)
    if house_rules := _house_rules(pack, words):
        parts += [_heading(words.label("house-rules"), words), f"<ul>{house_rules}</ul>"]
    parts += [_heading(say("Key to the icons"), words), f'<ul class="icons">{"".join(_icons(words))}</ul>']
    return "\n".join([f"<style>{_STYLE}</style>", '<div class="aid">', *parts, "</div>"])


def _heading(title: object, words: Wording, icon: str = "") -> str:
    return f"<h3>{icon and draw_symbol(icon, words.language.code)} {escape(words(title))}</h3>"


def _section(pack: ts.Pack, rules: list[str], words: Wording) -> Iterator[str]:
    topic, sheet = rule_topic(ts.RULES[rules[0]]), rules[0].partition(".")[0]
    if sheet in tuple(ts.SheetKind):
        yield _heading(topic, words, sheet)
        yield from (_small_picture(side, words) for side in pack.layouts(ts.SheetKind(sheet))[:1])
    else:
        yield _heading(topic, words)
    yield "<ul>"
    for rule in rules:
        if line := words(joined(_sentences(pack, rule, words))):
            step = ' class="step"' if rule in _STEPS else ""
            yield f'<li data-rule="{rule}"{step}>{escape(line)}</li>'
    yield "</ul>"


def _sentences(pack: ts.Pack, rule: str, words: Wording) -> list[object]:
    """A rule as this pack plays it, with the pack's own figures."""
    text = _ASIDE.sub("", words(pack.rules[rule]))
    match rule:
        case "setup.events":
            rounds = say("The rounds in each stage: {rounds}.", rounds=joined(pack.stages, ", "))
            spare = [say("Spare cards stay out, unseen.")] if len(pack.events) > len(pack.deck) else []
            return [text, rounds, *spare]
        case "industry.cost" if not _has_usual_costs(pack):
            return [say("The top of the sheet says what each mark costs.")]
        case "score.trade-goods" if rate := pack.trade_goods_per_vp:
            goods = counted(rate, "trade-good")
            return [say("Industry also scores 1 VP for every {goods} unspent.", goods=goods)]
        case "score.trade-goods":
            return []
        case "ai.solo" if pack.ai:
            targets = [labelled(capital(each.difficulty), counted(each.target, "vp")) for each in pack.ai]
            return [text, joined([joined(targets, ", "), "."], "")]
        case _:
            return [text]


def _has_usual_costs(pack: ts.Pack) -> bool:
    sides = (side for side in pack.sides if isinstance(side, ts.IndustryLayout))
    usual = {"material"}, {"influence", "research"}
    return all((set(side.destroy_cost), set(side.claim_cost)) == usual for side in sides)


def _small_picture(side: ts.Layout, words: Wording) -> str:
    """The map, the planets or the grid of a blank side."""
    stencil = stencil_of(side, words, PAPER, is_played=False)
    canvas, main = stencil.canvas(), stencil.parts["main"]
    with canvas.group(transform=f"translate(0 {-main['top']:.0f})"):
        stencil.draw(canvas, "main", marks_on(ts.blank_sheet(side)) | {"notes": {}})
    return svg.prefixed(canvas.document(words(side.kind), round(main["bottom"] - main["top"])), "aid-")


def _house_rules(pack: ts.Pack, words: Wording) -> str:
    """An item for each house rule card."""
    lines = [words(labelled(name_of(card), card)) for card in pack.house_rules]
    if sum(len(wrap(line, _LETTERS_IN_A_LINE)) for line in lines) > _HOUSE_RULE_LINES:
        lines = [words(say("This pack's house rule cards apply too. They are printed with the sheets."))]
    return "".join(f"<li>{escape(line)}</li>" for line in lines)


def _icons(words: Wording) -> Iterator[str]:
    """Each icon beside its name, which is all that tells some apart in black and white."""
    language = words.language.code
    meanings = {
        str(icon): words(each.text) for icon, each in MEANINGS.items() if icon not in tuple(ts.SheetKind)
    }
    meanings |= {icon: words(term_for(icon).means) for icon in ("negative-vp", "mixed-cost")}
    for meaning, icons in groupby(meanings, meanings.__getitem__):
        names = (
            f"<b>{draw_symbol(icon, language)} {escape(words(capital(icon_name(icon, language))))}.</b>"
            for icon in icons
        )
        yield f"<li>{' '.join(names)} {escape(meaning)}</li>"
