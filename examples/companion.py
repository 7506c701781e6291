"""Keep the sheets and the score of a game at a real table. You type in its cards, dice and marks."""

import argparse
import re
from collections.abc import Callable, Iterator, Sequence

import attrs

import twinscribe as ts

from .text_table import panels
from .text_table.saving import SaveFile
from .text_table.session import HELP, Session, ask, last_rounds, launch, moves_of, parser_for, pick, say_more
from .text_table.text import Mistake, flowed, letters, say
from .text_table.words import Words

Printed = ts.Card | ts.Layout

COUNTED: dict[str, Callable[..., ts.Effect]] = {
    "gain": ts.Gain,
    "lose": ts.Lose,
    "score": ts.Score,
    "pick": ts.Pick,
    "free-mark": ts.FreeMark,
    "free-unit": ts.FreeUnit,
}
EFFECTS: dict[str, Callable[..., ts.Effect]] = COUNTED | {
    "unlock-technology": ts.FreeTechnology,
    "unlock-unit": ts.FreeUnlock,
    "unlock-die": ts.FreeDie,
    "turn-die": ts.TurnDie,
    "turn-focus-die": ts.TurnFocusDie,
    "reroll": ts.Reroll,
    "switch-sheet": ts.SwitchSheet,
    "discount": ts.Discount,
    "allow": ts.Allow,
    "forbid": ts.Forbid,
}
GRANTS = """\
  bo: grant gain vote 3       bo: grant lose trade-good 2
  bo: grant score industry 2  bo: grant pick planet strength
  bo: grant free-unit pds     bo: grant free-mark explore 2
  bo: grant turn-die research bo: grant allow anomalies until round
  bo: grant forbid voting     bo: grant unlock-unit war-sun"""
TABLE_HELP = f"""\
At the table:
  mmi 1 2 1            a roll: the black dice, then what each focus die shows
  war                  a card, by its number, id or name, or the start of one
  bo: done             a move for any player, by name or number; bo: turns to Bo
  ada: c4, bo: done    moves for several players
  all: done            a move for everyone who is waited for, or a grant for all
  undo                 take back the last move, card, roll or grant, and so on
  bo: undo             take back Bo's last move of this step, and keep the rest
To play a card by hand, grant its effect:
{GRANTS}"""
SETUP_HELP = "Answer with a number, a name or the start of one. undo goes back, and quit leaves."


class Companion(Session):
    help = f"{HELP}\n{TABLE_HELP}"

    def __init__(self, record: ts.Record, file: SaveFile, language: str = "en") -> None:
        super().__init__(record, file, language)
        self.seen = len(self.facts()) - len(last_rounds(self.facts(), 1))
        self.seat = next(iter(record.state.to_act), 0)

    def known(self) -> ts.GameState:
        return self.record.state  # The real table keeps its own secrets.

    def facts(self) -> Sequence[ts.Fact]:
        return [fact for each in self.record.transitions() for fact in each.facts]

    def news(self) -> Sequence[ts.Fact]:
        facts = self.facts()[self.seen :]
        self.seen += len(facts)
        return facts

    def prompt(self) -> str:
        return f"{self.words.names[self.seat]}> " if self.record.state.to_act else "table> "

    def screen(self) -> Iterator[str]:
        state = self.record.state
        yield from super().screen()
        if len(state.players) > 1 and state.to_act:
            yield "Waiting for " + ", ".join(self.words.names[seat] for seat in state.to_act) + "."
        if draw := state.next_draw:
            if draw.kind is ts.DrawKind.EVENT:
                yield from by_hand_reminders(state, self.words)
            yield from question(state, draw, self.words)

    def obey(self, line: str) -> None:
        step, pen = self.record.state.step_number, self.seat
        parts = re.split("[,;](?=[^,;]*:)", line)  # Each name starts a part.
        for name, is_named, text in (part.rpartition(":") for part in parts):
            seats = self.seats_named(name.strip(), text) if is_named else [self.seat]
            for seat in seats:
                self.seat, self.narrowed = seat, self.narrowed if seat == pen else ()
                self.obey_part(text.strip(), is_named=bool(is_named))
                if self.narrowed and len(parts) * len(seats) > 1:
                    raise say_more(self.narrowed)
        waiting = self.record.state.to_act
        # The pen stays where it is if it can. Each new step goes round the table in the same order.
        holders = (self.seat, pen) if self.record.state.step_number <= step else ()
        self.seat = next((seat for seat in (*holders, *waiting) if seat in waiting), 0)

    def seats_named(self, name: str, text: str) -> Sequence[int]:
        if name.lower() != "all" or "all" in map(str.lower, self.words.names):
            return [self.seat_named(name)]
        state = self.record.state
        return range(len(state.players)) if "grant" in text.lower().split()[:1] else state.to_act or [0]

    def obey_part(self, text: str, *, is_named: bool) -> None:
        word, *rest = text.lower().split() or [""]
        if word == "grant":
            if not is_named and len(self.record.state.players) > 1:
                raise Mistake(f"Say whose it is:\n{GRANTS}")
            self.play(ts.Grant(self.seat, effect(rest)))
            self.narrowed = ()
        elif is_named and word == "undo":
            self.go_back(self.record.undo(self.seat))
        elif text or not is_named:
            super().obey(text)
        else:
            ts.default_action(self.record.state, self.seat)  # It refuses a seat that is not waited for.

    def move(self, line: str) -> None:
        state = self.record.state
        if (draw := state.next_draw) is None:
            moves = moves_of(line)  # One at a time, since a real table has no secret in the next step.
            for move in moves:
                super().move(move)
                if self.narrowed and len(moves) > 1:
                    raise say_more(self.narrowed)
        elif draw.kind is ts.DrawKind.DIE:
            self.play(*rolls(state, line))
        else:
            cards = {action: names(card) for action, card in drawable(state).items()}
            self.play(pick(line, cards, draw.kind))

    def undo(self) -> None:
        """`branch` goes back over anything, where `Record.undo` stops at a reveal or a roll."""
        actions = self.record.actions
        if not actions:
            raise Mistake("There is nothing to take back.")
        count = len(actions) - 1
        while count and 0 < self.dice_left(count) < self.dice_left(count - 1):  # A roll goes back whole.
            count -= 1
        self.go_back(self.record.branch(count))
        self.seat = getattr(actions[count], "seat", self.seat)

    def dice_left(self, count: int) -> int:
        return len(self.record.branch(count).state.dice_to_roll)

    def go_back(self, record: ts.Record) -> None:
        self.record = record
        self.seen = len(self.facts())
        say("Taken back.")


def drawable(state: ts.GameState) -> dict[ts.TableAction, Printed]:
    """Each card that could turn up, by the action that plays it. An action's last field is the id."""
    printed: list[Printed] = [*state.pack.cards, *state.pack.sides]
    by_id = {each.id: each for each in printed}
    return {action: by_id[attrs.astuple(action)[-1]] for action, _ in ts.chance_outcomes(state)}


def names(card: Printed) -> list[str]:
    return [card.id, card.name, *([letters(card.resources)] if isinstance(card, ts.StrategyEvent) else [])]


def listing(cards: Sequence[Printed]) -> list[str]:
    titles = (panels.event(card) if isinstance(card, ts.Event) else card.name for card in cards)
    return flowed("", (f"{number}) {title}" for number, title in enumerate(titles, 1)))


def question(state: ts.GameState, draw: ts.Draw, words: Words) -> list[str]:
    if draw.kind is ts.DrawKind.DIE:
        return [how_to_roll(state)]
    cards = list(drawable(state).values())
    what = f"{draw.sheet.title()} {draw.kind}" if draw.sheet else draw.kind
    whose = "" if draw.seat is None else f" for {words.names[draw.seat]}"
    when = f" in round {state.round + 1}" * (draw.kind is ts.DrawKind.EVENT)
    return [f"Which {what} turned up{whose}{when}?" + " (Enter)" * (len(cards) == 1), *listing(cards)]


def by_hand_reminders(state: ts.GameState, words: Words) -> Iterator[str]:
    held = [(words.names[player.seat], card) for player in state.players for card in player.cards]
    shared = [("All", card) for card in (*state.objectives, state.event, state.agenda) if card]
    for name, card in (*held, *shared):
        if card.by_hand:
            yield f"{name}, by hand with grant: {card.name}. {card.by_hand}"


def how_to_roll(state: ts.GameState) -> str:
    dice, faces = state.dice_to_roll, state.pack.dice
    if state.next_draw and (seat := state.next_draw.seat) is not None:
        return f"Roll again for {state.players[seat].name}, and type the faces in order: {', '.join(dice)}."
    black, focus = dice.count(ts.Die.BLACK), [die for die in dice if die is not ts.Die.BLACK]
    what = f"{black} black {'die' if black == 1 else 'dice'}"
    what += f", then the focus dice: {', '.join(focus)}" * bool(focus)
    example = [letters(faces.black[:1] * black).lower(), *[str(faces.focus[0])] * len(focus)]
    return f"Roll {what}.\nType the faces in that order, such as: {' '.join(example)}"


def rolls(state: ts.GameState, line: str) -> Iterator[ts.RollDie]:
    """A whole roll, such as `mmi 1 2 1`, `mmi121` or `material m i 1 2 1`."""
    dice, words = state.dice_to_roll, line.lower().replace(",", " ").split()
    typed = words if len(words) == len(dice) else list("".join(words))
    if len(typed) != len(dice):
        raise Mistake(f"That is not one face for each die. {how_to_roll(state)}")
    for die, word in zip(dice, typed, strict=True):
        faces = {
            str(face): face for face in (state.pack.dice.black if die == "black" else state.pack.dice.focus)
        }
        if not (meant := [face for name, face in faces.items() if word in (name, name[0] * name.isalpha())]):
            raise Mistake(f"The {die} die has no face {word[:40]!r}. It has {', '.join(faces)}.")
        yield ts.RollDie(die, meant[0])


def number(word: str) -> int | None:
    return int(word) if word.removeprefix("-").isdecimal() and len(word) < 10 else None


def effect(words: list[str]) -> ts.Effect:
    """An effect from its name in a pack, what it is about, and a count or an `until` if it has one."""
    more: list[int | str] = []
    if words[:1] in (["allow"], ["forbid"]) and words[-2:-1] == ["until"]:
        words, more = words[:-2], [words[-1]]
    counts = [count for word in words if (count := number(word)) is not None]
    name, *about = [word for word in words if number(word) is None] or [""]
    if name not in EFFECTS or not about or len(counts) > (name in COUNTED):
        raise Mistake(f"Write a grant like one of these:\n{GRANTS}")
    return EFFECTS[name](about if name == "pick" else "-".join(about), *counts, *more)


def choose_each(questions: Sequence[tuple[str, Sequence[Printed]]]) -> list[Printed]:
    """An answer to each question. Only a shared side can be chosen twice."""
    answers: list[Printed] = []
    asked: list[int] = []  # The questions that had a choice, for undo to go back to.
    while len(answers) < len(questions):
        what, printed = questions[len(answers)]
        shared = [each for each in printed if isinstance(each, ts.Layout) and each.shared]
        free = [each for each in printed if each in shared or each not in answers]
        if free == shared:
            answers += shared
            continue
        say("", *listing(free))
        text = ask(f"{what}{' (Enter for the shared side)' * bool(shared)}: ", SETUP_HELP) or "1" * bool(
            shared
        )
        if text.lower() == "undo":
            del answers[asked.pop() if asked else 0 :]
            continue
        try:
            answers.append(pick(text, {each: names(each) for each in free}, "side" if shared else "faction"))
            asked.append(len(answers) - 1)
        except Mistake as mistake:
            say(f"! {mistake}")
    return answers


def seated(players: Sequence[str], pack: ts.Pack) -> ts.GameState:
    """A game to check the names with. The table deals its own cards, so a part of a box is enough."""
    factions = pack.factions[: len(players)]
    if len(factions) < len(players) <= pack.max_players:
        raise ts.SetupError(f"Each player needs a faction, and the pack {pack.id} has {len(factions)}")
    return ts.new_game(players, pack=pack, sheets="shared", factions=factions, chance="manual")


def ask_players(pack: ts.Pack) -> list[str]:
    while True:
        line = ask("The players, leftwards from the Speaker, with commas: ", "Type names, such as: Ada, Bo")
        players = [name.strip() for name in line.split(",") if name.strip()]
        try:
            seated(players, pack)
        except ts.SetupError as error:
            say(f"! {error}")
        else:
            return players


def start(options: argparse.Namespace, pack: ts.Pack) -> ts.Record:
    players = options.players or ask_players(pack)
    # Bad names fail here, and not after all the questions.
    shown = ts.shown_names(seated(players, pack))[: len(players)]
    say(SETUP_HELP)
    decks: dict[str, Sequence[Printed]] = {"faction": pack.factions}
    for kind in ts.SheetKind:
        decks[f"{kind.title()} side"] = pack.layouts(kind)[: 1 if options.shared else None]
    answers = choose_each([(f"{name}'s {what}", deck) for name in shown for what, deck in decks.items()])
    ids = [each.id for each in answers]
    seats = [ids[first : first + len(decks)] for first in range(0, len(ids), len(decks))]
    return ts.Record.start(
        players,
        pack=pack,
        factions=[seat[0] for seat in seats],
        layouts=[seat[1:] for seat in seats],
        difficulty=options.difficulty,
        chance="manual",
    )


def main() -> None:
    parser = parser_for("companion", __doc__)
    parser.add_argument(
        "--players", nargs="+", metavar="NAME", help="leftwards from the Speaker (default: ask)"
    )
    parser.add_argument("--shared", action="store_true", help="everyone plays the shared sides")
    launch(parser.parse_args(), start, Companion, seeded=False)


if __name__ == "__main__":
    main()
