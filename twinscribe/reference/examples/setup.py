"""Examples of what is on the table before the first event."""

import twinscribe as ts
from twinscribe.base.messages import listed, name_of, say, say_count
from twinscribe.base.words import roman
from twinscribe.reference.pictures import OBJECTIVES, PLAYERS, ROUND, Diagram, Picture, Row
from twinscribe.reference.staging import ADA, BO, CY, NAMES, Scene, example, first


def _deal_factions(t: Scene, least: int = 1) -> tuple[ts.Faction, ...]:
    """Start a game with a draft, and give Ada's hand."""
    players = max(least, min(len(t.state.players), len(t.pack.factions) // 3))
    t.record = ts.Record.start(NAMES[:players], pack=t.pack, chance="manual", sheets="shared")
    while not t.state.to_act:
        t.idle()
    return ts.view(t.state, ADA).hand


@example("setup.players")
def players(t: Scene) -> None:
    t.end_round()
    t.show(say("A game is set up."), PLAYERS)
    names = [player.name for player in t.state.players]
    t.expect(say("At the table: {names}.", names=listed(names)), 1 <= len(names) <= t.pack.max_players)


@example("setup.seats")
def seats(t: Scene) -> None:
    t.need(3)
    t.do(t.until(ts.WarEvent))
    sides = Diagram(
        Row(("warfare",), say("Ada's left: Bo, in seat 1")),
        Row(("warfare",), say("Ada's right: Cy, in seat 2")),
    )
    t.show(say("Ada, Bo and Cy have the seats 0, 1 and 2."), sides, PLAYERS)
    wars = [
        fact for step in t.record.transitions() for fact in step.facts if isinstance(fact, ts.WarResolved)
    ]
    t.expect(
        say("In a war, Ada fights Bo on her left and Cy on her right."),
        [(fact.side, fact.opponent) for fact in wars if fact.seat == ADA] == [("left", BO), ("right", CY)],
    )


@example("setup.sheets")
def sheets(t: Scene) -> None:
    t.end_round()
    uses = (
        say("Navigation: explore and claim systems"),
        say("Expansion: develop planets"),
        say("Industry: raise your income"),
        say("Warfare: build units for the wars"),
    )
    story = say("Ada takes her sheets.")
    t.show(story, Diagram(*(Row((kind,), use) for kind, use in zip(ts.SheetKind, uses, strict=True))))
    t.expect(say("She has one of each kind."), [sheet.kind for sheet in t.ada.sheets] == list(ts.SheetKind))


@example("setup.shared-only")
def shared_only(t: Scene) -> None:
    t.end_round()
    t.show(say("Ada plays the shared side of Navigation."), Picture("navigation", parts=("",)))
    t.expect(
        say("Every pack has one for each sheet, whether or not it has unique sides."),
        *(t.pack.layouts(kind)[0].shared for kind in ts.SheetKind),
    )


@example("setup.factions")
def factions(t: Scene) -> None:
    hand = _deal_factions(t)
    for other in [each for each in t.pack.factions if each not in hand][:1]:
        t.refuse(say("She asks for {other}.", other=name_of(other)), ts.ChooseFaction(ADA, other))
    t.show(say("Ada is dealt {parts}.", parts=listed(name_of(card) for card in hand)))
    t.do(ts.ChooseFaction(ADA, hand[-1]))
    t.expect(
        say("She keeps one of the three, {hand}.", hand=name_of(hand[-1])),
        len(hand) == 3,
        t.ada.faction == hand[-1],
    )


@example("setup.events")
def events(t: Scene) -> None:
    t.do(t.until(ts.StrategyEvent))
    t.end_round()
    last = t.state.revealed[-1]
    stage, colour = first(t.pack.deck[t.state.round :], say("The deck is too short."))
    alike = [each for each in t.pack.events if each.colour is last.colour and each not in t.state.revealed]
    for same in alike[:1]:
        attempt = say("The table offers another {colour} card.", colour=same.colour)
        t.refuse(attempt, ts.RevealEvent(same), "round.chance")
    t.show(say("The last event was {colour}, and the next is turned up.", colour=last.colour), ROUND)
    t.idle()
    event = t.state.revealed[-1]
    t.expect(
        say("It is a {colour} card of stage {stage}.", colour=colour, stage=roman(stage)),
        (event.stage, event.colour) == (stage, colour),
        colour is not last.colour,
    )


@example("setup.faction-secrecy")
def faction_secrecy(t: Scene) -> None:
    t.need(2)
    hand = _deal_factions(t, least=2)
    story = say("Ada keeps a faction. This is the table as Bo sees it.")
    t.show(story, Picture(viewer=BO, parts=("players",)))
    t.do(ts.ChooseFaction(ADA, hand[0]))
    t.expect(
        say("He sees that she has picked, but not what."), ts.view(t.state, BO).players[ADA].faction is None
    )


@example("setup.mecatol")
def mecatol(t: Scene) -> None:
    t.sit(1)
    t.end_round()
    t.show(say("Ada plays alone."), Picture(parts=("mecatol",)))
    t.expect(
        say("No line is taken yet, and the AI has joined."),
        t.state.ai,
        not any(line.seats for line in t.state.mecatol),
    )


@example("setup.agendas")
def agendas(t: Scene) -> None:
    reveal = t.until(ts.CouncilEvent)
    unseen = t.state.agenda is None
    t.do(reveal)
    while (agenda := t.state.agenda) is None:
        t.idle()
    t.show(say("The first Council is turned up."), agenda)
    t.expect(say("Only now is its agenda revealed."), unseen, agenda.stage == t.state.revealed[-1].stage)


@example("setup.stage-five")
def stage_five(t: Scene) -> None:
    t.end_round()
    t.show(say("Each box along the top is one card of the deck."), ROUND)
    rounds = sum(stage == t.pack.deck[-1][0] for stage, _ in t.pack.deck)
    t.expect(
        say_count("The last stage has {count} card.", "The last stage has {count} cards.", rounds),
        rounds == t.pack.stages[-1],
    )


@example("setup.objectives")
def objectives(t: Scene) -> None:
    first(t.pack.objectives, say("The pack has no objectives."))
    t.end_round()
    t.show(say("The objectives are drawn."), OBJECTIVES)
    kinds = [card.sheet for card in ts.view(t.state, ADA).objectives]
    t.expect(say("Everyone sees them, and no sheet has two."), kinds, len(kinds) == len(set(kinds)))


@example("setup.relics")
def relics(t: Scene) -> None:
    card = first(t.pack.relics, say("The pack has no relics."))
    t.end_round()
    t.show(say("This is one of the relics."), card)
    t.refuse(say("The table tries to hand it to Ada."), ts.DrawRelic(ADA, card), "round.chance")
    t.expect(say("It stays in the deck until someone claims a relic icon."), card not in t.ada.relics)


@example("setup.speaker")
def speaker(t: Scene) -> None:
    t.end_round()
    story = say("Nobody has asked to be the Speaker.")
    t.show(story, Diagram(Row(("speaker",), say("The Speaker's icon"))), PLAYERS)
    t.expect(say("So it is Ada, in the first seat."), t.state.speaker == ADA)
