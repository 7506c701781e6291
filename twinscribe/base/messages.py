"""Messages: text that is kept apart from its language until someone reads it.

`say("{name} abstains.", name=...)` makes one, and `message.words(language)` translates it and fills it in.
This module knows nothing of the game. `twinscribe.text` says where the game's sentences are.

Refusals hold messages and users pickle refusals, so these classes must keep their names and their fields.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache, singledispatch
from string import Formatter
from typing import Any, Protocol

from attrs import define

from twinscribe.base.catalogues import ENGLISH, Language


class Message:
    """Text that can be put into any language. `str(message)` is its English."""

    __slots__ = ()

    def words(self, language: Language) -> str:
        """The text in a language."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.words(ENGLISH)


@singledispatch
def message_for(thing: object) -> Message:
    """The message that describes a value. Each kind of value adds its own with `@message_for.register`."""
    raise TypeError(f"Expected an action, fact, refusal, card, rule or word of the game, not {thing!r:.80}")


@message_for.register
def _itself(message: Message) -> Message:
    return message


def say(english: str, /, **values: object) -> "Sentence":
    """A whole sentence or label, and the values of its `{placeholders}`.

    A plain string or a number is shown as it is. Any other value is described in the sentence's language.
    """
    return Sentence(english, values)


def say_as(context: str, english: str, /, **values: object) -> "Sentence":
    """Like `say`, for English that can mean several things. `context` tells the translator which."""
    return Sentence(english, values, context)


def say_count(singular: str, plural: str, count: int, /, **values: object) -> "Sentence":
    """Like `say`, for a sentence whose form depends on `{count}`."""
    return Sentence(singular, {"count": count, **values}, None, plural)


class Printed(Protocol):
    """Anything that has an id and a name, such as a card."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


def name_of(thing: Printed) -> Message:
    """The name of a card, side or spot. It is translated by its id, since two may share an English name."""
    return NameWithId(thing.name, thing.id)


def named(english: str, id_: str | None = None) -> Message:
    """Something that a pack prints: a name with its id, or a longer text. Untranslated, it stays as it is."""
    return Name(english) if id_ is None else NameWithId(english, id_)


def named_after(id_: str) -> Message:
    """The name of something that is known only by its id: `mecatol-rex` is Mecatol Rex."""
    return NameWithId(titled(id_), id_)


def card_named(id_: str) -> Message:
    """A card's printed name, if `describe` is given the pack. Otherwise it is named after its id."""
    return CardName(titled(id_), id_)


@lru_cache(maxsize=2048)
def titled(id_: str) -> str:
    """An id as an English name: `mecatol-rex` is Mecatol Rex."""
    return " ".join(map(_capital, id_.split("-")))


def listed(parts: Iterable[object], joiner: str = "and") -> Message:
    """A, B and C. The joiner is "and" or "or"."""
    items = tuple(parts)
    if len(items) < 2:
        return Joined(items, "") if items else say("nothing")
    first, last = Joined(items[:-1], ", "), items[-1]
    if joiner == "or":
        return say("{first} or {last}", first=first, last=last)
    return say("{first} and {last}", first=first, last=last)


def joined(parts: Iterable[object], separator: str = " ") -> Message:
    """Whole sentences, one after another."""
    return Joined(tuple(parts), separator)


def capital(thing: object) -> Message:
    """The same text with a capital first letter."""
    return Capital(thing)


def quotation(thing: object) -> Message:
    """A card's words inside another sentence: in quotation marks, with a capital and no full stop."""
    return say_as("quotation", '"{text}"', text=Capital(Unstopped(thing)))


@define
class Sentence(Message):
    """An entry of the catalogues, and the values of its placeholders."""

    english: str
    values: Mapping[str, Any]
    context: str | None = None
    plural: str | None = None

    def words(self, language: Language) -> str:
        template = self._template(language)
        if not self.values:
            return template
        text = ""
        for literal, placeholder in _pieces(template):
            text += literal
            if placeholder is not None:
                text = self._append(text, self.values[placeholder], language)
        return text

    def _template(self, language: Language) -> str:
        if self.plural is not None:
            return language.plural_form(self.english, self.plural, abs(self.values["count"]))
        if self.context is not None:
            return language.catalogue.pgettext(self.context, self.english)
        return language.catalogue.gettext(self.english)

    def _append(self, text: str, value: object, language: Language) -> str:
        """Add a placeholder's words, merged with the word before if the language does so: de + le = du."""
        words = _words(value, language)
        if text and not language.contractions:
            return text + words
        may_change = type(value) is not str and not isinstance(value, Name)  # Names are kept as given.
        if not text:  # A translation may open with a word that the English has further on.
            return _capital(words) if may_change and self.english[0].isupper() else words
        if text[-1] == " ":
            before, space, last = text[:-1].rpartition(" ")
            for rule in language.contractions.get(last, ()):
                if (may_change or rule.is_elision) and (match := rule.follows.match(words)):
                    return before + space + rule.result + words[match.end() :]
        return text + words


@define
class Name(Message):
    """A proper name. It is never capitalised or merged with the word before it."""

    english: str

    def words(self, language: Language) -> str:
        return language.name(self.english)


@define
class NameWithId(Name):
    """The name of one thing, whose translation may differ from that of others with the same English name."""

    id: str

    def words(self, language: Language) -> str:
        return language.name(self.english, self.id)


@define
class CardName(NameWithId):
    """The name of a card that is known only by its id. `english` is used if the pack is not known."""

    def words(self, language: Language) -> str:
        return language.name(language.cards.get(self.id, self.english), self.id)


@define
class Joined(Message):
    """Several texts with a separator between them."""

    parts: tuple[object, ...]
    separator: str

    def words(self, language: Language) -> str:
        return self.separator.join([_words(part, language) for part in self.parts])


@define
class Capital(Message):
    """A text that starts with a capital letter."""

    thing: object

    def words(self, language: Language) -> str:
        return _capital(_words(self.thing, language))


@define
class Unstopped(Message):
    """A text without its last full stop."""

    thing: object

    def words(self, language: Language) -> str:
        return _words(self.thing, language).rstrip().removesuffix(".")


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _words(value: object, language: Language) -> str:
    if type(value) is str:  # Not a subclass: the game's words are strings too.
        return value
    if isinstance(value, Message):
        return value.words(language)
    if isinstance(value, int | float):
        return str(value)
    return message_for(value).words(language)


@lru_cache(maxsize=8192)
def _pieces(template: str) -> tuple[tuple[str, str | None], ...]:
    """Each stretch of plain text, with the name of the placeholder that follows it."""
    return tuple((literal, placeholder) for literal, placeholder, _, _ in Formatter().parse(template))
