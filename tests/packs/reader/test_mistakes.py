"""Each slip gets one message, with its cause, at its line."""

import pytest

import twinscribe as ts
from tests.packs.writing import edited, line_at, mistakes, the_mistake

# What the small pack says, what is typed instead, and part of the message, which points at the changed line.
IN_PLACE = [
    ("format = 1", "format = 0", "format: Expected 1, not 0"),
    ("format = 1", "format = true", "Expected 1, not true"),
    ("format = 1", "format = 2", "upgrade twinscribe"),
    ('id = "pocket-frontier"', 'id = "poché"', "cannot be an id"),
    ('id = "pocket-frontier"', "id = 3", "Expected the pack's id, in quotes, not 3"),
    ("max-players = 3", "max-players = 9", "from 1 to 8, not 9"),
    ("max-players = 3", "max-players = 2.5", "from 1 to 8, not 2.5"),
    ("max-players = 3", 'max-players = "3"', "without quotes, not '3'"),
    ("max-players = 3", "max-player = 3", "did you mean 'max-players'?"),
    ("max-players = 3", 'max-players = 3\nremove = "drifters"', "extends no other"),
    ("stages = [3, 4, 2]", "stages = [1, 1, 1, 1, 1, 1]", "Expected 1 to 5 stages, not 6"),
    ("stages = [3, 4, 2]", "stages = []", "Expected 1 to 5 stages, not 0"),
    ("stages = [3, 4, 2]", "stages = [3, 0, 2]", "stages[2]: Expected a whole number from 1 to 20"),
    ("stages = [3, 4, 2]", "stages = [3, 6, 2]", "Too few blue events in stage 2: 2 for 3 rounds. Colours"),
    ("mecatol = [{", "mecatol = [] #", "Expected 1 to 64 Mecatol Rex lines"),
    ('"MMIR"', '"MMIX"', "There is no resource 'mmix'"),
    ("focus = [1, 1, 2]", "focus = [0]", "from 1 to 9"),
    ("str . . warfare", "str . . warfair", "did you mean 'warfare'?"),
    ("v+str", "industry+warfare", "at most one goal"),
    ("v+str", "-1v", "There is no box of an AI track '-1v'"),
    ("v+str", "pop", "There is no box of an AI track 'pop'"),
    # Events
    ('kind = "war", stage = 1', 'kind = "wart", stage = 1', "did you mean 'war'?"),
    ('kind = "war", stage = 1', 'kind = "war", stage = 6', "from 1 to 5"),
    ('kind = "war", stage = 1', 'kind = "war", stage = 1, resources = "M"', 'only with kind = "strategy"'),
    ('kind = "council"', 'final = true, kind = "council"', 'only with kind = "war"'),
    (', resources = "MM" }', " }", "resources: Missing"),
    (', resources = "MM" }', ', resources = "" }', "Expected 1 to 64 resources"),
    ("stage = 3, final = true", "stage = 3, final = false", "Exactly one War needs final = true, and 0"),
    ("[event]", '[event]\nx = { kind = "war", stage = 3, final = true }', "and 2 have it"),
    ("[event]", '[event]\nx = { kind = "production", stage = 3 }', "The final War might not turn up"),
    ("[event]", '[event]\nx = { kind = "production", stage = 4 }', "can never turn up"),
    ("[event]", '[event]\nx = { kind = "council", stage = 2 }', "at most one Council"),
    ("[relic.founders-urn]", "[relic.EMBASSY]", "'embassy' is repeated: it already names the event at"),
    # Navigation
    ("fac  -  vp   -  dn", "fac  -  vpp  -  dn", "There is no icon 'vpp': did you mean 'vp'?"),
    ("fac  -  vp   -  dn", "fac  -  vp   -", "ragged: row 3 has 6 places, not 7"),
    ("fac  -  vp   -  dn", "fac  -  0vp  -  dn", "The count of '0vp'"),
    ("fac  -  vp   -  dn", "fac  -  -1pop -  dn", "Only VP and kept assets can be lost"),
    ("fac  -  vp   -  dn", "fac  -  M  -  dn", "is a resource"),
    ("fac  -  vp   -  dn", "fac  -  2  -  dn", "needs an icon right after it"),
    ("fac  -  vp   -  dn", "fac  -  outpost:vp  -  dn", "'outpost' is repeated: it already names a system"),
    ("fac  -  vp   -  dn", "fac  -  rift-keel:vp  -  dn", "it already names a technology"),
    ("fac  -  vp   -  dn", "fac  -  pds:vp  -  dn", "it already names a unit"),
    ("fac  -  vp   -  dn", "fac  -  material-focus:vp  -  dn", "it already names a focus die"),
    ("fac  -  vp   -  dn", f"fac  -  {'x' * 33}:vp  -  dn", "longer than 32"),
    ("fac  -  vp   -  dn", "fac  -  vp@lone  -  dn", "Only one system shows the wormhole 'lone'"),
    ("|      .  |    .  |    .  .", "|      .  |    .  |    -  .", "The lane at F2 does not run straight"),
    ("[navigation.the-narrows]", "[navigation.the-narrows]\nlanes = 'home home'", "to itself"),
    ("[navigation.the-narrows]", "[navigation.the-narrows]\nlanes = ['home']", "two systems or more"),
    (
        "[navigation.the-narrows]",
        "[navigation.the-narrows]\nlanes = 'home outpots'",
        "did you mean 'outpost'?",
    ),
    ("[navigation.the-narrows]", "[navigation.the-narrows]\ntechnologies = 'rift-keel'", "two different"),
    (
        "[navigation.the-narrows]",
        "[navigation.the-narrows]\ntechnologies = 'rift-keel landers'",
        "of Expansion",
    ),
    (
        "[navigation.the-narrows]",
        "[navigation.the-narrows]\ntechnologies = 'rift-keel long'",
        "technology 'long'",
    ),
    ("shared = true", 'shared = "true"', "true or false"),
    ("-  rex  .", "-  rex:5vp  .", "home and Mecatol Rex have no asset"),
    ("shared = true", "shared = true\nstages = [1]", "move it above the file's first [heading]"),
    ("points = 4", "text = 'Old.'", "use `by-hand`"),
    ('{ gain = "planet" }', '{ gain = "2pl", count = 2 }', "The count is given twice"),
    ('{ gain = "planet" }', '{ gain = "0pl" }', "from 1 to 999, not 0"),
    ('"MI > pl"', '"40M 40I > pl"', "Expected 1 to 64 resources"),
    ("population = [2, 3, 4]", "population = '2 3vp'", "population[2]: Expected a whole number"),
    ("shared = true", "shard = true", "did you mean 'shared'?"),
    ("shared = true", "shared = true\nSHARED = true", "given twice"),
    ("-  home -", "-  hom -", "did you mean 'home'?"),
    ("4vp@rift", "4vp@rfit", "the wormhole 'rfit', or 'rift'"),
    ("[navigation.the-narrows]", "[navigation.the-narrows]\nlike = 'the-narrows'", "like itself"),
    # Expansion
    ("M    M    > 2vp", "M    2vp", "A row's asset goes after >"),
    ("M    M    > 2vp", "M    Q    > 2vp", "not 'q'"),
    ("M    M    > 2vp", "M    > 2vp", "ragged"),
    ("R    .    > fac", ".    .    > fac", "Row 3 has an asset, but no icon"),
    ("3vp  if", "3vp", "1 assets stand under 2 columns"),
    ('"M M I > 3vp"', '". ."', "at least one icon"),
    ('"M M I > 3vp"', '""', "The grid is empty"),
    ('"M M I > 3vp"', '"M .\\n--\\n. vp"', "Column B has an asset, but no icon"),
    ("planets.pebble", "planets.Castor", "'castor' is repeated"),
    ('"MI > pl"', '"MI"', "A dock needs an asset"),
    ('"MI > pl"', '"> pl"', "Expected 1 to 64 resources"),
    ("population = [2, 3, 4]", "population = [2, -3]", "population[2]"),
    # Industry
    ("blue   start", "blue   strat", "did you mean 'start'?"),
    ('cells = "F1 F2"', 'cells = "F1"', "touches F2"),
    ('cells = "F1 F2"', 'cells = "F1 F2 E1"', "no cell 'E1'"),
    ('cells = "F1 F2"', 'cells = "F1 F2 C2"', "C2 is the start"),
    ('cells = "F1 F2"', 'cells = "F1 F2 F2"', "in a section already"),
    ("sections.observatory", "sections.f1", "reads like the name of a cell"),
    ('specialty = "cybernetic", cells', 'specialty = "planet", cells', "There is no specialty 'planet'"),
    (
        "2vp   .      rf     2vp    bio  2vp",
        "2vp   .      rf     2vp    .  2vp",
        "in no isolated section: F4",
    ),
    ('claim-cost = "I"', 'claim-cost = "II"', "costs one resource"),
    ("chart.trade-goods = [2, 3]", "chart.trade-goods = [2, 3, 1]", "2 full columns"),
    ("chart.votes = [2, 2]", "chart.councilors = '. . .'\nchart.votes = [2, 2]", "3 councilor boxes, not 2"),
    ('chart.red = ". 2vp"', f'chart.red = "{". " * 25}"', "1 to 24 boxes, not 25"),
    # Warfare
    (".   war .   | .   .   #", ".   war .   | .   .   #vp", "There is no icon '#vp'"),
    (".   war .   | .   .   #", ".   war |   . .   .   #", "not between the halves"),
    ("#   .   .   | fac .   .", "#   .   .   | fac .   .\n-----", "not between sections"),
    ('".##/##."', '"#./.#"', "one piece"),
    ('".##/##."', '"##/#"', "The shape is ragged"),
    ('".##/##."', '"xx"', "Draw a shape with #"),
    ('".##/##."', '"..."', "1 to 16 nodes, not 0"),
    ('["MI > 2vp"]', "[]", "Expected 1 to 64 copies"),
    ("units.pds", "units.psd", "did you mean 'pds'?"),
    ('"3vp", penalty = "-1vp"', '"3vp", penalty = "1vp"', "A penalty needs a sign"),
    ('"3vp", penalty = "-1vp"', '"3vp+pop+v+v+v", penalty = "-1vp"', "holds at most 4 icons"),
    ('"3vp", penalty = "-1vp"', '"3vp + popp", penalty = "-1vp"', "did you mean 'pop'?"),
    ('"3vp", penalty = "-1vp"', '"3vp+", penalty = "-1vp"', "There is no icon ''"),
    ('"3vp", penalty = "-1vp"', '"3vp", penalty = "-1vp 1tg"', "A penalty needs a sign"),
    ('"MI > pl"', '"MM/I > pl"', "'mm/i' is not one icon"),
    ('"M M I > 3vp"', '"M M/X I > 3vp"', "a choice like M/I, * or . on a planet, not 'm/x'"),
    ("cost = 1", "cost = 'R materal'", "did you mean 'material'?"),
    ("cost = 1", "cost = '2'", "without quotes"),
    ('{ reward = "3vp", penalty = "-1vp" }', '{ reward = "3vp" }', "wars[2].penalty: Missing"),
    # Cards
    ("[faction.drifters]", "[factions.drifters]", "did you mean 'faction'?"),
    ("[faction.drifters]", '[faction.drifters]\nname = "\\u001b[2J"', "control character"),
    ("[faction.drifters]", f'[faction.drifters]\nname = "{"x" * 61}"', "the most is 60"),
    ("[technology.landers]", "[technology.landers]\nwormholes = true", "Only a Navigation technology"),
    ('sheet = "expansion"', 'sheet = "expanse"', "did you mean 'expansion'?"),
    ("cost = 1", "cost = 0", "from 1 to 64"),
    ('on = "setup"', 'on = "acquire"', "A faction or a house rule is not acquired"),
    ('on = "acquire"', 'on = "setup"', "Only a faction or a house rule is there at setup"),
    ('on = "faction-icon"', 'on = "faction-icons"', "did you mean 'faction-icon'?"),
    ('on = "use", cost = "MM"', 'on = "use"', "needs a cost or a limit"),
    ('on = "use", cost = "MM"', 'on = "use", costs = "MM"', "did you mean 'cost'?"),
    ('on = "use", cost = "MM"', 'on = "use", cost = "pop"', "can be spent"),
    ('on = "use", cost = "MM"', 'on = "use", cost = "0tg"', "must be from 1"),
    ('on = "use", cost = "MM"', 'on = "use", cost = "2"', "Expected a cost"),
    ('on = "use", cost = "MM"', 'on = "use", limit = "turn"', "use one of round, game"),
    ('on = "production"', 'on = "production", cost = "M"', "no pool to pay from"),
    ('on = "production"', 'on = "production", times = 2', "`times` goes with a limit"),
    ('on = "production"', 'on = "always"', "`always` takes only allow"),
    ('{ gain = "planet" }', '{ allow = "wormhole" }', "did you mean 'wormholes'?"),
    ('{ gain = "planet" }', '{ forbid = "votng" }', "did you mean 'voting'?"),
    ('{ gain = "planet" }', '{ strength = 1, until = "battle" }', "use one of round, stage, war"),
    ('{ gain = "planet" }', '{ spend = "M", as = "M" }', "must differ"),
    ('{ gain = "planet" }', '{ choose = [{ gain = "vote" }] }', "Expected 2 to 8 options"),
    ('{ gain = "planet" }', '{ pay = "tg" }', "Paying would change nothing"),
    ('{ gain = "planet" }', '{ pay = "M", then.gain = "v" }', "no pool to pay from"),
    ('{ gain = "planet" }', '{ unlock-technology = "lander" }', "did you mean 'landers'?"),
    ('{ gain = "planet" }', '{ unlock-unit = "pds" }', "Only a dreadnought or a war sun"),
    ('{ gain = "planet" }', "{ gain-shown = true }", "Only these triggers have a spot"),
    ('{ gain = "planet" }', '{ turn-die = "M" }', "changed in the dice step"),
    ('{ gain = "planet" }', '{ lose = "red" }', "cannot take back a box"),
    ('{ at-least = "planets-completed" }', '{ at-least = "planet" }', 'write { held = "planet" }'),
    ('on = "production"', 'on = "production", asset = "v"', '`asset` goes only with on = "gain"'),
    ('on = "production"', 'on = "production", unit = "pds"', '`unit` goes only with on = "build-unit"'),
    ('on = "production"', 'on = "gain"', "asset: Missing"),
    ('on = "production"', 'on = "gain", asset = "vp"', "VP are scored, not gained"),
    ('on = "production"', 'on = "game-end"', "can only score"),
    ('on = "production"', 'on = "production", if = { spending = false }', "Expected true"),
    ('on = "production"', 'on = "production", if = { at-least = "vots" }', "did you mean 'votes'?"),
    ('on = "production"', 'on = "production", if = { all-of = [] }', "Expected 1 to 16 conditions"),
    ('on = "production"', 'on = "production", if = { rolled = "M", count = 4 }', "from 1 to 3"),
    ('on = "production"', 'on = "production", if = "votes"', "Expected a table such as"),
    ('effects = { score = "industry" }', 'effects = { gain = "vote" }', "can only score"),
    ('{ gain = "planet" }', '{ gain = "material" }', "(strategy.pool)"),
    ('{ gain = "planet" }', '{ pick = ["M", "pl"] }', "(strategy.pool)"),
    (
        '{ gain = "planet" }',
        '{ if = { spending = true }, then = { gain = "v" }, else = { gain = "M" } }',
        "(strategy.pool)",
    ),
    (
        '{ gain = "planet" }',
        '{ if = { any-of = [{ spending = true }, { at-most = "pds" }] }, then = { gain = "M" } }',
        "(strategy.pool)",
    ),
    ('{ gain = "planet" }', '{ gain = "vp" }', "names the sheet"),
    ('{ gain = "planet" }', '{ gian = "planet", count = 2 }', "did you mean 'gain'?"),
    ('{ gain = "planet" }', '{ gain = "planet", lose = "vote" }', "One table is one effect"),
    ('{ gain = "planet" }', '{ for-each = "pds", gain = "v" }', "what `for-each` repeats under `effects`"),
    ('{ gain = "planet" }', '{ pay = "tg", gain = "v" }', "what `pay` buys under `then`"),
    ('{ gain = "planet" }', '{ on = "war", effects.gain = "v" }', "write { ability = "),
    ('{ gain = "planet" }', '{ gain = "2tg+v", count = 2 }', "put each count before its name"),
    ('{ gain = "planet" }', '{ unlock-die = "M", sheet = "any" }', "navigation"),
    ('{ gain = "planet" }', '{ switch-sheet = "any" }', "changes in the card or dice step"),
    ('{ gain = "planet" }', '{ gain = "-1tg" }', "has no sign"),
    ('{ gain = "planet" }', '{ gain = "gold" }', "faction-icon, strength, material, influence, research"),
    ('{ gain = "planet" }', '{ gain = "planet", count = true }', "not true"),
    ('{ gain = "planet" }', '{ lose = "vp" }', "score negative points"),
    ('{ gain = "planet" }', '{ score = "warfare", points = 0 }', "other than 0"),
    ('{ gain = "planet" }', '{ pick = ["pl", "planet"] }', "must differ"),
    ('{ gain = "planet" }', '{ pick = ["pl"] }', "Expected 2 to 64 options"),
    (
        '{ gain = "planet" }',
        '{ for-each = "pds", effects = ' * 5 + '{ gain = "v" }' + " }" * 5,
        "nest at most 4 deep",
    ),
    ("first = 4, later = 2", "first = 2, later = 4", "cannot score more"),
    (', if = { at-least = "planets-completed" }', "", "if: Missing"),
    # Not TOML
    ("[faction.drifters]", "[faction.orators]\n[faction.orators]", "an id or a key may be used only once"),
    ('claim-cost = "I"', "claim-cost = \u201cI\u201d", 'straight "quotes"'),
    ('claim-cost = "I"', 'claim-cost = """\\ ."""', "a backslash is just a backslash"),
    ('claim-cost = "I"', "a" + ".a" * 5000 + " = 1", "too many dots"),
]

# Slips that are reported at the grid or the card as a whole, or at the pack.
ELSEWHERE = [
    ("format = 1\n", "", "pack.toml: Missing: write format = 1"),
    ('id = "pocket-frontier"\n', "", "pack.toml: id: Missing"),
    ("[ai.hard]", "[ai.hart]", "did you mean 'hard'?"),
    ("shared = true\n", "", "Navigation has no shared side"),
    (
        "wormholes = true\n",
        "",
        "Unreachable from home: outpost (no technology of this sheet joins wormholes)",
    ),
    ("-  rex  .", "-  o  .", "exactly one 'rex', and has 0"),
    ("-  pl   -  mf", "-  home -  mf", "exactly one 'home', and has 2"),
    ("blue   start", "blue   o", "exactly one 'start', and has 0"),
    ("3vp .   .   | .   .   3vp\n", "", "7 rows, which do not make 4 equal sections"),
    ('  { reward = "3vp", penalty = "-1vp" },\n', "", "Expected 4 wars, not 3"),
    ("units.pds", "# units.pds", "units.pds: Missing"),
    (
        'on = "faction-icon"',
        'on = "war"',
        'faction.drifters: A faction needs an ability with on = "faction-icon"',
    ),
    ("[objective]", "[agenda.late]\nstage = 4\n[objective]", "the pack has no stage 4"),
    (
        "[objective]",
        "[technology.x]\nsheet='industry'\ncost=1\nspecialty='bio'\n[objective]",
        "has 3 for Industry",
    ),
    (
        "[event]",
        "[event]" + "".join(f'\nx{n} = {{ kind = "war", stage = 2 }}' for n in range(3)),
        "room for 4 Wars, not 5",
    ),
    ('claim-cost = "I"', "x = " + "[" * 5000, "nested too deeply"),
    ('claim-cost = "I"', "x = " + "9" * 5000, "too many digits"),
]


def named(cases):
    return [pytest.param(*case, id=case[2]) for case in cases]


@pytest.mark.parametrize(("old", "new", "cause"), named(IN_PLACE))
def test_a_slip_is_told_once_at_its_line(tmp_path, old, new, cause):
    problem = the_mistake(edited(tmp_path, (old, new)))
    assert cause in problem
    assert new.split("\n")[-1] in line_at(problem)


@pytest.mark.parametrize(("old", "new", "cause"), named(ELSEWHERE))
def test_a_gap_is_told_once(tmp_path, old, new, cause):
    assert cause in the_mistake(edited(tmp_path, (old, new)))


def test_the_final_war_is_in_the_last_stage(tmp_path):
    edits = (", final = true", ""), ('"war", stage = 1', '"war", stage = 1, final = true')
    assert "belongs in the last stage, 3" in the_mistake(edited(tmp_path, *edits))


def test_the_halves_of_the_war_grid_are_equal(tmp_path):
    edits = ("grid = '''\n3vp .   .   |", "grid = '''\n. . .\n. . .\n. . .\n. . .\n'''\nx = '''")
    assert any(
        "3 columns, which do not make two equal halves" in p for p in mistakes(edited(tmp_path, edits))
    )


def test_every_mistake_is_listed_at_once_in_the_order_of_the_files(tmp_path):
    folder = edited(
        tmp_path,
        ("max-players = 3", "max-players = 9"),
        ("M    M    > 2vp", "M    X    > 2vq"),
        ('cells = "F1 F2"', 'cells = "F1"'),
        ('{ gain = "planet" }', '{ gain = "plant", count = 0 }'),
    )
    places = [problem.removeprefix(f"{folder}/").split(": ")[:2] for problem in mistakes(folder)]
    assert places == [
        ["cards.toml:57", "faction.homesteaders.abilities[1].effects.gain"],
        ["cards.toml:57", "faction.homesteaders.abilities[1].effects.count"],
        ["pack.toml:5", "max-players"],
        ["sheets.toml:19", "expansion.twin-worlds.planets.castor"],
        ["sheets.toml:19", "expansion.twin-worlds.planets.castor"],
        ["sheets.toml:44", "industry.city-blocks.sections.observatory.cells"],
    ]


def test_a_file_that_is_not_toml_hides_no_mistake_in_another(tmp_path):
    problems = mistakes(edited(tmp_path, ("[faction.drifters]", "[faction"), ("3vp  if", "3vp  iff")))
    assert ["Not TOML" in problems[0], "no icon 'iff'" in problems[1], len(problems)] == [True, True, 2]


def test_a_message_cannot_steer_a_terminal(tmp_path):
    problems = mistakes(
        edited(tmp_path, ("[faction.drifters]", '[faction."a\\u001b[2J\\nb"]\n"\\u0007" = 1'))
    )
    assert all(problem.isprintable() for problem in problems)


def test_a_doubtful_guess_does_not_hide_the_list(tmp_path):
    problem = the_mistake(edited(tmp_path, ('on = "win-side"', 'on = "win-war"')))
    assert ("win-side" in problem, "did you mean" in problem) == (True, False)


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("council-tie = 'pass'", "goes inside `rules`"),
        ("[relic.x]\nrules.council-tie = 'pass'", "move this line above"),
        ("[rules]\nhouse-rule.x.by-hand = 'Smile.'", "move this line above"),
        ("[house-rule.x]\non = 'setup'", "goes inside `abilities`"),
        ("house-rule.x.abilities = { on = 'setup', gain = 'tg' }", "goes inside `effects`"),
        ("house-rule.x.abilities = { on = 'use', limit = 2, effects.gain = 'v' }", "times = 2"),
        ("house-rule.x.abilities = { on = 'explore', effects.gain = 'M' }", "add if = { spending = true }"),
        # Here that condition would never hold.
        (
            "house-rule.x.abilities = { on = 'setup', effects.gain = 'M' }",
            "give a trade good (strategy.pool)",
        ),
    ],
)
def test_a_natural_slip_is_told_once_with_advice_that_works(lines, advice):
    with pytest.raises(ts.PackError) as error:
        ts.parse_pack(f"format = 1\nid = 'x'\nextends = 'standard'\n{lines}")
    [problem] = error.value.problems
    assert advice in problem
