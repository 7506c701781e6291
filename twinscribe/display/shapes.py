"""The types of the data that `twinscribe.display` returns. `schema()` is generated from them.

The `Attributes` of each docstring become the descriptions in the schema, and so the comments of a client's
generated types.
"""

from typing import Any, Literal, TypeAlias, TypedDict

SheetName: TypeAlias = Literal["navigation", "expansion", "industry", "warfare"]
SpotKind: TypeAlias = Literal[
    "system",
    "planet",
    "planet-icon",
    "line",
    "dock",
    "cell",
    "section",
    "node",
    "unit",
    "focus",
    "technology",
]
BoxKind: TypeAlias = Literal[
    "panel",
    "surface",
    "population",
    "chart",
    "income",
    "tally",
    "front",
    "deployment-line",
    "war",
    "stake",
    "copy",
    "unit-shape",
]
Shape: TypeAlias = Literal["circle", "rectangle", "hexagon", "group"]
Anchor: TypeAlias = Literal["start", "middle", "end"]
LabelStyle: TypeAlias = Literal["heading", "name", "text", "note"]
LineKind: TypeAlias = Literal["lane", "planet-line", "mesh", "border"]


class Point(TypedDict):
    """A place on a layout.

    Attributes:
        x: How far it is from the left edge.
        y: How far it is from the top edge.
    """

    x: float
    y: float


class Icon(Point):
    """An icon that is printed on a layout, centred on `x` and `y`.

    Attributes:
        icon: Which icon: a key of the pack's `icons`.
        count: How many it stands for. A loss is negative.
        size: Its width and height.
    """

    icon: str
    count: int
    size: float


class Cost(Point):
    """One icon of a cost, centred on `x` and `y`. It is crossed when it is paid.

    Attributes:
        any_of: The resources that can pay for it. Most costs accept only one.
        size: Its width and height.
    """

    any_of: list[str]
    size: float


class Label(Point):
    """One line of printed text. Its `y` is the middle of the line.

    Attributes:
        text: The words, already cut to fit.
        size: The font size.
        anchor: Which part of the line is at `x`.
        style: What it is: a part's `heading`, a bold `name`, plain `text` or a quieter `note`.
    """

    text: str
    size: float
    anchor: Anchor
    style: LabelStyle


class Line(TypedDict):
    """A printed line.

    Attributes:
        kind: A `lane` between systems, a `planet-line` that leads to its asset, or the war grid's `mesh` and
            its `border` between sections and halves.
        points: The points that it passes through, in order.
        spots: The ids of a lane's two systems, or of the spot that a planet's line leads to.
    """

    kind: LineKind
    points: list[Point]
    spots: list[str]


class Area(Point):
    """What spots and boxes share: an outline, centred on `x` and `y`, and what is printed in it.

    Attributes:
        id: Its name on the layout.
        shape: Its outline. A hexagon has a corner at the top. For a `group`, outline the spots `within` it.
        width: The width of its outline.
        height: The height of its outline.
        name: What to call it. A box that is only a background has no name.
        text: What it is and how it is marked, in a sentence or two.
        rule: The id of the rule that says more: a key of the pack's `rules`, or null.
        within: The id of the spot or box that it is part of, or null.
        gives: The assets that it gives.
        costs: The icons to cross on it.
        icons: Its other icons.
        labels: Its printed text.
        lock: Where its padlock is, if it is locked until it has the mark `unlocked`. Otherwise null.
    """

    id: str
    shape: Shape
    width: float
    height: float
    name: str
    text: str
    rule: str | None
    within: str | None
    gives: list[Icon]
    costs: list[Cost]
    icons: list[Icon]
    labels: list[Label]
    lock: Point | None


class Spot(Area):
    """A place that a player can click. Its id is its `data-spot` in the pictures of `twinscribe.svg`.

    Attributes:
        kind: What it is.
        column: For a cell, a node or a planet's icon, its column, from 0 at the left. Otherwise null.
        row: Its row, from 0, or null. Row 0 is at the bottom of the war grid, and at the top elsewhere.
    """

    kind: SpotKind
    column: int | None
    row: int | None


class Box(Area):
    """Something printed that cannot be clicked, such as a background or a box of the chart.

    Attributes:
        kind: What it is.
    """

    kind: BoxKind


class Part(TypedDict):
    """A horizontal band of a layout, such as its docks or its chart.

    Attributes:
        id: `main` for the first, and then `docks`, `population`, `chart`, `units` or `upgrades`.
        top: Where it starts.
        bottom: Where it ends.
    """

    id: str
    top: float
    bottom: float


class Layout(TypedDict):
    """One printed side of a sheet. Draw its boxes, lines, spots, icons and labels, in that order.

    Spots and boxes are in the same places in every language, and in the pictures of `twinscribe.svg`.

    Attributes:
        sheet: Which of the four sheets it is a side of.
        name: Its name.
        description: A sentence on how it plays. It may be empty.
        shared: Whether it is the side that is the same for everyone.
        width: Its width.
        height: Its height. The space above its first part is left free for a title.
        zoom: How much to enlarge it so that it can be read: 1 unless a grid is very large.
        parts: Its horizontal bands, from the top down.
        boxes: What is printed and cannot be clicked.
        lines: Its printed lines.
        spots: What can be clicked.
        icons: The icons that belong to no spot or box.
        labels: The text that belongs to no spot or box.
    """

    sheet: SheetName
    name: str
    description: str
    shared: bool
    width: float
    height: float
    zoom: float
    parts: list[Part]
    boxes: list[Box]
    lines: list[Line]
    spots: list[Spot]
    icons: list[Icon]
    labels: list[Label]


class Card(TypedDict):
    """A card.

    Attributes:
        kind: Its deck, or for an event its kind, such as `relic` or `war`.
        caption: That kind in words, with the card's sheet or stage.
        name: Its name.
        text: What it does.
        paragraphs: The same text, with each ability or outcome on its own.
        icon: The icon that stands for its kind.
        sheet: The sheet that a technology or an objective belongs to, or null.
        points: A relic's VP, or an objective's two values: for the first player, and for later ones.
        resources: The resources that a Strategy event gives.
        costs: For each icon of a technology's cost, the resources that can pay for it.
        specialty: The specialty that unlocks a technology at once, or null.
    """

    kind: str
    caption: str
    name: str
    text: str
    paragraphs: list[str]
    icon: str
    sheet: SheetName | None
    points: list[int]
    resources: list[str]
    costs: list[list[str]]
    specialty: str | None


class Meaning(TypedDict):
    """What an icon stands for.

    Attributes:
        name: What to call it.
        text: What it does, or what it is spent on.
        rule: The id of the rule that says more.
    """

    name: str
    text: str
    rule: str


class Rule(TypedDict):
    """A rule, as the pack plays it.

    Attributes:
        topic: The part of the game that it belongs to.
        text: The rule.
    """

    topic: str
    text: str


class Round(TypedDict):
    """A place in the event deck.

    Attributes:
        stage: Its stage, from 1.
        colour: The back of its card: `blue` or `black`.
    """

    stage: int
    colour: str


class Amount(TypedDict):
    """An icon, and how many.

    Attributes:
        icon: A key of the pack's `icons`.
        count: How many.
    """

    icon: str
    count: int


class AiTracks(TypedDict):
    """The AI's tracks at one difficulty.

    Attributes:
        name: The difficulty in words.
        target: The VP that a solo player needs to win.
        tracks: For each resource, the boxes of its track. A box is a list of what it gives.
    """

    name: str
    target: int
    tracks: dict[str, list[list[Amount]]]


class Pack(TypedDict):
    """The sheets, cards and rules. It does not change during a game, so a client needs it only once.

    Made from a view, it leaves out the sides, objectives, AI tracks and rules that this game cannot use.

    Attributes:
        id: The pack's id.
        name: Its name.
        language: The language of all the words.
        layouts: Every side of the four sheets, by id.
        cards: Every card, by id.
        house_rules: The ids of the cards that every player has from the start.
        switched_rules: The ids of the `rules` that this pack plays differently from the usual game.
        rounds: The event deck, from the top down.
        ai: The AI's tracks, by difficulty.
        icons: What each icon means.
        words: The names of the sheets, steps and marks, and headings for a table such as `total`.
        rules: Every rule, by id.
    """

    id: str
    name: str
    language: str
    layouts: dict[str, Layout]
    cards: dict[str, Card]
    house_rules: list[str]
    switched_rules: list[str]
    rounds: list[Round]
    ai: dict[str, AiTracks]
    icons: dict[str, Meaning]
    words: dict[str, str]
    rules: dict[str, Rule]


class DrawnUnit(TypedDict):
    """A unit on the war grid.

    Attributes:
        icon: Which unit.
        spots: The ids of the nodes that it covers.
    """

    icon: str
    spots: list[str]


class Sheet(TypedDict):
    """What a player has drawn on one sheet. Whatever is not listed is as it was printed.

    Attributes:
        layout: The side in use: a key of the pack's `layouts`.
        points: The sheet's subtotal.
        marks: By spot id, its marks: `explored`, `claimed`, `unlocked`, `crossed`, `built`, `destroyed`,
            `occupied` or `missed`. Each is a key of the pack's `words`.
        boxes: By box id, its marks: `claimed`, `crossed`, `built`, `next`, `missed`, `fought`, `coming`,
            `current`, `won`, `lost` or `tied`.
        paid: By spot or box id, which of its `costs` are crossed, counted from 0.
        notes: By box id, what is written in its middle, such as the two strengths of a war.
        routes: Each route, as the ids of the systems that it runs from and to.
        units: The units on the war grid.
    """

    layout: str
    points: int
    marks: dict[str, list[str]]
    boxes: dict[str, list[str]]
    paid: dict[str, list[int]]
    notes: dict[str, str]
    routes: list[list[str]]
    units: list[DrawnUnit]


class Score(TypedDict):
    """The VP that one source has given on one sheet.

    Attributes:
        sheet: The sheet that they count on.
        points: How many. A penalty is negative.
        source: Where they came from, in words.
        kind: The kind of source, such as `system`, `war` or `objective`.
    """

    sheet: SheetName
    points: int
    source: str
    kind: str


class Change(TypedDict):
    """A change to the rules that is in force for one player.

    Attributes:
        text: What it changes, until when, and where it comes from.
        card: The id of the card that it comes from, or null if the table granted it.
    """

    text: str
    card: str | None


class Choice(TypedDict):
    """A choice that a player must settle.

    Attributes:
        text: What to do and what gave it, in words.
        card: The id of the card that gave it, or null if none did.
    """

    text: str
    card: str | None


class Player(TypedDict):
    """A player, as the viewer may see them.

    Attributes:
        seat: Their seat, from 0.
        name: Their name, made safe to show and different from every other.
        neighbours: The seats on their `left` and `right`. One may be the AI's.
        faction: Their faction's card id, or null until it is picked.
        total: Their VP, as if the game ended now.
        rank: Their place, from 1. Players who are level share one.
        is_winner: Whether the game is over and they have won.
        status: A word or two on whether they must act or have finished, or how they were placed.
        active_sheet: The sheet that they chose for this round, or null.
        pool: The resources that they can still spend, by icon.
        assets: Their kept assets, by icon.
        bonus_strength: The strength that they add to both sides of every war.
        strength: Their `left` and `right` strengths in the coming war, with that bonus and their `changes`.
        relics: The card ids of their relics.
        technologies: The card ids of their unlocked technologies.
        changes: The changes to the rules that are in force for them.
        turned_dice: The icon on each black die as they have turned them. Empty if they have turned none.
        owed: The choices that they must settle, in words, in order.
        choices: The same choices, each with what gave it.
        ballot: The viewer's own ballot in words, until all are revealed. Otherwise null.
        scores: Their VP by source. They add up to `total`.
        sheets: Their four sheets, by kind.
    """

    seat: int
    name: str
    neighbours: dict[str, int]
    faction: str | None
    total: int
    rank: int
    is_winner: bool
    status: str
    active_sheet: SheetName | None
    pool: dict[str, int]
    assets: dict[str, int]
    bonus_strength: int
    strength: dict[str, int]
    relics: list[str]
    technologies: list[str]
    changes: list[Change]
    turned_dice: list[str]
    owed: list[str]
    choices: list[Choice]
    ballot: str | None
    scores: list[Score]
    sheets: dict[str, Sheet]


class Offer(TypedDict):
    """A legal action.

    Attributes:
        action: What to send back. `from_data(action, PlayerAction)` reads it.
        label: A few words for a button.
        text: What the label leaves out: the text of the faction, ability, option or cost. Otherwise empty.
        sheet: The sheet that holds its spots, or null if it has none.
        spots: The ids of the spots that it touches.
        pay: The icon of the resource or asset that pays for its mark. Null if it is free, or is no mark.
    """

    action: dict[str, Any]
    label: str
    text: str
    sheet: SheetName | None
    spots: list[str]
    pay: str | None


class Dice(TypedDict):
    """A Strategy roll.

    Attributes:
        black: The icon on each black die.
        focus: For each resource, how many its focus die shows.
        text: The roll in words.
    """

    black: list[str]
    focus: dict[str, int]
    text: str


class Objective(TypedDict):
    """An objective in play.

    Attributes:
        card: Its card id.
        seats: The seats that have met it, the AI's included.
        points: The VP for whoever meets it next.
        text: Who has met it, in words. Empty if nobody has.
    """

    card: str
    seats: list[int]
    points: int
    text: str


class Council(TypedDict):
    """A council that has been decided.

    Attributes:
        agenda: The agenda's card id.
        outcome: `pass` or `reject`.
        text: The outcome and everyone's votes, in words.
    """

    agenda: str
    outcome: str
    text: str


class MecatolLine(TypedDict):
    """A line of the Mecatol Rex sheet.

    Attributes:
        points: The VP that it gives.
        votes: The votes that it gives.
        seats: The seats on it, the AI's included.
        names: Their names.
    """

    points: int
    votes: int
    seats: list[int]
    names: list[str]


class Ai(TypedDict):
    """The AI of a game for one or two players.

    Attributes:
        seat: Its seat, which comes after the last player's.
        name: What to call it.
        difficulty: Which tracks it uses: a key of the pack's `ai`.
        reached: For each resource, how many boxes of its track it has reached.
        strength: Its strength on each side.
        votes: Its votes.
    """

    seat: int
    name: str
    difficulty: str
    reached: dict[str, int]
    strength: int
    votes: int


class View(TypedDict):
    """The game as one seat may see it. It holds no secret.

    Attributes:
        seat: Whose view it is, or null for a spectator.
        round: How many events have been revealed: 0 in setup.
        step: What the game is waiting for: a key of the pack's `words`.
        step_number: How many steps have closed.
        title: The round and the step, in words.
        prompt: What the viewer should do now, or whom they are waiting for.
        is_over: Whether the game has ended.
        result: Who won and why, in words. Null until the game is over.
        to_act: The seats that the open step is waiting for.
        speaker: The Speaker's seat.
        event: The card id of this round's event, or null in setup.
        revealed: The card ids of the events so far, in order.
        dice: This round's roll, or null until it is complete.
        agenda: The card id of this round's agenda, or null.
        hand: The card ids of the factions that the viewer may pick from.
        objectives: The objective of each sheet.
        councils: The councils that have been decided.
        mecatol: The lines of the Mecatol Rex sheet, highest first.
        ai: The AI, or null with three players or more.
        solo_target: The VP that a solo player needs to win, or null.
        players: The players, by seat.
        actions: What the viewer may do now.
        sheet_to_mark: The sheet to show the viewer: that of an owed mark or unit, or else the active one.
        spots: By sheet and spot id, the indexes of the `actions` that touch it: one for each way to mark it
            and to pay. The places where a unit covers several nodes are those listed under all of them.
    """

    seat: int | None
    round: int
    step: str
    step_number: int
    title: str
    prompt: str
    is_over: bool
    result: str | None
    to_act: list[int]
    speaker: int
    event: str | None
    revealed: list[str]
    dice: Dice | None
    agenda: str | None
    hand: list[str]
    objectives: list[Objective]
    councils: list[Council]
    mecatol: list[MecatolLine]
    ai: Ai | None
    solo_target: int | None
    players: list[Player]
    actions: list[Offer]
    sheet_to_mark: SheetName | None
    spots: dict[str, dict[str, list[int]]]


class Fact(TypedDict):
    """Something that happened.

    Attributes:
        text: A sentence that tells it.
        importance: How much it matters to someone who follows the game.
        kind: The name of its class, such as `WarResolved`.
        seat: Whom it is about, or null for the whole table.
    """

    text: str
    importance: Literal["headline", "normal", "detail"]
    kind: str
    seat: int | None
