"""Examples on the Navigation sheet."""

import twinscribe as ts
from twinscribe.phrases import counted
from twinscribe.reference.examples.scripts import example
from twinscribe.reference.staging import ADA, BO, CY, Picture, Table, first


def ways(t: Table, seat: int = ADA) -> dict[ts.System, list[str]]:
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


def next_door(t: Table) -> ts.System:
    return first(ways(t), "No lane leaves the home system.")


def reach(t: Table, system: str, seat: int = ADA) -> None:
    way = first((way for to, way in ways(t, seat).items() if to.id == system), "Only a wormhole leads there.")
    explored = t.state.players[seat].navigation.explored
    t.mark(*(ts.Explore(seat, step, "material") for step in way if step not in explored))


def system_with(t: Table, *assets: str) -> tuple[ts.System, ts.Icon]:
    """Explore as far as the nearest system that shows one of these assets, or with none named any gain."""
    system, icon = first(
        (
            (system, icon)
            for system in ways(t)
            if (icon := system.asset) and icon.count > 0 and icon.asset in (assets or ts.Asset)
        ),
        f"No lane leads to a system that shows {' or '.join(assets) or 'an asset'}.",
    )
    reach(t, system.id)
    return system, icon


def claim(system: str, seat: int = ADA) -> ts.ClaimSystem:
    return ts.ClaimSystem(seat, system, "influence")


@example("navigation.explore")
def explore(t: Table) -> None:
    t.strategy("navigation")
    near = next_door(t)
    far = first((system for system, way in ways(t).items() if len(way) > 1), "Every system is next to home.")
    jump = ts.Explore(ADA, far.id, "material")
    t.afford(jump)
    t.refuse(f"She tries to jump ahead to {far.name}.", jump, "navigation.explore")
    t.show_marks(
        f"Ada explores {near.name} with one material.", "navigation", ts.Explore(ADA, near.id, "material")
    )
    t.expect(
        f"A route joins her home system to {near.name}. Exploring does not claim it.",
        t.ada.navigation.routes == ((t.ada.navigation.layout.home, near.id),),
        not t.ada.navigation.claimed,
    )


@example("navigation.route")
def route(t: Table) -> None:
    t.strategy("navigation")
    layout, paths = t.ada.navigation.layout, ways(t)
    around = {
        system: [
            n for n in map(layout.system, layout.neighbours(system.id)) if system.id not in paths.get(n, ())
        ]
        for system in paths
    }
    system = first((each for each in paths if len(around[each]) > 1), "No system can be reached in two ways.")
    for neighbour in around[system]:
        if neighbour.id != layout.home:
            reach(t, neighbour.id)
    start = min(around[system], key=layout.systems.index)
    story = f"Ada explores {system.name}, which has {len(around[system])} explored neighbours."
    t.show_marks(story, "navigation", ts.Explore(ADA, system.id, "research"))
    t.expect(
        f"The route starts from {start.name}, the first of them in the layout. She has nothing to choose.",
        t.ada.navigation.routes[-1] == (start.id, system.id),
    )
    t.settle()
    t.refuse("She tries to claim her home system.", claim(layout.home), "navigation.route")


@example("navigation.wormhole")
def wormhole(t: Table) -> None:
    t.strategy("navigation")
    layout = t.ada.navigation.layout
    drive = first((each for each in layout.technologies if each.wormholes), "No technology joins wormholes.")
    near, far = first(
        (
            (system, layout.system(link))
            for system, way in ways(t).items()
            for link in layout.wormhole_links(system.id)
            if link != layout.home and {layout.home, *way}.isdisjoint(layout.neighbours(link))
        ),
        "No wormhole leads further than a lane does.",
    )
    reach(t, near.id)
    jump = ts.Explore(ADA, far.id, "material")
    t.refuse(f"Before she has {drive.name}, she tries the same move.", jump, "navigation.wormhole")
    t.give(drive.specialty)
    t.mark(ts.SpendSpecialty(ADA, drive.id))
    t.show_marks(f"With {drive.name}, Ada goes through the wormhole at {near.name}.", "navigation", jump)
    t.expect(
        f"{far.name} is explored, though no lane leads to it from her routes.",
        far.id in t.ada.navigation.explored,
    )


@example("navigation.claim")
def claim_system(t: Table) -> None:
    t.strategy("navigation")
    system, icon = system_with(t)
    t.show_marks(f"Ada claims {system.name} with one influence.", "navigation", claim(system.id))
    t.expect(
        f"She gets what it shows: {icon}.", system.id in t.ada.navigation.claimed, t.claimed(icon, "system")
    )
    t.settle()
    beyond = first((s for s in ways(t) if s.id not in t.ada.navigation.explored), "The map is too small.")
    t.refuse(f"She tries to claim {beyond.name} too.", claim(beyond.id), "navigation.claim")


@example("navigation.mecatol")
def mecatol(t: Table) -> None:
    t.strategy("navigation")
    rex, line = t.ada.navigation.layout.mecatol, t.pack.mecatol[0]
    reach(t, rex)
    t.afford(claim(rex))
    t.show("Ada is the first to claim Mecatol Rex.", "navigation", Picture())
    t.do(claim(rex))
    t.expect(
        f"She takes the top line: {counted(line.votes, 'vote')} now, and {line.points} VP on Navigation.",
        t.state.mecatol[0].seats == (ADA,),
        t.ada.votes >= line.votes,
        not line.points or t.claimed(ts.Icon(ts.Asset.VP, line.points), "mecatol"),
    )
    t.settle()
    t.refuse("She tries to claim it again, for the next line.", claim(rex), "navigation.claim")


@example("navigation.mecatol-tie")
def mecatol_tie(t: Table) -> None:
    t.need(3)
    t.strategy("navigation", together=True)
    claims = [claim(player.navigation.layout.mecatol, player.seat) for player in t.state.players]
    for each in claims:
        reach(t, each.system, each.seat)
    t.mark(claims[ADA], claims[BO])
    t.strategy("navigation", together=True)
    t.afford(claims[CY])
    t.show("Ada and Bo claimed Mecatol Rex in one round. Cy claims it in a later one.", Picture(viewer=CY))
    t.do(claims[CY])
    second = min(1, len(t.pack.mecatol) - 1)
    t.expect(
        f"Ada and Bo share line 1 and use up only that one, so Cy takes line {second + 1}.",
        [player.mecatol_line for player in t.state.players] == [0, 0, second],
    )
    t.refuse("Bo tries for a line of his own.", claims[BO], "navigation.claim")


@example("navigation.relic")
def relic(t: Table) -> None:
    t.strategy("navigation")
    system, _ = system_with(t, "relic")
    t.afford(claim(system.id))
    t.show(f"Ada claims the relic at {system.name}, and finishes the step.", "navigation")
    t.mark(claim(system.id))
    t.refuse("She tries to claim it again, for a second relic.", claim(system.id), "navigation.claim")
    t.finish()
    card = first(
        t.ada.relics[len(t.before.players[ADA].relics) :] if t.pack.relics else (), "No relic is left."
    )
    scored = [(each.sheet, each.points) for each in t.ada.awards if each.source.id == card.id]
    t.expect(f"She draws {card.name}. {card.text}", not card.points or ("navigation", card.points) in scored)


@example("navigation.relic-timing")
def relic_timing(t: Table) -> None:
    t.strategy("navigation")
    system, _ = system_with(t, "relic")
    t.mark(claim(system.id))
    waiting, top = t.ada, first(t.pack.relics, "The pack has no relics.")
    t.refuse("The table tries to draw it while the step is open.", ts.DrawRelic(ADA, top), "round.chance")
    t.show("Ada has claimed a relic in this step. She is the last to finish it.")
    t.finish()
    t.expect(
        "Only now is the relic drawn, so she could not use it in the step in which she claimed it.",
        waiting.relics_due,
        len(t.ada.relics) > len(waiting.relics),
    )
