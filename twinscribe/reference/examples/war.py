"""Examples of the War event, taken from games between bots."""

import twinscribe as ts
from twinscribe.base.messages import Message, say, say_count
from twinscribe.reference.pictures import WAR_GRID, Diagram, Picture, Row
from twinscribe.reference.staging import ADA, Facts, Scene, among, example
from twinscribe.text.people import person


def counted_nodes(count: int) -> Message:
    return say_count("{count} node", "{count} nodes", count)


def _covered(player: ts.Player, side: str) -> int:
    """The nodes in a half of the coming war's section, counted here to check the engine."""
    layout, section = player.warfare.layout, len(player.warfare.wars)
    return sum(
        y // layout.section_height == section and (x < layout.width / 2) == (side == "left")
        for x, y in player.warfare.occupied
    )


def _strength(player: ts.Player, side: str) -> int:
    return _covered(player, side) + player.bonus_strength


def _has_units_in_war(state: ts.GameState, facts: Facts) -> bool:
    return bool(among(facts, ts.WarResolved)) and all(_covered(state.players[ADA], side) for side in ts.Side)


def refuse_in_war(t: Scene, seat: int = ADA) -> None:
    """Once a War is turned up, it is too late to build for it."""
    attempt = say(
        "With the War turned up, {name} tries to buy one more infantry.",
        name=person(t.state.players[seat].name),
    )
    player = t.state.players[seat]
    rule = "round.over" if t.state.is_over else "round.choices" if player.owed else "round.turn"
    t.refuse(
        attempt, ts.PayUnit(seat, "infantry", player.warfare.layout.track("infantry").copies[0].cost[0]), rule
    )


def _fight(t: Scene, story: Message) -> tuple[ts.Player, ts.War]:
    """Ada as she went into a war with units on both sides, and how it went."""
    action, _ = t.watch(_has_units_in_war, say("Ada never had units on both sides of a war"))
    t.show(story, WAR_GRID)
    t.do(action)
    refuse_in_war(t)
    return t.ada_before, t.ada.warfare.wars[-1]


def _expect_strength(t: Scene, player: ts.Player, side: ts.Side, war: ts.War) -> None:
    """Add up the strength that the picture shows beside the grid."""
    result = say(
        "On the {side}, {nodes} and a bonus of {bonus} make {strength}.",
        side=side,
        nodes=counted_nodes(_covered(player, side)),
        bonus=war.side(side).strength - war.side(side).nodes,
        strength=war.side(side).strength,
    )
    t.expect(result, war.side(side).strength == _strength(player, side))


@example("war.advance")
def advance(t: Scene) -> None:
    ada, _ = _fight(t, say("A War is revealed."))
    rows = ada.warfare.layout.section_height
    result = say(
        "Ada's deployment line moves up {rows}, and everyone else's moves up a section too.",
        rows=say_count("{count} row", "{count} rows", rows),
    )
    t.expect(
        result,
        t.ada.warfare.deployment_line == ada.warfare.deployment_line + rows,
        all(len(player.warfare.wars) == len(ada.warfare.wars) + 1 for player in t.state.players),
    )


@example("war.strength")
def strength(t: Scene) -> None:
    ada, war = _fight(t, say("Ada counts her strength on each side."))
    for side in ts.Side:
        _expect_strength(t, ada, side, war)


@example("war.section")
def section(t: Scene) -> None:
    def elsewhere(state: ts.GameState, facts: Facts) -> list[ts.Player]:
        players = state.players if among(facts, ts.WarResolved) else ()
        return [
            p for p in players if 0 < _covered(p, "left") + _covered(p, "right") < len(p.warfare.occupied)
        ]

    action, (player, *_) = t.watch(elsewhere, say("nobody went to war with units in two sections"))
    number, counted = len(player.warfare.wars) + 1, _covered(player, "left") + _covered(player, "right")
    story = say(
        "{name}'s units cover {number} nodes when war {other_number} is fought.",
        name=person(player.name),
        number=len(player.warfare.occupied),
        other_number=number,
    )
    t.show(story, Picture("warfare", player.seat, parts=("",)))
    t.do(action)
    refuse_in_war(t, player.seat)
    war = t.state.players[player.seat].warfare.wars[-1]
    result = say(
        "Only the {counted} in section {number}, which the line has just closed, count.",
        counted=counted,
        number=number,
    )
    t.expect(result, war.left.nodes + war.right.nodes == counted)


@example("war.compare")
def compare(t: Scene) -> None:
    t.need(3)
    _, war = _fight(t, say("Ada has Bo on her left and Cy on her right."))
    rows = []
    for side, facing, rival in zip(ts.Side, reversed(ts.Side), t.before.players[1:], strict=True):
        own, theirs = war.side(side).strength, war.side(side).opposing_strength
        fight = {"side": side, "rival": person(rival.name), "facing": facing}
        claim = say(
            "Her {side} side, with {strength}, fights {rival}'s {facing} side, with {other_strength}.",
            strength=own,
            other_strength=theirs,
            **fight,
        )
        t.expect(claim, theirs == _strength(rival, facing))
        words = say(
            "Ada's {side}: {own}, against {rival}'s {facing}: {theirs}", own=own, theirs=theirs, **fight
        )
        rows.append(Row(("strength",), words))
    t.picture(Diagram(*rows), WAR_GRID)


@example("war.result")
def result(t: Scene) -> None:
    def mixed(_: ts.GameState, facts: Facts) -> list[ts.WarResolved]:
        sides = among(facts, ts.WarResolved)
        losers = {fact.seat for fact in sides if fact.outcome == "lost"}
        return [fact for fact in sides if fact.outcome == "won" and fact.seat in losers]

    action, (winner, *_) = t.watch(mixed, say("nobody won one side of a war and lost the other"))
    story = say("{name} is the stronger on one side, and the weaker on the other.", name=person(winner.name))
    t.show(story, Picture("warfare", winner.seat, parts=("",)))
    t.do(action)
    refuse_in_war(t, winner.seat)
    sheet = t.state.players[winner.seat].warfare
    for side in ts.Side:
        fought, stakes = sheet.wars[-1].side(side), sheet.layout.wars[winner.war - 1].side(side)
        _expect_strength(t, t.before.players[winner.seat], side, sheet.wars[-1])
        if fought.strength > fought.opposing_strength:
            icon = stakes.reward
            claim = say("The {side} side gives its reward: {icon}.", side=side, icon=icon)
        else:
            icon = stakes.penalty
            claim = say("The {side} side gives its penalty: {icon}.", side=side, icon=icon)
        t.expect(claim, t.claimed(icon, "war", winner.seat))


@example("war.at-once")
def at_once(t: Scene) -> None:
    _fight(t, say("Ada's results are told first, and the other players' after them."))
    t.expect(
        say("Every side still fights with the strength that it had when the card was turned up."),
        *(
            fact.result.strength == _strength(t.before.players[fact.seat], fact.side)
            for fact in t.told(ts.WarResolved, None)
        ),
    )
