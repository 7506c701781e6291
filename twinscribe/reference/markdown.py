"""Plain Markdown in one language, with a pack's text escaped so that it cannot become markup."""

import re
from collections.abc import Iterable, Sequence
from posixpath import dirname, join, relpath
from typing import Final, TypeAlias

from attrs import frozen

import twinscribe as ts
from twinscribe.base.messages import Message, joined, say_as
from twinscribe.display.captions import labelled
from twinscribe.reference.pictures import draw_symbol
from twinscribe.reference.words import icon_name

Files: TypeAlias = dict[str, str]
"""The text of each file, by its path within the reference."""

_UNPRINTABLE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Markup anywhere, a colon or dot that makes a link or an emoji, and what starts a block.
_MARKUP: Final = re.compile(r"""[\\`*_{}\[\]<>#|&~$^@"]|:(?=\S)|(?<=www)\.|^[-+=!?:]|(?<=\d)[.)](?= |$)""")
_RULE_ID: Final = r"(?!\w+\.(?:md|html))[a-z]+\.[a-z-]+"


def text(words: object) -> str:
    """Text escaped for Markdown, on one line. Character references are used, as every dialect reads them."""
    line = re.sub(r"[^\S\xa0]+", " ", _UNPRINTABLE.sub(" ", str(words))).strip()
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", line)


def slug(words: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", words.lower()))


def chapter(topic: str) -> str:
    """The page of one of the rulebook's topics."""
    return f"{slug(topic.partition(',')[0])}.md"


def language_name(language: str) -> str:
    """What a language calls itself."""
    return ts.describe(say_as("the name of this language", "English"), language=language)


@frozen
class Book:
    """One language's reference, as it is being written.

    Attributes:
        files: What has been written, in every language.
        folders: Where each language's pages go. They have the same names in all.
    """

    pack: ts.Pack
    language: str
    files: Files
    folders: dict[str, str]


class Page:
    """One page being written. A parameter of type `str` is Markdown; anything else is worded and escaped."""

    def __init__(self, book: Book, path: str, title: Message) -> None:
        self.book, self.path, self.title = book, path, title
        self.pack, self.language = book.pack, book.language
        self._file = join(book.folders[book.language], path)
        book.files[self._file] = f"# {self.text(title)}\n"
        others = {language: folder for language, folder in book.folders.items() if language != book.language}
        here = dirname(self._file) or "."
        self.add(
            " · ".join(
                f"[{language_name(each)}]({relpath(join(others[each], path), here)})" for each in others
            )
        )

    def words(self, thing: object) -> str:
        """A message, or anything that `describe` takes, as plain text in the page's language."""
        return ts.describe(joined([thing]), language=self.language, pack=self.pack)

    def text(self, thing: object) -> str:
        """Like `words`, but escaped for Markdown."""
        return text(self.words(thing))

    def prose(self, message: Message) -> str:
        """A message that is written in Markdown. Escape any text from a pack with `text` first.

        `[industry.claim]` and `[words](industry.claim)` link to a rule, and `[[planet]]` is an icon.
        """
        words = re.sub(r"\[\[([a-z-]+)\]\]", lambda match: self.icons([match[1]]), self.words(message))
        words = re.sub(rf"\[([^\[\]]+)\]\(({_RULE_ID})\)", lambda match: self.rule(match[2], match[1]), words)
        return re.sub(rf"\[({_RULE_ID})\](?!\()", lambda match: self.rule(match[1]), words)

    def add(self, *blocks: str) -> None:
        self.book.files[self._file] += "".join(f"\n{block}\n" for block in blocks if block)

    def labelled(self, label: object, value: object) -> str:
        """`label: value`, with the language's own colon. Nothing is escaped."""
        return self.words(labelled(label, value))

    def paragraph(self, thing: object) -> None:
        self.add(self.text(thing))

    def heading(self, title: object, anchor: str, level: int = 2) -> None:
        self.add(f'{"#" * level} <a id="{anchor}"></a>{self.text(title)}')

    def bullets(self, items: Iterable[str]) -> None:
        self.add("\n".join(f"- {item}" for item in items))

    def table(self, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self.add("\n".join(f"| {' | '.join(map(str, row))} |" for row in (head, ["---"] * len(head), *rows)))

    def fold(self, summary: Message) -> None:
        """Start a part that the reader opens. It ends at `unfold`."""
        self.add(f'<details markdown="1">\n<summary>{self.text(summary)}</summary>')

    def unfold(self) -> None:
        self.add("</details>")

    def link(self, words: str, path: str, anchor: str = "") -> str:
        target = "" if path == self.path else relpath(path, dirname(self.path) or ".")
        return f"[{words}]({target}{anchor and '#'}{anchor})"

    def rule(self, rule: str, words: str = "") -> str:
        return self.link(words or rule, chapter(ts.RULES[rule].topic), rule)

    def picture(self, name: str, drawing: str, description: object) -> str:
        path = f"pictures/{name}.svg"
        self.book.files[join(self.book.folders[self.language], path)] = drawing + "\n"
        return "!" + self.link(self.text(description), path)

    def icons(self, words: Iterable[str]) -> str:
        return " ".join(
            self.picture(f"icon-{word}", draw_symbol(word, self.language), icon_name(word, self.language))
            for word in words
        )
