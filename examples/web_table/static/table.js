// The table: the round's card and dice, the players, the objectives, the councils, Mecatol Rex and the AI.

import { $, list, make, redraw } from "./dom.js";
import { amount, amounts, card, icon, namedIcon, neighbourNames, sheetName } from "./pieces.js";
import { me, now } from "./session.js";
import { listed, say } from "./words.js";

export function drawTable() {
  const { event, revealed, dice, players, objectives, councils, mecatol, ai, solo_target: target } = now.scene;
  const { rules, switched_rules: switched } = now.pack;
  redraw($("table"), [now.scene.seat, event, dice, players, objectives, councils, mecatol, ai], () => [
    deck(revealed),
    event && card(event, dice && roll(dice), turned(me()?.turned_dice ?? [])),
    section("players", players.map(player), ai && opponent(ai, target)),
    section("objectives", objectives.map(({ card: id, text }) => card(id, text && make("p", { className: "outcome" }, text)))),
    councils.length > 0 && section("councils", councils.map(({ agenda, text }) => card(agenda, make("p", { className: "outcome" }, text)))),
    switched.length > 0 && section("rules", switched.map((id) => topic(id, rules[id].topic, rules[id].text))),
    section("mecatol", topic("navigation.mecatol", say("table.mecatol"), mecatol.map(({ points, votes, names }) => {
      return row(amount("vp", points), amount("vote", votes), listed(names));
    }))),
  ]);
}

const section = (name, ...content) => [make("h2", {}, say(`table.${name}`)), content];
const row = (...content) => make("div", { className: "row" }, content);

// A panel that the inspector explains with a rule.
const topic = (rule, title, ...content) => make("div", { className: "card", data: { topic: rule, title } }, content);

// A pip for each card of the deck. The events other than Strategy show their icon.
function deck(revealed) {
  const pips = now.pack.rounds.map((_, place) => {
    const event = now.pack.cards[revealed[place]];
    return make("span", { className: event ? "past" : "" }, event && event.kind !== "strategy" && icon(event.icon));
  });
  return make("div", { className: "deck", role: "img", ariaLabel: now.scene.title, data: { topic: "setup.events", title: now.scene.title } }, pips);
}

function roll({ black, focus, text }) {
  const die = (className, faces) => make("span", { className }, faces);
  return make("div", { className: "dice", role: "img", ariaLabel: text, data: { topic: "strategy.dice", title: say("table.dice") } },
    black.map((word) => die("black", icon(word))),
    Object.entries(focus).map(([word, count]) => die("focus", [icon(`${word}-focus`), count])));
}

const turned = (words) => words.length > 0 && row(say("table.turned"), words.map(namedIcon));

function player({ seat, name, faction, total, status, active_sheet: sheet, assets, strength, neighbours, relics, changes }) {
  const named = (id) => make("span", { className: "named", data: { card: id } }, now.pack.cards[id].name);
  return make("div", { className: "card player" },
    make("div", { className: "heading" },
      make("div", {}, make("b", {}, name), make("small", {}, [status, sheet && sheetName(sheet)].filter(Boolean).join(" · "))),
      seat === now.scene.speaker && now.scene.players.length > 1 && namedIcon("speaker"),
      amount("vp", total)),
    row([faction, ...relics].filter(Boolean).map(named)),
    make("small", { className: "neighbours" }, neighbourNames(neighbours)),
    row(amount("strength", say("table.strength", strength)), amounts(assets)),
    list(changes.map(({ text }) => text), { className: "outcome", ariaLabel: say("table.changes") }));
}

function opponent({ name, difficulty, reached, strength, votes }, target) {
  const { name: level, tracks } = now.pack.ai[difficulty];
  const track = ([word, boxes]) => make("div", { className: "track" }, namedIcon(word), boxes.map((gives, place) => {
    return make("span", { className: place < reached[word] ? "past" : "" }, gives.map((each) => icon(each.icon)));
  }));
  return topic("ai.tracks", name,
    make("div", { className: "heading" }, icon("ai"), make("div", {}, make("b", {}, name), make("small", {}, level)), amount("strength", strength), amount("vote", votes)),
    target !== null && make("p", { className: "outcome" }, say("table.target", { target })),
    Object.entries(tracks).map(track));
}
