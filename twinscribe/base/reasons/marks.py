"""Why a mark cannot be made on a sheet, or paid for."""

from collections.abc import Iterable, Sequence

from twinscribe.base.errors import quoted
from twinscribe.base.messages import Message, Printed, capital, listed, name_of, named_after, say, say_count
from twinscribe.base.vocabulary import Asset, Resource, SheetKind, Unit
from twinscribe.base.words import counted, one, plural, the

# Navigation


def already_explored(system: str) -> Message:
    return say("{system} is already explored", system=named_after(system))


def wormhole_closed(system: str, technologies: Sequence[Printed]) -> Message:
    """`technologies` are those of the sheet that allow wormholes."""
    if not technologies:
        return say("The wormhole to {system} needs a card that allows wormholes", system=named_after(system))
    names = listed(map(name_of, technologies), "or")
    return say("The wormhole to {system} needs {technology}", system=named_after(system), technology=names)


def no_lane(system: str) -> Message:
    return say("No lane joins {system} to an explored system", system=named_after(system))


def system_already_claimed(system: str) -> Message:
    return say("{system} is already claimed", system=named_after(system))


def not_explored(system: str) -> Message:
    return say("{system} is not explored yet", system=named_after(system))


def home_system() -> Message:
    return say("The home system cannot be claimed")


# Expansion


def planet_already_unlocked(planet: str) -> Message:
    return say("{planet} is already unlocked", planet=named_after(planet))


def no_icon_at(planet: str, cell: str) -> Message:
    return say("{planet} has no icon at {cell}", planet=named_after(planet), cell=quoted(cell))


def planet_locked(planet: str) -> Message:
    return say("{planet} is still locked", planet=named_after(planet))


def already_crossed(planet: str, cell: str) -> Message:
    return say("{cell} on {planet} is already crossed", planet=named_after(planet), cell=cell)


def other_icon(planet: str, cell: str, shown: Iterable[Resource], pay: Resource | None) -> Message:
    return say(
        "{cell} on {planet} shows {shown}, not {pay}",
        planet=named_after(planet),
        cell=cell,
        shown=listed(shown, "or"),
        pay=pay,
    )


def dock_already_built(dock: str) -> Message:
    return say("{dock} is already built", dock=named_after(dock))


def no_dock_icon(dock: str, pay: str | None) -> Message:
    return say("{dock} has no {pay} icon left to cross", dock=named_after(dock), pay=pay)


# Industry


def section_already_claimed(section: str) -> Message:
    return say("{section} is already claimed", section=named_after(section))


def no_such_cell(cell: str) -> Message:
    return say("There is no cell {cell} on this sheet", cell=quoted(cell))


def cell_already_destroyed(cell: str) -> Message:
    return say("{cell} is already destroyed", cell=cell)


def cell_already_claimed(cell: str) -> Message:
    return say("{cell} is already claimed", cell=cell)


def takes_a_specialty(cell: str) -> Message:
    return say("{cell} is in an isolated section, which takes a specialty", cell=cell)


def never_destroyed(cell: str) -> Message:
    return say("{cell} is in an isolated section, which is never destroyed", cell=cell)


def touches_no_destroyed_cell(cell: str) -> Message:
    return say("{cell} touches no destroyed cell", cell=cell)


def touches_no_mark(cell: str) -> Message:
    return say("{cell} touches no destroyed or claimed cell", cell=cell)


# Warfare


def never_locked(unit: Unit) -> Message:
    return say("Only dreadnoughts and war suns are locked, not {units}", units=plural(unit))


def unit_already_unlocked(unit: Unit) -> Message:
    return capital(say("{unit} is already unlocked", unit=the(unit)))


def unit_not_printed(unit: Unit) -> Message:
    return say("This sheet has no {units}", units=plural(unit))


def unit_locked(unit: Unit) -> Message:
    return capital(say("{unit} is locked until its asset is spent", unit=the(unit)))


def all_built(unit: Unit) -> Message:
    return say("Every {unit} is already built", unit=unit)


def no_unit_icon(unit: Unit, pay: Resource | None) -> Message:
    return say("The next {unit} has no {pay} icon left to cross", unit=unit, pay=pay)


def other_shape(unit: Unit) -> Message:
    return say("Those nodes are not the shape of {unit}", unit=one(unit))


def mirror_image(unit: Unit) -> Message:
    return say("Those nodes are the mirror image of {unit}, which this game does not allow", unit=one(unit))


def off_the_grid(node: str) -> Message:
    return say("{node} is off the grid", node=node)


def behind_the_line(node: str) -> Message:
    return say("{node} is below the deployment line", node=node)


def anomaly(node: str) -> Message:
    return say("{node} is an anomaly", node=node)


def occupied(node: str) -> Message:
    return say("{node} is already occupied", node=node)


def adrift(unit: Unit) -> Message:
    return capital(
        say("{unit} is neither in the first row above the deployment line nor next to a unit", unit=the(unit))
    )


def only_diagonal(unit: Unit) -> Message:
    return say("{problem}; diagonal nodes are not next to each other", problem=adrift(unit))


def no_unit_to_draw(name: Message, unit: Unit) -> Message:
    return say("{name} has no {unit} to draw now", name=name, unit=unit)


# Any sheet: technologies, focus dice and abilities


def technology_already_unlocked(technology: Printed) -> Message:
    return say("{technology} is already unlocked", technology=name_of(technology))


def die_already_unlocked(resource: Resource) -> Message:
    return say("The {resource} die is already unlocked on this sheet", resource=resource)


def on_another_sheet(technology: Printed, sheet: SheetKind) -> Message:
    return say(
        "{technology} is on {sheet}, which is not the active sheet",
        technology=name_of(technology),
        sheet=sheet,
    )


def no_card_to_use(name: Message, card: str) -> Message:
    return say("{name} has no card {card} with an ability to use", name=name, card=quoted(card))


def used_up(card: Printed, limit: str, times: int) -> Message:
    return say_count(
        "{card} works only once a {limit}",
        "{card} works only {count} times a {limit}",
        times,
        card=name_of(card),
        limit=limit,
    )


def no_such_ability(card: Printed, usable: int) -> Message:
    return say_count(
        "{card} has only one ability to use",
        "{card} has abilities 1 to {count} to use",
        usable,
        card=name_of(card),
    )


def no_die_to_turn(name: Message) -> Message:
    return say("{name} has no unspent die that this could change", name=name)


def no_sheet_to_switch_to(name: Message) -> Message:
    return say("{name} has no other sheet that this could make active", name=name)


def forbidden(card: object) -> Message:
    return say("That is forbidden by {card}", card=card)


def works_only_if(card: Printed, condition: object) -> Message:
    return say("{card} works only if {condition}", card=name_of(card), condition=condition)


# Paying


def not_granted(name: Message) -> Message:
    return say("{name} has been granted no such mark, so it must be paid for", name=name)


def other_cost(accepted: Iterable[Resource], pay: Resource) -> Message:
    return say("That mark costs {cost}, not {pay}", pay=pay, cost=listed(accepted, "or"))


def not_in_pool(name: Message, resource: Resource) -> Message:
    return say("{name} has no {resource} in the pool", name=name, resource=resource)


def too_few(name: Message, asset: Asset | Resource, held: int, needed: int) -> Message:
    if held:
        return say(
            "{name} has only {held} to spend, and needs {needed}",
            name=name,
            held=counted(held, asset),
            needed=needed,
        )
    if needed > 1:
        return say(
            "{name} has no {asset} to spend, and needs {needed}", name=name, asset=asset, needed=needed
        )
    return say("{name} has no {asset} to spend", name=name, asset=asset)
