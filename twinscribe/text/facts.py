"""A sentence for each fact."""

from typing import assert_never

from twinscribe import facts as f
from twinscribe.base.messages import (
    Message,
    Sentence,
    capital,
    listed,
    message_for,
    named,
    named_after,
    quotation,
    say,
    say_count,
)
from twinscribe.base.vocabulary import RESOURCES, Asset, Die, Goal, Outcome, SheetKind, WarOutcome, grid_name
from twinscribe.base.words import counted, one, plural, roman, tallied, the_step
from twinscribe.content.changes import GainAbility, Strength
from twinscribe.content.effects import DieKind
from twinscribe.state.board import Dice
from twinscribe.state.choices import OwedUnit
from twinscribe.text.changes import duration, lasting, standing, strength
from twinscribe.text.effects import die, option
from twinscribe.text.people import THE_AI, person
from twinscribe.text.sources import chart_row


@message_for.register
def _mark(fact: f.MarkFact) -> Message:
    name, price = person(fact.name), _paid(fact)
    match fact:
        case f.FocusUnlocked():
            return say(
                "{name} unlocks the {resource} die on {sheet}.",
                name=name,
                resource=fact.resource,
                sheet=fact.sheet,
            )
        case f.TechnologyResearched():
            card = named(fact.title, fact.technology)
            return say("{name} researches {technology} {price}.", name=name, technology=card, price=price)
        case f.TechnologyUnlocked():
            technology = named(fact.title, fact.technology)
            return say("{name} unlocks {technology}.", name=name, technology=technology)
        case f.SystemExplored():
            route = {"system": named_after(fact.system), "start": named_after(fact.start)}
            return say("{name} explores {system} from {start} {price}.", name=name, price=price, **route)
        case f.SystemClaimed():
            system = named_after(fact.system)
            return say("{name} claims {system} {price}.", name=name, system=system, price=price)
        case f.MecatolClaimed():
            return say("{name} takes line {line} of the Mecatol Rex sheet.", name=name, line=fact.line + 1)
        case f.PlanetUnlocked():
            return say("{name} unlocks {planet}.", name=name, planet=named_after(fact.planet))
        case f.PlanetDeveloped():
            spot = {"cell": fact.cell, "planet": named_after(fact.planet)}
            return say("{name} develops {cell} on {planet} {price}.", name=name, price=price, **spot)
        case f.DockPaid():
            dock = named_after(fact.dock)
            return say("{name} crosses an icon of {dock} {price}.", name=name, dock=dock, price=price)
        case f.DockBuilt():
            return say("{name} builds {dock}.", name=name, dock=named_after(fact.dock))
        case f.CellDestroyed():
            return say("{name} destroys {cell} {price}.", name=name, cell=fact.cell, price=price)
        case f.CellClaimed():
            return say("{name} claims {cell} {price}.", name=name, cell=fact.cell, price=price)
        case f.SectionClaimed():
            section = named_after(fact.section)
            return say("{name} claims the isolated section {section}.", name=name, section=section)
        case f.BoxCrossed():
            return _box_crossed(fact)
        case f.UnitUnlocked():
            return say("{name} unlocks {units}.", name=name, units=plural(fact.unit))
        case f.UnitPaid(built=True):
            return say("{name} builds {unit} {price}.", name=name, unit=one(fact.unit), price=price)
        case f.UnitPaid():
            return say("{name} works on {unit} {price}.", name=name, unit=one(fact.unit), price=price)
        case f.UnitDrawn():
            nodes = listed(grid_name(*node) for node in fact.nodes)
            return say("{name} draws {unit} on {nodes}.", name=name, unit=one(fact.unit), nodes=nodes)
        case _:
            assert_never(fact)


def _paid(fact: f.MarkFact) -> Message:
    """What a mark cost. A mark that never costs a resource counts as free."""
    pay = getattr(fact, "pay", None)
    return say("for free") if pay is None else say("for {payment}", payment=counted(1, pay))


def vote_icons(count: int) -> Sentence:
    return say_count("{count} vote icon", "{count} vote icons", count)


def trade_good_icons(count: int) -> Sentence:
    return say_count("{count} trade good icon", "{count} trade good icons", count)


def _box_crossed(fact: f.BoxCrossed) -> Message:
    box = {"name": person(fact.name), "box": fact.box, "row": chart_row(fact.row)}
    votes, goods = vote_icons(fact.vote_icons), trade_good_icons(fact.trade_good_icons)
    if icons := [each for each in (votes, goods) if each.values["count"]]:
        return say("{name} crosses box {box} of {row}, which unlocks {icons}.", icons=listed(icons), **box)
    return say("{name} crosses box {box} of {row}.", **box)


@message_for.register
def _of_a_player(fact: f.SeatFact) -> Message:
    name = person(fact.name)
    match fact:
        case f.LayoutDealt():
            side = named(fact.title, fact.layout)
            return say("{name} gets the {sheet} sheet {side}.", name=name, sheet=fact.sheet, side=side)
        case f.FactionDealt():
            return say("{name} is dealt {faction}.", name=name, faction=named(fact.title, fact.faction))
        case f.FactionChosen():
            return say("{name} plays {faction}.", name=name, faction=named(fact.title, fact.faction))
        case f.SheetChosen():
            return say("{name} chooses {sheet}.", name=name, sheet=fact.sheet)
        case f.PlayerFinished():
            return say("{name} has finished {step}.", name=name, step=the_step(fact.step))
        case f.ResourcesGained():
            gain = tallied(sorted(fact.resources, key=RESOURCES.index))
            return say("{name} gains {gain} from {source}.", name=name, gain=gain, source=fact.source)
        case f.ResourcesLost():
            return say("{name} leaves {resources} unspent.", name=name, resources=tallied(fact.resources))
        case f.AssetClaimed():
            return _asset_claimed(fact)
        case f.AssetSpent():
            return say("{name} spends {cost}.", name=name, cost=counted(fact.count, fact.asset))
        case f.AssetLost():
            loss = counted(fact.count, fact.asset)
            return say("{name} loses {loss} to {source}.", name=name, loss=loss, source=fact.source)
        case f.AssetWasted():
            assets = counted(fact.count, fact.asset)
            if fact.asset is Asset.RELIC:
                return say("{name} gets nothing for {assets}: the deck is empty.", name=name, assets=assets)
            if fact.asset.is_kept:
                return say(
                    "{name} gets nothing for {assets}: nobody can hold more.", name=name, assets=assets
                )
            return say("{name} gets nothing for {assets}: the track is full.", name=name, assets=assets)
        case f.RelicDrawn():
            return say("{name} draws the relic {relic}.", name=name, relic=named(fact.title, fact.relic))
        case f.AbilityUsed(trigger="use"):
            return say("{name} uses {source}.", name=name, source=fact.source)
        case f.AbilityUsed():
            return say("{name} triggers {source}.", name=name, source=fact.source)
        case f.ChoiceOwed(choice=OwedUnit(granted=False)):
            return say("{name} must {choice}.", name=name, choice=fact.choice)
        case f.ChoiceOwed(choice=choice):
            return say(
                "{name} gets to {choice}, from {source}.", name=name, choice=choice, source=choice.source
            )
        case f.ChoiceDeclined():
            return say("{name} declines to {choice}.", name=name, choice=fact.choice)
        case f.ChoiceLapsed():
            return say("{name} has no way to {choice}.", name=name, choice=fact.choice)
        case f.EffectsLapsed():
            return say(
                "{name} reaches a limit of the game with {source}, and the rest lapses ({rule}).",
                name=name,
                source=fact.source,
                rule=fact.rule,
            )
        case f.DeploymentLineMoved():
            return say("{name} moves the deployment line up past row {row}.", name=name, row=fact.row)
        case f.WarResolved():
            return _war_resolved(fact)
        case f.BallotCast(outcome=None):
            return say("{name} abstains.", name=name)
        case f.BallotCast(outcome=Outcome.PASS):
            return say("{name} casts {votes} to pass.", name=name, votes=counted(fact.votes, Asset.VOTE))
        case f.BallotCast():
            return say("{name} casts {votes} to reject.", name=name, votes=counted(fact.votes, Asset.VOTE))
        case f.OptionChosen():
            chosen = quotation(option(fact.effects))
            return say(
                "{name} chooses {option}, from {source}.", name=name, option=chosen, source=fact.source
            )
        case f.DieTurned():
            return say(
                "{name} turns a black die from {old} to {new}.", name=name, old=fact.showed, new=fact.face
            )
        case f.FocusDieTurned():
            turn = {"die": die(DieKind.FOCUS, fact.resource), "old": fact.showed, "new": fact.face}
            return say("{name} turns {die} from {old} to {new}.", name=name, **turn)
        case f.DieSetAside():
            return say(
                "{name} sets aside {die} to be rolled again.", name=name, die=die(fact.die, fact.resource)
            )
        case f.SheetSwitched():
            return say("{name} switches to {sheet}.", name=name, sheet=fact.sheet)
        case f.ChangeBegan():
            return _change_began(fact)
        case f.ChangeEnded():
            return _change_ended(fact)
        case f.ObjectiveMet():
            objective = named(fact.title, fact.objective)
            if fact.first:
                return say("{name} meets the objective {objective} first.", name=name, objective=objective)
            return say("{name} meets the objective {objective}.", name=name, objective=objective)
        case _:
            assert_never(fact)


def _asset_claimed(fact: f.AssetClaimed) -> Message:
    who = {"name": person(fact.name), "source": fact.source}
    if fact.sheet is None:
        return say("{name} gains {gain} from {source}.", gain=counted(fact.count, fact.asset), **who)
    points = counted(abs(fact.count), Asset.VP)
    if fact.count < 0:
        return say("{name} loses {points} on {sheet} from {source}.", points=points, sheet=fact.sheet, **who)
    return say("{name} scores {points} on {sheet} from {source}.", points=points, sheet=fact.sheet, **who)


def _change_began(fact: f.ChangeBegan) -> Message:
    change, who = fact.change.change, {"name": person(fact.name), "source": fact.change.source}
    if isinstance(change, Strength):
        gain = {"strength": strength(change), "until": duration(change)}
        return say("{name} gets {strength} {until}, from {source}.", **who, **gain)
    if isinstance(change, GainAbility):
        gain = {"ability": quotation(change.ability), "until": duration(change)}
        return say("{name} gains the ability {ability} {until}, from {source}.", **who, **gain)
    return say("{name} plays by the rule {rule}, from {source}.", rule=quotation(lasting(change)), **who)


def _change_ended(fact: f.ChangeEnded) -> Message:
    change, name = fact.change.change, person(fact.name)
    if isinstance(change, Strength):
        lost = {"strength": strength(change), "source": fact.change.source}
        return say("{name} no longer has {strength} from {source}.", name=name, **lost)
    if isinstance(change, GainAbility):
        return say(
            "{name} no longer has the ability {ability}.", name=name, ability=quotation(change.ability)
        )
    return say("{name} no longer plays by the rule {rule}.", name=name, rule=quotation(standing(change)))


def _war_resolved(fact: f.WarResolved) -> Message:
    war = {
        "name": person(fact.name),
        "opponent": person(fact.opponent_name),
        "side": fact.side,
        "war": fact.war,
        "own": fact.result.strength,
        "theirs": fact.result.opposing_strength,
    }
    if fact.outcome is WarOutcome.WON:
        return say("{name} beats {opponent} on the {side} in war {war}, {own} to {theirs}.", **war)
    if fact.outcome is WarOutcome.LOST:
        return say("{name} loses to {opponent} on the {side} in war {war}, {own} to {theirs}.", **war)
    return say("{name} ties with {opponent} on the {side} in war {war}, {own} to {theirs}.", **war)


@message_for.register
def _of_the_game(fact: f.GameFact) -> Message:
    match fact:
        case f.GameStarted():
            seated = listed(map(person, (*fact.names, THE_AI) if fact.with_ai else fact.names))
            return say(
                "{names} sit down, with {speaker} as Speaker.", names=seated, speaker=person(fact.speaker)
            )
        case f.ObjectiveDrawn():
            objective = named(fact.title, fact.objective)
            return say("The {sheet} objective is {objective}.", sheet=fact.sheet, objective=objective)
        case f.EventRevealed():
            stage, event = roman(fact.stage), named(fact.title, fact.event)
            return say("Round {round}, stage {stage}: {event}.", round=fact.round, stage=stage, event=event)
        case f.StepOpened():
            return capital(say("{step} opens.", step=the_step(fact.step)))
        case f.StepClosed():
            return capital(say("{step} closes.", step=the_step(fact.step)))
        case f.DieRolled(die=Die.BLACK):
            return say("A black die shows {face}.", face=fact.face)
        case f.DieRolled():
            return say("The {resource} die shows {face}.", resource=fact.die, face=fact.face)
        case f.DiceRolled():
            return say("The dice show {dice}.", dice=fact.dice)
        case f.AgendaRevealed():
            return say("The agenda is {agenda}.", agenda=named(fact.title, fact.agenda))
        case f.CouncilResolved():
            return _council_resolved(fact)
        case f.AiAdvanced():
            reached = zip(RESOURCES, fact.progress, strict=False)
            return say(
                "The AI reaches {boxes}, for {strength} and {votes}.",
                boxes=listed(say("{track} {box}", track=track, box=box) for track, box in reached),
                strength=counted(fact.strength, Asset.STRENGTH),
                votes=counted(fact.votes, Asset.VOTE),
            )
        case f.AiVoted(outcome=None):
            return say("The AI has no votes to cast.")
        case f.AiVoted(outcome=Outcome.PASS):
            return say("The AI casts {votes} to pass.", votes=counted(fact.votes, Asset.VOTE))
        case f.AiVoted():
            return say("The AI casts {votes} to reject.", votes=counted(fact.votes, Asset.VOTE))
        case f.AiAchieved(goal=Goal.MECATOL):
            return say("The AI claims Mecatol Rex.")
        case f.AiAchieved():
            return say("The AI meets the {sheet} objective.", sheet=SheetKind(fact.goal))
        case f.RoundEnded():
            return say("Round {round} ends.", round=fact.round)
        case f.GameEnded():
            return _game_ended(fact)
        case _:
            assert_never(fact)


@message_for.register
def _dice(dice: Dice) -> Message:
    black = tallied(sorted(dice.black, key=RESOURCES.index))
    focus = tallied(resource for resource in RESOURCES for _ in range(dice.focus(resource)))
    return say("{black}, with focus dice of {focus}", black=black, focus=focus)


def _council_resolved(fact: f.CouncilResolved) -> Message:
    count = {"agenda": named(fact.title, fact.agenda), "ayes": fact.pass_votes, "noes": fact.reject_votes}
    passed = fact.outcome is Outcome.PASS
    if fact.by_rule:
        if passed:
            return say("{agenda} passes, with {ayes} for and {noes} against, since a tie passes.", **count)
        return say("{agenda} is rejected, with {ayes} for and {noes} against, since a tie rejects.", **count)
    if fact.pass_votes == fact.reject_votes:
        if passed:
            return say("{agenda} passes, with {ayes} for and {noes} against, by the die.", **count)
        return say("{agenda} is rejected, with {ayes} for and {noes} against, by the die.", **count)
    if passed:
        return say("{agenda} passes, with {ayes} for and {noes} against.", **count)
    return say("{agenda} is rejected, with {ayes} for and {noes} against.", **count)


def _game_ended(fact: f.GameEnded) -> Message:
    total = counted(fact.total, Asset.VP)
    if not fact.winners:
        if fact.target is None:  # A stored fact may not have it.
            return say("The game ends: {total} is short of the target.", total=total)
        target = counted(fact.target, Asset.VP)
        return say("The game ends: {total} is short of the target of {target}.", total=total, target=target)
    names = listed(map(person, fact.names))
    if fact.tie_break is None:
        return say_count(
            "The game ends: {names} wins with {total}.",
            "The game ends: {names} win with {total}.",
            len(fact.names),
            names=names,
            total=total,
        )
    return say_count(
        "The game ends: {names} wins with {total}, on the tie-break of {votes} to {next}.",
        "The game ends: {names} win with {total}, on the tie-break of {votes} to {next}.",
        len(fact.names),
        names=names,
        total=total,
        votes=counted(fact.tie_break[0], Asset.VOTE),
        next=fact.tie_break[1],
    )
