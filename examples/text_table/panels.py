"""Everything but the sheets, as text: holdings, cards, objectives, the score and what has happened."""

from collections.abc import Iterable, Iterator

import twinscribe as ts

from .text import Mistake, flowed, letters
from .words import Words

Game = ts.GameState | ts.View


def story(facts: Iterable[ts.Fact], words: Words) -> list[str]:
    """The facts as sentences, without the details that the screen shows in other ways."""
    return [
        f"-- {words(fact)}" if isinstance(fact, ts.EventRevealed | ts.GameEnded) else f"   {words(fact)}"
        for fact in facts
        if fact.importance != "detail"
    ]


def event(each: ts.Event) -> str:
    return f"{each.name} {letters(each.resources)}" if isinstance(each, ts.StrategyEvent) else each.name


def status(game: Game, player: ts.Player, words: Words) -> Iterator[str]:
    """The round, and what a player has to spend."""
    total = ts.standing(game, player.seat).total
    target = "" if game.solo_target is None else f" of {game.solo_target} to win"
    now = f"Round {game.round} of {len(game.pack.deck)}, {event(game.event)}" if game.event else "Setup"
    yield f"{now}, {game.step} step. {words.names[player.seat]}: {total} VP{target}."
    if dice := game.dice:
        focus = " ".join(letters([each] * dice.focus(each)) or "-" for each in ts.Resource)
        yield f"Dice: {letters(dice.black)}, focus {focus}"
    if player.turned_dice:
        yield f"Black dice as turned: {letters(player.turned_dice)}"
    if game.step in ("card", "dice"):
        yield f"Pool: {_counts(player.pool.items())}"
    yield f"Assets: {_counts(player.assets.items())}"


def overview(player: ts.Player) -> Iterator[str]:
    """A line for each sheet, to choose between them."""
    marks = (
        f"{len(player.navigation.explored)} explored, {len(player.navigation.claimed)} claimed",
        f"{len(player.expansion.unlocked)} unlocked, {len(player.expansion.crossed)} crossed",
        f"{len(player.industry.destroyed)} destroyed, {len(player.industry.claimed)} claimed",
        f"strength {player.strength('left')} left, {player.strength('right')} right",
    )
    for sheet, summary in zip(player.sheets, marks, strict=True):
        focus = letters(each for each in ts.Resource if each in sheet.focus) or "none"
        yield f"  {sheet.kind.title():<11} {summary:<28} focus dice: {focus}"


def _counts(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{count} {word}" for word, count in counts if count) or "none"


def cards(player: ts.Player, words: Words) -> list[str]:
    held = [f"  {words.card(each)}" for each in player.cards] or ["  No cards yet."]
    held += [f"  In force: {words(each)}." for each in player.lasting]
    return [f"{words.names[player.seat]} holds: {_counts(player.assets.items())}", *held]


def objectives(game: Game, words: Words) -> Iterator[str]:
    rivals: list[ts.Player | ts.Ai] = [*game.players, *([game.ai] if game.ai else [])]
    for objective in game.objectives:
        met = [words.names[rival.seat] for rival in rivals if objective.id in rival.objectives]
        yield f"{objective.sheet.title()}, {words.card(objective)}" + f" Met by {', '.join(met)}." * bool(met)


def table(game: Game, words: Words) -> Iterator[str]:
    """What everyone shares, and the strengths in the coming war."""
    name = words.names.__getitem__
    yield from objectives(game, words)
    places = (f"{p.points}vp+{p.votes}v {', '.join(map(name, p.seats)) or 'free'};" for p in game.mecatol)
    yield from flowed("Mecatol Rex:", places)
    for council in game.councils:
        yield f"Council: {words.name(council.agenda)}, {words(council.outcome)}"
    for player in game.players:
        own, left, right = map(name, (player.seat, *game.neighbours(player.seat)))
        own_left, own_right = map(player.strength, ts.Side)
        yield f"{own} has strength {own_left} left (against {left}), {own_right} right ({right})"
    if ai := game.ai:
        yield f"The AI ({ai.tracks.difficulty}) has strength {ai.strength} and votes {ai.votes}. To come:"
        for resource in ts.Resource:
            yield f"  {resource:<10}" + " ".join(map(_box, ai.tracks.track(resource)[ai.reached(resource) :]))


def _box(box: ts.AiBox) -> str:
    gains = [f"{box.strength}str" * bool(box.strength), f"{box.votes}v" * bool(box.votes), box.goal]
    return "+".join(filter(None, gains)) or "."


def score(game: Game, words: Words) -> Iterator[str]:
    headings = [*(kind.title() for kind in ts.SheetKind), "Total", "Votes"]
    yield f"#  {'  '.join(headings)}  Player"
    for each in ts.standings(game):
        numbers = zip((*each.subtotals.values(), each.total, each.votes), headings, strict=True)
        columns = "  ".join(f"{number:>{len(heading)}}" for number, heading in numbers)
        yield f"{each.rank}  {columns}  {words.names[each.seat]}"
    if game.is_over:
        winners = [words.names[each.seat] for each in ts.standings(game) if each.is_winner]
        target = "" if game.solo_target is None else f" The target was {game.solo_target}."
        yield f"Winner: {', '.join(winners) or 'the AI'}.{target}"


def rules(query: str, words: Words) -> list[str]:
    """The rule with this id, or else those that have each word, as the game's pack plays them."""
    wanted, book = query.lower().split(), words.pack.rules.values()
    found = [rule for rule in book if [rule.id] == wanted] or [
        rule for rule in book if all(word in f"{rule.id} {words(rule)}".lower() for word in wanted)
    ]
    if not found or not wanted:
        raise Mistake("No rule has those words. Try: rule wormhole. `twinscribe rules` also has a glossary")
    found.sort(key=lambda rule: not all(word in rule.id for word in wanted))
    shown = [f"{rule.id}{' (our ruling)' * rule.is_ruling}: {words(rule)}" for rule in found[:5]]
    return shown + (flowed("See also:", (rule.id for rule in found[5:])) if found[5:] else [])
