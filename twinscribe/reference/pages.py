"""The pages of the reference."""

from collections.abc import Mapping
from itertools import groupby
from posixpath import join
from typing import Final

import twinscribe as ts
from twinscribe.base.catalogues import language_code
from twinscribe.base.messages import Message, capital, named, say
from twinscribe.base.rulebook import rule_topic
from twinscribe.display.box import switched_rules
from twinscribe.reference import words
from twinscribe.reference.aid import aid_page
from twinscribe.reference.catalogue import card_link, side_picture, write_catalogue, write_figures
from twinscribe.reference.examples import examples
from twinscribe.reference.icons import write_icons, write_needs
from twinscribe.reference.markdown import Book, Files, Page, chapter, language_name, slug, text
from twinscribe.reference.staging import NoExample, Scene
from twinscribe.reference.worked import write_deciding_pictures, write_whole_example

_LETTERS_ABOVE_A_PICTURE: Final = 345  # More would push it off a phone's screen.
_FIRST_RULES: Final = {
    topic: next(rules) for topic, rules in groupby(ts.RULES.values(), lambda rule: rule.topic)
}


def reference(pack: ts.Pack, language: str = "en") -> Files:
    """The whole reference for a pack, with each language's pages in reading order.

    The pages in `language` are at the top, and each other language has a folder named by its code.

    Raises:
        WrongExample: If the engine does not do what an example says.
    """
    files: Files = {}
    played, main = examples(pack), language_code(language)
    folders = {main: ""} | {other: other for other in ts.languages() if other != main}
    for each in folders:
        book = Book(pack, each, files, folders)
        index = Page(book, "index.md", say("The rules"))
        _how_to_play(Page(book, "how-to-play.md", say("How to play")), played)
        files[join(folders[each], "aid.html")] = aid_page(pack, each)
        write_icons(Page(book, "icons.md", say("Key to the icons")))
        for topic, first in _FIRST_RULES.items():
            _chapter(Page(book, chapter(topic), rule_topic(first)), topic, played)
        _rulings(Page(book, "rulings.md", say("Our rulings")))
        _glossary(Page(book, "glossary.md", say("Glossary")))
        _invariants(Page(book, "invariants.md", say("Invariants")))
        _index(index, write_catalogue(book))
    return files


def title(page: str) -> str:
    return page.partition("\n")[0].removeprefix("# ")


def _rules_of(page: Page, topic: str) -> list[ts.Rule]:
    return [rule for rule in page.pack.rules.values() if rule.topic == topic]


def _index(page: Page, catalogue: list[Page]) -> None:
    welcome = say(
        "Twilight Inscription as twinscribe plays it, with the sheets and cards of the pack {name} (`{id}`). "
        "It is unofficial.",
        name=page.text(named(page.pack.name)),
        id=page.pack.id,
    )
    ways_in = (
        say("**New to the game?** [How to play](how-to-play.md) takes ten minutes."),
        say("**What is that symbol?** See the [key to the icons](icons.md), or the [glossary](glossary.md)."),
        _how_to_ask(page.pack),
        say("**Your rulebook says otherwise?** [Our rulings](rulings.md) lists what we decided."),
    )
    page.add(page.prose(welcome))
    page.bullets(map(page.prose, ways_in))
    _house_rules(page)
    page.heading(say("In the order of play"), "in-the-order-of-play")
    page.bullets(
        page.labelled(page.link(page.text(rule_topic(first)), chapter(topic)), page.text(words.ABOUT[topic]))
        for topic, first in _FIRST_RULES.items()
    )
    page.heading(say("Catalogue"), "catalogue")
    page.add(", ".join(page.link(page.text(each.title), each.path) for each in catalogue))
    page.heading(say("Reading a rule"), "reading-a-rule")
    page.add(page.prose(words.READING_A_RULE))


def _how_to_ask(pack: ts.Pack) -> Message:
    if pack == ts.standard_pack():
        return say(
            "**A question in mid-game?** Type it into the site's search, or ask in a terminal: "
            '`twinscribe rules "how do I get a dreadnought?"`'
        )
    return say(
        "**A question in mid-game?** Ask in a terminal, with the path of this pack: "
        '`twinscribe rules --pack PATH "how do I get a dreadnought?"`'
    )


def _house_rules(page: Page) -> None:
    """What this pack plays differently, if anything."""
    changes = [page.labelled(page.rule(rule.id), page.text(rule)) for rule in switched_rules(page.pack)]
    changes += [page.labelled(card_link(page, card), page.text(card)) for card in page.pack.house_rules]
    if changes:
        page.heading(say("This pack's house rules"), "house-rules")
        page.bullets(changes)


def _how_to_play(page: Page, played: Mapping[str, Scene | NoExample]) -> None:
    page.paragraph(
        say("A whole game, in the order in which things happen. Each link leads to the exact rule.")
    )
    aid = say("For the table, print the [player aid](aid.html) on the two sides of one A4 or Letter page.")
    page.add(page.prose(aid))
    for heading, prose, rule in words.HOW_TO_PLAY:
        page.heading(heading, slug(heading.english))
        page.add(page.prose(prose))
        if isinstance(example := played[rule], Scene):
            write_deciding_pictures(page, rule, example)
    _house_rules(page)


def _chapter(page: Page, topic: str, played: Mapping[str, Scene | NoExample]) -> None:
    page.add(page.prose(words.INTROS[topic]))
    if (kind := topic.lower()) in tuple(ts.SheetKind):
        page.add(side_picture(page, page.pack.layouts(ts.SheetKind(kind))[0]))
        page.add(
            page.prose(say("This is the shared side. See [every side](catalogue/{kind}.md).", kind=kind))
        )
    for rule in _rules_of(page, topic):
        _rule(page, rule, played[rule.id])


def _rule(page: Page, rule: ts.Rule, example: Scene | NoExample) -> None:
    """The picture comes next to the rule's text, so that it is in view when a link lands on the rule."""
    page.heading(words.EXPLANATIONS[rule.id].title, rule.id)
    target = ("rulings.md", "") if rule.is_ruling else ("index.md", "reading-a-rule")
    if rule != ts.RULES[rule.id]:
        target = ("index.md", "house-rules")
    mark = page.link(page.text(capital(words.origin(rule))), *target)
    statement = f"**{mark}** `{rule.id}` {page.text(rule)}"
    is_long = len(page.words(rule)) > _LETTERS_ABOVE_A_PICTURE
    page.add("" if is_long else statement)
    if isinstance(example, Scene):
        write_deciding_pictures(page, rule.id, example)
    page.add(statement if is_long else "")
    if plain := words.explanation(rule):
        page.add(f"**{page.text(say('In plain words.'))}** {page.text(plain)}")
    write_needs(page, words.EXPLANATIONS[rule.id].needs)
    write_figures(page, rule.id)
    if isinstance(example, Scene):
        write_whole_example(page, rule.id, example)
    else:
        page.add(f"*{page.text(say('This pack has no example of it.'))}* {page.text(example.lack)}")


def _rulings(page: Page) -> None:
    rules = page.pack.rules.values()
    intro = say(
        "We know the printed rules from summaries and reviews. Where those are silent or unclear, the "
        "engine follows our ruling: {rulings} of its {rules} rules. Your rulebook may say otherwise.",
        rulings=sum(rule.is_ruling for rule in rules),
        rules=len(rules),
    )
    page.paragraph(intro)
    page.heading(say("What differs from the printed box"), "what-differs-from-the-printed-box")
    page.bullets(map(page.prose, words.DIFFERENCES))
    for topic, first in _FIRST_RULES.items():
        if rulings := [rule for rule in _rules_of(page, topic) if rule.is_ruling]:
            page.heading(rule_topic(first), slug(topic))
            page.bullets(page.labelled(page.rule(rule.id), page.text(rule)) for rule in rulings)


def _glossary(page: Page) -> None:
    others = [language for language in ts.languages() if language != page.language]
    page.paragraph(say("The game's words, and what else players call them."))
    for heading, terms in groupby(words.GLOSSARY, lambda term: term.heading):
        page.heading(heading, slug(heading.english))
        for term in terms:
            name, *also = term.names(page.language)
            page.heading(name, slug(term.word), 3)
            page.add(f"{page.icons(term.icons)} {page.text(term.means)}".strip())
            lines = [page.labelled(say("Also"), f"*{text(', '.join(also))}*")] if also else []
            lines += [page.labelled(language_name(each), f"*{text(term.names(each)[0])}*") for each in others]
            lines.append(page.labelled(say("Rules"), ", ".join(map(page.rule, term.rules))))
            page.bullets(lines)


def _invariants(page: Page) -> None:
    page.add(page.prose(words.ABOUT_INVARIANTS))
    for name, promise in words.INVARIANTS.items():
        page.heading(name, name)
        page.paragraph(promise)
