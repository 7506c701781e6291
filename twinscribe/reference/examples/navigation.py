"""Examples on the Navigation sheet."""

import twinscribe as ts
from twinscribe.base.messages import name_of, say
from twinscribe.base.words import counted
from twinscribe.reference.pictures import Diagram, Picture, Row
from twinscribe.reference.staging import ADA, BO, CY, Scene, example, first


def ways(t: Scene, seat: int = ADA) -> dict[ts.System, list[str]]:
    """Each system that lanes lead to, nearest first, with the systems on the way to it from home."""
    layout = t.state.players[seat].navigation.layout
    found: dict[str, list[str]] = {layout.home: []}
    queue = [layout.home]
    for here in queue:
        for system in layout.neighbours(here):
            if system not in found:
                found[system] = [*found[here], system]
                queue.append(system)
    return {layout.system(system): way for system, way in found.items() if way}


def next_door(t: Scene) -> ts.System:
    return first(ways(t), say("No lane leaves the home system."))


def reach(t: Scene, system: str, seat: int = ADA) -> None:
    way = first(
        (way for to, way in ways(t, seat).items() if to.id == system), say("Only a wormhole leads there.")
    )
    explored = t.state.players[seat].navigation.explored
    t.mark(*(ts.Explore(seat, step, "material") for step in way if step not in explored))


def system_with(t: Scene, *assets: str) -> tuple[ts.System, ts.Icon]:
    """Explore as far as the nearest system that shows one of these assets, or any gain if none is named."""
    system, icon = first(
        (
            (system, icon)
            for system in ways(t)
            if (icon := system.asset) and icon.count > 0 and icon.asset in (assets or ts.Asset)
        ),
        say("No lane leads to a system that shows the asset that it needs."),
    )
    reach(t, system.id)
    return system, icon


def claim(system: str, seat: int = ADA) -> ts.ClaimSystem:
    return ts.ClaimSystem(seat, system, "influence")


@example("navigation.explore")
def explore(t: Scene) -> None:
    t.strategy("navigation")
    near = next_door(t)
    far = first(
        (system for system, way in ways(t).items() if len(way) > 1), say("Every system is next to home.")
    )
    jump = ts.Explore(ADA, far.id, "material")
    t.afford(jump)
    t.refuse(say("She tries to jump ahead to {far}.", far=name_of(far)), jump)
    story = say("Ada explores {near} with one material.", near=name_of(near))
    t.show_marks(story, ts.Explore(ADA, near.id, "material"))
    t.expect(
        say("A route joins her home system to {near}. Exploring does not claim it.", near=name_of(near)),
        t.ada.navigation.routes == ((t.ada.navigation.layout.home, near.id),),
        not t.ada.navigation.claimed,
    )


@example("navigation.route")
def route(t: Scene) -> None:
    t.strategy("navigation")
    layout, paths = t.ada.navigation.layout, ways(t)
    around = {
        system: [
            n for n in map(layout.system, layout.neighbours(system.id)) if system.id not in paths.get(n, ())
        ]
        for system in paths
    }
    system = first(
        (each for each in paths if len(around[each]) > 1), say("No system can be reached in two ways.")
    )
    for neighbour in around[system]:
        if neighbour.id != layout.home:
            reach(t, neighbour.id)
    start = min(around[system], key=layout.systems.index)
    story = say(
        "Ada explores {system}, which has {number} explored neighbours.",
        system=name_of(system),
        number=len(around[system]),
    )
    t.show_marks(story, ts.Explore(ADA, system.id, "research"))
    result = say(
        "The route starts from {start}, the first of them in the layout. She has nothing to choose.",
        start=name_of(start),
    )
    t.expect(result, t.ada.navigation.routes[-1] == (start.id, system.id))
    t.settle()
    t.refuse(say("She tries to claim her home system."), claim(layout.home))


@example("navigation.wormhole")
def wormhole(t: Scene) -> None:
    t.strategy("navigation")
    layout = t.ada.navigation.layout
    drive = first(
        (each for each in layout.technologies if each.wormholes), say("No technology joins wormholes.")
    )
    near, far = first(
        (
            (system, layout.system(link))
            for system, way in ways(t).items()
            for link in layout.wormhole_links(system.id)
            if link != layout.home and {layout.home, *way}.isdisjoint(layout.neighbours(link))
        ),
        say("No wormhole leads further than a lane does."),
    )
    reach(t, near.id)
    jump = ts.Explore(ADA, far.id, "material")
    t.refuse(say("Before she has {drive}, she tries the same move.", drive=name_of(drive)), jump)
    t.give(drive.specialty)
    t.mark(ts.SpendSpecialty(ADA, drive.id))
    story = say(
        "With {drive}, Ada goes through the wormhole at {near}.", drive=name_of(drive), near=name_of(near)
    )
    t.show_marks(story, jump)
    t.expect(
        say("{far} is explored, though no lane leads to it from her routes.", far=name_of(far)),
        far.id in t.ada.navigation.explored,
    )


@example("navigation.claim")
def claim_system(t: Scene) -> None:
    t.strategy("navigation")
    system, icon = system_with(t)
    t.show_marks(say("Ada claims {system} with one influence.", system=name_of(system)), claim(system.id))
    t.expect(
        say("She gets what it shows: {icon}.", icon=icon),
        system.id in t.ada.navigation.claimed,
        t.claimed(icon, "system"),
    )
    t.settle()
    beyond = first(
        (s for s in ways(t) if s.id not in t.ada.navigation.explored), say("The map is too small.")
    )
    t.refuse(say("She tries to claim {beyond} too.", beyond=name_of(beyond)), claim(beyond.id))


@example("navigation.mecatol")
def mecatol(t: Scene) -> None:
    t.strategy("navigation")
    rex, line = t.ada.navigation.layout.mecatol, t.pack.mecatol[0]
    reach(t, rex)
    t.afford(claim(rex))
    t.show(say("Ada is the first to claim Mecatol Rex."), Picture(parts=("mecatol",)), Picture("navigation"))
    t.mark(claim(rex))
    t.refuse(say("She tries to claim it again, for the next line."), claim(rex), "navigation.claim")
    if t.pack.switches.mecatol_tie == "speaker-first":
        t.expect(say("She has no line until the round ends."), t.ada.mecatol_line is None)
        t.end_round()
    result = say(
        "She takes the top line: {votes} now, and {points} VP on Navigation.",
        votes=counted(line.votes, "vote"),
        points=line.points,
    )
    t.expect(
        result,
        t.state.mecatol[0].seats == (ADA,),
        t.ada.votes >= line.votes,
        not line.points or t.claimed(ts.Icon(ts.Asset.VP, line.points), "mecatol"),
    )


@example("navigation.mecatol-tie")
def mecatol_tie(t: Scene) -> None:
    t.need(3)
    t.strategy("navigation", together=True)
    claims = [claim(player.navigation.layout.mecatol, player.seat) for player in t.state.players]
    for each in claims:
        reach(t, each.system, each.seat)
    t.mark(claims[BO], claims[ADA])
    second = min(1, len(t.pack.mecatol) - 1)
    if t.pack.switches.mecatol_tie == "speaker-first":
        t.show(say("Bo and then Ada claim Mecatol Rex in one round."), Picture(parts=("mecatol",)))
        t.end_round()
        t.expect(
            say("Ada is the Speaker, so she takes line 1 and Bo takes line {second}.", second=second + 1),
            [player.mecatol_line for player in t.state.players] == [0, second, None],
        )
        return
    t.strategy("navigation", together=True)
    t.afford(claims[CY])
    story = say("Ada and Bo claimed Mecatol Rex in one round. Cy claims it in a later one.")
    t.show(story, Picture(viewer=CY))
    t.do(claims[CY])
    result = say(
        "Ada and Bo share line 1 and use up only that one, so Cy takes line {second}.", second=second + 1
    )
    t.expect(result, [player.mecatol_line for player in t.state.players] == [0, 0, second])
    t.refuse(say("Bo tries for a line of his own."), claims[BO], "navigation.claim")
    t.picture(Picture(viewer=CY, parts=("mecatol",)))


@example("navigation.relic")
def relic(t: Scene) -> None:
    t.strategy("navigation")
    system, _ = system_with(t, "relic")
    t.afford(claim(system.id))
    story = say("Ada claims the relic at {system}, and finishes the step.", system=name_of(system))
    t.show(story, "navigation")
    t.mark(claim(system.id))
    t.refuse(say("She tries to claim it again, for a second relic."), claim(system.id), "navigation.claim")
    t.finish()
    card = first(t.ada.relics[len(t.ada_before.relics) :] if t.pack.relics else (), say("No relic is left."))
    scored = [(each.sheet, each.points) for each in t.ada.awards if each.source.id == card.id]
    t.expect(
        say("She draws {card}. {text}", card=name_of(card), text=card),
        not card.points or ("navigation", card.points) in scored,
    )
    t.picture(Picture("navigation"), card)


@example("navigation.relic-timing")
def relic_timing(t: Scene) -> None:
    t.strategy("navigation")
    system, _ = system_with(t, "relic")
    t.mark(claim(system.id))
    waiting, top = t.ada, first(t.pack.relics, say("The pack has no relics."))
    attempt = say("The table tries to draw it while the step is open.")
    t.refuse(attempt, ts.DrawRelic(ADA, top), "round.chance")
    t.show(say("Ada has claimed a relic in this step. She is the last to finish it."))
    t.finish()
    t.expect(
        say("Only now is the relic drawn, so she could not use it in the step in which she claimed it."),
        waiting.relics_due,
        len(t.ada.relics) > len(waiting.relics),
    )
    t.picture(
        Diagram(
            Row(("relic",), say("1. Claim a relic icon")),
            Row(("speaker",), say("2. Everyone finishes the step")),
            Row(("relic",), say("3. Draw the card"), outlined=True),
        ),
        t.ada.relics[-1],
    )
