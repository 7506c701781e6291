"""Where something came from, as it follows "from" in a sentence."""

from typing import Final

from twinscribe.base.messages import Message, message_for, name_of, named_after, say_as
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import Asset, Side
from twinscribe.base.words import one

# A source's English name is stored in saves, so it is the key here.
_FIXED: Final = {
    sentence.english: sentence
    for sentence in (
        say_as("source", "the Mecatol Rex sheet"),
        say_as("source", "the population track"),
        say_as("source", "the card"),
        say_as("source", "the dice"),
        say_as("source", "the Council"),
        say_as("source", "Production"),
        say_as("source", "a trade good"),
        say_as("source", "unspent trade goods"),
        say_as("source", "the table"),
    )
}


@message_for.register
def _source(source: Source) -> Message:
    first, _, second = source.id.partition("/")
    name = name_of(source)
    match source.kind:
        case SourceKind.CELL:
            return say_as("source", "cell {cell}", cell=source.id)
        case SourceKind.NODE:
            return say_as("source", "node {node}", node=source.id)
        case SourceKind.LINE:
            direction, _, line = second.partition("-")
            if direction == "row":
                return say_as("source", "row {row} of {planet}", row=line, planet=named_after(first))
            return say_as("source", "column {column} of {planet}", column=line, planet=named_after(first))
        case SourceKind.WAR if second == Side.LEFT:
            return say_as("source", "the left side of war {war}", war=first)
        case SourceKind.WAR:
            return say_as("source", "the right side of war {war}", war=first)
        case SourceKind.CHART:
            return chart_row(source.id)
        case SourceKind.UNIT:
            return say_as("source", "building {unit}", unit=one(source.id))
        # English gives a name alone. Other languages may need a noun before it, to carry the article.
        case SourceKind.SYSTEM:
            return say_as("a system as a source", "{name}", name=name)
        case SourceKind.DOCK:
            return say_as("a space dock as a source", "{name}", name=name)
        case SourceKind.FACTION:
            return say_as("a faction as a source", "{name}", name=name)
        case SourceKind.RELIC:
            return say_as("a relic as a source", "{name}", name=name)
        case SourceKind.TECHNOLOGY:
            return say_as("a technology as a source", "{name}", name=name)
        case SourceKind.HOUSE_RULE:
            return say_as("a house rule as a source", "{name}", name=name)
        case SourceKind.AGENDA:
            return say_as("an agenda as a source", "{name}", name=name)
        case SourceKind.OBJECTIVE:
            return say_as("an objective as a source", "{name}", name=name)
    return _FIXED.get(source.name) or say_as("another card as a source", "{name}", name=name)


def chart_row(asset: str) -> Message:
    """A row of the Industry chart."""
    match asset:
        case Asset.RED_COMMODITY:
            return say_as("source", "the red commodity row")
        case Asset.GREEN_COMMODITY:
            return say_as("source", "the green commodity row")
        case Asset.BLUE_COMMODITY:
            return say_as("source", "the blue commodity row")
    return say_as("source", "the councilor row")
